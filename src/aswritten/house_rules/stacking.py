"""House rules in force together. File order never matters: only `overrides` or `stacks_on` settles a clash."""

import itertools
from collections.abc import Callable, Collection, Iterator, Sequence

from aswritten.basics.errors import Problem
from aswritten.basics.names import slug, suggestion
from aswritten.core.additions import asking, inputs_reached
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, Ruleset
from aswritten.core.system import System
from aswritten.house_rules.house_rule import HouseRule
from aswritten.search.formula_faults import formula_faults

_ONLY_CHANGES_STACK = "Only a [[change]] can be stacked on another house rule. Join the two in one file."


def beaten_by(winner: HouseRule, rules: Sequence[HouseRule]) -> list[HouseRule]:
    """The house rules that give way to this one, directly or through another."""
    return _below(winner, rules, lambda rule: rule.overrides)


def beneath(top: HouseRule, rules: Sequence[HouseRule]) -> list[HouseRule]:
    """The house rules that come before this one: those that it overrides, and those that it stacks on."""
    return _below(top, rules, lambda rule: {**rule.overrides, **rule.stacks_on})


def _below(
    top: HouseRule, rules: Sequence[HouseRule], named: Callable[[HouseRule], Collection[str]]
) -> list[HouseRule]:
    found = [top]
    for names in filter(None, map(named, found)):
        found += [other for other in rules if slug(other.name) in names and other not in found[1:]]
    return found[1:]


def _stacks(top: HouseRule, other: HouseRule, rules: Sequence[HouseRule]) -> bool:
    return bool(top.stacks_on) and other in _below(top, rules, lambda rule: rule.stacks_on)


def stacked(rules: Sequence[HouseRule], among: Sequence[HouseRule] = ()) -> Ruleset:
    """The ruleset with these house rules in force. If they are only some, `among` has all, to settle their order."""
    tables = tuple(dict.fromkeys(rule.at_table for rule in rules if rule.at_table.scenes))
    ruleset, last_by = Ruleset(tables=tables) if tables else AS_WRITTEN, dict[AnyRule, HouseRule]()
    for rule in sorted(rules, key=lambda rule: len(beneath(rule, among or rules))):
        author = f"house rule {rule.name}"
        for setting in rule.settings:
            ruleset = setting.applied_to(ruleset, author)
        for each in rule.replacements:
            if each.over and each.rule in last_by and _stacks(rule, last_by[each.rule], among or rules):
                both = f"{author} on {ruleset.authors[each.rule.ref]}"
                ruleset = ruleset.replacing(each.rule, each.over(ruleset.function_for(each.rule)), both)
            else:
                ruleset = ruleset.replacing(each.rule, each.checked(), author)
        for each in rule.additions.extensions:
            assert each.over
            # Reports name the house rule as changing the scene only if it sets the turn order, a side's goal or a
            # tactic. A new move or effect is a separate rule, which names the house rule whenever it is played.
            more = each.function()
            credit = author if more.turns or more.wants or more.tactics else ""
            ruleset = ruleset.replacing(each.rule, each.over(ruleset.function_for(each.rule)), credit)
        last_by |= dict.fromkeys(rule.changed, rule)
    return ruleset


def conflicts(rules: Sequence[HouseRule], names: Sequence[str]) -> Iterator[Problem]:
    for rule in rules:
        for verb, named in (("override", rule.overrides), ("stack on", rule.stacks_on)):
            for name, line in ((name, line) for name, line in named.items() if name not in names):
                yield Problem(rule.path, line, f'there is no house rule "{name}" to {verb}', suggestion(name, names))
        if rule in beneath(rule, rules):
            verb = "overrides" if rule.overrides else "stacks on"
            message = f"{rule.name} {verb} itself, directly or through another house rule"
            line = min((rule.overrides or rule.stacks_on).values())
            yield Problem(rule.path, line, message, "Let only one of them name the other.")
    for one, other in itertools.combinations(rules, 2):
        if (
            set(one.changed).isdisjoint(other.changed)
            or one in beaten_by(other, rules)
            or other in beaten_by(one, rules)
        ):
            continue
        advice = f'Keep one, or let this one win: put overrides = ["{one.name}"] under the title in {other.path.name}.'
        for (ours, _), (theirs, line) in itertools.product(one.settings.items(), other.settings.items()):
            if ours.cell.overlaps(theirs.cell):
                message = f"{one.path.name} and {other.path.name} both set {theirs.cell.name}"
                yield Problem(other.path, line, message, advice)
        top = next((top for top, under in ((one, other), (other, one)) if _stacks(top, under, rules)), None)
        advice += f'\nTo have both, put stacks_on = ["{one.name}"] there, or join them in one file.'
        for both in (each for each in one.changed if each in other.changed):
            replacing = [each for each in (*other.replacements, *one.replacements) if each.rule is both]
            if replacing and not (top and any(each.over and each in top.replacements for each in replacing)):
                verb = "change" if replacing[0].sentences else "replace"
                message = f"{one.name} and {other.name} both {verb} {both.name}"
                yield Problem(*replacing[0].location, message, _ONLY_CHANGES_STACK if top else advice)
            added = [
                each.function().places
                for rule in (one, other)
                for each in rule.additions.extensions
                if each.rule is both
            ]
            for place in sorted(added[0] & added[1]) if added[1:] and not top else ():
                yield Problem(other.path, other.ref.line, f"{one.name} and {other.name} both set {place}", advice)


def unused_formulas(rules: Sequence[HouseRule]) -> Iterator[Problem]:
    """A `when` that never holds, or an input that nothing reads."""
    ruleset = stacked(rules) if any(rule.formulas for rule in rules) else AS_WRITTEN
    replacements = [each for rule in rules for each in (*rule.replacements, *rule.additions.extensions)]
    inputs = [*dict.fromkeys(new for rule in rules for new in (*rule.additions.inputs, *rule.additions.seen))]
    for rule in (rule for rule in rules if rule.formulas):

        def asked(probe: AnyRule, table: System = rule.at_table) -> AnyRule:
            return asking(table, probe, inputs_reached(probe, inputs, replacements))

        yield from formula_faults([p for each in rule.replacements for p in each.probes], ruleset, asked)
        for new in rule.additions.inputs:
            if not any(inputs_reached(each.rule, [new], replacements) for each in replacements):
                advice = f'Use it in a [[change]], as in when = "{new.name}", or remove it.'
                yield Problem(rule.path, rule.input_lines[new.name], f'no formula uses the input "{new.name}"', advice)

"""A copy of a game with the inputs, rules and names that a group's house rules add. The code calls it a `table`.

A new input is a parameter that a question sets, through the ruleset. Each rule that depends on a new input gets a
wrapper which takes it as an argument, so that searches and `diff` range over it like any other input.
"""

import copy
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, lru_cache, partial
from typing import Any, TypeVar

from aswritten.basics.names import spoken
from aswritten.core.following import asked_from
from aswritten.core.replacements import Replacement
from aswritten.core.rules import AnyRule, Asking, NewInput, Rule, SceneInput
from aswritten.core.ruleset import ruleset_in_force, trace_in_force
from aswritten.core.system import Phrase, System
from aswritten.inspection.mentions import mentions
from aswritten.values.annotations import Signature
from aswritten.values.domains import Choice, Collection, Domain, Either, Numbers, Product, Record
from aswritten.values.plain_data import grouped
from aswritten.values.wording import outcome_key

New = TypeVar("New", bound=AnyRule)
Wider = tuple[type | None, str, Domain]


@dataclass(frozen=True, eq=False)
class Additions:
    """What one house rule adds to its game.

    `names` pairs a list of names with a member to add to it.
    `wider` has each new or widened field or input, as (the record's class or None for an input, name, values).
    `worked_out` pairs an input with the rule that gives it.
    `extensions` add to the game's scenes, and `seen` has the scenes' inputs that the house rule's changes read.
    `after` has (a rule that a When plays outside any scene, an input that then changes, the rule for its new value).
    """

    inputs: tuple[NewInput[Any], ...] = ()
    names: tuple[tuple[Choice, object], ...] = ()
    rules: tuple[AnyRule, ...] = ()
    replacements: tuple[Replacement, ...] = ()
    worked_out: tuple[tuple[str, AnyRule], ...] = ()
    after: tuple[tuple[str, NewInput[Any], AnyRule], ...] = ()
    wider: tuple[Wider, ...] = ()
    scenes: tuple[Any, ...] = ()
    extensions: tuple[Replacement, ...] = ()
    seen: tuple[NewInput[Any], ...] = ()
    phrases: tuple[Phrase, ...] = ()


@cache
def new_name(kind: Any, name: str) -> object:
    """A new value for a list of names. An enum cannot be extended, so this makes an instance that it does not list."""
    if not issubclass(kind, Enum):
        return spoken(name)
    member: Any = str.__new__(kind, name) if issubclass(kind, str) else object.__new__(kind)
    member._name_, member._value_ = name.upper(), spoken(name)
    return member


@lru_cache(maxsize=64)
def with_additions(system: System, additions: tuple[Additions, ...], *, to_compare: bool = False) -> System:
    """A copy of the game with these additions. If two add a rule or input of the same name, the first wins.

    With `to_compare`, a new input that follows from a rule's other inputs is worked out, so no case contradicts itself.
    """

    def all_of(part: str) -> list[Any]:
        return [*dict.fromkeys(thing for each in additions for thing in getattr(each, part))]

    names, wider, added, extensions, phrases = map(all_of, ("names", "wider", "rules", "extensions", "phrases"))
    inputs = all_of("inputs") + all_of("seen")
    if not (names or wider or added or inputs or extensions or phrases):
        return system
    table = copy.copy(system)
    table.rules = {**system.rules, **{rule.name: rule for rule in reversed(added)}}
    table.scenes = {**system.scenes, **{scene.name: scene for scene in reversed(all_of("scenes"))}}
    table.phrases = [*system.phrases, *phrases]
    for each in extensions:
        table.extended = table.extended.replacing(each.rule, each.over(table.extended.function_for(each.rule)))
    units = {rule.name: rule.about.unit for rule in (*added, *inputs) if rule.about.unit}
    table.lexicon = replace(system.lexicon, units=system.lexicon.units | units)
    table.widen = cache(lambda domain: _widened(domain, names, wider))
    replacements = [replacement for each in additions for replacement in (*each.replacements, *each.extensions)]
    rules = [system.to_ask(rule) for rule in table.rules.values()]
    table.asked_as = {
        rule.stands_for: asking(table, rule, inputs_reached(rule, inputs, replacements)) for rule in rules
    }
    following = grouped((name, table.to_ask(rule)) for name, rule in all_of("worked_out"))
    table.worked_out = {name: [*map(table.to_ask, found)] for name, found in system.worked_out.items()} | following
    if to_compare:
        table.asked_as = {
            own: asked_from(following, rule, rule.inputs.fields.keys() - following.keys())
            for own, rule in table.asked_as.items()
        }
    table.moved_by = grouped((move, (new, table.to_ask(rule))) for move, new, rule in all_of("after"))
    table.usual_situations = [usual.asked_as(table.to_ask(usual.rule)) for usual in system.usual_situations]
    return table


def _widened(
    domain: Domain, names: Sequence[tuple[Choice, object]], wider: Sequence[Wider], of: type | None = None
) -> Domain:
    """The domain with the new names, ranges and fields. If none applies, the same object is returned."""
    again = partial(_widened, names=names, wider=wider)
    match domain:
        case Choice() if more := [*dict.fromkeys(new for old, new in names if _are_one(old, domain))]:
            return Choice((*domain.options, *more), {**domain.names, **{outcome_key(new): new for new in more}})
        case Product():
            fields = dict(domain.fields)
            for name, values in ((name, values) for owner, name, values in wider if owner is of):
                if name not in fields:
                    fields |= {name: values} if of else {}
                elif covers(values, fields[name]):
                    fields[name] = values
            fields = {name: again(field) for name, field in fields.items()}
            return domain if fields == domain.fields else Product(fields)
        case Record():
            parts, keys = again(domain.parts, of=domain.cls), tuple(map(again, domain.keys))
            if parts is not domain.parts or keys != domain.keys:
                return replace(domain, parts=parts, keys=keys)  # type: ignore[arg-type]
        case Collection() if (item := again(domain.item)) is not domain.item:
            return replace(domain, item=item)
        case Either() if (members := tuple(map(again, domain.members))) != domain.members:
            return Either(members)
    return domain


def covers(wide: Domain, narrow: Domain) -> bool:
    """Whether one range of numbers, or of a list's lengths, has all of another and more."""
    match wide, narrow:
        case Numbers(), Numbers(complete=True):
            return wide.size > narrow.size and wide.holds(narrow.low) and wide.holds(narrow.high)
        case Collection(most=int(most)), Collection(most=int(fewer)):
            return most > fewer and wide.fewest <= narrow.fewest and wide.item.holds(narrow.item.nth(0))
    return False


def _are_one(one: Choice, other: Choice) -> bool:
    return set(one.options) == set(other.options) and type(one.options[0]) is type(other.options[0])


def declared_inputs(table: System) -> dict[str, NewInput[Any]]:
    """The inputs that the table's house rules declare and that some rule takes, by name."""
    added = (new for rule in table.asked_as.values() for new in getattr(rule, "new_inputs", ()))
    return {new.name: new for new in added if not isinstance(new, SceneInput)}


def inputs_reached(rule: AnyRule, inputs: Iterable[New], replacements: Sequence[Replacement]) -> tuple[New, ...]:
    """Which of the house rules' inputs can affect a rule's answer.

    An input cannot if every formula on the way to it sets the input's value itself.
    """
    replacing = grouped((each.rule, each) for each in replacements)

    def is_reached(new: AnyRule) -> bool:
        rules = [rule.stands_for]
        for each in rules:
            used = mentions(each.as_written).union(*(other.passes_on(new) for other in replacing.get(each, ())))
            # A scene gives its own inputs to its moves, so a question about the scene does not have to.
            used = frozenset() if each.kind == "scene" and isinstance(new, SceneInput) else used
            rules += [other for other in used if isinstance(other, Rule) and other not in rules]
        return new in rules

    return tuple(filter(is_reached, inputs))


def asking(table: System, rule: AnyRule, inputs: tuple[Any, ...]) -> AnyRule:
    """A wrapper for a rule that accepts the house rules' new names, and takes these new inputs after its own."""
    own, result = table.widen(rule.inputs), table.widen(rule.result)
    if own is rule.inputs and result is rule.result and not inputs:
        return rule
    assert isinstance(own, Product)
    first = {new.name: new for new in reversed(inputs)}
    fields = {**own.fields, **{new.name: table.widened(new.name, first[new.name].domain) for new in inputs}}
    count, positions = len(own.fields), [[*fields].index(new.name) for new in inputs]

    def ask(*case: object) -> object:
        token = ruleset_in_force.set(
            ruleset := ruleset_in_force.get().given(inputs, tuple([case[n] for n in positions]))
        )
        try:
            # Unless calls are being traced, run the rule's function directly. Calling `rule` would make the odds code
            # cache the outcomes for every set of inputs, which pays only when one rule calls another.
            return (rule if trace_in_force.get() else ruleset.to_run(rule))(*case[:count])
        finally:
            ruleset_in_force.reset(token)

    defaults = rule.signature.defaults | {name: new.as_written() for name, new in first.items()}
    asked = Asking(
        rule, ask, Signature(Product(fields), defaults, rule.signature.hints), [first[n] for n in [*fields][count:]]
    )
    asked.result = result
    return asked

"""What differs between two versions of a table's house rules, for `diff --base`."""

from collections.abc import Iterator
from dataclasses import replace

from aswritten.basics.names import headline, spoken
from aswritten.house_rules.assessing import Change
from aswritten.house_rules.balance import promise_of
from aswritten.house_rules.comparing import InForce
from aswritten.house_rules.impact import Impact
from aswritten.values.domains import Choice, Domain
from aswritten.values.plain_data import RuleRef, grouped
from aswritten.values.wording import show


def is_edited(change: Change) -> bool:
    return _asks_for(change.before) != _asks_for(change.after)


def _asks_for(side: InForce) -> object:
    """What some house rules do and promise, whatever they are called and however they are worded."""
    contents = sorted(
        (rule.content, sorted(rule.overrides), sorted(rule.stacks_on)) for rule in side if rule.changed or rule.formulas
    )
    return contents, _promises(side)


def _promises(side: InForce) -> list[str]:
    limits = [f"the limit that {promise_of(limit)}" for rule in side for limit in rule.limits]
    watches = [f"the watch on {spoken(w.rule.name)} with {show(w.inputs)}" for rule in side for w in rule.watches]
    prose = [f"the unchecked rule “{' '.join(rule.text.split())}”" for rule in side if rule.is_prose]
    return sorted({*limits, *watches, *prose})


def only_what_differs(change: Change) -> Impact:
    impact, was, now = change.impact, _promises(change.before), _promises(change.after)
    changed = {each.rule for each in (*impact.changes, *impact.past_range) if each.changed}
    old_logic, logic = _logic(change.before), _logic(change.after)
    added = {new.ref for rule in change.before for new in rule.additions.rules}
    dropped = {
        rule: [f"{headline(rule.name)} is {'no longer a rule here' if rule in added else 'back to the book'}."]
        for rule in old_logic.keys() - logic.keys()
    }
    return replace(
        impact,
        values=[value for value in impact.values if value.before != value.after],
        replaced=[rule for rule in impact.replaced if rule in changed and old_logic.get(rule) != logic.get(rule)],
        sentences={**impact.sentences, **dropped},
        situations=[each for each in impact.situations if each.changed],
        promises=[*(f"Removed: {p}." for p in was if p not in now), *(f"Added: {p}." for p in now if p not in was)],
        circumstances=[*_circumstances(change)],
    )


def _logic(side: InForce) -> dict[RuleRef, list[object]]:
    """What stands in for each replaced rule: its formulas in words, or else its Python."""
    in_order = sorted(side, key=lambda rule: rule.name)
    return grouped((each.rule.ref, each.sentences or rule.code) for rule in in_order for each in rule.replacements)


def _circumstances(change: Change) -> Iterator[str]:
    """A sentence for each input whose range, default or source has changed. Comparing answers would not show that."""
    was, now = (
        {new.name: new for rule in side for new in rule.additions.inputs} for side in (change.before, change.after)
    )
    old_sources, sources = (
        {name: spoken(source.name) for rule in side for name, source in rule.additions.worked_out}
        for side in (change.before, change.after)
    )
    for name in sorted(was.keys() & now.keys()):
        if old_sources.get(name) != sources.get(name):
            old, new = (side.get(name, "nothing") for side in (old_sources, sources))
            yield f"{headline(name)} follows from {new}, not {old}."
        old, new = (show(side[name].as_written()) for side in (was, now))
        if old != new:
            yield f"{headline(name)} is usually {new}, not {old}. That counts wherever it is not given."
        if _values(was[name].domain) != _values(now[name].domain):
            yield f"{headline(name)} can be {now[name].domain}, not {was[name].domain}."


def _values(domain: Domain) -> object:
    return {*map(show, domain.options)} if isinstance(domain, Choice) else str(domain)

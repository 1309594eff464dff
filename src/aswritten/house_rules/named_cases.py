"""The cases that a house rule's own files reach. A sample could miss them, and they may lie past a declared range."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from aswritten.basics import limits
from aswritten.core.rules import AnyRule, Asking
from aswritten.core.ruleset import AnyFunction, Ruleset
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.dice.methods import unless_too_big
from aswritten.dice.rolling import on_terms
from aswritten.house_rules.house_rule import HouseRule
from aswritten.scenarios.features import Example
from aswritten.scenarios.runner import Run
from aswritten.search.answers import Case, answer_under
from aswritten.search.stored_cases import from_json
from aswritten.values.domains import Choice, Collection, Domain, Either, Product, Record
from aswritten.values.wording import plain

_MOST_HEARD = 20 * limits.NAMED_CASES


def named_cases(
    house_rule: HouseRule, system: System, rules: Sequence[AnyRule], ruleset: Ruleset, examples: Iterable[Example]
) -> dict[AnyRule, list[Case]]:
    situations = [*house_rule.watches, *(limit.situation for limit in house_rule.limits)]
    reached = cases_reached(system, rules, ruleset, examples, situations)
    for usual_one in (each for each in system.usual_situations if each.rule in reached and each.rule.inputs.has_rows):
        reached[usual_one.rule].append(usual_one.case)
    for rule, (_, name) in itertools.product(rules, house_rule.additions.names):
        usual = [each.case for each in system.usual_situations if each.rule is rule] or [rule.inputs.nth(0)]
        reached[rule] += [case for each in usual for case in _with_name(rule.inputs, each, name)]
    return reached


def _with_name(domain: Domain, value: Any, name: object) -> Iterator[Any]:
    """Copies of a value, each with a new name put in one place that can hold it. A sample could miss those cases."""
    match domain:
        case Product():
            for index, field in enumerate(domain.fields.values()):
                yield from ((*value[:index], new, *value[index + 1 :]) for new in _with_name(field, value[index], name))
        case Record() if domain.holds(name):
            yield name
        case Record() if not isinstance(value, str):
            yield from map(domain.build, _with_name(domain.parts, domain.parts_of(value), name))
        case Collection() if domain.item.holds(name):
            yield domain.container([*value, name])
        case Choice() | Either() if domain.holds(name):
            yield name


def cases_reached(
    system: System,
    rules: Sequence[AnyRule],
    ruleset: Ruleset,
    examples: Iterable[Example],
    situations: Iterable[Watch] = (),
) -> dict[AnyRule, list[Case]]:
    """For each of the rules, every case in which a situation or an example comes to ask it, outermost first."""
    depths: dict[AnyRule, dict[Case, int]] = {rule: {} for rule in rules}
    depth = 0

    def listening(rule: AnyRule, function: AnyFunction) -> AnyFunction:
        own, new_inputs = rule.stands_for, rule.new_inputs if isinstance(rule, Asking) else ()

        def call(*args: object, **kwargs: object) -> object:
            nonlocal depth
            # Skip a call whose inputs have no hash, such as a list. It could not be recorded as a case.
            with suppress(TypeError):
                if len(depths[rule]) < _MOST_HEARD:
                    depths[rule].setdefault((*own.bound(args, kwargs).values(), *(new() for new in new_inputs)), depth)
            depth += 1
            try:
                return function(*args, **kwargs)
            finally:
                depth -= 1

        return call

    listeners = {rule.stands_for: listening(rule, ruleset.function_for(rule.stands_for)) for rule in rules}
    overheard = replace(ruleset, replacements={**ruleset.replacements, **listeners})
    for situation in situations:
        # Cut a big situation short: the first cases that it asks are enough.
        with unless_too_big(), on_terms(most_states=limits.SAMPLED_SCENE_STATES):
            answer_under(overheard, situation.rule, situation.case)
    for example in examples:
        Run(example, system, overheard, under_other_rules=True).finish()
    return {
        rule: [c for c in sorted(found, key=found.__getitem__) if _can_be_stored(rule, c)]
        for rule, found in depths.items()
    }


def _can_be_stored(rule: AnyRule, case: Case) -> bool:
    try:
        return bool(from_json(rule.inputs, plain(dict(zip(rule.inputs.fields, case, strict=False)))) == case)
    except LookupError:
        return False

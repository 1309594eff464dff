"""What to say of a scenario that fails because it is among the book's features, where house rules are off."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from aswritten.basics.errors import Problem
from aswritten.basics.names import slug
from aswritten.core.rules import CAN_BE_SET
from aswritten.core.ruleset import Call
from aswritten.house_rules.house_rule import HouseRule
from aswritten.project.layout import FEATURES, HOUSE_RULES
from aswritten.scenarios.results import Result
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import outcome_key


def meant_for_a_house_rule(results: Iterable[Result], house: Sequence[HouseRule]) -> Iterator[Problem]:
    """A scenario of the book that fails on something a house rule changes may be in the wrong folder."""
    for result in results:
        if names := [rule.name for rule in _house_rules_missed(result, house)]:
            message = f"this scenario runs against the book, without the house rule {min(names)}"
            advice = f"House rules are off in {FEATURES}/. To check this one, move the scenario to "
            advice += f"{HOUSE_RULES}/{min(names)}.feature."
            yield Problem(result.example.feature.path, result.example.scenario.line, message, advice)


def crediting_house_rules(result: Result, house: Sequence[HouseRule]) -> Result:
    """Correct a failure that says "a house rule can set X" if one does, but is off for the book's features."""
    if not result.failure:
        return result
    missed = _house_rules_missed(result, house)
    set_by = {setting.cell.ref.dotted: rule.name for rule in missed for setting in rule.settings}

    def corrected(text: str) -> str:
        for cell, name in set_by.items():
            truth = f"; the house rule {name} sets {cell}, but house rules are off in {FEATURES}/"
            text = re.sub(rf"{re.escape(CAN_BE_SET + cell)}(?=\)?$)", truth.replace("\\", r"\\"), text)
        return text

    def corrected_call(call: Call) -> Call:
        verdict = call.verdict
        verdict = NoValue(verdict.kind, corrected(verdict.reason)) if isinstance(verdict, NoValue) else verdict
        return replace(call, verdict=verdict, children={ref: corrected_call(c) for ref, c in call.children.items()})

    failure = result.failure
    trace = corrected_call(failure.trace) if failure.trace else None
    return replace(result, failure=replace(failure, actual=corrected(failure.actual), trace=trace))


def _house_rules_missed(result: Result, house: Sequence[HouseRule]) -> list[HouseRule]:
    """The house rules that change a rule or row that a failed book scenario used, or add a name that it lacks."""
    if result.status != "failed" or result.example.feature.house_rule:
        return []
    consulted = {*result.touched, *(ref.without_row for ref in result.touched)}
    return [
        rule
        for rule in house
        if any(setting.cell.ref in consulted for setting in rule.settings)
        or any(replacement.rule.ref in consulted for replacement in rule.replacements)
        or _adds_a_name_in_a_faulty_step(rule, result)
    ]


def _adds_a_name_in_a_faulty_step(rule: HouseRule, result: Result) -> bool:
    added, lines = rule.additions, {problem.line for problem in result.problems}
    names = [each.name for each in (*added.inputs, *added.rules)] + [outcome_key(name) for _, name in added.names]
    faulty = [f"_{slug(step.text)}_" for step in result.example.steps if step.line in lines]
    is_its_game = rule.system.ref == result.example.feature.system
    return is_its_game and any(f"_{slug(name)}_" in step for name in names for step in faulty)

"""Rival readings, side by side."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, Problem
from aswritten.books.quotes import Quote
from aswritten.core.rules import AnyRule, Ruling
from aswritten.core.ruleset import AS_WRITTEN, Ruleset, may_use
from aswritten.core.settings import Cell, Setting
from aswritten.core.system import System
from aswritten.inspection.mentions import CHOICE
from aswritten.scenarios.actions import SetValues
from aswritten.scenarios.citations import quotes_by_rule
from aswritten.scenarios.features import SKIP, WORKED_EXAMPLE, Example
from aswritten.scenarios.runner import Run
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.answer_lists import answer_list
from aswritten.search.answers import Case, answer, answer_under
from aswritten.search.cases import Cases, even_sample
from aswritten.search.comparison import (
    Comparison,
    Difference,
    compare,
    differ_anywhere,
    difference_at,
    quick_difference,
    summarise,
)
from aswritten.search.dependencies import dependants
from aswritten.values.verdicts import Odds
from aswritten.values.wording import show

_LOOKS_FOR_DICE = 12


@dataclass(frozen=True)
class Situation:
    """One case of one rule, with its verdict under each reading."""

    rule: AnyRule
    inputs: Mapping[str, object]
    verdicts: Mapping[Enum, object]


@dataclass(frozen=True)
class RulingStudy:
    """`against_default` has, for each other reading, the nearest rule on which it differs from the default.

    `choices` has, for each other reading, the rules in which it changes what is best to choose.
    """

    system: System
    ruling: Ruling[Any]
    quotes: Sequence[Quote]
    against_default: Mapping[Enum, Comparison]
    smallest: Situation | None
    odds: Situation | None
    contradicted: Mapping[Enum, Sequence[Example]]
    choices: Mapping[Enum, Sequence[Comparison]]


def rulesets_of(ruling: Ruling[Any], others: Ruleset = AS_WRITTEN) -> dict[Enum, Ruleset]:
    return {reading: Setting(Cell(ruling), reading).applied_to(others) for reading in ruling.readings}


def chooses_a_reading(system: System, ruling: AnyRule, example: Example) -> bool:
    actions = (action for action in vocabulary(system).actions(example) if isinstance(action, SetValues))
    return any(setting.cell.parameter is ruling for action in actions for setting in action.settings)


def pointless_rulings(system: System) -> Iterator[Problem]:
    """A problem for each ruling whose readings all give the same answers, since it would mislead a table."""
    for ruling in system.rulings.values():
        rules = dependants(system, [ruling])
        for (one, first), (other, second) in itertools.combinations(rulesets_of(ruling).items(), 2):
            try:
                if not differ_anywhere(system, rules, first, second):
                    message = f'the readings "{show(one)}" and "{show(other)}" of {ruling.name} never differ'
                    yield Problem(*ruling.about.location, message, "Make a rule turn on the ruling, or drop a reading.")
            except Mistake as mistake:
                yield mistake.at(*ruling.about.location)


def study_ruling(system: System, ruling: Ruling[Any], examples: Sequence[Example]) -> RulingStudy:
    examples = [each for each in examples if each.feature.system == system.ref and not each.feature.house_rule]
    rules, rulesets = dependants(system, [ruling]), rulesets_of(ruling)
    rivals = {reading: ruleset for reading, ruleset in rulesets.items() if reading is not ruling.default}
    comparisons, choices = {}, {}
    for reading, ruleset in rivals.items():
        choosing = (_compare_choices(system, rule, ruleset) for rule in rules if may_use(CHOICE, rule, ruleset))
        choices[reading] = [comparison for comparison in choosing if any(comparison.choices)]
        nearest = (compare(system, rule, AS_WRITTEN, ruleset) for rule in rules)
        if comparison := next((comparison for comparison in nearest if comparison.changed), None):
            comparisons[reading] = comparison

    def situation(rule: AnyRule, inputs: Mapping[str, object]) -> Situation:
        verdicts = {
            reading: answer_under(ruleset, rule, rule.case_of(inputs.values())) for reading, ruleset in rulesets.items()
        }
        return Situation(rule, inputs, verdicts)

    smallest = (situation(system.rules[c.rule.name], c.smallest.inputs) for c in comparisons.values() if c.smallest)
    rolled = (
        situation(rule, difference.inputs)
        for rule in filter(_rolls, rules)
        for ruleset in rivals.values()
        if (difference := _a_difference(system, rule, ruleset))
    )
    contradicted = contradicted_by(system, ruling, examples)
    quotes = quotes_by_rule(system, examples).get(ruling, [])
    situations = next(smallest, None), next(rolled, None)
    return RulingStudy(system, ruling, quotes, comparisons, *situations, contradicted, choices)


def contradicted_by(system: System, ruling: Ruling[Any], examples: Sequence[Example]) -> dict[Enum, list[Example]]:
    """For each reading, the book's own worked examples that fail under it."""
    printed = (p for p in examples if WORKED_EXAMPLE in p.tags and SKIP not in p.tags)
    worked = [example for example in printed if vocabulary(system).could_use(example, [ruling])]

    def fails(example: Example, ruleset: Ruleset) -> bool:
        return Run(example, system, ruleset, under_other_rules=True, forced_ruling=ruling).finish().status == "failed"

    return {reading: [p for p in worked if fails(p, ruleset)] for reading, ruleset in rulesets_of(ruling).items()}


def _usual_if_slow(system: System, rule: AnyRule, ruleset: Ruleset) -> tuple[Case, ...]:
    """Best play is slow to solve, so a rule of choices that is too large to prove is tried in its usual situations."""
    is_slow = rule.inputs.size > limits.PROOF_CASES and may_use(CHOICE, rule, ruleset)
    return tuple(each.case for each in system.usual_situations if each.rule is rule and is_slow)


def _compare_choices(system: System, rule: AnyRule, ruleset: Ruleset) -> Comparison:
    if not (usual := _usual_if_slow(system, rule, ruleset)):
        return compare(system, rule, AS_WRITTEN, ruleset)
    cases = Cases(rule.inputs, 0, named=usual)
    return summarise(rule, cases, *(answer_list(system, rule, each, cases) for each in (AS_WRITTEN, ruleset)))


def _a_difference(system: System, rule: AnyRule, ruleset: Ruleset) -> Difference | None:
    if not (usual := _usual_if_slow(system, rule, ruleset)):
        return quick_difference(rule, AS_WRITTEN, ruleset)
    return next(filter(None, (difference_at(rule, case, AS_WRITTEN, ruleset) for case in usual)), None)


def _rolls(rule: AnyRule) -> bool:
    return any(isinstance(answer(rule, case), Odds) for case in even_sample(rule.inputs, _LOOKS_FOR_DICE))

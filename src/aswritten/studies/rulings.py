"""Rival readings, side by side."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from aswritten.analysis.cases import even_sample
from aswritten.analysis.comparing import Comparison, compare, differ_anywhere, glance
from aswritten.analysis.dependencies import dependants
from aswritten.core.answers import answer, answer_under
from aswritten.core.mistakes import Mistake, Problem
from aswritten.core.rules import AnyRule, Ruling
from aswritten.core.ruleset import AS_WRITTEN, Ruleset
from aswritten.core.settings import Cell, Setting
from aswritten.core.system import System
from aswritten.core.verdicts import Odds
from aswritten.core.wording import show
from aswritten.scenarios.model import SKIP, WORKED_EXAMPLE
from aswritten.scenarios.running import Placed, Run
from aswritten.sources.quotes import Quote
from aswritten.studies.citations import quotes_by_rule

_LOOKS_FOR_DICE = 12


@dataclass(frozen=True)
class Situation:
    """One case of one rule, with its verdict under each reading."""

    rule: AnyRule
    inputs: Mapping[str, object]
    verdicts: Mapping[Enum, object]


@dataclass(frozen=True)
class RulingStudy:
    """`against_default` has, for each other reading, the nearest rule on which it parts from the default."""

    system: System
    ruling: Ruling[Any]
    quotes: Sequence[Quote]
    against_default: Mapping[Enum, Comparison]
    smallest: Situation | None
    odds: Situation | None
    contradicted: Mapping[Enum, Sequence[Placed]]


def _rulesets(ruling: Ruling[Any]) -> dict[Enum, Ruleset]:
    return {reading: Setting(Cell(ruling), reading).applied_to(AS_WRITTEN) for reading in ruling.readings}


def idle_rulings(system: System) -> Iterator[Problem]:
    """A ruling that makes no difference tells a table that something turns on it, when nothing does."""
    for ruling in system.rulings.values():
        rules = dependants(system, [ruling])
        for (one, first), (other, second) in itertools.combinations(_rulesets(ruling).items(), 2):
            try:
                if not differ_anywhere(rules, first, second):
                    message = f'the readings "{show(one)}" and "{show(other)}" of {ruling.name} never differ'
                    yield Problem(*ruling.about.place, message, "Make a rule turn on the ruling, or drop a reading.")
            except Mistake as mistake:
                yield mistake.at(*ruling.about.place)


def study(system: System, ruling: Ruling[Any], examples: Sequence[Placed]) -> RulingStudy:
    rules, rulesets = dependants(system, [ruling]), _rulesets(ruling)
    rivals = {reading: ruleset for reading, ruleset in rulesets.items() if reading is not ruling.default}
    comparisons = {}
    for reading, ruleset in rivals.items():
        nearest = (compare(rule, AS_WRITTEN, ruleset) for rule in rules)
        if comparison := next((comparison for comparison in nearest if comparison.differing), None):
            comparisons[reading] = comparison

    def situation(rule: AnyRule, inputs: Mapping[str, object]) -> Situation:
        verdicts = {reading: answer_under(ruleset, rule, inputs) for reading, ruleset in rulesets.items()}
        return Situation(rule, inputs, verdicts)

    smallest = next((situation(c.rule, c.smallest.inputs) for c in comparisons.values() if c.smallest), None)
    rolled = (
        situation(rule, difference.inputs)
        for rule in filter(_rolls, rules)
        for ruleset in rivals.values()
        if (difference := glance(rule, AS_WRITTEN, ruleset))
    )
    printed = (p for p in examples if WORKED_EXAMPLE in p.example.tags and SKIP not in p.example.tags)
    worked = [placed for placed in printed if placed.could_use([ruling])]
    contradicted = {
        reading: [p for p in worked if Run(p, ruleset, rerun=True, insisting=ruling).finish().status == "failed"]
        for reading, ruleset in rulesets.items()
    }
    quotes = quotes_by_rule(examples).get(ruling, [])
    return RulingStudy(system, ruling, quotes, comparisons, smallest, next(rolled, None), contradicted)


def _rolls(rule: AnyRule) -> bool:
    return any(isinstance(answer(rule, case), Odds) for case in even_sample(rule.inputs, _LOOKS_FOR_DICE))

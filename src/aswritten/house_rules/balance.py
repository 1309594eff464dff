"""Checking each `[[limit]]`, the promise that a house rule makes about balance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.holding import Holding
from aswritten.basics.names import spoken
from aswritten.core.ruleset import AS_WRITTEN, Ruleset
from aswritten.dice.past_the_cut import NO_TOP, looking_past_the_cut, possible
from aswritten.dice.rolling import on_terms
from aswritten.house_rules.house_rule import HouseRule, HouseRuleRef, Limit
from aswritten.house_rules.stacking import stacked
from aswritten.search.answers import answer_under
from aswritten.values.intervals import chance_within, lists_every_outcome, rough_of
from aswritten.values.outcomes import chance_of, is_among
from aswritten.values.verdicts import UNSETTLED, NoValue, Odds
from aswritten.values.wording import explain, in_doubt, percent, show


@dataclass(frozen=True)
class LimitResult:
    house_rule: HouseRuleRef
    line: int
    promise: str
    actual: str
    as_written: str
    holds: bool

    @property
    def words(self) -> str:
        return f"{self.promise}; it is {self.actual}, and as written {self.as_written}"

    @property
    def problem(self) -> Problem:
        message = f"this limit is broken: {self.promise}, but it is {self.actual}"
        advice = "Change the house rules or the limit; accepting will not help."
        return Problem(self.house_rule.path, self.line, message, advice)


def _check_limit(house_rule: HouseRule, limit: Limit, ruleset: Ruleset) -> LimitResult:
    def answer(ruleset: Ruleset) -> object:
        with on_terms(roughest="estimated"):
            return answer_under(ruleset, limit.situation.rule, limit.situation.inputs.values())

    holds, actual = _measure(limit, verdict := answer(ruleset))
    if holds and _rests_on_the_cut(limit, verdict):
        with Holding(looking_past_the_cut, True):
            holds = _measure(limit, answer(ruleset))[0]
        actual = actual if holds else f"able to go past that, since {NO_TOP}"
    _, as_written = _measure(limit, answer(AS_WRITTEN))
    return LimitResult(house_rule.ref, limit.line, promise_of(limit), actual, as_written, holds)


def promise_of(limit: Limit) -> str:
    subject = f"the {spoken(limit.situation.rule.name)}"
    if limit.situation.outcome:
        subject = f"the chance that {subject} is {show(limit.situation.outcome[0])}"
    given = f" (with {show(limit.situation.inputs)})" if limit.situation.inputs else ""
    word: Any = percent if limit.situation.outcome else show
    bounds = {"at least": limit.at_least, "at most": limit.at_most}
    promised = " and ".join(f"{name} {word(bound)}" for name, bound in bounds.items() if bound is not None)
    return f"{subject}{given} must be {promised}"


def _measure(limit: Limit, verdict: object) -> tuple[bool, str]:
    """Whether the limit holds, and the figure that it bounds, in words. A rule that gives no number breaks it."""
    outcomes: Any = possible(verdict, promise_of(limit))
    if not limit.situation.outcome or isinstance(verdict, NoValue):
        if any(outcome is None or isinstance(outcome, NoValue) for outcome in outcomes):
            return False, explain(verdict)
        if not lists_every_outcome(verdict):
            return False, "too big a question for every outcome to be known. Give the limit an outcome, and a chance"
        return _is_within(limit, min(outcomes), max(outcomes)), show(verdict)
    if rough := rough_of(verdict):
        (wanted,) = limit.situation.outcome
        high = chance_within(verdict, lambda each: is_among(each, wanted) or each in UNSETTLED).high
        interval = chance_within(verdict, lambda each: is_among(each, wanted))._replace(high=high)
        return _is_within(limit, interval.low, high), in_doubt(interval, rough)
    chance = chance_of(Odds(outcomes), limit.situation.outcome[0]) / sum(outcomes.values())
    unknown = verdict.unknown if isinstance(verdict, Odds) else Fraction(0)
    words = percent(chance) + (f", with {percent(unknown)} more unsettled" if unknown else "")
    return _is_within(limit, chance, chance + unknown), words


def _is_within(limit: Limit, low: Any, high: Any) -> bool:
    return (limit.at_least is None or low >= limit.at_least) and (limit.at_most is None or high <= limit.at_most)


def _rests_on_the_cut(limit: Limit, verdict: object) -> bool:
    """Whether the odds cut exploding dice short, while the limit is about every outcome, however rare.

    That is so of a bound on a number, and of a chance that must be 0% or 100%.
    """
    if limit.situation.outcome and limit.at_most != 0 and limit.at_least != 1:
        return False
    return isinstance(verdict, Odds) and verdict.cut


def check_limits(house_rules: Sequence[HouseRule]) -> Iterator[LimitResult | Problem]:
    """Check every limit with all the house rules in force, since one house rule can break another's promise."""
    ruleset = stacked(house_rules)
    for house_rule in house_rules:
        for limit in house_rule.limits:
            try:
                yield _check_limit(house_rule, limit, ruleset)
            except Mistake as mistake:
                yield mistake.at(house_rule.path, limit.line)

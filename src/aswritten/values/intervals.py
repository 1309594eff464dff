"""How far the figures of bounded or estimated odds can be from the truth."""

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from aswritten.values.verdicts import Odds, Rough, mean_of, outcomes_of

# In 99 samples of 100, a figure is within this many standard errors of the truth.
STANDARD_ERRORS = Fraction(2576, 1000)
# In 99 samples of 100, an outcome whose chance is over _UNSEEN / plays is seen at least once.
_UNSEEN = 5


class Interval(NamedTuple):
    """A figure as it was found, and the least and most that it can really be."""

    found: Fraction
    low: Fraction
    high: Fraction

    @classmethod
    def around(cls, found: Fraction, error: Fraction) -> "Interval":
        return cls(found, found - error, found + error)

    @property
    def error(self) -> Fraction:
        return max(self.high - self.found, self.found - self.low)

    def is_apart_from(self, other: "Interval") -> bool:
        return self.high < other.low or other.high < self.low


def rough_of(verdict: object) -> Rough | None:
    return verdict.rough if isinstance(verdict, Odds) else None


def mixed(verdicts: Iterable[tuple[Fraction, object]]) -> Rough | None:
    """The error bounds of a weighted average of answers, given as (weight, verdict). None if all are exact."""
    if not (parts := [(share, rough) for share, verdict in verdicts if (rough := rough_of(verdict))]):
        return None
    plays = [rough.size for _, rough in parts if rough.method == "estimated"]
    return Rough(
        "estimated" if plays else "bounded",
        sum((share * rough.error for share, rough in parts), Fraction(0)),
        sum((share * rough.rounds_error for share, rough in parts), Fraction(0)),
        min(plays) if plays else max(rough.size for _, rough in parts),
        all(rough.has_every_outcome for _, rough in parts),
    )


def lists_every_outcome(verdict: object) -> bool:
    return not (rough := rough_of(verdict)) or rough.has_every_outcome


def chance_within(verdict: object, is_wanted: Callable[[Any], bool]) -> Interval:
    chances, rough = outcomes_of(verdict), rough_of(verdict)
    found = sum((chance for outcome, chance in chances.items() if is_wanted(outcome)), Fraction(0))
    if not rough or (rough.has_every_outcome and found in (0, 1)):
        return Interval(found, found, found)
    return Interval(found, max(Fraction(0), found - rough.error), min(Fraction(1), found + rough.error))


def rounds_within(verdict: object) -> Interval | None:
    if not isinstance(verdict, Odds) or verdict.rounds is None:
        return None
    return Interval.around(verdict.rounds, verdict.rough.rounds_error if verdict.rough else Fraction(0))


def mean_within(verdict: object) -> Interval | None:
    numbers: Mapping[Any, Fraction] = outcomes_of(verdict)
    if (mean := mean_of(verdict)) is None or not (rough := rough_of(verdict)):
        return None if mean is None else Interval(mean, mean, mean)
    if rough.method == "estimated":
        return Interval.around(mean, error_of_mean(numbers, rough.size))
    return Interval.around(mean, rough.error * (max(numbers) - min(numbers) + (not rough.has_every_outcome)))


def error_of_mean(shares: Mapping[Any, Fraction], plays: int) -> Fraction:
    """Half the width of a 99% interval. It allows for a rare outcome that was not seen, so it is never 0."""
    mean = sum(number * share for number, share in shares.items())
    variance = sum((number - mean) ** 2 * share for number, share in shares.items()) / plays
    deviation = Fraction(math.isqrt(math.ceil(variance * 10**24)) + 1, 10**12)
    return STANDARD_ERRORS * deviation + Fraction(_UNSEEN * (max(shares) - min(shares) + 1), plays)


def surely_differ(one: object, other: object) -> bool:
    """Whether two answers differ by more than their errors allow. Exact ones have none."""
    outcomes = {**outcomes_of(one), **outcomes_of(other)}
    errors = sum(rough.error for rough in map(rough_of, (one, other)) if rough)
    for outcome in outcomes:
        was, now = (outcomes_of(side).get(outcome, Fraction(0)) for side in (one, other))
        # An outcome that one answer has, and that cannot happen in the other, is a change however rare it is.
        if abs(was - now) > errors or (not (was and now) and lists_every_outcome(other if was else one)):
            return True
    return False


def lengths_surely_differ(one: object, other: object) -> bool:
    was, now = rounds_within(one), rounds_within(other)
    return bool(was and now and was.is_apart_from(now))

"""What exploding dice can give past the point where their odds are cut.

Odds follow only so many explosions: that is the cut. It barely changes any chance, but it would make "never more than
100" true of a die with no maximum. So a claim about all outcomes is judged again, with one more outcome for each
exploding roll: a very long run of explosions.
"""

import itertools
import math
import re
from collections.abc import Mapping
from contextvars import ContextVar
from fractions import Fraction
from functools import lru_cache
from typing import Any

from aswritten.dice.distributions import distribution
from aswritten.dice.plays import Roll
from aswritten.dice.pools import Chance, Faces, Pool
from aswritten.values.verdicts import outcomes_of

NO_TOP = "exploding dice have no top"
looking_past_the_cut = ContextVar("looking_past_the_cut", default=False)
_EXPLOSIONS = 10**9
_MOST_FACES = 10**5
# The most chance that is given to the extra outcome, the very long run of explosions. That chance is taken from the
# highest (or lowest) ordinary outcome, so that no other chance changes.
_SHARE = Fraction(1, 10**30)


class RestsOnTheCut(Exception):
    """Raised by a step that must be run again while `looking_past_the_cut`."""


def look_past_the_cut() -> None:
    if not looking_past_the_cut.get():
        raise RestsOnTheCut


@lru_cache(maxsize=256)
def with_long_runs(chance: Chance) -> Roll:
    ways = {outcome: count * _SHARE.denominator for outcome, count in distribution(chance)}
    for extreme, further in _long_runs(chance, [*ways]).items():
        ways[extreme] -= 1
        ways[further] = 1
    return Roll([*ways], [*ways.values()], cut=True, dice=chance)


def _long_runs(chance: Chance, outcomes: list[Any]) -> dict[object, object]:
    """Maps the highest or lowest outcome to what it would become if the dice went on exploding for a very long run."""
    if isinstance(chance, Faces):
        dice, top = next(each for each in chance.pool.dice if each.is_endless), max(outcomes, key=lambda o: (sum(o), o))
        if dice.explosion == "!!":
            most_sides = max(each.sides for each in chance.pool.dice)
            return {top: tuple(face + _EXPLOSIONS * most_sides * (face > most_sides) for face in top)}
        # Here each explosion adds a die to the tuple of faces. `_EXPLOSIONS` dice would not fit, so add `_MOST_FACES`.
        return {} if dice.keep else {top: tuple(sorted(top + (dice.explodes[-1],) * _MOST_FACES, reverse=True))}
    assert isinstance(chance, Pool)
    ends = {1: max(outcomes), -1: min(outcomes)}
    return {ends[way]: ends[way] + way * _EXPLOSIONS for way in _endless_ways(chance)}


def _endless_ways(pool: Pool) -> set[int]:
    """1 if the pool's total has no top, and -1 if it has no bottom."""
    ways = set()
    for dice in (dice for dice in pool.dice if dice.is_endless):
        # Skip dice that do have a maximum: 4d6xkh3 keeps only three dice, and a compounding die is at most one hit.
        if not (dice.keep if dice.explosion == "x" else dice.hit_on):
            ways |= {dice.sign * (1 if dice.worth(face) > 0 else -1) for face in dice.explodes if dice.worth(face)}
    for mixed, way in itertools.product(pool.mixed, (1, -1)):
        endless = sum(way in _endless_ways(part) for part in mixed.parts)
        if endless > (0 if mixed.keep * way > 0 else len(mixed.parts) - abs(mixed.keep)):
            ways.add(mixed.sign * way)
    return ways


def possible(verdict: object, claim: str) -> Mapping[object, Fraction]:
    """A verdict's chances, plus a tiny one for each number in the claim that only further explosions could reach."""
    chances = outcomes_of(verdict)
    if not looking_past_the_cut.get():
        return chances
    numbers = [outcome for outcome in chances if type(outcome) is int]
    if not (followed := [number for number in numbers if chances[number] > _SHARE]):
        return chances
    # The very long run adds `_EXPLOSIONS` to a roll. If the highest or lowest outcome is over a hundredth of that in
    # size, take that end to be infinite. If it is smaller, the rule has a real limit there, as in `min(roll, 50)`.
    low, high = (end * math.inf if abs(end) > _EXPLOSIONS // 100 else end for end in (min(numbers), max(numbers)))
    figures = re.findall(r"-?\d{1,100}", re.sub(r"(?<=\d),(?=\d{3})", "", claim).replace("−", "-"))
    named = (int(figure) + step for figure in figures for step in (-1, 0, 1))
    return {**{n: _SHARE for n in named if low <= n < min(followed) or max(followed) < n <= high}, **chances}


def share_of(chances: Mapping[object, Fraction], wanted: list[object]) -> Fraction:
    """The chance of some of the outcomes that `possible` gave, whose chances may add up to a little over 1."""
    return sum((chances[outcome] for outcome in wanted), Fraction(0)) / sum(chances.values())

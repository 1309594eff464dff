"""Every way that a rule's dice can fall, with the result of each: its odds, and which roll gives what."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from aswritten.core.verdicts import NEVER_ENDS, NoValue, Odds
from aswritten.core.wording import short_digest
from aswritten.dice.pools import Pool, distribution

_NO_ROUNDS = Fraction(0)


@dataclass(eq=False)
class Roll:
    """A pool's totals, or a process's endings. `ways` has the number of ways to get each, out of their sum.

    `rounds` is a process's average length. `spelling` gives a text that is the same for dice that play the same.
    """

    outcomes: Sequence[Any]
    ways: Sequence[int]
    spelling: Callable[[], str]
    rounds: Fraction = _NO_ROUNDS


# A tree, written flat. Each Roll is followed by what comes of each of its outcomes: a result, or another Roll.
# Rolling a d2, and on a 1 another, reads (d2, d2, result, result, result).
Plays = tuple[object, ...]


@lru_cache(maxsize=4096)
def roll_of(pool: Pool) -> Roll:
    totals, ways = zip(*distribution(pool)[0], strict=True)
    common = math.gcd(*ways)
    return Roll(totals, ways, cache(lambda: short_digest(f"{totals[0]} {[hex(each // common) for each in ways]}")))


def ways_to(plays: Plays) -> tuple[dict[object, int], Fraction]:
    """The number of ways to each result, and the average number of rounds played on the way."""
    rest = iter(plays)

    def branch(node: object) -> tuple[dict[object, int], Fraction]:
        if type(node) is not Roll:
            return {node: 1}, _NO_ROUNDS
        below = [branch(next(rest)) for _ in node.ways]
        totals = [sum(ways.values()) for ways, _ in below]
        scale, found, rounds = math.lcm(*totals), dict[object, int](), node.rounds
        for (ways, later), total, weight in zip(below, totals, node.ways, strict=True):
            for result, count in ways.items():
                found[result] = found.get(result, 0) + count * weight * (scale // total)
            if later is not _NO_ROUNDS:
                rounds += later * Fraction(weight, sum(node.ways))
        return found, rounds or _NO_ROUNDS

    return branch(next(rest))


def verdict_from(plays: Plays) -> object:
    if len(plays) == 1:
        return plays[0]
    ways, rounds = ways_to(plays)
    first, total = next(iter(ways)), sum(ways.values())
    if len(ways) == 1 and isinstance(first, NoValue) and first != NEVER_ENDS:
        return first
    chances = {result: Fraction(count, total) for result, count in ways.items()}
    return Odds(chances, rounds if rounds and NEVER_ENDS not in ways else None)


def roll_by_roll(plays: Plays, spell: Callable[[object], str]) -> str:
    """A text that is the same for two sets of plays when every fall of the dice gives the same result in both."""
    rest = iter(plays)

    def branch(node: object) -> str:
        if type(node) is not Roll:
            return spell(node)
        below = [branch(next(rest)) for _ in node.ways]
        # A roll that decides nothing is as good as none. A process still decides how many rounds are played.
        return below[0] if len(set(below)) == 1 and not node.rounds else short_digest(f"{node.spelling()} {below}")

    return branch(next(rest))

"""Pools of dice, and the ways in which each can fall."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from aswritten.core import limits
from aswritten.core.errors import Mistake, TooBig


@dataclass(frozen=True, slots=True)
class Dice:
    """`count` like dice, added (`sign` 1) or taken away. With `hit_on`, each counts 1 at that face or higher."""

    count: int
    sides: int
    lowest: int = 1
    hit_on: int | None = None
    sign: int = 1

    def __str__(self) -> str:
        name = f"{self.count if self.count != 1 else ''}d{'F' if self.lowest == -1 else self.sides}"
        return name if self.hit_on is None else f"hits of {self.hit_on}+ on {name}"


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice rolled together for one total: `3 * d(6)`, `d(6) - d(6)`, `4 * FATE_DIE`, `hits(5, 6, 4)`."""

    dice: tuple[Dice, ...]

    def __add__(self, other: "Pool") -> "Pool":
        return Pool(self.dice + other.dice)

    def __sub__(self, other: "Pool") -> "Pool":
        return Pool(self.dice + tuple(Dice(e.count, e.sides, e.lowest, e.hit_on, -e.sign) for e in other.dice))

    def __rmul__(self, count: int) -> "Pool":
        return Pool(tuple(Dice(e.count * count, e.sides, e.lowest, e.hit_on, e.sign) for e in self.dice))

    def __str__(self) -> str:
        return " ".join(f"{'+' if dice.sign > 0 else '-'} {dice}" for dice in self.dice).removeprefix("+ ")


def d(sides: int) -> Pool:
    """One die, numbered from 1."""
    return Pool((Dice(1, sides),))


def hits(count: int, sides: int, hit_on: int) -> Pool:
    """How many of `count` dice show `hit_on` or more."""
    return Pool((Dice(count, sides, hit_on=hit_on),))


FATE_DIE = Pool((Dice(1, 3, lowest=-1),))

# Each outcome with the number of ways to get it, and the number of ways in all.
Distribution = tuple[Sequence[tuple[Any, int]], int]


@lru_cache(maxsize=4096)
def distribution(pool: Pool) -> Distribution:
    _refuse_absurd(pool)
    lowest, ways = 0, [1]
    for dice in pool.dice:
        low, more = _ways(dice)
        if dice.sign < 0:
            low, more = -(low + len(more) - 1), more[::-1]
        summed = [0] * (len(ways) + len(more) - 1)
        for i, one in enumerate(ways):
            for j, other in enumerate(more, i):
                summed[j] += one * other
        lowest, ways = lowest + low, summed
    return [(total, count) for total, count in enumerate(ways, lowest) if count], sum(ways)


def _ways(dice: Dice) -> tuple[int, list[int]]:
    """The lowest total, and the ways to roll each total from there up."""
    count, sides = dice.count, dice.sides
    if dice.hit_on is not None:
        good = max(0, min(sides, sides - dice.hit_on + 1))
        return 0, [math.comb(count, k) * good**k * (sides - good) ** (count - k) for k in range(count + 1)]
    ways = [1]
    for _ in range(count):
        running = [0] * sides + [*itertools.accumulate(ways + [0] * (sides - 1))]
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return count * dice.lowest, ways


def _refuse_absurd(pool: Pool) -> None:
    if any(dice.count < 0 or dice.sides < 1 for dice in pool.dice):
        raise Mistake(f"nobody can roll {pool}", "A pool has 0 dice or more, each with a side or more.")
    if sum(dice.count for dice in pool.dice) > limits.POOL_DICE:
        raise TooBig(f"{pool} is past the limit of {limits.POOL_DICE} dice in a pool")
    if sum(dice.count * (dice.sides - 1 if dice.hit_on is None else 1) for dice in pool.dice) >= limits.POOL_TOTALS:
        raise TooBig(f"{pool} is past the limit of {limits.POOL_TOTALS:,} different totals in a pool")

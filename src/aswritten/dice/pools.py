"""What can be rolled or drawn: a pool of dice for its total or its faces, or a hand of cards."""

import itertools
import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from aswritten.basics.names import counted, listed

# Rulebooks write d66 and d666 for rolling a d6 for each digit.
IN_DIGITS = 66, 666

# What a new roll does after an explosion: it is another die, adds to the same die, or is a die that counts 1 less.
Explosion = Literal["x", "!!", "!p"]


@dataclass(frozen=True, slots=True)
class Dice:
    """`count` identical dice, added to the total (`sign` 1) or taken from it (`sign` -1).

    With `hit_on`, each counts 1 at that number or higher, and each face in `cancels` takes one hit away.
    `keep` is how many of the highest dice are kept. A negative number keeps the lowest.
    The faces in `rerolls` are rolled again, and those in `explodes` bring a new roll: `once`, or every time.
    A die `in_digits` is a d6 for each digit of its `sides`, as d66 is.
    """

    count: int
    sides: int
    lowest: int = 1
    hit_on: int | None = None
    sign: int = 1
    keep: int | None = None
    explodes: tuple[int, ...] = ()
    explosion: Explosion = "x"
    rerolls: tuple[int, ...] = ()
    once: bool = False
    cancels: tuple[int, ...] = ()
    in_digits: bool = False

    @property
    def faces(self) -> Sequence[int]:
        if self.in_digits:
            return [int("".join(digits)) for digits in itertools.product("123456", repeat=len(str(self.sides)))]
        return range(self.lowest, self.lowest + self.sides)

    @property
    def is_plain(self) -> bool:
        return self.keep is None and not (self.explodes or self.rerolls or self.cancels or self.in_digits)

    @property
    def is_endless(self) -> bool:
        return bool(self.count and self.explodes) and not self.once

    def after(self, shown: tuple[int, ...], face: int) -> tuple[int, ...]:
        """The faces that one die and its explosions show, once `face` is rolled after those already `shown`."""
        if not shown:
            return (face,)
        return (shown[0] + face,) if self.explosion == "!!" else (*shown, face - (self.explosion == "!p"))

    def kept(self, faces: Iterable[int]) -> list[int]:
        """The faces that count, after any are dropped, highest first."""
        ordered = sorted(faces, reverse=True)
        return ordered if self.keep is None else ordered[: self.keep] if self.keep > 0 else ordered[self.keep :]

    def worth(self, shown: int) -> int:
        """What one die adds to the total."""
        return shown if self.hit_on is None else (shown >= self.hit_on) - (shown in self.cancels)

    def __str__(self) -> str:
        sides = (
            "F"
            if self.lowest == -1
            else f"0{self.sides}"
            if self.sides in IN_DIGITS and not self.in_digits
            else self.sides
        )
        name = f"{self.count if self.count != 1 else ''}d{sides}"
        if self.explodes:
            is_usual = self.explodes == (self.sides,)
            mark = (
                "xo" if self.once else "!" if is_usual and self.explosion == "x" and not self.keep else self.explosion
            )
            name += mark + ("" if is_usual else f"{'>=' if self.explodes[1:] else '='}{self.explodes[0]}")
        if self.rerolls:
            name += f"{'ro' if self.once else 'rr'}{'<=' * (len(self.rerolls) > 1)}{self.rerolls[-1]}"
        name += _keeping(self.keep)
        if self.hit_on is None:
            return name
        less = f", less one for each {listed(map(str, self.cancels), 'or')}" if self.cancels else ""
        return f"hits of {self.hit_on}+ on {name}{less}"


def _keeping(keep: int | None) -> str:
    return f"{'kh' if keep > 0 else 'kl'}{abs(keep)}" if keep else ""


@dataclass(frozen=True, slots=True)
class Mixed:
    """Different dice, as in `{d6,d8,d12}kh2`. The `keep` highest totals are kept, or the lowest if it is negative."""

    parts: tuple["Pool", ...]
    keep: int
    sign: int = 1

    def worth(self, totals: Iterable[int]) -> int:
        return self.sign * sum(sorted(totals, reverse=self.keep > 0)[: abs(self.keep)])

    def __str__(self) -> str:
        return f"{{{', '.join(map(str, self.parts))}}}{_keeping(self.keep)}"


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice rolled together for one total: `3 * d(6) + 1`, `d(6) - d(6)`, `4 * FATE_DIE`, `hits(5, 6, 4)`."""

    dice: tuple[Dice, ...]
    bonus: int = 0
    mixed: tuple[Mixed, ...] = ()

    @property
    def every_die(self) -> list[Dice]:
        return [*self.dice, *(dice for each in self.mixed for part in each.parts for dice in part.every_die)]

    def __add__(self, other: "Pool | int") -> "Pool":
        if isinstance(other, Pool):
            return Pool(self.dice + other.dice, self.bonus + other.bonus, self.mixed + other.mixed)
        return Pool(self.dice, self.bonus + operator.index(other), self.mixed)

    __radd__ = __add__

    def __neg__(self) -> "Pool":
        return Pool(tuple(map(_negated, self.dice)), -self.bonus, tuple(map(_negated, self.mixed)))

    def __sub__(self, other: "Pool | int") -> "Pool":
        return self + -other

    def __rsub__(self, other: int) -> "Pool":
        return -self + other

    def __rmul__(self, count: int) -> "Pool":
        return Pool(
            tuple(Dice(e.count * count, e.sides, e.lowest, e.hit_on, e.sign) for e in self.dice), self.bonus * count
        )

    def __str__(self) -> str:
        every: list[Dice | Mixed] = [*self.dice, *self.mixed]
        terms = [f"{'+' if dice.sign > 0 else '-'} {dice}" for dice in every]
        bonus = [f"{'+' if self.bonus > 0 else '-'} {abs(self.bonus)}"] if self.bonus else []
        return " ".join(terms + bonus).removeprefix("+ ")


@lru_cache(maxsize=4096)
def _negated(dice: Any) -> Any:
    """Remembered, since a rule builds its pool again in every play and `replace` is slow."""
    return replace(dice, sign=-dice.sign)


def d(sides: int) -> Pool:
    """One die, numbered from 1."""
    return Pool((Dice(1, sides),))


def hits(count: int, sides: int, hit_on: int) -> Pool:
    """How many of `count` dice show `hit_on` or more."""
    return Pool((Dice(count, sides, hit_on=hit_on),))


FATE_DIE = Pool((Dice(1, 3, lowest=-1),))


@dataclass(frozen=True, slots=True)
class Faces:
    """A pool that is read die by die."""

    pool: Pool

    def __str__(self) -> str:
        return str(self.pool)


@dataclass(frozen=True, slots=True)
class Hand:
    """`size` cards from a deck, which has each kind of card with the number of them."""

    deck: tuple[tuple[Any, int], ...]
    size: int

    def __str__(self) -> str:
        return counted(self.size, "card")


Chance = Pool | Faces | Hand

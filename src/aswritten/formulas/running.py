"""What compiled formulas call as they run."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum, IntEnum
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NoReturn, cast

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.core.ruleset import AnyFunction, ruleset_in_force, trace_in_force, under
from aswritten.dice.notation import read_dice
from aswritten.dice.pools import Faces, Hand, Pool
from aswritten.dice.rolling import as_chance, roller, swapping_dice
from aswritten.values.verdicts import NoAnswer, NoValue


def too_big(words: str) -> NoReturn:
    raise Mistake(f'"{words}" is past the limit of {limits.FORMULA_NUMBER:,} for a number', "Cap it with min(…).")


def bounded(number: Fraction | int, words: str) -> Fraction | int:
    if abs(number.numerator) > limits.FORMULA_NUMBER or number.denominator > limits.FORMULA_NUMBER:
        too_big(words)
    return number


def divisor(number: object, words: str) -> object:
    if not number:
        raise Mistake(
            f'"{words}" is 0 here, and nothing can be divided by 0', f"Divide by max(1, {words}), or add an if."
        )
    return number


def not_negative(number: int, words: str) -> int:
    if number < 0:
        raise Mistake(f'"{words}" is {number} here, and these dice need 0 or more', f"Write {{max(0, {words})}}.")
    return number


def rounded(number: Fraction | int) -> int:
    """Round a half away from zero, as players do. Python's own `round` takes it to the even number."""
    size = math.floor(abs(Fraction(number)) + Fraction(1, 2))
    return size if number >= 0 else -size


def ends(items: Iterable[Any], count: int, highest: bool) -> tuple[Any, ...]:
    return tuple(sorted(items, reverse=highest)[: max(count, 0)])


def item_at(items: tuple[Any, ...], place: int, words: str) -> Any:
    if not 1 <= place <= len(items):
        message = f'"{words}" asks for number {place} in a list of {len(items)}'
        raise Mistake(message, "The first is number 1, and count(…) is the last.")
    return items[place - 1]


def together(one: Iterable[Any], other: Iterable[Any], words: str) -> tuple[Any, ...]:
    if len(both := (*one, *other)) > limits.LIST_ITEMS:
        raise Mistake(
            f'"{words}" is past the limit of {limits.LIST_ITEMS} for a list', "Add to it only if it has room."
        )
    return both


def without(items: Iterable[Any], gone: Iterable[Any]) -> list[Any]:
    """Each of `gone` takes away only the first item that equals it."""
    left = [*items]
    for each in gone:
        if each in left:
            left.remove(each)
    return left


def numbers_below(count: int, words: str) -> tuple[int, ...]:
    if count > limits.LIST_ITEMS:
        raise Mistake(
            f'"{words}" is {count} here, which is past the limit of {limits.LIST_ITEMS} for a list',
            "Cap it with min(…).",
        )
    return tuple(range(count))


@lru_cache(maxsize=1024)
def pool_of(text: str, by_faces: bool) -> Pool:
    """Dice that a formula has worked out. A plain number is dice that always show it."""
    return Pool((), int(text)) if text.isdigit() and not by_faces else read_dice(text, for_faces=by_faces)


def total(roll: AnyFunction, pool: Pool) -> object:
    """Roll the pool. A plain number is not rolled, so a scenario need not fix dice for it.

    `roll` is passed in so that the compiled formula refers to it, which is how `mentions` sees that the formula rolls.
    """
    return roll(counted_as_work(pool)) if pool.dice or pool.mixed else pool.bonus


def changed(record: Any, /, **fields: object) -> object:
    """`dataclasses.replace`, but several times quicker. It is for records from TOML, which run no code when made."""
    copy = object.__new__(type(record))
    vars(copy).update(vars(record), **fields)
    return copy


def present(value: object, words: str) -> object:
    if value is None:
        raise Mistake(f'"{words}" is none here', f"Say what happens then: … if {words} != none else ….")
    return value


def not_empty(end: object, words: str) -> object:
    """`end` is the least or greatest of a list, or None if the list has nothing in it."""
    if end is None:
        raise Mistake(f'"{words}" is empty here', "Say what happens then, as in max(…) if count(…) > 0 else 0.")
    return end


def respelt(value: object, same: Mapping[object, object]) -> object:
    # Look up only enum members and strings in `same`. Its keys may be IntEnum members (the rungs of a ladder, such as
    # Fair or Good), which equal plain numbers, so a number could match one by accident.
    return same.get(value, value) if isinstance(value, Enum | str) else value


def shifted(rung: IntEnum, rungs: int) -> IntEnum:
    ladder: list[IntEnum] = [*type(rung)]
    return ladder[max(0, min(len(ladder) - 1, ladder.index(rung) + rungs))]


def rungs_apart(one: IntEnum, other: IntEnum) -> int:
    return [*type(one)].index(one) - [*type(one)].index(other)


def verdict(kind: str, reason: str) -> NoReturn:
    raise NoAnswer.of(NoValue(kind, reason))


def counted_as_work(dice: object) -> object:
    """Count a roll as one call. A search budgets by calls, and a formula could roll a great deal without any."""
    if trace := trace_in_force.get():
        trace.calls += 1
    return dice


def with_inputs(inputs: tuple[Any, ...], values: tuple[object, ...], function: AnyFunction, *case: object) -> object:
    with under(ruleset_in_force.get().given(inputs, values)):
        return function(*case)


def merging(function: AnyFunction) -> AnyFunction:
    """Wrap a function so that its outcomes are merged like a called rule's. That keeps rolling it twice cheap."""

    def under_one_ruleset(_: object, *case: object) -> object:
        return function(*case)

    return lambda *case: roller().call(under_one_ruleset, (ruleset_in_force.get(), *case), {})


def with_dice(dice: object, function: AnyFunction, *case: object) -> object:
    """Call `function` with `dice` in place of those it rolls itself. The rules that it calls keep their own."""
    return swapping_dice(partial(_in_place_of, dice), function, *case)


def _in_place_of(dice: Any, chance: object) -> object:
    """What to roll in place of `chance`. `dice` is a pool, (old, new) pairs, or a function of the old pool."""
    if isinstance(chance, Hand):
        return chance
    old = chance.pool if isinstance(chance, Faces) else cast(Pool, as_chance(chance))
    new = dice(old) if callable(dice) else dice if isinstance(dice, Pool) else _swapped(old, dict(dice))
    return Faces(new) if isinstance(chance, Faces) else counted_as_work(new)


def _swapped(old: Pool, swaps: Mapping[Pool, Pool]) -> Pool:
    """`old`, with each key of `swaps` replaced by its value. Its other dice, and any number that is added, stay."""
    if (whole := replace(old, bonus=0)) in swaps:
        return swaps[whole] + old.bonus
    new = replace(old, dice=())
    for dice in old.dice:
        part = swaps.get(alone := Pool((replace(dice, sign=1),)), alone)
        new = new + part if dice.sign > 0 else new - part
    return new


def with_dice_of(rules: tuple[Any, ...], dice: object, function: AnyFunction, *case: object) -> object:
    """Call a function that gets its total from these helper rules, with `dice` in place of what they roll."""
    ruleset = ruleset_in_force.get()
    with under(
        ruleset.variant((rules, dice), lambda: {r: partial(with_dice, dice, ruleset.function_for(r)) for r in rules})
    ):
        return function(*case)

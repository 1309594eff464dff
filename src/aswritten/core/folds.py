"""`max`, `min`, `sum`, `any` and `all` over many rolls, without trying every combination of the rolls.

Odds come from replaying a rule for every way that its dice can fall, and six rolls of 3d6 have millions of ways. A fold
(one of these five functions) needs only the result so far, so the roller can merge equal results after each item.

A generator cannot be rewound, so its code is run afresh for each item.
"""

import builtins
import copy
import dataclasses
import inspect
import operator
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from fractions import Fraction
from functools import cache, partial
from types import CellType, CodeType, FunctionType, GeneratorType, NoneType
from typing import Any

from aswritten.core.roller_in_force import roller_in_force
from aswritten.inspection.bytecode import names_given_to
from aswritten.inspection.objects import Registered, globals_of, is_frozen, is_games_own

# A function from one item of a loop to the values that the item gives to `sum`, `max` or the like.
# In `sum(x * 2 for x in xs if x > 0)`, the item 3 gives 6, and the item -1 gives nothing.
Values = Callable[[Any], Iterable[Any]]
_STEPS: dict[Any, Callable[[Any, Any], Any]] = {max: max, min: min, sum: operator.add}
_STEPS |= {any: lambda _, value: bool(value), all: lambda _, value: bool(value)}
_STARTS: dict[Any, tuple[Any, ...]] = {sum: (0,), any: (False,), all: (True,)}
_REPLAYABLE = {*map(type, (iter(range(0)), iter(()), iter([0]), iter("a"), iter({0})))}


def folded(
    fold: Any, items: Sequence[Any], values: Values, is_ready: Callable[[], bool] = lambda: True, **if_empty: Any
) -> Any:
    """As `fold(value for item in items for value in values(item))`.

    Merging starts once `is_ready()`. A formula uses that to wait until a roll that all its items share has been made.
    """

    def step(so_far: tuple[Any, ...], item: Any) -> tuple[Any, ...]:
        """`so_far` holds the result, or nothing before a max or min has had a value."""
        is_settled = fold in (any, all) and so_far[0] is (fold is any)
        for value in () if is_settled else values(item):
            so_far = (_STEPS[fold](so_far[0], value) if so_far else value,)
            if fold in (any, all) and so_far[0] is (fold is any):
                break
        return so_far

    so_far, merge = _STARTS.get(fold, ()), getattr(roller_in_force.get(), "fold", None)
    for index, item in enumerate(items):
        if merge and is_ready():
            so_far = merge(step, so_far, items[index:])
            break
        so_far = step(so_far, item)
    return so_far[0] if so_far else fold((), **if_empty)


@cache
def folding(function: Any) -> Any:
    """A copy of a game's function in which a fold over a generator is `folded`. The function itself, if it has none."""
    return _with_folds(function, {})


def _with_folds(function: Any, copies: dict[Any, Any]) -> Any:
    if not (type(function) is FunctionType and is_games_own(function)) or function in copies:
        return copies.get(function, function) if type(function) is FunctionType else function
    copies[function], code = function, function.__code__
    used = {name: function.__globals__.get(name, getattr(builtins, name, None)) for name in globals_of(function)}
    swapped = {name: new for name, old in used.items() if (new := _with_folds(old, copies)) is not old}
    if _has_a_generator(code):
        swapped |= {name: partial(_fold, old) for name, old in used.items() if any(old is each for each in _STEPS)}
    # Do not copy a function that assigns to a global. The copy would assign to its own dict of globals, unseen by
    # the check that rules have no side effects.
    if swapped and not names_given_to(code, "STORE_GLOBAL"):
        new = FunctionType(code, function.__globals__ | swapped, None, function.__defaults__, function.__closure__)
        new.__kwdefaults__, copies[function] = function.__kwdefaults__, new
    return copies[function]


def _has_a_generator(code: CodeType) -> bool:
    return code.co_name == "<genexpr>" or any(_has_a_generator(c) for c in code.co_consts if isinstance(c, CodeType))


def _fold(fold: Any, *arguments: Any, **options: Any) -> Any:
    """Stands in for the builtin. A generator cannot be rewound, so its code is run anew for each item."""
    generator = arguments[0] if len(arguments) == 1 and not options else None
    if type(generator) is GeneratorType and generator.gi_code.co_name == "<genexpr>" and generator.gi_frame:
        code, shared = generator.gi_code, dict(inspect.getgeneratorlocals(generator))
        source = shared.pop(".0", None)
        items = [*copy.copy(source)] if type(source) in _REPLAYABLE or type(source) in (range, tuple, list) else None
        is_fresh = inspect.getgeneratorstate(generator) == inspect.GEN_CREATED and shared.keys() == {*code.co_freevars}
        is_pure = not {*names_given_to(code, "STORE_DEREF")} & shared.keys() and all(map(_is_fixed, shared.values()))
        if items is not None and is_fresh and is_pure and all(map(_is_fixed, items)):
            cells = tuple(CellType(shared[name]) for name in code.co_freevars)
            loop = FunctionType(code, generator.gi_frame.f_globals, None, None, cells)
            return folded(fold, items, lambda item: loop(iter([item])))
    return fold(*arguments, **options)


def _is_fixed(value: Any) -> bool:
    """Whether a value is immutable all through, so that a replay of the generator is sure to find it unchanged."""
    if isinstance(value, tuple | frozenset):
        return all(map(_is_fixed, value))
    if isinstance(value, int | str | NoneType | Fraction | Enum | range | Registered):
        return True
    return is_frozen(value) and all(_is_fixed(getattr(value, field.name)) for field in dataclasses.fields(value))

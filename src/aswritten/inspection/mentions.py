"""The rules and dice that a function could use, found by reading its code.

Running it shows only the branches taken. Reading errs the other way: it may name a rule that is never called, but it
misses none.
"""

import sys
from collections.abc import Callable
from enum import EnumType
from fractions import Fraction
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

from aswritten.inspection.bytecode import constants_in, names_given_to
from aswritten.inspection.objects import CACHED_FUNCTION, Registered, globals_of, walk

_HOLD_NO_RULES = sys.stdlib_module_names | {"aswritten", "annotated_types", "typeguard", "typing_extensions"}
_FIND_ANYTHING = {"globals", "eval", "exec", "__import__", "sys", "importlib", "import_module"}

# Besides rules, `mentions` gives these markers.
ANYTHING = object()  # The code looks things up by name, so it could reach any rule.
DICE = object()  # It needs a roller: it rolls, draws, chooses or plays rounds.
POOL = object()  # It calls `roll` or `faces`.
PROCESS = object()  # It plays rounds, as a scene or with `play_out`.
CHOICE = object()  # It calls `choose`.
NEW_INPUT = object()  # It reads an input that a house rule has added.
_BESIDES_DICE = {"play_out": [PROCESS], "choose": [CHOICE], "roll": [POOL], "faces": [POOL]}
_BESIDES_DICE["aswritten"] = [PROCESS, CHOICE, POOL]
_IMPLIED_BY_KIND = {"input": [NEW_INPUT], "scene": [DICE, PROCESS, CHOICE]}


def mentions(function: Callable[..., Any]) -> frozenset[object]:
    """The rules that a function or its helpers could call directly."""
    # Each comparison wraps the same functions in new caches. Unwrapping them saves reading their code again.
    return _mentions(function.__wrapped__ if isinstance(function, CACHED_FUNCTION) else function)


@cache
def _mentions(function: Callable[..., Any]) -> frozenset[object]:
    found: set[object] = set()
    for _, thing in walk([function], lambda thing: not _could_roll(thing), _could_hold_rules):
        if isinstance(thing, Registered):
            found.update((ANYTHING, thing) if thing.kind == "game" else [thing.stands_for])
            found.update(_IMPLIED_BY_KIND.get(thing.kind, ()))
        elif _could_roll(thing):
            found.update((DICE, *_BESIDES_DICE.get(thing.__name__, ())))
        elif isinstance(thing, FunctionType) and _could_hold_rules(thing) and _looks_up_by_name(thing):
            found.add(ANYTHING)
    return frozenset(found)


@cache
def numbers_in(function: Callable[..., Any]) -> frozenset[int | Fraction]:
    """The numbers that are written in a function, its helpers and the plain data that they name."""

    def enters(thing: object) -> bool:
        # Do not look inside an enum: its members' numbers only put them in order, and are not figures from the book.
        return not (_could_roll(thing) or isinstance(thing, EnumType))

    found: list[Any] = []
    for _, thing in walk([function], enters, _could_hold_rules):
        if isinstance(thing, FunctionType) and _could_hold_rules(thing):
            found += (*constants_in(thing.__code__), *map(thing.__globals__.get, globals_of(thing)))
        else:
            found += (*thing, *thing.values()) if type(thing) is dict else [thing]
    for each in found:
        if type(each) in (list, set, tuple, frozenset):
            found += [part for part in each if type(part) is not list]
    return frozenset(abs(each) for each in found if type(each) in (int, Fraction))


def _looks_up_by_name(function: FunctionType) -> bool:
    return bool(_FIND_ANYTHING.intersection(globals_of(function)) or names_given_to(function.__code__, "IMPORT_NAME"))


def _could_roll(thing: object) -> bool:
    """True of the functions in `dice/rolling.py`, such as `roll`, and of any aswritten module, which leads to them."""
    if isinstance(thing, ModuleType):
        return thing.__name__.partition(".")[0] == "aswritten"
    return isinstance(thing, FunctionType) and thing.__module__ == "aswritten.dice.rolling"


def _could_hold_rules(thing: Any) -> bool:
    if isinstance(thing, FunctionType):
        module = thing.__globals__.get("__name__")
    else:
        module = thing.__name__ if isinstance(thing, ModuleType) else thing.__module__
    return str(module).partition(".")[0] not in _HOLD_NO_RULES

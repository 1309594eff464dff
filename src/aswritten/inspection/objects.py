"""Walking from a function to the data and the other functions that it can reach."""

import gc
import sys
import threading
import typing
from collections import ChainMap, UserDict, UserList, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import Enum, EnumType
from functools import cache, cached_property, partial
from types import FunctionType, MappingProxyType, MethodType, ModuleType, NoneType, SimpleNamespace
from typing import Any

from aswritten.basics.errors import is_authored
from aswritten.inspection.bytecode import names_given_to

CACHED_FUNCTION = type(cache(len))
CONTAINERS = dict, list, set, deque, bytearray
# These cannot be changed themselves, but what they hold may be.
HOLDERS = tuple, frozenset, MappingProxyType, partial, property, cached_property, MethodType, staticmethod, classmethod
# The only library classes whose attributes are checked for state that a game's code changes. Other library classes may
# change their own private attributes without affecting any rule's answer.
_PLAIN_OBJECTS = SimpleNamespace, UserDict, UserList, ChainMap, threading.local
_HOLD_NOTHING = {int, str, bool, NoneType}
Test = Callable[[Any], bool]


class Registered:
    """A rule or a game. A walk stops at one, since what a rule runs depends on the house rules in force."""

    name: str
    kind: str
    stands_for: Any


def walk(roots: Iterable[object], enters: Test, reads: Test | None = None, name: str = "") -> Iterator[tuple[str, Any]]:
    """Each object that can be reached, once, with the name of the variable that leads to it.

    `enters` says whether to look inside an object. `reads` picks the functions whose globals are followed, and the
    classes and modules whose attributes are. Without it, a function leads only to its closure and defaults.
    """
    waiting = [(name, root) for root in roots]
    seen: dict[int, object] = {}
    for name, thing in waiting:
        if type(thing) not in _HOLD_NOTHING and id(thing) not in seen:
            seen[id(thing)] = thing
            yield name, thing
            if isinstance(thing, Registered) or not enters(thing):
                continue
            if isinstance(thing, FunctionType):
                waiting += _used_by(thing, reads)
            else:
                waiting += [(name, part) for part in _held_by(thing, reads)]


def _used_by(function: FunctionType, reads: Test | None) -> Iterator[tuple[str, object]]:
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        # A cell is empty until its variable is first set.
        with suppress(ValueError):
            yield name, cell.cell_contents
    if reads is None or reads(function):
        yield from (("a default", function.__defaults__), ("a default", function.__kwdefaults__))
        yield function.__name__, vars(function) if reads or vars(function) else None
    if reads and reads(function):
        yield from ((name, function.__globals__.get(name)) for name in globals_of(function))
        yield from (("an annotation", each) for each in _annotations(function))


def _held_by(thing: Any, reads: Test | None) -> Iterable[object]:
    if isinstance(thing, type | ModuleType):
        if not (reads and reads(thing)):
            return ()
        members: Iterable[object] = thing if isinstance(thing, EnumType) else ()
        inherited = (*thing.__bases__, *_annotations(thing)) if isinstance(thing, type) else ()
        return *(vars(thing)[name] for name in written_attributes(thing)), *members, *inherited
    if isinstance(thing, CACHED_FUNCTION):
        return [thing.__wrapped__]
    if type(thing) in CONTAINERS or isinstance(thing, HOLDERS) or (is_frozen(thing) and not reads):
        return gc.get_referents(thing)
    if arguments := typing.get_args(thing):
        return typing.get_origin(thing), *arguments
    return getattr(thing, "__dict__", None), *gc.get_referents(thing)


def globals_of(function: FunctionType) -> tuple[str, ...]:
    return names_given_to(function.__code__, "LOAD_GLOBAL", "LOAD_NAME")


def written_attributes(owner: object) -> list[str]:
    """The attributes of a class or module, without Python's own bookkeeping, such as `__spec__`."""
    return [name for name, value in vars(owner).items() if callable(value) or name[0] + name[-1] != "__"]


def _annotations(owner: object) -> Iterable[object]:
    """The types that a function or class is annotated with. An input's class may have methods that call rules."""
    try:
        return typing.get_type_hints(owner).values()
    # An annotation may name something that is imported only for a type checker.
    except (NameError, TypeError, AttributeError, SyntaxError):
        return ()


def is_games_own(thing: Any, packages: Iterable[str] = ()) -> bool:
    """Whether a function, class or module is in one of these packages, or in a file that is no installed library's."""
    name = thing.__name__ if isinstance(thing, ModuleType) else str(thing.__module__)
    return name.partition(".")[0] in packages or is_games_file(getattr(sys.modules.get(name), "__file__", None) or "<")


@cache
def is_games_file(file: str) -> bool:
    return is_authored(file) and "site-packages" not in file


def has_attributes(thing: object, packages: Iterable[str] = ()) -> bool:
    """Whether a game could store state in this object's attributes: it is of the game's class, or a plain holder."""
    return isinstance(thing, _PLAIN_OBJECTS) or is_games_own(type(thing), packages)


def is_frozen(thing: object) -> bool:
    return isinstance(thing, Enum) or getattr(getattr(type(thing), "__dataclass_params__", None), "frozen", False)

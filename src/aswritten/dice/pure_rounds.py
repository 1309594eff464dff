"""A round is played once for each state and roll, in no set order, so all that it changes must be in its state."""

import gc
from collections import deque
from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial
from types import FunctionType, MethodType, NoneType
from typing import Any

from aswritten.core.errors import Defect
from aswritten.core.purity import CONTAINERS, has_attributes, is_frozen, names_stored
from aswritten.core.rules import Rule, defined_at

OneRound = Callable[[Any], Any]
_FIXED = int, str, type, NoneType, Enum, Rule
_HOLDERS = tuple, frozenset, partial, MethodType


def guarded(one_round: OneRound, start: object) -> OneRound:
    """The same round, which fails if it changes anything that it holds. Most hold nothing that could change."""
    held = [(name, thing, _contents(thing)) for name, thing in _changeable(one_round, start)]
    if not held:
        return one_round

    def checked(state: Any) -> Any:
        try:
            return one_round(state)
        finally:
            for name, thing, was in held:
                if _contents(thing) != was:
                    raise _defect(name, one_round)

    return checked


def _changeable(one_round: OneRound, start: object) -> Iterator[tuple[str, object]]:
    """Each with the name of the variable that leads to it. Globals are left to `GameData`."""
    waiting: list[tuple[str, Any]] = [("its state", start), ("an object", one_round)]
    packages = {str(getattr(one_round, "__module__", "")).partition(".")[0]} - {"functools"}
    seen: dict[int, object] = {}
    for name, thing in waiting:
        if type(thing) is int or isinstance(thing, _FIXED) or id(thing) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, FunctionType):
            code = thing.__code__
            rebound = names_stored(code, "STORE_DEREF")
            for each, cell in zip(code.co_freevars, thing.__closure__ or (), strict=True):
                if each in rebound:
                    yield each, cell
                waiting += [(each, part) for part in gc.get_referents(cell)]
            waiting += [("a default", each) for each in (thing.__defaults__, thing.__kwdefaults__) if each]
            waiting += [(thing.__name__, vars(thing))] if vars(thing) else []
        elif isinstance(thing, _HOLDERS) or is_frozen(thing):
            waiting += [(name, part) for part in gc.get_referents(thing) if not isinstance(part, _FIXED)]
        elif isinstance(thing, Iterator):
            raise _defect(name, one_round)
        elif isinstance(thing, CONTAINERS) or has_attributes(thing, packages):
            yield name, thing
            waiting += [(name, part) for part in _contents(thing)]


def _contents(thing: Any) -> list[object]:
    if isinstance(thing, dict):
        return [*thing, *thing.values()]
    if isinstance(thing, list | set | deque | bytearray):
        return [*thing]
    return [vars(thing)] if hasattr(thing, "__dict__") else gc.get_referents(thing)


def _defect(name: str, one_round: OneRound) -> Defect:
    file, line = defined_at(one_round) if isinstance(one_round, FunctionType | MethodType) else (None, 0)
    advice = "Keep all that changes in the state, and give play_out a new state from each round."
    return Defect(f"a round of play_out changes {name}, so its odds would be wrong", advice, file=file, line=line)

"""Checks what a game's `functools.cache` holds at run time, since reading the code cannot show what gets cached."""

import gc
import inspect
import re
from collections.abc import Iterator
from enum import Enum
from functools import partial
from types import FunctionType, MethodType
from typing import Any

from aswritten.core.rules import defined_at
from aswritten.inspection.bytecode import names_in
from aswritten.inspection.objects import CONTAINERS, Registered, has_attributes, walk
from aswritten.purity.impure_code import cached_rule, rules_used_by


class GameCache:
    def __init__(self, cached: Any) -> None:
        self.cached, self.helper = cached, inspect.unwrap(cached)
        self.users: list[Any] = []
        self._misses = 0
        self._seen: dict[int, object] = {}

    def new_contents(self) -> list[object]:
        """The objects that have entered the cache since the last call. Raises a Defect if any can call a rule."""
        misses, self._misses = self._misses, self.cached.cache_info().misses
        found: list[object] = []
        for _, thing in walk([] if misses == self._misses else self._entries(), _is_data):
            if id(thing) in self._seen or isinstance(thing, int | str | type):
                continue
            if used := next(filter(None, map(rules_used_by, self._code_in(thing))), ""):
                self.forget()
                raise cached_rule(self.helper.__name__, used, defined_at(self.helper))
            self._seen[id(thing)] = thing
            found.append(thing)
        return found

    def _entries(self) -> list[Any]:
        """The cached keys and results. functools holds them directly if there is a `maxsize`, and in a dict if not."""
        parts = [part for part in gc.get_referents(self.cached) if part is not vars(self.cached)]
        table = [part for part in parts if type(part) is dict][-1]
        return [*(p for p in parts if p is not table and p is not self.cached.__wrapped__), *table, *table.values()]

    def _code_in(self, thing: Any) -> Iterator[Any]:
        if isinstance(thing, Registered | FunctionType | MethodType | partial):
            yield thing
        elif isinstance(thing, Enum) or has_attributes(thing):
            methods = (getattr(type(thing), name, None) for name in names_in(self.helper.__code__))
            yield from (each for each in methods if isinstance(each, FunctionType | property))

    def was_altered_at_once(self) -> bool:
        """Whether the cached result was changed before we first saw it, found by running the helper again.

        That can be done only for a helper that takes no inputs.
        """
        if inspect.signature(self.helper).parameters:
            return False
        kept, fresh = (re.sub(r" at 0x\w+", "", repr(make())) for make in (self.cached, self.helper))
        return sorted(kept) != sorted(fresh)

    def forget(self) -> None:
        self.cached.cache_clear()
        self._misses = 0
        self._seen.clear()


def _is_data(thing: object) -> bool:
    return not isinstance(thing, Enum) and (isinstance(thing, (tuple, frozenset, *CONTAINERS)) or has_attributes(thing))

"""Stand-ins for rules, games and their values, so that a result can be stored or sent without the game's code."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from aswritten.values.verdicts import Bound, NoValue, Odds

K = TypeVar("K")
V = TypeVar("V")
ALREADY_PLAIN = {int, bool, str, type(None)}


class SystemRef(NamedTuple):
    name: str
    title: str


class RuleRef(NamedTuple):
    """A rule, parameter, table or ruling, as `kind` says. With `row`, one row of that table."""

    system: str
    name: str
    kind: str
    row: str | None = None

    @property
    def dotted(self) -> str:
        return self.name if self.row is None else f"{self.name}.{self.row}"

    @property
    def without_row(self) -> "RuleRef":
        return self if self.row is None else self._replace(row=None)


class QuickToPickle:
    """A mixin that speeds up pickling a frozen dataclass with slots. The cache holds those by the thousand."""

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        kind: Any = type(self)
        return kind, _getter_of_fields(kind)(self)


@cache
def _getter_of_fields(kind: Any) -> Any:
    return attrgetter(*kind.__slots__)


@dataclass(frozen=True, slots=True)
class Member(QuickToPickle):
    """Stands in for a member of an enum. `rank` is its position there."""

    name: str
    rank: int
    value: str


@dataclass(frozen=True, slots=True)
class Fields(QuickToPickle):
    """Stands in for a frozen dataclass."""

    class_name: str
    items: tuple[tuple[str, object], ...]


def fields_of(value: object) -> dict[str, object] | None:
    if isinstance(value, Fields):
        return dict(value.items)
    kind: Any = type(value)
    names = _field_names(kind)
    return None if names is None else {name: getattr(value, name) for name in names}


@lru_cache(maxsize=4096)
def _field_names(kind: Any) -> tuple[str, ...] | None:
    is_record = dataclasses.is_dataclass(kind) and kind is not Member
    return tuple(field.name for field in dataclasses.fields(kind)) if is_record else None


@lru_cache(maxsize=4096, typed=True)
def _member(value: Enum) -> Member:
    # A member that a house rule has added is not listed by its enum, so it is ranked after all those that are.
    return Member(value.name, [*type(value), value].index(value), str(value.value))


def as_data(value: Any) -> Any:
    """A value or verdict with stand-ins for the game's own classes. `show` and `plain` treat both alike."""
    if type(value) in ALREADY_PLAIN:
        return value
    match value:
        case Enum():
            return _member(value)
        case tuple() | list():
            return tuple(map(as_data, value))
        case frozenset() | set():
            return frozenset(map(as_data, value))
        case Mapping():
            return {as_data(key): as_data(item) for key, item in value.items()}
        case Odds():
            return Odds(as_data(value.chances), value.rounds, value.decisions, value.cut, value.rough, value.lengths)
        case Bound():
            return Bound(value.relation, as_data(value.limit))
        case NoValue() | Member() | Fields() | Fraction() | float():
            return value
    fields = fields_of(value)
    # Anything else becomes text. Rules may pass one another any object, and a trace has to show it.
    return (
        str(value)
        if fields is None
        else Fields(type(value).__name__, tuple(zip(fields, map(as_data, fields.values()), strict=True)))
    )


def grouped(pairs: Iterable[tuple[K, V]]) -> defaultdict[K, list[V]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups

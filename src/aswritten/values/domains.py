"""The values that an input can take, counted and numbered from the simplest up."""

import dataclasses
import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, spoken
from aswritten.values.added_fields import AddedField, field_in, record_of
from aswritten.values.plain_data import Fields, Member, as_data
from aswritten.values.wording import show

# With no declared limit, a search covers numbers this far out, and lists this many items longer than their shortest.
# Such a search cannot try every case, so its result is never called a proof.
OPEN_NUMBERS = 200
OPEN_LENGTH = 3
_SIMPLEST_TRIED = 60
_ROWS_NAMED = 6


class Domain(ABC):
    @property
    @abstractmethod
    def size(self) -> int:
        """How many values a search can reach."""

    @property
    def complete(self) -> bool:
        """Whether a search reaches every value. It cannot for an open range, such as any whole number."""
        return True

    @abstractmethod
    def nth(self, index: int) -> Any: ...

    @abstractmethod
    def holds(self, value: object) -> bool: ...

    @abstractmethod
    def __str__(self) -> str: ...

    @property
    def has_rows(self) -> bool:
        """Whether a value may be, or may hold, the name of a table's row in place of a record."""
        return False

    def with_rows(self, value: Any) -> Any:
        """The value, with each row's name replaced by that row's record under the house rules in force."""
        return value

    def values(self) -> Iterable[Any]:
        return map(self.nth, range(self.size))

    def simpler(self, value: Any) -> Iterator[Any]:
        """Values to try in this one's place when shrinking a case."""
        return itertools.takewhile(lambda other: other != value, itertools.islice(self.values(), _SIMPLEST_TRIED))


@dataclass(frozen=True, eq=False)
class Numbers(Domain):
    """Whole numbers from `low` to `high`. `wider` is a larger range that may be typed, though no search tries it."""

    low: int | None = None
    high: int | None = None
    wider: "Numbers | None" = None

    @cached_property
    def span(self) -> range:
        low = self.low if self.low is not None else min(self.high or 0, 0) - OPEN_NUMBERS
        high = self.high if self.high is not None else max(low, 0) + OPEN_NUMBERS
        return range(low, high + 1)

    @property
    def size(self) -> int:
        return self.span.stop - self.span.start

    @property
    def complete(self) -> bool:
        return self.low is not None and self.high is not None

    def nth(self, index: int) -> int:
        """Nearest to zero first: 0, 1, -1, 2, …"""
        low, high = self.span.start, self.span.stop - 1
        if low >= 0:
            return low + index
        if high <= 0:
            return high - index
        both_ways = min(-low, high)
        if index <= 2 * both_ways:
            return (index + 1) // 2 * (1 if index % 2 else -1)
        return (index - both_ways) * (1 if high > both_ways else -1)

    def holds(self, value: object) -> bool:
        if type(value) is not int or value.bit_length() > limits.NUMBER_BITS:
            return False
        return (self.low is None or value >= self.low) and (self.high is None or value <= self.high)

    def __str__(self) -> str:
        if self.wider:
            return f"{self.wider} (proofs cover {self.span.start} to {self.span.stop - 1})"
        if self.low is None:
            return "a whole number" + ("" if self.high is None else f" up to {self.high}")
        return f"a whole number from {self.low} " + ("up" if self.high is None else f"to {self.high}")


@dataclass(frozen=True, eq=False)
class Choice(Domain):
    """Booleans, enums and literals. `names` has every accepted spelling."""

    options: tuple[object, ...]
    names: Mapping[str, object]

    @property
    def size(self) -> int:
        return len(self.options)

    def nth(self, index: int) -> object:
        return self.options[index]

    @cached_property
    def _typed_options(self) -> frozenset[tuple[type, object]]:
        return frozenset((type(option), option) for option in self.options)

    def holds(self, value: object) -> bool:
        try:
            return (type(value), value) in self._typed_options
        except TypeError:
            return any(type(value) is type(option) and value == option for option in self.options)

    def __str__(self) -> str:
        return listed(map(show, self.options), "or")


@dataclass(frozen=True, eq=False)
class Words(Domain):
    samples = ("", "a", "two words")
    size, complete = len(samples), False

    def nth(self, index: int) -> str:
        return self.samples[index]

    def holds(self, value: object) -> bool:
        return isinstance(value, str)

    def __str__(self) -> str:
        return "any text"


@dataclass(frozen=True, eq=False)
class Notation(Domain):
    """Dice as a value, such as "2d6+1". `tidied` gives their standard spelling, or raises a Mistake."""

    tidied: Callable[[str], str]
    samples = ("d4", "d6", "d8", "d10", "d12", "2d6")
    size, complete = len(samples), False

    def nth(self, index: int) -> str:
        return self.samples[index]

    def holds(self, value: object) -> bool:
        try:
            return isinstance(value, str) and bool(self.tidied(value))
        except Mistake:
            return False

    def __str__(self) -> str:
        return "dice, such as d8 or 2d6+1"


@dataclass(frozen=True, eq=False)
class Fractions(Domain):
    """Exact fractions, whole numbers among them. A search tries halves, thirds and quarters."""

    samples = tuple({Fraction(sign * n, parts): 0 for n in range(25) for parts in (1, 2, 3, 4) for sign in (1, -1)})
    size, complete = len(samples), False

    def nth(self, index: int) -> Fraction:
        return self.samples[index]

    def holds(self, value: object) -> bool:
        return type(value) in (int, Fraction)

    def __str__(self) -> str:
        return "a number or a fraction, such as 3/2"


@dataclass(frozen=True, eq=False)
class Product(Domain):
    """A value for each of several names, as a tuple: the inputs of a rule."""

    fields: Mapping[str, Domain]

    @cached_property
    def size(self) -> int:
        return math.prod(field.size for field in self.fields.values())

    @property
    def complete(self) -> bool:
        return all(field.complete for field in self.fields.values())

    @property
    def has_rows(self) -> bool:
        return any(field.has_rows for field in self.fields.values())

    def with_rows(self, value: Any) -> tuple[Any, ...]:
        return tuple(field.with_rows(item) for field, item in zip(self.fields.values(), value, strict=True))

    def nth(self, index: int) -> tuple[Any, ...]:
        picked = []
        for field in reversed([*self.fields.values()]):
            index, position = divmod(index, field.size)
            picked.append(field.nth(position))
        return tuple(reversed(picked))

    def values(self) -> Iterable[tuple[Any, ...]]:
        return itertools.product(*(field.values() for field in self.fields.values()))

    def simpler(self, value: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
        for position, field in enumerate(self.fields.values()):
            for other in field.simpler(value[position]):
                yield (*value[:position], other, *value[position + 1 :])

    def holds(self, value: object) -> bool:
        if not isinstance(value, tuple) or len(value) != len(self.fields):
            return False
        return all(field.holds(item) for field, item in zip(self.fields.values(), value, strict=True))

    def named(self, case: tuple[object, ...]) -> dict[str, object]:
        return dict(zip(self.fields, case, strict=True))

    def __str__(self) -> str:
        return "; ".join(f"{spoken(name)}: {field}" for name, field in self.fields.items())


@dataclass(frozen=True, eq=False)
class Record(Domain):
    """A frozen dataclass. Each of `tables` has records of this kind, under the names that are in its `keys`.

    With `by_name`, a row's name is a value too. It is looked up only when a rule reads it, so house rules apply to it.
    """

    cls: Any
    parts: Product
    tables: tuple[Any, ...] = ()
    keys: tuple[Choice, ...] = ()
    by_name: bool = False

    @cached_property
    def names(self) -> Choice:
        options = tuple(name for keys in self.keys for name in keys.options)
        return Choice(options, {spelling: name for keys in self.keys for spelling, name in keys.names.items()})

    @property
    def has_rows(self) -> bool:
        return self.by_name

    def with_rows(self, value: Any) -> Any:
        if type(value) is not str:
            return value
        # `value` names a row. Use the table whose declared `keys` have that name. A row added by a house rule is not
        # declared, so failing that, use the table whose current rows have it.
        having = (table for table in self.tables if table.keys.holds(value))
        return (next(having, None) or next((t for t in self.tables if value in t.rows), self.tables[0]))[value]

    @cached_property
    def added(self) -> list[AddedField]:
        return [name for name in self.parts.fields if isinstance(name, AddedField)]

    def field(self, name: str) -> str:
        """A field's name as `field_in` and `with_fields` need it."""
        return next((each for each in self.added if each == name), name)

    def parts_of(self, value: object) -> tuple[Any, ...]:
        return tuple(field_in(value, name) for name in self.parts.fields)

    @cached_property
    def defaults(self) -> dict[str, object]:
        return {name: name.default for name in self.added} | {
            field.name: field.default_factory() if callable(field.default_factory) else field.default
            for field in dataclasses.fields(self.cls)
            if (field.default, field.default_factory) != (dataclasses.MISSING, dataclasses.MISSING)
        }

    @property
    def size(self) -> int:
        return self.by_name * self.names.size + self.parts.size

    @property
    def complete(self) -> bool:
        return self.parts.complete

    def build(self, parts: tuple[object, ...]) -> object:
        return record_of(self.cls, self.parts.named(parts)) if self.added else self.cls(**self.parts.named(parts))

    def nth(self, index: int) -> object:
        rows = self.by_name * self.names.size
        return self.names.nth(index) if index < rows else self.build(self.parts.nth(index - rows))

    def simpler(self, value: object) -> Iterator[object]:
        if type(value) is str:
            return self.names.simpler(value)
        others = map(self.build, self.parts.simpler(self.parts_of(value)))
        return itertools.chain(self.names.options[: _SIMPLEST_TRIED * self.by_name], others)

    def holds(self, value: object) -> bool:
        if type(value) is str:
            return self.by_name and self.names.holds(value)
        return isinstance(value, self.cls) and self.parts.holds(self.parts_of(value))

    def __str__(self) -> str:
        rows = [*map(show, self.names.options[:_ROWS_NAMED]), *["another row"] * (self.names.size > _ROWS_NAMED)]
        return listed([*rows, f"({self.parts})"], "or")


@dataclass(frozen=True, eq=False)
class Collection(Domain):
    """A tuple or frozenset of values of one kind. Searches stop at `most` items, but up to `longest` may be typed."""

    item: Domain
    container: type[tuple[Any, ...]] | type[frozenset[Any]]
    fewest: int = 0
    most: int | None = None
    longest: int | None = None

    @cached_property
    def counts(self) -> dict[int, int]:
        """How many collections there are of each length."""
        most = self.most
        if most is None:
            most = self.item.size if self.complete else self.fewest + OPEN_LENGTH
        count: Callable[[int, int], int] = math.comb if self.container is frozenset else pow
        return {length: ways for length in range(self.fewest, most + 1) if (ways := count(self.item.size, length))}

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def complete(self) -> bool:
        bounded = self.most is not None or (self.container is frozenset and isinstance(self.item, Choice))
        return bounded and self.item.complete

    def nth(self, index: int) -> Any:
        for length, ways in self.counts.items():
            if index < ways:
                return self.container(map(self.item.nth, self._positions(length, index)))
            index -= ways
        raise IndexError(index)

    @property
    def has_rows(self) -> bool:
        return self.item.has_rows

    def with_rows(self, value: Any) -> Any:
        return self.container(map(self.item.with_rows, value)) if self.has_rows and str in map(type, value) else value

    def _positions(self, length: int, index: int) -> Iterator[int]:
        kinds, position = self.item.size, 0
        for left in reversed(range(length)):
            if self.container is tuple:
                position, index = divmod(index, kinds**left)
                yield position
                continue
            while index >= (starting_here := math.comb(kinds - position - 1, left)):
                index, position = index - starting_here, position + 1
            yield position
            position += 1

    def simpler(self, value: Any) -> Iterator[Any]:
        items = list(value) if self.container is tuple else sorted(value, key=show)
        for position, item in enumerate(items):
            for others in ([], *([other] for other in self.item.simpler(item))):
                if self.holds(smaller := self.container(items[:position] + others + items[position + 1 :])):
                    yield smaller

    def holds(self, value: object) -> bool:
        if not isinstance(value, self.container):
            return False
        fits = self.fewest <= len(value) and (self.most is None or len(value) <= self.most)
        return fits and all(map(self.item.holds, value))

    def __str__(self) -> str:
        length = f"{self.fewest} to {self.most}" if self.most is not None else f"{self.fewest} or more"
        return f"a list of {length}{', all different' if self.container is frozenset else ''}, each {self.item}"


@dataclass(frozen=True, eq=False)
class Either(Domain):
    members: tuple[Domain, ...]

    @property
    def size(self) -> int:
        return sum(member.size for member in self.members)

    @property
    def complete(self) -> bool:
        return all(member.complete for member in self.members)

    def nth(self, index: int) -> Any:
        for member in self.members:
            if index < member.size:
                return member.nth(index)
            index -= member.size
        raise IndexError(index)

    def holds(self, value: object) -> bool:
        return any(member.holds(value) for member in self.members)

    def __str__(self) -> str:
        return ", or ".join(map(str, self.members))


def only(value: object) -> Domain:
    """The domain of an input that a scenario has pinned."""
    return Choice((value,), {})


def taking_names(domain: Domain, *, by_name: bool = True) -> Domain:
    """The domain with `by_name` set on its records: an input may be a row's name, but a result must be the record."""
    if isinstance(domain, Record) and domain.tables and domain.by_name != by_name:
        return dataclasses.replace(domain, by_name=by_name)
    if isinstance(domain, Collection) and (item := taking_names(domain.item, by_name=by_name)) is not domain.item:
        return dataclasses.replace(domain, item=item)
    return domain


def from_data(domain: Domain, data: Any) -> Any:
    """The reverse of `as_data`: the game's own value for some plain data."""
    match domain, data:
        case Choice(), Member():
            return next((option for option in domain.options if as_data(option) == data), data)
        case Product(), tuple():
            return tuple(map(from_data, domain.fields.values(), data))
        case Record(), Fields() if data.class_name == domain.cls.__name__:
            stored = as_data(domain.defaults) | dict(data.items)
            return domain.build(from_data(domain.parts, tuple(stored[name] for name in domain.parts.fields)))
        case Collection(), tuple() | frozenset():
            return type(data)(from_data(domain.item, item) for item in data)
        case Either(), _:
            return next((value for each in domain.members if (value := from_data(each, data)) != data), data)
    return data


def is_ordered(domain: Domain) -> bool:
    if isinstance(domain, Either):
        return all(is_ordered(member) or member.holds(None) for member in domain.members)
    return isinstance(domain, Numbers | Fractions) or (
        isinstance(domain, Choice) and isinstance(domain.options[0], int)
    )


def is_numeric(domain: Domain) -> bool:
    if isinstance(domain, Either):
        return any(map(is_numeric, domain.members)) and is_ordered(domain)
    return isinstance(domain, Numbers | Fractions) or (isinstance(domain, Choice) and type(domain.options[0]) is int)

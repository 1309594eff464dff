"""From a type annotation to its domain."""

import dataclasses
import inspect
import types
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal, Union

import annotated_types as bounds

from aswritten.basics.errors import Mistake, is_authored
from aswritten.values.domains import (
    Choice,
    Collection,
    Domain,
    Either,
    Fractions,
    Numbers,
    Product,
    Record,
    Words,
    only,
    taking_names,
)
from aswritten.values.wording import show

BOOLEANS = Choice((False, True), {"true": True, "false": False, "yes": True, "no": False})
NOTHING = Choice((None,), {"none": None, "nothing": None})
_SUPPORTED = (
    "Use int, Fraction, bool, str, an Enum, a Literal, a frozen dataclass, tuple[X, ...], frozenset[X] or X | None."
)
_known: dict[tuple[str, object, bool], Domain] = {}


@dataclasses.dataclass(frozen=True)
class AlsoTakes:
    """Wider bounds beside an `Interval` or a `Len`, for rare but legal values. They may be typed, but go unsearched."""

    ge: int | None = None
    le: int | None = None


class Declared:
    """In `Annotated`, a domain that TOML has declared and that Python's types cannot describe."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain


def range_annotation(numbers: range) -> Any:
    return Annotated[int, bounds.Interval(ge=numbers[0], le=numbers[-1])]


def domain_of(annotation: object, *, ranges: bool = True) -> Domain:
    """`ranges=False` drops the bounds on numbers and lengths, since a rule's result may go beyond them."""
    # `Literal[1, 2] == Literal[2, 1]`, but they are searched in different orders, so the key has the repr.
    key = (repr(annotation), annotation, ranges)
    if key not in _known:
        _known[key] = _build(annotation, ranges)
    return _known[key]


def _build(annotation: Any, ranges: bool) -> Domain:
    limits: list[object] = []
    also = None
    if typing.get_origin(annotation) is Annotated:
        annotation, *metadata = typing.get_args(annotation)
        if declared := next((item.domain for item in metadata if isinstance(item, Declared)), None):
            return declared if ranges else taking_names(declared, by_name=False)
        groups = (item if isinstance(item, bounds.GroupedMetadata) else [item] for item in metadata if ranges)
        limits = [item for group in groups for item in group if isinstance(item, bounds.BaseMetadata)]
        also = next((item for item in metadata if ranges and isinstance(item, AlsoTakes)), None)
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if annotation is int:
        low, high = _range(limits)
        wider = Numbers(low if also.ge is None else also.ge, high if also.le is None else also.le) if also else None
        return Numbers(low, high, wider)
    if origin is frozenset or (origin is tuple and arguments[1:] == (...,)):
        fewest, most = _range(limits)
        return Collection(domain_of(arguments[0], ranges=ranges), origin, fewest or 0, most, also.le if also else None)
    if limits:
        raise Mistake(f"{annotation} cannot be bounded", "Put the bounds on an int, a tuple or a frozenset.")
    if annotation is bool:
        return BOOLEANS
    if annotation is Fraction:
        return Fractions()
    if annotation is str:
        return Words()
    if annotation in (None, types.NoneType):
        return NOTHING
    if origin is Literal:
        # In `Literal[1, "1"]` both options are spelt 1. Text goes first so that the number overwrites it in the dict of
        # spellings. The text can still be typed in quotation marks.
        text_first = sorted(arguments, key=lambda option: not isinstance(option, str))
        return Choice(arguments, {show(option): option for option in text_first})
    if origin in (Union, types.UnionType):
        none_first = sorted(arguments, key=lambda member: member is not types.NoneType)
        return Either(tuple(domain_of(member, ranges=ranges) for member in none_first))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return Choice(tuple(annotation), dict(annotation.__members__))
    if dataclasses.is_dataclass(annotation) and vars(annotation)["__dataclass_params__"].frozen:
        hints = typing.get_type_hints(annotation, include_extras=True)
        fields = {field.name: domain_of(hints[field.name], ranges=ranges) for field in dataclasses.fields(annotation)}
        return Record(annotation, Product(fields))
    raise Mistake(f"a rule cannot take or give {annotation}", _SUPPORTED)


def loose_record_in(domain: Domain) -> type | None:
    """A record class in this domain whose `==` may ignore a field, through `compare=False` or its own `__eq__`."""
    match domain:
        case Record():
            own_test = getattr(domain.cls.__eq__, "__code__", None)
            is_loose = not all(field.compare for field in dataclasses.fields(domain.cls))
            return (
                domain.cls
                if is_loose or (own_test and is_authored(own_test.co_filename))
                else loose_record_in(domain.parts)
            )
        case Product():
            return next(filter(None, map(loose_record_in, domain.fields.values())), None)
        case Either():
            return next(filter(None, map(loose_record_in, domain.members)), None)
        case Collection():
            return loose_record_in(domain.item)
    return None


def _range(limits: list[Any]) -> tuple[int | None, int | None]:
    for limit in limits:
        if not isinstance(limit, bounds.Ge | bounds.Gt | bounds.MinLen | bounds.Le | bounds.Lt | bounds.MaxLen):
            raise Mistake(f"{limit} is not a bound that a search can follow", "Use Interval or Len.")
    given = [pair for limit in limits for pair in dataclasses.asdict(limit).items()]
    lows = [bound + (name == "gt") for name, bound in given if name in ("ge", "gt", "min_length")]
    highs = [bound - (name == "lt") for name, bound in given if name in ("le", "lt", "max_length")]
    if lows and highs and max(lows) > min(highs):
        raise Mistake(f"no value lies between {max(lows)} and {min(highs)}")
    return max(lows, default=None), min(highs, default=None)


@dataclasses.dataclass(frozen=True)
class Signature:
    """A function's inputs, as domains."""

    inputs: Product
    defaults: dict[str, object]
    hints: dict[str, Any]

    @cached_property
    def reachable(self) -> Product:
        """The values that a search must try: those in range, and any default that lies outside its range."""
        return _with_defaults(self.inputs, self.defaults)

    @classmethod
    def of(cls, function: Callable[..., object]) -> "Signature":
        hints = typing.get_type_hints(function, include_extras=True)
        parameters = inspect.signature(function).parameters.values()
        for parameter in parameters:
            if parameter.kind is not parameter.POSITIONAL_OR_KEYWORD or parameter.name not in hints:
                raise Mistake(f"{function.__name__} must take {parameter.name} as a plain input with a type annotation")
        defaults = {each.name: each.default for each in parameters if each.default is not each.empty}
        return cls(Product({each.name: domain_of(hints[each.name]) for each in parameters}), defaults, hints)


def _with_defaults(inputs: Product, defaults: Mapping[str, object]) -> Product:
    fields: dict[str, Domain] = {}
    for name, domain in inputs.fields.items():
        wider = domain
        if type(domain) is Record:
            wider = dataclasses.replace(domain, parts=_with_defaults(domain.parts, domain.defaults))
        is_outside = name in defaults and not wider.holds(defaults[name])
        fields[name] = Either((wider, only(defaults[name]))) if is_outside else wider
    return Product(fields)

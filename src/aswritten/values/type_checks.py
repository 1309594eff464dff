"""typeguard's check of a rule's result, made strict about whole numbers and taught to look inside dataclasses.

typeguard's import hook is far too slow for enumeration, so only one run of the test suite uses it. At run time, each
distinct result that leaves an adapter or a house rule is checked once, here.
"""

import dataclasses
import typing
from collections.abc import Callable
from contextvars import ContextVar
from fractions import Fraction
from functools import cache
from typing import Any

from typeguard import (
    CollectionCheckStrategy,
    TypeCheckError,
    check_type,
    check_type_internal,
    checker_lookup_functions,
    typeguard_ignore,
)

from aswritten.basics import limits
from aswritten.basics.holding import Holding

# typeguard's list of checkers is global, so ours must stay out of the way of any other code that uses it.
_checking_a_result = ContextVar("checking_a_result", default=False)


def has_type(value: object, annotation: Any) -> bool:
    try:
        with Holding(_checking_a_result, True):
            check_type(value, annotation, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)
    except TypeCheckError:
        return False
    return True


def _check_number(value: Any, *_: object) -> None:
    if type(value) is not int or value.bit_length() > limits.NUMBER_BITS:
        raise TypeCheckError("is not a whole number")


def _check_fraction(value: object, *_: object) -> None:
    if type(value) not in (int, Fraction):
        raise TypeCheckError("is not a fraction")


def _check_record(value: object, cls: Any, arguments: object, memo: Any) -> None:
    if not isinstance(value, cls):
        raise TypeCheckError("is not that record")
    for name, hint in _fields(cls):
        check_type_internal(getattr(value, name), hint, memo)


@cache
def _fields(cls: Any) -> list[tuple[str, object]]:
    hints = typing.get_type_hints(cls)
    return [(field.name, hints[field.name]) for field in dataclasses.fields(cls)]


@typeguard_ignore
def _checker_for(origin: Any, *_: object) -> Callable[..., None] | None:
    if not _checking_a_result.get():
        return None
    if origin is int or origin is Fraction:
        return _check_number if origin is int else _check_fraction
    return _check_record if dataclasses.is_dataclass(origin) else None


checker_lookup_functions.insert(0, _checker_for)

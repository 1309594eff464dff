"""Fields that a house rule adds to one of the game's records.

The game's own class is left alone. A record stores an added field only while its value is not the default, and is then
an instance of a subclass, which `dataclasses.replace` keeps. So a record with only defaults equals the book's own.
"""

import dataclasses
from collections.abc import Mapping
from functools import cache
from typing import Any

from aswritten.values.plain_data import fields_of


class AddedField(str):
    """The name of an added field. It carries the field's default, for the records that do not hold it."""

    default: object = None

    @classmethod
    def of(cls, name: str, default: object) -> "AddedField":
        (field := cls(name)).default = default
        return field


def field_in(record: object, name: str) -> Any:
    return getattr(record, name, name.default) if type(name) is AddedField else getattr(record, name)


def with_fields(record: Any, changes: Mapping[str, object]) -> Any:
    """A copy of a record, with these fields changed."""
    if AddedField not in map(type, changes):
        return dataclasses.replace(record, **changes)
    kept = {name: value for name, value in (fields_of(record) or {}).items() if name not in changes}
    return record_of(getattr(record, "_added_to", type(record)), kept | dict(changes))


def record_of(cls: Any, fields: Mapping[str, object]) -> Any:
    held = {str(name): value for name, value in fields.items() if type(name) is not AddedField or value != name.default}
    added = tuple(sorted(held.keys() - cls.__dataclass_fields__.keys()))
    return (_holding(cls, added) if added else cls)(**held)


@cache
def _holding(cls: Any, added: tuple[str, ...]) -> Any:
    namespace = {"__module__": "formula", "_added_to": cls}
    fields = [(name, object) for name in added]
    return dataclasses.make_dataclass(
        cls.__name__, fields, bases=(cls,), frozen=True, kw_only=True, namespace=namespace
    )

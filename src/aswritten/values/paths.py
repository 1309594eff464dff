"""A path into a value: the fields of records, and places in lists, which count from 1."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import counted, spoken
from aswritten.values.added_fields import field_in, with_fields
from aswritten.values.domains import Collection, Domain, Either, Numbers, Record
from aswritten.values.verdicts import NoValue, Odds, Unspecified
from aswritten.values.wording import show

Path = tuple[str, ...]


def _step_into(domain: Domain, step: str) -> tuple[str, Domain] | None:
    for member in domain.members if isinstance(domain, Either) else (domain,):
        if isinstance(member, Record) and step in member.parts.fields:
            return member.field(step), member.parts.fields[step]
        if isinstance(member, Collection) and member.container is tuple and step.isdecimal():
            return (step, member.item) if 0 < int(step) <= (member.most or int(step)) else None
    return None


def part_of(domain: Domain, path: Path) -> Domain | None:
    if not path:
        return domain
    found = _step_into(domain, path[0])
    return found and part_of(found[1], path[1:])


def as_declared(domain: Domain, path: Sequence[str]) -> Path:
    """The same path, with an `AddedField` for each field that a house rule has added."""
    found = _step_into(domain, path[0]) if path else None
    return (found[0], *as_declared(found[1], path[1:])) if found else tuple(path)


def value_of(verdict: Any, path: Path) -> object:
    """A part of a value, or the odds of that part."""
    if path and isinstance(verdict, Odds):
        chances: dict[object, Any] = {}
        for outcome, chance in verdict.chances.items():
            part = value_of(outcome, path)
            chances[part] = chances.get(part, 0) + chance
        return replace(verdict, chances=chances)
    for place, step in enumerate(path):
        if isinstance(verdict, NoValue) or verdict is None:
            break
        if can_lack(type(verdict)) and (reason := verdict.lacks(path[place:])):
            return Unspecified(reason).verdict
        if step.isdecimal() and int(step) > len(verdict):
            raise Mistake(f"there is no number {step} in a list of {counted(len(verdict), 'thing')}")
        verdict = verdict[int(step) - 1] if step.isdecimal() else field_in(verdict, step)
    return verdict


def can_lack(cls: type) -> bool:
    """Whether a record has a method `lacks`, which gives a reason if the part at some path is only a placeholder."""
    return callable(getattr(cls, "lacks", None))


def unless_lacking(record: Any, path: Path) -> Any:
    if reason := record.lacks(path):
        raise Unspecified(reason)
    return record


def with_value(whole: Any, path: Sequence[Any], value: object) -> Any:
    """A copy of a record or a table, with another value at this path."""
    if not path:
        return value
    if isinstance(whole, Mapping):
        return MappingProxyType({**whole, path[0]: with_value(whole.get(path[0]), path[1:], value)})
    return with_fields(whole, {path[0]: with_value(field_in(whole, path[0]), path[1:], value)})


class OutOfRange(NamedTuple):
    name: str
    value: object
    domain: Domain

    def __str__(self) -> str:
        domain = self.domain.wider or self.domain if isinstance(self.domain, Numbers) else self.domain
        return f"the {self.name} comes to {show(self.value)}, but can only be {domain}"


def out_of_range(domain: Domain, value: Any, name: str) -> OutOfRange | None:
    """The first part of a value that is out of range, even of the wider range that may be typed. None if all fit."""
    parts: list[tuple[Domain, object, str]] = []
    match domain:
        case _ if domain.holds(value):
            return None
        case Numbers(wider=Numbers() as wider) if wider.holds(value):
            return None
        case Either() if not all(out_of_range(member, value, name) for member in domain.members):
            return None
        case Record() if isinstance(value, domain.cls):
            # A field's default may lie outside its range, as None does.
            fields = [(key, of, field_in(value, key)) for key, of in domain.parts.fields.items()]
            parts = [
                (of, own, f"{spoken(key)} of the {name}")
                for key, of, own in fields
                if own != domain.defaults.get(key, ...)
            ]
        case Collection() if isinstance(value, domain.container) and domain.fewest <= len(value) <= (
            domain.longest or domain.most or len(value)
        ):
            parts = [(domain.item, item, name) for item in value]
        case _:
            return OutOfRange(name, value, domain)
    return next(filter(None, (out_of_range(*part) for part in parts)), None)

"""Domains and cases as JSON, so that what was tried can be tried again after the game has grown."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from aswritten.values.domains import (
    Choice,
    Collection,
    Domain,
    Either,
    Fractions,
    Notation,
    Numbers,
    Product,
    Record,
    Words,
    only,
)
from aswritten.values.parsing import read_fraction
from aswritten.values.wording import plain


def describe(domain: Domain) -> Any:
    match domain:
        case Numbers():
            return {"from": domain.low, "to": domain.high}
        case Choice():
            return {"names": [*map(plain, domain.options)]}
        case Product():
            return {"fields": [[name, describe(field)] for name, field in domain.fields.items()]}
        case Record():
            return describe(domain.parts) | ({"rows": [*domain.names.options]} if domain.by_name else {})
        case Collection():
            return {"each": describe(domain.item), "fewest": domain.fewest, "most": domain.most}
        case Either():
            return {"either": [*map(describe, domain.members)]}
    return {"text": True}


def as_described(domain: Domain, stored: Any, defaults: Mapping[str, object] | None = None) -> Any:
    """The game's current domain, cut back to a stored description. A new input or field is fixed at its default.

    Raises LookupError if some stored value is no longer one of the domain's kind.
    """
    match domain:
        case Numbers():
            return Numbers(stored["from"], stored["to"])
        case Choice():
            options = _by_spelling(domain)
            return Choice(tuple(options[repr(name)] for name in stored["names"]), {})
        case Product():
            fields = dict(stored["fields"])
            if [name for name in domain.fields if name in fields] != [*fields]:
                raise LookupError("an input has gone, or moved")
            known = {name: as_described(domain.fields[name], fields[name]) for name in fields}
            return Product({name: known.get(name) or only((defaults or {})[name]) for name in domain.fields})
        case Record():
            rows = as_described(domain.names, {"names": stored.get("rows", [])})
            parts = as_described(domain.parts, stored, domain.defaults)
            return replace(domain, parts=parts, keys=(rows,), by_name=bool(rows.size))
        case Collection():
            return Collection(
                as_described(domain.item, stored["each"]), domain.container, stored["fewest"], stored["most"]
            )
        case Either() if "either" not in stored:
            return as_described(domain.members[0], stored)
        case Either() if len(domain.members) == len(stored["either"]):
            return Either(tuple(map(as_described, domain.members, stored["either"])))
        case Words() | Fractions() | Notation() if stored["text"]:
            return domain
    raise LookupError("an input is now of another kind")


def from_json(domain: Domain, stored: Any, defaults: Mapping[str, object] | None = None) -> Any:
    """The value that `plain` wrote, in or out of range. Raises LookupError if the domain has no such value."""
    match domain, stored:
        case (Numbers(), int()) | (Words() | Notation(), str()) if not isinstance(stored, bool):
            return stored
        case Fractions(), str() | int() if (number := read_fraction(str(stored))) is not None:
            return number
        case Choice(), _:
            return _by_spelling(domain)[repr(stored)]
        case Product(), dict() if stored.keys() <= domain.fields.keys():
            given = {name: from_json(domain.fields[name], value) for name, value in stored.items()}
            return tuple({**(defaults or {}), **given}[name] for name in domain.fields)
        case Record(), str() if domain.holds(stored):
            return stored
        case Record(), _:
            return domain.build(from_json(domain.parts, stored, domain.defaults))
        case Collection(), list():
            return domain.container(from_json(domain.item, item) for item in stored)
        case Either(), _:
            for member in domain.members:
                with suppress(LookupError):
                    return from_json(member, stored)
    raise LookupError("there is no such value")


def _by_spelling(choice: Choice) -> dict[str, object]:
    return {repr(plain(option)): option for option in choice.options}

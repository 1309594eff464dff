"""What kind of value each part of a formula gives. A kind is a domain whose range does not matter."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, IntEnum
from fractions import Fraction
from functools import cache, lru_cache, reduce
from operator import or_
from typing import Annotated, Any

from aswritten.basics.names import listed, slug
from aswritten.dice.notation import read_dice
from aswritten.scenes.plans import Changes
from aswritten.values.annotations import BOOLEANS, Declared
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
)
from aswritten.values.plain_data import grouped
from aswritten.values.wording import show

WHOLE, EXACT = Numbers(), Fractions()


def _tidied_dice(text: str) -> str:
    """The standard spelling of dice used as a value: "1D6" is "d6". A plain number is allowed, for fixed damage."""
    if not re.fullmatch(r"\d{1,9}", text.strip()):
        read_dice(text)
    return re.sub(r"(?<!\d)1(?=d)", "", "".join(text.lower().split()))


DICE_AS_VALUE = Notation(_tidied_dice)
# The kind (a formula's static type) of `illegal("…")` and the like. They give no value, so they fit wherever any kind
# is wanted.
VERDICT = Either(())


def members(kind: Domain) -> list[Domain]:
    return [each for member in kind.members for each in members(member)] if isinstance(kind, Either) else [kind]


def type_of(kind: Domain) -> Any:
    """The Python type of its values, or None if they are of several."""
    match members(kind):
        case [Choice(options=options)] if len({type(option) for option in options}) == 1:
            return type(options[0])
        case [Record(cls=cls)]:
            return cls
        case [Collection(container=container)]:
            return container
        case [only]:
            return {Numbers: int, Fractions: Fraction, Words: str, Notation: str}.get(type(only))
    return None


def may_be_none(kind: Domain) -> bool:
    return any(type_of(member) is type(None) for member in members(kind))


def without_none(kind: Domain) -> Domain:
    rest = [member for member in members(kind) if type_of(member) is not type(None)]
    return joined(rest) if rest else kind


def is_number(kind: Domain) -> bool:
    return type_of(kind) in (int, Fraction)


def is_ladder(kind: Domain) -> bool:
    return issubclass(type_of(kind) or object, IntEnum)


def fits(kind: Domain, wanted: Domain) -> bool:
    """Whether every value of `kind` can be used where `wanted` is needed."""
    return all(any(_fits(member, other) for other in members(wanted)) for member in members(kind))


def _fits(kind: Domain, wanted: Domain) -> bool:
    match kind, wanted:
        case Collection(), Collection():
            return kind.container is wanted.container and fits(kind.item, wanted.item)
        case Choice(), Choice() if type_of(kind) is not int:
            return all(map(wanted.holds, kind.options))
        case (Words(), Choice()) | (Notation(), _) | (_, Notation()):
            return kind is wanted
    return type_of(kind) is type_of(wanted) is not None or (type_of(kind), type_of(wanted)) == (int, Fraction)


def could_be_equal(one: Domain, other: Domain) -> bool:
    return any(
        _could_be_equal(a, b) or (isinstance(a, Notation) and _could_be_equal(b, a))
        for a in members(one)
        for b in members(other)
    )


def _could_be_equal(a: Domain, b: Domain) -> bool:
    return (
        any(map(b.holds, a.options)) if isinstance(a, Choice) and type_of(a) is not int else _fits(a, b) or _fits(b, a)
    )


def joined(kinds: Iterable[Domain]) -> Domain:
    """The kind of something that may be any of these."""
    found: dict[object, Domain] = {}
    for kind in (member for each in kinds for member in members(each)):
        key = Fraction if is_number(kind) else kind if kind is DICE_AS_VALUE else type_of(kind) or kind
        match found.get(key, kind), kind:
            case known, _ if is_number(kind):
                kind = EXACT if Fraction in (type_of(known), type_of(kind)) else WHOLE
            case Choice() as known, Choice() if not fits(known, kind):
                kind = Choice(tuple(dict.fromkeys(known.options + kind.options)), {**known.names, **kind.names})
            case Collection() as known, Collection():
                most = None if None in (known.most, kind.most) else max(known.most or 0, kind.most or 0)
                kind = Collection(joined([known.item, kind.item]), kind.container, most=most)
            case Words() as known, _:
                kind = known
        found[key] = kind
    return next(iter(found.values())) if len(found) == 1 else Either(tuple(found.values()))


def choices_in(domain: Domain) -> Iterator[Choice]:
    match domain:
        case Choice():
            yield domain
        case Either():
            yield from (choice for member in domain.members for choice in choices_in(member))
        case Product():
            yield from (choice for field in domain.fields.values() for choice in choices_in(field))
        case Record():
            yield from choices_in(domain.parts)
        case Collection():
            yield from choices_in(domain.item)


def records_in(domain: Domain) -> Iterator[Record]:
    match domain:
        case Record():
            yield from (domain, *records_in(domain.parts))
        case Either():
            yield from (record for member in domain.members for record in records_in(member))
        case Product():
            yield from (record for field in domain.fields.values() for record in records_in(field))
        case Collection():
            yield from records_in(domain.item)


def named_in(kind: Domain, name: str) -> list[tuple[object, Choice]]:
    """The values of a kind that have this name."""
    choices = [member for member in members(kind) if isinstance(member, Choice)]
    exact = [(choice.names[name], choice) for choice in choices if name in choice.names]
    return exact or [*dict.fromkeys((value, c) for c in choices for value in _by_slug(c).get(slug(name), ()))]


@lru_cache(maxsize=4096)
def _by_slug(choice: Choice) -> Mapping[str, list[object]]:
    return grouped((slug(key), value) for key, value in choice.names.items() if key[:1].isalpha())


def respelt(kind: Domain, wanted: Domain) -> dict[object, object]:
    """Maps each name that a TOML file lists as plain text to the game's own enum member of that spelling."""
    names = [option for each in members(kind) if isinstance(each, Choice) for option in each.options]
    return {
        name: value
        for name in names
        if isinstance(name, Enum | str) and not wanted.holds(name)
        for value, _ in named_in(wanted, show(name))[:1]
        if str in (type(name), type(value)) and isinstance(value, Enum | str)
    }


def value_names(kind: Domain) -> list[str]:
    choices = [member for member in members(kind) if isinstance(member, Choice)]
    return [slug(show(option)) for choice in choices for option in choice.options if isinstance(option, Enum | str)]


def in_words(kind: Domain) -> str:
    if isinstance(kind, Either):
        return listed(map(in_words, kind.members), "or") or "a verdict"
    if kind is DICE_AS_VALUE:
        return "dice"
    if isinstance(kind, Record):
        return f"a record of {listed(kind.parts.fields)}"
    if type_of(kind) in (int, Fraction, tuple, frozenset):
        return {int: "a whole number", Fraction: "a fraction"}.get(type_of(kind), "a list")
    return "yes or no" if fits(kind, BOOLEANS) else f"a name ({kind})" if value_names(kind) else str(kind)


@cache
def declared(kind: Domain) -> Any:
    """An annotation for which `domain_of` gives back exactly this domain."""
    return Annotated[annotation_of(kind), Declared(kind)]


def annotation_of(kind: Domain) -> Any:
    if isinstance(kind, Collection):
        item = annotation_of(kind.item)
        return tuple[item, ...] if kind.container is tuple else frozenset[item]  # type: ignore[valid-type]
    if isinstance(kind, Either):
        return reduce(or_, map(annotation_of, kind.members)) if kind.members else int
    # A move's result is a record of what it sets. Annotate it with the base class of all such records, since with
    # `diff --base` the result may come from an older version of the move, whose record has other fields.
    if isinstance(kind, Record) and issubclass(kind.cls, Changes):
        return Changes
    return type_of(kind) or int | str

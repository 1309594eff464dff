"""From what a person typed (in a step, on the command line or in TOML) to a value of a domain."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import Enum, IntEnum
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, cast

from aswritten.basics.errors import Mistake, NotGiven
from aswritten.basics.names import folded, listed, nearest, pick, slug, spoken
from aswritten.values.added_fields import field_in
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
from aswritten.values.plain_data import fields_of, grouped
from aswritten.values.wording import show

# One thing given for an input: the path of the field that it sets (empty for the whole input), the value, and
# whether a rule worked the value out.
Layer = tuple[tuple[str, ...], Any, bool]

_NUMBER = re.compile(r"([-+−–]?) ?([0-9]{1,3}(?:,[0-9]{3}){1,9}|[0-9]{1,30})")
_CHANCE = re.compile(r"([0-9]{1,400}(?:\.[0-9]{1,30})?) ?(?:(%)|(?:/| in ) ?([0-9]{1,400}))?")
_FRACTION = re.compile(
    r"([-+−–]?) ?(?:([0-9]{1,30}) +(?=[0-9]+[/⁄]))?([0-9]{1,400}(?:\.[0-9]{1,30}|[/⁄][1-9][0-9]{0,400})?)"
)
_SEVERAL = re.compile(r"(\d{1,3}) *(?:[x×] )?\s*([^\d\s].*)")
_RANGE = re.compile(r"\s*([-+−]?\d{1,12}) *(?:\.\.|to) *([-+−]?\d{1,12})\s*")
_EMPTY = {"", "none", "nothing", "empty"}
_QUOTED = re.compile(r'(?<!\w)"[^"]*"')


class _Fit(IntEnum):
    """How well typed text fits a value, best first."""

    EXACT = 0
    FORGIVEN = 1
    AS_A_LIST = 2
    AS_FREE_TEXT = 3


def parse(domain: Domain, raw: object, name: str) -> object:
    """Turn typed text, or a value from TOML, into a value of the domain. `name` is used in error messages."""
    if isinstance(raw, str):
        raw = raw.strip()
    match domain, raw:
        case Words(), str(text):
            return _unquoted(text)
        case Numbers(), str(text) if found := _NUMBER.fullmatch(_unquoted(text)):
            raw = int(found[2].replace(",", "")) * (1 if found[1] in ("", "+") else -1)
        case Fractions(), str() | int() | float() if (number := read_fraction(str(raw))) is not None:
            return number
        case Choice() | Either(), str(text) if meanings := _meanings(domain, text, name):
            if len(meanings) > 1:
                raise _ambiguous(name, text, [spelt(domain, meaning) for meaning in meanings])
            return meanings[0]
        case Notation(), str() | int() if type(raw) is not bool:
            return domain.tidied(_unquoted(str(raw)))
        case Record(), str(text) if name_of_row := row_named(domain, text, name):
            return name_of_row if domain.by_name else domain.with_rows(name_of_row)
        case Record(), str() | Mapping():
            return domain.build(tuple(parse_fields(domain.parts, raw, name, domain.defaults).values()))
        case Collection(), str() | list():
            typed_items = _items(raw, domain, name) if isinstance(raw, str) else raw
            items = [parse(domain.item, item, name) for each in typed_items for item in _repeated(domain, each)]
            raw = domain.container(items)
            if len(raw) < len(items):
                raise Mistake(f"the {spoken(name)} lists something twice", "List each once.")
            if domain.fewest <= len(raw) <= (domain.longest or -1):
                return raw
        case Either(), _:
            for member in domain.members:
                with suppress(Mistake):
                    return parse(member, raw, name)
    if domain.holds(raw) or (isinstance(domain, Numbers) and domain.wider and domain.wider.holds(raw)):
        return raw
    close = nearest(raw, map(show, domain.options)) if isinstance(domain, Choice) and isinstance(raw, str) else None
    typed = f'"{raw}"' if isinstance(raw, str) else show(raw, nested=True)
    advice = f"It must be {domain}." + (f" Did you mean {close}?" if close else "")
    raise Mistake(f"the {spoken(name)} cannot be {typed}", advice)


def row_named(record: Record, text: str, name: str) -> object:
    """The row that the text names, or None if it lists fields, as in `hp 3, armor 1`."""
    if not record.tables or ((found := _meanings(record.names, text, name)) == [] and _lists_fields(record, text)):
        return None
    return found[0] if len(found) == 1 else parse(record.names, text, name)


def means_a_row(record: Record, text: str) -> bool:
    return bool(record.tables and _meanings(record.names, text, ""))


def _lists_fields(record: Record, text: str) -> bool:
    first = next(iter(_parts(text)), "")
    return not first or (
        " " in first.replace("=", " ").replace(":", " ") and slug(_pair(first, record.parts)[0]) in record.parts.fields
    )


def _repeated(domain: Collection, typed: object) -> list[object]:
    """In a list of records, `4 goblin` and `4 goblins` are four of that row."""
    item, found = domain.item, _SEVERAL.fullmatch(typed.strip()) if isinstance(typed, str) else None
    if not (found and isinstance(item, Record) and item.tables) or _meanings(item.names, found[0], ""):
        return [typed]
    spellings = found[2], found[2].removesuffix("s"), found[2].removesuffix("es")
    return [next((each for each in spellings if _meanings(item.names, each, "")), found[2])] * int(found[1])


_parse_text = lru_cache(maxsize=4096)(parse)


def spelt(domain: Domain, value: object) -> str:
    """Text that `parse` reads as this value and no other. `show` will not do, since it shows 1 and "1" alike."""
    ways = [f'"{value}"' if isinstance(domain, Words) else show(value)]
    for member in domain.members if isinstance(domain, Either) else (domain,):
        if isinstance(member, Record) and member.holds(value) and not isinstance(value, str):
            fields = member.parts.fields.items()
            ways.append(", ".join(f"{spoken(key)} {spelt_inside(of, field_in(value, key))}" for key, of in fields))
        elif isinstance(member, Collection) and isinstance(value, member.container):
            ways.append(f"({', '.join(spelt_inside(member.item, item) for item in value)})" if value else "empty")
        elif isinstance(member, Choice):
            ways += [name for name, option in member.names.items() if option is value]
    ways += [f"{type(value).__name__} {way}" for way in ways]
    ways.insert(1, f"{value:+}" if type(value) is int else f'"{show(value)}"')
    return next((way for way in ways if means_only(domain, way, value)), ways[0])


def means_only(domain: Domain, text: str, value: object) -> bool:
    try:
        is_named = isinstance(domain, Choice | Either)
        meanings = _meanings(domain, text, "") if is_named else [parse(domain, text, "")]
    except Mistake:
        return False
    return [(type(meaning), meaning) for meaning in meanings] == [(type(value), value)]


def spelt_inside(domain: Domain, value: object) -> str:
    text = spelt(domain, value)
    is_compound = isinstance(value, tuple | frozenset) or fields_of(value) is not None
    return f"({text})" if is_compound and _unwrapped(text) == text else text


def parse_fields(product: Product, raw: object, name: str, defaults: Mapping[str, object]) -> dict[str, object]:
    """A value for every field, from `speed 3, size 2` or a mapping."""
    given = split_fields(product, raw, name)
    if missing := [field for field in product.fields if field not in given and field not in defaults]:
        wanted = "; ".join(f"{spoken(field)} is {product.fields[field]}" for field in missing)
        needs: dict[tuple[str, ...], Domain] = {(name, field): product.fields[field] for field in missing}
        raise NotGiven(f"the {spoken(name)} needs a value for {listed(missing)}", f"The {wanted}.", needs)
    return {key: parse(of, given[key], key) if key in given else defaults[key] for key, of in product.fields.items()}


def split_fields(product: Product, raw: object, name: str) -> dict[str, object]:
    pairs = raw.items() if isinstance(raw, Mapping) else (_pair(part, product) for part in _parts(str(raw)))
    given: dict[str, object] = {}
    for key, value in pairs:
        pick(key, product.fields, f"the {spoken(name)} has no input")
        if slug(key) in given:
            raise Mistake(f"the {spoken(slug(key))} is given twice", "Keep one.")
        given[slug(key)] = value
    return given


def assemble(domain: Domain, layers: list[Layer], name: str) -> object:
    """Build an input from its whole value and any later changes to its fields.

    A value that was typed must be within the domain's range. One that a rule worked out need not be.
    """
    if len(layers) == 1 and not layers[0][0]:
        _, raw, played = layers[0]
        if played and not _is_of_its_kind(domain, raw):
            raise Mistake(f"the {spoken(name)} cannot be {show(raw)}", f"It must be {domain}.")
        return raw if played else (_parse_text if type(raw) is str else parse)(domain, raw, name)
    if (
        isinstance(domain, Either)
        and len(records := [each for each in domain.members if isinstance(each, Record)]) == 1
    ):
        domain = records[0]
    if isinstance(domain, Collection) and domain.container is tuple and not layers[0][0]:
        return _with_items_changed(domain, layers, name)
    if not isinstance(domain, Record):
        whole = "Give the whole list first." if isinstance(domain, Collection) else f"It is {domain}."
        raise Mistake(f"the {spoken(name)} has no parts here", whole)
    parts: dict[str, list[Layer]] = {}
    for path, raw, played in layers:
        if path:
            split_fields(domain.parts, {path[0]: raw}, name)
            parts[path[0]] = [*(parts.get(path[0], []) if path[1:] else []), (path[1:], raw, played)]
        else:
            row = isinstance(raw, str) and row_named(domain, raw, name)
            fields = fields_of(domain.with_rows(row) if row else raw) or split_fields(domain.parts, raw, name)
            parts = {key: [((), value, played or bool(row))] for key, value in fields.items()}
    values = {key: assemble(domain.parts.fields[key], part, key) for key, part in parts.items()}
    return domain.build(tuple(parse_fields(domain.parts, {}, name, domain.defaults | values).values()))


def _with_items_changed(domain: Collection, layers: list[Layer], name: str) -> tuple[object, ...]:
    """A list that was given whole, with what later steps say of its items, as in `foe 2's hp is 1`."""
    items: list[Any] = []
    for path, raw, played in layers:
        if not path:
            items = [*cast("tuple[object, ...]", assemble(domain, [(path, raw, played)], name))]
            continue
        if not (path[0].isdecimal() and 1 <= int(path[0]) <= len(items)):
            raise Mistake(f"there is no number {path[0]} among the {spoken(name)}", f"The list has {len(items)}.")
        place = int(path[0]) - 1
        earlier: list[Layer] = [((), items[place], True)] if path[1:] else []
        items[place] = assemble(domain.item, [*earlier, (path[1:], raw, played)], name)
    return tuple(items)


def _is_of_its_kind(domain: Domain, value: object) -> bool:
    if isinstance(domain, Either):
        return any(_is_of_its_kind(member, value) for member in domain.members)
    return type(value) is (domain.cls if isinstance(domain, Record) else type(domain.nth(0))) or domain.holds(value)


def read_range(text: object) -> range | None:
    if not (isinstance(text, str) and (found := _RANGE.fullmatch(text))):
        return None
    low, high = (int(end.replace("−", "-")) for end in found.groups())
    if low > high:
        raise Mistake(f'"{text}" runs backwards', "Put the lower end first.")
    return range(low, high + 1)


def read_fraction(text: str) -> Fraction | None:
    """`3/2`, `1.5`, `1 1/2` or `1½`."""
    text = re.sub("[¼-¾⅐-⅞]", lambda part: " " + unicodedata.normalize("NFKC", part[0]), _unquoted(text))
    if not (found := _FRACTION.fullmatch(text.strip())):
        return None
    size = int(found[2] or 0) + Fraction(found[3].replace("⁄", "/"))
    return size if found[1] in ("", "+") else -size


def parse_chance(text: str) -> tuple[Fraction, Fraction]:
    """A chance, and the rounding that its digits allow: `23.2%` stands for 23.15% to 23.25%."""
    found = _CHANCE.fullmatch(text.strip())
    if found and (denominator := 100 if found[2] else int(found[3] or 1)):
        chance = Fraction(found[1]) / denominator
        if chance <= 1:
            decimals = len(found[1].partition(".")[2])
            return chance, Fraction(0) if found[3] else Fraction(1, 2 * denominator * 10**decimals)
    raise Mistake(f'"{text}" is not a chance', "Write it like 35%, 7/36 or 1 in 6.")


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] in "\"“'‘" and text[-1] in "\"”'’" else text


def _meanings(domain: Domain, text: str, name: str) -> list[object]:
    """The values that fit the text best. In quotation marks, text wins over any other kind of value."""
    fits = [*_fits(domain, text, name)]
    if _unquoted(text) != text:
        fits = [(fit, value) for fit, value in fits if type(value) is str] or fits
    best = min((fit for fit, _ in fits), default=None)
    # Remove duplicates by type as well as value, since True, 1 and an IntEnum member numbered 1 are all equal.
    return [*{(type(value), value): value for fit, value in fits if fit is best}.values()]


def _fits(domain: Domain, text: str, name: str) -> Iterator[tuple[_Fit, object]]:
    if isinstance(domain, Choice):
        yield from _choice_fits(domain, text)
    elif isinstance(domain, Either):
        class_name, _, rest = _unwrapped(text).partition(" ")
        for member in domain.members:
            yield from _fits(member, text, name)
            # Two enums or records may share a spelling, so `Suit club` says which is meant.
            for _, value in _fits(member, rest, name) if rest and isinstance(member, Choice | Record) else ():
                if type(value).__name__ == class_name:
                    yield _Fit.EXACT, value
    else:
        with suppress(Mistake):
            value = parse(domain, text, name)
            if isinstance(domain, Words | Collection):
                yield _Fit.AS_FREE_TEXT if isinstance(domain, Words) else _Fit.AS_A_LIST, value
            else:
                yield _Fit.EXACT if show(value) == text else _Fit.FORGIVEN, value


@lru_cache(maxsize=4096)
def _choice_fits(choice: Choice, text: str) -> list[tuple[_Fit, object]]:
    bare = _unquoted(text)
    if isinstance(member := choice.names.get(bare), Enum):
        return [(_Fit.EXACT, member)]
    fits = [(_Fit.EXACT, option) for option in choice.options if show(option) in (text, bare)]
    for name in _names_by_key(choice).get(_key(bare), ()):
        fits.append((_Fit.FORGIVEN, choice.names[name]))
        # If the choices include both `STR+1` and `STR-1`, then `STR 1` could be either.
        # Give both, so that `parse` refuses it as ambiguous.
        if "-" not in bare and (with_plus := name.replace("-", "+")) in choice.names:
            fits.append((_Fit.FORGIVEN, choice.names[with_plus]))
    return fits


def _key(name: str) -> str:
    """A standard form of a name, equal for `Shift X`, `shift_x` and `shiftx`. Signs and gaps between digits stay."""
    key = re.sub(r"(?<!\d) | (?!\d)", "", folded(name))
    return key.lstrip("+") if _NUMBER.fullmatch(key) else key


@cache
def _names_by_key(choice: Choice) -> Mapping[str, list[str]]:
    return grouped((_key(way), name) for name in choice.names for way in (name, name.replace("_", "-")))


def _ambiguous(name: str, text: str, ways: list[str]) -> Mistake:
    message = f'the {spoken(name)} "{_unquoted(text)}" could mean {listed(ways, "or")}'
    return Mistake(message, "Write the one that you mean exactly so.")


def _unwrapped(text: str) -> str:
    text = text.strip()
    if text[:1] in ("(", "[", "{") and all(depth for _, _, depth in _depths(text[:-1])):
        return text[1:-1].strip()
    return text


def _depths(text: str) -> Iterator[tuple[int, str, int]]:
    depth = 0
    for index, character in enumerate(_QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)):
        depth += (character in "([{") - (character in ")]}")
        yield index, character, depth


def _parts(text: str) -> list[str]:
    """Split at the commas that are outside brackets and quotation marks."""
    text = _unwrapped(text)
    if text.casefold() in _EMPTY:
        return []
    cuts = [index for index, character, depth in _depths(text) if character == "," and not depth]
    return [text[start + 1 : end].strip() for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True)]


def _items(text: str, domain: Collection, name: str) -> list[str]:
    parts = _parts(text)
    if isinstance(domain.item, Choice) and not parts and _meanings(domain.item, text, name):
        raise _ambiguous(name, text, ["empty", f'"{text}"'])
    if isinstance(domain.item, Numbers | Choice):
        # Split at "and" only if the whole part is no name, since a name may have that word in it.
        split = ([p] if _meanings(domain.item, p, name) else re.split(r"(?i)(?:^| )and ", p) for p in parts)
        return [item for items in split for item in (items if items[0] or not items[1:] else items[1:])]
    if isinstance(domain.item, Record) and domain.item.tables and not _lists_fields(domain.item, text):
        names = domain.item.names
        split = ([p] if p[:1] == "(" or _meanings(names, p, name) else re.split(r"(?i)(?:^| )and ", p) for p in parts)
        return [item for items in split for item in items if item]
    # A list of one record may be typed without brackets round the record.
    return [text] if isinstance(domain.item, Record) and parts and parts[0][:1].isalpha() else parts


def _pair(part: str, product: Product) -> tuple[str, str]:
    if found := re.fullmatch(r"([\w -]+?) ?[=:](.*)", part):
        return found[1], found[2]
    words = part.split(" ")
    cuts = [cut for cut in range(1, len(words)) if slug(" ".join(words[:cut])) in product.fields]
    cut = max(cuts, default=max(1, len(words) - 1))
    return " ".join(words[:cut]), " ".join(words[cut:])

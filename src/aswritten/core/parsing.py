"""From what a person typed (in a step, on the command line or in TOML) to a value of a domain."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from aswritten.core.domains import Choice, Collection, Domain, Either, Numbers, Product, Record, Words
from aswritten.core.errors import Mistake
from aswritten.core.names import listed, nearest, pick, slug, spoken
from aswritten.core.plain_data import fields_of
from aswritten.core.wording import show

# The fields that it sets (none, for the whole value), the value, and whether a rule gave it.
Layer = tuple[tuple[str, ...], Any, bool]

_NUMBER = re.compile(r"([-+−–]?) ?([0-9]{1,3}(?:,[0-9]{3}){1,9}|[0-9]{1,30})")
_CHANCE = re.compile(r"([0-9]{1,400}(?:\.[0-9]{1,30})?) ?(?:(%)|(?:/| in ) ?([0-9]{1,400}))?")
_EMPTY = {"", "none", "nothing", "empty"}


def parse(domain: Domain, raw: object, name: str) -> object:
    """`name` says in a message whose value was wrong."""
    if isinstance(raw, str):
        raw = raw.strip()
    match domain, raw:
        case Words(), str(text):
            return _unquoted(text)
        case Numbers(), str(text) if found := _NUMBER.fullmatch(_unquoted(text)):
            raw = int(found[2].replace(",", "")) * (1 if found[1] in ("", "+") else -1)
        case Choice(), str(text) if _bare(text) in _spellings(domain):
            return _spellings(domain)[_bare(text)]
        case Record(), str() | Mapping():
            return domain.build(tuple(parse_fields(domain.parts, raw, name, domain.defaults).values()))
        case Collection(), str() | list():
            items = [parse(domain.item, item, name) for item in (_items(raw, domain) if isinstance(raw, str) else raw)]
            raw = domain.container(items)
            if len(raw) < len(items):
                raise Mistake(f"the {spoken(name)} lists something twice", "List each once.")
        case Either(), _:
            for member in domain.members:
                try:
                    return parse(member, raw, name)
                except Mistake:
                    continue
    if domain.holds(raw):
        return raw
    close = nearest(raw, map(show, domain.options)) if isinstance(domain, Choice) and isinstance(raw, str) else None
    typed = f'"{raw}"' if isinstance(raw, str) else show(raw, nested=True)
    advice = f"It must be {domain}." + (f" Did you mean {close}?" if close else "")
    raise Mistake(f"the {spoken(name)} cannot be {typed}", advice)


_parse_text = lru_cache(maxsize=4096)(parse)


def parse_fields(product: Product, raw: object, name: str, defaults: Mapping[str, object]) -> dict[str, object]:
    """A value for every field, from `speed 3, size 2` or a mapping."""
    given = split_fields(product, raw, name)
    if missing := [field for field in product.fields if field not in given and field not in defaults]:
        wanted = "; ".join(f"{spoken(field)} is {product.fields[field]}" for field in missing)
        raise Mistake(f"the {spoken(name)} needs a value for {listed(missing)}", f"The {wanted}.")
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
    """A value from a whole and later changes to its fields. Play may take a value past its range; typing may not."""
    if len(layers) == 1 and not layers[0][0]:
        _, raw, played = layers[0]
        if played and type(raw) is not type(domain.nth(0)) and not domain.holds(raw):
            raise Mistake(f"the {spoken(name)} cannot be {show(raw)}", f"It must be {domain}.")
        return raw if played else (_parse_text if type(raw) is str else parse)(domain, raw, name)
    if not isinstance(domain, Record):
        raise Mistake(f"the {spoken(name)} has no parts here", f"It is {domain}.")
    parts: dict[str, list[Layer]] = {}
    for path, raw, played in layers:
        if path:
            split_fields(domain.parts, {path[0]: raw}, name)
            parts[path[0]] = [*(parts.get(path[0], []) if path[1:] else []), (path[1:], raw, played)]
        else:
            fields = fields_of(raw) or split_fields(domain.parts, raw, name)
            parts = {key: [((), value, played)] for key, value in fields.items()}
    values = {key: assemble(domain.parts.fields[key], part, key) for key, part in parts.items()}
    return domain.build(tuple(parse_fields(domain.parts, {}, name, domain.defaults | values).values()))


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


def _bare(name: str) -> str:
    """`Shift X`, `shift_x` and `shiftx` are one name, but -1 is not 1."""
    name = _unquoted(name).replace("−", "-")
    return name.lstrip("+") if _NUMBER.fullmatch(name) else slug(name).replace("_", "")


@cache
def _spellings(choice: Choice) -> dict[str, object]:
    return {_bare(name): option for name, option in choice.names.items()}


def _unwrapped(text: str) -> str:
    text = text.strip()
    if text[:1] in ("(", "[", "{") and all(depth for _, _, depth in _depths(text[:-1])):
        return text[1:-1].strip()
    return text


def _depths(text: str) -> Iterator[tuple[int, str, int]]:
    depth = 0
    for index, character in enumerate(text):
        depth += (character in "([{") - (character in ")]}")
        yield index, character, depth


def _parts(text: str) -> list[str]:
    """Split at the commas that are outside brackets."""
    text = _unwrapped(text)
    if text.casefold() in _EMPTY:
        return []
    cuts = [index for index, character, depth in _depths(text) if character == "," and not depth]
    return [text[start + 1 : end].strip() for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True)]


def _items(text: str, domain: Collection) -> list[str]:
    if isinstance(domain.item, Numbers | Choice):
        return _parts(re.sub(r",? and ", ", ", text, flags=re.IGNORECASE))
    parts = _parts(text)
    # One record alone needs no brackets.
    return [text] if isinstance(domain.item, Record) and parts and parts[0][:1].isalpha() else parts


def _pair(part: str, product: Product) -> tuple[str, str]:
    if found := re.fullmatch(r"([\w -]+?) ?[=:](.*)", part):
        return found[1], found[2]
    words = part.split(" ")
    cuts = [cut for cut in range(1, len(words)) if slug(" ".join(words[:cut])) in product.fields]
    cut = max(cuts, default=max(1, len(words) - 1))
    return " ".join(words[:cut]), " ".join(words[cut:])

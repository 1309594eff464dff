"""The state of play in the game's words, and what a move changes in it."""

from collections.abc import Iterator, Mapping

from aswritten.basics.names import headline, spoken
from aswritten.site.elements import Element, element, fold, paragraph
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import Fields

Path = tuple[str, ...]
_PARTS_IN_SIGHT = 6


def _records_in(value: object) -> dict[str, object]:
    """A list of records as {"1": first, "2": second, …}. Any other value gives {}."""
    items = value if type(value) is tuple and all(isinstance(each, Fields) for each in value) else ()
    return {str(place): each for place, each in enumerate(items, 1)}


def _parts(path: Path, value: object) -> Iterator[tuple[Path, object]]:
    """Each number or name in a value, with its path, such as ("hero", "hp"). A list's records are numbered from 1."""
    if isinstance(value, Fields):
        inside = [*value.items]
    elif records := _records_in(value):
        inside = [*records.items()]
    else:
        yield path, value
        return
    yield from (part for name, each in inside for part in _parts((*path, name), each))


def changes_in_words(before: Mapping[str, object], after: Mapping[str, object], lexicon: Lexicon) -> str:
    """Such as "distance 3 → 4 zones; hero: hp 5 → 2"."""
    by_owner: dict[str, list[str]] = {}
    for name, whole in after.items():
        was, now = dict(_parts((name,), before.get(name))), dict(_parts((name,), whole))
        if was.keys() != now.keys() or name not in before:
            by_owner.setdefault("", []).append(lexicon.inputs({name: _unusual(whole, lexicon)}))
            continue
        for path in (path for path in now if now[path] != was[path]):
            words = _change(path[-1], was[path], now[path], lexicon)
            by_owner.setdefault(" ".join(map(spoken, path[:-1])), []).append(words)
    return (
        "; ".join(f"{owner}: " * bool(owner) + ", ".join(said) for owner, said in by_owner.items()) or "nothing changes"
    )


def _change(name: str, was: object, now: object, lexicon: Lexicon) -> str:
    if type(now) is bool:
        return lexicon.inputs({name: now})
    earlier = lexicon.value("" if type(was) is type(now) is int else name, was, nested=True)
    named = "" if lexicon.unit(name, 2) == spoken(name) else f"{spoken(name)} "
    return f"{named}{earlier} → {lexicon.value(name, now, nested=True)}"


def _unusual(value: object, lexicon: Lexicon) -> object:
    """A record without the fields that are at their defaults, which would bury the rest. A number always stays."""
    if not isinstance(value, Fields):
        return value
    usual = lexicon.defaults.get(value.class_name, {})
    kept = {name: each for name, each in value.items if type(each) is int or each != usual.get(name, ...)}
    return {name: _unusual(each, lexicon) for name, each in kept.items()} or dict(value.items)


def standing(values: Mapping[str, object], at_first: Mapping[str, object], lexicon: Lexicon) -> Element:
    rows: list[Element] = []
    for name, value in (each for each in values.items() if each[1] is not None):
        first = _records_in(at_first.get(name)) or {"": at_first.get(name)}
        for place, each in (_records_in(value) or {"": value}).items():
            said = _value(name, each, first.get(place), lexicon)
            rows += element("dt", "", f"{headline(name)} {place}".strip()), element("dd", "", said)
    return element("dl", "aw-facts aw-state", *rows)


def _value(name: str, value: object, at_first: object, lexicon: Lexicon) -> Element | str:
    """A value in words. A long record is collapsed under a summary of a few fields, with changed ones first."""
    parts, whole = dict(_parts((), value)), lexicon.value(name, _unusual(value, lexicon))
    if len(parts) <= _PARTS_IN_SIGHT + 1:
        return whole
    was = dict(_parts((), at_first))
    in_sight = sorted(parts, key=lambda path: parts[path] == was.get(path, parts[path]))[:_PARTS_IN_SIGHT]
    return fold(f"{', '.join(lexicon.inputs({path[-1]: parts[path]}) for path in in_sight)} …", paragraph(whole))

"""The fields in which a reader gives values, and reading those back. The pages and the engine both draw them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from aswritten.basics.names import headline
from aswritten.site.elements import Element, element, paragraph
from aswritten.site.wording import with_unit
from aswritten.values.added_fields import field_in
from aswritten.values.domains import Choice, Collection, Domain, Either, Numbers, Record
from aswritten.values.lexicon import Lexicon
from aswritten.values.parsing import Layer, assemble, spelt
from aswritten.values.plain_data import grouped


def fields(dotted: str, domain: Domain, value: Any, lexicon: Lexicon) -> Iterator[Element]:
    """A record has a field for each of its parts. A `value` of `...` leaves the field blank."""
    name, label = dotted.rpartition(".")[2], headline(dotted.replace(".", ": "))
    typed = "" if value is ... else spelt(domain, value)

    def options(of: Domain) -> list[tuple[str, str]]:
        return [(spelt(of, each), lexicon.value(name, each)) for each in of.values()]

    if isinstance(domain, Record) and (isinstance(value, str) or (value is ... and domain.tables)):
        yield choice(dotted, label, options(domain.names), "" if value is ... else spelt(domain.names, value))
    elif isinstance(domain, Record):
        for part, of in domain.parts.fields.items():
            inside = domain.defaults.get(part, ...) if value is ... else field_in(value, part)
            yield from fields(f"{dotted}.{part}", of, inside, lexicon)
    elif _is_a_choice(domain):
        yield choice(dotted, label, options(domain), typed)
    elif isinstance(domain, Collection) and domain.container is frozenset and _is_a_choice(domain.item):
        ticked = [] if value is ... else [spelt(domain.item, each) for each in value]
        boxes = (_box(dotted, each, words, is_ticked=each in ticked) for each, words in options(domain.item))
        yield element("fieldset", "aw-whole", element("legend", "", label), *boxes)
    elif isinstance(domain, Numbers):
        bounds = {key: str(end) for key, end in (("min", domain.low), ("max", domain.high)) if end is not None}
        box = element("input", "", type="number", name=dotted, value="" if value is ... else str(value), **bounds)
        yield element("label", "", with_unit(lexicon, name, label), " ", box)
    else:
        yield text_field(dotted, label, typed)
        yield paragraph(how_to_type(domain), "aw-small aw-whole")


def choice(name: str, label: str, options: Iterable[tuple[str, str]], chosen: str) -> Element:
    """A drop-down list. Each option is a pair: the value as it would be typed, and its label in the game's words."""
    every = [*([] if chosen else [("", "")]), *options]
    drawn = (element("option", "", words, value=typed, **_flag("selected", typed == chosen)) for typed, words in every)
    return element("label", "", label, " ", element("select", "", *drawn, name=name))


def text_field(name: str, label: str, typed: str = "") -> Element:
    box = element("input", "", name=name, value=typed, autocapitalize="off", spellcheck="false")
    return element("label", "aw-whole", label, " ", box)


def _box(name: str, typed: str, words: str, *, is_ticked: bool) -> Element:
    box = element("input", "", type="checkbox", name=name, value=typed, **_flag("checked", is_ticked))
    return element("label", "", box, f" {words}")


def _flag(name: str, is_set: bool) -> dict[str, str]:
    return {name: name} if is_set else {}


def how_to_type(domain: Domain) -> str:
    if not isinstance(domain, Collection):
        return f"Type {domain}."
    is_spelt_out = isinstance(domain.item, Record) and not domain.has_rows
    example = f" Write one as ({spelt(domain.item, domain.item.nth(0))})." if is_spelt_out else ""
    return f"Separate them with commas. Each is {domain.item}.{example}"


def _is_a_choice(domain: Domain) -> bool:
    return isinstance(domain, Choice) or (isinstance(domain, Either) and all(map(_is_a_choice, domain.members)))


def values_in(typed: Mapping[str, str], domains: Mapping[str, Domain], lexicon: Lexicon) -> dict[str, object]:
    """The value of each of these inputs that has any fields among those `typed`."""

    def layers(name: str) -> Iterator[tuple[str, Layer]]:
        for dotted, text in typed.items():
            if dotted == name or dotted.startswith(f"{name}."):
                path = tuple(filter(None, dotted.removeprefix(name).split(".")))
                yield name, (path, lexicon.plainly(dotted.rpartition(".")[2], text), False)

    found = grouped(each for name in domains for each in layers(name))
    return {name: assemble(domains[name], own, name) for name, own in found.items()}

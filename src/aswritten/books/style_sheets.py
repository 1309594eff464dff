"""What a page's CSS does to its words: it may hide them, strike them out or raise them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import tinycss2
from bs4 import BeautifulSoup
from bs4.element import Tag

# For each property, the values that keep words from being read as part of the book.
_UNSEEN = {
    "display": "none",
    "visibility": "hidden|collapse",
    "opacity": r"0*\.?0+%?",
    "text-decoration": ".*line-through.*",
}
_PROPERTIES = {*_UNSEEN, "vertical-align"}
_RAISED = re.compile(r"super|(?:text-)?top|[0.]*[1-9]")
# A page is read as it shows on a wide screen.
_OTHER_MEDIA = re.compile(r"(?i)\s*(?:only )?(?:print|speech|amzn)|.*max-(?:device-)?width")
_Specificity = tuple[int, int, int]
_INLINE: _Specificity = 1_000_000, 0, 0


class _Setting(NamedTuple):
    important: bool
    name: str
    value: str


def apply_styles(soup: BeautifulSoup, linked: Sequence[str] = ()) -> None:
    """Turn the styles that matter into markup: `hidden` on what cannot be read, and <sup> round a power."""
    own = [tag.get_text() for tag in soup.find_all("style") if _is_for_a_screen(str(tag.get("media", "")))]
    tags = soup.find_all()
    found = [*_selected(tags, [*linked, *own])]
    found += [(tag, _INLINE, each) for tag in tags if tag.has_attr("style") for each in _settings(str(tag["style"]))]
    # The sort is stable, so of two settings with equal weight the later one wins, as in a browser.
    found.sort(key=lambda each: (each[2].important, each[1]))
    for tag, (_, name, value) in {(id(tag), each.name): (tag, each) for tag, _, each in found}.values():
        if name == "vertical-align":
            tag.name = "sup" if _RAISED.match(value) and _continues_a_number(tag) else tag.name
        # Some sites hide the whole page until a script has run.
        elif re.fullmatch(_UNSEEN[name], value) and tag.name not in ("html", "body"):
            tag["hidden"] = ""


def _continues_a_number(tag: Tag) -> bool:
    """Whether a <span> of digits directly follows a digit, as a power does. Other raised tags may be just layout."""
    before = tag.find_previous(string=True) or ""
    return tag.name == "span" and before[-1:].isdigit() and tag.get_text()[:1].isdigit()


def _is_for_a_screen(media: str) -> bool:
    return not all(map(_OTHER_MEDIA.match, media.split(",")))


def _selected(tags: Sequence[Tag], sheets: Iterable[str]) -> Iterator[tuple[Tag, _Specificity, _Setting]]:
    # Index the tags by name, id and class. Trying a site's thousands of rules on every tag would take minutes.
    by_name: defaultdict[str, list[Tag]] = defaultdict(list, {"": [*tags]})
    for tag in tags:
        for name in {tag.name, f"#{tag.get('id')}", *(f".{name}" for name in tag.get_attribute_list("class"))}:
            by_name[name].append(tag)
    for sheet in sheets:
        for selector, settings in _rules(sheet):
            written, weight = tinycss2.serialize(selector).strip(), _specificity(selector)
            # A selector that the library does not know, such as `::before`, selects no words of the page.
            with suppress(Exception):
                candidates = _candidates(selector, by_name)
                for tag in filter(candidates[0].css.compile(written).match, candidates) if candidates else ():
                    yield from ((tag, weight, setting) for setting in settings)


def _rules(sheet: str) -> Iterator[tuple[list[Any], list[_Setting]]]:
    """Each selector, as tokens, with what it sets."""
    waiting = tinycss2.parse_stylesheet(sheet, skip_comments=True)[::-1]
    while waiting:
        rule = waiting.pop()
        if rule.type == "at-rule" and rule.lower_at_keyword in ("media", "supports", "layer") and rule.content:
            if _is_for_a_screen(tinycss2.serialize(rule.prelude)):
                waiting += tinycss2.parse_rule_list(rule.content)[::-1]
        elif rule.type == "qualified-rule" and (settings := _settings(rule.content)):
            commas = [at for at, token in enumerate(rule.prelude) if token == ","]
            for before, after in zip([-1, *commas], [*commas, len(rule.prelude)], strict=True):
                selector = rule.prelude[before + 1 : after]
                while selector and selector[-1].type == "whitespace":
                    selector.pop()
                yield selector, settings


def _settings(block: str | list[Any]) -> list[_Setting]:
    return [
        _Setting(each.important, name, tinycss2.serialize(each.value).strip().lower())
        for each in tinycss2.parse_blocks_contents(block, skip_comments=True)
        if each.type == "declaration" and (name := each.lower_name.removesuffix("-line")) in _PROPERTIES
    ]


def _specificity(selector: Sequence[Any]) -> _Specificity:
    kinds = [token.type for token in selector]
    classes = sum(token in (".", ":") for token in selector)
    return kinds.count("hash"), classes + kinds.count("[] block"), kinds.count("ident") - classes


def _candidates(selector: Sequence[Any], by_name: Mapping[str, list[Tag]]) -> list[Tag]:
    """The tags that a selector may match: for `div p.note`, those of class `note`. Empty if it names an absent one."""
    found = by_name[""]
    for before, token in zip([None, *selector], selector, strict=False):
        if token.type == "whitespace" or token in (">", "+", "~"):
            found = by_name[""]
        elif token.type in ("hash", "ident") and before != ":":
            name = (
                f"#{token.value}" if token.type == "hash" else f".{token.value}" if before == "." else token.lower_value
            )
            if not (found := by_name[name]):
                break
    return found

"""HTML as nested lists. Whoever draws them sets every string as text, so no user's words can become markup."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from aswritten.basics.markdown import printable

# A tag, its attributes, and then its children.
Element = list[Any]
_UNDERLINE = re.compile(r" +\| +(\^+)")


class Show(Protocol):
    def __call__(self, view: list[Element], fill: Mapping[str, str] | None = None) -> None:
        """Draw under a form, in place of what was there. `fill` has new values for the form's own fields."""


def element(tag: str, classes: str, *children: Element | str | None, **attributes: str) -> Element:
    """Empty children are left out."""
    kept = [printable(child) if isinstance(child, str) else child for child in children if child]
    return [tag, {"class": classes, **attributes}, *kept]


def paragraph(text: str, classes: str = "") -> Element:
    """What stands between backticks is set as code, as on the pages."""
    pieces = enumerate(re.split("`([^`]+)`", text))
    return element("p", classes, *(element("code", "", piece) if odd % 2 else piece for odd, piece in pieces))


def small_print(text: str) -> Element:
    return paragraph(text, "aw-small aw-sentence")


def badge(status: str, text: str = "") -> Element:
    return element("span", f"aw-badge aw-{status}", text or status)


def bullets(items: Iterable[Element | str]) -> Element:
    return element("ul", "", *(element("li", "", item) for item in items))


def fold(title: str, *children: Element) -> Element:
    return element("details", "aw-fold", element("summary", "", title), *children)


def callout(status: str, *children: Element | None) -> Element:
    return element("div", f"aw-callout aw-{status}", *children)


def to_copy(text: str, what: str) -> list[Element]:
    button = element("button", "aw-button", f"Copy the {what}", type="button", **{"data-copies": what})
    return [element("pre", "aw-terminal aw-copyable", text), button]


def without_commands(advice: str) -> str:
    """Drop the sentences that advise an `aswritten` command, since a reader in a browser has no terminal."""
    return re.sub(r"\s*(?:^|(?<=[.?]\s)|(?<=\n))`aswritten [^`]*` [^.\n]*\.", "", advice).strip()


def complaint(message: str, advice: str = "") -> Element:
    # A message may open with what was typed, in quotation marks, which must keep its letter case.
    said = element("p", "", element("strong", "aw-sentence" if message[:1].isalpha() else "", f"{message}."))
    advice = without_commands(advice)
    return callout("failed", said, paragraph(advice, "aw-advice") if advice else None)


def as_on_a_terminal(lines: Iterable[object]) -> Element:
    """Terminal output as a <pre>. Text underlined with ^^^ becomes a <mark>, since carets slip when lines wrap."""
    texts, drawn = "\n".join(map(str, lines)).rstrip().split("\n"), list[Element | str]()
    for text, below in zip(texts, [*texts[1:], ""], strict=True):
        if carets := _UNDERLINE.fullmatch(below):
            start, end = carets.span(1)
            drawn += [text[:start], element("mark", "", text[start:end]), f"{text[end:]}\n"]
        elif not _UNDERLINE.fullmatch(text):
            drawn.append(f"{text}\n")
    return element("pre", "aw-terminal", *drawn)

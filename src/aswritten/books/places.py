"""A place in a book, as people cite it: "Fares", "p. 12", "pp. 12-13", or "Fares, p. 12"."""

import re
from typing import NamedTuple

# A number, a roman numeral, or a label such as "A-1" that a PDF may give to a page.
_PAGE = r"\d{1,6}|[ivxl]{1,8}|[a-z]{1,3}-?\d{1,6}"
_PLACE = re.compile(rf"(?ai)(?:(.+),)? *(?:p[pg]?(?:\. *| +)|page +)({_PAGE})(?: *(?:[-‐‑–—]+|to) *({_PAGE}))?\.? *")
_NUMERALS = {"i": 1, "v": 5, "x": 10, "l": 50}


class Pages(NamedTuple):
    """From one printed page to another, in lower case. For a single page they are the same."""

    first: str
    last: str

    def __str__(self) -> str:
        return f"p. {self.first}" if self.first == self.last else f"pp. {self.first}-{self.last}"

    def holds(self, page: str) -> bool:
        return order(self.first) <= order(page) <= order(self.last)

    def overlaps(self, other: "Pages") -> bool:
        return self.holds(other.first) or other.holds(self.first)


class Place(NamedTuple):
    """`heading` is empty if only pages are cited."""

    heading: str
    pages: Pages | None

    def __str__(self) -> str:
        return ", ".join(str(part) for part in self if part)

    @property
    def in_words(self) -> str:
        under = [f'under "{self.heading}"'] if self.heading or not self.pages else []
        return ", ".join([*under, *([f"on {self.pages}"] if self.pages else [])])


def place_in(citation: str) -> Place:
    if found := _PLACE.fullmatch(citation):
        return Place((found[1] or "").strip(), Pages(found[2].lower(), (found[3] or found[2]).lower()))
    return Place(citation, None)


def is_citable(page: str) -> bool:
    return bool(re.fullmatch(_PAGE, page, re.ASCII))


def for_readers(page: str | None) -> int | str | None:
    """A page as results give it: a number if it is one."""
    return int(page) if page and page.isdecimal() else page or None


def order(page: str) -> tuple[int, str, int]:
    """Roman numerals come first, then numbers, then labels with letters."""
    if found := re.fullmatch(r"(\D*)(\d+)", page):
        return 1, found[1], int(found[2])
    values = [_NUMERALS[letter] for letter in page]
    return 0, "", sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))


def range_mark(citation: str) -> str:
    """A suffix such as "-13" for the key of a page range, since "12-13" and "1-213" have the same digits."""
    pages = place_in(citation).pages
    return f"-{pages.last}" if pages and pages.first != pages.last else ""

"""The number that is printed on each page, which is seldom its place in the file.

A figure near the top or the foot is the page number if nearby pages continue the count at the same height.
"""

import bisect
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from aswritten.books.pdf.pieces import Page, Piece, rows_of
from aswritten.values.plain_data import grouped

_NUMERALS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx", "xl") for units in _NUMERALS]
_FIGURES = re.compile(r"(?i)^\W*(?:page )?(\d{1,4}|[ivxl]+(?=\W*$))\b(?![.,]\d)|(?<![\w.,/+])(?<!of )(\d{1,4})\W*$")
_TITLE = re.compile(r"(?i)\b(?:chapter|part|level|step|table|figure) \d")
_ROWS_IN_A_MARGIN = 3
_PAGES_NEARBY = 6


class _Series(NamedTuple):
    """Numbers that count on from page to page. `offset` is what each one adds to its page's place."""

    is_roman: bool
    offset: int

    def at(self, place: int) -> str:
        value = place + self.offset
        if self.is_roman:
            return _ROMAN[value] if 0 < value < len(_ROMAN) else ""
        return str(value) if value > 0 else ""


_Printed = dict[int, tuple[_Series, Piece]]


def numbered(pages: list[Page]) -> list[Page]:
    """The pages, each with its `printed` number. A spread becomes two pages, if that is how they are numbered."""
    halves = [half for page in pages for half in _halves(page)]
    whole, halved = _printed(pages), _printed(halves) if len(halves) > len(pages) else {}
    pages, found = (halves, halved) if len(halved) > max(2, len(whole)) else (pages, whole)
    places = sorted(found)
    for place, page in enumerate(pages):
        page.place = place + 1
        # Count on from the page before, since a chapter's first page often has no number. Failing that, count back.
        after = bisect.bisect(places, place)
        counted = [found[p][0].at(place) for p in places[max(0, after - 1) : after + 1]]
        if counted[1:] and place not in found and counted[1] == "1":
            counted.reverse()
        page.printed = next(filter(None, counted), "")
        page.number_piece = found[place][1] if place in found else None
    taken = {page.printed for page in pages}
    for page in pages:
        # A page still without a number takes its PDF label, its position in the file or a roman numeral: the first
        # that no numbered page has. So a cover is not called "1" when a later page has a 1 printed on it.
        names = page.label, str(page.number), _Series(True, 0).at(page.place)
        page.printed = page.printed or next((name for name in names if name and name not in taken), "")
    return pages


def _halves(page: Page) -> list[Page]:
    if not page.middle:
        return [page]
    left = [piece for piece in page.pieces if piece.left + piece.right < 2 * page.middle]
    right = [piece for piece in page.pieces if piece.left + piece.right >= 2 * page.middle]
    return [replace(page, pieces=left, slanted=[]), replace(page, pieces=right)]


def _printed(pages: Sequence[Page]) -> _Printed:
    """By each page's index, the number on it that most nearby pages agree with."""
    seen = grouped((series, (n, piece)) for n, page in enumerate(pages) for series, piece in _figures(page, n))
    best: dict[int, tuple[int, _Series, Piece]] = {}
    for series, found in seen.items():
        for place, piece in found:
            agree = {p for p, other in found if abs(other.baseline - piece.baseline) < 2 and other.size == piece.size}
            is_backed = any(0 < abs(other - place) <= _PAGES_NEARBY for other in agree)
            # Three pages must agree on the numbering (fewer in a very short book). Numbers on just two pages may be
            # in sequence by chance, such as the steps of a list.
            if is_backed and len(agree) >= min(3, len(pages) / 2) and len(agree) > best.get(place, (0,))[0]:
                best[place] = len(agree), series, piece
    return {place: (series, piece) for place, (_, series, piece) in best.items()}


def _figures(page: Page, place: int) -> Iterator[tuple[_Series, Piece]]:
    rows = rows_of(page.pieces)
    for piece in (piece for row in rows[:_ROWS_IN_A_MARGIN] + rows[-_ROWS_IN_A_MARGIN:] for piece in row):
        for found in _FIGURES.finditer(_TITLE.sub("_", piece.text)):
            figure = (found[1] or found[2]).lower()
            if figure.isdigit():
                yield _Series(False, int(figure) - place), piece
            elif figure in _ROMAN:
                yield _Series(True, _ROMAN.index(figure) - place), piece

"""Running heads, footers and page numbers, recognised only by comparing pages."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from aswritten.books.lines import RUNNING, LeftOut
from aswritten.books.page_marks import is_page_mark, running_pattern
from aswritten.books.pdf.pieces import Page, Piece, Style, ends_in_a_stop, rows_of
from aswritten.books.typography import heading_key
from aswritten.values.plain_data import grouped

_ROWS_IN_A_MARGIN = 3
_SET_APART = 1.7
_LARGER = 1.15
_MOST_WORDS = 14
# A running head need be on only this share of pages, since left and right pages differ and a chapter's first has none.
_SHARE_OF_PAGES = 0.35
_FOOTNOTE = re.compile(r"[*†‡]|\d{1,2}[.)]? ?[A-Z]\w* [a-z]+ [a-z]+ [a-z]")


@dataclass(eq=False)
class _Row:
    """One of a page's first or last rows, counted from the edge.

    `gap` is the widest step between rows from here to the page's text, in ems of the body type.
    """

    page: Page
    pieces: list[Piece]
    at_top: bool
    from_edge: int
    gap: float

    @cached_property
    def text(self) -> str:
        return " ".join(piece.text for piece in self.pieces)

    @cached_property
    def parts(self) -> frozenset[str]:
        """This row's text without its page number, so that a running head compares equal from page to page."""
        return frozenset(running_pattern(piece.text, self.page.place) for piece in self.pieces)

    @property
    def baseline(self) -> float:
        return self.pieces[0].baseline

    @property
    def style(self) -> Style:
        return max(self.pieces, key=lambda piece: len(piece.text)).style


def remove_margins(pages: Sequence[Page], body: Style) -> list[LeftOut]:
    rows = _Margins(pages, body).running_rows()
    tabs = [*_side_tabs(pages, body)]
    gone = {*tabs, *(piece for row in rows for piece in row.pieces)}
    left_out = [LeftOut(RUNNING, each.text) for each in rows] + [LeftOut(RUNNING, tab.text) for tab in tabs]
    stamps = Counter(running_pattern(text, page.place) for page in pages for text in page.slanted)
    for page in pages:
        page.pieces = [piece for piece in page.pieces if piece not in gone]
        repeated = [text for text in page.slanted if _is_a_stamp(running_pattern(text, page.place), stamps)]
        left_out += [LeftOut("watermark or side tab", text) for text in repeated]
        page.slanted = [text for text in page.slanted if text not in repeated]
    return left_out


def _is_a_stamp(text: str, seen: Counter[str]) -> bool:
    """Whether slanted text repeats, or is what shows of a watermark that pictures partly cover."""
    repeated = (iter(other) for other, count in seen.items() if count > 1)
    return any(all(letter in rest for letter in text.replace(" ", "")) for rest in repeated)


class _Margins:
    def __init__(self, pages: Sequence[Page], body: Style) -> None:
        self.pages, self.body = pages, body
        self.enough = max(2, _SHARE_OF_PAGES * sum(bool(page.pieces) for page in pages))
        self.rows = [row for page in pages for at_top in (True, False) for row in _outer_rows(page, at_top, body)]
        seen = Counter(parts for parts, _ in {(row.parts, row.page.place) for row in self.rows})
        self.on_many_pages = {row for row in self.rows if seen[row.parts] >= self.enough}

    def running_rows(self) -> list[_Row]:
        outside = self._outside_the_text()
        in_margins = {piece for row in outside for piece in row.pieces}
        pieces = (piece for page in self.pages for piece in page.pieces if piece not in in_margins)
        by_size = sorted((piece for piece in pieces if piece.style != self.body), key=lambda piece: piece.size)
        titles = {heading_key(piece.text): piece.size for piece in by_size}
        running = {*filter(self._is_plainly_running, self.rows)}
        for at_one_height in grouped(((row.at_top, round(row.baseline / 2)), row) for row in outside).values():
            running.update(self._running_among(at_one_height, titles))
        return [row for row in self.rows if row in running]

    def _is_plainly_running(self, row: _Row) -> bool:
        """Whether this is a running head even without white space round it: a page number, or words on many pages."""
        if is_page_mark(row.text, row.page.place):
            return row.from_edge < 2 and row.style.size < 1.5 * self.body.size
        if row.page.number_piece in row.pieces and not row.from_edge and row.gap > _SET_APART:
            return row.text.strip("-–— ").isalnum() or self._could_be_a_head(row, echoes_a_title=False)
        # Not all that repeats at the top of pages is a running head:
        # a table's header does too, and so may a real heading.
        is_plain = len(row.pieces) < 3 and row.style == self.body and not ends_in_a_stop(row.text)
        return is_plain and not row.from_edge and row in self.on_many_pages

    def _outside_the_text(self) -> list[_Row]:
        """The rows in the top or bottom margin: set apart, at a height where hardly any page has body text."""
        apart = [row for row in self.rows if row.gap > _SET_APART]
        not_text = {piece for row in apart if not self._is_prose(row) for piece in row.pieces}
        on_pages = ([piece.baseline for piece in page.pieces if piece not in not_text] for page in self.pages)
        heights = [*filter(None, on_pages)]
        if not heights:
            return apart
        odd_pages = len(heights) // 10
        top = sorted(map(min, heights))[odd_pages] - self.body.size / 2
        bottom = sorted(map(max, heights))[-1 - odd_pages] + self.body.size / 2
        return [row for row in apart if (row.baseline < top if row.at_top else row.baseline > bottom)]

    def _is_prose(self, row: _Row) -> bool:
        reads_as_prose = ends_in_a_stop(row.text) or row.text[0].islower()
        return reads_as_prose and row.style == self.body and row not in self.on_many_pages

    def _running_among(self, rows: list[_Row], titles: dict[str, float]) -> Iterator[_Row]:
        """Which of these rows are running heads, including ones whose words change from chapter to chapter.

        Those are known by the other rows at the same height, which repeat, are small, or repeat a title. `titles` has
        the largest size of each title, so that a real heading is not taken for a repeat of its line in the contents.
        """
        seen = Counter(part for row in rows for part in row.parts)
        repeated = {row for row in rows if any(seen[part] > 1 for part in row.parts)}
        echoes = {row for row in rows if any(titles.get(heading_key(p.text), 0) >= p.size for p in row.pieces)}
        heads = [row for row in rows if self._could_be_a_head(row, row in echoes)]
        signs = [row for row in heads if row in repeated or row in echoes or row.style.size < 0.95 * self.body.size]
        if len(signs) >= len(rows) / 2 and (len(rows) >= self.enough or len(repeated) > len(rows) / 2):
            yield from heads
        for row in rows:
            is_numbered = len(row.pieces) == 2 and any(is_page_mark(p.text, row.page.place) for p in row.pieces)
            if not self._is_a_heading(row) and (row in self.on_many_pages or (is_numbered and not row.at_top)):
                yield row

    def _could_be_a_head(self, row: _Row, echoes_a_title: bool) -> bool:
        is_note = ends_in_a_stop(row.text) or (not row.at_top and _FOOTNOTE.match(row.text))
        is_large = row.style.size > _LARGER * self.body.size
        if is_note or self._is_a_heading(row) or len(row.text.split()) > _MOST_WORDS:
            return False
        return echoes_a_title or not is_large

    def _is_a_heading(self, row: _Row) -> bool:
        """Whether a row is in a heading's font, and as close to the text below as a heading would be."""
        stands_out = row.style.size > _LARGER * self.body.size or (row.style.bold and row.style.size >= self.body.size)
        is_close = row.gap * self.body.size < 1.3 * row.style.size + self.body.size
        return row.at_top and stands_out and is_close and len(row.pieces) == 1


def _outer_rows(page: Page, at_top: bool, body: Style) -> Iterator[_Row]:
    rows = rows_of(page.pieces)[:: 1 if at_top else -1][: _ROWS_IN_A_MARGIN + 1]
    steps = [abs(row[0].baseline - inner[0].baseline) / body.size for row, inner in itertools.pairwise(rows)]
    for index, row in enumerate(rows[:_ROWS_IN_A_MARGIN]):
        yield _Row(page, row, at_top, index, max(steps[index:], default=float("inf")))


def _side_tabs(pages: Sequence[Page], body: Style) -> Iterator[Piece]:
    """Text that repeats at one height in the left or right margin, such as a chapter's tab."""
    found = []
    for page in pages:
        if text := [piece for piece in page.pieces if piece.style == body and piece.width > 8 * body.size]:
            left, right = min(piece.left for piece in text), max(piece.right for piece in text)
            top = min(piece.baseline for piece in text)
            for piece in page.pieces:
                if (piece.right < left or piece.left > right) and piece.baseline > top and piece.style != body:
                    found.append(((round(piece.baseline), running_pattern(piece.text, page.place)), piece))
    for pieces in grouped(found).values():
        yield from pieces if len(pieces) >= max(3, _SHARE_OF_PAGES * len(pages)) else ()

"""Which printed page each part of a book's text is on."""

import bisect
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from aswritten.books.lines import Line
from aswritten.books.places import Pages, is_citable, order
from aswritten.books.typography import Span


class _Run(NamedTuple):
    """Lines that follow one another on one page. `page` is empty if it has no number that could be cited."""

    start: int
    end: int
    page: str


class Pagination:
    """`whole` runs from the book's lowest page to its highest, and is None for a book with no pages."""

    def __init__(self, lines: Sequence[Line], line_starts: Sequence[int]) -> None:
        self._runs: list[_Run] = []
        filled = (number for number, line in enumerate(lines) if line.text)
        for page, run in itertools.groupby(filled, lambda number: lines[number].printed_page or ""):
            numbers = [*run]
            start, end = line_starts[numbers[0]], line_starts[numbers[-1] + 1]
            self._runs.append(_Run(start, end, page if is_citable(page) else ""))
        pages = sorted({run.page for run in self._runs if run.page}, key=order)
        self.whole = Pages(pages[0], pages[-1]) if pages else None

    def spans(self, pages: Pages) -> list[Span]:
        """The text of these pages. There is none if they run past the book's last page, which is surely a slip."""
        if not self.whole or order(pages.last) > order(self.whole.last):
            return []
        return [(run.start, run.end) for run in self._runs if run.page and pages.holds(run.page)]

    def of(self, spans: Sequence[Span]) -> Pages | None:
        """The pages that hold all of these spans, or None if part of one is on no numbered page."""
        found = set()
        for start, end in spans:
            first = bisect.bisect_right(self._runs, start, key=lambda run: run.end)
            found |= {run.page for run in self._runs[first : bisect.bisect_left(self._runs, (end,))]}
        return Pages(min(found, key=order), max(found, key=order)) if found and all(found) else None

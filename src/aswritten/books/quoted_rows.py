"""A quote of a table, taken as a whole: no cell may seem to be in another row or column, whatever `…` skips.

`cells.py` compares one gap between words at a time. This module finds errors that span two rows, or a `…`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from aswritten.books.cells import is_row

_SKIPPED_CELL = re.compile(r"\|\s*…\s*\|")


class QuotedWord(NamedTuple):
    """A quoted word's offsets in the book. `gap` is the quote's text before it, `rest` its line after, up to `…`."""

    start: int
    end: int
    gap: str
    rest: str


def keeps_its_place(text: str, words: Sequence[QuotedWord]) -> bool:
    """Whether a quote with `|` in it is fair: cells that it shows in one column are in one column of the book."""
    book_columns: dict[int, int] = {}
    column = 0
    for before, word in zip([None, *words], words, strict=False):
        if before is None:
            column = _opening_column(text, word)
        elif _row_start(text, before.start) == _row_start(text, word.start):
            if "…" in word.gap and not _skips_cells_openly(text[before.end : word.start], word.gap):
                return False
            column += word.gap.count("|")
        elif "…" not in word.gap:
            column = _column(text, word.start)
        elif _skips_rows_openly(text, before, word):
            column = _opening_column(text, word)
        else:
            return False
        in_book = _column(text, word.start)
        if is_row(_row(text, word.start)) and book_columns.setdefault(column, in_book) != in_book:
            return False
    return True


def joins_two_rows(text: str, end: int, start: int) -> bool:
    """For a quote with no `|`: whether it skips from `end`, in one row, into the middle of another at `start`."""
    in_rows = all(is_row(text[_row_start(text, at) : text.find("\n", at)]) for at in (end, start))
    return in_rows and _row_start(text, end) != _row_start(text, start) and not _opens_row(text, start)


def _skips_cells_openly(skipped: str, gap: str) -> bool:
    """Whether the quote shows that cells were skipped: by every border, or by a `…` that is a cell of its own."""
    if not (borders := skipped.count("|") or skipped.count("\t")):
        # The book has no cell borders here, so each skipped word might be a cell. Allow at most that many borders.
        return gap.count("|") <= len(skipped.split()) + 1
    return gap.count("|") == borders or (gap.count("|") < borders and bool(_SKIPPED_CELL.search(gap)))


def _skips_rows_openly(text: str, before: QuotedWord, word: QuotedWord) -> bool:
    """Whether a reader can tell that `word` is no longer in the row of `before`."""
    if not (is_row(_row(text, before.start)) or "|" in word.gap.partition("…")[0]):
        return True
    if _starts_a_quoted_row(word.gap):
        return True
    is_closed = "\n" in word.gap or not re.search(r"\w", text[before.end : _row_end(text, before.end)])
    opens_row = _opens_row(text, word.start)
    if is_row(_row(text, word.start)) or "|" in word.gap.rpartition("…")[2] + word.rest:
        return opens_row and (is_closed or _is_header(text, before.start))
    return opens_row or is_closed


def _starts_a_quoted_row(gap: str) -> bool:
    return bool(re.search(r"\n *\|[^\n]*\Z", gap))


def _opening_column(text: str, word: QuotedWord) -> int:
    """The column in which the quote shows the first word that it takes from a row."""
    line = word.gap.rpartition("\n")[2]
    if not _starts_a_quoted_row(word.gap) and _opens_row(text, word.start):
        # Drop all up to the last …, which here skips earlier rows and not cells of this one.
        line = line.rpartition("…")[2]
    return line.strip().removeprefix("|").count("|")


def _column(text: str, at: int) -> int:
    before = text[_row_start(text, at) : at]
    return before.lstrip().removeprefix("|").count("|") if "|" in _row(text, at) else before.count("\t")


def _opens_row(text: str, at: int) -> bool:
    return not re.search(r"\w", text[_row_start(text, at) : at])


def _is_header(text: str, at: int) -> bool:
    above = _row_start(text, at)
    while above and text[above - 1] == "\n":
        above -= 1
    return is_row(_row(text, at)) and not (above and is_row(_row(text, above)))


def _row(text: str, at: int) -> str:
    return text[_row_start(text, at) : _row_end(text, at)]


def _row_start(text: str, at: int) -> int:
    start = text.rfind("\n", 0, at) + 1
    while start and _breaks_a_cell(text, start - 1):
        start = text.rfind("\n", 0, start - 1) + 1
    return start


def _row_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    while _breaks_a_cell(text, end):
        end = text.find("\n", end + 1)
    return end if end >= 0 else len(text)


def _breaks_a_cell(text: str, line_end: int) -> bool:
    """Whether this line break is inside a cell, as where a PDF has hyphenated a word in it."""
    if line_end < 1 or text[line_end - 1] != "-" or not text[line_end + 1 : line_end + 2].isalpha():
        return False
    return "|" in text[text.rfind("\n", 0, line_end) + 1 : text.find("\n", line_end + 1)]

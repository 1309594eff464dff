"""A page's blocks as lines of text. Each row of a table is one line."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aswritten.books.lines import table_row
from aswritten.books.pdf.columns import blocks_of, is_wordy
from aswritten.books.pdf.leaders import LEADER, has_leader
from aswritten.books.pdf.pieces import LARGER, Page, Piece, Rows, Style, joined
from aswritten.books.pdf.tables import PrintedTable, table_at

_LINES_NEARBY = 3
_HEADING_NUMBER = re.compile(r"(?:\d+|[A-Z]|[IVX]+)(?:[.-]\w{1,3})*[.)]?")


@dataclass(eq=False)
class PrintedLine:
    """`room` is what is left between its end and the right edge of its block. `level` is above 0 for a heading."""

    piece: Piece
    text: str
    page: Page
    room: float = 0
    is_table_row: bool = False
    level: int = 0
    in_sidebar: bool = False


def printed_lines(pages: Sequence[Page], body: Style) -> Iterator[PrintedLine]:
    table: PrintedTable | None = None
    for page in pages:
        for block in blocks_of(page.pieces, body):
            numbered = (_with_its_number(row, body) for row in block)
            pairs = itertools.zip_longest(numbered, block[1:], fillvalue=list[Piece]())
            rows = [part for row, below in pairs for part in _without_side_heading(row, below, body)]
            index = 0
            while index < len(rows):
                if has_leader(rows[index]):
                    piece, table = joined(rows[index]), None
                    cells = [*map(str.strip, piece.text.split(LEADER))]
                    yield PrintedLine(piece, table_row(cells), page, is_table_row=True)
                elif table := table_at(rows, index, just_before=table):
                    for cells, first in table.cells(page.level_lines):
                        yield PrintedLine(first, table_row(cells), page, is_table_row=True)
                else:
                    # Text may flow round a picture, so take the column's right edge from the nearby lines only.
                    nearby = rows[max(0, index - _LINES_NEARBY) : index + _LINES_NEARBY + 1]
                    for piece in map(joined, _without_labels(rows[index], nearby)):
                        yield PrintedLine(piece, piece.text, page, max(row[-1].right for row in nearby) - piece.right)
                index += len(table.rows) if table else 1


def _without_labels(row: list[Piece], nearby: Rows) -> Rows:
    """Split a line of prose from a label that is merely level with it, and that the PDF draws at another time."""
    parts = [row[:1]]
    for before, piece in itertools.pairwise(row):
        first, last = sorted((before.drawn, piece.drawn))
        is_drawn_apart = any(first < other.drawn < last for each in nearby if each is not row for other in each)
        if is_drawn_apart and (is_wordy(before) or is_wordy(piece)) and len(before.text) > 2:
            parts.append([])
        parts[-1].append(piece)
    return parts


def _with_its_number(row: list[Piece], body: Style) -> list[Piece]:
    """Join a heading to its number, as in "4.2 Fares", or a run of such headings would be read as a table."""
    if len(row) != 2 or not _HEADING_NUMBER.fullmatch(row[0].text) or not row[1].text[0].isalpha():
        return row
    number, title = row
    is_bold = number.style.bold and title.style.bold and not (title.is_mixed or body.bold)
    is_heading = min(number.size, title.size) > LARGER * body.size or (is_bold and "." in number.text)
    return [joined(row)] if is_heading and title.left - number.right < 4 * title.size else row


def _without_side_heading(row: list[Piece], below: list[Piece], body: Style) -> Rows:
    """Give a line of its own to a heading in the margin, or to one that a wide space parts from its paragraph."""
    if not row[1:] or not any(map(str.isalpha, row[0].text)):
        return [row]
    lead, text = row[:2]
    is_larger = lead.size > 1.15 * max(body.size, text.size)
    is_bolder = lead.style.bold and not (lead.is_mixed or text.style.bold)
    # For a bold `lead` to be a heading, the line below must have text under the gap between `lead` and `text`,
    # as a paragraph's second line does. A table's next row would have a gap there too.
    goes_on = bool(below) and not below[0].style.bold and not text.starts_cell
    runs_in = goes_on and below[0].left < lead.left + 1 and below[0].right > text.left + text.size
    is_run_in = is_bolder and runs_in and text.left - lead.right < 2 * text.size and not lead.text[0].islower()
    return [row[:1], row[1:]] if is_larger or is_run_in else [row]

"""A page's blocks as lines of text. Each row of a table is one line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aswritten.books.lines import table_row
from aswritten.books.pdf.columns import Columns
from aswritten.books.pdf.pieces import Page, Piece, Rows, Style, joined
from aswritten.books.pdf.tables import PrintedTable, table_at

_LINES_NEARBY = 3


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
    columns = Columns(pages, body)
    table: PrintedTable | None = None
    for page in pages:
        for block in columns.blocks(page.pieces):
            rows = [part for row in block for part in _without_side_heading(row, body)]
            index = 0
            while index < len(rows):
                if table := table_at(rows, index, just_before=table):
                    for cells, first in table.cells():
                        yield PrintedLine(first, table_row(cells), page, is_table_row=True)
                else:
                    piece = joined(rows[index])
                    # Text may flow round a picture, so only the lines nearby show where the edge is.
                    nearby = rows[max(0, index - _LINES_NEARBY) : index + _LINES_NEARBY + 1]
                    yield PrintedLine(piece, piece.text, page, max(row[-1].right for row in nearby) - piece.right)
                index += len(table.rows) if table else 1


def _without_side_heading(row: list[Piece], body: Style) -> Rows:
    is_heading = row[1:] and row[0].size > 1.15 * max(body.size, row[1].size) and not row[0].text.isdigit()
    return [row[:1], row[1:]] if is_heading else [row]

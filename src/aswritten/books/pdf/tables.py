"""Rows whose pieces stand in columns. A cell's column is found by where it stands, so an empty one keeps its place."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from aswritten.books.pdf.leaders import has_leader
from aswritten.books.pdf.pieces import FURTHEST_ROW, Box, Piece, Rows
from aswritten.books.sentence_breaks import starts_in_lower_case

Column = tuple[float, float]
_WRAPPED_LINE = 1.45
_LOOSEST_SPACE = 2


@dataclass(frozen=True)
class PrintedTable:
    """`rows` are as printed, so a cell that wraps is in several."""

    rows: Rows
    columns: list[Column]

    def cells(self, level_lines: Sequence[Box]) -> list[tuple[list[str], Piece]]:
        """Each row of the table, with wrapped cells joined, and the first piece of text in that row."""
        steps = [0, *(row[0].baseline - above[0].baseline for above, row in itertools.pairwise(self.rows))]
        between_rows = sorted(steps)[len(steps) * 3 // 4]
        found: list[tuple[list[str], Piece]] = []
        for row, step, is_within in zip(self.rows, steps, self._drawn_with_the_row_above(), strict=True):
            cells, size = self._placed(row), row[0].size
            may_wrap = found and not _is_ruled_off(row[0], step, level_lines)
            if is_within or (may_wrap and _is_wrapped(found[-1][0], cells, step / size, between_rows / size)):
                found[-1][0][:] = map(_continued, found[-1][0], cells)
            else:
                found.append((cells, row[0]))
        return found

    def _drawn_with_the_row_above(self) -> list[bool]:
        """For each printed row, whether it continues the cells above, going by the order of drawing.

        Most tables are drawn a cell at a time, so a cell's second line comes before the next cell's first.
        """
        latest = itertools.accumulate((max(piece.drawn for piece in row) for row in self.rows), max, initial=-1)
        earliest = [*itertools.accumulate((min(piece.drawn for piece in row) for row in self.rows[::-1]), min)][::-1]
        found = [below < above for above, below in zip(latest, earliest, strict=False)]
        # A table drawn column by column would collapse into one or two rows, so then ignore the order of drawing.
        return found if found.count(False) > 2 else [False] * len(found)

    def _placed(self, row: list[Piece]) -> list[str]:
        cells = [""] * len(self.columns)
        for piece in row:
            nearest = min(self.columns, key=lambda column: abs(column[0] - piece.left))
            index = (_overlapped(piece, self.columns) or [self.columns.index(nearest)])[0]
            cells[index] = f"{cells[index]} {piece.text}".strip()
        return cells


def table_at(rows: Rows, start: int, just_before: PrintedTable | None) -> PrintedTable | None:
    """The table that starts at this row, if one does. It may be the rest of one from the page before."""
    if len(rows[start]) < 2:
        return None
    found = [rows[start]]
    columns = _columns(found)
    for row in itertools.islice(rows, start + 1, None):
        if not _goes_on(found, columns, row):
            break
        found.append(row)
        columns = _columns([row], columns)
    columns, filled = _joined_where_one(_columns(found), found), [row for row in found if row[1:]]
    earlier = just_before.columns if just_before else []
    if len(earlier) > len(columns) and all(_fits(row, earlier) for row in found):
        return PrintedTable(found, earlier)
    is_aligned = len(filled) > 1 and len(columns) < sum(map(len, filled)) and not _are_loose_lines(filled)
    return PrintedTable(found, columns) if len(columns) > 1 and (is_aligned or len(earlier) == len(columns)) else None


def _are_loose_lines(rows: Rows) -> bool:
    """Whether these are justified lines with a wide space or two, none of which is above another."""
    gaps = [(before.right, piece) for row in rows for before, piece in itertools.pairwise(row)]
    if any(piece.starts_cell or piece.left - start > _LOOSEST_SPACE * piece.size for start, piece in gaps):
        return False
    in_order = sorted((start, piece.left) for start, piece in gaps)
    return all(end < start for (_, end), (start, _) in itertools.pairwise(in_order))


def _goes_on(table: Rows, columns: list[Column], row: list[Piece]) -> bool:
    step = (row[0].baseline - table[-1][0].baseline) / table[-1][0].size
    # Padding or a picture may make rows tall. So allow twice the usual distance if this row has as many cells as the
    # one above, at least three, and each lies in one column.
    furthest = FURTHEST_ROW * (2 if len(row) == len(table[-1]) > 2 and _fits(row, columns) else 1)
    if has_leader(row) or step > furthest or row[0].size > 1.12 * table[0][0].size:
        return False
    # A line with text only in the first column continues the cell above if it is as close as a wrapped line would be.
    is_in_a_cell = row[0].left > columns[0][1] or (step < _WRAPPED_LINE and row[0].right < columns[-1][0])
    return len(row) > 1 or (is_in_a_cell and len(_overlapped(row[0], columns)) <= 1)


def _fits(row: list[Piece], columns: list[Column]) -> bool:
    return all(len(_overlapped(piece, columns)) == 1 for piece in row)


def _overlapped(piece: Piece, columns: list[Column]) -> list[int]:
    return [index for index, (left, right) in enumerate(columns) if piece.left < right and piece.right > left]


def _columns(rows: Rows, known: list[Column] | None = None) -> list[Column]:
    """Where the columns lie. Narrow cells are placed first, so that a cell spanning two does not merge them."""
    columns = [*(known or ())]
    for piece in sorted((piece for row in rows if row[1:] for piece in row), key=lambda piece: piece.width):
        match _overlapped(piece, columns):
            case []:
                columns.append((piece.left, piece.right))
            case [index]:
                columns[index] = min(columns[index][0], piece.left), max(columns[index][1], piece.right)
    return sorted(columns)


def _joined_where_one(columns: list[Column], rows: Rows) -> list[Column]:
    """Merge two columns that are really one under a single header.

    That is so for a header that is not aligned as its cells are, and for a cell whose words were spread to fill it.
    """
    header, *body = ([_overlapped(piece, columns) for piece in row] for row in rows)
    headed, filled = {*itertools.chain(*header)}, {index for row in body for cell in row for index in cell}
    joined = columns[:1]
    for index, column in enumerate(columns[1:], 1):
        is_offset = index > 1 and body and index - 1 not in filled
        is_crossed = any({index - 1, index} <= {*cell} for row in body for cell in row)
        has_own_header = any(cell[:1] == [index] for cell in header)
        is_its_header = body and index not in filled and index - 1 not in headed
        if is_its_header or (not has_own_header and ((is_offset and index - 1 in headed) or is_crossed)):
            joined[-1] = joined[-1][0], column[1]
        else:
            joined.append(column)
    return joined


def _is_ruled_off(piece: Piece, step: float, level_lines: Sequence[Box]) -> bool:
    """Whether a line passes between a piece and the row above. An underline is closer to that row."""
    top, bottom = piece.baseline - step + 0.2 * piece.size, piece.baseline - 0.6 * piece.size
    return any(top < line.top < bottom and line.left < piece.left and piece.right < line.right for line in level_lines)


def _is_wrapped(above: list[str], cells: list[str], step: float, between_rows: float) -> bool:
    """Whether these cells are more lines of the row above."""
    reads_on = [
        starts_in_lower_case(cell) or upper.endswith("-") for upper, cell in zip(above, cells, strict=True) if cell
    ]
    if step < between_rows - 0.2:
        return any(reads_on) or not (all(cells) and all(above))
    return step < _WRAPPED_LINE and all(reads_on) and not all(cells)


def _continued(cell: str, more: str) -> str:
    is_split_word = cell.endswith("-") and cell[-2:-1].isalpha() and more[:1].isalpha()
    return f"{cell}\n{more}" if is_split_word else f"{cell} {more}".strip()

"""The order in which a page is read: it is cut at gutters, into blocks that are each read from the top down."""

import itertools
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from aswritten.books.pdf.pieces import LARGER, Box, Piece, Rows, Style, chains, ends_in_a_stop, rows_of, usual_style
from aswritten.values.plain_data import grouped

_NARROWEST_GUTTER = 0.7
_NARROWEST_COLUMN = 8
_WORDS_IN_A_LINE = 4


class _Cut(NamedTuple):
    """A gutter that ends at `x`, through the rows from `first` to just before `after`."""

    x: float
    first: int
    after: int
    length: int


def blocks_of(pieces: Sequence[Piece], body: Style) -> list[Rows]:
    floating = [each for box, each in grouped((p.box, p) for p in pieces).items() if box and _floats(box, each, pieces)]
    lifted = {piece for inside in floating for piece in inside}
    blocks = _cut_up([piece for piece in pieces if piece not in lifted], body)
    for inside in floating:
        blocks = _with_sidebar(blocks, _cut_up(inside, body))
    return blocks


def _cut_up(pieces: Sequence[Piece], body: Style) -> list[Rows]:
    blocks, waiting = [], [rows_of(pieces)]
    while waiting:
        rows = waiting.pop()
        cuts = sorted(_gutters(rows, body), key=lambda cut: -cut.length)
        if cut := next((cut for cut in cuts if _parts_columns(*_sides(rows, cut), body)), None):
            left, right = _sides(rows, cut)
            waiting += [rows[cut.after :], rows_of(right), rows_of(left), rows[: cut.first]]
        elif rows:
            blocks.append(rows)
    return blocks


def _gutters(rows: Rows, body: Style) -> Iterator[_Cut]:
    margin = min((row[0].right for row in rows), default=0)
    for x in sorted({int(piece.left - 0.5) for row in rows for piece in row if piece.left > margin}):
        edge = x + 1.5 - _NARROWEST_GUTTER * body.size
        is_clear = [not any(piece.left < x and piece.right > edge for piece in row) for row in rows]
        for clear, run in itertools.groupby(range(len(rows)), is_clear.__getitem__):
            for part in chains(run, partial(_goes_on, rows, x, body)) if clear else ():
                del part[_before_next_heading(rows, part, body) :]
                if length := min(sum(rows[i][0].left < x for i in part), sum(rows[i][-1].left >= x for i in part)):
                    yield _Cut(x, part[0], part[-1] + 1, length)


def _parts_columns(left: list[Piece], right: list[Piece], body: Style) -> bool:
    """Whether a gutter parts two columns of prose. One between a table's columns does not: that is read by rows."""
    if left[0].baseline > right[-1].baseline + 2 or right[0].baseline > left[-1].baseline + 2:
        return False
    if _is_prose(left) and _is_prose(right):
        return not _is_table_of_prose(left, right)
    # A side may be too short for `_is_prose`. Two sides still count as columns if each starts with a heading in
    # larger type and ends at the end of a sentence.
    are_sections = all(side[0].size > 1.15 * body.size and ends_in_a_stop(side[-1].text) for side in (left, right))
    return are_sections or _are_drawn_apart(left, right)


def _sides(rows: Rows, cut: _Cut) -> tuple[list[Piece], list[Piece]]:
    pieces = [piece for row in rows[cut.first : cut.after] for piece in row]
    return [piece for piece in pieces if piece.left < cut.x], [piece for piece in pieces if piece.left >= cut.x]


def is_wordy(piece: Piece) -> bool:
    return piece.width > _NARROWEST_COLUMN * piece.size and piece.text.count(" ") + 1 >= _WORDS_IN_A_LINE


def _has_sentences(side: list[Piece]) -> bool:
    return any(ends_in_a_stop(piece.text) or piece.text[0].islower() for piece in side)


def _is_prose(side: list[Piece]) -> bool:
    start = min(piece.left for piece in side)
    return _has_sentences(side) and any(is_wordy(piece) and piece.left < start + 3 * piece.size for piece in side)


def _is_table_of_prose(left: list[Piece], right: list[Piece]) -> bool:
    """Whether this is a table with long cells, and not two columns of paragraphs that happen to start level.

    It is a table if the two sides run row by row and no line on the left ends in a stop, as a paragraph would.
    """
    on_the_left, on_the_right = _openings(left), _openings(right)
    level = sum(any(abs(one - other) < 1 for other in on_the_left) for one in on_the_right)
    is_by_rows = level >= max(2, len(on_the_right)) or _turns(left, right) > 4
    return is_by_rows and not any(ends_in_a_stop(piece.text) for piece in left)


def _openings(side: list[Piece]) -> list[float]:
    """Where paragraphs start: the baselines with more than a line's space above them."""
    rows = rows_of(side)
    pairs = itertools.pairwise(rows)
    return [row[0].baseline for above, row in pairs if row[0].baseline - above[0].baseline > 1.55 * row[0].size]


def _goes_on(rows: Rows, x: float, body: Style, above: list[int], index: int) -> bool:
    """Whether the columns go on into row `index`. A short heading ends them, though it does not cross the gutter."""
    heading = rows[index][0]
    if heading.left >= x or min(piece.size for piece in rows[index]) < 1.1 * body.size:
        return True
    left = [piece for i in above for piece in rows[i] if piece.left < x]
    right = [piece for i in above for piece in rows[i] if piece.left >= x]
    has_room = heading.baseline - rows[index - 1][0].baseline > heading.size + 0.6 * body.size
    # A heading ends the columns only if it and the next row are drawn after the right column. Had they been
    # part of the left column, the PDF would have drawn them before the right one.
    if not (left and right and has_room and all(row[0].drawn > right[-1].drawn for row in rows[index : index + 2])):
        return True
    reach = heading.baseline + 2 * heading.size + 3 * body.size
    goes_on_beside = any(row[-1].right > x and row[0].baseline < reach for row in rows[index + 1 : index + 5])
    is_drawn_by_column = right[0].drawn > left[-1].drawn
    return not (is_drawn_by_column or (goes_on_beside and rows[index][-1].left < x))


def _before_next_heading(rows: Rows, part: list[int], body: Style) -> int:
    """How many of these rows are in the columns. The last may be a short heading for the wide text under them."""
    end = len(part)
    while end > 1 and part[-1] + 1 < len(rows):
        above, (*others, last), below = (rows[part[end - 1] + step] for step in (-1, 0, 1))
        stands_out = last.size > LARGER * body.size or (last.style.bold and not last.is_mixed)
        is_close = below[0].baseline - last.baseline < last.size + 2 * body.size
        is_last_line = above[0].style == last.style and ends_in_a_stop(last.text)
        if others or is_last_line or not (stands_out and is_close):
            break
        end -= 1
    return end


def _turns(left: list[Piece], right: list[Piece]) -> int:
    """How often the PDF goes from one side to the other as it draws them."""
    sides = [side for _, side in sorted((piece.drawn, side) for side in (0, 1) for piece in (left, right)[side])]
    return sum(one != other for one, other in itertools.pairwise(sides))


def _are_drawn_apart(left: list[Piece], right: list[Piece]) -> bool:
    """Whether one side is prose, and the other is labels or notes that the PDF draws at another time.

    A table does not count: it is drawn row by row, or each cell is level with a line. Nor do margin headings.
    """
    prose, other = sorted((left, right), key=lambda side: -sum(len(piece.text) for piece in side))
    if sum(map(is_wordy, prose)) < 2 or not _is_prose(prose):
        return False
    # Skip pieces of one or two characters, which may be a picture's labels that fall on the prose's side.
    words = [piece.drawn for piece in prose if len(piece.text) > 2]
    if any(min(words) < piece.drawn < max(words) for piece in other):
        return False
    is_level = all(any(abs(piece.baseline - line.baseline) < 1 for line in prose) for piece in other)
    # Level lines suggest a table. But if the prose is on the left and has a line that starts in lower case, it is
    # a wrapped paragraph, and three or more rows on the right are taken to be level with it by chance.
    is_level &= other is left or len(rows_of(other)) < 3 or not any(piece.text[0].islower() for piece in left)
    is_larger = usual_style(other).size > LARGER * usual_style(prose).size
    return not (is_level or (other is left and is_larger and all(len(piece.text) > 2 for piece in other)))


def _floats(box: Box, inside: list[Piece], pieces: Sequence[Piece]) -> bool:
    """Whether a frame is a sidebar: it holds sentences, and the page's own text runs beside it.

    A table's shaded cell is a frame too, but what stands beside it is short, or is in a frame of its own.
    """
    beside = [piece for piece in pieces if piece.box is None and box.top < piece.baseline < box.bottom]
    return len(rows_of(inside)) > 1 and _has_sentences(inside) and sum(map(is_wordy, beside)) > 1


def _with_sidebar(blocks: list[Rows], sidebar: list[Rows]) -> list[Rows]:
    """Put a sidebar into the reading order: after the nearest row above it, or else after the first row beside it."""
    first = sidebar[0][0][0]
    box = first.box or Box(first.left, first.baseline, first.right, first.baseline)
    places = [(number, index, row) for number, rows in enumerate(blocks) for index, row in enumerate(rows)]
    in_line = [place for place in places if place[2][0].left < box.right and place[2][-1].right > box.left]
    if over := [place for place in in_line if place[2][0].baseline < box.top]:
        number, index, _ = max(over, key=lambda place: place[2][0].baseline)
    elif in_line:
        number, index = in_line[0][0], in_line[0][1] - 1
    else:
        number, index, _ = min(places, key=lambda place: abs(place[2][0].baseline - first.baseline))
    parts = [blocks[number][: index + 1], *sidebar, blocks[number][index + 1 :]]
    return [*blocks[:number], *filter(None, parts), *blocks[number + 1 :]]

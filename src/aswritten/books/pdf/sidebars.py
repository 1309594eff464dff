"""Which lines stand apart from the main text. A heading among them must not capture the text that goes on past them."""

import itertools
from collections.abc import Iterator, Sequence

from aswritten.books.pdf.pieces import Piece, Style
from aswritten.books.pdf.printed_lines import PrintedLine
from aswritten.values.plain_data import grouped

_UNDER_A_HEADING = 4


def mark_sidebars(lines: Sequence[PrintedLine], body: Style) -> None:
    for on_page in grouped((line.page, line) for line in lines).values():
        for line in (*_framed(on_page, body), *_passed_by(on_page, body)):
            line.in_sidebar = True


def _framed(lines: Sequence[PrintedLine], body: Style) -> Iterator[PrintedLine]:
    """The lines inside a frame, unless the frame is only a heading's ornament, a banner or the page's background."""
    for box, inside in grouped((line.piece.box, line) for line in lines).items():
        is_banner = all(line.level for line in inside) or any(line.piece.size > 1.7 * body.size for line in inside)
        if box and not is_banner and len(inside) < 0.9 * len(lines):
            yield from inside


def _passed_by(lines: Sequence[PrintedLine], body: Style) -> Iterator[PrintedLine]:
    """Lines that are read between two others of one column, though the PDF draws those two one after the other."""
    for before, after in itertools.pairwise(sorted(range(len(lines)), key=lambda index: lines[index].piece.drawn)):
        above, below = lines[before].piece, lines[after].piece
        is_one_column = above.baseline < below.baseline and above.left < below.right and below.left < above.right
        between = lines[before + 1 : after] if is_one_column else []
        if between and not (_is_in_the_column(between, above, below, body) or _heads(between[-1], lines[after], body)):
            yield from between


def _is_in_the_column(lines: Sequence[PrintedLine], above: Piece, below: Piece, body: Style) -> bool:
    """Whether these lines belong in the column. Headings and corrected lines are often drawn out of order."""
    pieces = (line.piece for line in lines if line.level or line.piece.style == body)
    in_line = (piece for piece in pieces if abs(piece.left - below.left) < 2 * body.size)
    return any(above.baseline < piece.baseline < below.baseline for piece in in_line)


def _heads(line: PrintedLine, text: PrintedLine, body: Style) -> bool:
    """Whether a heading is just over this text, or in the margin to its left."""
    is_close = -1 < text.piece.baseline - line.piece.baseline < _UNDER_A_HEADING * body.size + line.piece.size
    return line.level > 0 and is_close and line.piece.left < text.piece.right + text.room

"""A row of dots that leads from a name to a figure parts two cells. Its dots are neither stops nor columns."""

import re

from aswritten.books.pdf.pieces import Page, Piece, chains, joined, rows_of

# What stands for a row of dots in a piece's text. A tab is safe, since a PDF's text has none of its own.
LEADER = "\t"
_DOTS = re.compile(r"(?: *[.·]){5,} *|(?: *…){3,} *")


def join_leaders(page: Page) -> None:
    """Make each leader one piece with what is on either side of it."""
    pieces: list[Piece] = []
    for row in rows_of(page.pieces):
        for group in chains(row, _is_led_to):
            whole = joined(group)
            if len(cells := _DOTS.split(whole.text)) > 1:
                # Dots that lead nowhere are a blank to fill in, or a long pause.
                whole.text = (LEADER if all(map(str.strip, cells)) else "…").join(cells)
            pieces += [whole] if cells[1:] else group
    page.pieces = pieces


def has_leader(row: list[Piece]) -> bool:
    return any(LEADER in piece.text for piece in row)


def _is_led_to(before: list[Piece], run: Piece) -> bool:
    is_dotted = not (before[-1].text[-6:].strip(" .·…") and run.text[:6].strip(" .·…"))
    return is_dotted and run.left - before[-1].right < 3 * run.size

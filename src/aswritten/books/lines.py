"""What every format is read into."""

from dataclasses import dataclass, field
from typing import NamedTuple

RUNNING = "running head or foot"


class Line(NamedTuple):
    """`level` is above 0 where the format itself marks a heading. The higher it is, the lower the heading's rank.

    `in_sidebar`: a heading in a sidebar ends with the sidebar, and the section around it then goes on.
    `wrapped` says whether the line above ran out of room, where the format can tell.

    `page` is the page's place in the file, from 1. `printed_page` is what a person would cite: "12", or "iv" in lower
    case. It is the number printed on the page or counted from its neighbours, else the PDF's label for the page, else
    its place (in roman numerals, if another page has that number printed on it). Each half of a two-page spread has its
    own. Two pages may share one, if the numbering starts again. Only a PDF's lines have one, and they all do.
    A line never runs over a page break, so the page of any offset in a book's text is that of the line which holds it.
    A sidebar that breaks into a paragraph is put after it, so one page's lines need not be next to each other.
    """

    text: str
    level: int = 0
    page: int | None = None
    in_sidebar: bool = False
    wrapped: bool | None = None
    printed_page: str | None = None


class LeftOut(NamedTuple):
    """Text that is in the copy but is not counted as part of the book. `what` says what it was taken for."""

    what: str
    text: str


@dataclass
class Reading:
    """`picture_pages` are the pages of a PDF that have a picture and no text."""

    lines: list[Line] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    picture_pages: list[int] = field(default_factory=list)


def table_row(cells: list[str]) -> str:
    """A row written as in Markdown, with `|` between cells, so that an empty cell can be seen."""
    return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells)

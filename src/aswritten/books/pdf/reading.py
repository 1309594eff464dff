"""From a PDF to lines, stage by stage."""

import logging
from pathlib import Path

from aswritten.basics.errors import Mistake
from aswritten.books.lines import Line, Reading
from aswritten.books.pdf.cell_edges import mark_cell_starts
from aswritten.books.pdf.contents import without_contents
from aswritten.books.pdf.fractions import join_fractions
from aswritten.books.pdf.headings import with_headings
from aswritten.books.pdf.large_initials import join_large_initials
from aswritten.books.pdf.leaders import join_leaders
from aswritten.books.pdf.margins import remove_margins
from aswritten.books.pdf.page_numbers import numbered
from aswritten.books.pdf.paragraphs import paragraphs
from aswritten.books.pdf.pdfium import open_pdf
from aswritten.books.pdf.pieces import Page, assembled, usual_style
from aswritten.books.pdf.printed_lines import printed_lines
from aswritten.books.pdf.recognised_text import even_out_sizes
from aswritten.books.pdf.sidebars import mark_sidebars

# These log faults in a file that they then read anyway, such as a loop in the bookmarks.
for library in ("pypdfium2", "pypdf"):
    logging.getLogger(library).setLevel(logging.CRITICAL)


def read_pdf(path: Path, content: bytes) -> Reading:
    pages, bookmarks = open_pdf(path, content)
    even_out_sizes(pages)
    join_large_initials(pages)
    for page in pages:
        join_fractions(page)
        join_leaders(page)
        mark_cell_starts(page)
        page.pieces = assembled(page)
    _refuse_a_scan(pages, path)
    pieces = [piece for page in pages for piece in page.pieces]
    # Find the body's style from pieces with a full stop. In a very short book,
    # headings may have more letters than the text.
    body = usual_style([piece for piece in pieces if "." in piece.text] or pieces)
    pictures = [page.number for page in pages if page.has_picture]
    left_out = [each for page in pages for each in page.left_out]
    pages = numbered(pages)
    left_out += remove_margins(pages, body)
    _refuse_a_scan(pages, path)
    printed, contents = without_contents(with_headings([*printed_lines(pages, body)], bookmarks, body))
    left_out += contents
    mark_sidebars(printed, body)
    lines = [*paragraphs(printed, body)]
    with_text = {page.number for page in pages if page.pieces}
    return Reading(_with_slanted_text(lines, pages), left_out, [n for n in pictures if n not in with_text])


def _refuse_a_scan(pages: list[Page], path: Path) -> None:
    """Refuse a PDF with no text. This is called again after the margins are removed, since a scan may be stamped."""
    if not any(any(map(str.isalpha, piece.text)) for page in pages for piece in page.pieces):
        advice = "Run it through a text-recognition (OCR) program, or use a text edition."
        raise Mistake("this PDF has no text layer: it is a scan, made of pictures of the pages", advice, file=path)


def _with_slanted_text(lines: list[Line], pages: list[Page]) -> list[Line]:
    """Add the text that is printed sideways, after the paragraph that its page ends in."""
    waiting = [Line(text, page=page.number, printed_page=page.printed) for page in pages[::-1] for text in page.slanted]
    result = []
    for line in lines:
        while waiting and (line.level or not line.text) and (waiting[-1].page or 0) < (line.page or 0):
            result += [waiting[-1]._replace(text=""), waiting.pop()]
        result.append(line)
    return result + [line for slanted in reversed(waiting) for line in (slanted._replace(text=""), slanted)]

"""What PDFium says is on each page: runs of letters with their places and type, frames, pictures and bookmarks."""

import ctypes
import itertools
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.progress import with_progress
from aswritten.books.lines import LeftOut
from aswritten.books.pdf.drawings import Drawings
from aswritten.books.pdf.hidden_letters import hidden_letters
from aswritten.books.pdf.letters import Letter, font_at, letters_of
from aswritten.books.pdf.ligatures import Ligatures
from aswritten.books.pdf.pieces import Gap, Page, Piece, Style, is_ruled_between
from aswritten.books.pdf.resources import Resources
from aswritten.values.plain_data import grouped

_BOLD = re.compile(r"(?i)bold|black|heavy|demi|medi\b|[-_][6-9]00|^(?:cm|sf)(?:bx|ssbx|sx)")
_ITALIC = re.compile(r"(?i)ital|oblique|-it$|^(?:cm|sf)(?:ti|sl)")
_FAMILY = re.compile(r"(?i)[-,].*|bold|italic|oblique|regular|book|(?:ps)?mt$|\d+$")
_SAME_FACE = re.compile(r"(?i)[-, ]|regular|roman|(?:ps)?mt|identity-h")
_HIDDEN, _STRUCK = "hidden text", "struck-out text"


class Bookmark(NamedTuple):
    title: str
    depth: int
    page: int | None


def open_pdf(path: Path, content: bytes) -> tuple[list[Page], list[Bookmark]]:
    try:
        with pypdfium2.PdfDocument(content) as document:
            if len(document) > limits.BOOK_PAGES:
                raise Mistake(f"this book is past the limit of {limits.BOOK_PAGES:,} pages", file=path)
            numbers = with_progress(range(len(document)), f"Reading {path.name}")
            spaces, resources = Counter[bool](), Resources(document)
            return [_page(document, index, spaces, resources) for index in numbers], [*_bookmarks(document)]
    except pypdfium2.PdfiumError as error:
        why, advice = ": it is damaged, or is not a PDF", "Download or export it again."
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            why, advice = " without its password", "Save a copy with none."
        raise Mistake(f"this PDF cannot be opened{why}", advice, file=path) from None


def _bookmarks(document: Any) -> Iterator[Bookmark]:
    for entry in document.get_toc():
        index = target.get_index() if (target := entry.get_dest()) else None
        yield Bookmark(" ".join(entry.get_title().split()), entry.level + 1, None if index is None else index + 1)


def _spaces(letters: Sequence[Letter]) -> Iterator[bool]:
    """For each space between two words, whether the PDF draws it. A gap by a figure or a capital may part two cells."""
    for before, letter, after in zip(letters, letters[1:], letters[2:], strict=False):
        if letter.text == " " and before.text.islower() and after.text.islower():
            yield bool(letter.drawer)


def _page(document: Any, index: int, spaces: Counter[bool], resources: Resources) -> Page:
    page = document[index]
    text_page, drawings = page.get_textpage(), Drawings(page)
    letters = [*letters_of(text_page.raw, Ligatures(resources, index).spelling)]
    # Some PDFs store a space character between words, and others only leave a gap. Judge which from all pages so
    # far, since a page that is all table has too few words to tell.
    spaces.update(_spaces(letters))
    draws_spaces = spaces[True] > 10 * spaces[False]
    left, bottom, right, top = page.get_bbox()
    is_wide = right - left > top - bottom
    hidden, is_recognised = hidden_letters(page, drawings, letters, resources.may_recolour(index))
    gone = dict.fromkeys(drawings.struck_out(letters), _STRUCK) | dict.fromkeys(hidden, _HIDDEN)
    by_angle = grouped(_runs(text_page.raw, letters, gone, drawings, draws_spaces))
    # A page may be stored on its side. Whichever way most of its letters run is taken for upright.
    angle = max(by_angle, key=lambda angle: sum(len(run.text) for run in by_angle[angle]), default=0)
    result = Page(
        index + 1,
        by_angle.pop(angle, []),
        slanted=[" ".join(" ".join(run.text for run in others).split()) for others in by_angle.values()],
        left_out=[*_left_out(letters, gone)],
        has_picture=any(each.type == raw.FPDF_PAGEOBJ_IMAGE for each, _ in drawings.objects),
        is_recognised=is_recognised,
        draws_spaces=draws_spaces,
        label=document.get_page_label(index).strip().lower(),
    )
    page.close()
    if not angle:
        result.upright_lines, result.level_lines = drawings.upright_lines, drawings.level_lines
        result.middle = (left + right) / 2 if is_wide else None
        for run in result.pieces:
            level = (box for box in drawings.frames if box.top < run.baseline < box.bottom)
            run.box = next((box for box in level if box.left <= run.left < run.right <= box.right + 1), None)
    return result


def _left_out(letters: Sequence[Letter], gone: Mapping[Letter, str]) -> Iterator[LeftOut]:
    places = (place for place, letter in enumerate(letters) if letter.has_ink) if gone else ()
    for why, run in itertools.groupby(places, lambda place: gone.get(letters[place])):
        if why:
            first, *rest = run
            text = "".join(letter.text for letter in letters[first : max([first, *rest]) + 1])
            yield LeftOut(why, _whole_characters(" ".join(text.split())))


def _runs(
    handle: Any, letters: Sequence[Letter], gone: Mapping[Letter, str], drawings: Drawings, draws_spaces: bool
) -> Iterator[tuple[int, Piece]]:
    """Letters that were drawn one after another in one style, each with the angle of its baseline in degrees."""
    box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    runs: list[tuple[int, Piece]] = []
    run: Piece | None = None
    drawn_by, style, angle, run_angle = None, Style(1, "", False, False, ""), 0, 0
    spaced = after_hidden = False
    after_spaces, lines = drawings.after_spaces(), drawings.upright_lines
    for each in letters:
        index, letter, drawer = each.index, each.text, each.drawer
        if letter.isspace():
            # A space that PDFium put in itself is not in the file, so it does not show where a run of text ends.
            if run and drawer:
                run.text = run.text.rstrip() + " "
            spaced = True
            continue
        if why := gone.get(each):
            # A run continues across struck-out letters. Hidden ones end it, since other words may be printed there.
            ink = each.ink
            if why == _HIDDEN:
                run, after_hidden = None, True
            elif run and ink.top - style.size < run.baseline < ink.bottom + style.size / 2 and ink.left > run.left:
                run.right = ink.right if ink.left - run.right < style.size else run.right
            continue
        if is_drawn_apart := drawer != drawn_by:
            drawn_by, (style, angle) = drawer, _style_at(handle, index)
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        left, right, baseline = x.value, box.right, -y.value
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            left, baseline = x.value * cos + y.value * sin, x.value * sin - y.value * cos
            right = max(box.left * cos, box.right * cos) + max(box.top * sin, box.bottom * sin)
        elif letter.isdigit() and baseline - each.ink.bottom > 0.2 * style.size:
            # Some fonts make a superscript digit by placing its shape high while keeping the normal baseline.
            # Raise the baseline, so that the digit is treated like any other superscript.
            baseline -= 0.3 * style.size
        gap = (left - run.right) / style.size if run else 0
        if is_drawn_apart and run and drawer in after_spaces and -1 < gap < (Gap.KERNING if spaced else 0.4):
            run.text = run.text.rstrip() + " "
        is_level = run and (run.style, run_angle) == (style, angle) and abs(baseline - run.baseline) < 0.15 * style.size
        # End the run at any gap that could part two cells. If it was only a space, the pieces are joined later.
        widest = Gap.WIDEST_SPACE if run and run.text.endswith(" ") else Gap.NARROWEST_CELL
        if draws_spaces and is_drawn_apart and widest < Gap.WIDEST_SPACE and (spaced or gap < Gap.NARROWEST_SPACE):
            widest = Gap.KERNING
        is_ruled_off = lines and run and gap > Gap.KERNING and not angle and is_ruled_between(run, left, lines)
        # The gap may be negative, since all the letters of a ligature such as "ffi" are given the same position.
        if run and is_level and -1.5 < gap < widest and not is_ruled_off:
            # The hook of an f overhangs the space after it.
            is_apart = gap > ((0 if run.text.endswith("f") else 0.1) if spaced else 0.4) and not run.text.endswith(" ")
            run.text += " " + letter if is_apart else letter
            run.right = max(run.right, right)
        else:
            run = Piece(letter, left, max(left, right), baseline, style, index, follows_hidden=after_hidden)
            runs.append((run_angle := angle, run))
        spaced = after_hidden = False
    return ((angle, replace(run, text=_whole_characters(run.text))) for angle, run in runs)


def _whole_characters(text: str) -> str:
    """Join UTF-16 surrogate pairs, since PDFium gives a rare character as two halves."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _style_at(handle: Any, index: int) -> tuple[Style, int]:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(handle, index, matrix)
    # Many programs draw all type at one nominal size and then scale it, so the real size needs the scale.
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    size = max(1.0, round(abs(raw.FPDFText_GetFontSize(handle, index)) * scale, 1))
    angle = round(math.degrees(math.atan2(matrix.b, matrix.a)))
    # Treat a tilt of up to 3 degrees as upright, since a scanned page is never quite straight.
    return _style(font_at(handle, index), size), angle if abs(angle) > 3 else 0


@lru_cache(maxsize=256)
def _style(font: str, size: float) -> Style:
    bold, italic = bool(_BOLD.search(font)), bool(_ITALIC.search(font))
    return Style(size, _FAMILY.sub("", font), bold, italic, _SAME_FACE.sub("", font))

"""What PDFium says is on each page: runs of letters with their places and type, frames, pictures and bookmarks."""

import ctypes
import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.progress import with_progress
from aswritten.books.pdf.pieces import (
    NARROWEST_CELL_GAP,
    NARROWEST_GAP,
    NARROWEST_SPACE,
    WIDEST_SPACE,
    Box,
    Page,
    Piece,
    Style,
    is_ruled_between,
)
from aswritten.values.plain_data import grouped

# PDFium's stand-ins for a hyphen at a line's end, a bullet as some programs write it, and a glyph with no meaning.
_CHARACTERS = {0x02: "-", 0xFFFE: "-", 0x7F: "•", 0x00: "\ufffd"}
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|medi\b|^(?:cm|sf)(?:bx|ssbx)")
_ITALIC = re.compile(r"(?i)ital|oblique|-it$|^(?:cm|sf)(?:ti|sl)")
_FAMILY = re.compile(r"(?i)[-,].*|bold|italic|oblique|regular|book|(?:ps)?mt$|\d+$")
_SMALLEST_FRAME = 60, 24
_THICKEST_LINE = 3
_PAGES_SAMPLED = 8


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
            draws_spaces = _draws_spaces(document)
            return [_page(document[index], index + 1, draws_spaces) for index in numbers], [*_bookmarks(document)]
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise Mistake(
                "this PDF cannot be opened without its password", "Save a copy with none.", file=path
            ) from None
        advice = "Download or export it again."
        raise Mistake("this PDF cannot be opened: it is damaged, or is not a PDF", advice, file=path) from None


def _bookmarks(document: Any) -> Iterator[Bookmark]:
    for entry in document.get_toc():
        index = target.get_index() if (target := entry.get_dest()) else None
        yield Bookmark(" ".join(entry.get_title().split()), entry.level + 1, None if index is None else index + 1)


def _draws_spaces(document: Any) -> bool:
    """Whether the PDF has real space characters, or only leaves room between words. A few pages are sampled."""
    drawn = guessed = 0
    for number in range(0, len(document), 1 + len(document) // _PAGES_SAMPLED):
        page = document[number]
        text_page = page.get_textpage()
        letters = [raw.FPDFText_GetUnicode(text_page.raw, index) for index in range(text_page.count_chars())]
        for index in range(1, len(letters) - 1):
            # Count only spaces between lower-case letters.
            # A gap beside a figure or a capital may be between a table's cells.
            if letters[index] == ord(" ") and all(ord("a") <= letters[index + side] <= ord("z") for side in (-1, 1)):
                is_guessed = bool(raw.FPDFText_IsGenerated(text_page.raw, index))
                drawn, guessed = drawn + (not is_guessed), guessed + is_guessed
        page.close()
    return drawn > 10 * guessed


def _page(page: Any, number: int, draws_spaces: bool) -> Page:
    text_page = page.get_textpage()
    bounds = (shape.get_bounds() for shape in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1))
    shapes = [Box(left, -top, right, -bottom) for left, bottom, right, top in bounds]
    lines = sorted(_upright_lines(shapes))
    by_angle = grouped(_runs(text_page, lines, draws_spaces))
    # A page may be stored on its side. Whichever way most of its letters run is taken for upright.
    upright = max(by_angle, key=lambda angle: sum(len(run.text) for run in by_angle[angle]), default=0)
    runs = by_angle.pop(upright, [])
    slanted = [" ".join(" ".join(run.text for run in others).split()) for others in by_angle.values()]
    frames = (
        []
        if upright
        else sorted(_frames(page, shapes), key=lambda box: (box.right - box.left) * (box.bottom - box.top))
    )
    for run in runs if frames else ():
        inside = (
            b for b in frames if b.left <= run.left < run.right <= b.right + 1 and b.top < run.baseline < b.bottom
        )
        run.box = next(inside, None)
    has_picture = next(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]), None) is not None
    middle = raw.FPDFText_GetTextObject(text_page.raw, runs[len(runs) // 2].drawn) if runs else None
    is_recognised = raw.FPDFTextObj_GetTextRenderMode(middle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    left, bottom, right, top = page.get_bbox()
    middle_x = (left + right) / 2 if right - left > top - bottom and not upright else None
    label = page.pdf.get_page_label(number - 1).strip().lower()
    page.close()
    return Page(
        number, runs, slanted, has_picture, is_recognised, [] if upright else lines, draws_spaces, label, middle_x
    )


def _upright_lines(shapes: Sequence[Box]) -> Iterator[Box]:
    """The vertical lines that could separate a table's cells: thin shapes, and edges that two boxes share."""
    ends = {(round(shape.top), round(shape.right / _THICKEST_LINE)) for shape in shapes}
    for left, top, right, bottom in shapes:
        if right - left < _THICKEST_LINE:
            yield Box((left + right) / 2, top, (left + right) / 2, bottom)
        elif any((round(top), round(left / _THICKEST_LINE) + step) in ends for step in (0, 1)):
            yield Box(left, top, left, bottom)


def _frames(page: Any, shapes: Sequence[Box]) -> Iterator[Box]:
    """Shapes that could hold a sidebar. One that takes half of the page is its background."""
    width, height = page.get_size()
    for shape in shapes:
        across, down = shape.right - shape.left, shape.bottom - shape.top
        is_roomy = across > _SMALLEST_FRAME[0] and down > _SMALLEST_FRAME[1]
        if is_roomy and across * down < width * height / 2 and down < 0.7 * height:
            yield shape


def _runs(text_page: Any, upright_lines: Sequence[Box], draws_spaces: bool) -> Iterator[tuple[int, Piece]]:
    """Letters that were drawn one after another in one style, each with the angle of its baseline in degrees."""
    handle, box = text_page.raw, raw.FS_RECTF()
    x, y = ctypes.c_double(), ctypes.c_double()
    run: Piece | None = None
    drawn_by, style, angle, run_angle, spaced = None, Style(1, "", False, False), 0, 0, False
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        letter = _CHARACTERS.get(code) or chr(code if code <= 0x10FFFF else 0xFFFD)
        if letter.isspace():
            # Skip the spaces that PDFium inserts itself. They are not in the file,
            # so they do not show where a run of text ends.
            if run and not raw.FPDFText_IsGenerated(handle, index):
                run.text = run.text.rstrip() + " "
            spaced = True
            continue
        drawer = bytes(raw.FPDFText_GetTextObject(handle, index))
        if is_drawn_apart := drawer != drawn_by:
            drawn_by, (style, angle) = drawer, _style_at(handle, index)
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        left, right, baseline = x.value, box.right, -y.value
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            left, baseline = x.value * cos + y.value * sin, x.value * sin - y.value * cos
            right = max(box.left * cos, box.right * cos) + max(box.top * sin, box.bottom * sin)
        elif letter.isdigit() and _is_drawn_high(handle, index, y.value, style.size):
            baseline -= 0.3 * style.size
        gap = (left - run.right) / style.size if run else 0
        is_level = run and (run.style, run_angle) == (style, angle) and abs(baseline - run.baseline) < 0.15 * style.size
        # End the run at any gap wide enough to be between two cells.
        # If it was only a space, the pieces are joined later.
        widest = WIDEST_SPACE if run and run.text.endswith(" ") else NARROWEST_CELL_GAP
        if draws_spaces and is_drawn_apart and widest < WIDEST_SPACE and (spaced or gap < NARROWEST_SPACE):
            widest = NARROWEST_GAP
        is_ruled_off = run and gap > NARROWEST_GAP and not angle and is_ruled_between(run, left, upright_lines)
        # The gap may be negative, since all the letters of a ligature such as "ffi" are given the same position.
        if run and is_level and -1.5 < gap < widest and not is_ruled_off:
            is_apart = gap > (0.1 if spaced else 0.4) and not run.text.endswith(" ")
            run.text += " " + letter if is_apart else letter
            run.right = max(run.right, right)
        else:
            if run:
                yield run_angle, _whole_characters(run)
            run, run_angle = Piece(letter, left, max(left, right), baseline, style, index), angle
        spaced = False
    if run:
        yield run_angle, _whole_characters(run)


def _is_drawn_high(handle: Any, index: int, baseline: float, size: float) -> bool:
    """Whether a figure is a superscript by its shape alone. Some fonts have those, set on the usual baseline."""
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    raw.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
    return bottom.value - baseline > 0.2 * size


def _whole_characters(run: Piece) -> Piece:
    """Join UTF-16 surrogate pairs, since PDFium gives a rare character as two halves."""
    if not run.text.isascii():
        run.text = run.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return run


def _style_at(handle: Any, index: int) -> tuple[Style, int]:
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(256)
    raw.FPDFText_GetMatrix(handle, index, matrix)
    raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    # Many programs draw all type at one nominal size and then scale it, so the real size needs the scale.
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    size = max(1.0, round(abs(raw.FPDFText_GetFontSize(handle, index)) * scale, 1))
    angle = round(math.degrees(math.atan2(matrix.b, matrix.a)))
    # Treat a tilt of up to 3 degrees as upright, since a scanned page is never quite straight.
    return _style(name.value, size), angle if abs(angle) > 3 else 0


@lru_cache(maxsize=256)
def _style(name: bytes, size: float) -> Style:
    font = name.decode(errors="replace").rpartition("+")[2]
    return Style(size, _FAMILY.sub("", font), bool(_BOLD.search(font)), bool(_ITALIC.search(font)))

"""Finding the letters that are plainly visible, so that only the rest need the slow test in `hidden_letters`."""

import ctypes
from collections.abc import Sequence
from typing import Any

from pypdfium2 import raw

from aswritten.books.pdf.drawings import Drawings
from aswritten.books.pdf.letters import Letter, address
from aswritten.books.pdf.pieces import Box

# Thresholds for a colour channel, from 0 to 255. PDFium reports a pattern as 191, which is neither dark nor pale.
_DARK, _PALE = 128, 200
_MOST_SHAPES = 100


def doubtful_letters(page: Any, drawings: Drawings, letters: Sequence[Letter]) -> list[Letter]:
    """The letters that might be hidden. Safe ones are solid and dark, uncovered, and on paper or a pale tint."""
    shown = [(each, box) for each, box in drawings.objects if not each.level]
    shapes = [(n, box, _is_pale(each)) for n, (each, box) in enumerate(shown) if each.type != raw.FPDF_PAGEOBJ_TEXT]
    if len(shapes) > _MOST_SHAPES:
        return [*letters]
    shapes += [(0, box, False) for box in drawings.annotations]
    left, bottom, right, top = page.get_bbox()
    fonts = {}
    for place, (text, box) in enumerate(shown):
        is_on_the_page = left < box.left < box.right < right and -top < box.top < box.bottom < -bottom
        in_the_way = (n for n, shape, is_pale in shapes if not (is_pale and n < place) and _overlap(box, shape))
        is_text = text.type == raw.FPDF_PAGEOBJ_TEXT
        if is_text and is_on_the_page and next(in_the_way, None) is None and _is_dark_and_solid(text.raw):
            fonts[address(text.raw)] = address(raw.FPDFTextObj_GetFont(text.raw)), round(box.bottom - box.top)
    # A font may have a blank glyph, or be set too small to see. So test one of each letter in each font.
    samples = {(fonts.get(letter.drawer), letter.text): letter for letter in letters}
    blank = {font for (font, _), letter in samples.items() if font is None or font[1] < 1 or letter.is_blank}
    return [letter for letter in letters if fonts.get(letter.drawer) in blank] if blank else []


def _is_dark_and_solid(text: Any) -> bool:
    if raw.FPDFTextObj_GetTextRenderMode(text) != raw.FPDF_TEXTRENDERMODE_FILL or _darkest(text) >= _DARK:
        return False
    name, length = (ctypes.c_ushort * 4)(), ctypes.c_ulong()
    for number in range(raw.FPDFPageObj_CountMarks(text)):
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(text, number), name, ctypes.sizeof(name), length)
        if bytes(name).decode("utf-16-le", "replace").startswith("OC\0"):
            return False
    # PDFium discards a clipping path that cuts nothing off. The count of paths is then -1, meaning not clipped.
    is_clipped = raw.FPDFClipPath_CountPaths(raw.FPDFPageObj_GetClipPath(text)) >= 0
    return not (is_clipped or raw.FPDFPageObj_HasTransparency(text))


def _is_pale(shape: Any) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    is_tint = bool(raw.FPDFPath_GetDrawMode(shape.raw, fill, stroke)) and not stroke.value
    return is_tint and _darkest(shape.raw) > _PALE and not raw.FPDFPageObj_HasTransparency(shape.raw)


def _darkest(drawn: Any) -> int:
    """The least of its red, green and blue. What has no colour of its own counts as a pattern."""
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    has_colour = raw.FPDFPageObj_GetFillColor(drawn, red, green, blue, alpha) and alpha.value == 255
    return min(red.value, green.value, blue.value) if has_colour else 191


def _overlap(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom

"""Each character that PDFium finds on a page, whether or not a reader would see it."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from pypdfium2 import raw

from aswritten.books.pdf.pieces import Box

# PDFium's stand-ins for a hyphen at a line's end, a bullet as some programs write it, and a glyph with no meaning.
_CHARACTERS = {0x02: "-", 0xFFFE: "-", 0x7F: "•", 0x00: "\ufffd"}
_SOFT_HYPHEN = "\xad"


@dataclass(eq=False, slots=True)
class Letter:
    """`drawer` is the address of the text object that draws it, and 0 for a space that PDFium put in itself.

    `ink` is the tightest box around its shape.
    """

    index: int
    text: str
    drawer: int
    ink: Box
    has_ink: bool


def letters_of(handle: Any, spelling: Callable[[str, int], str | None]) -> Iterator[Letter]:
    """`spelling` is asked about each glyph that PDFium cannot name, by its font and its code."""
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    for index in range(raw.FPDFText_CountChars(handle)):
        code = raw.FPDFText_GetUnicode(handle, index)
        text = _CHARACTERS.get(code) or chr(code if code <= 0x10FFFF else 0xFFFD)
        if is_unnamed := raw.FPDFText_HasUnicodeMapError(handle, index):
            text = spelling(font_at(handle, index), code) or text
        is_made_up = text.isspace() and raw.FPDFText_IsGenerated(handle, index)
        drawer = 0 if is_made_up else ctypes.c_void_p.from_buffer(raw.FPDFText_GetTextObject(handle, index)).value
        raw.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
        ink = Box(left.value, -top.value, right.value, -bottom.value)
        has_ink = not text.isspace() and min(ink.right - ink.left, ink.bottom - ink.top) > 0.05
        if not (has_ink or is_unnamed) and text.isalnum():
            # A blank or tiny letter is given the room that it takes up, to be tested like any other.
            raw.FPDFText_GetLooseCharBox(handle, index, room := raw.FS_RECTF())
            ink, has_ink = Box(room.left, -room.top, room.right, -room.bottom), True
        # Some programs write every hyphen as a soft one, and others leave one wherever a word might have been broken.
        if has_ink or text != _SOFT_HYPHEN:
            yield Letter(index, "-" if text == _SOFT_HYPHEN else text, drawer or 0, ink, has_ink)


def font_at(handle: Any, index: int) -> str:
    """The font's name, without the prefix that marks a subset."""
    name = ctypes.create_string_buffer(256)
    raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    return name.value.decode(errors="replace").rpartition("+")[2]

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
_LEFT, _RIGHT, _BOTTOM, _TOP = (ctypes.c_double() for _ in range(4))

# FPDFText_GetTextObject, cast to return a plain address, since making a ctypes pointer for each letter is slow.
_DRAWER = ctypes.cast(raw.FPDFText_GetTextObject, ctypes.CFUNCTYPE(ctypes.c_size_t, raw.FPDF_TEXTPAGE, ctypes.c_int))


@dataclass(eq=False, slots=True)
class Letter:
    """`drawer` is the address of the text object that draws it, and 0 for a space that PDFium put in itself."""

    text_page: Any
    index: int
    text: str
    drawer: int
    has_ink: bool
    _ink: Box | None = None

    @property
    def ink(self) -> Box:
        """The tightest box around its shape. Most letters are never asked for it."""
        if self._ink is None:
            raw.FPDFText_GetCharBox(self.text_page, self.index, _LEFT, _RIGHT, _BOTTOM, _TOP)
            self._ink = Box(_LEFT.value, -_TOP.value, _RIGHT.value, -_BOTTOM.value)
        return self._ink

    @property
    def is_blank(self) -> bool:
        return min(self.ink.right - self.ink.left, self.ink.bottom - self.ink.top) <= 0.05


def letters_of(handle: Any, spelling: Callable[[str, int], str | None]) -> Iterator[Letter]:
    """`spelling` is asked about each glyph that PDFium cannot name, by its font and its code."""
    for index in range(raw.FPDFText_CountChars(handle)):
        code = raw.FPDFText_GetUnicode(handle, index)
        text = _CHARACTERS.get(code) or chr(code if code <= 0x10FFFF else 0xFFFD)
        if is_unnamed := raw.FPDFText_HasUnicodeMapError(handle, index):
            text = spelling(font_at(handle, index), code) or text
        is_made_up = (is_space := text.isspace()) and raw.FPDFText_IsGenerated(handle, index)
        drawer = 0 if is_made_up else _DRAWER(handle, index)
        letter = Letter(handle, index, "-" if text == _SOFT_HYPHEN else text, drawer, not is_space)
        # Check for a blank glyph only in symbols, punctuation and glyphs with no Unicode value. A blank letter or
        # digit is caught later, by `hidden_letters`.
        if letter.has_ink and (is_unnamed or not text.isalnum()):
            letter.has_ink = not letter.is_blank
        # Keep a soft hyphen only if it is visible. Some programs use it for every hyphen, others for unseen breaks.
        if letter.has_ink or text != _SOFT_HYPHEN:
            yield letter


def address(pointer: Any) -> int:
    return ctypes.c_void_p.from_buffer(pointer).value or 0


def font_at(handle: Any, index: int) -> str:
    """The font's name, without the prefix that marks a subset."""
    name = ctypes.create_string_buffer(256)
    raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    return name.value.decode(errors="replace").rpartition("+")[2]

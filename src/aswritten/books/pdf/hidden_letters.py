"""Letters that are in the file but not on the page that a reader sees.

They may be in a layer that is off, cropped, clipped, transparent, painted over or in the colour of the paper. One test
finds them all: the page is drawn with and without them, and looks the same.
"""

import ctypes
import math
from collections.abc import Iterator, Sequence
from typing import Any

from pypdfium2 import raw

from aswritten.books.pdf.drawings import Drawings
from aswritten.books.pdf.letters import Letter
from aswritten.books.pdf.pieces import Box
from aswritten.books.pdf.plain_letters import doubtful_letters
from aswritten.values.plain_data import grouped

_PIXELS_IN_A_POINT = 1.5
_MOST_PIXELS = 4_000_000
_MOST_DRAWINGS = 12
_SHARE_IN_A_SCAN = 0.8


def hidden_letters(
    page: Any, drawings: Drawings, letters: Sequence[Letter], may_recolour: bool
) -> tuple[set[Letter], bool]:
    """The hidden letters, and whether the page is a scan. A scan's text is invisible, but stands for the ink under it.

    This alters the page in memory, so call it after everything else has been read from the page.
    """
    inked = [letter for letter in letters if letter.has_ink]
    doubtful = inked if may_recolour else doubtful_letters(page, drawings, inked)
    if not doubtful or min(page.get_size()) < 1:
        return {*doubtful}, False
    proof = _Proof(page, drawings, doubtful)
    hidden = proof.hidden()
    on_ink = [*filter(proof.is_on_ink, hidden)]
    if len(on_ink) < _SHARE_IN_A_SCAN * len(inked):
        return hidden, False
    # The page is a scan with invisible OCR text. Remove the picture, paint that text, and see what is still hidden.
    # If none of the invisible-mode letters shows even then, the OCR font has blank glyphs, so do not count them hidden.
    unpainted = {letter for letter in doubtful if proof.is_unpainted(letter)}
    proof.uncover_text()
    hidden = proof.hidden()
    return hidden - unpainted if unpainted <= hidden else hidden, True


class _Proof:
    def __init__(self, page: Any, drawings: Drawings, letters: Sequence[Letter]) -> None:
        page.set_rotation(0)
        left, _, _, top = page.get_bbox()
        width, height = page.get_size()
        self._page, self._scale = page, min(_PIXELS_IN_A_POINT, math.sqrt(_MOST_PIXELS / width / height))
        self._by_drawer = grouped((letter.drawer, letter) for letter in letters)
        self._objects = {drawer: ctypes.cast(drawer, raw.FPDF_PAGEOBJECT) for drawer in self._by_drawer}
        for each, _ in drawings.objects:
            raw.FPDFPageObj_SetIsActive(each.raw, each.type != raw.FPDF_PAGEOBJ_TEXT)
        self._bare = self._drawn([])
        columns, rows = len(self._bare[0]) // 4, len(self._bare)

        def patch(letter: Letter) -> tuple[int, int, int, int]:
            """The pixels that its ink lies in, or for a blank letter the room that it takes up."""
            ink = letter.ink
            if letter.is_blank:
                raw.FPDFText_GetLooseCharBox(letter.text_page, letter.index, room := raw.FS_RECTF())
                ink = Box(room.left, -room.top, room.right, -room.bottom)
            across = _pixels(ink.left - left, ink.right - left, columns / width, columns)
            down = _pixels(ink.top + top, ink.bottom + top, rows / height, rows)
            return across[0], down[0], across[1], down[1]

        self._patches = {letter: patch(letter) for letter in letters}

    def hidden(self) -> set[Letter]:
        found = set()
        for drawers in self._apart():
            rows = self._drawn(drawers)
            for drawer in drawers:
                # Text that is filled with a picture is stored as a clipping path, and paints nothing itself. So it
                # counts as visible if its patch of the page is not all one colour, even when no pixel has changed.
                is_stencil = raw.FPDFTextObj_GetTextRenderMode(self._objects[drawer]) == raw.FPDF_TEXTRENDERMODE_CLIP
                for letter in self._by_drawer[drawer]:
                    left, top, right, bottom = self._patches[letter]
                    part = slice(4 * left, 4 * right)
                    same = all(rows[y][part] == self._bare[y][part] for y in range(top, bottom))
                    if same and not (is_stencil and self.is_on_ink(letter)):
                        found.add(letter)
        return found

    def is_on_ink(self, letter: Letter) -> bool:
        left, top, right, bottom = self._patches[letter]
        pixels = b"".join(row[4 * left : 4 * right] for row in self._bare[top:bottom])
        return pixels != pixels[:4] * (len(pixels) // 4)

    def is_unpainted(self, letter: Letter) -> bool:
        """Whether a letter is on the page, in the mode that programs use for recognised text."""
        left, top, right, bottom = self._patches[letter]
        mode = raw.FPDFTextObj_GetTextRenderMode(self._objects[letter.drawer])
        return left < right and top < bottom and bool(mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE)

    def uncover_text(self) -> None:
        """Take the scan away and ink its text, which leaves hidden only what is cropped or in a layer that is off."""
        for picture in self._page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
            raw.FPDFPageObj_SetIsActive(picture.raw, False)
        for text in self._objects.values():
            raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_FILL)
            raw.FPDFPageObj_SetFillColor(text, 255, 0, 255, 255)
        self._bare = self._drawn([])

    def _apart(self) -> Iterator[list[int]]:
        """Sets of text objects that do not touch each other, so that one's ink is not taken for another's."""
        sets: list[tuple[list[int], list[int]]] = [([], [0] * (len(self._bare) + 1)) for _ in range(_MOST_DRAWINGS)]
        for drawer, letters in self._by_drawer.items():
            lefts, tops, rights, bottoms = zip(*map(self._patches.__getitem__, letters), strict=True)
            # Each row of pixels is an int, with a bit set for each pixel that the set's text covers.
            rows, bits = range(min(tops), max(bottoms) + 1), (2 << max(rights)) - (1 << min(lefts))
            drawers, taken = next((each for each in sets if not any(each[1][y] & bits for y in rows)), sets[-1])
            drawers.append(drawer)
            for y in rows:
                taken[y] |= bits
        return (drawers for drawers, _ in sets if drawers)

    def _drawn(self, drawers: Sequence[int]) -> list[bytes]:
        """The rows of the page's pixels, of 4 bytes each, with only this text on it."""
        for drawer in drawers:
            raw.FPDFPageObj_SetIsActive(self._objects[drawer], True)
        picture = self._page.render(scale=self._scale, no_smoothimage=True, force_bitmap_format=raw.FPDFBitmap_BGRx)
        for drawer in drawers:
            raw.FPDFPageObj_SetIsActive(self._objects[drawer], False)
        pixels = bytes(picture.buffer)
        return [pixels[start : start + picture.stride] for start in range(0, len(pixels), picture.stride)]


def _pixels(start: float, end: float, scale: float, most: int) -> tuple[int, int]:
    """A wide letter's outermost pixels are left off, since it may share them with the next letter."""
    first, after = math.floor(start * scale), math.ceil(end * scale)
    if after - first > 4:
        first, after = first + 1, after - 1
    return (first, after) if 0 <= first <= after <= most else (min(max(first, 0), most), min(max(after, 0), most))

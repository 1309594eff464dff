"""What is drawn on a page besides its text: frames, a table's lines, and lines that strike words out."""

import bisect
import ctypes
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from pypdfium2 import PdfMatrix, raw

from aswritten.books.pdf.letters import Letter, address
from aswritten.books.pdf.pieces import Box
from aswritten.values.plain_data import grouped

_SMALLEST_FRAME = 60, 24
_THICKEST_LINE = 3
_WIDEST_BLANK = 10
_SHARE_STRUCK = 0.3
_MARKS_AT_AN_END = 3
# How tall a slanting line may be and still strike letters out, as a multiple of their height.
_TALLEST_SLANT = 2.5


class Drawings:
    """`objects` are in drawing order, `frames` by size, `upright_lines` from the left, `level_lines` from the top."""

    def __init__(self, page: Any) -> None:
        self.objects = [(each, _bounds(each)) for each in page.get_objects()]
        paths = [(each, box) for each, box in self.objects if each.type == raw.FPDF_PAGEOBJ_PATH]
        # Skip nested paths. Most belong to a placed picture, whose shapes say nothing about the layout.
        shapes = [box for path, box in paths if not path.level]
        size = page.get_size()
        frames = (box for path, box in paths if not path.level and _is_roomy(box, *size) and _is_one_outline(path.raw))
        self.frames = sorted(frames, key=lambda box: (box.right - box.left) * (box.bottom - box.top))
        self.upright_lines = sorted(_upright_lines(shapes))
        level = (box for _, box in paths if box.bottom - box.top < min(_THICKEST_LINE, box.right - box.left))
        self.level_lines = sorted(level, key=_middle)
        self._slants = [box for path, box in paths if _is_one_slant(path.raw, box)]
        annotations = grouped(_annotations(page))
        self.annotations, self._struck_boxes = annotations[False], annotations[True]

    def after_spaces(self) -> set[int]:
        """The text objects that follow a space which is an object by itself. PDFium leaves such a space out."""
        pairs = itertools.pairwise(item for item in self.objects if item[0].type == raw.FPDF_PAGEOBJ_TEXT)
        # A text object with no width is a blank. It is a space only if the next text starts a little way from it.
        # At the same spot, or far away, it is something else that does not show, such as a soft hyphen.
        blanks = ((blank, text) for (blank, box), (text, _) in pairs if box.right - box.left < 0.01)
        widths = ((text, text.get_matrix().e - blank.get_matrix().e) for blank, text in blanks)
        return {address(text.raw) for text, width in widths if 0.05 < abs(width) < _WIDEST_BLANK}

    def struck_out(self, letters: Sequence[Letter]) -> set[Letter]:
        if not (self.level_lines or self._slants or self._struck_boxes):
            return set()
        inked = sorted((letter for letter in letters if letter.has_ink), key=lambda letter: _middle(letter.ink))
        heights = [_middle(letter.ink) for letter in inked]

        def inside(box: Box) -> list[Letter]:
            level = inked[bisect.bisect(heights, box.top) : bisect.bisect(heights, box.bottom)]
            return [letter for letter in level if box.left < (letter.ink.left + letter.ink.right) / 2 < box.right]

        found = {letter for box in self._struck_boxes for letter in inside(box)}
        for slant in self._slants:
            found.update(_cancelled(slant, inside(slant)))
        tallest = max((letter.ink.bottom - letter.ink.top for letter in inked), default=0)
        for line in self.level_lines:
            near = inside(line._replace(top=line.top - tallest / 2, bottom=line.bottom + tallest / 2))
            crossed = [letter for letter in near if _crosses(line, letter)]
            # A line that is much longer than the letters that it crosses is an ornament, or part of a picture.
            if sum(letter.ink.right - letter.ink.left for letter in crossed) > _SHARE_STRUCK * (line.right - line.left):
                # Stops and quotation marks go with the words, though the line misses them.
                places = [letter.index for letter in crossed]
                first, last = min(places) - _MARKS_AT_AN_END, max(places) + _MARKS_AT_AN_END
                around = inside(line._replace(top=line.top - tallest, bottom=line.bottom + tallest))
                marks = (each for each in around if first <= each.index <= last and not each.text.isalnum())
                found.update(crossed, marks)
        return found


def _cancelled(slant: Box, letters: Sequence[Letter]) -> Sequence[Letter]:
    """The letters in a slanting line's box, if it is drawn to fit them. An arrow or a table's corner is far larger."""
    width = sum(letter.ink.right - letter.ink.left for letter in letters)
    height = max((letter.ink.bottom - letter.ink.top for letter in letters), default=0)
    fits = width > _SHARE_STRUCK * (slant.right - slant.left) and slant.bottom - slant.top < _TALLEST_SLANT * height
    return letters if fits and any(_crosses(slant, letter) for letter in letters) else ()


def _crosses(line: Box, letter: Letter) -> bool:
    """Whether a line goes through a letter's middle. An underline cuts only its tail."""
    _, top, _, bottom = letter.ink
    return letter.text.isalnum() and top + 0.1 * (bottom - top) < _middle(line) < top + 0.7 * (bottom - top)


def _middle(box: Box) -> float:
    return (box.top + box.bottom) / 2


def _bounds(shape: Any) -> Box:
    matrix, holder = PdfMatrix(), shape.container
    while holder:
        matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
    left, bottom, right, top = matrix.on_rect(*shape.get_bounds()) if shape.level else shape.get_bounds()
    return Box(left, -top, right, -bottom)


def _is_roomy(shape: Box, width: float, height: float) -> bool:
    """Whether a shape could hold a sidebar. One that takes half of the page is its background."""
    across, down = shape.right - shape.left, shape.bottom - shape.top
    is_large = across > _SMALLEST_FRAME[0] and down > _SMALLEST_FRAME[1]
    return is_large and across * down < width * height / 2 and down < 0.7 * height


def _is_one_slant(path: Any, box: Box) -> bool:
    is_slanting = min(box.right - box.left, box.bottom - box.top) >= _THICKEST_LINE
    if not is_slanting or raw.FPDFPath_CountSegments(path) != 2:
        return False
    ends = [(ctypes.c_float(), ctypes.c_float()) for _ in range(2)]
    for index, end in enumerate(ends):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), *end)
    # The ends must differ in both x and y, since a thick horizontal line has a tall box too.
    return all(one.value != other.value for one, other in zip(*ends, strict=True))


def _is_one_outline(path: Any) -> bool:
    """Whether a path goes round an area. A slanting line does not, nor do the stripes of a table, drawn as one path."""
    parts: list[list[float]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        if not parts or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            parts.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        parts[-1].append(y.value)
    heights = [height for part in parts for height in part]
    return len(heights) > 3 and any(max(part) - min(part) > 0.8 * (max(heights) - min(heights)) for part in parts)


def _upright_lines(shapes: Sequence[Box]) -> Iterator[Box]:
    """The vertical lines that could separate a table's cells: thin shapes, and edges that two boxes share."""
    ends = {(round(shape.top), round(shape.right / _THICKEST_LINE)) for shape in shapes}
    for left, top, right, bottom in shapes:
        if right - left < _THICKEST_LINE:
            yield Box((left + right) / 2, top, (left + right) / 2, bottom)
        elif any((round(top), round(left / _THICKEST_LINE) + step) in ends for step in (0, 1)):
            yield Box(left, top, left, bottom)


def _annotations(page: Any) -> Iterator[tuple[bool, Box]]:
    """Where each annotation is, and whether it strikes words out."""
    corners, whole = raw.FS_QUADPOINTSF(), raw.FS_RECTF()
    for number in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        annotation = raw.FPDFPage_GetAnnot(page.raw, number)
        strikes = raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_STRIKEOUT
        parts = raw.FPDFAnnot_CountAttachmentPoints(annotation) if strikes else 0
        for part in range(parts):
            raw.FPDFAnnot_GetAttachmentPoints(annotation, part, corners)
            across, up = ([getattr(corners, axis + n) for n in "1234"] for axis in "xy")
            yield True, Box(min(across), -max(up), max(across), -min(up))
        if not parts and raw.FPDFAnnot_GetRect(annotation, whole):
            (left, right), (low, high) = sorted((whole.left, whole.right)), sorted((whole.top, whole.bottom))
            yield strikes, Box(left, -high, right, -low)
        raw.FPDFPage_CloseAnnot(annotation)

"""A page as pieces of text, each on one baseline with no wide gap in it. Lengths are in points, from the top left.

Thresholds here and in the other stages are in ems: multiples of the size of the type.
"""

import bisect
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, TypeVar

from aswritten.books.lines import LeftOut
from aswritten.books.typography import BULLETS

FURTHEST_ROW = 3.5
# Type this many times the size of the text stands out from it.
LARGER = 1.08
_WIDEST_DRAWN_SPACE = 1.5
_WIDEST_JUSTIFIED_SPACE = 4
_SAME_BASELINE = 0.45
_Item = TypeVar("_Item")
_LIST_MARKER = re.compile(rf"[{BULLETS}*]|\d{{1,2}}[.)]")
_SYMBOL_FONT = re.compile("(?i)dingbat|wingding|webding")
_LETTER = re.compile("[!-ÿ\uf020-\uf0ff] ?")
_STOP = re.compile(r"""[.!?…]["”’')\]]*(?:\^\d+)?$""")


class Gap:
    """A gap up to `KERNING` is inside a word. One under `NARROWEST_CELL` may be a space that the PDF does not draw."""

    KERNING, NARROWEST_SPACE, NARROWEST_CELL, WIDEST_SPACE = 0.1, 0.14, 0.45, 0.8


class Style(NamedTuple):
    """`face` tells a family's members apart where `bold` and `italic` do not, as with a light and a medium weight."""

    size: float
    family: str
    bold: bool
    italic: bool
    face: str


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


@dataclass(eq=False, slots=True)
class Piece:
    """`style` is that of most of its letters, and `is_mixed` says that some words have another.

    `drawn` is its place in the order of drawing, and `box` the frame or tint around it, if there is one.
    `starts_cell` keeps it apart from the piece on its left, however close that is.
    `follows_hidden` says that letters were taken from just before it, so that others may be printed in their place.
    """

    text: str
    left: float
    right: float
    baseline: float
    style: Style
    drawn: int
    is_mixed: bool = False
    box: Box | None = None
    starts_cell: bool = False
    follows_hidden: bool = False

    @property
    def size(self) -> float:
        return self.style.size

    @property
    def width(self) -> float:
        return self.right - self.left


Rows = list[list[Piece]]


@dataclass(eq=False)
class Page:
    """`slanted` has the lines that do not run the same way as the rest.

    `is_recognised` is set where the text is invisible, and so lies over a scan.
    `upright_lines` are those that may part a table's cells, from left to right. `level_lines` may be a fraction's bar.
    `draws_spaces` is set if the book has a character for each space, so that a gap without one is something else.

    `number` is its place in the file, and `label` the file's name for it. `middle` is set if it is wide enough to be a
    spread. `place` counts each half of a spread as a page. `printed` is its number in the book, and `number_piece` the
    text that shows it.
    """

    number: int
    pieces: list[Piece]
    slanted: list[str] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    has_picture: bool = False
    is_recognised: bool = False
    upright_lines: list[Box] = field(default_factory=list)
    level_lines: list[Box] = field(default_factory=list)
    draws_spaces: bool = False
    label: str = ""
    middle: float | None = None
    place: int = 0
    printed: str = ""
    number_piece: Piece | None = None


def is_ruled_between(before: Piece, x: float, upright_lines: Sequence[Box]) -> bool:
    """Whether a line as tall as the type passes between the end of a piece and `x`."""
    first, after = (bisect.bisect(upright_lines, edge, key=lambda line: line.left) for edge in (before.right, x))
    top = before.baseline - 0.7 * before.size
    return any(line.top < top and before.baseline < line.bottom for line in upright_lines[first:after])


def ends_in_a_stop(text: str) -> bool:
    return bool(_STOP.search(text))


def usual_style(pieces: Iterable[Piece]) -> Style:
    letters: Counter[Style] = Counter()
    for piece in pieces:
        letters[piece.style] += len(piece.text)
    return letters.most_common(1)[0][0]


def chains(items: Iterable[_Item], follows: Callable[[list[_Item], _Item], bool]) -> list[list[_Item]]:
    """The items in groups, in their order. `follows` says whether one belongs with the group before it."""
    groups: list[list[_Item]] = []
    for item in items:
        if groups and follows(groups[-1], item):
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def rows_of(pieces: Iterable[Piece]) -> Rows:
    """The pieces grouped into rows that share a baseline, from the top down and from left to right."""
    rows: Rows = []
    tallest = None
    for piece in sorted(pieces, key=lambda piece: piece.baseline):
        # Compare with the row's first piece too.
        # Otherwise one tall heading would join two lines of the next column into one row.
        is_near_first = rows and piece.baseline - rows[-1][0].baseline < 0.8 * piece.size
        if tallest and is_near_first and piece.baseline - tallest.baseline <= _reach(piece, tallest):
            rows[-1].append(piece)
            tallest = piece if piece.size > tallest.size else tallest
        else:
            rows.append([tallest := piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def _reach(one: Piece, other: Piece) -> float:
    """How far apart two baselines may be within one row: enough for a superscript, but not for the next line."""
    small, large = sorted((one.size, other.size))
    return min(_SAME_BASELINE * large, 0.75 * small)


def joined(run: Sequence[Piece]) -> Piece:
    """Pieces of one row as one. A raised figure follows a ^, so that 10 squared is not read as 102."""
    if len(run) == 1:
        return run[0]
    style = usual_style(run)
    main = next(piece for piece in run if piece.style == style)
    text, previous = "", None
    for piece in run:
        if previous and piece.left - previous.right > Gap.NARROWEST_SPACE * max(piece.size, previous.size):
            text += " "
        elif previous and _is_raised(piece, previous) and piece.text[0].isdigit():
            text += " " if re.match(r"\d+[/⁄]", "".join(p.text for p in run[run.index(piece) :])) else "^"
        elif previous and (text[-1] + piece.text[0]).isdigit() and _are_stacked(previous, piece):
            text += " "
        text, previous = text + piece.text, piece
    # Ignore size when comparing styles, since small capitals have larger first letters.
    is_mixed = any(p.is_mixed or (p.style[1:] != style[1:] and any(map(str.isalpha, p.text))) for p in run)
    if text.isupper() and not is_mixed:
        style = max(piece.style for piece in run)
    right, drawn = max(piece.right for piece in run), min(piece.drawn for piece in run)
    text = re.sub(" +", " ", text)
    return Piece(text, run[0].left, right, main.baseline, style, drawn, is_mixed, main.box, run[0].starts_cell)


def _is_raised(piece: Piece, previous: Piece) -> bool:
    return previous.baseline - piece.baseline > 0.2 * previous.size and not previous.text.endswith(" ")


def _are_stacked(one: Piece, other: Piece) -> bool:
    """Whether two figures are at different heights or overlap, and so are not one number."""
    return _is_raised(one, other) or one.right - other.left > 0.25 * other.size


def assembled(page: Page) -> list[Piece]:
    """Runs of letters, in whatever order they were drawn, put together wherever only a space parts them."""
    # Runs that were drawn one after the other are joined first, so that a superscript stays with its word.
    drawn = chains(_with_bullets(_without_shadows(page.pieces)), partial(_is_drawn_on, page.is_recognised))
    pieces: list[Piece] = []
    for row in rows_of(map(joined, drawn)):
        parts = [replace(piece, text=piece.text.strip()) for piece in map(joined, chains(row, _is_same_line))]
        pieces += _with_justified_words_joined(parts)
    return pieces


def _is_drawn_on(is_recognised: bool, before: list[Piece], run: Piece) -> bool:
    last = before[-1]
    # Allow a wider gap after a space that the PDF really drew, since justified text stretches those.
    widest = _WIDEST_DRAWN_SPACE if last.text.endswith(" ") else Gap.WIDEST_SPACE
    least, most = (-1, _WIDEST_JUSTIFIED_SPACE) if is_recognised else (-0.3, widest)
    follows = least < (run.left - last.right) / min(last.size, run.size) < most
    is_apart = run.starts_cell or run.follows_hidden
    return follows and not is_apart and abs(run.baseline - last.baseline) <= _reach(run, last)


def _is_same_line(before: list[Piece], run: Piece) -> bool:
    last = before[-1]
    gap = (run.left - last.right) / min(last.size, run.size)
    is_marker = len(before) == 1 and _LIST_MARKER.fullmatch(last.text.strip())
    return not run.starts_cell and gap < (_WIDEST_JUSTIFIED_SPACE if is_marker else Gap.WIDEST_SPACE)


def _with_justified_words_joined(row: list[Piece]) -> list[Piece]:
    """Rejoin a loosely justified line that fell apart into words. Unlike most cells, its words are evenly spaced."""
    pieces: list[Piece] = []
    for words in chains(row, _is_next_word):
        is_prose = len(words) > 2 and any(word.text[:1].islower() or word.text.endswith(",") for word in words)
        pieces += [joined(words)] if is_prose else words
    return pieces


def _is_next_word(words: list[Piece], piece: Piece) -> bool:
    gap = piece.left - words[-1].right
    first_gap = words[1].left - words[0].right if words[1:] else gap
    is_even = abs(gap - first_gap) < 0.15 * piece.size and gap < _WIDEST_JUSTIFIED_SPACE * piece.size
    # Use the drawing order too: a word in the next column may be just as near, but is seldom the next thing drawn.
    is_drawn_next = 0 < piece.drawn - words[-1].drawn <= len(words[-1].text) + 3
    return is_even and is_drawn_next and not piece.starts_cell and " " not in piece.text + words[-1].text[3:]


def _with_bullets(runs: list[Piece]) -> list[Piece]:
    """Turn a symbol font's glyph at a line's start into "•". It is stored as a letter, and would read as "u"."""
    for before, run, after in zip([None, *runs], runs, runs[1:], strict=False):
        opens_line = before is None or abs(before.baseline - run.baseline) > 0.8 * run.size
        is_by_words = 0 <= after.left - run.right < 3 * run.size and any(map(str.isalpha, after.text))
        if opens_line and is_by_words and _SYMBOL_FONT.search(run.style.family) and _LETTER.fullmatch(run.text):
            run.text, run.style = "• ", after.style
    return runs


def _without_shadows(runs: Iterable[Piece]) -> list[Piece]:
    """Drop the second copy of shadowed or outlined type, which is drawn twice in nearly the same place."""
    kept: dict[str, list[Piece]] = {}
    for run in runs:
        twins = kept.setdefault(run.text, [])
        near = min(0.2 * run.size, run.width / 2)
        if not any(abs(run.left - twin.left) < near > abs(run.baseline - twin.baseline) for twin in twins):
            twins.append(run)
    return sorted((run for twins in kept.values() for run in twins), key=lambda run: run.drawn)

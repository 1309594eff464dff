"""Where a table's cells start. Gap width cannot tell, since cells may be as close as loosely spaced words.

The evidence is a line ruled through the gap, or other rows that have a gap in the same place and line up after it.
"""

import bisect
import itertools
import re
from collections.abc import Container, Iterator, Sequence

from aswritten.books.pdf.pieces import FURTHEST_ROW, Gap, Page, Piece, Rows, is_ruled_between, rows_of

_LINED_UP = 0.02
_MARKER = re.compile(r"[^\w\s]|\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)]")
_SECTION_NUMBER = re.compile(r"(?:\d+|[A-Z])(?:\.\d+)+\.?")
# In a monospaced font, spaces are wide and words line up by chance, so neither is a sign of a table.
_MONOSPACED = re.compile(r"(?i)mono|courier|consol|tt$")


def mark_cell_starts(page: Page) -> None:
    rows = [] if page.is_recognised else rows_of(page.pieces)
    gaps = {run: before for row in rows for before, run in _gaps(row, page.draws_spaces)}
    justified = {run for row in rows for run in _evenly_spaced_words(row)}
    for index, row in enumerate(rows):
        for run in row:
            if run in gaps and not run.starts_cell:
                above, below = (_along_the_strip(part, run, gaps) for part in (rows[:index][::-1], rows[index + 1 :]))
                column = [*reversed([*above]), run, *below]
                lacks_spaces = page.draws_spaces and not any(gaps[cell].text.endswith(" ") for cell in column)
                for cell in _cells(column, justified, lacks_spaces):
                    cell.starts_cell = True
        for before, run in itertools.pairwise(row):
            run.starts_cell |= is_ruled_between(before, run.left, page.upright_lines)


def _gaps(row: Sequence[Piece], draws_spaces: bool) -> Iterator[tuple[Piece, Piece]]:
    """The runs on each side of a gap that could part two cells. The gap after a bullet does not count."""
    for place, (before, run) in enumerate(itertools.pairwise(row)):
        opens_line = not place or before.left - row[place - 1].right > Gap.WIDEST_SPACE * before.size
        if (opens_line and _is_marker(before, run)) or _MONOSPACED.search(run.style.family):
            continue
        narrowest = Gap.KERNING if draws_spaces else Gap.NARROWEST_CELL
        if run.left - before.right > (Gap.WIDEST_SPACE if before.text.endswith(" ") else narrowest) * run.size:
            yield before, run


def _is_marker(before: Piece, run: Piece) -> bool:
    """Whether this is a bullet or a heading's number. "1.5" may be a figure, so it counts only in a bold line."""
    text = before.text.strip()
    if _SECTION_NUMBER.fullmatch(text):
        return text.count(".") > 1 or (before.style.bold and run.style.bold)
    return bool(_MARKER.fullmatch(text))


def _evenly_spaced_words(row: Sequence[Piece]) -> Iterator[Piece]:
    """Words with equal gaps, as in justified text. They may line up from line to line without being a column."""
    for first, second, third in zip(row, row[1:], row[2:], strict=False):
        if abs((second.left - first.right) - (third.left - second.right)) < _LINED_UP * second.size:
            yield from (run for run in (second, third) if any(map(str.islower, run.text)))


def _along_the_strip(rows: Rows, run: Piece, after_gaps: Container[Piece]) -> Iterator[Piece]:
    """Follow the white gap left of this run through nearby rows, and give the run to its right in each of them."""
    x, last = run.left - Gap.KERNING * run.size / 2, run
    for row in rows:
        place = bisect.bisect(row, x, key=lambda piece: piece.left)
        if abs(row[0].baseline - last.baseline) > 2 * FURTHEST_ROW * run.size or (place and row[place - 1].right > x):
            return
        if place < len(row) and row[place] in after_gaps:
            yield (last := row[place])


def _cells(column: Sequence[Piece], justified: Container[Piece], lacks_spaces: bool) -> set[Piece]:
    """Which of these runs of text are a table's cells: those that line up, and any above or below them.

    Two may line up by chance, so two are enough only under a bold header, or where the gaps cannot be spaces.
    """
    has_header = len(column) > 2 and column[0].style.bold and not column[-1].style.bold
    evidence = [run for run in column if run not in justified]
    if not (lined_up := [*_lined_up(evidence, 2 if lacks_spaces or has_header else 3)]):
        return set()
    left, right = min(run.left for run in lined_up), max(run.right for run in lined_up)
    return {run for run in column if run.left < right and run.right > left}


def _lined_up(column: Sequence[Piece], needed: int) -> Iterator[Piece]:
    """The runs whose left edges, middles or right edges line up.

    Right edges count only for figures, since all the lines of justified text end level.
    """
    starts = {run: run.left for run in column}
    middles = {run: (run.left + run.right) / 2 for run in column}
    ends = {run: run.right for run in column if re.search(r"\d", run.text)}
    for edges in (starts, middles, ends):
        runs = sorted(edges, key=edges.__getitem__)
        for first, last in zip(runs, runs[needed - 1 :], strict=False):
            if edges[last] - edges[first] < _LINED_UP * first.size:
                yield from (first, last)

"""A fraction that is stacked over a bar is written on one line, so that a third is not read as 13."""

import re
from collections.abc import Iterator, Sequence

from aswritten.books.pdf.pieces import Box, Page, Piece, joined


def join_fractions(page: Page) -> None:
    for bar in [*page.level_lines, *_unseen_bars(page.pieces)]:
        within = [run for run in page.pieces if bar.left - 1 < run.left and run.right < bar.right + 1]
        above = [run for run in within if 0 < bar.top - run.baseline < 0.7 * run.size]
        below = [run for run in within if 0 < run.baseline - bar.bottom < 1.2 * run.size]
        if not (above and below):
            continue
        top, bottom = (joined(sorted(part, key=lambda run: run.left)) for part in (above, below))
        # A table's rule has figures above and below it too, but is wider than they are, and has no words beside it.
        is_snug = bar.right - bar.left < max(top.width, bottom.width) + 0.6 * top.size
        if is_snug and (beside := next((run for run in page.pieces if _is_level_with(run, bar)), None)):
            text = f" {_bracketed(top.text.strip())}/{_bracketed(bottom.text.strip())}"
            whole = Piece(text, bar.left, bar.right, beside.baseline, beside.style, top.drawn, box=beside.box)
            page.pieces = [run for run in page.pieces if run not in above and run not in below] + [whole]


def _unseen_bars(runs: Sequence[Piece]) -> Iterator[Box]:
    """An imagined bar wherever one small figure is right over another. The real one may be a glyph, or absent."""
    for before, top, bottom in zip(runs, runs[1:], runs[2:], strict=False):
        are_figures = (top.text.strip() + bottom.text.strip()).isdigit() and top.size == bottom.size < before.size
        if are_figures and top.left < bottom.right - 1 and bottom.left < top.right - 1:
            height = before.baseline - 0.25 * before.size
            yield Box(min(top.left, bottom.left), height, max(top.right, bottom.right), height)


def _is_level_with(run: Piece, bar: Box) -> bool:
    gap = max(bar.left - run.right, run.left - bar.right)
    return -1 < gap < 1.5 * run.size and 0.1 * run.size < run.baseline - (bar.top + bar.bottom) / 2 < 0.5 * run.size


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"[\w.]+", text) else f"({text})"

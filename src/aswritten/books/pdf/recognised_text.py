"""Text from OCR. The program guesses each line's size, so close sizes are made equal to avoid false headings."""

import statistics
from collections.abc import Sequence

from aswritten.books.pdf.pieces import Page

_SMALLEST_GUESS, _LARGEST_GUESS = 0.75, 1.25


def even_out_sizes(pages: Sequence[Page]) -> None:
    runs = [run for page in pages if page.is_recognised for run in page.pieces]
    usual = statistics.median_low(run.size for run in runs) if runs else 0
    for run in runs:
        if _SMALLEST_GUESS < run.size / usual < _LARGEST_GUESS:
            run.style = run.style._replace(size=usual)

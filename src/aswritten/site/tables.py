"""Whether a table fits across a phone. One that does not is restacked there, so that no column is out of sight."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

_LETTERS_ACROSS_A_PHONE = 42
_GUTTER = 2
# Prose can wrap, but reads badly in a column narrower than this.
_NARROWEST_PROSE = 12


def is_wide(rows: Iterable[Sequence[object]]) -> bool:
    head, *body = [[*map(str, row)] for row in rows] or [[]]
    columns = zip_longest(map(longest_word, head), *(map(_least_width, row) for row in body), fillvalue=0)
    return sum(max(column) + _GUTTER for column in columns) > _LETTERS_ACROSS_A_PHONE


def longest_word(text: str) -> int:
    return max(map(len, text.split()), default=0)


def _least_width(text: str) -> int:
    return max(longest_word(text), min(len(text), _NARROWEST_PROSE))

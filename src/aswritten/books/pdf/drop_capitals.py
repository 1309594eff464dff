"""A large first letter that reaches down beside several lines belongs to the first of them."""

import re
from collections import Counter
from collections.abc import Sequence

from aswritten.books.pdf.pieces import Page, Piece

_CAPITAL = re.compile(r"""["“‘']?[^\W\d_]""")
_WORDS_OF_ONE_LETTER = "AIO"
_TIMES_THE_TEXT = 1.7


def join_drop_capitals(pages: Sequence[Page]) -> None:
    words = Counter(word for page in pages for run in page.pieces for word in re.findall(r"\w+", run.text.lower()))
    for page in pages:
        for capital in [run for run in page.pieces if _CAPITAL.fullmatch(run.text.strip())]:
            if beside := [run for run in page.pieces if _is_beside(run, capital)]:
                first = min(beside, key=lambda run: (round(run.baseline / run.size), run.left))
                first.text = capital.text.strip() + " " * _is_a_word(capital, first, words) + first.text
                first.left = capital.left
                page.pieces.remove(capital)


def _is_beside(run: Piece, capital: Piece) -> bool:
    return (
        capital.size > _TIMES_THE_TEXT * run.size
        and capital.baseline - 0.8 * capital.size < run.baseline < capital.baseline + 0.5 * run.size
        and -0.5 * run.size < run.left - capital.right < 1.5 * run.size
    )


def _is_a_word(capital: Piece, first: Piece, words: Counter[str]) -> bool:
    """Tells "A raft" from "Axles", by which of them the rest of the book has."""
    letter, rest = capital.text.strip()[-1], re.match(r"\w*", first.text.lower())
    if letter not in _WORDS_OF_ONE_LETTER or not (rest and rest[0]):
        return False
    return capital.text.endswith(" ") or words[rest[0]] - 1 > words[letter.lower() + rest[0]]

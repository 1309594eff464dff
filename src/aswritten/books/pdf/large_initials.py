"""A drop capital or a step's large number, which reaches down beside several lines, belongs to the first of them."""

import re
from collections import Counter
from collections.abc import Sequence

from aswritten.books.pdf.pieces import Page, Piece, rows_of

_CAPITAL = re.compile(r"""["“‘']?[^\W\d_]""")
_STEP = re.compile(r"\d{1,2}[.)]?|[^\w\s]")
_WORDS_OF_ONE_LETTER = "AIO"
_TIMES_THE_TEXT = 1.7


def join_large_initials(pages: Sequence[Page]) -> None:
    words = Counter(word for page in pages for run in page.pieces for word in re.findall(r"\w+", run.text.lower()))
    for page in pages:
        smallest = min((run.size for run in page.pieces), default=0)
        for initial in [run for run in page.pieces if run.size > _TIMES_THE_TEXT * smallest]:
            text = initial.text.strip()
            is_step = bool(_STEP.fullmatch(text))
            if not (is_step or _CAPITAL.fullmatch(text)):
                continue
            rows = rows_of(run for run in page.pieces if _is_beside(run, initial, 2.5 if is_step else 1.5))
            # A drop capital needs one line of text beside it. A large step number or bullet needs two, since beside
            # just one line it may be a table's cell.
            if len(rows) > is_step:
                first = rows[0][0]
                first.text = text + " " * (is_step or _is_a_word(initial, first, words)) + first.text
                first.left = initial.left
                page.pieces.remove(initial)


def _is_beside(run: Piece, initial: Piece, widest_gap: float) -> bool:
    return (
        initial.size > _TIMES_THE_TEXT * run.size
        and initial.baseline - 0.8 * initial.size < run.baseline < initial.baseline + 0.7 * run.size
        and -0.5 * run.size < run.left - initial.right < widest_gap * run.size
    )


def _is_a_word(capital: Piece, first: Piece, words: Counter[str]) -> bool:
    """Whether a drop capital is a word ("A raft") or starts one ("Axles"), going by the book's other words."""
    letter, rest = capital.text.strip()[-1], re.match(r"\w*", first.text.lower())
    if letter not in _WORDS_OF_ONE_LETTER or not (rest and rest[0]):
        return False
    return capital.text.endswith(" ") or words[rest[0]] - 1 > words[letter.lower() + rest[0]]

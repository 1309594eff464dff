"""A quote, and the result of checking it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from aswritten.basics.errors import Problem


@dataclass(frozen=True, slots=True)
class Quote:
    """`heading` is the whole citation after the book's name: "Fares", "p. 12" or "Fares, p. 12"."""

    file: Path
    line: int
    text: str
    source: str
    heading: str

    @property
    def words(self) -> str:
        return " ".join(self.text.split())


@dataclass(frozen=True, slots=True)
class QuoteResult:
    """`verified` was found in the book in this run; `locked` was not looked for, but the lock vouches for it.

    `passage` is the book's own prose around the quote, as (text, is quoted) pieces.
    `conditions` has the ids of the conditions that it holds, and `cut_off` that of one which it stops just short of.
    `page` is the printed page to show after its heading, so it is None if the quote cites pages itself.
    `place` cites it by heading and by page, in a book that has pages, since a rule may cite it in the other way.
    """

    quote: Quote
    status: Literal["verified", "locked", "failed"]
    sentences: tuple[str, ...] = ()
    problem: Problem | None = None
    page: int | str | None = None
    passage: tuple[tuple[str, bool], ...] = ()
    conditions: tuple[str, ...] = ()
    cut_off: str = ""
    place: str = ""

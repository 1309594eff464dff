"""What became of every sentence of a book."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from aswritten.core.mistakes import Problem
from aswritten.sources.declaration import Declaration
from aswritten.sources.marks import apply_marks, marks_digest
from aswritten.sources.quotes import Quote, QuoteResult
from aswritten.sources.shelf import Shelf

STATUSES = ("verified", "failing", "discretion", "flavour", "missing", "untouched")
Standing = Literal["tested", "failing", "untested"]


@dataclass(frozen=True, slots=True)
class CoveredSentence:
    """`text` is the book's prose, and is empty where the book is absent. `why` is the reason for a mark."""

    id: str
    heading: str
    status: str
    why: str = ""
    quotes: tuple[Quote, ...] = ()
    text: str = ""
    page: int | None = None
    opens_paragraph: bool = False


@dataclass(frozen=True)
class Coverage:
    """With `basis` "lock", a sentence that counts as verified rests on a locked quote, and is shown as locked."""

    declaration: Declaration
    basis: Literal["book", "lock"]
    sentences: tuple[CoveredSentence, ...]
    notes: tuple[Problem, ...] = ()

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(sentence.status for sentence in self.sentences)
        return {status: counted[status] for status in STATUSES}

    @property
    def accounted_for(self) -> Fraction:
        if not self.sentences:
            return Fraction(0)
        counts = self.counts
        return 1 - Fraction(counts["failing"] + counts["untouched"], len(self.sentences))

    def word_for(self, status: str) -> str:
        return "locked" if (status, self.basis) == ("verified", "lock") else status


def cover(shelf: Shelf, source: str, quotes: Iterable[tuple[QuoteResult, Standing]]) -> Coverage | None:
    """None if there is neither a copy of the book nor a lock for it."""
    declaration = shelf.declaration(source)
    quoted: defaultdict[str, dict[Quote, Standing]] = defaultdict(dict)
    for result, standing in quotes:
        for name in result.sentences:
            quoted[name][result.quote] = "failing" if result.status == "failed" else standing

    def judged(name: str, mark: int | None) -> tuple[str, str, tuple[Quote, ...]]:
        standings = quoted.get(name, {})
        if "failing" in standings.values():
            return "failing", "", tuple(standings)
        if "tested" in standings.values():
            return "verified", "", tuple(standings)
        if mark is None or not 0 <= mark < len(declaration.about.mark):
            return "untouched", "", tuple(standings)
        return declaration.about.mark[mark].kind, declaration.about.mark[mark].why, tuple(standings)

    if book := shelf.book(source):
        marked, notes = apply_marks(book, declaration)
        sentences = []
        for s in book.sentences:
            judgement, page = judged(s.id, marked.get(s.id)), book.page_at(s.start)
            sentences.append(CoveredSentence(s.id, s.heading, *judgement, book.words(s), page, s.opens_paragraph))
        return Coverage(declaration, "book", tuple(sentences), tuple(notes))
    locks = sorted(shelf.locked(source), key=lambda lock: lock.marks != marks_digest(declaration))
    if not locks or shelf.fault(source):
        return None
    fresh = locks[0].marks == marks_digest(declaration)
    sentences = [
        CoveredSentence(name, section.heading, *judged(name, mark if fresh else None))
        for section in locks[0].sections
        for name, mark in section.sentences.items()
    ]
    if fresh:
        return Coverage(declaration, "lock", tuple(sentences))
    message = f"the marks of {source} have changed since it was locked, so none is counted"
    stale = Problem(declaration.path, 1, message, "Run `aswritten lock` with the book at hand.")
    return Coverage(declaration, "lock", tuple(sentences), (stale,))

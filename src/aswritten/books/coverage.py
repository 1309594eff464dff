"""Whether each sentence of a book is tested, marked or untouched."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from aswritten.books.declaration import apply_marks, marks_digest
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.books.shelf import Shelf
from aswritten.core.errors import Problem

STATUSES = ("verified", "failing", "discretion", "flavour", "missing", "untouched")
QuoteTest = Literal["tested", "failing", "untested"]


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

    source: str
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


def cover(
    shelf: Shelf, source: str, quotes: Mapping[Quote, QuoteResult], tests: Mapping[Quote, QuoteTest]
) -> Coverage | None:
    """None if there is neither a copy of the book nor a lock for it."""
    declaration = shelf.declaration(source)
    quoted: defaultdict[str, dict[Quote, QuoteTest]] = defaultdict(dict)
    for quote, test in tests.items():
        for name in quotes[quote].sentences if quote.source == source else ():
            quoted[name][quote] = "failing" if quotes[quote].status == "failed" else test

    def status_of(name: str, mark: int | None) -> tuple[str, str, tuple[Quote, ...]]:
        found = quoted.get(name, {})
        if "failing" in found.values():
            return "failing", "", tuple(found)
        if "tested" in found.values():
            return "verified", "", tuple(found)
        if mark is None or not 0 <= mark < len(declaration.about.mark):
            return "untouched", "", tuple(found)
        return declaration.about.mark[mark].kind, declaration.about.mark[mark].why, tuple(found)

    if book := shelf.book(source):
        marked, notes = apply_marks(book, declaration)
        sentences = []
        for s in book.sentences:
            judgement, page = status_of(s.id, marked.get(s.id)), book.page_at(s.start)
            sentences.append(CoveredSentence(s.id, s.heading, *judgement, book.words(s), page, s.opens_paragraph))
        return Coverage(source, "book", tuple(sentences), tuple(notes))
    locks = sorted(shelf.locked(source), key=lambda lock: lock.marks != marks_digest(declaration))
    if not locks or shelf.fault(source):
        return None
    marks_unchanged = locks[0].marks == marks_digest(declaration)
    sentences = [
        CoveredSentence(name, section.heading, *status_of(name, mark if marks_unchanged else None))
        for section in locks[0].sections
        for name, mark in section.sentences.items()
    ]
    if marks_unchanged:
        return Coverage(source, "lock", tuple(sentences))
    message = f"the marks of {source} have changed since it was locked, so none is counted"
    stale = Problem(declaration.path, 1, message, "Run `aswritten lock` with the book at hand.")
    return Coverage(source, "lock", tuple(sentences), (stale,))

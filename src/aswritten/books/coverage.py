"""Whether each sentence of a book is tested, marked or untouched."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from aswritten.basics.errors import Problem
from aswritten.basics.names import counted, listed
from aswritten.books.book import Book
from aswritten.books.declaration import Declaration, apply_marks, covered_sentences, marks_digest
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.books.shelf import Shelf
from aswritten.values.plain_data import grouped

STATUSES = ("verified", "failing", "discretion", "flavour", "missing", "untouched")
QuoteTest = Literal["tested", "failing", "untested"]
_LOCK_AGAIN = "Run `aswritten lock` with the book at hand."
_WORDED_LIKE_A_RULE = re.compile(r"(?i)\b(?:must|never|cannot|may not|rolls?|dice|\d*d\d+)\b[^.]{0,200}\.(?:\s|$)")


@dataclass(frozen=True, slots=True)
class CoveredSentence:
    """`text` is the book's prose, and is empty where the book is absent. `why` is the reason for a mark.

    `unquoted` has each condition that keeps a quoted sentence from being verified, since no passing quote holds it.
    """

    id: str
    heading: str
    status: str
    why: str = ""
    quotes: tuple[Quote, ...] = ()
    text: str = ""
    page: int | str | None = None
    opens_paragraph: bool = False
    unquoted: tuple[str, ...] = ()


@dataclass(frozen=True)
class Coverage:
    """`basis` is "lock" if the book is absent and the lock was used. Verified sentences are then shown as "locked"."""

    source: str
    basis: Literal["book", "lock"]
    sentences: tuple[CoveredSentence, ...]
    notes: tuple[Problem, ...] = ()

    @property
    def counts(self) -> dict[str, int]:
        found = Counter(sentence.status for sentence in self.sentences)
        return {status: found[status] for status in STATUSES}

    @property
    def accounted_for(self) -> Fraction:
        if not self.sentences:
            return Fraction(0)
        counts = self.counts
        return 1 - Fraction(counts["failing"] + counts["untouched"], len(self.sentences))

    def word_for(self, status: str) -> str:
        return "locked" if (status, self.basis) == ("verified", "lock") else status


def cover(
    shelf: Shelf,
    source: str,
    quotes: Mapping[Quote, QuoteResult],
    tests: Mapping[Quote, QuoteTest],
    *,
    whole_book: bool = False,
) -> Coverage | None:
    """The status of each sentence of a book, or None if it has neither a copy nor a lock.

    With `whole_book`, sentences outside the declaration's `covers` are counted too.
    """
    declaration = shelf.declaration(source)
    quoted: defaultdict[str, dict[Quote, QuoteTest]] = defaultdict(dict)
    for quote, test in tests.items():
        for name in quotes[quote].sentences if quote.source == source else ():
            quoted[name][quote] = "failing" if quotes[quote].status == "failed" else test

    held = {name for quote, test in tests.items() if test == "tested" for name in quotes[quote].conditions}

    def covered(name: str, heading: str, mark: int | None, clauses: Mapping[str, str]) -> CoveredSentence:
        """`clauses` has the words of each of the sentence's conditions, by id."""
        found, marks = quoted.get(name, {}), declaration.about.mark
        unquoted = tuple(words for key, words in clauses.items() if key not in held)
        if "failing" in found.values():
            return CoveredSentence(name, heading, "failing", "", tuple(found))
        if "tested" in found.values() and not unquoted:
            return CoveredSentence(name, heading, "verified", "", tuple(found))
        if mark is not None and 0 <= mark < len(marks):
            return CoveredSentence(name, heading, marks[mark].kind, marks[mark].why, tuple(found))
        is_tested = "tested" in found.values()
        return CoveredSentence(name, heading, "untouched", "", tuple(found), unquoted=unquoted if is_tested else ())

    if book := shelf.book(source):
        marked, notes = apply_marks(book, declaration)
        sentences = []
        for each in book.sentences if whole_book else covered_sentences(book, declaration):
            found = book.conditions_in(each) if each.id in quoted else {}
            clauses = {key: " ".join(book.excerpt(start, end).split()) for key, (start, _, end) in found.items()}
            status = covered(each.id, each.heading, marked.get(each.id), clauses)
            sentences.append(replace(status, text=each.words, page=each.page, opens_paragraph=each.opens_paragraph))
        for sentence in (each for each in sentences if each.status == "verified" and each.id in marked):
            mark, quote = declaration.about.mark[marked[sentence.id]], next(iter(quoted[sentence.id]))
            if mark.opening and declaration.path and declaration.path.parent in quote.file.parents:
                message = f"this quote makes a sentence count as verified that is marked as {mark.kind}"
                notes.append(
                    Problem(quote.file, quote.line, message, "Quote other words, or drop the mark.", sentence.text)
                )
        return Coverage(
            source, "book", tuple(sentences), (*notes, *_unquoted(sentences), *_not_counted(book, declaration))
        )
    locks = sorted(
        shelf.locked(source),
        key=lambda lock: (lock.marks != marks_digest(declaration), lock.covers != declaration.covers),
    )
    if not locks or shelf.fault(source):
        return None
    # `covers`, in the .book.toml, lists the sections that count towards coverage. If quotes.lock was written for
    # a different list, it may lack sentences that now count.
    if locks[0].covers and locks[0].covers != declaration.covers:
        message = f"what {source} covers has changed since it was locked, so its coverage cannot be counted"
        return Coverage(source, "lock", (), (Problem(declaration.path, 1, message, _LOCK_AGAIN),))
    marks_unchanged = locks[0].marks == marks_digest(declaration)
    conditions = grouped((key.rpartition(":")[0], key) for key in locks[0].conditions)
    sentences = [
        covered(name, section.heading, mark if marks_unchanged else None, dict.fromkeys(conditions.get(name, ()), ""))
        for section in locks[0].sections
        for name, mark in section.sentences.items()
    ]
    stale = []
    if not marks_unchanged:
        stale.append(f"the marks of {source} have changed since it was locked, so none is counted")
    if locks[0].covers != declaration.covers:
        stale.append(f"{source} was locked without covers, so the whole book is counted")
    notes = [Problem(declaration.path, 1, message, _LOCK_AGAIN) for message in stale]
    return Coverage(source, "lock", tuple(sentences), (*notes, *_unquoted(sentences)))


def _unquoted(sentences: Iterable[CoveredSentence]) -> Iterator[Problem]:
    message = "this quote leaves out a condition of its sentence, so the sentence is not verified"
    for sentence in (each for each in sentences if each.unquoted):
        quote, clauses = sentence.quotes[0], listed(f'"{words}"' for words in sentence.unquoted if words)
        excerpt = f"No passing quote holds {clauses}." if clauses else ""
        yield Problem(
            quote.file, quote.line, message, "Quote the condition too, above a scenario that tests it.", excerpt
        )


def _not_counted(book: Book, declaration: Declaration) -> Iterator[Problem]:
    """Notes on whatever may be a rule, and is not among the book's sentences."""
    source = declaration.source
    advice = f"`aswritten book {source} --left-out` shows what was left out."
    if book.picture_pages:
        pages = counted(len(book.picture_pages), "page")
        yield Problem(
            declaration.path, 1, f"{source} has {pages} with only a picture, where no rule is counted", advice
        )
    if rule := next((text for _, text in book.left_out if _WORDED_LIKE_A_RULE.search(text)), None):
        message = f"text that may be a rule was left out of {source}, and is not counted"
        yield Problem(declaration.path, 1, message, advice, textwrap.shorten(rule, 200, placeholder=" …"))

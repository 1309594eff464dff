"""`quotes.lock`: digests of a book's quotes and sentences, for checking without the book. It holds no prose."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Final, Literal

from pydantic import Field, ValidationError

from aswritten.basics.errors import Mistake
from aswritten.books.book import Book, Sentence
from aswritten.books.headings import path_keys
from aswritten.books.quotes import Quote
from aswritten.books.typography import cells_key, digest, quote_key
from aswritten.project.text_files import read_text, write_text
from aswritten.project.toml_files import Model

LOCK_NAME = "quotes.lock"
FORMAT: Final = 3
# The first lock format whose quote and sentence digests are computed as in the current one.
SAME_SENTENCES_SINCE = 2


class LockedSection(Model):
    """Each sentence's digest. If a [[mark]] of the declaration applies to it, the value is that mark's index."""

    heading: str
    sentences: dict[str, int | None]


class LockedBook(Model):
    """What a lock records of one book.

    `quotes` maps each quote's digest to the digests of its sentences, separated by spaces. `wordings` has a digest of
    the text under each heading, and `marks` a digest of the declaration's marks. `sections` has the covered sentences.
    `conditions` has the ids of the conditions ("if…", "at most…") in those sentences. By a quote's digest, `held` has
    the conditions that it holds, and `cut_off` one that it stops just short of. Format 2 knew of no conditions.
    `places` has the heading and pages of each quote, and is written only for a book that has pages. `format` may be
    older than the lock's, since the entry of an absent book is carried over unchanged.
    """

    format: Literal[1, 2, 3] = 1
    covers: list[str] = Field(default=[])
    quotes: dict[str, str]
    marks: str
    wordings: dict[str, str]
    sections: list[LockedSection]
    conditions: list[str] = Field(default=[])
    held: dict[str, str] = Field(default={})
    cut_off: dict[str, str] = Field(default={})
    places: dict[str, str] = Field(default={})

    @cached_property
    def headings(self) -> dict[str, str]:
        """The heading of each sentence."""
        return {name: section.heading for section in self.sections for name in section.sentences}

    def sentences_of(self, quote: Quote) -> list[str] | None:
        """The digests of the sentences that a quote was found in, or None if the lock does not have the quote."""
        names = self.quotes.get(self.key_of(quote))
        return None if names is None else names.split()

    def key_of(self, quote: Quote) -> str:
        return quote_digest(quote)

    def headings_of(self, book: Book, sentence: Sentence) -> set[str]:
        """The headings under which this lock could have recorded a sentence."""
        return {sentence.heading}


class Lock(Model):
    format: Literal[1, 2, 3]
    books: dict[str, LockedBook]


def quote_digest(quote: Quote) -> str:
    return digest(quote.source, ">".join(path_keys(quote.heading)), quote_key(quote.text), cells_key(quote.text))


def read_lock(path: Path, as_old: Callable[[LockedBook], LockedBook]) -> Lock:
    """`as_old` gives the reader for an entry that is in an earlier format."""
    try:
        lock = Lock.model_validate_json(read_text(path))
    except ValidationError as error:
        if any(fault["loc"] == ("format",) and fault["type"] == "literal_error" for fault in error.errors()):
            raise Mistake("this lock is in a later format", "Upgrade aswritten.", file=path) from None
        advice = "Restore it from git, or run `aswritten lock` with the books at hand."
        raise Mistake("this lock is damaged", advice, file=path) from None
    lock.books.update(
        {source: as_old(entry) for source, entry in lock.books.items() if entry.format < SAME_SENTENCES_SINCE}
    )
    return lock


def write_lock(path: Path, books: dict[str, LockedBook]) -> None:
    lock = Lock(format=FORMAT, books=dict(sorted(books.items())))
    unused = {source: {"places"} for source, book in books.items() if not book.places}
    write_text(path, json.dumps(lock.model_dump(exclude={"books": unused}), indent=1, ensure_ascii=False) + "\n")

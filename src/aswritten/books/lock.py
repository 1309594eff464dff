"""`quotes.lock`: digests of a book's quotes and sentences, for checking without the book. It holds no prose."""

import json
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from aswritten.books.quotes import Quote
from aswritten.books.typography import digest, heading_key, quote_key
from aswritten.core.errors import Mistake
from aswritten.project.text_files import read_text, write_text
from aswritten.project.toml_files import Model

LOCK_NAME = "quotes.lock"


class LockedSection(Model):
    """Each sentence's digest, with the number of its mark if it has one."""

    heading: str
    sentences: dict[str, int | None]


class LockedBook(Model):
    """`quotes` maps a quote's digest to those of its sentences, with spaces between.

    `wordings` has a digest of the text under each heading, and `marks` one of the declaration's marks.
    """

    quotes: dict[str, str]
    marks: str
    wordings: dict[str, str]
    sections: list[LockedSection]

    @cached_property
    def sentence_ids(self) -> frozenset[str]:
        return frozenset(name for section in self.sections for name in section.sentences)


class Lock(Model):
    format: Literal[1]
    books: dict[str, LockedBook]


def quote_digest(quote: Quote) -> str:
    return digest(quote.source, heading_key(quote.heading), quote_key(quote.text))


def read_lock(path: Path) -> Lock:
    try:
        return Lock.model_validate_json(read_text(path))
    except ValidationError as error:
        if any(fault["loc"] == ("format",) and fault["type"] == "literal_error" for fault in error.errors()):
            raise Mistake("this lock is in a later format", "Upgrade aswritten.", file=path) from None
        advice = "Restore it from git, or run `aswritten lock` with the books at hand."
        raise Mistake("this lock is damaged", advice, file=path) from None


def write_lock(path: Path, books: dict[str, LockedBook]) -> None:
    lock = Lock(format=1, books=dict(sorted(books.items())))
    write_text(path, json.dumps(lock.model_dump(), indent=1, ensure_ascii=False) + "\n")

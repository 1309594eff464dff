"""The books of a run: their declarations, the reader's copies and the locks. Quotes are checked here."""

import itertools
from collections.abc import Iterable, Mapping
from pathlib import Path

from aswritten.core.mistakes import Mistake, Problem
from aswritten.core.names import listed, nearest, slug, suggestion
from aswritten.files.text import is_litter
from aswritten.files.toml import FaultyFile
from aswritten.sources.book import Book
from aswritten.sources.declaration import SUFFIX, BookFile, Declaration, read_declaration
from aswritten.sources.formats import READERS, read_lines
from aswritten.sources.lock import LOCK_NAME, Lock, LockedBook, LockedSection, quote_digest, read_lock
from aswritten.sources.marks import apply_marks, marks_digest
from aswritten.sources.matching import Span
from aswritten.sources.nearest import nearest_passage
from aswritten.sources.quotes import Quote, QuoteResult
from aswritten.sources.typography import heading_key

_HEADINGS_SEARCHED = 200


class Shelf:
    """`folders` maps each folder of features to its system. Faults in what they hold gather in `problems`."""

    def __init__(self, folders: Mapping[Path, str], sources: Path | None) -> None:
        self.problems: list[Problem] = []
        self.declarations: dict[str, Declaration] = {}
        self.locks: dict[Path, Lock] = {}
        self._copies: dict[str, list[Path]] = {}
        self._books: dict[str, Book | None] = {}
        for path in sorted(sources.iterdir()) if sources and sources.is_dir() else ():
            if path.suffix.lower() in READERS and not is_litter(path):
                self._copies.setdefault(slug(path.stem), []).append(path)
        for folder, system in folders.items():
            for path in sorted(folder.iterdir()):
                try:
                    self._shelve(path, system)
                except FaultyFile as faulty:
                    self.problems += faulty.problems
                except Mistake as mistake:
                    self.problems.append(mistake.at(path))

    def _shelve(self, path: Path, system: str) -> None:
        if path.name == LOCK_NAME:
            self.locks[path.parent] = read_lock(path)
        elif system and path.name.lower().endswith(SUFFIX) and not is_litter(path):
            declaration = read_declaration(path, system)
            if declaration.source in self.declarations:
                raise Mistake(f"the book {declaration.source} is already declared", "Remove this file, or rename it.")
            self.declarations[declaration.source] = declaration

    def declaration(self, source: str) -> Declaration:
        return self.declarations.get(source) or Declaration(source, BookFile(title=source))

    def opened(self) -> list[str]:
        return [*self._books]

    def has_copy(self, source: str) -> bool:
        return source in self._copies

    def book(self, source: str) -> Book | None:
        """The reader's copy, if there is one that can be read."""
        if source in self._copies and source not in self._books:
            self._books[source] = None
            path, *others = self._copies[source]
            try:
                if others:
                    names = listed(copy.name for copy in self._copies[source])
                    raise Mistake(f"{names} are all the book {source}", "Keep one of them in this folder.")
                self._books[source] = Book(read_lines(path), self.declaration(source).about.headings)
            except Mistake as mistake:
                self.problems.append(mistake.at(path))
        return self._books.get(source)

    def locked(self, source: str, near: Path | None = None) -> list[LockedBook]:
        """What the locks say of a book, starting with the lock of the folder that holds `near`."""
        folders = sorted(self.locks, key=lambda folder: near is None or folder not in near.parents)
        return [self.locks[folder].books[source] for folder in folders if source in self.locks[folder].books]

    def check(self, quote: Quote, *, relocking: bool = False) -> QuoteResult:
        key = quote_digest(quote)
        vouched = next((b.quotes[key].split() for b in self.locked(quote.source, quote.file) if key in b.quotes), None)
        if book := self.book(quote.source):
            return self._look_up(quote, book, vouched or [], relocking)
        if self.has_copy(quote.source):
            return _failed(quote, f"this quote cannot be checked, since the copy of {quote.source} cannot be read")
        if vouched is not None:
            return QuoteResult(quote, "locked", tuple(vouched))
        if quote.source in self.declarations or self.locked(quote.source):
            advice = f"Put your copy at sources/{quote.source}.txt (or .md, .html, .pdf) and run `aswritten lock`."
            return _failed(
                quote, f"the lock does not vouch for this quote, and the book {quote.source} is absent", advice
            )
        advice = suggestion(quote.source, [*self.declarations]) + " Or put a book of that name in sources/."
        return _failed(quote, f'there is no book called "{quote.source}"', advice.strip())

    def _look_up(self, quote: Quote, book: Book, vouched: list[str], relocking: bool) -> QuoteResult:
        if heading_key(quote.heading) not in book.sections:
            return _failed(quote, f'{quote.source} has no heading "{quote.heading}"', self._heading_advice(quote, book))
        found = book.find(quote.text, quote.heading)
        if not found:
            headings = (
                sections[0].heading for sections in itertools.islice(book.sections.values(), _HEADINGS_SEARCHED)
            )
            elsewhere = next((heading for heading in headings if book.find(quote.text, heading)), None)
            advice = (
                f'It stands under "{elsewhere}".' if elsewhere else "Make the quote and its scenarios match the book."
            )
            excerpt = nearest_passage(book, quote.text, quote.heading)
            message = f'this quote is not in {quote.source}, under "{quote.heading}"'
            return _failed(quote, message, advice, excerpt, vouched)
        same = next((spans for spans in found if not vouched or book.could_be(vouched, spans)), None)
        spans = same or found[0]
        sentences = book.sentences_at(spans)
        ids = tuple(sentence.id for sentence in sentences)
        if same is None and not relocking:
            message = f"the sentence around this quote has changed in {quote.source} since it was locked"
            advice = "Check that the scenarios still read it rightly, then run `aswritten lock`."
            return _failed(
                quote, message, advice, "The words now stand in: " + " ".join(map(book.words, sentences)), ids
            )
        passage = _passage(book, [(sentence.start, sentence.end) for sentence in sentences], spans)
        return QuoteResult(quote, "verified", ids, None, book.page_at(spans[0][0]), passage)

    def _heading_advice(self, quote: Quote, book: Book) -> str:
        declared = self.declaration(quote.source).about.headings
        if heading_key(quote.heading) in map(heading_key, declared):
            return "Its declaration lists that heading, but no line of your copy holds it alone."
        if close := nearest(quote.heading, [sections[0].heading for sections in book.sections.values()], 70):
            return f'Did you mean "{close}"?'
        return f"For plain text and PDF, list the headings in {quote.source}{SUFFIX}, beside the features."

    def outline(self, source: str, results: Iterable[QuoteResult]) -> LockedBook:
        """What a lock says of a book that is at hand."""
        book, declaration = self.book(source), self.declaration(source)
        marked = apply_marks(book, declaration)[0] if book else {}
        sections = [
            LockedSection(heading=heading, sentences={sentence.id: marked.get(sentence.id) for sentence in sentences})
            for heading, sentences in itertools.groupby(book.sentences if book else (), lambda s: s.heading)
        ]
        quotes = sorted((quote_digest(result.quote), " ".join(result.sentences)) for result in results)
        return LockedBook(quotes=dict(quotes), marks=marks_digest(declaration), sections=sections)


def _failed(quote: Quote, message: str, advice: str = "", excerpt: str = "", ids: Iterable[str] = ()) -> QuoteResult:
    return QuoteResult(quote, "failed", tuple(ids), Problem(quote.file, quote.line, message, advice, excerpt))


def _passage(book: Book, sentences: list[Span], spans: list[Span]) -> tuple[tuple[str, bool], ...]:
    edges = [min(sentences + spans)[0], *itertools.chain(*spans), max(end for _, end in sentences + spans)]
    pieces = (book.text[start:end] for start, end in itertools.pairwise(edges))
    return tuple((piece, bool(place % 2)) for place, piece in enumerate(pieces) if piece)

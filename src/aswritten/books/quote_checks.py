"""Checking a quote: against the book if it is at hand, and otherwise against the lock."""

import itertools
from collections.abc import Iterable

from aswritten.books.book import Book, Omission
from aswritten.books.declaration import SUFFIX
from aswritten.books.lock import LockedBook, quote_digest
from aswritten.books.nearest_passage import nearest_passage
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.books.shelf import Shelf
from aswritten.books.typography import Span, heading_key
from aswritten.core.errors import Problem
from aswritten.core.names import nearest, suggestion

_HEADINGS_SEARCHED = 200


def check_quote(shelf: Shelf, quote: Quote, *, relocking: bool = False) -> QuoteResult:
    key, locks = quote_digest(quote), shelf.locked(quote.source)
    lock = next((lock for lock in locks if key in lock.quotes), None)
    locked_ids = lock.quotes[key].split() if lock else []
    if fault := shelf.fault(quote.source):
        return QuoteResult(quote, "failed", problem=fault)
    if book := shelf.book(quote.source):
        if heading_key(quote.heading) not in book.sections:
            advice = _heading_advice(quote, book, shelf.declaration(quote.source).about.headings)
            return _failed(quote, f'{quote.source} has no heading "{quote.heading}"', advice)
        return _look_up(quote, book, lock, locked_ids, relocking)
    if lock:
        return QuoteResult(quote, "locked", tuple(locked_ids))
    if locks or quote.source in shelf.declarations:
        advice = f"Put your copy at sources/{quote.source}.txt (or .md, .html, .pdf) and run `aswritten lock`."
        return _failed(quote, f"the lock does not vouch for this quote, and the book {quote.source} is absent", advice)
    advice = f"{suggestion(quote.source, shelf.declarations)} Or put a book of that name in sources/."
    return _failed(quote, f'there is no book called "{quote.source}"', advice.strip())


def _look_up(quote: Quote, book: Book, lock: LockedBook | None, locked_ids: list[str], relocking: bool) -> QuoteResult:
    found = book.find(quote.text, quote.heading)
    if not found:
        if omission := book.omission(quote.text, quote.heading):
            return _failed_for_omission(quote, book, omission, locked_ids)
        headings = [sections[0].heading for sections in book.sections.values()][:_HEADINGS_SEARCHED]
        elsewhere = next((heading for heading in headings if book.find(quote.text, heading)), None)
        advice = f'It stands under "{elsewhere}".' if elsewhere else "Make the quote and its scenarios match the book."
        message = f'this quote is not in {quote.source}, under "{quote.heading}"'
        return _failed(quote, message, advice, nearest_passage(book, quote.text, quote.heading), locked_ids)
    same = next(
        (spans for spans in found if lock is None or _unchanged_since_lock(book, spans, lock, locked_ids)), None
    )
    spans = same or found[0]
    sentences = book.sentences_at(spans)
    ids = tuple(sentence.id for sentence in sentences)
    if same is None and not relocking:
        message = f"the sentence around this quote has changed in {quote.source} since it was locked"
        advice = "Check that the scenarios still read it rightly, then run `aswritten lock` in your project."
        around = " ".join(map(book.words, book.with_continuations(sentences)))
        return _failed(quote, message, advice, f"The words now stand in: {around}", ids)
    edges = [*itertools.chain(*spans)]
    edges = [min(edges + [s.start for s in sentences]), *edges, max(edges + [s.end for s in sentences])]
    pieces = (book.excerpt(start, end) for start, end in itertools.pairwise(edges))
    passage = tuple((piece, bool(index % 2)) for index, piece in enumerate(pieces) if piece)
    return QuoteResult(quote, "verified", ids, None, book.page_at(spans[0][0]), passage)


def _failed_for_omission(quote: Quote, book: Book, omission: Omission, locked_ids: list[str]) -> QuoteResult:
    words = " ".join(book.excerpt(*omission.span).split())
    if omission.kind == "negation":
        message = "this quote leaves out a word that denies something or makes an exception"
        advice = "Put that word in the quote, then check that the scenarios agree with it."
        left_out = f'The quote leaves out "{words}".'
    else:
        message = "this quote leaves out the sign or another part of a number"
        advice = "Quote all of it, even a dash that is only punctuation, then check that the scenarios agree with it."
        left_out = f'The quote has only part of "{words}".'
    passage = " ".join(map(book.words, book.sentences_at([omission.span])))
    return _failed(quote, message, advice, f"The book says: {passage}\n{left_out}", locked_ids)


def _unchanged_since_lock(book: Book, spans: list[Span], lock: LockedBook, locked_ids: list[str]) -> bool:
    """Editions break their sentences differently, so a quote passes if its whole section is unchanged."""
    sentences = book.sentences_at(spans)
    if sentences:
        heading = heading_key(sentences[0].heading)
        if lock.wordings.get(heading) == book.wordings[heading]:
            return True
    locked = {name.partition("-")[0] for name in locked_ids}
    matched = [book.possible_ids(sentence) & locked for sentence in sentences]
    neighbours = [other for other in book.with_continuations(sentences) if other not in sentences]
    return (
        all(matched)
        and set().union(*matched) == locked
        and all(book.possible_ids(other) & lock.sentence_ids for other in neighbours)
    )


def _heading_advice(quote: Quote, book: Book, declared: Iterable[str]) -> str:
    if heading_key(quote.heading) in map(heading_key, declared):
        return "Its declaration lists that heading, but no line of your copy holds it alone."
    if close := nearest(quote.heading, [sections[0].heading for sections in book.sections.values()], 70):
        return f'Did you mean "{close}"?'
    return f"For plain text and PDF, list the headings in {quote.source}{SUFFIX}, beside the features."


def _failed(quote: Quote, message: str, advice: str, excerpt: str = "", ids: Iterable[str] = ()) -> QuoteResult:
    return QuoteResult(quote, "failed", tuple(ids), Problem(quote.file, quote.line, message, advice, excerpt))

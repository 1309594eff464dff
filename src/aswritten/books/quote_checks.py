"""Checking a quote: against the book if it is at hand, and otherwise against the lock."""

import itertools
from collections.abc import Iterable

from aswritten.basics.errors import Problem
from aswritten.basics.names import suggestion
from aswritten.books.book import Book, Sentence
from aswritten.books.distortions import Omission
from aswritten.books.formats import USUAL_SUFFIXES
from aswritten.books.lock import SAME_SENTENCES_SINCE, LockedBook
from aswritten.books.nearest_passage import nearest_passage
from aswritten.books.places import Place, for_readers
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.books.shelf import Shelf
from aswritten.books.typography import ELLIPSIS, Span, heading_key


def check_quotes(shelf: Shelf, quotes: Iterable[Quote], *, relocking: bool = False) -> dict[Quote, QuoteResult]:
    """Check a feature's quotes together: one may stop before an "unless…" only if another in the file quotes it."""
    results = {quote: check_quote(shelf, quote, relocking=relocking) for quote in quotes}
    held = {(quote.file, name) for quote, result in results.items() for name in result.conditions}
    for quote, result in results.items():
        if result.cut_off and (quote.file, result.cut_off) not in held:
            advice = "Quote that too, here or beside this quote, then check that the scenarios agree with it."
            says = "The book says: " + "".join(text for text, _ in result.passage) if result.passage else ""
            message = "this quote leaves out the condition or limit that comes just after it"
            results[quote] = _failed(quote, message, advice, " ".join(says.split()), result.sentences)
    return results


def check_quote(shelf: Shelf, quote: Quote, *, relocking: bool = False) -> QuoteResult:
    locks = shelf.locked(quote.source)
    vouching = ((lock, ids) for lock in locks if (ids := lock.sentences_of(quote)) is not None)
    lock, locked_ids = next(vouching, (None, []))
    if fault := shelf.fault(quote.source):
        return QuoteResult(quote, "failed", problem=fault)
    if book := shelf.book(quote.source):
        if not book.spans(quote.heading):
            problem = shelf.missing_heading(book, quote.source, quote.heading, (quote.file, quote.line), quote.text)
            return QuoteResult(quote, "failed", problem=problem)
        return _look_up(quote, book, lock, locked_ids, relocking)
    if lock:
        held, cut_off = lock.held.get(key := lock.key_of(quote), "").split(), lock.cut_off.get(key, "")
        place = lock.places.get(key, "")
        return QuoteResult(quote, "locked", tuple(locked_ids), conditions=tuple(held), cut_off=cut_off, place=place)
    if locks or quote.source in shelf.declarations:
        advice = f"Put your copy in {shelf.copies_folder}, as {quote.source}{USUAL_SUFFIXES}, and run `aswritten lock`."
        unread = shelf.unread()
        why = f"no file was read as the book {quote.source}" if unread else f"the book {quote.source} is absent"
        return _failed(quote, f"the lock does not vouch for this quote, and {why}", advice, unread)
    advice = f"{suggestion(quote.source, shelf.declarations)} Or put a book of that name in {shelf.copies_folder}."
    return _failed(quote, f'there is no book called "{quote.source}"', advice.strip(), shelf.unread())


def _look_up(quote: Quote, book: Book, lock: LockedBook | None, locked_ids: list[str], relocking: bool) -> QuoteResult:
    found = book.find(quote.text, quote.heading)
    if not found:
        if omission := book.omission(quote.text, quote.heading):
            return _failed_for_omission(quote, book, omission, locked_ids)
        advice = _where_else(quote, book)
        message = f"this quote is not in {quote.source}, {book.place(quote.heading).in_words}"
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
        if lock and lock.format < SAME_SENTENCES_SINCE:
            advice = f"The lock is from an earlier aswritten, which may only have read this copy differently.\n{advice}"
        around = " ".join(sentence.words for sentence in book.with_continuations(sentences))
        return _failed(quote, message, advice, f"The words now stand in: {around}", ids)
    edges = [*itertools.chain(*spans)]
    edges = [min(edges + [s.start for s in sentences]), *edges, max(edges + [s.end for s in sentences])]
    pieces = (book.excerpt(start, end) for start, end in itertools.pairwise(edges))
    passage = tuple((piece, bool(index % 2)) for index, piece in enumerate(pieces) if piece)
    held, cut_off = book.conditions_at(spans)
    page, place = _page_and_place(book, book.place(quote.heading), spans)
    return QuoteResult(quote, "verified", ids, None, page, passage, tuple(held), cut_off, place)


def _page_and_place(book: Book, cited: Place, spans: list[Span]) -> tuple[int | str | None, str]:
    if not (pages := book.pagination.of(spans)):
        return None, ""
    section = book.outline.around((spans[0][0], spans[-1][1]))
    heading = cited.heading or " > ".join(each.heading for each in (section.path() if section else ()))
    return None if cited.pages else for_readers(pages.first), str(Place(heading, pages))


def _where_else(quote: Quote, book: Book) -> str:
    if place := book.where_is(quote.text):
        return f"It stands {place.in_words}."
    letters = heading_key(quote.text)
    if what := next((what for what, text in book.left_out if letters in heading_key(text)), None):
        return f"Your copy has these words only in text that was left out ({what})."
    shown = f'`aswritten book {quote.source} "{quote.heading}"` shows that part as it was read.'
    return f"Make the quote and its scenarios match the book. {shown}"


def _failed_for_omission(quote: Quote, book: Book, omission: Omission, locked_ids: list[str]) -> QuoteResult:
    words = " ".join(book.excerpt(*omission.span).split())
    left_out = ""
    if omission.kind == "qualifier":
        message = "this quote leaves out a word that denies, limits or sets a condition"
        advice = "Put that word in the quote, then check that the scenarios agree with it."
        left_out = f'The quote leaves out "{words}".'
    elif omission.kind == "splice":
        message = "this quote joins pieces of two sentences"
        advice = "Make it two quotes. Between sentences, a … may run only from the end of one to the start of another."
    elif omission.kind == "language":
        message = "this quote skips words within a sentence that does not seem to be in English"
        advice = "Only English negations are known, so a … could hide one. Quote the words unbroken, or as two quotes."
    elif omission.kind == "column":
        message = "this quote does not have a table's cells in the columns that the book has"
        advice = "Quote the cells as they are shown here, even empty ones, then check that the scenarios agree."
        if ELLIPSIS.search(quote.text):
            advice += "\nA … may stand for whole rows, or for cells of one row if it has a | on each side."
    else:
        message = "this quote leaves out the sign or another part of a number"
        advice = "Quote all of it, even a dash that is only punctuation, then check that the scenarios agree with it."
        left_out = f'The quote has only part of "{words}".'
    start, end = omission.span
    around = book.sentences_at([omission.span])
    passage = " … ".join(dict.fromkeys(sentence.words for sentence in around[:1] + around[-1:]))
    if omission.kind == "column":
        rows = book.text[book.text.rfind("\n", 0, start) + 1 : book.text.index("\n", end)]
        passage = " ".join(rows.replace("\t", " | ").split())
    return _failed(quote, message, advice, f"The book says: {passage}\n{left_out}".strip(), locked_ids)


def _unchanged_since_lock(book: Book, spans: list[Span], lock: LockedBook, locked_ids: list[str]) -> bool:
    """Whether the sentences around a quote are those that were locked.

    It is enough that their whole section is unchanged, since editions may break sentences differently.
    """
    sentences = book.sentences_at(spans)
    if sentences:
        heading = heading_key(sentences[0].heading)
        if lock.wordings.get(heading) == book.wordings[heading]:
            return True
    locked = {name.partition("-")[0] for name in locked_ids}
    headings = {lock.headings[name] for name in locked_ids if name in lock.headings}

    def ids(sentence: Sentence) -> set[str]:
        return book.possible_ids(sentence, _headings_when_locked(book, sentence, lock, headings))

    matched = [ids(sentence) & locked for sentence in sentences]
    neighbours = [other for other in book.with_continuations(sentences) if other not in sentences]
    return (
        all(matched)
        and set().union(*matched) == locked
        and all(not lock.headings.keys().isdisjoint(ids(other)) for other in neighbours)
    )


def _headings_when_locked(book: Book, sentence: Sentence, lock: LockedBook, locked: set[str]) -> set[str]:
    """The headings that a sentence may have had without having moved, since editions differ in which are found."""
    is_new = heading_key(sentence.heading) not in lock.wordings
    return {
        *lock.headings_of(book, sentence),
        *(heading for heading in locked if is_new or heading_key(heading) not in book.wordings),
    }


def _failed(quote: Quote, message: str, advice: str, excerpt: str = "", ids: Iterable[str] = ()) -> QuoteResult:
    return QuoteResult(quote, "failed", tuple(ids), Problem(quote.file, quote.line, message, advice, excerpt))

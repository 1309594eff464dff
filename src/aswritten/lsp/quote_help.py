"""Completion and hover in a quote, from the reader's own copy of the book."""

import itertools
import re
from collections.abc import Iterator

from aswritten.basics.markdown import escaped
from aswritten.basics.names import slug
from aswritten.books.book import Book
from aswritten.books.places import Place
from aswritten.books.quote_checks import check_quote
from aswritten.books.shelf import Shelf
from aswritten.books.typography import ELLIPSIS
from aswritten.lsp.half_typed import readable_feature
from aswritten.lsp.messages import Cursor, Suggestion
from aswritten.lsp.workspace import Workspace

# The most words in one completion. A feature is published, so it should quote no more of the book than it needs.
MOST_WORDS = 12
_MOST_OFFERED = 50
_DASHES = r"\s*>\s*(?:--|[—–]) *"
_ATTRIBUTION = re.compile(rf"{_DASHES}([\w.-]+) *, *(.*)")
_OPEN_ATTRIBUTION = re.compile(rf"{_DASHES}([\w.-]*)")
# What is typed on a keyboard, and what a book may print for it.
_ALIKE = {"'": "['‘’]", '"': '["“”]', "-": "[-‐‑–—−]"}


def complete(workspace: Workspace, cursor: Cursor) -> list[Suggestion]:
    if not (rules := workspace.rules_for(cursor.path)) or ">" not in cursor.before:
        return []
    shelf = workspace.shelf(cursor.path)
    own = [source for source, book in shelf.declarations.items() if book.system == rules.system.name]
    if attribution := _ATTRIBUTION.fullmatch(cursor.before):
        headings = _headings(workspace, shelf, slug(attribution[1]), _words_above(cursor))
        space = " " * cursor.before[: attribution.start(2)].endswith(",")
        return [Suggestion(space + name, attribution.start(2), detail, "heading") for name, detail in headings.items()]
    if opened := _OPEN_ATTRIBUTION.fullmatch(cursor.before):
        space = " " * (not cursor.before[: opened.start(1)].endswith(" "))
        titles = {source: shelf.declaration(source).about.title for source in [*own, *shelf.declarations]}
        return [Suggestion(space + source, opened.start(1), title, "heading") for source, title in titles.items()]
    typed = ELLIPSIS.split(cursor.before.partition(">")[2])[-1].lstrip()
    below = itertools.takewhile(_is_quoted, cursor.lines[cursor.line :])
    cited = next(filter(None, map(_ATTRIBUTION.fullmatch, below)), None)
    if not (typed or cited):
        return []
    offered: dict[str, str] = {}
    for source in [slug(cited[1])] if cited else own or [*shelf.declarations]:
        if book := workspace.book(shelf, source):
            for words, place in itertools.islice(_going_on(book, typed, cited[2] if cited else ""), _MOST_OFFERED):
                offered.setdefault(words, f"{source}, {place}")
    return [Suggestion(words, cursor.column - len(typed), detail, "quote") for words, detail in offered.items()]


def _is_quoted(line: str) -> bool:
    return line.lstrip().startswith(">")


def _words_above(cursor: Cursor) -> str:
    above = reversed(cursor.lines[: cursor.line - 1])
    own = itertools.takewhile(lambda line: _is_quoted(line) and not _ATTRIBUTION.fullmatch(line), above)
    return "\n".join(line.partition(">")[2].strip() for line in reversed([*own])).strip()


def _headings(workspace: Workspace, shelf: Shelf, source: str, quote: str) -> dict[str, str]:
    """The citations to offer, first those that hold the quote. Without the book, the headings in its .book.toml."""
    if not (book := workspace.book(shelf, source)):
        return dict.fromkeys(shelf.declaration(source).about.headings, "")
    place = book.where_is(quote) if re.search(r"\w", quote) else None
    first = {str(part): "Has this quote." for part in place or () if part}
    return first | {name: "" for name in map(book.outline.name_of, book.outline.sections) if name not in first}


def _going_on(book: Book, typed: str, heading: str) -> Iterator[tuple[str, str]]:
    """Each run of the book's words that starts as was typed, within one sentence, with its place."""
    letters = (_ALIKE.get(letter) or re.escape(letter) for letter in re.sub(r"\s+", " ", typed))
    start = re.compile(r"(?<!\w)" + "".join(letters) if typed else r"^", re.IGNORECASE)
    for sentence in book.sentences_under(heading) if book.spans(heading) else book.sentences:
        for found in start.finditer(sentence.words):
            words = " ".join(sentence.words[found.start() :].split()[:MOST_WORDS])
            if len(words) > len(found[0]):
                yield words, str(Place(sentence.heading, book.pagination.of([(sentence.start, sentence.end)])))


def hover(workspace: Workspace, cursor: Cursor) -> str:
    if not (rules := workspace.rules_for(cursor.path)):
        return ""
    quotes = [each for each in readable_feature(cursor, rules, cursor.lines).all_quotes() if each.line <= cursor.line]
    quote = max(quotes, key=lambda each: each.line, default=None)
    between = cursor.lines[quote.line - 1 : cursor.line - 1] if quote else []
    if quote is None or any(map(_ATTRIBUTION.fullmatch, between)):
        return ""
    result = check_quote(workspace.shelf(cursor.path), quote)
    if result.problem:
        return "\n\n".join(map(escaped, [result.problem.message, *result.problem.excerpt.splitlines()]))
    if not result.passage:
        return "The lock vouches for this quote. Its passage is shown where the book is at hand."
    passage = "".join(_in_markdown(text, bold=is_quoted) for text, is_quoted in result.passage)
    page = f", page {result.page}" if result.page else ""
    return f"> {passage}\n\n{escaped(f'{quote.source}, {quote.heading}{page}')}"


def _in_markdown(text: str, *, bold: bool) -> str:
    if not text.strip():
        return " "
    words = f"**{escaped(text)}**" if bold else escaped(text)
    return " " * text[0].isspace() + words + " " * text[-1].isspace()

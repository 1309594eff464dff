"""`book`: a book as it was read, so that a failing quote or a low coverage can be understood."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer
from rich.text import Text

from aswritten.basics.errors import FaultyFile, Mistake
from aswritten.basics.names import counted, listed, slug, suggestion
from aswritten.books.book import Book, Sentence
from aswritten.books.declaration import SUFFIX, covered_sentences
from aswritten.books.outline import Section
from aswritten.books.places import for_readers
from aswritten.books.shelf import Shelf
from aswritten.commands.options import Format, NoCache, PlainFormat, Sources, current_project
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.project.cache import users_cache
from aswritten.report.console import line
from aswritten.values.plain_data import grouped


def command(
    name: Annotated[str, typer.Argument(metavar="BOOK", help="The book's name, as quotes give it.")],
    heading: Annotated[
        list[str] | None, typer.Argument(metavar="HEADING", help="A heading, a path or pages. Without it, the outline.")
    ] = None,
    left_out: Annotated[
        bool, typer.Option("--left-out", help="List what was not taken as part of the book, such as running heads.")
    ] = False,
    form: Format = PlainFormat.text,
    sources: Sources = None,
    no_cache: NoCache = False,
) -> None:
    """Show a book's outline with its sentences counted, or the text of a heading or page, a sentence to a line."""
    with reporting_errors(form):
        shelf, source = Shelf(current_project(sources), cache=users_cache(wanted=not no_cache)), slug(name)
        book = book_at_hand(shelf, name)
        if citation := " ".join(heading or ()):
            refuse_if_missing(shelf, source, citation)
    sentences = book.sentences_under(citation) if citation else book.sentences
    own = grouped((book.outline.around((s.start, s.end)), s) for s in sentences)
    sections: list[Section | None] = [*book.outline.sections]
    if book.place(citation).pages:
        sections = [*own]
    elif chosen := {*book.outline.named(citation)}:
        sections = [s for s in book.outline.sections if not chosen.isdisjoint(s.path())]
    if form == "json":
        say_json(_as_json(book, source, sections, own, with_text=bool(citation)))
    elif left_out:
        say(_left_out(book))
    elif citation:
        say(text for section in sections for text in _text(_title(section), own[section]))
    elif not sections:
        pages = f", or cite by page. It has {book.pagination.whole}" if book.pagination.whole else ""
        advice = f"No heading was found. List them under headings in {source}{SUFFIX}{pages}."
        say(_text(line((advice, "bold")), own[None]))
    else:
        say(_outline(book, shelf, source, own))


def book_at_hand(shelf: Shelf, name: str) -> Book:
    if book := shelf.book(slug(name)) or shelf.without_headings.get(slug(name)):
        return book
    if fault := shelf.fault(slug(name)):
        raise FaultyFile([fault])
    close = "" if slug(name) in shelf.declarations else suggestion(name, shelf.declarations)
    advice = f"{close} Put your copy in {shelf.copies_folder}, or name its own folder with --sources. {shelf.unread()}"
    raise Mistake(f'there is no copy of "{name}" at hand', advice.strip())


def refuse_if_missing(shelf: Shelf, source: str, citation: str) -> None:
    book = book_at_hand(shelf, source)
    if not book.spans(citation):
        problem = shelf.missing_heading(book, source, citation, (None, 1))
        raise Mistake(problem.message, f"{problem.excerpt}\n{problem.advice}")


def _outline(book: Book, shelf: Shelf, source: str, own: dict[Section | None, list[Sentence]]) -> Iterator[Text]:
    declaration, sections = shelf.declaration(source), book.outline.sections
    totals = f"  {counted(len(book.sentences), 'sentence')} under {counted(len(sections), 'heading')}"
    yield line((declaration.about.title, "bold"), totals)
    yield line()
    yield line(("Sentences  Heading", "bold"))
    if None in own:
        yield line(f"{len(own[None]):9,}  ", ("(before the first heading)", "dim"))
    for section in sections:
        count = len(book.sentences_at([(section.start, section.end)]))
        yield line(f"{count:9,}  ", "  " * (len(section.path()) - 1), section.heading, (_page(section), "dim"))
    yield line()
    yield line(f"A count includes the subsections. `aswritten book {source} HEADING` shows a section's text.")
    if pages := book.pagination.whole:
        yield line(f"It has {pages}. `aswritten book {source} p. {pages.last}` shows a page's text.")
    if covers := declaration.about.covers:
        missing = [f'"{heading}"' for heading in covers if not book.spans(heading)]
        covered = counted(len(covered_sentences(book, declaration)), "sentence")
        told = f"Coverage counts only {listed(covers)}: {covered}."
        yield line(f"The declaration covers {listed(missing)}, which this copy lacks." if missing else told)
    if book.left_out or book.picture_pages:
        yield line(f"Some of this copy was left out. `aswritten book {source} --left-out` lists it.")


def _title(section: Section | None) -> Text:
    if section is None:
        return line(("(under no heading)", "dim"))
    return line((" > ".join(each.heading for each in section.path()), "bold"), (_page(section), "dim"))


def _text(title: Text, sentences: list[Sentence]) -> Iterator[Text]:
    yield title
    for number, sentence in enumerate(sentences):
        if number and sentence.opens_paragraph and not sentence.words.startswith(("|", "•")):
            yield line()
        yield line("  ", sentence.words)
    yield line()


def _left_out(book: Book) -> Iterator[Text]:
    for what, texts in grouped(book.left_out).items():
        yield line((what.capitalize(), "bold"))
        yield from (line("  ", text) for text in texts)
    if book.picture_pages:
        yield line(("Pages with a picture and no text", "bold"))
        yield line("  ", listed(map(str, book.picture_pages)))
    if not (book.left_out or book.picture_pages):
        yield line("Nothing was left out.")


def _page(section: Section) -> str:
    return f"  page {section.line.printed_page}" if section.line.printed_page else ""


def _as_json(
    book: Book,
    source: str,
    sections: list[Section | None],
    own: dict[Section | None, list[Sentence]],
    *,
    with_text: bool,
) -> dict[str, Any]:
    described = [
        {
            "path": [each.heading for each in section.path()] if section else [],
            "page": for_readers(section.line.printed_page) if section else None,
            "sentences": len(book.sentences_at([(section.start, section.end)]) if section else own[None]),
        }
        | ({"text": [sentence.words for sentence in own.get(section, [])]} if with_text else {})
        for section in sections
    ]
    return {
        "ok": True,
        "source": source,
        "sentences": len(book.sentences),
        "sections": described,
        "left_out": [each._asdict() for each in book.left_out],
        "picture_pages": book.picture_pages,
    }

"""What to say about a heading or a page that a book does not have."""

import re
from pathlib import Path

from aswritten.basics.errors import Problem
from aswritten.basics.names import listed, nearest
from aswritten.books.book import Book
from aswritten.books.declaration import SUFFIX, Declaration
from aswritten.books.headings import LONGEST_HEADING, ListedHeadings, path_keys
from aswritten.books.typography import heading_key

_MEANT_AS_PAGES = re.compile(r"(?i)(?:(?:p|pp|pgs?|pages?)\W*\d[\d\W]*|\d+(?: ?[-–] ?\d+)?)$")
_LINES_SHOWN = 3
_LEAST_SIMILARITY = 60
_COST_OF_MORE_WORDS = 10
_WIDEST_LINE = 100


def missing_heading(
    book: Book, declaration: Declaration, citation: str, where: tuple[Path | None, int], quote: str = ""
) -> Problem:
    """The problem for a citation that the book lacks. If `quote` is given, the advice says where it really is."""
    source, (heading, pages) = declaration.source, book.place(citation)
    stands = f"This quote stands {place.in_words}.\n" if quote and (place := book.where_is(quote)) else ""
    if pages and not book.pagination.whole:
        advice = "Cite a heading. Only a PDF has pages, or plain text in which form feeds end them."
        return Problem(
            *where, f'"{pages}" cannot be looked up, since this copy of {source} has no pages', stands + advice
        )
    if pages and not book.pagination.spans(pages):
        advice = f"Give the numbers that are printed on the pages, the lower one first. It has {book.pagination.whole}."
        return Problem(*where, f"{source} has no text on {pages}", stands + advice)
    shown = f"`aswritten book {source}` shows the headings that were found."
    if pages and book.outline.named(heading):
        return Problem(*where, f'{source} has nothing under "{heading}" on {pages}', stands + shown)
    last = re.split("[>›]", heading)[-1].strip()
    lines = "" if book.outline.named(last) else _nearest_lines(book, last)
    advice = f"{stands}{_advice(book, declaration, heading, last)} {shown}"
    return Problem(*where, f'{source} has no heading "{heading}"', advice, lines)


def _advice(book: Book, declaration: Declaration, heading: str, last: str) -> str:
    outline, file = book.outline, f"{declaration.source}{SUFFIX}"
    if (namesakes := outline.named(last)) and path_keys(heading)[1:]:
        if not any(section.parent for section in namesakes):
            return f'It has "{last}", but not under another heading. List it by its path under headings in {file}.'
        paths = [
            " > ".join(each.heading for each in section.path()[-len(path_keys(heading)) :]) for section in namesakes
        ]
        return f'Did you mean "{nearest(heading, paths, 0)}"?'
    if _MEANT_AS_PAGES.match(heading):
        return 'To cite by page, write "p. 12", or "pp. 12-13" for a run of pages.'
    if heading_key(last) in ListedHeadings(declaration.about.headings).names:
        return "Its declaration lists that heading, but no line of your copy holds it alone or opens with it."
    if close := nearest(last, dict.fromkeys(section.heading for section in outline.sections), 70):
        return f'Did you mean "{close}"?'
    by_page = ", or cite by page" if book.pagination.whole else ""
    return f"If it stands on a line of its own in your copy, list it under headings in {file}{by_page}."


def _nearest_lines(book: Book, heading: str) -> str:
    from rapidfuzz import fuzz, utils

    def score(line: str) -> float:
        """How like the heading a line is. Its opening words are tried too, since a heading may run
        into its paragraph.
        """
        plain = utils.default_process(line)
        return max(fuzz.ratio(wanted, plain), fuzz.ratio(wanted, plain[: len(wanted)]) - _COST_OF_MORE_WORDS)

    wanted = utils.default_process(heading)
    scores = {
        line: score(line) for line in (" ".join(line[:LONGEST_HEADING].split()) for line in book.text.split("\n"))
    }
    least = max(_LEAST_SIMILARITY, max(scores.values()) - _COST_OF_MORE_WORDS)
    best = sorted((line for line in scores if scores[line] >= least), key=lambda line: -scores[line])[:_LINES_SHOWN]
    shown = [f'"{line[:_WIDEST_LINE]}{"…" if line[_WIDEST_LINE:] else ""}"' for line in best]
    return f"The nearest {'lines' if shown[1:] else 'line'} in your copy: {listed(shown)}" if shown else ""

"""`skeleton`: a feature to start from, with a quote for each sentence that nothing accounts for yet."""

import os
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from aswritten.basics.errors import Mistake
from aswritten.basics.markdown import printable
from aswritten.basics.names import slug
from aswritten.books.book import Sentence
from aswritten.books.coverage import cover
from aswritten.books.shelf import Shelf
from aswritten.commands.book import book_at_hand, refuse_if_missing
from aswritten.commands.options import Sources, current_project
from aswritten.commands.output import reporting_errors
from aswritten.project.project import Project
from aswritten.project.text_files import write_text
from aswritten.scenarios.citations import judge_quotes
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.runner import run_features

_WIDTH = 110


def command(
    book: Annotated[str, typer.Argument(metavar="BOOK", help="The book's name, as quotes give it.")],
    heading: Annotated[list[str], typer.Argument(metavar="HEADING", help="A heading, a path to one, or pages.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it to a new file, as UTF-8.")] = None,
    sources: Sources = None,
) -> None:
    """Make a feature with a quote for each untouched sentence under a heading and its subheadings."""
    with reporting_errors():
        if out and os.path.lexists(out):
            raise Mistake(f"{out} is there already, so nothing was written", "Give --out a new name.")
        text = _feature(current_project(sources), book, " ".join(heading))
        if out:
            out.parent.mkdir(parents=True, exist_ok=True)
            write_text(out, text)
    print(f"Wrote {printable(str(out))}. Add the steps of each scenario.\n" if out else text, end="")


def _untouched(project: Project, shelf: Shelf, source: str, under: list[Sentence]) -> list[Sentence]:
    """The sentences that nothing accounts for yet, even outside `covers`. Runs the features that quote the book."""
    features = [f for f in read_features(project.feature_files()) if any(q.source == source for q in f.all_quotes())]
    quotes, tests = judge_quotes(project.systems, features, run_features(features, project.systems), shelf)
    coverage = cover(shelf, source, quotes, tests, whole_book=True)
    untouched = {sentence.id for sentence in coverage.sentences if sentence.status == "untouched"} if coverage else ()
    return [sentence for sentence in under if sentence.id in untouched]


def _feature(project: Project, name: str, heading: str) -> str:
    shelf, source = Shelf(project), slug(name)
    book = book_at_hand(shelf, name)
    refuse_if_missing(shelf, source, heading)
    under, place = book.sentences_under(heading), book.place(heading)
    if not place.pages:
        place = place._replace(heading=book.outline.named(heading)[0].heading)
    if not under:
        raise Mistake(f"{source} has no sentences {place.in_words}")
    untouched = _untouched(project, shelf, source, under)
    if not untouched:
        raise Mistake(f"every sentence {place.in_words} is accounted for already")
    parts = [f"# Cut each quote down to the words that matter if the book is not yours.\nFeature: {place}\n"]
    for number, sentence in enumerate(untouched, 1):
        own = book.place_of([(sentence.start, sentence.end)])
        cited = (place.pages and own.pages) or own.heading or place
        lines = textwrap.wrap(sentence.words, _WIDTH, break_long_words=False, break_on_hyphens=False)
        quote = "".join(f"    > {line}\n" for line in (*lines, f"-- {source}, {cited}"))
        parts.append(f"  Rule: Sentence {number}\n{quote}\n    Scenario: What sentence {number} means in play\n")
    return printable("\n".join(parts))

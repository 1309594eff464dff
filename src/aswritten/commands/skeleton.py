"""`skeleton`: a feature to start from, with a quote for each sentence that nothing accounts for yet."""

import textwrap
from typing import Annotated

import typer

from aswritten.books.coverage import Coverage, cover
from aswritten.books.declaration import SUFFIX
from aswritten.books.shelf import Shelf
from aswritten.books.typography import heading_key
from aswritten.commands.check import check_quotes
from aswritten.commands.options import Sources, current_project
from aswritten.commands.output import reporting_errors
from aswritten.core.errors import FaultyFile, Mistake
from aswritten.core.markdown import printable
from aswritten.core.names import slug, suggestion
from aswritten.project.project import Project
from aswritten.scenarios.citations import quote_tests
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.runner import run_features

_WIDTH = 110


def command(
    book: Annotated[str, typer.Argument(metavar="BOOK", help="The book's name, as quotes give it.")],
    heading: Annotated[list[str], typer.Argument(metavar="HEADING", help="A heading of that book.")],
    sources: Sources = None,
) -> None:
    """Print a feature with a quote for each untouched sentence under a heading."""
    with reporting_errors():
        text = _feature(_coverage(current_project(sources), book), " ".join(heading))
    print(text, end="")


def _coverage(project: Project, book: str) -> Coverage:
    """Only the features that quote the book are run."""
    shelf, source = Shelf(project), slug(book)
    features = [f for f in read_features(project.feature_files()) if any(q.source == source for q in f.all_quotes())]
    if shelf.book(source):
        tests = quote_tests(project.systems, features, run_features(features, project.systems), shelf)
        if coverage := cover(shelf, source, check_quotes(shelf, features), tests):
            return coverage
    if shelf.problems:
        raise FaultyFile(shelf.problems)
    advice = f"{suggestion(book, shelf.declarations)} Your copy goes in sources/, or the folder given by --sources."
    raise Mistake(f'there is no copy of "{book}" at hand', advice.strip())


def _feature(coverage: Coverage, heading: str) -> str:
    source = coverage.source
    under = [s for s in coverage.sentences if s.heading and heading_key(s.heading) == heading_key(heading)]
    if not under:
        headings = [*dict.fromkeys(sentence.heading for sentence in coverage.sentences if sentence.heading)]
        advice = suggestion(heading, headings) + f" For plain text and PDF, list the headings in {source}{SUFFIX}."
        raise Mistake(f'{source} has no sentences under "{heading}"', advice.strip())
    heading = under[0].heading
    untouched = [sentence for sentence in under if sentence.status == "untouched"]
    if not untouched:
        raise Mistake(f'every sentence under "{heading}" is accounted for already')
    parts = [f"# Cut each quote down to the words that matter if the book is not yours.\nFeature: {heading}\n"]
    for number, sentence in enumerate(untouched, 1):
        lines = textwrap.wrap(sentence.text, _WIDTH, break_long_words=False, break_on_hyphens=False)
        quote = "".join(f"    > {line}\n" for line in (*lines, f"-- {source}, {heading}"))
        parts.append(f"  Rule: Sentence {number}\n{quote}\n    Scenario: What sentence {number} means in play\n")
    return printable("\n".join(parts))

"""The Publication: a Report, with the games, studies and figures that only the site shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from aswritten.books.coverage import Coverage
from aswritten.books.declaration import Declaration
from aswritten.books.quotes import QuoteResult
from aswritten.core.errors import Problem
from aswritten.core.plain_data import RuleRef
from aswritten.core.rules import AnyRule
from aswritten.core.system import System
from aswritten.house_rules.house_rule import HouseRule, HouseRuleRef
from aswritten.report.report import Report
from aswritten.scenarios.rulings import RulingStudy
from aswritten.search.comparison import Comparison, Difference
from aswritten.search.sweeps import Sweep


@dataclass(frozen=True)
class Commit:
    name: str
    edited_since: bool


@dataclass(frozen=True)
class BeforeAndAfter:
    """A change that a house rule makes, swept around an `example`: by the book, `without` it, and with all in force."""

    change: Comparison
    example: Difference
    book: Sweep
    without: Sweep
    together: Sweep


@dataclass(frozen=True)
class Publication:
    """A ruling is absent from `studies`, and a rule from `odds`, where it could not be worked out.

    `in_force` has each value that a house rule sets, by its parameter and dotted name, once all are stacked.
    `folders` has the name by which each folder of this machine is known on the site.
    """

    report: Report
    systems: Mapping[str, System]
    house_rules: Sequence[HouseRule]
    title: str
    commit: Commit | None
    books: Mapping[str, Declaration]
    studies: Mapping[AnyRule, RulingStudy]
    odds: Mapping[RuleRef, Sweep]
    pictures: Mapping[HouseRuleRef, Sequence[BeforeAndAfter]]
    in_force: Mapping[tuple[RuleRef, str], object]
    folders: Mapping[Path, str]


def fit_to_publish(publication: Publication) -> Publication:
    """Take out what the books' licences keep off a public site, before any page can see it."""
    report = publication.report
    free = {source for source, book in publication.books.items() if book.about.republish}
    from_free_books = {found.problem for quote, found in report.quotes.items() if quote.source in free}

    def problem(found: Problem) -> Problem:
        return found if found in from_free_books else replace(found, excerpt="")

    def quote(found: QuoteResult) -> QuoteResult:
        passage = found.passage if found.quote.source in free else ()
        return replace(found, passage=passage, problem=found.problem and problem(found.problem))

    def coverage(found: Coverage) -> Coverage:
        if found.source in free:
            return found
        sentences = tuple(replace(sentence, text="") for sentence in found.sentences)
        return replace(found, sentences=sentences, notes=tuple(map(problem, found.notes)))

    quotes = {key: quote(found) for key, found in report.quotes.items()}
    books = {source: coverage(found) for source, found in report.coverage.items()}
    problems, notes = [*map(problem, report.problems)], [*map(problem, report.notes)]
    return replace(publication, report=replace(report, quotes=quotes, coverage=books, problems=problems, notes=notes))

"""The Publication: a Report, with the games, studies and figures that only the site shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from aswritten.basics.errors import Problem
from aswritten.books.coverage import Coverage
from aswritten.books.declaration import Declaration
from aswritten.books.quotes import QuoteResult
from aswritten.core.system import System
from aswritten.house_rules.house_rule import HouseRule
from aswritten.report.report import Report
from aswritten.scenarios.features import Feature
from aswritten.site.figures.changes import Effects
from aswritten.site.figures.gaps import Gaps
from aswritten.site.figures.questions import Question
from aswritten.site.figures.readings import ShownRuling
from aswritten.values.plain_data import RuleRef


@dataclass(frozen=True)
class Commit:
    name: str
    edited_since: bool


class LeftOut(NamedTuple):
    """A fault that keeps a house rule or a game off the site. `game` is None unless it is known to touch just one."""

    problem: Problem
    game: str | None


@dataclass(frozen=True)
class Publication:
    """`set_aside` has the file of each house rule that is too faulty to be shown, with its problems.

    `gated` names the house rules whose impact the gate worked out. One faulty house rule can stop it for others.
    `folders` has the name by which each folder of this machine is known on the site. `live_files` are those that let a
    reader run the rules, by their addresses. Only a live site has any.
    """

    report: Report
    systems: Mapping[str, System]
    house_rules: Mapping[HouseRule, Effects]
    set_aside: Mapping[Path, Sequence[Problem]]
    left_out: Sequence[LeftOut]
    gated: frozenset[str]
    title: str
    commit: Commit | None
    books: Mapping[str, Declaration]
    questions: Mapping[Feature, Sequence[Question]]
    rulings: Mapping[RuleRef, ShownRuling]
    gaps: Mapping[str, Gaps]
    folders: Mapping[Path, str]
    live_files: Mapping[str, bytes] = field(default_factory=dict)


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
        sentences = tuple(replace(sentence, text="", unquoted=()) for sentence in found.sentences)
        return replace(found, sentences=sentences, notes=tuple(map(problem, found.notes)))

    quotes = {key: quote(found) for key, found in report.quotes.items()}
    books = {source: coverage(found) for source, found in report.coverage.items()}
    problems, notes = [*map(problem, report.problems)], [*map(problem, report.notes)]
    return replace(publication, report=replace(report, quotes=quotes, coverage=books, problems=problems, notes=notes))

"""The coverage of each book, from the scenarios and quotes in a Report."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from aswritten.core.mistakes import Problem
from aswritten.core.wording import percent
from aswritten.report.model import Report
from aswritten.sources.coverage import Standing, cover
from aswritten.sources.declaration import Declaration
from aswritten.sources.quotes import Quote, QuoteResult
from aswritten.sources.shelf import Shelf
from aswritten.studies.citations import standings


def add_coverage(report: Report, shelf: Shelf, fail_under: Fraction | None = None) -> None:
    quoted: defaultdict[str, list[tuple[QuoteResult, Standing]]] = defaultdict(list)
    for quote, standing in _standings(report, shelf):
        quoted[quote.source].append((report.quotes[quote], standing))
        if standing == "untested" and report.quotes[quote].status != "failed":
            report.notes.append(_earns_nothing(quote))
    sources = {*quoted, *shelf.declarations, *shelf.opened()} if report.whole else {*quoted}
    for source in sorted(sources):
        if coverage := cover(shelf, source, quoted[source]):
            report.coverage[source] = coverage
            if report.whole:
                report.notes += coverage.notes
        share = coverage.accounted_for if coverage else Fraction(0)
        if fail_under and share < fail_under:
            report.problems.append(_too_little(shelf.declaration(source), share, fail_under))
    if fail_under and not (report.coverage or report.problems):
        report.problems.append(Problem(None, 1, "no book is quoted, so there is no coverage to hold to --fail-under"))


def _standings(report: Report, shelf: Shelf) -> Iterator[tuple[Quote, Standing]]:
    results = defaultdict(list)
    for result in report.results:
        results[result.placed.feature].append(result)
    for feature in report.features:
        if not feature.house_rule:
            own_books = {name for name, book in shelf.declarations.items() if book.system == feature.system.name}
            yield from standings(feature, results[feature], own_books)


def _earns_nothing(quote: Quote) -> Problem:
    message = "this quote earns no coverage, since no passing scenario under it is seen to test it"
    advice = f'One must run a rule or table with cites="{quote.heading}", and use a number of the quote, if any.'
    return Problem(quote.file, quote.line, message, advice)


def _too_little(book: Declaration, share: Fraction, wanted: Fraction) -> Problem:
    message = f"only {percent(share)} of {book.source} is accounted for, which is under {percent(wanted)}"
    return Problem(book.path, 1, message, "`aswritten check --untouched` lists what is left.")

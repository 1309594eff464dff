"""`check`: lint, quotes, scenarios, coverage and the house-rule gate, into one Report."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from aswritten.analysis.progress import tracked
from aswritten.core.mistakes import Mistake, Problem
from aswritten.core.names import slug, suggestion
from aswritten.core.rules import whole
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.files.toml import FaultyFile
from aswritten.house import gate
from aswritten.house.impact import Assessor
from aswritten.house.limits import check_limit
from aswritten.house.reading import House, read_house
from aswritten.house.stacking import stacked
from aswritten.project.project import Project
from aswritten.project.strays import strays
from aswritten.report.model import Report
from aswritten.runs.choosing import features_at, is_named_by, places, touches
from aswritten.runs.covering import add_coverage
from aswritten.scenarios.model import Feature
from aswritten.scenarios.running import Run, examples_in, examples_of
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.sources.coverage import Coverage
from aswritten.sources.lock import quote_digest
from aswritten.sources.shelf import Shelf
from aswritten.sources.verifying import check_quote
from aswritten.studies.rulings import idle_rulings


def check(project: Project, paths: Sequence[Path] = (), fail_under: Fraction | None = None) -> Report:
    report = Report([*project.systems.values()], whole=not paths, in_project=project.is_declared)
    report.problems += project.problems
    paths = [place for path in paths for place in places(project, path)]
    gated = not paths or touches(paths, project.house_folder.resolve())
    house = read_house(project) if gated else House()
    report.problems += house.problems
    report.features = features_at(project, paths, report.problems) if paths else project.features()
    # A house rule's scenarios mean nothing while the house rules themselves are faulty.
    own = [] if house.problems else house.features()
    report.features += [feature for feature in own if not paths or is_named_by(feature, paths)]
    shelf = project.shelf(report.features if paths else ())
    _run(report, house, shelf)
    add_coverage(report, shelf, fail_under)
    report.problems += [stray for stray in strays(project) if not paths or (stray.file and touches(paths, stray.file))]
    for system in report.systems:
        report.problems += vocabulary(system).problems
        if report.whole:
            report.problems += idle_rulings(system)
    if house.rules and not house.problems:
        _gate(report, house, project.features() + own if paths else report.features)
    report.problems += _unchecked(report)
    report.notes += _meant_for_a_house_rule(report, house)
    report.notes += _first_unlocked(report, shelf)
    report.problems = [*dict.fromkeys(shelf.problems + report.problems)]
    return report


def coverage_of(project: Project, book: str) -> Coverage:
    """One book's coverage, with its text, from running only the features that quote it."""
    features = [f for f in project.features() if any(quote.source == slug(book) for quote in f.all_quotes())]
    report, shelf = Report([*project.systems.values()], features=features), project.shelf()
    if shelf.book(slug(book)) is None:
        if shelf.problems:
            raise FaultyFile(shelf.problems)
        advice = f"{suggestion(book, shelf.declarations)} Your copy goes in sources/, or the folder given by --sources."
        raise Mistake(f'there is no copy of "{book}" at hand', advice.strip())
    _run(report, House(), shelf)
    add_coverage(report, shelf)
    return report.coverage[slug(book)]


def _run(report: Report, house: House, shelf: Shelf) -> None:
    at_this_table = stacked(house.rules)
    for feature in tracked(report.features, "Checking"):
        ruleset = at_this_table if feature.house_rule else AS_WRITTEN
        results = [Run(placed, ruleset).finish() for placed in examples_of(feature)]
        quotes = [check_quote(shelf, quote) for quote in feature.all_quotes()]
        report.results += results
        report.quotes |= {result.quote: result for result in quotes}
        problems = feature.problems + [problem for result in results for problem in result.problems]
        problems += [quote.problem for quote in quotes if quote.problem]
        report.problems += sorted(problems, key=lambda problem: problem.line)


def _gate(report: Report, house: House, features: list[Feature]) -> None:
    report.house_rules = house.rules
    examples = examples_in(features)
    assessors = {system: Assessor(system, house.rules, examples) for system in report.systems}
    at_this_table = stacked(house.rules)
    for rule in house.rules:
        try:
            limits = [check_limit(rule, limit, at_this_table) for limit in rule.limits]
            report.limits += limits
            report.problems += [limit.problem for limit in limits if not limit.holds]
            report.impacts.append(impact := assessors[rule.system].of(rule))
            if problem := gate.pointless(impact) or gate.unaccepted(impact):
                report.problems.append(problem)
            else:
                report.accepted.add(rule.name)
        except Mistake as mistake:
            report.problems.append(mistake.at(rule.path))


def _meant_for_a_house_rule(report: Report, house: House) -> Iterator[Problem]:
    """A scenario of the book that fails on something a house rule changes may be in the wrong folder."""
    changed_by = {rule: house_rule.name for house_rule in house.rules for rule in house_rule.changed}
    for result in report.results:
        if not result.failure or result.placed.feature.house_rule:
            continue
        if names := [changed_by[rule] for rule in map(whole, result.touched) if rule in changed_by]:
            message = f"this scenario runs against the book, without the house rule {min(names)}"
            advice = f"To check the house rule, move it to house-rules/{min(names)}.feature."
            yield Problem(result.placed.feature.path, result.placed.scenario.line, message, advice)


def _first_unlocked(report: Report, shelf: Shelf) -> Iterator[Problem]:
    for quote, result in report.quotes.items():
        locks = shelf.locked(quote.source)
        if result.status == "verified" and locks and not any(quote_digest(quote) in lock.quotes for lock in locks):
            advice = "Run `aswritten lock`, or the check will fail wherever the book is absent."
            yield Problem(quote.file, quote.line, "the lock does not have this quote yet", advice)
            return


def _unchecked(report: Report) -> Iterator[Problem]:
    """Running nothing is not a pass."""
    if report.problems:
        return
    ran = {result.placed.feature.system for result in report.results if result.status != "skipped"}
    for system in report.systems:
        if report.whole and system not in ran:
            advice = f"Write a feature in features/{system.name}/."
            yield Problem(*system.place, f"no scenario of {system.name} ran, so nothing in it was checked", advice)
    if not (ran or report.impacts or (report.whole and report.systems)):
        where = report.features[0].path if report.features else None
        yield Problem(where, 1, "no scenario ran, so nothing was checked", "Name a feature that is not all skipped.")

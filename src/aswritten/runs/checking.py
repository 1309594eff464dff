"""`check`: lint, quotes, scenarios, coverage and the house-rule gate, into one Report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from aswritten.analysis.progress import tracked
from aswritten.core.mistakes import Mistake, Problem
from aswritten.core.names import slug, suggestion
from aswritten.core.rules import whole
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.wording import percent
from aswritten.files.toml import FaultyFile
from aswritten.house import gate
from aswritten.house.impact import Assessor
from aswritten.house.limits import check_limit
from aswritten.house.reading import House, read_house
from aswritten.house.stacking import stacked
from aswritten.project.layout import is_feature
from aswritten.project.project import Project, files_in
from aswritten.project.strays import strays
from aswritten.report.model import Report
from aswritten.scenarios.model import Feature
from aswritten.scenarios.reading import read_feature
from aswritten.scenarios.running import Run, examples_in, examples_of
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.sources.coverage import Coverage, cover
from aswritten.sources.lock import quote_digest
from aswritten.sources.shelf import Shelf
from aswritten.sources.verifying import check_quote
from aswritten.studies.citations import standings
from aswritten.studies.rulings import idle_rulings


def check(project: Project, paths: Sequence[Path] = (), fail_under: Fraction | None = None) -> Report:
    report = Report([*project.systems.values()], whole=not paths, problems=[*project.problems])
    report.in_project = project.is_declared
    paths = [place for path in paths for place in _places(project, path)]
    gated = not paths or any(_overlap(path, project.house_folder.resolve()) for path in paths)
    house = read_house(project) if gated else House()
    report.problems += house.problems
    report.features = _chosen(project, paths, report) if paths else project.features()
    # A house rule's scenarios mean nothing while the house rules themselves are faulty.
    own = [] if house.problems else house.features()
    report.features += [f for f in own if not paths or any(_belongs(f, path) for path in paths)]
    shelf = project.shelf(report.features if paths else ())
    _run(report, house, shelf)
    _cover(report, shelf, fail_under)
    report.problems += (p for p in strays(project) if not paths or any(p.file and _overlap(q, p.file) for q in paths))
    for system in report.systems:
        report.problems += vocabulary(system).problems
        report.problems += idle_rulings(system) if report.whole else ()
    if house.rules and not house.problems:
        _gate(report, house, project.features() + own if paths else report.features)
    report.problems += _unchecked(report)
    report.notes += _reminders(report, house, shelf)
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
    _cover(report, shelf, None)
    return report.coverage[slug(book)]


def _places(project: Project, path: Path) -> list[Path]:
    """A game's name stands for its folders."""
    folders = [folder for folder, name in project.folders().items() if name == slug(str(path))]
    return folders if folders and not path.exists() else [path.resolve()]


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)


def _belongs(feature: Feature, path: Path) -> bool:
    """Naming any one file of a house rule checks the whole of it."""
    siblings = feature.path.resolve().parent == path.parent and slug(path.name).startswith(
        f"{slug(feature.house_rule)}."
    )
    return siblings or _overlap(path, feature.path.resolve())


def _chosen(project: Project, paths: list[Path], report: Report) -> list[Feature]:
    features, house = [], project.house_folder.resolve()
    for path in paths:
        if not path.exists():
            raise Mistake(f"there is nothing at {path}", "Name a .feature file, or a folder of them.")
        if path.is_file() and not (is_feature(path) or path.is_relative_to(house)):
            raise Mistake(f"{path.name} is not a feature", "Name a .feature file, a house rule or a folder.")
    for file in dict.fromkeys(file for path in paths for file in (files_in(path) if path.is_dir() else [path])):
        try:
            if is_feature(file) and not file.is_relative_to(house):
                features.append(read_feature(file, project.system_of(file)))
        except Mistake as mistake:
            report.problems.append(mistake.at(file))
    return features


def _run(report: Report, house: House, shelf: Shelf) -> None:
    at_this_table = stacked(house.rules)
    for feature in tracked(report.features, "Checking"):
        ruleset = at_this_table if feature.house_rule else AS_WRITTEN
        results = [Run(placed, ruleset).finish() for placed in examples_of(feature)]
        quotes = [check_quote(shelf, quote) for quote in feature.all_quotes()]
        report.results += results
        report.quotes |= {result.quote: result for result in quotes}
        problems = [
            *feature.problems,
            *(p for r in results for p in r.problems),
            *(q.problem for q in quotes if q.problem),
        ]
        report.problems += sorted(problems, key=lambda problem: problem.line)


def _cover(report: Report, shelf: Shelf, fail_under: Fraction | None) -> None:
    results, quoted = defaultdict(list), defaultdict(list)
    for result in report.results:
        results[result.placed.feature].append(result)
    for feature in (feature for feature in report.features if not feature.house_rule):
        own_books = {name for name, book in shelf.declarations.items() if book.system == feature.system.name}
        for quote, standing in standings(feature, results[feature], own_books):
            quoted[quote.source].append((report.quotes[quote], standing))
            if standing == "untested" and report.quotes[quote].status != "failed":
                message = "this quote earns no coverage, since no passing scenario under it is seen to test it"
                advice = (
                    f'One must run a rule or table with cites="{quote.heading}", and use a number of the quote, if any.'
                )
                report.notes.append(Problem(quote.file, quote.line, message, advice))
    for source in sorted({*quoted, *((*shelf.declarations, *shelf.opened()) if report.whole else ())}):
        if coverage := cover(shelf, source, quoted[source]):
            report.coverage[source] = coverage
            report.notes += coverage.notes if report.whole else ()
        if fail_under and (coverage is None or coverage.accounted_for < fail_under):
            file = shelf.declaration(source).file
            share = percent(coverage.accounted_for if coverage else Fraction(0))
            message = f"only {share} of {source} is accounted for, which is under {percent(fail_under)}"
            report.problems.append(
                Problem(file.path if file else None, 1, message, "`aswritten check --untouched` lists what is left.")
            )
    if fail_under and not (report.coverage or report.problems):
        report.problems.append(Problem(None, 1, "no book is quoted, so there is no coverage to hold to --fail-under"))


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


def _reminders(report: Report, house: House, shelf: Shelf) -> Iterator[Problem]:
    changed = {rule: house_rule for house_rule in house.rules for rule in house_rule.changed}
    for result in (result for result in report.results if result.failure and not result.placed.feature.house_rule):
        for name in sorted({changed[rule].name for rule in map(whole, result.touched) if rule in changed})[:1]:
            message = f"this scenario runs against the book, without the house rule {name}"
            advice = f"To check the house rule, move it to house-rules/{name}.feature."
            yield Problem(result.placed.feature.path, result.placed.scenario.line, message, advice)
    for quote in (quote for quote, result in report.quotes.items() if result.status == "verified"):
        if (locks := shelf.locked(quote.source)) and not any(quote_digest(quote) in lock.quotes for lock in locks):
            advice = "Run `aswritten lock`, or the check will fail wherever the book is absent."
            yield Problem(quote.file, quote.line, "the lock does not have this quote yet", advice)
            return


def _unchecked(report: Report) -> Iterator[Problem]:
    """Running nothing is not a pass."""
    if report.problems:
        return
    ran = {result.placed.feature.system for result in report.results if result.status != "skipped"}
    for system in (system for system in report.systems if report.whole and system not in ran):
        advice = f"Write a feature in features/{system.name}/."
        yield Problem(*system.place, f"no scenario of {system.name} ran, so nothing in it was checked", advice)
    if not (ran or report.impacts or (report.whole and report.systems)):
        where = report.features[0].path if report.features else None
        yield Problem(where, 1, "no scenario ran, so nothing was checked", "Name a feature that is not all skipped.")

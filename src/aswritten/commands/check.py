"""`check`: the lint, quotes, scenarios, coverage and the gate, into one Report."""

import functools
import math
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.names import listed
from aswritten.basics.progress import with_progress
from aswritten.books.coverage import Coverage, QuoteTest, cover
from aswritten.books.in_git import git_notes
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.books.shelf import Shelf
from aswritten.commands.options import FORMAT_OPTION, CheckFormat, NoCache, Sources, current_project
from aswritten.commands.output import FAILED, reporting_errors, say, say_json
from aswritten.commands.several_projects import EVERY_PROJECT, check_each, folders_to_check
from aswritten.commands.watching import rerun_on_change
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.system import System
from aswritten.house_rules.comparing import Comparer
from aswritten.house_rules.files import HouseRuleFolder, read_house_rules
from aswritten.house_rules.gate import GateResult, run_gate
from aswritten.house_rules.stacking import stacked
from aswritten.house_rules.wrong_folder import crediting_house_rules, meant_for_a_house_rule
from aswritten.project.cache import Cache, users_cache
from aswritten.project.paths import feature_files_at, names_house_rule, resolved, touches
from aswritten.project.project import Project, files_in
from aswritten.project.unread_files import unread_files
from aswritten.report import as_json, for_ci
from aswritten.report.check_text import check_lines
from aswritten.report.paths import shown_path
from aswritten.report.report import Report
from aswritten.scenarios.cached_runs import cached_run
from aswritten.scenarios.citations import judge_quotes
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.features import Feature
from aswritten.scenarios.recognition import game_of
from aswritten.scenarios.results import Result, beyond_the_proofs
from aswritten.scenarios.rulings import pointless_rulings
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.formula_faults import formula_faults
from aswritten.search.holes import SceneSearch
from aswritten.values.wording import percent

# For each game, by name: what came of searching each of its scenes for holes, the points where play runs out of rules.
Searches = Mapping[str, Sequence[SceneSearch]]


def command(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="PATH", help="Only these features or folders.")] = None,
    form: Annotated[CheckFormat, FORMAT_OPTION] = CheckFormat.text,
    sources: Sources = None,
    fail_under: Annotated[
        float | None, typer.Option(min=0, max=100, metavar="PERCENT", help="Fail if less of any book is accounted for.")
    ] = None,
    untouched: Annotated[
        bool, typer.Option("--untouched", help="List the sentences that nothing accounts for.")
    ] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="List every scenario.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file is saved.")] = False,
    every_project: Annotated[
        bool, typer.Option(EVERY_PROJECT, help="Also check each project below this folder in its git repository.")
    ] = False,
    no_cache: NoCache = False,
) -> None:
    """Check the quotes, run the scenarios and gate the house rules."""
    with reporting_errors(form):
        if fail_under is not None and math.isnan(fail_under):
            raise typer.BadParameter("--fail-under takes a number from 0 to 100")
        folders = [Path.cwd()] if paths else folders_to_check(every_project=every_project)
        if folders[1:] and (watch or form not in ("text", "github")):
            advice = "Run it in one of them. Only plain `check` covers several at once."
            raise Mistake(f"there are several projects here: {listed(map(shown_path, folders))}", advice)
    if folders[1:]:
        raise typer.Exit(check_each(folders, sources))
    with reporting_errors(form):
        project = current_project(sources, start=folders[0])
        cache, share = users_cache(project.loaded, wanted=not no_cache), Fraction(str(fail_under or 0)) / 100
        report = None if watch else check(project, cache, paths or (), share, with_impacts=form == "markdown")
    if report is None:
        return rerun_on_change(project, [word for word in sys.argv[1:] if word != "--watch"], paths or ())
    match form:
        case "json":
            say_json(as_json.check(report, untouched=untouched))
        case "junit":
            print(for_ci.junit(report))
        case "markdown":
            print(for_ci.check_markdown(report))
        case "github":
            notes = [*for_ci.annotations("error", report.faults()), *for_ci.annotations("warning", report.notes)]
            print("\n".join([*notes, report.verdict]))
        case _:
            say(check_lines(report, untouched=untouched, verbose=verbose))
    raise typer.Exit(0 if report.ok else FAILED)


def check(
    project: Project,
    cache: Cache,
    paths: Sequence[Path] = (),
    fail_under: Fraction = Fraction(0),
    *,
    with_impacts: bool = False,
) -> Report:
    paths = [found for path in paths for found in resolved(project, path)]
    whole = not paths
    gated = whole or touches(paths, project.house_folder.resolve())
    house = read_house_rules(project) if gated else HouseRuleFolder()
    files, misplaced = (project.feature_files(), []) if whole else feature_files_at(project, paths)

    features, results, faults, scenes, gate = _run(project, cache, house, files, paths, with_impacts)
    any_failed = any(result.status == "failed" for result in results)
    at_this_table = read_house_rules(project) if any_failed and not gated else house
    results = [crediting_house_rules(result, at_this_table.rules) for result in results]

    shelf = Shelf(project, () if whole else [feature.path for feature in features], cache)
    quotes, tests = judge_quotes(project.systems, features, results, shelf)
    coverage = {source: cover(shelf, source, quotes, tests) for source in _books(shelf, tests, whole=whole)}

    problems = [*project.problems, *house.problems, *misplaced, *_by_file_and_line(features, results, quotes)]
    problems += _too_little(shelf, coverage, fail_under, other_problems=bool(problems))
    unread = unread_files(project, partial(game_of, project.systems), paths)
    problems += [found for found in unread if found.file not in {told.file for told in misplaced}]
    problems += [*faults, *gate.problems]
    problems = problems or [*_nothing_ran(project, features, results, gate, whole=whole)]

    problems += _to_upgrade(project) if problems and project.is_declared else ()

    notes = [*_untested(quotes, tests), *(note for book in coverage.values() if book and whole for note in book.notes)]
    notes += [*meant_for_a_house_rule(results, at_this_table.rules), *_first_unlocked(quotes, shelf)]
    notes += beyond_the_proofs(results)
    notes += git_notes(project, shelf) if whole else []
    systems = [system.ref for system in project.systems.values()]
    covered = {source: book for source, book in coverage.items() if book}
    problems = [*dict.fromkeys(shelf.problems + problems)]
    gate_skipped = bool(house.problems) if gated else _has_house_rules(project)
    return Report(
        systems,
        features,
        results,
        quotes,
        covered,
        gate,
        problems,
        notes,
        whole,
        project.is_declared,
        gate_skipped,
        scenes,
    )


def _run(
    project: Project,
    cache: Cache,
    house: HouseRuleFolder,
    files: Mapping[Path, System],
    paths: Sequence[Path],
    with_impacts: bool,
) -> tuple[list[Feature], list[Result], list[Problem], Searches, GateResult]:
    """The features, their results, any faults in the games themselves, the search of their scenes, and the gate."""
    # A house rule's scenarios mean nothing while the house rules themselves are faulty.
    rules, theirs = ([], {}) if house.problems else (house.rules, house.feature_paths)
    table = stacked(rules)
    runs = [cached_run(cache, path, system, AS_WRITTEN) for path, system in files.items()]
    own = [cached_run(cache, path, rule.at_table, table, rule.name, rules) for path, rule in theirs.items()]
    runs += [(f, run) for f, run in own if not paths or names_house_rule(paths, f.house_rule, f.path.resolve())]
    features = [feature for feature, _ in runs]

    comparer = Comparer(project.systems, rules, cache)

    @functools.cache
    def played() -> tuple[list[Result], list[Problem], Searches]:
        faults = []
        for system in project.systems.values():
            faults += cache.through(("faults", system.name, not paths), partial(_faults_of, system, whole=not paths))
        in_scenes, searches = ([], {}) if paths else _search_scenes(comparer)
        return [result for _, run in with_progress(runs, "Checking") for result in run()], faults + in_scenes, searches

    every_feature = read_features(project.feature_files()) + [f for f, _ in own] if rules and paths else features
    gate = run_gate(comparer, every_feature, cache, with_impacts=with_impacts, meanwhile=played)
    return features, *played(), gate


def _search_scenes(comparer: Comparer) -> tuple[list[Problem], Searches]:
    """Each scene's own faults, by the book and at this table, and the searches at this table."""
    faults, searches = dict[object, Problem](), dict[str, list[SceneSearch]]()
    scenes = [(system, scene) for system in comparer.systems.values() for scene in system.scenes.values()]
    for system, scene in with_progress(scenes, "Searching scenes"):
        try:
            found = [comparer.holes(system, scene, frozenset(side)) for side in ((), comparer.house_rules)]
        except Mistake as mistake:
            faults[scene] = mistake.at(*scene.about.location)
            continue
        for hole in (hole for search in filter(None, found) for hole in search.holes if hole.is_a_fault):
            faults.setdefault((system.name, hole.key), hole.with_story)
        searches.setdefault(system.name, []).extend(filter(None, found[1:]))
    return [*faults.values()], searches


def _faults_of(system: System, *, whole: bool) -> list[Problem]:
    pointless = pointless_rulings(system) if whole else ()
    return [*vocabulary(system).problems, *pointless, *formula_faults(system.probes)]


def _to_upgrade(project: Project) -> Iterator[Problem]:
    # Imported here, since a check that passes has no need of it.
    from aswritten.upgrading.retired_names import rewritten_files

    for file in rewritten_files(project):
        yield Problem(file.path, *file.changes[0], "Run `aswritten upgrade`, which rewrites such names.")


def _has_house_rules(project: Project) -> bool:
    folder = project.house_folder
    return (
        any(path.suffix.lower() == ".toml" for path in files_in(folder))
        if os.access(folder, os.R_OK) and folder.is_dir()
        else os.path.lexists(folder)
    )


def _books(shelf: Shelf, quotes: Iterable[Quote], *, whole: bool) -> list[str]:
    return sorted({quote.source for quote in quotes}.union(*([shelf.declarations, shelf.opened()] if whole else [])))


def _by_file_and_line(
    features: Sequence[Feature], results: Iterable[Result], quotes: Mapping[Quote, QuoteResult]
) -> Iterator[Problem]:
    found = {feature: [*feature.problems] for feature in features}
    for result in results:
        found[result.example.feature] += result.problems
    for feature, problems in found.items():
        problems += filter(None, (quotes[quote].problem for quote in feature.all_quotes()))
        yield from sorted(problems, key=lambda problem: problem.line)


def _too_little(
    shelf: Shelf, coverage: Mapping[str, Coverage | None], wanted: Fraction, *, other_problems: bool
) -> Iterator[Problem]:
    for source, book in coverage.items():
        if (share := book.accounted_for if book else Fraction(0)) < wanted:
            message = f"only {percent(share)} of {source} is accounted for, which is under {percent(wanted)}"
            yield Problem(
                shelf.declaration(source).path, 1, message, "`aswritten check --untouched` lists what is left."
            )
    if wanted and not (coverage or other_problems):
        yield Problem(None, 1, "no book is quoted, so there is no coverage to hold to --fail-under")


def _nothing_ran(
    project: Project, features: Sequence[Feature], results: Iterable[Result], gate: GateResult, *, whole: bool
) -> Iterator[Problem]:
    ran = {result.example.feature.system for result in results if result.status != "skipped"}
    for system in project.systems.values():
        if whole and system.ref not in ran:
            advice = f"Write a feature in features/{system.name}/."
            yield Problem(*system.location, f"no scenario of {system.name} ran, so nothing in it was checked", advice)
    if not (ran or gate.house_rules or (whole and project.systems)):
        where = features[0].path if features else None
        yield Problem(where, 1, "no scenario ran, so nothing was checked", "Name a feature that is not all skipped.")


def _untested(quotes: Mapping[Quote, QuoteResult], tests: Mapping[Quote, QuoteTest]) -> Iterator[Problem]:
    for quote in (quote for quote in tests if tests[quote] == "untested" and quotes[quote].status != "failed"):
        message = "this quote earns no coverage, since no passing scenario under it is seen to test it"
        advice = f'One must run a rule or table with cites="{quote.heading}", which uses the quote\'s numbers and dice.'
        yield Problem(quote.file, quote.line, message, advice)


def _first_unlocked(quotes: Mapping[Quote, QuoteResult], shelf: Shelf) -> Iterator[Problem]:
    for quote, result in quotes.items():
        locks = shelf.locked(quote.source)
        if result.status == "verified" and locks and all(lock.sentences_of(quote) is None for lock in locks):
            advice = "Run `aswritten lock`, or the check will fail wherever the book is absent."
            yield Problem(quote.file, quote.line, "the lock does not have this quote yet", advice)
            return

"""`docs`: the check, and the figures that only the site shows, built into pages."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from aswritten.books.shelf import Shelf
from aswritten.commands.check import check
from aswritten.commands.options import Format, NoCache, PlainFormat, Sources, current_project
from aswritten.commands.output import FAILED, reporting_errors, say, say_json
from aswritten.commands.watching import changes, run_afresh
from aswritten.core.errors import Defect, Location, Mistake
from aswritten.core.names import counted
from aswritten.core.plain_data import RuleRef, as_data
from aswritten.core.progress import with_progress
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.verdicts import Odds
from aswritten.house_rules.files import read_house_rules
from aswritten.house_rules.house_rule import IMPACT_SUFFIX, HouseRule
from aswritten.house_rules.impact import Impact
from aswritten.house_rules.stacking import stacked
from aswritten.project.cache import Cache, users_cache
from aswritten.project.layout import FEATURES, SOURCES
from aswritten.project.project import Project
from aswritten.project.repository import git
from aswritten.report import as_json
from aswritten.report.check_text import check_lines
from aswritten.report.console import line
from aswritten.report.report import Report, shown_path
from aswritten.scenarios.features import examples_in
from aswritten.scenarios.rulings import RulingStudy, study_ruling
from aswritten.search.comparison import Comparison, Difference
from aswritten.search.sweeps import Sweep, swept_around
from aswritten.site import building, folder, manual
from aswritten.site.publication import BeforeAndAfter, Commit, Publication
from aswritten.site.serving import listen, serving

_PICTURES_OF_A_KIND = 2
_CHECKED_FILES = ("*.feature", "*.toml", "*.py", "*.lock", f"*{IMPACT_SUFFIX}")


def command(
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to put the site. Without it, site/ in the project.")
    ] = None,
    private: Annotated[
        bool, typer.Option("--private", help="Show the books' own passages. For your eyes only: do not publish it.")
    ] = False,
    serve: Annotated[
        bool, typer.Option("--serve", help="Serve it to this computer, and rebuild whenever a file is saved.")
    ] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to serve on. 0 takes any free one.")] = 8000,
    sources: Sources = None,
    form: Format = PlainFormat.text,
    no_cache: NoCache = False,
) -> None:
    """Check everything, and build a site that shows each rule beside its source and its proof."""
    with reporting_errors(form):
        project = current_project(sources)
        out = (out or project.root / "site").resolve()
        folder.refuse_unless_ours(out)
    if serve:
        options = ["--out", str(out), "--format", form, *(["--private"] if private else [])]
        options += ["--no-cache"] if no_cache else []
        options += ["--sources", str(sources)] if sources else []
        return _serve(project, out, port, options, form)
    with reporting_errors(form):
        publication = publish(project, users_cache(wanted=not no_cache))
        pages = building.build(publication, manual.read_manual(project, out), out, private=private)
    report = publication.report
    if form == "json":
        say_json(as_json.check(report) | {"site": shown_path(out), "pages": pages, "private": private})
    else:
        say(check_lines(report))
        home = shown_path(out / "index.html")
        say([line(f"Wrote {counted(pages, 'page')}, starting at {home}. Search works under --serve.")])
        if private:
            say([line(("This is a private copy, with the books' own text. Do not publish it.", "yellow"))])
    raise typer.Exit(0 if report.ok else FAILED)


def _serve(project: Project, out: Path, port: int, options: list[str], form: str) -> None:
    with reporting_errors(form):
        server = listen(out, port)
    with suppress(KeyboardInterrupt), serving(server) as address:
        for _ in changes(project, ignore=[out]):
            run_afresh(["docs", *options])
            print(f"Serving {address} and watching for changes. Ctrl-C stops.\n", file=sys.stderr)


def publish(project: Project, cache: Cache) -> Publication:
    report, shelf = check(project, cache, with_impacts=True), Shelf(project)
    house_rules = read_house_rules(project).rules if report.gate.house_rules else []
    mistakes: list[Mistake] = []
    studies = dict(_studies(project, report, mistakes))
    odds = dict(_odds(project, report, mistakes))
    pictures = {rule.ref: [*_pictures(rule, house_rules, report, mistakes)] for rule in house_rules}
    # These figures try cases that no scenario did. A defect met there fails the run; too much work is only a note.
    problems = dict.fromkeys([*report.problems, *(m.problem for m in mistakes if isinstance(m, Defect))])
    notes = dict.fromkeys([*report.notes, *(m.problem for m in mistakes if not isinstance(m, Defect))])
    sources = sorted({*shelf.declarations, *(quote.source for quote in report.quotes)})
    cells, at_this_table = [setting.cell for rule in house_rules for setting in rule.settings], stacked(house_rules)
    return Publication(
        report=replace(report, problems=[*problems], notes=[*notes]),
        systems=project.systems,
        house_rules=house_rules,
        title=project.title or "Rules as written",
        commit=_commit(project.root),
        books={source: shelf.declaration(source) for source in sources},
        studies=studies,
        odds=odds,
        pictures=pictures,
        in_force={(cell.parameter.ref, cell.name): as_data(cell.value_in(at_this_table)) for cell in cells},
        folders=_folders(project),
    )


@contextmanager
def _collecting(mistakes: list[Mistake], location: Location) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        mistake.problem = mistake.at(*location)
        mistakes.append(mistake)


def _studies(project: Project, report: Report, mistakes: list[Mistake]) -> Iterator[tuple[AnyRule, RulingStudy]]:
    for system in project.systems.values():
        for ruling in with_progress([*system.rulings.values()], "Comparing readings"):
            with _collecting(mistakes, ruling.about.location):
                yield ruling, study_ruling(system, ruling, examples_in(*report.features))


def _odds(project: Project, report: Report, mistakes: list[Mistake]) -> Iterator[tuple[RuleRef, Sweep]]:
    """Each rule whose odds the book's scenarios ask, swept around the first such question."""
    questions = [asked for result in report.results if not result.example.feature.house_rule for asked in result.asked]
    first = {asked.rule: asked.case for asked in reversed(questions) if isinstance(asked.verdict, Odds)}
    for ref, case in with_progress([*first.items()], "Mapping the odds"):
        rule = project.systems[ref.system].askable(ref.name)
        with _collecting(mistakes, rule.about.location):
            yield ref, swept_around(rule, rule.inputs.named(rule.case_of(case)), [AS_WRITTEN])[0]


def _pictures(
    house_rule: HouseRule, everything: Sequence[HouseRule], report: Report, mistakes: list[Mistake]
) -> Iterator[BeforeAndAfter]:
    rulesets = [
        AS_WRITTEN,
        stacked([rule for rule in everything if rule is not house_rule], everything),
        stacked(everything),
    ]
    for impact in (impact for impact in report.gate.impacts if house_rule.ref in impact.house_rules):
        for change in with_progress(_worth_a_picture(impact), "Picturing house rules"):
            rule = house_rule.at_table.askable(change.rule.name)
            usual = (each for each in impact.situations if each.rule == change.rule and each.before != each.after)
            example = next((Difference(each.inputs, each.before, each.after) for each in usual), change.smallest)
            assert example
            with _collecting(mistakes, (house_rule.path, 1)):
                inputs = rule.inputs.named(rule.case_of(example.inputs.values()))
                yield BeforeAndAfter(change, example, *swept_around(rule, inputs, rulesets))


def _worth_a_picture(impact: Impact) -> list[Comparison]:
    """The rules that it replaces, then a few odds and a few other answers, first those that players ask about."""
    changes = sorted(
        (each for each in impact.changes if each.differing), key=lambda c: c.rule not in impact.asked_about
    )
    replaced = [change for change in changes if change.rule in impact.replaced]
    rest = [change for change in changes if change not in replaced]
    odds, others = [change for change in rest if change.swing], [change for change in rest if not change.swing]
    return replaced + odds[:_PICTURES_OF_A_KIND] + others[:_PICTURES_OF_A_KIND]


def _commit(root: Path) -> Commit | None:
    name = git(root, "rev-parse", "--verify", "--quiet", "--short=10", "HEAD")
    edits = git(root, "--no-optional-locks", "status", "--porcelain", "--untracked-files=all", "--", *_CHECKED_FILES)
    return Commit(name.decode().strip(), edits != b"") if name else None


def _folders(project: Project) -> dict[Path, str]:
    packages = {system.location[0].parent: system.location[0].parent.name for system in project.systems.values()}
    installed = {folder: name for folder, name in packages.items() if not folder.is_relative_to(project.root)}
    features = {folder: f"{FEATURES}/{name}" for folder, name in project.folders().items()}
    return installed | features | {project.sources: SOURCES, project.root: ""}

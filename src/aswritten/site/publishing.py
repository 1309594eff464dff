"""From a checked project to its Publication."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.names import slug
from aswritten.books.shelf import Shelf
from aswritten.house_rules.house_rule import IMPACT_SUFFIX
from aswritten.project.cache import Cache
from aswritten.project.layout import FEATURES, SOURCES
from aswritten.project.project import Project
from aswritten.project.repository import git
from aswritten.project.text_files import read_text
from aswritten.report.report import Report
from aswritten.site.figures.calculations import Calculations
from aswritten.site.figures.changes import effects
from aswritten.site.figures.gaps import gaps_in
from aswritten.site.figures.questions import questions
from aswritten.site.figures.readings import rulings
from aswritten.site.figures.sound_house_rules import sound_house_rules
from aswritten.site.publication import Commit, LeftOut, Publication

_CHECKED_FILES = ("*.feature", "*.toml", "*.py", "*.lock", f"*{IMPACT_SUFFIX}")


def publish(project: Project, checked: Report, cache: Cache) -> Publication:
    shelf = Shelf(project, cache=cache)
    report, house_rules, set_aside = sound_house_rules(project, shelf, checked, cache)
    calculations = Calculations(project, house_rules, cache)
    book = [result for result in report.results if not result.example.feature.house_rule]
    impacts = {ref: impact for impact in report.gate.impacts for ref in impact.house_rules}
    asked, readings = questions(calculations, book), dict(rulings(calculations, book))
    changes = {rule: effects(calculations, rule, impacts.get(rule.ref), book) for rule in house_rules}
    gaps = {name: gaps_in(calculations, system) for name, system in calculations.systems.items()}
    problems = dict.fromkeys([*report.problems, *calculations.problems])
    notes = dict.fromkeys([*report.notes, *calculations.notes])
    sources = sorted({*shelf.declarations, *(quote.source for quote in report.quotes)})
    return Publication(
        report=replace(report, problems=[*problems], notes=[*notes]),
        systems=project.systems,
        house_rules=changes,
        set_aside=set_aside,
        left_out=[*_left_out(project, set_aside, report)],
        gated=frozenset(ref.name for impact in checked.gate.impacts for ref in impact.house_rules),
        title=project.title or "Rules as written",
        commit=_commit(project.root),
        books={source: shelf.declaration(source) for source in sources},
        questions=asked,
        rulings=readings,
        gaps=gaps,
        folders=_folders(project),
    )


def _left_out(project: Project, set_aside: Mapping[Path, Sequence[Problem]], report: Report) -> Iterator[LeftOut]:
    yield from (LeftOut(problem, None) for problem in project.problems)
    for path, problems in set_aside.items():
        game = None
        with suppress(Mistake, tomllib.TOMLDecodeError):
            game = slug(str(tomllib.loads(read_text(path)).get("system")))
        yield from (
            LeftOut(each, game if game in project.systems else None) for each in problems or report.problems[:1]
        )


def _commit(root: Path) -> Commit | None:
    name = git(root, "rev-parse", "--verify", "--quiet", "--short=10", "HEAD")
    edits = git(root, "--no-optional-locks", "status", "--porcelain", "--untracked-files=all", "--", *_CHECKED_FILES)
    return Commit(name.decode().strip(), edits != b"") if name else None


def _folders(project: Project) -> dict[Path, str]:
    packages = {system.location[0].parent: system.location[0].parent.name for system in project.systems.values()}
    installed = {folder: name for folder, name in packages.items() if not folder.is_relative_to(project.root)}
    features = {folder: f"{FEATURES}/{name}" for folder, name in project.folders().items()}
    return installed | features | {project.sources: SOURCES, project.root: ""}

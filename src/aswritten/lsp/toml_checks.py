"""The errors of `check` in one TOML file, as it is typed."""

import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.names import slug
from aswritten.books.declaration import SUFFIX, source_of
from aswritten.core.system import System
from aswritten.house_rules.comparing import Comparer
from aswritten.house_rules.files import HouseRuleFolder
from aswritten.house_rules.gate import run_gate
from aswritten.house_rules.house_rule import HouseRule
from aswritten.lsp.feature_checks import never_read
from aswritten.lsp.messages import Cursor, Findings
from aswritten.lsp.toml_places import value_at_top
from aswritten.lsp.workspace import Workspace, as_typed, is_in, lacks_python
from aswritten.project.cache import users_cache
from aswritten.project.layout import FEATURES, PROJECT_FILE
from aswritten.project.text_files import read_text
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.rulings import pointless_rulings
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.formula_faults import formula_faults

Kind = Literal["project", "game", "house rule", "book"]


def kind_of(workspace: Workspace, path: Path) -> Kind | None:
    """None for a file that the project does not read, such as pyproject.toml."""
    if path == workspace.root / PROJECT_FILE:
        return "project"
    if workspace.is_among_the_house_rules(path):
        return "house rule"
    if path.name.lower().endswith(SUFFIX) and path.is_relative_to(workspace.root / FEATURES):
        return "book"
    try:
        adapters = tomllib.loads(read_text(workspace.root / PROJECT_FILE)).get("adapters")
    except (Mistake, ValueError):
        return None
    listed = [(workspace.root / str(entry)).resolve() for entry in adapters] if isinstance(adapters, list) else []
    return "game" if path in listed else None


def check(workspace: Workspace, cursor: Cursor) -> Findings:
    match kind_of(workspace, cursor.path):
        case "project":
            with as_typed(cursor):
                return Findings(workspace.shown_in(cursor.path, workspace.open().problems))
        case "game":
            return _check_game(workspace, cursor)
        case "house rule":
            return _check_house_rule(workspace, cursor)
        case "book":
            workspace.project()
            with as_typed(cursor):
                shelf = workspace.shelf(cursor.path)
            shelf.book(source_of(cursor.path))
            return Findings(_only_in(cursor.path, shelf.problems))
    return never_read(workspace, cursor)


def _check_game(workspace: Workspace, cursor: Cursor) -> Findings:
    with as_typed(cursor):
        project = workspace.open()
    if not (system := project.systems.get(slug(value_at_top(cursor.text, "name")))):
        return Findings(workspace.shown_in(cursor.path, _only_in(cursor.path, project.problems) or project.problems))
    problems = _only_in(cursor.path, [*project.problems, *vocabulary(system).problems, *formula_faults(system.probes)])
    return Findings(problems, gate_is_due=not problems and bool(system.rulings or system.scenes))


def _check_house_rule(workspace: Workspace, cursor: Cursor) -> Findings:
    workspace.project()
    with as_typed(cursor):
        project, house = workspace.read_house()
    name = slug(cursor.path.stem)
    own = [
        each for each in house.problems if each.file and slug(each.file.stem) == name and each.file.suffix != ".feature"
    ]
    if not (rule := _rule_in(house, cursor.path)):
        return Findings(
            workspace.shown_in(cursor.path, own or ([] if project.ignores(cursor.path) else project.problems))
        )
    is_due = not (house.problems or lacks_python(project, house, rule.system))
    return Findings(workspace.shown_in(cursor.path, own), gate_is_due=is_due)


def gate(workspace: Workspace, cursor: Cursor) -> Findings:
    """For a house rule, its limits and its acceptance. For a game, its rulings and the faults of its scenes."""
    if kind_of(workspace, cursor.path) == "game":
        with as_typed(cursor):
            project = workspace.open()
        system = project.system(value_at_top(cursor.text, "name"))
        comparer = Comparer(project.systems, [], users_cache(project.loaded))
        return Findings(_only_in(cursor.path, [*pointless_rulings(system), *_faults_in_scenes(comparer, system)]))
    workspace.project()
    with as_typed(cursor):
        project, house = workspace.read_house()
    if house.problems or not (rule := _rule_in(house, cursor.path)):
        return Findings()
    comparer = Comparer(project.systems, house.rules, cache := users_cache(project.loaded))
    features = read_features(project.feature_files([rule.system])) + house.features()
    problems = [*run_gate(comparer, features, cache, only=[rule]).problems]
    in_impact = [problem for problem in problems if is_in(rule.ref.impact_path.resolve(), problem)]
    own = _only_in(cursor.path, [*problems, *_faults_in_scenes(comparer, rule.system)])
    return Findings(workspace.shown_in(cursor.path, own + in_impact))


def _faults_in_scenes(comparer: Comparer, system: System) -> Iterator[Problem]:
    for scene in system.scenes.values():
        try:
            search = comparer.holes(system, scene, frozenset(comparer.house_rules))
        except Mistake as mistake:
            yield mistake.at(*scene.about.location)
        else:
            yield from (hole.with_story for hole in (search.holes if search else ()) if hole.is_a_fault)


def _rule_in(house: HouseRuleFolder, path: Path) -> HouseRule | None:
    return next((rule for rule in house.rules if rule.path.resolve() == path), None)


def _only_in(path: Path, problems: Iterable[Problem]) -> list[Problem]:
    return [*dict.fromkeys(problem for problem in problems if is_in(path, problem))]

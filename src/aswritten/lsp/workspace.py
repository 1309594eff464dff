"""A project as a worker holds it between requests. One file is read as it is typed, and all others as saved."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.basics.holding import Holding
from aswritten.basics.names import slug
from aswritten.books.book import Book
from aswritten.books.shelf import Shelf
from aswritten.core.ruleset import AS_WRITTEN, Ruleset
from aswritten.core.system import System
from aswritten.house_rules.files import HouseRuleFolder, read_house_rules
from aswritten.house_rules.stacking import stacked
from aswritten.lsp.messages import Cursor
from aswritten.project.layout import FEATURES, HOUSE_RULES, PROJECT_FILE
from aswritten.project.project import Project, open_project
from aswritten.project.text_files import unsaved
from aswritten.scenarios.results import Result
from aswritten.upgrading import old_lock_entry


class Rules(NamedTuple):
    """What a feature runs against. Unless it `can_run`, `faults` say why, or are empty if Python is not trusted."""

    system: System
    ruleset: Ruleset = AS_WRITTEN
    house_rule: str = ""
    can_run: bool = True
    faults: Sequence[Problem] = ()


def as_typed(cursor: Cursor) -> Holding:
    """In this block, the editor's text is read in place of its file."""
    return Holding(unsaved, (cursor.path, cursor.text))


class Workspace:
    """`passed` has each feature's scenarios that held when it was last checked, by their steps.

    `last_sound` has, by a TOML file and its game's name, that game as it last built. It stands in for a faulty file.
    """

    def __init__(self, root: Path, *, trusted: bool, sources: Path | None = None) -> None:
        self.root, self._trusted, self._sources = root, trusted, sources
        self.not_run: set[Path] = set()
        self.last_sound: dict[tuple[Path, str], System] = {}
        self.reload()

    def reload(self) -> None:
        self.passed: dict[Path, dict[object, Result]] = {}
        self._project: Project | None = None
        self._house: tuple[Project, HouseRuleFolder, Ruleset] | None = None
        self._books: dict[str, Book | None] = {}

    def open(self) -> Project:
        project = open_project(self.root, self._sources, trusted=self._trusted)
        project.old_lock_entry = old_lock_entry
        self.not_run |= project.not_run
        return project

    def project(self) -> Project:
        self._project = self._project or self.open()
        return self._project

    def read_house(self) -> tuple[Project, HouseRuleFolder]:
        """Read the house rules into a copy of the project, since reading records their Python in `project.loaded`."""
        saved = self.project()
        project = replace(saved, loaded=deepcopy(saved.loaded), not_run=set())
        house = read_house_rules(project)
        self.not_run |= project.not_run
        return project, house

    def house(self) -> tuple[Project, HouseRuleFolder, Ruleset]:
        if self._house is None:
            project, house = self.read_house()
            self._house = project, house, AS_WRITTEN if house.problems else stacked(house.rules)
        return self._house

    def is_among_the_house_rules(self, path: Path) -> bool:
        return path.is_relative_to((self.root / HOUSE_RULES).resolve())

    def rules_for(self, path: Path) -> Rules | None:
        """None for a feature that is in no game's folder, and so may be another tool's."""
        if self.is_among_the_house_rules(path):
            return self._house_rules_for(path)
        project = self.project()
        folder = self.root / FEATURES
        if path.parent != folder and path.is_relative_to(folder):
            name = slug(path.relative_to(folder).parts[0])
            if name in project.broken:
                return Rules(self._empty_game(name), can_run=False, faults=project.problems)
        try:
            return Rules(project.system_of(path))
        except Mistake:
            return None

    def _house_rules_for(self, path: Path) -> Rules:
        project, house, ruleset = self.house()
        rule = next((rule for rule in house.rules if slug(rule.name) == slug(path.stem)), None)
        if rule is None:
            faults = [*house.problems]
            if not any(slug(each.name) == f"{slug(path.stem)}.toml" for each in path.parent.glob("*")):
                advice = "Add a .toml file of the same name, with a title and a system."
                faults = [Problem(path, 1, "this file belongs to no house rule", advice)]
            return Rules(self._empty_game("book"), house_rule=path.stem, can_run=False, faults=faults)
        can_run = not (house.problems or lacks_python(project, house, rule.system))
        return Rules(rule.at_table, ruleset, rule.name, can_run, house.problems)

    def _empty_game(self, name: str) -> System:
        """A stand-in for a game that is not loaded, so that Gherkin and quotes can still be checked."""
        system = System(name, name)
        system.location = self.root / PROJECT_FILE, 1
        return system

    def shelf(self, path: Path) -> Shelf:
        """A new Shelf each time, since a Shelf caches its problems, whose line numbers go stale as the user types."""
        project = self.project()
        systems = project.systems | {name: self._empty_game(name) for name in project.broken}
        return Shelf(replace(project, systems=systems), [path] if path.parent.is_dir() else [])

    def book(self, shelf: Shelf, source: str) -> Book | None:
        if source not in self._books:
            self._books[source] = shelf.book(source)
        return self._books[source]

    def system_if_sound(self, name: str) -> System | None:
        """The game with all that the saved house rules add to it."""
        try:
            return self.house()[1].at_table(self.project().system(name))
        except (Mistake, FaultyFile):
            return None

    def shown_in(self, path: Path, problems: Iterable[Problem], line: int = 1) -> list[Problem]:
        """The problems as this file shows them. One that is in another file is put at `line`, and says where it is."""
        shown = []
        for problem in problems:
            if problem.file and not is_in(path, problem):
                file = problem.file.relative_to(self.root) if problem.file.is_relative_to(self.root) else problem.file
                message = f"{file.as_posix()}:{problem.line or 1}: {problem.message}"
                problem = Problem(path, line, message, problem.advice)
            shown.append(problem)
        return [*dict.fromkeys(shown)]


def is_in(path: Path, problem: Problem) -> bool:
    return problem.file is not None and problem.file.resolve() == path


def lacks_python(project: Project, house: HouseRuleFolder, system: System) -> bool:
    """Whether a house rule of this game has Python that was not run. The table's answers would then be wrong."""
    names = {slug(path.stem) for path in project.not_run}
    return any(slug(rule.name) in names for rule in house.rules if rule.system is system)

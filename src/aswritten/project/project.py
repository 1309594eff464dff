"""The project that a command runs in: its games, its features and its books."""

import filecmp
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from importlib.metadata import EntryPoint
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import Field

from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.basics.names import listed, pick, slug, suggestion
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.system import System
from aswritten.formulas.games import build_game
from aswritten.project import adapters
from aswritten.project.game_files import read_game_files
from aswritten.project.layout import FEATURES, HOUSE_RULES, PROJECT_FILE, SOURCES, find_home, find_root, is_feature
from aswritten.project.loaded_code import LoadedCode
from aswritten.project.text_files import is_editor_file, unsaved
from aswritten.project.toml_files import Model, read_toml

FORMAT = 1
_INSTALLED_CODE = {"node_modules", "site-packages"}
# A folder with one of these is another project, a Python environment, a built site or a cache.
_MARKS_OF_OTHERS = (PROJECT_FILE, "pyvenv.cfg", "conda-meta", ".aswritten-site", "CACHEDIR.TAG")


class ProjectFile(Model):
    format: int = FORMAT
    title: str = Field(default="", description="The site's title.")
    systems: list[str] = Field(description="The games.")
    adapters: list[str] = Field(default=[], description="Paths of the project's own games, in TOML or Python.")
    ignore: list[str] = Field(default=[], description="Files and folders not to report as unread.")


@dataclass
class Project:
    """Outside any project, `root` is the working folder and `systems` are all that are installed.

    `broken` names the systems whose adapters failed to load; `problems` says why. `ignore` has the patterns of paths
    that are not to be reported as unread. `not_loaded` has the installed games that this command has not needed yet.
    `system` loads one when asked.

    `old_lock_entry` reads a lock in an earlier format. Commands supply it, so that the engine need not import
    `upgrading`.

    Unless `is_trusted`, none of the project's own Python is run. `not_run` has the files that were passed over.
    """

    root: Path
    sources: Path
    title: str = ""
    is_declared: bool = False
    systems: dict[str, System] = field(default_factory=dict)
    broken: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    ignore: list[str] = field(default_factory=list)
    not_loaded: dict[str, EntryPoint] = field(default_factory=dict)
    loaded: LoadedCode = field(default_factory=LoadedCode)
    old_lock_entry: Callable[[Any], Any] = lambda entry: entry
    is_trusted: bool = True
    not_run: set[Path] = field(default_factory=set)

    @property
    def house_folder(self) -> Path:
        return self.root / HOUSE_RULES

    def ignores(self, path: Path) -> bool:
        if not (self.ignore and path.is_relative_to(self.root)):
            return False
        inside = path.relative_to(self.root).as_posix() + "/"
        return any(inside.startswith(f"{entry}/") or fnmatchcase(inside, f"{entry}/*") for entry in self.ignore)

    def leaves_out(self, folder: Path) -> bool:
        """Whether to skip a folder as not this project's own, such as a virtualenv. Not so inside features/GAME/."""
        if is_editor_file(folder):
            return True
        marked = folder.name in _INSTALLED_CODE or any(os.path.lexists(f"{folder}/{mark}") for mark in _MARKS_OF_OTHERS)
        return marked and not any(
            above.parent == self.root / FEATURES and slug(above.name) in self.systems
            for above in (folder, *folder.parents)
        )

    def load(self, names: Iterable[str]) -> None:
        for name in [name for name in names if name in self.not_loaded]:
            point = self.not_loaded.pop(name)
            try:
                self.systems[name] = adapters.load_installed(point)
            except Mistake as mistake:
                self.broken.add(name)
                self.problems.append(mistake.problem)
            self.loaded.add_module(point.module)

    def system(self, name: str) -> System:
        if slug(name) not in self.systems:
            # For an unknown name, load every game, so that the message can suggest one.
            self.load([slug(name)] if slug(name) in self.not_loaded else self.not_loaded)
        if slug(name) in self.broken:
            raise FaultyFile(self.problems)
        if slug(name) not in self.systems and slug(name) in adapters.installed():
            raise Mistake(f'this project does not play "{name}"', f"Add it to systems in {PROJECT_FILE}.")
        return pick(name, self.systems, "there is no system called")

    def chosen(self, name: str | None) -> list[System]:
        return [self.system(name)] if name else [*self.systems.values()]

    def own_folders(self) -> dict[Path, str]:
        """The project's folders of features, each with its system."""
        folder = self.root / FEATURES
        inside = sorted(folder.iterdir()) if folder.is_dir() else []
        return {path.resolve(): slug(path.name) for path in inside if path.is_dir() and slug(path.name) in self.systems}

    def folders(self) -> dict[Path, str]:
        bundled = {adapters.bundled_features(system): name for name, system in self.systems.items()}
        return {folder: name for folder, name in bundled.items() if folder} | self.own_folders()

    def feature_files(self, systems: Iterable[System] | None = None) -> dict[Path, System]:
        """The book's features: those bundled with each game, then the project's own."""
        chosen = self.systems.values() if systems is None else systems
        return {path: system for system in chosen for path in self._feature_paths(system)}

    def _feature_paths(self, system: System) -> list[Path]:
        """A file that the installed game and the project both have, byte for byte, is listed once."""
        paths: dict[Path, list[Path]] = {}
        for folder in (folder for folder, name in self.folders().items() if name == system.name):
            for path in filter(is_feature, files_in(folder)):
                same_name = paths.get(name := path.relative_to(folder), [])
                paths[name] = [other for other in same_name if not (path.is_file() and filecmp.cmp(other, path))] + [
                    path
                ]
        return [path for same_name in paths.values() for path in same_name]

    def system_of(self, path: Path) -> System:
        """The system that a feature's folder names."""
        for folder, name in self.folders().items():
            if folder in path.resolve().parents:
                return self.systems[name]
        named = next((above.name for above in path.parents if above.parent.name == FEATURES), None)
        if named is None:
            raise Mistake("this feature is in no system's folder", f"Move it into {FEATURES}/<system>/.", file=path)
        if slug(named) in self.systems:
            return self.systems[slug(named)]
        if slug(named) in self.broken:
            raise Mistake(f"this feature cannot run, since the adapter {slug(named)} failed to load", file=path)
        advice = f"{suggestion(named, self.systems)} A game's folder is run once {PROJECT_FILE} lists it under systems."
        raise Mistake(f'this feature is in "{named}", which is not a system here', advice.strip(), file=path)


def files_in(folder: Path, leave_out: Callable[[Path], bool] = is_editor_file) -> list[Path]:
    """`leave_out` picks the folders not to look in."""
    found = []
    seen = set()
    for above, folders, names in os.walk(folder, followlinks=True):
        # A link may lead back to a folder that has been walked already.
        if (real := Path(above).resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = [name for name in folders if not leave_out(Path(above, name))]
        found += [Path(above, name) for name in names if not is_editor_file(Path(name))]
    # Include the file that is open in an editor, even if it has never been saved to disk.
    if (edited := unsaved.get()) and edited[0].parent == folder.resolve() and not edited[0].exists():
        found.append(folder / edited[0].name)
    return sorted(found)


def open_project(start: Path, sources: Path | None = None, only: str | None = None, *, trusted: bool = True) -> Project:
    """Loading a game takes a while, so with `only`, the other installed games wait until they are needed."""
    root = find_root(start)
    if sources is None and os.environ.get("ASWRITTEN_SOURCES"):
        sources = Path(os.environ["ASWRITTEN_SOURCES"])
    if sources is not None and not sources.is_dir():
        raise Mistake(f"there is no folder of books at {sources}", "Correct --sources or ASWRITTEN_SOURCES.")
    home = root or find_home(start) or start.resolve()
    project = Project(home, sources.resolve() if sources else home / SOURCES, is_declared=root is not None)
    project.is_trusted = trusted
    installed = adapters.installed()
    names = _read_project_file(project, [*installed]) if root else [*installed]
    project.not_loaded = {name: installed[name] for name in names if name not in {*project.systems, *project.broken}}
    project.load([slug(only)] if only else names)
    project.systems = {name: project.systems[name] for name in names if name in project.systems}
    return project


def _read_project_file(project: Project, installed: list[str]) -> list[str]:
    """Load the project's own adapters, and give the names of its systems."""
    settings, file = read_toml(project.root / PROJECT_FILE, ProjectFile)
    if settings.format != FORMAT:
        raise file.mistake("format", "this project file is in a later format", "Upgrade aswritten.")
    if not settings.systems:
        raise file.mistake("systems", "no system is listed", suggestion("", installed))
    project.title = settings.title
    for entry in settings.ignore:
        pattern = PurePosixPath(entry.strip().replace("\\", "/").lstrip("/"))
        if not pattern.parts or ".." in pattern.parts:
            message = f'"{entry}" is not a path inside the project'
            raise file.mistake("ignore", message, 'Name a file or folder from here, as in "drafts" or "old/*.toml".')
        project.ignore.append(pattern.as_posix())
    paths = [*dict.fromkeys(project.root / entry for entry in settings.adapters)]
    in_toml = [path for path in paths if path.suffix.lower() == ".toml"]
    for path in (path for path in paths if path not in in_toml):
        if not project.is_trusted:
            project.not_run.add(path)
            continue
        with _loading(project, file):
            _add_games(project, adapters.load_local(path))
        project.loaded.add_module(path.stem)
    with _loading(project, file):
        for parts in read_game_files(in_toml, project.root, project.loaded):
            with _loading(project, file):
                _add_games(project, [build_game(*parts)])
    names = [*dict.fromkeys(map(slug, settings.systems))]
    for name in names:
        if name not in project.systems and name not in installed:
            if not (project.problems or project.not_run):
                advice = f"{suggestion(name, [*project.systems, *installed])} Another game needs its adapter installed."
                raise file.mistake("systems", f'there is no system called "{name}"', advice.strip())
            project.broken.add(name)
    return names


@contextmanager
def _loading(project: Project, file: TomlFile) -> Iterator[None]:
    try:
        yield
    except FaultyFile as faulty:
        project.problems += faulty.problems
    except Mistake as mistake:
        project.problems.append(mistake.at(file.path, file.line_of("adapters")))


def _add_games(project: Project, systems: Iterable[System]) -> None:
    for system in systems:
        if (other := project.systems.setdefault(system.name, system)) is not system:
            del project.systems[system.name]
            files = listed(each.location[0].name for each in (other, system))
            advice = "Keep one, or rename one. Only files that are all TOML can share a game."
            raise Mistake(f"{files} are both the game {system.name}", advice)

"""The project as the browser gets it: its games' code, its features and its house rules, and never a book.

The browser cannot run pydantic, so each TOML file goes with its content already checked. `in_browser/table.py` reads
all this back.
"""

import ast
import json
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import EntryPoint
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from tokenize import TokenError

from aswritten.basics.errors import FaultyFile, Mistake
from aswritten.basics.names import slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.books.formats import BOOK_SUFFIXES
from aswritten.house_rules.files import HouseFile
from aswritten.house_rules.house_rule import HouseRule
from aswritten.project import adapters
from aswritten.project.game_files import read_game_files
from aswritten.project.layout import PROJECT_FILE, SOURCES, is_feature
from aswritten.project.loaded_code import LoadedCode
from aswritten.project.project import Project, ProjectFile, files_in
from aswritten.project.text_files import read_text
from aswritten.project.toml_files import read_toml
from aswritten.scenarios.features import Feature
from aswritten.site.addresses import shown_file
from aswritten.site.comments import python_without_comments, toml_without_comments
from aswritten.site.contents import Contents
from aswritten.site.live.in_browser.table import CONTENTS
from aswritten.site.live.rule_quotes import quotes_for_rules
from aswritten.site.live.scenario_text import published_text
from aswritten.site.publication import Publication

# What the engine imports in the browser, each with its name on PyPI. All are pure Python.
LIBRARIES = {
    "annotated_types": "annotated-types",
    "bs4": "beautifulsoup4",
    "cucumber_expressions": "cucumber-expressions",
    "gherkin": "gherkin-official",
    "icepool": "icepool",
    "platformdirs": "platformdirs",
    "rich": "rich",
    "soupsieve": "soupsieve",
    "typeguard": "typeguard",
    "typing_extensions": "typing-extensions",
}
_ENGINE = Path(__file__).parents[2]


def table_files(project: Project, publication: Publication, opened: set[Path]) -> dict[str, bytes]:
    """`opened` has the files that the games' code has read."""
    packer = _Packer(
        project, publication, {path for path in opened if path.suffix != ".pyc"} | {*project.loaded.digests}
    )
    listed = read_toml(project.root / PROJECT_FILE, ProjectFile)[0].adapters if project.is_declared else []
    local = [project.root / entry for entry in listed if (project.root / entry).exists()]
    installed = _installed(project)
    packages = [packer.package(_top_of(point.module)) for point in installed.values()]
    in_toml = [path for path in dict.fromkeys(local) if path.suffix.lower() == ".toml"]
    contents = {
        "local": [str(packer.package(path)) for path in local if path not in in_toml and path.stem in sys.modules],
        "in_toml": packer.games_in_toml(in_toml),
        "installed": {name: point.value for name, point in installed.items()},
        "import_from": sorted({str(place.parent) for place in packages}),
        "house_rules": [*map(packer.house_rule, publication.house_rules)],
        "names_taken": [each.stem for each in (*publication.set_aside, *(r.path for r in publication.house_rules))],
        "features": {
            place: {"game": feature.system.name, "house_rule": feature.house_rule}
            for feature, place in packer.features()
        },
        "said": {shown.rule.name: shown.sentences for shown in Contents(publication).house_rules},
        "quotes": {name: quotes_for_rules(system, publication) for name, system in project.systems.items()},
    }
    packer.data_files()
    packer.refuse_other_libraries()
    return packer.files | {CONTENTS: json.dumps(contents, default=str).encode()}


def feature_places(publication: Publication) -> dict[Path, str]:
    """Each feature's path in the browser. If a game's and the project's clash, the game's goes under installed/."""
    places: dict[Path, str] = {}
    for feature in reversed(publication.report.features):
        place = shown_file(feature.path, publication.folders)
        while place in places.values():
            place = f"installed/{place}"
        places[feature.path] = place
    return places


def _installed(project: Project) -> dict[str, EntryPoint]:
    """The installed games that this project plays. One that a local adapter has replaced is left out."""
    loaded = {name: point for name, point in adapters.installed().items() if point.module in sys.modules}
    return {name: point for name, point in loaded.items() if point.load() is project.systems.get(name)}


def _top_of(module: str) -> Path:
    """The folder of a module's outermost package, or its own file if it is in none."""
    top = sys.modules[module.partition(".")[0]]
    return Path(next(iter(top.__path__)) if hasattr(top, "__path__") else str(top.__file__))


class _Packer:
    """Collects the files for the browser. Each keeps its path in the project, so that messages name
    it as `check` does.
    """

    def __init__(self, project: Project, publication: Publication, used: set[Path]) -> None:
        self.project, self.publication, self._used = project, publication, used
        self.files: dict[str, bytes] = {}
        self._code: dict[Path, PurePosixPath] = {}
        self._packages: dict[Path, PurePosixPath] = {}

    def _place(self, path: Path) -> PurePosixPath:
        path = path.parent.resolve() / path.name
        is_own = path.is_relative_to(self.project.root) and "site-packages" not in path.parts
        return PurePosixPath(path.relative_to(self.project.root).as_posix() if is_own else path.name)

    def _add(self, path: Path, place: PurePosixPath) -> str:
        content = path.read_bytes()
        if path.suffix == ".py":
            try:
                content = python_without_comments(decode_source(content)).encode()
            except (SyntaxError, ValueError, TokenError):
                # Nothing can have imported a file that does not parse, so it is left out.
                return str(place)
            self._code[path] = place
        elif path.suffix.lower() == ".toml":
            content = toml_without_comments(read_text(path)).encode()
        self.files[str(place)] = content
        return str(place)

    def _toml(self, data: object, file: TomlFile) -> dict[str, object]:
        self.files[place := str(self._place(file.path))] = toml_without_comments(file.text).encode()
        return {"file": place, "data": data}

    def package(self, top: Path) -> PurePosixPath:
        place = self._packages[top] = self._place(top)
        for path in files_in(top, self.project.leaves_out) if top.is_dir() else [top]:
            if path.suffix == ".py" and (path in self._used or not self.project.ignores(path)):
                self._add(path, place / path.relative_to(top))
        return place

    def games_in_toml(self, paths: list[Path]) -> list[list[dict[str, object]]]:
        """The data of each TOML game that loaded. Its CSV files are not packed, since the data has the cells in use."""
        try:
            games = read_game_files(paths, self.project.root, read := LoadedCode())
        except FaultyFile:
            games = []
        self._used -= read.digests.keys() | {path.resolve() for path in read.digests}
        loaded = (parts for parts in games if slug(parts[0][0]["name"]) in self.project.systems)
        return [[self._toml(*part) for part in parts] for parts in loaded]

    def house_rule(self, rule: HouseRule) -> dict[str, object]:
        data, file = read_toml(rule.path, HouseFile)
        found = {"game": rule.system.name, **self._toml(data.model_dump(by_alias=True, exclude_unset=True), file)}
        if rule.code:
            place = self._place(rule.path).with_suffix(".py")
            self.files[str(place)] = python_without_comments(rule.code).encode()
            self._code[rule.path.with_suffix(".py")] = place
            found["code"] = str(place)
        return found

    def features(self) -> Iterator[tuple[Feature, str]]:
        places = feature_places(self.publication)
        for feature in self.publication.report.features:
            if feature.scenarios():
                self.files[places[feature.path]] = published_text(feature.path).encode()
                yield feature, places[feature.path]

    def data_files(self) -> None:
        """Pack the other files that the games' code opened during the check, if in its package or in the project."""
        for path in (path for path in sorted(self._used) if path.is_file() and not is_feature(path)):
            package = next((top for top in self._packages if path.is_relative_to(top)), None)
            place = self._packages[package] / path.relative_to(package) if package else self._place(path)
            if str(place) not in self.files and (package or self._is_in_project(path)):
                if self._could_be_a_book(path):
                    advice = "Move what the game needs into a file of its own, or leave out --live."
                    raise Mistake("a game's code reads this book, so --live would publish it", advice, file=path)
                self._add(path, place)

    def _is_in_project(self, path: Path) -> bool:
        root = self.project.root
        if not (self.project.is_declared and path.is_relative_to(root)) or path.is_relative_to(_ENGINE):
            return False
        folders = (root / folder for folder in path.relative_to(root).parents[:-1])
        return not any(map(self.project.leaves_out, folders)) and not path.name.startswith(".")

    def _could_be_a_book(self, path: Path) -> bool:
        book = self.publication.books.get(path.stem)
        if path.suffix == ".py" or (book and book.about.republish):
            return False
        shelves = self.project.sources, self.project.root / SOURCES
        return any(map(path.is_relative_to, shelves)) or (bool(book) and path.suffix.lower() in BOOK_SUFFIXES)

    def refuse_other_libraries(self) -> None:
        """Refuse a game that imports a library which the browser lacks, so that the GM finds out and not a reader."""
        own = {part.removesuffix(".py") for place in self._code.values() for part in place.parts}
        at_hand = {"aswritten", *LIBRARIES, *sys.stdlib_module_names, *own}
        for path, place in self._code.items():
            is_run = path in self._used or path.parent == self.project.house_folder
            for name, line in _imports(self.files[str(place)]) if is_run else ():
                if name not in at_hand:
                    advice = "Do without it, or leave out --live."
                    raise Mistake(f"this imports {name}, which a live site does not have", advice, file=path, line=line)


def _imports(source: bytes) -> Iterable[tuple[str, int]]:
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Import):
            yield from ((alias.name.partition(".")[0], statement.lineno) for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            yield statement.module.partition(".")[0], statement.lineno

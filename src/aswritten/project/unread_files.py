"""Files that are plainly meant for aswritten, but are in a place or under a name where they are never read."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.names import nearest, slug
from aswritten.project import adapters
from aswritten.project.layout import FEATURES, HOUSE_RULES, PROJECT_FILE, is_feature, is_named_like_a_feature
from aswritten.project.paths import touches
from aswritten.project.project import Project, files_in
from aswritten.project.text_files import is_editor_file, read_text

# The name of the game whose steps a feature's text uses, if any.
GameOfText = Callable[[str], str | None]

_FEATURE = re.compile(r"(?m)^[ \t]*(?:Feature:|# *language *:)")
_IN_OUR_STYLE = re.compile(r"(?im)^[ \t]*(?:> *(?:--|[—–])|(?:Then|And) the .+ (?:is|are) )")
_HOUSE_RULE = re.compile(r"""(?im)^[ \t]*(?:system *= *["']|\[set\]|\{? *"system" *:)""")
_SYSTEM = re.compile(r"""(?im)^[ \t]*system\s*=\s*["'“‘]?([\w -]+)""")
_SETTING = re.compile(r"""(?im)^[ \t]*(?:\[?set\.)?["']?([\w -]+?)["']?\s*[=.\]]""")
_SET = re.compile(r"(?im)^[ \t]*(?:\[set[.\]]|set\.)")
_REPLACEMENT = re.compile(r"(?m)^@(?:aswritten\.)?replaces\(")
# Where behave and Cucumber keep their step definitions, inside features/.
_OTHER_TOOLS_STEPS = ("steps", "step_definitions", "support", "environment.py")
_OPENING_BYTES = 4096


def unread_files(project: Project, game_of: GameOfText, paths: Sequence[Path] = ()) -> Iterator[Problem]:
    """A problem for each file that looks like ours but is never read, in the whole project or only at `paths`."""
    return _Search(project, game_of, paths).problems()


class _Search:
    def __init__(self, project: Project, game_of: GameOfText, paths: Sequence[Path]) -> None:
        self.project, self.game_of, self.paths = project, game_of, paths
        self.features = project.root / FEATURES

    def problems(self) -> Iterator[Problem]:
        project = self.project
        # With no aswritten.toml, search features/ only if it has a subfolder named after a game. Otherwise it probably
        # belongs to another tool, such as Cucumber.
        for path in files_in(self.features, project.leaves_out) if project.is_declared or project.own_folders() else ():
            if self._is_wanted(path) and (problem := self._among_the_features(path)):
                yield problem
        for path in self._files_elsewhere() if project.is_declared else ():
            if self._is_wanted(path) and (problem := self._elsewhere(path)) and not self._is_read_anyway(path):
                yield problem

    def _is_wanted(self, path: Path) -> bool:
        return (not self.paths or touches(self.paths, path)) and not self.project.ignores(path)

    def _files_elsewhere(self) -> Iterator[Path]:
        """Only files whose names could be ours, since a repository may hold very many others."""
        project = self.project
        read = {self.features.resolve(), project.house_folder.resolve(), project.sources, *project.folders()}
        for above, folders, names in os.walk(project.root):
            inside = (Path(above, name) for name in sorted(folders))
            folders[:] = [f.name for f in inside if f not in read and self._is_wanted(f) and not project.leaves_out(f)]
            for name in sorted(names):
                lower = name.lower()
                is_code = lower.endswith(".py") and slug(name[:-3]) in self._house_rule_names
                if is_code or ".fea" in lower or ".toml" in lower or lower.endswith(".txt"):
                    yield Path(above, name)

    def _among_the_features(self, path: Path) -> Problem | None:
        if is_feature(path):
            try:
                self.project.system_of(path)
            except Mistake as mistake:
                problem = mistake.at(path)
                if slug(path.relative_to(self.features).parts[0]) in self.project.broken:
                    return problem
                return None if self._is_another_tools(path) else self._problem(path, problem.message, problem.advice)
        elif is_named_like_a_feature(path) or (path.suffix != ".md" and _FEATURE.search(_text(path))):
            if not self._is_another_tools(path):
                return self._problem(path, "this file is never run", "End its name with .feature.")
        else:
            return self._misplaced_house_rule(path)
        return None

    def _is_another_tools(self, path: Path) -> bool:
        """In features/, a file is taken for ours unless there is a sign that it is not."""
        folder, *rest = path.relative_to(self.features).parts
        if (rest and nearest(folder, self._games, 80)) or not (text := _text(path)).strip() or self.game_of(text):
            return False
        return any((self.features / name).exists() for name in _OTHER_TOOLS_STEPS) or not _IN_OUR_STYLE.search(text)

    def _elsewhere(self, path: Path) -> Problem | None:
        if is_editor_file(path) or not path.is_file():
            return None
        if is_named_like_a_feature(path) or (path.suffix.lower() == ".txt" and _opens_like_a_feature(path)):
            if not (game := self.game_of(_text(path))):
                return self._misplaced_house_rule(path)
            folder = HOUSE_RULES if slug(path.stem) in self._house_rule_names else f"{FEATURES}/{game}"
            rename = "" if is_feature(path) else ", and end its name with .feature"
            return self._problem(path, "this file is never run", f"Move it into {folder}/{rename}.")
        return self._misplaced_house_rule(path)

    def _misplaced_house_rule(self, path: Path) -> Problem | None:
        name = path.name.lower()
        if name.endswith(".py"):
            is_ours = bool(_REPLACEMENT.search(_text(path)))
        else:
            is_sample = name.endswith(".house.toml")
            is_ours = (".toml" in name or is_feature(path)) and not is_sample and self._is_house_rule(path)
        return self._problem(path, "this file is never read", f"Move it into {HOUSE_RULES}/.") if is_ours else None

    def _is_house_rule(self, path: Path) -> bool:
        """Whether a file is a house rule. Other tools have a `system` key too, so ours must name a game."""
        if slug(path.parent.name).replace("_", "") in ("houserules", "houserule"):
            return True
        text = _text(path)
        if (system := _SYSTEM.search(re.split(r"(?m)^[ \t]*\[", text)[0])) and slug(system[1]) in self._games:
            return True
        parameters = {name for game in self.project.systems.values() for name in game.parameters}
        return bool(_SET.search(text)) and not parameters.isdisjoint(map(slug, _SETTING.findall(text)))

    def _problem(self, path: Path, message: str, advice: str) -> Problem:
        if self.project.is_declared:
            entry = path.relative_to(self.project.root).as_posix()
            advice += f'\nIf it is not meant to be read, add it to {PROJECT_FILE}: ignore = ["{entry}"]'
        return Problem(path, 1, message, advice.strip())

    @cached_property
    def _games(self) -> set[str]:
        return {*self.project.systems, *self.project.broken, *adapters.installed()}

    @cached_property
    def _house_rule_names(self) -> set[str]:
        return {slug(path.stem) for path in files_in(self.project.house_folder) if path.suffix.lower() == ".toml"}

    def _is_read_anyway(self, path: Path) -> bool:
        """Whether this file is in fact read: as a game, through a link, or on a disk where Features/ is features/."""
        return _identity(path) in self._files_read

    @cached_property
    def _files_read(self) -> set[tuple[int, int]]:
        paths = [*files_in(self.features), *files_in(self.project.house_folder), *self.project.loaded.digests]
        return {_identity(path) for path in paths if path.is_file()}


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def reads_like_a_house_rule(path: Path) -> bool:
    return bool(_HOUSE_RULE.search(_text(path)))


def _opens_like_a_feature(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            # Without its zero bytes, English in UTF-16 reads as it does in UTF-8.
            return b"Feature:" in file.read(_OPENING_BYTES).replace(b"\0", b"")
    except OSError:
        return False


def _text(path: Path) -> str:
    try:
        return read_text(path, limits.TOML_BYTES) if path.is_file() else ""
    except Mistake:
        return ""

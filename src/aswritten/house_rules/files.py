"""Reading a folder of house rules."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

from aswritten.core.domains import is_ordered
from aswritten.core.errors import FaultyFile, Mistake, Problem
from aswritten.core.names import headline, slug
from aswritten.core.parsing import parse, parse_chance
from aswritten.core.settings import Setting, read_settings
from aswritten.core.system import System
from aswritten.core.watches import Watch, read_watch
from aswritten.house_rules.house_rule import IMPACT_SUFFIX, HouseRule, Limit
from aswritten.house_rules.python_files import run_code
from aswritten.house_rules.stacking import conflicts
from aswritten.project.project import Project, files_in
from aswritten.project.text_files import read_text
from aswritten.project.toml_files import Model, TomlFile, read_toml
from aswritten.project.unread_files import reads_like_a_house_rule
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Feature

T = TypeVar("T")
FORMAT = 1
_COMPANIONS = (".py", ".feature", IMPACT_SUFFIX)


class LimitTable(Model):
    """A promise about balance, which the check holds the house rules to."""

    rule: str
    given: dict[str, Any] = Field(default={}, description="A value for each of the rule's inputs.")
    outcome: Any = Field(default=None, description="The outcome whose chance is bounded. Leave out to bound a number.")
    at_least: Any = Field(default=None, description='A chance such as "35%" or "1/6", or a number.')
    at_most: Any = Field(default=None, description='A chance such as "35%" or "1/6", or a number.')


class WatchTable(Model):
    """A situation that this table cares about. It leads the impact."""

    rule: str
    given: dict[str, Any] = Field(default={}, description="A value for each of the rule's inputs.")
    title: str = Field(default="", description="What the table calls this situation.")
    outcome: Any = Field(default=None, description="The outcome whose chance is shown.")


class HouseFile(Model):
    """A house rule."""

    format: int = FORMAT
    title: str = Field(default="", description="What the table calls it.")
    system: str = Field(description="The game that it changes.")
    why: str = ""
    overrides: list[str] | str = Field(default=[], description="House rules that give way where both set one thing.")
    set: dict[str, Any] = Field(default={}, description="Parameters, table cells and rulings.")
    limit: list[LimitTable] = Field(default=[])
    watch: list[WatchTable] = Field(default=[])


@dataclass
class HouseRuleFolder:
    """With `problems`, the house rules that did load are not the whole story, and nothing may be concluded."""

    rules: list[HouseRule] = field(default_factory=list)
    feature_paths: dict[Path, HouseRule] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def features(self) -> list[Feature]:
        return [read_feature(path, rule.system, rule.name) for path, rule in self.feature_paths.items()]

    def checked(self) -> "HouseRuleFolder":
        if self.problems:
            raise FaultyFile(self.problems)
        return self


def read_house_rules(project: Project, folder: Path | None = None) -> HouseRuleFolder:
    folder = folder or project.house_folder
    house = HouseRuleFolder()
    try:
        # Walking a folder passes over what it cannot read, which here would turn the gate off.
        if os.path.lexists(folder):
            next(folder.iterdir(), None)
    except OSError as error:
        message = f"the house rules cannot be read, so the gate did not run: {error.strerror}"
        return HouseRuleFolder(problems=[Problem(folder, 1, message, "It must be a folder that you may read.")])
    groups = _files_by_name(project, folder, house.problems)
    for files in groups.values():
        if ".toml" not in files:
            advice = "Add a .toml file of the same name, with a title and a system, or delete this one."
            for path in files.values():
                house.problems.append(Problem(path, 1, "this file belongs to no house rule", advice))
            continue
        try:
            rule = _read_rule(project, files[".toml"], files.get(".py"))
        except FaultyFile as faulty:
            house.problems += faulty.problems
            continue
        house.rules.append(rule)
        if ".feature" in files:
            house.feature_paths[files[".feature"]] = rule
    house.rules.sort(key=lambda rule: slug(rule.name))
    house.problems += conflicts(house.rules, [*groups])
    return house


def _files_by_name(project: Project, folder: Path, problems: list[Problem]) -> dict[str, dict[str, Path]]:
    """For each house rule's name, its files by suffix."""
    groups: dict[str, dict[str, Path]] = {}
    for path in files_in(folder):
        suffix = next((end for end in (".toml", *_COMPANIONS) if path.name.lower().endswith(end)), None)
        is_read = suffix and path.parent == folder
        if not is_read and project.ignores(project.house_folder / path.relative_to(folder)):
            continue
        if suffix is None:
            misnamed = {".toml", ".py", ".feature", ".yaml", ".yml"} & {end.lower() for end in path.suffixes}
            if misnamed or (path.suffix != ".md" and "schema" not in path.name and reads_like_a_house_rule(path)):
                problems.append(Problem(path, 1, "this file is never read", "A house rule's name ends with .toml."))
        elif path.parent != folder:
            problems.append(Problem(path, 1, "this file is never read", f"Move it up into {folder.name}/."))
        elif suffix in (files := groups.setdefault(slug(path.name[: -len(suffix)]), {})):
            problems.append(Problem(path, 1, "another file here has all but the same name", "Rename one."))
        else:
            files[suffix] = path
    return groups


def _read_rule(project: Project, path: Path, code: Path | None) -> HouseRule:
    data, file = read_toml(path, HouseFile)
    if data.format != FORMAT:
        raise FaultyFile([file.mistake("format", "this file is in a later format", "Upgrade aswritten.").problem])
    try:
        system = project.system(data.system)
    except Mistake as mistake:
        raise FaultyFile([mistake.at(path, file.line_of("system"))]) from None
    problems: list[Problem] = []
    settings = _read_settings(system, data.set, file, problems)
    limits = _read_each(_read_limit, system, data.limit, file, problems)
    watches = _read_each(_read_watch, system, data.watch, file, problems)
    try:
        source = read_text(code) if code else ""
        replacements = run_code(source, code, system) if code else []
    except Mistake as mistake:
        problems.append(mistake.at(code))
    if problems:
        raise FaultyFile(problems)
    names = [data.overrides] if isinstance(data.overrides, str) else data.overrides
    overrides = {slug(name.removesuffix(".toml")): file.line_of("overrides") for name in names}
    title = data.title.strip() or headline(slug(path.stem))
    return HouseRule(
        path.stem, path, title, data.why, system, settings, replacements, limits, watches, overrides, source
    )


def _read_settings(
    system: System, table: dict[str, Any], file: TomlFile, problems: list[Problem]
) -> dict[Setting, int]:
    settings: dict[Setting, int] = {}
    for keys, raw in _entries(system, table):
        line = file.line_of("set", *keys)
        try:
            for setting in read_settings(system, keys, raw):
                if any(setting.cell.overlaps(other.cell) for other in settings):
                    raise Mistake(f"{setting.cell.name} is set twice", "Keep one.")
                settings[setting] = line
        except Mistake as mistake:
            problems.append(mistake.at(file.path, line))
    return settings


def _entries(system: System, table: dict[str, Any]) -> Iterator[tuple[list[str], object]]:
    """A table's rows are taken one at a time, so that each fault has its own line."""
    for name, raw in table.items():
        parameter = system.parameters.get(slug(name))
        if parameter and parameter.kind == "table" and isinstance(raw, dict):
            yield from (([name, *key.split(".")], row) for key, row in raw.items())
        else:
            yield name.split("."), raw


def _read_each(
    read: Callable[..., T], system: System, tables: Sequence[Model], file: TomlFile, problems: list[Problem]
) -> list[T]:
    found = []
    for index, table in enumerate(tables):
        try:
            found.append(read(system, table, file, index))
        except Mistake as mistake:
            problems.append(mistake.at(file.path))
    return found


def _read_watch(system: System, table: WatchTable | LimitTable, file: TomlFile, index: int) -> Watch:
    section, title = ("watch", table.title) if isinstance(table, WatchTable) else ("limit", "")
    with file.reading(section, index, "rule"):
        rule = system.askable(table.rule)
    with file.reading(section, index, "given"):
        read_watch(rule, table.given)
    with file.reading(section, index, "outcome"):
        return read_watch(rule, table.given, title, table.outcome)


def _read_limit(system: System, table: LimitTable, file: TomlFile, index: int) -> Limit:
    situation = _read_watch(system, table, file, index)
    result, bounds = situation.rule.result, dict[str, Any]()
    is_number = is_ordered(result) and not result.holds(True)
    with file.reading("limit", index, "outcome"):
        if not situation.outcome and (not is_number or "%" in f"{table.at_least}{table.at_most}"):
            raise Mistake("this limit needs an outcome", f"Add outcome = and the one whose chance is meant: {result}.")
    for key, raw in (("at_least", table.at_least), ("at_most", table.at_most)):
        with file.reading("limit", index, key):
            bounds[key] = None if raw is None else _chance(raw) if situation.outcome else parse(result, raw, "bound")
    any_chance = situation.outcome and bounds["at_least"] in (None, 0) and bounds["at_most"] in (None, 1)
    if any_chance or all(bound is None for bound in bounds.values()):
        advice = 'Add at_most = "35%" or at_least = "10%".'
        raise Mistake("this limit promises nothing", advice, line=file.line_of("limit", index, "at_most"))
    return Limit(file.line_of("limit", index), situation, **bounds)


def _chance(raw: object) -> Fraction:
    if isinstance(raw, int) and raw:
        raise Mistake(f"{raw} is not clearly a chance", f'Write it in quotes with its sign, as in "{raw}%".')
    return parse_chance(str(raw))[0]

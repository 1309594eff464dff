"""Reading a folder of house rules."""

import sys
import types
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

from pydantic import Field

from aswritten.core.domains import is_ordered
from aswritten.core.errors import FaultyFile, Mistake, Problem, crash
from aswritten.core.names import headline, slug, suggestion
from aswritten.core.parsing import parse, parse_chance, parse_fields
from aswritten.core.replacements import Replacement, collected
from aswritten.core.ruleset import Holding
from aswritten.core.settings import Setting, read_settings
from aswritten.core.system import System
from aswritten.house_rules.house_rule import IMPACT_SUFFIX, HouseRule, Limit
from aswritten.house_rules.stacking import conflicts
from aswritten.project.project import Project, files_in
from aswritten.project.text_files import read_text
from aswritten.project.toml_files import Model, TomlFile, read_toml
from aswritten.project.unread_files import reads_like_a_house_rule
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Feature

FORMAT = 1
_COMPANIONS = (".py", ".feature", IMPACT_SUFFIX)


class LimitTable(Model):
    """A promise about balance, which the check holds the house rules to."""

    rule: str
    given: dict[str, Any] = Field(default={}, description="A value for each of the rule's inputs.")
    outcome: Any = Field(default=None, description="The outcome whose chance is bounded. Leave out to bound a number.")
    at_least: Any = Field(default=None, description='A chance such as "35%" or "1/6", or a number.')
    at_most: Any = Field(default=None, description='A chance such as "35%" or "1/6", or a number.')


class HouseFile(Model):
    """A house rule."""

    format: int = FORMAT
    title: str = Field(default="", description="What the table calls it.")
    system: str = Field(description="The game that it changes.")
    why: str = ""
    overrides: list[str] | str = Field(default=[], description="House rules that give way where both set one thing.")
    set: dict[str, Any] = Field(default={}, description="Parameters, table cells and rulings.")
    limit: list[LimitTable] = Field(default=[])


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
    limits, replacements = [], []
    for index, table in enumerate(data.limit):
        try:
            limits.append(_read_limit(system, table, file, index))
        except Mistake as mistake:
            problems.append(mistake.at(path))
    try:
        replacements = _run_code(code, system) if code else []
    except Mistake as mistake:
        problems.append(mistake.at(code))
    if problems:
        raise FaultyFile(problems)
    names = [data.overrides] if isinstance(data.overrides, str) else data.overrides
    overrides = {slug(name.removesuffix(".toml")): file.line_of("overrides") for name in names}
    title = data.title.strip() or headline(slug(path.stem))
    return HouseRule(path.stem, path, title, data.why, system, settings, replacements, limits, overrides)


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


def _read_limit(system: System, table: LimitTable, file: TomlFile, index: int) -> Limit:
    # The key being read, so that a mistake points at its line.
    key = "rule"
    try:
        rule = system.askable(table.rule)
        key = "given"
        inputs = parse_fields(rule.inputs, table.given, rule.name, rule.signature.defaults)
        key = "outcome"
        outcome = () if table.outcome is None else (parse(rule.result, table.outcome, "outcome"),)
        is_number = is_ordered(rule.result) and not rule.result.holds(True)
        if not outcome and (not is_number or "%" in f"{table.at_least}{table.at_most}"):
            advice = f"Add outcome = and the one whose chance is meant: {rule.result}."
            raise Mistake("this limit needs an outcome", advice)
        bounds: dict[str, Any] = {}
        for key, raw in (("at_least", table.at_least), ("at_most", table.at_most)):
            bounds[key] = None if raw is None else _chance(raw) if outcome else parse(rule.result, raw, "bound")
        any_chance = outcome and bounds["at_least"] in (None, 0) and bounds["at_most"] in (None, 1)
        if any_chance or all(bound is None for bound in bounds.values()):
            raise Mistake("this limit promises nothing", 'Add at_most = "35%" or at_least = "10%".')
    except Mistake as mistake:
        problem = mistake.problem
        raise Mistake(problem.message, problem.advice, line=file.line_of("limit", index, key)) from None
    return Limit(file.line_of("limit", index), rule, inputs, outcome, **bounds)


def _chance(raw: object) -> Fraction:
    if isinstance(raw, int) and raw:
        raise Mistake(f"{raw} is not clearly a chance", f'Write it in quotes with its sign, as in "{raw}%".')
    return parse_chance(str(raw))[0]


def _run_code(path: Path, system: System) -> list[Replacement]:
    module = types.ModuleType(f"house_rule_{slug(path.stem)}")
    module.__file__ = str(path)
    # Dataclasses look their module up by name.
    sys.modules[module.__name__] = module
    found: list[Replacement] = []
    source = read_text(path)
    try:
        with Holding(collected, found):
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        defect: Mistake = crash(error, "loading this house rule", (path, 1))
        if isinstance(error, ImportError) and (name := str(error).partition("import name '")[2].partition("'")[0]):
            defect = Mistake(defect.problem.message, suggestion(name, system.rules), line=defect.problem.line)
        if isinstance(error, NameError) and error.name == "replaces":
            advice = "Start the file with `from aswritten import replaces`."
            defect = Mistake(defect.problem.message, advice, line=defect.problem.line)
        raise defect from None
    if not found:
        raise Mistake("this file replaces no rule", "Put @replaces(the_rule) above a function, or delete the file.")
    for index, replacement in enumerate(found):
        rule, line = replacement.rule, replacement.location[1]
        if system.rules.get(rule.name) is not rule:
            raise Mistake(f"{rule.name} is a rule of {rule.about.system}, not of {system.name}", line=line)
        if any(earlier.rule is rule for earlier in found[:index]):
            raise Mistake(f"{rule.name} is replaced twice", "Keep one.", line=line)
    return found

"""Reading a folder of house rules."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import Field

from aswritten.basics import limits
from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.basics.names import slug
from aswritten.core.system import System
from aswritten.house_rules.building import build_house_rules
from aswritten.house_rules.draft import Draft
from aswritten.house_rules.house_rule import IMPACT_SUFFIX, HouseRule
from aswritten.house_rules.python_files import run_code
from aswritten.house_rules.stacking import conflicts, unused_formulas
from aswritten.project.game_files import MoveTable, PhraseTable, RuleTable, SceneTable, Verdicts, WatchTable
from aswritten.project.project import Project, files_in
from aswritten.project.text_files import read_text
from aswritten.project.toml_files import Model, read_toml
from aswritten.project.unread_files import reads_like_a_house_rule
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Feature
from aswritten.values.plain_data import grouped

FORMAT = 2
_COMPANIONS = (".py", ".feature", IMPACT_SUFFIX)


class LimitTable(Model):
    """A promise about balance, which the check holds the house rules to."""

    rule: str
    given: dict[str, Any] = Field(default={}, description="A value for each of the rule's inputs.")
    outcome: Any = Field(default=None, description="The outcome whose chance is bounded. Leave out to bound a number.")
    at_least: Any = Field(default=None, description='A chance such as "35%" or "1/6", or a number.')
    at_most: Any = Field(default=None, description='A chance such as "35%" or "1/6", or a number.')


class ChangeTable(Verdicts):
    """A change to one rule. Of several, the first whose `when` holds is used."""

    rule: str = Field(description="The rule or parameter to change, or rule.field for one part of its answer.")
    to: Any = Field(default=None, description='Its new answer, as a formula such as "min(as_written, 10)".')
    dice: str | dict[str, str] | None = Field(
        default=None, description='In place of the dice that it rolls: "4dF", or for some of them, { "d20" = "2d10" }.'
    )
    each_round: dict[str, Any] | None = Field(
        default=None, description="What the state becomes as each of its rounds starts, as formulas."
    )


class HouseFile(Model):
    """A house rule."""

    format: int = FORMAT
    title: str = Field(default="", description="What the table calls it.")
    system: str = Field(description="The game that it changes.")
    why: str = ""
    text: str = Field(
        default="", description="The rule in words, for the handout. With nothing else, it is not checked."
    )
    overrides: list[str] | str = Field(default=[], description="House rules that give way where both set one thing.")
    stacks_on: list[str] | str = Field(default=[], description="House rules whose answer this one takes as as_written.")
    set: dict[str, Any] = Field(default={}, description="Parameters, table cells and rulings.")
    add: dict[str, Any] = Field(default={}, description="New rows of tables.")
    record: dict[str, dict[str, Any]] = Field(
        default={}, description="New kinds of thing, or new fields of the game's."
    )
    input: dict[str, Any] = Field(
        default={}, description='New circumstances: [false, true], names, or a range such as "0..3".'
    )
    works_out: dict[str, str] = Field(default={}, description="Each of these inputs follows from a rule.")
    after: dict[str, dict[str, Any]] = Field(
        default={}, description="What the state becomes after each of these moves, as formulas."
    )
    change: list[ChangeTable] = Field(default=[])
    rule: list[RuleTable] = Field(default=[], max_length=limits.FORMULA_ROWS)
    scene: list[SceneTable] = Field(default=[], max_length=limits.LIST_ITEMS)
    move: list[MoveTable] = Field(default=[], max_length=limits.FORMULA_ROWS)
    phrase: list[PhraseTable] = Field(default=[])
    limit: list[LimitTable] = Field(default=[])
    watch: list[WatchTable] = Field(default=[])


@dataclass
class HouseRuleFolder:
    """The house rules that were read. If there are `problems`, some are missing, so no result may be trusted."""

    rules: list[HouseRule] = field(default_factory=list)
    feature_paths: dict[Path, HouseRule] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def features(self) -> list[Feature]:
        return [read_feature(path, rule.at_table, rule.name) for path, rule in self.feature_paths.items()]

    def at_table(self, system: System) -> System:
        """The game with all that these house rules add to it."""
        return next((rule.at_table for rule in self.rules if rule.system is system), system)

    def checked(self) -> "HouseRuleFolder":
        if self.problems:
            raise FaultyFile(self.problems)
        return self


def read_house_rules(project: Project, folder: Path | None = None) -> HouseRuleFolder:
    folder = folder or project.house_folder
    house = HouseRuleFolder()
    try:
        # List the folder once to see that it can be read. `os.walk` skips one that cannot,
        # which would silently turn the gate off.
        if os.path.lexists(folder):
            next(folder.iterdir(), None)
    except OSError as error:
        message = f"the house rules cannot be read, so the gate did not run: {error.strerror}"
        return HouseRuleFolder(problems=[Problem(folder, 1, message, "It must be a folder that you may read.")])
    groups = _files_by_name(project, folder, house.problems)
    drafts = []
    for files in groups.values():
        if ".toml" not in files:
            advice = "Add a .toml file of the same name, with a title and a system, or delete this one."
            for path in files.values():
                house.problems.append(Problem(path, 1, "this file belongs to no house rule", advice))
            continue
        try:
            drafts.append(_read_draft(project, files[".toml"], files.get(".py")))
        except FaultyFile as faulty:
            house.problems += faulty.problems
    for system, own in grouped(sorted(drafts, key=lambda pair: slug(pair[1].file.path.stem))).items():
        house.rules += build_house_rules(system, own)
        house.problems += dict.fromkeys(problem for draft in own for problem in draft.problems)
    house.rules.sort(key=lambda rule: slug(rule.name))
    house.feature_paths = {
        own_path: rule for rule in house.rules if (own_path := groups[slug(rule.name)].get(".feature"))
    }
    house.problems += conflicts(house.rules, [*groups])
    house.problems = house.problems or [*unused_formulas(house.rules)]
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


def _read_draft(project: Project, path: Path, code: Path | None) -> tuple[System, Draft]:
    data, file = read_toml(path, HouseFile)
    if not 0 < data.format <= FORMAT:
        raise FaultyFile([file.mistake("format", "this file is in a later format", "Upgrade aswritten.").problem])
    try:
        system = project.system(data.system)
    except Mistake as mistake:
        raise FaultyFile([mistake.at(path, file.line_of("system"))]) from None
    draft = Draft(data.model_dump(by_alias=True, exclude_unset=True), file)
    if code and not project.is_trusted:
        project.not_run.add(code)
        return system, draft
    try:
        draft.code = read_text(code) if code else ""
        draft.replacements = run_code(draft.code, code, system, project.house_folder, project.loaded) if code else []
    except Mistake as mistake:
        draft.problems.append(mistake.at(code))
    return system, draft

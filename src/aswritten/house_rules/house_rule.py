"""A house rule, as loaded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from aswritten.core.additions import Additions
from aswritten.core.replacements import Replacement
from aswritten.core.rules import AnyRule
from aswritten.core.settings import Setting
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.house_rules.logic import Logic
from aswritten.values.plain_data import SystemRef
from aswritten.values.wording import exact, short_digest

IMPACT_SUFFIX = ".impact.md"


@dataclass(frozen=True)
class Limit:
    """A promise that bounds the chance of a situation's outcome or, with no outcome, the number that its rule gives."""

    line: int
    situation: Watch
    at_least: Fraction | int | None
    at_most: Fraction | int | None


class HouseRuleRef(NamedTuple):
    """A house rule as a result names it. `line` is where a remark about the whole of it points."""

    name: str
    title: str
    system: SystemRef
    path: Path
    line: int
    text: str = ""
    is_prose: bool = False

    @property
    def impact_path(self) -> Path:
        return self.path.with_name(self.path.stem + IMPACT_SUFFIX)


@dataclass(frozen=True, eq=False)
class HouseRule:
    """`settings`, `overrides`, `stacks_on` and `input_lines` give the line of the file on which each thing is declared.

    `code` is the text of its .py file, if it has one, and `formulas` spells out its inputs, rules and changes.
    `at_table` is its game with all that the table's house rules add to it.
    `fingerprint` is a digest of all that was loaded from its files, except the words that are only for people.
    """

    name: str
    path: Path
    title: str
    why: str
    text: str
    text_line: int
    system: System
    at_table: System
    settings: Mapping[Setting, int]
    replacements: Sequence[Replacement]
    additions: Additions
    limits: Sequence[Limit]
    watches: Sequence[Watch]
    overrides: Mapping[str, int]
    stacks_on: Mapping[str, int]
    code: str
    formulas: str
    logic: Logic
    input_lines: Mapping[str, int]
    fingerprint: str

    @property
    def is_prose(self) -> bool:
        """Whether the house rule is only text, which is published but cannot be checked."""
        return bool(self.text) and not (self.changed or self.formulas)

    @property
    def words(self) -> str:
        """`text` on one line, so that rewrapping it is not a change."""
        return " ".join(self.text.split())

    @cached_property
    def changed(self) -> list[AnyRule]:
        replaced = (each.rule for each in (*self.replacements, *self.additions.extensions))
        return [*dict.fromkeys([*(each.cell.parameter for each in self.settings), *replaced])]

    @cached_property
    def content(self) -> str:
        """A digest of everything in the house rule that can change an answer."""
        return short_digest(f"{[(each.cell.name, exact(each.value)) for each in self.settings]} {self.logic.digest}")

    @property
    def ref(self) -> HouseRuleRef:
        lines = [*self.settings.values(), *(each.location[1] for each in self.replacements if each.sentences)]
        return HouseRuleRef(
            self.name, self.title, self.system.ref, self.path, min(lines, default=1), self.text, self.is_prose
        )

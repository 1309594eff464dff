"""A house rule, as loaded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from aswritten.core.plain_data import SystemRef
from aswritten.core.replacements import Replacement
from aswritten.core.rules import AnyRule
from aswritten.core.settings import Setting
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.core.wording import exact, short_digest

IMPACT_SUFFIX = ".impact.md"


@dataclass(frozen=True)
class Limit:
    """A promise about the chance of a situation's outcome, or where it names none, about the rule's own number."""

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

    @property
    def impact_path(self) -> Path:
        return self.path.with_name(self.path.stem + IMPACT_SUFFIX)


@dataclass(frozen=True, eq=False)
class HouseRule:
    """`settings` maps each to its line. `overrides` maps each name to the line that declares it.

    `code` is the text of its .py file, if it has one.
    """

    name: str
    path: Path
    title: str
    why: str
    system: System
    settings: Mapping[Setting, int]
    replacements: Sequence[Replacement]
    limits: Sequence[Limit]
    watches: Sequence[Watch]
    overrides: Mapping[str, int]
    code: str

    @cached_property
    def changed(self) -> list[AnyRule]:
        return [*dict.fromkeys([*(s.cell.parameter for s in self.settings), *(r.rule for r in self.replacements)])]

    @cached_property
    def content(self) -> str:
        """A digest of all in it that can change an answer."""
        return short_digest(f"{[(each.cell.name, exact(each.value)) for each in self.settings]} {self.code}")

    @property
    def ref(self) -> HouseRuleRef:
        return HouseRuleRef(self.name, self.title, self.system.ref, self.path, min(self.settings.values(), default=1))

"""A house rule, as loaded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from aswritten.core.plain_data import SystemRef
from aswritten.core.replacements import Replacement
from aswritten.core.rules import AnyRule
from aswritten.core.settings import Setting
from aswritten.core.system import System

IMPACT_SUFFIX = ".impact.md"


@dataclass(frozen=True)
class Limit:
    """A promise about the chance of an `outcome`, or where there is none, about the rule's own number."""

    line: int
    rule: AnyRule
    inputs: Mapping[str, object]
    outcome: tuple[object] | tuple[()]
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
    """`settings` maps each to its line. `overrides` maps each name to the line that declares it."""

    name: str
    path: Path
    title: str
    why: str
    system: System
    settings: Mapping[Setting, int]
    replacements: Sequence[Replacement]
    limits: Sequence[Limit]
    overrides: Mapping[str, int]

    @property
    def changed(self) -> list[AnyRule]:
        return [*dict.fromkeys([*(s.cell.parameter for s in self.settings), *(r.rule for r in self.replacements)])]

    @property
    def ref(self) -> HouseRuleRef:
        return HouseRuleRef(self.name, self.title, self.system.ref, self.path, min(self.settings.values(), default=1))

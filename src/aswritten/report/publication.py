"""The Publication: a Report, with the studies and figures that only the site shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from aswritten.analysis.comparing import Comparison, Difference
from aswritten.analysis.sweeps import Sweep
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AnyFunction
from aswritten.core.settings import Cell
from aswritten.house.rule import HouseRule
from aswritten.report.model import Report
from aswritten.sources.declaration import Declaration
from aswritten.studies.rulings import RulingStudy


@dataclass(frozen=True)
class Commit:
    name: str
    edited_since: bool


@dataclass(frozen=True)
class Contrast:
    """A change that a house rule makes, swept around an `example`: by the book, `alone`, and with all in force."""

    change: Comparison
    example: Difference
    book: Sweep
    alone: Sweep
    together: Sweep


@dataclass(frozen=True)
class Publication:
    """A ruling is absent from `studies`, and a rule from `odds`, where it could not be worked out.

    `in_force` has each value that a house rule sets, once all of them are stacked.
    `folders` has the name by which each folder of this machine is known on the site.
    """

    report: Report
    title: str
    commit: Commit | None
    books: Mapping[str, Declaration]
    studies: Mapping[AnyRule, RulingStudy]
    odds: Mapping[AnyRule, Sweep]
    contrasts: Mapping[HouseRule, Sequence[Contrast]]
    in_force: Mapping[Cell, object]
    code: Mapping[AnyFunction, str]
    folders: Mapping[Path, str]

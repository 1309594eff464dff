"""The Report: everything that one run found. Every output is a view of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from aswritten.core.mistakes import Problem
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Call
from aswritten.core.system import System
from aswritten.house.impact import Impact
from aswritten.house.limits import LimitResult
from aswritten.house.rule import HouseRule
from aswritten.scenarios.model import Feature
from aswritten.scenarios.running import Result
from aswritten.sources.coverage import Coverage
from aswritten.sources.quotes import Quote, QuoteResult


@dataclass
class Report:
    """`problems` fail the run and `notes` do not. A run of only some paths is not `whole`.

    `impacts` has one for each house rule, and `accepted` names those whose impact is the accepted one.
    """

    systems: Sequence[System]
    whole: bool = True
    in_project: bool = True
    features: list[Feature] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    quotes: dict[Quote, QuoteResult] = field(default_factory=dict)
    coverage: dict[str, Coverage] = field(default_factory=dict)
    house_rules: Sequence[HouseRule] = ()
    impacts: list[Impact] = field(default_factory=list)
    accepted: set[str] = field(default_factory=set)
    limits: list[LimitResult] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.problems and all(result.status != "failed" for result in self.results)

    def faults(self) -> list[Problem]:
        """The problems, with each failed assertion told as one."""
        failed = []
        for result in self.results:
            if failure := result.failure:
                message = f"{result.placed.title}: expected {failure.expected}, but got {failure.actual}"
                failed.append(Problem(result.placed.feature.path, failure.step.line, message))
        return failed + self.problems

    def scenario_counts(self, system: System | None = None) -> Counter[str]:
        return Counter(result.status for result in self.results if system in (None, result.placed.feature.system))

    def quote_counts(self, system: System | None = None) -> Counter[str]:
        features = (feature for feature in self.features if system in (None, feature.system))
        return Counter(self.quotes[quote].status for feature in features for quote in feature.all_quotes())


@dataclass(frozen=True)
class Diff:
    """`together` has, for each system, the house rules asked about in force at once; `each` has them one by one."""

    each: Sequence[Impact]
    together: Sequence[Impact]
    limits: Sequence[LimitResult] = ()
    base: str = ""

    def parts(self) -> Iterator[tuple[str, Impact]]:
        """The impacts to show, each with its title."""
        if self.base:
            for impact in self.together:
                yield f"{impact.system.title}: the house rules now, against {self.base}", impact
        else:
            for impact in self.each:
                rule = impact.house_rules[0]
                yield f"{rule.title} ({rule.name}, {impact.system.title})", impact


@dataclass(frozen=True)
class Answer:
    """One question's verdict, the tree of rules behind it, their quotes, and who replaced any of them."""

    system: System
    rule: AnyRule
    inputs: Mapping[str, object]
    verdict: object
    tree: Call
    quotes: Mapping[AnyRule, Sequence[QuoteResult]]
    authors: Mapping[object, str]


def shown_path(path: Path | None) -> str:
    """A path as someone in the working folder would type it."""
    if path is None:
        return ""
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()

"""The Report: everything that one run found, as plain data. Every output is a view of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from aswritten.books.coverage import Coverage
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.core.errors import Problem
from aswritten.core.plain_data import RuleRef, SystemRef
from aswritten.core.rules import About
from aswritten.core.ruleset import Call
from aswritten.house_rules.balance import LimitResult
from aswritten.house_rules.gate import GateResult
from aswritten.house_rules.impact import Impact
from aswritten.scenarios.features import Feature
from aswritten.scenarios.results import Result


@dataclass(frozen=True)
class Report:
    """`problems` fail the run and `notes` do not. A run of only some paths is not `whole`."""

    systems: Sequence[SystemRef] = ()
    features: Sequence[Feature] = ()
    results: Sequence[Result] = ()
    quotes: Mapping[Quote, QuoteResult] = field(default_factory=dict)
    coverage: Mapping[str, Coverage] = field(default_factory=dict)
    gate: GateResult = field(default_factory=GateResult)
    problems: Sequence[Problem] = ()
    notes: Sequence[Problem] = ()
    whole: bool = True
    in_project: bool = True

    @property
    def ok(self) -> bool:
        return not self.problems and all(result.status != "failed" for result in self.results)

    def faults(self) -> list[Problem]:
        """The problems, with each failed assertion told as one."""
        failed = []
        for result in self.results:
            if failure := result.failure:
                message = f"{result.example.title}: expected {failure.expected}, but got {failure.actual}"
                failed.append(Problem(result.example.feature.path, failure.step.line, message))
        return [*failed, *self.problems]

    def scenario_counts(self, system: SystemRef | None = None) -> Counter[str]:
        return Counter(result.status for result in self.results if system in (None, result.example.feature.system))

    def quote_counts(self, system: SystemRef | None = None) -> Counter[str]:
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
    """One question's verdict, the tree of rules behind it, their quotes, and who changed any of them."""

    inputs: Mapping[str, object]
    verdict: object
    tree: Call
    rules: Mapping[RuleRef, About]
    quotes: Mapping[RuleRef, Sequence[QuoteResult]]
    authors: Mapping[RuleRef, str]


def shown_path(path: Path | None) -> str:
    """A path as someone in the working folder would type it."""
    if path is None:
        return ""
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()

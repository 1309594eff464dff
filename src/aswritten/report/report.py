"""The Report: everything that one run found, as plain data. Every output is a view of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from aswritten.basics.errors import Problem
from aswritten.basics.names import counted
from aswritten.books.coverage import Coverage
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.core.rules import About
from aswritten.core.ruleset import Call
from aswritten.house_rules.balance import LimitResult
from aswritten.house_rules.gate import GateResult
from aswritten.house_rules.impact import Impact
from aswritten.house_rules.summary import title_of
from aswritten.project.repository import repository_root
from aswritten.report.paths import shown_path
from aswritten.scenarios.features import Feature
from aswritten.scenarios.results import Result
from aswritten.scenarios.stories import Told
from aswritten.search.comparison import Comparison
from aswritten.search.holes import SceneSearch
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import RuleRef, SystemRef


@dataclass(frozen=True)
class Report:
    """`problems` fail the run and `notes` do not. A run of only some paths is not `whole`.

    `gate_skipped` is set when the project has house rules and this run did not gate them.
    `scenes` has the search of each game's scenes for holes, at this table.
    """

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
    gate_skipped: bool = False
    scenes: Mapping[str, Sequence[SceneSearch]] = field(default_factory=dict)

    @property
    def ok(self) -> bool:
        return not self.problems and all(result.status != "failed" for result in self.results)

    @property
    def verdict(self) -> str:
        if not self.ok:
            return "The check failed."
        left_out = "What was named holds. The house rules were not checked: `aswritten check` alone gates them."
        return left_out if self.gate_skipped else "All holds."

    def faults(self) -> list[Problem]:
        """All the problems, and each failed Then turned into a problem too."""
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
    """`shown` has each house rule's impact, or with `base`, each game's since that ref.

    Only the JSON output uses `together` and `alone`. `together` has each game's impact with all the named house rules.
    `alone` has each one's impact on the bare book, and for each rule that other house rules also change, its comparison
    between the book and the whole table.
    """

    shown: Sequence[Impact]
    limits: Sequence[LimitResult] = ()
    base: str = ""
    together: Sequence[Impact] = ()
    alone: Sequence[tuple[Impact, Sequence[tuple[Comparison, Sequence[str]]]]] = ()
    not_compared: Sequence[str] = ()
    moved_by_the_game: Sequence[str] = ()
    beside_play: Sequence[str] = ()

    def parts(self) -> Iterator[tuple[str, Impact]]:
        for impact in self.shown:
            since = f"{impact.system.title}: the house rules now, against {self.base}"
            yield since if self.base else title_of(impact), impact

    @property
    def caveat(self) -> str:
        """`not_compared` has the changed files that the game is made of, or that its Python could read.

        `moved_by_the_game` says how house rules that were not edited now differ from what was accepted at the base.
        `beside_play` says where play can go round a house rule.
        """
        if not self.not_compared:
            return "\n".join(self.beside_play)
        files = ", ".join(self.not_compared)
        both = f"Not compared: what has changed since {self.base} in {files}. Both sides used today's copy."
        return "\n".join([*self.moved_by_the_game, both])

    @property
    def nothing_to_show(self) -> str:
        if self.not_compared:
            return f"The house rules' own files ask for what they did at {self.base}."
        return f"The house rules do what they did at {self.base}." if self.base else "There are no house rules."

    def limit_lines(self, *, verbose: bool) -> list[tuple[bool, str]]:
        """For each limit, whether it holds and its line of text. Unless `verbose`, those that hold are only counted."""
        told = [limit for limit in self.limits if verbose or not limit.holds]
        lines = [
            (limit.holds, f"Limit {'holds' if limit.holds else 'BROKEN'} in {limit.house_rule.name}: {limit.words}")
            for limit in told
        ]
        held = len(self.limits) - len(told)
        counted_only = f"{counted(held, 'other limit' if told else 'limit')} hold{'s' if held == 1 else ''}."
        return [*lines, (True, counted_only)] if held and not self.base else lines


@dataclass(frozen=True)
class Answer:
    """One question's verdict, the tree of rules behind it, their quotes, and who changed any of them.

    `wanted` is the outcome whose chance was asked for, if any, and `within` the number of rounds allowed.
    `changed_by` names whoever changed a rule that it used. `by_the_book` then has the book's answer, unless it rolls.
    """

    inputs: Mapping[str, object]
    verdict: object
    tree: Call
    rules: Mapping[RuleRef, About]
    quotes: Mapping[RuleRef, Sequence[QuoteResult]]
    authors: Mapping[RuleRef, str]
    lexicon: Lexicon
    changed_by: Sequence[str] = ()
    by_the_book: tuple[object, ...] = ()
    wanted: tuple[object, ...] = ()
    within: int | None = None


@dataclass(frozen=True)
class StoryAnswer:
    """A story's steps, the last being any question about it. `wanted` is the outcome whose chance was asked for."""

    system: SystemRef
    told: Sequence[Told]
    changed_by: Sequence[str]
    lexicon: Lexicon
    wanted: tuple[object, ...] = ()


def path_in_repository(path: Path | None) -> str:
    """A path from the root of the git repository that the working folder is in, as GitHub wants it."""
    root = repository_root(Path.cwd())
    return path.relative_to(root).as_posix() if path and root and path.is_relative_to(root) else shown_path(path)

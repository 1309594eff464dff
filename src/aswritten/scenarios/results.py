"""What became of one example, as plain data."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from aswritten.basics.errors import Problem
from aswritten.core.ruleset import Call
from aswritten.dice.pools import Pool
from aswritten.scenarios.features import Example, Step
from aswritten.search.answers import Case
from aswritten.search.proof import SearchResult
from aswritten.values.intervals import rough_of
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import QuickToPickle, RuleRef
from aswritten.values.verdicts import Odds

LEGAL_HERE = ". Legal here: "
Status = Literal["passed", "failed", "skipped"]


@dataclass(frozen=True, slots=True)
class Asked(QuickToPickle):
    """A rule that a step asked, with its verdict."""

    rule: RuleRef
    case: Case
    verdict: object


@dataclass(frozen=True, slots=True)
class Failure:
    """An assertion that did not hold."""

    step: Step
    expected: str
    actual: str
    trace: Call | None
    lexicon: Lexicon

    @property
    def without_advice(self) -> str:
        """`actual` without the list of legal moves, for a reader who is not mending the scenario."""
        return self.actual.partition(LEGAL_HERE)[0]


@dataclass(frozen=True, slots=True)
class Result(QuickToPickle):
    """A failed example has a `failure` or `problems`. The first `steps_passed` of its steps ran and held.

    `touched` has the rules and rows that it consulted, and `work` counts the calls. `rolled` has the pools of dice
    that it rolled, each with a number of times that one play did so. `past_range` has each rule that it asked
    with a value which a When had taken past the rule's range, with the line and the words for that.
    `read_as` has, by its place, each step that was an ordinary sentence, retold as steps of the game.
    """

    example: Example
    status: Status
    steps_passed: int = 0
    failure: Failure | None = None
    problems: tuple[Problem, ...] = ()
    evidence: Mapping[Step, Asked | SearchResult] = field(default_factory=dict)
    touched: frozenset[RuleRef] = frozenset()
    work: int = 0
    rolled: tuple[tuple[Pool, int], ...] = ()
    past_range: Mapping[RuleRef, tuple[int, str]] = field(default_factory=dict)
    read_as: Mapping[int, tuple[str, ...]] = field(default_factory=dict)

    @property
    def asked(self) -> list[Asked]:
        return [each for each in self.evidence.values() if isinstance(each, Asked)]

    @property
    def findings(self) -> list[SearchResult]:
        return [each for each in self.evidence.values() if isinstance(each, SearchResult)]

    @property
    def rests_on_a_cut(self) -> bool:
        """Whether a step asked for odds in which exploding dice were cut short."""
        return any(isinstance(each.verdict, Odds) and each.verdict.cut for each in self.asked)

    @property
    def methods(self) -> set[str]:
        """How any odds that its steps asked for were reached, if not exactly."""
        return {rough.method for each in self.asked if (rough := rough_of(each.verdict))}

    def of(self, example: Example) -> "Result":
        """The same result for another copy of its example. Examples and steps are compared by identity."""
        steps = dict(zip(self.example.steps, example.steps, strict=True))
        failure = self.failure and replace(self.failure, step=steps[self.failure.step])
        evidence = {steps[step]: found for step, found in self.evidence.items()}
        return replace(self, example=example, failure=failure, evidence=evidence)

    def step_status(self, index: int) -> str:
        """passed, failed or skipped, for the step at that index in the example."""
        step = self.example.steps[index]
        at_fault = (self.failure and self.failure.step is step) or any(p.line == step.line for p in self.problems)
        return "failed" if at_fault else "passed" if index < self.steps_passed else "skipped"


def beyond_the_proofs(results: Sequence[Result]) -> Iterator[Problem]:
    """A note for each story that took an input past the range that a proof covered, where the proof may not hold."""
    strayed = [result for result in results if result.past_range and result.status == "passed"]
    proofs = (
        [each for each in results if any(f.method == "exhaustive" and f.counterexample is None for f in each.findings)]
        if strayed
        else []
    )
    for result in strayed:
        for rule, (line, words) in result.past_range.items():
            if proof := next((each for each in proofs if rule in each.touched), None):
                message = f'this story leaves the range that "{proof.example.title}" was proved for: {words}'
                yield Problem(
                    result.example.feature.path, line, message, "Widen the range, so that the proof covers this."
                )

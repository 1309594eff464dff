"""Running one example. `aswritten check` and the pytest plugin both step through a Run."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from aswritten.analysis.dependencies import reach
from aswritten.analysis.search import Finding
from aswritten.core.mistakes import Mistake, Problem, crash
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, Call, Ruleset
from aswritten.core.wording import explain
from aswritten.files.toml import FaultyFile
from aswritten.scenarios.actions import Action, ExpectRefusal
from aswritten.scenarios.model import SKIP, Example, Feature, Group, Scenario, Step
from aswritten.scenarios.scene import Asked, Mismatch, Scene
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.sources.quotes import Quote

Status = Literal["passed", "failed", "skipped"]


@dataclass(frozen=True, slots=True, eq=False)
class Placed:
    """An example, with everything that it stands under."""

    feature: Feature
    group: Group
    scenario: Scenario
    example: Example

    @property
    def quotes(self) -> list[Quote]:
        """The quotes nearest to it."""
        return self.scenario.quotes or self.group.quotes or self.feature.quotes

    @property
    def title(self) -> str:
        row = self.example.row
        return self.example.name + (f" [{', '.join(row.values())}]" if row else "")

    def actions(self) -> list[Action]:
        """What its steps do, leaving out any that mean nothing."""
        bound = map(vocabulary(self.feature.system).bind, self.example.steps)
        return [action for action in bound if isinstance(action, Action)]

    def subjects(self) -> list[Callable[..., object]]:
        return [subject for action in self.actions() for subject in action.subjects]

    def could_use(self, rules: Iterable[AnyRule], *rulesets: Ruleset) -> bool:
        return not reach(self.feature.system, self.subjects(), *rulesets).keys().isdisjoint(rules)


def examples_of(feature: Feature) -> Iterator[Placed]:
    for group, scenario in feature.scenarios():
        for example in scenario.examples:
            yield Placed(feature, group, scenario, example)


def sound_examples(features: Sequence[Feature]) -> list[Placed]:
    """For a study of the scenarios, which a faulty feature would leave incomplete without a word."""
    if problems := [problem for feature in features for problem in feature.problems]:
        raise FaultyFile(problems)
    return examples_in(features)


def examples_in(features: Iterable[Feature]) -> list[Placed]:
    return [placed for feature in features for placed in examples_of(feature)]


@dataclass(frozen=True, slots=True)
class Failure:
    """An assertion that did not hold."""

    step: Step
    expected: str
    actual: str
    trace: Call | None


@dataclass(frozen=True, slots=True)
class Result:
    """A failed example has a `failure` or `problems`. The first `steps_passed` of its steps ran and held."""

    placed: Placed
    status: Status
    steps_passed: int = 0
    failure: Failure | None = None
    problems: tuple[Problem, ...] = ()
    evidence: Mapping[Step, Asked | Finding] = field(default_factory=dict)
    touched: frozenset[Any] = frozenset()
    work: int = 0

    @property
    def asked(self) -> list[Asked]:
        return [each for each in self.evidence.values() if isinstance(each, Asked)]

    @property
    def findings(self) -> list[Finding]:
        return [each for each in self.evidence.values() if isinstance(each, Finding)]

    def step_status(self, place: int) -> str:
        """passed, failed or skipped, for the step at that place in the example."""
        step = self.placed.example.steps[place]
        blamed = (self.failure and self.failure.step is step) or any(p.line == step.line for p in self.problems)
        return "failed" if blamed else "passed" if place < self.steps_passed else "skipped"


class Run:
    """A `rerun` tries a scenario under other rules, where a step that has become idle is no fault.

    `insisting` on a ruling keeps the ruleset's reading of it, even if the scenario chooses another.
    """

    def __init__(
        self, placed: Placed, ruleset: Ruleset = AS_WRITTEN, *, rerun: bool = False, insisting: AnyRule | None = None
    ) -> None:
        self.placed, self.rerun = placed, rerun
        self.scene = Scene(ruleset, portable=rerun, insisting=insisting)
        self.skipped = SKIP in placed.example.tags
        self.problems = [*placed.scenario.problems]
        self.failure: Failure | None = None
        self.done = 0
        self.plan = [] if self.skipped else self._bind()

    def _problem(self, mistake: Mistake, line: int) -> None:
        self.problems.append(mistake.at(self.placed.feature.path, line))

    def _bind(self) -> list[Action]:
        steps, known = self.placed.example.steps, vocabulary(self.placed.feature.system)
        plan, asserted = [], False
        for step in steps:
            action = known.bind(step)
            if isinstance(action, Action):
                plan.append(action)
                asserted = asserted or (action.asserts and not step.in_background)
            elif not (self.placed.scenario.problems and "<" in step.text):
                self._problem(action, step.line)
        if not (asserted or self.problems):
            self._problem(Mistake("this scenario asserts nothing", "End it with a Then."), self.placed.scenario.line)
        return plan

    @property
    def going(self) -> bool:
        return self.done < len(self.plan) and not (self.problems or self.failure)

    def advance(self) -> None:
        """Run the next step."""
        scene, action = self.scene, self.plan[self.done]
        scene.step = self.placed.example.steps[self.done]
        try:
            if scene.refusal and not isinstance(action, ExpectRefusal):
                scene.step = scene.refusal.step
                raise scene.mismatch("it to go ahead", explain(scene.refusal.raw))
            action.run(scene)
            self.done += 1
        except Mismatch as mismatch:
            self.failure = Failure(scene.step, mismatch.expected, mismatch.actual, mismatch.trace)
        except Mistake as mistake:
            self._problem(mistake, scene.step.line)
            if mistake.problem.file:
                self._problem(Mistake("this step met a defect in a rule", mistake.problem.message), scene.step.line)
        except Exception as error:
            self._problem(crash(error, "this step"), scene.step.line)

    def finish(self) -> Result:
        while self.going:
            self.advance()
        if not (self.problems or self.failure or self.rerun):
            advice = "No Then after it uses what it gives. Add one that does, or remove the step."
            for step in self.scene.leftovers():
                self._problem(Mistake("nothing checks this step", advice), step.line)
        status: Status = "failed" if self.problems or self.failure else "skipped" if self.skipped else "passed"
        traces = [*self.scene.earlier, self.scene.trace]
        touched, work = frozenset().union(*(trace.touched for trace in traces)), sum(trace.calls for trace in traces)
        problems = tuple(self.problems)
        return Result(self.placed, status, self.done, self.failure, problems, self.scene.evidence, touched, work)

"""Running one example. `aswritten check` and the pytest plugin both step through a Run."""

from collections.abc import Mapping, Sequence

from aswritten.basics.errors import Defect, Mismatch, Mistake, NotGiven, NothingToCheck, crash
from aswritten.basics.holding import Holding
from aswritten.basics.progress import with_progress
from aswritten.basics.watchdog import watchdog
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, Ruleset
from aswritten.core.system import System
from aswritten.dice.past_the_cut import NO_TOP, RestsOnTheCut, looking_past_the_cut
from aswritten.dice.pools import Pool
from aswritten.purity.game_data import game_data
from aswritten.scenarios.actions import Action, Give, Sentence
from aswritten.scenarios.advice import with_advice
from aswritten.scenarios.assertions import ExpectRefusal
from aswritten.scenarios.descriptions import keywords
from aswritten.scenarios.features import SKIP, Example, Feature, examples_in
from aswritten.scenarios.foresight import Foresight
from aswritten.scenarios.playing import PlayMove
from aswritten.scenarios.precedents import precedent
from aswritten.scenarios.results import Failure, Result, Status
from aswritten.scenarios.sequels import false_sequels
from aswritten.scenarios.state import State
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.values.wording import explain


class Run:
    """Set `under_other_rules` when an example is tried again under a house rule, a mutant or a rival reading.

    Those may stop using one of its inputs, which is then no fault, and their results must not vary with Hypothesis.
    `forced_ruling` keeps the ruleset's reading of that ruling, even if the scenario chooses another.
    `fixed_sample` does without Hypothesis, which a browser cannot run.
    """

    def __init__(
        self,
        example: Example,
        system: System,
        ruleset: Ruleset = AS_WRITTEN,
        *,
        under_other_rules: bool = False,
        forced_ruling: AnyRule | None = None,
        fixed_sample: bool = False,
    ) -> None:
        self.example, self.system, self.allow_unused_steps = example, system, under_other_rules
        self.state = State(system, ruleset, fixed_sample=under_other_rules or fixed_sample, forced_ruling=forced_ruling)
        self._ruleset, self._is_repeat, self._is_past_the_cut = ruleset, False, False
        self.skipped, self._has_a_sequel = SKIP in example.tags, False
        self.problems = [*example.scenario.problems]
        self.failure: Failure | None = None
        self.done, self.read_as = 0, dict[int, tuple[str, ...]]()
        self.plan = [] if self.skipped else self._bind()

    def _problem(self, mistake: Mistake, line: int) -> None:
        self.problems.append(mistake.at(self.example.feature.path, line))

    def _bind(self) -> list[Action]:
        steps, known = self.example.steps, vocabulary(self.system)
        bound = known.read(steps)
        if not self.allow_unused_steps and any(isinstance(each, Mistake) for each in bound):
            bound = with_advice(known, self._ruleset, steps, bound, self.example)
        plan, asserted, has_a_move = [], False, False
        for place, (step, action) in enumerate(zip(steps, bound, strict=True)):
            if isinstance(action, Action):
                plan.append(action)
                for part in action.parts:
                    asserted = asserted or (part.asserts and not step.in_background)
                    has_a_move = has_a_move or isinstance(part, PlayMove)
                    self._has_a_sequel |= (asserted or has_a_move) and isinstance(part, Give)
                if isinstance(action, Sentence):
                    self.read_as[place] = action.read_as
            elif not (self.example.scenario.problems and "<" in step.text):
                self._problem(action, step.line)
        if has_a_move and not self.problems:
            whens = keywords(self.example.feature.language, ("when",))
            for step, action in zip(steps, plan, strict=True):
                if action.parts and isinstance(action.parts[-1], Give) and step.keyword in whens:
                    advice = "Start it with Given, or play a move. `aswritten list` shows them."
                    self._problem(Mistake("this reads as a move, but only gives an input", advice), step.line)
        if not (asserted or self.problems):
            self._problem(Mistake("this scenario asserts nothing", "End it with a Then."), self.example.scenario.line)
        return plan

    @property
    def going(self) -> bool:
        return self.done < len(self.plan) and not (self.problems or self.failure)

    def advance(self) -> None:
        """Run the next step."""
        state, action = self.state, self.plan[self.done]
        state.step = self.example.steps[self.done]
        try:
            if state.refusal and not any(isinstance(part, ExpectRefusal) for part in action.parts):
                state.step = state.refusal.step
                raise Mismatch("it to go ahead", explain(state.refusal.raw) + state.instead())
            with watchdog, Holding(looking_past_the_cut, self._is_past_the_cut):
                action.run(state)
            self.done += 1
        except RestsOnTheCut:
            self._again_past_the_cut()
        except Mismatch as mismatch:
            # A trace follows one branch, so it could not explain a story that has several.
            tree = None if state.branches else state.retrace()
            actual = f"{mismatch.actual}, since {NO_TOP}" if self._is_past_the_cut else mismatch.actual
            self.failure = Failure(
                state.step, mismatch.expected, actual, tree.top if tree else None, self.system.lexicon
            )
        except (NotGiven, NothingToCheck) as lack:
            advice = lack.problem.advice
            if not self.allow_unused_steps:
                known, ruleset = vocabulary(self.system), self._ruleset
                foresight = Foresight(known, ruleset, self.example.steps, self.plan)
                found = foresight.to_do() if isinstance(lack, NotGiven) else foresight.missing_move(state.step)
                advice = found or advice
                advice += f"\n{precedent(known, ruleset, self.example, self.plan)}".rstrip()
            self._problem(Mistake(lack.problem.message, advice), state.step.line)
        except Mistake as mistake:
            if self._is_past_the_cut:
                self._problem(Mistake(f"this cannot be checked for every roll, since {NO_TOP}"), state.step.line)
            self._problem(mistake, state.step.line)
            if mistake.problem.file:
                self._problem(Mistake("this step met a defect in a rule", mistake.problem.message), state.step.line)
        except Exception as error:
            self._problem(crash(error, "this step"), state.step.line)

    def _again_past_the_cut(self) -> None:
        """Start again, and run as far as the present step. An earlier When may have rolled the dice in question."""
        reached, old = self.done, self.state
        self.state = State(self.system, self._ruleset, old.fixed_sample, old.forced_ruling)
        self.done, self._is_past_the_cut = 0, True
        while self.going and self.done <= reached:
            self.advance()

    def _refuse_if_impure(self) -> None:
        data, ruleset, forced = game_data(self.system), self._ruleset, self.state.forced_ruling
        try:
            if not self._is_repeat and data.refuse_if_altered():
                again = Run(
                    self.example, self.system, ruleset, under_other_rules=self.allow_unused_steps, forced_ruling=forced
                )
                again._is_repeat, again.state.fixed_sample = True, self.state.fixed_sample
                if (again.finish().steps_passed, again.state.evidence) != (self.done, self.state.evidence):
                    raise data.unrepeatable()
                data.refuse_if_altered()
        except Defect as defect:
            self.problems.append(defect.problem)

    def finish(self) -> Result:
        while self.going:
            self.advance()
        self._refuse_if_impure()
        # Report unused steps even if the last Then failed, since they often explain the failure: the Then asks a rule
        # that never reads what a Given set.
        has_run_through = not self.failure or (self.failure.step is self.example.steps[-1] and not self.state.refusal)
        if has_run_through and not (self.problems or self.allow_unused_steps):
            for step, advice in self.state.unused_steps().items():
                self._problem(Mistake("nothing checks this step", advice), step.line)
        if self._has_a_sequel and not (self.problems or self.failure or self.allow_unused_steps):
            for mistake in false_sequels(self.system, self.example.steps, self.plan):
                self._problem(mistake, self.example.scenario.line)
        status: Status = "failed" if self.problems or self.failure else "skipped" if self.skipped else "passed"
        traces = [*self.state.earlier, self.state.trace]
        touched, work = frozenset().union(*(trace.touched for trace in traces)), sum(trace.calls for trace in traces)
        rolled = ((getattr(dice, "pool", dice), times) for trace in traces for dice, times in trace.rolled)
        pools = tuple(each for each in rolled if isinstance(each[0], Pool))
        problems, evidence = tuple(self.problems), self.state.evidence
        return Result(
            self.example,
            status,
            self.done,
            self.failure,
            problems,
            evidence,
            touched,
            work,
            pools,
            self.state.past_range,
            self.read_as,
        )


def run_features(
    features: Sequence[Feature],
    systems: Mapping[str, System],
    at_this_table: Ruleset = AS_WRITTEN,
    added_to: Mapping[str, System] | None = None,
) -> list[Result]:
    """The book's features run against the book, and those of a house rule with the house rules in force.

    `added_to` has each game as those house rules make it.
    """
    return [
        Run(example, (added_to or systems)[feature.system.name], at_this_table).finish()
        if feature.house_rule
        else Run(example, systems[feature.system.name]).finish()
        for feature in with_progress(features, "Checking")
        for example in examples_in(feature)
    ]

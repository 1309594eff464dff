"""A walk of a scene over a story's facts."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, islice, starmap
from typing import Any, cast

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, NotGiven
from aswritten.basics.names import spoken
from aswritten.core.rules import AnyRule, SceneInput
from aswritten.dice.odds import EveryRoll
from aswritten.dice.plays import Plays
from aswritten.dice.rolling import Finished, verdict_of
from aswritten.scenarios.facts import Fact
from aswritten.scenarios.inputs import InputsAt
from aswritten.scenarios.results import LEGAL_HERE
from aswritten.scenarios.state import State
from aswritten.scenes.plans import Move, Option, Plan
from aswritten.scenes.scene import Playable
from aswritten.scenes.walking import Standing, Values, Walk, already_over, illegal, leaves
from aswritten.search.answers import answer
from aswritten.search.cases import Cases
from aswritten.values.annotations import BOOLEANS
from aswritten.values.domains import Domain, Product
from aswritten.values.parsing import assemble
from aswritten.values.verdicts import NoAnswer, NoValue
from aswritten.values.wording import show

_LEGAL_MOVES_SHOWN = 8


class StoryWalk(Walk):
    """Reads each input from the story as it is needed. Its values hold only what the present step has changed.

    `told` has the rolls whose results the story gives. `read` gains the name of each input that is taken.
    """

    def __init__(
        self, state: State, scene: Playable, plan: Plan, fall: Callable[..., Plays], exact: Walk | None = None
    ) -> None:
        super().__init__(scene, plan, fall, exact)
        self._state, self.read, self.told = state, set[str](), dict[str, object]()

    def inputs(self, values: Values) -> InputsAt:
        state = self._state
        fresh = {name: [Fact(state.step, value, played=self.scene)] for name, value in values.items()}

        def on_reading(name: str) -> None:
            self.read.add(name)
            state.in_play.reading(name)

        every = {**self.plan.worked_out, **state.system.worked_out}
        worked_out = {name: rules for name, rules in every.items() if name not in values}
        return InputsAt(state.step, state.facts | fresh, {}, worked_out, state.answer, on_reading, state.read_rows)

    def domain_of(self, name: str) -> Domain | None:
        new = (each.domain for each in self.plan.new_inputs if each.name == name)
        declared = next(chain(self.plan.ranges.get(name, ()), new), None)
        return declared and self._state.system.widened(name, declared)

    def known(self, name: str, values: Values) -> tuple[Any, ...]:
        if name in values or not (domain := self.domain_of(name)):
            return (values[name],) if name in values else ()
        if not (inputs := self.inputs(values)).has(name):
            return (self.plan.signature.defaults[name],) if name in self.plan.signature.defaults else ()
        return (verdict_of(lambda: domain.with_rows(inputs.value(name, domain)), ()),)

    def items(self, name: str, values: Values) -> tuple[Any, ...]:
        self._need(name.partition(".")[0], values)
        return super().items(name, values)

    def _need(self, name: str, values: Values) -> None:
        if not self.known(name, values):
            message = f"the {spoken(self.scene.name)} needs the {spoken(name)}, which this scenario has not given"
            domain = self.domain_of(name)
            raise NotGiven(message, f"Add `Given the {spoken(name)} is …`, with {domain}.", {(name,): domain})

    def _ask(self, rule: AnyRule, values: Values) -> Plays:
        asked = self._state.system.to_ask(rule)
        earlier = set(self.read)
        for new in getattr(asked, "new_inputs", ()):
            if isinstance(new, SceneInput):
                self._need(new.name, values)
        is_a_check = any(each is rule for each, *_ in (*self.plan.bars, *self.plan.ends))
        try:
            case = self.inputs(values).case(asked, self.scene if is_a_check else None)
        except NoAnswer as no_answer:
            return (no_answer.verdict,)
        if is_a_check:
            # A move locks the inputs in `read` against later Givens. A rule that forbids moves or ends play reads many
            # inputs that the story has not given yet, so of those it read, keep only ones given or set by the scene.
            self.read = earlier | {name for name in self.read if name in self._state.facts or name in self.plan.sets}
        return self.fall(asked, *case)

    def _is_unsaid(self, name: str, rule: AnyRule, values: Values) -> bool:
        if not (inputs := self.inputs(values)).has(name):
            return name not in rule.signature.defaults
        verdict = verdict_of(inputs.value, (name, rule.inputs.fields[name]))
        return isinstance(verdict, NoValue) and verdict.kind != "illegal"

    def roll(self, move: Move, name: str, values: Values) -> Plays:
        if name not in self.told:
            return super().roll(move, name, values)
        rule, shown = self._state.system.to_ask(move.rolls[name]), self.told[name]
        # Where the story is silent on something that the roll needs, any value of it will do.
        unsaid = Product({key: of for key, of in rule.inputs.fields.items() if self._is_unsaid(key, rule, values)})
        for case in Cases(unsaid, None if unsaid.size <= limits.SAMPLE_CASES else limits.OFFERED_CASES):
            outcomes = leaves(self.exact.ask(move.rolls[name], values | unsaid.named(case)))
            if shown in outcomes:
                return (shown,)
        if all(isinstance(each, NoValue) for each in outcomes):
            return (outcomes[0],)
        return illegal(f"the {spoken(rule.name)} cannot come to {show(shown)} here, however the dice fall")

    def barring(self, move: str) -> NoValue | None:
        """The verdict that stops a move, however it is made. A check that lacks an input stops nothing."""
        with suppress(NotGiven):
            if isinstance(self.ending({}), Finished):
                return cast(NoValue, already_over(self.scene)[0])
        for bar in self.plan.bars_of[self.plan.named[move]]:
            with suppress(NotGiven):
                if isinstance(verdict := self.without_dice(bar, {}), NoValue):
                    return verdict
        return None

    def given_otherwise(self, name: str, picked: object) -> Fact | None:
        """The Given that a yes-or-no pick would overrule. Such a pick says how things stand, as with parts to hand."""
        fact = next(reversed(self._state.facts.get(name, ())), None)
        if not (isinstance(picked, bool) and fact) or fact.played or fact.step.in_background:
            return None
        return fact if assemble(BOOLEANS, [((), fact.raw, False)], name) != picked else None

    def _goes_ahead(self, option: Option, at: Standing) -> bool:
        if any(starmap(self.given_otherwise, option.picked)):
            return False
        return not all(isinstance(leaf, NoValue) for leaf in leaves(self.tell(option, at)))

    def legal_steps(self, at: Standing) -> list[str]:
        """The steps that could be played. One that needs what the story has not given is left out."""
        steps: list[str] = []
        for side, move in self.moves_by_side():
            with suppress(Mistake, NoAnswer):
                legal = (each.step for each in self.options([move], side, {}) if self._goes_ahead(each, at))
                steps += islice(legal, _LEGAL_MOVES_SHOWN if move.lists else 1)
        return steps

    def legal_moves(self, at: Standing) -> str:
        """The same in words, for a refusal."""
        steps = self.legal_steps(at)
        steps = steps[:_LEGAL_MOVES_SHOWN] + ["more"] * (len(steps) > _LEGAL_MOVES_SHOWN)
        return LEGAL_HERE + "; ".join(steps) if steps else ""


def exact_walk_of(state: State, scene: Playable) -> StoryWalk:
    return StoryWalk(state, scene, state.ruleset.function_for(scene)(), _every_fall)


def _every_fall(rule: AnyRule, *case: object) -> Plays:
    return EveryRoll().every_fall(answer, rule, case, verdict_of)

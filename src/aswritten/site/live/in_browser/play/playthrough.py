"""A story of one scene, told as far as it goes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import spoken
from aswritten.core.following import rules_behind
from aswritten.core.ruleset import Call, Ruleset, Tree, tracing, under
from aswritten.core.system import System
from aswritten.dice.pools import Chance
from aswritten.dice.rolling import Finished
from aswritten.scenarios.actions import Fix, Give
from aswritten.scenarios.features import Step
from aswritten.scenarios.playing import PlayMove, standing_in
from aswritten.scenarios.state import State
from aswritten.scenarios.stories import typed_steps
from aswritten.scenarios.story_walk import exact_walk_of
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.scenes.plans import Move
from aswritten.scenes.scene import Playable, opening_of
from aswritten.scenes.walking import Standing
from aswritten.values.plain_data import RuleRef, as_data
from aswritten.values.verdicts import NoAnswer, NoValue


class Turn(NamedTuple):
    """One move. Its steps are those from `first` to its When, and `used` are the rules that it consulted."""

    first: int
    words: str
    move: Move
    rolled: Sequence[tuple[Chance, object]]
    before: Mapping[str, object]
    after: Mapping[str, object]
    used: Sequence[RuleRef]
    refusal: NoValue | None


class Playthrough:
    """`steps` are those that could be told, and `fault` says why the next could not. A refused move is the last."""

    def __init__(self, system: System, ruleset: Ruleset, scene: Playable, steps: Sequence[str]) -> None:
        self.system, self.ruleset, self.scene = system, ruleset, scene
        self.state = State(system, ruleset, fixed_sample=True, step=Step(0, "Given", "given", ""))
        self.walk = exact_walk_of(self.state, scene)
        self.steps, self.turns = list[str](), list[Turn]()
        self.fault: Mistake | None = None
        self._next_turn: int | None = None
        try:
            for step in typed_steps(steps, 1):
                if not self.state.refusal:
                    self._tell(step)
        except Mistake as mistake:
            self.fault = mistake

    def up_to(self, end: int | None, *more: str) -> "Playthrough":
        return Playthrough(self.system, self.ruleset, self.scene, [*self.steps[:end], *more])

    @property
    def has_run_out(self) -> bool:
        """Whether play must stop: the book has no answer to the last move, or refused it after dice were rolled."""
        last = self.turns[-1] if self.turns else None
        return bool(last and last.refusal and (last.refusal.kind != "illegal" or last.rolled))

    def going_on(self) -> "Playthrough":
        """The game from which the next move is made: without a last one that was refused, or that went wrong."""
        if self.state.refusal:
            return self.up_to(self.turns[-1].first)
        return self.up_to(self._next_turn) if self.fault or self.state.fixed.settles_the_play else self

    def _tell(self, step: Step) -> None:
        state = self.state
        if isinstance(action := vocabulary(self.system).bind(step.kind, step.text), Mistake):
            raise Mistake(action.problem.message)
        state.step, is_a_move = step, isinstance(action, PlayMove) and action.scene is self.scene
        if not (is_a_move or isinstance(action, Give | Fix)):
            raise Mistake(f'"{step.text}" is neither a Given nor a move of the {spoken(self.scene.name)}')
        if self._next_turn is None and (self.turns or is_a_move or isinstance(action, Fix)):
            self._next_turn = len(self.steps)
        if isinstance(action, PlayMove):
            self._play(action, step)
        else:
            action.run(state)
        self.steps.append(f"{'When' if is_a_move else 'Given'} {step.text}")

    def _play(self, action: PlayMove, step: Step) -> None:
        state, before, rolled = self.state, self.values() | self.round_effects(), len(self.state.fixed.rolled)
        state.trace = tree = Tree()
        action.run(state)
        if not state.refusal and (state.branches or state.fixed.settles_the_play):
            raise Mistake(f'the dice that are given are not those that "{step.text}" rolls')
        refusal = state.refusal.raw if state.refusal else None
        used = self.consulted(tree, None if refusal else action.move)
        assert self._next_turn is not None
        dice = state.fixed.rolled[rolled:]
        self.turns.append(Turn(self._next_turn, step.text, action.move, dice, before, self.values(), used, refusal))
        self._next_turn = None

    @contextmanager
    def looking(self) -> Iterator[Tree]:
        """For asking the scene's rules without making a move."""
        self.state.trace = tree = Tree()
        with under(self.state.ruleset), tracing(tree):
            yield tree

    def consulted(self, tree: Tree, made: Move | None) -> list[RuleRef]:
        """The rules behind a move that was `made`, or else behind its refusal.

        The scene's endings and bars (rules that forbid moves) are checked for every move, so they are listed only for a
        refusal.
        """

        def below(call: Call) -> Iterator[RuleRef]:
            yield call.rule
            yield from (rule for child in call.children.values() for rule in below(child))

        plan, tops = self.walk.plan, tree.root.children
        if made:
            own = [made.rule, *made.rolls.values(), *(each.rule for each in plan.effects_of[made.name])]
            own += rules_behind(self.system.worked_out, [name for rule in own for name in rule.inputs.fields])
            return [rule for each in own if each.ref in tops for rule in below(tops[each.ref])]
        ends = {end.rule.ref for end in plan.ends}
        return [rule for top in reversed(tops.values()) if top.rule not in ends for rule in below(top)]

    def values(self) -> dict[str, object]:
        """The state of play, as far as the story has given it."""
        plan, facts = self.walk.plan, self.state.facts
        found = {name: facts[name][-1].raw for name in plan.sets if name in facts and facts[name][-1].played}
        with self.looking():
            for name in plan.sets:
                # Part of a record may be given, and the rest be asked for only when a move needs it.
                with suppress(Mistake):
                    found.update((name, v) for v in self.walk.known(name, {}) if not isinstance(v, NoValue))
        unread = [name for name in plan.sets if name in facts and name not in found]
        found |= {name: value for name, value in self.inputs().items() if name in unread} if unread else {}
        return {name: as_data(found[name]) for name in plan.sets if name in found}

    def round_effects(self) -> dict[str, object]:
        """What a round that is about to begin will set, unless that takes dice.

        A story plays this as part of the round's first move. A player has to see it before choosing that move.
        """
        at = standing_in(self.state, self.scene)
        with suppress(Mistake), self.looking():
            if at.turn is None and not self.walk.ending({}):
                begun, *other_falls = self.walk.start_round(at)
                return as_data(begun.values) if isinstance(begun, Standing) and not other_falls else {}
        return {}

    def inputs(self) -> dict[str, object]:
        """The starting inputs: those given, and the defaults of those that are not worked out from others."""
        given, found = self.state.inputs({}), dict[str, object]()
        opening = opening_of(self.system, self.scene)
        usual = {new.name: new.as_written() for new in getattr(opening, "new_inputs", ())}
        usual |= self.walk.plan.signature.defaults
        for name, domain in opening.inputs.fields.items():
            with suppress(Mistake, NoAnswer):
                if name in self.state.facts or (name in usual and not given.has(name)):
                    found[name] = given.value(name, domain) if name in self.state.facts else usual[name]
        return found

    def ending(self) -> Finished[object] | NoValue | None:
        with suppress(Mistake), self.looking():
            return self.walk.ending({})
        return None

    def sides_in_turn(self) -> list[object]:
        """The sides in turn order, starting with the side whose turn it is."""
        sides, turn = [*self.walk.plan.sides], standing_in(self.state, self.scene).turn or 0
        return sides[turn:] + sides[:turn]

"""A When that makes a move of a scene. A story may make only the moves that the scene allows at that point."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import spoken
from aswritten.core.additions import declared_inputs
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Tree, ruleset_in_force, tracing, under
from aswritten.core.system import System
from aswritten.dice.plays import Plays
from aswritten.dice.rolling import Finished, on_terms, verdict_of
from aswritten.scenarios.actions import Action
from aswritten.scenarios.branches import Branches
from aswritten.scenarios.facts import Fact, Inputs
from aswritten.scenarios.fixed import Fixed
from aswritten.scenarios.nouns import Nouns
from aswritten.scenarios.one_story import refuse_givens_before
from aswritten.scenarios.own_inputs import OwnInputs
from aswritten.scenarios.results import Asked
from aswritten.scenarios.state import State
from aswritten.scenarios.story_walk import StoryWalk, exact_walk_of
from aswritten.scenes.plans import Move, Option, Plan
from aswritten.scenes.scene import Playable, holder_of
from aswritten.scenes.walking import Standing, already_over
from aswritten.search.answers import Case, answer
from aswritten.values.paths import part_of, value_of
from aswritten.values.plain_data import Fields, as_data
from aswritten.values.verdicts import NoAnswer, NoValue, Odds, outcomes_of


class _Call(NamedTuple):
    """One call of a rule, with all that it takes to make it again and show its working."""

    rule: AnyRule
    case: Case
    ruleset: Any
    dice: Fixed

    def retrace(self) -> Tree:
        dice = self.dice.copy()
        with under(self.ruleset), tracing(tree := Tree()), on_terms(fixed_choice=dice.left_open):
            answer(self.rule, self.case, dice.player)
        return tree


@dataclass(frozen=True)
class _Played:
    """One outcome of a move: the inputs that it set and its named rolls, whose turn is next, and its rule's answer."""

    values: tuple[tuple[str, object], ...]
    turn: int | None
    result: object


@dataclass(frozen=True)
class PlayMove(Action):
    """`side` is None if the step does not say who moves. `inputs` has the picks, and any other inputs in the step."""

    scene: Playable
    move: Move
    plan: Plan
    side: object
    inputs: Inputs
    system: System

    @classmethod
    def checked(cls, nouns: Nouns, name: str, side: object, inputs: Inputs) -> "PlayMove":
        scene, move = nouns.moves[name]
        places = {path: raw for path, raw in inputs.items() if path[0] in move.lists}
        if each := [path[0] for path in places if path[0] in move.each]:
            raise Mistake(f"{spoken(name)} is played for each {spoken(each[0])}, so none can be picked")
        others = nouns.checked({path: raw for path, raw in inputs.items() if path not in places})
        return cls(scene, move, nouns.system.extended.function_for(scene)(), side, {**others, **places}, nouns.system)

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        return self.move.rule, self.scene

    @property
    def reads(self) -> Iterable[str]:
        asked = (self.system.to_ask(rule) for rule, _ in self.plan.parts)
        added = (new.name for rule in asked for new in getattr(rule, "new_inputs", ()))
        return *self.plan.ranges, *self.move.own, *added

    def run(self, state: State) -> None:
        _Playing(self, state).run()

    def seen(self, state: State) -> tuple[str, object]:
        """After `run`: a name for what the move changed, and its value."""
        names = [name for name in state.in_play.scenes[self.scene].changed if state.facts[name][-1].step is state.step]
        names.sort(key=[*state.facts].index)

        def now() -> object:
            values = [as_data(state.facts[name][-1].raw) for name in names]
            return values[0] if len(names) == 1 else Fields("state", (*zip(names, values, strict=True),))

        name = spoken(names[0]) if len(names) == 1 else "now" if names else ""
        return name, state.together([stopped or now() for stopped in state.visit()])


class _Playing:
    """One step that makes a move. `last` has the latest call of each rule, with its verdict."""

    def __init__(self, action: PlayMove, state: State) -> None:
        self.action, self.state, self.scene = action, state, action.scene
        self.exact = exact_walk_of(state, self.scene)
        self.plan = self.exact.plan
        self.move = self.plan.named.get(action.move.name, action.move)
        self.walk = StoryWalk(state, self.scene, self.plan, self._one_fall, self.exact)
        self.unspent = state.fixed
        self.dice, self.last = state.fixed, dict[AnyRule, tuple[_Call, object]]()

    def _one_fall(self, rule: AnyRule, *case: object) -> Plays:
        call = _Call(rule, case, ruleset_in_force.get(), self.dice.copy())
        self.last[rule.stands_for] = call, (verdict := answer(rule, case, verdict_of))
        return (verdict,)

    @property
    def _start(self) -> Standing:
        return standing_in(self.state, self.scene)

    def run(self) -> None:
        state = self.state
        with under(state.ruleset), tracing(state.trace):
            self._give_the_rest()
            tried = [(stopped, None) if stopped else self._in_this_branch() for stopped in state.visit()]
            state.spend([dice for _, dice in tried])
            self._use_what_came_before()
            verdict = state.together(verdicts := [verdict for verdict, _ in tried])
            call = self.last[self.move.rule][0] if self.move.rule in self.last else None
            if call:
                result = as_data(value_of(verdict, ("result",)))
                state.evidence[state.step] = Asked(self.move.rule.ref, as_data(call.case), result)
            state.refusal, state.instead = state.note(verdict) if isinstance(verdict, NoValue) else None, self._instead
            if not state.refusal:
                refuse_givens_before(self.move, state, self.scene, self.plan)
                self._leave(verdicts)
        if state.refusal and not call:
            call = next((each for each, gave in reversed(self.last.values()) if gave == verdict), None)
        state.retrace = call.retrace if call else lambda: None

    def _give_the_rest(self) -> None:
        """Treat each scene input in the step as a Given, unless the input is in play with that value already."""
        state = self.state
        for path, raw in self.action.inputs.items():
            if path[0] in self.move.own:
                continue
            domain = self.walk.domain_of(path[0]) if path[0] in state.in_play.since else None
            if not domain or state.inputs({}).value(path[0], domain) != state.inputs({path: raw}).value(
                path[0], domain
            ):
                state.give(path, raw)

    def _use_what_came_before(self) -> None:
        """Mark the previous move and the scene's inputs as used, even if this move reads none of them."""
        if so_far := self.state.in_play.scenes.get(self.scene):
            so_far.turn.used = True
        for fact in chain(*(self.state.facts.get(name, ()) for name in self.plan.ranges)):
            fact.used = True

    def _in_this_branch(self) -> tuple[object, Fixed | None]:
        """The move's verdict, and the fixed dice that it leaves, or None if it could not be tried."""
        self.dice, own = self.state.fixed.copy(), OwnInputs(self.state, self.walk, self.move, self.action.inputs)
        try:
            option, self.walk.told = own.option(self.action.side), dict(own.rolls())
        except NoAnswer as no_answer:
            return no_answer.verdict, None
        with on_terms(fixed_choice=self.dice.left_open):
            return self.dice.player(self._play, (option,)), self.dice

    def _play(self, option: Option) -> object:
        (after,) = self._over_under_earlier_rules() or self.walk.tell(option, self._start)
        if not isinstance(after, Standing):
            return after
        # This raises a fault if play now has two endings at once.
        self.walk.ending(after.values)
        rolled = {name: self.last[rule][1] for name, rule in self.move.rolls.items() if name not in self.walk.told}
        return _Played((*(rolled | self.walk.told | after.values).items(),), after.turn, self.last[self.move.rule][1])

    def _over_under_earlier_rules(self) -> Plays:
        """Refuse the move if the scene had ended under the last move's ruleset: a value set since cannot reopen it."""
        so_far = self.state.in_play.scenes.get(self.scene)
        if not so_far or so_far.ruleset is self.state.ruleset:
            return ()
        with under(so_far.ruleset), tracing(None):
            return already_over(self.scene) if isinstance(self.exact.ending({}), Finished) else ()

    def _leave(self, verdicts: Sequence[object]) -> None:
        """Put what the move did into the story's facts."""
        state = self.state
        # A roll that a Given has fixed stays fixed, so it gets no new fact.
        given = {name for name in self.move.rolls if any(not fact.played for fact in state.facts.get(name, ()))}
        given -= {path[0] for path in self.action.inputs}
        names = [*dict.fromkeys(name for each in _plays_in(verdicts) for name, _ in each.values if name not in given)]
        verdicts = [self._with_all(verdict, names) for _, verdict in zip(state.visit(), verdicts, strict=True)]
        turn, facts = state.note(None, played=self.scene), {name: self._fact(name) for name in names}
        # No input's name has a space, so the key "turn in …" cannot clash with an input.
        state.facts |= {name: [fact] for name, fact in {**facts, f"turn in {self.scene.name}": turn}.items()}

        def left(played: _Played) -> list[tuple[Fact, object]]:
            return [(turn, played.turn), *((facts[name], value) for name, value in played.values)]

        for fact, value in left(next(_plays_in(verdicts))):
            fact.raw = value
        if state.branches or Odds in map(type, verdicts):
            state.branches = state.branches or Branches()
            state.branches.go_on(verdicts, left, chain(*state.facts.values()))
        state.in_play.after_a_move(self.scene, self.plan, state.ruleset, turn, names, self._used(names))

    def _used(self, changed: Iterable[str]) -> set[str]:
        """The inputs that only a move may change from now on. A pick or a house rule's own input may still vary."""
        picks = {name for move in self.plan.moves for name in move.own}
        read = self.walk.read | (self.plan.ranges.keys() & self.state.facts.keys())
        return (read - picks - declared_inputs(self.state.system).keys()) | {
            name for name in changed if name in self.plan.sets
        }

    def _with_all(self, verdict: object, names: Sequence[str]) -> object:
        """Give each outcome a value for all of `names`. An input that it did not set keeps its earlier value."""
        if isinstance(verdict, Odds):
            chances: dict[Any, Any] = {}
            for outcome, chance in verdict.chances.items():
                whole = self._with_all(outcome, names)
                chances[whole] = chances.get(whole, 0) + chance
            return replace(verdict, chances=chances)
        if not isinstance(verdict, _Played):
            return verdict
        usual, values = {new.name: new.as_written() for new in self.plan.new_inputs}, dict(verdict.values)
        every = ((name, next(iter(self.walk.known(name, values)), usual.get(name))) for name in names)
        return replace(verdict, values=tuple(every))

    def _fact(self, name: str) -> Fact:
        state, move, rolled = self.state, self.move, self.move.rolls.get(name)
        effects = [each.rule for each in self.plan.effects if each.name == name and each.rule in self.last]
        source = self.last.get(rolled or (effects[-1] if effects else move.rule))
        state.retrace_of[name] = source[0].retrace if source else lambda: None
        if rolled:
            return Fact(state.step, None, played=state.system.to_ask(rolled), is_spent=True)
        domain = self.plan.widest(name) or part_of(move.rule.result, () if move.sets == name else (name,))
        return Fact(state.step, None, played=holder_of(state.system, self.scene, name, domain))

    def _instead(self) -> str:
        # Trying other moves must not replace the working of the one that was refused.
        retrace = self.state.retrace
        with under(self.state.ruleset), tracing(None):
            # Unfixed dice split a story into branches, and `visit` loads each branch's values into the state in turn.
            # Stop at the first branch in which play was still going, so that the legal moves are that branch's.
            next((stopped for stopped in self.state.visit() if not stopped), None)
            moves = self.exact.legal_moves(self._as_the_round_began())
        self.state.retrace = retrace
        return moves

    def _as_the_round_began(self) -> Standing:
        """The state once the round has begun: fixed dice rolled then, as for initiative, affect what is legal."""
        start, self.dice = self._start, self.unspent.copy()
        with suppress(Mistake, NoAnswer):
            if start.turn is None and not self.exact.ending(start.values):
                begun = self.dice.player(lambda: self.walk.start_round(start)[0], ())
                return begun if isinstance(begun, Standing) else start
        return start


def standing_in(state: State, scene: Playable) -> Standing:
    """Where the story stands in a scene. It holds only the turn, as `StoryWalk` reads values from the story's facts."""
    so_far = state.in_play.scenes.get(scene)
    return Standing({}, so_far.turn.raw if so_far else None)


def legal_steps(state: State, scene: Playable) -> list[str]:
    """The moves of a scene that the story could play next."""
    # Unfixed dice split a story into branches, and `visit` loads each branch's values into the state in turn. Stop at
    # the first branch in which play is still going, so that the legal moves are that branch's.
    next((stopped for stopped in state.visit() if not stopped), None)
    return exact_walk_of(state, scene).legal_steps(standing_in(state, scene))


def _plays_in(verdicts: Iterable[object]) -> Iterator[_Played]:
    return (each for verdict in verdicts for each in outcomes_of(verdict) if isinstance(each, _Played))

"""A scene played to its end: each side follows its tactic, or has a choice."""

from collections.abc import Mapping
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from aswritten.core.following import inputs_behind
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, ruleset_in_force, tracing
from aswritten.dice.odds import EveryRoll, Memory
from aswritten.dice.plays import Plays, Roll
from aswritten.dice.rolling import choose, terms_in_force
from aswritten.dice.steps import EveryFall, Moment, Stepper, Steps, moment_of
from aswritten.dice.work import Work
from aswritten.scenes.faults import dead_end, no_such_move, thwarted, undecided
from aswritten.scenes.plans import Intent, Move, Option, Plan, Tactics
from aswritten.scenes.walking import Standing, Values, Walk, is_illegal, leaves, one_fall, then
from aswritten.values.verdicts import NoAnswer, NoValue

# The (side, tactic) pairs passed to a scene's `play`; a tactic says which move that side makes. These are used as a
# cache key, and a frozenset works out its hash only once.
Given = frozenset[tuple[object, AnyRule | Intent]]


def exact_walk(scene: AnyRule, plan: Plan) -> Walk:
    """A walk that gives every fall of the dice. The limit on rolls is counted afresh for each call of a rule."""
    memory = Memory()
    return Walk(scene, plan, lambda rule, *case: EveryRoll(memory).outcomes(rule, *case))


class _Solving(Walk):
    """The walk for exact odds, which works out each part of play only once.

    Some inputs are read only by moves' rolls, as a skill often is. Those are kept out of the standings, in `for_rolls`.
    So processes that differ in nothing else can share one walk, with all that it knows of what follows each roll.
    """

    def __init__(self, scene: AnyRule, plan: Plan, fall: EveryFall, state: tuple[str, ...]) -> None:
        super().__init__(scene, plan, fall)
        self.for_rolls, self.rolls_made, self.arrivals = Values(), 0, dict[Moment, Plays]()
        self._in_range = _found_in_range(plan, ruleset_in_force.get())
        self._state, self._settled = state, dict[object, dict[object, Plays]]()
        self._latest: tuple[Move | None, Standing | None, dict[object, Plays]] = None, None, {}
        self._after_rolls: dict[object, dict[object, Plays]] = {}

    def roll(self, move: Move, name: str, values: Values) -> Plays:
        self.rolls_made += 1
        return self.ask(move.rolls[name], self.for_rolls | values)

    def _rolling(self, move: Move, at: Standing, own: Values, places: Mapping[str, int], rolls: list[str]) -> Plays:
        if len(rolls) != 1 or places or not self.for_rolls:
            return super()._rolling(move, at, own, places, rolls)
        situation = move, at.turn, *[at.values[name] for name in self._state], *own.values()
        known, finish = self._after_rolls.setdefault(situation, {}), super()._rolling

        def after(shown: object) -> Plays:
            if plays := known.get(shown):
                self.work += 1
                return plays
            return known.setdefault(shown, finish(move, at, {**own, rolls[0]: shown}, places, []))

        return then(self.roll(move, rolls[0], at.values | own), after)

    def settle(self, move: Move, at: Standing, own: Values, places: Mapping[str, int], result: Any) -> Plays:
        latest_move, latest_at, known = self._latest
        if move is not latest_move or at is not latest_at:
            if places or self.plan.effects_of[move.name]:
                return super().settle(move, at, own, places, result)
            untouched = [at.values[name] for name in self._state if name not in self.plan.set_by[move.name]]
            self._latest = move, at, (known := self._settled.setdefault((move, at.turn, *untouched), {}))
        if plays := known.get(result):
            self.work += 1
            return plays
        return known.setdefault(result, super().settle(move, at, own, places, result))


class Process(Steps):
    """A scene with its unchanging inputs fixed. Each state is a `Moment` of the inputs that the moves do change."""

    def __init__(self, scene: AnyRule, plan: Plan, values: Values, tactics: Given) -> None:
        self._scene, self._plan = scene, plan
        self._tactics, self._moment, self._for_rolls = _under_tactics(plan, tactics, (*values,))
        self._fixed = dict(values)
        for name in self._moment.names:
            del self._fixed[name]
        self._key = self._moment, *self._fixed.values()
        self._exact: Walk | None = None
        self._solving: tuple[_Solving, Values, Values] | None = None
        self.work = 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Process) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def moment(self, at: Standing) -> Moment:
        return self._moment([at.turn, *[at.values[name] for name in self._moment.names]])

    def plays(self, state: Moment, every_fall: EveryFall, shared: dict[object, Any]) -> Plays:
        if not self._solving:
            fixed = dict(self._fixed)
            for_rolls = {name: fixed.pop(name) for name in self._for_rolls}
            if (key := (ruleset_in_force.get(), self._moment, *fixed.values())) not in shared:
                shared[key] = _Solving(self._scene, self._plan, every_fall, self._moment.names)
            self._solving = shared[key], fixed, for_rolls
        walk, fixed, for_rolls = self._solving
        # The walk may be in the middle of another process's step, if one of the scene's own rules plays the scene.
        outer, work = (walk.fall, walk.for_rolls), walk.work
        walk.fall, walk.for_rolls = every_fall, for_rolls
        try:
            return self._step(walk, fixed, state)
        finally:
            (walk.fall, walk.for_rolls), self.work = outer, self.work + walk.work - work

    def __call__(self, state: Moment) -> Any:
        self._exact = self._exact or exact_walk(self._scene, self._plan)
        (after,) = self._step(Walk(self._scene, self._plan, one_fall, self._exact), self._fixed, state)
        if isinstance(after, NoValue):
            raise NoAnswer.of(after)
        return after

    def compiled(self, start: Moment, work: Work, dice: Any = None) -> Stepper | None:
        # Imported here to keep start-up quick, since few scenes are big enough to need compiling.
        from aswritten.scenes.compiled import compile_scene

        return compile_scene(exact_walk(self._scene, self._plan), self._tactics, start, self._fixed, work, dice)

    def _step(self, walk: Walk, fixed: Values, state: Moment) -> Plays:
        at = Standing(fixed | dict(zip(state.names, state[1:], strict=True)), state[0])
        if at.turn is None and not self._plan.effects_of[""]:
            return self._turn(walk, Standing(at.values, 0), has_anyone_moved=False)
        if at.turn is None:
            return then(walk.start_round(at), partial(self._turn, walk, has_anyone_moved=False))
        return self._turn(walk, at, has_anyone_moved=True)

    def _turn(self, walk: Walk, at: Standing, *, has_anyone_moved: bool) -> Plays:
        """The next move of this round. A side with no legal move passes."""
        while at.turn is not None:
            if plays := self._decide(walk, self._plan.sides[at.turn], at):
                return then(plays, partial(self._arrive, walk))
            at = Standing(at.values, walk.next_turn(at.turn))
        if has_anyone_moved:
            return (self.moment(at),)
        if ending := walk.ending(at.values):
            return (ending,)
        raise dead_end(walk.exact, at)

    def _arrive(self, walk: Walk, at: Standing) -> Plays:
        if at.arrival:
            return at.arrival
        moment, rolls_made = self.moment(at), isinstance(walk, _Solving) and walk.rolls_made
        if isinstance(walk, _Solving) and (known := walk.arrivals.get(moment)):
            at.arrival = known
            return known
        plays: Plays = (walk.ending(at.values) or moment,)
        # If the next side is set to make a move that only passes the turn, play that move now, so that the state before
        # it need not be solved. With two sides, that halves the number of states.
        tactic = at.turn is not None and self._tactics.get(self._plan.sides[at.turn])
        if (
            plays[0] is moment
            and isinstance(tactic, Intent)
            and (move := self._plan.named.get(tactic.move))
            and move.is_idle
        ):
            plays = self._turn(walk, at, has_anyone_moved=True)
        # What came of a roll may be different for another process that shares this walk.
        if isinstance(walk, _Solving) and walk.rolls_made == rolls_made:
            walk.arrivals[moment] = at.arrival = plays
        return plays

    def _decide(self, walk: Walk, side: object, at: Standing) -> Plays:
        """Empty if the side has no legal move."""
        if (tactic := self._tactics.get(side)) is None:
            return self._choose(walk, side, at)
        if isinstance(tactic, Intent):
            plays = self._follow(walk, side, at, tactic)
            return plays if not is_illegal(plays) or any(walk.legal_options(side, at)) else ()
        if not any(walk.legal_options(side, at)):
            return ()
        return then(walk.ask(tactic, at.values), partial(self._follow, walk, side, at))

    def _tried(self, walk: Walk, option: Option, at: Standing) -> Plays:
        if walk is walk.exact:
            return walk.make(option, at)
        with tracing(None):
            return walk.exact.make(option, at)

    def _follow(self, walk: Walk, side: object, at: Standing, intent: Intent) -> Plays:
        """The first legal way to do what a tactic asks."""
        if not (move := self._plan.named.get(intent.move)):
            return (no_such_move(intent.move),)
        reason = "there is no such pick"
        for option in walk.options([move], side, at.values):
            if all(self._is_meant(walk, option, at, *wanted) for wanted in intent.picked):
                if not is_illegal(plays := self._tried(walk, option, at)):
                    return plays if walk is walk.exact else walk.make(option, at)
                reason = leaves(plays)[0].reason
        return (thwarted(side, move.name, reason),)

    def _is_meant(self, walk: Walk, option: Option, at: Standing, name: str, wanted: object) -> bool:
        """Whether an option's pick is what the tactic wants. A list's item is named by its position or by its value."""
        picked: Any = dict(option.picked)[name]
        source = option.move.picks[name]
        return bool(
            wanted == (walk.items(source, at.values)[picked - 1] if source and type(wanted) is not int else picked)
        )

    def _choose(self, walk: Walk, side: object, at: Standing) -> Plays:
        options, tried = (
            walk.options(self._plan.moves_of[side], side, at.values),
            walk.make if walk is walk.exact else partial(self._tried, walk),
        )
        legal = [(each, plays) for each in options if not is_illegal(plays := tried(each, at))]
        if not legal[1:]:
            return () if not legal else legal[0][1] if walk is walk.exact else walk.make(legal[0][0], at)
        named, wants = {_words(each): (each, plays) for each, plays in legal}, self._plan.wants.get(side)
        if walk is not walk.exact:
            return walk.make(named[choose(side, named, wants=wants)][0], at)
        offered = terms_in_force.get().fixed_choice(side, tuple(named))
        if not offered[1:]:
            return named[offered[0]][1]
        if wants is None:
            raise undecided(self._scene, side, offered, legal[0][0])
        return _choice(side, offered, wants), *chain.from_iterable(named[each][1] for each in offered)


@lru_cache(maxsize=1024)
def _under_tactics(plan: Plan, given: Given, inputs: tuple[str, ...]) -> tuple[Tactics, type[Moment], list[str]]:
    """Each side's tactic, the class of the states, and the unchanging inputs that only moves' rolls read.

    A state omits inputs set only by moves that no tactic plays.
    """
    tactics = {**plan.tactics, **dict(given), **plan.asked}
    intents = [each.move for side in plan.sides if isinstance(each := tactics.get(side), Intent)]
    changing = (
        plan.sets
        if len(intents) < len(plan.sides)
        else [n for move in ("", *intents) for n in plan.set_by.get(move, ())]
    )
    rules = [
        *(each.rule for parts in (plan.moves, plan.effects, plan.ends, plan.bars) for each in parts),
        *(each for each in tactics.values() if not isinstance(each, Intent)),
    ]
    read = {*plan.sets, *(new.name for new in plan.new_inputs)}
    read |= {name for rule in rules for name in rule.inputs.fields}
    read |= {holder for move in plan.moves for holder in move.holders.values()}
    not_given = {name: rules for name, rules in plan.worked_out.items() if name not in inputs}
    read = inputs_behind(not_given, read)
    state = tuple(name for name in inputs if name in changing)
    return tactics, moment_of(state), [name for name in inputs if name not in read]


@lru_cache(maxsize=16)
def _found_in_range(plan: Plan, ruleset: Ruleset) -> set[tuple[str, object]]:
    """The values already found to be in range. The set is shared, since a comparison solves thousands of starts."""
    return set()


@lru_cache(maxsize=4096)
def _words(option: Option) -> str:
    return option.words


@lru_cache(maxsize=4096, typed=True)
def _choice(side: object, options: tuple[str, ...], wants: object) -> Roll:
    """The same choice is the same object, so that equal steps are solved once."""
    return Roll(options, [1] * len(options), chooser=(side, wants))

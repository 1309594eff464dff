"""Odds from seeded plays, for a question that is too big to solve. The same question always gets the same estimate."""

import math
import random
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import TooBig
from aswritten.basics.holding import Holding
from aswritten.basics.names import listed
from aswritten.basics.progress import with_progress
from aswritten.basics.watchdog import watched
from aswritten.core.roller_in_force import roller_in_force
from aswritten.core.rules import Rule
from aswritten.core.ruleset import AnyFunction, ruleset_in_force, trace_in_force
from aswritten.dice.methods import lightly_traced
from aswritten.dice.plays import Roll, roll_of
from aswritten.dice.pure_rounds import OneRound, guarded
from aswritten.dice.rolling import Finished, as_chance, terms_in_force, verdict_of
from aswritten.dice.steps import Stepper, Steps, is_mid_round
from aswritten.dice.work import Work
from aswritten.values.intervals import STANDARD_ERRORS, error_of_mean
from aswritten.values.verdicts import NEVER_ENDS, UNFINISHED, NoAnswer, NoValue, Odds, Rough
from aswritten.values.wording import show

_OPTIONS_SHOWN = 4
_PLAYS_TRACED = 5
_MOST_CUT_OFF = 20
_POOLS_REMEMBERED = 1000
# The work charged for running one round function, and for one move of a scene that could not be compiled.
# The unit is roughly the time that one step of a compiled scene takes.
_STEPS_IN_A_ROUND, _STEPS_IN_A_WALKED_MOVE = 2, 200


class RandomDice:
    """The roller for an estimate. `rolls` counts all its rolls, and `rounds` counts the rounds of the current play."""

    def __init__(self, work: Work) -> None:
        # Of Python's random functions, only this one is promised to give the same numbers in every version.
        self._random = random.Random(0).random
        self._pools: dict[object, tuple[object, Roll, list[float]]] = {}
        self._compiled: dict[object, Stepper | None] = {}
        self._latest: tuple[object, Stepper | None] = None, None
        self._guarded: set[object] = set()
        self.rolls = self.rounds = self.cut_off = self._depth = 0
        self.cut, self.work = False, work

    def pick(self, ends: Sequence[float]) -> int:
        """The index of an outcome, given the running totals of the chances."""
        self.rolls += 1
        return bisect(ends, self._random(), 0, len(ends) - 1)

    def roll(self, chance: object) -> Any:
        # Look the pool up by id, since hashing it is slow and a rule usually rolls the very same object each time.
        if not (known := self._pools.get(id(chance))):
            if len(self._pools) > _POOLS_REMEMBERED:
                self._pools.clear()
            roll = roll_of(as_chance(chance))
            known = self._pools[id(chance)] = chance, roll, [*accumulate(roll.chances)]
            self.cut |= roll.cut
            if trace := trace_in_force.get():
                trace.rolled.add((roll.dice, 1))
        return known[1].outcomes[self.pick(known[2])]

    def choose(self, who: object, options: tuple[Any, ...], wants: object) -> Any:
        among = listed([*map(show, options[:_OPTIONS_SHOWN]), *["more"] * bool(options[_OPTIONS_SHOWN:])], "or")
        raise NeedsATactic(f"no estimate can find whether the {show(who)} should choose {among}", _advice(who))

    def call(self, function: AnyFunction, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return function(*args, **kwargs)

    @watched
    def play_out(self, one_round: OneRound, start: Any) -> Any:
        is_outermost, self._depth = not self._depth, self._depth + 1
        try:
            ending, rounds = self._play(one_round, start, terms_in_force.get().within if is_outermost else None)
        finally:
            self._depth -= 1
        self.rounds += rounds * is_outermost
        if type(ending) is NoValue:
            raise NoAnswer.of(ending)
        return ending.outcome

    def _play(self, one_round: OneRound, state: Any, within: int | None) -> tuple[Any, int]:
        step, state, starts_a_round = self._stepping(one_round, state)
        rounds = int(not starts_a_round(state))
        for _ in range(limits.STEPS_IN_A_PLAY):
            if starts_a_round(state):
                if rounds == within:
                    return UNFINISHED, rounds
                rounds += 1
            if type(state := step(state)) is Finished or type(state) is NoValue:
                return state, rounds
        self.cut_off += 1
        return UNFINISHED, rounds

    def _stepping(self, one_round: OneRound, start: Any) -> tuple[Callable[[Any], Any], Any, Callable[[Any], bool]]:
        """How to make one step, the state to start from, and how to tell that a state starts a round."""
        if isinstance(one_round, Steps):
            # Nearly every play is of the same scene as the last, and comparing two keys is quicker than hashing one.
            if (key := (ruleset_in_force.get(), one_round, start)) != self._latest[0]:
                if key not in self._compiled:
                    self._compiled[key] = one_round.compiled(start, self.work, self)
                self._latest = key, self._compiled[key]
            if stepper := self._latest[1]:

                def compiled(state: Any) -> Any:
                    after = stepper.step(state)[1][0][1][0]
                    return after if type(after) is not tuple else stepper.ending(after) or after

                return compiled, stepper.start, stepper.starts_a_round
        # `guarded` checks that a round changes nothing outside its state. That is slow, so each round function is
        # guarded only in the first random play that uses it.
        elif (code := getattr(one_round, "__code__", None)) not in self._guarded:
            self._guarded.add(code)
            one_round = guarded(one_round, start)
        cost = _STEPS_IN_A_WALKED_MOVE if isinstance(one_round, Steps) else _STEPS_IN_A_ROUND

        def in_full(state: Any) -> Any:
            self.work.add(cost)
            return verdict_of(one_round, (state,))

        return in_full, start, lambda state: not is_mid_round(state)


class NeedsATactic(TooBig):
    """An estimate has met someone's choice."""


def _advice(who: object) -> str:
    name = show(who).replace(" ", "_")
    return f'Say how they play: give `ask` --tactic {name}="…", or the scene tactics = {{ {name} = "…" }}.'


def estimate(
    function: Callable[..., object], arguments: tuple[object, ...], plays: int | None, most_work: int = 2**62
) -> object:
    """Odds from random plays. With `plays` None it makes the usual number, or fewer if they are long.

    Raises TooBigToSolve past `most_work` steps.
    """
    if plays is not None and not limits.FEWEST_PLAYS <= plays <= limits.MOST_PLAYS:
        raise TooBig(f"the number of plays must be from {limits.FEWEST_PLAYS} to the limit of {limits.MOST_PLAYS:,}")
    dice, results, lengths = RandomDice(Work(most_work, "this estimate")), Counter[object](), Counter[int]()

    def play() -> None:
        dice.rounds, rolls = 0, dice.rolls
        results[verdict_of(function, arguments)] += 1
        lengths[dice.rounds] += 1
        dice.work.add(1 + dice.rolls - rolls)
        if dice.cut_off >= _MOST_CUT_OFF or dice.cut_off == _PLAYS_TRACED == results.total():
            message = f"play often goes on past the limit of {limits.STEPS_IN_A_PLAY:,} moves, so it has no estimate"
            raise TooBig(message, "See that it can end, or ask how it stands after some rounds, with --within.")

    with Holding(roller_in_force, dice):
        for _ in range(_PLAYS_TRACED):
            play()
        if not (dice.rolls or dice.rounds):
            return next(iter(results))
        with lightly_traced():
            # Look up the rows that the inputs name, such as "goblin", once for all the plays.
            rows = verdict_of(function.inputs.with_rows, (arguments,)) if isinstance(function, Rule) else None
            arguments = rows if type(rows) is tuple else arguments
            for done in with_progress(range(_PLAYS_TRACED, plays or limits.USUAL_PLAYS), "Playing"):
                if not plays and done >= limits.FEWEST_PLAYS and dice.work.done > limits.ESTIMATING_WORK:
                    break
                play()
    return _as_odds(results, lengths, dice)


def _as_odds(results: Counter[object], lengths: Counter[int], dice: RandomDice) -> Odds:
    plays = results.total()
    # One margin of error is given for all outcomes, so use the widest: the margin at a chance of one half.
    # A play that was cut off could have gone any way.
    error = STANDARD_ERRORS / 2 / Fraction(math.sqrt(plays)) + Fraction(dice.cut_off, plays)
    shares = {rounds: Fraction(count, plays) for rounds, count in lengths.items()}
    ends = any(lengths) and results.keys().isdisjoint((NEVER_ENDS, UNFINISHED))
    mean = sum((rounds * share for rounds, share in shares.items()), Fraction(0))
    is_pictured = ends and terms_in_force.get().with_lengths and not lengths[0]
    return Odds(
        {result: Fraction(count, plays) for result, count in results.items()},
        mean if ends else None,
        cut=dice.cut,
        rough=Rough("estimated", error, error_of_mean(shares, plays), plays, has_every_outcome=False),
        lengths=tuple(lengths[rounds] / plays for rounds in range(1, max(lengths) + 1)) if is_pictured else (),
    )

"""Exact odds, by replaying a rule once for each total of each pool that it rolls."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any, ParamSpec, TypeVar, cast

from aswritten.core import limits
from aswritten.core.errors import TooBig
from aswritten.core.verdicts import NoAnswer, NoValue, outcomes_of
from aswritten.dice.plays import Plays, Roll, roll_of, verdict_from
from aswritten.dice.pools import Pool
from aswritten.dice.processes import Processes
from aswritten.dice.rolling import roller_in_force, verdict_of

P = ParamSpec("P")
R = TypeVar("R")


def odds(rule: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Mapping[R, Fraction]:
    """The exact chance of each outcome of a rule. An outcome that cannot happen is left out."""
    verdict = replay(lambda: rule(*args, **kwargs), ())
    if isinstance(verdict, NoValue):
        raise NoAnswer.of(verdict)
    return cast(Mapping[R, Fraction], outcomes_of(verdict))


def replay(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    """The verdict of a call: a value or a NoValue if it rolled nothing, else Odds."""
    dice = EveryRoll()
    token = roller_in_force.set(dice)
    try:
        first = verdict_of(function, arguments)
        return verdict_from(dice.other_plays(first, function, arguments)) if dice.shown else first
    finally:
        roller_in_force.reset(token)


class EveryRoll:
    """Dice that fall every possible way, a different way in each play of a function.

    `shown` has what each roll shows in the current play, and `_to_come` what it has yet to show in later ones.
    Give the same `processes` to many questions under one ruleset, and they share what has been solved.
    """

    # Class-level defaults keep a call that rolls nothing cheap.
    _depth = 0
    rolls_made = 0

    def __init__(self, processes: Processes | None = None) -> None:
        self.shown: list[Any] = []
        self._processes = processes

    def start_afresh(self) -> None:
        self.shown.clear()
        self._depth = self.rolls_made = 0

    def roll(self, pool: Pool) -> int:
        depth = self._depth
        self._depth = depth + 1
        return self.shown[depth] if depth < len(self.shown) else self._open(roll_of(pool))  # type: ignore[no-any-return]

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        if self._depth == len(self.shown):
            self._open((self._processes or Processes()).endings(one_round, start, self._one_round))
        ending = self.shown[self._depth]
        self._depth += 1
        if isinstance(ending, NoValue):
            raise NoAnswer.of(ending)
        return ending.outcome

    def _open(self, roll: Roll) -> Any:
        if not self.shown:
            self._to_come: list[Iterator[Any]] = []
            self._plays: list[object] = []
        elif len(self.shown) >= limits.ROLLS_IN_A_PLAY:
            advice = "Roll whole pools, and give a process of many rounds to play_out."
            raise TooBig(f"these odds are past the limit of {limits.ROLLS_IN_A_PLAY} rolls in one play", advice)
        self._plays.append(roll)
        self._to_come.append(outcomes := iter(roll.outcomes))
        self.shown.append(first := next(outcomes))
        return first

    def other_plays(self, first: object, function: Callable[..., object], arguments: tuple[object, ...]) -> Plays:
        """Given the result of the first play, make all the others. The last roll changes fastest, as in an odometer."""
        shown, to_come, plays = self.shown, self._to_come, self._plays
        plays.append(first)
        self.rolls_made += len(shown)
        while shown:
            rolls, plays_before = len(shown), len(plays)
            for shown[-1] in to_come[-1]:
                self._depth = 0
                plays.append(verdict_of(function, arguments))
                # This play went on to a further roll, whose outcomes come first.
                if self._depth > rolls:
                    break
            else:
                del shown[-1], to_come[-1]
            self.rolls_made += rolls * (len(plays) - plays_before)
            if self.rolls_made > limits.ROLLS_IN_ALL:
                advice = "Roll dice that are added up as one pool."
                raise TooBig(f"these odds are past the limit of {limits.ROLLS_IN_ALL:,} rolls in all", advice)
        return tuple(plays)

    def _one_round(self, one_round: Callable[[Any], Any], state: Any) -> Plays:
        inner = EveryRoll(self._processes)
        inner.rolls_made, token = self.rolls_made, roller_in_force.set(inner)
        try:
            first = verdict_of(one_round, (state,))
            return inner.other_plays(first, one_round, (state,)) if inner.shown else (first,)
        finally:
            roller_in_force.reset(token)
            self.rolls_made = inner.rolls_made

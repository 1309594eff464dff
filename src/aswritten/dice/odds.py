"""Exact odds, by replaying a rule once for each total of each pool that it rolls."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, ParamSpec, TypeVar, cast

from aswritten.core import limits
from aswritten.core.errors import TooBig
from aswritten.core.ruleset import Holding
from aswritten.core.verdicts import NEVER_ENDS, NoAnswer, NoValue, Odds, outcomes_of
from aswritten.dice import processes
from aswritten.dice.pools import Distribution, Pool, distribution
from aswritten.dice.rolling import Finished, roller_in_force, verdict_of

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
    dice = _EveryRoll()
    token = roller_in_force.set(dice)
    try:
        first = verdict_of(function, arguments)
        if not dice.path:
            return first
        ways, total = dice.finish(first, function, arguments)
    finally:
        roller_in_force.reset(token)
    if len(ways) == 1 and isinstance(first, NoValue) and first != NEVER_ENDS:
        return first
    rounds = dice.rounds if dice.rounds and NEVER_ENDS not in ways else None
    return Odds({outcome: Fraction(count, total) for outcome, count in ways.items()}, rounds)


class _EveryRoll:
    """Dice that fall every possible way, one way for each play of the rule.

    `path` has, for each roll of this play: which outcome it shows, all its outcomes, and the ways in all.
    """

    # Class-level defaults keep a call that rolls nothing cheap.
    depth = 0
    rolls = 0
    rounds: Any = 0

    def __init__(self) -> None:
        self.path: list[list[Any]] = []

    def roll(self, pool: Pool) -> int:
        if self.depth == len(self.path):
            self._open(distribution(pool))
        return self._next()  # type: ignore[no-any-return]

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        if self.depth == len(self.path):
            endings, rounds = self._solve(one_round, start)
            self.rounds += rounds * Fraction(*self._weight())
            self._open(endings)
        if isinstance(ending := self._next(), NoValue):
            raise NoAnswer.of(ending)
        return ending.outcome

    def _open(self, outcomes: Distribution) -> None:
        if self.depth >= limits.ROLLS_IN_A_PLAY:
            advice = "Roll whole pools, and give a process of many rounds to play_out."
            raise TooBig(f"these odds are past the limit of {limits.ROLLS_IN_A_PLAY} rolls in one play", advice)
        self.path.append([0, *outcomes])

    def _next(self) -> Any:
        index, outcomes, _ = self.path[self.depth]
        self.depth += 1
        return outcomes[index][0]

    def _weight(self) -> tuple[int, int]:
        ways = total = 1
        for index, outcomes, all_ways in self.path:
            ways *= outcomes[index][1]
            total *= all_ways
        return ways, total

    def finish(self, outcome: object, function: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        """After the first play, all the others. Gives the ways to each outcome, and the ways in all."""
        found: dict[object, int] = {}
        scale, path = 1, self.path
        while True:
            ways, total = self._weight()
            if scale % total:
                wider = math.lcm(scale, total)
                found = {other: count * (wider // scale) for other, count in found.items()}
                scale = wider
            found[outcome] = found.get(outcome, 0) + ways * (scale // total)
            self.rolls += len(path) or 1
            while path and path[-1][0] + 1 == len(path[-1][1]):
                path.pop()
            if not path:
                return found, scale
            if self.rolls >= limits.ROLLS_IN_ALL:
                advice = "Roll dice that are added up as one pool."
                raise TooBig(f"these odds are past the limit of {limits.ROLLS_IN_ALL:,} rolls in all", advice)
            path[-1][0] += 1
            self.depth = 0
            outcome = verdict_of(function, arguments)

    def _solve(self, one_round: Callable[[Any], Any], start: Any) -> tuple[Distribution, Fraction]:
        states, numbers = [start], {start: 0, NEVER_ENDS: processes.TRAPPED}
        exits = []
        for state in states:
            ways, total = self._one_round(one_round, state)
            for after in ways:
                if after not in numbers:
                    ended = isinstance(after, Finished | NoValue)
                    numbers[after] = -len(numbers) if ended else len(states)
                    states.extend([] if ended else [after])
            exits.append(processes.Exits({numbers[after]: count for after, count in ways.items()}, total))
            if len(states) > limits.PROCESS_STATES:
                raise TooBig(f"this process is past the limit of {limits.PROCESS_STATES:,} states")
        weights, rounds = processes.solve(exits)
        endings = [(ending, weights[number]) for ending, number in numbers.items() if number in weights]
        return (endings, sum(weights.values())), rounds

    def _one_round(self, one_round: Callable[[Any], Any], state: Any) -> Any:
        inner = _EveryRoll()
        inner.rolls = self.rolls
        with Holding(roller_in_force, inner):
            found = inner.finish(verdict_of(one_round, (state,)), one_round, (state,))
        self.rolls = inner.rolls
        return found

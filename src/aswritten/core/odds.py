"""Exact odds, by replaying a rule once for each total of each pool that it rolls."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, ParamSpec, TypeVar, cast

from aswritten.core import chain, limits
from aswritten.core.dice import Pool, Spread, roller, roller_in_force, spread
from aswritten.core.mistakes import TooBig
from aswritten.core.verdicts import NEVER_ENDS, NoValue, Odds, Withheld, outcomes_of

P = ParamSpec("P")
S = TypeVar("S")
R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Finished(Generic[R]):
    """What a round gives, in place of the next state, when the process is over."""

    outcome: R


def play_out(one_round: Callable[[S], S | Finished[R]], start: S) -> R:
    """Play rounds from `start` until one gives `Finished`. States must be hashable."""
    return cast(R, roller().play_out(one_round, start))


def odds(rule: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Mapping[R, Fraction]:
    """The exact chance of each outcome of a rule. An outcome that cannot happen is left out."""
    verdict = replay(lambda: rule(*args, **kwargs), ())
    if isinstance(verdict, NoValue):
        raise Withheld.of(verdict)
    return cast(Mapping[R, Fraction], outcomes_of(verdict))


def replay(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    """The verdict of a call: a value or a NoValue if it rolled nothing, else Odds."""
    walk = _Walk()
    token = roller_in_force.set(walk)
    try:
        first = _play(function, arguments)
        if not walk.path:
            return first
        ways, total = walk.finish(first, function, arguments)
    finally:
        roller_in_force.reset(token)
    if len(ways) == 1 and isinstance(first, NoValue) and first != NEVER_ENDS:
        return first
    rounds = walk.rounds if walk.rounds and NEVER_ENDS not in ways else None
    return Odds({outcome: Fraction(count, total) for outcome, count in ways.items()}, rounds)


def _play(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except Withheld as withheld:
        return withheld.verdict


class _Walk:
    """Visits every way in which the rolls can fall, as an odometer does."""

    # Class-level defaults keep a call that rolls nothing cheap.
    depth = 0
    rolls = 0
    rounds: Any = 0

    def __init__(self) -> None:
        self.path: list[list[Any]] = []

    def roll(self, pool: Pool) -> int:
        if self.depth == len(self.path):
            self._open(spread(pool))
        return self._next()  # type: ignore[no-any-return]

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        if self.depth == len(self.path):
            endings, rounds = self._solve(one_round, start)
            self.rounds += rounds * Fraction(*self._weight())
            self._open(endings)
        if isinstance(ending := self._next(), NoValue):
            raise Withheld.of(ending)
        return ending.outcome

    def _open(self, outcomes: Spread) -> None:
        if self.depth >= limits.ROLLS_IN_A_PLAY:
            advice = "Roll whole pools, and give a process of many rounds to play_out."
            raise TooBig(f"these odds are past the limit of {limits.ROLLS_IN_A_PLAY} rolls in one play", advice)
        self.path.append([0, *outcomes])

    def _next(self) -> Any:
        place, outcomes, _ = self.path[self.depth]
        self.depth += 1
        return outcomes[place][0]

    def _weight(self) -> tuple[int, int]:
        ways = total = 1
        for place, outcomes, all_ways in self.path:
            ways *= outcomes[place][1]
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
            outcome = _play(function, arguments)

    def _solve(self, one_round: Callable[[Any], Any], start: Any) -> tuple[Spread, Fraction]:
        states, numbers = [start], {start: 0, NEVER_ENDS: chain.TRAPPED}
        exits = []
        for state in states:
            ways, total = self._one_round(one_round, state)
            for after in ways:
                if after not in numbers:
                    ended = isinstance(after, Finished | NoValue)
                    numbers[after] = -len(numbers) if ended else len(states)
                    states.extend([] if ended else [after])
            exits.append(chain.Exits({numbers[after]: count for after, count in ways.items()}, total))
            if len(states) > limits.PROCESS_STATES:
                raise TooBig(f"this process is past the limit of {limits.PROCESS_STATES:,} states")
        weights, rounds = chain.solve(exits)
        endings = [(ending, weights[number]) for ending, number in numbers.items() if number in weights]
        return (endings, sum(weights.values())), rounds

    def _one_round(self, one_round: Callable[[Any], Any], state: Any) -> Any:
        inner = _Walk()
        inner.rolls = self.rolls
        token = roller_in_force.set(inner)
        try:
            return inner.finish(_play(one_round, (state,)), one_round, (state,))
        finally:
            roller_in_force.reset(token)
            self.rolls = inner.rolls


class Dealt:
    """Dice whose totals someone else chooses: a scenario, or a search for a sequence of play."""

    def __init__(self, deal: Callable[[Pool], int]) -> None:
        self.deal = deal

    def roll(self, pool: Pool) -> int:
        return self.deal(pool)

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        state = start
        for _ in range(limits.PROCESS_STATES):
            if isinstance(state := one_round(state), Finished):
                return state.outcome
        raise TooBig(f"this process is still going after the limit of {limits.PROCESS_STATES:,} rounds")

    def verdict(self, function: Callable[..., object], arguments: tuple[object, ...]) -> object:
        token = roller_in_force.set(self)
        try:
            return _play(function, arguments)
        finally:
            roller_in_force.reset(token)

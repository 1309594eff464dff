"""Following a Markov chain round by round, in floats, to find how long play lasts or how it stands after N rounds."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from math import fsum
from typing import Any, NamedTuple

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, TooBigToSolve
from aswritten.dice.steps import Falls
from aswritten.dice.work import Work

# For the chart of how long play lasts: drop states less likely than _UNSEEN, and stop once only _TAIL of plays go on.
_UNSEEN, _TAIL = 1e-8, 0.005


class Chain(NamedTuple):
    start: Any
    falls: Callable[[Any], Falls]
    is_ending: Callable[[Any], bool]
    starts_a_round: Callable[[Any], bool]


def by_round(chain: Chain, least: float, work: Work) -> Iterator[tuple[dict[Any, float], float]]:
    """For each round: the chance of each ending in it, and that play goes on. Chances under `least` are dropped."""
    waiting = {chain.start: 1.0}
    while waiting:
        moving, waiting, ended = waiting, {}, dict[Any, float]()
        while moving:
            reached, steps = dict[Any, float](), len(moving)
            for state, chance in moving.items():
                if chance >= least:
                    shares, afters = chain.falls(state)
                    steps += len(afters)
                    for share, after in zip(shares, afters):  # noqa: B905
                        reached[after] = reached.get(after, 0.0) + chance * share
            work.add(steps)
            moving = {}
            for state, chance in reached.items():
                place = ended if chain.is_ending(state) else waiting if chain.starts_a_round(state) else moving
                place[state] = place.get(state, 0.0) + chance
        yield ended, fsum(waiting.values())


def lengths_of(chain: Chain) -> tuple[float, ...]:
    """The chance that play ends in each round, until nearly all plays have ended. Empty if that is too much work."""
    lengths, latest = [], Mistake.latest
    with suppress(TooBigToSolve):
        rounds = by_round(chain, _UNSEEN, Work(limits.PICTURE_WORK, "a picture"))
        for ended, going in islice(rounds, limits.ROUNDS_WITHIN):
            lengths.append(fsum(ended.values()))
            if going <= _TAIL:
                return tuple(lengths)
    Mistake.latest = latest
    return ()

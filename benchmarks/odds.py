"""Exact odds against icepool, and enumeration against Hypothesis. Nothing is cached from one call to the next."""

import time
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

import icepool
from annotated_types import Interval
from hypothesis import given, settings
from hypothesis import strategies as st

from aswritten import FATE_DIE, System, hits, odds, roll
from aswritten.dice.plays import roll_of
from aswritten.dice.pools import distribution
from aswritten.search.answers import answer
from aswritten.search.proof import search
from aswritten_icons import icons
from benchmarks.measuring import Figure, milliseconds


def their_chase() -> icepool.Die:
    margin = icepool.d6 - icepool.d6
    return icepool.Die([2]).map(lambda gap: gap if gap in (0, 11) else (gap + margin).clip(0, 11), repeat="inf")


def their_pools() -> icepool.Die:
    hit = icepool.d6 >= 5
    return 12 @ hit - 50 @ hit


CONTESTS = {
    "ICONS chase": (lambda: odds(icons.rules["chase"], 2, 4, 4, 4, 4), their_chase),
    "4dF": (lambda: odds(roll, 4 * FATE_DIE), lambda: 4 @ icepool.Die([-1, 0, 1])),
    "12 against 50 hits": (lambda: odds(roll, hits(12, 6, 5) - hits(50, 6, 5)), their_pools),
}


def against_icepool() -> Iterator[Figure]:
    for name, (ours, theirs) in CONTESTS.items():
        die = theirs()
        assert sorted(ours().values()) == sorted(Fraction(ways, die.denominator()) for ways in die.quantities())
        our_time = milliseconds(lambda ours=ours: (distribution.cache_clear(), roll_of.cache_clear(), ours()))
        yield Figure(f"{name}, our time over icepool's", our_time, milliseconds(theirs), "ms", at_most=1)


def against_hypothesis() -> Iterator[Figure]:
    game = System("game", "Game")
    multiplier = game.parameter("multiplier", 5, "")
    speed = Annotated[int, Interval(ge=1, le=316)]

    @game.rule
    def opposition(fast: speed, slow: speed) -> int:
        return max(0, fast - slow) * multiplier()

    tried = []

    @settings(max_examples=2000, database=None, derandomize=True, deadline=None)
    @given(st.integers(1, 316), st.integers(1, 316))
    def sampled(fast: int, slow: int) -> None:
        tried.append(opposition(fast, slow) >= 0)

    def rate(run, cases) -> float:
        start = time.perf_counter()
        return cases(run()) / (time.perf_counter() - start)

    def enumerated():
        return search(opposition.inputs, lambda case: answer(opposition, case) >= 0)

    ours = max(rate(enumerated, lambda finding: finding.cases) for _ in range(3))
    theirs = max(rate(lambda: (tried.clear(), sampled()), lambda _: len(tried)) for _ in range(3))
    yield Figure("Enumeration, our rate over Hypothesis's", ours, theirs, "cases/s", at_least=100)

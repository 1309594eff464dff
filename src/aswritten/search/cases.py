"""Which cases a search examines: all of them if the work fits the budget, otherwise a sample."""

import hashlib
import itertools
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from aswritten.core import limits
from aswritten.core.domains import Domain, Product, Record
from aswritten.core.errors import Defect
from aswritten.core.names import counted
from aswritten.core.ruleset import Trace, tracing
from aswritten.search.answers import Case

Method = Literal["exhaustive", "sampled"]
_PROBES = 12


def strength(method: Method, cases: int, noun: str = "case") -> str:
    """How much a result is worth, in the one wording used everywhere."""
    return f"proved over {counted(cases, noun)}" if method == "exhaustive" else f"sampled, {counted(cases, noun)}"


class Draws:
    """Numbers that look random, yet are the same on every machine and in every version of every library."""

    def __init__(self) -> None:
        self._count = itertools.count()

    def below(self, bound: int) -> int:
        noise = hashlib.shake_256(str(next(self._count)).encode()).digest(bound.bit_length() // 8 + 8)
        return int.from_bytes(noise) % bound


def sample_size(domain: Product, examine: Callable[[Case], object]) -> int | None:
    """How many cases the budget allows, or None if it allows them all. Work is counted in calls of rules."""
    if domain.complete and domain.size <= _PROBES:
        return None
    trace = Trace()
    with tracing(trace):
        for case in even_sample(domain, _PROBES):
            # The search proper meets the defect again, at a smaller case.
            with suppress(Defect):
                examine(case)
    work = max(1, trace.calls // _PROBES)
    if domain.complete and domain.size <= limits.PROOF_CASES and domain.size * work <= limits.PROOF_WORK:
        return None
    return max(limits.FEWEST_SAMPLES, min(limits.SAMPLE_CASES, limits.SAMPLE_WORK // work))


def even_sample(domain: Product, count: int) -> list[Case]:
    """Different cases from all over the domain, simplest first."""
    draws, indexes = Draws(), set[int]()
    while len(indexes) < min(count, domain.size):
        indexes.add(draws.below(domain.size))
    return [domain.nth(index) for index in sorted(indexes)]


def edge_sample(domain: Product, count: int) -> list[Case]:
    """Cases whose inputs favour the ends of their ranges, where an even sample seldom lands."""
    draws = Draws()
    return [*dict.fromkeys(_near_edges(domain, draws) for _ in range(count))]


def _near_edges(domain: Domain, draws: Draws) -> Any:
    if isinstance(domain, Record):
        return domain.build(_near_edges(domain.parts, draws))
    if isinstance(domain, Product):
        return tuple(_near_edges(field, draws) for field in domain.fields.values())
    return domain.nth((0, domain.size - 1, draws.below(domain.size))[draws.below(3)])


def simplest_nearby(domain: Product, case: Case, still: Callable[[Case], bool]) -> Case:
    """Simplify a case one input at a time, for as long as `still` is true of it."""
    while (simpler := next(filter(still, domain.simpler(case)), None)) is not None:
        case = simpler
    return case

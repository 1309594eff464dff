"""Which cases a search examines: all of them if the work fits the budget, otherwise a sample.

Comparisons take their sample from here, since Hypothesis's choices change between versions and an accepted impact must
not. `simplest_nearby` also runs after Hypothesis's shrinking, so that both ways of sampling name the same small case.
"""

import hashlib
import itertools
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Literal

from aswritten.basics import limits
from aswritten.basics.errors import Defect
from aswritten.basics.names import counted
from aswritten.core.ruleset import Trace, tracing
from aswritten.search.answers import Case
from aswritten.values.domains import Choice, Collection, Domain, Numbers, Product, Record

Method = Literal["exhaustive", "sampled"]
CUT_SHORT = "with exploding dice cut at one chance in a billion"
_PROBES = 12


def strength(method: Method, cases: int, noun: str = "case", *, cut: bool = False) -> str:
    """How well a result is backed, such as "proved over 36 cases". Every output uses this wording."""
    words = f"proved over {counted(cases, noun)}" if method == "exhaustive" else f"sampled, {counted(cases, noun)}"
    return f"{words}, {CUT_SHORT}" if cut else words


class Draws:
    """Numbers that look random, yet are the same on every machine and in every version of every library."""

    def __init__(self) -> None:
        self._count = itertools.count()

    def below(self, bound: int) -> int:
        return _noise(next(self._count), bound.bit_length() // 8 + 8) % bound


@lru_cache(maxsize=2**16)
def _noise(turn: int, length: int) -> int:
    """The pseudo-random number for one draw. It is memoised, since every sample starts from draw 0."""
    return int.from_bytes(hashlib.shake_256(str(turn).encode()).digest(length))


@dataclass(frozen=True, eq=False)
class Cases:
    """The cases to try: all of `domain`, or a `sample` of that size with more from its `edges`. `named` come last.

    `may_crash` is set for cases past the declared ranges, where a crash is recorded and not raised.
    """

    domain: Product
    sample: int | None = None
    edges: bool = True
    named: tuple[Case, ...] = ()
    may_crash: bool = False

    @cached_property
    def _listed(self) -> list[Case]:
        if self.sample is None:
            return [case for case in dict.fromkeys(self.named) if not self.domain.holds(case)]
        cases = even_sample(self.domain, self.sample)
        cases = familiar_cases(self.domain, self.sample) + cases
        if self.edges:
            cases += even_sample(_corners(self.domain), self.sample // 4)
            cases += edge_sample(self.domain, self.sample // 2, skip_fixed=True)
        return [*dict.fromkeys([*cases, *self.named])]

    @property
    def effort(self) -> int:
        """Roughly how many simple cases these are worth, without listing them."""
        if self.sample is None:
            return self.domain.size
        # A sample smaller than usual was cut down because its cases are slow, so count it as the full `SAMPLE_WORK`.
        return limits.SAMPLE_WORK if 0 < self.sample < limits.SAMPLE_CASES else 2 * self.sample + len(self.named)

    @property
    def method(self) -> Method:
        return "exhaustive" if self.sample is None else "sampled"

    def __iter__(self) -> Iterator[Case]:
        return itertools.chain(self.domain.values() if self.sample is None else (), self._listed)

    def __getitem__(self, index: int) -> Case:
        whole = self.domain.size if self.sample is None else 0
        return self.domain.nth(index) if index < whole else self._listed[index - whole]

    def __len__(self) -> int:
        return (self.domain.size if self.sample is None else 0) + len(self._listed)


def familiar_cases(domain: Product, count: int) -> list[Case]:
    """Cases whose records are rows of tables, where possible. Players meet those, and a sample would miss them."""
    if not domain.has_rows:
        return []
    rows = _only_rows(domain)
    return [
        *dict.fromkeys(
            [*even_sample(rows, count), *edge_sample(rows, count // 2), *even_sample(_only_rows(domain, 1), count)]
        )
    ]


def _only_rows(domain: Any, longest: int | None = None) -> Any:
    match domain:
        case Product():
            return Product({name: _only_rows(field, longest) for name, field in domain.fields.items()})
        case Collection(has_rows=True):
            return replace(domain, item=_only_rows(domain.item), most=max(domain.fewest, longest or domain.most or 1))
        case Record(by_name=True):
            return domain.names
    return domain


def _corners(domain: Any) -> Any:
    """The part of a domain in which every input is at one end of its range."""
    match domain:
        case Product():
            return Product({name: _corners(field) for name, field in domain.fields.items()})
        case Record():
            return Record(domain.cls, _corners(domain.parts))
        case Numbers():
            return Choice(tuple({domain.span[0]: 0, domain.nth(0): 0, domain.span[-1]: 0}), {})
    return Choice(tuple({domain.nth(0): 0, domain.nth(domain.size - 1): 0}), {})


def widened(domain: Any, *, as_typed: bool = False) -> Any:
    """The domain with each range stretched at both ends by its width, or by 10 if more, since play can leave it.

    A range with no negative numbers gains none. With `as_typed`, a range with an `AlsoTakes` is extended to that.
    """
    match domain:
        case Product():
            return Product({name: widened(field, as_typed=as_typed) for name, field in domain.fields.items()})
        case Record():
            return replace(domain, parts=widened(domain.parts, as_typed=as_typed))
        case Numbers(wider=Numbers() as wider) if as_typed:
            return wider
        case Numbers(low=int(low), high=int(high)):
            extra = max(10, high - low)
            return Numbers(low - extra if low < 0 else max(0, low - extra), high + extra)
    return domain


def sample_size(domain: Product, examine: Callable[[Case], object]) -> int | None:
    """How many cases the budget allows, or None if it allows them all. Work is estimated from a few trial cases."""
    if domain.complete and domain.size <= _PROBES:
        return None
    with tracing(trace := Trace()):
        for case in even_sample(domain, _PROBES):
            # Ignore a crash here. The search proper will meet it too, and report a simpler case.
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


def edge_sample(domain: Product, count: int, *, skip_fixed: bool = False) -> list[Case]:
    """Cases whose inputs favour the ends of their ranges, where an even sample seldom lands.

    With `skip_fixed`, an input that has one value uses up no draw, so adding such an input leaves the sample as it was.
    """
    draws = Draws()
    return [*dict.fromkeys(_near_edges(domain, draws, skip_fixed) for _ in range(count))]


def _near_edges(domain: Domain, draws: Draws, skip_fixed: bool) -> Any:
    if skip_fixed and domain.size == 1:
        return domain.nth(0)
    if isinstance(domain, Record):
        return domain.build(_near_edges(domain.parts, draws, skip_fixed))
    if isinstance(domain, Product):
        return tuple(_near_edges(field, draws, skip_fixed) for field in domain.fields.values())
    return domain.nth((0, domain.size - 1, draws.below(domain.size))[draws.below(3)])


def simplest_nearby(domain: Product, case: Case, still: Callable[[Case], bool]) -> Case:
    """Simplify a case one input at a time, for as long as `still` is true of it."""
    while (simpler := next(filter(still, domain.simpler(case)), None)) is not None:
        case = simpler
    return case

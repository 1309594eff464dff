"""Looking for the smallest case that breaks a claim."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from aswritten.dice.odds import EveryRoll
from aswritten.search.answers import Case
from aswritten.search.cases import (
    Method,
    edge_sample,
    even_sample,
    familiar_cases,
    sample_size,
    simplest_nearby,
    strength,
)
from aswritten.values.domains import Domain, Product
from aswritten.values.plain_data import as_data

# True if the claim holds in a case, False if it breaks, None if the case has no answer to judge.
Judge = Callable[[Case], bool | None]


@dataclass(frozen=True)
class SearchResult:
    """`cases` counts those judged, and `set_aside` those with no answer. `moves` are a counterexample's story, if any.

    `typed_inputs` and `settings` are what a scenario would give, to pin the counterexample.
    """

    method: Method
    cases: int
    set_aside: int = 0
    counterexample: Mapping[str, object] | None = None
    moves: tuple[str, ...] = ()
    noun: str = "case"
    typed_inputs: Mapping[str, str] = field(default_factory=dict)
    settings: tuple[str, ...] = ()
    cut: bool = False

    @property
    def strength(self) -> str:
        if self.counterexample is not None:
            return "a counterexample was found"
        aside = f" ({self.set_aside:,} more set aside)" if self.set_aside else ""
        return strength(self.method, self.cases, self.noun, cut=self.cut) + aside


def search(domain: Product, judge: Judge, *, fixed_sample: bool = False, usual: Iterable[Case] = ()) -> SearchResult:
    """With `fixed_sample` the cases come from `cases.py`, not Hypothesis, so the result is the same everywhere.

    If inputs can be rows of tables, the sample starts with the `usual` cases and with cases made of those rows.
    """
    cuts, count = EveryRoll.cuts, sample_size(domain, judge)
    method: Method = "exhaustive" if count is None else "sampled"
    verdicts: list[bool | None] = []
    if count is None:
        broken = _first_break(domain.values(), judge, verdicts)
    elif fixed_sample or domain.has_rows:
        first = [*filter(domain.holds, usual), *familiar_cases(domain, count)] if domain.has_rows else []
        cases = dict.fromkeys(first + even_sample(domain, count) + edge_sample(domain, count))
        broken = _first_break(cases, judge, verdicts)
    else:
        from aswritten.search.hunting import hunt

        tried: list[tuple[Case, bool | None]] = []

        def is_broken(pick: Callable[[Domain], Case]) -> bool:
            tried.append((case := pick(domain), judge(case)))
            return tried[-1][1] is False

        hunt(is_broken, count)
        verdicts = [*dict(tried).values()]
        broken = next((case for case, holds in reversed(tried) if holds is False), None)
    if count is not None and broken is not None:
        broken = simplest_nearby(domain, broken, lambda case: judge(case) is False)
    aside = verdicts.count(None)
    counterexample = None if broken is None else as_data(domain.named(broken))
    return SearchResult(method, len(verdicts) - aside, aside, counterexample, cut=EveryRoll.cuts != cuts)


def _first_break(cases: Iterable[Case], judge: Judge, verdicts: list[bool | None]) -> Case | None:
    for case in cases:
        verdicts.append(holds := judge(case))
        if holds is False:
            return case
    return None

"""Looking for the smallest case that breaks a claim."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from aswritten.analysis.cases import Method, edge_sample, even_sample, sample_size, shrunk, strength
from aswritten.core.answers import Case
from aswritten.core.domains import Product

# True if the claim holds in a case, False if it breaks, None if the case has no answer to judge.
Judge = Callable[[Case], bool | None]


@dataclass(frozen=True)
class Finding:
    """`cases` were judged and `set_aside` had no answer. For a sequence, `moves` follow the counterexample's start."""

    method: Method
    cases: int
    set_aside: int = 0
    counterexample: Mapping[str, object] | None = None
    moves: tuple[str, ...] = ()
    noun: str = "case"

    @property
    def strength(self) -> str:
        aside = f" ({self.set_aside:,} more set aside)" if self.set_aside else ""
        return strength(self.method, self.cases, self.noun) + aside


def search(domain: Product, judge: Judge, *, portable: bool = False) -> Finding:
    """A `portable` search samples without Hypothesis, so that its result can be stored and compared anywhere."""
    count = sample_size(domain, judge)
    method: Method = "exhaustive" if count is None else "sampled"
    verdicts: list[bool | None]
    if count is None:
        verdicts, broken = _first_break(domain.values(), judge)
    elif portable:
        verdicts, broken = _first_break(dict.fromkeys(even_sample(domain, count) + edge_sample(domain, count)), judge)
    else:
        from aswritten.analysis.sampling import sample

        verdicts, broken = sample(domain, judge, count)
    if count is not None and broken is not None:
        broken = shrunk(domain, broken, lambda case: judge(case) is False)
    aside = verdicts.count(None)
    return Finding(method, len(verdicts) - aside, aside, None if broken is None else domain.named(broken))


def _first_break(cases: Iterable[Case], judge: Judge) -> tuple[list[bool | None], Case | None]:
    verdicts = []
    for case in cases:
        verdicts.append(holds := judge(case))
        if holds is False:
            return verdicts, case
    return verdicts, None

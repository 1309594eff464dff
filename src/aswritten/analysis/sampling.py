"""Sampling and shrinking with Hypothesis, for domains too large to enumerate."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hypothesis import HealthCheck, Phase, Verbosity, given, settings
from hypothesis import strategies as st

from aswritten.core import limits
from aswritten.core.answers import Case
from aswritten.core.domains import Choice, Collection, Domain, Either, Numbers, Product, Record


class Broken(Exception):
    """Tells Hypothesis that it has found a counterexample."""


def repeatable(examples: int) -> settings:
    """The same examples on every run, whatever profile the caller's tests have loaded."""
    return settings(
        settings.get_profile("default"),
        max_examples=examples,
        stateful_step_count=limits.SEQUENCE_MOVES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )


def strategy(domain: Domain) -> st.SearchStrategy[Any]:
    match domain:
        case Numbers():
            return st.integers(domain.span.start, domain.span.stop - 1)
        case Choice():
            return st.sampled_from(domain.options)
        case Product():
            return st.tuples(*map(strategy, domain.fields.values()))
        case Record():
            return strategy(domain.parts).map(domain.build)
        case Collection():
            unique = domain.container is frozenset
            items = st.lists(strategy(domain.item), min_size=domain.fewest, max_size=max(domain.counts), unique=unique)
            return items.map(domain.container)
        case Either():
            return st.one_of(*map(strategy, domain.members))
    return st.text()


def sample(domain: Product, judge: Callable[[Case], bool | None], count: int) -> tuple[list[bool | None], Case | None]:
    """The verdict on each different case tried, and the smallest that broke the claim."""
    verdicts: dict[Case, bool | None] = {}
    broken: list[Case] = []

    @repeatable(count)
    @given(strategy(domain))
    def holds(case: Case) -> None:
        verdicts[case] = judge(case)
        if verdicts[case] is False:
            broken.append(case)
            raise Broken

    with suppress(Broken):
        holds()
    return [*verdicts.values()], broken[-1] if broken else None

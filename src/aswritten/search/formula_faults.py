"""Faults of a formula that show only when it is run: a `when` that never holds, or a division by zero."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from aswritten.basics.errors import Mistake, Problem
from aswritten.core.rules import AnyRule, Ruling
from aswritten.core.ruleset import AS_WRITTEN, Ruleset, under
from aswritten.core.system import Probe
from aswritten.inspection.mentions import mentions
from aswritten.search.answers import Case, answer
from aswritten.search.cases import widened
from aswritten.search.proof import search
from aswritten.values.domains import Product
from aswritten.values.verdicts import NoValue, outcomes_of


def formula_faults(
    probes: Iterable[Probe],
    ruleset: Ruleset = AS_WRITTEN,
    asked: Callable[[AnyRule], AnyRule] = lambda r: r,
) -> Iterator[Problem]:
    for probe in probes:
        rule = asked(probe.rule)
        try:
            with under(ruleset):
                if not probe.is_a_condition:
                    search(rule.inputs, partial(_answers, rule), fixed_sample=True)
                elif cases := _never_holds(rule):
                    advice = f"All {cases:,} situations were tried. Check its numbers, and any when that comes first."
                    yield Problem(
                        *rule.about.location, "this when never holds, so what it leads to is never used", advice
                    )
        except Mistake as mistake:
            yield mistake.at(*rule.about.location)


def _answers(rule: AnyRule, case: Case) -> bool:
    answer(rule, case)
    return True


def _never_holds(rule: AnyRule) -> int:
    """The number of cases tried, if a condition is false in them all. Otherwise, or if that is unsure, 0."""

    def is_false(case: Case) -> bool:
        # Only false and illegal count as not holding.
        # An unspecified case could hold once a house rule supplies the missing value.
        return all(each is False or each == NoValue("illegal", "") for each in outcomes_of(answer(rule, case)))

    found = search(rule.inputs, is_false, fixed_sample=True)
    # A ruling chooses among readings of an unclear passage. A condition that mentions a ruling may hold only under a
    # reading that is not chosen now, so it is not reported.
    names_a_ruling = any(isinstance(each, Ruling) for each in mentions(rule.stands_for.as_written))
    if found.counterexample is not None or found.method == "sampled" or names_a_ruling:
        return 0
    # Play can push the game's own inputs past their declared ranges, and the condition may hold there, so try wider
    # ranges. Inputs that a house rule adds keep their declared ranges.
    own = rule.stands_for.inputs.fields
    wider = Product(
        {name: widened(domain, as_typed=True) if name in own else domain for name, domain in rule.inputs.fields.items()}
    )
    with suppress(Mistake):
        if search(wider, is_false, fixed_sample=True).counterexample is not None:
            return 0
    return found.cases

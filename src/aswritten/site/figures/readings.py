"""Each ruling with an example that shows its point, and the scenarios that turn on it."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from aswritten.basics.progress import with_progress
from aswritten.books.quotes import Quote
from aswritten.core.rules import Ruling
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.dice.rolling import on_terms
from aswritten.scenarios.features import Scenario
from aswritten.scenarios.results import Result
from aswritten.scenarios.rulings import chooses_a_reading, contradicted_by, rulesets_of, study_ruling
from aswritten.search.answers import answer_under
from aswritten.search.comparison import Comparison
from aswritten.site.figures.calculations import Calculations
from aswritten.values.intervals import surely_differ
from aswritten.values.plain_data import Fields, Member, RuleRef, as_data, grouped
from aswritten.values.verdicts import Odds, outcomes_of


@dataclass(frozen=True)
class Illustration:
    """One situation, with its verdict under each reading. `title` is its scenario's, or a usual situation's.

    `at_this_table` has those verdicts with the table's other house rules in force, if that changes any.
    """

    title: str
    rule: RuleRef
    inputs: Mapping[str, object]
    verdicts: Mapping[Member, object]
    at_this_table: Mapping[Member, object] | None = None

    @property
    def has_odds(self) -> bool:
        return Odds in map(type, self.verdicts.values())


@dataclass(frozen=True)
class Reach:
    """How each other reading compares with the default over all cases. `found` has examples from that search."""

    against_default: Mapping[Member, Comparison]
    choices: Mapping[Member, Sequence[Comparison]]
    found: Sequence[Illustration]


@dataclass(frozen=True)
class ShownRuling:
    """`reach` is None where the readings could not be compared. `scenarios` are those that choose a reading."""

    reach: Reach | None
    illustrations: Sequence[Illustration]
    quotes: Sequence[Quote]
    scenarios: Sequence[Scenario]
    contradicted: Mapping[Member, Sequence[Scenario]]


def rulings(calculations: Calculations, results: Sequence[Result]) -> Iterator[tuple[RuleRef, ShownRuling]]:
    """`results` are those of the book's scenarios."""
    using = grouped((ref, result) for result in results for ref in result.touched if ref.kind == "ruling")
    for system in (each.as_published for each in calculations.systems.values()):
        for ruling in with_progress([*system.rulings.values()], "Comparing readings"):
            yield ruling.ref, _shown(calculations, system, ruling, using[ruling.ref])


def _shown(calculations: Calculations, system: System, ruling: Ruling[Any], using: Sequence[Result]) -> ShownRuling:
    """`using` are the results of the book's scenarios that consulted the ruling."""
    attempt = partial(calculations.attempt, system)
    reach = attempt(("reach", ruling.ref), ruling.about.location, partial(_reach, system, ruling))
    choosing = [result for result in using if chooses_a_reading(system, ruling, result.example)]
    # Put first the scenarios whose titles share most words with the ruling's non-default readings. They were probably
    # written to show what difference those readings make.
    point = _words(" ".join(reading.value for reading in ruling.readings if reading is not ruling.default))
    pointed = sorted(choosing, key=lambda result: -len(point & _words(result.example.name)))
    written = [*_situations_in(system, pointed), *system.usual_situations, *_situations_in(system, using)]
    key = "illustrations", ruling.ref, [(each.title, each.rule.ref, as_data(each.case)) for each in written]
    shown = attempt(key, ruling.about.location, partial(_illustrations, ruling, written, reach)) if reach else None
    contradicted = contradicted_by(system, ruling, [result.example for result in using])
    return ShownRuling(
        reach,
        [_at_this_table(calculations, ruling, each) for each in shown or ()],
        [*dict.fromkeys(quote for result in choosing for quote in result.example.quotes)],
        [*dict.fromkeys(result.example.scenario for result in choosing or using)],
        {as_data(reading): [*dict.fromkeys(e.scenario for e in failed)] for reading, failed in contradicted.items()},
    )


def _at_this_table(calculations: Calculations, ruling: Ruling[Any], example: Illustration) -> Illustration:
    system = calculations.systems[ruling.ref.system]
    rule = system.askable(example.rule.name)
    if not (house_rules := calculations.at_this_table(rule)):
        return example

    def work_out() -> dict[Member, object]:
        # An input that a house rule adds has its usual value.
        given = as_data(rule.signature.defaults) | dict(example.inputs)
        case = rule.case_of(given[name] for name in rule.inputs.fields)
        rulesets = rulesets_of(ruling, calculations.comparer.ruleset(house_rules))
        with on_terms(roughest="estimated"):
            return {as_data(each): as_data(answer_under(ruleset, rule, case)) for each, ruleset in rulesets.items()}

    key = "at this table", ruling.ref, example.rule, example.inputs, calculations.comparer.ranked(house_rules)
    found = calculations.attempt(system, key, ruling.about.location, work_out)
    is_moved = found and any(surely_differ(example.verdicts[each], found[each]) for each in found)
    return replace(example, at_this_table=found) if is_moved else example


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.lower()))


def _reach(system: System, ruling: Ruling[Any]) -> Reach:
    study = study_ruling(system, ruling, ())
    return Reach(
        {as_data(reading): comparison for reading, comparison in study.against_default.items()},
        {as_data(reading): comparisons for reading, comparisons in study.choices.items()},
        [Illustration("", s.rule.ref, *as_data((s.inputs, s.verdicts))) for s in (study.smallest, study.odds) if s],
    )


def _situations_in(system: System, results: Sequence[Result]) -> Iterator[Watch]:
    for result in results:
        for asked in (asked for asked in reversed(result.asked) if asked.rule.kind == "rule"):
            rule = system.rules[asked.rule.name]
            yield Watch(rule, rule.inputs.named(rule.case_of(asked.case)), result.example.name)


def _illustrations(ruling: Ruling[Any], written: Sequence[Watch], reach: Reach) -> list[Illustration]:
    """One example on which the readings differ. If it rolls no dice, a second that does is added where possible.

    Situations that someone wrote are preferred, since the smallest that a search finds is often unrealistic.
    """
    rulesets = rulesets_of(ruling)

    def parting() -> Iterator[Illustration]:
        for each in written:
            verdicts = {reading: answer_under(ruleset, each.rule, each.case) for reading, ruleset in rulesets.items()}
            if any(outcomes_of(verdict) != outcomes_of(verdicts[ruling.default]) for verdict in verdicts.values()):
                yield Illustration(each.title, each.rule.ref, *as_data((each.inputs, verdicts)))
        yield from reach.found

    candidates = parting()
    first = next(candidates, None)
    if first is None or first.has_odds or not any(each.has_odds for each in reach.found):
        return [first] if first else []
    # Skip examples from the search whose inputs are whole records. They are too contrived to explain anything.
    likely = (each for each in candidates if each.title or Fields not in map(type, each.inputs.values()))
    return [first, *itertools.islice((each for each in likely if each.has_odds), 1)]

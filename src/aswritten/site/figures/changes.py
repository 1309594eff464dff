"""What each house rule changes: its values, pictures of its effect, and the scenarios that it overturns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.settings import Cell
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import Impact, ValueChange
from aswritten.scenarios.features import Scenario
from aswritten.scenarios.results import Result
from aswritten.scenarios.runner import Run
from aswritten.search.comparison import Comparison, Difference
from aswritten.site.figures.calculations import Calculations, Neighbourhood
from aswritten.site.figures.questions import wanted_of
from aswritten.site.overruling import Overruled, by_a_replacement, by_a_setting
from aswritten.values.intervals import surely_differ
from aswritten.values.plain_data import as_data

_PICTURES_OF_A_KIND = 2


@dataclass(frozen=True)
class BeforeAndAfter:
    """A change that a house rule makes, around one example: at this table without it, and with it."""

    change: Comparison
    title: str
    example: Difference
    nearby: Neighbourhood | None


@dataclass(frozen=True)
class Effects:
    """In `values`, `before` is what this house rule sets, and `after` what is played once all are stacked."""

    values: Sequence[ValueChange]
    pictures: Sequence[BeforeAndAfter]
    overturned: frozenset[Scenario]
    overruled: Sequence[Overruled]


def effects(
    calculations: Calculations, house_rule: HouseRule, impact: Impact | None, book: Sequence[Result]
) -> Effects:
    """`book` has the results of the book's scenarios."""
    table, values = calculations.comparer.ruleset(frozenset(calculations.house_rules)), []
    for setting in house_rule.settings:
        cell = setting.cell
        shown = cell.path, cell.value_in(AS_WRITTEN), setting.value, cell.value_in(table)
        values.append(ValueChange(cell.name, cell.parameter.ref, *as_data(shown)))
    if impact is None:
        return Effects(values, (), frozenset(), ())
    failing = [*impact.broken, *impact.lost, *_overturned_twice(calculations, house_rule, book)]
    overturned = frozenset(result.example.scenario for result in failing)
    system, broken = house_rule.system, [result for result in book if result.example.scenario in overturned]
    own = [result for result in book if result.example.feature.system == system.ref]
    overruled = [each for setting in house_rule.settings for each in by_a_setting(system, setting.cell, broken, own)]
    for rule in (each.rule for each in house_rule.replacements):
        if parameter := system.parameters.get(rule.name):
            overruled += by_a_setting(system, Cell(parameter), broken, own)
        else:
            overruled += by_a_replacement(rule, broken)
    return Effects(values, [*_pictures(calculations, house_rule, impact)], overturned, overruled)


def _overturned_twice(calculations: Calculations, house_rule: HouseRule, book: Sequence[Result]) -> Iterator[Result]:
    """The book's scenarios that this house rule and another each break.

    Such a scenario still fails with either one removed, so neither impact lists it.
    """
    times = Counter(rule for each in calculations.house_rules for rule in each.changed)
    shared = {rule.ref for rule in house_rule.changed if times[rule] > 1}
    table = calculations.comparer.ruleset(frozenset(calculations.house_rules))
    for result in book if shared else ():
        if result.status == "passed" and any(ref.without_row in shared for ref in result.touched):
            again = Run(result.example, house_rule.system, table, under_other_rules=True).finish()
            yield from [again] if again.status == "failed" else []


def _pictures(calculations: Calculations, house_rule: HouseRule, impact: Impact) -> Iterator[BeforeAndAfter]:
    for change in _worth_a_picture(impact):
        rule = calculations.systems[house_rule.system.name].askable(change.rule.name)
        usual = next(
            (
                each
                for each in impact.situations
                if each.rule == change.rule and surely_differ(each.before, each.after) and each.changed
            ),
            None,
        )
        example = Difference(usual.inputs, usual.before, usual.after) if usual else change.smallest
        assert example
        outcome = (usual and usual.outcome) or wanted_of(calculations, rule.ref)
        outcome = outcome or ((change.swing.outcome,) if change.swing else ())
        inputs, table = rule.inputs.named(rule.case_of(example.inputs.values())), calculations.at_this_table(rule)
        nearby = calculations.neighbourhood(rule, inputs, outcome, (table - {house_rule}, table))
        yield BeforeAndAfter(change, usual.title if usual else "", example, nearby)


def _worth_a_picture(impact: Impact) -> list[Comparison]:
    """The rules that it replaces, then a few odds and a few other answers, first those that players ask about."""
    changes = sorted(
        (each for each in impact.changes if each.differing), key=lambda c: c.rule not in impact.asked_about
    )
    replaced = [change for change in changes if change.rule in impact.replaced]
    rest = [change for change in changes if change not in replaced]
    odds, others = [change for change in rest if change.swing], [change for change in rest if not change.swing]
    return replaced + odds[:_PICTURES_OF_A_KIND] + others[:_PICTURES_OF_A_KIND]

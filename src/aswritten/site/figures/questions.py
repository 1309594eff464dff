"""What a reader comes to a feature's page to ask, answered by the book and at this table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from aswritten.basics.progress import with_progress
from aswritten.core.watches import Watch
from aswritten.house_rules.comparing import InForce
from aswritten.scenarios.features import Feature
from aswritten.scenarios.results import Result
from aswritten.site.figures.calculations import Calculations, Neighbourhood
from aswritten.site.homes import busiest_feature, homes
from aswritten.site.wording import worth_stating
from aswritten.values.intervals import rough_of, surely_differ
from aswritten.values.plain_data import Fields, RuleRef, as_data, grouped
from aswritten.values.verdicts import NoValue, Odds, outcomes_of
from aswritten.values.wording import how_reached


@dataclass(frozen=True)
class Question:
    """A situation whose answer a page shows. `outcome` has the outcome whose chance is wanted, if any.

    `nearby` has a grid of answers, for a page's first question on a rule that rolls. `usual` is set for a watch or a
    usual situation. Any other question comes from the scenario called `title`.
    """

    title: str
    rule: RuleRef
    inputs: Mapping[str, object]
    outcome: tuple[object, ...]
    by_the_book: object
    at_this_table: object
    usual: bool
    nearby: Neighbourhood | None

    @property
    def is_moved(self) -> bool:
        """Whether the house rules change this answer, or one nearby."""
        if self.nearby and self.nearby.before.verdicts != self.nearby.after.verdicts:
            return True
        return surely_differ(self.by_the_book, self.at_this_table)

    @property
    def is_unanswered(self) -> bool:
        return isinstance(self.at_this_table, NoValue) and self.at_this_table.kind == "unspecified"

    @property
    def method(self) -> str:
        """How its answer was reached, unless that is exact."""
        return how_reached(rough) if (rough := rough_of(self.at_this_table) or rough_of(self.by_the_book)) else ""

    @property
    def is_cut(self) -> bool:
        return any(isinstance(verdict, Odds) and verdict.cut for verdict in (self.by_the_book, self.at_this_table))


def questions(calculations: Calculations, results: Sequence[Result]) -> Mapping[Feature, list[Question]]:
    """The questions for each page: watches and usual situations, plus its scenarios' if those have no odds."""
    usual = [*_usual(calculations, results)]
    others = _from_scenarios(calculations, results)
    found, mapped, answered = [], set(), set()
    for number, (feature, watch) in enumerate(with_progress(usual + others, "Working out the odds")):
        is_usual, sides = number < len(usual), (InForce(), calculations.at_this_table(watch.rule))
        if (is_usual or feature not in answered) and (
            verdicts := calculations.verdicts(watch.rule, watch.inputs, sides)
        ):
            nearby = None
            if Odds in map(type, verdicts) and (feature, watch.rule) not in mapped:
                mapped.add((feature, watch.rule))
                answered |= {feature} if is_usual else set()
                nearby = calculations.neighbourhood(watch.rule, watch.inputs, watch.outcome, sides)
            inputs, outcome = worth_stating(as_data(watch.inputs), watch.rule), as_data(watch.outcome)
            book, table = verdicts
            question = Question(watch.title, watch.rule.ref, inputs, outcome, book, table, is_usual, nearby)
            found.append((feature, question))
    return dict(grouped(found))


def wanted_of(calculations: Calculations, rule: RuleRef) -> tuple[object] | tuple[()]:
    """The outcome of a rule whose chance players ask about, if its game says."""
    usual = calculations.systems[rule.system].usual_situations
    return next((each.outcome for each in usual if each.rule.ref == rule and each.outcome), ())


def _usual(calculations: Calculations, results: Sequence[Result]) -> Iterator[tuple[Feature, Watch]]:
    """Put each usual situation on the page whose scenarios most often ask its rule with the same optional inputs."""
    home = homes(results)
    asks = grouped((asked.rule, (asked.case, result)) for result in results for asked in result.asked)
    watched = [
        watch.asked_as(calculations.systems[house_rule.system.name].to_ask(watch.rule))
        for house_rule in calculations.house_rules
        for watch in house_rule.watches
    ]
    usual = [watch for system in calculations.systems.values() for watch in system.usual_situations]
    first: dict[object, Watch] = {}
    for watch in [each for each in watched if each.title] + usual + watched:
        first.setdefault((watch.rule, watch.case), watch)
    for watch in (watch for watch in first.values() if watch.rule.ref in home):
        optional = [
            place for place, name in enumerate(watch.inputs) if name in watch.rule.stands_for.signature.defaults
        ]
        own = as_data(watch.case)
        alike = [result for case, result in asks[watch.rule.ref] if all(case[at] == own[at] for at in optional)]
        outcome = watch.outcome or wanted_of(calculations, watch.rule.ref)
        feature = busiest_feature(alike) if alike else home[watch.rule.ref]
        yield feature, Watch(watch.rule, watch.inputs, watch.title, outcome)


def _from_scenarios(calculations: Calculations, results: Sequence[Result]) -> list[tuple[Feature, Watch]]:
    """The last question that each scenario asks about odds. An earlier one usually only shows the starting point."""
    found: dict[tuple[Feature, RuleRef], Watch] = {}
    for result in results:
        for asked in (asked for asked in reversed(result.asked) if isinstance(asked.verdict, Odds)):
            # Skip odds over whole records, such as a vehicle's state in mid-story. No player asks that question.
            if any(isinstance(outcome, Fields) for outcome in outcomes_of(asked.verdict)):
                continue
            rule = calculations.systems[asked.rule.system].askable(asked.rule.name)
            inputs, outcome = rule.inputs.named(rule.case_of(asked.case)), wanted_of(calculations, asked.rule)
            found.setdefault((result.example.feature, asked.rule), Watch(rule, inputs, result.example.name, outcome))
    return [(feature, watch) for (feature, _), watch in found.items()]

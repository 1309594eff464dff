"""Which words of the book each rule rests on."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from aswritten.core.rules import AnyRule, Parameter, Row, Rule, Table, whole
from aswritten.core.system import System
from aswritten.core.wording import show
from aswritten.scenarios.actions import SetValues
from aswritten.scenarios.model import ERRATUM, Feature
from aswritten.scenarios.running import Placed, Result
from aswritten.sources.coverage import Standing
from aswritten.sources.quotes import Quote
from aswritten.sources.typography import heading_key

_NUMBER = re.compile(r"\d+")


def quotes_by_rule(examples: Iterable[Placed]) -> dict[AnyRule, list[Quote]]:
    """The quotes over the scenarios that ask a rule by name, or that choose a ruling's reading."""
    found: defaultdict[AnyRule, dict[Quote, None]] = defaultdict(dict)
    for placed in examples:
        rules = placed.feature.system.rules
        for rule in (rules[subject.name] for subject in placed.subjects() if isinstance(subject, Rule)):
            # An erratum quotes what is wrong, and no rule rests on that.
            above = [] if ERRATUM in placed.example.tags else placed.group.quotes + placed.quotes
            found[rule] |= dict.fromkeys(quote for quote in above if not rule.about.cites or cites(rule, quote))
        for action in placed.actions():
            for setting in action.settings if isinstance(action, SetValues) else ():
                found[setting.cell.parameter] |= dict.fromkeys(placed.quotes)
    return {rule: [*quotes] for rule, quotes in found.items()}


def cites(rule: AnyRule, quote: Quote) -> bool:
    return heading_key(quote.heading) in map(heading_key, rule.about.cites)


def standings(feature: Feature, results: Iterable[Result], own_books: set[str]) -> Iterator[tuple[Quote, Standing]]:
    """A quote is tested when the scenarios under it pass, and one of them ran a rule that cites its heading.

    If the quote holds numbers, a scenario must also have used one of them.
    No rule can cite a book that came after the adapter, so for those not in `own_books` any rule will do.
    """
    by_scenario = defaultdict(list)
    for result in results:
        by_scenario[result.placed.scenario].append(result)
    for scope, scenarios in feature.scopes():
        under = [result for scenario in scenarios for result in by_scenario[scenario]] if scope.quotes else []
        failing = any(result.status == "failed" for result in under)
        ran = {whole(touched) for result in under if result.status == "passed" for touched in result.touched}
        for quote in scope.quotes:
            must_cite = quote.source in own_books and _uses_citations(feature.system)
            tested = any(cites(rule, quote) or not must_cite for rule in ran)
            # An erratum quotes the number that we do not use, and 1 is often no more than "a".
            numbers = set() if ERRATUM in scope.tags else set(_NUMBER.findall(quote.text)) - {"1"}
            tested = tested and (not numbers or any(not numbers.isdisjoint(_numbers_in(result)) for result in under))
            yield quote, "failing" if failing else "tested" if tested else "untested"


def _numbers_in(result: Result) -> list[str]:
    """The numbers that a passing scenario stated, or drew from the book."""
    if result.status != "passed":
        return []
    stated = [(step.text, step.table) for step in result.placed.example.steps]
    return _NUMBER.findall(show([*map(_value_in_book, result.touched), *stated]))


def _value_in_book(touched: object) -> object:
    if isinstance(touched, Row):
        return touched.table.rows.get(touched.key)
    if isinstance(touched, Table):
        return touched.rows
    return touched.value if isinstance(touched, Parameter) else ""


def _uses_citations(system: System) -> bool:
    return any(rule.about.cites for rule in system.rules.values())

"""Which words of the book each rule rests on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from aswritten.basics.errors import Problem
from aswritten.basics.names import listed
from aswritten.books.coverage import QuoteTest
from aswritten.books.headings import falls_under
from aswritten.books.places import place_in
from aswritten.books.quote_checks import check_quotes
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.books.shelf import Shelf
from aswritten.core.rules import AnyRule, Rule
from aswritten.core.system import System
from aswritten.scenarios.actions import SetValues
from aswritten.scenarios.features import ERRATUM, WORKED_EXAMPLE, Example, Feature
from aswritten.scenarios.quoted_figures import dice_in, uses_its_numbers
from aswritten.scenarios.results import Result
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.values.plain_data import grouped

_POOLS_SHOWN = 3


def quotes_by_rule(system: System, examples: Iterable[Example]) -> dict[AnyRule, list[Quote]]:
    """The quotes over the scenarios that ask a rule by name, or that choose a ruling's reading."""
    found: defaultdict[AnyRule, dict[Quote, None]] = defaultdict(dict)
    for example in examples:
        actions = vocabulary(system).actions(example)
        for rule in (
            system.rules[s.name]
            for action in actions
            for s in action.subjects
            if isinstance(s, Rule) and s.kind != "scene"
        ):
            # An erratum quotes a misprint, which no rule follows.
            above = [] if ERRATUM in example.tags else example.group.quotes + example.quotes
            found[rule] |= dict.fromkeys(quote for quote in above if may_cite(rule, quote))
        for action in actions:
            for setting in action.settings if isinstance(action, SetValues) else ():
                found[setting.cell.parameter] |= dict.fromkeys(example.quotes)
    return {rule: [*quotes] for rule, quotes in found.items()}


def cites(rule: AnyRule, quote: Quote, place: str = "") -> bool:
    """Whether the rule cites the part of the book that the quote is from.

    `place` is where the quote was found in the book. It lets a cited page match a quoted heading, or the reverse.
    """
    return any(falls_under(place or quote.heading, cited) for cited in rule.about.cites)


def may_cite(rule: AnyRule, quote: Quote) -> bool:
    """Whether the rule cites the quote's place, or might: a heading and a page cannot be compared without the book."""
    heading, pages = place_in(quote.heading)
    are_alike = any((heading and each.heading) or (pages and each.pages) for each in map(place_in, rule.about.cites))
    return cites(rule, quote) or not are_alike


def _tests_in(
    system: System, feature: Feature, results: Iterable[Result], own_books: set[str], found: Mapping[Quote, QuoteResult]
) -> Iterator[tuple[Quote, QuoteTest, Problem | None]]:
    """A quote is tested when the scenarios under it pass, and one of them ran a rule that cites its heading or page.

    The rules must also have used its numbers and dice. If they rolled only other dice, that is a problem.
    No rule can cite a book that came after the adapter, so for those not in `own_books` any rule will do.
    """
    by_scenario = grouped((result.example.scenario, result) for result in results)
    for scope, scenarios in feature.scopes():
        if not scope.quotes:
            continue
        under = [result for scenario in scenarios for result in by_scenario[scenario]]
        failing = any(result.status == "failed" for result in under)
        passed = [result for result in under if result.status == "passed"]
        ran = rules_used(system, passed)
        for quote in scope.quotes:
            must_cite = quote.source in own_books and any(rule.about.cites for rule in system.rules.values())
            tested, problem = any(cites(rule, quote, found[quote].place) or not must_cite for rule in ran), None
            # The figures of an erratum are misprints, which no rule follows.
            if tested and not failing and ERRATUM not in scope.tags:
                dice, is_example = dice_in(quote.text, passed), any(WORKED_EXAMPLE in r.example.tags for r in passed)
                tested = all(dice.values()) and uses_its_numbers(system, quote.text, passed, as_an_example=is_example)
                problem = _other_dice(quote, [*dice], passed) if dice and not any(dice.values()) else None
            yield quote, "failing" if failing else "tested" if tested else "untested", problem


def _other_dice(quote: Quote, named: Sequence[str], passed: Sequence[Result]) -> Problem | None:
    if not (rolled := sorted({str(pool) for result in passed for pool, _ in result.rolled})):
        return None
    message = f"this quote says {listed(named)}, but the rules under it roll {listed(rolled[:_POOLS_SHOWN])}"
    advice = "Make the rule roll the book's dice. If the book has a misprint, tag the scenario @erratum."
    return Problem(quote.file, quote.line, message, advice)


def rules_used(system: System, results: Sequence[Result]) -> list[AnyRule]:
    touched = {ref.without_row for result in results for ref in result.touched}
    return [rule for rule in system.rules.values() if rule.ref in touched] if touched else []


def judge_quotes(
    systems: Mapping[str, System], features: Sequence[Feature], results: Iterable[Result], shelf: Shelf
) -> tuple[dict[Quote, QuoteResult], dict[Quote, QuoteTest]]:
    """Whether each quote is true to its book, and whether it is tested. A house rule's quotes earn no coverage."""
    quotes = check_quotes(shelf, (quote for feature in features for quote in feature.all_quotes()))
    by_feature = grouped((result.example.feature, result) for result in results)
    tests: dict[Quote, QuoteTest] = {}
    for feature in (feature for feature in features if not feature.house_rule):
        own_books = {name for name, book in shelf.declarations.items() if book.system == feature.system.name}
        system = systems[feature.system.name]
        for quote, test, problem in _tests_in(system, feature, by_feature[feature], own_books, quotes):
            tests[quote] = test
            if problem and not quotes[quote].problem:
                quotes[quote] = replace(quotes[quote], status="failed", problem=problem)
    return quotes, tests

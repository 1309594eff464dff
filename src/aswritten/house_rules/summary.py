"""An impact in the game's words, as an outline that the terminal and Markdown both show."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from aswritten.core.markdown import escaped
from aswritten.core.names import counted, headline, listed
from aswritten.core.plain_data import Fields, fields_of, grouped
from aswritten.core.verdicts import Odds
from aswritten.core.wording import VERDICT_WORDS, average, percent, show
from aswritten.house_rules.impact import Impact
from aswritten.scenarios.expectations import STATEMENT
from aswritten.scenarios.features import WORKED_EXAMPLE
from aswritten.scenarios.results import Result
from aswritten.search.cases import strength
from aswritten.search.comparison import Comparison, Difference


class Point(NamedTuple):
    """Depth 0 is a heading, 1 an item under it and 2 a detail of that item."""

    depth: int
    text: str


def outline(impact: Impact) -> Iterator[Point]:
    setting = [Point(1, f"{value.name}: {show(value.before)} → {show(value.after)}") for value in impact.values]
    setting += [Point(1, f"{rule.name}: new logic") for rule in impact.replaced]
    setting += [Point(1, f"It gives way to {other.name} where both set one thing.") for other in impact.overridden_by]
    yield from _section("What it sets", setting)
    changes = (point for change in impact.changes for point in _change(change, impact.examples.get(change.rule)))
    yield from _section("Answers that change", changes)
    worked = [result for result in impact.broken if WORKED_EXAMPLE in result.example.tags]
    yield from _section("Worked examples of the book that no longer hold", _scenarios(worked))
    yield from _section("Scenarios that no longer hold", _scenarios([r for r in impact.broken if r not in worked]))
    yield from _section("Invariants lost", _scenarios(impact.lost))
    yield from _section("With the other house rules", _shared(impact))
    yield from _section("Looked at, with no change found", _unchanged(impact))


def _section(heading: str, points: Iterable[Point]) -> list[Point]:
    return [Point(0, heading), *found] if (found := [*points]) else []


def share(comparison: Comparison) -> str:
    worth = "proved: every one was tried" if comparison.method == "exhaustive" else "sampled"
    return f"{comparison.differing:,} of {counted(comparison.cases, 'situation')} ({worth})"


def _moved(difference: Difference) -> str:
    before, after = difference.before, difference.after
    was, now = fields_of(before), fields_of(after)
    if (
        was
        and now
        and isinstance(before, Fields)
        and isinstance(after, Fields)
        and before.class_name == after.class_name
    ):
        before, after = ({name: side[name] for name in was if was[name] != now[name]} for side in (was, now))
    return f"{_with(difference.inputs)}: {show(before)} → {show(after)}"


def _with(inputs: object) -> str:
    return show(inputs) if inputs else "always"


def _change(change: Comparison, example: Difference | None, note: str = "") -> Iterator[Point]:
    yield Point(1, f"{headline(change.rule.name)}{note}: {share(change)}")
    if example and change.swing:
        yield Point(2, f"For example: {_moved(example)}")
        sides = (example.before, example.after)
        if rounds := [average(odds.rounds) for odds in sides if isinstance(odds, Odds) and odds.rounds]:
            yield Point(2, f"Rounds that it lasts there, on average: {' → '.join(rounds)}")
    found = "" if change.method == "exhaustive" else " found"
    if change.smallest:
        yield Point(2, f"Smallest{found}: {_moved(change.smallest)}")
    if swing := change.swing:
        chances = f"{percent(swing.before)} → {percent(swing.after)}"
        yield Point(2, f"Biggest swing in the odds{found}: {_with(swing.inputs)}: {show(swing.outcome)} {chances}")
    for kind, (count, first) in change.newly.items():
        yield Point(2, f"Newly {VERDICT_WORDS[kind]}: {counted(count, 'situation')}, such as {_with(first.inputs)}")


def _scenarios(results: Sequence[Result]) -> Iterator[Point]:
    for scenario, (first, *more) in grouped((result.example.scenario, result) for result in results).items():
        rows = f" ({len(more) + 1} of {len(scenario.examples)} rows)" if len(scenario.examples) > 1 else ""
        yield Point(1, f"{first.example.feature.name}: {first.example.title}{rows}")
        if failure := first.failure:
            stated = failure.step.text.endswith(failure.expected) or failure.expected == STATEMENT
            was = "" if stated else f"expected {failure.expected}, "
            yield Point(2, f"{failure.step.keyword} {failure.step.text}: {was}now {failure.actual}")
        yield from (Point(2, f"Now {problem.message}") for problem in first.problems[:1])
        yield from (
            Point(2, f"“{quote.words}” ({quote.source}, {quote.heading})") for quote in first.example.quotes[:2]
        )


def _shared(impact: Impact) -> Iterator[Point]:
    for entry in impact.shared:
        others = listed(other.name for other in entry.others)
        yield from _change(entry.comparison, None, f" is also moved by {others}. Together")


def _unchanged(impact: Impact) -> Iterator[Point]:
    for same in (comparison for comparison in impact.comparisons if not comparison.differing):
        doubt = "" if same.method == "exhaustive" else ", so a rare change is not ruled out"
        yield Point(1, f"{headline(same.rule.name)}: {strength(same.method, same.cases)}{doubt}")


def as_markdown(points: Iterable[Point], level: int = 2) -> str:
    forms = ("\n" + "#" * level + " {}\n\n", "- {}\n", "  - {}\n")
    return "".join(forms[depth].format(escaped(text)) for depth, text in points)

"""All of an impact, rule by rule, as an outline for `diff --verbose` and an impact file's `<details>` block."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from aswritten.basics.markdown import escaped
from aswritten.basics.names import counted, headline
from aswritten.house_rules.impact import Impact
from aswritten.house_rules.summary import choice_sentences, extent_sentence, moved, share, situation_sentence, summary
from aswritten.scenarios.expectations import STATEMENT
from aswritten.scenarios.features import WORKED_EXAMPLE
from aswritten.scenarios.results import Result
from aswritten.search.cases import strength
from aswritten.search.comparison import Comparison
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import grouped
from aswritten.values.wording import VERDICT_WORDS, percent, show


class Point(NamedTuple):
    """Depth 0 is a heading, 1 an item under it and 2 a detail of that item."""

    depth: int
    text: str


def details(impact: Impact) -> Iterator[Point]:
    sets = [f"{value.name}: {show(value.before)} → {show(value.after)}" for value in impact.values]
    sets += [words for rule in impact.replaced for words in impact.sentences.get(rule) or [f"{rule.name}: new logic"]]
    yield from _section("What it sets", (Point(1, text) for text in (*impact.additions, *sets)))
    situations = (situation_sentence(each, impact.lexicon, impact.moves) for each in impact.situations)
    yield from _section("Situations", (Point(1, text) for text in situations))
    holes = ((Point(1, each.words), *(Point(2, step) for step in each.hole.story)) for each in impact.holes)
    yield from _section("Holes", (point for points in holes for point in points))
    yield from _section(
        "Answers that change", (point for change in impact.changes for point in _change(change, impact.lexicon))
    )
    past = (f"{headline(each.rule.name)}: {extent_sentence(each)}" for each in impact.past_range if each.changed)
    yield from _section("With the ranges widened, since play can pass them", (Point(1, text) for text in past))
    worked = [result for result in impact.broken if WORKED_EXAMPLE in result.example.tags]
    yield from _section("Worked examples of the book that no longer hold", _scenarios(worked))
    yield from _section("Scenarios that no longer hold", _scenarios([r for r in impact.broken if r not in worked]))
    yield from _section("Invariants lost", _scenarios(impact.lost))
    yield from _section("Looked at, with no change found", map(_unchanged, impact.unchanged))


def _section(heading: str, points: Iterable[Point]) -> list[Point]:
    return [Point(0, heading), *found] if (found := [*points]) else []


def _change(change: Comparison, lexicon: Lexicon) -> Iterator[Point]:
    def given(inputs: Mapping[str, object]) -> str:
        return lexicon.inputs(inputs) or "always"

    yield Point(1, f"{headline(change.rule.name)}: {share(change)}")
    for count, words in (
        (change.other_length, "take more or fewer rounds"),
        (change.other_rolls, "give other results on some rolls"),
    ):
        if count:
            yield Point(2, f"With the same odds, {count:,} {words}")
    found = "" if change.method == "exhaustive" else " found"
    if (first := change.smallest) and change.differing:
        yield Point(
            2, f"Smallest{found}: {given(first.inputs)}: {moved(first.before, first.after, lexicon, change.rule.name)}"
        )
    if swing := change.swing_in_play:
        chances = f"{lexicon.value(change.rule.name, swing.outcome)} {percent(swing.before)} → {percent(swing.after)}"
        yield Point(
            2,
            f"Biggest swing in the odds{found}: {given(swing.inputs)}: {chances}{', roughly' * bool(change.rough)}",
        )
    yield from (Point(2, words[0].upper() + words[1:]) for words in choice_sentences(change, lexicon))
    for kind, (count, first) in change.newly.items():
        yield Point(2, f"Newly {VERDICT_WORDS[kind]}: {counted(count, 'situation')}, such as {given(first.inputs)}")


def _scenarios(results: Sequence[Result]) -> Iterator[Point]:
    for scenario, (first, *more) in grouped((result.example.scenario, result) for result in results).items():
        rows = f" ({len(more) + 1} of {len(scenario.examples)} rows)" if len(scenario.examples) > 1 else ""
        yield Point(1, f"{first.example.feature.name}: {first.example.title}{rows}")
        if failure := first.failure:
            stated = failure.step.text.endswith(failure.expected) or failure.expected == STATEMENT
            was = "" if stated else f"expected {failure.expected}, "
            yield Point(2, f"{failure.step.keyword} {failure.step.text}: {was}now {failure.without_advice}")
        yield from (Point(2, f"Now {problem.message}") for problem in first.problems[:1])
        yield from (
            Point(2, f"“{quote.words}” ({quote.source}, {quote.heading})") for quote in first.example.quotes[:2]
        )


def _unchanged(same: Comparison) -> Point:
    doubt = "" if same.method == "exhaustive" else ", so a rare change is not ruled out"
    return Point(1, f"{headline(same.rule.name)}: {strength(same.method, same.cases, cut=same.cut)}{doubt}")


def as_markdown(impact: Impact, title: str, level: int, *, folded: bool = True) -> str:
    """The summary of an impact, and then its details in a `<details>` block if `folded`."""
    settings, situations, extent = (
        [*map(escaped, lines)]
        for lines in summary(impact, "The details list them." if folded else "--verbose lists them.")
    )
    # In Markdown, a backslash at the end of a line makes a line break.
    paragraphs = ["\\\n".join(settings), "\n".join(f"- {text}" for text in situations), "\\\n".join(extent)]
    text = "\n\n".join([f"{'#' * level} {escaped(title)}", *filter(None, paragraphs)]) + "\n"
    forms = ("\n" + "#" * (level + 1) + " {}\n\n", "- {}\n", "  - {}\n")
    outline = "".join(forms[depth].format(escaped(words)) for depth, words in details(impact))
    return f"{text}\n<details>\n<summary>The details</summary>\n{outline}\n</details>\n" if folded and outline else text

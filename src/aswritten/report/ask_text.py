"""`ask` on a terminal, and a sweep as CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from rich.text import Text

from aswritten.core.names import headline, listed, spoken
from aswritten.core.ruleset import Call
from aswritten.core.verdicts import NoValue, Odds, outcomes_of
from aswritten.core.wording import average, explain, fraction, in_order, outcome_key, percent, show
from aswritten.report.console import line, origin_note, quote_line, table_lines, tree_lines
from aswritten.report.report import Answer
from aswritten.search.sweeps import Sweep

_BAR = 36
_QUOTES_SHOWN = 3
_LONGEST_FRACTION = 44


def _chart(odds: Odds) -> Iterator[Text]:
    width = max(len(show(outcome)) for outcome in odds.chances)
    for outcome in in_order(odds.chances):
        chance = odds.chances[outcome]
        full, eighths = divmod(max(1, round(chance * _BAR * 8)), 8)
        bar = ("█" * full + " ▏▎▍▌▋▊▉"[eighths]).rstrip().ljust(_BAR)
        exact = fraction(chance) if len(fraction(chance)) <= _LONGEST_FRACTION else "(exact in --format json)"
        yield line(f"  {show(outcome):>{width}}  ", (bar, "cyan"), f" {percent(chance):>10}  ", (exact, "dim"))
    for outcome in odds.chances:
        if isinstance(outcome, NoValue):
            yield line("  ", (explain(outcome), "dim"))
    if odds.rounds is not None:
        yield line(f"  It always ends, after {average(odds.rounds)} rounds on average.")


def answer_lines(answer: Answer) -> Iterator[Text]:
    subject = headline(answer.tree.rule.name) + (f", with {show(answer.inputs)}" if answer.inputs else "")
    if isinstance(answer.verdict, Odds):
        yield line(f"{subject}:")
        yield line()
        yield from _chart(answer.verdict)
    else:
        style = "bold yellow" if isinstance(answer.verdict, NoValue) else "bold green"
        yield line(f"{subject}: ", (explain(answer.verdict), style))
    noted: set[object] = set()

    def footnotes(call: Call, indent: str) -> Iterator[Text]:
        rule = call.rule.without_row
        if rule in noted:
            return
        noted.add(rule)
        if rule.kind == "ruling":
            yield line((indent, "dim"), (f"{answer.rules[rule].doc} {getattr(call.verdict, 'value', '')}", "magenta"))
        for result in [result for result in answer.quotes.get(rule, ()) if result not in noted][:_QUOTES_SHOWN]:
            noted.add(result)
            yield quote_line(indent, result.quote, result)
        if answer.rules[rule].origin and call.rule not in answer.authors:
            yield line((indent + origin_note(answer.rules[rule].origin), "dim"))

    yield line()
    yield from tree_lines(answer.tree, "", answer.authors, footnotes)


def _cell(verdict: object, outcome: object, word: Callable[[Fraction], str] = percent) -> str:
    return show(verdict) if isinstance(verdict, NoValue) else word(outcomes_of(verdict).get(outcome, Fraction(0)))


def sweep_lines(sweep: Sweep) -> Iterator[Text]:
    yield line(headline(sweep.rule.name) + (f", with {show(sweep.held)}" if sweep.held else ""))
    if sweep.changed_by:
        yield line((f"Changed by {listed(sweep.changed_by)}.", "magenta"))
    outcomes = sweep.outcomes
    if len(sweep.axes) == 1:
        yield line()
        yield from table_lines(_column(sweep, outcomes))
    elif not outcomes:
        yield line()
        yield from table_lines(_grid(sweep, show))
    else:
        is_yes_or_no = [*map(show, outcomes)] == ["false", "true"]
        for outcome in outcomes[1:] if is_yes_or_no else outcomes:
            yield line()
            yield line((f"Chance of {show(outcome)}", "bold"))
            yield from table_lines(_grid(sweep, partial(_cell, outcome=outcome)))


def _column(sweep: Sweep, outcomes: Sequence[object]) -> list[list[str]]:
    (down,) = sweep.axes
    rows = [[spoken(down), *(map(show, outcomes) if outcomes else [spoken(sweep.rule.name)])]]
    for (value,), verdict in sweep.verdicts.items():
        chances = [_cell(verdict, outcome) for outcome in outcomes]
        rows.append([show(value), *(chances or [show(verdict)])])
    return rows


def _grid(sweep: Sweep, word: Callable[[object], str]) -> list[list[str]]:
    (down, values), (across, columns) = sweep.axes.items()
    rows = [[f"{spoken(down)} ↓  {spoken(across)} →", *map(show, columns)]]
    for value in values:
        rows.append([show(value), *(word(sweep.verdicts[value, column]) for column in columns)])
    return rows


def sweep_csv(sweep: Sweep) -> str:
    """One row for each situation. A chance comes as a decimal for spreadsheets, and as an exact fraction."""
    outcomes = sweep.outcomes
    words: list[Callable[[Fraction], str]] = [lambda chance: repr(float(chance)), fraction]
    columns = [f"{outcome_key(outcome)}{end}" for outcome in outcomes for end in ("", "_exact")]
    rows = [[*sweep.axes, *(columns or [sweep.rule.name])]]
    for point, verdict in sweep.verdicts.items():
        cells = [_cell(verdict, outcome, word) for outcome in outcomes for word in words]
        rows.append([*map(show, point), *(cells or [show(verdict)])])
    text = io.StringIO()
    # A spreadsheet would run a cell that starts like a formula.
    safe = [[re.sub(r"^(?=[=+@\t\r]|-(?!\d+$))", "'", cell) for cell in row] for row in rows]
    csv.writer(text, lineterminator="\n").writerows(safe)
    return text.getvalue()

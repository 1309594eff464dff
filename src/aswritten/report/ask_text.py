"""`ask` on a terminal, and a sweep as CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from rich.text import Text

from aswritten.basics.names import counted, headline, listed, slug, spoken
from aswritten.core.ruleset import Call
from aswritten.report.answer_view import LENGTHS, LONGEST_FRACTION, AnswerView, Bar, Chooser, crossing_in_words, exactly
from aswritten.report.console import line, origin_note, quote_line, table_lines, tree_lines
from aswritten.report.report import Answer, StoryAnswer
from aswritten.search.sweeps import Sweep
from aswritten.values.intervals import rough_of
from aswritten.values.outcomes import chance_of
from aswritten.values.verdicts import CUT, NoValue, Odds, mean_of
from aswritten.values.wording import (
    average,
    decimal,
    figure_in,
    fraction,
    how_reached,
    outcome_key,
    percent,
    percent_in,
    printed_error,
    show,
)

_BAR = 36
_QUOTES_SHOWN = 3
_CHOICES_SHOWN = 12


def _bar(chance: Fraction) -> str:
    full, eighths = divmod(max(1, round(chance * _BAR * 8)), 8)
    return ("█" * full + " ▏▎▍▌▋▊▉"[eighths]).rstrip().ljust(_BAR)


def _bars(view: AnswerView, bars: Sequence[Bar], beside: Callable[[Fraction], str]) -> Iterator[Text]:
    width = max(len(bar.outcome) for bar in bars)
    for name, (chance,) in bars:
        figures = f" {view.percent(chance):>{10 if view.is_exact else 11}}", (beside(chance), "dim")
        yield line(f"  {name:>{width}}  ", (_bar(chance), "cyan"), *figures)


def _chart(view: AnswerView) -> Iterator[Text]:
    def in_full(chance: Fraction) -> str:
        if rough := rough_of(view.verdict):
            return f"  {decimal(chance, 6)}" * (rough.method == "bounded")
        return f"  {fraction(chance) if len(fraction(chance)) <= LONGEST_FRACTION else '(exact in --format json)'}"

    yield from _bars(view, view.bars(), in_full)
    yield from (line("  ", remark) for remark in view.remarks)
    if lengths := view.lengths:
        yield from (line(), line((LENGTHS, "bold")), *_bars(view, lengths, lambda chance: ""))


def _choices(chooser: Chooser, *, verbose: bool) -> Iterator[Text]:
    shown = chooser.choices if verbose else chooser.choices[:_CHOICES_SHOWN]
    yield line()
    yield line((chooser.heading, "bold"))
    yield from (
        line("  ") + row for row in table_lines([["with", "best", chooser.measure, "what the others cost"], *shown])
    )
    if more := len(chooser.choices) - len(shown):
        yield line((f"  --verbose shows {more:,} more.", "dim"))


def _verdict_lines(subject: str, view: AnswerView, changed_by: str, *, verbose: bool) -> Iterator[Text]:
    """`changed_by` goes on the answer's own line, so that nobody takes the answer for the book's."""
    credit = (f"  [{changed_by}]" if changed_by else "", "magenta")
    if view.chance is not None:
        yield line(f"{subject}: ", (view.in_brief, "bold green"), (exactly(view.chance) * view.is_exact, "dim"), credit)
    elif isinstance(view.verdict, Odds):
        yield line(f"{subject}:", credit)
    else:
        style = "bold yellow" if isinstance(view.verdict, NoValue) else "bold green"
        yield line(f"{subject}: ", (view.in_brief, style), credit)
    if isinstance(view.verdict, Odds):
        yield line()
        yield from _chart(view)
        yield from (text for chooser in view.choosers for text in _choices(chooser, verbose=verbose))


def story_lines(story: StoryAnswer, *, verbose: bool) -> Iterator[Text]:
    for told in (told for told in story.told if not told.words):
        view = AnswerView(told.verdict, story.lexicon, slug(told.name), story.wanted)
        yield from _verdict_lines(f"After this story, the {told.name}", view, listed(story.changed_by), verbose=verbose)
        yield line()
    for told in (told for told in story.told if told.words):
        yield line(told.words)
        if told.fault:
            verdict, style = ("not judged", "yellow") if told.holds is None else ("FALSE", "bold red")
            yield line((f"    {verdict}: {told.fault}", style))
        if told.name:
            yield line((f"    {told.name}: ", "dim"), (story.lexicon.verdict(slug(told.name), told.verdict), "cyan"))
    if any(isinstance(told.verdict, Odds) and told.verdict.cut for told in story.told if told.words):
        yield line((CUT, "dim"))
    for rough in dict.fromkeys(filter(None, (rough_of(told.verdict) for told in story.told if told.words))):
        yield line((how_reached(rough), "dim"))
    if story.changed_by:
        yield line((f"Worked out with {listed(story.changed_by)}.", "magenta"))


def answer_lines(answer: Answer, *, verbose: bool = False, as_written: bool = False) -> Iterator[Text]:
    subject = headline(answer.tree.rule.name) + (
        f", with {answer.lexicon.inputs(answer.inputs)}" if answer.inputs else ""
    )
    subject += f", within {counted(answer.within, 'round')}" if answer.within else ""
    view = AnswerView(answer.verdict, answer.lexicon, answer.tree.rule.name, answer.wanted)
    in_book = [f"; by the book, {answer.lexicon.verdict(answer.tree.rule.name, each)}" for each in answer.by_the_book]
    yield from _verdict_lines(subject, view, "".join([listed(answer.changed_by), *in_book]), verbose=verbose)
    noted: set[object] = set()

    def footnotes(call: Call, indent: str) -> Iterator[Text]:
        rule = call.rule.without_row
        if rule in noted:
            return
        noted.add(rule)
        if rule.kind == "ruling":
            yield line((indent, "dim"), (f"{answer.rules[rule].doc} {getattr(call.verdict, 'value', '')}", "magenta"))
        quoted = {result.quote.words: result for result in answer.quotes.get(rule, ())}
        for result in [result for words, result in quoted.items() if words not in noted][:_QUOTES_SHOWN]:
            noted.add(result.quote.words)
            yield quote_line(indent, result.quote, result)
        if answer.rules[rule].origin and call.rule not in answer.authors:
            yield line((indent + origin_note(answer.rules[rule].origin), "dim"))

    yield line()
    yield from tree_lines(answer.tree, "", answer.lexicon, answer.authors, footnotes)
    if as_written and any(rule.kind == "ruling" and rule not in answer.authors for rule in answer.rules):
        yield line()
        yield line(("The book is unclear at each [ruling], so this rests on the default reading there.", "dim"))


def _cell(verdict: object, outcome: object, word: Callable[[object, Fraction], str] = percent_in) -> str:
    return show(verdict) if isinstance(verdict, NoValue) else word(verdict, chance_of(verdict, outcome))


def _as_a_line(sweep: Sweep) -> Iterator[Text]:
    """A sweep's table, with each chance plotted as a dot beside its row, and a vertical line at the chance sought."""
    mark = round(sweep.sought * _BAR)
    heading, *rows = table_lines(_column(sweep, sweep.outcomes))
    width = max(len(row) for row in (heading, *rows))
    scale = f"{percent(sweep.sought):^{2 * mark + 1}}".rstrip()
    yield heading + line(" " * (width - len(heading) + 3), (scale, "dim"))
    for row, verdict in zip(rows, sweep.verdicts.values(), strict=True):
        dots = ["·" if place in (0, _BAR) else " " for place in range(_BAR + 1)]
        dots[mark] = "┊"
        if not isinstance(verdict, NoValue):
            dots[round(chance_of(verdict, sweep.outcomes[0]) * _BAR)] = "●"
        (drawn := row + line(" " * (width - len(row) + 3), ("".join(dots), "cyan"))).no_wrap = True
        yield drawn


def sweep_lines(sweep: Sweep) -> Iterator[Text]:
    yield line(headline(sweep.rule.name) + (f", with {sweep.lexicon.inputs(sweep.held)}" if sweep.held else ""))
    if sweep.changed_by:
        yield line((f"Worked out with {listed(sweep.changed_by)}.", "magenta"))
    outcomes = sweep.outcomes
    if sweep.is_a_line:
        yield from (line((crossing_in_words(sweep), "bold green")), line(), *_as_a_line(sweep))
    elif len(sweep.axes) == 1:
        yield line()
        yield from table_lines(_column(sweep, outcomes))
    elif not outcomes:
        yield line()
        yield from table_lines(_grid(sweep, partial(_short, sweep)))
    else:
        is_yes_or_no = [*map(show, outcomes)] == ["false", "true"]
        for outcome in outcomes[1:] if is_yes_or_no else outcomes:
            yield line()
            yield line((f"Chance of {sweep.lexicon.value(sweep.rule.name, outcome)}", "bold"))
            yield from table_lines(_grid(sweep, partial(_cell, outcome=outcome)))
        if _has_averages(sweep):
            yield line()
            yield line(("Average", "bold"))
            yield from table_lines(_grid(sweep, _mean))
    if rough := max(filter(None, map(rough_of, sweep.verdicts.values())), key=lambda each: each.error, default=None):
        yield line((f"Not all of these are exact. The roughest: {how_reached(rough)}", "dim"))
    if any(isinstance(verdict, Odds) and verdict.cut for verdict in sweep.verdicts.values()):
        yield line((CUT, "dim"))


def _short(sweep: Sweep, value: object) -> str:
    """A value for a table's cell. A number has no unit, which would only make the table wide."""
    return show(value) if type(value) is int else sweep.lexicon.value(sweep.rule.name, value)


def _label(sweep: Sweep, value: object) -> str:
    return sweep.lexicon.spellings.get(show(value), show(value))


def _has_averages(sweep: Sweep) -> bool:
    return bool(sweep.outcomes) and not sweep.wanted and any(mean_of(v) is not None for v in sweep.verdicts.values())


def _mean(verdict: object) -> str:
    return "" if (mean := mean_of(verdict)) is None else average(mean)


def _column(sweep: Sweep, outcomes: Sequence[object]) -> list[list[str]]:
    (down,) = sweep.axes
    word = partial(_short, sweep)
    rows = [[spoken(down), *(map(word, outcomes) if outcomes else [spoken(sweep.rule.name)])]]
    for (value,), verdict in sweep.verdicts.items():
        chances = [_cell(verdict, outcome) for outcome in outcomes]
        rows.append([_label(sweep, value), *(chances or [word(verdict)])])
    if _has_averages(sweep):
        for row, mean in zip(rows, ["average", *map(_mean, sweep.verdicts.values())], strict=True):
            row.append(mean)
    return rows


def _grid(sweep: Sweep, word: Callable[[object], str]) -> list[list[str]]:
    (down, values), (across, columns) = sweep.axes.items()
    rows = [[f"{spoken(down)} ↓  {spoken(across)} →", *(_label(sweep, each) for each in columns)]]
    for value in values:
        rows.append([_label(sweep, value), *(word(sweep.verdicts[value, column]) for column in columns)])
    return rows


def sweep_csv(sweep: Sweep) -> str:
    """One row for each situation. A chance comes as a decimal for spreadsheets and, if it is exact, as a fraction."""
    outcomes, methods = sweep.outcomes, [*map(rough_of, sweep.verdicts.values())]
    words: list[Callable[[object, Fraction], str]] = [
        lambda verdict, chance: figure_in(verdict, chance) if rough_of(verdict) else repr(float(chance)),
        lambda verdict, chance: "" if rough_of(verdict) else fraction(chance),
    ]
    columns = [f"{outcome_key(outcome)}{end}" for outcome in outcomes for end in ("", "_exact")]
    rows = [[*sweep.axes, *(columns or [sweep.rule.name]), *["method", "error"] * any(methods)]]
    for (point, verdict), rough in zip(sweep.verdicts.items(), methods, strict=True):
        cells = [_cell(verdict, outcome, word) for outcome in outcomes for word in words]
        method = [rough.method, printed_error(rough)] if rough else ["exact", "0"]
        rows.append([*map(show, point), *(cells or [show(verdict)]), *method * any(methods)])
    text = io.StringIO()
    # A spreadsheet would run a cell that starts like a formula.
    safe = [[re.sub(r"^(?=[=+@\t\r]|-(?!\d+$))", "'", cell) for cell in row] for row in rows]
    csv.writer(text, lineterminator="\n").writerows(safe)
    return text.getvalue()

"""`ask`, `rulings` and `list` on a terminal, and sweeps as CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from rich.text import Text

from aswritten.analysis.sweeps import Sweep
from aswritten.core.names import headline, listed, spoken
from aswritten.core.rules import AnyRule, Parameter, Ruling, Table, whole
from aswritten.core.ruleset import Call
from aswritten.core.system import System
from aswritten.core.verdicts import NoValue, Odds, kind_of, outcomes_of
from aswritten.core.wording import average, explain, fraction, in_order, outcome_key, percent, show
from aswritten.house.summary import share
from aswritten.report.console import line, quote_line, table_lines, tree_lines
from aswritten.report.model import Answer
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.studies.rulings import RulingStudy, Situation

_BAR = 36
_QUOTES_SHOWN = 3
_LONGEST_FRACTION = 44


def chart_lines(odds: Odds, indent: str = "  ") -> Iterator[Text]:
    width = max(len(show(outcome)) for outcome in odds.chances)
    for outcome in in_order(odds.chances):
        chance = odds.chances[outcome]
        full, eighths = divmod(max(1, round(chance * _BAR * 8)), 8)
        bar = ("█" * full + " ▏▎▍▌▋▊▉"[eighths]).rstrip().ljust(_BAR)
        exact = fraction(chance) if len(fraction(chance)) <= _LONGEST_FRACTION else "(exact in --format json)"
        yield line(f"{indent}{show(outcome):>{width}}  ", (bar, "cyan"), f" {percent(chance):>10}  ", (exact, "dim"))
    for outcome in odds.chances:
        if isinstance(outcome, NoValue):
            yield line(indent, (explain(outcome), "dim"))
    if odds.rounds is not None:
        yield line(f"{indent}It always ends, after {average(odds.rounds)} rounds on average.")


def answer_lines(answer: Answer) -> Iterator[Text]:
    subject = headline(answer.rule.name) + (f", with {show(answer.inputs)}" if answer.inputs else "")
    if isinstance(answer.verdict, Odds):
        yield line(f"{subject}:")
        yield line()
        yield from chart_lines(answer.verdict)
    else:
        yield line(
            f"{subject}: ",
            (explain(answer.verdict), "bold green" if kind_of(answer.verdict) == "value" else "bold yellow"),
        )
    noted: set[object] = set()

    def footnotes(call: Call, indent: str) -> Iterator[Text]:
        rule = whole(call.rule)
        if rule in noted:
            return
        noted.add(rule)
        if isinstance(rule, Ruling):
            yield line((indent, "dim"), (f"{rule.about.doc} {getattr(call.verdict, 'value', '')}", "magenta"))
        for result in [result for result in answer.quotes.get(rule, ()) if result not in noted][:_QUOTES_SHOWN]:
            noted.add(result)
            yield quote_line(indent, result.quote, result)
        if rule.about.origin and call.rule not in answer.authors:
            yield line((indent + _origin(rule), "dim"))

    yield line()
    yield from tree_lines(answer.tree, "", answer.authors, footnotes)


def _origin(rule: AnyRule) -> str:
    origin = rule.about.origin
    return f"From outside the text: {origin.source} (confidence: {origin.confidence})" if origin else ""


def _cell(verdict: object, outcome: object, word: Callable[[Fraction], str] = percent) -> str:
    return show(verdict) if isinstance(verdict, NoValue) else word(outcomes_of(verdict).get(outcome, Fraction(0)))


def sweep_lines(sweep: Sweep) -> Iterator[Text]:
    yield line(headline(sweep.rule.name) + (f", with {show(sweep.held)}" if sweep.held else ""))
    if sweep.changed_by:
        yield line((f"Changed by {listed(sweep.changed_by)}.", "magenta"))
    (down, rows), *others = sweep.axes.items()
    outcomes = sweep.outcomes
    if not others:
        header = [spoken(down), *(map(show, outcomes) if outcomes else [spoken(sweep.rule.name)])]
        body = [[show(key), *([_cell(v, o) for o in outcomes] or [show(v)])] for (key,), v in sweep.verdicts.items()]
        yield line()
        yield from table_lines([header, *body])
        return
    across, columns = others[0]
    grids: list[tuple[str, Callable[[object], str]]] = [
        (f"Chance of {show(outcome)}", lambda verdict, outcome=outcome: _cell(verdict, outcome))  # type: ignore[misc]
        for outcome in (outcomes[1:] if [*map(show, outcomes)] == ["false", "true"] else outcomes)
    ]
    for title, word in grids or [("", show)]:
        yield line()
        yield from [line((title, "bold"))] * bool(title)
        header = [f"{spoken(down)} ↓  {spoken(across)} →", *map(show, columns)]
        yield from table_lines(
            [header, *([show(row), *(word(sweep.verdicts[row, c]) for c in columns)] for row in rows)]
        )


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


def ruling_lines(studies: Sequence[RulingStudy]) -> Iterator[Text]:
    for study in studies:
        ruling = study.ruling
        yield line((f"{study.system.name}.{ruling.name}", "bold underline"), f"  {ruling.about.doc}")
        yield from (quote_line("  ", quote) for quote in study.quotes)
        for reading in ruling.readings:
            default = (" (default)", "green") if reading is ruling.default else ""
            yield line("  • ", (outcome_key(reading), "bold"), default, f": {reading.value}")
            if comparison := study.against_default.get(reading):
                yield line(f"      Parts from the default on “{spoken(comparison.rule.name)}” in {share(comparison)}")
            for name in dict.fromkeys(placed.scenario.name for placed in study.contradicted[reading]):
                yield line(("      Contradicts the book's example: ", "yellow"), name)
        yield line(("  Why the default: ", "bold"), ruling.why)
        yield from _situation("Smallest situation where they part", study.smallest)
        yield from _situation("Odds under each", study.odds if study.odds != study.smallest else None)
        yield line()
    if not studies:
        yield line("There are no rulings.")


def _situation(title: str, situation: Situation | None) -> Iterator[Text]:
    if situation:
        inputs = f", with {show(situation.inputs)}" if situation.inputs else ""
        yield line((f"  {title}: ", "bold"), f"“{spoken(situation.rule.name)}”{inputs}")
        yield from (line(f"      {outcome_key(reading)}: {show(v)}") for reading, v in situation.verdicts.items())


def list_lines(systems: Iterable[System]) -> Iterator[Text]:
    for system in systems:
        yield line((f"{system.title} ({system.name})", "bold underline"))
        for kind in ("rule", "parameter", "table", "ruling"):
            rules = [rule for rule in system.rules.values() if rule.kind == kind]
            yield from [line(), line((f"{kind.title()}s", "bold"))] * bool(rules)
            for rule in rules:
                yield line("  ", (rule.name, "cyan"), "  ", rule.about.doc.partition("\n\n")[0].replace("\n", " "))
                yield from (line(("      " + text, "dim")) for text in _details(rule) if text)
        yield from [line(), line(("Claims", "bold"))] * bool(system.claims)
        yield from (line(f"  {claim.sentence}") for claim in system.claims.values())
        yield from (line(), line(("Steps", "bold")))
        yield from (line(f"  {keyword.title()} {form}") for keyword, form in vocabulary(system).forms())
        yield line()


def _details(rule: AnyRule) -> list[str]:
    if isinstance(rule, Ruling):
        return [f"{outcome_key(r)}{' (default)' * (r is rule.default)}: {r.value}" for r in rule.readings]
    if isinstance(rule, Table):
        rows = [f"{rule.name}.{outcome_key(key)} = {show(row)}" for key, row in rule.rows.items()]
        return [*rows, f"A row is named by {rule.keys}, and holds {rule.domain}", _origin(rule)]
    if isinstance(rule, Parameter):
        return [f"{'unspecified' if rule.value is None else show(rule.value)}; it can be {rule.domain}", _origin(rule)]
    defaults = {name: f" (unless given, {show(value)})" for name, value in rule.signature.defaults.items()}
    inputs = [f"{name}: {domain}{defaults.get(name, '')}" for name, domain in rule.inputs.fields.items()]
    return [*inputs, f"gives {rule.result}", _origin(rule)]

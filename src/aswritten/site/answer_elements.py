"""An answer as HTML, for a page or a calculator. A chart is a table, so that it can be read without its colour."""

from collections.abc import Iterator
from fractions import Fraction

from aswritten.report.answer_view import LENGTHS, AnswerView
from aswritten.site.elements import Element, bullets, element, fold, paragraph, small_print
from aswritten.values.verdicts import NoValue, Odds

_LARGEST_DENOMINATOR = 999
_CHOICES_SHOWN = 6


def answer_elements(view: AnswerView, *, exact: bool = True, with_choices: bool = True) -> Iterator[Element]:
    """Unless `exact`, a chart leaves out its ratios, such as "5 in 18", to fit in half a page."""
    if not isinstance(view.verdict, Odds):
        yield paragraph(view.lexicon.value(view.name, view.verdict), "aw-answer")
        yield from [small_print(view.verdict.reason)] if isinstance(view.verdict, NoValue) else []
        return
    yield from [paragraph(view.in_brief, "aw-answer")] if view.wanted else []
    rows = []
    for outcome, (chance,) in view.bars(narrow=True):
        ratio = (
            element("td", "aw-quiet", _as_a_ratio(chance)) if exact and view.is_exact and not view.verdict.cut else None
        )
        rows.append(element("tr", "", element("th", "", outcome, scope="row"), *_bar(view, chance), ratio))
    yield element("table", "aw-chart", *rows)
    yield from remark_elements(view) if with_choices else map(small_print, view.remarks)


def paired_elements(before: AnswerView, after: AnswerView) -> Iterator[Element]:
    """An answer without a house rule, beside the answer with it."""
    if not any(isinstance(view.verdict, Odds) for view in (before, after)):
        yield element("div", "aw-cards aw-two", card("Without it", before), card("With it", after, chosen=True))
        return
    rows = []
    for outcome, (was, now) in before.bars(after.verdict, narrow=True):
        heading = element("th", "", outcome, scope="row", rowspan="2")
        rows.append(
            element("tr", "", heading, element("td", "aw-quiet", "without it"), *_bar(before, was, "aw-before"))
        )
        rows.append(element("tr", "", element("td", "aw-quiet", "with it"), *_bar(after, now, "aw-after")))
    yield element("table", "aw-chart aw-pairs", *rows)
    if remarks := [*remark_elements(after)]:
        yield element("div", "", paragraph("With it", "aw-label"), *remarks)


def card(label: str, view: AnswerView, *, chosen: bool = False) -> Element:
    return element("div", "aw-card" + " aw-chosen" * chosen, paragraph(label, "aw-label"), *answer_elements(view))


def remark_elements(view: AnswerView) -> Iterator[Element]:
    yield from map(small_print, view.remarks)
    if lengths := view.lengths:
        rows = (element("tr", "", element("th", "", name, scope="row"), *_bar(view, each[0])) for name, each in lengths)
        yield fold(LENGTHS, element("table", "aw-chart", *rows))
    for chooser in view.choosers:
        that_matter = [each for each in chooser.choices if each.costs][:_CHOICES_SHOWN]
        if that_matter:
            yield fold(chooser.heading, bullets(f"With {each.moment}: {each.best}." for each in that_matter))


def _bar(view: AnswerView, chance: Fraction, series: str = "") -> tuple[Element, Element]:
    drawn = element("span", f"aw-bar {series}".strip(), element("span", "", style=f"width: {float(chance):.1%}"))
    figure = element("b", "", view.percent(chance)) if series == "aw-after" else view.percent(chance)
    return element("td", "aw-wide", drawn), element("td", "", figure)


def _as_a_ratio(chance: Fraction) -> str:
    """A chance as "5 in 18", or "" if it is 0 or 1, or the numbers are too large to picture."""
    return f"{chance.numerator} in {chance.denominator}" if 1 < chance.denominator <= _LARGEST_DENOMINATOR else ""

"""Which of the book's words a house rule overrules: those that state what it sets or replaces.

That a scenario breaks is not enough: a story about attacks may end in an escape, and so break when escapes change.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aswritten.basics.figures import in_digits, in_words
from aswritten.basics.names import folded, stems
from aswritten.books.quotes import Quote
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.settings import Cell
from aswritten.core.system import System
from aswritten.inspection.mentions import mentions
from aswritten.scenarios.citations import may_cite
from aswritten.scenarios.features import Described
from aswritten.scenarios.results import Result
from aswritten.scenarios.rulings import chooses_a_reading
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import show


class Overruled(NamedTuple):
    """A part of a feature that states something which a house rule changes, with the quotes there that do.

    `quotes` is empty for a ruling, since another reading contradicts only our title, and not the book's words.
    """

    rule: AnyRule
    described: Described
    quotes: Sequence[Quote]


def by_a_replacement(rule: AnyRule, broken: Sequence[Result]) -> Iterator[Overruled]:
    """Where a replaced rule is stated: the `broken` scenarios that ask it by name, and their groups and features."""
    for described in _above([each for each in broken if any(asked.rule == rule.ref for asked in each.asked)]):
        stating = [quote for quote in described.quotes if may_cite(rule, quote)]
        if stating or not described.quotes:
            yield Overruled(rule, described, stating)


def by_a_setting(system: System, cell: Cell, broken: Sequence[Result], book: Sequence[Result]) -> list[Overruled]:
    """Where a setting is stated: a value in the quotes that give it, a ruling in groups that choose a reading of it."""
    parameter, using = cell.parameter, [each for each in broken if cell.ref in each.touched]
    if parameter.kind == "ruling":
        groups = {each.example.group for each in book if chooses_a_reading(system, parameter, each.example)}
        found = [Overruled(parameter, group, ()) for group in _above(using) if group in groups]
    else:
        stating = ((each, [q for q in each.quotes if _gives(system, q, cell, using)]) for each in _above(using))
        found = [Overruled(parameter, described, quotes) for described, quotes in stating if quotes]
    if found:
        return found
    # Nothing was found that states the setting. Fall back on the broken scenarios whose last question is about the
    # parameter, or about a rule that reads the parameter.
    readers = {
        rule.ref for rule in system.rules.values() if rule is parameter or parameter in mentions(rule.as_written)
    }
    asking = [each for each in using if any(asked.rule in readers for asked in each.asked[-1:])]
    return [Overruled(parameter, described, ()) for described in _above(asking)]


def _above(results: Sequence[Result]) -> list[Described]:
    """The scenarios of these results, and the groups and features that hold them."""
    examples = (each.example for each in results)
    return [*dict.fromkeys(part for each in examples for part in (each.scenario, each.group, each.feature))]


def _gives(system: System, quote: Quote, cell: Cell, using: Sequence[Result]) -> bool:
    """Whether a quote states the cell's value. A number that parameters share goes to the one worded most like it."""
    value, parameter = cell.value_in(AS_WRITTEN), cell.parameter
    if isinstance(value, NoValue | bool) or not may_cite(parameter, quote):
        return False
    if type(value) is not int:
        return bool(re.search(rf"(?<!\w){re.escape(folded(show(value)))}(?!\w)", folded(quote.text)))
    consulted = {ref for each in using for ref in each.touched}
    rivals = [p for p in system.parameters.values() if p.ref in consulted and Cell(p).value_in(AS_WRITTEN) == value]

    def likeness(rule: AnyRule) -> int:
        return len(stems(quote.text) & stems(f"{rule.name} {rule.about.doc} {rule.about.unit}"))

    is_quoted = abs(value) in in_digits(quote.text) | in_words(quote.text)
    return is_quoted and all(likeness(parameter) >= likeness(each) for each in rivals)

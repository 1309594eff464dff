"""Values, situations and odds in their game's own words, for the templates."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from aswritten.basics.names import headline, listed, spoken
from aswritten.core.rules import CAN_BE_SET, AnyRule, Table
from aswritten.house_rules.house_rule import Limit
from aswritten.report.answer_view import AnswerView
from aswritten.scenarios.results import Asked, Result
from aswritten.search.proof import SearchResult
from aswritten.values.domains import Choice, Domain, Record
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import Fields, as_data, fields_of
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import average, percent, show

_LONG_FRACTION = re.compile(r"\b(\d{1,200})/([1-9]\d{3,200})\b")


def rounded(step: str) -> str:
    """A step's words with any long fraction rounded, since its digits would tell a reader nothing."""

    def word(found: re.Match[str]) -> str:
        chance = Fraction(int(found[1]), int(found[2]))
        return f"about {percent(chance) if chance <= 1 else average(chance)}"

    return _LONG_FRACTION.sub(word, step)


def instead(result: Result, lexicon: Lexicon) -> str:
    """What the rules gave at the step that failed."""
    assert result.failure
    match result.evidence.get(result.failure.step):
        case Asked(rule, _, verdict):
            return AnswerView(verdict, lexicon, rule.name).in_brief
        case SearchResult(counterexample=None):
            return "no exception is found"
        case SearchResult() as finding:
            return f"it breaks with {breaking_case(finding, lexicon)}"
    return result.failure.without_advice


def breaking_case(finding: SearchResult, lexicon: Lexicon) -> str:
    return "; ".join([lexicon.inputs(finding.counterexample or {}), *finding.moves])


def gap(verdict: object) -> dict[str, str] | None:
    """A verdict that is no answer, and its reason."""
    if not isinstance(verdict, NoValue):
        return None
    return {"verdict": show(verdict), "reason": reason(verdict.reason)}


def reason(words: str) -> str:
    """A verdict's reason, without its "a house rule can set…" advice, which is not meant for readers."""
    return words.partition(CAN_BE_SET)[0]


def worth_stating(inputs: Mapping[str, object], rule: AnyRule) -> dict[str, object]:
    """The inputs, without optional ones that are at their defaults."""
    usual = as_data(rule.signature.defaults)
    return {name: value for name, value in inputs.items() if name not in usual or usual[name] != value}


def each_input(inputs: Mapping[str, object], lexicon: Lexicon) -> list[str]:
    """Each input in words. If just one is a record, its fields are listed without its name."""
    records = [name for name, value in inputs.items() if isinstance(value, Fields)]
    parts = ((len(records) == 1 and fields_of(value)) or {name: value} for name, value in inputs.items())
    return [lexicon.inputs({name: value}) for part in parts for name, value in part.items() if value is not None]


def without_unit(lexicon: Lexicon, name: str, value: object) -> str:
    """A value for a table's cell, without its unit, which the column's heading gives."""
    return str(value) if lexicon.unit(name, value) else lexicon.value(name, value)


def with_unit(lexicon: Lexicon, name: str, words: str = "") -> str:
    """A name, or some words about it, and then its unit unless the name is that already."""
    unit = lexicon.unit(name, 2)
    return (words or spoken(name)) + (f", in {unit}" if unit and unit not in spoken(name) else "")


def possible_values(domain: Domain, lexicon: Lexicon, name: str) -> str:
    match domain:
        case Choice():
            return listed((lexicon.value(name, option) for option in domain.options), "or")
        case Record():
            fields = domain.parts.fields.items()
            return (
                "(" + "; ".join(f"{spoken(key)}: {possible_values(part, lexicon, key)}" for key, part in fields) + ")"
            )
    return with_unit(lexicon, name, str(domain))


def table_cells(table: Table[Any, Any], lexicon: Lexicon) -> tuple[list[str], list[list[str]]]:
    """The headings, if its rows have fields, and the rows."""
    rows = {lexicon.value("", key): fields_of(row) or {table.name: row} for key, row in table.rows.items()}
    names = [*next(iter(rows.values()))]
    if names == [table.name]:
        return [], [[key, lexicon.value(table.name, row[table.name])] for key, row in rows.items()]
    cells = [[key, *(without_unit(lexicon, *each) for each in row.items())] for key, row in rows.items()]
    return ["", *(with_unit(lexicon, name) for name in names)], cells


def promise(limit: Limit, lexicon: Lexicon) -> str:
    situation = limit.situation
    name = situation.rule.name

    def word(bound: Fraction | int) -> str:
        return percent(Fraction(bound)) if situation.outcome else lexicon.value(name, bound)

    subject = f"the chance of “{lexicon.value(name, situation.outcome[0])}”" if situation.outcome else "it"
    bounds = {"at least": limit.at_least, "at most": limit.at_most}
    promised = " and ".join(f"{relation} {word(bound)}" for relation, bound in bounds.items() if bound is not None)
    given = f", with {lexicon.inputs(situation.inputs)}" if situation.inputs else ""
    return f"{headline(name)}{given}: {subject} must be {promised}"

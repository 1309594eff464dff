"""A rule's text, as a hover shows it."""

from collections.abc import Callable

from aswritten.basics.markdown import escaped
from aswritten.basics.names import listed
from aswritten.core.rules import AnyRule, Parameter, Ruling, Table
from aswritten.core.ruleset import Ruleset, under
from aswritten.core.system import System
from aswritten.values.wording import outcome_key, show

_ROWS_SHOWN = 12


def card(system: System, rule: AnyRule, ruleset: Ruleset) -> str:
    """In Markdown. A parameter or a table has its value under that ruleset."""
    paragraphs = [f"**{escaped(rule.name)}** ({rule.kind})", *map(escaped, rule.about.doc.split("\n\n"))]
    with under(ruleset):
        paragraphs.append(_details(system, rule, lambda value: system.lexicon.value(rule.name, value)))
    if rule.about.cites:
        paragraphs.append(escaped(f"In the book: {listed(rule.about.cites)}."))
    return "\n\n".join(filter(None, paragraphs))


def _details(system: System, rule: AnyRule, worded: Callable[[object], str]) -> str:
    if isinstance(rule, Ruling):
        marks = {rule.value: " (in force)"}
        return bullets([f"{outcome_key(each)}{marks.get(each, '')}: {each.value}" for each in rule.readings])
    if isinstance(rule, Table):
        rows = [f"{show(key)}: {worded(value)}" for key, value in rule.rows.items()]
        return bullets(rows[:_ROWS_SHOWN] + [f"and {len(rows) - _ROWS_SHOWN} more"] * (len(rows) > _ROWS_SHOWN))
    if isinstance(rule, Parameter):
        return escaped(
            f"It is {'unspecified' if rule.value is None else worded(rule.value)}, and can be {rule.domain}."
        )
    inputs = system.to_ask(rule).inputs.fields
    return escaped(f"It takes {listed(inputs)}.") if inputs else ""


def bullets(items: list[str]) -> str:
    return "\n".join(f"- {escaped(item)}" for item in items)

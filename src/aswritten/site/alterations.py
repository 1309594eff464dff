"""What a house rule makes different, in words that a player can use."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass

from aswritten.basics.names import slug, spoken
from aswritten.core.system import System
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import ValueChange
from aswritten.site.escaping import as_title, paragraphs
from aswritten.site.figures.changes import Effects
from aswritten.values.plain_data import Member, RuleRef
from aswritten.values.verdicts import NoValue


@dataclass(frozen=True)
class Alteration:
    """One change in words. `sentence` has it in a line, and `subject`, `now` and `was` have it in parts.

    `was_from` is the label for `was`, such as "By the book" or "Our usual reading". `overridden` is what this house
    rule asks for, where another one wins.
    """

    rule: RuleRef
    sentence: str
    subject: str
    now: str
    was: str
    was_from: str
    overridden: str = ""


def alterations(house_rule: HouseRule, effects: Effects) -> Iterator[Alteration]:
    for value in effects.values:
        yield _of_value(house_rule.at_table, value)
    added = house_rule.additions.rules
    for replacement in (each for each in house_rule.replacements if each.rule not in added):
        rule, subject = replacement.rule, as_title(replacement.rule.name)
        words = " ".join(replacement.sentences or (inspect.getdoc(replacement.function) or "").split())
        now = words or house_rule.text or f"{subject} follows a rule of our own, which the GM can explain."
        was_from = "Without it" if rule.about.origin else "By the book"
        yield Alteration(rule.ref, now, subject, now, "".join(paragraphs(rule.about.doc)[:1]), was_from)
    for rule in added:
        subject, now = as_title(rule.name), rule.about.doc or "a rule of our own"
        yield Alteration(rule.ref, f"{subject}: {now}", subject, now, "no such rule", "By the book")


def _of_value(system: System, value: ValueChange) -> Alteration:
    about, lexicon = system.rules[value.parameter.name].about, system.lexicon
    if value.parameter.kind == "ruling":
        was, own, now = (each.value for each in (value.in_book, value.before, value.after) if isinstance(each, Member))
        sentence, subject, was_from = now, about.doc, "Our usual reading"
    else:
        measured = str(value.path[-1]) if value.path and value.path[-1] in lexicon.units else about.name
        # Leave out the unit if the name has it already: "Most aspects: 7", not "7 aspects".
        name = "" if measured in lexicon.units and slug(lexicon.unit(measured, 1)) in measured else measured
        was, own, now = (lexicon.value(name, each) for each in (value.in_book, value.before, value.after))
        keys = ", ".join(spoken(lexicon.value("", key)) for key in value.path)
        subject = as_title(about.name) + (f" for {keys}" if keys else "")
        was_from = "Our usual value" if about.origin else "By the book"
        if isinstance(value.in_book, NoValue):
            was = "not given"
        sentence = f"{subject}: {now}" + ("." if was in (now, "not given") else f", instead of {was}.")
    return Alteration(value.parameter, sentence, subject, now, was, was_from, "" if own == now else own)

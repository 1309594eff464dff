"""Moves, and what a house rule adds to play, in words that can be read aloud."""

import re
from collections.abc import Iterator, Mapping

from aswritten.basics.names import headline, listed, spoken, who_plays
from aswritten.core.system import System
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import MoveWords
from aswritten.scenes.plans import Intent
from aswritten.scenes.scene import moves_in
from aswritten.values.added_fields import AddedField
from aswritten.values.domains import Record
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import as_data, fields_of
from aswritten.values.wording import show

_VALUE = re.compile(r"\{([\w.]+)\}")


def additions_in_words(rule: HouseRule) -> Iterator[str]:
    for owner, name, domain in rule.additions.wider:
        whose = f"A {owner.__name__.lower()}'s {spoken(name)}" if owner else headline(name)
        if isinstance(name, AddedField):
            yield f"{whose} is new: {domain}, and {show(name.default)} unless it is given."
        else:
            yield f"{whose} can now be {domain}."
    for each in rule.additions.extensions:
        plan, where = each.function(), f"In the {spoken(each.rule.name)},"
        if plan.turns:
            yield f"{where} the turns are {listed(map(show, plan.turns))}."
        yield from (f"{where} the wish of the {show(side)} is {show(wish)}." for side, wish in plan.wants.items())
        for side, tactic in plan.tactics.items():
            formula = tactic.move if isinstance(tactic, Intent) else tactic.about.doc
            yield f"{where} the tactic of the {show(side)} is {formula}."


def words_of_moves(system: System) -> dict[str, MoveWords]:
    found = {}
    for name, (_, move) in moves_in(system).items():
        rule, usual = system.to_ask(move.rule), dict[str, object]()
        for key, domain in rule.inputs.fields.items():
            usual |= (
                {f"{key}.{part}": value for part, value in domain.defaults.items()}
                if isinstance(domain, Record)
                else {}
            )
        # Leave out a phrase that fixes an input's value, as it fits only some situations. Further down, also leave out
        # one with a blank for an item picked from a list: the blank needs the item's position, and a situation records
        # only the item.
        phrases = [
            each for each in system.phrases if each.keyword == "when" and each.subject is move.rule and not each.fixed
        ]
        found[name] = MoveWords(
            show(move.by[0]) if len(move.by) == 1 else "",
            tuple(move.own),
            as_data(usual | rule.signature.defaults),
            move.sets if isinstance(move.sets, str) else "",
            tuple(each.pattern for each in phrases if move.lists.keys().isdisjoint(_VALUE.findall(each.pattern))),
        )
    return found


def move_in_words(name: str, move: MoveWords, inputs: Mapping[str, object], lexicon: Lexicon) -> str:
    """Such as "When the player plays drink, from potions 1"."""
    fitting = (each for each in move.phrases if inputs.keys() >= {*_VALUE.findall(each)})
    if phrase := max(fitting, key=lambda each: len(_VALUE.findall(each)), default=""):
        told = _VALUE.findall(phrase)
        plain = re.sub(r"/\w+", "", re.sub(r"\((\w+)\)", lambda part: "s" * (part[1] == "s"), phrase))
        words = _VALUE.sub(lambda found: show(inputs[found[1]]), plain)
    else:
        told, words = (
            [],
            f"{who_plays(move.by)} {spoken(name)}",
        )
    rest = {key: _unusual(key, value, move.usual) for key, value in inputs.items() if key not in told}
    rest = {key: value for key, value in rest.items() if key in move.own or value != move.usual.get(key, ...)}
    own, state = ({key: value for key, value in rest.items() if (key in move.own) == side} for side in (True, False))
    return f"When {words}{f' with {lexicon.inputs(own)}' * bool(own)}{f', from {lexicon.inputs(state)}' * bool(state)}"


def _unusual(name: str, value: object, usual: Mapping[str, object]) -> object:
    """A record, without the fields that are at their defaults."""
    fields = {key: each for key, each in (fields_of(value) or {}).items() if each != usual.get(f"{name}.{key}", ...)}
    return fields or value


def left_otherwise(name: str, before: object, after: object, lexicon: Lexicon) -> Iterator[str]:
    """Each part that differs, as in "hero's hp 7, not 4"."""
    was, now = fields_of(before), fields_of(after)
    if was is None or now is None:
        last = name.rpartition(" ")[2]
        measured = "" if lexicon.unit(last, 2) == spoken(last) else last
        old = lexicon.value("" if type(before) is int else measured, before, nested=True)
        yield f"{spoken(name)} {lexicon.value(measured, after, nested=True)}, not {old}"
        return
    for key in dict.fromkeys([*was, *now]):
        if was.get(key, "as usual") != now.get(key, "as usual"):
            part = f"{name}'s {key}" if name else key
            yield from left_otherwise(part, was.get(key, "as usual"), now.get(key, "as usual"), lexicon)

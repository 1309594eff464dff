"""A game's own words and units for its values, as plain data. Steps read them, and every output writes them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from aswritten.basics.names import folded, spoken
from aswritten.values.plain_data import Fields, as_data, fields_of
from aswritten.values.verdicts import Bound, NoValue, Odds
from aswritten.values.wording import explain, in_order, odds_in_words, show

# Inside a longer line, a record with more fields than this leaves out those that are at their defaults.
_FIELDS_IN_FULL = 8


@dataclass(frozen=True)
class Lexicon:
    """A game's `units` and `words`, keyed by the name of an input, a field or a rule.

    Within `words`, each value is keyed by its plain spelling, such as "true".
    `spellings` has each name or text of a TOML file as it was typed there, since the value itself is in lower case.
    `orders` has the declared order of a rule's answers, if they are names. `defaults` has each record's field defaults.
    """

    units: dict[str, str] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    orders: dict[str, tuple[object, ...]] = field(default_factory=dict)
    defaults: dict[str, dict[str, object]] = field(default_factory=dict)

    def in_order(self, name: str, values: Iterable[object]) -> list[object]:
        """Some of a rule's answers, in the order in which the game declared them."""
        places = {each: place for place, each in enumerate(self.orders.get(name, ()))}
        return sorted(in_order(values), key=lambda value: places.get(value, len(places)))

    def value(self, name: str, value: object, *, nested: bool = False) -> str:
        """Such as "5 dice", "a tie" or "yes"."""
        if isinstance(value, Odds):
            return odds_in_words(value, lambda outcome: self.value(name, outcome, nested=True))
        if isinstance(value, Bound):
            return f"{value.relation} {self.value(name, value.limit)}"
        if own := self.words.get(name, {}).get(show(value)):
            return own
        if (fields := value if isinstance(value, Mapping) else fields_of(value)) and not isinstance(value, NoValue):
            # `inputs` needs text keys, and a table's keys may be enums or numbers, so `show` turns each into text.
            # A record's keys are text already.
            shown = self._unusual(as_data(value), fields) if nested and len(fields) > _FIELDS_IN_FULL else fields
            said = self.inputs({show(key): item for key, item in shown.items()})
            return f"({said})" if nested else said
        if type(value) is bool:
            return "yes" if value else "no"
        if type(value) is str:
            return self.spellings.get(value, value)
        if type(value) is tuple and value and self.spellings:
            said = ", ".join(self.value("", item, nested=True) for item in value)
            return f"({said})" if nested else said
        return (
            f"{f'{value:,}' if type(value) is int else value} {self.unit(name, value)}"
            if self.unit(name, value)
            else show(value, nested=nested)
        )

    def _unusual(self, record: object, fields: Mapping[str, object]) -> Mapping[str, object]:
        defaults = self.defaults.get(record.class_name, {}) if isinstance(record, Fields) else {}
        return {name: value for name, value in fields.items() if as_data(value) != defaults.get(name, ...)} or fields

    def unit(self, name: str, number: object) -> str:
        if name not in self.units or type(number) not in (int, Fraction):
            return ""
        singular, _, plural = self.units[name].partition("/")
        return singular if number == 1 else plural or singular + "s"

    def verdict(self, name: str, verdict: object) -> str:
        return explain(verdict) if isinstance(verdict, NoValue) else self.value(name, verdict)

    def inputs(self, values: Mapping[str, object]) -> str:
        """Such as "distance 2 zones, 3 riders, Rugged"."""
        return ", ".join(self._named(name, value) for name, value in values.items())

    def _named(self, dotted: str, value: object) -> str:
        name = re.split(r"\.|'s ", dotted)[-1]
        said = self.value(name, value, nested=True)
        if type(value) is bool:
            return said if name in self.words else ("" if value else "not ") + spoken(dotted)
        return said if self.unit(name, 2) == spoken(dotted) else f"{spoken(dotted)} {said}"

    def plainly(self, name: str, typed: object) -> object:
        """What was typed, in its plain spelling: "3 zones" becomes "3", and a word such as "Rugged" becomes "true"."""
        if not isinstance(typed, str) or not (name in self.words or name in self.units):
            return typed
        for spelling, own in self.words.get(name, {}).items():
            if folded(own) == folded(typed):
                return spelling
        units = "|".join(re.escape(self.unit(name, number)) for number in (1, 2))
        return re.sub(rf"(?i)(?<=\d) ?(?:{units})(?= and |$)", "", typed) if name in self.units else typed


NO_WORDS = Lexicon()

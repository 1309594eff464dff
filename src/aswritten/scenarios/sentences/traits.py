"""What a thing has, and the ways to say so: "Speed 3", "12 health", "an ejection system", "not parked"."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from aswritten.scenarios.sentences.blanks import Blank
from aswritten.scenarios.sentences.words import Keys, Words, after, cuts, halves, keys_of

_LONGEST_ADJECTIVE = 4


class Said(NamedTuple):
    """A step that the game has. One that `is_implied` comes with a noun, as "a jet" is an air vehicle.

    One that `is_checked` is a Then that stands in a Given, as a figure that the Given quotes.
    """

    text: str
    is_implied: bool = False
    is_checked: bool = False


class Trait(NamedTuple):
    """An input, field or rule of a thing. `subject` is the start of a plain step about it: "the vehicle's speed is"."""

    subject: str
    blank: Blank
    is_a_rule: bool = False

    def being(self, value: str) -> Said:
        return Said(f"{self.subject} {value}")


class Traits:
    """One thing's traits, by their labels. `is_asked` is true for those of a Then, and false for those of a Given."""

    def __init__(self, labelled: Iterable[tuple[Keys, Trait]], *, is_asked: bool) -> None:
        self._is_asked, self.labelled = is_asked, dict[Keys, Trait]()
        # Where an input and a rule share a label, a Given sets the input and a Then asks the rule.
        for label, trait in sorted(labelled, key=lambda each: each[1].is_a_rule):
            # For a Given, leave out rules, which cannot be set. For a Then, leave out lists: "it has Extra Fuel" would
            # wrongly check that Extra Fuel is the only item in the list.
            if not (trait.blank.is_a_list if is_asked else trait.is_a_rule):
                self.labelled[label] = trait

    def valued(self, label: Words, value: Words) -> Iterator[Said]:
        """As in "its Speed is 3"."""
        trait = self.labelled.get(keys_of(label))
        if trait and (read := trait.blank.read(value, is_asked=self._is_asked)):
            yield trait.being(read)

    def all_valued(self, labels: Words, value: Words) -> Iterator[tuple[Said, ...]]:
        """As in "its Speed and Strength are both 3"."""
        yield from ((said,) for said in self.valued(labels, after(value, ("all",), ("both",), ("each",)) or value))
        for first, rest in cuts(labels, "and", ","):
            for (said,) in self.all_valued(first, value) if keys_of(first) in self.labelled else ():
                yield from ((said, *others) for others in self.all_valued(rest, value))

    def _one(self, words: Words, *, labelled: bool = False) -> list[Said]:
        found = [*self._flag(words, "yes", "no")]
        if rest := after(words, ("no",), ("not",), ("without",)):
            found += self._flag(rest, "no", "yes")
            trait = self.labelled.get(keys_of(rest)) if words[0].key != "not" else None
            if trait and (trait.blank.is_a_list or trait.blank.takes_numbers):
                found.append(trait.being("none" if trait.blank.is_a_list else "0"))
        for first, second in halves(words):
            found += self.valued(first, after(second, ("of",), ("at",)) or second)
            found += self.valued(after(second, ("of",)) or second, first)
        return [*dict.fromkeys(found if found or labelled else self._by_value(words))]

    def _flag(self, words: Words, yes: str, no: str) -> Iterator[Said]:
        keys, traits = keys_of(words), self.labelled
        if keys in traits and traits[keys].blank.is_yes_or_no:
            yield traits[keys].being(yes)
        elif len(keys) > 1 or keys not in (("yes",), ("no",), ("true",), ("false",)):
            named = ((each, each.blank.names.get(keys)) for each in traits.values() if each.blank.is_yes_or_no)
            yield from (trait.being(yes if value == "yes" else no) for trait, value in named if value)

    def _by_value(self, words: Words) -> Iterator[Said]:
        """A value with no label, such as "mechanical". Two traits may have it, and then the sentence is refused.

        A number always needs a label. Its unit is not enough, since much else may be counted in that unit.
        """
        for trait in self.labelled.values():
            value = None if trait.blank.is_yes_or_no else trait.blank.read(words, is_asked=self._is_asked)
            if value and value != "none" and not (trait.blank.takes_numbers and value[-1].isdigit()):
                yield trait.being(value)

    def listed(self, words: Words, *, labelled: bool = False) -> Iterator[tuple[Said, ...]]:
        """As in "Speed 3, 12 health and no armor". With `labelled`, a value is not enough to say which trait it is."""
        if whole := self._one(words, labelled=labelled) if words else []:
            yield from ((said,) for said in whole)
            return
        # "No shop or tools" denies both.
        denials = cuts(words, "or", "nor") if keys_of(words[:1]) == ("no",) else ()
        for first, rest in (*cuts(words, "and", ",", "but"), *((one, words[:1] + other) for one, other in denials)):
            if heads := self._one(first, labelled=labelled):
                yield from ((said, *others) for others in self.listed(rest, labelled=labelled) for said in heads)

    def adjectives(self, words: Words) -> Iterator[tuple[Said, ...]]:
        """As before the noun in "a parked class 3 vehicle"."""
        yield from [()] * (not words)
        for end in range(1, min(len(words), _LONGEST_ADJECTIVE) + 1):
            if heads := self._one(words[:end]):
                rest = after(words[end:], (",",), ("and",)) or words[end:]
                yield from ((said, *others) for others in self.adjectives(rest) for said in heads)

"""A place in a sentence where a value goes, and the words that can fill it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from aswritten.basics.names import spoken
from aswritten.scenarios.sentences.words import Dialect, Keys, Words, after, cuts, is_number, keys_of
from aswritten.values.annotations import BOOLEANS
from aswritten.values.domains import Choice, Collection, Domain, Either, Fractions, Numbers, Record
from aswritten.values.lexicon import Lexicon
from aswritten.values.wording import show

# Keys (normalised words) that are never read as a value's name: no words at all, and "be". Otherwise a value called
# "Am", short for Amazing, would match "is" and "are", since all three have the key "be".
_NO_NAMES = (), ("be",)
_COMPARISONS = ("at", "least"), ("at", "most"), ("more", "than"), ("less", "than"), ("not",)


@dataclass(frozen=True, eq=False)
class Blank:
    """`name` is the input, field or rule that the value is for. The lexicon has its unit and words under that name."""

    name: str
    domains: Sequence[Domain]
    lexicon: Lexicon
    dialect: Dialect

    @cached_property
    def _members(self) -> list[Domain]:
        return [member for domain in self.domains for member in _members_of(domain)]

    @cached_property
    def takes_numbers(self) -> bool:
        return any(isinstance(member, Numbers | Fractions) for member in self._members)

    @property
    def is_yes_or_no(self) -> bool:
        return self._members[:1] == [BOOLEANS]

    @property
    def is_a_list(self) -> bool:
        return any(isinstance(domain, Collection) for domain in self.domains)

    @cached_property
    def names(self) -> dict[Keys, str]:
        """Each value that has a name, by the words for it."""
        choices = [each.names if isinstance(each, Record) and each.tables else each for each in self._members]
        spelt = [(spoken(n), show(v)) for each in choices if isinstance(each, Choice) for n, v in each.names.items()]
        spelt += [(words, value) for value, words in self.lexicon.words.get(self.name, {}).items()]
        plainly = {"true": "yes", "false": "no"} if self.is_yes_or_no else {}
        meanings: dict[Keys, set[str]] = {}
        for words, value in spelt:
            meanings.setdefault(self.dialect.keys(words), set()).add(plainly.get(value, value))
        # Leave out words that could mean two values, such as Bb and bB, since keys ignore letter case and plurals. Such
        # a value can still be given in a built-in step, "the <input> is <value>", which reads it as typed.
        return {keys: min(values) for keys, values in meanings.items() if len(values) == 1 and keys not in _NO_NAMES}

    @cached_property
    def _units(self) -> set[Keys]:
        return {(), *(self.dialect.keys(self.lexicon.unit(self.name, count)) for count in (1, 2))}

    def read(self, words: Words, *, is_asked: bool = False) -> str | None:
        """The value as a plain step spells it, or None. In a Then (`is_asked`) it may be a comparison: "at least 3"."""
        if (named := self.names.get(keys_of(words))) is not None:
            return named
        if words[1:] and words[-1].key in self.name.split("_") and (named := self.names.get(keys_of(words[:-1]))):
            return named
        if len(words) == 2 and self.takes_numbers and self.name.endswith(f"_{words[0].key}") and is_number(words[1]):
            return words[1].key
        if is_asked and (rest := after(words, *_COMPARISONS)) and (value := self.read(rest)):
            return " ".join([*keys_of(words[: -len(rest)]), value])
        if self.takes_numbers and words and is_number(words[0]) and keys_of(words[1:]) in self._units:
            return words[0].key
        for first, rest in cuts(words, "and", ",") if self.is_a_list else ():
            return f"{one}, {others}" if (one := self.read(first)) and (others := self.read(rest)) else None
        return None

    @property
    def examples(self) -> list[str]:
        """A few values to try a step with, when its writer has given none."""
        values = (member.nth(n) for member in self._members for n in range(min(member.size, 3)))
        return [show(value) for value in values][::-1]


def _members_of(domain: Domain) -> Iterator[Domain]:
    if isinstance(domain, Either):
        yield from (member for each in domain.members for member in _members_of(each))
    elif isinstance(domain, Collection):
        yield from _members_of(domain.item)
    else:
        yield domain

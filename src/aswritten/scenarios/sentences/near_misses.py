"""The game's steps that come nearest to some unknown words, with the writer's own values in their blanks."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import replace
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from aswritten.basics.names import nearest
from aswritten.scenarios.sentences.blanks import Blank
from aswritten.scenarios.sentences.clauses import MOST_WORDS
from aswritten.scenarios.sentences.grammar import Grammar
from aswritten.scenarios.sentences.mentions import PRONOUNS
from aswritten.scenarios.sentences.wordings import Wording
from aswritten.scenarios.sentences.words import Words, is_number, keys_of

_SMALL = PRONOUNS | {"be", "have", "do", "'s", "of", "to", "at", "in", "on", "for", "with", "by", "and", ",", "that"}
_DENIALS = {"no", "not", "never", "without", "nobody", "none", "nothing"}
_LONGEST_VALUE, _LONGEST_LIST = 4, 11
# How alike two words must be, out of 100, for one to count as a misspelling of the other: `fair` and `fare` score 75.
# The stricter figure is for a step that has several unknown words.
_SAME_WORD, _SAME_WORD_AMONG_MANY = 75, 80
# The lowest score at which a step is suggested. A score is roughly the weighted share of words in common.
_NEAR_ENOUGH = 0.22
# A noun such as "vehicle" is in many of a game's steps, so it says little about which step was meant.
_WEIGHT_OF_A_NOUN = 0.5
_WEIGHT_OF_AN_UNKNOWN_WORD = 1.5


class NearMiss(NamedTuple):
    score: float
    wording: Wording
    values: dict[Blank, str]


class NearMisses:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._nouns = roots_of(noun[-1] for role in grammar.roles for noun in role.nouns)

    @cached_property
    def wordings(self) -> list[Wording]:
        """The wordings of the game's phrases, then of its moves, then of the plain steps."""
        made = self._grammar.made
        moves = (wording for _, move in made.nouns.moves.values() for wording in made.of_move(move))
        return [*self._grammar.wordings, *moves, *made.plain()]

    @cached_property
    def _roots(self) -> dict[Wording, tuple[set[str], set[str]]]:
        """For each wording: the roots of its own words, and of the names of the inputs and rules it is about."""
        keys, labels = self._grammar.dialect.keys, dict[str, list[str]]()
        for role in self._grammar.roles:
            for dotted, words in role.thing.has.items():
                labels.setdefault(dotted.rpartition(".")[2], []).extend(words)
        return {
            each: (
                roots_of(key for key in each.keys if key != "play"),
                roots_of(key for name in each.about for text in (name, *labels.get(name, ())) for key in keys(text)),
            )
            for each in self.wordings
        }

    @cached_property
    def _all_roots(self) -> dict[Wording, set[str]]:
        """For each wording: both sets of `_roots`, and the roots of the named values that its blanks can take."""
        return {
            each: own | other | roots_of(key for blank in each.blanks for keys in blank.names for key in keys)
            for each, (own, other) in self._roots.items()
        }

    @cached_property
    def _weights(self) -> dict[str, float]:
        """The fewer steps have a word, the more it matters."""
        counts = Counter(
            root for own, _ in {w.meaning: roots for w, roots in self._roots.items()}.values() for root in own
        )
        every = set[str]().union(*self._all_roots.values())
        weights = {root: math.log(2 + len(self.wordings) / (2 + counts[root])) for root in every}
        nouns = (noun for role in self._grammar.roles if not role.is_a_side for noun in role.nouns)
        return weights | {_root(noun[-1]): _WEIGHT_OF_A_NOUN for noun in nouns if len(noun) == 1}

    def _weight(self, roots: Iterable[str]) -> float:
        return sum(self._weights.get(root, _WEIGHT_OF_AN_UNKNOWN_WORD) for root in sorted(roots))

    def _corrected(self, words: Words) -> Words:
        keys = (key for key in keys_of(words) if key.isalpha() and len(key) > 3 and key not in _SMALL | _DENIALS)
        strange = {key for key in keys if _root(key) not in self._weights}
        # With several unknown words, a slight likeness to a word of the game is likely to be chance, so ask for more.
        cutoff = _SAME_WORD_AMONG_MANY if len(strange) > 1 else _SAME_WORD

        def right(key: str) -> str:
            alike = sorted(each for each in self._grammar.mentions.known if each[0] == key[0] and len(each) > 2)
            return nearest(key, alike, cutoff) or key

        return tuple(word._replace(key=right(word.key)) if word.key in strange else word for word in words)

    def of(self, text: str, kind: str, in_play: AbstractSet[str]) -> list[NearMiss]:
        """Best first, one for each meaning. `in_play` has the inputs and rules that the rest of the story touches."""
        words = self._corrected(self._grammar.dialect.words(text)[:MOST_WORDS])
        typed = roots_of(keys_of(words))
        # Ignore an unknown word with a capital: it is a name that the writer made up, so no step has it.
        typed -= {_root(w.key) for w in words if w.typed[:1].isupper() and _root(w.key) not in self._weights}
        found: dict[object, NearMiss] = {}
        for each in (wording for wording in self.wordings if (wording.keyword == "then") == (kind == "then")):
            if typed.isdisjoint(self._all_roots[each]):
                continue
            miss = self._scored(each, words, typed)
            wording = miss.wording
            share = sum(name in in_play for name in wording.about) / len(wording.about)
            score = miss.score * (1 + 0.35 * share) * (1 if wording.keyword == kind else 0.7)
            if miss.score >= _NEAR_ENOUGH and (wording.meaning not in found or score > found[wording.meaning].score):
                found[wording.meaning] = miss._replace(score=score)
        return sorted(found.values(), key=lambda each: -each.score)

    def _scored(self, wording: Wording, words: Words, typed: set[str]) -> NearMiss:
        own, other = self._roots[wording]
        values, used = _values_for(wording, words)
        of_values = roots_of(words[at].key for at in used) - own
        shared, is_denied = own & typed, not _DENIALS.isdisjoint(keys_of(words))
        # A denial is about what follows it: "is repaired without a roll" does not deny the repair.
        if is_denied and (denied := roots_of(dropwhile(lambda key: key not in _DENIALS, keys_of(words)))):
            is_denied = not denied.isdisjoint(own | other | of_values)
        telling = (shared | of_values | (other & typed)) - self._nouns
        if not (telling or (shared and own == typed)):
            return NearMiss(0, wording, values)
        matched = self._weight(shared | of_values) + 0.7 * self._weight((other & typed) - own - of_values)
        score = 2 * matched / (self._weight(typed) + self._weight(own | of_values))
        for blank in (each for each in wording.blanks if each.is_yes_or_no and each not in values):
            values[blank], is_denied = "no" if is_denied else "yes", False
        numbers_left = sum(is_number(word) for at, word in enumerate(words) if at not in used)
        score *= 0.6 ** (len(wording.blanks) - len(values)) * 0.75**numbers_left
        # Never suggest a step that says the opposite. Offer the wording's denial instead, if it has one.
        if is_denied == _DENIALS.isdisjoint(wording.keys) and not {"0", "none"} & {*values.values()}:
            score *= bool(wording.denial)
            wording = replace(wording, parts=(wording.denial,), meaning=wording.denial)
        # Of two steps that are equally near, prefer the game's own phrase, which reads better than a plain step.
        return NearMiss(score * (0.9 if wording.is_plain else 1), wording, values)


def _values_for(wording: Wording, words: Words) -> tuple[dict[Blank, str], set[int]]:
    """The value that the words give for each blank, and the indexes of the words that were used.

    A value that fits several blanks goes to the blank that has the same words next to it.
    """
    pieces, offers = wording.pieces, []
    for place, blank in ((n, piece) for n, piece in enumerate(pieces) if isinstance(piece, Blank)):
        before = {piece for piece in pieces[max(0, place - 2) : place] if piece not in _SMALL}
        following = {piece for piece in pieces[place + 1 : place + 2] if piece not in _SMALL}
        for start, end, value in _values_in(words, blank, is_asked=wording.keyword == "then"):
            beside = set(keys_of(words[max(0, start - 2) : start] + words[start + 1 : end + 1]))
            offers.append((-len(beside & (before | following)), start, start - end, place, value))
    values, used = dict[Blank, str](), set[int]()
    for _, start, shorter, place, value in sorted(offers):
        span, piece = range(start, start - shorter), pieces[place]
        if isinstance(piece, Blank) and piece not in values and used.isdisjoint(span):
            values[piece] = value
            used.update(span)
    return values, used


def _values_in(words: Words, blank: Blank, *, is_asked: bool) -> Iterator[tuple[int, int, str]]:
    longest = _LONGEST_LIST if blank.is_a_list else _LONGEST_VALUE
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + longest) + 1):
            # Do not read a value that starts with a common or very short word: "in" seldom means "In", for Incredible.
            is_a_word = words[start].key in _DENIALS | _SMALL or (
                words[start].key.isalpha() and len(words[start].key) < 3
            )
            if not is_a_word and (value := blank.read(words[start:end], is_asked=is_asked)):
                yield start, end, value
        if blank.takes_numbers and is_asked and words[start].key in _DENIALS - {"not", "never"}:
            yield start, start + 1, "0"


def _root(key: str) -> str:
    """The same for "drive", "driver" and "driving"."""
    root = re.sub(r"(?<=\w{3})(?:ing|ed|er|e)$", "", key)
    return re.sub(r"(\w)\1$", r"\1", root)


def roots_of(keys: Iterable[str]) -> set[str]:
    return {_root(key) for key in keys if key not in _SMALL and key not in _DENIALS and key[-1].isalpha()}

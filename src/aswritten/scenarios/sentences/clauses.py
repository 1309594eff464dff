"""Retelling an ordinary sentence as steps that the game has. Every word must be accounted for, in one way only.

Each method gives all the readings of some words. Where there are several ways to read them, the closest to the game's
own phrases comes first, and the rest are not tried.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from aswritten.basics.errors import TooBig, UnknownStep
from aswritten.basics.names import listed, slug, spoken
from aswritten.dice.work import Work
from aswritten.scenarios.sentences.cast import Cast
from aswritten.scenarios.sentences.grammar import Grammar
from aswritten.scenarios.sentences.mentions import PRONOUNS, Mention
from aswritten.scenarios.sentences.moves import active_voice
from aswritten.scenarios.sentences.rewordings import rewordings
from aswritten.scenarios.sentences.roles import Saying
from aswritten.scenarios.sentences.traits import Said
from aswritten.scenarios.sentences.wordings import Pieces, Wording, fillings
from aswritten.scenarios.sentences.words import (
    Word,
    Words,
    after,
    before,
    cuts,
    halves,
    is_number,
    keys_of,
    verbs_in_ing,
)

MOST_WORDS, _MOST_JOINS = 40, 6
# Clauses within clauses can be read in very many ways. A sentence that a person would write takes a fraction of this.
_MOST_WORK = 10_000

_REPEATS = {str(count) for count in range(1, 21)}
_JOINS = "and", ",", "but"
_TAILS = "with", "at", "in", "on", "who", "that", "which"
_THEIR_OWN = ("he", "'s"), ("they", "'s"), ("we", "'s")
_BE = Word("be", "is")
_HAS = ("have",), ("be", "down", "to"), ("be", "left", "with"), ("come", "with"), ("end", "up", "with")
_STATING = ("there", "be"), ("we", "be", "using"), ("we", "use"), *(("we", "be", "playing", w) for w in ("in", "with"))
# These are dropped from the start or end of a Given or When. They add nothing, as both tell of the present round.
_TIMES = (
    *("this round", "next round", "this turn", "on her turn", "on their turn"),
    *("for one round", "for another round", "for one more round", "in one round"),
)
_FORBIDDEN = [
    (subject, *words)
    for subject in ("that", "this", *PRONOUNS)
    for words in (["be", "not", "allowed"], ["be", "not", "allowed", "to"], ["be", "illegal"], ["can", "not"])
]
_DICE_SHOW = ("die", "show"), ("die", "come", "up"), ("die", "come", "to")


class Reading(NamedTuple):
    """Readings with the same `meaning` are one. It is the steps themselves, unless a phrase has several wordings."""

    steps: tuple[Said, ...]
    cast: Cast
    meaning: tuple[object, ...]

    def after(self, steps: tuple[Said, ...], meaning: tuple[object, ...] | None = None) -> "Reading":
        return Reading(steps + self.steps, self.cast, (meaning or steps) + self.meaning)


def _saying(steps: tuple[Said, ...], cast: Cast) -> Reading:
    return Reading(steps, cast, steps)


def _first(*ways: Callable[[], Iterable[Reading]]) -> list[Reading]:
    return next(filter(None, ([*way()] for way in ways)), [])


def read_sentence(grammar: Grammar, text: str, kind: str, cast: Cast) -> Reading | None:
    """`kind` is given, when or then. Raises if the sentence has two meanings, or has a second of some thing."""
    words = grammar.dialect.words(text)
    if not 0 < len(words) <= MOST_WORDS or sum(word.key in _JOINS for word in words) > _MOST_JOINS:
        return None
    try:
        found = _Clauses(grammar, kind, Work(_MOST_WORK, "reading this step")).clause(words, cast)
    except TooBig:
        return None
    sound_last = sorted(found, key=lambda reading: not reading.cast.trouble)
    readings = [*{reading.meaning: reading for reading in sound_last}.values()]
    if readings and all(reading.cast.trouble for reading in readings):
        raise UnknownStep(readings[0].cast.trouble, 'If it is the same one, say "the" or "it". Otherwise leave it out.')
    if readings[1:]:
        meanings = ['"' + "; ".join(said.text for said in each.steps) + '"' for each in readings[:3]]
        raise UnknownStep(f"this step could mean {listed(meanings, 'or')}", "Write the one that you mean.")
    return readings[0] if readings else None


class _Clauses:
    """The reading of one step, which is a Given, a When or a Then."""

    def __init__(self, grammar: Grammar, kind: str, work: Work) -> None:
        self.grammar, self.kind, self.is_asked, self.mentions = grammar, kind, kind == "then", grammar.mentions
        self._work, self._being = work, ("be", "become") if self.is_asked else ("be",)

    def clause(self, words: Words, cast: Cast) -> list[Reading]:
        # "Twice in one round" is left unread, since nothing would check that both fit in it.
        for time in map(self.grammar.dialect.keys, _TIMES) if not (self.is_asked or "time" in keys_of(words)) else ():
            words = after(words, (*time, ","), time) or words
            words = next(iter(before(words, time)), words)
        return _first(
            lambda: [_saying((Said("that is illegal"),), cast)] * (self.is_asked and keys_of(words) in _FORBIDDEN),
            lambda: self._introduction(words, cast),
            lambda: self._with_a_subject(words, cast),
            lambda: self._with_no_subject(words, cast),
            lambda: self._joined(words, lambda first: self.clause(first, cast), self.clause),
            lambda: self._with_no_subject(rest, cast) if (rest := after(words, *_STATING)) else (),
            lambda: self._in_circumstances(words, cast),
            lambda: self._with_a_described_subject(words, cast),
            lambda: self._repeated(words, cast),
            lambda: self._with_dice(words, cast),
            lambda: (each for other in rewordings(words, self.kind) for each in self.clause(other, cast)),
        )

    def _with_dice(self, words: Words, cast: Cast) -> Iterator[Reading]:
        """As in "the dice come up 2", or a move that ends "… and the dice come up 2"."""
        parts = [((), words)] if self.kind == "given" else cuts(words, *_JOINS) if self.kind == "when" else ()
        for move, rest in parts:
            if (shown := after(rest, *_DICE_SHOW)) and len(shown) == 1 and is_number(shown[0]):
                moves = self.clause(move, cast) if move else [_saying((), cast)]
                yield from (each.after((Said(f"the dice show {shown[0].key}"),)) for each in moves)

    def _repeated(self, words: Words, cast: Cast) -> Iterator[Reading]:
        """As in "she buys Extra Fuel twice", or "it accelerates for 3 more rounds"."""
        words = (*words[:-2], words[-1]) if keys_of(words[-2:]) == ("more", "round") else words
        keys = keys_of(words)
        length = 2 if keys[-1] == "time" else 3 if keys[-3::2] == ("for", "round") else len(keys)
        if self.kind == "when" and len(keys) > length and keys[-2] in _REPEATS:
            for once in self._with_a_subject(words[:-length], cast):
                steps = once.steps + once.steps[-1:] * (int(keys[-2]) - 1)
                yield Reading(steps, once.cast, (*once.meaning, keys[-2]))

    def _in_circumstances(self, words: Words, cast: Cast) -> Iterator[Reading]:
        """As in "she tries to steal a car against difficulty 3"."""
        for move, rest in cuts(words, "with", "at", "against") if self.kind == "when" else ():
            for givens in self.grammar.everything[False].listed(rest, labelled=True):
                yield from (reading.after(givens) for reading in self._with_a_subject(move, cast))

    def _joined(
        self, words: Words, head: Callable[[Words], list[Reading]], tail: Callable[[Words, Cast], list[Reading]]
    ) -> Iterator[Reading]:
        for first, rest in cuts(words, *_JOINS):
            for one in head(first):
                yield from (other.after(one.steps, one.meaning) for other in tail(rest, one.cast))

    def _phrases(self, fitting: Iterable[tuple[Wording, Pieces]], words: Words, cast: Cast) -> list[Reading]:
        """A Given may be worded like a When, or the other way round. The game's wording for this keyword wins."""
        found = [
            (wording, values)
            for wording, pieces in fitting
            if (wording.keyword == "then") == self.is_asked
            for values in fillings(pieces, words, is_asked=self.is_asked)
        ]
        best = min(((each.keyword != self.kind, len(values)) for each, values in found), default=None)
        return [
            Reading((Said(each.filled(values)),), cast, ((each.meaning, *values.values()),))
            for each, values in found
            if (each.keyword != self.kind, len(values)) == best
        ]

    def _denied(self, fitting: Iterable[tuple[Wording, Pieces]], words: Words, cast: Cast) -> Iterator[Reading]:
        keys = keys_of(words)
        if self.kind != "when" and sum(key in ("no", "not") for key in keys) == 1:
            at = keys.index("no" if "no" in keys else "not")
            plain = keys[: at - (keys[at - 1 : at] == ("do",))] + keys[at + 1 :]
            for wording, pieces in fitting:
                if wording.denial and pieces == plain and (wording.keyword == "then") == self.is_asked:
                    yield _saying((Said(wording.denial),), cast)

    def _with_no_subject(self, words: Words, cast: Cast) -> list[Reading]:
        """A phrase or a plain step, but for its small words."""
        traits, noted = self.grammar.everything[self.is_asked], self.mentions.noting(words, cast)
        # If the step starts with a pronoun, try no wording here. The "it" in a game's phrase always means the same
        # thing, but earlier steps may have made "it" mean something else.
        every = [(each, each.pieces) for each in self.grammar.wordings if words[0].key not in PRONOUNS]
        renamed = self.mentions.by_own_nouns(words, cast)
        stated = (said for name, value in cuts(words, *self._being) for said in traits.valued(name, value))
        return _first(
            lambda: self._phrases(every, words, noted),
            lambda: self._denied(every, words, noted),
            lambda: (each for other in renamed for each in self._phrases(every, other, noted)),
            lambda: (_saying((said,), cast) for said in stated),
            lambda: (_saying(steps, cast) for steps in traits.listed(words, labelled=True) if self.kind == "given"),
        )

    def _with_a_subject(self, words: Words, cast: Cast) -> Iterator[Reading]:
        for subject, rest in halves(words):
            for who in self.mentions.of(subject, cast, is_asked=self.is_asked):
                yield from (reading.after(who.steps) for reading in self._predicate(who, rest))

    def _with_a_described_subject(self, words: Words, cast: Cast) -> Iterator[Reading]:
        """As in "a thief with Burglary +3 will take any car"."""
        for subject, rest in halves(words) if not self.is_asked else ():
            for who, first in _Clauses(self.grammar, "given", self._work)._described(subject, cast):
                said = self._predicate(who._replace(cast=first.cast), after(rest, (",",)) or rest)
                yield from (each.after(first.steps, first.meaning) for each in said)

    def _introduction(self, words: Words, cast: Cast) -> Iterator[Reading]:
        if self.kind == "given" and words[0].article in ("a", "an"):
            yield from (reading for who, reading in self._described(words, cast) if not who.needs_telling)

    def _described(self, words: Words, cast: Cast) -> Iterator[tuple[Mention, Reading]]:
        """Someone, and whatever is said of them: "a class 3 van with 12 health", "a car moving at Speed 4"."""
        self._work.add(len(words))
        if phrased := [*self._as_a_phrase_describes(words, cast)]:
            yield from ((who, _saying(who.steps, who.cast)) for who in phrased)
            return
        found = [
            (who, each.after(who.steps))
            for head, rest in [*halves(words), (words, ())]
            for who in [*self._as_a_phrase_describes(head, cast)] or self.mentions.of(head, cast, is_asked=False)
            for each in self._tail(who._replace(needs_telling=False), rest)
        ]
        yield from found
        if not found and words[1:] and not words[1].article:
            # Try the first word as an adjective: read "a parked jeep" as "a jeep", followed by "is parked".
            for who, reading in self._described((words[1]._replace(article=words[0].article), *words[2:]), cast):
                said = self._predicate(
                    who._replace(cast=reading.cast), self.grammar.dialect.words(f"is {words[0].typed}")
                )
                yield from ((who, each.after(reading.steps, reading.meaning)) for each in said)

    def _as_a_phrase_describes(self, words: Words, cast: Cast) -> Iterator[Mention]:
        """A phrase such as "a level {level} vehicle", with another noun for the same thing."""
        for front, rest in halves(words):
            for role in self.mentions.roles:
                noun = rest[: len(rest) - len(following)] if (following := after(rest, *role.nouns)) is not None else ()
                if noun and following is not None:
                    who = self.mentions.as_a(role, noun, cast, (), article=words[0].article)
                    fitting = [(s.wording, s.before + s.rest) for s in _sayings_for(who) if s.before]
                    found = self._phrases(fitting, front + following, who.cast)
                    yield from (who._replace(steps=each.steps + who.steps) for each in found)

    def _tail(self, who: Mention, words: Words) -> list[Reading]:
        if not (words := after(words, (",",)) or words):
            return [_saying((), who.cast)]
        if rest := after(words, ("that",), ("which",), *[("who",)] * (who.role.thing.person or not who.role.has_words)):
            return self._predicate(who, rest)
        if rest := after(words, ("called",), ("named",)):
            return [_saying((), who.cast.naming(who.role, rest))] * self.mentions.could_be_a_name(rest)
        if rest := after(words, ("whose",)):
            return self._predicate(who, (Word("'s", ""), *(after(rest, ("own",)) or rest)))
        rest = after(words, ("with",), ("of",))
        said = (Word("have", "has"), *rest) if rest else (_BE, *words)
        return self._predicate(who, said) or [*self._two_tails(who, words)]

    def _two_tails(self, who: Mention, words: Words) -> Iterator[Reading]:
        """As in "with Good Speed at a standstill"."""
        for first, rest in halves(words):
            for one in self._tail(who, first) if rest[0].key in _TAILS else ():
                others = self._tail(who._replace(cast=one.cast), rest)
                yield from (each.after(one.steps, one.meaning) for each in others)

    def _predicate(self, who: Mention, words: Words) -> list[Reading]:
        def again(rest: Words, cast: Cast) -> list[Reading]:
            same = who._replace(cast=cast, needs_telling=False)
            # The verb may be left out, as in "has Speed 3 and a shop", or "slows to Poor, moving 2 areas".
            verbs = [(), words[:1], *[(_BE,)] * (self.is_asked or bool(verbs_in_ing(rest[0].key)))]
            return next(filter(None, (self._predicate(same, verb + rest) for verb in verbs)), [])

        self._work.add(1)
        telling = lambda: self._being_one(who, words), lambda: self._using(who, words)
        if who.needs_telling:
            return _first(*telling)
        sayings = [each for each in _sayings_for(who) if not each.before]
        return _first(
            telling[0],
            lambda: self._phrases([(s.wording, s.rest) for s in sayings if s.noun == who.noun], words, who.cast),
            lambda: self._phrases([(s.wording, s.rest) for s in sayings], words, who.cast),
            lambda: self._going_on(sayings, words, who.cast),
            lambda: self._filling_a_blank(who, words),
            lambda: self._moving(who, words),
            lambda: (_saying(steps, who.cast) for steps in self._having(who, words)),
            lambda: self._denied([(s.wording, s.rest) for s in sayings], words, who.cast),
            telling[1],
            lambda: self._with_another_noun(who, words, sayings),
            lambda: self._acting_for(who, words),
            lambda: self._for_something(who, words),
            lambda: self._joined(words, lambda first: self._predicate(who, first), again),
            lambda: self._with_what_it_has(who, words),
            lambda: self._stating_a_figure(sayings, words, who.cast),
        )

    def _with_what_it_has(self, who: Mention, words: Words) -> Iterator[Reading]:
        """As in "is disabled with 0 Stamina"."""
        for first, rest in cuts(words, "with") if self.kind != "when" else ():
            for steps in who.role.traits(is_asked=self.is_asked).listed(rest, labelled=True):
                for one in self._predicate(who, first):
                    yield _saying(steps, one.cast).after(one.steps, one.meaning)

    def _stating_a_figure(self, sayings: Sequence[Saying], words: Words, cast: Cast) -> Iterator[Reading]:
        """A Given may quote a figure that a rule works out, as in "has room for 50 passengers". It is then checked."""
        if self.kind == "given" and any(map(is_number, words)):
            rules = self.grammar.made.nouns.rules
            fitting = [(each.wording, each.rest) for each in sayings if each.wording.about[0] in rules]
            for each in _Clauses(self.grammar, "then", self._work)._phrases(fitting, words, cast):
                yield each._replace(steps=tuple(said._replace(is_checked=True) for said in each.steps))

    def _being_one(self, who: Mention, words: Words) -> Iterator[Reading]:
        """As in "Dax is a passenger with Physical 3"."""
        if self.kind == "given" and (rest := after(words, ("be",))) and rest[0].article:
            for other, reading in self._described(rest, who.cast):
                yield from [reading] * (other.role is who.role and bool(other.noun))

    def _using(self, who: Mention, words: Words) -> Iterator[Reading]:
        """As in "Kira is piloting a barge with Armor 2"."""
        for name, verbs in who.role.verbs.items() if self.kind == "given" else ():
            if rest := after(words, *verbs):
                # A verb can imply a kind, as whoever "is piloting" is the pilot.
                verb, user = words[: -len(rest)], who._replace(steps=())
                if keys_of(verb) in who.role.nouns:
                    user = self.mentions.as_a(who.role, verb, who.cast, (), article="")
                found = self._described(rest, user.cast)
                yield from (reading.after(user.steps) for other, reading in found if other.role.name == name)

    def _going_on(self, sayings: Sequence[Saying], words: Words, cast: Cast) -> Iterator[Reading]:
        """Read "it is standing still" by the phrase "it stands still". A Given worded so is never read as a move."""
        if (rest := after(words, ("be",))) and (verbs := verbs_in_ing(rest[0].key)):
            fitting = [(each.wording, each.rest) for each in sayings if each.wording.keyword == self.kind]
            for verb in verbs:
                yield from self._phrases(fitting, (rest[0]._replace(key=verb), *rest[1:]), cast)

    def _filling_a_blank(self, who: Mention, words: Words) -> list[Reading]:
        """A phrase that starts with a value, as in "the {attacker} attacks"."""
        value = self.grammar.dialect.words(who.cast.kind_of(who.role) or spoken(who.role.name))
        fitting = [(each, each.pieces) for each in self.grammar.wordings if not isinstance(each.pieces[0], str)]
        return self._phrases(fitting, value + words, who.cast)

    def _moving(self, who: Mention, words: Words) -> Iterator[Reading]:
        if not self.is_asked:
            steps = active_voice(self.grammar.made, who.role, self.mentions.roles, words)
            yield from (_saying((said,), who.cast) for said in steps)

    def _with_another_noun(self, who: Mention, words: Words, sayings: Sequence[Saying]) -> Iterator[Reading]:
        """The phrase "a hero builds a vehicle" serves for "she builds a car"."""
        splits = [(front, after(rest, *_THEIR_OWN) or rest) for front, rest in halves(words)]
        for role in (each for each in self.mentions.roles if each.name in who.role.verbs and not each.thing.person):
            for front, rest in splits:
                nouns = [noun for noun, kind in role.nouns.items() if not kind] + [("it",)]
                following = after(
                    rest, *nouns, *[keys_of(who.cast.names.get(role, rest[:0]))] * (role in who.cast.names)
                )
                for noun in nouns if following is not None else ():
                    reworded = *front, *(Word(key, key) for key in noun), *(following or ())
                    yield from self._phrases(
                        [(s.wording, s.rest) for s in sayings], reworded, who.cast.mentioning(role)
                    )

    def _acting_for(self, who: Mention, words: Words) -> Iterator[Reading]:
        for role in (each for each in self.mentions.roles if each.name == slug(who.role.thing.acts_for)):
            yield from self._predicate(Mention(role, who.cast), words) if not role.thing.acts_for else ()

    def _for_something(self, who: Mention, words: Words) -> Iterator[Reading]:
        """A move may name what it is done to, as in "Tess adds armor to the van", though there is only one."""
        for first, last in cuts(words, "for", "to", "on") if self.kind == "when" else ():
            for other in self.mentions.of(last, who.cast, is_asked=True):
                if other.role.name in who.role.verbs and not other.needs_telling:
                    yield from self._predicate(who._replace(cast=other.cast), first)

    def _having(self, who: Mention, words: Words) -> Iterator[tuple[Said, ...]]:
        traits = who.role.traits(is_asked=self.is_asked)
        if self.kind == "when":
            return
        if rest := after(words, ("'s",)):
            yield from (
                steps for labels, value in cuts(rest, *self._being) for steps in traits.all_valued(labels, value)
            )
        elif rest := after(words, ("do", "not", "have")):
            yield from (steps for steps in traits.listed((Word("no", "no"), *rest)) if len(steps) == 1)
        elif rest := after(words, *_HAS, ("be",)):
            yield from traits.listed(rest)
        if self.is_asked and (rest := after(words, ("be",), ("count", "as"))):
            described = (first for first, noun in halves(rest) if who.role.nouns.get(keys_of(noun)) == "")
            yield from (steps for first in described for steps in traits.adjectives(first))


def _sayings_for(who: Mention) -> list[Saying]:
    """A phrase about "the plane" is not for a car."""
    kind = who.cast.kind_of(who.role)
    return [each for each in who.role.sayings if not kind or who.role.nouns.get(each.noun, "") in ("", kind)]

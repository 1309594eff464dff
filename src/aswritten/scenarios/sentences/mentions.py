"""The words that stand for someone: a pronoun, a name, or a noun with whatever describes it."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from aswritten.basics.names import nearest
from aswritten.scenarios.sentences.cast import Cast
from aswritten.scenarios.sentences.roles import Role
from aswritten.scenarios.sentences.traits import Said
from aswritten.scenarios.sentences.words import Keys, Word, Words, after, cuts, halves, keys_of

PRONOUNS = {"it", "he", "they", "we"}
_LONGEST_NAME = 3
_MOST_BEFORE_A_NOUN = 8
# A word that is at least this like one of the game's nouns (out of 100) is taken for a typo, and not for a new name.
_MISSPELT = 80


class Mention(NamedTuple):
    """One reading of who some words mean. `steps` are what they also imply, as "a parked van" says that it is parked.

    `noun` is empty for a pronoun or a name. A mention that `needs_telling` counts only if the rest of the sentence
    gives it this role, as in "Kira is the Escapee".
    """

    role: Role
    cast: Cast
    steps: tuple[Said, ...] = ()
    noun: Keys = ()
    needs_telling: bool = False


@dataclass(frozen=True)
class Mentions:
    """`known` has every word that the game uses. None is taken for a name, which would hide its meaning."""

    roles: Sequence[Role]
    known: AbstractSet[str]

    def usual(self, pronoun: str) -> Role | None:
        """The role that a pronoun means in the game's own phrases: the first thing for "it", else the first person."""
        declared = [role for role in self.roles if role.has_words]
        if not declared:
            return self.roles[0] if len(self.roles) == 1 else None
        return next((role for role in declared if role.thing.person == (pronoun != "it")), None)

    def of(self, words: Words, cast: Cast, *, is_asked: bool) -> Iterator[Mention]:
        """Each reading of who the words mean. A Then takes no new name or adjective, as those give inputs."""
        keys = keys_of(words)
        if keys in (("he", "'s"), *((each,) for each in PRONOUNS)):
            yield from self._pronoun(keys[0], cast)
        elif roles := cast.called(keys):
            yield from self._known(roles, cast)
        elif found := [*self._with_a_noun(words, cast, is_asked=is_asked)]:
            yield from found
        elif not is_asked:
            yield from self._new_name(words, cast)

    def _pronoun(self, pronoun: str, cast: Cast) -> Iterator[Mention]:
        usual, as_we = self.usual(pronoun), cast.called(("we",))
        if pronoun == "we" and usual:
            yield from self._known(as_we or [usual], cast.speaking_as_we(usual))
            return
        recent = [r for r in (*cast.last, *cast.named) if not r.has_words or r.thing.person == (pronoun != "it")]
        for role in [*dict.fromkeys(recent)] or filter(None, [usual]):
            # Once a story has called someone "we", no other pronoun can mean that someone: "they" must be somebody
            # else.
            if role not in as_we:
                yield from self._known(cast.with_roles_of(role), cast)

    def _known(self, roles: Sequence[Role], cast: Cast) -> Iterator[Mention]:
        yield from (Mention(role, cast.mentioning(role)) for role in roles)
        if name := cast.names.get(roles[0]):
            others = (role for role in self.roles if role not in roles and (role.is_a_side or role.thing.person))
            yield from (Mention(role, cast.naming(role, name), needs_telling=True) for role in others)

    def _with_a_noun(self, words: Words, cast: Cast, *, is_asked: bool) -> Iterator[Mention]:
        for owner, owned in islice(cuts(words, "'s"), 1):
            for one in (each for each in self.of(owner, cast, is_asked=is_asked) if not each.needs_telling):
                found = self._with_a_noun(owned, one.cast, is_asked=is_asked)
                tied = (m for m in found if m.role.name in one.role.verbs or one.role.name in m.role.verbs)
                yield from (each._replace(steps=one.steps + each.steps) for each in tied)
        for start in range(1 if is_asked else min(len(words), _MOST_BEFORE_A_NOUN + 1)):
            roles = [role for role in self.roles if keys_of(words[start:]) in role.nouns]
            for role in roles:
                for steps in role.traits(is_asked=False).adjectives(words[:start]):
                    yield self.as_a(role, words[start:], cast, steps, article=words[0].article)
            if roles:
                return

    def as_a(self, role: Role, noun: Words, cast: Cast, steps: tuple[Said, ...], *, article: str) -> Mention:
        kind = role.nouns.get(keys_of(noun), "")
        implied = role.implied_by(kind) if kind and kind != cast.kind_of(role) else ()
        is_new = article in ("a", "an") and not role.thing.person and role not in cast.named
        return Mention(role, cast.describing(role, noun, is_new=is_new), steps + implied, keys_of(noun))

    def by_own_nouns(self, words: Words, cast: Cast) -> Iterator[Words]:
        """The words with one noun replaced by the game's own, as "the car" by "the vehicle"."""
        for role in (each for each in self.roles if not each.thing.person):
            for front, rest in halves(words):
                following = after(rest, *(noun for noun, kind in role.nouns.items() if not kind))
                if following is not None:
                    is_another = cast.describing(role, rest[: len(rest) - len(following)], is_new=False).trouble
                    if not is_another:
                        yield *front, *(Word(key, key) for key in role.own_noun), *following

    def could_be_a_name(self, words: Words) -> bool:
        """A name is a few capitalised words, or any one word. "A wounded van" is no name, since "wounded" has a
        meaning.
        """
        last = words[-1]
        if last.key in self.known or not last.key.isalpha() or any(word.article for word in words[1:]):
            return False
        if len(words) <= _LONGEST_NAME and words[0].article in ("", "the") and all(map(_has_a_capital, words)):
            return True
        nouns = (noun[-1] for role in self.roles for noun in role.nouns)
        return len(words) == 1 and not nearest(last.key, nouns, _MISSPELT)

    def _new_name(self, words: Words, cast: Cast) -> Iterator[Mention]:
        """Read the words as a new name. If the game has nouns for its things, only a person's name needs no telling."""
        if not self.could_be_a_name(words) or not (words[0].article or _has_a_capital(words[0])):
            return
        for role in self.roles:
            fits = _has_a_capital(words[0]) and role.thing.person == (not words[0].article)
            is_plain = fits if any(each.has_words for each in self.roles) else True
            yield Mention(role, cast.naming(role, words), needs_telling=not is_plain)

    def is_another_it(self, words: Words, cast: Cast) -> bool:
        """Whether a step starts with "it", though the thing just named is not what the phrases call "it"."""
        recent = [role for role in cast.last if not role.thing.person]
        is_another = bool(recent) and self.usual("it") not in (None, *recent) and recent[-1] in cast.names
        return is_another and keys_of(words[:1]) == ("it",)

    def noting(self, words: Words, cast: Cast) -> Cast:
        """The cast after a step that is one of the game's own, and so did not need the grammar."""
        keys = keys_of(words)
        for role in self.roles:
            spans = (words[n : n + len(noun)] for n in range(len(keys)) for noun in role.nouns if noun[0] == keys[n])
            # Without an article the noun does not mean the thing: in "Pilot 3" it is a skill.
            nouns = [span for span in spans if keys_of(span) in role.nouns and (span[0].article or words[0].article)]
            if nouns and not (noted := cast.describing(role, nouns[-1], is_new=False)).trouble:
                cast = noted
        usual = self.usual(keys[0]) if keys and keys[0] in ("it", "we") else None
        return cast if not usual else cast.speaking_as_we(usual) if keys[0] == "we" else cast.mentioning(usual)


def _has_a_capital(word: Word) -> bool:
    return word.typed[:1].isupper()

"""Retelling an ordinary sentence as steps that the game has. Every word must be accounted for, in one way only."""

from collections.abc import Sequence
from functools import cached_property

from aswritten.basics.errors import Mistake, Problem, TooBig
from aswritten.basics.names import listed
from aswritten.dice.work import Work
from aswritten.scenarios.nouns import Nouns
from aswritten.scenarios.phrase_steps import PhraseStep
from aswritten.scenarios.sentences.cast import Cast
from aswritten.scenarios.sentences.clauses import JOINS, Clauses, Reading
from aswritten.scenarios.sentences.mentions import PRONOUNS, Mentions
from aswritten.scenarios.sentences.roles import Saying, roles_of, traits_at
from aswritten.scenarios.sentences.traits import Traits
from aswritten.scenarios.sentences.wordings import Wording, Wordings
from aswritten.scenarios.sentences.words import Dialect

MOST_WORDS, _MOST_JOINS = 40, 6
# Clauses within clauses can be read in very many ways. A sentence that a person would write takes a fraction of this.
_MOST_WORK = 10_000
_NEVER_A_NAME = {"gm", "nobody", "everyone", "everybody", "none", "nothing", "other", "rest", "that", "this", "there"}


class Grammar:
    def __init__(self, nouns: Nouns, phrases: Sequence[PhraseStep]) -> None:
        self.dialect = Dialect(nouns.system.synonyms_of)
        self.made, self._phrases = Wordings(nouns, self.dialect), phrases
        self.roles = roles_of(self.made)

    @property
    def problems(self) -> list[Problem]:
        declared = [role for role in self.roles if role.name in self.made.nouns.system.things]
        return [problem for role in declared for problem in role.problems(self.roles)]

    @cached_property
    def wordings(self) -> list[Wording]:
        sound = (own for own in self._phrases if not isinstance(own.compiled, Problem))
        return [wording for own in sound for wording in self.made.of_phrase(own) if wording.pieces]

    @cached_property
    def mentions(self) -> Mentions:
        nouns = self.made.nouns
        known = {key for wording in self.wordings for key in wording.keys} | _NEVER_A_NAME | PRONOUNS
        known |= {key for name in (*nouns.inputs, *nouns.rules) for key in self.dialect.keys(name)}
        known |= {key for role in self.roles for noun in role.nouns for key in noun}
        labelled = (role.traits(is_asked=False).labelled for role in self.roles)
        known |= {
            key for traits in labelled for label, t in traits.items() for k in (label, *t.blank.names) for key in k
        }
        mentions = Mentions(self.roles, known)
        for wording in self.wordings:
            _file_under_its_thing(wording, mentions)
        return mentions

    @cached_property
    def everything(self) -> list[Traits]:
        """Every input and rule, as if they were the traits of one thing: for a Given, and for a Then."""
        names = dict.fromkeys([*self.made.nouns.inputs, *self.made.nouns.rules])
        labelled = [(self.dialect.keys(name), trait) for name in names for trait in traits_at(self.made, (name,))]
        return [Traits(labelled, is_asked=is_asked) for is_asked in (False, True)]

    def read(self, text: str, kind: str, cast: Cast) -> Reading | None:
        """`kind` is given, when or then. Raises if the sentence has two meanings, or has a second of some thing."""
        words = self.dialect.words(text)
        if not 0 < len(words) <= MOST_WORDS or sum(word.key in JOINS for word in words) > _MOST_JOINS:
            return None
        try:
            found = Clauses(self, kind, Work(_MOST_WORK, "reading this step")).clause(words, cast)
        except TooBig:
            return None
        sound_last = sorted(found, key=lambda reading: not reading.cast.trouble)
        readings = [*{reading.meaning: reading for reading in sound_last}.values()]
        if readings and all(reading.cast.trouble for reading in readings):
            raise Mistake(readings[0].cast.trouble, "Leave the second out, or say only the values that a rule takes.")
        if readings[1:]:
            meanings = ['"' + "; ".join(said.text for said in each.steps) + '"' for each in readings[:3]]
            raise Mistake(f"this step could mean {listed(meanings, 'or')}", "Write the one that you mean.")
        return readings[0] if readings else None


def _file_under_its_thing(wording: Wording, mentions: Mentions) -> None:
    """A phrase is about the first thing that it names. In "our car" that is the car."""
    pieces = wording.pieces
    if isinstance(first := pieces[0], str) and first in PRONOUNS and (usual := mentions.usual(first)):
        usual.sayings.append(Saying(wording, (), (first,), pieces[1:]))
        if pieces[1:2] != ("'s",):
            return
    for at in range(len(pieces)):
        found = [(role, noun) for role in mentions.roles for noun in role.nouns if pieces[at : at + len(noun)] == noun]
        if found:
            role, noun = max(found, key=lambda each: len(each[1]))
            before = () if pieces[:at] in (("we", "'s"), ("they", "'s")) else pieces[:at]
            role.sayings.append(Saying(wording, before, noun, pieces[at + len(noun) :]))
            return

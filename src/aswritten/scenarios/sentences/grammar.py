"""All that the grammar knows of one game: its words, its things and the wordings of its steps."""

from collections.abc import Sequence
from functools import cached_property

from aswritten.basics.errors import Problem
from aswritten.scenarios.nouns import Nouns
from aswritten.scenarios.phrase_steps import PhraseStep
from aswritten.scenarios.sentences.mentions import PRONOUNS, Mentions
from aswritten.scenarios.sentences.roles import Saying, roles_of, traits_at
from aswritten.scenarios.sentences.traits import Traits
from aswritten.scenarios.sentences.wordings import Wording, Wordings
from aswritten.scenarios.sentences.words import Dialect
from aswritten.values.plain_data import grouped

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
        known |= {key for each in self.wordings for blank in each.blanks for keys in blank.names for key in keys}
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
        # A label that a thing was given serves here too, if it has one meaning in the whole game.
        declared = grouped((label, path) for role in self.roles for label, path in role.declared)
        taken = {label for label, _ in labelled}
        sole = {label: paths[0] for label, paths in declared.items() if len({*paths}) == 1 and label not in taken}
        labelled += [(label, trait) for label, path in sole.items() for trait in traits_at(self.made, path)]
        return [Traits(labelled, is_asked=is_asked) for is_asked in (False, True)]


def _file_under_its_thing(wording: Wording, mentions: Mentions) -> None:
    """Add a phrase to the sayings of the first thing that it names. For "our car" that is the car, as well as "we"."""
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

"""A move in the active voice, by its own name: "the knight strikes the orc", "the van turns with degrees 90"."""

from collections.abc import Iterator, Sequence

from aswritten.basics.names import slug, spoken, who_plays
from aswritten.scenarios.sentences.roles import Role
from aswritten.scenarios.sentences.traits import Said, Trait, Traits
from aswritten.scenarios.sentences.wordings import Wordings
from aswritten.scenarios.sentences.words import Words, after
from aswritten.scenes.plans import Move

_PREPOSITIONS = [(word,) for word in ("with", "at", "by", "for", "on", "to", "through")]


def active_voice(made: Wordings, role: Role, roles: Sequence[Role], words: Words) -> Iterator[Said]:
    """`words` are those that follow the subject."""
    for _, move in made.nouns.moves.values():
        rest = after(words, made.dialect.keys(move.name))
        if rest is not None and (who := _mover(move, role, roles)):
            for picks in _picks(made, move, after(rest, *_PREPOSITIONS) or rest):
                yield Said(f"{who} {spoken(move.name)}" + (f" with {picks}" if picks else ""))


def _mover(move: Move, role: Role, roles: Sequence[Role]) -> str:
    """The start of the plain step in which this role plays the move, or "" if the role cannot be its subject.

    Any side may try a move that has sides, even if play refuses it. Any other move belongs to the one thing it reads.
    """
    if move.by:
        return who_plays(spoken(role.name)) if role.is_a_side else ""
    read = [each for each in roles if not _inputs_of(each).isdisjoint(move.rule.inputs.fields)]
    return who_plays("") if read == [role] or (not read and len(roles) == 1) else ""


def _inputs_of(role: Role) -> set[str]:
    return {role.name, *(slug(dotted.partition(".")[0]) for dotted in role.thing.has)}


def _picks(made: Wordings, move: Move, words: Words) -> Iterator[str]:
    blanks = {name: made.pick(move, name) for name in move.own if name != move.mover and name not in move.each}
    only = [name for name in move.picks if len(move.picks) == 1]
    if not words:
        yield ""
    elif only and (value := blanks[only[0]].read(words)):
        yield f"{spoken(only[0])} {value}"
    else:
        labelled = [(made.dialect.keys(name), Trait(spoken(name), blank)) for name, blank in blanks.items()]
        yield from (", ".join(said.text for said in each) for each in Traits(labelled, is_asked=False).listed(words))

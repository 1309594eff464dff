"""A game's things as the grammar needs them: with their nouns, their traits and the phrases that speak of them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from aswritten.basics.errors import Problem
from aswritten.basics.names import slug, spoken, suggestion
from aswritten.core.things import Thing
from aswritten.scenarios.sentences.traits import Said, Trait, Traits
from aswritten.scenarios.sentences.wordings import Pieces, Wording, Wordings, subject_for
from aswritten.scenarios.sentences.words import Keys
from aswritten.scenes.scene import plan_at
from aswritten.values.domains import Record
from aswritten.values.paths import Path
from aswritten.values.wording import show


class Saying(NamedTuple):
    """A phrase, split around the first noun in it that means its thing: `before`, that `noun`, and the `rest`."""

    wording: Wording
    before: Pieces
    noun: Keys
    rest: Pieces


class Role:
    """A thing that sentences can speak of. `nouns` maps each word for it to the kind that the word implies, or ""."""

    def __init__(self, thing: Thing, made: Wordings, *, is_a_side: bool) -> None:
        self.thing, self.name, self.is_a_side, self._made = thing, thing.name, is_a_side, made
        keys = made.dialect.keys
        self.own_noun = keys(spoken(thing.name))
        self.nouns = {keys(noun): "" for noun in (spoken(thing.name), *thing.called)}
        self.nouns |= {keys(noun): kind for kind, nouns in thing.kinds.items() for noun in nouns}
        self.verbs = {slug(other): [*map(keys, verbs)] for other, verbs in thing.uses.items()}
        self.declared = [
            (keys(label), _path(dotted))
            for dotted, labels in thing.has.items()
            for label in labels or _path(dotted)[-1:]
        ]
        self.sayings: list[Saying] = []

    @property
    def has_words(self) -> bool:
        """Whether the game gives it nouns, or says that it is a person. If not, any pronoun may mean it."""
        return bool(self.thing.called or self.thing.kinds or self.thing.person)

    def traits(self, *, is_asked: bool) -> Traits:
        return self._traits[is_asked]

    @cached_property
    def _traits(self) -> list[Traits]:
        """The thing's traits, for a Given and for a Then.

        They are its record's fields, the inputs and rules that start with its name (`van_speed`), and those in `has`.
        """
        nouns, keys, start = self._made.nouns, self._made.dialect.keys, f"{self.name}_"
        records = [each for each in nouns.inputs.get(self.name, ()) if isinstance(each, Record)]
        paths: dict[str, Path] = {field: (self.name, field) for each in records for field in each.parts.fields}
        paths |= {name.removeprefix(start): (name,) for name in (*nouns.inputs, *nouns.rules) if name.startswith(start)}
        taken = {label for label, _ in self.declared}
        found = [(keys(name), path) for name, path in paths.items() if keys(name) not in taken] + self.declared
        labelled = [(label, trait) for label, path in found for trait in traits_at(self._made, path)]
        return [Traits(labelled, is_asked=is_asked) for is_asked in (False, True)]

    def implied_by(self, kind: str) -> tuple[Said, ...]:
        found = [*self.traits(is_asked=False).adjectives(self._made.dialect.words(kind))]
        return tuple(Said(said.text, is_implied=True) for said in found[0]) if len(found) == 1 else ()

    def problems(self, roles: Sequence["Role"]) -> Iterator[Problem]:
        nouns, thing, names = self._made.nouns, self.thing, [role.name for role in roles]
        for dotted in (each for each in thing.has if not any(traits_at(self._made, _path(each)))):
            advice = suggestion(dotted, [*nouns.inputs, *nouns.rules])
            yield Problem(*thing.location, f'the {spoken(self.name)} has "{dotted}", which is no input or rule', advice)
        for kind in (each for each in thing.kinds if not self.implied_by(each)):
            advice = f"A kind is a value of one thing that the {spoken(self.name)} has."
            yield Problem(*thing.location, f'"{kind}" is not a kind of {spoken(self.name)}', advice)
        for other in (each for each in (*self.verbs, slug(thing.acts_for)) if each and each not in names):
            yield Problem(*thing.location, f'there is no thing "{other}"', suggestion(other, names))
        for first in roles[: roles.index(self)]:
            for noun in sorted(self.nouns.keys() & first.nouns.keys()):
                message = f'"{" ".join(noun)}" is a word for both the {spoken(first.name)} and the {spoken(self.name)}'
                yield Problem(*thing.location, message, "Keep it for one.")


def _path(dotted: str) -> Path:
    return tuple(map(slug, dotted.split(".")))


def traits_at(made: Wordings, path: Path) -> Iterator[Trait]:
    nouns = made.nouns
    if domains := nouns.domains(path):
        yield Trait(subject_for(path), made.blank(path[-1], domains))
    if path[0] in nouns.rules and (asked := nouns.subject(nouns.rules[path[0]], path[1:])):
        yield Trait(subject_for(path), made.blank(path[-1], [asked.domain]), is_a_rule=True)


def roles_of(made: Wordings) -> list[Role]:
    """The declared things, and then each side of a scene and each record input that none of them covers."""
    system = made.nouns.system
    sides = [slug(show(side)) for scene in system.scenes.values() for side in plan_at(system, scene).sides]
    roles = [Role(thing, made, is_a_side=thing.name in sides) for thing in system.things.values()]
    taken = {noun for role in roles for noun in role.nouns}
    held = {_path(dotted)[0] for role in roles for dotted in role.thing.has}
    records = [name for name, domains in made.nouns.inputs.items() if isinstance(domains[0], Record)]
    for name in dict.fromkeys([*sides, *(name for name in records if name not in held)]):
        if made.dialect.keys(spoken(name)) not in taken:
            roles.append(Role(Thing(name, system.location), made, is_a_side=name in sides))
    return roles

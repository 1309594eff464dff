"""Who a story has spoken of so far, and by what names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from aswritten.basics.names import spoken
from aswritten.scenarios.sentences.roles import Role
from aswritten.scenarios.sentences.words import Keys, Word, Words, as_typed, keys_of


@dataclass(frozen=True)
class Cast:
    """`nouns` has the noun that introduced each thing, such as "van". `named` has the things in the present step.

    `last` has the things that a pronoun can mean. `trouble` says why the words so far cannot be right.
    """

    names: Mapping[Role, Words] = field(default_factory=dict)
    nouns: Mapping[Role, Words] = field(default_factory=dict)
    named: tuple[Role, ...] = ()
    last: tuple[Role, ...] = ()
    trouble: str = ""

    def called(self, name: Keys) -> list[Role]:
        return [role for role, own in self.names.items() if keys_of(own) == name]

    def kind_of(self, role: Role) -> str:
        return role.nouns.get(keys_of(self.nouns.get(role, ())), "")

    def with_roles_of(self, role: Role) -> list[Role]:
        """Every role that goes by this role's name. After "Kira is the Escapee", Kira may be both hero and Escapee."""
        return self.called(keys_of(self.names[role])) if role in self.names else [role]

    def mentioning(self, role: Role) -> "Cast":
        return self if role in self.named else replace(self, named=(*self.named, role))

    def naming(self, role: Role, name: Words) -> "Cast":
        known, cast = self.names.get(role), replace(self.mentioning(role), names={**self.names, role: name})
        if known and keys_of(known) != keys_of(name):
            return cast._with_a_second(role, known, name)
        if role.is_a_side and (sides := [r for r in self.called(keys_of(name)) if r.is_a_side and r is not role]):
            return replace(cast, trouble=f"{as_typed(name)} is already the {spoken(sides[0].name)}")
        return cast

    def describing(self, role: Role, noun: Words, *, is_new: bool) -> "Cast":
        """The cast once a role has been called by `noun`. Sets `trouble` if the noun must mean a second such thing.

        A person may go by several nouns. But "the truck" is not "the van", and "the pilot" is not "the passenger".
        """
        known, cast, kind = self.nouns.get(role), self.mentioning(role), role.nouns.get(keys_of(noun), "")
        if not known or (keys_of(known) == role.own_noun and not is_new):
            return replace(cast, nouns={**self.nouns, role: noun})
        kinds = {kind, self.kind_of(role)} - {""}
        same_nouns = role.own_noun, keys_of(known), keys_of(known)[-1:]
        is_general = keys_of(noun) in same_nouns or (role.thing.person and len(kinds) < 2)
        if is_new or not (is_general or self._is_its_general_kind(role, noun)):
            return cast._with_a_second(role, known, noun)
        return replace(cast, nouns={**self.nouns, role: noun}) if kind and not self.kind_of(role) else cast

    def _is_its_general_kind(self, role: Role, noun: Words) -> bool:
        """Whether `noun` is the first of the role's kind, which fits any of that kind: a jet is "the plane"."""
        kind = self.kind_of(role)
        return bool(kind) and keys_of(noun) == next(each for each, its in role.nouns.items() if its == kind)

    def _with_a_second(self, role: Role, first: Words, second: Words) -> "Cast":
        one = f'a story has one {spoken(role.name)}, which here is "{as_typed(first)}"'
        return replace(self, trouble=self.trouble or f'{one}, and "{as_typed(second)}" would be another')

    def speaking_as_we(self, role: Role) -> "Cast":
        return self.mentioning(role) if role in self.names else self.naming(role, (Word("we", "we"),))

    def after_the_step(self) -> "Cast":
        """People and things are remembered apart, so "she" and "it" can both follow "Kira drives a van"."""
        sorts = {role.thing.person for role in self.named}
        return replace(self, named=(), last=(*(r for r in self.last if r.thing.person not in sorts), *self.named))

"""`[[move]]`, and the other tables that set state: `each_round` and `[after]`. Each becomes a rule."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal, NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, pick, slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.settings import field_of
from aswritten.formulas.declarations import checked_name, read_values
from aswritten.formulas.new_rules import Entry, Keys
from aswritten.formulas.scope import Names, Scope, Typed
from aswritten.formulas.syntax import Formula
from aswritten.formulas.translating import Translator
from aswritten.scenes.plans import Changes, Move
from aswritten.values.added_fields import with_fields
from aswritten.values.annotations import BOOLEANS, NOTHING, domain_of
from aswritten.values.domains import Collection, Domain, Product, Record, taking_names
from aswritten.values.paths import Path, as_declared, with_value
from aswritten.values.plain_data import grouped

MOVER, KEEPS_TURN = "mover", "keeps_turn"


class Assignment(NamedTuple):
    """`hero.hp = "…"`: an input's name, the path of a field in it, and a formula."""

    name: str
    part: Path
    formula: Formula

    @property
    def dotted(self) -> str:
        return ".".join([self.name, *self.part])

    @property
    def words(self) -> str:
        return f"{self.dotted} becomes {self.formula.said}"


def assignments(table: Entry, file: TomlFile, at: Keys, above: Path = ()) -> Iterator[Assignment]:
    for typed, raw in table.items():
        path = (*above, *map(slug, typed.split(".")))
        if isinstance(raw, Mapping):
            yield from assignments(raw, file, (*at, typed), path)
        else:
            yield Assignment(path[0], path[1:], Formula.at(file, raw, *at, typed))


def assigned(scope: Scope, to_one_name: Sequence[Assignment], when: Formula | None = None) -> Typed:
    """The new value of one input. If a condition is given and is false, it stays as it was."""
    first, names = to_one_name[0], scope.names
    with first.formula.file.reading(*first.formula.keys):
        settable = {**{name: new.domain for name, new in names.new_inputs.items()}, **scope.inputs}
        declared = pick(first.name, settable, "there is no input", "A new one goes under [input].")
        kind = taking_names(names.system.widen(declared), by_name=False)
        paths = [each.part for each in to_one_name]
        if any(one[: len(other)] == other for n, one in enumerate(paths) for other in paths[:n] + paths[n + 1 :]):
            raise Mistake(f"{first.name} is set twice", "Set the whole of it, or each field once.")
        kinds = [field_of(kind, part, first.name) for part in paths]

    def as_it_was() -> str:
        return Translator(replace(first.formula, text=first.name), scope).whole(kind, first.name).code

    values = {
        as_declared(kind, each.part): Translator(each.formula, scope).whole(wanted, each.dotted).code
        for each, wanted in zip(to_one_name, kinds, strict=True)
    }
    code = values.pop((), "") or as_it_was()
    if fields := [f"{scope.refer(path[0])}: {values.pop(path)}" for path in [*values] if not path[1:]]:
        code = f"{scope.refer(with_fields)}({code}, {{{', '.join(fields)}}})"
    for path, value in values.items():
        code = f"{scope.refer(with_value)}({code}, {scope.refer(path)}, {value})"
    if when:
        code = f"({code} if {Translator(when, scope).whole(BOOLEANS, 'when').code} else {as_it_was()})"
    return Typed(code, kind)


class MoveTable:
    """One `[[move]]`. `sides` are those who may make it."""

    def __init__(self, names: Names, table: Entry, file: TomlFile, at: Keys, sides: Sequence[object]) -> None:
        self._names, self._table, self._file, self._at = names, table, file, at
        self.sets = grouped((each.name, each) for each in assignments(table.get("set", {}), file, (*at, "set")))
        self.own: dict[str, Domain] = {}
        self.picks, self.each = self._own_inputs("picks"), self._own_inputs("each")
        self.mover = {MOVER: domain_of(Literal[tuple(sides)])} if sides[1:] else {}
        self._keeps = table.get(KEEPS_TURN, False)
        with file.reading(*at, "each"):
            if self.each and ([*self.each.values()][1:] or "" in self.each.values() or self._keeps):
                advice = 'Write it like each = { foe = "foes" }. Such a move cannot keep the turn.'
                raise Mistake("a move can be played for each item of one list", advice)
        with file.reading(*at, "set"):
            for name, source in (self.picks | self.each).items():
                if name not in self.sets:
                    continue
                if not source:
                    raise Mistake(f"{name} is a pick, and no part of the state", "Rename the pick.")
                holder, *path = source.split(".")
                if any(each.part[: len(path)] == (*path,)[: len(each.part)] for each in self.sets.get(holder, ())):
                    advice = "Set only the list or its item here. The other can follow under [after]."
                    raise Mistake(f"{name} is in {source}, which is set too", advice)
                # Move the item to the end, so that it is written back last. Otherwise, setting another field of the
                # record that holds the list would undo the item's change.
                self.sets[name] = self.sets.pop(name)

    def _own_inputs(self, key: str) -> dict[str, str]:
        """Map each input under `key` to the list that it is picked from, or to "" if it is picked from some values."""
        names, sources = self._names, {}
        inputs = {**{name: new.domain for name, new in names.new_inputs.items()}, **names.inputs}
        for typed, raw in self._table.get(key, {}).items():
            with self._file.reading(*self._at, key, typed):
                name = checked_name(typed, self.own, names.system.rules, names.new_inputs, names.to_come)
                holder, *path = map(slug, raw.split(".")) if isinstance(raw, str) else [""]
                domain = inputs.get(holder)
                if (
                    domain
                    and path
                    and not isinstance(domain := field_of(names.system.widen(domain), (*path,), holder), Collection)
                ):
                    raise Mistake(f"{raw} is not a list", 'Pick from a list, or from values such as "1..3".')
                is_a_list = isinstance(domain, Collection) and domain.container is tuple
                sources[name] = ".".join([holder, *path]) if is_a_list else ""
                self.own[name] = (
                    domain.item
                    if isinstance(domain, Collection) and is_a_list
                    else domain or domain_of(read_values(raw, names.types))
                )
                if is_a_list and name == sources[name]:
                    raise Mistake(f"{name} names both a list and its item", "Give the item another name.")
        return sources

    def write(self, scope: Scope) -> tuple[Typed, str]:
        scope.own |= self.own
        scope.reached |= self.own
        scope.at_hand |= self.mover
        found = {name: assigned(scope, each) for name, each in self.sets.items()}
        words = [each.words for group in self.sets.values() for each in group]
        if self._keeps is not False:
            formula = Formula.at(self._file, self._keeps, *self._at, KEEPS_TURN)
            found[KEEPS_TURN] = Typed(Translator(formula, scope).whole(BOOLEANS, KEEPS_TURN).code, BOOLEANS)
            words.append("the same side moves again" + f" if {formula.text}" * (self._keeps is not True))
        if not found:
            return Typed("None", NOTHING), "nothing changes"
        kind = Record(_changes(tuple(found)), Product({name: each.kind for name, each in found.items()}))
        return Typed(f"{scope.refer(kind.cls)}({', '.join(each.code for each in found.values())})", kind), listed(words)

    def move(self, rule: Any, by: tuple[object, ...]) -> Move:
        keeps_turn = KEEPS_TURN if self._keeps is not False else False
        return Move(rule, by, tuple(self.sets), self.picks, self.each, {}, MOVER if self.mover else "", keeps_turn)


@cache
def _changes(names: tuple[str, ...]) -> Any:
    namespace = {"__module__": "formula"}
    return dataclasses.make_dataclass("changes", names, bases=(Changes,), frozen=True, namespace=namespace)

"""A game that is written in TOML, in one file or several."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Any

from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.basics.names import pick, slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.rules import About, AnyRule, Parameter, Ruling, Table
from aswritten.core.system import System
from aswritten.core.things import Thing
from aswritten.formulas.declarations import (
    LIST_KEYS,
    annotation_for,
    checked_name,
    long_form,
    read_values,
    read_variable,
    spellings_in,
    values_in,
)
from aswritten.formulas.kinds import choices_in, declared, records_in
from aswritten.formulas.loops import refuse_endless
from aswritten.formulas.moves import assignments
from aswritten.formulas.new_rules import Compiled, Entry, NewRules
from aswritten.formulas.phrases import read_phrase, rule_named
from aswritten.formulas.records import read_record
from aswritten.formulas.scenes import Place, SceneReader
from aswritten.formulas.scope import Names
from aswritten.formulas.tables import ABOUT, read_table, table_form
from aswritten.scenes.scene import add_opening
from aswritten.values.annotations import domain_of
from aswritten.values.domains import Choice, Domain
from aswritten.values.ladder import Ladder
from aswritten.values.parsing import parse

# One file of a game, and its content, whose shape has been checked.
Part = tuple[Entry, TomlFile]


def build_game(*parts: Part) -> System:
    """Raises FaultyFile with all that is wrong."""
    return _Game(parts).build()


@contextmanager
def collecting(problems: list[Problem], file: TomlFile, *keys: object) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        problems.append(mistake.at(file.path, file.line_of(*keys)))


class _Game:
    """Builds a game from its files. `file` is the one that is being read."""

    def __init__(self, parts: tuple[Part, ...]) -> None:
        (data, file), self.parts, self.problems = parts[0], parts, list[Problem]()
        title = next((each["title"] for each, _ in parts if each.get("title")), data["name"])
        self.system, self.file = System(slug(data["name"]), title), file
        if not re.fullmatch(r"[a-z]\w*", self.system.name):
            raise file.mistake("name", f'"{data["name"]}" cannot name a game', "Use letters, digits and _.")
        self.system.location, self.system.namespace = (file.path, file.line_of("name")), {"__name__": "formula"}
        self.names = Names(self.system)
        self.types = self.names.types
        self.annotations: list[Any] = []
        self.compiled: list[Compiled] = []
        # For each record's name, the tables whose rows are such records.
        self.tables_of: dict[str, list[tuple[str, Entry, TomlFile]]] = {}

    def build(self) -> System:
        self.system.lexicon.spellings.update(spellings_in([data for data, _ in self.parts]))
        self._each("ladder", self._ladder)
        self._each("record", self._promise_record)
        self._each("table", self._promise_rows)
        self._each("record", lambda typed, _: self.types.get(slug(typed)))
        self._stop_if_faulty()
        self._each("input", self._input)
        self._each("parameter", self._parameter)
        self._each("table", self._table)
        self._each("ruling", self._ruling)
        self._stop_if_faulty()
        new_rules = NewRules(self.names)
        self._each("rule", lambda index, table: new_rules.declare(table, self.file, ("rule", index), self._keep))
        scenes = SceneReader(self.names)
        self._each("scene", lambda index, table: scenes.scene(table, Place(self.file, ("scene", index), self._keep)))
        self._each("move", lambda index, table: scenes.move(table, Place(self.file, ("move", index), self._keep)))
        if scenes.scenes:
            # Stop here if a move was faulty: its scene would lack that move, and so give more errors, all misleading.
            self._stop_if_faulty()
        self._each("after", partial(self._after, scenes))
        # Read [works_out] before compiling the scenes, as a scene does not take an input that it can work out.
        self._each("works_out", self._works_out)
        for name, compile_it in self.names.to_come.items():
            with collecting(self.problems, self.file):
                self.system.rules[name] = self.system.rules.pop(compile_it().name)
        for name in scenes.scenes:
            with collecting(self.problems, self.file):
                self.system.scenes[name] = scenes.finish(name, self._keep)
        with collecting(self.problems, self.file):
            refuse_endless(self.compiled)
        self._stop_if_faulty()
        phrases = self.system.phrases
        self._each(
            "phrase", lambda n, table: phrases.append(read_phrase(self.names, scenes.moves, table, self.file, n))
        )
        self._each("thing", self._thing)
        self._each("synonyms", lambda word, others: self.system.synonyms({word: others}))
        self._each("usual", self._usual)
        self._stop_if_faulty()
        self.system.types = dict(self.types)
        return self.system

    def _each(self, section: str, read: Callable[[Any, Any], object]) -> None:
        for data, file in self.parts:
            self.file, entries = file, data.get(section) or []
            for key, raw in entries.items() if isinstance(entries, Mapping) else enumerate(entries):
                with collecting(self.problems, self.file, section, key):
                    read(key, raw)

    def _stop_if_faulty(self) -> None:
        if self.problems:
            raise FaultyFile([*dict.fromkeys(self.problems)])

    def _new_name(self, typed: str) -> str:
        return checked_name(typed, self.system.rules, self.names.inputs)

    def _about(self, name: str, given: Entry, file: TomlFile, *keys: object) -> About:
        location, cites = (file.path, file.line_of(*keys)), given.get("cites")
        doc, unit = given.get("text", ""), given.get("unit", "")
        return About(self.system.name, name, doc, location, (cites,) if cites else (), None, unit)

    def _ladder(self, typed: str, rungs: list[str]) -> None:
        if not rungs[1:]:
            raise Mistake("a ladder has two rungs or more", 'List them from the lowest, as in ["poor", "good"].')
        read_values(rungs, self.types)
        name, numbered = (
            checked_name(typed, self.types),
            {checked_name(each).upper(): n for n, each in enumerate(rungs)},
        )
        self.types.known[name] = ladder = Ladder(name, numbered, module="formula")  # type: ignore[call-arg,arg-type]
        self.annotations.append(ladder)
        self.names.other_kinds.append(domain_of(ladder))

    def _promise_record(self, typed: str, fields: Entry) -> None:
        self.types.promise(name := checked_name(typed, self.types), partial(self._record, typed, fields, self.file))
        self.tables_of[name] = []

    def _promise_rows(self, typed: str, raw: Entry) -> None:
        """Put off reading a table of records until its record is read.

        The table's name becomes a type too, whose values are the names of its rows.
        """
        if "record" in (given := table_form(raw)):
            pick(record := str(given["record"]), self.tables_of, "there is no record").append((typed, given, self.file))

            def names_of_rows() -> Any:
                self.types[slug(record)]
                return declared(self.system.to_ask(self.system.parameters[slug(typed)]).inputs.fields["row"])

            if slug(typed) not in self.types:
                self.types.promise(slug(typed), names_of_rows)

    def _record(self, typed: str, fields: Entry, file: TomlFile) -> Any:
        record, tables = read_record(typed, fields, file, self.types, self.system.lexicon), list[Table[Any, Any]]()
        self._copies_rows(record.parts, f"the field of a {typed}")
        for name, given, its_file in self.tables_of[slug(typed)]:
            with its_file.reading("table", name):
                about = self._about(self._new_name(name), given, its_file, "table", name)
                table = read_table(about, given, declared(record), [], its_file)
                if twice := [key for other in tables for key in table.rows if key in other.rows and type(key) is str]:
                    raise Mistake(f'"{twice[0]}" also names a {typed} in another table', "Rename one of the two rows.")
                tables.append(table)
        for table in tables:
            self.system.add_rule(table)
        named = [(table, table.keys) for table in tables if isinstance(table.keys, Choice) and table.more_rows]
        self.names.other_kinds.append(record.parts)
        self.annotations += [declared(choice) for choice in choices_in(record.parts)]
        return declared(replace(record, tables=tuple(each for each, _ in named), keys=tuple(keys for _, keys in named)))

    def _copies_rows(self, domain: Domain, place: str) -> None:
        """Forbid house rules on a table whose rows are copied into this domain: the copies would not change."""
        for table in (table for record in records_in(domain) for table in record.tables):
            table.fixed_because = (
                f"Its rows are copied into {place}. Set the copy, or declare that as "
                f'"{table.name}", which holds only a row\'s name, and read it with {table.name}[…].'
            )

    def _input(self, typed: str, raw: object) -> None:
        variable = read_variable(raw, name := self._new_name(typed), self.types)
        self.annotations.append(variable.annotation)
        self.names.inputs[name] = variable.domain
        self.names.defaults.update(zip([name], variable.default, strict=False))
        if variable.unit:
            self.system.unit(variable.unit, name)

    def _parameter(self, typed: str, raw: object) -> None:
        given = long_form(raw, "value", ["values", *LIST_KEYS, *ABOUT])
        if given.keys() & {"values", *LIST_KEYS} or "value" not in given:
            annotation = values_in(given, self.types)
        else:
            annotation = annotation_for([given["value"]], self.annotations)
        self._copies_rows(domain_of(annotation), f"the parameter {typed}")
        value = parse(domain_of(annotation), given["value"], slug(typed)) if "value" in given else None
        about = self._about(self._new_name(typed), given, self.file, "parameter", typed)
        self.system.add_rule(Parameter(about, value, annotation))

    def _table(self, typed: str, raw: Entry) -> None:
        if "record" not in (given := table_form(raw)):
            about = self._about(self._new_name(typed), given, self.file, "table", typed)
            if values := "values" in given and read_values(given["values"], self.types):
                self._copies_rows(domain_of(values), f"the table {typed}")
            self.system.add_rule(read_table(about, given, values, self.annotations, self.file))

    def _ruling(self, index: int, table: Entry) -> None:
        about = self._about(self._new_name(table["name"]), {"text": table["question"]}, self.file, "ruling", index)
        meanings = {checked_name(name).upper(): meaning for name, meaning in table["readings"].items()}
        readings: Any = Enum(about.name, meanings, module="formula")  # type: ignore[misc]
        if len(readings) < len(table["readings"]):
            raise Mistake("two readings have the same name, or say the same")
        with self.file.reading("ruling", index, "default"):
            default = pick(table["default"], {each.name.lower(): each for each in readings}, "there is no reading")
        self.system.add_rule(Ruling(about, default, table["why"]))

    def _keep(self, compiled: Compiled) -> AnyRule:
        self.compiled.append(compiled)
        self.system.probes += compiled.probes
        return self.system.add_rule(compiled.rule)

    def _after(self, scenes: SceneReader, typed: str, table: Entry) -> None:
        scene, at = pick(typed, scenes.moves, "there is no move"), ("after", typed)
        for setting in assignments(table, self.file, at):
            scenes.effect(scene, slug(typed), setting, Place(self.file, at, self._keep))

    def _works_out(self, typed: str, source: str) -> None:
        for name in [] if slug(typed) in self.names.inputs else self.names.to_come:
            # The input may be declared under some rule's `takes`, which is known only once that rule is compiled.
            self.names.rule(name)
        pick(typed, self.names.every_input(), "there is no input")
        self.system.works_out(slug(typed), rule_named(self.names, source))

    def _thing(self, typed: str, table: Entry) -> None:
        self.system.add_thing(Thing(slug(typed), (self.file.path, self.file.line_of("thing", typed)), **table))

    def _usual(self, index: int, table: Entry) -> None:
        if (name := slug(table["rule"])) in self.system.scenes and name not in self.system.rules:
            if table.get("outcome") is not None:
                raise Mistake(f"the scene {name} has no endings, so it has no outcome", "Leave that out.")
            return add_opening(self.system, self.system.scenes[name], table.get("title", ""), table.get("given", {}))
        rule = self.system.askable(table["rule"])
        return self.system.usual(
            table.get("title", ""), rule, given=table.get("given", {}), outcome=table.get("outcome")
        )

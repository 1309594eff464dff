"""From the content of one game's house-rule files to house rules. They are built together, since one may name what
another adds. Nothing here reads a file or needs a compiled package.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from aswritten.basics.errors import Mistake
from aswritten.basics.names import headline, listed, pick, slug
from aswritten.core.additions import Additions, new_name, with_additions
from aswritten.core.replacements import Replacement
from aswritten.core.rules import About, NewInput, SceneInput, Table
from aswritten.core.ruleset import AnyFunction
from aswritten.core.settings import path_of, read_settings
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.formulas.changes import compile_changes, target_of
from aswritten.formulas.declarations import checked_name, first_value, read_variable
from aswritten.formulas.game_names import names_of
from aswritten.formulas.kinds import declared, is_ladder, named_in, type_of
from aswritten.formulas.loops import refuse_endless
from aswritten.formulas.new_rules import Compiled, NewRules
from aswritten.formulas.phrases import read_phrase
from aswritten.formulas.records import read_record
from aswritten.formulas.scenes import SceneReader
from aswritten.formulas.scope import Names
from aswritten.house_rules.draft import Draft
from aswritten.house_rules.house_rule import HouseRule, Limit
from aswritten.house_rules.in_scenes import finish_scenes, read_scenes, scene_counted_by, seeing_the_scene
from aswritten.house_rules.in_stories import declare_after, read_after, read_works_out
from aswritten.house_rules.logic import logic_of
from aswritten.house_rules.promises import read_limit, read_situation
from aswritten.house_rules.widening import read_widenings, record_named
from aswritten.values.domains import Choice
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import grouped
from aswritten.values.wording import short_digest


def build_house_rules(system: System, drafts: Sequence[Draft]) -> list[HouseRule]:
    """Leaves out each draft that has problems."""
    book, fields = names_of(system), dict[tuple[type, str], object]()
    for draft in drafts:
        _declare_names(system, draft)
        read_widenings(book, draft, fields)
    wider = tuple(
        Additions(names=tuple(each.names), wider=tuple(each.wider)) for each in drafts if each.names or each.wider
    )
    names = names_of(with_additions(system, wider)) if wider else book
    for draft in drafts:
        _promise_records(names, draft)
    for draft in drafts:
        _declare_inputs(names, draft)
    _compile(names, reader := SceneReader(names), drafts)
    for draft in drafts:
        _read_settings(names.system, draft)
    if not any(draft.problems for draft in drafts):
        read_works_out(names, drafts)
        read_after(names, reader, drafts)
        finish_scenes(reader, names, drafts)
        for draft, index, table in [(each, *entry) for each in drafts for entry in each.entries("phrase")]:
            with draft.reading("phrase", index):
                draft.phrases.append(read_phrase(names, reader.moves, table, draft.file, index))
    additions = {draft: draft.additions() for draft in drafts}
    at_table = with_additions(system, tuple(additions.values()))
    built = [_finish(system, at_table, draft, additions[draft]) for draft in drafts if not draft.problems]
    return [rule for rule in built if rule]


def _rows(system: System, table: Mapping[str, Any]) -> Iterator[tuple[list[str], object]]:
    """The keys and value of each entry of [set] or [add]. A table is split by row, so each fault has its own line."""
    for name, raw in table.items():
        if isinstance(system.parameters.get(slug(name)), Table) and isinstance(raw, dict):
            yield from (([name, *path_of(key)], row) for key, row in raw.items())
        else:
            yield path_of(name), raw


def _declare_names(system: System, draft: Draft) -> None:
    tables = {name: rule for name, rule in system.parameters.items() if isinstance(rule, Table)}
    growing = [
        each
        for each in tables.values()
        if each.more_rows and isinstance(each.keys, Choice) and not is_ladder(each.keys)
    ]
    for keys, _ in _rows(system, draft.data.get("add", {})):
        with draft.reading("add", *keys):
            advice = f"These take new rows: {listed(each.name for each in growing)}." if growing else ""
            table = pick(keys[0], tables, f"{system.name} has no table", advice)
            if not keys[1:]:
                raise Mistake(f"this does not name a row of {table.name}", f"Write {table.name}.new_row = ….")
            if isinstance(table.keys, Choice) and not named_in(table.keys, keys[1]) and not is_ladder(table.keys):
                # Allow a new row only if this table, or another with the same kind of keys,
                # was declared with `more_rows`.
                if all(each.keys is not table.keys for each in growing):
                    raise Mistake(
                        f"{table.name} cannot have a new row, since the game's rules need just those it has", advice
                    )
                kind: Any = type(table.keys.options[0])
                draft.names.append((table.keys, new_name(kind, checked_name(keys[1]))))
    for index, scene in draft.entries("scene"):
        rule = system.rules.get(slug(scene["name"])) if slug(scene["name"]) in system.scenes else None
        for typed in scene.get("ends", ()):
            with draft.reading("scene", index, "ends", typed):
                if rule and isinstance(rule.result, Choice) and not named_in(rule.result, typed):
                    draft.names.append((rule.result, new_name(type_of(rule.result), checked_name(typed))))


def _promise_records(names: Names, draft: Draft) -> None:
    def make(typed: str, fields: Mapping[str, Any]) -> Any:
        names.other_kinds.append(record := read_record(typed, fields, draft.file, names.types, Lexicon()))
        return declared(record)

    for typed, fields in draft.entries("record"):
        with draft.reading("record", typed):
            if slug(typed) in names.types.known and record_named(names, typed):
                continue
            if checked_name(typed) in names.types:
                raise Mistake(f'there is already a record or ladder "{typed}"', "Give this one another name.")
            names.types.promise(slug(typed), partial(make, typed, fields))


@cache
def _new_input(system: System, name: str, annotation: Any, first: object, unit: str, spelling: str) -> NewInput[Any]:
    """Make a house rule's input. This is memoised, so that identical declarations get the same object.

    `spelling` is only part of the memo's key: it tells Literal[1, 2] from Literal[2, 1], which compare equal.
    """
    return NewInput(About(system.name, name, "", system.location, unit=unit), first, annotation)


def _declare_inputs(names: Names, draft: Draft) -> None:
    for typed, raw in draft.entries("input"):
        with draft.reading("input", typed):
            if (name := checked_name(typed)) in names.inputs:
                continue
            if name in names.system.rules:
                raise Mistake(
                    f'{names.system.name} already has "{typed}"', "Choose a new name, or [[change]] that one."
                )
            variable = read_variable(raw, name, names.types)
            (first,) = variable.default or [first_value(raw, variable.domain)]
            book, annotation = names.system.as_published, variable.annotation
            new = _new_input(book, name, annotation, first, variable.unit, repr(annotation))
            if names.new_inputs.setdefault(name, new) is not new:
                raise Mistake(
                    f"another house rule gives {name} other values", "Give it the same in both, or rename one."
                )
            draft.inputs.append(new)


def _compile(names: Names, reader: SceneReader, drafts: Sequence[Draft]) -> None:
    new_rules = NewRules(names)
    for draft in drafts:
        for typed, _ in draft.entries("record"):
            with draft.reading("record", typed):
                names.types.get(slug(typed))
        for index, table in draft.entries("rule"):
            with draft.reading("rule", index):
                new_rules.declare(table, *draft.place("rule", index))
    read_scenes(reader, names, drafts)
    for draft in drafts:
        declare_after(new_rules, reader, draft)
    for compile_it in names.to_come.values():
        with _blaming(drafts):
            compile_it()
    for draft in drafts:
        targets = []
        for index, table in draft.entries("change"):
            with draft.reading("change", index, "rule"):
                if scene_counted_by(reader, names, table):
                    continue
                rule, fields = target_of(names, table["rule"])
                if any(each.rule is rule for each in draft.replacements):
                    raise Mistake(f"{rule.name} is also replaced in this house rule's .py file", "Keep one.")
                targets.append((rule, (fields, index, table)))
        on_top = {}
        for rule, changes in grouped(targets).items():
            with draft.reading("change", changes[0][1]):
                on_top[rule] = partial(
                    compile_changes, seeing_the_scene(reader, names, rule), rule, changes, draft.file
                )
                draft.compiled.append(compiled := on_top[rule](rule.as_written))
                draft.seen += dict.fromkeys(each.rule for each in compiled.calls if isinstance(each.rule, SceneInput))
        draft.replacements += [
            Replacement(
                each.rule, each.function, each.sentences, each.probes, each.calls, _stacking(on_top.get(each.rule))
            )
            for each in draft.compiled
        ]
    with _blaming(drafts):
        refuse_endless([each for draft in drafts for each in draft.compiled])


@contextmanager
def _blaming(drafts: Sequence[Draft]) -> Iterator[None]:
    """Give a mistake to the house rule whose file it points at."""
    try:
        yield
    except Mistake as mistake:
        next((each for each in drafts if each.file.path == mistake.problem.file), drafts[0]).problems.append(
            mistake.problem
        )


def _stacking(compile_over: Callable[[AnyFunction], Compiled] | None) -> Callable[[AnyFunction], AnyFunction] | None:
    return cache(lambda before: compile_over(before).function) if compile_over else None


def _read_settings(system: System, draft: Draft) -> None:
    for section in ("set", "add"):
        for keys, raw in _rows(system, draft.data.get(section, {})):
            line = draft.file.line_of(section, *keys)
            with draft.reading(section, *keys):
                for setting in (
                    () if any(each.line == line for each in draft.problems) else read_settings(system, keys, raw)
                ):
                    cell = setting.cell
                    if any(cell.overlaps(other.cell) for other in draft.settings):
                        raise Mistake(f"{cell.name} is set twice", "Keep one.")
                    if any(each.rule is cell.parameter for each in draft.replacements):
                        raise Mistake(f"{cell.name} is also the rule of a [[change]]", "Keep one.")
                    if section == "add" and isinstance(cell.parameter, Table) and cell.path[0] in cell.parameter.rows:
                        raise Mistake(
                            f"{cell.parameter.name} already has that row", "To change it, put it under [set]."
                        )
                    draft.settings[setting] = line


def _finish(system: System, at_table: System, draft: Draft, additions: Additions) -> HouseRule | None:
    data, file, limits, watches = draft.data, draft.file, list[Limit](), list[Watch]()
    for index, table in draft.entries("limit"):
        with draft.reading("limit", index):
            limits.append(read_limit(at_table, table, file, index))
    for index, table in draft.entries("watch"):
        with draft.reading("watch", index):
            watches.append(read_situation(at_table, table, file, "watch", index))
    formulas = [[*draft.entries(section)] for section in ("input", "rule", "change")]
    formulas += filter(
        None, ([*draft.entries(section)] for section in ("works_out", "after", "record", "scene", "move", "phrase"))
    )
    if draft.problems:
        return None
    effective = {key: value for key, value in data.items() if key not in ("title", "why", "text")}
    return HouseRule(
        name=file.path.stem,
        path=file.path,
        title=data.get("title", "").strip() or headline(slug(file.path.stem)),
        why=data.get("why", ""),
        text=data.get("text", "").strip(),
        text_line=file.line_of("text"),
        system=system,
        at_table=at_table,
        settings=draft.settings,
        replacements=draft.replacements,
        additions=additions,
        limits=limits,
        watches=watches,
        overrides=draft.names_under("overrides"),
        stacks_on=draft.names_under("stacks_on"),
        code=draft.code,
        logic=logic_of(draft),
        input_lines={new.name: file.line_of("input", new.name) for new in draft.inputs},
        formulas=" ".join(repr(formulas).split()) if any(formulas) else "",
        fingerprint=short_digest(repr((file.path.stem, effective, draft.code))),
    )

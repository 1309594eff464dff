"""Setting a parameter, a ruling or one cell of a table, by its dotted name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from aswritten.basics.errors import Mistake
from aswritten.basics.names import pick, slug
from aswritten.core.rules import Parameter, Table, constant
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.values.added_fields import field_in
from aswritten.values.domains import Domain, Numbers, Record
from aswritten.values.parsing import means_a_row, parse, read_range, split_fields
from aswritten.values.paths import as_declared, with_value
from aswritten.values.plain_data import RuleRef
from aswritten.values.verdicts import NoAnswer, Unspecified
from aswritten.values.wording import outcome_key, show


@dataclass(frozen=True)
class Cell:
    """Where one value is kept: a parameter, then a table's key, then a record's fields."""

    parameter: Parameter[Any] | Table[Any, Any]
    path: tuple[Any, ...] = ()

    @property
    def name(self) -> str:
        return ".".join([self.parameter.name, *map(outcome_key, self.path)])

    @property
    def ref(self) -> RuleRef:
        return self.parameter.row_ref(self.path[0]) if isinstance(self.parameter, Table) else self.parameter.ref

    def overlaps(self, other: "Cell") -> bool:
        return self.parameter is other.parameter and all(a == b for a, b in zip(self.path, other.path, strict=False))

    def value_in(self, ruleset: Ruleset) -> object:
        """The value there, or the verdict if there is none."""
        try:
            value = ruleset.function_for(self.parameter)()
        except NoAnswer as no_answer:
            return no_answer.verdict
        for step in self.path:
            if isinstance(value, Mapping) and step not in value:
                return Unspecified("the table has no such row").verdict
            value = value[step] if isinstance(value, Mapping) else field_in(value, step)
        return value


@dataclass(frozen=True)
class Setting:
    cell: Cell
    value: object

    def applied_to(self, ruleset: Ruleset, author: str = "") -> Ruleset:
        parameter, path = self.cell.parameter, self.cell.path
        value = with_value(ruleset.function_for(parameter)(), path, self.value) if path else self.value
        return ruleset.replacing(parameter, constant(value), author, self.cell.ref)


def path_of(dotted: str) -> list[str]:
    """Split a dotted name, but not at the two dots of a range: `kit.1..3` gives `kit` and `1..3`."""
    return re.split(r"(?<!\.)\.(?!\.)", dotted)


def read_settings(system: System, path: Sequence[str], raw: object) -> Iterator[Setting]:
    """The settings in `name.key.field = raw`, where `raw` may hold further keys."""
    if slug(path[0]) in system.rules and slug(path[0]) not in system.parameters:
        advice = f'To change a rule, end the file with this:\n[[change]]\nrule = "{slug(path[0])}"\nto = '
        advice += _as_formula(raw)
        raise Mistake(f"{slug(path[0])} is a rule, not a parameter", advice)
    lacking, advice = f"{system.name} has no parameter", f"`aswritten list {system.name} --all` shows them all."
    parameter = pick(path[0], system.parameters, lacking, advice)
    for step in reversed(path[1:]):
        raw = {step: raw}
    if not isinstance(parameter, Table):
        yield from _leaves(Cell(parameter), system.widen(parameter.domain), raw, known=parameter.value is not None)
    elif not isinstance(raw, Mapping):
        raise _name_a_row(parameter)
    else:
        if parameter.fixed_because:
            raise Mistake(f"a row of {parameter.name} cannot be set", parameter.fixed_because)
        for typed, row in raw.items():
            numbers = read_range(typed) if isinstance(parameter.keys, Numbers) else None
            for key in (_row(system, parameter, each) for each in numbers or [typed]):
                cell = Cell(parameter, (key,))
                yield from _leaves(cell, system.widen(parameter.domain), row, known=key in parameter.rows)


def _as_formula(raw: object) -> str:
    text = show(raw) if isinstance(raw, str | int | float) else "as_written"
    return f"'{text}'" if '"' in text else f'"{text}"'


def _row(system: System, table: Table[Any, Any], typed: object) -> object:
    try:
        return parse(system.widen(table.keys), typed, f"row of {table.name}")
    except Mistake as mistake:
        more = " A row that the book does not have goes under [add], in a house rule." if table.more_rows else ""
        raise Mistake(mistake.problem.message, mistake.problem.advice + more) from None


def find_cell(system: System, path: Sequence[str]) -> tuple[Cell, Domain]:
    """The one value that a dotted name stands for, and what it can be."""
    parameter = pick(path[0], system.parameters, f"{system.name} has no parameter")
    cell, domain, fields = Cell(parameter), parameter.domain, path[1:]
    if isinstance(parameter, Table):
        if not fields:
            raise _name_a_row(parameter)
        cell, fields = Cell(parameter, (_row(system, parameter, path[1]),)), path[2:]
    domain = system.widen(domain)
    return Cell(parameter, (*cell.path, *as_declared(domain, [*map(slug, fields)]))), field_of(
        domain, fields, cell.name
    )


def field_of(domain: Domain, fields: Sequence[str], name: str) -> Domain:
    for field in fields:
        domain = pick(field, domain.parts.fields if isinstance(domain, Record) else {}, f"the {name} has no field")
    return domain


def _name_a_row(table: Table[Any, Any]) -> Mistake:
    return Mistake(f"{table.name} is a table", f"Name a row, as in {table.name}.{outcome_key(table.keys.nth(0))}.")


def _leaves(cell: Cell, domain: Domain, raw: object, *, known: bool) -> Iterator[Setting]:
    """Split a change to an existing record into one setting for each field given. Anything else is one setting."""
    is_a_row = isinstance(domain, Record) and isinstance(raw, str) and means_a_row(domain, raw)
    if known and isinstance(domain, Record) and isinstance(raw, str | Mapping) and not is_a_row:
        for field, value in split_fields(domain.parts, raw, cell.name).items():
            yield from _leaves(
                Cell(cell.parameter, (*cell.path, domain.field(field))), domain.parts.fields[field], value, known=True
            )
    else:
        yield Setting(cell, parse(domain, raw, cell.name))

"""`[table.NAME]`: rows that are written in the game's file, or that came from a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.rules import About, Table
from aswritten.formulas.declarations import annotation_for, long_form, read_values
from aswritten.formulas.declared_types import Types
from aswritten.formulas.kinds import is_ladder
from aswritten.values.annotations import domain_of
from aswritten.values.domains import Domain, Record
from aswritten.values.parsing import parse, read_range

ABOUT = "text", "unit", "cites"
SHEET_SUFFIXES = ".csv", ".tsv"


def table_form(raw: Mapping[str, Any]) -> dict[str, Any]:
    """A table in its long form, with a `rows` key. In the short form, `file` or `record` may be just a row's name."""
    given = {slug(key): value for key, value in raw.items()}
    file = given.get("file")
    has_a_sheet = isinstance(file, str) and ("record" in given or bool(Path(file).suffix))
    if not (has_a_sheet or isinstance(given.get("rows"), Mapping)):
        return {"rows": raw}
    return long_form(raw, "rows", ["record", "values", "file", "places", *ABOUT])


def read_table(
    about: About, given: Mapping[str, Any], values: Any, known: Sequence[Any], file: TomlFile
) -> Table[Any, Any]:
    """`values` is the annotation of the rows, or None to infer it. For names, a `known` annotation is reused."""
    spans = {key: read_range(key) or read_range(f"{key}..{key}") for key in given["rows"]}
    if not spans or sum(len(span or "a") for span in spans.values()) > limits.FORMULA_ROWS:
        raise Mistake(f"a table has from 1 row to the limit of {limits.FORMULA_ROWS:,}")
    if numbers := [number for span in spans.values() for number in span or ()]:
        keys = read_values(f"{min(numbers)}..{max(numbers)}", Types())
    else:
        keys = bool if {*map(slug, spans)} <= {"true", "false"} else annotation_for([*spans], known)
    values, rows = values or annotation_for([*given["rows"].values()], known), {}
    of_keys, of_values = domain_of(keys), domain_of(values)
    for name, row in given["rows"].items():
        with _at_row(about.name, given, file, name):
            value = _value_of(of_values, row, about.name, given, file, name)
            for key in spans[name] or [parse(of_keys, name, f"row of {about.name}")]:
                if key in rows:
                    raise Mistake(f'the row "{name}" overlaps another', "Give each row once.")
                rows[key] = value
    table = Table(about, rows, keys, values, more_rows=not (numbers or keys is bool or is_ladder(of_keys)))
    table.ranges = [span for span in spans.values() if span and len(span) > 1]
    return table


def _value_of(domain: Domain, row: Any, table: str, given: Mapping[str, Any], file: TomlFile, name: str) -> object:
    # Read a sheet's cells one by one first, so that a fault is shown with its column.
    for field, of in domain.parts.fields.items() if "places" in given and isinstance(domain, Record) else ():
        with _at_row(table, given, file, name, field):
            if field in row:
                parse(of, row[field], field)
            elif field not in getattr(domain, "defaults", ()):
                raise Mistake("this cell is blank", f"Give it {of}, or give {field} a default under [record].")
    return parse(domain, row, f"{table}.{name}")


@contextmanager
def _at_row(table: str, given: Mapping[str, Any], file: TomlFile, name: str, field: str = "") -> Iterator[None]:
    """Point any mistake in the block at a row. For a spreadsheet, `places` locates each row and column."""
    try:
        yield
    except Mistake as mistake:
        if mistake.problem.file:
            raise
        message, advice = mistake.problem.message, mistake.problem.advice
        if "places" not in given:
            line = max(file.line_of("table", table, name), file.line_of("table", table, "rows", name))
            raise Mistake(message, advice, file=file.path, line=line) from None
        (line, row), column = given["places"]["rows"][name], given["places"]["columns"][field]
        where = f"row {row}, column {column}{f' ({field})' if field else ''}"
        raise Mistake(f"{where}: {message}", advice, file=file.path.parent / given["file"], line=line) from None

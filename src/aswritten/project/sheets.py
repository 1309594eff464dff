"""A table's rows from a spreadsheet, however it was saved as CSV."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import folded, listed, nearest, slug

_SEPARATORS = ",;\t|"
# How far down the header may be, under a title and blank rows.
_LAST_HEADER = 50


class _Row(NamedTuple):
    """`number` is the row's in the spreadsheet, and `line` in the file. They differ after a cell of several lines."""

    number: int
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_sheet(text: str, path: Path, fields: Mapping[str, bool]) -> dict[str, Any]:
    """The table's `rows` and their `places`. `fields` has the record's fields, and whether each has a default.

    A column that is no field is left out, so a sheet can have notes.
    """
    tables = [[*_rows(text, separator, path)] for separator in _SEPARATORS]
    headers = [(row, rows) for rows in tables for row in rows[:_LAST_HEADER]]
    if not headers:
        raise Mistake("this sheet is empty", f"Give it a header with {listed(fields)}.", file=path)
    header, rows = max(headers, key=lambda each: (len(fields.keys() & map(_field, each[0].cells)), len(each[0].cells)))
    body = [row for row in rows if row.number > header.number]
    columns = _columns(header, fields, path)
    first = _column_of_names(header, body, columns, path)
    found, places = dict[str, dict[str, str]](), dict[str, _Row]()
    for row in body:
        name = re.sub(r"^(\d+) *[-–] *(\d+)$", r"\1..\2", row.cell(first))
        where = f"row {row.number}, column {_letters(first)}"
        if not name or folded(name) in places:
            fault = f'"{name}" also names row {places[folded(name)].number}' if name else "this row has no name"
            raise Mistake(f"{where}: {fault}", "Give each row a name of its own.", file=path, line=row.line)
        if any(row.cells[len(header.cells) :]):
            advice = "Give the column a heading. If a cell has the separator in it, put the cell in quotation marks."
            raise Mistake(f"row {row.number} has more cells than the header", advice, file=path, line=row.line)
        cells = {field: re.sub(r"^([-+]?\d+)\.0{1,2}$", r"\1", row.cell(column)) for field, column in columns.items()}
        found[name], places[folded(name)] = {field: cell for field, cell in cells.items() if cell}, row
    if not found:
        raise Mistake("this sheet has no rows under its header", file=path, line=header.line)
    lines = {name: (places[folded(name)].line, places[folded(name)].number) for name in found}
    letters = {field: _letters(columns.get(field, first)) for field in ("", *fields)}
    return {"rows": found, "places": {"rows": lines, "columns": letters}}


def _rows(text: str, separator: str, path: Path) -> Iterator[_Row]:
    """The rows that are not blank."""
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1
    try:
        for number, cells in enumerate(reader, 1):
            if any(tidied := [" ".join(cell.split()) for cell in cells]):
                yield _Row(number, line, tidied)
            line = reader.line_num + 1
    except csv.Error as error:
        advice = "Look for a quotation mark that is not closed."
        raise Mistake(f"this sheet cannot be read: {error}", advice, file=path, line=line) from None


def _field(heading: str) -> str:
    return slug(heading.strip(" :*"))


def _columns(header: _Row, fields: Mapping[str, bool], path: Path) -> dict[str, int]:
    headings = [*map(_field, header.cells)]
    others: Collection[str] = [cell for cell in header.cells[1:] if cell and _field(cell) not in fields]
    for field, has_a_default in fields.items():
        near = nearest(field, others, 70) if field not in headings else None
        if headings.count(field) > 1:
            raise Mistake(f'two columns are called "{field}"', "Rename one.", file=path, line=header.line)
        # A field with a default may have no column, unless one looks like a misspelling of it.
        if field not in headings and (near or not has_a_default):
            advice = f'Is it "{near}"? Give the column and the field one name.' if near else "Add one, or a default."
            raise Mistake(f'this sheet has no column "{field}"', advice, file=path, line=header.line)
    if not fields.keys() & headings:
        raise Mistake("this sheet has no header", f"Head its columns {listed(fields)}.", file=path, line=header.line)
    return {field: headings.index(field) for field in fields if field in headings}


def _column_of_names(header: _Row, body: list[_Row], columns: Mapping[str, int], path: Path) -> int:
    """The column that names the rows: the first that is not blank or, if that is a field, the one headed "name"."""
    first = min(next(n for n, cell in enumerate(row.cells) if cell) for row in (header, *body))
    if first not in columns.values():
        return first
    if "name" not in (headings := [*map(_field, header.cells)]):
        message = f'the first column names the rows, but "{header.cells[first]}" is a field'
        raise Mistake(message, 'Put the names first, or head their column "name".', file=path, line=header.line)
    return headings.index("name")


def _letters(column: int) -> str:
    """A column as a spreadsheet names it: A, B, … AA."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)

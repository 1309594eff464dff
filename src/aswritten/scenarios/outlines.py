"""A scenario's Examples: one run for each row, and the faults by which a column could go unchecked."""

import re
from collections.abc import Iterator
from pathlib import Path

from aswritten.core.errors import Problem
from aswritten.core.names import slug, suggestion
from aswritten.scenarios.features import Example, Scenario, Step

_PLACEHOLDER = re.compile(r"<([^<>]+)>")
_NOTE_COLUMNS = {"note", "notes", "why", "comment"}


def placeholders(scenario: Scenario) -> dict[str, int]:
    """Each name in <brackets> among the steps, with the first line that has it."""
    return {
        slug(name): step.line
        for step in reversed(scenario.steps)
        for text in (step.text, *(cell for row in step.table for cell in row))
        if "<" in text
        for name in _PLACEHOLDER.findall(text)
    }


def check_columns(scenario: Scenario, header: tuple[str, ...], path: Path, line: int) -> Iterator[Problem]:
    columns, wanted = [*map(slug, header)], placeholders(scenario)
    lacking = [name for name in wanted if name not in columns]
    for name in lacking:
        yield Problem(path, wanted[name], f"the Examples have no column for <{name}>", suggestion(name, columns))
    used = wanted.keys() | _NOTE_COLUMNS | set(map(slug, _PLACEHOLDER.findall(scenario.name)))
    for name in dict.fromkeys(columns):
        if columns.count(name) > 1:
            yield Problem(path, line, f'two columns are called "{name}"', "Rename one.")
        elif name not in used and not lacking:
            advice = f'Use <{name}> in a step, or call the column "note".'
            yield Problem(path, line, f'no step uses the column "{name}", so nothing checks it', advice)


def example_of(outline: Example, cells: dict[str, str], line: int, tags: frozenset[str]) -> Example:
    """The outline with one row's cells in its placeholders."""

    def cell(placeholder: re.Match[str]) -> str:
        if placeholder[1] in cells:
            return cells[placeholder[1]]
        return next((value for name, value in cells.items() if slug(name) == slug(placeholder[1])), placeholder[0])

    def filled(step: Step) -> Step:
        table = tuple(tuple(_PLACEHOLDER.sub(cell, text) for text in row) for row in step.table)
        return Step(step.line, step.keyword, step.kind, _PLACEHOLDER.sub(cell, step.text), table, step.in_background)

    name, steps = _PLACEHOLDER.sub(cell, outline.name), tuple(map(filled, outline.steps))
    return Example(outline.feature, outline.group, outline.scenario, name, line, tags, steps, cells)

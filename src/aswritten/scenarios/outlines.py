"""A scenario's Examples: one run for each row, and the faults by which a column could go unchecked.

Gherkin's own compiler is not used. It is slower, reads a column's name as a regular expression, is strict about its
case, and leaves a Background unfilled.
"""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from aswritten.basics.errors import Problem
from aswritten.basics.names import folded, listed, suggestion
from aswritten.scenarios.features import Example, Scenario, Step

_PLACEHOLDER = re.compile(r"<([^<>]+)>")
_QUOTED = re.compile(r"""(?<!\w)(?:["“].*?["”]|['‘].*?['’])(?!\w)""")
_NOTE_COLUMNS = {"note", "notes", "why", "comment"}
# These columns may appear in the title and in no step. Any other column that only the title uses could be a claim that
# nothing checks, as in "2 riders pay <fare>".
_LABEL_COLUMNS = {"label", "case", "name", "title", "description", "situation", "example", "who"}


def placeholders(scenario: Scenario, *, in_quotes: bool = True) -> dict[str, int]:
    """Each name in <brackets> among the steps, with the first line that has it."""
    return {
        name: step.line
        for step in reversed(scenario.steps)
        if step.table or "<" in step.text
        for text in (step.text, *(cell for row in step.table for cell in row))
        if "<" in text
        for name in _PLACEHOLDER.findall(text if in_quotes else _QUOTED.sub("", text))
    }


def _columns_for(placeholder: str, header: Collection[str]) -> list[str]:
    """The column spelt exactly so, or else all those that differ only in letter case and spacing."""
    return [placeholder] if placeholder in header else [name for name in header if folded(name) == folded(placeholder)]


def check_columns(scenario: Scenario, header: tuple[str, ...], path: Path, line: int) -> Iterator[Problem]:
    columns, wanted = dict.fromkeys(header), placeholders(scenario)
    unfilled = {name: found for name in wanted if len(found := _columns_for(name, columns)) != 1}
    for name, found in unfilled.items():
        if found:
            message = f"<{name}> could mean the column {listed(found, 'or')}"
            yield Problem(path, wanted[name], message, "Write the one that you mean exactly so.")
        else:
            yield Problem(path, wanted[name], f"the Examples have no column for <{name}>", suggestion(name, columns))
    used = {column for name in wanted for column in _columns_for(name, columns)}
    in_title = {column for name in _PLACEHOLDER.findall(scenario.name) for column in _columns_for(name, columns)}
    for name in columns:
        if header.count(name) > 1:
            yield Problem(path, line, f'two columns are called "{name}"', "Rename one.")
        elif name in used or unfilled or folded(name) in _NOTE_COLUMNS:
            continue
        elif name not in in_title:
            advice = f'Use <{name}> in a step, or call the column "note".'
            yield Problem(path, line, f'no step uses the column "{name}", so nothing checks it', advice)
        elif folded(name) not in _LABEL_COLUMNS:
            advice = f'Use <{name}> in a step. If it is just a label, call the column "label".'
            yield Problem(path, line, f'only the title uses the column "{name}", so nothing checks it', advice)


def example_of(outline: Example, cells: dict[str, str], line: int, tags: frozenset[str]) -> Example:
    """The outline with one row's cells in its placeholders."""

    def cell(placeholder: re.Match[str]) -> str:
        return next((cells[name] for name in _columns_for(placeholder[1], cells)), placeholder[0])

    def filled(step: Step) -> Step:
        table = tuple(tuple(_PLACEHOLDER.sub(cell, text) for text in row) for row in step.table)
        return Step(step.line, step.keyword, step.kind, _PLACEHOLDER.sub(cell, step.text), table, step.in_background)

    name, steps = _PLACEHOLDER.sub(cell, outline.name), tuple(map(filled, outline.steps))
    return Example(outline.feature, outline.group, outline.scenario, name, line, tags, steps, cells)

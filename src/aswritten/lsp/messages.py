"""What the server and its workers say to one another. It is plain data, so that the server never loads a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from aswritten.basics.errors import Problem

# `lint` looks for a file's mistakes without running any scenario. `gate` does the slow checks of a TOML file that
# `check` leaves out, such as whether a house rule still changes just what the players accepted.
Task = Literal["load", "lint", "check", "gate", "complete", "hover", "define"]


class Cursor(NamedTuple):
    """A file as the editor has it, with each line ending in a line feed. `line` counts from 1, and `column` from 0."""

    path: Path
    text: str
    line: int = 1
    column: int = 0

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @property
    def before(self) -> str:
        """Its line, as far as the cursor."""
        return self.lines[self.line - 1][: self.column]


class Request(NamedTuple):
    """With `reload`, some file has been saved since the worker read it."""

    task: Task
    cursor: Cursor
    reload: bool = False


class Findings(NamedTuple):
    """What is wrong in one file. `gate_is_due` says that the slower `gate` task should run next, and may find more."""

    errors: Sequence[Problem] = ()
    notes: Sequence[Problem] = ()
    gate_is_due: bool = False


class Suggestion(NamedTuple):
    """Text to put in place of what stands between the column `start` and the cursor.

    The editor filters most kinds by what was typed. Steps and quotes have been filtered by us already.
    """

    text: str
    start: int
    detail: str = ""
    kind: Literal["step", "quote", "heading", "key", "rule", "name"] = "name"


class Reply(NamedTuple):
    """`not_run` has the Python that was passed over, since the project is not trusted."""

    answer: object
    not_run: Sequence[Path] = ()


class Opened(NamedTuple):
    """A worker is about to read this path. `by_python`: it is code or code's data, so a change needs a new worker."""

    path: Path
    stamp: object
    by_python: bool

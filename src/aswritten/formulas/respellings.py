"""Formulas that can be read in two ways, each with the edit that keeps the meaning that it had in format 1."""

from contextvars import ContextVar
from pathlib import Path
from typing import Literal, NamedTuple


class Respelling(NamedTuple):
    """An edit to the value at `keys`. `words` says what it then means.

    `inserts` has each text to put in, with its position. Or else `becomes` says that a `when` is to be named under
    `let`, or that a change of `dice` is for `all` of them, or that `nothing` is to be left.
    `is_refused` says that the file does not load as it stands.
    """

    file: Path
    keys: tuple[object, ...]
    line: int
    words: str
    is_refused: bool
    inserts: tuple[tuple[int, str], ...] = ()
    becomes: Literal["", "let", "all", "nothing"] = ""


# While `aswritten upgrade` loads a project, this holds a list that collects the edits which its formulas need. At any
# other time it holds None.
noted: ContextVar[list[Respelling] | None] = ContextVar("respellings", default=None)

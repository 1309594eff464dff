"""The names that a function's code uses. Each function here also reads the functions nested in that code."""

import dis
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from types import CodeType
from typing import Any


def _with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _with_nested(inner)


@cache
def _instructions(code: CodeType) -> list[dis.Instruction]:
    return [step for each in _with_nested(code) for step in dis.get_instructions(each) if step.opname != "EXTENDED_ARG"]


@cache
def names_in(code: CodeType) -> frozenset[str]:
    """All the names of globals, attributes and imports that the code uses."""
    return frozenset(name for each in _with_nested(code) for name in each.co_names)


@cache
def names_given_to(code: CodeType, *operations: str) -> tuple[str, ...]:
    """The names that these instructions act on. For STORE_ATTR, say, they are the attributes that the code sets."""
    return tuple(dict.fromkeys(step.argval for step in _instructions(code) if step.opname in operations))


def constants_in(code: CodeType) -> list[object]:
    return [step.argval for step in _instructions(code) if step.opname.endswith(("_CONST", "_SMALL_INT"))]


def imports_in(code: CodeType) -> Iterator[tuple[str, tuple[str, ...], int]]:
    """For each import: the module, the names taken from it, and the number of leading dots."""
    for (dots, names), (_, step) in pairwise(pairwise(_instructions(code))):
        if step.opname == "IMPORT_NAME":
            yield step.argval, names.argval or (), dots.argval


def dotted_names(code: CodeType) -> Iterator[list[Any]]:
    """For each use of a global: its line, its name, and the attributes taken from it. An import's name is ""."""
    current: list[Any] = []
    for step in _instructions(code):
        if current and step.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
            current.append(step.argval)
            continue
        if current:
            yield current
        line = step.positions and step.positions.lineno
        current = {"LOAD_GLOBAL": [line, step.argval], "IMPORT_NAME": [line, "", step.argval]}.get(step.opname, [])


@cache
def called_or_indexed(code: CodeType) -> frozenset[str]:
    """The variables used as `name(…)` or `name[…]`, found as loads at the source position of a call or an index."""
    steps = [(step, (at.lineno, at.col_offset)) for step in _instructions(code) if (at := step.positions)]
    # Indexing is BINARY_SUBSCR until Python 3.13, and the operator "[]" from 3.14.
    uses = {at for step, at in steps if step.opname.startswith(("CALL", "BINARY_SUBSCR")) or step.argrepr == "[]"}
    loads = (step.argval for step, at in steps if at in uses and "LOAD_" in step.opname)
    # From Python 3.13, one instruction may load two variables.
    return frozenset(name for load in loads for name in (load if type(load) is tuple else [load]) if type(name) is str)


def contents_of(code: object) -> object:
    """Compiled code as plain data, for a digest. `marshal` will not do: it can give other bytes for the same code."""
    if isinstance(code, CodeType):
        names = code.co_qualname, code.co_names, code.co_varnames, code.co_freevars, code.co_cellvars
        arguments = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, code.co_flags
        tables = code.co_firstlineno, code.co_linetable, code.co_exceptiontable
        return code.co_code, names, arguments, tables, [*map(contents_of, code.co_consts)]
    return sorted(map(repr, code)) if isinstance(code, frozenset) else code

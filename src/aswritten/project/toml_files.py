"""TOML files, checked against a model, with the line of each fault."""

import re
import tomllib
import typing
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from aswritten.core import limits
from aswritten.core.errors import FaultyFile, Mistake, Problem
from aswritten.core.names import slug, suggestion
from aswritten.project.text_files import read_text

_WANTED = {"string_type": "text in quotes", "list_type": "a list in [brackets]", "bool_type": "true or false"}
_KEY = re.compile(r"""\s*((?:[\w-]+|"[^"]*"|'[^']*')(?:\s*\.\s*(?:[\w-]+|"[^"]*"|'[^']*'))*)\s*=""")
_HEADER = re.compile(r"\s*(\[\[?)([^\[\]]+)\]\]?\s*(#.*)?$")


class Model(BaseModel):
    """The shape of a file, or of a table in one. An unknown key is a mistake, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)


M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class TomlFile:
    path: Path
    text: str

    @cached_property
    def _lines(self) -> dict[tuple[str, ...], int]:
        """The line of each header and key. tomllib keeps no positions."""
        lines: dict[tuple[str, ...], int] = {}
        table: tuple[str, ...] = ()
        for number, line in enumerate(self.text.split("\n"), 1):
            if header := _HEADER.match(line):
                table = _dotted(header[2])
                if header[1] == "[[":
                    table += (str(sum(key[:-1] == table for key in lines)),)
                lines.setdefault(table, number)
            elif key := _KEY.match(line):
                lines.setdefault(table + _dotted(key[1]), number)
        return lines

    @contextmanager
    def reading(self, *keys: object) -> Iterator[None]:
        """Point any mistake in the block at the line of these keys."""
        try:
            yield
        except Mistake as mistake:
            mistake.problem = mistake.at(self.path, self.line_of(*keys))
            raise

    def mistake(self, key: str, message: str, advice: str) -> Mistake:
        return Mistake(message, advice, file=self.path, line=self.line_of(key))

    def line_of(self, *keys: object) -> int:
        wanted = tuple(slug(str(key)) for key in keys)
        while wanted:
            if found := [line for key, line in self._lines.items() if key[: len(wanted)] == wanted]:
                return min(found)
            wanted = wanted[:-1]
        return 1


def read_toml(path: Path, model: type[M]) -> tuple[M, TomlFile]:
    try:
        file = TomlFile(path, read_text(path, limits.TOML_BYTES).replace("\N{NO-BREAK SPACE}", " "))
        return model.model_validate(_tidy(tomllib.loads(file.text), model, file)), file
    except Mistake as mistake:
        raise FaultyFile([mistake.at(path)]) from None
    except ValidationError as error:
        raise FaultyFile([_misfit(file, model, fault) for fault in error.errors()]) from None
    except (ValueError, RecursionError) as error:
        raise FaultyFile([_unreadable(file, str(error))]) from None


def _dotted(key: str) -> tuple[str, ...]:
    return tuple(slug(part.strip().strip("\"'")) for part in key.split("."))


def _tidy(data: object, model: type[Model] | None, file: TomlFile) -> object:
    """Forgive letter case and hyphens in the model's own keys."""
    if isinstance(data, list):
        return [_tidy(item, model, file) for item in data]
    if not isinstance(data, dict) or model is None:
        return data
    tidied = {}
    for key, value in data.items():
        if slug(key) in tidied:
            raise Mistake(f'"{key}" is given twice', "Keep one.", line=file.line_of(key))
        tidied[slug(key)] = _tidy(value, _inner(model, [slug(key)]), file)
    return tidied


def _inner(model: type[Model] | None, keys: Sequence[object]) -> type[Model] | None:
    for key in keys:
        if isinstance(key, str):
            field = model.model_fields.get(key) if model else None
            items = typing.get_args(field.annotation) if field else ()
            model = next((item for item in items if isinstance(item, type) and issubclass(item, Model)), None)
    return model


def _unreadable(file: TomlFile, message: str) -> Problem:
    where = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", message)
    lines = file.text.rstrip().split("\n")
    line = min(int(where[1]), len(lines)) if where and where[1] else len(lines)
    advice = 'A line reads name = 8 or name = "some text", and each name appears once.'
    if re.search("[“”‘’]", lines[line - 1]):
        advice = 'Type straight quotation marks (") in place of the curly ones.'
    elif spaced := re.match(r"\s*(\w+(?: +\w+)+) *=", lines[line - 1]):
        advice = f"Join the name's words, as in {slug(spaced[1])}."
    return Problem(file.path, line, f"this is not valid TOML: {message[: where.start() if where else None]}", advice)


def _misfit(file: TomlFile, model: type[Model], fault: Any) -> Problem:
    keys = fault["loc"]
    name = next((key for key in reversed(keys) if isinstance(key, str)), "file")
    advice = ""
    if fault["type"] == "extra_forbidden":
        owner = _inner(model, keys[:-1])
        message, advice = f'"{name}" means nothing here', suggestion(name, owner.model_fields if owner else ())
        if owner and "set" in owner.model_fields and not isinstance(fault["input"], dict):
            advice += " A parameter's value goes under [set]."
    elif fault["type"] == "missing":
        message, advice = f'"{name}" is missing', f"Add a line that starts with {name} ="
    elif fault["type"] == "list_type" and isinstance(fault["input"], dict):
        message = f"[{name}] needs double brackets: [[{name}]]"
    elif fault["type"] in _WANTED:
        message = f'"{name}" must be {_WANTED[fault["type"]]}'
    else:
        message = f'"{name}" is wrong: {fault["msg"].removeprefix("Value error, ")}'
    return Problem(file.path, file.line_of(*keys), message, advice)

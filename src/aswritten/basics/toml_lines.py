"""The text of a TOML file, and the line that each of its keys is on."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from aswritten.basics.errors import Mistake
from aswritten.basics.names import slug

_KEY = re.compile(r"""\s*((?:[\w-]+|"[^"]*"|'[^']*')(?:\s*\.\s*(?:[\w-]+|"[^"]*"|'[^']*'))*)\s*=""")
_HEADER = re.compile(r"\s*(\[\[?)([^\[\]]+)\]\]?\s*(#.*)?$")


@dataclass(frozen=True)
class TomlFile:
    path: Path
    text: str
    # The format that the file says it is in, if it says.
    format: int | None = None

    @cached_property
    def _lines(self) -> dict[tuple[str, ...], int]:
        """The first line of each dotted key or header, and of each prefix of it. tomllib keeps no positions."""
        lines: dict[tuple[str, ...], int] = {}
        table: tuple[str, ...] = ()
        repeats = Counter[tuple[str, ...]]()
        for number, line in enumerate(self.text.split("\n"), 1):
            if header := _HEADER.match(line):
                table = _dotted(header[2])
                # A table nested in an array of tables, as [[scene.bar]] is in [[scene]], belongs to its latest entry.
                if table[1:] and repeats[table[:1]]:
                    table = (table[0], str(repeats[table[:1]] - 1), *table[1:])
                if header[1] == "[[":
                    repeats[table] += 1
                    table += (str(repeats[table] - 1),)
                found = table
            elif key := _KEY.match(line):
                found = table + _dotted(key[1])
            else:
                continue
            for length in range(1, len(found) + 1):
                lines.setdefault(found[:length], number)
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
        starts = (wanted[:length] for length in range(len(wanted), 0, -1))
        return next((self._lines[start] for start in starts if start in self._lines), 1)


def _dotted(key: str) -> tuple[str, ...]:
    return tuple(slug(part.strip().strip("\"'")) for part in re.findall(r"""\s*(?:"[^"]*"|'[^']*'|[^.]+)""", key))

"""Where each word of a TOML file stands. No parser will do, since the file is usually half typed."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from aswritten.basics.names import slug
from aswritten.lsp.messages import Cursor

# A character inserted at the cursor, so that there is a word there even if nothing has been typed.
_MARK = "\0"
_TOKEN = re.compile(
    r"""
    (?P<comment>\#[^\n]*)
    | "{3}(?P<long>(?:\\.|[^\\])*?)(?:"{3}|\Z) | '{3}(?P<long_literal>.*?)(?:'{3}|\Z)
    | "(?P<text>(?:\\[^\n]|[^"\n])*)"? | '(?P<literal>[^'\n]*)'?
    | (?P<bare>[\w\0+-]+)
    | (?P<sign>\[\[|[\[\]{}=,\n])
    """,
    re.VERBOSE | re.DOTALL,
)
_NEW_STATEMENT = re.compile(r"[ \t]*[\w\0.-]+[ \t]*=|\[\[?[a-zA-Z_\0][\w\0.]*\]*[ \t]*(?:\n|\Z)")


class Word(NamedTuple):
    """A key, one part of a header, or a value without its quotation marks.

    `under` has the keys that lead to it. `entry` is the same for all that one [[table]] holds.
    """

    role: Literal["header", "key", "value"]
    under: tuple[str, ...]
    text: str
    line: int
    entry: int
    is_quoted: bool
    is_in_a_list: bool


def words_in(text: str) -> Iterator[Word]:
    table: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    # Each bracket or brace that is open, with the keys of the value that it starts.
    opened: list[tuple[str, tuple[str, ...]]] = []
    role: Literal["header", "key", "value"] = "key"
    line, entry, section = 1, 0, ""
    for token in _TOKEN.finditer(text):
        kind, sign = token.lastgroup or "", token["sign"]
        if sign == "\n" and (not opened or _NEW_STATEMENT.match(text, token.end())):
            table = keys if role == "header" else table
            role, keys, opened = "key", table, []
        elif sign in ("[", "[[") and role == "key" and not opened:
            role, keys, section = "header", (), table[0] if table else ""
        elif sign == "]" and role == "header":
            entry += not keys[1:] or keys[0] != section
        elif sign in ("[", "[[", "{") and role == "value":
            opened += [(each, keys) for each in sign]
            role = "key" if sign == "{" else "value"
        elif sign in ("]", "}") and opened:
            role, keys = "value", opened.pop()[1]
        elif sign == "," and opened:
            role, keys = "key" if opened[-1][0] == "{" else "value", opened[-1][1]
        elif sign == "=" and role == "key":
            role = "value"
        elif kind not in ("sign", "comment"):
            yield Word(role, keys, token[kind], line, entry, kind != "bare", bool(opened) and opened[-1][0] == "[")
            keys += () if role == "value" else (slug(token[kind].replace(_MARK, "")),)
        line += token[0].count("\n")


class Place(NamedTuple):
    """The word that the cursor is in, cut there, and all the other words of the file."""

    word: Word
    before: str
    after: str
    others: list[Word]

    def beside(self, *keys: str) -> list[Word]:
        """The words under these keys in the same [[table]]."""
        under = (*self.word.under[:1], *keys)
        return [each for each in self.others if each.entry == self.word.entry and each.under == under]


def place_of(cursor: Cursor) -> Place | None:
    """Where in the file's structure the cursor is, or None if it is in a comment."""
    lines = cursor.text.replace(_MARK, " ").split("\n")
    line = lines[cursor.line - 1]
    lines[cursor.line - 1] = line[: cursor.column] + _MARK + line[cursor.column :]
    words = [*words_in("\n".join(lines))]
    if not (word := next((each for each in words if _MARK in each.text), None)):
        return None
    before, _, after = word.text.partition(_MARK)
    return Place(word, before, after, [each for each in words if each is not word])


def value_at_top(text: str, key: str) -> str:
    return next((word.text for word in words_in(text) if word.role == "value" and word.under == (key,)), "")

"""Games and house rules in format 1, respelt so that their formulas go on meaning what they did."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import String

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.holding import Holding
from aswritten.basics.names import slug
from aswritten.formulas.respellings import Respelling, noted
from aswritten.house_rules.house_rule import IMPACT_SUFFIX
from aswritten.house_rules.impact_files import read_impact
from aswritten.project.game_files import FORMAT
from aswritten.upgrading.retired_names import Rewritten, as_typed
from aswritten.values.plain_data import grouped

_SEPARATE_ROLL = "separate_roll"


def respelt_files(load: Callable[[], Sequence[Problem]]) -> Iterator[Rewritten]:
    """Yield the next text of each file, which the caller must save before going on. `load` rereads the project.

    Reading a formula stops at its first refusal, so a file may be yielded several times. The last time, it also gets
    the respellings that are not refusals, and is marked as format 2 in the same write, so that none is made twice.
    """
    texts: dict[Path, set[str]] = {}
    while True:
        with Holding(noted, found := list[Respelling]()):
            faulty = {problem.file for problem in load()}
        by_file = grouped((each.file, each) for each in dict.fromkeys(found))
        fresh = [
            rewritten
            for path in dict.fromkeys([*by_file, *texts])
            if _is_in_format_1(path) and (rewritten := _next_text(path, by_file.get(path, []), path in faulty))
            # The same text a second time means that the caller could not save it, so give up on that file.
            if rewritten.text not in texts.setdefault(path, set())
        ]
        if not fresh:
            return
        for rewritten in fresh:
            texts[rewritten.path].add(rewritten.text)
            yield rewritten


def format_of(path: Path) -> int:
    """The format that a game or a house rule says it is in, or 1 if it does not say."""
    document = tomlkit.parse(as_typed(path))
    return int(document.get(_key(document, "format"), 1))


def _is_in_format_1(path: Path) -> bool:
    with suppress(Mistake):
        # Only releases that read formulas in format 2 write `words` to a house rule's impact file. If it is there, the
        # user has accepted what the formulas mean in format 2, so they must not be rewritten.
        if read_impact(path.with_name(path.stem + IMPACT_SUFFIX)).words is not None:
            return False
    return format_of(path) < FORMAT


def _next_text(path: Path, found: Sequence[Respelling], is_faulty: bool) -> Rewritten | None:
    due = [each for each in found if each.is_refused or not is_faulty]
    if is_faulty and not due:
        return None
    document = tomlkit.parse(text := as_typed(path))
    for keys, respellings in grouped((each.keys, each) for each in due).items():
        _respell(document, keys, respellings)
    if not is_faulty:
        document[_key(document, "format")] = FORMAT
    new = re.sub(r"\r?\n", "\r\n", document.as_string()) if "\r\n" in text else document.as_string()
    return Rewritten(path, new, [*dict.fromkeys((each.line, f"{each.words}. Is that what you want?") for each in due)])


def _key(table: Any, wanted: object) -> Any:
    """A key as it is typed in the file, where letter case and hyphens are forgiven."""
    if isinstance(wanted, int) or wanted in table:
        return wanted
    return next((key for key in table if slug(key) == slug(str(wanted))), wanted)


def _respell(table: Any, keys: Sequence[object], respellings: Sequence[Respelling]) -> None:
    while not isinstance(old := table[key := _key(table, keys[0])], String):
        table, keys = old, keys[1:]
    if any(each.becomes == "nothing" for each in respellings):
        del table[key]
        return
    text = unicodedata.normalize("NFC", re.sub(r"\r+\n?", "\n", str(old)))
    margin = len(text) - len(text.lstrip())
    for position, insert in sorted({each for one in respellings for each in one.inserts}, reverse=True):
        text = text[: margin + position] + insert + text[margin + position :]
    new = tomlkit.string(text, literal=old.type.is_literal(), multiline=old.type.is_multiline())
    becomes = {each.becomes for each in respellings}
    if "let" in becomes:
        table[key], table["let"] = _SEPARATE_ROLL, _inline(_SEPARATE_ROLL, new)
    else:
        table[key] = _inline("all", new) if "all" in becomes else new


def _inline(key: str, value: String) -> Any:
    return tomlkit.value(f"{{ {key} = {value.as_string()} }}")

"""The rules and steps that a game has retired, and a project's files rewritten without them.

A game lists them in `retired.toml`, beside its features.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from pydantic import Field
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import String

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import slug, spoken
from aswritten.core.system import System
from aswritten.project import adapters
from aswritten.project.layout import is_feature
from aswritten.project.project import Project, files_in
from aswritten.project.text_files import decoded, read_bytes
from aswritten.project.toml_files import Model, read_toml
from aswritten.scenarios.descriptions import keywords
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import tidy

# The keys of a house rule whose values are for people, and so name no rule.
_PROSE = {"title", "why", "text", "illegal", "gm", "unspecified", "cites", "unit"}


class Retired(Model):
    """`rules` gives each old name's new one. `steps` gives, for a regular expression, the steps to put in its place.
    They keep the old keyword, unless one starts with "Given": a When that only gives an input would be refused.

    `rewritten` are rules that keep their names, but whose recorded answers can no longer be asked for in the same way.
    `after` gives, for a rule that a When used to play, the move that it plays now.
    """

    rewritten: list[str] = Field(default=[])
    rules: dict[str, str] = Field(default={})
    after: dict[str, str] = Field(default={})
    steps: dict[str, list[str]] = Field(default={})


class Rewritten(NamedTuple):
    """A file's new text, with the line and the words of each change."""

    path: Path
    text: str
    changes: list[tuple[int, str]]


def retired_by(system: System) -> Retired:
    folder = adapters.bundled_features(system)
    return read_toml(path, Retired)[0] if folder and (path := folder / "retired.toml").is_file() else Retired()


def rewritten_files(project: Project) -> Iterator[Rewritten]:
    """The project's own files that use a retired name. One that cannot be read is left for `check` to report."""
    features = {path: name for folder, name in project.own_folders().items() for path in files_in(folder)}
    house = files_in(project.house_folder)
    for path in (path for path in house if path.suffix.lower() == ".toml"):
        try:
            document = tomlkit.parse(text := as_typed(path))
        except TOMLKitError:
            continue
        name = next((slug(str(value)) for key, value in document.items() if slug(key) == "system"), "")
        if name in project.systems:
            features |= {other: name for other in house if slug(other.stem) == slug(path.stem)}
            retired = retired_by(project.systems[name])
            if changes := [*_rename_in(document, retired.rules, text), *_rename_moves(document, retired.after, text)]:
                yield Rewritten(path, document.as_string(), changes)
    by_game = {name: retired_by(system) for name, system in project.systems.items()}
    for path, name in features.items():
        if is_feature(path) and (found := _with_new_steps(path, project.systems[name], by_game[name])).changes:
            yield found


def as_typed(path: Path) -> str:
    """A file's text with its own line ends kept, so that a rewritten file differs only where it has to."""
    try:
        return decoded(read_bytes(path, limits.TEXT_BYTES))
    except Mistake:
        return ""


def _name_pattern(rule: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)\b{rule.replace('_', '[ _-]')}\b")


def _rename_in(table: Any, names: dict[str, str], text: str) -> Iterator[tuple[int, str]]:
    for key, value in [*table.items()] if isinstance(table, dict) else [*enumerate(table)]:
        if isinstance(value, dict | list):
            yield from _rename_in(value, names, text)
        elif isinstance(value, String) and slug(str(key)) not in _PROSE:
            typed = value.as_string()
            for old, new in names.items():
                if _name_pattern(old).search(typed):
                    yield text[: text.find(value.as_string())].count("\n") + 1, f"{old} is now {new}"
                    table[key] = tomlkit.value(typed := _name_pattern(old).sub(new, typed))


def _rename_moves(document: Any, moves: dict[str, str], text: str) -> Iterator[tuple[int, str]]:
    """Rename the keys of [after]. If two old rules are now one move, their effects are merged and the first wins."""
    after: Any = next((value for key, value in document.items() if slug(key) == "after"), {})
    for old in [key for key in after if slug(key) in moves] if isinstance(after, dict) else ():
        effects, new = after.pop(old).unwrap(), moves[slug(old)]
        said = f"[after] {old} is now {new}"
        if isinstance(effects, dict):
            kept, inline = after.pop(new).unwrap() if new in after else {}, tomlkit.inline_table()
            if lost := {key: value for key, value in effects.items() if kept.get(key, value) != value}:
                said += f", which sets the same already, so this has gone: {lost}"
            inline.update(effects | kept)
            effects = inline
        after[new] = effects
        key = re.search(rf"(?m)^[ \t]*(?:\[?after\.)?{re.escape(old)}\b", text)
        yield text[: key.start() if key else 0].count("\n") + 1, said


def _with_new_steps(path: Path, system: System, retired: Retired) -> Rewritten:
    lines = re.split(r"(?<=\n)|(?<=\r)(?![\r\n])", as_typed(path))
    feature = read_feature(path, system)
    steps = {step.line: step for scenario in feature.scenarios() for step in scenario.steps}
    changes = []
    for number, step in sorted(steps.items()):
        words = old = tidy(step.text)
        for name, new in retired.rules.items():
            words = _name_pattern(name).sub(spoken(new), words)
        matches = ((re.fullmatch(pattern, words, re.IGNORECASE), new) for pattern, new in retired.steps.items())
        new_steps = next(([*map(match.expand, new)] for match, new in matches if match), [words])
        if new_steps != [old]:
            line = lines[number - 1]
            indent, end = line[: len(line) - len(line.lstrip())], line[len(line.rstrip("\r\n")) :]
            typed = (_with_keyword(each, step.keyword, feature.language) for each in new_steps)
            lines[number - 1] = (end or "\n").join(indent + each for each in typed) + end
            changes.append((number, f'"{old}" is now "{"; ".join(new_steps)}"'))
    return Rewritten(path, "".join(lines), changes)


def _with_keyword(step: str, keyword: str, language: str) -> str:
    words = step.removeprefix("Given ")
    return f"{keyword if words == step else keywords(language, ('given',))[0]} {words}"

"""Completion, hover and definitions in a TOML file. Keys and their values come from the file's JSON Schema."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from aswritten.basics.errors import FaultyFile, Location, Mistake
from aswritten.basics.markdown import escaped
from aswritten.basics.names import slug
from aswritten.books.declaration import BookFile
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.system import System
from aswritten.lsp.messages import Cursor, Suggestion
from aswritten.lsp.rule_cards import card
from aswritten.lsp.toml_checks import Kind, kind_of
from aswritten.lsp.toml_names import RULE_KINDS, Name, fields_after, in_a_formula, names_in
from aswritten.lsp.toml_places import Place, place_of, value_at_top
from aswritten.lsp.workspace import Workspace, as_typed
from aswritten.project.adapters import installed
from aswritten.project.project import ProjectFile
from aswritten.project.text_files import read_text
from aswritten.report.schemas import Schema, game_schema, house_schema, schema_of

# Each section that has formulas, with the keys that hold or lead to one.
_FORMULAS = {
    "rule": ("is", "when", "let"),
    "change": ("to", "when", "let", "each_round"),
    "move": ("when", "let", "set", "keeps_turn"),
    "scene": ("ends", "tactics", "each_round"),
}
_NAME = re.compile(r"\w*$")
_DOTTED = re.compile(r"((?:\w*\.)+)\w*$")
_QUOTE = re.compile(r"""\\?["']""")


class _Help:
    """Help for one place in a file. `afresh` rebuilds the game from the unsaved text: slow, so only for a hover."""

    def __init__(self, workspace: Workspace, cursor: Cursor, kind: Kind, place: Place, *, afresh: bool) -> None:
        self.workspace, self.cursor, self.kind, self.place = workspace, cursor, kind, place
        self.system = self._system(afresh)
        self.names = names_in(self.system, cursor.path, place.others)

    def _system(self, afresh: bool) -> System | None:
        """The game with this file as it is typed, or else as it is saved, or else as it last built."""
        name = slug(value_at_top(self.cursor.text, "name" if self.kind == "game" else "system"))
        if not name or self.kind not in ("game", "house rule"):
            return None
        sound, key = self.workspace.last_sound, (self.cursor.path, name)
        if system := (self._as_typed(name) if afresh else None) or self.workspace.system_if_sound(name):
            sound[key] = system.as_published if self.kind == "game" else system
        return sound.get(key)

    def _as_typed(self, name: str) -> System | None:
        with suppress(Mistake):
            if read_text(self.cursor.path) == self.cursor.text:
                return None
        with suppress(Mistake, FaultyFile):
            saved = self.workspace.project()
            with as_typed(self.cursor):
                if self.kind == "game":
                    return self.workspace.open().systems.get(name)
                house = self.workspace.read_house()[1]
            return None if house.problems else house.at_table(saved.system(name))
        return None

    @property
    def in_a_formula(self) -> bool:
        under = self.place.word.under
        has_one = under[1:] and (under[0] == "after" or under[1] in _FORMULAS.get(under[0], ()))
        in_a_bar = under[:2] == ("scene", "bar") and under[2:3] in (("when",), ("let",))
        return self.place.word.role == "value" and bool(has_one or in_a_bar)

    def schemas(self, keys: Sequence[str]) -> list[Schema]:
        """Each shape that the value under these keys may have."""
        found = [*_shapes(_schema(self.kind, self.system))]
        for key in keys:
            inner = (each.get("properties", {}).get(key) or each.get("additionalProperties") for each in found)
            found = [shape for each in inner if isinstance(each, dict) for shape in _shapes(each)]
        return found

    def names_here(self) -> dict[str, Name]:
        """The names that are wanted here, where the schema does not list them."""
        word, before = self.place.word, self.place.before
        if self.in_a_formula:
            # Offer no names inside a string in a formula, except within braces, where dice notation holds a formula.
            if len(_QUOTE.findall(before)) % 2 and before.count("{") <= before.count("}"):
                return {}
            names = in_a_formula(self.names, self.system, self.place, self.cursor.path)
            return (
                fields_after(dotted[1].lower().split(".")[:-1], names) if (dotted := _DOTTED.search(before)) else names
            )
        match word.role == "value", word.under:
            case (True, (_, "rule") | ("works_out", _)) | (False, ("set",) | ("add",)):
                return self._of_kind(*RULE_KINDS)
            case True, ("move", "scene"):
                return self._of_kind("scene")
            case (True, ("scene", "bar", "only" | "but")) | (False, ("after",)):
                plans = [scene.as_written() for scene in self.system.scenes.values()] if self.system else []
                moves = {name: self.names[name] for plan in plans for name in plan.named if name in self.names}
                return moves | self._of_kind("move")
            case False, ("works_out",) | (_, "given" | "with" | "each_round") | ("move", "set") | ("after", _):
                asked = [self.names.get(slug(each.text), Name("")).rule for each in self.place.beside("rule")]
                if self.system and asked and asked[0] and word.under[1] == "given":
                    inputs = self.system.to_ask(asked[0]).inputs.fields
                    return {name: Name("input", str(domain)) for name, domain in inputs.items()}
                return self._of_kind("input")
            case True, ("system" | "systems",):
                return {name: Name("game") for name in self._games()}
            case True, ("overrides" | "stacks_on",):
                others = (path for path in sorted(self.cursor.path.parent.glob("*.toml")) if path != self.cursor.path)
                return {path.stem: Name("house rule", location=(path, 1)) for path in others}
        return {}

    def _of_kind(self, *kinds: str) -> dict[str, Name]:
        return {name: each for name, each in self.names.items() if each.kind in kinds}

    def _games(self) -> list[str]:
        own: list[str] = []
        with suppress(Mistake, FaultyFile):
            own = [*self.workspace.project().systems, *self.workspace.project().broken]
        return own + ([*installed()] if self.kind == "project" else [])

    def named(self) -> tuple[str, Name | None]:
        """The name that the cursor is on."""
        before, after = self.place.before, self.place.after
        if self.in_a_formula:
            name = slug(_NAME.findall(before)[0] + re.findall(r"^\w*", after)[0])
            return name, self.names_here().get(name)
        name = slug((before + after).partition(".")[0])
        return name, {slug(each): found for each, found in self.names_here().items()}.get(name)


@cache
def _schema(kind: Kind, system: System | None) -> Schema:
    if kind == "house rule":
        return house_schema([system] if system else [])
    return game_schema() if kind == "game" else schema_of(ProjectFile if kind == "project" else BookFile)


def _shapes(schema: Schema) -> Iterator[Schema]:
    yield schema
    for inner in [*schema.get("anyOf", ()), *([schema["items"]] if schema.get("items") else ())]:
        yield from _shapes(inner)


def _help_at(workspace: Workspace, cursor: Cursor, *, afresh: bool = False) -> _Help | None:
    kind, place = kind_of(workspace, cursor.path), place_of(cursor)
    return _Help(workspace, cursor, kind, place, afresh=afresh) if kind and place else None


def complete(workspace: Workspace, cursor: Cursor) -> list[Suggestion]:
    if not (here := _help_at(workspace, cursor)):
        return []
    word, before = here.place.word, here.place.before
    start = max(0, cursor.column - len(_NAME.findall(before)[0] if here.in_a_formula else before))
    schemas, names = here.schemas(word.under), here.names_here()
    if word.role != "value":
        keys = {key: each for schema in schemas for key, each in schema.get("properties", {}).items()}
        if word.role == "header":
            keys = {key: each for key, each in keys.items() if any(s.get("type") == "object" for s in _shapes(each))}
        details = {key: each.get("description", "") for key, each in keys.items()}
        details = details or {name: each.detail for name, each in names.items()}
        return [Suggestion(key, start, detail, "key") for key, detail in details.items()]
    listed = [] if word.under == ("system",) else [value for schema in schemas for value in schema.get("enum", ())]
    listed += [False, True] if any(schema.get("type") == "boolean" for schema in schemas) else []
    suggestions = []
    for value in dict.fromkeys(listed or names):
        name = names.get(value, Name(""))
        text = value if word.is_quoted and isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        suggestions.append(
            Suggestion(text, start, name.detail or name.kind, "rule" if name.kind in RULE_KINDS else "name")
        )
    return suggestions


def hover(workspace: Workspace, cursor: Cursor) -> str:
    if not (here := _help_at(workspace, cursor, afresh=True)):
        return ""
    name, found = here.named()
    if found and found.rule and here.system:
        return card(here.system, found.rule, AS_WRITTEN)
    if found:
        return f"**{escaped(name)}** ({found.kind})\n\n{escaped(found.detail)}".strip()
    schemas = here.schemas([*here.place.word.under, name]) if here.place.word.role != "value" else []
    return next((escaped(schema["description"]) for schema in schemas if "description" in schema), "")


def define(workspace: Workspace, cursor: Cursor) -> list[Location]:
    found = here.named()[1] if (here := _help_at(workspace, cursor)) else None
    return [found.location] if found and found.location else []

"""The project, read back from the files that `table_files.py` packed. A game is loaded when it is first asked for."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import Any

from aswritten.basics.errors import FaultyFile
from aswritten.basics.names import slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.formulas.games import build_game
from aswritten.house_rules.building import build_house_rules
from aswritten.house_rules.draft import Draft
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.python_files import run_code
from aswritten.house_rules.stacking import stacked
from aswritten.project import adapters
from aswritten.project.layout import ADAPTERS, HOUSE_RULES
from aswritten.project.loaded_code import LoadedCode

CONTENTS = "aswritten-live.json"


@dataclass(frozen=True)
class Game:
    """`at_table` is the game with what its house rules add, and `ruleset` has them all in force."""

    book: System
    at_table: System
    house_rules: Sequence[HouseRule]
    ruleset: Ruleset


class PackedProject:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.contents: dict[str, Any] = json.loads((root / CONTENTS).read_bytes())
        sys.path += [str(root / folder) for folder in (".", *self.contents["import_from"])]
        local = [system for file in self.contents["local"] for system in adapters.load_local(root / file)]
        local += [build_game(*((each["data"], self._toml(each)) for each in game)) for game in self.contents["in_toml"]]
        self._local = {system.name: system for system in local}
        self._games: dict[str, Game] = {}
        self._replacements: dict[str, Any] = {}

    def _toml(self, entry: dict[str, Any]) -> TomlFile:
        return TomlFile(self.root / entry["file"], (self.root / entry["file"]).read_text(encoding="utf-8"))

    def game(self, name: str) -> Game:
        if name not in self._games:
            book = self._local.get(name) or adapters.load_installed(
                EntryPoint(name, self.contents["installed"][name], ADAPTERS)
            )
            rules = self.house_rules(book)
            self._games[name] = Game(book, rules[0].at_table if rules else book, rules, stacked(rules))
        return self._games[name]

    def house_rules(self, book: System, *more: Draft) -> list[HouseRule]:
        """The table's house rules plus `more`. All are built again, since one may use a name that another adds."""
        drafts = [self._draft(book, entry) for entry in self.contents["house_rules"] if entry["game"] == book.name]
        drafts = sorted([*drafts, *more], key=lambda draft: slug(draft.file.path.stem))
        rules = build_house_rules(book, drafts)
        if problems := [problem for draft in drafts for problem in draft.problems]:
            raise FaultyFile([*dict.fromkeys(problems)])
        return rules

    def _draft(self, book: System, entry: dict[str, Any]) -> Draft:
        draft = Draft(entry["data"], self._toml(entry))
        if code := entry.get("code"):
            draft.code = (self.root / code).read_text(encoding="utf-8")
            if code not in self._replacements:
                self._replacements[code] = run_code(
                    draft.code, self.root / code, book, self.root / HOUSE_RULES, LoadedCode()
                )
            draft.replacements = [*self._replacements[code]]
        return draft

"""The shape of a game's TOML file, and of the parts that a house rule shares with it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field

from aswritten.basics import limits
from aswritten.basics.errors import FaultyFile, Mistake
from aswritten.basics.names import pick, slug, suggestion
from aswritten.formulas.games import Part
from aswritten.formulas.tables import SHEET_SUFFIXES, table_form
from aswritten.project.loaded_code import LoadedCode
from aswritten.project.sheets import read_sheet
from aswritten.project.text_files import read_bytes, text_of
from aswritten.project.toml_files import Model, read_toml
from aswritten.values.plain_data import grouped

FORMAT = 2
WHEN = 'Where this applies, as a formula such as "speed > 3".'


class Verdicts(Model):
    let: dict[str, Any] = Field(default={}, description="Named formulas. Each is worked out, or rolled, only once.")
    when: Any = Field(default=None, description=WHEN)
    illegal: str | None = Field(default=None, description="Why it is not allowed.")
    gm: str | None = Field(default=None, description="What the GM decides.")
    unspecified: str | None = Field(default=None, description="What the rules leave open.")


class RuleTable(Verdicts):
    """A new rule. Its inputs are those that its formula reaches."""

    name: str
    formula: Any = Field(default=None, alias="is", description="Its answer, as a formula.")
    text: str = Field(default="", description="The rule in plain words.")
    takes: dict[str, Any] = Field(default={}, description='Inputs of its own, such as { victim = "fighter" }.')
    gives: Any = Field(default=None, description='The names that it can give, such as ["hit", "miss"].')
    cites: list[str] | str = Field(
        default=[], description="The heading of the book that it encodes, or a list of them."
    )
    unit: str = Field(default="", description='What its numbers count, such as "zone" or "die/dice".')


class _BarTable(Verdicts):
    """What stops many moves at once."""

    only: list[str] = Field(default=[], description="The moves that it stops. Leave out to stop them all.")
    but: list[str] = Field(default=[], description="The moves that it does not stop.")
    text: str = ""
    cites: list[str] | str = Field(default=[])


class SceneTable(Model):
    """Play: some state, the moves that change it, and how it ends. A house rule adds to a scene by naming it."""

    name: str
    text: str = Field(default="", description="The scene in plain words.")
    turns: list[str] = Field(default=[], description="The sides, in the order that they move in each round.")
    ends: dict[str, Any] = Field(default={}, description="Each ending, with the formula that is true once it has come.")
    wants: dict[str, str] = Field(default={}, description="The ending that each side plays for.")
    tactics: dict[str, Any] = Field(default={}, description='How a side plays, such as "drink if hp < 3 else strike".')
    each_round: dict[str, Any] = Field(default={}, description="What the state becomes as each round starts.")
    bar: list[_BarTable] = Field(default=[], max_length=limits.LIST_ITEMS)
    cites: list[str] | str = Field(default=[], description="The heading of the book that it encodes.")


class MoveTable(Verdicts):
    """Something that a side can do in a scene."""

    name: str
    scene: str = ""
    by: list[str] | str = Field(default=[], description="The side that makes it, or a list of those that may.")
    text: str = Field(default="", description="The move in plain words.")
    picks: dict[str, Any] = Field(default={}, description='What the mover picks, such as { target = "foes" }.')
    each: dict[str, str] = Field(default={}, description='A list to play it for, such as { foe = "foes" }.')
    sets: dict[str, Any] = Field(default={}, alias="set", description="What the state becomes, as formulas.")
    keeps_turn: Any = Field(default=False, description="When the same side moves again, as a formula.")
    cites: list[str] | str = Field(default=[], description="The heading of the book that it encodes.")


class WatchTable(Model):
    """A situation that people care about. It leads the impact."""

    rule: str
    given: dict[str, Any] = Field(default={}, description="A value for each of the rule's inputs.")
    title: str = Field(default="", description="What the table calls this situation.")
    outcome: Any = Field(default=None, description="The outcome whose chance is shown.")


class _RulingTable(Model):
    name: str
    question: str
    readings: dict[str, str]
    default: str
    why: str


class PhraseTable(Model):
    """Words of your own for a step."""

    given: str = ""
    when: str = ""
    then: str = ""
    rule: str = ""
    into: str = ""
    answer: Any = None
    inputs: dict[str, Any] = Field(default={}, alias="with")


class _ThingTable(Model):
    """Someone or something that ordinary sentences can speak of."""

    called: list[str] = Field(default=[], description="Other nouns for it.")
    has: dict[str, list[str]] = Field(default={}, description="Its inputs and rules, each with the words for it.")
    kinds: dict[str, list[str]] = Field(default={}, description="Values that it can have, with nouns that imply each.")
    uses: dict[str, list[str]] = Field(default={}, description="Other things, with the verbs that tie it to each.")
    person: bool = Field(default=False, description='Whether it is "she" or "they", and not "it".')
    acts_for: str = Field(default="", description="A thing whose moves it makes, as a driver brakes.")


class GameFile(Model):
    """A game."""

    format: int = FORMAT
    name: str = Field(description="Its folder under features/.")
    title: str = Field(default="", description="What people call it.")
    ladder: dict[str, list[str]] = Field(default={}, description="Names in order, lowest first.")
    record: dict[str, dict[str, Any]] = Field(default={}, description="Kinds of thing, with the values of each field.")
    input: dict[str, Any] = Field(default={}, description="What a question can give, with the values of each.")
    parameter: dict[str, Any] = Field(default={}, description="Values from the book, which a house rule can set.")
    table: dict[str, dict[str, Any]] = Field(default={}, description="Rows, named by names, numbers or ranges.")
    ruling: list[_RulingTable] = Field(default=[])
    rule: list[RuleTable] = Field(default=[], max_length=limits.FORMULA_ROWS)
    scene: list[SceneTable] = Field(default=[], max_length=limits.LIST_ITEMS)
    move: list[MoveTable] = Field(default=[], max_length=limits.FORMULA_ROWS)
    after: dict[str, dict[str, Any]] = Field(default={})
    works_out: dict[str, str] = Field(default={})
    phrase: list[PhraseTable] = Field(default=[])
    thing: dict[str, _ThingTable] = Field(default={}, description="Whom and what a scenario can speak of.")
    synonyms: dict[str, list[str]] = Field(default={}, description="For a word of a step, others that mean the same.")
    usual: list[WatchTable] = Field(default=[])


def read_game_files(paths: Sequence[Path], root: Path, loaded: LoadedCode) -> list[list[Part]]:
    """For each game, the content of its files, with the rows of each spreadsheet put into its table.

    Files that give the same `name` are one game.
    """
    parts = [_read_part(path, loaded) for path in paths]
    games = [*grouped((slug(data["name"]), (data, file)) for data, file in parts).values()]
    for own in games:
        records = {slug(name): fields for data, _ in own for name, fields in data.get("record", {}).items()}
        for data, file in own:
            for name, raw in data.get("table", {}).items():
                try:
                    if "file" in (given := table_form(raw)):
                        data["table"][name] = given | _sheet(given, records, file.path, root, loaded)
                    elif "places" in given:
                        raise Mistake('"places" means nothing here')
                except Mistake as mistake:
                    raise FaultyFile([mistake.at(file.path, file.line_of("table", name, "file"))]) from None
    return games


def _read_part(path: Path, loaded: LoadedCode) -> Part:
    data, file = read_toml(path, GameFile)
    loaded.add_file(path, file.text.encode())
    if not 0 < data.format <= FORMAT:
        raise FaultyFile([file.mistake("format", "this game is in a later format", "Upgrade aswritten.").problem])
    return data.model_dump(by_alias=True, exclude_unset=True), file


def _sheet(
    table: Mapping[str, Any], records: Mapping[str, Any], game: Path, root: Path, loaded: LoadedCode
) -> dict[str, Any]:
    if "rows" in table or not isinstance(table.get("record"), str):
        raise Mistake("a table with a file has a record, and no rows", 'Write record = "…", to say what a row is.')
    record = pick(table["record"], records, "there is no record")
    path = game.parent / str(table["file"]).replace("\\", "/").replace("\0", "")
    # Read only a sheet inside the project. The TOML may come from a stranger, and an error message would show a line of
    # whatever file it names.
    if path.suffix.lower() not in SHEET_SUFFIXES or not path.resolve().is_relative_to(root.resolve()):
        raise Mistake(
            f'"{table["file"]}" is no .csv or .tsv file in this project', "Save the sheet as CSV, beside this file."
        )
    if not path.is_file():
        names = [each.name for each in game.parent.iterdir() if each.suffix.lower() in SHEET_SUFFIXES]
        raise Mistake(f'there is no file "{table["file"]}" beside this one', suggestion(path.name, names))
    loaded.add_file(path, content := read_bytes(path, limits.SHEET_BYTES))
    fields = {slug(name): isinstance(raw, dict) and "default" in map(slug, raw) for name, raw in record.items()}
    return read_sheet(text_of(content, path), path, fields)

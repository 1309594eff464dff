"""JSON Schemas of the TOML files. `schema` prints them, and the language server completes keys from them.

Taplo, which is behind most editors' TOML support, completes nothing under `if`, nor beside `allOf`. So all that can be
completed stands in plain `properties`, and conditions only narrow it.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from aswritten.core.rules import Table
from aswritten.core.system import System
from aswritten.house_rules.files import HouseFile
from aswritten.project.game_files import GameFile
from aswritten.project.toml_files import Model
from aswritten.values.domains import Choice, Collection, Domain, Either, Fractions, Numbers, Record
from aswritten.values.plain_data import grouped
from aswritten.values.wording import outcome_key, plain

Schema = dict[str, Any]
_ROWS_NAMED = 100
# Descriptions of the keys in the long form of an input, parameter or table. The pydantic models do not list these keys,
# since each of the three has a short form too.
_VALUES = {
    "values": 'What it can be: a range such as "0..3", a list of names, or the name of a ladder or record.',
    "list": "For a list, what each item can be.",
    "at_least": "The fewest items of a list.",
    "at_most": "The most items of a list.",
    "unit": 'What its numbers count, such as "zone" or "die/dice".',
}
_ABOUT = {"text": "What it is, in plain words.", "cites": "The heading of the book that it comes from."}
_VARIABLE = _VALUES | {"default": "Its value where none is given."}
_PARAMETER = {"value": "The book's value."} | _VALUES | _ABOUT
_TABLE = {
    "rows": "The rows, where the table has any of these other keys.",
    "record": "The record that each row is.",
    "file": "A CSV or TSV file of the rows, beside this one.",
    "values": "What each row can hold.",
    "unit": _VALUES["unit"],
} | _ABOUT


def schema_of(model: type[Model]) -> Schema:
    """A model's JSON Schema with each `$ref` inlined, so that one use of a definition can be narrowed alone."""
    whole = model.model_json_schema()
    tables = whole.pop("$defs", {})

    def spelt_out(part: Any) -> Any:
        if isinstance(part, dict):
            own = {key: spelt_out(each) for key, each in part.items() if key != "$ref"}
            return spelt_out(tables[part["$ref"].rpartition("/")[2]]) | own if "$ref" in part else own
        return [*map(spelt_out, part)] if isinstance(part, list) else part

    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **spelt_out(whole)}


def game_schema() -> Schema:
    """The schema of a game's TOML file. It names nothing from any game, so it works while a game is still faulty."""
    schema = _with_variables(schema_of(GameFile))
    schema["properties"]["parameter"]["additionalProperties"] = _described(_PARAMETER)
    schema["properties"]["table"]["additionalProperties"] |= _described(_TABLE)
    return schema


def house_schema(systems: Iterable[System]) -> Schema:
    """The schema of a house rule. It completes names from all these games, but allows only those of its `system`."""
    schema = _with_variables(schema_of(HouseFile))
    games = {system.name: _names_of(system) for system in systems}
    if not games:
        return schema
    properties = schema["properties"]
    properties["system"]["enum"] = [*games]
    for section in ("set", "add"):
        named = grouped(pair for game in games.values() for pair in game[section]["properties"].items())
        properties[section] |= _object({name: _any_of(meanings) for name, meanings in named.items()})
    for section in ("change", "limit", "watch"):
        rules = (name for game in games.values() for name in game[section]["items"]["properties"]["rule"]["enum"])
        properties[section]["items"]["properties"]["rule"]["enum"] = [*dict.fromkeys(rules)]
    condition: Schema = {}
    for name, game in games.items() if len(games) > 1 else ():
        otherwise = {"else": condition} if condition else {}
        condition = {"if": {"properties": {"system": {"const": name}}}, "then": {"properties": game}, **otherwise}
    return schema | condition


def _with_variables(schema: Schema) -> Schema:
    schema["properties"]["input"]["additionalProperties"] = _described(_VARIABLE)
    schema["properties"]["record"]["additionalProperties"]["additionalProperties"] = _described(_VARIABLE)
    return schema


def _described(keys: dict[str, str]) -> Schema:
    return {"properties": {key: {"description": words} for key, words in keys.items()}}


def _any_of(schemas: Sequence[Schema]) -> Schema:
    distinct = [*{json.dumps(each): each for each in schemas}.values()]
    return {"anyOf": distinct} if distinct[1:] else distinct[0]


def _names_of(system: System) -> Schema:
    settings, rows = {}, {}
    for name, parameter in system.parameters.items():
        value = _values(system.widen(parameter.domain))
        if isinstance(parameter, Table):
            rows[name] = {"type": "object", "additionalProperties": value, "description": parameter.about.doc}
        if isinstance(parameter, Table) and parameter.keys.complete and parameter.keys.size <= _ROWS_NAMED:
            value = _object({outcome_key(key): value for key in system.widen(parameter.keys).values()})
        elif isinstance(parameter, Table):
            value = {"type": "object", "additionalProperties": value}
        settings[name] = {**value, "description": parameter.about.doc}
    of_a_rule = {"items": {"properties": {"rule": {"enum": [*system.rules]}}}}
    rules = [rule for rule in system.rules.values() if rule.kind != "table"]
    fields = [f"{r.name}.{field}" for r in rules if isinstance(r.result, Record) for field in r.result.parts.fields]
    change = {"items": {"properties": {"rule": {"enum": [*(rule.name for rule in rules), *fields]}}}}
    return {"set": _object(settings), "add": _object(rows), "change": change, "limit": of_a_rule, "watch": of_a_rule}


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _values(domain: Domain) -> Schema:
    match domain:
        case Numbers():
            bounds = {"minimum": domain.low, "maximum": domain.high}
            return {"type": "integer"} | {key: bound for key, bound in bounds.items() if bound is not None}
        case Choice():
            options = ["none" if option is None else plain(option) for option in domain.options]
            spellings = [name.lower() for name in domain.names] if isinstance(options[0], str) else []
            return {"enum": [*dict.fromkeys(options + spellings)]}
        case Fractions():
            return {"type": ["number", "string"]}
        case Record():
            return _object({name: _values(field) for name, field in domain.parts.fields.items()})
        case Collection():
            return {"type": "array", "items": _values(domain.item)}
        case Either():
            return {"anyOf": [*map(_values, domain.members)]}
    return {"type": "string"}

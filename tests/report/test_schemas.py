import asyncio
import json
import shutil
import tomllib

import jsonschema
import pytest
from lsprotocol import types
from pygls.lsp.client import LanguageClient

from table import REPOSITORY

CARTS = 'name = "carts"\n[parameter]\nseats = { value = 10, values = "10..20" }\nwheels = 4\n'


@pytest.fixture
def two_games(bare):
    bare.write("aswritten.toml", 'systems = ["ferry", "carts"]\nadapters = ["ferry.py", "carts.toml"]')
    bare.write("carts.toml", CARTS)
    return bare


def allows(schema, text):
    return jsonschema.Draft202012Validator(schema).is_valid(tomllib.loads(text))


def test_a_house_rule_is_held_to_its_own_game(two_games):
    schema = two_games.run("schema").json
    jsonschema.Draft202012Validator.check_schema(schema)
    lines = "[set]\nseats = 4", "[set]\nseats = 12", "[set]\nwheels = 3", '[[change]]\nrule = "fare"'
    assert [allows(schema, f'system = "ferry"\n{line}') for line in lines] == [True, False, False, True]
    assert [allows(schema, f'system = "carts"\n{line}') for line in lines] == [False, True, True, False]


def test_the_schema_of_games_takes_real_ones_and_needs_none_to_load(two_games, fight):
    two_games.write("carts.toml", "broken")
    schema = two_games.run("schema", "--games").json
    lantern_run = (REPOSITORY / "examples/lantern-run/games/lantern_run.toml").read_text(encoding="utf-8")
    assert all(allows(schema, text) for text in (CARTS, lantern_run, fight.read("barrow.toml")))
    assert not any(allows(schema, text) for text in ('title = "No name"', CARTS + '[[rule]]\nname = "r"\nwas = "1"'))


async def offered_by_taplo(root, texts):
    """What it completes at the end of each text."""
    client, configured, found = LanguageClient("test", "1"), asyncio.Event(), []

    @client.feature(types.WORKSPACE_CONFIGURATION)
    def settings(params):
        configured.set()
        # With no catalogue, it fetches nothing.
        return [{"schema": {"enabled": True, "catalogs": []}} for _ in params.items]

    await client.start_io("taplo", "lsp", "stdio")
    folders = [types.WorkspaceFolder(root.as_uri(), "table")]
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities(), workspace_folders=folders))
    client.initialized(types.InitializedParams())
    await configured.wait()
    for number, text in enumerate(texts):
        uri, lines, items = (root / f"{number}.toml").as_uri(), text.split("\n"), None
        at_end = types.Position(len(lines) - 1, len(lines[-1]))
        # It says nothing when it has taken in its settings and the schema, so ask until it has.
        for _ in range(50):
            client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "toml", 1, text)))
            await asyncio.sleep(0.1)
            params = types.CompletionParams(types.TextDocumentIdentifier(uri), at_end)
            if items := await client.text_document_completion_async(params):
                break
        found.append({item.label.strip('"') for item in items or ()})
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return found


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("taplo"), reason="Taplo is not installed")
def test_taplo_completes_house_rules_and_games(two_games):
    two_games.write("house.json", json.dumps(two_games.run("schema").json))
    two_games.write("game.json", json.dumps(two_games.run("schema", "--games").json))
    house, game = '#:schema ./house.json\nsystem = "ferry"\n', '#:schema ./game.json\nname = "g"\n'
    wanted = {
        house + "ti": "title",
        house + "[set]\nse": "seats",
        house + "[[change]]\nrule = ": "fare",
        game + "[[rule]]\n": "takes",
        game + "[input.load]\nde": "default",
    }
    offered = asyncio.run(asyncio.wait_for(offered_by_taplo(two_games.root, wanted), 60))
    assert [name for name, found in zip(wanted.values(), offered, strict=True) if name not in found] == []

"""Each test runs the command in new processes, as a user does, with a cache of its own."""

import sqlite3
from contextlib import closing

import pytest

from table import Table

ADAPTER = """
import os
import sys
from pathlib import Path
from aswritten import System

sys.path.insert(0, str(Path(__file__).with_name("lib")))
from tolls import TOLL

game = System("game", "Game")
HERE = Path(__file__).parent
extra = TOLL + int((HERE / "data/extra.txt").read_text()) + len(list((HERE / "data").iterdir()))
extra += int(os.environ.get("SURCHARGE", 0))
base = game.parameter("base", 1, "")

@game.rule
def fee() -> int:
    print("worked out")
    return base() + extra
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    # Python's own bytecode can miss an edit within the same second.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    table = Table(tmp_path / "table")
    table.write("aswritten.toml", 'systems = ["game"]\nadapters = ["game.py"]')
    table.write("game.py", ADAPTER)
    table.write("lib/tolls.py", "TOLL = 10")
    table.write("data/extra.txt", "100")
    table.write("sources/game.md", "# Fees\n\nEvery crossing has a fee to pay.")
    quote = "> has a fee\n> -- game, Fees"
    table.write("features/game/a.feature", f"Feature: F\n{quote}\nScenario: S\nThen the fee is 112")
    table.write("house-rules/dear.toml", 'system = "game"\n[set]\nbase = 2')
    table.write("house-rules/dear.feature", "Feature: F\nScenario: S\nThen the fee is 113")
    assert (table.spawn("accept").status, table.spawn("check").status) == (0, 0)
    return table


def entries(table):
    return list((table.root.parent / "cache/aswritten/results-1").iterdir())


def test_an_unchanged_project_runs_no_rule_unless_asked_to(game):
    kept, afresh = game.spawn("check"), game.spawn("check", "--no-cache")
    assert (kept.out, "worked out" in kept.err, "worked out" in afresh.err) == (afresh.out, False, True)


def test_rewording_a_house_rule_runs_no_rule_and_still_shows_the_new_words(game):
    game.spawn("check", "--format", "markdown")
    game.write("house-rules/dear.toml", 'system = "game"\ntitle = "Tolls up"\nset = { base = 2 }')
    outcome = game.spawn("check", "--format", "markdown")
    assert ("Tolls up" in outcome.out, "worked out" in outcome.err) == (True, False)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("game.py", "base() + extra", "base() - extra"),
        ("lib/tolls.py", "10", "11"),
        ("data/extra.txt", "100", "101"),
        ("data/more.txt", None, ""),
        ("aswritten.toml", '["game"]', '["game", "nothing"]'),
        ("sources/game.md", "has a fee", "has no fee"),
        ("features/game/a.feature", "112", "111"),
        ("features/game/b.feature", None, "Feature: F\nScenario: S\nThen the fee is 0"),
        ("house-rules/dear.toml", "2", "3"),
        ("house-rules/dear.feature", "113", "114"),
        ("house-rules/dear.impact.md", "not 1", "not 0"),
        (
            "house-rules/dear.py",
            None,
            "from aswritten import replaces\nimport game\n@replaces(game.fee)\ndef f(): return 0",
        ),
    ],
)
def test_no_edit_is_passed_on_an_old_result(game, name, old, new):
    game.write(name, new) if old is None else game.edit(name, old, new)
    assert game.spawn("check").status != 0


def test_nor_is_a_deleted_acceptance_or_another_environment(game):
    assert game.spawn("check", SURCHARGE="1").status == 1
    assert game.spawn("check").status == 0
    (game.root / "house-rules/dear.impact.md").unlink()
    assert game.spawn("check").status == 1


@pytest.mark.parametrize("damage", [lambda bad, good: bad[:-9], lambda bad, good: b"", lambda bad, good: good])
def test_a_damaged_or_swapped_entry_is_not_used(game, damage):
    passing = {path.read_bytes() for path in entries(game)}
    game.edit("features/game/a.feature", "112", "111")
    game.spawn("check")
    [untouched] = passing & {path.read_bytes() for path in entries(game)}
    for failing in (path for path in entries(game) if path.read_bytes() != untouched):
        failing.write_bytes(damage(failing.read_bytes(), untouched))
    outcome = game.spawn("check")
    assert (outcome.status, "worked out" in outcome.err) == (1, True)


def test_a_cache_that_cannot_be_written_is_no_error(game):
    assert game.spawn("check", XDG_CACHE_HOME=str(game.root / "aswritten.toml")).status == 0


@pytest.mark.parametrize(
    "code",
    [
        "try:\n    from errata import EXTRA\nexcept ImportError:\n    EXTRA = 0",
        "import os\nEXTRA = int(os.path.exists('errata.py'))",
        "import sqlite3\nEXTRA = sqlite3.connect('t.db').execute('pragma user_version').fetchone()[0]",
    ],
)
def test_code_that_looks_where_no_hook_hears_is_run_afresh(bare, code):
    bare.write("ferry.py", f"{bare.read('ferry.py')}\n{code}\nferry.parameter('extra', EXTRA, '')")
    bare.write("features/ferry/a.feature", "Feature: F\nScenario: S\nThen the extra is 0")
    assert bare.spawn("check").status == 0
    bare.write("errata.py", "EXTRA = 1")
    with closing(sqlite3.connect(bare.root / "t.db")) as database:
        database.execute("pragma user_version = 1")
    assert "actual: 1" in bare.spawn("check").out

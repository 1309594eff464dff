"""The server in a real editor, set up with the lines from the manual."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from fights import game_at
from table import REPOSITORY

pytestmark = pytest.mark.slow
SET_UP = re.search(r"(?s)```lua\n(.*?)```", (REPOSITORY / "docs/how-to/use-an-editor.md").read_text("utf-8"))[1]
FEATURE = "Feature: F 🎲\n  Scenario: S\n    Given the riders are 2\n    Then the fare is 7\n"


@pytest.fixture
def neovim(tmp_path):
    command = ["nvim", "--clean", "-l", "-"]
    if (
        not shutil.which("nvim")
        or subprocess.run(command, input=b"assert(vim.lsp.config)", capture_output=True).returncode
    ):
        pytest.skip("Neovim 0.11 or later is not installed")

    def run(table, script, trusted="true", encoding="utf-16"):
        units = (
            f'vim.lsp.config("*", {{ capabilities = {{ general = {{ positionEncodings = {{ "{encoding}" }} }} }} }})'
        )
        parts = (
            Path(__file__).with_name("neovim.lua").read_text("utf-8"),
            units,
            SET_UP.replace("false", trusted),
            script,
        )
        path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
        environment = os.environ | {"PATH": path, "XDG_STATE_HOME": str(tmp_path / "state")}
        done = subprocess.run(
            command, input="\n".join(parts), cwd=table.root, env=environment, capture_output=True, encoding="utf-8"
        )
        log = "".join(each.read_text("utf-8") for each in tmp_path.glob("state/nvim/**/lsp.log"))
        assert (done.returncode, "Traceback" in log) == (0, False), done.stderr + log
        return [*map(json.loads, done.stdout.splitlines())]

    return run


def test_writing_a_feature(bare, neovim):
    path = bare.write("features/ferry/a.feature", saved := FEATURE.replace("\n", "\r\n").encode())
    bare.write("ferry.py", bare.read("ferry.py") + "\nprint('Content-Length: 1')\n")
    script = """
        vim.cmd.edit("features/ferry/a.feature")
        errors("expected")
        retype(4, "    Then the guild sh")
        errors("guild sh")
        complete(4, "the guild share is")
        retype(4, "    Then the fare is 6")
        errors("^$")
        say(ask("hover", 4).contents.value)
        say(ask("definition", 4)[1])
        save("ferry.py", '"pennies_each", 3', '"pennies_each", 4')
        errors("expected")
        say(messages)
    """
    wrong, unknown, completed, mended, hover, place, dearer, messages = neovim(bare, script)
    assert (wrong, mended, messages) == (["4|Then the fare is 7|expected 7, but got 6"], [], [])
    assert unknown[0].startswith("4|")
    assert completed.startswith("    Then the guild share is")
    assert "**fare**: 6" in hover
    assert place["uri"].endswith("/ferry.py")
    assert bare.read("ferry.py").split("\n")[place["range"]["start"]["line"] + 1].startswith("def fare(")
    assert dearer == ["4|Then the fare is 6|expected 6, but got 8"]
    assert path.read_bytes() == saved


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8"])
def test_writing_a_house_rule_that_is_not_saved_yet(bare, neovim, encoding):
    (bare.root / "house-rules").mkdir()
    script = """
        vim.cmd.edit("house-rules/new.toml")
        local change = [[change = [{ rule = "fare", when = "riders > 5", gm = "🎲" }, { rule = "fare", to = "%s]]
        vim.api.nvim_buf_set_lines(0, 0, -1, false, { 'system = "ferry"', change:format('tolls" }]') })
        errors("tolls")
        retype(2, change:format("1 + sea"))
        complete(2, "seats")
        retype(2, vim.fn.getline(2) .. '" }]')
        errors("accepted")
    """
    unknown, completed, gated = neovim(bare, script, encoding=encoding)
    assert unknown == ['2|tolls|"tolls" is not a name that this formula knows']
    assert completed.endswith('gm = "🎲" }, { rule = "fare", to = "1 + seats')
    assert gated == ['1|system = "ferry"|nobody has accepted what new changes']
    assert not any((bare.root / "house-rules").iterdir())


def test_no_python_runs_until_the_project_is_trusted(bare, neovim):
    bare.write("features/ferry/a.feature", FEATURE)
    mark = "\nopen('ran', 'w').close()\n"
    bare.write("ferry.py", (bare.read("ferry.py") + mark).encode())
    # Python would import this in place of its own module, if the project's folder were on its path.
    bare.write("pickle.py", mark)
    script = """
        vim.cmd.edit("features/ferry/a.feature")
        errors("^$")
        retype(3, "    Gven the riders are 2")
        errors("description")
        retype(3, "    Given the riders are 2")
        say({ vim.fn.filereadable("ran"), messages })
        client():notify("workspace/didChangeConfiguration", { settings = { aswritten = { trusted = true } } })
        errors("expected 7")
    """
    _, misspelt, (ran, [message]), trusted = neovim(bare, script, trusted="false")
    assert (misspelt[0][0], ran, "has not run ferry.py" in message) == ("3", 0, True)
    assert (len(trusted), (bare.root / "ran").exists()) == (1, True)


def test_a_game_that_hangs_or_dies_does_not_take_the_server_with_it(bare, neovim):
    # The sum runs in C, where the engine's own time limit cannot interrupt it.
    bare.edit("ferry.py", '    raise GmDecides("the GM sets it")', "    return sum(range(10**15))")
    bare.write("ferry.py", bare.read("ferry.py") + "\n# end\n")
    bare.write("features/ferry/a.feature", FEATURE.replace("fare", "livestock fare") + "  Scenario: Empty\n")
    script = """
        vim.cmd.edit("features/ferry/a.feature")
        errors("no steps")
        say(ask("hover", 3).contents.value)
        retype(4, "    Then the fare is 7")
        errors("expected 7")
        save("ferry.py", "# end", "import os; os._exit(3)")
        errors("without an answer")
        save("ferry.py", "os._exit(3)", "")
        errors("expected 7")
    """
    meanwhile, hover, after_the_hang, dead, mended = neovim(bare, script)
    assert (meanwhile, "riders: 2" in hover) == (["5|Scenario: Empty|this scenario has no steps"], True)
    assert dead == ["1|Feature: F 🎲|the process that runs the rules ended without an answer"]
    assert sorted(after_the_hang) == sorted(mended) == ["4|Then the fare is 7|expected 7, but got 6", *meanwhile]


def test_a_saved_toml_game_reaches_an_open_feature(tmp_path, neovim):
    table = game_at(tmp_path / "game", "[parameter]\npace = 2\n")
    table.write("features/g/a.feature", "Feature: F\n  Scenario: S\n    Then the pace is 2\n")
    script = """
        vim.cmd.edit("features/g/a.feature")
        errors("^$")
        save("g.toml", "pace = 2", "pace = 3")
        errors("expected")
        say(messages)
    """
    assert neovim(table, script, trusted="false") == [[], ["3|Then the pace is 2|expected 2, but got 3"], []]

from pathlib import Path

import pytest

from aswritten.lsp.toml_places import place_of
from editing import Editing, cursor_in
from fights import game_at

RULE = "house-rules/new.toml"
HEAD = 'system = "ferry"\n'
CHANGE = HEAD + '[[change]]\nrule = "{}"\nto = "{}'
GAME = """name = "g"
[record.cart]
wheels = "2..4"
[input]
cart = "cart"
ground = ["road", "mud"]
[parameter]
pace = { value = 2, text = "Miles for each wheel." }
[[rule]]
name = "speed"
is = "cart.wheels * pace"
"""


@pytest.fixture
def editing(bare):
    return Editing(bare)


@pytest.fixture
def game(tmp_path):
    return Editing(game_at(tmp_path, GAME.partition("\n")[2]))


@pytest.mark.parametrize(
    ("text", "role", "under", "before"),
    [
        ("ti‸", "key", (), "ti"),
        ("[[cha‸", "header", (), "cha"),
        ("[set]\nplanks.‸", "key", ("set", "planks"), ""),
        ("[[Change]]\nto = 'min(a, ‸", "value", ("change", "to"), "min(a, "),
        ('[[move]]\nset = { a = "x # [", b.c = """1 +\n ‸"""}', "value", ("move", "set", "b", "c"), "1 +\n "),
        ("[[watch]]\ngiven = { a = [1, [2]], ‸", "key", ("watch", "given"), ""),
        ('a = [\n  "x",\n  "‸",\n]', "value", ("a",), ""),
        ('a = ["x",\n[set]\nb = "open\n‸', "key", ("set",), ""),
    ],
)
def test_the_cursors_place_is_found_in_broken_toml(text, role, under, before):
    place = place_of(cursor_in(Path("x.toml"), text))
    assert (place.word.role, place.word.under, place.before) == (role, under, before)


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        (RULE, HEAD + "[set]\nseets = 4", 3, "seets"),
        (RULE, HEAD + "[set]\nseats = ", 3, "not valid TOML"),
        (RULE, CHANGE.format("fare", 'riders + tolls"'), 4, '"tolls" is not a name'),
        ("aswritten.toml", 'adapters = ["ferry.py"]\nsystems = ["fery"]', 2, 'no system called "fery"'),
        ("features/ferry/ferry.book.toml", 'title = "F"\nheadngs = []', 2, '"headngs" means nothing'),
    ],
)
def test_unsaved_toml_has_the_errors_of_check(editing, name, text, line, words):
    [(found, message)] = editing.errors(name, text)
    assert (found, words in message) == (line, True)


def test_a_game_is_checked_as_typed_and_stays_as_saved(game):
    assert game.errors("g.toml", GAME) == []
    assert [line for line, _ in game.errors("g.toml", GAME.replace("* pace", "* paec"))] == [11]
    assert game.table.read("g.toml") == GAME


def test_other_toml_is_left_alone(editing):
    assert editing.errors("pyproject.toml", "[project") == []
    assert editing.offered("pyproject.toml", "‸") == []


def test_the_gate_follows_the_check(bare):
    text = HEAD + "[set]\nseats = 4\n"
    bare.write(RULE, text)
    bare.write("house-rules/other.toml", HEAD + "[set]\nsafe_total = 8\n")
    assert bare.run("accept", "new").status == 0
    editing, edited = Editing(bare), text.replace("4", "5")
    assert editing.errors(RULE, text, "gate") == []
    assert editing.ask("check", RULE, edited) == ([], (), True)
    assert editing.errors(RULE, edited, "gate") == [(3, "what new changes is no longer what was accepted")]


def test_a_games_slow_stage_finds_a_ruling_that_changes_nothing(game):
    text = GAME + '[[ruling]]\nname = "r"\nquestion = "?"\nreadings = { a = "A", b = "B" }\ndefault = "a"\nwhy = "."'
    assert game.ask("check", "g.toml", text).gate_is_due
    assert game.errors("g.toml", text, "gate") == [(12, 'the readings "a" and "b" of r never differ')]


@pytest.mark.parametrize(
    ("text", "some", "none"),
    [
        ("‸", ["system", "title"], ["seats"]),
        (HEAD + "[[‸", ["change", "limit"], ["title"]),
        ("system = ‸", ['"ferry"'], ['"fate"']),
        (HEAD + "[set]\nse‸", ["seats", "odd_penny"], ["fare"]),
        (HEAD + "[set]\nplanks.‸", ["raft", "barge"], ["seats"]),
        (HEAD + '[set]\nodd_penny = "‸', ["up", "down"], []),
        (HEAD + "[[change]]\n‸", ["rule", "to", "when"], ["title"]),
        (HEAD + '[[change]]\nrule = "‸"', ["fare", "strike_rock.holes"], ["planks"]),
        (HEAD + '[[watch]]\nrule = "fare"\ngiven = { ‸', ["riders", "returning"], ["skill"]),
        (CHANGE.format("fare", "min(‸"), ["as_written", "riders", "seats", "planks", "raft", "floor"], ["skill"]),
        (CHANGE.format("is_sunk", "boat.‸"), ["hull", "holes"], ["seats"]),
        (CHANGE.format("fare", '‸"\nlet = { tip = "1" }\n[input]\nwet = [false, true]'), ["tip", "wet"], []),
        (HEAD + 'text = "the ‸', [], ["seats"]),
        (HEAD + "# ‸", [], ["title"]),
    ],
)
def test_a_house_rule_completes_what_can_stand_there(editing, text, some, none):
    offered = editing.offered(RULE, text)
    assert [name for name in some + none if name in offered] == some


def test_a_formula_is_completed_from_the_start_of_its_name(editing):
    assert {each.start for each in editing.ask("complete", RULE, CHANGE.format("fare", "1 + ri‸"))} == {10}


def test_a_half_typed_game_completes_its_saved_and_its_unsaved_names(game):
    text = GAME.replace("[parameter]", "[parameter]\ntoll = 1") + '[[rule]]\nname = "cost"\n'
    assert {"toll", "speed", "ground", "mud"} <= {*game.offered("g.toml", text + 'is = "2 * ‸')}
    assert "as_written" not in game.offered("g.toml", text + 'is = "‸')
    assert game.offered("g.toml", text + 'is = "cart.‸') == ["wheels"]
    assert game.offered("g.toml", text + "is = 'roll(\"2d‸") == []
    assert "toll" in game.offered("g.toml", text + "is = 'roll(\"{‸")
    assert "default" in game.offered("g.toml", GAME.replace("[input]", "[input]\nload = { ‸"))


def test_hover_and_definition_in_a_house_rule(editing):
    text = CHANGE.format("fare", "as_written + sea‸ts")
    assert "Riders on one crossing.\n\nIt is 6" in editing.ask("hover", RULE, text)
    assert editing.defined(RULE, text)[0].startswith("seats = ferry.parameter")
    assert "What a crossing costs." in editing.ask("hover", RULE, CHANGE.format("fa‸re", ""))
    assert editing.defined(RULE, HEAD + "[set]\npla‸nks.raft = 1") == ["planks = ferry.table("]
    assert editing.ask("hover", RULE, 'sys‸tem = "ferry"') == "The game that it changes."


def test_a_definition_in_the_same_file_is_at_its_unsaved_line(game):
    text = "# One.\n# Two.\n" + GAME.replace("* pace", "* pa‸ce")
    assert [(path.name, line) for path, line in game.ask("define", "g.toml", text)] == [("g.toml", 10)]
    assert "Miles for each wheel." in game.ask("hover", "g.toml", text)


def test_every_half_typed_start_of_a_game_gets_an_answer(game, capsys):
    for end in range(len(GAME)):
        for task in ("check", "complete", "hover", "define"):
            assert game.ask(task, "g.toml", GAME[:end] + "‸") is not None, (task, GAME[:end])
    assert capsys.readouterr().err == ""


def test_help_uses_unsaved_text_and_outlasts_a_faulty_save(game):
    text = GAME.replace("Miles", "Leagues").replace("* pace", "* pa‸ce")
    assert "Leagues for each wheel." in game.ask("hover", "g.toml", text)
    game.table.write("g.toml", half_typed := GAME + '[[rule]]\nis = "cart.')
    game.workspace.reload()
    assert game.offered("g.toml", half_typed + "‸") == ["wheels"]

"""`holes`, and what `check`, `diff` and `accept` make of them."""

import pytest

from aswritten.basics import limits
from fights import game_at, told

CLIMB = """
[input]
height = { values = "0..9", default = 0 }
rope = { values = "0..3", default = 1 }
[[scene]]
name = "climb"
ends = { top = "height >= 4"ENDS }
wants = { player = "top" }
[[move]]
name = "haul"
set = { height = 'height + roll("d2")' }
"""
FEATURE = "Feature: F\nScenario: S\nGiven the dice show 1\nWhen we play haul\nThen the height is 1"


def climb(tmp_path, more="", ends=""):
    table = game_at(tmp_path, CLIMB.replace("ENDS", ends) + more)
    table.write("features/g/a.feature", FEATURE)
    return table


def moves_in(hole):
    return [step.removeprefix("When we play ") for step in hole["story"] if step.startswith("When")]


def test_a_sound_scene_has_no_hole(tmp_path):
    table = climb(tmp_path)
    found = table.json("holes", "g")
    assert found["holes"] == [] and found["scenes"][0]["complete"] and found["scenes"][0]["states"] == 6
    assert "Scenes  1 searched in full" in table.run("check").text


@pytest.mark.parametrize(
    ("kind", "more", "ends", "moves"),
    [
        ("unspecified", 'when = "height == 3"\nunspecified = "the ledge is not described"', "", ["haul"] * 3),
        ("gm", 'when = "height == 2"\ngm = "the GM describes the ledge"', "", ["haul"] * 2),
        ("dead_end", 'when = "height == 3"\nillegal = "no hold"', "", ["haul"] * 2),
        ("two_endings", "", ', tired = "height == 5"', ["haul"] * 3),
        ("out_of_range", '[after]\nhaul.rope = "rope - 1"', "", ["haul"] * 2),
        (
            "never_ends",
            '[after]\nhaul.height = "height * rope"\n[[move]]\nname = "cut"\nset = { rope = "0" }',
            "",
            ["cut"],
        ),
        ("unreachable_ending", "", ', fell = "rope == 0"', []),
        ("unused_move", '[[move]]\nname = "fly"\nwhen = "rope < 3"\nillegal = "no wings"', "", []),
        ("never_best", '[[move]]\nname = "cut"\nset = { rope = "0" }', ', fell = "rope == 0"', []),
    ],
)
def test_each_kind_of_hole_comes_with_its_shortest_story(tmp_path, kind, more, ends, moves):
    table, is_a_fault = climb(tmp_path, more, ends), kind in ("dead_end", "never_ends", "two_endings", "out_of_range")
    (hole,) = (each for each in table.json("holes", "g")["holes"] if each["kind"] == kind)
    assert (hole["scene"], moves_in(hole)) == ("climb", moves)
    assert table.run("holes", "g").status == table.run("check").status == int(is_a_fault)
    assert not is_a_fault or hole["story"][-1] in table.run("check").text
    if kind in ("unspecified", "gm"):
        assert told(table, "\n".join([*hole["story"], f"Then that is {kind} because ledge"])) == ""


def test_a_start_can_be_given(tmp_path):
    table = climb(tmp_path, 'when = "height == 1"\ngm = "loose rock"')
    assert table.json("holes", "g", "climb", "height=2")["holes"] == []
    assert table.json("holes", "g", "height=1")["holes"][0]["story"] == ["Given the height is 1", "When we play haul"]
    assert 'no scene "clmb"' in table.run("holes", "g", "clmb").text


def test_a_scene_with_no_start_is_not_said_to_be_searched(tmp_path):
    table = game_at(tmp_path, CLIMB.replace("ENDS", "").replace('{ values = "0..9", default = 0 }', '"0..9"'))
    table.write("features/g/a.feature", FEATURE.replace("Given", "Given the height is 0\nAnd"))
    assert "1 with no usual situation to search from" in table.run("check").text
    assert table.run("holes", "g").status == 2 and "climb height=…" in table.run("holes", "g").text


def test_a_scene_with_no_endings_is_searched_from_its_usual_situation(tmp_path):
    life = '[input]\nfuel = "0..3"\n[[scene]]\nname = "life"\n[[move]]\nname = "drive"\nset = { fuel = "fuel - 1" }\n'
    table = game_at(tmp_path, life + '[[usual]]\nrule = "life"\ngiven = { fuel = 2 }')
    (hole,) = table.json("holes", "g")["holes"]
    assert (hole["kind"], hole["story"]) == ("out_of_range", ["Given the fuel is 2", *["When we play drive"] * 3])


def test_a_search_that_is_cut_short_says_so_and_still_reaches_far(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "HOLES_WORK", 30_000)
    text = '[input]\nx = "0..100"\ny = "0..100"\n[[scene]]\nname = "s"\nends = { done = "y == 100" }\n'
    text += """[[move]]\nname = "go"\nlet = { n = 'roll("d2") - 1' }\nset = { x = "x + n", y = "y + 1 - n" }\n"""
    found = game_at(tmp_path, text + '[[move]]\nname = "fly"\nwhen = "x >= 0"\nillegal = "no"').json(
        "holes", "g", "x=0", "y=0"
    )
    assert not found["scenes"][0]["complete"]
    assert [(hole["kind"], len(moves_in(hole))) for hole in found["holes"]] == [("out_of_range", 101)]


def test_diff_says_which_holes_a_house_rule_opens_and_closes(tmp_path):
    table = climb(tmp_path, 'when = "height == 3"\nunspecified = "the ledge is not described"')
    table.write(
        "house-rules/h.toml",
        'system = "g"\n[after]\nhaul.height = "4 if height == 3 else height"\n'
        '[[move]]\nname = "pray"\nscene = "climb"\nwhen = "height == 2"\ngm = "the gods decide"',
    )
    assert [(each["kind"], each["change"]) for each in table.json("diff")["holes"]] == [
        ("gm", "opened"),
        ("unspecified", "closed"),
    ]
    assert "It closes a hole in the climb: unspecified (the ledge is not described)." in table.run("diff").text
    assert table.run("accept").status == 0


@pytest.mark.parametrize(
    "change",
    ['[[change]]\nrule = "haul"\nwhen = "height == 3"\nillegal = "no hold"', '[after]\nhaul.height = "min(height, 3)"'],
)
def test_a_new_fault_cannot_be_accepted(tmp_path, change):
    table = climb(tmp_path)
    table.write("house-rules/h.toml", f'system = "g"\n{change}')
    assert "It opens a fault in the climb" in table.run("diff").text
    assert table.run("accept").status == table.run("check").status == 1
    assert not (table.root / "house-rules/h.impact.md").exists()


def test_the_site_lists_where_the_book_runs_out(tmp_path):
    table = climb(tmp_path, 'when = "height == 3"\nunspecified = "the ledge is <b>not</b> described"')
    table.run("docs")
    page = table.read("site/games/g/index.html")
    assert "Where the book runs out" in page and "the ledge is &lt;b&gt;not" in page and "we play haul" in page

"""A game in TOML, from `init` to the gate."""

import pytest

from table import Table


@pytest.fixture
def carts(tmp_path):
    assert Table(tmp_path).run("init", "carts", "--game", "Cart Race", "--no-python").status == 0
    return Table(tmp_path / "carts")


def test_the_starter_is_green_with_no_python_under_both_runners(carts):
    assert not [*carts.root.rglob("*.py")]
    assert carts.run("check", "--fail-under", "100").status == 0
    assert carts.json("mutate")["survivors"] == []
    assert carts.spawn("-p", "no:cacheprovider", "features", module="pytest").status == 0
    assert "rolls 2d6" in carts.run("list").out


def test_an_edit_to_the_game_is_not_hidden_by_the_cache(carts):
    assert carts.spawn("check").status == 0
    carts.edit("games/cart_race.toml", "empty_speed = 8", "empty_speed = 9")
    assert carts.spawn("check").status == 1


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("crates * crate_drag", "crates * crate_drag + 0 * floor(1 / (crates - 4))", "(given crates 4) failed"),
        ("crates > full_load", "crates > 100 + full_load", "this when never holds"),
        ('crates = "0..10"', 'crates = "many"', "does not say what values"),
        ('skill = "0..4"', 'class = "0..4"', "keep for themselves"),
        ('name = "corner"', 'name = "crates"', "is taken"),
        ('default = "stays"', 'default = "stay"', "Did you mean stays?"),
        ("""'upright if roll("2d6") + skill >= cart_speed else tipped'""", '"roll("2d6")"', """is = 'roll("2d6")'"""),
        ("[[usual]]", "[[usuals]]", "Did you mean usual?"),
        ("a cart with {crates}", "a cart with {crate}", "is faulty"),
    ],
)
def test_a_fault_is_told_at_its_line(carts, old, new, said):
    carts.edit("games/cart_race.toml", old, new)
    line = carts.read("games/cart_race.toml").partition(new)[0].count("\n") + 1
    problems = [p for p in carts.json("check")["problems"] if said in p["message"]]
    assert ("games/cart_race.toml", line) in [(p["file"], p["line"]) for p in problems]


def test_a_story_and_a_new_row(carts):
    more = """
    [table.grip]
    cobbles = 1
    mud = 3
    [[rule]]
    name = "after_spill"
    is = "crates - crates_spilled"
    [[rule]]
    name = "skid"
    is = "grip[road] * pace"
    [works_out]
    pace = "cart_speed"
    [[phrase]]
    when = "the cart tips"
    rule = "after_spill"
    """
    carts.edit("games/cart_race.toml", 'skill = "0..4"', 'skill = "0..4"\npace = "0..8"\nroad = ["cobbles", "mud"]')
    carts.write("games/cart_race.toml", carts.read("games/cart_race.toml") + more)
    carts.write("house-rules/ice.toml", 'system = "cart_race"\n[add]\ngrip.black_ice = 5')
    story = "Given a cart with 4 crates\nAnd the road is black ice\nWhen the cart tips\nThen the skid is 30"
    carts.write("house-rules/ice.feature", f"Feature: F\nScenario: S\n{story}")
    assert carts.run("accept").status == 0
    assert carts.run("check").status == 0

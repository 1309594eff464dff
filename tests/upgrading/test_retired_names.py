import tomllib

import pytest

from table import Table

TANKS = (
    """# Small cars, small tanks.
System = 'etherole'
text = "The tank size of a car is less."

[[change]]
rule = "Tank Size"   # agreed on Friday
when = "vehicle_class == 2"
to = 'as_written - 3'

[[rule]]
name = "range_in_days"
is = """
    + '"""\n2 * tank_size\n"""\n'
)
MISS = "a called shot for 4 misses the driver"
SHOT = f"Feature: F\n  # Ours\n  Scenario: S\n    Given {MISS}\n    Then the driver takes 0\n"


@pytest.fixture
def ours(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["etherole", "icons"]')
    return table


@pytest.mark.parametrize(("end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_only_the_names_change(ours, end, encoding):
    house = ours.write("house-rules/tanks.toml", TANKS.replace("\n", end).encode(encoding))
    feature = ours.write("features/icons/shot.feature", SHOT.replace("\n", end).encode(encoding))
    changed = ours.json("upgrade")["changed"]
    assert [(each["file"], each["line"]) for each in changed] == [
        ("house-rules/tanks.toml", 6),
        ("house-rules/tanks.toml", 12),
        ("features/icons/shot.feature", 4),
    ]
    expected = TANKS.replace("Tank Size", "max_energy").replace("tank_size", "max_energy")
    assert house.read_bytes().decode() == expected.replace("\n", end)
    steps = "the damage is 4\n    Given the shot hits is no"
    assert feature.read_bytes().decode() == SHOT.replace(MISS, steps).replace("\n", end)
    assert (ours.json("upgrade")["changed"], ours.run("check", feature).status) == ([], 0)


def test_check_points_to_upgrade(ours):
    outcome = ours.run("check", ours.write("features/icons/shot.feature", SHOT))
    assert (outcome.status, "Run `aswritten upgrade`" in outcome.out) == (1, True)


def test_an_effect_follows_the_move_that_took_a_rules_place(tmp_path):
    table, text = Table(tmp_path), 'system = "faserip"\n[input]\nheat = "0..3"\n[after]\n{}.heat = "min(3, heat + 1)"\n'
    table.write("aswritten.toml", 'systems = ["faserip"]')
    table.write("house-rules/heat.toml", text.format("areas_after_braking"))
    table.run("upgrade")
    assert tomllib.loads(table.read("house-rules/heat.toml")) == tomllib.loads(text.format("brake"))


def test_a_when_that_now_only_gives_an_input_becomes_a_given(ours):
    story = "Feature: F\nScenario: S\nGiven the difficulty is 4\n{}\nThen the outcome is 3\n"
    ours.write("features/icons/test.feature", story.format("When an effort of 7 is set against the difficulty"))
    ours.run("upgrade")
    expected = story.format("Given the effort is 7\nWhen the outcome becomes the outcome of test")
    assert (ours.read("features/icons/test.feature"), ours.run("check", "features").status) == (expected, 0)

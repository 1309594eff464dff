"""House rules that GMs want, each in a few lines of TOML, with its effect worked out by hand."""

import pytest

from table import REPOSITORY, Table

pytestmark = pytest.mark.slow

SCENE_TABLE = REPOSITORY / "tests/games/scene_table"
EVEN = "get_away_test escapee_coordination=4 chaser_coordination=4"


def example(name):
    return (REPOSITORY / f"examples/no-python/house-rules/{name}.toml").read_text(encoding="utf-8")


def change(game, rule, **keys):
    return f'system = "{game}"\n[[change]]\nrule = "{rule}"\n' + "".join(f"{k} = '{v}'\n" for k, v in keys.items())


WISHES = {
    # d6 - d6 is 3 or more in 6 ways of 36.
    "cap a margin": (
        change("icons", "get_away_test", to="max(-3, min(as_written, 3))"),
        f"icons {EVEN} --outcome 3",
        "1/6",
    ),
    "swap a formula": (
        change("etherole", "bail_opposition", to="2 * vehicle_speed - 1"),
        "etherole bail_opposition vehicle_speed=3 character_speed=1",
        5,
    ),
    "trains": (example("trains"), "fate free_invocations ride=train rival_ride=horse", 2),
    "turbo's speed": (example("turbo"), "etherole top_speed vehicle_class=2 mods=turbo", 3),
    "turbo's price": (example("turbo"), "etherole mods_cost mods=turbo,efficient", 3),
    # With 2 in hand, the dice must be -2 or more.
    "ramming": (example("ramming"), "icons ram ram_strength=4 ram_speed=3 target_strength=4 --outcome failure", "1/6"),
    # Both rolls miss a 5 in 35 ways of 36.
    "home turf": (example("home-turf"), f"icons {EVEN} home_turf=true --outcome 5", "71/1296"),
    # Exactly two hits: a 6 and then a 5, or two 6s and then a miss.
    "exploding sixes": (
        change("etherole", "contest", to='roll("{dice}d6!cs>=5 - {opposing_dice}d6!cs>=5")'),
        "etherole contest dice=1 opposing_dice=0 --outcome 2",
        "5/108",
    ),
    "one reroll": (
        example("second-chance"),
        "faserip feat rank=typical colour=green karma_spent=true --outcome true",
        "3/4",
    ),
    "one kind of vehicle": (
        change("etherole", "max_energy", when="vehicle_class == 2", to="as_written - 3"),
        "etherole max_energy vehicle_class=2",
        2,
    ),
    "remove a rule": (
        change("etherole", "need_for_a_bail_roll", to="false"),
        "etherole bail_roll physical=1 mobility=0 vehicle_speed=9 character_speed=1",
        "safe",
    ),
    "the lesser Coordination": (
        change(
            "icons", "handling", to="as_written(vehicle_coordination=min(vehicle_coordination, character_coordination))"
        ),
        "icons handling vehicle_coordination=7 character_coordination=3",
        3,
    ),
    "4dF in every test": (change("icons", "test_dice", dice="4dF"), f"icons {EVEN} --outcome 4", "1/81"),
    "4dF in one test": (change("icons", "get_away_test", dice="4dF"), f"icons {EVEN} --outcome 4", "1/81"),
    "4dF in no other": (change("icons", "get_away_test", dice="4dF"), "icons test_dice --outcome 4", "1/18"),
    "a rising cost": (
        change("etherole", "mod_price", to="as_written + earlier_purchases"),
        "etherole mods_cost mods=extra_fuel,extra_fuel,extra_fuel",
        2 + 3 + 4,
    ),
}


@pytest.mark.parametrize(("text", "question", "expected"), WISHES.values(), ids=WISHES)
def test_the_effect(tmp_path, text, question, expected):
    table = Table(tmp_path)
    table.write("aswritten.toml", f'systems = ["{question.split()[0]}"]')
    table.write("house-rules/ours.toml", text)
    found = table.spawn("ask", *question.split(), "--format", "json").json
    assert found.get("chance", found.get("value", found)) == expected


def test_a_new_mod_is_seen_to_change_a_price_though_lists_of_mods_are_only_sampled(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["etherole"]')
    table.write("house-rules/turbo.toml", 'system = "etherole"\n[add]\nmod_costs.turbo = 2')
    assert {"mods_cost", "price"} <= {each["rule"] for each in table.spawn("diff", "--format", "json").json["changes"]}


@pytest.mark.parametrize("story", sorted(SCENE_TABLE.glob("house-rules/*.feature")), ids=lambda path: path.stem)
def test_house_rules_that_change_play_do_what_their_stories_say(story):
    report = Table(SCENE_TABLE).spawn("check", story, "--format", "json").json
    assert {scenario["status"] for scenario in report["scenarios"]} == {"passed"}


SHOVE = """
system = "icons"
[[move]]
name = "shove"
scene = "crunchy_chase"
by = ["escapee", "chaser"]
set = { distance = "distance + (2 if mover == escapee else -1)" }
"""


def test_a_move_for_both_sides_of_a_python_scene_knows_its_mover(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["icons"]')
    table.write("house-rules/shove.toml", SHOVE)
    steps = "they are 3 zones apart", "the escapee plays shove", "the chaser plays shove", "Then the distance is ?"
    outcome = table.run("ask", "icons", *(word for step in steps for word in ("--step", step)))
    assert outcome.status == 0 and "the distance is ? distance: 4 zones" in " ".join(outcome.out.split())


def test_a_background_may_give_an_input_that_only_a_changed_move_reads(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["faserip"]')
    tailwind = change("faserip", "areas_after_accelerating", to="as_written + wind")
    table.write("house-rules/wind.toml", tailwind + '[input]\nwind = "0..2"')
    story = "Scenario: S\nGiven a car with Good Speed\nAnd it stands still\nWhen it accelerates\nThen it moves 3 areas"
    table.write("house-rules/wind.feature", f"Feature: F\nBackground:\nGiven the wind is 1\n{story}")
    outcome = table.run("check", "house-rules/wind.feature")
    assert "1 passed" in outcome.text and "no scenario here uses" not in outcome.text

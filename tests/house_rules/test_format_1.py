import pytest

from table import FERRY

DEAR, IMPACT = "house-rules/dear.toml", "house-rules/dear.impact.md"


@pytest.fixture
def accepted(bare):
    bare.write(DEAR, 'system = "ferry"\n[set]\nplanks.galley = 3')
    bare.write(IMPACT, (FERRY.parent / "house_rules/format-1.impact.md").read_bytes())
    return bare


def test_it_passes_with_a_note_until_it_is_renewed(accepted):
    outcome = accepted.run("check")
    assert (outcome.status, "Format 1 does not record limits" in outcome.out) == (0, True)
    accepted.run("accept")
    assert accepted.json("check")["notes"] == []


def test_a_new_rule_is_a_notice(accepted):
    new = "@ferry.rule\ndef spare(hull: Hull) -> int:\n    return planks[hull] - 1"
    accepted.write("ferry.py", accepted.read("ferry.py") + new)
    outcome = accepted.run("check")
    assert (outcome.status, "It could also change spare" in outcome.out) == (0, True)


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        (DEAR, "= 3", "= 4", "now: planks.galley: unspecified → 4"),
        ("ferry.py", "boat.holes + 1)", "boat.holes + 1 + (boat == Boat(Hull.GALLEY, 1)))", "not in the same way"),
        (IMPACT, "Is sunk: 6 of", "Is sunk: 5 of", "has been edited"),
    ],
)
def test_an_edit_fails(accepted, name, old, new, said):
    accepted.edit(name, old, new)
    outcome = accepted.run("check")
    assert (outcome.status, said in outcome.out) == (1, True)


def test_a_scenario_that_the_game_has_rewritten_is_a_notice(table):
    table.write(DEAR, 'system = "ferry"\n[set]\npennies_each = 4')
    table.write(IMPACT, (FERRY.parent / "house_rules/format-1-scenarios.impact.md").read_bytes())
    assert "The game has changed" not in table.run("check").out
    table.edit("features/ferry/fares.feature", "they pay 6 pennies", "the guild share is 3")
    outcome = table.run("check")
    assert (outcome.status, "The game has changed the scenario" in outcome.out) == (0, True), outcome.text

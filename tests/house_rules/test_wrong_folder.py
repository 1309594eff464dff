import pytest

from feature_cases import scenario

FEATURE = "features/ferry/a.feature"
NIGHT = scenario("Given the riders are 1\nThen the night fare is 5")


@pytest.mark.parametrize("command", [["check"], ["check", FEATURE], ["pytest", FEATURE]])
def test_a_scenario_is_told_that_the_house_rule_which_sets_it_is_off(bare, command):
    bare.write("house-rules/late.toml", 'system = "ferry"\n[set]\nnight_surcharge = 2')
    bare.write(FEATURE, NIGHT)
    shown = (bare.spawn(FEATURE, module="pytest") if command[0] == "pytest" else bare.run(*command)).out
    assert "the house rule late sets night_surcharge, but house rules are off in features/" in shown
    assert "move the scenario to house-rules/late.feature" in shown
    assert "a house rule can set" not in shown


def test_a_house_rule_for_another_row_is_not_named(bare):
    bare.write("house-rules/rafts.toml", 'system = "ferry"\n[set]\nplanks.raft = 3')
    bare.write(FEATURE, scenario("Given the row is galley\nThen the planks are 9"))
    shown = bare.run("check", FEATURE).out
    assert ("a house rule can set planks.galley" in shown, "rafts" in shown) == (True, False)


def test_an_invariant_with_nothing_to_judge_is_told_too(bare):
    bare.write("house-rules/late.toml", 'system = "ferry"\n[set]\nnight_surcharge = 2')
    bare.write(FEATURE, scenario("Then the night fare is always at least 2"))
    assert "House rules are off in features/" in bare.run("check", FEATURE).out

import re

import pytest

from feature_cases import scenario
from fights import KNIGHT, barrow_at, game_at, told
from table import Table


def said(table, step, game="ferry"):
    table.write(f"features/{game}/a.feature", scenario(step))
    [problem] = table.json("check", f"features/{game}/a.feature")["problems"]
    assert "has no step" in problem["message"]
    return problem["message"]


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("Then the nigth fare is 5", 'Did you mean "the night fare is 5"'),
        ("Given the ridders are 2", 'Did you mean "the riders are 2"?'),
        ("When it strikes a rok", 'Did you mean "it strikes a rock"?'),
        ("Given the dice then show us 3", 'Did you mean "the dice show 3"?'),
        ("Then the share is 1", '"the guild share is 1"'),
        ("Then the night fare comes to 5", "Add `Given … riders come aboard`"),
        ("Given a party of 2 riders", 'Did you mean "2 riders come aboard"'),
    ],
)
def test_what_is_near_is_offered_with_the_writers_values(bare, step, advice):
    assert advice in said(bare, step)


@pytest.mark.parametrize(
    "step",
    [
        "Then the dragon breathes fire",
        "Then the wind speed is 3",
        "Given the weather is stormy",
        "When the old pilot takes the lead over lunch",
    ],
)
def test_nothing_unrelated_is_offered(bare, step):
    assert re.match(r"No \w+ has those words", said(bare, step).partition("\n")[2])


def test_each_offer_works_in_its_place(tmp_path):
    table, story = barrow_at(tmp_path), KNIGHT + "And the dice show 3\nWhen {}\nThen foe 2's hp is 1"
    offer = re.search(r'Did you mean "(.+?)"', told(table, story.format("the player swiftly strikes at target 2")))[1]
    assert (offer, told(table, story.format(offer))) == ("the player plays strike with target 2", "")


def test_a_move_that_would_be_refused_is_not_offered_as_if_it_worked(tmp_path):
    message = told(barrow_at(tmp_path), KNIGHT + "When the player quickly drinks\nThen the hero's hp is 10")
    assert "Did you mean" not in message
    assert '"the player plays drink", but it would fail, since that is illegal (there is no potion left)' in message


def test_a_refusal_is_offered_where_the_move_is_refused(tmp_path):
    message = told(barrow_at(tmp_path), KNIGHT + "When the player drinks\nThen the swig is forbidden by the rules")
    assert 'Did you mean "that is illegal"?' in message


def test_a_then_that_would_be_false_is_offered_with_the_right_value(bare):
    # Two riders pay 3 each.
    assert "but it would fail, since it is 6" in said(bare, "Given the riders are 2\nThen the fare comes to 7")


def test_all_that_a_story_lacks_is_named_at_once(tmp_path):
    message = told(barrow_at(tmp_path), "When the player plays drink\nThen the potions are 0")
    assert "`Given the hero is …`" in message
    assert "`Given the foes are …`" in message


def test_a_failing_then_names_the_given_that_it_did_not_use(bare):
    message = told(bare, "Given the lead is 1\nAnd the riders are 2\nThen the fare is 7")
    assert "nothing checks this step" in message
    assert "expected" in message


def test_a_step_that_no_then_needs_can_be_left_out(bare):
    steps = "Given the riders are 2\nWhen the ferryman does his sums\nThen the fare is 6"
    assert "No Then needs this step" in said(bare, steps)


def test_the_opposite_of_what_was_written_is_not_offered(bare):
    message = said(bare, "Given a sound raft\nThen the old tub never really sinks")
    assert '"it sinks"' not in message


def test_one_mistake_counts_as_one(bare):
    bare.write("features/ferry/a.feature", scenario("Then the dragon breathes fire"))
    assert "The check failed: 1 problem." in bare.run("check").out


@pytest.mark.parametrize(
    "step", ["Then the raft has not sunk", "Then the fare for 2 comes to 6", "Then a fare falls due"]
)
def test_no_python_is_offered_that_would_say_something_else(bare, step):
    assert "paste" not in said(bare, step)


def test_the_python_for_an_unknown_step_defines_it(bare):
    bare.write("features/ferry/a.feature", scenario("Given a party of 2 riders\nThen the fare comes to 6"))
    outcome = bare.run("check")
    code = [line.partition("adapter: ")[2] for line in outcome.out.split("\n")]
    bare.write("ferry.py", "\n".join([bare.read("ferry.py"), *code]))
    assert (outcome.status, bare.run("check").status) == (1, 0)


def test_a_table_that_only_plays_a_game_is_offered_no_python(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["etherole"]')
    advice = said(table, "Then the bail opposition comes to 10", "etherole")
    assert ('"the bail opposition is 10"' in advice, "paste" in advice) == (True, False)


def test_a_passing_scenario_like_the_writers_is_shown(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["icons"]')
    story = "Given a hero with a fine level 4 vehicle\nWhen it is rammed for 4\nThen it is quite disabled"
    table.write("features/icons/a.feature", scenario(story))
    advice = table.json("check", "features/icons/a.feature")["problems"][-1]["message"]
    shown = advice.partition("A scenario like yours that passes")[2].partition("\n")[2].partition("Another is")[0]
    assert "disabled" in shown
    assert told(table, shown) == ""


def test_no_scenario_is_shown_that_fails_or_is_unlike_the_writers(tmp_path):
    table = game_at(tmp_path, '[input]\nriders = "0..9"\n[[rule]]\nname = "fare"\nis = "riders * 3"')
    story, other = "Given 2 riders pile in\nThen the fare is 6", "Given the riders are 3\nThen the fare is {}"
    for fare, is_shown in ((9, True), (8, False)):
        table.write("features/g/other.feature", scenario(other.format(fare)))
        assert ("A scenario like yours" in told(table, story)) == is_shown
    table.write("features/g/other.feature", scenario(other.format(9)))
    assert "A scenario like yours" not in told(table, "Then the dragon breathes fire")


def test_a_blank_with_few_values_is_offered_with_them(tmp_path):
    game = '[input]\nwind = ["calm", "gusty"]\n[[rule]]\nname = "drift"\nis = "2 if wind == gusty else 0"\n'
    table = game_at(tmp_path, game + '[[phrase]]\ngiven = "the river is {wind} today"')
    assert '"the river is <calm or gusty> today"' in told(table, "Given today on the river\nThen the drift is 2")


def test_a_blank_with_more_values_has_them_listed(tmp_path):
    winds = '["calm", "gusty", "wild", "cold", "warm"]'
    game = f'[input]\nwind = {winds}\n[[rule]]\nname = "drift"\nis = "2 if wind == gusty else 0"\n'
    table = game_at(tmp_path, game + '[[phrase]]\ngiven = "the river is {wind} today"')
    message = told(table, "Given today on the river\nThen the drift is 2")
    assert '"the river is <wind> today"? <wind> can be calm, gusty, wild, cold or warm.' in message


def test_a_list_is_offered_whole(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["icons"]')
    message = told(
        table, "Given the heroes of a team put in 2, 1 and 3 Determination\nThen the team vehicle level is 6"
    )
    assert '"the team members give 2, 1, 3 Determination"' in message


def test_an_input_that_only_ending_a_scene_needs_is_asked_for_in_the_scenes_name(tmp_path):
    message = told(barrow_at(tmp_path), "Given the hero is knight\nWhen the player plays drink\nThen the potions are 0")
    assert "the fight needs the foes" in message


def test_what_a_stuck_move_would_set_is_not_asked_for(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["icons"]')
    message = told(table, "When they build the vehicle\nThen it has Speed 4")
    assert re.findall(r"Add `Given (.+?)`", message) == ["the power level is …"]


def test_a_value_that_the_book_lacks_is_named_with_the_inputs_that_the_story_lacks(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["faserip"]')
    story = "Given a plane in flight\nWhen it climbs 8 floors over 5 areas\nThen a Control FEAT is needed"
    assert "add `Given the table sets the flyer_floors." in told(table, story)


def test_a_move_that_lacks_inputs_may_be_left_out_if_the_thens_hold_without_it(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["fate"]')
    story = "Given our car has 3 aspects\n{}Then adding an aspect has difficulty 6"
    attempt = "And a shop and the right tools\nWhen the mechanic tries to add an aspect\n"
    assert "The Thens hold without lines 4 and 5. Or else:" in told(table, story.format(attempt))
    assert told(table, story.format("")) == ""


@pytest.mark.parametrize(
    ("game", "story", "advice"),
    [
        (
            "fate",
            "Given a car with 2 aspects\nWhen I tinker\nThen the difficulty is 4",
            "Line 5: No rule has worked out the difficulty",
        ),
        (
            "fate",
            "Given a thief with Burglary 0 and Drive 4\nAnd they have the Car Thief stunt\nAnd our car has 1 aspect\n"
            "Then the Car Thief stunt lets them roll Drive for Burglary",
            "would not use your line 5",
        ),
        ("icons", "Given a level 4 vehicle\nThen the vehicle has 8 extra features", "(given the power level)"),
        (
            "icons",
            "Given a hero with the Vehicle power at level 4\nThen the car has Speed 4",
            "Put `When they build the",
        ),
        (
            "fate",
            "Given a car with 5 aspects\nAnd a mechanic with Crafts 2\nWhen the mechanic tries to add an aspect\n"
            "Then that is illegal\nAnd the car has 5 aspects",
            "The move at line 5 was refused",
        ),
        (
            "icons",
            "Given a level 4 vehicle\nWhen it is hit for 3\nThen each person inside takes 0",
            "The damage in line 4 is for that move alone",
        ),
        (
            "faserip",
            "Given a jet with Good Speed\nAnd it stands still\nWhen the jet gets catapulted\nThen it moves 4 areas",
            "At line 5, that is illegal (the plane is already in the air, not parked",
        ),
        ("etherole", "When the vehicle is attacked\nThen the foot speed is 1", "has no step"),
    ],
)
def test_the_first_message_foresees_what_the_second_would_say(tmp_path, game, story, advice):
    table = Table(tmp_path)
    table.write("aswritten.toml", f'systems = ["{game}"]')
    assert advice in told(table, story)


def test_a_denial_of_something_else_does_not_turn_an_offer_round(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["fate"]')
    message = told(table, "Given a car with 2 aspects\nWhen the scene ends\nThen it is fully repaired without a fuss")
    assert 'Did you mean "our car is fully repaired"' in message

"""ICONS as a whole: stories that must fail, best play against a second method, and random play."""

import functools
import re
from fractions import Fraction

import icepool
import pytest

from aswritten import FATE_DIE, odds, roll
from aswritten.core.ruleset import AS_WRITTEN, under
from aswritten.core.settings import Cell, Setting
from aswritten.project.project import open_project
from aswritten.scenarios.citations import quotes_by_rule
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.features import examples_in
from aswritten.scenarios.rulings import study_ruling
from aswritten.values.parsing import parse
from aswritten_icons import building, chases, icons, outcomes, pursuit, pyramid, refitting, sides
from aswritten_icons.building import Feature
from aswritten_icons.chases import Ending, Side
from game_stories import failure_of, result_of
from table import REPOSITORY, Table

DICE = {total: (6 - abs(total)) / 36 for total in range(-5, 6)}
EVEN = "distance=2 escapee_speed=4 chaser_speed=4 escapee_coordination=4 chaser_coordination=4"
CHASE = pursuit.chase, 2, 4, 4, 4, 4
TRICKS = pursuit.chase_of_tricks, 2, 4, 5, 4, 4
FULL_CHASE = pursuit.full_chase, 2, 4, 4, 4, 4, 4, 2, 2

CAR = "When a hero builds a level 4 vehicle; "
BUILT = "Given the Escapee is driving it; " + CAR + "And a rival builds a level 4 vehicle; "
BEGUN = BUILT + "And the chase begins; "
ARMED = "Given the Escapee's weapon does 2 damage and the Chaser's does 2; " + BEGUN
RUNNING = "Given an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 4; "
TIE = "When the Escapee tries to get away, with a margin of 0; "
SHOT = TIE + "And the Chaser attacks and hits; "
ON = "Then the chase goes on"
IMPOSSIBLE = {
    # After a wreck, or after the end.
    CAR + "And it is hit for 9; " + RUNNING + TIE + ON: "the vehicle is disabled",
    BUILT + "And it is hit for 9; Given the Chaser is 2 zones behind; " + TIE + ON: "already over",
    BUILT + "And the rival's vehicle is hit for 4; And the chase begins; Then the gap is 2 zones": "disabled",
    BUILT + "And it is hit for 4; Given the distance is 2; Then the chance that the chase is caught is 100%": "illegal",
    ARMED + SHOT + SHOT + TIE + "Then the gap is 4 zones": "already over",
    ARMED + SHOT + SHOT + "Then it still runs": "got the opposite",
    CAR + "And it is hit for 4; Given the driver has Coordination 3; Then ramming is tested at 4": "disabled",
    CAR + "And it is hit for 4; And they spend 2 features on Stamina; Then it still runs": "a disabled vehicle",
    "When a test comes out at 5; And a test comes out at 1; Then the progress is 5": "already over",
    # A new vehicle, or a new start, in mid-chase.
    ARMED + SHOT + SHOT + CAR + ON: "disabled",
    RUNNING + TIE + CAR + "Then it has Speed 4": "already begun",
    BEGUN + "And they spend 1 feature on Speed; " + TIE + "Then the gap is 3 zones": "already begun",
    BEGUN + "And the rival's vehicle is hit for 4; Then the Escapee is away": "already begun",
    BEGUN + TIE + "And the chase begins; Then the gap is 2 zones": "already begun",
    # Out of turn.
    BEGUN + "And the Chaser attacks; Then the gap is 4 zones": "the turn of the escapee",
    ARMED + SHOT + "And the Chaser attacks and hits; Then the Escapee is caught": "the turn of the escapee",
    "Given the Chaser has no way to take part; " + RUNNING + TIE + ON: "no way to take part",
    # What the dice cannot give.
    BEGUN + "And the Escapee tries to get away, with a margin of 6; " + ON: "cannot come to 6",
    BEGUN + "And the Escapee tries a level 9 Trick, with a margin of 1; Then the Escapee is away": "contradicts",
    RUNNING + "When the Escapee tries a level 1 Trick, with a margin of 6; " + ON: "cannot come to 6",
    "Given the GM adds 6 to the difficulty of attacks; " + ARMED + SHOT + ON: "cannot come to",
    "Given the Escapee tests a rating of 1 against a difficulty of 7; When a test comes out at 5; "
    "Then the pyramid stands complete": "cannot come to 5",
    # A roll used twice, or for another action.
    BEGUN + "Given the dice show 3; When the margin becomes the get away test; And the Escapee tries to get away; "
    "And the Escapee tries to get away; Then the gap is 8 zones": "dice",
    BEGUN + "Given the dice show 3; When the margin becomes the get away test; And the Escapee tries a Trick; "
    "Then the gap is 6 zones": "not the trick test",
    "Given the difficulty is 4; And the dice show 1; When they make a test at 6; "
    "And that test goes toward the pyramid; "
    "And that test goes toward the pyramid; Then the pyramid stands complete": "needs the rating",
    "Given it takes 1 hit to stop the Escapee and 1 to stop the Chaser; "
    + BEGUN
    + "Then the chance that the Escapee gets away under best play is 50%": "has its own Stamina",
    # A Given that rewrites the state.
    BEGUN + "Then the gap is 2 zones; Given the Chaser is 10 zones behind; " + TIE + ON: "only a move can change it",
    RUNNING + TIE + "Given the Escapee moves at Speed 9; " + TIE + "Then the gap is 7 zones": "only a move",
    ARMED + SHOT + "Given the Chaser is driving it; Then it has Stamina 4": "only a move can change it",
    ARMED + SHOT + "Given the vehicle's stamina is 4; Then it has Stamina 4": "only a move can change it",
    "When a test comes out at 1; Given the progress is 4; Then the pyramid stands complete": "only a move",
    CAR + "Given the Escapee is driving it; And the Escapee has Speed 9 and the Chaser has Speed 4; "
    "When the chase begins; Then the gap is 2 zones": "contradicts itself",
    CAR + "Given a vehicle with Stamina 9 is hit for 4; Then it is left with Stamina 5": "contradicts itself",
}


def setting(parameter, value):
    return Setting(Cell(parameter), value).applied_to(AS_WRITTEN)


@pytest.mark.parametrize(("steps", "reason"), IMPOSSIBLE.items())
def test_an_impossible_story_fails_for_its_reason(steps, reason):
    assert reason in failure_of("icons", steps)


def escape_by_looking_ahead(penalty):
    """Level 4 all round, and two hits to stop either side. It looks 40 rounds ahead."""
    hit = sum(chance for total, chance in DICE.items() if total >= 0)

    def ended(gap, escapee, chaser):
        return 0 if not escapee else 1 if not chaser or gap >= 11 else 0 if gap <= 0 else None

    @functools.cache
    def chasers_turn(gap, escapee, chaser, rounds):
        if (worth := ended(gap, escapee, chaser)) is not None:
            return worth
        on_hit, on_miss = (escapees_turn(gap + penalty, left, chaser, rounds) for left in (escapee - 1, escapee))
        return min(escapees_turn(gap, escapee, chaser, rounds), hit * on_hit + (1 - hit) * on_miss)

    @functools.cache
    def escapees_turn(gap, escapee, chaser, rounds):
        if (worth := ended(gap, escapee, chaser)) is not None or not rounds:
            return worth or 0

        def after(change, left=chaser):
            return chasers_turn(gap + change, escapee, left, rounds - 1)

        return max(
            sum(chance * after(total) for total, chance in DICE.items()),
            sum(chance * after(4 if total > 0 else 0) for total, chance in DICE.items()),
            hit * after(-penalty, chaser - 1) + (1 - hit) * after(-penalty),
        )

    return escapees_turn(2, 2, 2, 40)


def test_best_play_by_a_second_method_and_the_attack_penalty_moves_it():
    found = {}
    for penalty in (2, 9):
        with under(setting(chases.attack_penalty, penalty)):
            found[penalty] = odds(pursuit.full_chase, 2, 4, 4, 4, 4, 4, 2, 2)[Ending.ESCAPED]
        assert float(found[penalty]) == pytest.approx(escape_by_looking_ahead(penalty), abs=1e-6)
    assert found[2] != found[9]


def test_only_the_differences_count_past_the_usual_scale():
    assert odds(pursuit.chase, 2, 12, 12, 11, 11) == odds(pursuit.chase, 2, 4, 4, 4, 4)


def test_both_sides_rolling_against_icepool():
    gain = 2 @ icepool.d6 - 2 @ icepool.d6
    end = icepool.Die([2]).map(lambda gap: gap if gap in (0, 11) else (gap + gain).clip(0, 11), repeat="inf")
    with under(setting(icons.rulings["chaser_roll"], chases.ChaserRoll.ROLLED)):
        assert odds(pursuit.chase, 2, 4, 4, 4, 4)[Ending.ESCAPED] == Fraction(end.quantity(11), end.denominator())


def test_one_change_gives_every_test_other_dice():
    with under(AS_WRITTEN.replacing(outcomes.test_dice, lambda: roll(4 * FATE_DIE))):
        assert odds(chases.get_away_test, 4, 4)[4] == odds(chases.trick_test, 4, 4)[4] == Fraction(1, 81)
        assert odds(pursuit.attack_hits, 4, 8)[True] == Fraction(1, 81)
        # Only a 5 could succeed, and Fate dice stop at 4.
        assert odds(pyramid.pyramid_chase, Side.ESCAPEE, 4, 9, 1) == {Ending.CAUGHT: 1}


@pytest.mark.parametrize(
    ("change", "margin", "chance"),
    [
        ('rule = "test_dice"\ndice = "4dF"', "4", "1/81"),
        ('rule = "get_away_test"\nto = "max(as_written, again)"', "-5", "1/1296"),
        ('rule = "get_away_test"\nto = "max(-3, min(3, as_written))"', "3", "1/6"),
    ],
)
def test_a_formula_can_change_the_get_away_test(tmp_path, change, margin, chance):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["icons"]')
    table.write("house-rules/a.toml", f'system = "icons"\n[[change]]\n{change}')
    question = "ask icons get_away_test escapee_coordination=4 chaser_coordination=4 --format json"
    assert table.spawn(*question.split()).json["odds"][margin] == chance


def test_a_trick_test_cites_the_roll_and_not_its_effects():
    features = read_features(open_project(REPOSITORY).feature_files([icons]))
    quotes = quotes_by_rule(icons, examples_in(*features))[chases.trick_test]
    assert [" ".join(quote.words.split()[:3]) for quote in quotes][:2] == ["The Escapee rolls", "Chaser rolls a"]
    assert not any("success" in quote.words or "fail" in quote.words for quote in quotes)


@pytest.mark.slow
def test_a_ruling_is_tried_on_the_usual_chase_at_best_play():
    found, *_ = study_ruling(icons, icons.rulings["lost_trick"], []).choices[chases.LostTrick.COSTLY]
    assert (found.rule.name, found.method, found.cases) == ("full_chase", "sampled", 1)


def test_the_fastest_vehicle_that_can_be_built_can_be_asked_about():
    vehicle = building.built_vehicle(building.team_vehicle_level((5,) * 5), Feature.SPEED, 50)
    for score in (Feature.COORDINATION, Feature.STRENGTH, Feature.PROWESS, Feature.STAMINA, Feature.TRAVEL_POWER):
        vehicle = refitting.vehicle_after_moving_points(vehicle, score, Feature.SPEED, 24, True)
    assert parse(pursuit.chase.inputs.fields["escapee_speed"], str(vehicle.speed), "speed") == 25 + 50 + 5 * 24


def odds_under(table, house_rule, question):
    table.write("aswritten.toml", 'systems = ["icons"]')
    table.write("house-rules/ours.toml", f'system = "icons"\n{house_rule}')
    assert table.spawn("upgrade").status == 0
    return table.spawn("ask", "icons", *question.split(), "--format", "json").json["odds"]


def test_a_house_rule_on_a_move_changes_the_whole_chase(tmp_path):
    # With 3 more zones, only a roll of -5 is caught from 2.
    further = '[after]\nget_away.distance = "distance + 3"'
    assert odds_under(Table(tmp_path), further, f"chase {EVEN} --within 1")["caught"] == "1/36"


def test_a_vehicle_that_is_disabled_as_the_round_starts_does_not_shoot_back(tmp_path):
    # One hit stops either side, and the Escapee takes theirs before they can fire.
    mine = '[[scene]]\nname = "crunchy_chase"\neach_round.escapee.vehicle.stamina = "0"'
    question = f"full_chase {EVEN} power_level=4 hits_to_stop_escapee=1 hits_to_stop_chaser=1"
    assert odds_under(Table(tmp_path), mine, question) == {"caught": "1/1"}


SIX_PANELS = """
[input]
panel = "0..6"
[[change]]
rule = "chase"
each_round = { panel = "min(panel + 1, 6)" }
[after]
new_pursuit.panel = "0"
get_away.panel = "panel + 1"
[[change]]
rule = "ending_by_distance"
when = "panel == 6 and as_written == none"
to = "escaped if distance >= 6 else caught"
"""
ONE_BOOST = """
[input]
panel = "0..6"
panels_over = "0..6"
boost_on = "0..6"
[[change]]
rule = "chase"
each_round = { panels_over = "panel", panel = "min(panel + 1, 6)" }
[after]
new_pursuit = { panel = "0", panels_over = "0" }
get_away = { panel = "min(panel + 1, 6)", panels_over = "panel" }
[[change]]
rule = "distance_after_get_away"
when = "panels_over + 1 == boost_on"
to = "as_written(escapee_speed=escapee_speed + 3)"
"""


def after_get_aways(boosts):
    gap = icepool.Die([2])
    for boost in boosts:
        gain = icepool.d6 - icepool.d6 + boost
        gap = icepool.map(lambda gap, gain: gap if gap in (0, 11) else min(max(gap + gain, 0), 11), gap, gain)
    return gap


def test_a_count_of_rounds_that_was_written_twice_keeps_its_odds_through_upgrade(tmp_path):
    escaped = (after_get_aways([0] * 6) >= 6).probability(True)
    assert Fraction(odds_under(Table(tmp_path), SIX_PANELS, f"chase {EVEN}")["escaped"]) == escaped


def test_so_does_a_boost_on_one_round(tmp_path):
    gaps = after_get_aways([0, 3])
    escaped = sum(gaps.probability(gap) * odds(pursuit.chase, gap, 4, 4, 4, 4).get(Ending.ESCAPED, 0) for gap in gaps)
    assert Fraction(odds_under(Table(tmp_path), ONE_BOOST, f"chase {EVEN} boost_on=2")["escaped"]) == escaped


@pytest.mark.parametrize(
    ("rule", "function", "questions"),
    [
        (chases.distance_after_get_away, lambda *_: 11, [CHASE, FULL_CHASE]),
        (chases.distance_after_trick, lambda *_: 11, [TRICKS, FULL_CHASE]),
        (chases.ending_by_distance, lambda _: Ending.ESCAPED, [CHASE, TRICKS, FULL_CHASE]),
        (chases.chasers_total, lambda _: -20, [CHASE, TRICKS, FULL_CHASE]),
    ],
)
def test_a_rule_that_the_book_states_once_reaches_every_chase(rule, function, questions):
    for question in questions:
        assert odds(*question)[Ending.ESCAPED] < 1
        with under(AS_WRITTEN.replacing(rule, function)):
            assert odds(*question)[Ending.ESCAPED] > odds_as_written(*question)


def odds_as_written(*question):
    with under(AS_WRITTEN):
        return odds(*question)[Ending.ESCAPED]


def test_best_play_between_built_vehicles_is_best_play_between_their_numbers():
    car = sides.Racer(building.new_vehicle(4), damage_per_hit=2)
    by_numbers = odds(pursuit.full_chase, 2, 4, 4, 4, 4, 4, 2, 2)
    assert odds(pursuit.crunchy_chase.rule, distance=2, escapee=car, chaser=car) == by_numbers


def test_a_vehicle_that_a_house_rule_slows_is_slower_from_that_hit_on(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["icons"]')
    limp = '[[change]]\nrule = "speed_in_play"\nwhen = "vehicle.stamina < 3"\nto = "as_written - 1"'
    table.write("house-rules/limp.toml", f'system = "icons"\n{limp}')
    story = re.sub(r"\b(Given|When|And) ", "", ARMED + SHOT + "the Escapee tries to get away, with a margin of 3")
    steps = [word for step in story.split("; ") for word in ("--step", step)]
    assert table.spawn("ask", "icons", "distance", *steps, "--format", "json").json["value"] == 4 + 3 + 3 - 4


def test_a_change_can_bar_a_move_whose_sides_are_left_at_their_defaults(tmp_path):
    # From 2 zones, margins of -2 to -5 are caught at once.
    bar = '[[change]]\nrule = "get_away"\nwhen = "distance < 2"\nillegal = "too close"'
    assert Fraction(odds_under(Table(tmp_path), bar, f"chase {EVEN} --within 1")["caught"]) == Fraction(
        4 + 3 + 2 + 1, 36
    )


@pytest.mark.parametrize(("score", "gap"), [("prowess", None), ("stamina", 2 + 3)])
def test_a_house_rule_reads_no_made_up_score_of_a_side_that_has_only_numbers(tmp_path, score, gap):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["icons"]')
    table.write(
        "house-rules/x.toml", f'system = "icons"\n[after]\nget_away.distance = "distance + chaser.vehicle.{score}"'
    )
    steps = [
        "an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 4",
        "it takes 2 hits to stop the Escapee and 3 to stop the Chaser",
        "the Escapee tries to get away, with a margin of 0",
    ]
    ran = table.run("ask", "icons", "distance", *(word for step in steps for word in ("--step", step)))
    out = " ".join((ran.out + ran.err).split())
    assert (f"{gap} zones" if gap else "unspecified (a side needs a built vehicle") in out


def test_a_move_that_a_bar_stops_shows_the_working_of_that_bar():
    result = result_of(
        "icons", "When a hero builds a level 4 vehicle; And a hero builds a level 3 vehicle; Then it has Speed 3"
    )
    assert result.failure.trace.rule.name == "vehicle_to_build"

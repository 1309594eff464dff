"""FASERIP as a whole: stories that could not happen, and house rules that must reach every use of a rule."""

import pytest

from aswritten.core.ruleset import AS_WRITTEN
from aswritten.house_rules.files import read_house_rules
from aswritten.house_rules.stacking import stacked
from aswritten.project.project import open_project
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import examples_in
from aswritten.scenarios.runner import Run
from game_stories import failure_of
from table import REPOSITORY, Table

CAR = "Given a Road vehicle; And its listed Speed is Amazing; And it is doing 8 areas a round; "
FLYING = "Given a plane with Good Speed, flying at 8 areas a round; "
PARKED = "Given a parked plane with Good Speed; "
# Green takes 46 on Good.
DRIVER = "And a driver with Good Agility; And a car with Good Control; "
SKIDDING = CAR + "When the car swerves; And the driver fails the FEAT; "
OWED, IN_PLAY = "must first roll", "only a move can change"

IMPOSSIBLE = {
    "two Sudden Stops with no FEAT": (
        CAR + "When it makes a Sudden Stop; And it makes a Sudden Stop; And it accelerates; Then it moves 4 areas",
        OWED,
    ),
    "a swerve with no FEAT": (CAR + "When the car swerves; And it brakes; Then it moves 6 areas", OWED),
    "a fast landing with no FEAT": (
        FLYING + "When the plane lands; And the plane slows down; Then the pilot owes no FEAT",
        OWED,
    ),
    "control kept with no roll": (CAR + "When the car swerves; Then it stays under control", OWED),
    "a swerve that is only described": (
        CAR + "When it swerves; Then a Control FEAT is needed; When it brakes; Then it moves 6 areas",
        "only gives an input",
    ),
    "a steep climb that is only given": (
        FLYING + "And it gains 8 floors over 2 areas; Then a Control FEAT is needed; When it holds its course; "
        "Then it moves 6 areas",
        "never played",
    ),
    "a FEAT that is only said to be owed": (
        CAR + "And the feat owed is true; Then a Control FEAT is needed; When it holds its course; "
        "Then it moves 6 areas",
        "never played",
    ),
    "a sharp turn that is given between two moves": (
        CAR + "When it holds its course; Given it turns through 90 degrees; When it holds its course; "
        "Then a Control FEAT is needed",
        "never played",
    ),
    "one pass for two hazards": (
        CAR + "When the car swerves; And the driver passes the FEAT; And the car swerves; And it brakes; "
        "Then it moves 6 areas",
        OWED,
    ),
    "a FEAT that nothing called for": (
        CAR + DRIVER + "And the dice show 46; When the driver rolls the FEAT that is owed; Then the driver has control",
        "owes no FEAT",
    ),
    "an earlier pass serves a Sudden Stop": (
        CAR + "And the driver has passed the FEAT; When it makes a Sudden Stop; And it brakes; Then it moves 3 areas",
        OWED,
    ),
    "an earlier failure serves a Sudden Stop": (
        CAR + "And the table sets the failed stop ranks to 1; And the driver has failed the FEAT; "
        "When it makes a Sudden Stop; Then it moves 7 areas",
        "out of control",
    ),
    "a pass that the dice cannot give": (
        CAR + DRIVER + "And the table sets the universal table.good.green to 101; "
        "When the car swerves; And the driver passes the FEAT; Then the driver has control",
        "cannot come to",
    ),
    "a Given passes the FEAT": (
        CAR + "When the car swerves; Given the driver has passed the FEAT; Then the driver has control",
        IN_PLAY,
    ),
    "a roll apart from the journey regains control": (
        SKIDDING + DRIVER + "And the dice show 99; When the feat passed becomes the keeping control; And it brakes; "
        "Then it moves 6 areas",
        IN_PLAY,
    ),
    "a runaway steers": (SKIDDING + "And the car turns through 10 degrees; Then it moves 8 areas", "out of control"),
    "a runaway coasts without a try": (SKIDDING + "And it holds its course; Then it moves 8 areas", "out of control"),
    "a runaway slows without a try": (
        SKIDDING + "And the current rank becomes the rank after retry; Then it is left moving at Incredible",
        IN_PLAY,
    ),
    "a runaway slows twice on no try": (
        SKIDDING + "And the current rank becomes the rank after retry; "
        "And the current rank becomes the rank after retry; Then it is left moving at Remarkable",
        IN_PLAY,
    ),
    "a plain step sets a new pace": (
        CAR
        + "When it brakes; Given the rank is Feeble; When the areas becomes the areas per round; Then it moves 1 area",
        IN_PLAY,
    ),
    "a Given sets a new pace": (
        CAR + "When it brakes; Given it is doing 2 areas a round; When it brakes; Then it has stopped",
        IN_PLAY,
    ),
    "a Given sets a new rank": (
        CAR + "When it brakes; Given it is moving at Poor; Then it takes 1 round to stop",
        "contradicts itself",
    ),
    "a new vehicle in mid-journey": (
        CAR + "When it brakes; " + FLYING + "When the plane lands; Then the plane has touched down",
        IN_PLAY,
    ),
    "a better driver in mid-skid": (
        CAR + DRIVER + "When the car swerves; Given a driver with Amazing Agility; Then the FEAT is rolled on Good",
        IN_PLAY,
    ),
    "a start far past the listed Speed": (
        "Given a Road vehicle; And its listed Speed is Good; And it is doing 8 areas a round; When it brakes; "
        "Then it moves 6 areas",
        "cannot be pushed that far",
    ),
    "a parked car swerves": (
        "Given a Road vehicle; And it stands still; When the car swerves; Then the driver owes a FEAT",
        "standing still",
    ),
    "a car takes off": (CAR + "When the plane takes off; Then it moves 8 areas", "not an aircraft"),
    "a plane flies from rest with no take-off": (
        "Given an Air vehicle; And its listed Speed is Good; And it stands still; When it accelerates; "
        "Then it moves 2 areas",
        "stops in the air",
    ),
    "a parked plane is ten floors up": (
        PARKED + "And the plane is 10 floors up; When the plane speeds up; Then the plane moves 2 areas",
        "has no height",
    ),
    "a catapult that is not there": (
        PARKED + "And a runway of 6 areas; When the plane is catapulted; Then the plane has left the ground",
        "no catapult",
    ),
    "a plane leaves the road in the air": (
        FLYING + "When the plane leaves the runway; Then the pilot owes no FEAT",
        "not on a road",
    ),
    "a plane pulls out below the ground": (
        FLYING + "And the plane is 8 floors up; And the plane has gone out of control; When the pilot fails the FEAT; "
        "And the pilot passes the FEAT; Then the pilot has control",
        "hits the ground",
    ),
    "a car that travels by air": (
        "Given a Road vehicle; And it travels by air; And it is doing 8 areas a round; "
        "Then it counts as moving at Good",
        "contradicts itself",
    ),
    "a bend at speed with no FEAT": (
        "Given a Road vehicle; And its listed Speed is Good; And it is moving at Excellent; "
        "Then it is over its safe speed; And a turn of 10 degrees needs no FEAT",
        "got the opposite",
    ),
    "a damaged craft rolls before the GM has spoken": (
        "Given the craft has been damaged; " + DRIVER + "And the dice show 50; Then the pilot keeps control",
        "up to the GM",
    ),
}


@pytest.mark.parametrize(("steps", "reason"), IMPOSSIBLE.values(), ids=IMPOSSIBLE)
def test_an_impossible_story_fails(steps, reason):
    assert reason in failure_of("faserip", steps)


RUNWAY = "Given a plane with Good Speed, taxiing at 4 areas a round; "
ALOFT = FLYING + "And the plane is 40 floors up; "
FLYERS = "And the table sets the flyer floors.good to 8; "
HAZARDS = [
    CAR + "When it makes a Sudden Stop; ",
    CAR + "When the car swerves; ",
    CAR + "When the car turns through 90 degrees; ",
    CAR + "When the car leaves the road; ",
    RUNWAY + "When the plane makes a Sudden Stop; ",
    RUNWAY + "And conditions are rough; When the plane takes off; ",
    PARKED + "And conditions are rough; When the plane is catapulted; ",
    ALOFT + "When the plane makes a Sudden Stop; ",
    ALOFT + FLYERS + "When the plane climbs 8 floors over 1 area; ",
    ALOFT + FLYERS + "When the plane dives 8 floors over 1 area; ",
    FLYING + "When the plane lands; ",
]
RUNAWAYS = [SKIDDING, ALOFT + "And the plane has gone out of control; "]
ROLL = DRIVER + "And the dice show 1; When the driver rolls the FEAT that is owed; Then the driver has control"
# Each is one change to one rule, with stories that hold only under it.
REACHES = {
    'rule = "control_feat"\nto = "not as_written"': [opening + ROLL for opening in HAZARDS + RUNAWAYS],
    'rule = "need_for_a_control_feat"\nto = "false"': [opening + "Then the driver owes no FEAT" for opening in HAZARDS],
    'rule = "areas_after_braking"\nto = "1"': [
        opening + "When it brakes; Then it moves 1 area" for opening in (CAR, RUNWAY, FLYING)
    ],
    'rule = "areas_after_accelerating"\nto = "3"': [
        opening + "When it accelerates; Then it moves 3 areas" for opening in (CAR, PARKED, FLYING)
    ],
    'rule = "areas_after_sudden_stop"\nto = "3"': [
        opening + "When it makes a Sudden Stop; Then it moves 3 areas" for opening in (CAR, RUNWAY, FLYING)
    ],
}


@pytest.mark.parametrize(("change", "stories"), REACHES.items(), ids=[change.split('"')[1] for change in REACHES])
def test_a_house_rule_reaches_every_use(tmp_path, change, stories):
    (tmp_path / "h.toml").write_text(f'system = "faserip"\n[[change]]\n{change}', encoding="utf-8")
    project = open_project(REPOSITORY)
    game, changed = project.systems["faserip"], stacked(read_house_rules(project, tmp_path).checked().rules)
    scenarios = [f"Scenario: {number}\n" + story.replace("; ", "\n") for number, story in enumerate(stories)]
    feature = read_feature(tmp_path / "h.feature", game, text="\n".join(["Feature: H", *scenarios]))
    for ruleset, status in (AS_WRITTEN, "failed"), (changed, "passed"):
        assert [Run(each, game, ruleset).finish().status for each in examples_in(feature)] == [status] * len(stories)


def test_the_speed_rank_cites_its_own_sentence(tmp_path):
    out = Table(tmp_path).run("ask", "faserip", "speed_rank", "areas=11", "column=land").out
    assert "areas moved or the next highest" in out
    assert "accelerate" not in out


def test_a_house_rules_bar_needs_nothing_that_the_games_own_do_not(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["faserip"]')
    bar = '[[scene]]\nname = "journey"\n[[scene.bar]]\nwhen = "being_in_a_fall"\nillegal = "falling"'
    table.write("house-rules/a.toml", f'system = "faserip"\n{bar}')
    steps = ["a Road vehicle", "its listed Speed is Good", "it is doing 4 areas a round", "it brakes"]
    assert table.run("ask", "faserip", *(word for step in steps for word in ("--step", step))).status == 0

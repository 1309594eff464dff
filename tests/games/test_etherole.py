"""Etherole as a whole: stories that must fail, and the hooks that house rules need."""

import pytest

from aswritten.core.ruleset import AS_WRITTEN, under
from aswritten.core.settings import read_settings
from aswritten_etherole import bailing_out, etherole
from game_stories import failure_of, result_of
from table import Table

CAR = "Given a class 2 design for ground; "
RIDE = "Given a rider aboard a vehicle that is under way; "
WRECK = "When a new class 2 vehicle sets out; And it takes 30 damage; "
PILOT = "Given Mental 3 and Pilot 4; "
DICE = "Given the table sets the die size to 6; And the table sets the hit number to 4; "
JUMPER = "Given Physical 1 and Mobility 1; And the jumper has Speed 1; "
NO_PILOT = CAR + RIDE + "And the rider is the pilot; When the pilot parks; And the rider steps out; "

# How a story opens, an ending that the book forbids, words of the failure, and the true ending.
STORIES = [
    (
        "Given a class 3 design for air; When the player adds Ejection System; Then its occupants can eject; ",
        "And the jumper has to roll",
        "the opposite",
        "And the jumper need not roll",
    ),
    (
        WRECK + "Then it is a wreck; ",
        "And those aboard survive",
        "the GM says who lives",
        "And the survival is up to the GM",
    ),
    (
        RIDE + WRECK + "And the vehicle moves at Speed 2; ",
        "Then it is a wreck; And the vehicle has come 2 spaces",
        "the vehicle is a wreck",
        "Then that is illegal because the vehicle is a wreck",
    ),
    (
        "Given a vehicle with 9 health and 20 damage; When it is repaired for 30 days; ",
        "Then it carries 0 damage",
        "salvaged from a wreck",
        "Then that is up to the GM",
    ),
    (WRECK + PILOT, "Then the pilot steers with 10 dice", "is a wreck", "Then the piloting pool is illegal"),
    (
        RIDE + "When a new class 2 vehicle sets out; ",
        "And the vehicle moves at Speed 3; Then the vehicle has come 3 spaces",
        "has only Speed 2",
        "And the vehicle moves; Then the vehicle has come 2 spaces",
    ),
    (
        CAR,
        "And someone of Speed 1 jumps from a vehicle of Speed 3; Then the jumper rolls against 10 dice",
        "contradicts itself",
        "And the jumper has Speed 1; Then the jumper rolls against 5 dice",
    ),
    (
        CAR,
        "And a vehicle with 20 health and 0 damage; When it takes 15 damage; Then it still runs",
        "contradicts itself",
        "When it takes 15 damage; Then it is a wreck",
    ),
    (
        CAR,
        "And the vehicle has an ejection system; Then the jumper need not roll",
        "contradicts itself",
        "Then the jumper has to roll",
    ),
    (
        RIDE + "And the rider is a passenger; When the pilot parks; And the rider steps out; ",
        "Then bailing out takes a simple action",
        "already got out",
        "Then bailing out is illegal",
    ),
    (
        RIDE + "And the rider is the pilot; And the vehicle has an ejection system; When the rider ejects; ",
        "And the pilot parks; Then the rider is on foot",
        "the pilot has left",
        "Then the rider is on foot",
    ),
    (
        CAR + "When the player adds Extra Passengers 1; Given 10 seats kept for passengers; ",
        "Then the cargo tons are illegal",
        "50",
        "Then it has room for 50 tons of cargo",
    ),
    (
        "Given an animal with 7 health, 3 damage and 0 non-lethal damage; And a wound penalty of 2; "
        "And the table sets the wound penalties.2 to 1; When it rests for 7 days; ",
        "Then its wound penalty is 2",
        "got 1",
        "Then its wound penalty is 1",
    ),
]


@pytest.mark.parametrize(
    ("opening", "impossible", "reason", "true"), STORIES, ids=[impossible for _, impossible, _, _ in STORIES]
)
def test_a_story_fails_where_the_book_forbids_it(opening, impossible, reason, true):
    assert reason in failure_of("etherole", opening + impossible)
    assert result_of("etherole", opening + true).status == "passed"


# Each story, with words of its failure.
IMPOSSIBLE = {
    "a design that is not paid for is driven": (
        "Given a class 4 design for ground; And the player invests 5 points; "
        + RIDE
        + "When the player adds armor of rating 8; And the vehicle moves; Then the vehicle has come 3 spaces",
        "costs more than was invested",
    ),
    "mods that are not paid for are driven": (
        "Given a class 2 vehicle; And it is fitted with Extra Fuel; And the player invests 3 points; "
        + RIDE
        + "When the vehicle moves; Then the vehicle has come 2 spaces",
        "costs more than was invested",
    ),
    "the points are named once it has been driven": (
        CAR + RIDE + "When the vehicle moves; Given the player invests 1 points; Then the points left is illegal",
        "has been in play",
    ),
    "a plane flies without the GM's leave": (
        "Given a class 1 design for air; And a flightless setting; "
        + RIDE
        + "When the vehicle moves; Then the vehicle has come 2 spaces",
        "the GM has to approve flight",
    ),
    "a lifeboat is bought in mid-chase": (
        CAR + RIDE + "When the vehicle moves; And the player adds Ejection System; Then its occupants can eject",
        "on the move",
    ),
    "a Given fits a mod in mid-chase": (
        "Given a class 2 vehicle; " + RIDE + "When the vehicle moves; Given it is fitted with Ejection System; "
        "When the rider ejects; Then the rider is on foot",
        "has been in play",
    ),
    "a wreck is armored": (
        CAR + "When it takes 10 damage; And the player adds armor of rating 2; Then it has Armor 2",
        "is a wreck",
    ),
    "a wreck is fuelled": (WRECK + "And it is fuelled; Then the vehicle has 5 Energy left", "is a wreck"),
    "a wreck rolls on": (RIDE + WRECK + "Then the vehicle is still moving", "the opposite"),
    "a wreck is made new": (WRECK + "And a new class 2 vehicle sets out; Then it still runs", "only a move"),
    "a Given mends a wreck": (
        WRECK + "Given a vehicle with 9 health and 0 damage; Then it still runs",
        "has been in play",
    ),
    "what is called a wreck is repaired": (
        "Given a vehicle with 9 health and 3 damage; And the vehicle has been wrecked; "
        "When it is repaired for 3 days; Then it carries 0 damage",
        "contradicts itself",
    ),
    "what is called a wreck is only dented": (
        "Given a vehicle with 9 health and 3 damage; And the vehicle has been wrecked; "
        "When it takes 1 damage; Then it still runs",
        "contradicts itself",
    ),
    "what damage has destroyed is driven": (
        "Given 11 damage against a maximum health of 10; "
        + RIDE
        + "When the vehicle moves at Speed 2; Then the vehicle has come 2 spaces",
        "is a wreck",
    ),
    "a passenger defends a wreck": (
        WRECK + "Given the table plays with Useful Crew; And a vehicle with Armor 1; "
        "When the pilot has a passenger soak with 3 dice; Then the vehicle defends with 4 dice",
        "is a wreck",
    ),
    "a car becomes a van": (
        CAR + RIDE + "When the vehicle moves; Given a class 3 design for ground; When the vehicle moves; "
        "Then the vehicle has come 5 spaces",
        "has been in play",
    ),
    "the class is named once it has been outrun": (
        RIDE + "When the vehicle moves at Speed 9; Given a class 1 vehicle; Then its Speed is 2; "
        "And the vehicle has come 9 spaces",
        "has been in play",
    ),
    "a Given fills the tank": (
        CAR + "When it is fuelled; And the vehicle spends 5 Energy; "
        "Given the vehicle has 5 Energy and the pilot has 0; When the vehicle spends 1 Energy; "
        "Then the vehicle has 4 Energy left",
        "has been in play",
    ),
    "a Given puts the rider back aboard": (
        NO_PILOT + "Given the rider is the pilot; When the vehicle moves; Then the rider has come 2 spaces",
        "has been in play",
    ),
    "a pilot who has left drives off": (
        NO_PILOT + "And the vehicle moves; Then the vehicle has come 2 spaces",
        "once its pilot has left",
    ),
    "a pilot who has left resists sabotage": (
        "Given the saboteur is at a crucial location; "
        + NO_PILOT
        + "And the saboteur sets to work with Mental 1 and Pilot 1; "
        "And the pilot resists with Mental 1 and Pilot 1; Then it is opposed by 5 dice",
        "once its pilot has left",
    ),
    "the pilot jumps as a passenger": (
        CAR + RIDE + "And the character is the pilot; When the pilot parks; And the rider steps out; "
        "Then the rider is on foot",
        "the first rider is not the pilot",
    ),
    "a rider jumps twice": (
        DICE + CAR + RIDE + JUMPER + "When the rider bails out; And the rider bails out; Then the rider is on foot",
        "already got out",
    ),
    "a rider jumps from a parked car": (
        DICE + CAR + RIDE + JUMPER + "When the pilot parks; And the rider bails out; Then the rider is on foot",
        "is not bailing out",
    ),
    "someone who was never aboard gets out": (
        RIDE + "When the pilot parks; And rider 3 steps out; Then the rider is still aboard",
        "there is no rider 3",
    ),
    "a jump skips its roll": (
        DICE + CAR + RIDE + JUMPER + "When the rider bails out; Then the rider is unhurt",
        "%",
    ),
    "two dice show three hits": (
        DICE + CAR + RIDE + JUMPER + "And the dice show 3; When the rider bails out; Then the rider is unhurt",
        "cannot",
    ),
    "one die boards with five hits": (
        DICE + "And the boarders have not been noticed; And the dice show 5; "
        "When someone with Physical 1 and Mobility 0 tries to board; And the boarders make their roll; "
        "Then the boarders get in",
        "cannot",
    ),
}


@pytest.mark.parametrize(("story", "reason"), IMPOSSIBLE.values(), ids=IMPOSSIBLE)
def test_an_impossible_story_fails(story, reason):
    assert reason in failure_of("etherole", story)


def test_a_design_takes_a_fifth_weapon():
    story = CAR + "When the player adds a ranged weapon of rating 1; " * 5 + "Then it costs 7 points"
    assert result_of("etherole", story).status == "passed"


# A change to a rule that the book states once, and a story that goes through each use of it.
STATED_ONCE = {
    "spaces_moved": (
        'to = "as_written + 1"',
        CAR + RIDE + "And 1 simple action spent on moving; When the vehicle moves; And the vehicle moves at Speed 1; "
        "Then the rider has come 5 spaces; And a walker covers 2 spaces",
    ),
    "cargo_tons": (
        'to = "as_written + 1"',
        CAR + "And 0 seats kept for passengers; Then it could haul 51 tons; And it has room for 51 tons of cargo",
    ),
    "seats": (
        'to = "0"',
        CAR + RIDE + "Then it seats 0 passengers; And it holds 1 people, counting the pilot; When the vehicle moves; "
        "Then that is illegal because that many seats",
    ),
    "has_an_ejection_system": (
        'to = "true"',
        CAR + RIDE + "Then its occupants can eject; And the jumper need not roll; When the rider ejects; "
        "Then the rider is on foot",
    ),
    "fuel_bought": (
        'to = "2"',
        CAR + "When it is fuelled; Then it holds 7 Energy; And the vehicle has 7 Energy left",
    ),
    "price": (
        'to = "as_written + 1"',
        CAR
        + "And the player invests 2 points; Then the points left is illegal; When it is fuelled; Then that is illegal",
    ),
    "is_destroyed": (
        'to = "damage > 1"',
        CAR + RIDE + PILOT + "When it takes 2 damage; Then the vehicle has stopped; And the soak pool is illegal; "
        "And the survival is up to the GM; When the vehicle moves; Then that is illegal; "
        "When it is repaired for 1 day; Then that is up to the GM",
    ),
    "bail_action": (
        'illegal = "the doors are locked"',
        CAR + RIDE + JUMPER + "When the player adds Ejection System; And the rider ejects; "
        "Then that is illegal because locked; When the rider bails out; Then that is illegal because locked",
    ),
}


@pytest.mark.parametrize("rule", STATED_ONCE)
@pytest.mark.slow
def test_a_change_to_a_rule_reaches_every_use(tmp_path, rule):
    change, story = STATED_ONCE[rule]
    assert result_of("etherole", story).status == "failed"
    assert statuses(tmp_path, f'system = "etherole"\n[[change]]\nrule = "{rule}"\n{change}', story) == ["passed"]


def statuses(folder, house_rule, story):
    table = Table(folder)
    table.write("aswritten.toml", 'systems = ["etherole"]')
    table.write("house-rules/ours.toml", house_rule)
    table.write("house-rules/ours.feature", "Feature: F\nScenario: S\n" + story.replace("; ", "\n"))
    report = table.spawn("check", "house-rules/ours.feature", "--format", "json").json
    return [scenario["status"] for scenario in report["scenarios"]]


def test_each_rider_has_their_own_field(tmp_path):
    house_rule = '''system = "etherole"
record.rider.shaken = [false, true]
after.rider_after_ejecting.rider.shaken = "true"'''
    story = CAR + RIDE + "When the player adds Ejection System; And rider 2 ejects; "
    story += "Then rider 2's shaken is yes; And rider 1's shaken is no"
    assert statuses(tmp_path, house_rule, story) == ["passed"]


def ruleset_with(**values):
    ruleset = AS_WRITTEN
    for name, value in values.items():
        [setting] = read_settings(etherole, [name], value)
        ruleset = setting.applied_to(ruleset)
    return ruleset


HOUSE_RULE = """
title = "Our garage"
system = "etherole"
add.mod_costs.turbo = 2
change = [
    { rule = "top_speed", when = "turbo in mods", to = "as_written + 1" },
    { rule = "mod_price", to = "as_written + earlier_purchases" },
    { rule = "max_energy", when = "vehicle_class == 2", to = "as_written - 3" },
]
"""


def test_a_new_mod_a_rising_price_and_an_exception_reach_a_story(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["etherole"]')
    table.write("house-rules/garage.toml", HOUSE_RULE)
    steps = (
        f"{CAR}And the jumper has Speed 1; When the player adds Turbo; And the player adds Extra Fuel; "
        "And the player adds Extra Fuel; Then the price is ?; And the bail opposition is ?; And the max energy is ?"
    )
    table.write("house-rules/garage.feature", "Feature: F\nScenario: S\n" + steps.replace("; ", "\n"))
    told = table.spawn("ask", "etherole", "--story", "house-rules/garage.feature:2").text
    # The price is 2 + 2 + 2 + 3, the Speed is 2 + 1, and the tank holds 5 + 2 - 3.
    for line in ("price: 9 points", "bail opposition: 10 dice", "max energy: 4 Energy"):
        assert line in told


def test_a_table_can_supply_the_damage_from_a_jump():
    with under(ruleset_with(bail_injuries={"1": 2})):
        assert bailing_out.bail_damage(-1) == 2

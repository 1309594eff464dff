"""Stories that could not happen at a table, each beside one that could. The values are worked out by hand."""

from typing import NamedTuple

import pytest

from aswritten.project.project import open_project
from aswritten.scenes.scene import moves_in
from game_stories import failure_of, result_of
from table import REPOSITORY, Table


class Story(NamedTuple):
    """After `opening`, the `false` ending fails for this `reason`, and the `true` one passes."""

    game: str
    opening: str
    false: str
    reason: str
    true: str


CAR = "Given a Road vehicle; And its listed Speed is Good; And it is doing 4 areas a round; "
DRIVER = "And a driver with Good Agility; And a car with Good Control; "
# Green takes 46 on Good.
SKIDDING = CAR + DRIVER + "And the dice show 45; When the driver fights for control; "
PLANE = "Given a plane with Good Speed, flying at {} areas a round; "
# A Good plane moves 2 areas and then 4, so its run takes 6.
RUNWAY = "Given a parked plane with Good Speed; And a runway of {} areas; "
RUN = "When the plane speeds up; And the plane speeds up; And the plane takes off; "
NEEDED, NOT_NEEDED, OPPOSITE = "Then a Control FEAT is needed", "Then no Control FEAT is needed", "got the opposite"
# Equal Speeds, and 2 zones apart.
BUILT = "When a hero builds a level 4 vehicle; And a rival builds a level 4 vehicle; "
CHASE = "Given the Escapee is driving it; " + BUILT + "And the chase begins; "
GET_AWAY = "When the margin becomes the get away test; And the Escapee tries to get away; "
ABOARD = (
    "Given a class 2 design for ground; And a rider aboard a vehicle that is under way; And the rider is the pilot; "
)
EJECTS = "When the player adds Ejection System; And the rider ejects; "
D6 = "Given the table sets the die size to 6; And the table sets the hit number to 4; "
BOARDS = "When someone with Physical 1 and Mobility 1 tries to board; And the defender has Physical 1 and Pilot 0; "
# One net hit gets them in.
RAID = D6 + "And the maneuverability is 0; And the dice show {}; " + BOARDS + "And the boarders make their roll; "
ENGINE_ROOM = "When the saboteur reaches a crucial location; "
SETS_TO_WORK = "When the saboteur sets to work with Mental 1 and Pilot 2; "
THREE_DICE = "Then the attempt rolls 3 dice"
# A car has Maneuverability +3.
DODGES = ABOARD + "And Mental 3 and Pilot 4; And the pilot has Close Combat 0; When the pilot chooses to dodge; "
EDGE = (
    "Given the table sets the bonus chart to [(power Flight, over Burrow, bonus 2)]; "
    "And a hero pits Flight against Burrow; And they start the turn with Speed 4 and Coordination 3; "
    "And the Chaser has Speed 4 and Coordination 3; And the dice show 0; When they put the bonus on Speed; "
)
FLEES = "And they flee at this turn's Speed; "
ONE_ROUND = "And the chase begins; And the Escapee tries to get away; "
FLYER = "Given a hero with a level 7 movement power; And the GM lets them join the chase; "
HERO_BUILDS = "When a hero builds a level 4 vehicle; "
TEAM = "Given the team members give 2, 2 and 1 Determination; "
DRIVES = "Given the speed is 3; And 1 simple action spent on moving; Then the spaces moved is 3"
SHOOTS = (
    "Given an attacker of Coordination 6 fires at a target of Coordination 3; And the dice show 2; "
    "Then the attack lands"
)

RESCUE = "Given the Drive roll fails by 1; And the vehicle takes a mild consequence for it; "
RESCUED = "Then the rescued roll succeeds"
GETS_AWAY = "Given an Escapee of Speed 4 is 9 zones ahead of a Chaser of Speed 8; "
# As built, every score of a level 3 vehicle is 3, and it seats 1.
LEVEL_3 = (
    "Given the vehicle is power level 3, speed {}, coordination 3, strength 3, prowess 3, stamina 3, travel level 3, "
    "passengers {}, features spent {}; When they spend 1 feature on Strength; Then it has Strength 4"
)

STORIES = {
    "a car that stands still does not swerve, whichever is said first": Story(
        "faserip",
        "Given a Road vehicle; And its listed Speed is Good; And it swerves; ",
        "And it stands still; " + NEEDED,
        "describes a move that is illegal (the vehicle is standing still)",
        "And it is doing 4 areas a round; " + NEEDED,
    ),
    "no action is open to an Escapee who has got away": Story(
        "icons",
        GETS_AWAY + "When the Escapee tries to get away, with a margin of ",
        "6; Then the gap is 11 zones; And the Escapee may choose trick",
        "already over",
        "5; Then the gap is 10 zones; And the Escapee may choose trick",
    ),
    "a theft that is only asked about, and fails, starts no car chase": Story(
        "fate",
        "Given a thief with Burglary 1; And the GM sets a difficulty of 3; And the dice show -1; "
        "Then the theft fails; ",
        "Given we travel by car and they travel on foot; Then we get 2 free invocations",
        "says nothing of the story",
        "Given the dice show 3; Then the theft succeeds",
    ),
    "boarders who were kept out at the table sabotage nothing": Story(
        "etherole",
        "",
        "Given the boarder rolls 1 hit and the pilot rolls 3 hits; Then the boarders are kept out; "
        "Given the saboteur is at a crucial location; And Mental 3 and Pilot 3; Then the saboteur rolls 6 dice",
        "makes the whereabouts crucial location",
        "Given the boarder rolls 3 hits and the pilot rolls 1 hit; Then the boarders get aboard; "
        + ENGINE_ROOM
        + SETS_TO_WORK
        + THREE_DICE,
    ),
    "a car does not accelerate twice in one round": Story(
        "faserip",
        "Given a jeep with Good Speed; And it is at rest; ",
        "When it accelerates twice for 1 round; Then it moves 4 areas that round",
        "has no step",
        "When it accelerates twice; Then it moves 4 areas that round",
    ),
    "a plane that never took off has not touched down": Story(
        "faserip",
        "Given a parked plane with Good Speed; When the plane speeds up; And the plane speeds up; ",
        "Then the plane has touched down",
        OPPOSITE,
        "And the plane takes off; And the plane lands; Then the plane has touched down",
    ),
    "a fall may come of a climb, but no climb of a fall": Story(
        "faserip",
        "Given a plane with Shift X Speed, flying at 50 areas a round; ",
        "And the pilot has failed the FEAT; And it gains 50 floors over 0 areas; Then the slope needs a FEAT; "
        "And it ends the round falling",
        "describes a move that is illegal (the plane is falling)",
        "And it gains 50 floors over 0 areas; And the pilot has failed the FEAT; Then a Control FEAT is needed; "
        "And it ends the round falling",
    ),
    "a bound on the gap is checked past the range that proofs cover": Story(
        "icons",
        GETS_AWAY + "When the Escapee tries to get away, with a margin of 6; ",
        "Then the gap is less than 11 zones",
        "got 11",
        "Then the gap is at least 11 zones",
    ),
    "one slot rescues no two rolls, though only Givens tell of them": Story(
        "fate",
        f"Given a vehicle with 2 aspects; {RESCUE}{RESCUED}; ",
        RESCUE + RESCUED,
        "does not make it happen twice",
        "Given the Drive roll fails by 2; Then the rescued roll ties",
    ),
    "no attack follows an escape, though only Givens tell of them": Story(
        "icons",
        GETS_AWAY + "And the margin is 6; Then a Get Away leaves 11 zones between them; ",
        "Given the Chaser makes an attack; Then the chase goes on after the attack",
        "describes a second move, and the one at line 4 was never played",
        "Given the margin is 5; Then a Get Away leaves 10 zones between them",
    ),
    "a thief who leaves on foot customises no car": Story(
        "fate",
        "Given a thief with Burglary 0; And the GM sets a difficulty of 4; And the dice show 0, then 2; "
        "When they try to steal a car; Then they leave on foot; ",
        "Given a vehicle with 2 aspects; And a mechanic with Crafts 4; Then the new aspect goes on",
        "says nothing of the story",
        "When they try to steal a car; Then they leave on foot",
    ),
    "Speed that no feature paid for leaves none to spend": Story(
        "icons", "", LEVEL_3.format(9, 1, 0), "more features than the 0", LEVEL_3.format(8, 1, 5)
    ),
    "and nor do seats": Story(
        "icons", "", LEVEL_3.format(3, 3, 0), "more features than the 0", LEVEL_3.format(3, 6, 1)
    ),
    "a longer escape distance reopens no chase that is over": Story(
        "icons",
        "Given an Escapee of Speed 4 is 8 zones ahead of a Chaser of Speed 4; ",
        "When the Escapee tries to get away, with a margin of 3; Given the table sets the escape distance to 20; "
        "When the Chaser attacks and misses; Then the chase goes on",
        "already over",
        "When the Escapee tries to get away, with a margin of 2; Given the table sets the escape distance to 20; "
        "When the Chaser attacks and misses; Then the chase goes on",
    ),
    "a passenger who has got out gives the vehicle nothing": Story(
        "etherole",
        "Given the table plays with Useful Crew; And a rider aboard a vehicle that is under way; "
        "And a passenger skilled in protection; When the pilot parks; ",
        "And the rider steps out; Then the vehicle gains shields",
        "got none",
        "Then the vehicle has stopped; And the vehicle gains shields",
    ),
    "boarders who are kept out reach nothing to sabotage": Story(
        "etherole",
        "",
        RAID.format(0) + ENGINE_ROOM + SETS_TO_WORK + THREE_DICE,
        "has not got aboard",
        RAID.format(1) + ENGINE_ROOM + SETS_TO_WORK + THREE_DICE,
    ),
    "nor does a Given put them there": Story(
        "etherole",
        RAID.format(0) + "Then the boarders are kept out; ",
        "Given the saboteur is at a crucial location; " + SETS_TO_WORK + THREE_DICE,
        "only a move can change it",
        SETS_TO_WORK + "Then that is illegal because at a crucial location",
    ),
    "nor do they attack those aboard": Story(
        "etherole",
        RAID.format(0),
        "Given the enemy has come aboard; Then the enemy may target an occupant",
        "contradicts itself",
        "Then the enemy may not target an occupant",
    ),
    "boarders are not in before they roll": Story(
        "etherole", BOARDS, ENGINE_ROOM + "Then the boarders get in", "yet to be made", "Then it is opposed by 1 die"
    ),
    "nobody boards twice": Story(
        "etherole", RAID.format(1), BOARDS + "Then it is opposed by 1 die", "already aboard", "Then the boarders get in"
    ),
    "the dice to board do not sabotage": Story(
        "etherole",
        D6 + BOARDS,
        "Then the chance that the saboteur wins 2 net hits is 1/8",
        "no attempt at sabotage",
        "Then the chance that the roll gets them aboard is 1/2",
    ),
    "the hits that board buy nothing": Story(
        "etherole",
        RAID.format(2),
        "Then what the saboteur buys is unspecified",
        "nothing",
        "Then what the saboteur buys is nothing",
    ),
    "a wreck is not sabotaged": Story(
        "etherole",
        "Given a class 2 vehicle; And the saboteur is at a crucial location; ",
        "When it takes 10 damage; " + SETS_TO_WORK + THREE_DICE,
        "is a wreck",
        "When it takes 9 damage; Then it still runs; " + SETS_TO_WORK + THREE_DICE,
    ),
    "a dodge does not outlast the vehicle": Story(
        "etherole",
        "Given the table plays with Exploding Consoles; " + DODGES,
        "And it takes 30 damage; Then a station is defended by 10 dice",
        "the defence dice cannot be none",
        "Then a station is defended by 10 dice",
    ),
    "a passenger who has left does not soak": Story(
        "etherole",
        "Given a class 2 design for ground; And a rider aboard a parked vehicle; "
        "And the table plays with Useful Crew; ",
        "When the rider steps out; And the pilot has a passenger soak with 3 dice; "
        "Then the vehicle defends with 3 dice",
        "the passengers have left",
        "When the pilot has a passenger soak with 3 dice; Then the vehicle defends with 3 dice",
    ),
    "an edge does not go on both scores of one roll": Story(
        "icons",
        EDGE + FLEES,
        "And they start the next turn with Speed 4 and Coordination 3; And they put the bonus on Coordination; "
        "And they flee with this turn's Coordination; " + ONE_ROUND + "Then the gap is 6 zones",
        "already taken a side",
        ONE_ROUND + "Then the gap is 4 zones",
    ),
    "a hero does not chase themselves": Story(
        "icons",
        FLYER + "When they flee by that power; ",
        "And they give chase by that power; And the chase begins; Then the gap is 2 zones",
        "already taken a side",
        "Given the Chaser moves at Speed 5; When the chase begins; Then the gap is 2 zones",
    ),
    "a hero does not both drive and run": Story(
        "icons",
        "Given the Escapee is driving it; " + FLYER,
        "When they flee by that power; " + BUILT + "And the chase begins; Then the gap is 2 zones",
        "already in a vehicle",
        "When they give chase by that power; " + HERO_BUILDS + "And the chase begins; Then the gap is 2 zones",
    ),
    "a wreck does not go on with a pyramid": Story(
        "icons",
        "Given the Escapee faces a difficulty of 6; And the driver has Coordination 3; "
        "And the pyramid tests their driving; And the dice show 5; " + HERO_BUILDS,
        "And it is hit for 4; And that test goes toward the pyramid; Then the progress is 2",
        "the vehicle is disabled",
        "And it is hit for 3; And that test goes toward the pyramid; Then the progress is 2",
    ),
    "a maneuver is against the vehicle as it now is": Story(
        "icons",
        "Given the driver has Coordination 3; And the dice show 0; " + HERO_BUILDS + "And they spend 4 features on "
        "Coordination; And someone tries a maneuver at 4 against that driver; ",
        "Then the outcome is 0",
        "got -4",
        "Then the outcome is -4",
    ),
    "one roll is not both a test and a called shot": Story(
        "icons",
        "Given the table sets the called shot penalty to 2; And the difficulty is 3; And an attack does 3 damage; "
        "And the rating is 4; And the dice show 5, then 0; When they make a test at 4; Then it is a massive success; "
        "When that shot is taken; ",
        "Then the driver takes 3",
        "got 0",
        "Then the driver takes 0",
    ),
    "Determination pays for one vehicle": Story(
        "icons",
        TEAM + "When the team pools its Determination; And they build the vehicle; And it is hit for 5; ",
        "And they build the vehicle; Then it still runs",
        "already been built",
        "Then it is disabled",
    ),
    "and is pooled before it is built": Story(
        "icons",
        TEAM,
        HERO_BUILDS + "And the team pools its Determination; Then the team level is 5",
        "already been built",
        "When the team pools its Determination; Then the team level is 5",
    ),
    "a Sudden Stop needs a FEAT": Story(
        "faserip", CAR + "When it makes a Sudden Stop; Then it moves 1 area; ", NOT_NEEDED, OPPOSITE, NEEDED
    ),
    "the round after a Sudden Stop needs none": Story(
        "faserip",
        CAR + "When it makes a Sudden Stop; And the driver passes the FEAT; And it accelerates; ",
        NEEDED,
        OPPOSITE,
        NOT_NEEDED,
    ),
    "a stop from Poor sheds only two ranks": Story(
        "faserip", CAR + "When it brakes; And it makes a Sudden Stop; ", NEEDED, OPPOSITE, NOT_NEEDED
    ),
    "a steep climb needs a FEAT": Story(
        "faserip",
        PLANE.format(8) + "And the table sets the flyer floors.good to 8; When the plane climbs 8 floors over 1 area; ",
        NOT_NEEDED,
        OPPOSITE,
        NEEDED,
    ),
    "a fast landing needs a FEAT": Story(
        "faserip", PLANE.format(6) + "When the plane lands; ", NOT_NEEDED, OPPOSITE, NEEDED
    ),
    "a slow landing needs none": Story(
        "faserip", PLANE.format(4) + "When the plane lands; ", NEEDED, OPPOSITE, NOT_NEEDED
    ),
    "a runaway needs a FEAT": Story("faserip", SKIDDING, NOT_NEEDED, OPPOSITE, NEEDED),
    "a runaway does not accelerate": Story(
        "faserip",
        "Given a Road vehicle; And its listed Speed is Excellent; And it is doing 2 areas a round; ",
        "And the driver has failed the FEAT; When it accelerates; Then it moves 4 areas",
        "unspecified (the book does not say whether a vehicle that is out of control",
        "And the driver has passed the FEAT; When it accelerates; Then it moves 4 areas",
    ),
    "a runaway is not pushed": Story(
        "faserip",
        SKIDDING + "And it is pushed past its Speed; ",
        "Then it moves 5 areas",
        "out of control",
        "Then that is unspecified because out of control",
    ),
    "a runaway brakes only once it is under control": Story(
        "faserip",
        SKIDDING,
        "And it brakes; And it brakes; Then it has stopped",
        "out of control",
        "Then it goes out of control; Given the dice show 46; When the driver fights for control; And it brakes; "
        "And it brakes; Then it has stopped",
    ),
    "one failed FEAT costs one rank": Story(
        "faserip",
        SKIDDING + "And the driver fails the FEAT; ",
        "Then it is left moving at Poor",
        "Typical",
        "Then it is left moving at Typical",
    ),
    "a falling plane does not brake as a car would": Story(
        "faserip",
        PLANE.format(8) + "And the plane has gone out of control; When it brakes; ",
        "Then it moves 4 areas",
        "the plane is falling",
        "Then that is illegal because the plane is falling",
    ),
    "a take-off needs the runway": Story(
        "faserip",
        "",
        RUNWAY.format(5) + RUN + "Then the plane has left the ground",
        "too short",
        RUNWAY.format(6) + RUN + "Then the plane has left the ground",
    ),
    "a short runway needs a catapult": Story(
        "faserip",
        RUNWAY.format(1),
        "When the plane is catapulted; Then the plane has left the ground",
        "no catapult",
        "And the runway has a catapult; When the plane is catapulted; Then the plane has left the ground",
    ),
    "features do not revive a vehicle": Story(
        "icons",
        "Given the Escapee is driving it; " + BUILT,
        "And it is hit for 4; And they spend 2 features on Stamina; And the chase begins; Then the chase goes on",
        "a disabled vehicle",
        "And they spend 2 features on Stamina; And it is hit for 4; And the chase begins; Then the chase goes on",
    ),
    "nor do they revive the rival's": Story(
        "icons",
        "Given the Escapee is driving it; " + BUILT + "And the rival's vehicle is hit for 4; ",
        "And the rival spends 2 features on Stamina; And the chase begins; Then the chase goes on",
        "a disabled vehicle",
        "And the chase begins; Then that is illegal because the vehicle is disabled",
    ),
    "a roll pays for one action": Story(
        "icons",
        CHASE + "Given the dice show 3; " + GET_AWAY,
        "And the Escapee tries to get away; Then the gap is 8 zones",
        "dice that were not fixed",
        "Given the dice show 3, then 3; "
        + GET_AWAY
        + "Then the gap is 8 zones; When the margin becomes the trick test; "
        "And the Escapee tries a Trick; Then the Escapee is away",
    ),
    "a Get Away roll does not pay for a Trick": Story(
        "icons",
        CHASE + "Given the dice show 3; ",
        "When the margin becomes the get away test; And the Escapee tries a Trick; Then the gap is 6 zones",
        "is of the get away test, not the trick test",
        "When the margin becomes the trick test; And the Escapee tries a Trick; Then the gap is 6 zones",
    ),
    "a chase that is settled is not played": Story(
        "icons",
        "Given the Escapee is driving it; And the Chaser has no way to take part; ",
        BUILT + "And the chase begins; And the Escapee tries to get away, with a margin of -2; "
        "Then the Escapee is caught",
        "no way to take part",
        BUILT + "And the chase begins; Then that is illegal because no way to take part",
    ),
    "a pilot who has left does not fire": Story(
        "etherole",
        ABOARD
        + "When the player adds a ranged weapon of rating 2; Then the pilot may fire on a target behind; "
        + EJECTS,
        "Then the pilot may fire on a target behind",
        "the pilot has left",
        "Then the right to fire is illegal because the pilot has left; And a passenger may fire on a target behind",
    ),
    "a pilot who has left does not dodge": Story(
        "etherole",
        ABOARD + "And Mental 3 and Pilot 4; " + EJECTS,
        "Then it dodges with 10 dice",
        "once its pilot has left",
        "Then the dodge pool is unspecified because once its pilot has left",
    ),
    "nobody rolls Drive on foot": Story(
        "fate",
        "Given our car has 2 aspects; And a character with Drive 2; And the GM sets a difficulty of 2; "
        "And the dice show 1; ",
        "And we travel on foot and they travel by horse; When the chase begins; And we roll Drive; "
        "Then our roll succeeds",
        "Drive needs a vehicle",
        "And we travel by car and they travel by horse; When the chase begins; And we roll Drive; "
        "Then our roll succeeds",
    ),
    "no aspect comes off without a shop": Story(
        "fate",
        "Given our car has 2 aspects; ",
        "And the right tools but no shop; When an aspect comes off our car; Then our car now has 1 aspect",
        "needs a shop",
        "And a shop and the right tools; When an aspect comes off our car; Then our car now has 1 aspect",
    ),
    "a pick does not bring parts that are not to be had": Story(
        "etherole",
        "Given a vehicle with 10 health and 2 damage; And there are no parts to be had; "
        "When it is repaired for 1 day; ",
        "When we play vehicle after repairs with days 2, supplies true; Then it carries 0 damage",
        "contradicts itself",
        "Given the supplies is true; When it is repaired for 2 days; Then it carries 0 damage",
    ),
    "a wreck's movement is not described either": Story(
        "etherole",
        "Given a vehicle with 10 health and 0 damage; ",
        "When it takes 11 damage; Then it is a wreck; " + DRIVES,
        "describes a move that is illegal (the vehicle is a wreck",
        "When it takes 10 damage; Then it still runs; " + DRIVES,
    ),
    "nor is a shot at an Escapee who is away": Story(
        "icons",
        "Given an Escapee of Speed 4 is 8 zones ahead of a Chaser of Speed 4; ",
        "When the Escapee tries to get away, with a margin of 3; Then the Escapee is away; " + SHOOTS,
        "already over",
        "When the Escapee tries to get away, with a margin of 2; Then the chase goes on; " + SHOOTS,
    ),
    "nor does a Then attack an Escapee who is away": Story(
        "icons",
        "Given an Escapee of Speed 4 is 8 zones ahead of a Chaser of Speed 7; ",
        "When the Escapee tries to get away, with a margin of 6; "
        "Then an attack by the Chaser leaves 10 zones between them",
        "already over",
        "When the Escapee tries to get away, with a margin of 5; "
        "Then an attack by the Chaser leaves 9 zones between them",
    ),
    "nobody parries with a Close Combat that was never given": Story(
        "etherole",
        "Given a class 2 design for ground; And Mental 3 and Pilot 4; When the player adds a rating 1 melee weapon; ",
        "And the pilot chooses to parry; Then the vehicle defends with 3 dice",
        "nothing gives the pilot's Close Combat",
        "And the pilot chooses to soak; Then the vehicle defends with 7 dice",
    ),
    "a hit before a chase says nothing of the driver in it": Story(
        "icons",
        "Given the Escapee is driving it; " + BUILT + "And it is hit for 1; ",
        "And the chase begins; Then the driver takes no damage",
        "only an ordinary hit before a chase",
        "Then the driver takes no damage; When the chase begins; Then the gap is 2 zones",
    ),
    "a passenger who is outside fires no gun": Story(
        "etherole",
        "Given it mounts a ranged weapon; ",
        "And the passenger is outside the vehicle; Then a passenger may fire on a target ahead",
        "has left the vehicle",
        "Then a passenger may fire on a target ahead",
    ),
    "a hit that is only described leads to no chase": Story(
        "icons",
        "Given a vehicle with Stamina 5 is hit for 5; Then it is left with Stamina 0; ",
        "Given an Escapee of Speed 4 is 8 zones ahead of a Chaser of Speed 4; "
        "When the Escapee tries to get away, with a margin of 3; Then the Escapee is away",
        "never played",
        "And each person inside takes 0",
    ),
    "a car at rest is not given a pace before it moves": Story(
        "faserip",
        "Given a Road vehicle; And its listed Speed is Remarkable; And it stands still; "
        "Then it counts as moving at Shift 0; ",
        "Given it is doing 6 areas a round; When it holds its course; Then it moves 6 areas",
        "areas was given at line 5, so only a move can change it",
        "When it accelerates; Then it moves 2 areas",
    ),
    "nor is its pace given in two ways that differ": Story(
        "faserip",
        "Given a Road vehicle; And it is moving at Good; Then it takes 2 rounds to stop; ",
        "Given it is doing 6 areas a round; When it holds its course; Then it moves 6 areas",
        "contradicts itself",
        "Given it is doing 4 areas a round; When it holds its course; Then it moves 4 areas",
    ),
    "a car that was not stolen starts no chase": Story(
        "fate",
        "Given a thief with Burglary 1; And the GM sets a difficulty of 2; "
        "And we travel by car and they travel by foot; ",
        "And the dice show 0; When they try to steal a car; And the chase begins; Then we have 2 free invocations left",
        "brought no car",
        "And the dice show 2; When they try to steal a car; And the chase begins; Then we have 2 free invocations left",
    ),
    "a mention that is described is not the first if one was played": Story(
        "fate",
        "Given our car has 2 aspects; And the role is personal; And our car carries mild damage; "
        "And the player keeps the damage; When the player brings up the repairs; "
        "Given they bring up the repairs 1 time this session; ",
        "Then they earn 1 fate point",
        "got 0",
        "When the session ends; Then they earn 1 fate point",
    ),
}


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_the_false_ending_fails_and_the_true_one_passes(story):
    assert story.reason in failure_of(story.game, story.opening + story.false)
    result = result_of(story.game, story.opening + story.true)
    assert (result.status, result.failure, result.problems) == ("passed", None, ())


def test_the_legal_moves_that_are_named_overrule_no_given():
    story = "Given our car has 1 aspect; And a mechanic with Crafts 4; And {}; When we play invoke; Then our roll ties"
    assert "add aspect" in failure_of("fate", story.format("a shop and the right tools"))
    assert "add aspect" not in failure_of("fate", story.format("a shop without the right tools"))


def test_a_question_after_the_fixed_dice_are_spent_is_told_so():
    story = SKIDDING + "Then the control roll is true"
    assert "moves have used up the fixed dice" in failure_of("faserip", story)


def test_every_when_is_a_move_but_the_one_that_starts_a_story():
    plain = {
        (game.name, phrase.subject.name)
        for game in open_project(REPOSITORY).systems.values()
        for phrase in game.phrases
        if phrase.keyword == "when" and phrase.subject.name not in moves_in(game)
    }
    assert plain == {("etherole", "new_vehicle")}


def test_ask_knows_that_a_fast_landing_needs_a_feat(tmp_path):
    steps = ["--step", "a plane with Good Speed, flying at 6 areas a round", "--step", "the plane lands"]
    assert (
        "need for a control feat: yes" in Table(tmp_path).run("ask", "faserip", "need_for_a_control_feat", *steps).out
    )

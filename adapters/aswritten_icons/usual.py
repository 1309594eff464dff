"""The situations that players ask about, most important first."""

from dataclasses import replace
from functools import partial

from aswritten_icons.building import Feature, Vehicle, built_vehicle, feature_budget, form_level, team_vehicle_level
from aswritten_icons.chases import Ending, Side, distance_after_attack, distance_after_both_act, starting_distance
from aswritten_icons.combat import called_shot_damage, occupant_damage
from aswritten_icons.joining import joining
from aswritten_icons.lining_up import lining_up
from aswritten_icons.maneuvers import aspect_placed
from aswritten_icons.outcomes import testing
from aswritten_icons.pursuit import chase, chase_of_tricks, crunchy_chase, full_chase
from aswritten_icons.pyramid import pyramid_chase, success_pyramid
from aswritten_icons.system import icons
from aswritten_icons.traits import Specialty, opposed_handling
from aswritten_icons.wrecks import breakdown

answer, escape = icons.usual, partial(icons.usual, outcome=Ending.ESCAPED)
_EQUAL_SPEEDS = {"distance": 2, "escapee_speed": 4, "chaser_speed": 4}
_EVEN_CHASE = _EQUAL_SPEEDS | {"escapee_coordination": 4, "chaser_coordination": 4}
_TRICKS = _EQUAL_SPEEDS | {"power_level": 4, "chaser_coordination": 4}
_BATTERED = Vehicle(4, speed=4, coordination=4, strength=4, prowess=4, stamina=1, travel_level=4, passengers=1)
_CAR = replace(_BATTERED, stamina=4)
_DRIVER = {"vehicle_coordination": 4, "character_coordination": 4}

escape("An even chase from 2 zones", chase, given=_EVEN_CHASE)
escape(
    "An even chase at best play, 2 hits stop either",
    full_chase,
    given=_EVEN_CHASE,
    power_level=4,
    hits_to_stop_escapee=2,
    hits_to_stop_chaser=2,
)
escape("A chase from 2 zones, Escapee 1 Speed faster", chase, given=_EVEN_CHASE, escapee_speed=5)
escape("A chase from 3 zones, Chaser 1 Speed faster", chase, given=_EVEN_CHASE, distance=3, chaser_speed=5)
escape("Level 4 Tricks against a Chaser 1 Speed faster", chase_of_tricks, given=_TRICKS, chaser_speed=5)
escape("Level 4 Tricks in an even chase from 2 zones", chase_of_tricks, given=_TRICKS)
escape(
    "Two level 4 cars from 3 zones, the Chaser armed",
    crunchy_chase.rule,
    distance=3,
    escapee={"vehicle": _CAR, "damage_per_hit": 2},
    chaser={"vehicle": _CAR},
)
escape(
    "An Escapee's even pyramid, lost on 3 failures",
    pyramid_chase,
    side=Side.ESCAPEE,
    rating=4,
    difficulty=4,
    failure_limit=3,
)
answer(
    "A Chaser's pyramid, 6 against 4, 2 failures lose",
    pyramid_chase,
    side=Side.CHASER,
    rating=6,
    difficulty=4,
    failure_limit=2,
    outcome=Ending.CAUGHT,
)

answer("The gap as a chase begins", starting_distance, chaser_hindered=False, escapee_hindered=False)
answer("The opening gap with the Chaser hindered", starting_distance, chaser_hindered=True, escapee_hindered=False)
answer("The opening gap with the Escapee hindered", starting_distance, chaser_hindered=False, escapee_hindered=True)
answer(
    "A 2-zone gap after an equally fast Chaser attacks",
    distance_after_attack,
    given=_EQUAL_SPEEDS,
    attacker=Side.CHASER,
)
answer(
    "A 5-zone gap after an equally fast Escapee attacks",
    distance_after_attack,
    given=_EQUAL_SPEEDS,
    distance=5,
    attacker=Side.ESCAPEE,
)
answer(
    "Both act at 2 zones, Escapee 1 faster, tied roll",
    distance_after_both_act,
    given=_EQUAL_SPEEDS,
    escapee_speed=5,
    margin=0,
)

answer("A level 4 vehicle's budget", feature_budget, power_level=4)
answer("A level 7 vehicle's budget", feature_budget, power_level=7)
answer("A level 4 vehicle with 1 feature on passengers", built_vehicle, power_level=4, feature=Feature.PASSENGERS)
answer("A level 4 vehicle with 2 features on Speed", built_vehicle, power_level=4, feature=Feature.SPEED, count=2)
answer("A level 4 vehicle with 1 feature on travel power", built_vehicle, power_level=4, feature=Feature.TRAVEL_POWER)
answer("The level of a level 4 vehicle's second form", form_level, power_level=4, form=2)
answer("The level of a level 4 vehicle's third form", form_level, power_level=4, form=3)
answer("A team vehicle's level for 4 Determination", team_vehicle_level, contributions=(1, 1, 1, 1))

answer("Each person in a Stamina 4 vehicle hit for 6", occupant_damage, stamina=4, damage=6)
answer("A vehicle with 1 Stamina left is disabled", breakdown, vehicle=_BATTERED)
answer("A called shot for 5 through 2 points of defence", called_shot_damage, shot_hits=True, damage=5, defence=2)
answer("A maneuver with an outcome of 1", aspect_placed, given={"outcome": 1})
answer("A maneuver with an outcome of 3", aspect_placed, given={"outcome": 3})

answer("Coordination in a chase, driver 5 and vehicle 4", opposed_handling, given=_DRIVER, character_coordination=5)
answer(
    "A Specialist's rating in a Coordination 4 vehicle", opposed_handling, given=_DRIVER, specialty=Specialty.SPECIALIST
)
answer("An Expert's rating in a Coordination 4 vehicle", opposed_handling, given=_DRIVER, specialty=Specialty.EXPERT)
answer("A Master's rating in a Coordination 4 vehicle", opposed_handling, given=_DRIVER, specialty=Specialty.MASTER)

testing.usual("Tests, and maneuvers against a driver at 4", given=_DRIVER, rating=4)
success_pyramid.usual("An even pyramid, lost on 3 failures", rating=4, difficulty=4, failure_limit=3)
lining_up.usual("Two level 4 cars", parked=_CAR, parked_rival=_CAR, driven_by=Side.ESCAPEE)
joining.usual("A hero whom the GM lets in", gm_admits_them=True)

"""The situations that players ask about, most important first."""

from functools import partial

from aswritten_faserip.acceleration import lead_over_runner
from aswritten_faserip.braking import areas_after_sudden_stop, rounds_to_stop
from aswritten_faserip.climbing import floors_fallen, need_for_a_slope_feat
from aswritten_faserip.control import colour_needed, control_feat
from aswritten_faserip.control_feats import keeping_control, need_for_a_control_feat
from aswritten_faserip.flight import areas_after_changing_column
from aswritten_faserip.journey import journey
from aswritten_faserip.landing import need_for_a_landing_feat
from aswritten_faserip.manoeuvres import Manoeuvre, need_for_a_feat, need_for_a_turning_feat
from aswritten_faserip.movement import Column, VehicleType, areas_per_round
from aswritten_faserip.out_of_control import rank_after_retry
from aswritten_faserip.ranks import Colour, Rank
from aswritten_faserip.speeding import speeding_limit
from aswritten_faserip.system import faserip
from aswritten_faserip.takeoff import ability_to_take_off, takeoff_run
from aswritten_faserip.vehicles import Vehicle

TY, GD, EX, RM, AM, MN, SX = Rank.TY, Rank.GD, Rank.EX, Rank.RM, Rank.AM, Rank.MN, Rank.SX
GREEN, YELLOW, RED = Colour
ROAD, AIR, LAND = VehicleType.ROAD, VehicleType.AIR, Column.LAND

answer, chance = faserip.usual, partial(faserip.usual, outcome=True)
_PULLING_UP = {"speed": AM, "agility": GD, "control": GD, "pulling_up": True}

chance("A green FEAT, Excellent Agility, Good Control", control_feat, agility=EX, control=GD, colour=GREEN)
chance("A green FEAT, Typical Agility, Remarkable Control", control_feat, agility=TY, control=RM, colour=GREEN)
chance("A Good driver speeding round a bend in a Good car", keeping_control, agility=GD, control=GD, speeding=True)
chance("A Remarkable driver speeding in a Typical car", keeping_control, agility=RM, control=TY, speeding=True)
chance(
    "A Good driver speeding, on a yellow FEAT", keeping_control, agility=GD, control=GD, speeding=True, colour=YELLOW
)
chance("A yellow FEAT, Excellent Agility and Control", control_feat, agility=EX, control=EX, colour=YELLOW)
chance("A red FEAT, Remarkable Agility and Control", control_feat, agility=RM, control=RM, colour=RED)
answer("The colour of an ordinary Control FEAT", colour_needed)

answer("A Good car's lead on a Good runner after 3 rounds", lead_over_runner, speed=GD, endurance=GD, rounds=3)
answer("An Excellent car's 5-round lead on an Amazing hero", lead_over_runner, speed=EX, endurance=AM, rounds=5)
answer("Braking to a stop from Remarkable speed", rounds_to_stop, current_rank=RM)
answer("Braking to a stop from Typical speed", rounds_to_stop, current_rank=TY)
answer("Braking to a stop from Amazing speed", rounds_to_stop, current_rank=AM)
answer("A Good driver pulling up from Amazing speed", journey.rule, given=_PULLING_UP, vehicle_type=ROAD, areas=8)
answer("A car's move after a Sudden Stop from 6 areas", areas_after_sudden_stop, areas=6, column=LAND)
answer("A plane's move after a Sudden Stop from 18 areas", areas_after_sudden_stop, areas=18, column=Column.AIR)
answer(
    "A car's move after a failed Sudden Stop at 6 areas",
    areas_after_sudden_stop,
    areas=6,
    column=LAND,
    feat_passed=False,
)

answer("A round at Good speed on land", areas_per_round, rank=GD, column=LAND)
answer("A round at Remarkable speed on land", areas_per_round, rank=RM, column=LAND)
answer("A round at Excellent speed in the air", areas_per_round, rank=EX, column=Column.AIR)
answer("A round at Shift X speed in the air", areas_per_round, rank=SX, column=Column.AIR)
answer("The most that a car of Good Speed can be pushed to", speeding_limit, speed=GD)

answer("The take-off run of a Shift X jet", takeoff_run, speed=SX)
answer("The take-off run of a Monstrous jet", takeoff_run, speed=MN)
answer("A Monstrous jet can lift off at 10 areas", ability_to_take_off, speed=MN, areas=10)
answer("A helicopter can lift off from rest", ability_to_take_off, speed=GD, areas=0, vertical_lift=True)
answer("Landing a Monstrous jet at 10 areas needs a FEAT", need_for_a_landing_feat, speed=MN, touchdown=10)
answer("Landing a Monstrous jet at 8 areas needs a FEAT", need_for_a_landing_feat, speed=MN, touchdown=8, approach=GD)

answer(
    "Taking a car off the road needs a FEAT", need_for_a_feat, vehicle_type=ROAD, manoeuvre=Manoeuvre.LEAVING_THE_ROAD
)
answer("Speeding straight ahead in a car needs a FEAT", need_for_a_control_feat, vehicle_type=ROAD, speeding=True)
answer("A sudden turn in a car needs a FEAT", need_for_a_feat, vehicle_type=ROAD, manoeuvre=Manoeuvre.SUDDEN_TURN)
answer("A sudden turn in an aircraft needs a FEAT", need_for_a_feat, vehicle_type=AIR, manoeuvre=Manoeuvre.SUDDEN_TURN)
answer("A 90-degree turn in a car needs a FEAT", need_for_a_turning_feat, vehicle_type=ROAD, degrees=90)
answer("A 45-degree turn in an aircraft needs a FEAT", need_for_a_turning_feat, vehicle_type=AIR, degrees=45)
answer("Climbing 10 floors over 5 areas needs a FEAT", need_for_a_slope_feat, floors_gained=10, forward_areas=5)

answer(
    "A car out of control at Good, after a failed retry",
    rank_after_retry,
    current_rank=GD,
    vehicle_type=ROAD,
    feat_passed=False,
)
answer("The first drop after a failed climb at 15 areas", floors_fallen, areas=15)

answer("A jet's move after lifting off at 12 areas", areas_after_changing_column, areas=12, column=LAND)
answer("A plane's move after touching down at 8 areas", areas_after_changing_column, areas=8, column=Column.AIR)

journey.usual("A plane taxiing out", given=_PULLING_UP, vehicle_type=AIR, areas=2, vehicle=Vehicle(taxiing=True))

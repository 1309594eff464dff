"""The situations that players ask about, most important first."""

from functools import partial

from aswritten_fate.customising import adding_difficulty, customising_works, removing_difficulty, stripped_vehicle
from aswritten_fate.damage import cheapest_rescue, consequence_slots, open_slots
from aswritten_fate.group import Role, crew_grants, group_aspects
from aswritten_fate.incidental import drive_roll, driving_works, usual_number_of_aspects
from aswritten_fate.mismatches import Ride, chase_invocations, free_invocations
from aswritten_fate.overcome import Outcome
from aswritten_fate.play import life
from aswritten_fate.repair import session_fate_points, vehicle_next_session
from aswritten_fate.stealing import theft_works
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Severity, Vehicle

answer, chance = fate.usual, partial(fate.usual, outcome=True)
_MILD, _MODERATE, _SEVERE = (frozenset({each}) for each in Severity)

chance("Drive +3 against difficulty 2", driving_works, drive=3, difficulty=2)
answer("Drive +4 against difficulty 2", drive_roll, drive=4, difficulty=2, outcome=Outcome.SUCCESS_WITH_STYLE)
chance("Adding a second aspect with Crafts +3", customising_works, crafts=3, aspects=1)
chance("Adding a fourth aspect with Crafts +4", customising_works, crafts=4, aspects=3)
chance("Adding a fifth aspect with Crafts +6", customising_works, crafts=6, aspects=4)
chance("Stealing a car with Burglary +2, difficulty 2", theft_works, difficulty=2, burglary=2)
chance(
    "A Car Thief, Burglary +3, Drive +2, difficulty 2", theft_works, difficulty=2, burglary=3, drive=2, car_thief=True
)

answer("A car against someone on foot", free_invocations, ride=Ride.CAR, rival_ride=Ride.FOOT)
answer("A motorcycle against a horse", free_invocations, ride=Ride.MOTORCYCLE, rival_ride=Ride.HORSE)
answer("A helicopter against a car", free_invocations, ride=Ride.HELICOPTER, rival_ride=Ride.CAR)
answer("An airplane against a helicopter", free_invocations, ride=Ride.AIRPLANE, rival_ride=Ride.HELICOPTER)
answer("A car against a bike, over 3 exchanges", chase_invocations, ride=Ride.CAR, rival_ride=Ride.BIKE, exchanges=3)

answer("Consequence slots with 3 aspects", consequence_slots, aspects=3, rugged=False)
answer("Consequence slots with 4 aspects", consequence_slots, aspects=4, rugged=False)
answer("Consequence slots with 2 aspects, one Rugged", consequence_slots, aspects=2, rugged=True)
answer("Consequence slots with 5 aspects, one Rugged", consequence_slots, aspects=5, rugged=True)
answer("Slots left on a 3-aspect car with mild damage", open_slots, vehicle=Vehicle(3, consequences=_MILD))
answer("What a 2-aspect car takes to save a miss by 2", cheapest_rescue, vehicle=Vehicle(2), shortfall=2)
answer("What a 4-aspect car takes to save a miss by 4", cheapest_rescue, vehicle=Vehicle(4), shortfall=4)
answer("What a Rugged car takes to save a miss by 6", cheapest_rescue, vehicle=Vehicle(4, rugged=True), shortfall=6)

answer("Keeping the damage and bringing up the repairs", session_fate_points, keeps_damage=True, mentions=1)
answer(
    "Being the second owner to bring up the repairs",
    session_fate_points,
    keeps_damage=True,
    mentions=1,
    another_owner_spoke_first=True,
)
answer(
    "A personal car with severe damage, next session",
    vehicle_next_session,
    vehicle=Vehicle(3, rugged=True, consequences=_SEVERE),
    role=Role.PERSONAL,
)
answer(
    "An incidental car with mild damage, next session",
    vehicle_next_session,
    vehicle=Vehicle(2, consequences=_MILD),
    role=Role.INCIDENTAL,
)

answer("A 2-aspect group vehicle after players assign 4", group_aspects, aspects=2, grants=4)
answer("A 1-aspect group vehicle after players assign 3", group_aspects, aspects=1, grants=3)
answer("What owners with 2, 1 and 1 related aspects assign", crew_grants, crew=(2, 1, 1))

answer("The difficulty of adding a third aspect", adding_difficulty, aspects=2)
answer("The difficulty of adding a fifth aspect", adding_difficulty, aspects=4)
answer("The difficulty of removing one of 3 aspects", removing_difficulty, aspects=3)
answer(
    "A car with moderate damage loses its fourth aspect", stripped_vehicle, vehicle=Vehicle(4, consequences=_MODERATE)
)
answer("One aspect is usual for a vehicle", usual_number_of_aspects, aspects=1)
answer("Four aspects are usual for a vehicle", usual_number_of_aspects, aspects=4)

_SKILLS = {"drive": 3, "crafts": 3, "burglary": 2, "resources": 2}
life.usual("A character's own car", given=_SKILLS, vehicle=Vehicle(aspects=1), role=Role.PERSONAL)
life.usual("A car for one job", given=_SKILLS, vehicle=Vehicle(aspects=0), role=Role.INCIDENTAL)

"""The situations that players ask about, most important first."""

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

_MILD = frozenset({Severity.MILD})
_MODERATE = frozenset({Severity.MODERATE})
_SEVERE = frozenset({Severity.SEVERE})

fate.usual("Drive +3 against difficulty 2", driving_works, given={"drive": 3, "difficulty": 2}, outcome=True)
fate.usual(
    "Drive +4 against difficulty 2", drive_roll, given={"drive": 4, "difficulty": 2}, outcome=Outcome.SUCCESS_WITH_STYLE
)
fate.usual("Adding a second aspect with Crafts +3", customising_works, given={"crafts": 3, "aspects": 1}, outcome=True)
fate.usual("Adding a fourth aspect with Crafts +4", customising_works, given={"crafts": 4, "aspects": 3}, outcome=True)
fate.usual("Adding a fifth aspect with Crafts +6", customising_works, given={"crafts": 6, "aspects": 4}, outcome=True)
fate.usual(
    "Stealing a car with Burglary +2, difficulty 2", theft_works, given={"difficulty": 2, "burglary": 2}, outcome=True
)
fate.usual(
    "A Car Thief, Burglary +3, Drive +2, difficulty 2",
    theft_works,
    given={"difficulty": 2, "burglary": 3, "drive": 2, "car_thief": True},
    outcome=True,
)

fate.usual("A car against someone on foot", free_invocations, given={"ride": Ride.CAR, "rival_ride": Ride.FOOT})
fate.usual("A motorcycle against a horse", free_invocations, given={"ride": Ride.MOTORCYCLE, "rival_ride": Ride.HORSE})
fate.usual("A helicopter against a car", free_invocations, given={"ride": Ride.HELICOPTER, "rival_ride": Ride.CAR})
fate.usual(
    "An airplane against a helicopter", free_invocations, given={"ride": Ride.AIRPLANE, "rival_ride": Ride.HELICOPTER}
)
fate.usual(
    "A car against a bike, over 3 exchanges",
    chase_invocations,
    given={"ride": Ride.CAR, "rival_ride": Ride.BIKE, "exchanges": 3},
)

fate.usual("Consequence slots with 3 aspects", consequence_slots, given={"aspects": 3, "rugged": False})
fate.usual("Consequence slots with 4 aspects", consequence_slots, given={"aspects": 4, "rugged": False})
fate.usual("Consequence slots with 2 aspects, one Rugged", consequence_slots, given={"aspects": 2, "rugged": True})
fate.usual("Consequence slots with 5 aspects, one Rugged", consequence_slots, given={"aspects": 5, "rugged": True})
fate.usual(
    "Slots left on a 3-aspect car with mild damage", open_slots, given={"vehicle": Vehicle(3, consequences=_MILD)}
)
fate.usual(
    "What a 2-aspect car takes to save a miss by 2", cheapest_rescue, given={"vehicle": Vehicle(2), "shortfall": 2}
)
fate.usual(
    "What a 4-aspect car takes to save a miss by 4", cheapest_rescue, given={"vehicle": Vehicle(4), "shortfall": 4}
)
fate.usual(
    "What a Rugged car takes to save a miss by 6",
    cheapest_rescue,
    given={"vehicle": Vehicle(4, rugged=True), "shortfall": 6},
)

fate.usual(
    "Keeping the damage and bringing up the repairs", session_fate_points, given={"keeps_damage": True, "mentions": 1}
)
fate.usual(
    "Being the second owner to bring up the repairs",
    session_fate_points,
    given={"keeps_damage": True, "mentions": 1, "another_owner_spoke_first": True},
)
fate.usual(
    "A personal car with severe damage, next session",
    vehicle_next_session,
    given={"vehicle": Vehicle(3, rugged=True, consequences=_SEVERE), "role": Role.PERSONAL},
)
fate.usual(
    "An incidental car with mild damage, next session",
    vehicle_next_session,
    given={"vehicle": Vehicle(2, consequences=_MILD), "role": Role.INCIDENTAL},
)

fate.usual("A 2-aspect group vehicle after players assign 4", group_aspects, given={"aspects": 2, "grants": 4})
fate.usual("A 1-aspect group vehicle after players assign 3", group_aspects, given={"aspects": 1, "grants": 3})
fate.usual("What owners with 2, 1 and 1 related aspects assign", crew_grants, given={"crew": (2, 1, 1)})

fate.usual("The difficulty of adding a third aspect", adding_difficulty, given={"aspects": 2})
fate.usual("The difficulty of adding a fifth aspect", adding_difficulty, given={"aspects": 4})
fate.usual("The difficulty of removing one of 3 aspects", removing_difficulty, given={"aspects": 3})
fate.usual(
    "A car with moderate damage loses its fourth aspect",
    stripped_vehicle,
    given={"vehicle": Vehicle(4, consequences=_MODERATE)},
)
fate.usual("One aspect is usual for a vehicle", usual_number_of_aspects, given={"aspects": 1})
fate.usual("Four aspects are usual for a vehicle", usual_number_of_aspects, given={"aspects": 4})

_SKILLS = {"drive": 3, "crafts": 3, "burglary": 2, "resources": 2}
life.usual("A character's own car", given=_SKILLS | {"vehicle": Vehicle(aspects=1), "role": Role.PERSONAL})
life.usual("A car for one job", given=_SKILLS | {"vehicle": Vehicle(aspects=0), "role": Role.INCIDENTAL})

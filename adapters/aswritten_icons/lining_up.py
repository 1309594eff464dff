"""Before a chase: a story's `vehicle` and its `rival` are built, and each takes a side.

Until the chase begins they are parked. From then on each belongs to its side, and only the chase's moves change it.
"""

from dataclasses import dataclass, replace

from aswritten import GmDecides, Illegal, Scene, Unspecified
from aswritten_icons.building import (
    Count,
    Feature,
    Vehicle,
    level_bought,
    new_vehicle,
    team_vehicle_level,
    vehicle_after_buying,
)
from aswritten_icons.chases import CRUNCHY, Side, starting_distance
from aswritten_icons.combat import COMBAT, Damage, Defence, vehicle_after_hit
from aswritten_icons.pursuit import Hits, contest_to_play
from aswritten_icons.refitting import features_in, vehicle_after_moving_points
from aswritten_icons.scores import Level, VehicleLevel
from aswritten_icons.sides import (
    STAND_IN,
    Racer,
    chasers_speed,
    escapees_speed,
    escapees_trick_level,
    stand_in,
    with_vehicle,
)
from aswritten_icons.system import icons
from aswritten_icons.traits import Specialty
from aswritten_icons.wrecks import ABILITIES, breakdown, working

lining_up = Scene(
    icons, "lining_up", "Vehicles are built, refitted and shot at, until a chase begins.", cites="Vehicle"
)

lining_up.move(sets="team_level")(team_vehicle_level)
lining_up.move(sets="parked", picks=["power_level"])(new_vehicle)
lining_up.move(sets="parked", picks=["feature", "count"])(vehicle_after_buying)
lining_up.move(sets="parked", picks=["taken_from", "feature", "count"])(vehicle_after_moving_points)


@lining_up.move(sets="parked_rival", picks=["rival_level"])
def rival_vehicle(rival_level: VehicleLevel) -> Vehicle:
    """The other side's vehicle, before any features."""
    return new_vehicle(rival_level)


@lining_up.move(sets="parked_rival", picks=["feature", "count"])
def rival_after_buying(rival: Vehicle, feature: Feature, count: Count = 1) -> Vehicle:
    """The other side's vehicle after it spends features on one thing."""
    return vehicle_after_buying(rival, feature, count)


@lining_up.move(sets="parked_rival", picks=["damage"], cites=COMBAT)
def rival_after_hit(rival: Vehicle, damage: Damage, rival_defence: Defence = 0) -> Vehicle:
    """The other side's vehicle after a hit."""
    return vehicle_after_hit(rival, damage, rival_defence)


@lining_up.bar(only=["team_vehicle_level", "new_vehicle"])
def vehicle_to_build(parked: Vehicle | None = None) -> None:
    """A vehicle is paid for and built once, so building does not mend it."""
    if parked:
        raise Illegal("the vehicle has already been built")


@dataclass(frozen=True)
class Start:
    distance: int
    under_way: bool = True


@lining_up.move(sets=("distance", "under_way"), cites=CRUNCHY)
def new_pursuit(
    escapee_speed: Level, chaser_speed: Level, chaser_hindered: bool = False, escapee_hindered: bool = False
) -> Start:
    """A chase before anyone has acted. Each side must have a Speed."""
    return Start(starting_distance(chaser_hindered, escapee_hindered))


@lining_up.bar(only=["new_pursuit"], cites=ABILITIES)
def fitness_to_race(vehicle: Vehicle | None = None, rival: Vehicle | None = None) -> None:
    """A wreck starts no chase."""
    for each in filter(None, (vehicle, rival)):
        working(each)


lining_up.bar(only=["new_pursuit"])(contest_to_play)


@lining_up.bar(cites=CRUNCHY)
def time_to_prepare(under_way: bool = False) -> None:
    """Once a chase is on, only its own actions change anything."""
    if under_way:
        raise Illegal("the chase has already begun, and in it a vehicle changes only by an attack")


@lining_up.bar(only=["vehicle_after_buying"], cites=ABILITIES)
def fitness_for_features(vehicle: Vehicle) -> None:
    """Features are spent only on a vehicle that works."""
    if breakdown(vehicle):
        raise Unspecified("the book does not say how a disabled vehicle is repaired or refitted")


@lining_up.bar(only=["vehicle_after_buying"])
def features_accounted_for(vehicle: Vehicle, parked: Vehicle | None = None) -> None:
    """A vehicle that a story gives whole can buy no more, unless the features that it has spent explain its scores."""
    if not parked and features_in(vehicle) > vehicle.features_spent:
        raise Illegal(f"its scores would take more features than the {vehicle.features_spent} that it has spent")


@lining_up.bar(only=["rival_after_buying"], cites=ABILITIES)
def rivals_fitness_for_features(rival: Vehicle) -> None:
    """The same holds for the other side's vehicle."""
    fitness_for_features(rival)


@icons.rule(cites=(ABILITIES, CRUNCHY), works_out="racer")
def racer_of_vehicle(
    vehicle: Vehicle,
    character_coordination: Level | None = None,
    specialty: Specialty = Specialty.UNTRAINED,
    defence: Defence = 0,
    gm_prefers_the_gunner: bool = False,
) -> Racer:
    """The story's vehicle with its driver."""
    aim = character_coordination if gm_prefers_the_gunner else None
    return Racer(vehicle, 0, defence, character_coordination, specialty, aim)


@icons.rule(cites=(ABILITIES, CRUNCHY), works_out="rival_racer")
def racer_of_rival(
    rival: Vehicle,
    rival_coordination: Level | None = None,
    rival_specialty: Specialty = Specialty.UNTRAINED,
    rival_defence: Defence = 0,
    gm_prefers_the_gunner: bool = False,
) -> Racer:
    """The other side's vehicle with its driver."""
    return racer_of_vehicle(rival, rival_coordination, rival_specialty, rival_defence, gm_prefers_the_gunner)


def _lined_up(own: Racer | None, damage: int, hits: int | None, coordination: int | None, aim: int | None) -> Racer:
    if own and (hits or aim):
        raise Illegal("a built vehicle has its own Stamina and aim, so ask about the crunchy chase")
    return replace(own, damage_per_hit=damage) if own else stand_in(hits, coordination, aim)


@icons.rule(cites=CRUNCHY)
def escapees_racer(
    driven_by: Side,
    racer: Racer,
    rival_racer: Racer | None = None,
    chaser_damage: Damage = 0,
    hits_to_stop_escapee: Hits | None = None,
    escapee_coordination: Level | None = None,
    escapee_aim: Level | None = None,
) -> Racer:
    """The Escapee as the chase begins, in whichever vehicle is theirs."""
    own = racer if driven_by is Side.ESCAPEE else rival_racer
    return _lined_up(own, chaser_damage, hits_to_stop_escapee, escapee_coordination, escapee_aim)


@icons.rule(cites=CRUNCHY)
def escapee_by_numbers(
    under_way: bool,
    hits_to_stop_escapee: Hits | None,
    escapee_coordination: Level | None = None,
    escapee_aim: Level | None = None,
) -> Racer:
    """The Escapee, where they have no built vehicle. Their hits are counted from the first round."""
    return stand_in(hits_to_stop_escapee, escapee_coordination, escapee_aim) if under_way else STAND_IN


@icons.rule(cites=CRUNCHY)
def chasers_racer(
    driven_by: Side,
    racer: Racer,
    rival_racer: Racer | None = None,
    escapee_damage: Damage = 0,
    hits_to_stop_chaser: Hits | None = None,
    chaser_coordination: Level | None = None,
    chaser_aim: Level | None = None,
) -> Racer:
    """The Chaser as the chase begins, in whichever vehicle is theirs."""
    own = racer if driven_by is Side.CHASER else rival_racer
    return _lined_up(own, escapee_damage, hits_to_stop_chaser, chaser_coordination, chaser_aim)


@icons.rule(cites=CRUNCHY)
def chaser_by_numbers(
    under_way: bool,
    hits_to_stop_chaser: Hits | None,
    chaser_coordination: Level | None = None,
    chaser_aim: Level | None = None,
) -> Racer:
    """The Chaser, where they have no built vehicle. Their hits are counted from the first round."""
    return stand_in(hits_to_stop_chaser, chaser_coordination, chaser_aim) if under_way else STAND_IN


@icons.rule(cites=(CRUNCHY, ABILITIES))
def speed_with_no_side(vehicle: Vehicle) -> int:
    """A vehicle lends its Speed to neither side until the story says who drives it."""
    working(vehicle)
    raise GmDecides("nobody has said whether the Escapee or the Chaser drives the vehicle")


@icons.rule(cites="Vehicle")
def vehicle_in_chase(
    driven_by: Side, under_way: bool, escapee: Racer = STAND_IN, chaser: Racer = STAND_IN, parked: Vehicle | None = None
) -> Vehicle:
    """The story's vehicle, as the chase has left it. Until a move changes its side, it is as it was parked."""
    own = escapee if driven_by is Side.ESCAPEE else chaser
    return parked if parked and (own.is_stand_in or not under_way) else with_vehicle(own).vehicle


@icons.rule(cites="Vehicle", works_out="rival")
def rival_in_play(
    parked_rival: Vehicle, driven_by: Side | None = None, escapee: Racer = STAND_IN, chaser: Racer = STAND_IN
) -> Vehicle:
    """The other side's vehicle, as it was parked or as the chase has left it."""
    own = chaser if driven_by is Side.ESCAPEE else escapee
    return parked_rival if own.is_stand_in else own.vehicle


@icons.rule(cites="Vehicle")
def vehicle_as_parked(parked: Vehicle) -> Vehicle:
    """The story's vehicle, before any chase."""
    return parked


# Of several rules for one input, the first that the story can answer is used.
icons.works_out("vehicle", vehicle_in_chase, vehicle_as_parked)
icons.works_out("escapee", escapees_racer, escapee_by_numbers)
icons.works_out("chaser", chasers_racer, chaser_by_numbers)
icons.works_out("escapee_speed", escapees_speed, speed_with_no_side)
icons.works_out("chaser_speed", chasers_speed, speed_with_no_side)
icons.works_out("power_level", escapees_trick_level, level_bought)

icons.given("the {driven_by} is driving it")
icons.given("the rival is a(n) {rival_specialty}")
icons.given("the rival's defensive powers stop {rival_defence} point(s)")
icons.given("the Escapee's weapon does {escapee_damage} damage and the Chaser's does {chaser_damage}")
icons.when("a rival builds a level {rival_level} vehicle", rival_vehicle)
icons.when("the rival spends {count} feature(s) on {feature}", rival_after_buying)
icons.when("the rival's vehicle is hit for {damage}", rival_after_hit)
icons.when("the chase begins", new_pursuit)
icons.then("the rival's vehicle has Stamina {answer}", "rival.stamina")

"""Built vehicles in a chase: who drives which, and the numbers that each side gets from its vehicle.

A story's `vehicle` is driven by one side. The other side's is the `rival`, or else the story gives that side's numbers.
"""

from dataclasses import dataclass

from aswritten import GmDecides, Illegal
from aswritten_icons.building import Count, Feature, Vehicle, level_bought, new_vehicle, vehicle_after_buying
from aswritten_icons.chases import CRUNCHY, Side, other_side
from aswritten_icons.combat import COMBAT, Damage, Defence, hits_to_disable, vehicle_after_hit
from aswritten_icons.pursuit import Pursuit
from aswritten_icons.scores import Level, VehicleLevel
from aswritten_icons.system import icons
from aswritten_icons.traits import (
    Specialty,
    Task,
    coordination_in_play,
    opposed_handling,
    speed_in_play,
    trait_level,
    trick_level,
)
from aswritten_icons.wrecks import ABILITIES, breakdown, fitness_for_features, working


@dataclass(frozen=True)
class Racer:
    """What a vehicle and its driver bring to a chase. `coordination` has the driver's specialty, and `aim` does not."""

    speed: Level
    coordination: Level
    trick_level: Level
    aim: Level
    stamina: Level
    defence: Defence


@icons.rule(cites="Vehicle")
def rival_vehicle(rival_level: VehicleLevel) -> Vehicle:
    """The other side's vehicle, before any features."""
    return new_vehicle(rival_level)


@icons.rule(cites="Vehicle")
def rival_after_buying(rival: Vehicle, feature: Feature, count: Count = 1) -> Vehicle:
    """The other side's vehicle after it spends features on one thing."""
    return vehicle_after_buying(rival, feature, count)


@icons.rule(cites=ABILITIES)
def rivals_fitness_for_features(rival: Vehicle) -> bool:
    """Whether features can still be spent on the other side's vehicle."""
    return fitness_for_features(rival)


@icons.rule(cites=COMBAT)
def rival_after_hit(rival: Vehicle, damage: Damage, rival_defence: Defence = 0) -> Vehicle:
    """The other side's vehicle after a hit."""
    return vehicle_after_hit(rival, damage, rival_defence)


@icons.rule(cites=(ABILITIES, CRUNCHY))
def racer_of_vehicle(
    vehicle: Vehicle,
    character_coordination: Level | None = None,
    specialty: Specialty = Specialty.UNTRAINED,
    defence: Defence = 0,
    gm_prefers_the_gunner: bool = False,
) -> Racer:
    """What a vehicle brings to a chase. A driver whose Coordination is not given has the same as the vehicle."""
    own = character_coordination or working(vehicle).coordination
    return Racer(
        speed=trait_level(vehicle, own, Task.KEEPING_PACE),
        coordination=opposed_handling(coordination_in_play(vehicle), own, specialty),
        trick_level=trick_level(vehicle.power_level, vehicle.travel_level),
        aim=trait_level(vehicle, own, Task.MOUNTED_WEAPON, gm_prefers_the_gunner),
        stamina=vehicle.stamina,
        defence=defence,
    )


@icons.rule(cites=(ABILITIES, CRUNCHY))
def racer_of_rival(
    rival: Vehicle,
    rival_coordination: Level | None = None,
    rival_specialty: Specialty = Specialty.UNTRAINED,
    rival_defence: Defence = 0,
    gm_prefers_the_gunner: bool = False,
) -> Racer:
    """What the other side's vehicle brings to a chase."""
    return racer_of_vehicle(rival, rival_coordination, rival_specialty, rival_defence, gm_prefers_the_gunner)


def _racer_on(side: Side, racer: Racer, driven_by: Side | None, rival_racer: Racer | None) -> Racer:
    if driven_by is None:
        raise GmDecides("nobody has said whether the Escapee or the Chaser drives the vehicle")
    if not (found := racer if side is driven_by else rival_racer):
        raise GmDecides(f"the {side.value.title()} has no vehicle to take numbers from")
    return found


@icons.rule(cites=CRUNCHY)
def escapees_racer(racer: Racer, driven_by: Side | None = None, rival_racer: Racer | None = None) -> Racer:
    """What the Escapee brings to the chase."""
    return _racer_on(Side.ESCAPEE, racer, driven_by, rival_racer)


@icons.rule(cites=CRUNCHY)
def chasers_racer(racer: Racer, driven_by: Side | None = None, rival_racer: Racer | None = None) -> Racer:
    """What the Chaser brings to the chase."""
    return _racer_on(Side.CHASER, racer, driven_by, rival_racer)


@icons.rule(cites=CRUNCHY)
def escapees_speed(escapee: Racer) -> int:
    """The Speed of the Escapee's vehicle."""
    return escapee.speed


@icons.rule(cites=CRUNCHY)
def chasers_speed(chaser: Racer) -> int:
    """The Speed of the Chaser's vehicle."""
    return chaser.speed


@icons.rule(cites=CRUNCHY)
def escapees_coordination(escapee: Racer) -> int:
    """What the Escapee brings to a Coordination test."""
    return escapee.coordination


@icons.rule(cites=CRUNCHY)
def chasers_coordination(chaser: Racer) -> int:
    """What the Chaser brings to a Coordination test."""
    return chaser.coordination


@icons.rule(cites=CRUNCHY)
def escapees_aim(escapee: Racer) -> int:
    """What the Escapee fires a mounted weapon with."""
    return escapee.aim


@icons.rule(cites=CRUNCHY)
def chasers_aim(chaser: Racer) -> int:
    """What the Chaser fires a mounted weapon with."""
    return chaser.aim


@icons.rule(cites=CRUNCHY, unit="hit")
def hits_that_stop_the_escapee(escapee: Racer, chaser_damage: Damage) -> int | None:
    """How many of the Chaser's hits disable the Escapee's vehicle."""
    return hits_to_disable(escapee.stamina, chaser_damage, escapee.defence)


@icons.rule(cites=CRUNCHY, unit="hit")
def hits_that_stop_the_chaser(chaser: Racer, escapee_damage: Damage) -> int | None:
    """How many of the Escapee's hits disable the Chaser's vehicle."""
    return hits_to_disable(chaser.stamina, escapee_damage, chaser.defence)


@icons.rule(cites=CRUNCHY)
def escapees_trick_level(driven_by: Side, racer: Racer, rival_racer: Racer | None = None) -> int:
    """The level of the Escapee's Tricks."""
    return escapees_racer(racer, driven_by, rival_racer).trick_level


@icons.rule(cites=(CRUNCHY, ABILITIES))
def side_put_out(
    vehicle: Vehicle, pursuit: Pursuit, driven_by: Side | None = None, rival: Vehicle | None = None
) -> Side | None:
    """The side that has left a chase because its vehicle is disabled. A side's Speed in the chase is its vehicle's."""
    if driven_by is None:
        working(vehicle)
        return None
    vehicles = {driven_by: vehicle} | ({other_side(driven_by): rival} if rival else {})
    for side, each in vehicles.items():
        in_the_chase = pursuit.escapee_speed if side is Side.ESCAPEE else pursuit.chaser_speed
        if in_the_chase != each.speed and (breakdown(each) or in_the_chase != speed_in_play(each)):
            raise Illegal(f"the {side.value.title()} has one Speed in the chase and another on the vehicle")
    out = [side for side, each in vehicles.items() if breakdown(each)]
    if out[1:]:
        raise GmDecides("the book does not say how a chase ends when both vehicles are disabled")
    return out[0] if out else None


def _speed_lost(side: Side, vehicle: Vehicle, driven_by: Side | None, rival: Vehicle | None, at_first: int) -> int:
    own = None if driven_by is None else vehicle if side is driven_by else rival
    return 0 if own is None or breakdown(own) else at_first - speed_in_play(own)


@icons.rule(cites=CRUNCHY)
def escapees_lost_speed(
    vehicle: Vehicle, pursuit: Pursuit, driven_by: Side | None = None, rival: Vehicle | None = None
) -> int:
    """The Speed that the Escapee's vehicle has lost since the chase began. Damage takes none, by the book."""
    return _speed_lost(Side.ESCAPEE, vehicle, driven_by, rival, pursuit.escapee_speed)


@icons.rule(cites=CRUNCHY)
def chasers_lost_speed(
    vehicle: Vehicle, pursuit: Pursuit, driven_by: Side | None = None, rival: Vehicle | None = None
) -> int:
    """The Speed that the Chaser's vehicle has lost since the chase began."""
    return _speed_lost(Side.CHASER, vehicle, driven_by, rival, pursuit.chaser_speed)


icons.works_out("escapee_slowed", escapees_lost_speed)
icons.works_out("chaser_slowed", chasers_lost_speed)
icons.works_out("racer", racer_of_vehicle)
icons.works_out("rival_racer", racer_of_rival)
icons.works_out("escapee", escapees_racer)
icons.works_out("chaser", chasers_racer)
icons.works_out("escapee_speed", escapees_speed)
icons.works_out("chaser_speed", chasers_speed)
icons.works_out("escapee_coordination", escapees_coordination)
icons.works_out("chaser_coordination", chasers_coordination)
icons.works_out("escapee_aim", escapees_aim)
icons.works_out("chaser_aim", chasers_aim)
icons.works_out("hits_to_stop_escapee", hits_that_stop_the_escapee)
icons.works_out("hits_to_stop_chaser", hits_that_stop_the_chaser)
# The power level is that of the Tricks once a vehicle is in a chase, and until then that of any that a team has bought.
icons.works_out("power_level", escapees_trick_level, needs_all=True)
icons.works_out("power_level", level_bought)
icons.works_out("dropped_out", side_put_out)
icons.requires(rivals_fitness_for_features, of=[rival_after_buying])

icons.given("the {driven_by} is driving it")
icons.given("the rival is a(n) {rival_specialty}")
icons.given("the rival's defensive powers stop {rival_defence} point(s)")
icons.given("the Escapee's weapon does {escapee_damage} damage and the Chaser's does {chaser_damage}")
icons.when("a rival builds a level {rival_level} vehicle", rival_vehicle, into="rival")
icons.when("the rival spends {count} feature(s) on {feature}", rival_after_buying)
icons.when("the rival's vehicle is hit for {damage}", rival_after_hit)
icons.then("the rival's vehicle has Stamina {answer}", "rival.stamina")

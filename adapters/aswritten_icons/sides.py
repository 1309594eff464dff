"""One side of a chase: its vehicle and its driver, and the numbers that they bring."""

from dataclasses import dataclass, replace
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, Unspecified
from aswritten_icons.building import Vehicle
from aswritten_icons.chases import CRUNCHY, Side
from aswritten_icons.combat import vehicle_after_hit
from aswritten_icons.scores import HIGHEST, Level
from aswritten_icons.system import icons
from aswritten_icons.traits import Specialty, Task, coordination_in_play, opposed_handling, trait_level, trick_level
from aswritten_icons.wrecks import breakdown, working

# Samples keep to chases that a few hits end, since each further hit multiplies the states of best play.
HeavyDamage = Annotated[int, Interval(ge=10, le=15), AlsoTakes(ge=0, le=HIGHEST)]
LightDefence = Annotated[int, Interval(ge=0, le=2), AlsoTakes(le=HIGHEST)]


@dataclass(frozen=True)
class Racer:
    """`damage_per_hit` is what the other side's weapon does to it. `aim` is given where the vehicle's does not serve.

    A side that is known only by its numbers has a stand-in for a vehicle, with a point of Stamina for each hit.
    """

    vehicle: Vehicle
    damage_per_hit: HeavyDamage = 0
    defence: LightDefence = 0
    driver_coordination: Level | None = None
    specialty: Specialty = Specialty.UNTRAINED
    aim: Level | None = None
    is_stand_in: bool = False

    def lacks(self, path: tuple[str, ...]) -> str:
        """A house rule can read a stand-in's Stamina, and any field that it has added, but no other score."""
        is_made_up = path[0] == "vehicle" and (not path[1:] or path[1] in _MADE_UP)
        return "a side needs a built vehicle for that, and not only numbers" if self.is_stand_in and is_made_up else ""


@dataclass(frozen=True)
class Runner:
    """A hero who has joined a chase with no vehicle: the `runner`, or `edged` if they use an edge over their rival.

    A movement power alone gives no Coordination.
    """

    side: Side
    speed: Level
    coordination: Level | None = None


_PLAIN = Vehicle(4, speed=4, coordination=4, strength=4, prowess=4, stamina=4, travel_level=4, passengers=1)
_MADE_UP = frozenset(vars(_PLAIN)) - {"stamina"}
STAND_IN = Racer(_PLAIN, is_stand_in=True)


def stand_in(hits: int | None, coordination: int | None, aim: int | None) -> Racer:
    racer = replace(STAND_IN, driver_coordination=coordination, aim=aim)
    return racer if hits is None else replace(racer, vehicle=replace(_PLAIN, stamina=hits), damage_per_hit=1)


def is_out(racer: Racer) -> bool:
    if not racer.is_stand_in:
        return breakdown(racer.vehicle)
    if racer.vehicle.speed != _PLAIN.speed or racer.vehicle.coordination != _PLAIN.coordination:
        raise Unspecified("a side needs a built vehicle, since its Speed or Coordination changes in the chase")
    return racer.vehicle.stamina <= 0


def after_hit(racer: Racer) -> Racer:
    if racer.is_stand_in:
        return replace(racer, vehicle=replace(racer.vehicle, stamina=racer.vehicle.stamina - racer.damage_per_hit))
    return replace(racer, vehicle=vehicle_after_hit(racer.vehicle, racer.damage_per_hit, racer.defence))


def driver_of(racer: Racer) -> int:
    """A driver whose Coordination is not given has the same as the vehicle."""
    if racer.is_stand_in and not racer.driver_coordination:
        raise GmDecides("nobody has given the Coordination of a side that has no vehicle")
    return racer.driver_coordination or racer.vehicle.coordination


def coordination_of(racer: Racer) -> int:
    own = driver_of(racer)
    return own if racer.is_stand_in else opposed_handling(coordination_in_play(racer.vehicle), own, racer.specialty)


def aim_of(racer: Racer) -> int | None:
    if racer.aim or racer.is_stand_in:
        return racer.aim
    return trait_level(racer.vehicle, driver_of(racer), Task.MOUNTED_WEAPON)


def with_vehicle(racer: Racer) -> Racer:
    if racer.is_stand_in:
        raise GmDecides("that side has no vehicle to take numbers from")
    return racer


def _runs(side: Side, racer: Racer, runner: Runner) -> bool:
    if runner.side is side and not racer.is_stand_in:
        raise Illegal("that side is already in a vehicle")
    return runner.side is side


def _speed(side: Side, racer: Racer, runner: Runner | None) -> int:
    if runner and _runs(side, racer, runner):
        return runner.speed
    if breakdown(with_vehicle(racer).vehicle):
        return 0
    return trait_level(racer.vehicle, driver_of(racer), Task.KEEPING_PACE)


def _coordination(side: Side, racer: Racer, runner: Runner | None) -> int:
    if runner and runner.coordination and _runs(side, racer, runner):
        return runner.coordination
    return coordination_of(with_vehicle(racer))


@icons.rule(cites=CRUNCHY)
def escapees_speed(escapee: Racer = STAND_IN, runner: Runner | None = None, edged: Runner | None = None) -> int:
    """The Speed of the Escapee's vehicle or movement power."""
    return _speed(Side.ESCAPEE, escapee, runner or edged)


@icons.rule(cites=CRUNCHY)
def chasers_speed(chaser: Racer = STAND_IN, runner: Runner | None = None, edged: Runner | None = None) -> int:
    """The Speed of the Chaser's vehicle or movement power."""
    return _speed(Side.CHASER, chaser, runner or edged)


@icons.rule(cites=CRUNCHY, works_out="escapee_coordination")
def escapees_coordination(escapee: Racer = STAND_IN, edged: Runner | None = None) -> int:
    """What the Escapee brings to a Coordination test."""
    return _coordination(Side.ESCAPEE, escapee, edged)


@icons.rule(cites=CRUNCHY, works_out="chaser_coordination")
def chasers_coordination(chaser: Racer = STAND_IN, edged: Runner | None = None) -> int:
    """What the Chaser brings to a Coordination test."""
    return _coordination(Side.CHASER, chaser, edged)


@icons.rule(cites=CRUNCHY)
def escapees_trick_level(escapee: Racer) -> int:
    """The level of the Escapee's Tricks."""
    vehicle = working(with_vehicle(escapee).vehicle)
    return trick_level(vehicle.power_level, vehicle.travel_level)

"""Runways, take-off speed and catapults."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from aswritten import Illegal, Interval, we_read
from aswritten_faserip.acceleration import run_up
from aswritten_faserip.movement import Areas, Column, VehicleType, areas_per_round, speed_rank
from aswritten_faserip.ranks import Rank
from aswritten_faserip.system import faserip

RunwayAreas = Annotated[int, Interval(ge=0, le=120)]


@faserip.ruling(why="The word most would mean nothing if no aircraft were excused.")
class RunwayRule(Enum):
    """Most aircraft need a runway, yet Air vehicles must reach a ground speed. Can a helicopter lift from rest?"""

    MOST_AIRCRAFT = "An aircraft that the GM says can lift straight up needs no ground speed."
    ALL_AIRCRAFT = "Every Air vehicle must reach its ground speed first, helicopters too."


@faserip.ruling(why="The example treats the speed as something to be reached.")
class TakeoffThreshold(Enum):
    """Can an aircraft lift off when it is faster than its take-off speed?"""

    A_MINIMUM = "An aircraft can lift off at its listed rank or a higher one."
    EXACT = "An aircraft can lift off only at its listed rank."


@faserip.ruling(
    why="A runway is for attaining the speed of flight, which the example gives as the full areas of the rank."
)
class RunwayLength(Enum):
    """A speed between two rows counts as the higher rank. Does that shorten the runway that an aircraft needs?"""

    THE_FULL_RUN = "A runway must hold the run up to the full areas of the aircraft's rank."
    TO_LIFT_OFF = "A runway need only hold the run until the aircraft first counts as moving at that rank."


@faserip.ruling(why="A runway is a paved surface, and an aircraft's wheels are made for it.")
class GroundVehicle(Enum):
    """An aircraft on its run handles as a Ground vehicle, but no type has that name. Which is meant?"""

    ROAD = "It handles as a Road vehicle, so leaving the runway needs a FEAT."
    OFF_ROAD = "It handles as an Off-Road vehicle, and can leave the runway freely."


@dataclass(frozen=True)
class Run:
    rounds: int
    length: int


def refuse_flightless(speed: Rank) -> None:
    if speed is Rank.SHIFT_0:
        raise Illegal("Shift 0 is a full stop, so nothing with that Speed flies")


@faserip.rule(cites="Speed")
def need_for_a_runway(vehicle_type: VehicleType, vertical_lift: bool = False) -> bool:
    """Whether a vehicle must gather speed on the ground before it flies. The GM says which can lift straight up."""
    excused = vertical_lift and we_read(RunwayRule.MOST_AIRCRAFT)
    return vehicle_type is VehicleType.AIR and not excused


@faserip.rule(cites="Speed", unit="area")
def takeoff_speed(speed: Rank) -> int:
    """The full areas a round of the rank that an aircraft must reach on the ground, which is its listed rank."""
    refuse_flightless(speed)
    return areas_per_round(speed, Column.LAND)


@faserip.rule(cites="Speed")
def ability_to_take_off(speed: Rank, areas: Areas, vertical_lift: bool = False) -> bool:
    """Whether an aircraft's rank on the ground is high enough for it to lift off."""
    refuse_flightless(speed)
    if not need_for_a_runway(VehicleType.AIR, vertical_lift):
        return True
    # Areas are compared first, since a pace past the end of the column has no known rank, though plainly a higher one.
    full = takeoff_speed(speed)
    if we_read(TakeoffThreshold.A_MINIMUM):
        return areas > full or speed_rank(areas, Column.LAND) >= speed_rank(full, Column.LAND)
    if areas > full and areas >= areas_per_round(speed.shifted(1), Column.LAND):
        return False
    return speed_rank(areas, Column.LAND) is speed_rank(full, Column.LAND)


@faserip.rule(cites="Speed")
def takeoff_run(speed: Rank) -> Run:
    """The rounds, and the areas of runway, that an aircraft takes to reach take-off speed from rest."""
    refuse_flightless(speed)
    moves = run_up(speed, Column.LAND)
    if we_read(RunwayLength.TO_LIFT_OFF):
        too_slow = sum(speed_rank(areas, Column.LAND) < speed for areas in moves)
        moves = moves[: too_slow + 1]
    return Run(rounds=len(moves), length=sum(moves))


@faserip.rule(cites="Speed")
def ability_to_launch(speed: Rank, runway: RunwayAreas, catapult: bool = False) -> bool:
    """Whether an aircraft that needs a runway can fly from one of this length. The GM says which have catapults."""
    return catapult or runway >= takeoff_run(speed).length


@faserip.rule(cites="Speed")
def type_on_the_ground(vehicle_type: VehicleType) -> VehicleType:
    """The type as which a vehicle is controlled while it is on the ground."""
    if vehicle_type is not VehicleType.AIR:
        return vehicle_type
    return VehicleType.ROAD if we_read(GroundVehicle.ROAD) else VehicleType.OFF_ROAD


faserip.given("it can lift straight up", vertical_lift=True)
faserip.given("the runway has a catapult", catapult=True)
faserip.then("it needs a runway", need_for_a_runway, answer=True)
faserip.then("it can lift off", ability_to_take_off, answer=True)
faserip.then("it can fly from there", ability_to_launch, answer=True)
faserip.then("its take-off run takes {answer} round(s)", takeoff_run, part="rounds")
faserip.then("it uses {answer} area(s) of runway", takeoff_run, part="length")

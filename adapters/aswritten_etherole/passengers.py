"""Riding along, parking and getting out."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, Len, Unspecified, we_read
from aswritten_etherole.characters import Action, Role
from aswritten_etherole.speed import Speed, spaces_moved
from aswritten_etherole.system import etherole, life

Space = Annotated[int, Interval(ge=0, le=12), AlsoTakes(ge=-100_000, le=100_000)]
InnerSpace = Annotated[int, Interval(ge=1, le=100)]


@dataclass(frozen=True)
class Ride:
    """How many spaces a vehicle has come, and whether its pilot has parked it. For a wreck, ask `has_stopped`."""

    space: Space = 0
    parked: bool = False


@dataclass(frozen=True)
class Rider:
    """Someone who set out with the vehicle. One who gets out, at the space `left_at`, stays in the list."""

    role: Role = Role.PASSENGER
    aboard: bool = True
    left_at: Space = 0
    hurt: bool = False


@etherole.ruling(
    why="It ceases all operations, and nobody can park it, so otherwise it would count as moving for ever."
)
class WreckMotion(Enum):
    """Does a vehicle that is destroyed while under way count as stopped?"""

    STOPPED = "A wreck is at rest, so whoever lives can step out of it."
    COASTING = "A wreck that was not parked is still moving, so the only way out is to bail out."


Riders = Annotated[tuple[Rider, ...], Len(1, 20)]

# In a step, "the rider" is the first of the list.
WITH_A_PASSENGER = (Rider(Role.PASSENGER), Rider(Role.PILOT))
PILOT_ALONE = (Rider(Role.PILOT),)

stopping_action = etherole.parameter("stopping_action", Action.COMPLEX, "The action that it takes to park.")
alighting_action = etherole.parameter(
    "alighting_action", Action.SIMPLE, "The action that it takes to leave a parked vehicle."
)


@life.move(picks=["pace"], described_by=["speed"], cites=("Passengers", "Speed"))
def ride_after_moving(ride: Ride, vehicle_speed: Speed | None = None, pace: Speed | None = None) -> Ride:
    """A ride after one simple action of movement, at the vehicle's Speed or any lower pace."""
    if not (speed := pace or vehicle_speed):
        raise Unspecified("nothing gives the vehicle's class or Speed")
    if vehicle_speed and speed > vehicle_speed:
        raise Illegal(f"the vehicle has only Speed {vehicle_speed}")
    return replace(ride, space=ride.space + spaces_moved(speed, 1), parked=False)


@etherole.rule(cites="Passengers", unit="space")
def spaces_carried(
    ride: Ride, riders: Riders = WITH_A_PASSENGER, place: Annotated[int, Interval(ge=1, le=20)] = 1
) -> int:
    """How far the rider at this place in the list has come. Whoever is aboard goes where the vehicle goes."""
    if place > len(riders):
        raise Illegal(f"there is no rider {place}")
    rider = riders[place - 1]
    return ride.space if rider.aboard else rider.left_at


@etherole.rule(cites=("Passengers", "Internal Vehicle Combat"))
def ability_to_walk_inside(inner_space: InnerSpace, spaces_inside: InnerSpace | None = None) -> bool:
    """Whether a passenger can walk to one of the spaces that the GM has mapped and numbered inside a vehicle."""
    if spaces_inside is None:
        raise GmDecides("the GM says how many spaces there are inside")
    return inner_space <= spaces_inside


@etherole.rule(cites="Passengers", unit="Energy/Energy")
def movement_energy(role: Role) -> int:
    """The Energy that someone aboard spends on moving, whether with the vehicle or about inside it."""
    if role is Role.PILOT:
        raise Unspecified("what movement costs a pilot is in the general combat rules, which we do not have")
    return 0


@etherole.rule(cites="Parking")
def parking_action(role: Role) -> Action:
    """The action that it takes to bring a vehicle to a safe stop."""
    if role is not Role.PILOT:
        raise Illegal("only the pilot can park")
    return stopping_action()


@etherole.rule(cites="Parking")
def exit_action(stopped: bool) -> Action:
    """The action that it takes to get out safely."""
    if not stopped:
        raise Illegal("the only way out of a moving vehicle is to bail out")
    return alighting_action()


@etherole.rule(cites="Parking")
def exit_action_once_parked() -> Action:
    """The action that it will take to get out, whether or not the vehicle has stopped yet."""
    return exit_action(stopped=True)


@etherole.rule(cites=("Parking", "Vehicle Destruction"), works_out="stopped")
def has_stopped(ride: Ride, wrecked: bool = False) -> bool:
    """Whether a vehicle is at rest: it has been parked, or has ceased all operations."""
    return ride.parked or (wrecked and we_read(WreckMotion.STOPPED))


@life.move(picks=["role"], cites="Parking")
def ride_after_parking(ride: Ride, role: Role = Role.PILOT, piloted: bool = True) -> Ride:
    """A ride brought to a stop by someone who has the action for it."""
    parking_action(role)
    if not piloted:
        raise Illegal("the pilot has left the vehicle")
    if ride.parked:
        raise Illegal("the vehicle is already parked")
    return replace(ride, parked=True)


@life.move(picks={"rider": "riders"}, cites="Parking")
def rider_after_stepping_out(rider: Rider, ride: Ride, stopped: bool) -> Rider:
    """Someone who has got out safely."""
    exit_action(stopped)
    return got_out(rider, ride)


def got_out(rider: Rider, ride: Ride) -> Rider:
    refuse_if_out(rider)
    return replace(rider, aboard=False, left_at=ride.space)


def refuse_if_out(rider: Rider) -> None:
    if not rider.aboard:
        raise Illegal("the rider has already got out")


etherole.given("a rider aboard a vehicle that is under way", ride={"parked": False})
etherole.given("a rider aboard a parked vehicle", ride={"parked": True})
etherole.given("the rider is a/the passenger", role=Role.PASSENGER, riders=WITH_A_PASSENGER)
etherole.given("the rider is a/the pilot", role=Role.PILOT, riders=PILOT_ALONE)
etherole.given("the GM maps {spaces_inside} space(s) inside it")
etherole.when("the vehicle moves", ride_after_moving)
etherole.when("the vehicle moves at Speed {pace}", ride_after_moving)
etherole.when("the/a {role} parks", ride_after_parking)
etherole.when("the rider steps out", rider_after_stepping_out, rider=1)
etherole.when("rider {rider} steps out", rider_after_stepping_out)
etherole.then("the vehicle has come {answer} space(s)", "ride.space")
etherole.then("the vehicle has stopped", has_stopped, answer=True)
etherole.then("the vehicle is still moving", has_stopped, answer=False)
etherole.then("the rider has come {answer} space(s)", spaces_carried)
etherole.then("rider {place} has come {answer} space(s)", spaces_carried)
etherole.then("the rider is on foot", "riders.1.aboard", answer=False)
etherole.then("parking takes the {role} a/an {answer} action", parking_action)
etherole.then("leaving a parked vehicle takes a/an {answer} action", exit_action_once_parked)
etherole.then("the rider is still aboard", "riders.1.aboard", answer=True)
etherole.then("the rider is hurt", "riders.1.hurt", answer=True)
etherole.then("the rider is unhurt", "riders.1.hurt", answer=False)
etherole.then("a passenger can walk to space {inner_space}", ability_to_walk_inside, answer=True)
etherole.then("a passenger cannot walk to space {inner_space}", ability_to_walk_inside, answer=False)
etherole.then("whether a passenger can walk to space {inner_space} is {answer}", ability_to_walk_inside)
etherole.then("a {role} spends {answer} Energy on moving", movement_energy)
etherole.then("what the {role} spends on moving is {answer}", movement_energy)

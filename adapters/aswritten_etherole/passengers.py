"""Riding along, parking and getting out."""

from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import Interval

from aswritten import Illegal, Unspecified
from aswritten_etherole.characters import Action, Role
from aswritten_etherole.speed import Speed, spaces_moved
from aswritten_etherole.system import etherole

Space = Annotated[int, Interval(ge=0, le=12)]


@dataclass(frozen=True)
class Ride:
    """A vehicle and one rider, each so many spaces along a road."""

    vehicle_space: Space = 0
    rider_space: Space = 0
    moving: bool = True
    aboard: bool = True


stopping_action = etherole.parameter("stopping_action", Action.COMPLEX, "The action that it takes to park.")
alighting_action = etherole.parameter(
    "alighting_action", Action.SIMPLE, "The action that it takes to leave a parked vehicle."
)


@etherole.rule(cites="Passengers")
def ride_after_moving(ride: Ride, vehicle_speed: Speed) -> Ride:
    """A ride after one simple action of movement. Whoever is aboard goes along."""
    spaces = spaces_moved(vehicle_speed, 1)
    rider_space = ride.rider_space + spaces if ride.aboard else ride.rider_space
    return replace(ride, vehicle_space=ride.vehicle_space + spaces, rider_space=rider_space, moving=True)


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
def exit_action(moving: bool) -> Action:
    """The action that it takes to get out safely."""
    if moving:
        raise Illegal("the only way out of a moving vehicle is to bail out")
    return alighting_action()


@etherole.rule(cites="Parking")
def ride_after_parking(ride: Ride, role: Role) -> Ride:
    """A ride brought to a stop by someone who has the action for it."""
    parking_action(role)
    return replace(ride, moving=False)


@etherole.rule(cites="Parking")
def ride_after_stepping_out(ride: Ride) -> Ride:
    """A ride after the rider has got out safely."""
    if not ride.aboard:
        raise Illegal("the rider has already got out")
    exit_action(ride.moving)
    return replace(ride, aboard=False)


etherole.given("a rider aboard a vehicle that is under way", ride={"moving": True, "aboard": True})
etherole.when("the vehicle moves at Speed {vehicle_speed}", ride_after_moving)
etherole.when("the/a {role} parks", ride_after_parking)
etherole.when("the rider steps out", ride_after_stepping_out)
etherole.then("the vehicle has come {answer} space(s)", "ride.vehicle_space")
etherole.then("the rider has come {answer} space(s)", "ride.rider_space")
etherole.then("the rider is on foot", "ride.aboard", answer=False)
etherole.then("parking takes the {role} a/an {answer} action", parking_action)
etherole.then("leaving a parked vehicle takes a/an {answer} action", exit_action, moving=False)

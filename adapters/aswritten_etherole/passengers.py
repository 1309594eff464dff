"""Riding along, parking and getting out."""

from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import Interval

from aswritten import AlsoTakes, GmDecides, Illegal, Unspecified
from aswritten_etherole.characters import Action, Role
from aswritten_etherole.speed import FASTEST, Speed, spaces_moved
from aswritten_etherole.system import etherole
from aswritten_etherole.wrecks import refuse_a_wreck

Space = Annotated[int, Interval(ge=0, le=12), AlsoTakes(le=1000)]
InnerSpace = Annotated[int, Interval(ge=1, le=100)]


@dataclass(frozen=True)
class Ride:
    """A vehicle and one rider, each so many spaces along a road. `hurt` is what a bad jump did to the rider."""

    vehicle_space: Space = 0
    rider_space: Space = 0
    moving: bool = True
    aboard: bool = True
    piloted: bool = True
    hurt: bool = False

    def left_by(self, role: Role) -> "Ride":
        return replace(self, aboard=False, piloted=self.piloted and role is not Role.PILOT)


stopping_action = etherole.parameter("stopping_action", Action.COMPLEX, "The action that it takes to park.")
alighting_action = etherole.parameter(
    "alighting_action", Action.SIMPLE, "The action that it takes to leave a parked vehicle."
)


@etherole.rule(cites="Passengers")
def pilot_at_the_controls(ride: Ride) -> bool:
    """Whether a vehicle has the pilot that it needs to move or defend itself."""
    if not ride.piloted:
        raise Unspecified("the book does not say what a vehicle does once its pilot has left")
    return True


@etherole.rule(cites="Passengers")
def ride_after_moving(ride: Ride, vehicle_speed: Speed, wrecked: bool = False) -> Ride:
    """A ride after one simple action of movement. Whoever is aboard goes along."""
    refuse_a_wreck(wrecked)
    pilot_at_the_controls(ride)
    spaces = spaces_moved(vehicle_speed, 1)
    rider_space = ride.rider_space + spaces if ride.aboard else ride.rider_space
    return replace(ride, vehicle_space=ride.vehicle_space + spaces, rider_space=rider_space, moving=True)


@etherole.rule(cites=("Passengers", "Speed"))
def ride_at_a_pace(ride: Ride, pace: Speed, vehicle_speed: Speed = FASTEST, wrecked: bool = False) -> Ride:
    """A ride after one simple action at a chosen pace, which may be anything up to the vehicle's Speed."""
    if pace > vehicle_speed:
        raise Illegal(f"the vehicle has only Speed {vehicle_speed}")
    refuse_a_wreck(wrecked)
    return ride_after_moving(ride, pace)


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
def parking_action(role: Role, wrecked: bool = False) -> Action:
    """The action that it takes to bring a vehicle to a safe stop."""
    refuse_a_wreck(wrecked)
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
def exit_action_once_parked() -> Action:
    """The action that it will take to get out, whether or not the vehicle has stopped yet."""
    return exit_action(moving=False)


@etherole.rule(cites=("Parking", "Bailing Out"))
def is_under_way(ride: Ride) -> bool:
    """Whether the vehicle that a rider is about to leave is moving."""
    if not ride.aboard:
        raise Illegal("the rider has already got out")
    return ride.moving


@etherole.rule(cites="Parking")
def ride_after_parking(ride: Ride, role: Role, wrecked: bool = False) -> Ride:
    """A ride brought to a stop by someone who has the action for it."""
    refuse_a_wreck(wrecked)
    parking_action(role)
    if not ride.piloted:
        raise Illegal("the pilot has left the vehicle")
    return replace(ride, moving=False)


@etherole.rule(cites="Parking")
def ride_after_stepping_out(ride: Ride, role: Role = Role.PASSENGER) -> Ride:
    """A ride after the rider has got out safely."""
    exit_action(is_under_way(ride))
    return ride.left_by(role)


etherole.given("a rider aboard a vehicle that is under way", ride={"moving": True, "aboard": True})
etherole.given("the rider is a/the {role}")
etherole.given("the GM maps {spaces_inside} space(s) inside it")
etherole.when("the vehicle moves", ride_after_moving)
etherole.when("the vehicle moves at Speed {pace}", ride_at_a_pace)
etherole.when("the/a {role} parks", ride_after_parking)
etherole.when("the rider steps out", ride_after_stepping_out)
etherole.then("the vehicle has come {answer} space(s)", "ride.vehicle_space")
etherole.then("the rider has come {answer} space(s)", "ride.rider_space")
etherole.then("the rider is on foot", "ride.aboard", answer=False)
etherole.then("parking takes the {role} a/an {answer} action", parking_action)
etherole.then("leaving a parked vehicle takes a/an {answer} action", exit_action_once_parked)
etherole.then("the rider is still aboard", "ride.aboard", answer=True)
etherole.then("the rider is hurt", "ride.hurt", answer=True)
etherole.then("the rider is unhurt", "ride.hurt", answer=False)
etherole.then("a passenger can walk to space {inner_space}", ability_to_walk_inside, answer=True)
etherole.then("a passenger cannot walk to space {inner_space}", ability_to_walk_inside, answer=False)
etherole.then("whether a passenger can walk to space {inner_space} is {answer}", ability_to_walk_inside)
etherole.then("a {role} spends {answer} Energy on moving", movement_energy)
etherole.then("what the {role} spends on moving is {answer}", movement_energy)

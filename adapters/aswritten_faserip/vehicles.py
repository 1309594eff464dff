"""How a vehicle stands on its journey, and what follows from that."""

from dataclasses import dataclass
from typing import Annotated

from aswritten import AlsoTakes, Illegal, Interval
from aswritten_faserip.movement import Column, VehicleType, movement_column, speed_rank
from aswritten_faserip.ranks import Rank
from aswritten_faserip.speeding import unsafe_speed
from aswritten_faserip.system import faserip

Pace = Annotated[int, Interval(ge=0, le=20), AlsoTakes(le=1000)]
OWED = "the driver or pilot must first roll the FEAT that is owed"


@dataclass(frozen=True)
class Vehicle:
    """All that a journey changes, apart from the `areas` a round. An aircraft that is not `taxiing` is in the air.

    While a FEAT is due, `was_speeding` says that it is harder for that, `was_sloping` that it is for a climb or dive,
    and `stopping_from` has the pace before a Sudden Stop. `rounds_fallen` counts only while a fall can gather speed.
    """

    taxiing: bool = False
    touched_down: bool = False
    height: Annotated[int, Interval(ge=0, le=20), AlsoTakes(le=10_000)] = 0
    out_of_control: bool = False
    feat_due: bool = False
    was_speeding: bool = False
    was_sloping: bool = False
    stopping_from: Pace = 0
    diving: bool = False
    rounds_fallen: Annotated[int, Interval(ge=0, le=4), AlsoTakes(le=1000)] = 0


STEADY = Vehicle()


@faserip.rule(cites="Speed", works_out="taxiing")
def being_on_the_runway(vehicle: Vehicle) -> bool:
    """Whether it is an aircraft on the ground, where it handles as a Ground vehicle."""
    return vehicle.taxiing


@faserip.rule(cites="Speed")
def being_in_flight(vehicle_type: VehicleType, vehicle: Vehicle = STEADY) -> bool:
    """Whether it is an aircraft in the air. At a height of 0, it is just off the ground."""
    return vehicle_type is VehicleType.AIR and not vehicle.taxiing


@faserip.rule(cites="Air Vehicle Ascent & Descent")
def being_in_a_fall(vehicle_type: VehicleType, vehicle: Vehicle) -> bool:
    """Whether it is an aircraft that is out of control in the air."""
    return being_in_flight(vehicle_type, vehicle) and vehicle.out_of_control


@faserip.rule(cites="Control", works_out="feat_passed")
def being_under_control(vehicle: Vehicle) -> bool:
    """Whether the operator has control. While a FEAT is owed, it is too soon to say."""
    if vehicle.feat_due:
        raise Illegal(OWED)
    return not vehicle.out_of_control


@faserip.rule(cites="Control", works_out="feat_owed")
def feat_to_roll(vehicle: Vehicle) -> bool:
    """Whether the operator has a FEAT to roll: one for the latest move, or one to regain control."""
    return vehicle.feat_due or vehicle.out_of_control


@faserip.rule(cites="Speed", works_out="column")
def column_in_use(vehicle_type: VehicleType, vehicle: Vehicle = STEADY) -> Column:
    """The column of its type, except that an aircraft reads the land column on the runway."""
    return Column.LAND if vehicle.taxiing else movement_column(vehicle_type)


@faserip.rule(cites="Speeding")
def unsafe_pace(areas: Pace, speed: Rank, column: Column, vehicle: Vehicle = STEADY) -> bool:
    """Whether so many areas are above the listed Speed. An aircraft's is an air speed, even on the runway."""
    return unsafe_speed(speed, speed_rank(areas, Column.AIR if vehicle.taxiing else column))


faserip.works_out("speeding", unsafe_pace, unsafe_speed)

_TAXIING = {"vehicle_type": VehicleType.AIR, "vehicle": {"taxiing": True}}
_FLYING = {"vehicle_type": VehicleType.AIR, "vehicle": {"taxiing": False}}
faserip.given("a parked plane with {speed} Speed", areas=0, **_TAXIING)
faserip.given("a plane with {speed} Speed, taxiing at {areas} area(s) a round", **_TAXIING)
faserip.given("a plane with {speed} Speed, flying at {areas} area(s) a round", **_FLYING)
faserip.given("the plane is in flight", **_FLYING)
faserip.given("the plane is {vehicle.height} floor(s) up")
faserip.given("the plane/car/vehicle has gone out of control", vehicle={"out_of_control": True})
faserip.given("the pilot/driver has failed the FEAT", vehicle={"out_of_control": True})
faserip.given("the pilot/driver has passed the FEAT", vehicle={"out_of_control": False})
faserip.then("the plane/car/vehicle moves {answer} area(s)", "areas")
faserip.then("it is moving {answer} area(s) a round", "areas")
# "It slows to" asks what braking would do. Said of a car, the words are about the move that it has made.
faserip.then("the plane/car/vehicle slows/drops to {answer}( speed)", "current_rank")
faserip.then("it is (left )(moving )at {answer}( speed)", "current_rank")
faserip.then("the plane is {answer} floor(s) up", "vehicle.height")
faserip.then("the plane has left the ground", being_in_flight, answer=True)
faserip.then("the plane has touched down", "vehicle.touched_down", answer=True)
faserip.then("the plane counts as a ground vehicle( for control)", being_on_the_runway, answer=True)
faserip.then("the plane is falling", being_in_a_fall, answer=True)
faserip.then("it stays under control", being_under_control, answer=True)
faserip.then("it goes out of control", being_under_control, answer=False)
faserip.then("the pilot/driver has control", being_under_control, answer=True)
faserip.then("the pilot/driver has lost control", being_under_control, answer=False)
faserip.then("the pilot/driver owes a FEAT", "vehicle.feat_due", answer=True)

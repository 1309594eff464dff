"""A journey by land or air. Each move is a round, and a FEAT that it calls for is rolled in that same round.

A story need not name the type of a vehicle that only changes its pace, since all types do that alike.
"""

from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from typing import Annotated

from aswritten import AlsoTakes, Illegal, Interval, Scene, Unspecified, we_read
from aswritten_faserip.acceleration import areas_after_accelerating, areas_after_pushing
from aswritten_faserip.braking import areas_after_braking, areas_after_sudden_stop, need_for_a_stopping_feat
from aswritten_faserip.climbing import HEADING, Falling, fall_under_way, floors_fallen, free_fall
from aswritten_faserip.control import colour_needed
from aswritten_faserip.control_feats import AIR_ALONE, keeping_control, need_for_a_control_feat
from aswritten_faserip.manoeuvres import Manoeuvre, need_for_a_turning_feat
from aswritten_faserip.movement import Column, VehicleType, areas_per_round, movement_column, speed_rank
from aswritten_faserip.out_of_control import loss_of_control, pull_out_colour, rank_after_retry
from aswritten_faserip.ranks import Colour, Rank
from aswritten_faserip.system import faserip
from aswritten_faserip.takeoff import need_for_a_runway
from aswritten_faserip.vehicles import (
    OWED,
    STEADY,
    Pace,
    Vehicle,
    being_in_a_fall,
    being_in_flight,
    feat_to_roll,
    unsafe_pace,
)

# A search tries every angle from every state, so it keeps to those between the two that are called sharp.
Turn = Annotated[int, Interval(ge=45, le=90), AlsoTakes(ge=1, le=180)]
CAR = VehicleType.ROAD
_ROADLESS = frozenset({VehicleType.RAILED, VehicleType.WATER, VehicleType.SUB, VehicleType.SPACE})
CRASH = "the plane hits the ground, and the book lacks its rules for a Crash"


class Ending(Enum):
    STOPPED = "The vehicle has come to rest."


@dataclass(frozen=True)
class Moved:
    areas: int
    vehicle: Vehicle

    @property
    def feat_due(self) -> bool:
        return self.vehicle.feat_due


journey = Scene(faserip, "journey", "One vehicle, round by round, until it is brought to its last stop.", cites="Speed")
move = partial(journey.move, sets=["areas", "vehicle"], keeps_turn="feat_due")


def moved(areas: int, vehicle: Vehicle, feat_due: bool, speeding: bool, *, diving: bool = False) -> Moved:
    return Moved(areas, replace(vehicle, feat_due=feat_due, was_speeding=feat_due and speeding, diving=diving))


def _steered(areas: int, vehicle: Vehicle, vehicle_type: VehicleType, speeding: bool, manoeuvre: Manoeuvre) -> Moved:
    return moved(areas, vehicle, need_for_a_control_feat(vehicle_type, manoeuvre, speeding, vehicle.taxiing), speeding)


def _refuse_a_stall(areas: int, vehicle: Vehicle, vehicle_type: VehicleType, vertical_lift: bool) -> None:
    if not areas and being_in_flight(vehicle_type, vehicle) and need_for_a_runway(vehicle_type, vertical_lift):
        raise Unspecified("the book does not say what becomes of a plane that stops in the air")


@move()
def accelerate(
    areas: Pace, speed: Rank, column: Column, vehicle_type: VehicleType = CAR, vehicle: Vehicle = STEADY
) -> Moved:
    """A round at full throttle, up to the listed Speed."""
    areas = areas_after_accelerating(areas, speed, column)
    return _steered(areas, vehicle, vehicle_type, unsafe_pace(areas, speed, column, vehicle), Manoeuvre.HOLDING_COURSE)


@move(cites="Speeding")
def push(areas: Pace, speed: Rank, column: Column, vehicle_type: VehicleType = CAR, vehicle: Vehicle = STEADY) -> Moved:
    """A round of being pushed on past the listed Speed."""
    if vehicle.taxiing:
        raise Unspecified("a plane's listed Speed is an air speed, and the book gives it none for the ground")
    areas = areas_after_pushing(areas, speed, column)
    return _steered(areas, vehicle, vehicle_type, unsafe_pace(areas, speed, column, vehicle), Manoeuvre.HOLDING_COURSE)


@move()
def hold_course(
    areas: Pace, vehicle_type: VehicleType = CAR, vehicle: Vehicle = STEADY, speeding: bool = False
) -> Moved:
    """A round straight on, at the same pace."""
    return _steered(areas, vehicle, vehicle_type, speeding, Manoeuvre.HOLDING_COURSE)


@move()
def brake(
    areas: Pace,
    column: Column,
    vehicle_type: VehicleType = CAR,
    vehicle: Vehicle = STEADY,
    speed: Rank | None = None,
    vertical_lift: bool = False,
) -> Moved:
    """A round of normal braking."""
    areas = areas_after_braking(areas, column)
    _refuse_a_stall(areas, vehicle, vehicle_type, vertical_lift)
    speeding = speed is not None and unsafe_pace(areas, speed, column, vehicle)
    return _steered(areas, vehicle, vehicle_type, speeding, Manoeuvre.HOLDING_COURSE)


@move(described_by=["ranks_shed", "braking_hard"])
def stop_suddenly(
    areas: Pace,
    column: Column,
    vehicle_type: VehicleType = CAR,
    vehicle: Vehicle = STEADY,
    speeding: bool = False,
    vertical_lift: bool = False,
) -> Moved:
    """A Sudden Stop. The pace that it leaves stands only if its FEAT is then passed."""
    slowed, hard = areas_after_sudden_stop(areas, column), need_for_a_stopping_feat(areas, column)
    _refuse_a_stall(slowed, vehicle, vehicle_type, vertical_lift)
    feat_due = need_for_a_control_feat(vehicle_type, speeding=speeding, taxiing=vehicle.taxiing, braking_hard=hard)
    return moved(slowed, replace(vehicle, stopping_from=areas if feat_due else 0), feat_due, speeding)


@move(picks=["degrees"], described_by=["degrees", "turning_hard"], cites="Control")
def turn(
    areas: Pace, degrees: Turn, vehicle_type: VehicleType, vehicle: Vehicle = STEADY, speeding: bool = False
) -> Moved:
    """A planned turn."""
    hard = need_for_a_turning_feat(vehicle_type, degrees, speeding, vehicle.taxiing)
    feat_due = need_for_a_control_feat(vehicle_type, speeding=speeding, taxiing=vehicle.taxiing, turning_hard=hard)
    return moved(areas, vehicle, feat_due, speeding)


@move(described_by=["manoeuvre"], cites="Control")
def swerve(areas: Pace, vehicle_type: VehicleType, vehicle: Vehicle = STEADY, speeding: bool = False) -> Moved:
    """An abrupt change of course."""
    return _steered(areas, vehicle, vehicle_type, speeding, Manoeuvre.SUDDEN_TURN)


@move(cites="Control")
def leave_the_road(areas: Pace, vehicle_type: VehicleType, vehicle: Vehicle = STEADY, speeding: bool = False) -> Moved:
    """Driving off the road or the runway."""
    if vehicle_type in _ROADLESS or being_in_flight(vehicle_type, vehicle):
        raise Illegal("the vehicle is not on a road")
    return _steered(areas, vehicle, vehicle_type, speeding, Manoeuvre.LEAVING_THE_ROAD)


@faserip.rule(cites=("Control", HEADING))
def control_roll(
    agility: Rank,
    control: Rank,
    vehicle_type: VehicleType,
    vehicle: Vehicle = STEADY,
    speeding: bool = False,
    colour: Colour | None = None,
    called: Colour | None = None,
) -> bool:
    """Whether the journey's next Control FEAT is passed. One that the GM has `called` needs that colour at least."""
    if called is None and not feat_to_roll(vehicle):
        raise Illegal("the driver or pilot owes no FEAT")
    colour = max(colour or colour_needed(), called or Colour.GREEN)
    if being_in_a_fall(vehicle_type, vehicle):
        colour = pull_out_colour(colour)
    return keeping_control(agility, control, speeding or vehicle.was_speeding, colour)


@move(picks=["called"], rolls={"passed": control_roll}, described_by=["feat_owed"], cites=("Control", HEADING))
def roll_for_control(
    areas: Pace, column: Column, vehicle_type: VehicleType, passed: bool, vehicle: Vehicle = STEADY
) -> Moved:
    """Every Control FEAT: one that is owed, one that the GM calls for, or a round's try at regaining control."""
    lost = loss_of_control(passed)
    after = replace(
        vehicle, feat_due=False, was_speeding=False, was_sloping=False, stopping_from=0, out_of_control=lost
    )
    if not lost:
        return Moved(areas, replace(after, rounds_fallen=0))
    if vehicle.feat_due and vehicle.stopping_from:
        areas = areas_after_sudden_stop(vehicle.stopping_from, column, passed)
    if vehicle.out_of_control:
        rank = rank_after_retry(speed_rank(areas, column), vehicle_type, passed, vehicle.taxiing)
        areas = min(areas, areas_per_round(rank, column))
    if not being_in_flight(vehicle_type, vehicle):
        return Moved(areas, replace(after, out_of_control=areas > 0))
    if we_read(Falling.AFTER_A_SLOPE) and not (vehicle.was_sloping or vehicle.out_of_control):
        raise Unspecified("the book says what an aircraft does only after a failed climb or dive")
    falls = fall_under_way(passed, round_over=vehicle.out_of_control)
    return Moved(areas, _fallen(areas, after) if falls else after)


def _fallen(areas: int, vehicle: Vehicle) -> Vehicle:
    rounds = min(vehicle.rounds_fallen + 1, len(free_fall()))
    height = vehicle.height - floors_fallen(areas, vehicle.diving, rounds)
    if height <= 0:
        raise Unspecified(CRASH)
    return replace(vehicle, height=height, rounds_fallen=rounds)


@journey.bar(only=["take_off", "launch", "climb", "dive", "land"])
def need_for_wings(vehicle_type: VehicleType) -> None:
    """The book's rules of flight are for Air vehicles."""
    if vehicle_type is not VehicleType.AIR:
        flies = movement_column(vehicle_type) is Column.AIR
        raise Unspecified(AIR_ALONE) if flies else Illegal("the vehicle is not an aircraft")


@journey.bar(only=["take_off", "launch"])
def need_to_be_on_the_ground(vehicle: Vehicle = STEADY) -> None:
    """A flight starts from the ground."""
    if not vehicle.taxiing:
        raise Illegal("the plane is already in the air, not parked or taxiing")


@journey.bar(only=["climb", "dive", "land"])
def need_to_be_in_the_air(vehicle: Vehicle = STEADY) -> None:
    """An aircraft climbs, dives and lands only from the air."""
    if vehicle.taxiing:
        raise Illegal("the plane is already on the ground")


@journey.bar(but=["roll_for_control"], cites=("Control", HEADING))
def need_to_roll_first(vehicle_type: VehicleType = CAR, vehicle: Vehicle = STEADY) -> None:
    """A FEAT that is owed comes before any other move, and so does pulling out of a fall."""
    if vehicle.feat_due:
        raise Illegal(OWED)
    if being_in_a_fall(vehicle_type, vehicle):
        raise Illegal("the plane is falling")


@journey.bar(only=["accelerate", "push", "brake", "stop_suddenly"], cites="Control")
def command_of_the_throttle(vehicle: Vehicle = STEADY) -> None:
    """The section on a vehicle that is out of control is lost."""
    if vehicle.out_of_control:
        raise Unspecified("the book does not say whether a vehicle that is out of control can speed up or brake")


@journey.bar(but=["roll_for_control"], cites="Control")
def need_to_have_control(
    areas: Pace, vehicle_type: VehicleType = CAR, vehicle: Vehicle = STEADY, vertical_lift: bool = False
) -> None:
    """A runaway cannot be steered, and nor can a plane that has stopped in the air."""
    if vehicle.out_of_control:
        raise Illegal("the vehicle is out of control")
    _refuse_a_stall(areas, vehicle, vehicle_type, vertical_lift)


@journey.bar(only=["turn", "swerve", "leave_the_road"], cites="Control")
def need_to_be_moving(areas: Pace, column: Column) -> None:
    """On land or water, a vehicle changes course only while it moves."""
    if not areas and column is Column.LAND:
        raise Illegal("the vehicle is standing still")


@journey.ends()
def journeys_end(
    areas: Pace,
    column: Column,
    vehicle_type: VehicleType = CAR,
    vehicle: Vehicle = STEADY,
    speed: Rank | None = None,
    pulling_up: bool = False,
) -> Ending | None:
    """A journey ends at a standstill, if the operator was pulling up for good. Otherwise it can start off again."""
    # This is asked before the first move too, so no journey starts from a state that it could not have reached.
    if speed is not None:
        unsafe_pace(max(areas, vehicle.stopping_from), speed, column, vehicle)
    if vehicle.taxiing and vehicle_type is not VehicleType.AIR:
        raise Illegal("only an aircraft taxis")
    if vehicle.height and column is Column.LAND:
        raise Illegal("a vehicle on the ground has no height")
    at_rest = not areas and not feat_to_roll(vehicle) and not being_in_flight(vehicle_type, vehicle)
    return Ending.STOPPED if pulling_up and at_rest else None


def _roll_or_brake(vehicle: Vehicle = STEADY) -> object:
    return roll_for_control if feat_to_roll(vehicle) else brake


journey.tactic("player", _roll_or_brake)

faserip.given("the pilot/driver is pulling up for good", pulling_up=True)
faserip.when("it accelerates", accelerate)
faserip.when("the plane/car/vehicle speeds up", accelerate)
faserip.when("it is pushed past its Speed", push)
faserip.when("it holds its course", hold_course)
faserip.when("it brakes", brake)
faserip.when("it makes a Sudden Stop", stop_suddenly)
faserip.when("the plane/car/vehicle turns through {degrees} degree(s)", turn)
faserip.when("the plane/car/vehicle swerves", swerve)
faserip.when("the plane/car/vehicle leaves the road/runway", leave_the_road)
faserip.when("the pilot/driver rolls the FEAT that is owed", roll_for_control)
faserip.when("the pilot/driver tries to regain control", roll_for_control)
faserip.when("the pilot/driver fights for control", roll_for_control, called=Colour.GREEN)
faserip.when("the pilot/driver makes a FEAT", roll_for_control, called=Colour.GREEN)
faserip.when("the pilot/driver rolls a {called} FEAT at the GM's call", roll_for_control)
faserip.when("the pilot/driver passes the FEAT", roll_for_control, passed=True)
faserip.when("the pilot/driver fails the FEAT", roll_for_control, passed=False)

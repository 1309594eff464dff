"""The moves of a journey that only an aircraft makes."""

from dataclasses import replace
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, Illegal, Interval, Unspecified, we_read
from aswritten_faserip.climbing import HEADING, greatest_climb
from aswritten_faserip.control_feats import need_for_a_climbing_feat, need_for_a_control_feat, need_for_a_touchdown_feat
from aswritten_faserip.journey import CRASH, Moved, journey, move, moved
from aswritten_faserip.landing import landing_speed
from aswritten_faserip.manoeuvres import Manoeuvre
from aswritten_faserip.movement import Areas, Column, VehicleType, areas_per_round, speed_rank
from aswritten_faserip.ranks import Rank
from aswritten_faserip.system import faserip
from aswritten_faserip.takeoff import (
    RunwayAreas,
    ability_to_launch,
    ability_to_take_off,
    need_for_a_runway,
    takeoff_speed,
)
from aswritten_faserip.vehicles import STEADY, Pace, Vehicle, unsafe_pace

# A search tries every pair of these from every state, so it keeps to small ones.
Step = Annotated[int, Interval(ge=0, le=4), AlsoTakes(le=1000)]
AIR = VehicleType.AIR


@faserip.ruling(
    why="Keeping the rank would let a jet gain dozens of areas in a round, far past the limit on acceleration."
)
class ColumnChange(Enum):
    """At lift-off and touchdown an aircraft changes columns. Does it keep its areas or its rank?"""

    KEEPING_AREAS = "An aircraft keeps its areas a round, so its rank changes."
    KEEPING_RANK = "An aircraft keeps its rank, so its areas a round jump."


@faserip.rule(cites="Speed", unit="area")
def areas_after_changing_column(areas: Areas, column: Column) -> int:
    """The areas a round of an aircraft that has just left this column for the other."""
    if we_read(ColumnChange.KEEPING_AREAS):
        return areas
    return areas_per_round(speed_rank(areas, column), Column.AIR if column is Column.LAND else Column.LAND)


@move(picks=["rough"], described_by=["manoeuvre"])
def take_off(
    areas: Pace,
    speed: Rank,
    vehicle: Vehicle = STEADY,
    rough: bool = False,
    runway: RunwayAreas | None = None,
    vertical_lift: bool = False,
) -> Moved:
    """Leaving the ground under its own power. A runway whose length is not given is long enough."""
    if runway is not None and need_for_a_runway(AIR, vertical_lift) and not ability_to_launch(speed, runway):
        raise Illegal("the runway is too short")
    if not ability_to_take_off(speed, areas, vertical_lift):
        raise Illegal("the plane is not at its take-off speed")
    return _lifted(areas, speed, vehicle, rough)


@move(picks=["rough"])
def launch(
    areas: Pace,
    speed: Rank,
    vehicle: Vehicle = STEADY,
    rough: bool = False,
    catapult: bool | None = None,
    runway: RunwayAreas | None = None,
) -> Moved:
    """Being thrown into the air at take-off speed. A runway that has been described must have a catapult."""
    if catapult is False or (runway is not None and not (catapult and ability_to_launch(speed, runway, catapult))):
        raise Illegal("the runway has no catapult that can launch it")
    if areas:
        raise Unspecified("the book does not say whether a catapult can take a plane that is moving")
    return _lifted(takeoff_speed(speed), speed, vehicle, rough)


def _lifted(areas: int, speed: Rank, vehicle: Vehicle, rough: bool) -> Moved:
    areas = areas_after_changing_column(areas, Column.LAND)
    speeding = unsafe_pace(areas, speed, Column.AIR)
    feat_due = need_for_a_control_feat(AIR, Manoeuvre.ROUGH_TAKEOFF if rough else Manoeuvre.TAKEOFF, speeding)
    return moved(areas, replace(vehicle, taxiing=False, touched_down=False), feat_due, speeding)


@move(picks=["floors", "forward_areas"], described_by=["floors_gained", "sloping_steeply"], cites=HEADING)
def climb(areas: Pace, speed: Rank, floors: Step, forward_areas: Step, vehicle: Vehicle = STEADY) -> Moved:
    """Going up so many floors, and so many areas forward."""
    return _sloped(areas, speed, vehicle, floors, forward_areas)


@move(picks=["floors", "forward_areas"], described_by=["floors_dived"], cites=HEADING)
def dive(areas: Pace, speed: Rank, floors: Step, forward_areas: Step, vehicle: Vehicle = STEADY) -> Moved:
    """Coming down so many floors, and going so many areas forward."""
    return _sloped(areas, speed, vehicle, -floors, forward_areas)


def _sloped(areas: int, speed: Rank, vehicle: Vehicle, floors_gained: int, forward_areas: int) -> Moved:
    if forward_areas > areas:
        raise Illegal("the plane is not moving that many areas")
    if abs(floors_gained) > greatest_climb(speed):
        raise Illegal("the plane cannot climb or dive that many floors in a round")
    if (height := vehicle.height + floors_gained) < 0:
        raise Unspecified(CRASH)
    speeding = unsafe_pace(areas, speed, Column.AIR)
    steep = need_for_a_climbing_feat(AIR, floors_gained, forward_areas, speeding)
    feat_due = need_for_a_control_feat(AIR, speeding=speeding, sloping_steeply=steep)
    vehicle = replace(vehicle, height=height, was_sloping=feat_due and floors_gained != 0)
    return moved(areas, vehicle, feat_due, speeding, diving=floors_gained < 0)


@move(picks=["rough"], described_by=["manoeuvre", "touchdown", "landing_fast"])
def land(areas: Pace, speed: Rank, vehicle: Vehicle = STEADY, rough: bool = False) -> Moved:
    """Touching down, with a FEAT due if it came in too fast or conditions are rough."""
    if vehicle.height:
        raise Illegal("the plane must come down to the runway first")
    touchdown, speeding = areas_after_changing_column(areas, Column.AIR), unsafe_pace(areas, speed, Column.AIR)
    fast = need_for_a_touchdown_feat(AIR, touchdown, speed, speed_rank(areas, Column.AIR), speeding)
    manoeuvre = Manoeuvre.ROUGH_LANDING if rough else Manoeuvre.LANDING
    feat_due = need_for_a_control_feat(AIR, manoeuvre, speeding, landing_fast=fast)
    return moved(touchdown, replace(vehicle, taxiing=True, touched_down=True), feat_due, speeding)


def _parked(speed: Rank) -> dict[str, object]:
    ranks = {"speed": speed, "agility": Rank.GOOD, "control": Rank.GOOD}
    return {"areas": 0, "vehicle_type": AIR, "vehicle": Vehicle(taxiing=True), **ranks}


@journey.claim("no plane takes off too slowly, or lands too fast without a FEAT", start=_parked)
def _runway_limits_hold(areas: Pace, speed: Rank, vehicle_before: Vehicle, vehicle: Vehicle) -> bool:
    if vehicle.taxiing == vehicle_before.taxiing:
        return True
    if vehicle.taxiing:
        return vehicle.feat_due or areas <= landing_speed(speed)
    return speed_rank(areas, Column.LAND) >= speed


faserip.given("conditions are rough", rough=True)
faserip.when("the plane takes off", take_off)
faserip.when("the plane is catapulted", launch)
faserip.when("the plane climbs {floors} floor(s) over {forward_areas} area(s)", climb)
faserip.when("the plane dives {floors} floor(s) over {forward_areas} area(s)", dive)
faserip.when("the plane lands", land)

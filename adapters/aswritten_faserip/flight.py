"""A whole flight, from the runway and back to it."""

from dataclasses import dataclass
from enum import Enum

from aswritten import Illegal, suppose
from aswritten_faserip.acceleration import areas_after_accelerating
from aswritten_faserip.braking import areas_after_braking
from aswritten_faserip.landing import landing_speed, need_for_a_landing_feat
from aswritten_faserip.movement import Areas, Column, areas_per_round, speed_rank
from aswritten_faserip.ranks import Rank
from aswritten_faserip.system import faserip
from aswritten_faserip.takeoff import ability_to_take_off, takeoff_speed


class ColumnChange(Enum):
    KEEPING_AREAS = "An aircraft keeps its areas a round, so its rank changes."
    KEEPING_RANK = "An aircraft keeps its rank, so its areas a round jump."


@dataclass(frozen=True)
class Plane:
    """An aircraft that needs a runway. `feat_due` says that its latest move calls for a Control FEAT."""

    speed: Rank
    areas: Areas = 0
    airborne: bool = False
    feat_due: bool = False

    @property
    def column(self) -> Column:
        return Column.AIR if self.airborne else Column.LAND


column_change = faserip.ruling(
    "column_change",
    ColumnChange.KEEPING_AREAS,
    "At lift-off and touchdown an aircraft changes columns. Does it keep its areas or its rank?",
    why="Keeping the rank would let a jet gain dozens of areas in a round, far past the limit on acceleration.",
)


@faserip.rule(cites="Speed", unit="area")
def areas_after_changing_column(areas: Areas, column: Column) -> int:
    """The areas a round of an aircraft that has just left this column for the other."""
    if column_change() is ColumnChange.KEEPING_AREAS:
        return areas
    return areas_per_round(speed_rank(areas, column), Column.AIR if column is Column.LAND else Column.LAND)


@faserip.rule(cites="Speed")
def plane_after_speeding_up(plane: Plane) -> Plane:
    """The plane after a round at full throttle, on the runway or in the air."""
    return Plane(plane.speed, areas_after_accelerating(plane.areas, plane.speed, plane.column), plane.airborne)


@faserip.rule(cites="Speed")
def plane_after_slowing(plane: Plane) -> Plane:
    """The plane after a round of normal braking, on the runway or in the air."""
    return Plane(plane.speed, areas_after_braking(plane.areas, plane.column), plane.airborne)


@faserip.rule(cites="Speed")
def plane_after_takeoff(plane: Plane) -> Plane:
    """The plane as it leaves the runway."""
    if plane.airborne:
        raise Illegal("the plane is already in the air")
    if not ability_to_take_off(plane.speed, plane.areas):
        raise Illegal("the plane is not at its take-off speed")
    return Plane(plane.speed, areas_after_changing_column(plane.areas, Column.LAND), airborne=True)


@faserip.rule(cites="Speed")
def plane_after_catapult(plane: Plane) -> Plane:
    """The plane as a catapult throws it into the air at its take-off speed."""
    return plane_after_takeoff(Plane(plane.speed, takeoff_speed(plane.speed), plane.airborne))


@faserip.rule(cites="Speed")
def plane_after_landing(plane: Plane) -> Plane:
    """The plane as it touches down, with a Control FEAT due if it came in too fast."""
    if not plane.airborne:
        raise Illegal("the plane is already on the ground")
    touchdown = areas_after_changing_column(plane.areas, Column.AIR)
    approach = speed_rank(plane.areas, Column.AIR)
    return Plane(plane.speed, touchdown, feat_due=need_for_a_landing_feat(plane.speed, touchdown, approach))


def _parked(speed: Rank) -> Plane:
    return Plane(speed)


@faserip.claim(
    "no plane takes off too slowly, or lands too fast without a FEAT",
    start=_parked,
    moves=[
        plane_after_speeding_up,
        plane_after_takeoff,
        plane_after_catapult,
        plane_after_slowing,
        plane_after_landing,
    ],
)
def _runway_limits_hold(before: Plane, after: Plane) -> bool:
    suppose(before.airborne != after.airborne)
    if after.airborne:
        return after.areas >= takeoff_speed(after.speed)
    return after.feat_due or after.areas <= landing_speed(after.speed)


faserip.given("a parked plane with {plane.speed} Speed")
faserip.given("a plane with {plane.speed} Speed, taxiing at {plane.areas} area(s) a round")
faserip.given("a plane with {plane.speed} Speed, flying at {plane.areas} area(s) a round", plane={"airborne": True})
faserip.when("the plane speeds up", plane_after_speeding_up)
faserip.when("the plane slows down", plane_after_slowing)
faserip.when("the plane takes off", plane_after_takeoff)
faserip.when("the plane is catapulted", plane_after_catapult)
faserip.when("the plane lands", plane_after_landing)
faserip.then("the plane moves {answer} area(s)", "plane.areas")
faserip.then("the plane has left the ground", "plane.airborne", answer=True)
faserip.then("the plane has touched down", "plane.airborne", answer=False)
faserip.then("the pilot owes a FEAT", "plane.feat_due", answer=True)
faserip.then("the pilot owes no FEAT", "plane.feat_due", answer=False)

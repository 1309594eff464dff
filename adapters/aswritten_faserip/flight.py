"""A whole flight, from the runway and back to it.

Each move takes `feat_passed`, since a story may roll a Control FEAT apart from the plane, and a failure there must
stop it too.
"""

from dataclasses import replace
from enum import Enum

from aswritten import Illegal, Unspecified, suppose
from aswritten_faserip.acceleration import areas_after_accelerating, areas_after_pushing
from aswritten_faserip.braking import areas_after_braking, areas_after_sudden_stop, sudden_stop_ranks
from aswritten_faserip.climbing import HEADING, Floors, ForwardAreas, greatest_climb
from aswritten_faserip.control_feats import keeping_control, need_for_a_control_feat
from aswritten_faserip.falling import CRASH, plane_after_feat, plane_after_retry
from aswritten_faserip.landing import landing_speed
from aswritten_faserip.manoeuvres import Degrees, Manoeuvre
from aswritten_faserip.movement import Areas, Column, VehicleType, areas_per_round, speed_rank
from aswritten_faserip.planes import Plane, plane_speeding
from aswritten_faserip.ranks import Colour, Rank
from aswritten_faserip.system import faserip
from aswritten_faserip.takeoff import ability_to_launch, ability_to_take_off, takeoff_speed


class ColumnChange(Enum):
    KEEPING_AREAS = "An aircraft keeps its areas a round, so its rank changes."
    KEEPING_RANK = "An aircraft keeps its rank, so its areas a round jump."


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
def plane_after_speeding_up(plane: Plane, feat_passed: bool = True) -> Plane:
    """The plane after a round at full throttle, on the runway or in the air."""
    _refuse_unless_free_to_move(plane, feat_passed)
    return _moved(replace(plane, areas=areas_after_accelerating(plane.areas, plane.speed, plane.column)))


@faserip.rule(cites="Speeding")
def plane_after_pushing(plane: Plane, feat_passed: bool = True) -> Plane:
    """The plane after a round of being pushed on past its listed Speed."""
    _refuse_unless_free_to_move(plane, feat_passed)
    if not plane.airborne:
        raise Unspecified("a plane's listed Speed is an air speed, and the book gives it none for the ground")
    return _moved(replace(plane, areas=areas_after_pushing(plane.areas, plane.speed, Column.AIR)))


@faserip.rule(cites="Speed")
def plane_after_slowing(plane: Plane, feat_passed: bool = True) -> Plane:
    """The plane after a round of normal braking, on the runway or in the air."""
    _refuse_unless_free_to_move(plane, feat_passed)
    return _moved(replace(plane, areas=areas_after_braking(plane.areas, plane.column)))


@faserip.rule(cites="Speed")
def plane_after_sudden_stop(
    plane: Plane, agility: Rank, control: Rank, colour: Colour | None = None, feat_passed: bool = True
) -> Plane:
    """The plane after a Sudden Stop. Its FEAT is rolled at once, since the speed that is left turns on it."""
    _refuse_unless_free_to_move(plane, feat_passed)
    speeding = plane_speeding(plane)
    needs_feat = need_for_a_control_feat(
        VehicleType.AIR,
        ranks_shed=sudden_stop_ranks(),
        current_rank=speed_rank(plane.areas, plane.column),
        speeding=speeding,
    )
    passed = not needs_feat or keeping_control(agility, control, speeding, colour)
    areas = areas_after_sudden_stop(plane.areas, plane.column, passed)
    slowed = replace(plane, areas=areas, out_of_control=not passed, diving=False)
    _refuse_stall(slowed)
    return slowed


@faserip.rule(cites="Control")
def plane_after_turning(plane: Plane, degrees: Degrees, feat_passed: bool = True) -> Plane:
    """The plane after a planned turn."""
    _refuse_unless_free_to_move(plane, feat_passed)
    return _moved(plane, degrees=degrees)


@faserip.rule(cites="Control")
def plane_after_swerving(plane: Plane, feat_passed: bool = True) -> Plane:
    """The plane after an abrupt change of course."""
    _refuse_unless_free_to_move(plane, feat_passed)
    return _moved(plane, Manoeuvre.SUDDEN_TURN)


@faserip.rule(cites=HEADING)
def plane_after_climbing(plane: Plane, floors: Floors, forward_areas: ForwardAreas, feat_passed: bool = True) -> Plane:
    """The plane after a round in which it climbs so many floors while it goes so many areas forward."""
    _refuse_unless_free_to_move(plane, feat_passed)
    return _sloped(plane, floors, forward_areas)


@faserip.rule(cites=HEADING)
def plane_after_diving(plane: Plane, floors: Floors, forward_areas: ForwardAreas, feat_passed: bool = True) -> Plane:
    """The plane after a round in which it comes down so many floors while it goes so many areas forward."""
    _refuse_unless_free_to_move(plane, feat_passed)
    return _sloped(plane, -floors, forward_areas)


@faserip.rule(cites="Speed")
def plane_after_takeoff(plane: Plane, rough: bool = False, feat_passed: bool = True) -> Plane:
    """The plane as it leaves the runway."""
    if plane.airborne:
        raise Illegal("the plane is already in the air")
    _refuse_unless_free_to_move(plane, feat_passed)
    if not ability_to_take_off(plane.speed, plane.areas):
        raise Illegal("the plane is not at its take-off speed")
    lifted = replace(plane, areas=areas_after_changing_column(plane.areas, Column.LAND), airborne=True)
    return _moved(lifted, Manoeuvre.ROUGH_TAKEOFF if rough else Manoeuvre.TAKEOFF)


@faserip.rule(cites="Speed")
def plane_after_catapult(plane: Plane, rough: bool = False, feat_passed: bool = True) -> Plane:
    """The plane as a catapult throws it into the air at its take-off speed."""
    return plane_after_takeoff(replace(plane, areas=takeoff_speed(plane.speed)), rough, feat_passed)


@faserip.rule(cites="Speed")
def plane_after_landing(plane: Plane, rough: bool = False, feat_passed: bool = True) -> Plane:
    """The plane as it touches down, with a Control FEAT due if it came in too fast or conditions are rough."""
    if not plane.airborne:
        raise Illegal("the plane is already on the ground")
    _refuse_unless_free_to_move(plane, feat_passed)
    if plane.height:
        raise Illegal("the plane must come down to the runway first")
    touchdown = areas_after_changing_column(plane.areas, Column.AIR)
    feat_due = need_for_a_control_feat(
        VehicleType.AIR,
        Manoeuvre.ROUGH_LANDING if rough else Manoeuvre.LANDING,
        touchdown=touchdown,
        speeding=plane_speeding(plane),
        speed=plane.speed,
        approach=speed_rank(plane.areas, Column.AIR),
    )
    return Plane(plane.speed, touchdown, feat_due=feat_due)


@faserip.rule(cites="Control")
def freedom_to_move(plane: Plane) -> bool:
    """Whether a plane can make a move. It cannot while it is out of control, or while a FEAT is owed."""
    _refuse_unless_free_to_move(plane, feat_passed=True)
    return True


def _refuse_unless_free_to_move(plane: Plane, feat_passed: bool) -> None:
    if plane.height and not plane.airborne:
        raise Illegal("a plane on the ground has no height")
    if plane.out_of_control or not feat_passed:
        raise Illegal("the plane is falling" if plane.airborne else "the plane is out of control")
    if plane.feat_due:
        raise Illegal("the pilot must first roll the FEAT that is owed")
    _refuse_stall(plane)


def _refuse_stall(plane: Plane) -> None:
    if plane.airborne and plane.areas == 0:
        raise Unspecified("the book does not say what becomes of a plane that stops in the air")


def _sloped(plane: Plane, floors_gained: int, forward_areas: int) -> Plane:
    if not plane.airborne:
        raise Illegal("the plane is on the ground")
    if forward_areas > plane.areas:
        raise Illegal("the plane is not moving that many areas")
    if abs(floors_gained) > greatest_climb(plane.speed):
        raise Illegal("the plane cannot climb or dive that many floors in a round")
    if plane.height + floors_gained < 0:
        raise Unspecified(CRASH)
    return _moved(
        replace(plane, height=plane.height + floors_gained), floors_gained=floors_gained, forward_areas=forward_areas
    )


def _moved(
    plane: Plane,
    manoeuvre: Manoeuvre = Manoeuvre.HOLDING_COURSE,
    degrees: int = 0,
    floors_gained: int = 0,
    forward_areas: int = 0,
) -> Plane:
    """The plane where a move has left it, with any FEAT that the move calls for."""
    _refuse_stall(plane)
    feat_due = need_for_a_control_feat(
        VehicleType.AIR,
        manoeuvre,
        degrees,
        floors_gained=floors_gained,
        forward_areas=forward_areas,
        speeding=plane_speeding(plane),
        taxiing=not plane.airborne,
    )
    return replace(plane, feat_due=feat_due, diving=floors_gained < 0)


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
        plane_after_feat,
        plane_after_retry,
    ],
)
def _runway_limits_hold(before: Plane, after: Plane) -> bool:
    suppose(before.airborne != after.airborne)
    if after.airborne:
        return speed_rank(after.areas, Column.LAND) >= after.speed
    return after.feat_due or after.areas <= landing_speed(after.speed)


faserip.requires(
    freedom_to_move, of=[areas_after_accelerating, areas_after_pushing, areas_after_braking, areas_after_sudden_stop]
)
faserip.requires(ability_to_launch, of=[plane_after_takeoff, plane_after_catapult])

faserip.given("conditions are rough", rough=True)
faserip.when("the plane speeds up", plane_after_speeding_up)
faserip.when("the plane is pushed past its Speed", plane_after_pushing)
faserip.when("the plane slows down", plane_after_slowing)
faserip.when("the plane makes a Sudden Stop", plane_after_sudden_stop)
faserip.when("the plane turns through {degrees} degree(s)", plane_after_turning)
faserip.when("the plane swerves", plane_after_swerving)
faserip.when("the plane climbs {floors} floor(s) over {forward_areas} area(s)", plane_after_climbing)
faserip.when("the plane dives {floors} floor(s) over {forward_areas} area(s)", plane_after_diving)
faserip.when("the plane takes off", plane_after_takeoff)
faserip.when("the plane is catapulted", plane_after_catapult)
faserip.when("the plane lands", plane_after_landing)

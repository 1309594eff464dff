"""The two questions that are asked at the table: does this need a Control FEAT, and does the operator make it?"""

from typing import Annotated

from annotated_types import Interval

from aswritten import Unspecified
from aswritten_faserip.braking import need_for_a_braking_feat
from aswritten_faserip.climbing import HEADING, FloorsGained, ForwardAreas, need_for_a_slope_feat
from aswritten_faserip.control import colour_needed, control_feat
from aswritten_faserip.landing import Touchdown, need_for_a_landing_feat
from aswritten_faserip.manoeuvres import LANDINGS, Manoeuvre, need_for_a_feat, need_for_a_turning_feat
from aswritten_faserip.movement import VehicleType
from aswritten_faserip.ranks import Colour, Rank, Ranks
from aswritten_faserip.speeding import colour_at_speed, unsafe_speed
from aswritten_faserip.system import faserip


@faserip.rule(cites=("Control", "Speed", HEADING, "Speeding"))
def need_for_a_control_feat(
    vehicle_type: VehicleType,
    manoeuvre: Manoeuvre = Manoeuvre.HOLDING_COURSE,
    degrees: Annotated[int, Interval(ge=0, le=180)] = 0,
    ranks_shed: Ranks = 0,
    floors_gained: FloorsGained = 0,
    forward_areas: ForwardAreas = 0,
    touchdown: Touchdown | None = None,
    speeding: bool = False,
    speed: Rank | None = None,
    current_rank: Rank | None = None,
    approach: Rank | None = None,
    taxiing: bool = False,
    stopped_suddenly: bool = False,
    feat_owed: bool = False,
) -> bool:
    """Whether a round's move needs a Control FEAT, for any reason at all. Give whatever the vehicle does.

    The triggers are a hazard of its type, a sharp turn, a Sudden Stop, a steep climb or dive, a fast landing, and
    any manoeuvre while speeding. In a story, the last two inputs follow from the moves that have been made.
    """
    if speed is not None and current_rank is not None and not taxiing:
        speeding = unsafe_speed(speed, current_rank) or speeding
    aircraft = vehicle_type is VehicleType.AIR
    lands = touchdown is not None or manoeuvre in LANDINGS
    if touchdown is not None and manoeuvre is Manoeuvre.HOLDING_COURSE:
        manoeuvre = Manoeuvre.LANDING
    # Every trigger is asked, so that one which is illegal is refused even when another already calls for a FEAT.
    triggers = [need_for_a_feat(vehicle_type, manoeuvre, speeding, taxiing), stopped_suddenly, feat_owed]
    if degrees:
        triggers.append(need_for_a_turning_feat(vehicle_type, degrees, speeding, taxiing))
    if ranks_shed:
        triggers.append(need_for_a_braking_feat(max(Rank) if current_rank is None else current_rank, ranks_shed))
    if floors_gained:
        triggers.append(speeding or (aircraft and need_for_a_slope_feat(floors_gained, forward_areas)))
    if aircraft and speed is not None and touchdown is not None:
        triggers.append(need_for_a_landing_feat(speed, touchdown, approach))
    if any(triggers):
        return True
    if not aircraft and (floors_gained or touchdown is not None):
        raise Unspecified("the book's rules for climbs, dives and landing speeds cover Air vehicles alone")
    if aircraft and lands and (speed is None or touchdown is None):
        raise Unspecified("a landing cannot be judged without the listed Speed and the areas a round at touchdown")
    return False


@faserip.rule(cites=("Control", "Speeding"))
def keeping_control(agility: Rank, control: Rank, speeding: bool = False, colour: Colour | None = None) -> bool:
    """Whether the operator makes a Control FEAT, speeding allowed for. With no colour named, it is the usual one."""
    return control_feat(agility, control, colour_at_speed(colour or colour_needed(), speeding))


faserip.given("it turns through {degrees} degree(s)")
faserip.given("it swerves", manoeuvre=Manoeuvre.SUDDEN_TURN)
faserip.given("it leaves the road", manoeuvre=Manoeuvre.LEAVING_THE_ROAD)
faserip.given("it takes off in rough conditions", manoeuvre=Manoeuvre.ROUGH_TAKEOFF)
faserip.given("it comes in to land", manoeuvre=Manoeuvre.LANDING)
faserip.when("the pilot/driver fights for control", keeping_control, into="feat_passed")
faserip.then("a Control FEAT is needed", need_for_a_control_feat, answer=True)
faserip.then("no Control FEAT is needed", need_for_a_control_feat, answer=False)
faserip.then("the pilot/driver keeps control", keeping_control, answer=True)
faserip.then("the pilot/driver loses control", keeping_control, answer=False)

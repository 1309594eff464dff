"""The two questions that are asked at the table: does this need a Control FEAT, and does the operator make it?"""

from aswritten import Unspecified
from aswritten_faserip.climbing import HEADING, FloorsGained, ForwardAreas, need_for_a_slope_feat
from aswritten_faserip.control import colour_needed, control_feat
from aswritten_faserip.landing import Touchdown, need_for_a_landing_feat
from aswritten_faserip.manoeuvres import LANDINGS, Manoeuvre, need_for_a_feat
from aswritten_faserip.movement import VehicleType
from aswritten_faserip.ranks import Colour, Rank
from aswritten_faserip.speeding import colour_at_speed
from aswritten_faserip.system import faserip

AIR_ALONE = "the book's rules for take-offs, climbs, dives and landing speeds cover Air vehicles alone"
_UNJUDGED = "a landing cannot be judged without the listed Speed and the areas a round at touchdown"


@faserip.rule(cites=(HEADING, "Speeding"), works_out="sloping_steeply")
def need_for_a_climbing_feat(
    vehicle_type: VehicleType, floors_gained: FloorsGained, forward_areas: ForwardAreas = 0, speeding: bool = False
) -> bool:
    """Whether a climb or dive needs a Control FEAT in this type of vehicle."""
    if floors_gained and speeding:
        return True
    if floors_gained and vehicle_type is not VehicleType.AIR:
        raise Unspecified(AIR_ALONE)
    return need_for_a_slope_feat(floors_gained, forward_areas)


@faserip.rule(cites=("Speed", "Speeding"), works_out="landing_fast")
def need_for_a_touchdown_feat(
    vehicle_type: VehicleType,
    touchdown: Touchdown,
    speed: Rank | None = None,
    approach: Rank | None = None,
    speeding: bool = False,
) -> bool:
    """Whether touching down at so many areas a round needs a Control FEAT in this type of vehicle."""
    at_any_pace = need_for_a_feat(vehicle_type, Manoeuvre.LANDING, speeding)
    if vehicle_type is VehicleType.AIR and speed is not None:
        return need_for_a_landing_feat(speed, touchdown, approach) or at_any_pace
    if not at_any_pace:
        raise Unspecified(_UNJUDGED if vehicle_type is VehicleType.AIR else AIR_ALONE)
    return True


@faserip.rule(cites=("Control", "Speed", HEADING, "Speeding"))
def need_for_a_control_feat(
    vehicle_type: VehicleType,
    manoeuvre: Manoeuvre = Manoeuvre.HOLDING_COURSE,
    speeding: bool = False,
    taxiing: bool = False,
    turning_hard: bool = False,
    braking_hard: bool = False,
    sloping_steeply: bool = False,
    landing_fast: bool | None = None,
    feat_owed: bool = False,
) -> bool:
    """Whether a round's move needs a Control FEAT, for any reason at all. Every move of a journey asks this.

    Give whatever the vehicle does, such as its `degrees` of turn, and the last five inputs follow from that.
    """
    hazard = need_for_a_feat(vehicle_type, manoeuvre, speeding, taxiing)
    sudden_stop = braking_hard and need_for_a_feat(vehicle_type, Manoeuvre.SUDDEN_STOP, speeding, taxiing)
    if hazard or sudden_stop or turning_hard or sloping_steeply or landing_fast or feat_owed:
        return True
    if vehicle_type is VehicleType.AIR and manoeuvre in LANDINGS and landing_fast is None:
        raise Unspecified(_UNJUDGED)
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
faserip.then("the pilot/driver needs a Control FEAT", need_for_a_control_feat, answer=True)
faserip.then("a Control FEAT is needed", need_for_a_control_feat, answer=True)
faserip.then("no Control FEAT is needed", need_for_a_control_feat, answer=False)
faserip.then("the pilot/driver keeps control", keeping_control, answer=True)
faserip.then("the pilot/driver loses control", keeping_control, answer=False)

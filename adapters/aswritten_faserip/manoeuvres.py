"""The hazards of each type of vehicle. The page has lost its list, so most of this comes from elsewhere."""

from enum import Enum
from typing import Annotated

from aswritten import Interval, we_read
from aswritten_faserip import origins
from aswritten_faserip.movement import VehicleType
from aswritten_faserip.speeding import SpeedingRisk
from aswritten_faserip.system import faserip
from aswritten_faserip.takeoff import type_on_the_ground

Degrees = Annotated[int, Interval(ge=1, le=180)]


class Manoeuvre(Enum):
    HOLDING_COURSE = "Going straight on."
    SUDDEN_STOP = "Shedding more speed than normal braking allows."
    SUDDEN_TURN = "An abrupt change of course, or a dodge."
    LEAVING_THE_ROAD = "Driving off the paved surface."
    TAKEOFF = "Taking off in normal conditions."
    LANDING = "Landing in normal conditions."
    ROUGH_TAKEOFF = "Taking off in abnormal conditions."
    ROUGH_LANDING = "Landing in abnormal conditions."


@faserip.ruling(why="The example illustrates the rule for all vehicles, and only a fan's summary leaves cars out.")
class Swerving(Enum):
    """The page's one example of a Control FEAT is an aircraft's swerve. Does a car's swerve need one too?"""

    A_HAZARD = "A swerve needs a FEAT on wheels, as it does in the air or on water."
    ROUTINE = "On wheels a swerve needs no FEAT, as one fan's summary of the lost list has it."


LANDINGS = frozenset({Manoeuvre.LANDING, Manoeuvre.ROUGH_LANDING})
_CARS = frozenset({VehicleType.ROAD, VehicleType.OFF_ROAD})
_INTO_OR_OUT_OF_THE_AIR = LANDINGS | {Manoeuvre.TAKEOFF, Manoeuvre.ROUGH_TAKEOFF}

# The page itself gives every vehicle's Sudden Stop a FEAT, so each row has it, whatever the summary lists.
_ANY_VEHICLE = frozenset({Manoeuvre.SUDDEN_STOP})
_STEERED = _ANY_VEHICLE | {Manoeuvre.SUDDEN_TURN}
_FLOWN = _STEERED | {Manoeuvre.ROUGH_TAKEOFF, Manoeuvre.ROUGH_LANDING}

feat_triggers = faserip.table(
    "feat_triggers",
    {
        VehicleType.ROAD: _ANY_VEHICLE | {Manoeuvre.LEAVING_THE_ROAD},
        VehicleType.OFF_ROAD: _ANY_VEHICLE,
        VehicleType.RAILED: _ANY_VEHICLE,
        VehicleType.GEV: _FLOWN,
        VehicleType.AIR: _FLOWN,
        VehicleType.SPACE: _FLOWN | {Manoeuvre.TAKEOFF, Manoeuvre.LANDING},
        VehicleType.WATER: _STEERED,
        VehicleType.SUB: _STEERED,
    },
    "The manoeuvres that need a Control FEAT, for each type of vehicle.",
    keys=VehicleType,
    values=frozenset[Manoeuvre],
    origin=origins.FAN_SUMMARY,
    more_rows=True,
)
sharp_turn = faserip.table(
    "sharp_turn",
    {
        VehicleType.ROAD: 90,
        VehicleType.OFF_ROAD: 90,
        VehicleType.RAILED: None,
        VehicleType.GEV: 45,
        VehicleType.AIR: 45,
        VehicleType.SPACE: None,
        VehicleType.WATER: None,
        VehicleType.SUB: None,
    },
    "The smallest turn, in degrees, that needs a Control FEAT. With none, the angle alone never does.",
    keys=VehicleType,
    values=Degrees | None,
    origin=origins.FAN_SUMMARY,
    unit="degree",
    more_rows=True,
)


@faserip.rule(cites=("Control", "Speeding"), origin=origins.FAN_SUMMARY)
def need_for_a_feat(
    vehicle_type: VehicleType, manoeuvre: Manoeuvre, speeding: bool = False, taxiing: bool = False
) -> bool:
    """Whether a manoeuvre is itself a hazard for this type of vehicle. `need_for_a_control_feat` has every trigger."""
    if speeding and (manoeuvre is not Manoeuvre.HOLDING_COURSE or we_read(SpeedingRisk.EVERY_ROUND)):
        return True
    on_wheels = taxiing and manoeuvre not in _INTO_OR_OUT_OF_THE_AIR
    handles_as = type_on_the_ground(vehicle_type) if on_wheels else vehicle_type
    if manoeuvre is Manoeuvre.SUDDEN_TURN and handles_as in _CARS and we_read(Swerving.A_HAZARD):
        return True
    return manoeuvre in feat_triggers[handles_as]


@faserip.rule(cites=("Control", "Speeding"), origin=origins.FAN_SUMMARY, works_out="turning_hard")
def need_for_a_turning_feat(
    vehicle_type: VehicleType, degrees: Degrees, speeding: bool = False, taxiing: bool = False
) -> bool:
    """Whether a planned turn needs a Control FEAT in this type of vehicle."""
    sharp = sharp_turn[type_on_the_ground(vehicle_type) if taxiing else vehicle_type]
    return speeding or (sharp is not None and degrees >= sharp)


@faserip.rule(cites="Control", origin=origins.FAN_SUMMARY)
def risky_manoeuvres(vehicle_type: VehicleType) -> frozenset[Manoeuvre]:
    """Everything but sharp turns that needs a Control FEAT in this type of vehicle, at a safe speed."""
    return frozenset(manoeuvre for manoeuvre in Manoeuvre if need_for_a_feat(vehicle_type, manoeuvre))


faserip.then("(a ){manoeuvre} needs a FEAT", need_for_a_feat, answer=True)
faserip.then("(a ){manoeuvre} needs no FEAT", need_for_a_feat, answer=False)
faserip.then("a turn of {degrees} degree(s) needs a FEAT", need_for_a_turning_feat, answer=True)
faserip.then("a turn of {degrees} degree(s) needs no FEAT", need_for_a_turning_feat, answer=False)

"""A plane's state of play, and what follows from it."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from aswritten_faserip.climbing import Floors
from aswritten_faserip.movement import Areas, Column, VehicleType, movement_column, speed_rank
from aswritten_faserip.out_of_control import loss_of_control
from aswritten_faserip.ranks import Rank
from aswritten_faserip.speeding import unsafe_speed
from aswritten_faserip.system import faserip


@dataclass(frozen=True)
class Plane:
    """An aircraft that needs a runway. In the air at a `height` of 0, it is just off the ground.

    `feat_due` says that its latest move calls for a Control FEAT, and `diving` that this move was a dive.
    """

    speed: Rank
    areas: Areas = 0
    airborne: bool = False
    feat_due: bool = False
    height: Floors = 0
    out_of_control: bool = False
    diving: bool = False
    rounds_fallen: Annotated[int, Interval(ge=0, le=1000)] = 0

    @property
    def column(self) -> Column:
        return Column.AIR if self.airborne else Column.LAND


@faserip.rule(cites="Speed")
def plane_type(plane: Plane) -> VehicleType:
    """A plane is an Air vehicle, wherever it is."""
    return VehicleType.AIR


@faserip.rule(cites="Speed")
def plane_listed_speed(plane: Plane) -> Rank:
    """The Speed at which a plane is rated."""
    return plane.speed


@faserip.rule(cites="Speed", unit="area")
def plane_pace(plane: Plane) -> int:
    """The areas a round that a plane is doing."""
    return plane.areas


@faserip.rule(cites="Speed")
def plane_column(plane: Plane) -> Column:
    """The Air column in flight, and the land column on the runway."""
    return plane.column


@faserip.rule(cites="Speed")
def plane_taxiing(plane: Plane) -> bool:
    """Whether a plane is on the ground, where it handles as a Ground vehicle."""
    return not plane.airborne


@faserip.rule(cites="Speeding")
def plane_speeding(plane: Plane) -> bool:
    """Whether a plane is over its listed Speed. That is an air speed, so the Air column is read even on the runway."""
    return unsafe_speed(plane.speed, speed_rank(plane.areas, Column.AIR))


@faserip.rule(cites="Air Vehicle Ascent & Descent")
def plane_falling(plane: Plane) -> bool:
    """Whether a plane is out of control in the air."""
    return plane.airborne and plane.out_of_control


@faserip.rule(cites=("Control", "Air Vehicle Ascent & Descent"))
def plane_needing_a_feat(plane: Plane, feat_passed: bool = True) -> bool:
    """Whether a plane's pilot has a FEAT to roll: one for its latest move, or one to regain control."""
    return plane.feat_due or plane.out_of_control or loss_of_control(feat_passed)


faserip.works_out("vehicle_type", plane_type)
faserip.works_out("speed", plane_listed_speed)
faserip.works_out("areas", plane_pace)
faserip.works_out("column", plane_column)
faserip.works_out("taxiing", plane_taxiing)
faserip.works_out("speeding", plane_speeding)
faserip.works_out("feat_owed", plane_needing_a_feat)
# A plane's own rules come first, since its column and its safe speed turn on whether it is in the air.
faserip.works_out("column", movement_column)
faserip.works_out("current_rank", speed_rank, needs_all=True)
faserip.works_out("speeding", unsafe_speed, needs_all=True)
faserip.works_out("feat_owed", loss_of_control)

faserip.given("a parked plane with {plane.speed} Speed")
faserip.given("a plane with {plane.speed} Speed, taxiing at {plane.areas} area(s) a round")
faserip.given("a plane with {plane.speed} Speed, flying at {plane.areas} area(s) a round", plane={"airborne": True})
faserip.given("the plane is {plane.height} floor(s) up")
faserip.given("the plane has gone out of control", plane={"out_of_control": True})
faserip.then("the plane moves {answer} area(s)", "plane.areas")
faserip.then("the plane is {answer} floor(s) up", "plane.height")
faserip.then("the plane has left the ground", "plane.airborne", answer=True)
faserip.then("the plane has touched down", "plane.airborne", answer=False)
faserip.then("the plane is falling", plane_falling, answer=True)
faserip.then("the pilot has control", "plane.out_of_control", answer=False)
faserip.then("the pilot has lost control", "plane.out_of_control", answer=True)
faserip.then("the pilot owes a FEAT", "plane.feat_due", answer=True)
faserip.then("the pilot owes no FEAT", "plane.feat_due", answer=False)

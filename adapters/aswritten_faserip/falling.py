"""A plane's Control FEAT, and the fall or skid that follows a failed one."""

from dataclasses import replace

from aswritten import Illegal, Unspecified
from aswritten_faserip.climbing import HEADING, fall_under_way, floors_fallen
from aswritten_faserip.control import colour_needed
from aswritten_faserip.control_feats import keeping_control
from aswritten_faserip.movement import Column, VehicleType, areas_per_round, speed_rank
from aswritten_faserip.out_of_control import loss_of_control, pull_out_colour, rank_after_retry
from aswritten_faserip.planes import Plane, plane_speeding
from aswritten_faserip.ranks import Colour, Rank
from aswritten_faserip.system import faserip

CRASH = "the plane hits the ground, and the book lacks its rules for a Crash"


@faserip.rule(cites=("Control", HEADING))
def plane_after_feat(plane: Plane, agility: Rank, control: Rank, colour: Colour | None = None) -> Plane:
    """The plane once its pilot has rolled the Control FEAT that is owed."""
    if not plane.feat_due:
        raise Illegal("the pilot owes no FEAT")
    passed = keeping_control(agility, control, plane_speeding(plane), colour)
    rolled = replace(plane, feat_due=False, out_of_control=loss_of_control(passed))
    return _fallen(rolled) if plane.airborne and fall_under_way(passed, round_over=False) else rolled


@faserip.rule(cites=("Control", HEADING))
def plane_after_retry(plane: Plane, agility: Rank, control: Rank, colour: Colour | None = None) -> Plane:
    """The plane after a round's try at regaining control. Until one succeeds it falls, or skids along the ground."""
    if not plane.out_of_control:
        raise Illegal("the plane is under control")
    if plane.airborne:
        colour = pull_out_colour(colour or colour_needed())
    if keeping_control(agility, control, plane_speeding(plane), colour):
        return replace(plane, out_of_control=False, rounds_fallen=0)
    return _fallen(plane) if plane.airborne else _skidded(plane)


def _fallen(plane: Plane) -> Plane:
    rounds = plane.rounds_fallen + 1
    height = plane.height - floors_fallen(plane.areas, plane.diving, rounds)
    if height <= 0:
        raise Unspecified(CRASH)
    return replace(plane, height=height, rounds_fallen=rounds)


def _skidded(plane: Plane) -> Plane:
    rank = rank_after_retry(speed_rank(plane.areas, Column.LAND), VehicleType.AIR, feat_passed=False, taxiing=True)
    areas = min(plane.areas, areas_per_round(rank, Column.LAND))
    return replace(plane, areas=areas, out_of_control=areas > 0)


faserip.when("the pilot rolls the FEAT that is owed", plane_after_feat)
faserip.when("the pilot tries to regain control", plane_after_retry)

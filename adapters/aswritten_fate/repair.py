"""Repair: free between sessions, unless the player would rather play it out."""

from dataclasses import replace
from enum import Enum
from typing import Annotated

from aswritten import Interval, we_read
from aswritten_fate.group import Role
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Severity, Vehicle, refuse_rugged_without_aspects

Mentions = Annotated[int, Interval(ge=0, le=9)]


@fate.ruling(why="The book makes no exception for any kind of damage.")
class FreeRepair(Enum):
    """Does the repair between sessions clear even a severe consequence?"""

    COMPLETE = "Every consequence is gone by the next session."
    ALL_BUT_SEVERE = "A severe consequence outlasts the break between sessions."


@fate.ruling(why="The sentence is about a player and that player's first mention, not about the vehicle.")
class RepairReward(Enum):
    """When several owners bring up the same repairs, does each earn a fate point?"""

    PER_PLAYER = "Each owner earns it for their own first mention of the session."
    PER_VEHICLE = "Only the first owner to mention the repairs earns it."


compel_fate_points = fate.parameter(
    "compel_fate_points",
    1,
    "The fate points earned by bringing up a vehicle's repairs.",
    domain="0..10",
    unit="fate point",
)
incidental_repair = fate.unspecified(
    "incidental_repair", "Whether a vehicle that is nobody's aspect is also repaired between sessions.", domain=bool
)


@fate.rule(cites="Repair")
def safety_from_destruction(role: Role) -> bool:
    """Whether an aspect shields the vehicle from being destroyed. The GM may make a rare exception."""
    return role is not Role.INCIDENTAL


@fate.rule(cites="Repair")
def lasting_damage(severity: Severity) -> bool:
    """Whether a consequence outlasts the free repair between sessions."""
    return severity is Severity.SEVERE and we_read(FreeRepair.ALL_BUT_SEVERE)


@fate.rule(cites="Repair")
def vehicle_next_session(vehicle: Vehicle, role: Role, keeps_damage: bool = False) -> Vehicle:
    """The vehicle as the next session finds it."""
    refuse_rugged_without_aspects(vehicle.aspects, vehicle.rugged)
    if keeps_damage or not vehicle.consequences:
        return vehicle
    if role is Role.INCIDENTAL and not incidental_repair():
        return vehicle
    return replace(vehicle, consequences=frozenset(filter(lasting_damage, vehicle.consequences)))


@fate.rule(cites="Repair", unit="fate point")
def repair_compel(keeps_damage: bool, earlier_mentions: Mentions, another_owner_spoke_first: bool = False) -> int:
    """The fate points that a player earns for bringing up the repairs, after so many mentions this session."""
    taken = another_owner_spoke_first and we_read(RepairReward.PER_VEHICLE)
    return compel_fate_points() if keeps_damage and earlier_mentions == 0 and not taken else 0


@fate.rule(cites="Repair", unit="fate point")
def session_fate_points(
    keeps_damage: bool,
    mentions: Mentions,
    another_owner_spoke_first: bool = False,
    damaged: bool = True,
    earlier_mentions: Mentions = 0,
) -> int:
    """All that one player earns from so many mentions in one session. A vehicle with no damage needs no repairs."""
    earlier = range(earlier_mentions, earlier_mentions + mentions)
    return sum(repair_compel(keeps_damage and damaged, each, another_owner_spoke_first) for each in earlier)


@fate.claim("a second break between sessions repairs nothing more")
def _repair_is_done_at_once(vehicle: Vehicle, role: Role, keeps_damage: bool) -> bool:
    repaired = vehicle_next_session(vehicle, role, keeps_damage)
    return vehicle_next_session(repaired, role, keeps_damage) == repaired


fate.unit("mention", "mentions")
fate.words("keeps_damage", {True: "the damage kept", False: "the damage not kept"})
fate.words("another_owner_spoke_first", {True: "another owner spoke first", False: "no other owner spoke first"})

fate.given("the player keeps the damage", keeps_damage=True)
fate.given("the player keeps/leaves/treats the vehicle (as )damaged", keeps_damage=True)
fate.given("they have the vehicle as an aspect", role=Role.PERSONAL)
fate.given("the player lets the damage be repaired", keeps_damage=False)
fate.given("they bring up the repairs {mentions} time(s) this session")
fate.given("another owner brought them up first", another_owner_spoke_first=True)
fate.then("it is safe from destruction", safety_from_destruction, answer=True)
fate.then("nothing shields it from destruction", safety_from_destruction, answer=False)
fate.then("they earn {answer} fate point(s)", session_fate_points)

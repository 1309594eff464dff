"""Personal Vehicles and Group Vehicles: those that the characters' own aspects name."""

from enum import Enum
from typing import Annotated

from aswritten import Interval, Len, we_read
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Aspects, allowed_aspects, most_aspects

# For each player, how many of their character's aspects are about the vehicle.
Crew = Annotated[tuple[Annotated[int, Interval(ge=0, le=2)], ...], Len(1, 7)]
Grants = Annotated[int, Interval(ge=0, le=14)]


class Role(Enum):
    INCIDENTAL = "No character has an aspect about it."
    PERSONAL = "One character has an aspect about it."
    GROUP = "Several characters have an aspect about it."


@fate.ruling(why="The book counts aspects, not players, and wants players to be able to invest unequally.")
class GroupGrant(Enum):
    """Does a player with two aspects about the vehicle assign it two aspects, or one?"""

    PER_ASPECT = "A player assigns an aspect for each related aspect that they hold."
    PER_PLAYER = "A player assigns one aspect, however many related aspects they hold."


@fate.ruling(why="A group vehicle is first given aspects like any other, and nothing takes those away.")
class GrantedAspects(Enum):
    """Do the aspects that players assign come on top of a group vehicle's own?"""

    ADDED = "The players' aspects join those that the vehicle has anyway."
    THE_WHOLE_LIST = "The vehicle has only the aspects that the players assign."


aspects_per_grant = fate.parameter(
    "aspects_per_grant",
    1,
    "How many aspects a player assigns to the vehicle for a related aspect of their own.",
    domain="0..5",
    unit="aspect",
)


@fate.rule(cites="Group Vehicles", unit="character")
def group_members(crew: Crew) -> int:
    """How many characters are tied to the vehicle, by a shared aspect or by one of their own."""
    return sum(related > 0 for related in crew)


@fate.rule(cites=["Personal Vehicles", "Group Vehicles"], works_out="role")
def vehicle_role(crew: Crew) -> Role:
    """Whether a vehicle is incidental, personal or a group's, from how many aspects about it each player holds."""
    members = group_members(crew)
    if members == 0:
        return Role.INCIDENTAL
    return Role.PERSONAL if members == 1 else Role.GROUP


@fate.rule(cites="Group Vehicles", unit="aspect", works_out="grants")
def crew_grants(crew: Crew) -> int:
    """How many aspects the players may assign to their vehicle, between them."""
    related = sum(crew) if we_read(GroupGrant.PER_ASPECT) else group_members(crew)
    return related * aspects_per_grant()


@fate.rule(cites="Group Vehicles", unit="aspect")
def group_aspects(aspects: Aspects, grants: Grants) -> int:
    """How many aspects a group vehicle ends up with. If there is no room for all, the table picks who misses out."""
    own = aspects if we_read(GrantedAspects.ADDED) else 0
    return allowed_aspects(own + grants)


@fate.claim("a group vehicle stays within the maximum")
def _within_the_maximum(aspects: Aspects, grants: Grants) -> bool:
    return group_aspects(aspects, grants) <= most_aspects()


@fate.claim("every grant finds room on the vehicle")
def _every_grant_fits(aspects: Aspects, grants: Grants) -> bool:
    return group_aspects(aspects, grants) >= grants


fate.unit("grant", "grants")

fate.given("the players hold {crew} aspect(s) about the vehicle")
fate.then("the group's vehicle ends up with {answer} aspect(s)", group_aspects)

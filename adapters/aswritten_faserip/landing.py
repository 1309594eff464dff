"""Coming down at a safe speed."""

from enum import Enum

from aswritten import Illegal, we_read
from aswritten_faserip.movement import Areas, Column, areas_per_round
from aswritten_faserip.ranks import Rank
from aswritten_faserip.system import faserip
from aswritten_faserip.takeoff import ability_to_take_off, refuse_flightless

Touchdown = Areas


@faserip.ruling(why="Only too much speed is given a penalty.")
class SlowLanding(Enum):
    """An aircraft must land at a set speed, and faster needs a FEAT. What about slower?"""

    SAFE = "Any landing at or below the landing speed is safe."
    FORBIDDEN = "An aircraft cannot land below its landing speed."


@faserip.ruling(why="The examples of take-off and landing both go by the aircraft's rating.")
class LandingRank(Enum):
    """Which air rank sets the landing speed: the listed one, or the one being flown?"""

    LISTED = "The landing speed follows from the aircraft's listed Speed."
    CURRENT = "The landing speed follows from the rank at which it flew its approach."


@faserip.rule(cites="Speed", unit="area")
def landing_speed(speed: Rank) -> int:
    """The areas a round at which an aircraft lands safely: its air rank, read on the land column."""
    return areas_per_round(speed, Column.LAND)


@faserip.rule(cites="Speed", unit="area")
def safe_touchdown(speed: Rank, approach: Rank | None = None) -> int:
    """The landing speed of an aircraft that flew its approach at some rank. With none given, it flew at Speed."""
    refuse_flightless(speed)
    return landing_speed(approach if approach is not None and we_read(LandingRank.CURRENT) else speed)


@faserip.rule(cites="Speed")
def need_for_a_landing_feat(speed: Rank, touchdown: Touchdown, approach: Rank | None = None) -> bool:
    """Whether touching down at so many areas a round needs a Control FEAT."""
    safe = safe_touchdown(speed, approach)
    if touchdown < safe and we_read(SlowLanding.FORBIDDEN):
        raise Illegal("the aircraft is too slow to land")
    return touchdown > safe


@faserip.claim("the slowest take-off is the fastest safe landing")
def _one_rank_for_both(speed: Rank, rank: Rank) -> bool:
    areas = areas_per_round(rank, Column.LAND)
    return (ability_to_take_off(speed, areas) and not need_for_a_landing_feat(speed, areas)) == (rank is speed)


faserip.given("it comes in (to land )at {touchdown} area(s) a round")
faserip.given("it flew its approach at {approach}")
faserip.then("it lands safely at {answer} area(s) a round", landing_speed)
faserip.then("the landing is safe", need_for_a_landing_feat, answer=False)
faserip.then("the landing calls for a FEAT", need_for_a_landing_feat, answer=True)

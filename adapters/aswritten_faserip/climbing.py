"""Climbs, dives and the fall that follows a failed one."""

from enum import Enum
from typing import Annotated

from aswritten import Interval, Len, we_read
from aswritten_faserip import origins
from aswritten_faserip.movement import Areas
from aswritten_faserip.ranks import Rank
from aswritten_faserip.system import faserip

HEADING = "Air Vehicle Ascent & Descent"

FloorsGained = Annotated[int, Interval(ge=-200, le=200)]
ForwardAreas = Annotated[int, Interval(ge=0, le=200)]
Floors = Annotated[int, Interval(ge=0, le=1000)]
Feet = Annotated[int, Interval(ge=1, le=1000)]
RoundOfFall = Annotated[int, Interval(ge=1, le=10)]


@faserip.ruling(why="The page compares them directly and gives no rate of exchange.")
class Steepness(Enum):
    """A floor is much shorter than an area. Are the two compared as they stand?"""

    BY_COUNT = "The number of floors is compared with the number of areas."
    BY_DISTANCE = "Floors and areas are both turned into feet, and then compared."


@faserip.ruling(why="The rule names no moment, and the example names the end of the round.")
class FallStart(Enum):
    """When does an aircraft start to fall after a failed climb or dive?"""

    THE_END_OF_THE_ROUND = "The aircraft finishes its move, and then starts to fall."
    AT_ONCE = "The aircraft falls from the moment that the FEAT fails."


@faserip.ruling(
    why="The section on Out of Control is lost, and the one summary of it has every aircraft in flight fall."
)
class Falling(Enum):
    """The page gives a fall for a failed climb or dive. Does an aircraft also fall when some other FEAT fails?"""

    AFTER_ANY_FAILURE = "An aircraft falls after any Control FEAT that fails in the air, such as one for a swerve."
    AFTER_A_SLOPE = "Only a failed climb or dive is known to end in a fall."


@faserip.ruling(why="The remark follows the fall itself, and the page gives no other rate.")
class DownwardMovement(Enum):
    """Downward movement is at the aircraft's speed. Is that every fall, or only one that began as a dive?"""

    ANY_FALL = "An aircraft always falls at its own speed."
    DIVES_ONLY = "A failed dive falls at the aircraft's speed, and a failed climb falls as a character does."


flyer_floors = faserip.table(
    "flyer_floors",
    dict[Rank, int](),
    "The most floors that a flying character climbs or dives in a round, by rank. The page lacks the rules for flyers.",
    keys=Rank,
    values=Floors,
    unit="floor",
)
feet_per_floor = faserip.parameter(
    "feet_per_floor", 15, "The height of a floor.", domain=Feet, origin=origins.FAN_SUMMARY, unit="foot/feet"
)
feet_per_area = faserip.parameter(
    "feet_per_area", 132, "The width of an area.", domain=Feet, origin=origins.AREA_SIZE, unit="foot/feet"
)
free_fall = faserip.parameter(
    "free_fall",
    (3, 6, 10, 20),
    "Floors that a character falls in each round. The last figure holds from then on.",
    domain=Annotated[tuple[Floors, ...], Len(1, 10)],
    origin=origins.FAN_SUMMARY,
)


@faserip.rule(cites=HEADING, unit="floor")
def greatest_climb(speed: Rank) -> int:
    """The most floors that an aircraft can climb in a round, which is as many as a flying character can."""
    return flyer_floors[speed]


@faserip.rule(cites=HEADING, unit="floor", works_out="floors_gained")
def gain_from_diving(floors_dived: Annotated[int, Interval(ge=0, le=200)]) -> int:
    """A dive, counted as a climb of fewer than 0 floors."""
    return -floors_dived


@faserip.rule(cites=HEADING)
def need_for_a_slope_feat(floors_gained: FloorsGained, forward_areas: ForwardAreas) -> bool:
    """Whether a climb or dive is steep enough to need a Control FEAT. A dive gains fewer than 0 floors."""
    floors = abs(floors_gained)
    if we_read(Steepness.BY_DISTANCE):
        return floors * feet_per_floor() > forward_areas * feet_per_area()
    return floors > forward_areas


@faserip.rule(cites=HEADING)
def fall_under_way(feat_passed: bool, round_over: bool) -> bool:
    """Whether an aircraft is falling, given its latest FEAT: for a steep climb or dive, or to recover from one."""
    return not feat_passed and (round_over or we_read(FallStart.AT_ONCE))


@faserip.rule(cites=HEADING, unit="floor")
def floors_fallen(areas: Areas, diving: bool = False, round_of_fall: RoundOfFall = 1) -> int:
    """The floors that a falling aircraft drops in a round, at one floor for each area of its speed."""
    if diving or we_read(DownwardMovement.ANY_FALL):
        return areas
    rates = free_fall()
    return rates[min(round_of_fall, len(rates)) - 1]


@faserip.claim("a dive needs a FEAT just when the same climb does")
def _up_is_like_down(floors_gained: FloorsGained, forward_areas: ForwardAreas) -> bool:
    return need_for_a_slope_feat(floors_gained, forward_areas) == need_for_a_slope_feat(-floors_gained, forward_areas)


faserip.given("it dives {floors_dived} floor(s) over {forward_areas} area(s)")
faserip.given("it gains {floors_gained} floor(s) over {forward_areas} area(s)")
faserip.given("it was diving", diving=True)
faserip.then("the slope needs a FEAT", need_for_a_slope_feat, answer=True)
faserip.then("it is already falling", fall_under_way, round_over=False, answer=True)
faserip.then("it is not falling yet", fall_under_way, round_over=False, answer=False)
faserip.then("it ends the round falling", fall_under_way, round_over=True, answer=True)
faserip.then("it starts falling at the end of the/that round", fall_under_way, round_over=True, answer=True)
faserip.then("it ends the round flying", fall_under_way, round_over=True, answer=False)
faserip.then("it drops {answer} floor(s) in round {round_of_fall} of the fall", floors_fallen)

"""A crunchy chase in progress, played one action at a time."""

from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import Interval

from aswritten import AlsoTakes, Illegal
from aswritten_icons.chases import (
    CRUNCHY,
    Distance,
    Ending,
    Side,
    chase_to_play,
    distance_after_attack,
    distance_after_get_away,
    distance_after_trick,
    ending_by_distance,
    ending_without,
    get_away_test,
    starting_distance,
    trick_test,
)
from aswritten_icons.scores import HIGHEST, Level, Margin
from aswritten_icons.system import icons

# By the book a side keeps its Speed for the whole chase. A house rule may slow its vehicle on the way.
Slowed = Annotated[int, Interval(ge=0, le=0), AlsoTakes(ge=-HIGHEST, le=HIGHEST)]


@dataclass(frozen=True)
class Pursuit:
    distance: Distance
    escapee_speed: Level
    chaser_speed: Level


@icons.rule(cites=CRUNCHY)
def new_pursuit(
    escapee_speed: Level, chaser_speed: Level, chaser_hindered: bool = False, escapee_hindered: bool = False
) -> Pursuit:
    """A chase before anyone has acted."""
    return Pursuit(starting_distance(chaser_hindered, escapee_hindered), escapee_speed, chaser_speed)


@icons.rule(cites=CRUNCHY, unit="zone")
def distance_so_far(pursuit: Pursuit) -> int:
    """The distance in a chase in progress."""
    return pursuit.distance


@icons.rule(cites=CRUNCHY)
def ending_so_far(pursuit: Pursuit, dropped_out: Side | None = None) -> Ending | None:
    """How a chase in progress has ended, if it has."""
    return ending_by_distance(pursuit.distance) or (dropped_out and ending_without(dropped_out))


def _still_running(
    pursuit: Pursuit, dropped_out: Side | None, escapee_slowed: int, chaser_slowed: int
) -> tuple[int, int, int]:
    if ending_so_far(pursuit, dropped_out):
        raise Illegal("the chase is already over")
    return pursuit.distance, pursuit.escapee_speed - escapee_slowed, pursuit.chaser_speed - chaser_slowed


@icons.rule(cites=CRUNCHY)
def get_away(
    pursuit: Pursuit,
    margin: Margin,
    dropped_out: Side | None = None,
    escapee_slowed: Slowed = 0,
    chaser_slowed: Slowed = 0,
) -> Pursuit:
    """The chase after the Escapee tries to Get Away."""
    running = _still_running(pursuit, dropped_out, escapee_slowed, chaser_slowed)
    return replace(pursuit, distance=distance_after_get_away(*running, margin))


@icons.rule(cites=CRUNCHY)
def trick(
    pursuit: Pursuit,
    power_level: Level,
    margin: Margin,
    dropped_out: Side | None = None,
    escapee_slowed: Slowed = 0,
    chaser_slowed: Slowed = 0,
) -> Pursuit:
    """The chase after the Escapee tries a Trick."""
    running = _still_running(pursuit, dropped_out, escapee_slowed, chaser_slowed)
    return replace(pursuit, distance=distance_after_trick(*running, power_level, margin))


@icons.rule(cites=CRUNCHY)
def attack(
    pursuit: Pursuit,
    attacker: Side,
    dropped_out: Side | None = None,
    escapee_slowed: Slowed = 0,
    chaser_slowed: Slowed = 0,
) -> Pursuit:
    """The chase after an attack whose target stays in it."""
    running = _still_running(pursuit, dropped_out, escapee_slowed, chaser_slowed)
    return replace(pursuit, distance=distance_after_attack(*running, attacker))


def _under_way(pursuit: Pursuit) -> Pursuit:
    return pursuit


@icons.claim(
    "a chase keeps the Speeds that it began with, and stops once it is over",
    start=_under_way,
    moves=[get_away, trick, attack],
)
def _speeds_return(before: Pursuit, after: Pursuit) -> bool:
    same_speeds = (after.escapee_speed, after.chaser_speed) == (before.escapee_speed, before.chaser_speed)
    return same_speeds and ending_so_far(before) is None


icons.works_out("distance", distance_so_far)
icons.requires(chase_to_play, of=[new_pursuit, get_away, trick, attack])
icons.spends("margin", get_away, rolled_by=get_away_test)
icons.spends("margin", trick, rolled_by=trick_test)

icons.given(
    "an Escapee of Speed {pursuit.escapee_speed} is {pursuit.distance} zone(s) ahead"
    " of a Chaser of Speed {pursuit.chaser_speed}"
)
icons.when("the chase begins", new_pursuit, into="pursuit")
icons.when("the Escapee tries to get away", get_away)
icons.when("the Escapee tries to get away, with a margin of {margin}", get_away)
icons.when("the Escapee tries a Trick", trick)
icons.when("the Escapee tries a level {power_level} Trick, with a margin of {margin}", trick)
icons.when("the {attacker} attacks", attack)
icons.when("the {attacker} loses Speed for that attack", attack)
icons.then("the gap is {answer} zone(s)", "pursuit.distance")
icons.then("the Escapee is away", ending_so_far, answer=Ending.ESCAPED)
icons.then("the Escapee is caught", ending_so_far, answer=Ending.CAUGHT)
icons.then("the chase goes on", ending_so_far, answer="none")

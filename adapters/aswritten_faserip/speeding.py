"""Going faster than the listed Speed."""

from enum import Enum

from aswritten import Illegal
from aswritten_faserip import origins
from aswritten_faserip.ranks import Colour, Rank, Ranks
from aswritten_faserip.system import faserip


@faserip.ruling(
    why="The one summary of the lost list ties the FEAT to actions and turns, and we take a turn to be a corner."
)
class SpeedingRisk(Enum):
    """The page breaks off before it says what speeding risks. Does a straight course need a FEAT?"""

    EVERY_MANOEUVRE = "Any turn or other manoeuvre needs a FEAT, but holding a straight course does not."
    EVERY_ROUND = "A FEAT is needed every round, even on a straight course."


speeding_ranks = faserip.parameter(
    "speeding_ranks", 1, "Ranks by which a vehicle may pass its Speed.", domain=Ranks, unit="rank"
)
speeding_colours = faserip.table(
    "speeding_colours",
    {Colour.GREEN: Colour.YELLOW, Colour.YELLOW: Colour.RED, Colour.RED: Colour.RED},
    "What each colour of Control FEAT becomes while speeding.",
    keys=Colour,
    values=Colour,
    origin=origins.FAN_SUMMARY,
)


@faserip.rule(cites="Speeding")
def speeding_limit(speed: Rank) -> Rank:
    """The highest rank to which a vehicle can be pushed."""
    if speed is Rank.BEYOND:
        raise Illegal("there is no rank above Beyond")
    return speed.shifted(speeding_ranks())


@faserip.rule(cites=("Speed", "Speeding"))
def unsafe_speed(speed: Rank, current_rank: Rank) -> bool:
    """Whether a vehicle is above its listed Speed, which is the fastest that is safe."""
    if current_rank <= speed:
        return False
    if current_rank > speeding_limit(speed):
        raise Illegal("the vehicle cannot be pushed that far past its listed Speed")
    return True


@faserip.rule(cites="Speeding", origin=origins.FAN_SUMMARY)
def colour_at_speed(colour: Colour, speeding: bool) -> Colour:
    """The colour of a Control FEAT once speeding is allowed for."""
    return speeding_colours[colour] if speeding else colour


faserip.then("it is over its safe speed", unsafe_speed, answer=True)
faserip.then("it is within its safe speed", unsafe_speed, answer=False)

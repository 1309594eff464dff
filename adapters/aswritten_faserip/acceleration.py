"""Gathering speed, and a race against someone on foot."""

from enum import Enum
from typing import Annotated

from aswritten import Illegal, Interval, suppose, we_read
from aswritten_faserip import origins
from aswritten_faserip.movement import Areas, Column, areas_per_round, speed_rank
from aswritten_faserip.ranks import Rank
from aswritten_faserip.speeding import speeding_limit
from aswritten_faserip.system import faserip

Rounds = Annotated[int, Interval(ge=1, le=12)]


@faserip.ruling(why="Otherwise a vehicle could never settle at a Speed with an odd number of areas.")
class Stages(Enum):
    """Must a vehicle speed up and slow down by a full stage?"""

    MAXIMUMS = "A vehicle may gain or shed less than a full stage."
    EXACT = "Speed changes by a full stage or not at all, even if that overshoots the listed Speed."


@faserip.ruling(why="The page gives the stage in areas.")
class AccelerationUnit(Enum):
    """Braking is called similar to acceleration, and counts ranks. Does acceleration count ranks too?"""

    AREAS = "A vehicle speeds up in areas, though it slows down in ranks."
    RANKS = "A vehicle speeds up in ranks, just as it slows down."


acceleration = faserip.parameter(
    "acceleration", 2, "Areas a round that a vehicle gains each round.", domain=Areas, unit="area"
)
running_speed = faserip.table(
    "running_speed",
    {Rank.FEEBLE: 1}
    | {rank: 2 for rank in Rank if Rank.POOR <= rank <= Rank.EXCELLENT}
    | {rank: 3 for rank in Rank if rank >= Rank.REMARKABLE},
    "Areas a round that a character covers on foot, by Endurance.",
    keys=Rank,
    values=Areas,
    origin=origins.ENDURANCE,
    unit="area",
)


@faserip.rule(cites="Speed", unit="area")
def areas_after_accelerating(areas: Areas, speed: Rank, column: Column) -> int:
    """The areas moved next round at full throttle. A vehicle that has reached its listed Speed holds its pace."""
    safe = areas_per_round(speed, column)
    if areas >= safe:
        return areas
    if we_read(AccelerationUnit.RANKS):
        return areas_per_round(min(speed_rank(areas, column).shifted(acceleration()), speed), column)
    faster = areas + acceleration()
    return faster if we_read(Stages.EXACT) else min(faster, safe)


@faserip.rule(cites="Speeding", unit="area")
def areas_after_pushing(areas: Areas, speed: Rank, column: Column) -> int:
    """The areas moved next round by a vehicle that is pushed on past its listed Speed."""
    return areas_after_accelerating(areas, speeding_limit(speed), column)


@faserip.rule(cites="Speed")
def run_up(speed: Rank, column: Column) -> tuple[int, ...]:
    """The areas moved in each round, from a standing start until the listed Speed is reached."""
    moves: list[int] = []
    areas = 0
    while areas < areas_per_round(speed, column):
        faster = areas_after_accelerating(areas, speed, column)
        if faster <= areas:
            raise Illegal("the vehicle never reaches its listed Speed")
        moves.append(areas := faster)
    return tuple(moves)


@faserip.rule(cites="Speed", unit="area")
def distance_covered(speed: Rank, column: Column, rounds: Rounds) -> int:
    """How far a vehicle gets from a standing start. It never tires."""
    areas = distance = 0
    for _ in range(rounds):
        areas = areas_after_accelerating(areas, speed, column)
        distance += areas
    return distance


@faserip.rule(cites="Speed", unit="area")
def distance_on_foot(endurance: Rank, rounds: Rounds) -> int:
    """How far a character without powers of movement runs, for as long as they do not tire."""
    return running_speed[endurance] * rounds


@faserip.rule(cites="Speed", unit="area")
def lead_over_runner(speed: Rank, endurance: Rank, rounds: Rounds) -> int:
    """The areas by which a ground vehicle leads a runner who set off beside it. Below 0, it trails."""
    return distance_covered(speed, Column.LAND, rounds) - distance_on_foot(endurance, rounds)


@faserip.claim("no vehicle gains more in a round than a character of Excellent Endurance")
def _like_excellent_endurance(areas: Areas, speed: Rank, column: Column) -> bool:
    suppose(areas < areas_per_round(speed, column))
    return areas_after_accelerating(areas, speed, column) - areas <= running_speed[Rank.EXCELLENT]


@faserip.claim("a run-up never passes the listed Speed")
def _stays_safe(speed: Rank, column: Column) -> bool:
    return all(areas <= areas_per_round(speed, column) for areas in run_up(speed, column))


@faserip.claim("a run-up never passes the limit on speeding")
def _stays_legal(speed: Rank, column: Column) -> bool:
    return speed_rank(max(run_up(speed, column), default=0), column) <= speeding_limit(speed)


faserip.given("a hero with {endurance} Endurance")
faserip.then("from rest it moves {answer} areas in successive rounds", run_up)
faserip.then("it covers {answer} area(s) in {rounds} round(s)", distance_covered)
faserip.then("the hero runs {answer} area(s) in {rounds} round(s)", distance_on_foot)
faserip.then("after {rounds} round(s) the vehicle leads by {answer}", lead_over_runner)

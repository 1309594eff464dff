"""Slowing down, gently or with a Sudden Stop."""

from math import ceil
from typing import Annotated

from aswritten import Illegal, Interval, we_read
from aswritten_faserip.acceleration import Stages, run_up
from aswritten_faserip.movement import Areas, Column, areas_per_round, speed_rank
from aswritten_faserip.ranks import Rank, Ranks
from aswritten_faserip.system import faserip

Brakes = Annotated[int, Interval(ge=1, le=len(Rank) - 1)]

braking_ranks = faserip.parameter(
    "braking_ranks", 2, "Ranks of speed shed in a round without risk.", domain=Brakes, unit="rank"
)
sudden_stop_ranks = faserip.parameter(
    "sudden_stop_ranks", 3, "Ranks of speed shed by a Sudden Stop.", domain=Brakes, unit="rank"
)
failed_stop_ranks = faserip.unspecified(
    "failed_stop_ranks", "Ranks of speed shed by a Sudden Stop whose FEAT fails.", domain=Ranks, unit="rank"
)


@faserip.rule(cites="Speed")
def slowed_rank(current_rank: Rank, ranks_shed: Ranks) -> Rank:
    """The rank after shedding some speed in one round. Shift 0 is a standstill, and there is nothing below it."""
    full_stages = (braking_ranks(), sudden_stop_ranks())
    if ranks_shed > max(full_stages):
        raise Illegal("not even a Sudden Stop sheds that many ranks")
    slowed = current_rank.shifted(-ranks_shed)
    # A stage is cut short at Shift 0, so the last step to a standstill can be smaller.
    by_stages = {current_rank.shifted(-stage) for stage in (0, *full_stages)}
    if we_read(Stages.EXACT) and slowed not in by_stages:
        raise Illegal("speed is shed in full stages")
    return slowed


@faserip.rule(cites="Speed", works_out="braking_hard")
def need_for_a_braking_feat(current_rank: Rank, ranks_shed: Ranks) -> bool:
    """Whether more ranks are really lost than normal braking allows, which makes it a Sudden Stop."""
    return current_rank - slowed_rank(current_rank, ranks_shed) > braking_ranks()


@faserip.rule(cites="Speed", unit="area")
def areas_after_braking(areas: Areas, column: Column) -> int:
    """The areas moved next round under normal braking."""
    return areas_per_round(slowed_rank(speed_rank(areas, column), braking_ranks()), column)


@faserip.rule(cites="Speed", unit="area")
def areas_after_sudden_stop(areas: Areas, column: Column, feat_passed: bool = True) -> int:
    """The areas moved next round after a Sudden Stop. The page does not say how much a failed one slows."""
    rank = speed_rank(areas, column)
    if need_for_a_braking_feat(rank, sudden_stop_ranks()) and not feat_passed:
        return min(areas, areas_per_round(rank.shifted(-failed_stop_ranks()), column))
    return areas_per_round(slowed_rank(rank, sudden_stop_ranks()), column)


@faserip.rule(cites="Speed")
def need_for_a_stopping_feat(areas: Areas, column: Column) -> bool:
    """Whether a Sudden Stop from this pace needs a FEAT. At a crawl, normal braking does as much."""
    return need_for_a_braking_feat(speed_rank(areas, column), sudden_stop_ranks())


@faserip.rule(cites="Speed")
def crash_rank(current_rank: Rank, ranks_shed: Ranks) -> Rank:
    """The speed of the crash when a vehicle brakes and hits something all the same."""
    return slowed_rank(current_rank, ranks_shed)


@faserip.rule(cites="Speed", unit="round")
def rounds_to_stop(current_rank: Rank) -> int:
    """The rounds of normal braking that bring a vehicle to rest."""
    return ceil((current_rank - Rank.SHIFT_0) / braking_ranks())


@faserip.claim("normal braking comes to rest in just the rounds to stop")
def _stops_on_time(current_rank: Rank, column: Column) -> bool:
    areas = areas_per_round(current_rank, column)
    for _ in range(rounds_to_stop(current_rank)):
        if areas <= 0:
            return False
        areas = areas_after_braking(areas, column)
    return areas == 0


@faserip.claim("a Sudden Stop that succeeds is never faster than normal braking")
def _sudden_stop_is_shorter(areas: Areas, column: Column) -> bool:
    return 0 <= areas_after_sudden_stop(areas, column) <= areas_after_braking(areas, column)


@faserip.claim("stopping takes as many rounds as getting up to speed")
def _braking_mirrors_acceleration(speed: Rank, column: Column) -> bool:
    return rounds_to_stop(speed) == len(run_up(speed, column))


faserip.given("the driver sheds {ranks_shed} rank(s)")
faserip.then("it slows to {answer}( speed)", slowed_rank)
faserip.then("slowing so hard needs a FEAT", need_for_a_braking_feat, answer=True)
faserip.then("it would crash at {answer}", crash_rank)
faserip.then("it takes {answer} round(s) to stop", rounds_to_stop)
faserip.then("it has stopped", "areas", answer=0)

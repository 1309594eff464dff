"""A chase as one driver plays it: the free invocations that are left, and the latest Drive roll."""

from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import Interval

from aswritten import Illegal
from aswritten_fate.damage import rescued_roll
from aswritten_fate.incidental import refuse_without_a_vehicle
from aswritten_fate.mismatches import MismatchBonus, Ride, free_invocations, mismatch_bonus, tier_invocations
from aswritten_fate.overcome import (
    FATE_CORE,
    Difficulty,
    Outcome,
    Rating,
    Shifts,
    name_outcomes,
    outcome_of_shifts,
    shifts_rolled,
)
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Severity, Vehicle, counted_aspects

Invocations = Annotated[int, Interval(ge=0, le=12)]


@dataclass(frozen=True)
class Chase:
    """`shifts` is the latest Drive roll less its difficulty. `earlier_damage` was on the vehicle before that roll."""

    invocations: Invocations
    shifts: Shifts | None = None
    earlier_damage: frozenset[Severity] = frozenset()


invocation_bonus = fate.parameter(
    "invocation_bonus",
    2,
    "What invoking an aspect adds to a roll.",
    domain=Annotated[int, Interval(ge=0, le=10)],
    origin=FATE_CORE,
    unit="shift",
)


@fate.rule(cites="Vehicle Mismatches")
def new_chase(speed_invocations: Invocations) -> Chase:
    """A chase as it begins, with the free invocations that the gap in speed gives."""
    return Chase(speed_invocations)


@fate.rule(cites="Incidental Vehicles")
def something_to_drive(ride: Ride) -> bool:
    """Whether a side in a chase can roll Drive. One that is on foot cannot."""
    return ride is not Ride.FOOT


@fate.rule(cites=["Incidental Vehicles", "Vehicle Mismatches"])
def chase_after_driving(
    chase: Chase,
    vehicle: Vehicle,
    drive: Rating,
    difficulty: Difficulty,
    speed_invocations: Invocations = 0,
    at_the_wheel: bool = True,
) -> Chase:
    """The chase after one exchange's Drive roll."""
    refuse_without_a_vehicle(at_the_wheel)
    renewed = mismatch_bonus() is MismatchBonus.EVERY_EXCHANGE
    return Chase(
        speed_invocations if renewed else chase.invocations, shifts_rolled(drive, difficulty), vehicle.consequences
    )


@fate.rule(cites="Vehicle Mismatches")
def chase_after_invoking(chase: Chase, vehicle: Vehicle) -> Chase:
    """The chase after a free invocation is spent on a bonus to the latest roll. Spending it on a reroll is left out."""
    shifts = _latest_shifts(chase)
    if chase.invocations == 0:
        raise Illegal("no free invocation is left")
    if counted_aspects(vehicle) == 0:
        raise Illegal("the vehicle has no aspect to invoke")
    return replace(chase, invocations=chase.invocations - 1, shifts=shifts + invocation_bonus())


@fate.rule(cites="Vehicle Damage", unit="shift")
def chase_shortfall(chase: Chase) -> int:
    """How far the latest Drive roll fell short, before any consequence is taken for it."""
    shifts = _latest_shifts(chase)
    if shifts >= 0:
        raise Illegal("the Drive roll did not fail")
    return -shifts


@fate.rule(cites=["Incidental Vehicles", "Vehicle Damage"])
def chase_roll(chase: Chase, vehicle: Vehicle) -> Outcome:
    """How the latest Drive roll stands. If it failed, the worst consequence taken since then goes to rescue it."""
    outcome = outcome_of_shifts(_latest_shifts(chase))
    taken = vehicle.consequences - chase.earlier_damage
    return rescued_roll(chase_shortfall(chase), max(taken)) if taken and outcome is Outcome.FAIL else outcome


def _latest_shifts(chase: Chase) -> int:
    if chase.shifts is None:
        raise Illegal("nobody has rolled Drive yet")
    return chase.shifts


# Where the GM has named the tiers, those count in place of the rides' own.
fate.works_out("speed_invocations", tier_invocations)
fate.works_out("speed_invocations", free_invocations)
fate.works_out("shortfall", chase_shortfall)
fate.works_out("at_the_wheel", something_to_drive)

fate.words("shifts", {None: "no roll yet"})

fate.when("the chase begins", new_chase, into="chase")
fate.when("we roll Drive", chase_after_driving)
fate.when("we spend a free invocation", chase_after_invoking)
fate.then("we have {answer} free invocation(s) left", "chase.invocations")
name_outcomes("our roll", chase_roll)

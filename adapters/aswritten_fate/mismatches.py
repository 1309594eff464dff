"""Vehicle Mismatches: free invocations for the faster side of a chase."""

from enum import Enum, auto
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, suppose, we_read
from aswritten_fate.overcome import FATE_CORE, Outcome, job_done
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Aspects

Tier = Annotated[int, Interval(ge=0, le=12)]
Invocations = Annotated[int, Interval(ge=0, le=4), AlsoTakes(le=200)]
Exchanges = Annotated[int, Interval(ge=1, le=10)]


class Ride(Enum):
    FOOT = auto()
    BIKE = auto()
    HORSE = auto()
    CAR = auto()
    MOTORCYCLE = auto()
    HELICOPTER = auto()
    AIRPLANE = auto()
    # The chapter mentions these, but gives them no tier.
    TRUCK = auto()
    CHARIOT = auto()
    SHIP = auto()
    SPACESHIP = auto()


@fate.ruling(why="The book gives them for a chase, and says nothing of renewing them.")
class MismatchBonus(Enum):
    """Does the faster driver get the free invocations once, or in every exchange?"""

    ONCE_A_CHASE = "The free invocations are given once, and must last the whole chase."
    EVERY_EXCHANGE = "The free invocations are given afresh in each exchange."


speed_tier = fate.table(
    "speed_tier",
    {Ride.FOOT: 1, Ride.BIKE: 2, Ride.HORSE: 2, Ride.CAR: 3, Ride.MOTORCYCLE: 3, Ride.HELICOPTER: 4, Ride.AIRPLANE: 5},
    "Each way of travelling, by its place in the order of speed.",
    keys=Ride,
    values=Tier,
    more_rows=True,
)
invocations_per_tier = fate.parameter(
    "invocations_per_tier",
    1,
    "The free invocations that each tier of difference is worth.",
    domain="0..10",
    unit="free invocation",
)
invocation_bonus = fate.parameter(
    "invocation_bonus", 2, "What invoking an aspect adds to a roll.", domain="0..10", origin=FATE_CORE, unit="shift"
)


@fate.rule(cites="Vehicle Mismatches", unit="free invocation")
def tier_invocations(tier: Tier, rival_tier: Tier) -> int:
    """The free invocations for a side that moves at one tier, against a rival that moves at another."""
    return max(0, tier - rival_tier) * invocations_per_tier()


@fate.rule(cites="Vehicle Mismatches", unit="free invocation")
def free_invocations(ride: Ride, rival_ride: Ride, hampered: bool = False) -> int:
    """The free invocations of vehicle aspects that one side of a chase gets against one rival."""
    if hampered:
        raise GmDecides("circumstances can narrow or reverse the gap, so the GM says which tier each side moves at")
    return tier_invocations(speed_tier[ride], speed_tier[rival_ride])


@fate.rule(cites="Vehicle Mismatches", unit="free invocation")
def rivals_invocations(ride: Ride, rival_ride: Ride, hampered: bool = False) -> int:
    """The same for the other side. It makes no difference which of the two is chasing."""
    return free_invocations(rival_ride, ride, hampered)


@fate.rule(cites="Vehicle Mismatches", unit="free invocation")
def renewed_invocations(speed_invocations: Invocations) -> int:
    """The free invocations that are given afresh in an exchange."""
    return speed_invocations if we_read(MismatchBonus.EVERY_EXCHANGE) else 0


@fate.rule(cites="Vehicle Mismatches")
def aspect_to_invoke(aspects: Aspects) -> bool:
    """Whether free invocations can be spent. They stack on one aspect, but there must be one."""
    return aspects > 0


@fate.rule(cites=["Incidental Vehicles", "Stealing a Car"], works_out="at_the_wheel")
def something_to_drive(ride: Ride, outcome: Outcome | None = None) -> bool:
    """Whether a side in a chase can roll Drive. One that is on foot cannot. `outcome` is of any roll to get a car."""
    if ride is Ride.CAR and outcome and not job_done(outcome):
        raise Illegal("the roll brought no car")
    return ride is not Ride.FOOT


@fate.rule(cites="Vehicle Mismatches", unit="free invocation")
def chase_invocations(ride: Ride, rival_ride: Ride, exchanges: Exchanges, hampered: bool = False) -> int:
    """The free invocations that one side gets over a whole chase."""
    at_first = free_invocations(ride, rival_ride, hampered)
    return at_first + renewed_invocations(at_first) * (exchanges - 1)


@fate.rule(cites="Vehicle Mismatches", unit="free invocation")
def usable_invocations(ride: Ride, rival_ride: Ride, aspects: Aspects, hampered: bool = False) -> int:
    """The free invocations that a vehicle with so many aspects can spend."""
    return free_invocations(ride, rival_ride, hampered) if aspect_to_invoke(aspects) else 0


@fate.claim("only one side of a chase gets free invocations")
def _one_side_only(ride: Ride, rival_ride: Ride) -> bool:
    return min(free_invocations(ride, rival_ride), free_invocations(rival_ride, ride)) == 0


@fate.claim("gaps in speed add up along the tiers")
def _gaps_add(tier: Tier, middle_tier: Tier, rival_tier: Tier) -> bool:
    suppose(tier >= middle_tier >= rival_tier)
    in_two_steps = tier_invocations(tier, middle_tier) + tier_invocations(middle_tier, rival_tier)
    return tier_invocations(tier, rival_tier) == in_two_steps


@fate.claim("being faster gives something to spend")
def _speed_helps(ride: Ride, rival_ride: Ride, aspects: Aspects) -> bool:
    suppose(speed_tier[ride] > speed_tier[rival_ride])
    return usable_invocations(ride, rival_ride, aspects) > 0


# Where the GM has named the tiers, those count in place of the rides' own.
fate.works_out("speed_invocations", tier_invocations, free_invocations)

fate.unit("exchange", "exchanges")

fate.given("we travel by/on {ride} and they travel by/on {rival_ride}")
fate.given("the pursuer is in/on (a ){ride}")
fate.given("the quarry is in/on (a ){rival_ride}")
fate.given("circumstances hamper the faster side", hampered=True)
fate.given("the GM puts us at tier {tier} and them at tier {rival_tier}")
fate.given("the chase runs for {exchanges} exchange(s)")
fate.then("we get {answer} free invocation(s)", free_invocations)
fate.then("the pursuer gets {answer} free invocation(s)", free_invocations)
fate.then("the quarry gets {answer} free invocation(s)", rivals_invocations)
fate.then("we get {answer} free invocation(s) in all", chase_invocations)
fate.then("that gap is worth {answer} free invocation(s)", tier_invocations)
fate.then("we can spend {answer} of them", usable_invocations)

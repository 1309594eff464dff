"""A tiny game, written for the tests, that uses every part of the core once."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from annotated_types import Interval

from aswritten import Finished, GmDecides, Illegal, Ladder, Origin, System, d, play_out, roll, suppose

ferry = System("ferry", "The River Ferry")

Riders = Annotated[int, Interval(ge=0, le=9)]
Skill = Annotated[int, Interval(ge=0, le=5)]
Small = Annotated[int, Interval(ge=0, le=20)]


class Hull(Ladder):
    RAFT = 1
    BARGE = 2
    GALLEY = 3
    RF = 1


class Half(Enum):
    DOWN = "An odd penny stays with the ferryman."
    UP = "An odd penny goes to the guild."


class Finish(Enum):
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Boat:
    hull: Hull
    holes: Annotated[int, Interval(ge=0, le=5)] = 0


pennies_each = ferry.parameter("pennies_each", 3, "The fare for one rider.", domain=Small)
seats = ferry.parameter("seats", 6, "Riders on one crossing.", domain=Riders)
safe_total = ferry.parameter("safe_total", 9, "The lowest total that lands safely.", domain=Small)
winning_lead = ferry.parameter("winning_lead", 3, "The lead that wins.", domain=Annotated[int, Interval(ge=1, le=9)])
night_surcharge = ferry.unspecified("night_surcharge", "Pennies added after dark.", domain=Small)
planks = ferry.table(
    "planks",
    {Hull.RAFT: 2, Hull.BARGE: 5},
    "The planks of each hull.",
    keys=Hull,
    values=Small,
    origin=Origin("the boatwright's ledger", "one source"),
)
odd_penny = ferry.ruling("odd_penny", Half.DOWN, "Who gets the odd penny?", why="Half is never more than half.")


@ferry.rule(cites="Fares")
def fare(riders: Riders, returning: bool = False) -> int:
    """What a crossing costs."""
    if riders > seats():
        raise Illegal("there are not enough seats")
    return riders * pennies_each() - returning


@ferry.rule(cites="Fares")
def guild_share(riders: Riders) -> int:
    """The guild's half of the fare."""
    return (fare(riders) + (odd_penny() is Half.UP)) // 2


@ferry.rule(cites="Fares")
def night_fare(riders: Riders) -> int:
    """The fare after dark."""
    return fare(riders) + night_surcharge()


@ferry.rule(cites="Fares")
def livestock_fare() -> int:
    """The fare for a goat."""
    raise GmDecides("the GM sets it")


@ferry.rule(cites="Boats")
def is_sunk(boat: Boat) -> bool:
    """Whether no plank is left."""
    return boat.holes >= planks[boat.hull]


@ferry.rule(cites="Boats")
def strike_rock(boat: Boat) -> Boat:
    """The boat with one more hole."""
    if is_sunk(boat):
        raise Illegal("it has already sunk")
    return replace(boat, holes=boat.holes + 1)


@ferry.rule(cites="Crossing")
def landing(skill: Skill) -> bool:
    """Whether the ferry lands safely."""
    return roll(2 * d(6)) + skill >= safe_total()


@ferry.rule(cites="Racing")
def race(lead: Annotated[int, Interval(ge=1, le=2)]) -> Finish:
    """How a race ends."""

    def one_round(lead: int) -> int | Finished[Finish]:
        lead += 1 if roll(d(6)) >= 5 else -1
        return Finished(Finish.WON) if lead >= winning_lead() else lead or Finished(Finish.LOST)

    return play_out(one_round, lead)


@ferry.claim("the guild never takes more than the ferryman keeps")
def _guild_takes_less(riders: Riders) -> bool:
    suppose(riders > 0)
    return guild_share(riders) <= fare(riders) - guild_share(riders)


def launch(hull: Hull) -> Boat:
    return Boat(hull)


@ferry.claim("a boat never has more holes than planks", start=launch, moves=[strike_rock])
def _holes_fit(before: Boat, after: Boat) -> bool:
    return after.holes <= planks[after.hull]


@ferry.claim("no boat ever sinks", start=launch, moves=[strike_rock])
def _stays_afloat(before: Boat, after: Boat) -> bool:
    return not is_sunk(after)


ferry.given("{riders} rider(s) come(s) aboard")
ferry.given("they hold a return ticket", returning=True)
ferry.given("a sound {boat.hull}")
ferry.when("it strikes a rock", strike_rock)
ferry.then("they pay {answer} penny/pennies", fare)
ferry.then("it sinks", is_sunk, answer=True)
ferry.then("it has {answer} hole(s)", "boat.holes")

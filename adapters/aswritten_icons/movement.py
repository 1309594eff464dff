"""Movement powers: the one that a vehicle has, joining a chase with one, and the edge of one over another."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from aswritten import GmDecides, Illegal, Interval, Len
from aswritten_icons.scores import Level, Small
from aswritten_icons.system import icons

ON_FOOT = "Note: Chases Without A Vehicle"
RELATIVE = "Optional: Relative Effectiveness of Powers"


class Medium(Enum):
    UNDERGROUND = "underground"
    LAND = "land"
    WATER = "water"
    AIR = "air"
    SPACE = "space"


class Power(Enum):
    BURROW = "Burrow"
    SWIMMING = "Swimming"
    FLIGHT = "Flight"
    SUPER_SPEED = "Super-Speed"
    OTHER = "another movement power"


class Boost(Enum):
    SPEED = "Speed"
    COORDINATION = "Coordination"


@dataclass(frozen=True)
class Edge:
    """A line of the lost chart: the bonus that one power has over another."""

    power: Power
    over: Power
    bonus: Small


@dataclass(frozen=True)
class Turn:
    """One side's scores for the turn in hand."""

    speed: Level
    coordination: Level
    bonuses_used: Annotated[int, Interval(ge=0, le=2)] = 0


travel_powers = icons.table(
    "travel_powers",
    {
        Medium.UNDERGROUND: Power.BURROW,
        Medium.LAND: Power.SUPER_SPEED,
        Medium.WATER: Power.SWIMMING,
        Medium.AIR: Power.FLIGHT,
    },
    "The movement power for each medium. The book offers space fighters, and no power for space.",
    keys=Medium,
    values=Power,
    more_rows=True,
)
bonus_chart = icons.unspecified(
    "bonus_chart",
    "Each power that has an edge over another, with its bonus. The chart was an attachment, and is lost.",
    domain=Annotated[tuple[Edge, ...], Len(0, 20)],
)
bonuses_each_turn = icons.parameter(
    "bonuses_each_turn", 1, "How often a side may use its edge in a turn.", domain=Small, unit="use"
)


@icons.rule(cites="Vehicle")
def travel_power(medium: Medium) -> Power:
    """The movement power that a vehicle travels by."""
    return travel_powers[medium]


@icons.rule(cites="Vehicle")
def right_to_swap(rolled_at_random: bool, is_movement_power: bool) -> bool:
    """Whether a new character may trade a power for Vehicle."""
    return rolled_at_random and is_movement_power


@icons.rule(cites=ON_FOOT)
def speed_without_vehicle(power_level: Level, gm_admits_them: bool | None = None) -> int:
    """The Speed of a character who joins a chase by a movement power, once the GM has had a say."""
    if gm_admits_them is None:
        raise GmDecides("the GM says whether this power can join the chase")
    if not gm_admits_them:
        raise Illegal("the GM has kept this power out of the chase")
    return power_level


@icons.rule(cites=(RELATIVE, ON_FOOT))
def relative_bonus(power: Power, rival_power: Power) -> int:
    """The bonus that a movement power has against a rival's. A power with no edge has none."""
    return max((edge.bonus for edge in bonus_chart() if (edge.power, edge.over) == (power, rival_power)), default=0)


@icons.rule(cites=RELATIVE)
def turn_with_bonus(turn: Turn, power: Power, rival_power: Power, boosted: Boost) -> Turn:
    """A side's scores after it puts its relative bonus on Speed or on Coordination."""
    if turn.bonuses_used >= bonuses_each_turn():
        raise Illegal("the bonus has already been used this turn")
    bonus = relative_bonus(power, rival_power)
    turn = replace(turn, bonuses_used=turn.bonuses_used + 1)
    if boosted is Boost.SPEED:
        return replace(turn, speed=turn.speed + bonus)
    return replace(turn, coordination=turn.coordination + bonus)


icons.given("a new hero has rolled a movement power", rolled_at_random=True, is_movement_power=True)
icons.given("a new hero has rolled some other power", rolled_at_random=True, is_movement_power=False)
icons.given("a new hero has picked a movement power", rolled_at_random=False, is_movement_power=True)
icons.given("a hero with a level {power_level} movement power")
icons.given("the GM lets them join the chase", gm_admits_them=True)
icons.given("the GM keeps them out of the chase", gm_admits_them=False)
icons.given("a hero pits {power} against {rival_power}")
icons.given(
    "they start the turn with Speed {turn.speed} and Coordination {turn.coordination}", turn={"bonuses_used": 0}
)
icons.given("the vehicle is built for {medium} travel")
icons.then("they may swap it for Vehicle", right_to_swap, answer=True)
icons.then("their Speed this turn is {answer}", "turn.speed")
icons.then("their Coordination this turn is {answer}", "turn.coordination")

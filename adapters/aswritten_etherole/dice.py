"""Pools of dice. The page never says what die is rolled or what counts as a hit."""

from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, Interval, hits, roll, we_read
from aswritten_etherole.system import etherole

Dice = Annotated[int, Interval(ge=0, le=40), AlsoTakes(le=60)]
NetHits = Annotated[int, Interval(ge=-50, le=40)]


@etherole.ruling(why="The book asks for ordinary arithmetic, and grants no last die.")
class EmptyPool(Enum):
    """What is rolled when penalties take away every die?"""

    NO_DICE = "A pool taken to zero or below rolls nothing."
    ONE_DIE = "A pool always keeps one die."


die_size = etherole.unspecified("die_size", "The number of sides on each die of a pool.", domain="2..20", unit="side")
hit_number = etherole.unspecified("hit_number", "The lowest face that counts as a hit.", domain="1..20")
exploding_dice = etherole.parameter(
    "exploding_dice", False, "Whether a die's top face adds another die. This page mentions no such thing."
)


@etherole.rule(cites="Maneuverability", unit="die/dice")
def dice_pool(total: Annotated[int, Interval(ge=-25, le=40), AlsoTakes(le=60)]) -> int:
    """The dice to pick up, once ratings and modifiers have been added together."""
    return max(total, 1 if we_read(EmptyPool.ONE_DIE) else 0)


@etherole.rule(unit="net hit")
def contest(dice: Dice, opposing_dice: Dice) -> int:
    """Net hits: those of one pool, less those of the pool that opposes it."""
    sides, hit_on = die_size(), hit_number()
    if exploding_dice():
        return roll(f"{dice}d{sides}!cs>={hit_on} - {opposing_dice}d{sides}!cs>={hit_on}")
    return roll(hits(dice, sides, hit_on) - hits(opposing_dice, sides, hit_on))


etherole.given("the roll comes to {net_hits} net hit(s)")

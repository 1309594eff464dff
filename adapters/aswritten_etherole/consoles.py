"""The Exploding Consoles plugin: a hit on a station hurts whoever mans it."""

from enum import Enum
from typing import Annotated

from aswritten import Illegal, Interval, we_read
from aswritten_etherole.characters import Plugin
from aswritten_etherole.damage import Hit
from aswritten_etherole.dice import Dice
from aswritten_etherole.system import etherole
from aswritten_etherole.weapons import CONSOLES, Target, right_to_target

Points = Annotated[int, Interval(ge=0, le=30)]
Maximum = Annotated[int, Interval(ge=1, le=30)]


@etherole.ruling(why="The book is setting a maximum, and a console should not weaken because its operator was hurt.")
class OperatorHealth(Enum):
    """Does a console match its operator's maximum health, or their current health?"""

    MAXIMUM = "A console's maximum is the operator's maximum health."
    CURRENT = "A console's maximum is the health that the operator has left."


@etherole.ruling(why="The book does not say, and rounding down never gives more than half.")
class OddPoint(Enum):
    """How is half of an odd amount of console damage rounded?"""

    DROPPED = "Half damage is rounded down."
    TAKEN = "Half damage is rounded up."


@etherole.ruling(why="It counts each point of damage once.")
class Overflow(Enum):
    """When a hit destroys a console, how do the overflow and the operator's half combine?"""

    ADDED_TO_HALF_THE_REST = "The operator takes the overflow, and half of what the console absorbed."
    ADDED_TO_HALF_THE_HIT = "The operator takes the overflow, and half of the whole hit."
    IN_PLACE_OF_HALF = "When damage overflows, the operator takes the overflow and nothing else."


console_divisor = etherole.parameter(
    "console_divisor", 2, "An operator takes one point for every this many that the console takes.", domain="1..10"
)


@etherole.rule(cites=CONSOLES, unit="die/dice")
def console_pool(defence_dice: Dice, plugin: Plugin = Plugin.NONE) -> int:
    """The dice that defend a player character's station: all those of the vehicle's own defence."""
    _refuse_without(plugin)
    return defence_dice


@etherole.rule(cites=CONSOLES, unit="health/health", works_out="console_health")
def console_maximum(operator_maximum: Maximum, operator_wounds: Points = 0) -> int:
    """The maximum health of a console."""
    if we_read(OperatorHealth.MAXIMUM):
        return operator_maximum
    return max(0, operator_maximum - operator_wounds)


@etherole.rule(cites=CONSOLES, unit="damage/damage")
def operator_share(hit: Hit) -> int:
    """The operator's half of damage that a console takes."""
    share, left_over = divmod(hit, console_divisor())
    return share + 1 if left_over and we_read(OddPoint.TAKEN) else share


@etherole.rule(cites=CONSOLES, unit="damage/damage")
def damage_to_operator(console_health: Maximum, hit: Hit, plugin: Plugin = Plugin.EXPLODING_CONSOLES) -> int:
    """What a hit on a console with this much health left does to its operator."""
    _refuse_without(plugin)
    excess = hit - console_health
    if excess <= 0:
        return operator_share(hit)
    if we_read(Overflow.IN_PLACE_OF_HALF):
        return excess
    return excess + operator_share(hit if we_read(Overflow.ADDED_TO_HALF_THE_HIT) else console_health)


def _refuse_without(plugin: Plugin) -> None:
    if not right_to_target(Target.PLAYER_STATION, plugin=plugin):
        raise Illegal("a station can be attacked only under Exploding Consoles")


@etherole.claim("an operator never takes more than the whole hit")
def _no_more_than_the_hit(console_health: Maximum, hit: Hit) -> bool:
    return damage_to_operator(console_health, hit) <= hit


@etherole.claim("an operator never takes more than half of a hit")
def _no_more_than_half(console_health: Maximum, hit: Hit) -> bool:
    return damage_to_operator(console_health, hit) * console_divisor() <= hit


etherole.given("an operator with {operator_maximum} health who has taken {operator_wounds} damage")
etherole.given("a character with {operator_maximum} health is manning a console/station")
etherole.given("the/that console/station takes {hit} damage")
etherole.given("a console with {console_health} health is hit for {hit}")
etherole.then("a station is defended by {answer} die/dice", console_pool)
etherole.then("the operator takes {answer} damage", damage_to_operator)
etherole.then("the console has {answer} health", console_maximum)

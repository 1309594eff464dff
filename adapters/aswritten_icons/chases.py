"""The crunchy chase: where it starts, what each action does to the distance, and how it ends."""

from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Interval, suppose, we_read
from aswritten_icons.outcomes import DICE_ORIGIN, test_dice
from aswritten_icons.scores import HIGHEST, Level, Margin, Small
from aswritten_icons.system import icons

CRUNCHY = "Optional Extra Crunchy Chase Rules"

Distance = Annotated[int, Interval(ge=1, le=10)]
AnyDistance = Annotated[int, Interval(ge=-25, le=50), AlsoTakes(ge=-2 * HIGHEST, le=2 * HIGHEST)]


class Side(Enum):
    CHASER = "chaser"
    ESCAPEE = "escapee"


class Ending(Enum):
    ESCAPED = "escaped"
    CAUGHT = "caught"


class Action(Enum):
    GET_AWAY = "get away"
    TRICK = "trick"
    ATTACK = "attack"


@icons.ruling(
    why="Get Away and Trick both subtract the Chaser's Speed. As printed, being slow helps: a Chaser gains ground by "
    "attacking, since that costs Speed, and so catches nearly anyone of equal Speed."
)
class ChaserAttack(Enum):
    """When the Chaser attacks, is the Chaser's Speed really added to the distance?"""

    STILL_PURSUING = "The Escapee's Speed is added and the Chaser's subtracted, whoever attacks."
    PRINTED = "The attacker's Speed is added even for the Chaser, so a faster Chaser falls further behind."


@icons.ruling(
    why="The book speaks of two totals, and under Trick has the Chaser roll. But in the ICONS of its day only one side"
    " of a test rolls, as in the book's one worked example."
)
class ChaserRoll(Enum):
    """In a Get Away or a Trick, does the Chaser roll dice too?"""

    STANDING = "Only the Escapee rolls, against the Chaser's Coordination as it stands."
    ROLLED = "Both sides roll the dice, the Escapee first, and compare totals."


@icons.ruling(why="The Chaser is out to catch the Escapee, and could otherwise never do it by pursuit.")
class ZeroDistance(Enum):
    """What happens when the distance falls to 0?"""

    CAUGHT = "At 0 zones or fewer the Escapee is caught."
    ALONGSIDE = "The distance stops at 0 and the chase goes on, until an attack or an escape ends it."


@icons.ruling(why="Each action is written as a whole procedure that ends in a new distance.")
class BusyRound(Enum):
    """When both sides act in one round, does the distance move once or twice?"""

    A_MOVE_EACH = "Each action moves the distance, so both Speeds count twice."
    ONE_MOVE = "The distance moves once, with both sides' changes to Speed."


@icons.ruling(why="The bonus is for an Escapee who wins.")
class TiedTrick(Enum):
    """Does a Trick work on a tie?"""

    FAILED = "A tie is not a win, and adds nothing."
    WON = "A tie is enough, and adds the power's level."


@icons.ruling(why="No price is printed, though without one an Escapee who is as fast as the Chaser is never run down.")
class LostTrick(Enum):
    """Get Away says what losing costs, and Trick does not. Is a lost Trick free?"""

    FREE = "A lost Trick leaves the Escapee's Speed as it was."
    COSTLY = "A lost Trick takes its margin off the Escapee's Speed, as a lost Get Away does."


@icons.ruling(why="Speed is only relative, and no floor is printed.")
class NegativeSpeed(Enum):
    """Can a lost test or an attack take Speed below 0?"""

    ALLOWED = "Speed can fall below 0 for the round."
    ZERO = "Speed stops at 0."


@icons.ruling(why="The book settles a chase in that way when one side cannot take part from the start.")
class DroppingOut(Enum):
    """Who wins when an attack puts its target out of the chase?"""

    LOSING = "The side that is left gets what it wanted."
    OPEN = "The GM says what becomes of the chase."


escape_distance = icons.parameter(
    "escape_distance", 11, "The zones at which the Escapee is away.", domain="2..40", unit="zone"
)
base_distance = icons.parameter(
    "base_distance", 2, "The zones between the sides as a chase begins.", domain=Distance, unit="zone"
)
head_start = icons.parameter(
    "head_start", 1, "Zones added at the start if the Chaser is hindered.", domain=Small, unit="zone"
)
late_start = icons.parameter(
    "late_start", 1, "Zones lost at the start if the Escapee is hindered.", domain=Small, unit="zone"
)
attack_penalty = icons.parameter("attack_penalty", 2, "The Speed that an attacker loses for the round.", domain=Small)


def other_side(side: Side) -> Side:
    return Side.ESCAPEE if side is Side.CHASER else Side.CHASER


@icons.rule(cites=CRUNCHY)
def goal(side: Side) -> Ending:
    """How a side wants the chase to end."""
    return Ending.CAUGHT if side is Side.CHASER else Ending.ESCAPED


@icons.rule(cites=CRUNCHY)
def uncontested_chase(chaser_can_take_part: bool, escapee_can_take_part: bool) -> Ending | None:
    """How a chase ends without a roll when one side has no way to take part. Otherwise it is played out."""
    if chaser_can_take_part and escapee_can_take_part:
        return None
    if not (chaser_can_take_part or escapee_can_take_part):
        raise GmDecides("the book settles a chase only when one side can take part")
    return goal(Side.CHASER if chaser_can_take_part else Side.ESCAPEE)


@icons.rule(cites=CRUNCHY, unit="zone")
def starting_distance(chaser_hindered: bool, escapee_hindered: bool) -> int:
    """The zones between the two sides before anyone acts."""
    return base_distance() + (head_start() if chaser_hindered else 0) - (late_start() if escapee_hindered else 0)


@icons.rule(cites=CRUNCHY)
def ending_by_distance(distance: AnyDistance) -> Ending | None:
    """How the chase ends at this distance, if it does."""
    if distance >= escape_distance():
        return Ending.ESCAPED
    if distance <= 0 and we_read(ZeroDistance.CAUGHT):
        return Ending.CAUGHT
    return None


@icons.rule(cites=CRUNCHY)
def right_to_act(side: Side, action: Action) -> bool:
    """Whether an action is open to a side."""
    return side is Side.ESCAPEE or action is Action.ATTACK


def _moved(distance: int, speed_added: int, speed_subtracted: int) -> int:
    """The step that ends every action. It runs in each play of a chase, so it asks a ruling only when one matters."""
    if (speed_added < 0 or speed_subtracted < 0) and we_read(NegativeSpeed.ZERO):
        speed_added, speed_subtracted = max(0, speed_added), max(0, speed_subtracted)
    distance += speed_added - speed_subtracted
    return 0 if distance < 0 and we_read(ZeroDistance.ALONGSIDE) else distance


@icons.rule(cites=CRUNCHY)
def chasers_total(chaser_coordination: Level) -> int:
    """What the Escapee has to beat in a Get Away or a Trick."""
    return chaser_coordination + (test_dice() if we_read(ChaserRoll.ROLLED) else 0)


@icons.rule(cites=CRUNCHY, origin=DICE_ORIGIN)
def get_away_test(escapee_coordination: Level, chaser_coordination: Level) -> int:
    """The margin of a Get Away: the Escapee's total less the Chaser's."""
    return escapee_coordination + test_dice() - chasers_total(chaser_coordination)


@icons.rule(cites=CRUNCHY, unit="zone")
def distance_after_get_away(distance: Distance, escapee_speed: Level, chaser_speed: Level, margin: Margin) -> int:
    """The new distance after a Get Away. The margin, won or lost, goes onto the Escapee's Speed."""
    return _moved(distance, escapee_speed + margin, chaser_speed)


@icons.rule(cites=CRUNCHY, origin=DICE_ORIGIN)
def trick_test(power_level: Level, chaser_coordination: Level) -> int:
    """The margin of a Trick: the Escapee's total with the power, less the Chaser's with Coordination."""
    return power_level + test_dice() - chasers_total(chaser_coordination)


@icons.rule(cites=CRUNCHY)
def trick_bonus(power_level: Level, margin: Margin) -> int:
    """What a Trick adds to the Escapee's Speed: the power's level for a win, however narrow."""
    if margin < 0:
        return margin if we_read(LostTrick.COSTLY) else 0
    return power_level if margin > 0 or we_read(TiedTrick.WON) else 0


@icons.rule(cites=CRUNCHY, unit="zone")
def distance_after_trick(
    distance: Distance, escapee_speed: Level, chaser_speed: Level, power_level: Level, margin: Margin
) -> int:
    """The new distance after a Trick."""
    return _moved(distance, escapee_speed + trick_bonus(power_level, margin), chaser_speed)


@icons.rule(cites=CRUNCHY, unit="zone")
def distance_after_attack(distance: Distance, escapee_speed: Level, chaser_speed: Level, attacker: Side) -> int:
    """The new distance after an attack whose target stays in the chase. Attacking slows the attacker."""
    if attacker is Side.ESCAPEE:
        return _moved(distance, escapee_speed - attack_penalty(), chaser_speed)
    if we_read(ChaserAttack.PRINTED):
        return _moved(distance, chaser_speed - attack_penalty(), escapee_speed)
    return _moved(distance, escapee_speed, chaser_speed - attack_penalty())


@icons.rule(cites=CRUNCHY)
def ending_without(side: Side) -> Ending:
    """How the chase ends when this side is put out of it."""
    if we_read(DroppingOut.OPEN):
        raise GmDecides("the book does not say how a chase ends when one side drops out")
    return goal(other_side(side))


@icons.rule(cites=CRUNCHY)
def ending_after_attack(
    distance: Distance, escapee_speed: Level, chaser_speed: Level, attacker: Side, target_drops_out: bool = False
) -> Ending | None:
    """How an attack ends the chase, if it does."""
    if target_drops_out:
        return ending_without(other_side(attacker))
    return ending_by_distance(distance_after_attack(distance, escapee_speed, chaser_speed, attacker))


@icons.rule(cites=CRUNCHY, unit="zone")
def distance_after_both_act(distance: Distance, escapee_speed: Level, chaser_speed: Level, margin: Margin) -> int:
    """The new distance after a round in which the Escapee tries to Get Away and then the Chaser attacks."""
    if we_read(BusyRound.ONE_MOVE):
        return distance_after_attack(distance, escapee_speed + margin, chaser_speed, Side.CHASER)
    distance = distance_after_get_away(distance, escapee_speed, chaser_speed, margin)
    if ending_by_distance(distance):
        return distance
    return distance_after_attack(distance, escapee_speed, chaser_speed, Side.CHASER)


@icons.claim("a point of distance, Speed or margin is worth one zone in a Get Away")
def _one_for_one(distance: Distance, escapee_speed: Level, chaser_speed: Level, margin: Margin) -> bool:
    return (
        distance_after_get_away(distance, escapee_speed, chaser_speed, margin) + 1
        == distance_after_get_away(distance + 1, escapee_speed, chaser_speed, margin)
        == distance_after_get_away(distance, escapee_speed + 1, chaser_speed, margin)
        == distance_after_get_away(distance, escapee_speed, chaser_speed - 1, margin)
        == distance_after_get_away(distance, escapee_speed, chaser_speed, margin + 1)
    )


@icons.claim("only the difference between the Speeds counts in a Get Away")
def _speed_is_relative(distance: Distance, escapee_speed: Level, chaser_speed: Level, margin: Margin) -> bool:
    faster = distance_after_get_away(distance, escapee_speed + 1, chaser_speed + 1, margin)
    return faster == distance_after_get_away(distance, escapee_speed, chaser_speed, margin)


@icons.claim("a lost Get Away costs the Escapee ground")
def _lost_get_away_costs(distance: Distance, escapee_speed: Level, chaser_speed: Level, margin: Margin) -> bool:
    suppose(margin < 0)
    return distance_after_get_away(distance, escapee_speed, chaser_speed, margin) < distance


@icons.claim("a lost Trick costs the Escapee Speed")
def _lost_trick_costs(power_level: Level, margin: Margin) -> bool:
    suppose(margin < 0)
    return trick_bonus(power_level, margin) < 0


@icons.claim("winning a Trick beats losing it by the power's level")
def _trick_is_worth_its_level(
    distance: Distance, escapee_speed: Level, chaser_speed: Level, power_level: Level
) -> bool:
    won, lost = (distance_after_trick(distance, escapee_speed, chaser_speed, power_level, margin) for margin in (1, -1))
    return won - lost == power_level


@icons.claim("attacking costs the attacker ground")
def _attacking_costs(distance: Distance, escapee_speed: Level, chaser_speed: Level, attacker: Side) -> bool:
    peaceful = distance_after_get_away(distance, escapee_speed, chaser_speed, 0)
    after = distance_after_attack(distance, escapee_speed, chaser_speed, attacker)
    return after > peaceful if attacker is Side.CHASER else after < peaceful


@icons.claim("the Escapee is away at the escape distance and never before")
def _away_at_the_distance(distance: AnyDistance) -> bool:
    return (ending_by_distance(distance) is Ending.ESCAPED) == (distance >= escape_distance())


icons.given("the Chaser has a way to take part", chaser_can_take_part=True)
icons.given("the Escapee has a way to take part", escapee_can_take_part=True)
icons.given("the Chaser starts ready", chaser_hindered=False)
icons.given("the Chaser starts hindered", chaser_hindered=True)
icons.given("the Escapee starts ready", escapee_hindered=False)
icons.given("the Escapee starts hindered", escapee_hindered=True)
icons.given("the Chaser was (busy )monologuing/blinded/distracted", chaser_hindered=True)
icons.given("the Escapee was (starting )distracted/prone/disadvantaged", escapee_hindered=True)
icons.given("the Escapee moves at Speed {escapee_speed}")
icons.given("the Chaser moves at Speed {chaser_speed}")
icons.given("the {attacker} makes an attack")
icons.given("the Escapee's Get Away has a margin of {margin}")
icons.given("the Escapee is {distance} zone(s) ahead")
icons.given("the Chaser is {distance} zone(s) behind")
icons.given("the Escapee has Speed {escapee_speed} and the Chaser has Speed {chaser_speed}")
icons.given("the Escapee has Coordination {escapee_coordination} and the Chaser has Coordination {chaser_coordination}")
icons.given("the Escapee's power is level {power_level} and the Chaser has Coordination {chaser_coordination}")
icons.given("the attack puts its target out of the chase", target_drops_out=True)
icons.then("the {side} wins if the Escapee is caught", goal, answer=Ending.CAUGHT)
icons.then("the {side} wins by getting away", goal, answer=Ending.ESCAPED)
icons.then("that distance is an escape", ending_by_distance, answer=Ending.ESCAPED)
icons.then("that distance settles nothing", ending_by_distance, answer="none")
icons.then("after the attack the Escapee has been caught", ending_after_attack, answer=Ending.CAUGHT)
icons.then("after the attack the Escapee has got away", ending_after_attack, answer=Ending.ESCAPED)
icons.then("the chase goes on after the attack", ending_after_attack, answer="none")
icons.then("the gap once both have had their turn is {answer} zone(s)", distance_after_both_act)
icons.then("the {side} may choose {action}", right_to_act, answer=True)
icons.then("the {side} may not choose {action}", right_to_act, answer=False)
icons.given("they are/start {distance} zone(s) apart")
icons.then("they start {answer} zone(s) apart", starting_distance)
icons.then("the chase starts at {answer} zone(s)", starting_distance)
icons.then("a Get Away leaves {answer} zone(s) between them", distance_after_get_away)
icons.then("an attack by the {attacker} leaves {answer} zone(s) between them", distance_after_attack)

"""Jumping from a vehicle that is still moving."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from aswritten import GmDecides, Illegal, Interval, we_read
from aswritten_etherole.characters import Action, Rating, Role
from aswritten_etherole.dice import NetHits, contest
from aswritten_etherole.passengers import Ride, Rider, got_out
from aswritten_etherole.speed import Speed, speeds_in_play
from aswritten_etherole.system import EJECTION, OPTIONAL, etherole, life

Injury = Annotated[int, Interval(ge=0, le=100)]
Landing = Enum("Landing", "SAFE HURT STILL_ABOARD")


@dataclass(frozen=True)
class Resistance:
    """What a jumper is up against: dice that are rolled, and hits that are not."""

    dice: int
    hits: int


@etherole.ruling(why="The roll is called contested, and the book's other contests set dice against dice.")
class BailNumber(Enum):
    """Is the number that opposes a jump a pool of dice, or the hits needed?"""

    DICE = "It is a pool of dice, rolled against the jumper."
    HITS = "It is the number of hits that the jumper needs."


@etherole.ruling(
    why="Boarding asks for a net hit and bailing out does not. Otherwise a jump with no opposition could hurt."
)
class TiedBail(Enum):
    """Has a jumper who ties with the opposition made the roll?"""

    SUCCESS = "Matching the opposition is enough."
    FAILURE = "The jumper has to beat the opposition."


@etherole.ruling(
    why="The book gives no damage to reduce. An ejection system, which takes the roll's place, seems to leave none."
)
class WonBail(Enum):
    """The roll is said to reduce damage, so does a jumper who makes it take any?"""

    NO_DAMAGE = "A jumper who makes the roll takes no damage."
    LESS_DAMAGE = "The roll only lessens the damage, by an amount that the book does not give."


@etherole.ruling(why="The ejection system describes the roll as one that reduces damage, not one that gets you out.")
class FailedBail(Enum):
    """What becomes of a jumper who loses the roll?"""

    HURT = "The jumper gets out, and is hurt."
    STILL_ABOARD = "The jumper does not get out."


@etherole.ruling(why="The roll is said not to be needed, and it would still be worth making if any damage were left.")
class Ejecting(Enum):
    """An ejection system spares the roll to reduce damage. Does it leave any damage?"""

    NO_DAMAGE = "Someone who ejects takes no damage."
    LESS_DAMAGE = "Ejecting only spares the roll, and leaves an amount of damage that the book does not give."


@etherole.ruling(why="The roll is given for any character, and a lone rider could otherwise never jump.")
class Jumpers(Enum):
    """May the pilot bail out?"""

    ANYONE = "Anyone aboard may bail out, the pilot included."
    PASSENGERS = "Only passengers may bail out, and the pilot is not one."


bail_multiplier = etherole.parameter(
    "bail_multiplier", 5, "Opposition for each point of Speed that the vehicle has over the jumper.", domain="0..50"
)
jumping_action = etherole.parameter("jumping_action", Action.SIMPLE, "The action that it takes to bail out.")
ejecting_action = etherole.parameter(
    "ejecting_action", Action.INTERRUPT, "The action that it takes to bail out with an ejection system."
)
bail_injuries = etherole.table(
    "bail_injuries",
    dict[int, int](),
    "The damage from a failed jump, by the number of hits that it fell short. The book gives none.",
    keys="0..50",
    values=Injury,
    unit="damage/damage",
)
reduced_injuries = etherole.table(
    "reduced_injuries",
    dict[int, int](),
    "The damage left by a roll that is made, by its net hits, if it only lessens damage. The book gives none.",
    keys="0..40",
    values=Injury,
    unit="damage/damage",
)
ejection_injury = etherole.unspecified(
    "ejection_injury", "The damage from ejecting, if that only spares the roll.", domain=Injury, unit="damage/damage"
)


@etherole.rule(cites="Bailing Out", unit="die/dice")
def bail_opposition(vehicle_speed: Speed, character_speed: Speed) -> int:
    """What a character rolls against when jumping from a moving vehicle."""
    return max(0, vehicle_speed - character_speed) * bail_multiplier()


@etherole.rule(cites=(OPTIONAL, "Bailing Out", EJECTION))
def bail_action(role: Role, moving: bool = True, own_turn: bool = True, ejection_system: bool = False) -> Action:
    """The action that it takes to bail out. Only an interrupt can be taken out of turn."""
    _refuse_if_parked(moving)
    if role is Role.PILOT and we_read(Jumpers.PASSENGERS):
        raise Illegal("only passengers may bail out")
    action = ejecting_action() if ejection_system else jumping_action()
    if not own_turn and action is not Action.INTERRUPT:
        raise Illegal("a character has to wait for their turn to bail out")
    return action


@etherole.rule(cites="Bailing Out")
def bail_resistance(vehicle_speed: Speed, character_speed: Speed) -> Resistance:
    """The opposition to a jump, as dice to roll or as hits to match."""
    opposition = bail_opposition(vehicle_speed, character_speed)
    if we_read(BailNumber.DICE):
        return Resistance(dice=opposition, hits=0)
    return Resistance(dice=0, hits=opposition)


@etherole.rule(cites=(OPTIONAL, "Survivors", EJECTION))
def need_for_a_bail_roll(ejection_system: bool = False, wrecked: bool = False, moving: bool = True) -> bool:
    """Whether a jumper has to roll at all."""
    _refuse_if_parked(moving)
    if ejection_system:
        return False
    if wrecked:
        raise GmDecides("the GM says whether getting clear of a wreck takes a roll")
    return True


@etherole.rule(cites="Bailing Out")
def landing(net_hits: NetHits) -> Landing:
    """How a jump ends, given the jumper's hits less the opposition's."""
    if _is_made(net_hits):
        return Landing.HURT if we_read(WonBail.LESS_DAMAGE) and reduced_injuries[net_hits] else Landing.SAFE
    return Landing.HURT if we_read(FailedBail.HURT) else Landing.STILL_ABOARD


@etherole.rule(cites=("Bailing Out", EJECTION))
def bail_roll(
    physical: Rating,
    mobility: Rating,
    vehicle_speed: Speed,
    character_speed: Speed,
    ejection_system: bool = False,
    wrecked: bool = False,
    moving: bool = True,
) -> Landing:
    """How a jump ends: Physical + Mobility, rolled against the opposition."""
    if not need_for_a_bail_roll(ejection_system, wrecked, moving):
        return Landing.HURT if _hurt_without_a_roll() else Landing.SAFE
    against = bail_resistance(vehicle_speed, character_speed)
    return landing(contest(physical + mobility, against.dice) - against.hits)


@etherole.rule(cites=(OPTIONAL, "Bailing Out", EJECTION), unit="damage/damage")
def bail_damage(net_hits: NetHits) -> int:
    """The damage from the jump itself."""
    if landing(net_hits) is not Landing.HURT:
        return 0
    return (
        reduced_injuries[net_hits] if _is_made(net_hits) and we_read(WonBail.LESS_DAMAGE) else bail_injuries[-net_hits]
    )


@etherole.rule(cites=(OPTIONAL, "Bailing Out", EJECTION))
def exposure_to_hazards(ejection_system: bool = False, usual_hazard: bool = True) -> bool:
    """Whether a jumper also faces a fall, deep water, a vacuum or the like."""
    if ejection_system and usual_hazard:
        return False
    raise GmDecides("the GM says what dangers the surroundings hold")


@life.move(
    picks={"rider": "riders", "physical": "", "mobility": "", "character_speed": "", "own_turn": ""},
    cites="Bailing Out",
)
def rider_after_bailing_out(
    rider: Rider,
    ride: Ride,
    physical: Rating,
    mobility: Rating,
    vehicle_speed: Speed,
    character_speed: Speed,
    own_turn: bool = True,
    ejection_system: bool = False,
    wrecked: bool = False,
) -> Rider:
    """Someone who has jumped, and rolled for the landing."""
    out = got_out(rider, ride)
    bail_action(rider.role, not ride.parked, own_turn, ejection_system)
    landed = bail_roll(physical, mobility, vehicle_speed, character_speed, ejection_system, wrecked)
    return rider if landed is Landing.STILL_ABOARD else replace(out, hurt=rider.hurt or landed is Landing.HURT)


@life.move(picks={"rider": "riders", "own_turn": ""}, cites=("Bailing Out", EJECTION))
def rider_after_ejecting(rider: Rider, ride: Ride, own_turn: bool = True, ejection_system: bool = False) -> Rider:
    """Someone who has used the ejection system, which asks nothing of their ratings."""
    if not ejection_system:
        raise Illegal("the vehicle has no ejection system")
    out = got_out(rider, ride)
    bail_action(rider.role, not ride.parked, own_turn, ejection_system)
    if need_for_a_bail_roll(ejection_system):
        raise Illegal("at this table the rider has to bail out, and roll")
    return replace(out, hurt=rider.hurt or _hurt_without_a_roll())


def _hurt_without_a_roll() -> bool:
    return we_read(Ejecting.LESS_DAMAGE) and ejection_injury() > 0


def _is_made(net_hits: int) -> bool:
    return net_hits > 0 or (net_hits == 0 and we_read(TiedBail.SUCCESS))


def _refuse_if_parked(moving: bool) -> None:
    if not moving:
        raise Illegal("leaving a parked vehicle is not bailing out")


@etherole.claim("levelling the Speeds of a jumper and their vehicle leaves the opposition as it was")
def _levelling_is_no_help(vehicle_speed: Speed, character_speed: Speed) -> bool:
    levelled = speeds_in_play((vehicle_speed, character_speed))
    return bail_opposition(*levelled) == bail_opposition(vehicle_speed, character_speed)


etherole.given("it is moving/travelling at Speed {vehicle_speed}")
etherole.given("someone of Speed {character_speed} jumps from a vehicle of Speed {vehicle_speed}")
etherole.given("the vehicle has been wrecked", wrecked=True)
etherole.given("it is someone else's turn", own_turn=False)
etherole.given("the hazard is unusual for such a vehicle", usual_hazard=False)
etherole.when("the rider bails out", rider_after_bailing_out, rider=1)
etherole.when("rider {rider} bails out", rider_after_bailing_out)
etherole.when("the rider ejects", rider_after_ejecting, rider=1)
etherole.when("rider {rider} ejects", rider_after_ejecting)
etherole.then("the jumper rolls against {answer} die/dice", bail_resistance, part="dice")
etherole.then("the jumper needs {answer} hit(s)", bail_resistance, part="hits")
etherole.then("the jumper lands safely", bail_roll, answer=Landing.SAFE)
etherole.then("the jump does {answer} damage", bail_damage)
etherole.then("bailing out is {answer}", bail_action)
etherole.then("bailing out takes a/an {answer} action", bail_action)
etherole.then("the jumper has to roll", need_for_a_bail_roll, answer=True)
etherole.then("the jumper need not roll", need_for_a_bail_roll, answer=False)
etherole.then("the jumper is safe from the hazard", exposure_to_hazards, answer=False)

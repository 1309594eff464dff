"""An enemy's raid, move by move: getting aboard, reaching somewhere that matters, and sabotage."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, Illegal, Interval, Scene
from aswritten_etherole.boarding import (
    boarder_pool,
    boarders_lead,
    boarding_roll,
    boarding_success,
    repelling_pool,
    troops_pool,
    within_reach,
)
from aswritten_etherole.characters import Role
from aswritten_etherole.classes import Maneuverability
from aswritten_etherole.dice import Dice
from aswritten_etherole.sabotage import Whereabouts, guarding_pool, sabotage_effect, sabotage_roll, saboteur_pool
from aswritten_etherole.state_of_play import passenger_to_call_on, still_running
from aswritten_etherole.system import etherole

# A search tries every pair of ratings from every state, so it keeps to small ones.
Rating = Annotated[int, Interval(ge=1, le=2), AlsoTakes(ge=0, le=12)]
Attempt = Enum("Attempt", "BOARDING SABOTAGE")


@dataclass(frozen=True)
class Enemy:
    """The `attempt` is one whose dice are picked up and not yet rolled. `hits_to_spend` are from the last sabotage."""

    whereabouts: Whereabouts = Whereabouts.OUTSIDE
    attempt: Attempt | None = None
    dice: Dice = 0
    opposing_dice: Dice | None = None
    hits_to_spend: Dice = 0


OUTSIDE = Enemy()

raid = Scene(etherole, "raid", "An enemy boards the vehicle, and sabotages it.", cites="Boarding Actions")
raid.bar(only=["try_to_board", "send_troops", "board"])(within_reach)
raid.bar(only=["set_to_work", "sabotage"])(still_running)


@raid.move(sets="enemy", picks=["physical", "mobility"])
def try_to_board(physical: Rating, mobility: Rating, enemy: Enemy = OUTSIDE) -> Enemy:
    """A character picks up the dice to board."""
    return _ready(enemy, Attempt.BOARDING, boarder_pool(physical, mobility))


@raid.move(sets="enemy", picks=["social", "leadership"])
def send_troops(social: Rating, leadership: Rating, enemy: Enemy = OUTSIDE) -> Enemy:
    """A leader picks up the dice for troops to board."""
    return _ready(enemy, Attempt.BOARDING, troops_pool(social, leadership))


@raid.move(sets="enemy", picks=["defender_physical", "defender_pilot"])
def repel(defender_physical: Rating, defender_pilot: Rating, enemy: Enemy = OUTSIDE, detected: bool = True) -> Enemy:
    """The pilot or one of the crew opposes the boarders."""
    _refuse_unless_ready(enemy, Attempt.BOARDING)
    return replace(enemy, opposing_dice=repelling_pool(defender_physical, defender_pilot, detected))


@etherole.rule(cites="Boarding Actions")
def boarders_roll(enemy: Enemy = OUTSIDE, detected: bool = True) -> bool:
    """Whether the dice that have been picked up get the boarders in."""
    _refuse_unless_ready(enemy, Attempt.BOARDING)
    if detected and enemy.opposing_dice is None:
        raise Illegal("boarders who have been noticed have to roll against a defender")
    return boarding_roll(enemy.dice, enemy.opposing_dice or 0)


@raid.move(sets="enemy", rolls={"got_in": boarders_roll}, described_by=["net_hits", "dice"])
def board(got_in: bool, enemy: Enemy = OUTSIDE) -> Enemy:
    """The boarders roll. Those who are kept out may try again."""
    return replace(_rolled(enemy), whereabouts=Whereabouts.INSIDE if got_in else Whereabouts.OUTSIDE)


@etherole.rule(cites="Boarding Actions", works_out="enemy")
def enemy_after_rolling(boarders_hits: Dice, defenders_hits: Dice, same_space: bool = True) -> Enemy:
    """Where the enemy is, if a story starts from a roll to board that was made at the table."""
    got_in = boarding_success(boarders_lead(boarders_hits, defenders_hits), same_space)
    return Enemy(Whereabouts.INSIDE if got_in else Whereabouts.OUTSIDE)


@raid.move(cites="Sabotage")
def reach_a_crucial_location(enemy: Enemy = OUTSIDE) -> Enemy:
    """An enemy who is inside makes for the pilot's chair, the engine room or the like."""
    if not foothold(enemy):
        raise Illegal("the enemy has not got aboard")
    return replace(enemy, whereabouts=Whereabouts.CRUCIAL_LOCATION)


@raid.move(sets="enemy", picks=["mental", "pilot"], cites="Sabotage")
def set_to_work(mental: Rating, pilot: Rating, enemy: Enemy = OUTSIDE) -> Enemy:
    """A saboteur picks up their dice."""
    return _ready(enemy, Attempt.SABOTAGE, saboteur_pool(mental, pilot, enemy.whereabouts))


@raid.move(sets="enemy", picks=["defender_mental", "defender_pilot", "defender_role"], cites="Sabotage")
def resist(
    defender_mental: Rating,
    defender_pilot: Rating,
    defender_role: Role,
    maneuverability: Maneuverability,
    enemy: Enemy = OUTSIDE,
    passengers_left: bool = False,
    piloted: bool = True,
) -> Enemy:
    """Someone aboard contests the sabotage."""
    _refuse_unless_ready(enemy, Attempt.SABOTAGE)
    if defender_role is Role.PASSENGER:
        passenger_to_call_on(passengers_left)
    dice = guarding_pool(defender_mental, defender_pilot, defender_role, maneuverability, piloted)
    return replace(enemy, opposing_dice=dice)


@etherole.rule(cites="Sabotage", unit="net hit")
def saboteurs_roll(enemy: Enemy = OUTSIDE) -> int:
    """The net hits from the dice that have been picked up."""
    _refuse_unless_ready(enemy, Attempt.SABOTAGE)
    return sabotage_roll(enemy.dice, enemy.opposing_dice or 0)


@raid.move(sets="enemy", rolls={"hits_won": saboteurs_roll}, described_by=["net_hits", "dice"], cites="Sabotage")
def sabotage(hits_won: Dice, enemy: Enemy = OUTSIDE) -> Enemy:
    """The saboteur rolls."""
    return replace(_rolled(enemy), hits_to_spend=hits_won)


@etherole.rule(cites="Sabotage")
def effect_bought(enemy: Enemy) -> str:
    """What the last act of sabotage buys."""
    _refuse_before_the_roll(enemy)
    return sabotage_effect(enemy.hits_to_spend)


@etherole.rule(cites="Boarding Actions")
def foothold(enemy: Enemy) -> bool:
    """Whether the enemy has got in. While boarders have yet to roll, it is too soon to say."""
    if enemy.attempt is Attempt.BOARDING:
        _refuse_before_the_roll(enemy)
    return enemy.whereabouts is not Whereabouts.OUTSIDE


@etherole.rule(cites="Sabotage", works_out="whereabouts")
def enemys_whereabouts(enemy: Enemy) -> Whereabouts:
    """How far the enemy has got."""
    return enemy.whereabouts


def _ready(enemy: Enemy, attempt: Attempt, dice: int) -> Enemy:
    _refuse_before_the_roll(enemy)
    if attempt is Attempt.BOARDING and foothold(enemy):
        raise Illegal("the enemy is already aboard")
    return replace(enemy, attempt=attempt, dice=dice, hits_to_spend=0)


def _rolled(enemy: Enemy) -> Enemy:
    return replace(enemy, attempt=None, dice=0, opposing_dice=None)


def _refuse_unless_ready(enemy: Enemy, attempt: Attempt) -> None:
    if enemy.attempt is not attempt:
        raise Illegal(f"no attempt at {attempt.name.lower()} is under way")


def _refuse_before_the_roll(enemy: Enemy) -> None:
    if enemy.attempt:
        raise Illegal(f"the roll for {enemy.attempt.name.lower()} has yet to be made")


etherole.works_out("attacker_aboard", foothold, boarding_success)

etherole.given("the saboteur is (at a ){enemy.whereabouts}")
etherole.when("someone with Physical {physical} and Mobility {mobility} tries to board", try_to_board)
etherole.when("a leader with Social {social} and Leadership {leadership} sends troops", send_troops)
etherole.when("the defender has Physical {defender_physical} and Pilot {defender_pilot}", repel)
etherole.when("the boarders make their roll", board)
etherole.when("the saboteur reaches a crucial location", reach_a_crucial_location)
etherole.when("the saboteur sets to work with Mental {mental} and Pilot {pilot}", set_to_work)
etherole.when("the/a {defender_role} resists with Mental {defender_mental} and Pilot {defender_pilot}", resist)
etherole.when("the saboteur makes their roll", sabotage)
etherole.then("the attempt rolls {answer} die/dice", "enemy.dice")
etherole.then("it is opposed by {answer} die/dice", "enemy.opposing_dice")
etherole.then("the roll gets them aboard", boarders_roll, answer=True)
etherole.then("the boarders get in/aboard", "attacker_aboard", answer=True)
etherole.then("the boarders are kept out", "attacker_aboard", answer=False)
etherole.then("the saboteur wins {answer} net hit(s)", saboteurs_roll)
etherole.then("what the saboteur buys is {answer}", effect_bought)

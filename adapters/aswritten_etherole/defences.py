"""Soak, Dodge and Parry."""

from enum import Enum
from typing import Annotated

from aswritten import Illegal, Interval, Unspecified, suppose, we_read
from aswritten_etherole.characters import Rating, pilot_at_the_controls
from aswritten_etherole.classes import Maneuverability, Size, piloting_pool
from aswritten_etherole.dice import Dice, dice_pool
from aswritten_etherole.system import DEFENCES, STATS, etherole, life
from aswritten_etherole.weapons import Mounted, WeaponKind

SOAK, DODGE, PARRY = "Soak Defense Dicepool", "Dodge Defense Dicepool", "Parry Defense Dicepool"

Armor = Annotated[int, Interval(ge=0, le=10)]
Modifier = Annotated[int, Interval(ge=-10, le=10)]
Defence = Enum("Defence", "SOAK DODGE PARRY")


@etherole.ruling(why="The book says both, and the rule written for Soak is the more specific.")
class SoakManeuverability(Enum):
    """Does Maneuverability, which goes on any Mental + Pilot roll, go on Soak?"""

    IGNORED = "Soak leaves Maneuverability out, as its own section says."
    ADDED = "Soak is a Mental + Pilot roll, so it adds Maneuverability like any other."


@etherole.ruling(why="Otherwise one enemy on foot would shield a car from a battleship.")
class SmallerOpponent(Enum):
    """Which opponent must a vehicle be larger than, to soak with Flawless Defense?"""

    THE_ATTACKER = "The vehicle has to be larger than whoever made the attack."
    ANY_ENEMY = "One smaller enemy in the fight makes every Soak flawless."


@etherole.rule(cites=(STATS, "Maneuverability", SOAK, DODGE), unit="die/dice")
def maneuverability_dice(defence: Defence, maneuverability: Maneuverability) -> int:
    """The dice that Maneuverability adds to a defence, or takes from it."""
    if defence is Defence.SOAK:
        return maneuverability if we_read(SoakManeuverability.ADDED) else 0
    return maneuverability if defence is Defence.DODGE else 0


@etherole.rule(cites=(DEFENCES, SOAK), unit="die/dice")
def soak_pool(
    mental: Rating,
    pilot: Rating,
    armor: Armor,
    maneuverability: Maneuverability,
    modifier: Modifier = 0,
    piloted: bool = True,
) -> int:
    """The dice with which a vehicle soaks an attack."""
    pilot_at_the_controls(piloted)
    return dice_pool(mental + pilot + armor + maneuverability_dice(Defence.SOAK, maneuverability) + modifier)


@etherole.rule(cites=(DEFENCES, DODGE), unit="die/dice")
def dodge_pool(
    mental: Rating,
    pilot: Rating,
    armor: Armor,
    maneuverability: Maneuverability,
    modifier: Modifier = 0,
    piloted: bool = True,
) -> int:
    """The dice with which a vehicle dodges an attack."""
    pilot_at_the_controls(piloted)
    return dice_pool(mental + pilot + armor + maneuverability_dice(Defence.DODGE, maneuverability) + modifier)


@etherole.rule(cites=(PARRY, "Armed"))
def ability_to_parry(mounted_weapons: Mounted = frozenset(), wrecked: bool = False) -> bool:
    """Whether a vehicle has a Parry defence."""
    return WeaponKind.MELEE in mounted_weapons and not wrecked


@etherole.rule(cites=(DEFENCES, PARRY), unit="die/dice")
def parry_pool(
    mental: Rating,
    close_combat: Rating,
    armor: Armor,
    mounted_weapons: Mounted = frozenset(),
    modifier: Modifier = 0,
    piloted: bool = True,
) -> int:
    """The dice with which a vehicle parries an attack."""
    pilot_at_the_controls(piloted)
    if not ability_to_parry(mounted_weapons):
        raise Illegal("a vehicle needs a melee weapon to parry")
    return dice_pool(mental + close_combat + armor + modifier)


@life.move(sets="defence_dice", picks=["defence", "modifier"], cites=DEFENCES, unit="die/dice")
def chosen_pool(
    defence: Defence,
    mental: Rating,
    pilot: Rating,
    armor: Armor,
    maneuverability: Maneuverability,
    close_combat: Rating | None = None,
    mounted_weapons: Mounted = frozenset(),
    modifier: Modifier = 0,
    piloted: bool = True,
) -> int:
    """The dice for whichever defence the pilot picks against an attack."""
    if defence is Defence.PARRY:
        if close_combat is None and ability_to_parry(mounted_weapons):
            raise Unspecified("nothing gives the pilot's Close Combat")
        return parry_pool(mental, close_combat or 0, armor, mounted_weapons, modifier, piloted)
    pool = soak_pool if defence is Defence.SOAK else dodge_pool
    return pool(mental, pilot, armor, maneuverability, modifier, piloted)


@life.each_round(cites=DEFENCES)
def defence_spent(defence_dice: Dice | None = None) -> int | None:
    """A defence is picked for one attack, so its dice are gone by the next move."""
    return None


@etherole.rule(cites=(STATS, SOAK, "Size"))
def flawless_soak(size: Size, attacker_size: Size, other_enemy_size: Size | None = None) -> bool:
    """Whether a vehicle soaks with the Flawless Defense trait. What the trait does is told elsewhere in the game."""
    if other_enemy_size is not None and we_read(SmallerOpponent.ANY_ENEMY):
        return size > min(attacker_size, other_enemy_size)
    return size > attacker_size


@etherole.claim("Dodge is Soak plus Maneuverability, while any dice are left")
def _dodge_is_soak_with_maneuverability(
    mental: Rating, pilot: Rating, armor: Armor, maneuverability: Maneuverability
) -> bool:
    suppose(mental + pilot + armor + min(0, maneuverability) > 0)
    ratings = mental, pilot, armor, maneuverability
    return dodge_pool(*ratings) == soak_pool(*ratings) + maneuverability


@etherole.claim("Dodge never has more dice than Soak")
def _dodge_is_no_better(mental: Rating, pilot: Rating, armor: Armor, maneuverability: Maneuverability) -> bool:
    ratings = mental, pilot, armor, maneuverability
    return dodge_pool(*ratings) <= soak_pool(*ratings)


@etherole.claim("an unarmored Soak is rolled like any other Mental + Pilot roll")
def _soak_is_piloting(mental: Rating, pilot: Rating, maneuverability: Maneuverability) -> bool:
    return soak_pool(mental, pilot, 0, maneuverability) == piloting_pool(mental, pilot, maneuverability)


@etherole.claim("each point of Armor adds one die to every defence")
def _armor_counts_everywhere(defence: Defence, mental: Rating, skill: Rating, armor: Armor) -> bool:
    def pool(rating: int) -> int:
        return chosen_pool(defence, mental, skill, rating, 0, skill, frozenset({WeaponKind.MELEE}))

    suppose(mental + skill > 0)
    return pool(armor) == pool(0) + armor


@etherole.claim("two vehicles never both soak flawlessly against each other")
def _only_one_is_flawless(size: Size, attacker_size: Size) -> bool:
    return not (flawless_soak(size, attacker_size) and flawless_soak(attacker_size, size))


etherole.given("a vehicle with Armor {armor} and Maneuverability {maneuverability}")
etherole.given("a vehicle with Armor {armor}")
etherole.given("it mounts (a ){mounted_weapons} weapon(s)")
etherole.given("a Size {size} vehicle is attacked by one of Size {attacker_size}")
etherole.given("the attacker is of Size {attacker_size}")
etherole.given("an attacker of Size {attacker_size}")
etherole.given("the pilot has Close Combat {close_combat}")
etherole.given("another enemy is of Size {other_enemy_size}")
etherole.when("the pilot chooses to {defence}", chosen_pool)
etherole.when("it dodges( the attack)", chosen_pool, defence=Defence.DODGE)
etherole.when("it soaks( the attack)", chosen_pool, defence=Defence.SOAK)
etherole.then("the pilot rolls {answer} die/dice to defend", "defence_dice")
etherole.then("the defence pool is {answer} die/dice", "defence_dice")
etherole.then("the vehicle defends with {answer} die/dice", "defence_dice")
etherole.then("it/she soaks with {answer} die/dice", soak_pool)
etherole.then("it/she dodges with {answer} die/dice", dodge_pool)
etherole.then("it parries with {answer} die/dice", parry_pool)
etherole.then("it can parry", ability_to_parry, answer=True)
etherole.then("its Soak is flawless", flawless_soak, answer=True)

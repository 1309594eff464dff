"""The Useful Crew plugin: passengers lend the vehicle their skills."""

from enum import Enum, auto

from aswritten import GmDecides, Illegal, we_read
from aswritten_etherole.characters import Plugin, pilot_at_the_controls
from aswritten_etherole.classes import Maneuverability
from aswritten_etherole.defences import PARRY, SOAK, Armor, Defence, ability_to_parry, maneuverability_dice
from aswritten_etherole.dice import Dice, dice_pool
from aswritten_etherole.system import etherole, life
from aswritten_etherole.weapons import CREW, FULLY_ARMED, Mounted, WeaponKind


class Skill(Enum):
    STEALTH = auto()
    PROTECTION = auto()
    RANGED_COMBAT = auto()
    CLOSE_COMBAT = auto()
    PHYSICAL_AWARENESS = auto()
    SPIRITUAL_AWARENESS = auto()
    SOME_OTHER_SKILL = auto()


Benefit = Enum("Benefit", "CLOAKING SHIELDS RANGED_POWERS MELEE_POWERS SENSORS")


@etherole.ruling(why="The sections on Soak and Parry each allow it, and the one on Dodge does not.")
class LentDefences(Enum):
    """Which defences can a passenger lend to the vehicle?"""

    SOAK_AND_PARRY = "A passenger can lend Soak or Parry, but dodging is left to the pilot."
    ALL_THREE = "A passenger can lend any defence, Dodge included."


crew_benefits = etherole.table(
    "crew_benefits",
    {
        Skill.STEALTH: Benefit.CLOAKING,
        Skill.PROTECTION: Benefit.SHIELDS,
        Skill.RANGED_COMBAT: Benefit.RANGED_POWERS,
        Skill.CLOSE_COMBAT: Benefit.MELEE_POWERS,
        Skill.PHYSICAL_AWARENESS: Benefit.SENSORS,
        Skill.SPIRITUAL_AWARENESS: Benefit.SENSORS,
    },
    "What a crew member's skill gives the vehicle. The book offers these as examples.",
    keys=Skill,
    values=Benefit,
    more_rows=True,
)
weapons_needed = etherole.table(
    "weapons_needed",
    {Skill.RANGED_COMBAT: WeaponKind.RANGED, Skill.CLOSE_COMBAT: WeaponKind.MELEE},
    "The skills that work through a mounted weapon, and the kind that each needs.",
    keys=Skill,
    values=WeaponKind,
    more_rows=True,
)


@etherole.rule(cites=CREW)
def ability_to_help(plugin: Plugin = Plugin.NONE, at_a_station: bool = True, passengers_left: bool = False) -> bool:
    """Whether a passenger's skills reach the vehicle. They have to be aboard, with a station that they can man."""
    return plugin >= Plugin.USEFUL_CREW and at_a_station and not passengers_left


@etherole.rule(cites=CREW)
def crew_benefit(
    crew_skill: Skill,
    plugin: Plugin = Plugin.NONE,
    at_a_station: bool = True,
    mounted_weapons: Mounted = FULLY_ARMED,
    wrecked: bool = False,
    passengers_left: bool = False,
) -> Benefit | None:
    """What a passenger's skill gives the vehicle, if anything."""
    if wrecked or not ability_to_help(plugin, at_a_station, passengers_left):
        return None
    if crew_skill in weapons_needed() and weapons_needed[crew_skill] not in mounted_weapons:
        return None
    if crew_skill not in crew_benefits():
        raise GmDecides("the book lists only examples, so the GM says what other skills add")
    return crew_benefits[crew_skill]


@etherole.rule(cites=(CREW, SOAK, PARRY))
def right_to_lend(
    defence: Defence,
    mounted_weapons: Mounted = frozenset(),
    plugin: Plugin = Plugin.NONE,
    at_a_station: bool = True,
    passengers_left: bool = False,
) -> bool:
    """Whether the pilot may call on a passenger for a defence."""
    if not ability_to_help(plugin, at_a_station, passengers_left):
        return False
    if defence is Defence.DODGE:
        return we_read(LentDefences.ALL_THREE)
    return defence is Defence.SOAK or ability_to_parry(mounted_weapons)


@life.move(
    sets="defence_dice", picks=["defence", "crew_dice", "at_a_station"], cites=(CREW, SOAK, PARRY), unit="die/dice"
)
def lent_pool(
    defence: Defence,
    crew_dice: Dice,
    armor: Armor,
    maneuverability: Maneuverability,
    mounted_weapons: Mounted = frozenset(),
    plugin: Plugin = Plugin.NONE,
    at_a_station: bool = True,
    piloted: bool = True,
) -> int:
    """The dice when a passenger defends the vehicle: their own, with its Armor in place of theirs."""
    pilot_at_the_controls(piloted)
    if not right_to_lend(defence, mounted_weapons, plugin, at_a_station):
        raise Illegal("a passenger cannot lend the vehicle that defence")
    return dice_pool(crew_dice + armor + maneuverability_dice(defence, maneuverability))


etherole.given("a passenger skilled in {crew_skill}")
etherole.given("the passenger has no station to man", at_a_station=False)
etherole.given("the passenger is outside the vehicle", passengers_left=True)
etherole.when("the pilot has a passenger {defence} with {crew_dice} die/dice", lent_pool)
etherole.then("the vehicle gains {answer}", crew_benefit)

"""Wrecking a vehicle from the inside."""

from enum import Enum

from aswritten import Illegal, we_read
from aswritten_etherole.characters import Rating, Role, pilot_at_the_controls
from aswritten_etherole.classes import Maneuverability, piloting_pool
from aswritten_etherole.dice import Dice, NetHits, contest
from aswritten_etherole.system import STATS, etherole

Whereabouts = Enum("Whereabouts", "OUTSIDE INSIDE CRUCIAL_LOCATION")


@etherole.ruling(why="It goes on any Mental + Pilot roll by the pilot, and only Soak is excepted.")
class SabotageManeuverability(Enum):
    """Does a pilot add Maneuverability when resisting sabotage?"""

    ADDED = "A pilot who resists sabotage adds Maneuverability, as to any Mental + Pilot roll."
    IGNORED = "Sabotage is rolled as printed, with no Maneuverability on either side."


sabotage_effects = etherole.table(
    "sabotage_effects",
    dict[int, str](),
    "What a saboteur can buy with each number of net hits. Our copy of the page has lost this table.",
    keys="1..40",
    values=str,
)


@etherole.rule(cites="Sabotage", unit="die/dice")
def saboteur_pool(mental: Rating, pilot: Rating, whereabouts: Whereabouts) -> int:
    """The dice of a saboteur, who has to have reached somewhere that matters."""
    if whereabouts is not Whereabouts.CRUCIAL_LOCATION:
        raise Illegal("a saboteur has to be at a crucial location inside the vehicle")
    return mental + pilot


@etherole.rule(cites=(STATS, "Sabotage", "Maneuverability"), unit="die/dice")
def guarding_pool(
    defender_mental: Rating,
    defender_pilot: Rating,
    defender_role: Role,
    maneuverability: Maneuverability,
    piloted: bool = True,
) -> int:
    """The dice of whoever contests an act of sabotage."""
    if defender_role is Role.PILOT:
        pilot_at_the_controls(piloted)
    if defender_role is Role.PILOT and we_read(SabotageManeuverability.ADDED):
        return piloting_pool(defender_mental, defender_pilot, maneuverability)
    return defender_mental + defender_pilot


@etherole.rule(cites="Sabotage", unit="net hit")
def sabotage_roll(dice: Dice, opposing_dice: Dice = 0) -> int:
    """The net hits that a saboteur has to spend. With nobody to contest it, every hit counts."""
    return max(0, contest(dice, opposing_dice))


@etherole.rule(cites="Sabotage")
def sabotage_effect(net_hits: NetHits) -> str:
    """What a saboteur's net hits buy."""
    return sabotage_effects[net_hits] if net_hits > 0 else "nothing"


etherole.then("the saboteur rolls {answer} die/dice", saboteur_pool)

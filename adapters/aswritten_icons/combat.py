"""A vehicle under fire: what it absorbs, what reaches those inside, and when it stops."""

import math
from dataclasses import replace
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, Interval, Unspecified, we_read
from aswritten_icons.building import Score, Vehicle
from aswritten_icons.outcomes import (
    Degree,
    Difficulty,
    Effort,
    degree_of_success,
    outcome_of_test,
    rolled_effort,
    testing,
)
from aswritten_icons.scores import HIGHEST, RaisedLevel, Small
from aswritten_icons.system import icons
from aswritten_icons.wrecks import ABILITIES, disabled_at

COMBAT = "Vehicles in Combat"

Damage = Annotated[int, Interval(ge=0, le=15), AlsoTakes(le=HIGHEST)]
Defence = Annotated[Small, AlsoTakes(le=HIGHEST)]


@icons.ruling(why="Nothing is said of damage passing through, and called shots are enough to make the shield partial.")
class ExcessDamage(Enum):
    """The shield is called partial, yet absorbs any damage. What of a hit that is bigger than the vehicle's Stamina?"""

    ABSORBED = "The vehicle takes all of a hit, however little Stamina it has left."
    PASSED_ON = "Damage beyond the vehicle's Stamina reaches each person inside."


@icons.ruling(why="The book's own example is bulletproof glass, which is there for the people inside.")
class ArmouredCabin(Enum):
    """Do a vehicle's defensive powers help against a called shot?"""

    PROTECTING = "The vehicle's defensive powers also reduce a called shot."
    BYPASSED = "A called shot gets past the vehicle's defensive powers too."


called_shot_penalty = icons.unspecified(
    "called_shot_penalty", "What a called shot adds to the difficulty. The core book has the rule.", domain=Small
)


@icons.rule(cites=COMBAT, unit="damage/damage")
def damage_past_defences(damage: Damage, defence: Defence = 0) -> int:
    """What is left of a hit after the points that the vehicle's defensive powers stop."""
    return max(0, damage - defence)


@icons.rule(cites=COMBAT, unit="Stamina/Stamina")
def stamina_after_hit(stamina: Score, damage: Damage, defence: Defence = 0) -> int:
    """The Stamina that a vehicle has left after a hit."""
    return max(0, stamina - damage_past_defences(damage, defence))


@icons.rule(cites=COMBAT)
def vehicle_after_hit(vehicle: Vehicle, damage: Damage, defence: Defence = 0) -> Vehicle:
    """The vehicle after a hit."""
    return replace(vehicle, stamina=stamina_after_hit(vehicle.stamina, damage, defence))


@icons.rule(cites=COMBAT, unit="Stamina/Stamina", works_out="stamina")
def stamina_in_play(vehicle: Vehicle) -> int:
    """The Stamina that a vehicle has left."""
    return vehicle.stamina


@icons.rule(cites=(COMBAT, ABILITIES), unit="hit")
def hits_to_disable(stamina: RaisedLevel, damage: Damage, defence: Defence = 0) -> int | None:
    """How many such hits disable a vehicle, unless its defences stop them altogether."""
    each = damage_past_defences(damage, defence)
    return math.ceil(max(0, stamina - disabled_at()) / each) if each else None


@icons.rule(cites=COMBAT, unit="damage/damage")
def occupant_damage(stamina: RaisedLevel, damage: Damage, defence: Defence = 0, shield_waived: bool = False) -> int:
    """What someone in a working vehicle takes from an ordinary hit. The GM may waive the shield of a flimsy one."""
    damage = damage_past_defences(damage, defence)
    if shield_waived:
        return damage
    if not stamina:
        raise Unspecified("the book does not say whether a wreck still shields anyone")
    return max(0, damage - stamina) if we_read(ExcessDamage.PASSED_ON) else 0


@testing.move(sets="shot_hits", picks=["difficulty"], rolls={"effort": rolled_effort}, cites=COMBAT)
def called_shot(effort: Effort, difficulty: Difficulty) -> bool:
    """Whether a shot aimed at someone inside hits them."""
    return degree_of_success(outcome_of_test(effort, difficulty + called_shot_penalty())) > Degree.FAILURE


@icons.rule(cites=COMBAT, unit="damage/damage")
def called_shot_damage(shot_hits: bool, damage: Damage, defence: Defence = 0) -> int:
    """What someone inside takes from a shot aimed at them."""
    if not shot_hits:
        return 0
    return damage_past_defences(damage, defence) if we_read(ArmouredCabin.PROTECTING) else damage


@icons.claim("a hit never raises Stamina or takes it below nothing")
def _stamina_in_bounds(stamina: Score, damage: Damage, defence: Defence) -> bool:
    return 0 <= stamina_after_hit(stamina, damage, defence) <= stamina


icons.given("an attack does {damage} damage")
icons.given("a shot at the driver has an effort of {effort} against a difficulty of {difficulty}")
icons.given("a vehicle with Stamina {stamina} is hit for {damage}")
icons.given("its defensive powers stop {defence} point(s)")
icons.given("the GM waives the shield", shield_waived=True)
icons.given("the GM lets the shield stand", shield_waived=False)
icons.given("a called shot hits the driver for {damage}", shot_hits=True)
icons.when("that shot is taken", called_shot)
icons.then("it is left with Stamina {answer}", stamina_after_hit)
icons.then("each person inside takes {answer}", occupant_damage)
icons.then("the driver takes {answer}", called_shot_damage)

"""Animals heal, and machines are repaired."""

from dataclasses import replace
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, we_read
from aswritten_etherole.damage import Damage, Kind, Vehicle, is_a_wreck, penalty_for_wounds
from aswritten_etherole.system import etherole, life

MINUTES_IN_A_DAY = 24 * 60

# At a point a week, a large animal can need months to heal.
Days = Annotated[int, Interval(ge=0, le=60), AlsoTakes(le=700)]
Minutes = Annotated[int, Interval(ge=0, le=240)]
Rate = Annotated[int, Interval(ge=0, le=20)]
Spell = Annotated[int, Interval(ge=0, le=15)]


@etherole.ruling(why='They are separate tallies, and the "or" reads as giving a rate for each.')
class Healing(Enum):
    """Does an animal heal both kinds of damage in the same rest?"""

    BOTH_AT_ONCE = "Damage and non-lethal damage heal side by side."
    ONE_AT_A_TIME = "A rest that heals damage heals no non-lethal damage."


healing_days = etherole.parameter(
    "healing_days", 7, "The days that an animal needs to heal damage.", domain="1..60", unit="day"
)
healing_rate = etherole.parameter(
    "healing_rate", 1, "The damage that an animal heals in that many days.", domain=Rate, unit="damage/damage"
)
recovery_minutes = etherole.parameter(
    "recovery_minutes",
    10,
    "The minutes that an animal needs to shake off non-lethal damage.",
    domain="1..1440",
    unit="minute",
)
recovery_rate = etherole.parameter(
    "recovery_rate",
    1,
    "The non-lethal damage that an animal shakes off in that many minutes.",
    domain=Rate,
    unit="damage/damage",
)
repair_rate = etherole.parameter(
    "repair_rate", 1, "The health that a day of repairs restores.", domain=Rate, unit="health/health"
)
penalty_repair_rate = etherole.parameter(
    "penalty_repair_rate", 1, "The wound penalty that a day of repairs removes.", domain=Rate
)


@etherole.rule(cites="Biological Vehicles", unit="damage/damage")
def damage_healed(days: Days) -> int:
    """The damage that an animal heals. Only whole weeks count."""
    return days // healing_days() * healing_rate()


@etherole.rule(cites="Biological Vehicles", unit="damage/damage")
def non_lethal_healed(days: Days = 0, minutes: Minutes = 0) -> int:
    """The non-lethal damage that an animal shakes off. Only whole periods count."""
    return (days * MINUTES_IN_A_DAY + minutes) // recovery_minutes() * recovery_rate()


@life.move(picks=["days", "minutes"], cites=("Biological Vehicles", "Mechanical Vehicles"))
def vehicle_after_rest(vehicle: Vehicle, days: Days = 0, minutes: Minutes = 0) -> Vehicle:
    """A vehicle after being left alone. Only a living one gets better, and its wound penalty eases as it heals."""
    if vehicle.kind is Kind.MECHANICAL or is_a_wreck(vehicle):
        return vehicle
    healed = min(vehicle.damage, damage_healed(days))
    shaken_off = min(vehicle.non_lethal, non_lethal_healed(days, minutes))
    if healed and we_read(Healing.ONE_AT_A_TIME):
        shaken_off = 0
    damage = vehicle.damage - healed
    penalty = penalty_for_wounds(damage) if healed and vehicle.wound_penalty else vehicle.wound_penalty
    return replace(vehicle, damage=damage, non_lethal=vehicle.non_lethal - shaken_off, wound_penalty=penalty)


@etherole.rule(cites="Biological Vehicles")
def response_to_medicine(kind: Kind) -> bool:
    """Whether a vehicle can fall ill, and be treated with the Medicine skill."""
    return kind is Kind.BIOLOGICAL


@etherole.rule(cites="Mechanical Vehicles", unit="damage/damage")
def damage_after_repairs(damage: Damage, days: Days) -> int:
    """The damage that is left after days of repairs."""
    return max(0, damage - days * repair_rate())


@etherole.rule(cites="Salvage")
def salvage(wrecked: bool) -> None:
    """What can be saved from a wreck is the GM's call. A vehicle that still runs is only repaired."""
    if wrecked:
        raise GmDecides("the GM says whether anything can be salvaged from a wreck")


@life.move(picks=["days", "supplies"], cites=("Vehicle Repairs", "Mechanical Vehicles", "Salvage"))
def vehicle_after_repairs(vehicle: Vehicle, days: Days, supplies: bool = True) -> Vehicle:
    """A machine after days of repairs, which get nowhere without parts, tools and labour."""
    if vehicle.kind is Kind.BIOLOGICAL:
        raise Illegal("an animal heals, and cannot be repaired")
    salvage(is_a_wreck(vehicle))
    if not supplies:
        return vehicle
    penalty = max(0, vehicle.wound_penalty - days * penalty_repair_rate())
    return replace(vehicle, damage=damage_after_repairs(vehicle.damage, days), wound_penalty=penalty)


@etherole.claim("two spells of repairs do as much as one of the same length")
def _repairs_add_up(damage: Damage, first_days: Spell, second_days: Spell) -> bool:
    split = damage_after_repairs(damage_after_repairs(damage, first_days), second_days)
    return split == damage_after_repairs(damage, first_days + second_days)


@etherole.claim("two rests do as much as one of the same length")
def _rests_add_up(first_minutes: Spell, second_minutes: Spell) -> bool:
    split = non_lethal_healed(minutes=first_minutes) + non_lethal_healed(minutes=second_minutes)
    return split == non_lethal_healed(minutes=first_minutes + second_minutes)


etherole.given(
    "an animal with {vehicle.max_health} health, {vehicle.damage} damage and {vehicle.non_lethal} non-lethal damage",
    vehicle={"kind": Kind.BIOLOGICAL},
)
etherole.given("there are no parts to be had", supplies=False)
etherole.given("they have (all )(the )parts and tools( it needs)", supplies=True)
etherole.given("parts and tools are available", supplies=True)
etherole.when("it rests for {days} day(s)", vehicle_after_rest)
etherole.when("it rests for {minutes} minute(s)", vehicle_after_rest)
etherole.when("it is repaired for {days} day(s)", vehicle_after_repairs)
etherole.when("they spend {days} day(s) on repairs( without special powers)", vehicle_after_repairs)
etherole.when("they repair it for {days} day(s)", vehicle_after_repairs)
etherole.then("it carries {answer} non-lethal damage", "vehicle.non_lethal")
etherole.then("a {kind} vehicle can fall ill and be treated", response_to_medicine, answer=True)
etherole.then("a {kind} vehicle can neither fall ill nor be treated", response_to_medicine, answer=False)

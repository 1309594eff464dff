"""A vehicle in play: taking damage, and being destroyed."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Annotated

from annotated_types import Interval

from aswritten import GmDecides, suppose
from aswritten_etherole.classes import Health, VehicleClass, vehicle_stats
from aswritten_etherole.system import etherole

Damage = Annotated[int, Interval(ge=0, le=100)]
Hit = Annotated[int, Interval(ge=0, le=30)]
Penalty = Annotated[int, Interval(ge=0, le=20)]


class Kind(Enum):
    MECHANICAL = auto()
    BIOLOGICAL = auto()


@dataclass(frozen=True)
class Vehicle:
    max_health: Health
    kind: Kind = Kind.MECHANICAL
    damage: Damage = 0
    non_lethal: Damage = 0
    wound_penalty: Penalty = 0
    destroyed: bool = False


class BreakingPoint(Enum):
    BELOW_ZERO = "Damage has to exceed the maximum, so a vehicle still runs at 0 health."
    AT_ZERO = "A vehicle is destroyed as soon as its health is gone."


class FatalDamage(Enum):
    ALL_HITS = "Damage adds up from hit to hit."
    ONE_HIT = "A single hit has to do it."


breaking_point = etherole.ruling(
    "breaking_point",
    BreakingPoint.BELOW_ZERO,
    "Is a vehicle destroyed when its damage exactly equals its maximum health?",
    why='The printed word is "exceeding".',
)
fatal_damage = etherole.ruling(
    "fatal_damage",
    FatalDamage.ALL_HITS,
    "Is it the total damage that destroys a vehicle, or the damage of one hit?",
    why="Health is tracked and repaired point by point, which would hardly matter otherwise.",
)
wound_penalties = etherole.table(
    "wound_penalties",
    dict[int, int](),
    "The wound penalty for each amount of damage. It belongs to the rules for characters, which we do not have.",
    keys=Damage,
    values=Penalty,
)


@etherole.rule(cites=("Total Health", "Size"))
def new_vehicle(vehicle_class: VehicleClass, kind: Kind = Kind.MECHANICAL) -> Vehicle:
    """An undamaged vehicle. The listed health already allows for Size, so nothing is added."""
    return Vehicle(vehicle_stats[vehicle_class].health, kind)


@etherole.rule(cites="Vehicle Destruction")
def is_destroyed(damage: Damage, max_health: Health) -> bool:
    """Whether this much damage destroys a vehicle."""
    return damage > max_health if breaking_point() is BreakingPoint.BELOW_ZERO else damage >= max_health


@etherole.rule(cites=("Damage To Vehicles", "Vehicle Destruction"))
def take_hit(vehicle: Vehicle, hit: Hit) -> Vehicle:
    """A vehicle after a hit has got past its defence."""
    total = vehicle.damage + hit
    counted = total if fatal_damage() is FatalDamage.ALL_HITS else hit
    return replace(vehicle, damage=total, destroyed=vehicle.destroyed or is_destroyed(counted, vehicle.max_health))


@etherole.rule(cites="Wound Penalties")
def penalty_for_wounds(damage: Damage) -> int:
    """The wound penalty that a vehicle suffers for its damage."""
    return wound_penalties[damage] if damage else 0


@etherole.rule(cites="Survivors")
def occupants_survive(wrecked: bool = False) -> bool:
    """Whether those aboard outlive what has happened to the vehicle."""
    if wrecked:
        raise GmDecides("the GM says who lives through a wreck, one by one")
    return True


@etherole.claim("a vehicle with no health left is destroyed")
def _no_health_is_the_end(damage: Damage, max_health: Annotated[int, Interval(ge=1, le=20)]) -> bool:
    suppose(damage >= max_health)
    return is_destroyed(damage, max_health)


etherole.given("a vehicle with {vehicle.max_health} health and {vehicle.damage} damage")
etherole.given("a wound penalty of {vehicle.wound_penalty}")
etherole.given("{damage} damage against a maximum health of {max_health}")
etherole.when("a new class {vehicle_class} vehicle sets out", new_vehicle, into="vehicle")
etherole.when("a fresh class {vehicle_class} animal sets out", new_vehicle, into="vehicle", kind=Kind.BIOLOGICAL)
etherole.when("it takes {hit} damage", take_hit)
etherole.then("its maximum health is {answer}", "vehicle.max_health")
etherole.then("it carries {answer} damage", "vehicle.damage")
etherole.then("it is a wreck", "vehicle.destroyed", answer=True)
etherole.then("it still runs", "vehicle.destroyed", answer=False)
etherole.then("that destroys the vehicle", is_destroyed, answer=True)
etherole.then("the vehicle holds together", is_destroyed, answer=False)
etherole.then("those aboard survive", occupants_survive, answer=True)
etherole.then("whether those aboard survive is {answer}", occupants_survive)

"""A vehicle in play: taking damage, and being destroyed."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Interval, suppose, we_read
from aswritten_etherole.classes import Health, vehicle_stats
from aswritten_etherole.system import STATS, VehicleClass, etherole, life

Damage = Annotated[int, Interval(ge=0, le=100), AlsoTakes(le=100_000)]
Hit = Annotated[int, Interval(ge=0, le=30), AlsoTakes(le=100)]
Penalty = Annotated[int, Interval(ge=0, le=20), AlsoTakes(le=1000)]
# As far as the classes go, which keeps a rule over health, damage and a hit small enough to prove.
ListedHealth = Annotated[int, Interval(ge=1, le=20)]
Kind = Enum("Kind", "MECHANICAL BIOLOGICAL")


@dataclass(frozen=True)
class Vehicle:
    """A hit leaves `wound_penalty` alone, since the table for it is lost. It changes when wounds are reckoned.

    `destroyed` remembers a fatal hit, which damage cannot show if one hit has to do it. Ask `is_a_wreck` instead.
    """

    max_health: Health
    kind: Kind = Kind.MECHANICAL
    damage: Damage = 0
    non_lethal: Damage = 0
    wound_penalty: Penalty = 0
    destroyed: bool = False


@etherole.ruling(why='The printed word is "exceeding".')
class BreakingPoint(Enum):
    """Is a vehicle destroyed when its damage exactly equals its maximum health?"""

    BELOW_ZERO = "Damage has to exceed the maximum, so a vehicle still runs at 0 health."
    AT_ZERO = "A vehicle is destroyed as soon as its health is gone."


@etherole.ruling(why="Health is tracked and repaired point by point, which would hardly matter otherwise.")
class FatalDamage(Enum):
    """Is it the total damage that destroys a vehicle, or the damage of one hit?"""

    ALL_HITS = "Damage adds up from hit to hit."
    ONE_HIT = "A single hit has to do it."


wound_penalties = etherole.table(
    "wound_penalties",
    dict[int, int](),
    "The wound penalty for each amount of damage. It belongs to the rules for characters, which we do not have.",
    keys=Damage,
    values=Penalty,
)


@etherole.rule(cites=(STATS, "Total Health", "Size"))
def new_vehicle(vehicle_class: VehicleClass, kind: Kind = Kind.MECHANICAL) -> Vehicle:
    """An undamaged vehicle. The listed health already allows for Size, so nothing is added."""
    return Vehicle(vehicle_stats[vehicle_class].health, kind)


@etherole.rule(cites="Vehicle Destruction")
def is_destroyed(damage: Damage, max_health: Health) -> bool:
    """Whether this much damage destroys a vehicle."""
    return damage > max_health if we_read(BreakingPoint.BELOW_ZERO) else damage >= max_health


@etherole.rule(cites="Vehicle Destruction")
def fatal_hit(max_health: ListedHealth, earlier_damage: Hit, hit: Hit) -> bool:
    """Whether a hit destroys a vehicle that already carries some damage."""
    return is_destroyed(earlier_damage + hit if we_read(FatalDamage.ALL_HITS) else hit, max_health)


@etherole.rule(cites="Vehicle Destruction")
def is_a_wreck(vehicle: Vehicle) -> bool:
    """Whether a vehicle has been destroyed, by a hit or by all the damage that it carries."""
    adds_up = we_read(FatalDamage.ALL_HITS)
    return vehicle.destroyed or (adds_up and is_destroyed(vehicle.damage, vehicle.max_health))


@life.move(picks=["hit"], cites=("Damage To Vehicles", "Vehicle Destruction"))
def vehicle_after_hit(vehicle: Vehicle, hit: Hit) -> Vehicle:
    """A vehicle after a hit has got past its defence."""
    destroyed = vehicle.destroyed or fatal_hit(vehicle.max_health, vehicle.damage, hit)
    return replace(vehicle, damage=vehicle.damage + hit, destroyed=destroyed)


@etherole.rule(cites="Damage To Vehicles", unit="health/health")
def health_left(vehicle: Vehicle) -> int:
    """A vehicle's maximum health, less the damage that it carries."""
    return vehicle.max_health - vehicle.damage


@etherole.rule(cites="Wound Penalties")
def penalty_for_wounds(damage: Damage) -> int:
    """The wound penalty that a vehicle suffers for its damage."""
    return wound_penalties[damage] if damage else 0


@life.move(cites="Wound Penalties")
def wounded_vehicle(vehicle: Vehicle) -> Vehicle:
    """A vehicle with the wound penalty that its damage brings."""
    return replace(vehicle, wound_penalty=penalty_for_wounds(vehicle.damage))


@etherole.rule(cites="Survivors")
def survival(wrecked: bool = False) -> bool:
    """Whether those aboard outlive the damage to the vehicle itself. Boarders and consoles are other dangers."""
    if wrecked:
        raise GmDecides("the GM says who lives through a wreck, one by one")
    return True


@etherole.claim("of two classes, the one with more Size has more health")
def _size_brings_health(vehicle_class: VehicleClass, other_class: VehicleClass) -> bool:
    suppose(vehicle_stats[vehicle_class].size > vehicle_stats[other_class].size)
    return new_vehicle(vehicle_class).max_health > new_vehicle(other_class).max_health


@etherole.claim("a vehicle with no health left is destroyed")
def _no_health_is_the_end(damage: Damage, max_health: ListedHealth) -> bool:
    suppose(damage >= max_health)
    return is_destroyed(damage, max_health)


etherole.given("a vehicle with {vehicle.max_health} health and {vehicle.damage} damage")
etherole.given("a wound penalty of {vehicle.wound_penalty}")
etherole.given("{damage} damage against a maximum health of {max_health}")
etherole.when("a new class {vehicle_class} vehicle sets out", new_vehicle, into="vehicle", keeps="vehicle_class")
etherole.when(
    "a fresh class {vehicle_class} animal sets out",
    new_vehicle,
    into="vehicle",
    keeps="vehicle_class",
    kind=Kind.BIOLOGICAL,
)
etherole.given("it has {vehicle.max_health} health")
etherole.when("it takes (another ){hit} (more )damage", vehicle_after_hit)
etherole.when("its wounds are reckoned", wounded_vehicle)
etherole.then("it carries {answer} damage", "vehicle.damage")
etherole.then("it has {answer} health( left)", health_left)
etherole.then("it is a wreck", is_a_wreck, answer=True)
etherole.then("it still runs", is_a_wreck, answer=False)
etherole.then("that destroys the vehicle", is_destroyed, answer=True)
etherole.then("the vehicle holds together", is_destroyed, answer=False)
etherole.then("those aboard survive", survival, answer=True)

"""Buying a vehicle with asset points, a piece at a time."""

from dataclasses import dataclass, replace
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, Len
from aswritten_etherole.classes import Stats, cargo_tons
from aswritten_etherole.defences import Armor, ability_to_parry
from aswritten_etherole.energy import max_energy
from aswritten_etherole.mods import (
    Mod,
    Mods,
    fuel_bought,
    has_an_ejection_system,
    is_efficient,
    mods_cost,
    room_bought,
    stat_block,
)
from aswritten_etherole.system import OPTIONAL, STATS, VehicleClass, etherole, life
from aswritten_etherole.terrain import Cost, Setting, Terrain, Terrains, terrain_cost
from aswritten_etherole.weapons import Mounted, WeaponKind

CREATION = "Vehicles At Character Creation"
FITTING = ("design_with_mod", "design_with_new_armor", "design_with_weapon")

AssetPoints = Annotated[int, Interval(ge=0, le=60), AlsoTakes(le=500)]
WeaponRating = Annotated[int, Interval(ge=1, le=10)]


@dataclass(frozen=True)
class Weapon:
    kind: WeaponKind
    rating: WeaponRating


@dataclass(frozen=True)
class Design:
    """What a player has chosen to buy."""

    vehicle_class: VehicleClass
    terrains: Terrains
    armor: Armor = 0
    weapons: Annotated[tuple[Weapon, ...], Len(0, 4), AlsoTakes(le=100)] = ()
    mods: Mods = ()


@dataclass(frozen=True)
class Sheet:
    """What a design amounts to in play."""

    stats: Stats
    most_cargo: int
    energy: int
    armor: int
    parries: bool
    efficient: bool
    ejection_system: bool
    exotic_environments: int


asset_rating_cap = etherole.unspecified(
    "asset_rating_cap",
    "The most points that one asset may have, at the party's tier.",
    domain=AssetPoints,
    unit="point",
)


@etherole.rule(cites=(STATS, CREATION, "Vehicle Class"), unit="point")
def basic_price(vehicle_class: VehicleClass, terrains: Terrains, setting: Setting, gm_price: Cost | None = None) -> int:
    """What a vehicle costs with only its required mods."""
    return vehicle_class + terrain_cost(terrains, setting, gm_price)


@etherole.rule(cites=(OPTIONAL, CREATION, "Armored", "Armed"), unit="point")
def price(design: Design, setting: Setting = Setting.MODERN, gm_price: Cost | None = None) -> int:
    """What a design costs in asset points. Armor and weapons cost their ratings."""
    stat_block(design.vehicle_class, design.mods)  # A mod that the class cannot take has no price.
    arms = design.armor + sum(weapon.rating for weapon in design.weapons)
    return basic_price(design.vehicle_class, design.terrains, setting, gm_price) + arms + mods_cost(design.mods)


@life.bar(but=[*FITTING, "party_points"], cites=CREATION)
def paid_for(cost: Annotated[int, Interval(ge=0, le=60)] = 0, asset_points: AssetPoints | None = None) -> None:
    """A design may be drawn up at any price, but is no vehicle unless the points invested cover it."""
    if asset_points is not None and cost > asset_points:
        raise Illegal("the vehicle costs more than was invested in it")


@etherole.rule(cites=CREATION, unit="point")
def points_left(
    design: Design, asset_points: AssetPoints, setting: Setting = Setting.MODERN, gm_price: Cost | None = None
) -> int:
    """What remains of the points invested, once a design is paid for."""
    cost = price(design, setting, gm_price)
    paid_for(cost, asset_points)
    return asset_points - cost


@life.move(picks=["mod"], cites=CREATION)
def design_with_mod(design: Design, mod: Mod) -> Design:
    """A design with one more mod."""
    mods = (*design.mods, mod)
    stat_block(design.vehicle_class, mods)  # Refuses a mod that clashes, or that the class cannot take.
    return replace(design, mods=mods)


@life.move(picks=["new_armor"], cites="Armored")
def design_with_new_armor(design: Design, new_armor: Armor) -> Design:
    """A design with armor of this rating, in place of any that it had."""
    return replace(design, armor=new_armor)


@life.move(picks=["weapon"], cites=(OPTIONAL, "Armed"))
def design_with_weapon(design: Design, weapon: Weapon) -> Design:
    """A design with one more weapon."""
    return replace(design, weapons=(*design.weapons, weapon))


@etherole.rule(cites="Armed", works_out="mounted_weapons")
def weapons_bought(design: Design) -> Mounted:
    """The kinds of weapon that a design mounts."""
    return frozenset(weapon.kind for weapon in design.weapons)


@etherole.rule(cites=(OPTIONAL, "Vehicle Energy", "Armored", "Armed", "Exotic Environment"))
def sheet(design: Design) -> Sheet:
    """Everything that a design gives its owner."""
    return Sheet(
        stats=stat_block(design.vehicle_class, design.mods),
        most_cargo=cargo_tons(design.vehicle_class, 0, room_bought(design.mods)),
        energy=max_energy(fuel_bought(design.mods), design.vehicle_class),
        armor=design.armor,
        parries=ability_to_parry(weapons_bought(design)),
        efficient=is_efficient(design.mods),
        ejection_system=has_an_ejection_system(design.mods),
        exotic_environments=design.mods.count(Mod.EXOTIC_ENVIRONMENT),
    )


@life.move(sets="asset_points", picks=["contributions"], cites="Party Bought Vehicle Mod Assets", unit="point")
def party_points(contributions: Annotated[tuple[AssetPoints, ...], Len(1, 8)]) -> int:
    """The points that several players put into one vehicle."""
    if sum(contributions) > asset_rating_cap():
        raise GmDecides("the GM says whether the party may go over its tier's cap")
    return sum(contributions)


@etherole.claim("a vehicle never costs less than its class")
def _class_is_the_least(vehicle_class: VehicleClass, terrains: Terrains, setting: Setting, mod: Mod | None) -> bool:
    return price(Design(vehicle_class, terrains, mods=(mod,) if mod else ()), setting) >= vehicle_class


@etherole.claim("a vehicle with one required mod and no others costs its class")
def _plain_costs_its_class(vehicle_class: VehicleClass, terrain: Terrain, setting: Setting) -> bool:
    return basic_price(vehicle_class, frozenset({terrain}), setting) == vehicle_class


etherole.given("a class {design.vehicle_class} design for {design.terrains}")
etherole.given("the player invests {asset_points} points")
etherole.given("the players put in {contributions} points")
etherole.when("they pool their points", party_points)
etherole.when("the player adds {mod}", design_with_mod)
etherole.when("the player adds armor of/with rating( of) {new_armor}", design_with_new_armor)
etherole.when("the player adds rating {new_armor} armor", design_with_new_armor)
etherole.when("the player adds/mounts a rating {weapon.rating} {weapon.kind} weapon", design_with_weapon)
etherole.when("the player adds a {weapon.kind} weapon of rating {weapon.rating}", design_with_weapon)
etherole.then("it costs {answer} point(s)", price)
etherole.then("{answer} point(s) is/are left", points_left)
etherole.then("it has Armor {answer}", sheet, part="armor")
etherole.then("it holds {answer} Energy", sheet, part="energy")
etherole.then("it could haul {answer} tons", sheet, part="most_cargo")
etherole.then("it can enter {answer} exotic environment(s)", sheet, part="exotic_environments")
etherole.then("it has a Parry", sheet, part="parries", answer=True)
etherole.then("it needs no fuel outside combat", sheet, part="efficient", answer=True)
etherole.then("its occupants can eject", sheet, part="ejection_system", answer=True)
etherole.then("the party has {answer} points to spend", party_points)

"""The required mods: whether a vehicle drives, sails or flies."""

from enum import Enum
from typing import Annotated

from aswritten import GmDecides, Illegal, Interval, we_read
from aswritten_etherole.system import etherole

REQUIRED = ("Required Vehicle Mods", "Ground Vehicle", "Aquatic Vehicle", "Flying Vehicle")

Cost = Annotated[int, Interval(ge=0, le=30)]
Terrain = Enum("Terrain", "GROUND WATER AIR")
Setting = Enum("Setting", "MODERN COMMON_FLIGHT FLIGHTLESS")


@etherole.ruling(
    why="It keeps the free versions from flying, and still lets the paid ones be added to a car or a boat."
)
class FreeTerrain(Enum):
    """When does a vehicle that crosses several kinds of terrain get one of them free?"""

    UNLESS_IT_FLIES = "Ground or water is free once, but a vehicle that flies pays for each."
    ALWAYS = "Ground or water is free once, even for a vehicle that flies."
    ONLY_ALONE = "Ground or water is free only for a vehicle that goes nowhere else."


Terrains = frozenset[Terrain]

first_surface_cost = etherole.parameter(
    "first_surface_cost", 0, "The cost of the basic Ground Vehicle or Aquatic Vehicle mod.", domain=Cost, unit="point"
)
added_surface_cost = etherole.parameter(
    "added_surface_cost",
    4,
    "The cost of adding ground or water to a vehicle that goes elsewhere.",
    domain=Cost,
    unit="point",
)
flight_costs = etherole.table(
    "flight_costs",
    {Setting.MODERN: 4, Setting.COMMON_FLIGHT: 0, Setting.FLIGHTLESS: 10},
    "The cost of flight in each kind of setting. In a flightless one it is the least that the GM may ask.",
    keys=Setting,
    values=Cost,
    unit="point",
    more_rows=True,
)


@etherole.rule(cites=("Required Vehicle Mods", "Flying Vehicle"), unit="point")
def flight_cost(setting: Setting, gm_price: Cost | None = None) -> int:
    """What flight costs: the GM's price if they have named one, or else the usual one for the setting."""
    usual = flight_costs[setting]
    if setting is Setting.FLIGHTLESS:
        if gm_price is None:
            raise GmDecides("where nothing flies, the GM has to approve flight and name its price")
        if gm_price < usual:
            raise Illegal(f"where nothing flies, flight costs at least {usual} points")
    return usual if gm_price is None else gm_price


@etherole.rule(cites=("Vehicle Mods", *REQUIRED), unit="point")
def terrain_cost(terrains: Terrains, setting: Setting = Setting.MODERN, gm_price: Cost | None = None) -> int:
    """What the required mods cost."""
    if not terrains:
        raise Illegal("a vehicle has to drive, sail or fly")
    flies, surfaces = Terrain.AIR in terrains, len(terrains - {Terrain.AIR})
    goes_elsewhere = flies if we_read(FreeTerrain.UNLESS_IT_FLIES) else len(terrains) > 1
    one_is_free = we_read(FreeTerrain.ALWAYS) or not goes_elsewhere
    basic = min(1, surfaces) if one_is_free else 0
    flight = flight_cost(setting, gm_price) if flies else 0
    return basic * first_surface_cost() + (surfaces - basic) * added_surface_cost() + flight


@etherole.rule(cites=REQUIRED)
def ability_to_cross(terrains: Terrains, terrain: Terrain, wrecked: bool = False) -> bool:
    """Whether a vehicle functions on the ground, in water or in the air."""
    return terrain in terrains and not wrecked


@etherole.rule(cites="Flying Vehicle")
def ability_to_enter_space(terrains: Terrains, common_space_travel: bool = False, wrecked: bool = False) -> bool:
    """Whether the required mods alone take a vehicle into space."""
    return ability_to_cross(terrains, Terrain.AIR, wrecked) and common_space_travel


etherole.given("a vehicle built for {terrains}")
etherole.given("the GM asks {gm_price} points for flight")
etherole.given("space travel is common", common_space_travel=True)
etherole.then("it functions on/in (the ){terrain}", ability_to_cross, answer=True)
etherole.then("it does not function on/in (the ){terrain}", ability_to_cross, answer=False)
etherole.then("it can go into space", ability_to_enter_space, answer=True)
etherole.then("its required mods cost {answer} point(s)", terrain_cost)
etherole.then("flight costs {answer} point(s)", flight_cost)

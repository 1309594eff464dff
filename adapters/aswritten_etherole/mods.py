"""The optional mods that have a set price."""

from dataclasses import replace
from enum import Enum, auto
from itertools import combinations, permutations
from typing import Annotated

from aswritten import AlsoTakes, Illegal, Interval, Len, suppose, we_read
from aswritten_etherole.classes import SHIFTING, Stats, seats, shifted_class, vehicle_stats
from aswritten_etherole.system import EJECTION, OPTIONAL, STATS, VehicleClass, etherole
from aswritten_etherole.terrain import Cost

PRICED = (OPTIONAL, *SHIFTING, "Extra Fuel", "Efficient", "Exotic Environment", EJECTION)


class Mod(Enum):
    MANEUVERABILITY_1 = auto()
    MANEUVERABILITY_2 = auto()
    EXTRA_FUEL = auto()
    EFFICIENT = auto()
    EXOTIC_ENVIRONMENT = auto()
    EXTRA_PASSENGERS_1 = auto()
    EXTRA_PASSENGERS_2 = auto()
    EJECTION_SYSTEM = auto()


NIMBLER = frozenset({Mod.MANEUVERABILITY_1, Mod.MANEUVERABILITY_2})
ROOMIER = frozenset({Mod.EXTRA_PASSENGERS_1, Mod.EXTRA_PASSENGERS_2})

Mods = Annotated[tuple[Mod, ...], Len(0, 12), AlsoTakes(le=100)]
FewMods = Annotated[tuple[Mod, ...], Len(0, 2)]


@etherole.ruling(
    why="The book says when a mod may be bought again, and two of Extra Passengers 1 would undercut version 2."
)
class Stacking(Enum):
    """Can the Maneuverability and Extra Passengers mods be stacked?"""

    ONE_VERSION = "A vehicle takes version 1 or version 2 of a mod, once."
    BOTH_VERSIONS = "A vehicle may take each version once, and they add up."
    ANY_NUMBER = "A vehicle may take either version as often as it likes."


mod_costs = etherole.table(
    "mod_costs",
    {
        Mod.MANEUVERABILITY_1: 2,
        Mod.MANEUVERABILITY_2: 4,
        Mod.EXTRA_FUEL: 2,
        Mod.EFFICIENT: 1,
        Mod.EXOTIC_ENVIRONMENT: 1,
        Mod.EXTRA_PASSENGERS_1: 1,
        Mod.EXTRA_PASSENGERS_2: 3,
        Mod.EJECTION_SYSTEM: 1,
    },
    "The asset points for each purchase of a mod.",
    keys=Mod,
    values=Cost,
    unit="point",
    more_rows=True,
)
class_shifts = etherole.table(
    "class_shifts",
    {Mod.MANEUVERABILITY_1: -1, Mod.MANEUVERABILITY_2: -2, Mod.EXTRA_PASSENGERS_1: 1, Mod.EXTRA_PASSENGERS_2: 2},
    "How many classes up or down a mod looks for Maneuverability or for passengers.",
    keys=Mod,
    values="-8..8",
    unit="class/classes",
)
repeatable_mods = etherole.parameter(
    "repeatable_mods",
    frozenset({Mod.EXTRA_FUEL, Mod.EXOTIC_ENVIRONMENT}),
    "The mods that the book sells more than once.",
    domain=frozenset[Mod],
)


@etherole.rule(cites=PRICED)
def legal_pairing(mod: Mod, other_mod: Mod) -> bool:
    """Whether one vehicle may have both of two mods, which may be the same one twice."""
    one_family = {mod, other_mod} <= NIMBLER or {mod, other_mod} <= ROOMIER
    if mod is other_mod:
        return mod in repeatable_mods() or (one_family and we_read(Stacking.ANY_NUMBER))
    return not one_family or not we_read(Stacking.ONE_VERSION)


@etherole.rule(cites=PRICED, unit="point")
def mod_price(mod: Mod, earlier_purchases: Annotated[int, Interval(ge=0, le=11)] = 0) -> int:
    """What one purchase of a mod costs. The book asks the same, however often that mod was bought before."""
    return mod_costs[mod]


@etherole.rule(cites=PRICED, unit="point")
def mods_cost(mods: Mods) -> int:
    """What a list of mods costs."""
    _refuse_clashes(mods)
    return sum(mod_price(mod, mods[:index].count(mod)) for index, mod in enumerate(mods))


@etherole.rule(cites=("Vehicle Class", "Speed"))
def top_speed(vehicle_class: VehicleClass, mods: Mods = ()) -> int:
    """A vehicle's Speed. None of the book's mods changes it."""
    return vehicle_stats[vehicle_class].speed


@etherole.rule(cites=SHIFTING, unit="class/classes", works_out="extra_room")
def room_bought(mods: Mods) -> int:
    """How many classes a vehicle goes up, for passengers and cargo."""
    return _shift(mods, ROOMIER)


@etherole.rule(cites="Extra Fuel", works_out="extra_fuel")
def fuel_bought(mods: Mods) -> int:
    """How often Extra Fuel was bought."""
    return mods.count(Mod.EXTRA_FUEL)


@etherole.rule(cites="Efficient", works_out="efficient")
def is_efficient(mods: Mods) -> bool:
    """Whether Efficient was bought."""
    return Mod.EFFICIENT in mods


@etherole.rule(cites=EJECTION, works_out="ejection_system")
def has_an_ejection_system(mods: Mods) -> bool:
    """Whether an ejection system was bought."""
    return Mod.EJECTION_SYSTEM in mods


@etherole.rule(cites=(OPTIONAL, STATS, "Vehicle Class", "Size", *SHIFTING))
def stat_block(vehicle_class: VehicleClass, mods: Mods = ()) -> Stats:
    """A vehicle's stats: those of its class, but for what its mods borrow from other classes."""
    return replace(
        vehicle_stats[vehicle_class],
        speed=top_speed(vehicle_class, mods),
        maneuverability=vehicle_stats[shifted_class(vehicle_class, _shift(mods, NIMBLER))].maneuverability,
        passengers=seats(vehicle_class, room_bought(mods)),
    )


def _shift(mods: tuple[Mod, ...], family: frozenset[Mod]) -> int:
    _refuse_clashes(mods)
    return sum(class_shifts[mod] for mod in mods if mod in family)


def _refuse_clashes(mods: tuple[Mod, ...]) -> None:
    for mod, other in combinations(mods, 2):
        if not legal_pairing(mod, other):
            first, second = (each.name.replace("_", " ").title() for each in (mod, other))
            raise Illegal(f"{first} cannot be bought " + ("twice" if mod is other else f"together with {second}"))


@etherole.claim("the order in which mods are bought makes no difference to their cost")
def _order_does_not_matter(mods: Annotated[tuple[Mod, ...], Len(0, 3)]) -> bool:
    return all(mods_cost(order) == mods_cost(mods) for order in permutations(mods))


@etherole.claim("two classes of extra room have one price")
def _room_has_one_price(mods: FewMods) -> bool:
    suppose(set(mods) <= ROOMIER and sum(class_shifts[mod] for mod in mods) == class_shifts[Mod.EXTRA_PASSENGERS_2])
    return mods_cost(mods) == mod_costs[Mod.EXTRA_PASSENGERS_2]


@etherole.claim("a mod that borrows from another class always helps")
def _borrowing_helps(vehicle_class: VehicleClass, mod: Mod) -> bool:
    suppose(mod in NIMBLER | ROOMIER)
    plain = stat_block(vehicle_class)
    try:
        modded = stat_block(vehicle_class, (mod,))
    except Illegal:
        return False
    return modded.maneuverability > plain.maneuverability or modded.passengers > plain.passengers


etherole.given("it is fitted with {mods}")
etherole.then("the mods cost {answer} point(s)", mods_cost)
etherole.then("it seats {answer} passenger(s)", stat_block, part="passengers")
etherole.then("it is listed with {answer} health", stat_block, part="health")

"""What follows from what, so that the vehicle that was bought is the one that is driven, damaged and jumped from.

The scene `life` keeps five things: the `design`, the `vehicle` with its damage, its `reserves` of Energy, the `ride`,
and the list of `riders`. Each move is beside its rules. What stops many of them at once is here.
"""

from dataclasses import replace

from aswritten import Illegal, Unspecified
from aswritten_etherole.buying import CREATION, FITTING, Design, price
from aswritten_etherole.characters import Role
from aswritten_etherole.classes import ExtraRoom, Passengers, seats_left, vehicle_stats
from aswritten_etherole.damage import Kind, Vehicle, is_a_wreck, is_destroyed, new_vehicle
from aswritten_etherole.defences import Armor
from aswritten_etherole.energy import Reserves, full_reserves, max_energy
from aswritten_etherole.mods import Mod, Mods, fuel_bought, stat_block
from aswritten_etherole.passengers import WITH_A_PASSENGER, Ride, Riders, refuse_if_out
from aswritten_etherole.system import VehicleClass, etherole, life
from aswritten_etherole.terrain import REQUIRED, Cost, Setting, Terrain, Terrains
from aswritten_etherole.weapons import CREW

LEAVING = ("rider_after_stepping_out", "rider_after_bailing_out", "rider_after_ejecting")
WEAR = ("vehicle_after_hit", "wounded_vehicle", "vehicle_after_rest", "vehicle_after_repairs")


@life.bar(but=[*LEAVING, *WEAR], cites="Vehicle Destruction")
def still_running(wrecked: bool = False) -> None:
    """A wreck does nothing more. It can only be left, hit again, or salvaged."""
    if wrecked:
        raise Illegal("the vehicle is a wreck, and has ceased all operations")


@life.bar(only=["ride_after_moving", "ride_after_parking", *LEAVING], cites="Max Passengers")
def room_for_all(
    riders: Riders = WITH_A_PASSENGER,
    vehicle_class: VehicleClass | None = None,
    extra_room: ExtraRoom = 0,
    seats_given_up: Passengers = 0,
) -> None:
    """A vehicle carries one pilot, and no more passengers than it has kept seats for."""
    roles = [rider.role for rider in riders if rider.aboard]
    if roles.count(Role.PILOT) > 1:
        raise Illegal("a vehicle has only one pilot")
    if vehicle_class and roles.count(Role.PASSENGER) > seats_left(vehicle_class, seats_given_up, extra_room):
        raise Illegal("the vehicle does not have that many seats")


@life.bar(only=LEAVING, cites="Passengers")
def rider_as_described(riders: Riders = WITH_A_PASSENGER, role: Role | None = None) -> None:
    """The character whose role a story gives is the first of the riders."""
    if role and role is not riders[0].role:
        raise Illegal(f"the first rider is not the {role.name.lower()}")


@life.bar(only=[*FITTING, "full_reserves"], cites=CREATION)
def off_the_road(on_the_move: bool = False) -> None:
    """Mods are bought, and the tank is filled, before a vehicle sets out or once it is parked."""
    if on_the_move:
        raise Unspecified("the book does not say that a vehicle can be fitted out or fuelled on the move")


@etherole.rule(cites=("Passengers", "Vehicle Destruction"), works_out="piloted")
def is_piloted(riders: Riders = WITH_A_PASSENGER, wrecked: bool = False) -> bool:
    """Whether a pilot is aboard to steer and defend. A wreck has no answer, and so none of the pilot's pools."""
    still_running(wrecked)
    return any(rider.aboard and rider.role is Role.PILOT for rider in riders)


@etherole.rule(cites="Armed", works_out="gunner_left")
def has_left(role: Role, riders: Riders) -> bool:
    """Whether those who set out in this role have all got out."""
    return {rider.aboard for rider in riders if rider.role is role} == {False}


@etherole.rule(cites=CREW, works_out="passengers_left")
def departure_of_the_crew(riders: Riders) -> bool:
    """Whether the passengers have all got out."""
    return has_left(Role.PASSENGER, riders)


@life.bar(only=["lent_pool"], cites=CREW)
def passenger_to_call_on(passengers_left: bool = False) -> None:
    """Only a passenger who is still aboard can help."""
    if passengers_left:
        raise Illegal("the passengers have left the vehicle")


@etherole.rule(cites=CREATION, works_out="vehicle_class")
def class_bought(design: Design) -> int:
    """The class of a design. One that cannot take its mods is no vehicle at all."""
    stat_block(design.vehicle_class, design.mods)
    return design.vehicle_class


@etherole.rule(cites=CREATION, works_out="mods")
def mods_bought(design: Design) -> tuple[Mod, ...]:
    """The optional mods of a design."""
    return design.mods


@etherole.rule(cites=REQUIRED, works_out="terrains")
def terrains_bought(design: Design) -> Terrains:
    """Where a design can go."""
    return design.terrains


@etherole.rule(cites="Armored", works_out="armor")
def armor_bought(design: Design) -> int:
    """The Armor of a design."""
    return design.armor


@etherole.rule(cites=CREATION, unit="point")
def price_as_built(
    vehicle_class: VehicleClass,
    terrains: Terrains = frozenset({Terrain.GROUND}),
    armor: Armor = 0,
    mods: Mods = (),
    setting: Setting = Setting.MODERN,
    gm_price: Cost | None = None,
) -> int:
    """The least that a vehicle can cost, when a story describes it without giving its design."""
    return price(Design(vehicle_class, terrains, armor, mods=mods), setting, gm_price)


@etherole.rule(cites="Speed", works_out="vehicle_speed")
def speed_as_built(vehicle_class: VehicleClass, mods: Mods = ()) -> int:
    """The Speed in a vehicle's stat block."""
    return stat_block(vehicle_class, mods).speed


@etherole.rule(cites="Maneuverability", works_out="maneuverability")
def maneuverability_as_built(vehicle_class: VehicleClass, mods: Mods = ()) -> int:
    """The Maneuverability in a vehicle's stat block."""
    return stat_block(vehicle_class, mods).maneuverability


@etherole.rule(cites="Size", works_out="size")
def size_as_built(vehicle_class: VehicleClass, mods: Mods = ()) -> int:
    """The Size in a vehicle's stat block."""
    return stat_block(vehicle_class, mods).size


@etherole.rule(cites="Total Health", works_out="vehicle")
def vehicle_as_built(vehicle_class: VehicleClass, mods: Mods = (), kind: Kind = Kind.MECHANICAL) -> Vehicle:
    """An undamaged vehicle, with any health that its stat block has over that of its class."""
    vehicle = new_vehicle(vehicle_class, kind)
    extra_health = stat_block(vehicle_class, mods).health - vehicle_stats[vehicle_class].health
    return replace(vehicle, max_health=vehicle.max_health + extra_health)


@etherole.rule(cites="Total Health", unit="health/health", works_out="max_health")
def full_health(vehicle: Vehicle) -> int:
    """The health of a vehicle when it has no damage."""
    return vehicle.max_health


@etherole.rule(cites="Damage To Vehicles", unit="damage/damage", works_out="damage")
def damage_carried(vehicle: Vehicle) -> int:
    """The damage that has not been mended."""
    return vehicle.damage


@etherole.rule(cites="Vehicle Energy", unit="Energy/Energy", works_out="pilot_energy")
def own_energy_left(reserves: Reserves) -> int:
    """The Energy that is left to the pilot, which fuelling the vehicle does not restore."""
    return reserves.character


@etherole.rule(cites=("Parking", "Bailing Out"), works_out="moving")
def is_under_way(ride: Ride, riders: Riders = WITH_A_PASSENGER) -> bool:
    """Whether the rider would be bailing out. That holds for a wreck too, unless it was parked first."""
    refuse_if_out(riders[0])
    return not ride.parked


@etherole.rule(cites="Parking", works_out="on_the_move")
def is_on_the_move(ride: Ride) -> bool:
    """Whether a vehicle has left its starting place, and has not been parked."""
    return ride.space != 0 and not ride.parked


etherole.works_out("cost", price, price_as_built)
etherole.works_out("wrecked", is_a_wreck, is_destroyed)
etherole.works_out("earlier_damage", damage_carried)


def _setting_out(vehicle_class: VehicleClass, kind: Kind) -> dict[str, object]:
    return {
        "design": Design(vehicle_class, frozenset({Terrain.GROUND})),
        "vehicle": new_vehicle(vehicle_class, kind),
        "reserves": full_reserves(max_energy(0, vehicle_class)),
        "ride": Ride(),
        "riders": WITH_A_PASSENGER,
        **dict.fromkeys(["mental", "pilot", "close_combat"], 0),
    }


@life.claim("a vehicle that runs has between no health and full health, and a wreck stays a wreck", start=_setting_out)
def _health_stays_in_bounds(vehicle_before: Vehicle, vehicle: Vehicle) -> bool:
    return vehicle.destroyed or (not vehicle_before.destroyed and 0 <= vehicle.damage <= vehicle.max_health)


@life.claim("a wreck goes no further, and neither gains nor spends Energy", start=_setting_out)
def _a_wreck_is_still(
    vehicle_before: Vehicle, ride_before: Ride, ride: Ride, reserves_before: Reserves, reserves: Reserves
) -> bool:
    return not is_a_wreck(vehicle_before) or (ride, reserves) == (ride_before, reserves_before)


@life.claim("a vehicle never has more Energy than it can hold", start=_setting_out)
def _energy_fits(design: Design, reserves: Reserves) -> bool:
    return reserves.vehicle <= max_energy(fuel_bought(design.mods), design.vehicle_class)


@life.claim("whoever has got out stays where they got out", start=_setting_out)
def _the_departed_stay(riders_before: Riders, riders: Riders) -> bool:
    return all(before.aboard or before == after for before, after in zip(riders_before, riders, strict=True))

"""A vehicle's Energy, and when fuel matters."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, Unspecified
from aswritten_etherole.system import OPTIONAL, VehicleClass, etherole, life

Energy = Annotated[int, Interval(ge=0, le=15), AlsoTakes(le=1000)]
ExtraFuel = Annotated[int, Interval(ge=0, le=10), AlsoTakes(le=45)]
Occasion = Enum("Occasion", "JOURNEY CHASE COMBAT")


@dataclass(frozen=True)
class Reserves:
    """The Energy that is left to a vehicle, and to the character who is using it."""

    vehicle: Energy
    character: Energy


base_energy = etherole.parameter(
    "base_energy", 5, "The maximum Energy of a vehicle without mods.", domain=Energy, unit="Energy/Energy"
)
energy_per_tank = etherole.parameter(
    "energy_per_tank", 1, "The Energy that each purchase of Extra Fuel adds.", domain=Energy, unit="Energy/Energy"
)


@etherole.rule(cites=(OPTIONAL, "Vehicle Energy", "Extra Fuel"), unit="Energy/Energy", works_out="tank")
def max_energy(extra_fuel: ExtraFuel = 0, vehicle_class: VehicleClass = 1) -> int:
    """The most Energy that a vehicle holds, by how often Extra Fuel was bought. It is the same for every class."""
    return base_energy() + extra_fuel * energy_per_tank()


@life.move(picks=["energy", "own_energy"], cites="Vehicle Energy")
def reserves_after_spending(
    reserves: Reserves, energy: Energy, own_energy: bool = False, technopath: bool = False
) -> Reserves:
    """What is left after paying Energy for the vehicle. A Technopath may pay with their own."""
    if own_energy and not technopath:
        raise Illegal("only a Technopath can spend their own Energy for a vehicle")
    if energy > (reserves.character if own_energy else reserves.vehicle):
        raise Unspecified("the book does not say what happens when Energy runs out")
    if own_energy:
        return replace(reserves, character=reserves.character - energy)
    return replace(reserves, vehicle=reserves.vehicle - energy)


@life.move(sets="reserves", cites="Vehicle Energy")
def full_reserves(tank: Energy, pilot_energy: Energy = 0) -> Reserves:
    """The reserves of a vehicle that has been fuelled to its maximum."""
    return Reserves(vehicle=tank, character=pilot_energy)


@life.bar(only=["reserves_after_spending"], cites="Vehicle Energy")
def within_the_tank(reserves: Reserves, tank: Energy | None = None) -> None:
    """A vehicle has no more Energy to spend than it can hold."""
    if tank is not None and reserves.vehicle > tank:
        raise Illegal(f"the vehicle holds at most {tank} Energy")


@etherole.rule(cites=(OPTIONAL, "Vehicles Outside of Combat or Chase Scenes", "Efficient"))
def need_for_fuel(scene: Occasion, efficient: bool = False) -> bool:
    """Whether fuel and upkeep can cost the vehicle Energy."""
    if efficient:
        return scene is Occasion.COMBAT
    if scene is Occasion.JOURNEY:
        raise GmDecides("the GM says whether a journey costs Energy, and how often")
    return True


etherole.given("Extra Fuel bought {extra_fuel} time(s)")
etherole.given("the vehicle has {reserves.vehicle} Energy and the pilot has {reserves.character}")
etherole.given("an Efficient vehicle", efficient=True)
etherole.given("the pilot has {pilot_energy} Energy of their own")
etherole.when("it is fuelled", full_reserves)
etherole.when("the vehicle spends {energy} Energy", reserves_after_spending, own_energy=False)
etherole.when("the pilot pays {energy} Energy in its place", reserves_after_spending, own_energy=True)
etherole.then("a full tank is {answer} Energy", max_energy)
etherole.then("fuel matters in (a ){scene}", need_for_fuel, answer=True)
etherole.then("fuel does not matter in/on a {scene}", need_for_fuel, answer=False)
etherole.then("whether fuel matters on a {scene} is {answer}", need_for_fuel)

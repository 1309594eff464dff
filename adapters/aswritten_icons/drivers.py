"""What a hit on a story's vehicle does to its driver, before any chase."""

from dataclasses import dataclass, replace

from aswritten import Illegal, Unspecified
from aswritten_icons.building import Score, Vehicle
from aswritten_icons.combat import COMBAT, Damage, Defence, occupant_damage, vehicle_after_hit
from aswritten_icons.lining_up import lining_up
from aswritten_icons.system import icons


@dataclass(frozen=True)
class Driver:
    """`stamina` is their own, if a story gives it. `harm` is from the latest hit, if the book says what that did."""

    stamina: Score | None = None
    harm: Damage | None = None


@dataclass(frozen=True)
class Struck:
    parked: Vehicle
    driver: Driver


UNKNOWN = Driver()


@lining_up.move(sets=("parked", "driver"), picks=["damage"], cites=COMBAT)
def take_a_hit(
    vehicle: Vehicle, damage: Damage, defence: Defence = 0, shield_waived: bool = False, driver: Driver = UNKNOWN
) -> Struck:
    """An ordinary hit on the story's vehicle, and whatever of it reaches the driver."""
    after = vehicle_after_hit(vehicle, damage, defence)
    if not (vehicle.stamina or shield_waived):
        return Struck(after, replace(driver, stamina=None, harm=None))
    harm = occupant_damage(vehicle.stamina, damage, defence, shield_waived)
    return Struck(after, replace(driver, stamina=driver.stamina and max(0, driver.stamina - harm), harm=harm))


@icons.rule(cites=COMBAT, unit="damage/damage")
def harm_to_the_driver(driver: Driver, under_way: bool = False, shot_hits: bool = False) -> int:
    """What the driver took from the latest hit."""
    if under_way or shot_hits:
        raise Illegal("only an ordinary hit before a chase is followed through to the driver")
    if driver.harm is None:
        raise Unspecified("there has been no hit, or the hit was on a wreck, of which the book says nothing")
    return driver.harm


@icons.rule(cites=COMBAT, unit="Stamina/Stamina")
def drivers_stamina(driver: Driver, under_way: bool = False, shot_hits: bool = False) -> int:
    """The Stamina that the latest hit has left the driver."""
    harm_to_the_driver(driver, under_way, shot_hits)
    if driver.stamina is None:
        raise Unspecified("nothing gives the driver's Stamina")
    return driver.stamina


icons.when("it is hit for {damage}( damage)", take_a_hit)
icons.when("it takes (another ){damage} (more )damage", take_a_hit)
icons.when("an (ordinary )attack hits the vehicle for {damage}( damage)", take_a_hit)
icons.when("an (ordinary )attack deals/does {damage} damage to the vehicle", take_a_hit)
icons.then("the driver takes {answer} damage", harm_to_the_driver)
icons.then("the driver takes no damage", harm_to_the_driver, answer=0)
icons.then("the driver is unhurt/unharmed", harm_to_the_driver, answer=0)

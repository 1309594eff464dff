"""What a vehicle is: a number of aspects, and the damage that it carries."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, Illegal, Interval, Ladder, we_read
from aswritten_fate.system import fate

Aspects = Annotated[int, Interval(ge=0, le=10)]
AspectLimit = Annotated[int, Interval(ge=0, le=20)]


class Severity(Ladder):
    MILD = 1
    MODERATE = 2
    SEVERE = 3


@dataclass(frozen=True)
class Vehicle:
    """`rugged` is the GM's word that one of the aspects is as tough as Rugged or Military Grade."""

    aspects: Annotated[int, Interval(ge=0, le=10), AlsoTakes(le=50)]
    rugged: bool = False
    consequences: frozenset[Severity] = frozenset()


@fate.ruling(
    why="It stands under Custom Cars, but it is worded for any vehicle, and the damage rules stop at the same number."
)
class AspectMaximum(Enum):
    """Does the maximum number of aspects bind every vehicle, or only work done in a shop?"""

    UNIVERSAL = "No vehicle may pass the maximum, however it comes by its aspects."
    SHOP_WORK_ONLY = "The maximum only stops customising. A group can give its vehicle more."


@fate.ruling(why="If they counted, a dent could turn an average car into an exceptional one.")
class DamageAspects(Enum):
    """Consequences are aspects in Fate. Do they count among a vehicle's aspects?"""

    NOT_COUNTED = "Only the vehicle's own aspects are counted."
    COUNTED = "Each consequence counts as one more aspect on the vehicle."


most_aspects = fate.parameter(
    "most_aspects", 5, "The most aspects that a vehicle may have.", domain=AspectLimit, unit="aspect"
)


@fate.rule(cites="Custom Cars", unit="aspect")
def allowed_aspects(aspects: Aspects) -> int:
    """How many of these aspects one vehicle may keep."""
    return min(aspects, most_aspects()) if we_read(AspectMaximum.UNIVERSAL) else aspects


@fate.rule(cites="Custom Cars")
def new_vehicle(aspects: Aspects, rugged: bool = False) -> Vehicle:
    """An undamaged vehicle, if it may have so many aspects."""
    refuse_too_many(aspects)
    refuse_rugged_without_aspects(aspects, rugged)
    return Vehicle(aspects, rugged)


@fate.rule(cites=["Custom Cars", "Vehicle Damage"], unit="aspect", works_out="aspects")
def counted_aspects(vehicle: Vehicle) -> int:
    """The number of aspects that sets a vehicle's consequence slots and the difficulty of working on it."""
    refuse_rugged_without_aspects(vehicle.aspects, vehicle.rugged)
    if we_read(DamageAspects.COUNTED):
        return vehicle.aspects + len(vehicle.consequences)
    return vehicle.aspects


@fate.rule(cites="Vehicle Damage", works_out="rugged")
def tough_vehicle(vehicle: Vehicle) -> bool:
    """Whether one of a vehicle's aspects is as tough as Rugged."""
    refuse_rugged_without_aspects(vehicle.aspects, vehicle.rugged)
    return vehicle.rugged


@fate.rule(cites="Repair", works_out="damaged")
def need_for_repair(vehicle: Vehicle) -> bool:
    """Whether a vehicle carries any damage."""
    return bool(vehicle.consequences)


def refuse_rugged_without_aspects(aspects: int, rugged: bool) -> None:
    if rugged and aspects == 0:
        raise Illegal("Rugged is an aspect, so a vehicle with none cannot be Rugged")


def refuse_too_many(aspects: int) -> None:
    if aspects > allowed_aspects(aspects):
        raise Illegal(f"a vehicle may have at most {most_aspects()} aspects")


fate.unit("aspect", "aspects")
fate.words("rugged", {True: "Rugged", False: "not Rugged"})
fate.words("tough_aspect", {True: "an aspect like Rugged", False: "an ordinary aspect"})

# "A vehicle" is for one question about a count of aspects; "our car" is followed through a story.
fate.given("a vehicle with {aspects} aspect(s)")
fate.given("an ordinary vehicle with {aspects} aspect(s)", rugged=False)
fate.given("a Rugged vehicle with {aspects} aspect(s)", rugged=True)
fate.given("our car has {vehicle.aspects} aspect(s)")
fate.given("our car counts as Rugged", vehicle={"rugged": True})
fate.given("our car carries {vehicle.consequences} damage")
fate.then("our car now has {answer} aspect(s)", "vehicle.aspects")
fate.then("our car is Rugged", tough_vehicle, answer=True)
fate.then("our car is no longer Rugged", tough_vehicle, answer=False)
fate.then("our car carries {answer} damage", "vehicle.consequences")
fate.then("our car is (fully )repaired", "vehicle.consequences", answer=frozenset())
fate.then("our car is as good as new", "vehicle.consequences", answer=frozenset())

"""Custom Cars: adding and removing aspects with Crafts."""

from dataclasses import replace
from enum import Enum
from typing import Annotated

from annotated_types import Interval

from aswritten import Illegal, suppose
from aswritten_fate.damage import damaged_vehicle, vehicle_slots
from aswritten_fate.overcome import Difficulty, Outcome, Rating, Skill, job_done, overcome
from aswritten_fate.repair import vehicle_next_session
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Aspects, Vehicle, counted_aspects, most_aspects, new_vehicle, refuse_too_many


class AspectCount(Enum):
    BEFORE_THE_WORK = "Count the aspects that the vehicle has when it comes into the shop."
    AFTER_THE_WORK = "Count the aspects that it will have if the work succeeds."


class LostSlot(Enum):
    STILL_DAMAGED = "The consequence stays until it is repaired."
    CLEARED = "The consequence goes with its slot."


baseline_difficulty = fate.parameter(
    "baseline_difficulty", 0, "The difficulty of customising, before aspects are counted.", domain=Difficulty
)
difficulty_per_aspect = fate.parameter(
    "difficulty_per_aspect",
    2,
    "What each aspect on a vehicle adds to the difficulty of customising it.",
    domain=Annotated[int, Interval(ge=0, le=10)],
)
aspect_count = fate.ruling(
    "aspect_count",
    AspectCount.BEFORE_THE_WORK,
    "Is the difficulty of customising set by the aspects before the work, or after it?",
    why="Counted afterwards, no aspect could ever be added at the baseline difficulty.",
)
lost_slot = fate.ruling(
    "lost_slot",
    LostSlot.STILL_DAMAGED,
    "What becomes of a consequence when removing an aspect takes away its slot?",
    why="Stripping a part from a car should not mend it for free.",
)


@fate.rule(cites="Custom Cars")
def customising_skill(shop: bool, tools: bool) -> Skill:
    """The skill that customising takes, if the work can be tried at all."""
    if not shop:
        raise Illegal("customising needs a shop")
    if not tools:
        raise Illegal("customising needs the right tools")
    return Skill.CRAFTS


@fate.rule(cites="Custom Cars")
def adding_difficulty(aspects: Aspects) -> int:
    """The difficulty of adding an aspect to a vehicle that has so many."""
    if aspects >= most_aspects():
        raise Illegal(f"customising cannot take a vehicle past {most_aspects()} aspects")
    return _difficulty(before=aspects, after=aspects + 1)


@fate.rule(cites="Custom Cars")
def removing_difficulty(aspects: Aspects) -> int:
    """The difficulty of removing an aspect from a vehicle that has so many."""
    refuse_too_many(aspects)
    _refuse_bare(aspects)
    return _difficulty(before=aspects, after=aspects - 1)


@fate.rule(cites="Custom Cars")
def customise(crafts: Rating, aspects: Aspects) -> Outcome:
    """The Crafts roll to add one aspect to a vehicle that has so many, given a shop and tools."""
    return overcome(crafts, adding_difficulty(aspects))


@fate.rule(cites="Custom Cars")
def vehicle_after_adding(vehicle: Vehicle, crafts: Rating) -> Vehicle:
    """The vehicle after one try at adding an aspect."""
    if job_done(customise(crafts, counted_aspects(vehicle))):
        return replace(vehicle, aspects=vehicle.aspects + 1)
    return vehicle


@fate.rule(cites=["Custom Cars", "Vehicle Damage"])
def stripped_vehicle(vehicle: Vehicle) -> Vehicle:
    """The vehicle with one aspect fewer. A tough aspect is taken to be the last to go."""
    refuse_too_many(vehicle.aspects)
    _refuse_bare(vehicle.aspects)
    left = vehicle.aspects - 1
    stripped = replace(vehicle, aspects=left, rugged=vehicle.rugged and left > 0)
    if lost_slot() is LostSlot.CLEARED:
        lost = set(vehicle_slots(vehicle)) - set(vehicle_slots(stripped))
        return replace(stripped, consequences=stripped.consequences - lost)
    return stripped


@fate.rule(cites="Custom Cars")
def vehicle_after_removing(vehicle: Vehicle, crafts: Rating, feasible: bool = True) -> Vehicle:
    """The vehicle after one try at removing an aspect. Whether that is feasible is the GM's call."""
    if not feasible:
        raise Illegal("that aspect cannot be taken off the vehicle")
    if job_done(overcome(crafts, removing_difficulty(counted_aspects(vehicle)))):
        return stripped_vehicle(vehicle)
    return vehicle


def _difficulty(before: int, after: int) -> int:
    counted = before if aspect_count() is AspectCount.BEFORE_THE_WORK else after
    return baseline_difficulty() + difficulty_per_aspect() * counted


def _refuse_bare(aspects: int) -> None:
    if aspects == 0:
        raise Illegal("the vehicle has no aspect to remove")


@fate.claim("undoing a change is as hard as making it")
def _undoing_is_as_hard(aspects: Aspects) -> bool:
    return removing_difficulty(aspects + 1) == adding_difficulty(aspects)


@fate.claim("removing an aspect leaves a slot for every consequence")
def _consequences_keep_their_slots(vehicle: Vehicle) -> bool:
    suppose(vehicle.consequences.issubset(vehicle_slots(vehicle)))
    stripped = stripped_vehicle(vehicle)
    return stripped.consequences.issubset(vehicle_slots(stripped))


@fate.claim(
    "a vehicle's aspects change one at a time and stay within the maximum",
    start=new_vehicle,
    moves=[vehicle_after_adding, vehicle_after_removing, damaged_vehicle, vehicle_next_session],
)
def _aspects_stay_in_bounds(before: Vehicle, after: Vehicle) -> bool:
    return abs(after.aspects - before.aspects) <= 1 and 0 <= after.aspects <= most_aspects()


fate.given("a shop and the right tools", shop=True, tools=True)
fate.given("the right tools but no shop", shop=False, tools=True)
fate.given("a shop without the right tools", shop=True, tools=False)
fate.given("a mechanic with Crafts {crafts}")
fate.given("the GM finds that the aspect cannot come off", feasible=False)
fate.when("the mechanic tries to add an aspect", vehicle_after_adding)
fate.when("the mechanic tries to remove an aspect", vehicle_after_removing)
fate.when("an aspect comes off our car", stripped_vehicle)
fate.then("adding an aspect has difficulty {answer}", adding_difficulty)
fate.then("removing an aspect has difficulty {answer}", removing_difficulty)
fate.then("the Crafts roll is a {answer}", customise)

"""Custom Cars: adding and removing aspects with Crafts."""

from dataclasses import replace
from enum import Enum

from aswritten import Illegal, suppose, we_read
from aswritten_fate.damage import vehicle_slots
from aswritten_fate.overcome import Difficulty, Outcome, Rating, Skill, job_done, name_outcomes, overcome
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Aspects, Vehicle, counted_aspects, most_aspects, refuse_too_many, tough_vehicle


@fate.ruling(why="Counted afterwards, no aspect could ever be added at the baseline difficulty.")
class AspectCount(Enum):
    """Is the difficulty of customising set by the aspects before the work, or after it?"""

    BEFORE_THE_WORK = "Count the aspects that the vehicle has when it comes into the shop."
    AFTER_THE_WORK = "Count the aspects that it will have if the work succeeds."


@fate.ruling(why="Stripping a part from a car should not mend it for free.")
class LostSlot(Enum):
    """What becomes of a consequence when removing an aspect takes away its slot?"""

    STILL_DAMAGED = "The consequence stays until it is repaired."
    CLEARED = "The consequence goes with its slot."


baseline_difficulty = fate.parameter(
    "baseline_difficulty", 0, "The difficulty of customising, before aspects are counted.", domain=Difficulty
)
difficulty_per_aspect = fate.parameter(
    "difficulty_per_aspect",
    2,
    "What each aspect on a vehicle adds to the difficulty of customising it.",
    domain="0..10",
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
    """The difficulty of adding an aspect, by how many aspects the vehicle already has."""
    if aspects >= most_aspects():
        raise Illegal(f"customising cannot take a vehicle past {most_aspects()} aspects")
    return _difficulty(before=aspects, after=aspects + 1)


@fate.rule(cites="Custom Cars")
def removing_difficulty(aspects: Aspects) -> int:
    """The difficulty of removing an aspect, by how many aspects the vehicle already has."""
    refuse_too_many(aspects)
    _refuse_bare(aspects)
    return _difficulty(before=aspects, after=aspects - 1)


@fate.rule(cites="Custom Cars")
def customise(crafts: Rating, aspects: Aspects, shop: bool = True, tools: bool = True) -> Outcome:
    """The Crafts roll to add one aspect, by how many aspects the vehicle already has."""
    customising_skill(shop, tools)
    return overcome(crafts, adding_difficulty(aspects))


@fate.rule(cites="Custom Cars")
def customising_works(crafts: Rating, aspects: Aspects, shop: bool = True, tools: bool = True) -> bool:
    """Whether one try adds an aspect, by how many aspects the vehicle already has."""
    return job_done(customise(crafts, aspects, shop, tools))


@fate.rule(cites="Custom Cars")
def removal_roll(
    crafts: Rating,
    vehicle: Vehicle,
    shop: bool = True,
    tools: bool = True,
    feasible: bool = True,
    tough_aspect: bool = False,
) -> Outcome:
    """The Crafts roll to remove one aspect. Whether that is feasible is the GM's call."""
    customising_skill(shop, tools)
    _refuse_absent(vehicle, tough_aspect)
    if not feasible:
        raise Illegal("that aspect cannot be taken off the vehicle")
    return overcome(crafts, removing_difficulty(counted_aspects(vehicle)))


@fate.rule(cites=["Custom Cars", "Vehicle Damage"])
def stripped_vehicle(vehicle: Vehicle, tough_aspect: bool = False) -> Vehicle:
    """The vehicle with one aspect fewer: its tough one if that is named or is all that it has, or else another."""
    _refuse_absent(vehicle, tough_aspect)
    refuse_too_many(vehicle.aspects)
    _refuse_bare(vehicle.aspects)
    left = vehicle.aspects - 1
    stripped = replace(vehicle, aspects=left, rugged=vehicle.rugged and left > 0 and not tough_aspect)
    if we_read(LostSlot.CLEARED):
        lost = set(vehicle_slots(vehicle)) - set(vehicle_slots(stripped))
        return replace(stripped, consequences=stripped.consequences - lost)
    return stripped


def _difficulty(before: int, after: int) -> int:
    counted = before if we_read(AspectCount.BEFORE_THE_WORK) else after
    return baseline_difficulty() + difficulty_per_aspect() * counted


def _refuse_absent(vehicle: Vehicle, tough_aspect: bool) -> None:
    if not tough_vehicle(vehicle) and tough_aspect:
        raise Illegal("the vehicle has no aspect like Rugged to remove")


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


fate.words("customising_works", {True: "works", False: "does not work"})
fate.words("shop", {True: "in a shop", False: "no shop"})
fate.words("tools", {True: "the right tools", False: "without the right tools"})

fate.given("a shop without the right tools", shop=True, tools=False)
fate.given("it is in a shop with the right tools", shop=True, tools=True)
fate.given("a mechanic with Crafts {crafts}")
fate.given("the GM finds that the aspect cannot come off", feasible=False)
fate.then("adding an aspect has difficulty {answer}", adding_difficulty)
fate.then("removing an aspect has difficulty {answer}", removing_difficulty)
fate.then("the work takes {answer}", customising_skill)
fate.then("the new aspect goes on", customising_works, answer=True)
name_outcomes("the Crafts roll", customise)

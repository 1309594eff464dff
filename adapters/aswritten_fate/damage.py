"""Vehicle Damage: consequence slots, and spending them to rescue a Drive roll."""

from dataclasses import replace
from enum import Enum
from typing import Annotated

from aswritten import Illegal, Interval, Ladder, Len, Origin, we_read
from aswritten_fate.overcome import Outcome, job_done, name_outcomes, outcome_of_shifts
from aswritten_fate.system import fate
from aswritten_fate.vehicles import (
    AspectLimit,
    Aspects,
    Severity,
    Vehicle,
    counted_aspects,
    refuse_rugged_without_aspects,
    refuse_too_many,
)

Shortfall = Annotated[int, Interval(ge=1, le=20)]
Slots = Annotated[tuple[Severity, ...], Len(0, len(Severity))]
StressBox = Annotated[int, Interval(ge=1, le=6)]


class Grade(Ladder):
    AVERAGE = 1
    EXCEPTIONAL = 2
    # The book stops short of this, but a house rule or a large group can get there.
    BEYOND_EXCEPTIONAL = 3


@fate.ruling(why="The book prints no restriction, and a tough aspect should not cost a vehicle the slots that it had.")
class SevereSlot(Enum):
    """Is a rugged vehicle's severe slot an extra one, and can an average vehicle have it?"""

    ADDED = "Any rugged vehicle has a severe slot as well as its others."
    A_REPLACEMENT = "A rugged vehicle has a severe slot in place of its others."
    EXCEPTIONAL_ONLY = "The severe slot is added, but never to an average vehicle."


@fate.ruling(why="If any would do, a severe consequence would buy no more than a mild one.")
class Rescue(Enum):
    """Does any consequence rescue a failed Drive roll, or must it be big enough?"""

    BY_VALUE = "The consequence adds its value to the roll, which may not be enough."
    AUTOMATIC = "Any consequence turns any failure into a success."


most_average_aspects = fate.parameter(
    "most_average_aspects", 3, "The most aspects that an average vehicle has.", domain=AspectLimit, unit="aspect"
)
most_exceptional_aspects = fate.parameter(
    "most_exceptional_aspects",
    5,
    "The most aspects that an exceptional vehicle has.",
    domain=AspectLimit,
    unit="aspect",
)
grade_slots = fate.table(
    "grade_slots",
    {Grade.AVERAGE: frozenset({Severity.MILD}), Grade.EXCEPTIONAL: frozenset({Severity.MILD, Severity.MODERATE})},
    "The consequences that a vehicle of each grade can take.",
    keys=Grade,
    values=frozenset[Severity],
)
rugged_slot = fate.parameter("rugged_slot", Severity.SEVERE, "The consequence that a tough aspect lets a vehicle take.")
stress_boxes = fate.parameter(
    "stress_boxes", 0, "How many stress boxes a vehicle has.", domain="0..6", unit="box/boxes"
)
consequence_value = fate.table(
    "consequence_value",
    {Severity.MILD: 2, Severity.MODERATE: 4, Severity.SEVERE: 6},
    "What taking each consequence adds to a roll.",
    keys=Severity,
    values="0..20",
    origin=Origin("Extreme Effort, in the Fate System Toolkit reference document", "one source, the publisher's own"),
)


@fate.rule(cites="Vehicle Damage")
def vehicle_grade(aspects: Aspects) -> Grade:
    """Whether a vehicle is average or exceptional, from its number of aspects."""
    refuse_too_many(aspects)
    if aspects <= most_average_aspects():
        return Grade.AVERAGE
    return Grade.EXCEPTIONAL if aspects <= most_exceptional_aspects() else Grade.BEYOND_EXCEPTIONAL


@fate.rule(cites="Vehicle Damage")
def rugged_slots(grade: Grade) -> frozenset[Severity]:
    """The consequences that a vehicle of some grade can take when one of its aspects is a tough one."""
    usual = grade_slots[grade]
    if we_read(SevereSlot.A_REPLACEMENT):
        return frozenset({rugged_slot()})
    if we_read(SevereSlot.EXCEPTIONAL_ONLY) and grade is Grade.AVERAGE:
        return usual
    return usual | {rugged_slot()}


@fate.rule(cites="Vehicle Damage")
def consequence_slots(aspects: Aspects, rugged: bool = False) -> tuple[Severity, ...]:
    """The consequences that a vehicle can take, mildest first. Whether it counts as rugged is the GM's call."""
    refuse_rugged_without_aspects(aspects, rugged)
    grade = vehicle_grade(aspects)
    return tuple(sorted(rugged_slots(grade) if rugged else grade_slots[grade]))


@fate.rule(cites="Vehicle Damage")
def vehicle_slots(vehicle: Vehicle) -> tuple[Severity, ...]:
    """All of one vehicle's consequence slots, filled or not."""
    return consequence_slots(counted_aspects(vehicle), vehicle.rugged)


@fate.rule(cites="Vehicle Damage")
def open_slots(vehicle: Vehicle) -> tuple[Severity, ...]:
    """The consequences that a vehicle can still take."""
    return tuple(slot for slot in vehicle_slots(vehicle) if slot not in vehicle.consequences)


@fate.rule(cites="Vehicle Damage")
def room_for_a_consequence(slots: Slots, severity: Severity) -> bool:
    """Whether a vehicle with these slots open can take a consequence of this severity."""
    return severity in slots


@fate.rule(cites=["Vehicle Damage", "Repair"])
def damaged_vehicle(vehicle: Vehicle, severity: Severity) -> Vehicle:
    """The vehicle with one more consequence."""
    if not room_for_a_consequence(open_slots(vehicle), severity):
        raise Illegal(f"the vehicle has no open {severity.name.lower()} slot")
    return replace(vehicle, consequences=vehicle.consequences | {severity})


@fate.rule(
    cites="Vehicle Damage",
    origin=Origin("Extra Effort, in the Fate System Toolkit reference document", "one source, the publisher's own"),
)
def extra_effort_bonus(stress_box: StressBox) -> int:
    """What marking one of a vehicle's stress boxes would add to a roll, under the rule that the book names."""
    if stress_box > stress_boxes():
        raise Illegal("the vehicle has no such stress box to mark")
    return stress_box


@fate.rule(cites="Vehicle Damage")
def rescued_roll(shortfall: Shortfall, severity: Severity, slots: Slots = tuple(Severity)) -> Outcome:
    """What a Drive roll that failed by so much becomes when the vehicle takes a consequence, if it has that slot."""
    if severity not in slots:
        raise Illegal(f"the vehicle has no {severity.name.lower()} slot open")
    outcome = outcome_of_shifts(consequence_value[severity] - shortfall)
    return max(outcome, Outcome.SUCCESS) if we_read(Rescue.AUTOMATIC) else outcome


@fate.rule(cites="Vehicle Damage")
def cheapest_rescue(vehicle: Vehicle, shortfall: Shortfall) -> Severity | None:
    """The mildest single consequence that would save a failed Drive roll. With none, the failure stands."""
    return next((slot for slot in open_slots(vehicle) if job_done(rescued_roll(shortfall, slot))), None)


@fate.claim("every vehicle has exactly one mild slot")
def _one_mild_slot(aspects: Aspects, rugged: bool) -> bool:
    return consequence_slots(aspects, rugged).count(Severity.MILD) == 1


@fate.claim("one more aspect never costs a vehicle a slot")
def _slots_never_shrink(aspects: Aspects, rugged: bool) -> bool:
    return set(consequence_slots(aspects, rugged)) <= set(consequence_slots(aspects + 1, rugged))


@fate.claim("a vehicle with a severe slot has a moderate one")
def _severe_implies_moderate(aspects: Aspects, rugged: bool) -> bool:
    slots = consequence_slots(aspects, rugged)
    return Severity.MODERATE in slots or Severity.SEVERE not in slots


fate.works_out("slots", open_slots, consequence_slots)

fate.given("the Drive roll fails by {shortfall}")
fate.given("the vehicle takes a {severity} consequence for it")
fate.then("a vehicle has {answer} stress box(es)", stress_boxes)
fate.then("it has slots for {answer}", consequence_slots)
fate.then("our car can still take {answer}", open_slots)
fate.then("our car can take a {severity} consequence", room_for_a_consequence, answer=True)
fate.then("our car cannot take a/another {severity} consequence/one", room_for_a_consequence, answer=False)
fate.then("our car cannot take any more( consequences)", open_slots, answer=())
fate.then("the roll becomes a {answer}", rescued_roll)
name_outcomes("the rescued roll", rescued_roll)
fate.then("a {answer} consequence would save the roll", cheapest_rescue)
fate.then("the failure stands", cheapest_rescue, answer="none")

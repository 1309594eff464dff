"""A built vehicle in another shape: with points moved, or in another of its forms."""

from dataclasses import replace
from enum import Enum
from math import ceil

from aswritten import GmDecides, Illegal, Unspecified, we_read
from aswritten_icons.building import (
    Count,
    Feature,
    Form,
    Vehicle,
    feature_gain,
    form_level,
    new_vehicle,
    points_per_feature,
    raised,
    speed_gain,
)
from aswritten_icons.system import icons
from aswritten_icons.wrecks import working

_SCORES = ("speed", "coordination", "strength", "prowess", "stamina", "travel_level")


@icons.ruling(
    why="It is one vehicle that transforms, and otherwise a single feature would buy nearly a whole second Stamina."
)
class OtherForms(Enum):
    """Do a vehicle's other forms share its features and its damage?"""

    SHARED = "Another form is the same vehicle with every score lowered, so it has the same features and damage."
    SEPARATE = "Another form is a new vehicle of the lower level, with no features and a Stamina of its own."


def _worth_of_a_point(feature: Feature) -> int:
    """Prowess cannot be bought, but it is an attribute, so points can be moved to it."""
    return points_per_feature() if feature is Feature.PROWESS else feature_gain(feature)


def features_in(vehicle: Vehicle) -> int:
    """The fewest features that could have raised a new vehicle to these scores. Speed may come with travel power."""
    new = new_vehicle(vehicle.power_level)
    above = {each: getattr(vehicle, each.value) - getattr(new, each.value) for each in Feature}
    above[Feature.SPEED] -= above[Feature.TRAVEL_POWER] if speed_gain(Feature.TRAVEL_POWER) else 0
    return sum(ceil(points / (_worth_of_a_point(each) or 1)) for each, points in above.items() if points)


@icons.rule(cites="Vehicle")
def vehicle_after_moving_points(
    vehicle: Vehicle, taken_from: Feature, feature: Feature, count: Count = 1, gm_allows_moving: bool | None = None
) -> Vehicle:
    """The vehicle after points are moved from one score or extra to another. A point is what one feature buys."""
    if gm_allows_moving is None:
        raise GmDecides("the GM says whether points may be moved")
    if not gm_allows_moving:
        raise Illegal("the GM does not let points be moved")
    less = raised(working(vehicle), taken_from, -count, _worth_of_a_point(taken_from))
    if getattr(less, taken_from.value) < 0 or less.speed < 0 or less.forms < 1:
        raise Illegal("it does not have that many points there")
    moved = raised(less, feature, count, _worth_of_a_point(feature))
    if not all(getattr(moved, score) for score in _SCORES):
        raise Unspecified("the book does not say whether a score can be given up altogether")
    return moved


@icons.rule(cites="Vehicle")
def vehicle_in_form(vehicle: Vehicle, form: Form) -> Vehicle:
    """A vehicle's scores in one of its forms, given its scores in the form that it was built in."""
    if form > vehicle.forms:
        raise Illegal("it has not bought that many forms")
    level = form_level(vehicle.power_level, form)
    if form > 1 and we_read(OtherForms.SEPARATE):
        return new_vehicle(level)
    lowered = {score: max(0, getattr(vehicle, score) - (vehicle.power_level - level)) for score in _SCORES}
    return replace(vehicle, power_level=level, **lowered)


icons.given("the GM lets points be moved", gm_allows_moving=True)
icons.when("they move {count} point(s) from {taken_from} to {feature}", vehicle_after_moving_points)
icons.then("the second form has/is (power )level {answer}", vehicle_in_form, form=2, part="power_level")
for _score in ("Speed", "Coordination", "Strength", "Prowess", "Stamina"):
    icons.then(f"in form {{form}} it has {_score} {{answer}}", vehicle_in_form, part=_score.lower())

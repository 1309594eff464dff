"""Building a vehicle: its level, the features that it can buy, its other forms, and a team's purchase."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, Len, suppose, we_read
from aswritten_icons.scores import HIGHEST, Small, VehicleLevel
from aswritten_icons.system import icons

Score = Annotated[int, Interval(ge=0, le=30), AlsoTakes(le=HIGHEST)]
Rate = Annotated[int, Interval(ge=1, le=10)]
Count = Annotated[int, Interval(ge=1, le=20), AlsoTakes(le=HIGHEST)]
Form = Annotated[int, Interval(ge=1, le=6)]
Contributions = Annotated[tuple[Annotated[int, Interval(ge=0, le=5)], ...], Len(1, 5)]


class Feature(Enum):
    """What one extra feature can be spent on. Each value is the part of a vehicle that it raises."""

    PASSENGERS = "passengers"
    SPEED = "speed"
    COORDINATION = "coordination"
    STRENGTH = "strength"
    PROWESS = "prowess"
    STAMINA = "stamina"
    TRAVEL_POWER = "travel_level"
    OTHER_POWERS = "other_power_levels"
    TRANSFORMING = "forms"


@dataclass(frozen=True)
class Vehicle:
    """`passengers` leaves out the driver, and `forms` counts the one that it was built in."""

    power_level: VehicleLevel
    speed: Score
    coordination: Score
    strength: Score
    prowess: Score
    stamina: Score
    travel_level: Score
    passengers: Annotated[int, Interval(ge=0, le=101), AlsoTakes(le=5 * HIGHEST)]
    other_power_levels: Score = 0
    forms: Form = 1
    features_spent: Score = 0


@icons.ruling(why="Twice is the word that does the work, and the rounding looks like a leftover from a draft.")
class Budget(Enum):
    """Does a vehicle get twice its level in features, or half? Only a half could need rounding down."""

    TWICE = "A vehicle has twice its level in features, and the rounding is idle."
    HALF = "A vehicle has half its level in features, rounded down."


@icons.ruling(why="The list names the other three abilities, and the GM can already move points.")
class BuyingProwess(Enum):
    """Can a feature raise Prowess?"""

    FORBIDDEN = "Prowess is left off the list on purpose."
    ALLOWED = "Prowess was left off by a slip, and costs what the other abilities do."


@icons.ruling(why="Speed is sold on its own at the same price, and nobody would buy it otherwise.")
class TravelUpgrade(Enum):
    """Does a better travel power make a vehicle faster in a chase?"""

    SEPARATE = "Raising the travel power leaves Speed alone."
    FASTER = "Raising the travel power raises Speed with it."


@icons.ruling(why="The same feature at the same price should buy the same thing.")
class ThirdForm(Enum):
    """What level is a vehicle's third form?"""

    ONE_LEVEL_DOWN = "Every further form is a level below the vehicle itself."
    TWO_LEVELS_DOWN = "Each form is a level below the form before it."


@icons.ruling(why="The first form that is bought is called the second.")
class FirstForm(Enum):
    """Does a vehicle's first form count toward its limit of modes?"""

    COUNTED = "The form that it was built in is one of its modes."
    FREE = "The limit is on modes bought as features."


@icons.ruling(why="Its other form would have no Stamina, and so be disabled from the start.")
class EmptyForm(Enum):
    """Can a level 1 vehicle transform?"""

    FORBIDDEN = "No form can be below level 1."
    ALLOWED = "A form can be level 0, with every score at 0."


@icons.ruling(why="There would be nothing to pool, and no rate, if one point bought it all.")
class TeamPrice(Enum):
    """Does a point of a team's Determination buy a level of Vehicle, or the whole power?"""

    PER_LEVEL = "Each point of Determination buys one level."
    PER_POWER = "One point buys the whole power, and its level is found as for any other."


base_passengers = icons.parameter(
    "base_passengers", 1, "Passengers that a vehicle carries as built.", domain=Small, unit="passenger"
)
features_per_level = icons.parameter(
    "features_per_level", 2, "Extra features for each level of Vehicle.", domain=Small, unit="feature"
)
levels_per_feature = icons.parameter(
    "levels_per_feature",
    2,
    "Levels of Vehicle for each extra feature, where the budget is read as half.",
    domain=Rate,
    unit="level",
)
passengers_per_feature = icons.parameter(
    "passengers_per_feature", 5, "Passengers that one feature adds.", domain="0..30", unit="passenger"
)
points_per_feature = icons.parameter(
    "points_per_feature", 1, "What one feature adds to Speed, an ability or a power.", domain=Small, unit="point"
)
form_penalty = icons.parameter(
    "form_penalty", 1, "The levels that a vehicle loses in another form.", domain=Small, unit="level"
)
most_modes = icons.parameter("most_modes", 3, "The modes that one vehicle may have.", domain=Rate, unit="mode")
determination_per_level = icons.parameter(
    "determination_per_level",
    1,
    "The Determination that a team pays for a level of Vehicle.",
    domain=Rate,
    unit="point",
)


@icons.rule(cites="Vehicle")
def new_vehicle(power_level: VehicleLevel) -> Vehicle:
    """A vehicle before any features. Every score is the level of the Vehicle power."""
    return Vehicle(
        power_level,
        speed=power_level,
        coordination=power_level,
        strength=power_level,
        prowess=power_level,
        stamina=power_level,
        travel_level=power_level,
        passengers=base_passengers(),
    )


@icons.rule(cites="Vehicle", unit="feature")
def feature_budget(power_level: VehicleLevel) -> int:
    """The extra features that a vehicle can have."""
    if we_read(Budget.HALF):
        return power_level // levels_per_feature()
    return power_level * features_per_level()


@icons.rule(cites="Vehicle")
def feature_gain(feature: Feature) -> int:
    """What one feature adds to the thing that it is spent on."""
    if feature is Feature.PROWESS and we_read(BuyingProwess.FORBIDDEN):
        raise Illegal("Prowess is not among the features, though the GM may let points be moved to it")
    if feature is Feature.TRANSFORMING:
        return 1
    return passengers_per_feature() if feature is Feature.PASSENGERS else points_per_feature()


@icons.rule(cites="Vehicle")
def speed_gain(feature: Feature) -> int:
    """What one feature adds to a vehicle's Speed."""
    by_travel = feature is Feature.TRAVEL_POWER and we_read(TravelUpgrade.FASTER)
    return feature_gain(feature) if feature is Feature.SPEED or by_travel else 0


@icons.rule(cites="Vehicle")
def form_level(power_level: VehicleLevel, form: Form) -> int:
    """The level of one of a vehicle's forms. Form 1 is the one that it was built in."""
    bought = form - 1
    if not bought:
        return power_level
    if (form if we_read(FirstForm.COUNTED) else bought) > most_modes():
        raise Illegal("that is more modes than a vehicle may have")
    level = power_level - form_penalty() * (bought if we_read(ThirdForm.TWO_LEVELS_DOWN) else 1)
    if level < (1 if we_read(EmptyForm.FORBIDDEN) else 0):
        raise Illegal("the new form would have no levels left")
    return level


def raised(vehicle: Vehicle, feature: Feature, count: int, gain_each: int) -> Vehicle:
    """The vehicle with so many points more, or fewer, in one thing."""
    if feature is Feature.TRANSFORMING:
        # Refuses a form that the vehicle may not have.
        form_level(vehicle.power_level, max(1, vehicle.forms + count * gain_each))
    scores = {feature.value: getattr(vehicle, feature.value) + count * gain_each}
    return replace(vehicle, **scores | {"speed": vehicle.speed + count * speed_gain(feature)})


@icons.rule(cites="Vehicle")
def features_left(vehicle: Vehicle) -> int:
    """The features that a vehicle has not yet spent."""
    return feature_budget(vehicle.power_level) - vehicle.features_spent


@icons.rule(cites="Vehicle")
def vehicle_after_buying(vehicle: Vehicle, feature: Feature, count: Count = 1) -> Vehicle:
    """The vehicle after it spends features on one thing."""
    if count > features_left(vehicle):
        raise Illegal("it does not have that many features left")
    spent = vehicle.features_spent + count
    return replace(raised(vehicle, feature, count, feature_gain(feature)), features_spent=spent)


@icons.rule(cites="Vehicle")
def built_vehicle(power_level: VehicleLevel, feature: Feature, count: Count = 1) -> Vehicle:
    """A new vehicle that has spent features on one thing."""
    return vehicle_after_buying(new_vehicle(power_level), feature, count)


@icons.rule(cites="Team Vehicle")
def team_vehicle_level(contributions: Contributions) -> int:
    """The level of the vehicle that a team buys with the Determination that each member gives."""
    level = sum(contributions) // determination_per_level()
    if not level:
        raise Illegal("the team has not paid enough for a vehicle")
    if we_read(TeamPrice.PER_POWER):
        raise GmDecides("the team has the power, and its level is found as for any other")
    return level


@icons.rule(cites="Team Vehicle")
def level_bought(team_level: VehicleLevel) -> int:
    """The level of the Vehicle power that a team has paid for."""
    return team_level


@icons.claim("a legal build is within its budget and its modes, and has the Prowess that it began with")
def _within_bounds(power_level: VehicleLevel, feature: Feature, count: Count) -> bool:
    vehicle = built_vehicle(power_level, feature, count)
    within = vehicle.features_spent <= feature_budget(power_level) and vehicle.forms <= most_modes()
    return within and vehicle.prowess == power_level


@icons.claim("a vehicle gains seats only by whole features spent on them")
def _seats_are_bought(power_level: VehicleLevel, feature: Feature, count: Count) -> bool:
    bought = count * passengers_per_feature() if feature is Feature.PASSENGERS else 0
    return built_vehicle(power_level, feature, count).passengers == base_passengers() + bought


@icons.claim("every legal form has some Stamina")
def _forms_work(power_level: VehicleLevel, form: Form) -> bool:
    suppose(form > 1)
    return new_vehicle(form_level(power_level, form)).stamina > 0


icons.given("the team members give {contributions} Determination")
icons.when("a level {power_level} vehicle", new_vehicle)
icons.when("a vehicle has power level (of ){power_level}", new_vehicle)
icons.when("a hero builds/has a level {power_level} vehicle", new_vehicle)
icons.when("they spend {count} feature(s) on {feature}", vehicle_after_buying)
icons.when("they add/buy the ability to transform", vehicle_after_buying, feature=Feature.TRANSFORMING)
icons.when("the team pools its Determination", team_vehicle_level)
icons.when("they build the (basic )vehicle( with no features)", new_vehicle)
icons.then("it/she gets {answer} feature(s)", feature_budget)
icons.then("it has {answer} feature(s) left", features_left)
icons.then("{answer} feature(s) are/is left( to spend)", features_left)
icons.then("there are {answer} feature(s) to spend", features_left)
icons.then("it carries {answer} passenger(s)( besides the driver)", "vehicle.passengers")
icons.then("it has {answer} level(s) of other powers", "vehicle.other_power_levels")
icons.then("its travel power is level {answer}", "vehicle.travel_level")
for _score in ("Speed", "Coordination", "Strength", "Prowess", "Stamina"):
    icons.then(f"it has {_score} {{answer}}", f"vehicle.{_score.lower()}")
icons.then("a level {power_level} vehicle has {answer} feature(s) to spend", feature_budget)
icons.then("form {form} of a level {power_level} vehicle is level {answer}", form_level)

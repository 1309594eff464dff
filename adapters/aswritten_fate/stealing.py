"""Stealing a Car, and the Car Thief stunt."""

from enum import Enum

from aswritten import GmDecides, Illegal, we_read
from aswritten_fate.overcome import Difficulty, Outcome, Rating, Skill, job_done, name_outcomes, overcome
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Aspects, Vehicle, new_vehicle


class Means(Enum):
    THEFT = "Taking the car."
    PURCHASE = "Buying or hiring it."
    SOMETHING_ELSE = "Any other way, such as talking its owner out of the keys."


@fate.ruling(why="A stunt is a benefit that the character has paid for, so it should never make a roll worse.")
class CarThiefStunt(Enum):
    """Must a Car Thief roll Drive when their Burglary is better?"""

    OPTIONAL = "A Car Thief rolls the better of Drive and Burglary."
    COMPULSORY = "A Car Thief rolls Drive, even when Burglary is better."


@fate.rule(cites=["Stealing a Car", "Vehicle Stunts"])
def acquiring_skill(means: Means, burglary: Rating = 0, drive: Rating = 0, car_thief: bool = False) -> Skill:
    """The skill that is rolled to get hold of a car."""
    if means is Means.SOMETHING_ELSE:
        raise GmDecides("the GM picks the skill that suits the attempt")
    if means is Means.PURCHASE:
        return Skill.RESOURCES
    if car_thief and (drive >= burglary or we_read(CarThiefStunt.COMPULSORY)):
        return Skill.DRIVE
    return Skill.BURGLARY


@fate.rule(cites=["Stealing a Car", "Vehicle Stunts"])
def theft_rating(burglary: Rating, drive: Rating = 0, car_thief: bool = False) -> int:
    """What a character adds to the dice when stealing a car."""
    return drive if acquiring_skill(Means.THEFT, burglary, drive, car_thief) is Skill.DRIVE else burglary


@fate.rule(cites="Stealing a Car", works_out="difficulty")
def acquiring_difficulty(specific_car: bool) -> int:
    """The difficulty of getting a car. The book gives no number, only what to weigh."""
    if specific_car:
        raise GmDecides("it depends on that one car and how it is kept")
    raise GmDecides("it depends on the security and on how many cars there are to choose from")


@fate.rule(cites="Stealing a Car")
def theft(difficulty: Difficulty, burglary: Rating, drive: Rating = 0, car_thief: bool = False) -> Outcome:
    """The overcome roll to steal a car."""
    return overcome(theft_rating(burglary, drive, car_thief), difficulty)


@fate.rule(cites="Stealing a Car")
def theft_works(difficulty: Difficulty, burglary: Rating, drive: Rating = 0, car_thief: bool = False) -> bool:
    """Whether one try at stealing a car gets it."""
    return job_done(theft(difficulty, burglary, drive, car_thief))


@fate.rule(cites="Stealing a Car")
def purchase(difficulty: Difficulty, resources: Rating) -> Outcome:
    """The overcome roll to buy or hire a car."""
    return overcome(resources, difficulty)


@fate.rule(cites="Stealing a Car")
def acquired_car(outcome: Outcome, created_aspects: Aspects | None = None) -> Vehicle | None:
    """The car that the roll brings, if any. Its aspects are those created for it."""
    if not job_done(outcome):
        return None
    if created_aspects is None:
        raise GmDecides("the book does not say how many aspects the roll creates")
    return new_vehicle(created_aspects)


@fate.rule(cites="Stealing a Car")
def car_driven_away(outcome: Outcome, created_aspects: Aspects | None = None, created_rugged: bool = False) -> Vehicle:
    """The acquired car, as the vehicle that play goes on with. The GM says whether one of its aspects is Rugged."""
    car = acquired_car(outcome, created_aspects)
    if car is None:
        raise Illegal("the roll brought no car")
    return new_vehicle(car.aspects, created_rugged or car.rugged)


@fate.claim("Car Thief never makes a theft harder")
def _stunt_never_hurts(burglary: Rating, drive: Rating) -> bool:
    return theft_rating(burglary, drive, car_thief=True) >= theft_rating(burglary, drive, car_thief=False)


fate.words("theft_works", {True: "works", False: "does not work"})
fate.words("car_thief", {True: "a Car Thief", False: "no stunt"})
fate.words("specific_car", {True: "one car in particular", False: "any car"})

fate.given("a thief with Burglary {burglary}")
fate.given("a thief with Burglary {burglary} and Drive {drive}")
fate.given("a buyer with Resources {resources}")
fate.given("they have the Car Thief stunt", car_thief=True)
fate.given("they will take any car", specific_car=False)
fate.given("they want one car in particular", specific_car=True)
fate.given("the GM creates {created_aspects} aspect(s) for the car")
fate.given("one of those aspects is Rugged", created_rugged=True)
fate.then("they get the car", theft_works, answer=True)
name_outcomes("the theft", theft)
name_outcomes("the purchase", purchase)
fate.then("they steal with {answer}", acquiring_skill, means=Means.THEFT)
fate.then("they buy with {answer}", acquiring_skill, means=Means.PURCHASE)
fate.then("they drive off in a car with {answer} aspect(s)", acquired_car, part="aspects")
fate.then("they leave on foot", acquired_car, answer="none")

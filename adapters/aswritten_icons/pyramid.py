"""The default chase: a Success Pyramid, in which lesser successes build up to a massive one."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, Illegal, Interval, Origin, Scene, we_read
from aswritten_icons.building import Vehicle
from aswritten_icons.chases import Ending, Side, goal, other_side
from aswritten_icons.outcomes import (
    Degree,
    Difficulty,
    degree_of_success,
    massive_success,
    outcome_of_test,
    rolled_effort,
)
from aswritten_icons.scores import HIGHEST, Level, Margin, RaisedLevel
from aswritten_icons.system import icons
from aswritten_icons.traits import Specialty, Task, handling, trait_level

Points = Annotated[int, Interval(ge=0, le=20)]
Progress = Annotated[Points, AlsoTakes(le=HIGHEST)]
Rating = Annotated[int, Interval(ge=1, le=13), AlsoTakes(le=HIGHEST)]
Failures = Annotated[int, Interval(ge=0, le=3), AlsoTakes(le=HIGHEST)]
FailureLimit = Annotated[int, Interval(ge=1, le=4)]


@icons.ruling(
    why="The link is lost from the book, but two accounts of the Success Pyramid agree on pairing up degrees."
)
class PyramidCount(Enum):
    """How do lesser successes add up to a massive one?"""

    DEGREES = "Two moderate successes make a major one, and two major successes a massive one."
    OUTCOMES = "The outcomes of the successful tests are added up until they reach a massive success."


pyramid_points = icons.table(
    "pyramid_points",
    {Degree.MODERATE: 1, Degree.MAJOR: 2, Degree.MASSIVE: 4},
    "What each success is worth in a pyramid, counted in moderate successes.",
    keys=Degree,
    values=Points,
    origin=Origin("the Success Pyramid page of the ICONS wiki, and a blog on Pyramid Tests", "two sources agree"),
    unit="moderate success/moderate successes",
)


@icons.rule(cites="Chase Rules")
def progress_after_test(outcome: Margin, progress: Progress = 0) -> int:
    """How far a pyramid has got after one more test. A failure adds nothing."""
    degree = degree_of_success(outcome)
    if degree is Degree.FAILURE:
        return progress
    return progress + (pyramid_points[degree] if we_read(PyramidCount.DEGREES) else max(0, outcome))


@icons.rule(cites="Chase Rules")
def pyramid_completion(progress: Progress) -> bool:
    """Whether the successes so far equal a massive one."""
    return progress >= (pyramid_points[Degree.MASSIVE] if we_read(PyramidCount.DEGREES) else massive_success())


success_pyramid = Scene(icons, "success_pyramid", "One side tests until its pyramid is complete.", cites="Chase Rules")


@dataclass(frozen=True)
class Tally:
    progress: int
    failures: int


@icons.rule(cites="Chase Rules", works_out="rating")
def pyramid_rating(
    pyramid_task: Task,
    vehicle_coordination: RaisedLevel,
    character_coordination: Level,
    specialty: Specialty = Specialty.UNTRAINED,
    vehicle: Vehicle | None = None,
) -> int:
    """What a driver tests in a pyramid, with their vehicle as it now stands."""
    if pyramid_task is Task.DRIVING:
        return handling(vehicle_coordination, character_coordination, specialty)
    if not vehicle:
        raise Illegal("there is no vehicle to test")
    return trait_level(vehicle, character_coordination, pyramid_task)


@icons.rule(cites="Chase Rules")
def pyramid_test(rating: Rating, difficulty: Difficulty) -> int:
    """The outcome of one test in a pyramid."""
    return outcome_of_test(rolled_effort(rating), difficulty)


@success_pyramid.move(rolls={"outcome": pyramid_test}, sets=("progress", "failures"))
def pyramid_step(
    outcome: Margin, progress: Progress = 0, failures: Failures = 0, failure_limit: FailureLimit | None = None
) -> Tally:
    """One test goes toward the pyramid. Failures are counted only if the GM has set a limit."""
    if failure_limit and degree_of_success(outcome) is Degree.FAILURE:
        return Tally(progress, failures + 1)
    return Tally(progress_after_test(outcome, progress), failures)


@success_pyramid.ends()
def pyramid_ending(
    side: Side = Side.ESCAPEE, progress: Progress = 0, failures: Failures = 0, failure_limit: FailureLimit | None = None
) -> Ending | None:
    """How a pyramid has ended, if it has."""
    if failure_limit and failures >= failure_limit:
        return goal(other_side(side))
    return goal(side) if pyramid_completion(progress) else None


@icons.rule(
    cites="Chase Rules",
    origin=Origin(
        "the dice of ICONS, and the Success Pyramid page of the ICONS wiki for the limit on failures",
        "two sources agree on the dice; the limit has one",
    ),
)
def pyramid_chase(
    side: Side, rating: Rating, difficulty: Difficulty, failure_limit: FailureLimit | None = None
) -> Ending:
    """How a chase ends when one side tests until its pyramid is complete.

    The rating is a trait with any specialty. If the GM sets a limit, that many failures lose the chase.
    """
    ending: Ending = success_pyramid.play(side=side, rating=rating, difficulty=difficulty, failure_limit=failure_limit)
    return ending


icons.given("the {side} tests a rating of {rating} against a difficulty of {difficulty}")
icons.given("the GM ends the pyramid at {failure_limit} failure(s)")
icons.given("the {side} faces a difficulty of {difficulty}")
icons.given("the pyramid tests their driving", pyramid_task=Task.DRIVING)
icons.given("the pyramid tests its Speed", pyramid_task=Task.KEEPING_PACE)
icons.when("a test comes out at {outcome}", pyramid_step)
icons.when("that test goes toward the pyramid", pyramid_step)
icons.then("the pyramid stands complete", pyramid_completion, answer=True)
icons.then("the pyramid ends in a catch", pyramid_chase, answer=Ending.CAUGHT)
icons.then("the pyramid ends in an escape", pyramid_chase, answer=Ending.ESCAPED)
icons.then("the pyramid needs more", pyramid_completion, answer=False)

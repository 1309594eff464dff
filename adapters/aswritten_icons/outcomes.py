"""Tests and their outcomes. The vehicle rules lean on these, and leave them to the core book."""

from typing import Annotated

from aswritten import AlsoTakes, Interval, Ladder, Origin, Scene, d, roll
from aswritten_icons.scores import HIGHEST, Level, Margin, Small
from aswritten_icons.system import icons

Effort = Annotated[int, Interval(ge=-5, le=20), AlsoTakes(le=HIGHEST)]
Difficulty = Annotated[int, Interval(ge=0, le=15), AlsoTakes(le=HIGHEST)]

TEST_DICE = d(6) - d(6)
DICE_ORIGIN = Origin("the dice of ICONS, as a fan wiki and the game's designer describe them", "two sources agree")


class Degree(Ladder):
    FAILURE = 0
    MODERATE = 1
    MAJOR = 2
    MASSIVE = 3


moderate_success = icons.parameter(
    "moderate_success",
    0,
    "The lowest outcome that succeeds.",
    domain="-5..10",
    origin=Origin("accounts of how the later edition changed the 2010 table, which was not seen", "inferred"),
)
major_success = icons.parameter(
    "major_success",
    3,
    "The lowest outcome that is a major success.",
    domain=Small,
    origin=Origin("a 2012 post to the ICONS mailing list, and this book's own example", "two sources agree"),
)
massive_success = icons.parameter("massive_success", 5, "The lowest outcome that is a massive success.", domain=Small)


@icons.rule(origin=DICE_ORIGIN)
def test_dice() -> int:
    """What the dice add to a test: one die less another. Every test rolls these, so other dice are one change."""
    return roll(TEST_DICE)


@icons.rule(cites="Maneuvers in Vehicle Combat")
def rolled_effort(rating: Level) -> int:
    """The total of a test. The rating is a trait with any specialty."""
    return rating + test_dice()


# As a move, a test uses up its roll.
testing = Scene(icons, "testing", "Tests, each on a roll of its own.", cites="Maneuvers in Vehicle Combat")


@icons.rule(cites="Maneuvers in Vehicle Combat")
def outcome_of_test(effort: Effort, difficulty: Difficulty) -> int:
    """By how much an effort beats the difficulty."""
    return effort - difficulty


@testing.move(sets="outcome", picks=["rating", "difficulty"], rolls={"effort": rolled_effort})
def make_a_test(effort: Effort, difficulty: Difficulty) -> int:
    """The outcome of a test."""
    return outcome_of_test(effort, difficulty)


@icons.rule(cites=("Maneuvers in Vehicle Combat", "Chase Rules"))
def degree_of_success(outcome: Margin) -> Degree:
    """How well a test went."""
    if outcome >= massive_success():
        return Degree.MASSIVE
    if outcome >= major_success():
        return Degree.MAJOR
    return Degree.MODERATE if outcome >= moderate_success() else Degree.FAILURE


icons.when("they make a test at {rating}", make_a_test)
icons.then("it is a {answer} success", degree_of_success)

"""The overcome roll, which the vehicle rules take from Fate Core."""

from enum import Enum
from typing import Annotated, Any

from aswritten import FATE_DIE, Interval, Ladder, Origin, roll, we_read
from aswritten_fate.system import fate

Rating = Annotated[int, Interval(ge=-4, le=8)]
Difficulty = Annotated[int, Interval(ge=-4, le=12)]
Shifts = Annotated[int, Interval(ge=-20, le=20)]

FATE_CORE = Origin("the Fate Core and Fate Condensed reference documents", "two sources agree")


class Skill(Enum):
    BURGLARY = "Burglary"
    CRAFTS = "Crafts"
    DRIVE = "Drive"
    RESOURCES = "Resources"


class Outcome(Ladder):
    FAIL = 1
    TIE = 2
    SUCCESS = 3
    SUCCESS_WITH_STYLE = 4


_NOUNS = dict(zip(Outcome, ("a failure", "a tie", "a success", "a success with style"), strict=True))
_VERBS = dict(zip(Outcome, ("fails", "ties", "succeeds", "succeeds with style"), strict=True))


@fate.ruling(why="These are overcome rolls, and Fate Core lets a tied overcome succeed at a minor cost.")
class TiedRoll(Enum):
    """Does a tie count where the vehicle rules ask for a success?"""

    SUCCESS_AT_A_COST = "A tie gets the job done, at a minor cost that the GM names."
    NO_SUCCESS = "Only beating the difficulty gets the job done."


fate_dice = fate.parameter(
    "fate_dice", 4, "How many Fate dice are rolled.", domain="1..12", origin=FATE_CORE, unit="die/dice"
)
shifts_for_style = fate.parameter(
    "shifts_for_style",
    3,
    "How far a roll must beat the difficulty to succeed with style.",
    domain="1..12",
    origin=FATE_CORE,
    unit="shift",
)


@fate.rule(origin=FATE_CORE)
def outcome_of_shifts(shifts: Shifts) -> Outcome:
    """How a roll turns out, from its total less the difficulty."""
    if shifts < 0:
        return Outcome.FAIL
    if shifts == 0:
        return Outcome.TIE
    return Outcome.SUCCESS if shifts < shifts_for_style() else Outcome.SUCCESS_WITH_STYLE


@fate.rule(origin=FATE_CORE, unit="shift")
def shifts_rolled(rating: Rating, difficulty: Difficulty) -> int:
    """The Fate dice plus a skill's rating, less the difficulty."""
    return roll(fate_dice() * FATE_DIE) + rating - difficulty


@fate.rule(origin=FATE_CORE)
def overcome(rating: Rating, difficulty: Difficulty) -> Outcome:
    """The Fate dice plus a skill's rating, against a difficulty."""
    return outcome_of_shifts(shifts_rolled(rating, difficulty))


@fate.rule(origin=FATE_CORE)
def job_done(outcome: Outcome) -> bool:
    """Whether an outcome gets the job done. Buying off a failure at a serious cost is left to the table."""
    if outcome is Outcome.TIE:
        return we_read(TiedRoll.SUCCESS_AT_A_COST)
    return outcome > Outcome.TIE


def name_outcomes(subject: str, rule: Any) -> None:
    """Give a roll its words, and the steps "… fails", "… ties", "… succeeds" and "… succeeds with style"."""
    fate.words(rule.name, _NOUNS)
    for outcome, verb in _VERBS.items():
        fate.then(f"{subject} {verb}", rule, answer=outcome)


for _name in ("outcome", "outcome_of_shifts", "overcome"):
    fate.words(_name, _NOUNS)
fate.unit("shift", "shifts", "shortfall")

fate.given("the GM sets a/the difficulty of/at {difficulty}")

"""A Then that no rule could break is refused, and one that some rule could is not."""

from pathlib import Path
from typing import Annotated, Literal

import pytest
from annotated_types import Interval

from aswritten import Finished, Ladder, System, d, play_out, roll
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.runner import run_features

game = System("game", "Game")
Load = Annotated[int, Interval(ge=0, le=3)]
game.parameter("crew", 8, "", domain=Annotated[int, Interval(ge=7, le=11)])


class Rank(Ladder):
    POOR = 1
    GOOD = 2
    GREAT = 3


@game.rule
def speed(load: Load) -> Annotated[int, Interval(ge=0)]:
    return 8 - 2 * load


@game.rule
def rank() -> Rank:
    return Rank.GOOD


@game.rule
def spare_rank() -> Rank | None:
    return Rank.GOOD


@game.rule
def permit() -> Literal["granted"]:
    return "granted"


@game.rule
def label() -> str | None:
    return "go"


@game.rule
def hit() -> bool:
    return roll(d(12)) <= 5


@game.rule
def duel() -> bool:
    return play_out(lambda state: Finished(True) if roll(d(2)) == 1 else state, 0)


game.then("it seats {answer}", game.rules["crew"])
HIT = "the chance that the hit is true is"


def run(step):
    feature = read_feature(Path("f.feature"), game, text=f"Feature: F\nScenario: S\nThen {step}\n")
    [result] = run_features([feature], {"game": game})
    return result


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("the speed is never between 8 and 2", "lower end first"),
        ("the rank is never between great and poor", "lower end first"),
        ("the speed is always a multiple of 1", "is bound to be"),
        ("the speed is always a multiple of -1", "is bound to be"),
        ("the rank is never less than poor", "cannot be"),
        ("the rank is at most great", "is bound to be"),
        ("the rank is always between poor and great", "is bound to be"),
        ("it is not always true that the rank is more than great", "cannot be"),
        ("the rank is not superb", "It must be poor, good or great"),
        ("the spare rank is never at least none", "no place in the order"),
        ("the hit is always at least false", "is bound to be"),
        ("the permit is always granted", "no other value"),
        ("the permit is never not granted", "no other value"),
        ("the crew is at least 7", "is bound to be"),
        ("it seats at most 20", "is bound to be"),
        ("the crew is never 99", "from 7 to 11"),
        ("the crew is not 99", "from 7 to 11"),
        ("the crew is never a multiple of 6", "cannot be"),
        ("the chance that the rank is at least poor is 100%", "is bound to be"),
        (f"{HIT} at least 0%", "is bound to be"),
        (f"{HIT} at most 100%", "is bound to be"),
        (f"{HIT} between 0% and 1", "is bound to be"),
        (f"{HIT} between 50% and 40%", "lower end first"),
        (f"{HIT} about 0", "from 0% to 50%"),
        (f"{HIT} about 1", "from 50% to 100%"),
        (f"{HIT} about 0.4", "from 35% to 45%"),
        ("the duel lasts at least 0 rounds on average", "is bound to be"),
        ("the duel lasts more than 0 rounds on average", "is bound to be"),
    ],
)
def test_what_cannot_fail_is_refused(step, cause):
    [problem] = run(step).problems
    assert (problem.line, cause in f"{problem.message}. {problem.advice}") == (3, True), problem


@pytest.mark.parametrize(
    "step",
    [
        # A rule's range is not enforced on what it gives, so this is a claim about its arithmetic.
        "the speed is never less than 0",
        "the speed is always a multiple of 2",
        "the speed is never between 3 and 3",
        "the rank is more than poor",
        "the spare rank is always at least poor",
        "the permit is granted",
        "the permit is never illegal",
        'the label is not "stop"',
        "the label is not none",
        "the crew is between 8 and 100",
        "the crew is never a multiple of 3",
        f"{HIT} more than 0%",
        f"{HIT} less than 100%",
        f"{HIT} between 0% and 50%",
        f"{HIT} about 42%",
        f"{HIT} about 0.42",
        "the duel lasts about 2 rounds on average",
        "the duel lasts at most 2 rounds on average",
    ],
)
def test_a_real_claim_stays_legal(step):
    result = run(step)
    assert (result.status, result.problems) == ("passed", ())

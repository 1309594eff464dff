"""A scene that is declared with decorators, and that other rules play with tactics of their own."""

import pytest

from fights import game_at, odds_of, told

GAME = """
from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated
from annotated_types import Interval
from aswritten import Illegal, Scene, System, roll

game = System("g", "G")
Skill = Annotated[int, Interval(ge=0, le=2)]
Margin = Annotated[int, Interval(ge=-9, le=9)]

class Ending(Enum):
    AWAY = 1
    CAUGHT = 2

@dataclass(frozen=True)
class Hunt:
    gap: Annotated[int, Interval(ge=-9, le=9)]
    winded: bool = False

chase = Scene(game, "chase", "A chase.", turns=["hare", "hound"], wants={"hare": Ending.AWAY, "hound": Ending.CAUGHT})

@game.rule
def dash_test(skill: Skill) -> int:
    return roll("d2") * 2 - 3 + skill

@chase.move(by="hare", rolls={"margin": dash_test})
def dash(hunt: Hunt, margin: Margin) -> Hunt:
    return replace(hunt, gap=hunt.gap + margin)

@chase.move(by="hound")
def follow() -> None:
    return None

@chase.move(by="hound")
def lunge(hunt: Hunt) -> Hunt:
    return replace(hunt, gap=hunt.gap - 1, winded=True)

@chase.bar(only=["lunge"])
def breath(hunt: Hunt) -> None:
    if hunt.winded:
        raise Illegal("the hound is winded")

@chase.ends()
def ending(hunt: Hunt) -> Ending | None:
    return Ending.AWAY if hunt.gap >= 3 else Ending.CAUGHT if hunt.gap <= 0 else None

@game.rule
def quiet_chase(gap: Annotated[int, Interval(ge=1, le=2)]) -> Ending:
    return chase.play({"hare": dash, "hound": follow}, hunt=Hunt(gap), skill=0)

@chase.claim("a winded hound stays so")
def _winded(hunt_before: Hunt, hunt: Hunt) -> bool:
    return hunt.winded >= hunt_before.winded

game.when("they roll for a dash", dash_test, into="margin")
game.when("the hare dashes by {margin}", dash)
"""
START = "Given the hunt is gap 1\n"


@pytest.fixture
def hunt(tmp_path):
    return game_at(tmp_path, GAME, "py")


def test_a_rule_plays_the_scene_with_its_own_tactics(hunt):
    # A fair walk from 1 reaches 3 before 0 once in three.
    assert odds_of(hunt, "g", "quiet_chase", "gap=1") == {"away": "1/3", "caught": "2/3"}
    # The hound lunges when the gap is 1. From 2, the hare has one dash to get away.
    assert odds_of(hunt, "g", "chase", "hunt=gap 2", "skill=0") == {"away": "1/2", "caught": "1/2"}


TWO_CHASES = """
@game.rule
def scent_test(nose: Skill) -> int:
    return nose

@chase.move(by="hound", rolls={"scent": scent_test})
def sniff(scent: Skill) -> None:
    if not scent:
        raise Unspecified("the trail is cold")

@game.rule
def second_of_two(skill: Skill, nose: Skill) -> Ending:
    chase.play({"hare": dash, "hound": sniff}, hunt=Hunt(1), skill=0, nose=1)
    return chase.play({"hare": dash, "hound": sniff}, hunt=Hunt(1), skill=skill, nose=nose)
"""


@pytest.mark.parametrize(
    ("skill", "nose", "odds"),
    [
        (0, 2, {"away": "1/3", "caught": "2/3"}),
        # Each dash gains 0 or 2.
        (1, 1, {"away": "1/1"}),
        # Half of the first dashes are caught at once, and after the others the hound must sniff.
        (0, 0, {"caught": "1/2", "unspecified": "1/2"}),
    ],
)
def test_plays_that_differ_only_in_what_their_rolls_read_keep_their_own_odds(tmp_path, skill, nose, odds):
    game = game_at(tmp_path, GAME.replace("import Illegal,", "import Unspecified, Illegal,") + TWO_CHASES, "py")
    assert odds_of(game, "g", "second_of_two", f"skill={skill}", f"nose={nose}") == odds


@pytest.mark.parametrize(
    "steps",
    [
        "When the hare dashes by 1\nAnd the hare dashes by 1\nThen the ending is away",
        "And the skill is 0\nWhen the hare dashes by 2\nThen that is illegal because cannot come to 2",
        "When the hare dashes by 4\nThen that is illegal because cannot come to 4",
        "And the skill is 0\nAnd the dice show 2, 1\nWhen they roll for a dash\nAnd we play dash\nAnd we play dash\n"
        "Then the hunt's gap is 1\nAnd the margin is -1",
        (
            "When the hare dashes by 1\nAnd we play lunge\nAnd the hare dashes by 1\n"
            "And we play lunge\nThen that is illegal"
        ),
        "And the gap is 1\nWhen the hare dashes by 1\nThen the chance that the quiet chase is away is 2/3",
    ],
)
def test_a_story_that_holds(hunt, steps):
    assert told(hunt, START + steps) == ""


def test_a_claim_about_every_move_is_proved(hunt):
    assert told(hunt, "Then it is always true that a winded hound stays so") == ""
    assert "1 proved" in hunt.run("check").out


def test_a_house_rule_reaches_each_rule_that_plays_the_scene(hunt):
    hunt.write("house-rules/h.toml", 'system = "g"\n[after]\ndash.hunt.gap = "hunt.gap + (margin > 0)"')
    assert odds_of(hunt, "g", "quiet_chase", "gap=1") == {"away": "1/2", "caught": "1/2"}


def test_a_count_that_was_written_twice_keeps_its_odds_through_upgrade(hunt):
    hunt.write(
        "house-rules/h.toml",
        """
        system = "g"
        [input]
        panel = "0..6"
        [[change]]
        rule = "quiet_chase"
        each_round = { panel = "min(panel + 1, 6)" }
        [after]
        dash.panel = "panel + 1"    # for stories
        [[change]]
        rule = "ending"
        when = "panel == 2 and as_written == none"
        to = "away"
        """,
    )
    assert "aswritten upgrade" in hunt.run("ask", "g", "quiet_chase", "gap=1").text
    assert hunt.run("upgrade").status == 0
    # Only a first dash that is lost is a catch.
    assert odds_of(hunt, "g", "quiet_chase", "gap=1") == {"away": "1/2", "caught": "1/2"}
    steps = "When the hare dashes by 1\nThen the ending is none\nWhen the hare dashes by -1\nThen the ending is away"
    assert told(hunt, START + steps, "house-rules/h.feature") == ""


def test_a_misspelt_input_that_describes_a_move_is_refused(tmp_path):
    game = game_at(tmp_path, GAME + 'chase.move(described_by=["margn"])(dash)', "py")
    assert "Did you mean margin?" in " ".join(game.run("check").text.split())

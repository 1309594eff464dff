import pytest

from aswritten.core.ruleset import AS_WRITTEN
from aswritten.project.project import open_project
from aswritten.scenarios.completion import LEGAL, completions
from aswritten.scenarios.stories import typed_steps
from fights import barrow_at

OPENING = ["Given the hero is knight", "Given the foes are 2 goblins"]


@pytest.fixture
def offered(tmp_path):
    system = open_project(barrow_at(tmp_path).root).systems["barrow"]
    return lambda earlier, kind, typed: completions(system, AS_WRITTEN, typed_steps(earlier, 1), kind, typed)


def test_legal_moves_come_first_and_follow_the_turn(offered):
    def legal(*earlier):
        found = offered([*OPENING, *earlier], "when", "")
        return [each.text for each in found[: sum(each.detail == LEGAL for each in found)]]

    assert legal() == ["the player plays strike with target 1", "the player plays strike with target 2"]
    assert legal("When the player plays strike with target 1") == ["the monsters play claw"]


def test_typed_words_narrow_the_steps_in_any_order(offered):
    assert [each.text for each in offered(OPENING, "then", "arm HERO")] == ["the hero's armor is <armor>"]

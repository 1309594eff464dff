"""The short ways for an adapter to declare a ruling, a range, an input that follows and a usual situation."""

from enum import Enum

import pytest

from aswritten import System, we_read
from aswritten.basics.errors import Mistake
from aswritten.core.following import follows
from aswritten.core.rules import constant
from aswritten.core.ruleset import AS_WRITTEN, under
from aswritten.search.dependencies import dependants

game = System("toll", "The Toll Road")
toll = game.parameter("toll", 5, "The toll for a cart.", domain="1..9")


@game.ruling(why="Half is never more than half.")
class OddPenny(Enum):
    """Who gets the odd penny?"""

    THE_CARTER = "Round down."
    THE_KEEPER = "Round up."


@game.rule(works_out="pennies")
def fare(empty: bool) -> int:
    return (toll() + we_read(OddPenny.THE_KEEPER)) // 2 if empty else toll()


def test_a_ruling_takes_its_name_its_question_and_its_default_from_the_enum():
    ruling = game.rulings["odd_penny"]
    assert (ruling.about.doc, ruling.default, fare(True)) == ("Who gets the odd penny?", OddPenny.THE_CARTER, 2)
    with under(AS_WRITTEN.replacing(ruling, constant(OddPenny.THE_KEEPER))):
        assert fare(True) == 3


def test_a_change_of_reading_is_known_to_reach_the_rule_that_reads_it():
    assert dependants(game, [game.rulings["odd_penny"]]) == [fare]


def test_a_ruling_without_a_question_is_refused():
    with pytest.raises(Mistake, match="Enum of readings"):
        System("other", "Other").ruling(why="No reason.")(Enum("Silent", "YES NO"))


def test_a_member_of_a_plain_enum_is_no_reading():
    with pytest.raises(Mistake, match="not the reading of a ruling"):
        we_read(Enum("Suit", "CUPS COINS").CUPS)


def test_a_range_includes_both_its_ends():
    assert [toll.domain.holds(each) for each in (0, 1, 9, 10)] == [False, True, True, False]


def test_text_that_is_no_range_is_refused():
    with pytest.raises(Mistake, match="no range"):
        System("other", "Other").parameter("toll", 5, "The toll.", domain="1-9")


def test_a_rule_can_say_which_input_follows_from_it():
    assert follows(game.worked_out, "pennies", {"empty": False}) == (5,)


def test_an_input_beside_given_takes_its_place():
    game.usual("An empty cart", fare, given={"empty": False}, empty=True)
    assert game.usual_situations[-1].inputs == {"empty": True}

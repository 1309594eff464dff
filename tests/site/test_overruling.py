"""A page says that the table plays a rule differently only where a house rule changes that very rule."""

import pytest

PAGE = "games/cart/rules/carts.html"
GAME = """
name = "cart"
title = "Carts"

[input]
pace = "0..9"
load = "0..3"

[parameter]
gain = { value = 2, text = "The lengths that a cart gains when it is whipped on." }
drag = { value = 2, text = "The lengths that a cart loses when it brakes." }

[[ruling]]
name = "tipping"
question = "Does a full cart tip?"
readings = { never = "It never tips.", full = "It tips when it is full." }
default = "never"
why = "Nothing says so."

[[rule]]
name = "whipped"
is = "pace + gain"

[[rule]]
name = "whipped_and_braked"
is = "whipped - drag"

[[rule]]
name = "toll"
text = "What a cart pays."
is = "illegal('an empty cart is waved on') if load == 0 else illegal('a full cart is too heavy') if load == 3 else load"

[[rule]]
name = "upright"
is = 'roll("d6") > whipped and not (tipping == full and load == 3)'
"""
BOOK = "# Carts\n\nA whipped cart gains 2 lengths. When it brakes it loses 2 lengths. It pays a penny a sack.\n"
FEATURE = """
Feature: Carts
  A cart gains two lengths under the whip.

  Rule: The whip gains two
    > whipped cart gains 2 lengths
    > -- cart, Carts

    Scenario: From rest
      Given the pace is 0
      Then the whipped is 2

  Rule: Braking loses two
    > When it brakes it loses 2
    > -- cart, Carts

    Scenario: The whip and the brake cancel
      Given the pace is 1
      Then the whipped and braked is 1

  Rule: A penny a sack
    > pays a penny a sack
    > -- cart, Carts

    Scenario: Three sacks are too many
      Given the load is 3
      Then the toll is illegal

  Rule: A cart may tip
    Scenario: Read the other way, a full cart tips
      Given we read the tipping as full
      And the load is 3
      And the pace is 0
      Then the chance that the upright is true is 0%
"""


@pytest.fixture(scope="module")
def site(site_of):
    def prepare(table):
        table.write("aswritten.toml", 'systems = ["cart"]\nadapters = ["c.toml"]\nignore = ["features/ferry", "*.py"]')
        table.write("c.toml", GAME)
        table.write("sources/cart.md", BOOK)
        table.write("features/cart/carts.feature", FEATURE)
        table.write("features/cart/cart.book.toml", 'title = "Carts"\n')
        table.write("house-rules/keen.toml", 'title = "Keen"\nsystem = "cart"\n[set]\ngain = 3\n')
        table.write(
            "house-rules/heavy.toml", 'system = "cart"\n[[change]]\nrule = "toll"\nwhen = "load == 3"\nto = "5"'
        )
        assert table.run("accept").status == 0

    return site_of(prepare)


def test_a_rule_is_not_marked_for_a_scenario_that_only_leans_on_a_changed_one(site):
    marks = {each.a.text: each.span["aria-label"] for each in site.pages[PAGE].select(".aw-points > li:has(> a)")}
    assert marks["The whip gains two"] == marks["A penny a sack"] == "different at this table"
    # Its quote has a 2 as well, and its only scenario breaks.
    assert marks["Braking loses two"] == "passed"
    assert "This rule stands, but some examples of it come out differently under Keen." in site.text(PAGE)
    notes = site.pages["books/cart.html"].select(".aw-note-on li")
    assert [each.span["aria-label"] for each in notes] == [
        "different at this table",
        "passed",
        "different at this table",
    ]
    tiles = [each["class"][1] for each in site.pages["books/cart.html"].select(".aw-tile")]
    assert tiles == ["aw-overruled", "aw-verified", "aw-overruled"]


def test_a_page_and_its_excerpt_lead_with_what_is_played(site):
    (entry,) = (each for each in site.search_index if each["location"] == PAGE)
    assert entry["title"] == "Carts"
    for text in (site.words(site.pages[PAGE].select_one(".aw-opening")), entry["text"]):
        assert text.index("At this table:") < text.index("Gain: 3") < text.index("Without our house rules: A cart")


def test_a_house_rule_that_replaces_a_rule_states_the_books(site):
    assert "By the book A penny a sack: “pays a penny a sack”" in site.text("house-rules/heavy.html")


def test_an_example_has_the_reason_of_its_own_situation(site):
    text = site.text("house-rules/heavy.html")
    assert "a full cart is too heavy" in text
    assert "waved on" not in text


def test_a_rulings_odds_are_this_tables(site):
    played, without = site.pages["games/cart/rulings.html"].select(".aw-answers")
    # From rest a die must beat 3 here, and 2 by the book.
    assert "yes 50%" in site.words(played)
    assert "yes 66.7%" in site.words(without)
    assert without.find_parent("details").summary.text == "Without the other house rules"

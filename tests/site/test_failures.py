"""A failing run still publishes, and says so first."""

import pytest

FARES = "games/ferry/rules/fares.html"


def several_faults(table):
    table.edit("features/ferry/fares.feature", "| 6      | 18 ", "| 6      | 19 ")
    table.edit(
        "features/ferry/fares.feature",
        "Then the guild share is 1",
        "Then the guild share is 7\n      And the seats are 6",
    )
    table.edit("features/ferry/fares.feature", "the fare never falls as", "the fare never rises as")
    table.write("features/ferry/garbled.feature", "Scenario: No feature\n")
    table.write("house-rules/dear.toml", 'title = "Dear"\nsystem = "ferry"\n[set]\npennies_each = 4\n')
    table.edit("ferry.py", '    raise GmDecides("the GM sets it")', '    return int(open(__file__ + ".fares").read())')


@pytest.fixture(scope="module")
def site(site_of):
    return site_of(several_faults, "--format", "json")


def test_it_exits_1_and_still_writes_a_whole_site(site):
    assert site.outcome.status == 1
    assert (site.outcome.json["ok"], site.outcome.json["site"]) == (False, "site")
    assert site.outcome.json["pages"] == len(site.pages)
    assert site.broken_links() == []


def test_failures_come_first_on_the_home_page(site):
    home = site.text("index.html")
    assert "holds" not in home
    assert home.index("The check failed.") < home.index("Expected 19, but got 18.") < home.index("The River Ferry")
    assert "features/ferry/garbled.feature:1" in home


def test_only_the_failing_row_fails(site):
    outline = site.scenario(FARES, "The seventh rider is turned away")
    assert [*map(site.words, outline.select("tr"))][1:] == ["failed 6 19", "passed 7 illegal"]


def test_steps_after_a_failure_show_as_not_run(site):
    signs = site.scenario(FARES, "The ferryman keeps the odd penny").select(".aw-steps .aw-sign")
    assert [sign["aria-label"] for sign in signs] == ["passed", "failed", "not run"]


def test_a_broken_invariant_is_not_called_proved(site):
    assert "proved" not in site.scenario(FARES, "More riders never pay less").text


def test_a_file_that_could_not_be_read_is_not_shown_as_passed(site):
    assert not site.pages["games/ferry/rules/garbled.html"].select(".aw-passed")
    assert "1 problem" in site.text("games/ferry/rules/garbled.html")


def test_the_book_shows_which_sentences_fail(site):
    assert len(site.pages["books/ferry.html"].select(".aw-tile.aw-failing")) == 4


def test_a_house_rule_that_nobody_accepted_says_so_even_on_the_handout(site):
    assert "Dear not accepted" in site.text("house-rules/handout.html")


def test_a_path_in_an_adapters_error_is_shortened(site):
    assert "'ferry.py.fares'" in site.text("index.html")
    assert str(site.table.root) not in site.everything


def test_faulty_house_rules_do_not_pass_for_none(site_of):
    site = site_of(lambda table: table.write("house-rules/odd.toml", 'title = "Odd"\nsystem = "ferry"\n[set]\nx = 1\n'))
    handout = site.text("house-rules/handout.html")
    assert site.outcome.status == 1
    assert "The house rules have faults" in handout
    assert "played by the book" not in handout


def test_a_defect_met_only_while_mapping_the_odds_fails_the_run(site_of):
    site = site_of(lambda table: table.edit("ferry.py", "+ skill >=", "+ skill + 0 // (5 - skill) >="))
    assert site.outcome.status == 1
    assert "landing (given skill 5) failed" in site.text("index.html")


def test_an_adapter_that_cannot_load_still_gives_a_site_that_says_why(table):
    table.edit("ferry.py", "def fare(", "def fare((")
    assert table.run("docs").status == 1
    assert "The check failed." in table.read("site/index.html")
    assert "ferry.py:" in table.read("site/index.html")

"""A failing run still publishes, and says so first."""

import pytest

pytestmark = pytest.mark.slow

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
    assert site.rows(outline) == ["failed 6 19", "passed 7 illegal"]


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


def a_sound_rule_and(fault):
    def prepare(table):
        table.write("house-rules/dear.toml", 'title = "Dear"\nsystem = "ferry"\n[set]\npennies_each = 4\n')
        table.write(
            "house-rules/dear.feature", "Feature: D\nScenario: Two\nGiven the riders are 2\nThen the guild share is 4"
        )
        for name, text in fault.items():
            table.write(f"house-rules/{name}", text)

    return prepare


CRASH = """
from ferry import guild_share
from aswritten import replaces

@replaces(guild_share)
def broken(riders: int) -> int:
    return 1 // 0
"""


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"odd.toml": 'system = "ferry"\n[set]\nseets = 1\n'}, 'no parameter "seets"'),
        ({"odd.toml": 'system = "ferry"\n', "odd.py": CRASH}, "ZeroDivisionError"),
    ],
)
def test_a_faulty_house_rule_is_pinned_on_its_games_pages_and_the_others_keep_theirs(site_of, fault, complaint):
    site = site_of(a_sound_rule_and(fault))
    assert (site.outcome.status, site.broken_links()) == (1, [])
    assert complaint in site.text("house-rules/odd.html")
    assert complaint in site.text("index.html")
    dear = site.pages["house-rules/dear.html"]
    assert site.words(dear.select_one(".aw-byline .aw-badge")) == "not checked"
    assert "Before and after" in site.words(dear.article)
    assert not dear.select(".aw-callout")
    for page in ("house-rules/dear.html", "house-rules/handout.html", "games/ferry/rules/fares.html"):
        assert complaint in site.words(site.pages[page].select_one(".aw-pinned"))
    assert site.words(site.scenario("house-rules/scenarios/dear.html", "Two").span) == "passed"
    handout = site.text("house-rules/handout.html")
    assert "Pennies each: 4, instead of 3." in handout


def test_a_crash_in_the_game_is_not_blamed_on_a_house_rule(site_of):
    def prepare(table):
        a_sound_rule_and({})(table)
        table.edit("ferry.py", "Half.UP)) // 2", "Half.UP)) // 2 + 0 // (riders - 5)")

    site = site_of(prepare)
    assert site.outcome.status == 1
    assert "Dear not checked Pennies each: 4" in site.text("house-rules/handout.html")
    assert "guild_share (given riders 5) failed" in site.text("index.html")
    assert "by house rule dear" not in site.text("index.html")


def test_a_message_shows_its_commands_as_code(site):
    assert "aswritten accept dear" in [code.text for code in site.pages["index.html"].select(".aw-callout code")]
    assert "`" not in site.text("index.html")


def test_a_defect_met_only_while_mapping_the_odds_fails_the_run(site_of):
    site = site_of(lambda table: table.edit("ferry.py", "+ skill >=", "+ skill + 0 // (5 - skill) >="))
    assert site.outcome.status == 1
    assert "landing (given skill 5) failed" in site.text("index.html")


def test_an_adapter_that_cannot_load_still_gives_a_site_that_says_why(table):
    table.edit("ferry.py", "def fare(", "def fare((")
    assert table.run("docs").status == 1
    assert "The check failed." in table.read("site/index.html")
    assert "ferry.py:" in table.read("site/index.html")

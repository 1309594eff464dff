"""What each kind of page says, for a table where all holds."""

from pathlib import Path

import pytest

FARES, RIVER = "games/ferry/rules/fares.html", "games/ferry/rules/river.html"

GAME_WORDS = """
ferry.unit("penny/pennies", "fare", "guild_share")
ferry.unit("rider", "riders")
ferry.words("returning", {True: "coming back", False: "one way"})
ferry.words("landing", {True: "safe", False: "aground"})
ferry.usual("A fair hand lands", landing, given={"skill": 2}, outcome=True)
ferry.usual("A couple's fare", fare, given={"riders": 2})
"""


def a_full_table(table):
    table.write(
        "features/ferry/index.feature",
        """
        Feature: Odds and ends

          @erratum @topic-money
          Rule: Six seats
            > seats 6 riders at most
            > -- ferry, Fares

            We use: six riders besides the ferryman.
            Evidence: the ferryman stands.

            Scenario: Six fit
              Then the seats are 6

            @skip
            Scenario: Six fit!
              Then the seats are 7

            Scenario Outline: Some rows wait
              Given the riders are <riders>
              Then the fare is <fare>

              Examples:
                | riders | fare |
                | 1      | 3    |

              @skip
              Examples:
                | fare | riders |
                | 99   | 2      |
        """,
    )
    header = 'system = "ferry"\nwhy = "For a change."\n'
    limit = '[[limit]]\nrule = "landing"\ngiven = { skill = 0 }\noutcome = true\nat_most = "20%"\n'
    table.write("house-rules/rough.toml", f'title = "Rough water"\n{header}[set]\nsafe_total = 10\nseats = 5\n{limit}')
    table.write("house-rules/tiny.toml", f'title = "Tiny boats"\n{header}overrides = "rough"\n[set]\nseats = 4\n')
    table.write("house-rules/tithe.toml", f'title = "Tithe"\n{header}')
    table.write(
        "house-rules/tithe.py",
        '''
        from ferry import guild_share

        from aswritten import replaces

        @replaces(guild_share)
        def flat(riders: int) -> int:
            """The guild takes one penny."""
            return 1
        ''',
    )
    table.write("house-rules/manners.toml", f'{header}text = "Nobody rocks the boat."\n')
    table.write(
        "house-rules/calm.toml",
        """
        system = "ferry"
        text = "On a calm day, every landing is safe."
        input = { calm = [false, true] }
        rule = [{ name = "tip", text = "A penny a rider.", is = "riders" }]
        change = [{ rule = "landing", when = "calm", to = "true" }]
        """,
    )
    table.write("house-rules/calm.feature", "Feature: Calm\nScenario: Tip\nGiven the riders are 2\nThen the tip is 2")
    table.write("ferry.py", table.read("ferry.py") + GAME_WORDS)
    table.write("house-rules/tiny.feature", "Feature: Tiny\n  Scenario: Four seats\n    Then the seats are 4\n")
    assert table.spawn("accept").status == 0
    table.git("init")
    table.git("add", ".")
    table.git("commit", "-m", "Start")


@pytest.fixture(scope="module")
def site(site_of):
    return site_of(a_full_table)


def test_a_good_build_is_quiet_and_exits_0(site):
    assert (site.outcome.status, site.outcome.err) == (0, "")
    assert f"Wrote {len(site.pages)} pages" in site.outcome.out


def test_every_link_is_relative_and_leads_somewhere_on_the_site(site):
    assert site.broken_links() == []


def test_no_page_repeats_an_anchor(site):
    for page in site.pages.values():
        anchors = [element["id"] for element in page.article.select("[id]")]
        assert len(anchors) == len(set(anchors))


def test_no_path_of_this_machine_is_published(site):
    assert str(site.table.root.parent) not in site.everything
    assert "features/ferry/fares.feature" in site.text(FARES)


def test_home_gives_the_figures_of_the_check_and_its_commit(site):
    home = site.text("index.html")
    assert "24 scenarios passed, 2 skipped." in home
    assert "Everything that was run holds." in home
    assert f"Checked at commit {site.table.git('rev-parse', 'HEAD')[:10]}." in home
    for figure in ("10 verified", "100% of 13 sentences", "1 ruling", "1 erratum", "3 proved"):
        assert figure in home


def test_a_proof_says_how_much_it_covers(site):
    assert "proved over" in site.scenario(FARES, "More riders never pay less").text
    assert "proved over" in site.scenario(RIVER, "Holes stop at the last plank").text


def test_a_claim_known_to_be_false_shows_its_counterexample_and_no_proof(site):
    text = site.words(site.scenario(FARES, "An empty ferry with a return ticket would be owed a penny"))
    assert "It breaks with 0 riders, coming back" in text
    assert "proved" not in text


def test_an_outline_is_one_set_of_steps_and_a_result_for_each_row(site):
    outline = site.scenario(FARES, "The seventh rider is turned away")
    assert [*map(site.words, outline.select("li"))] == ["Given the riders are <riders>", "Then the fare is <fare>"]
    assert site.rows(outline) == ["passed 6 18", "passed 7 illegal"]


def test_what_was_skipped_never_shows_as_passed(site):
    page = "games/ferry/rules/index-page.html"
    assert not site.scenario(page, "Six fit!").select(".aw-passed")
    mixed = site.scenario(page, "Some rows wait")
    assert site.words(mixed.span) == "partly skipped"
    assert site.rows(mixed) == ["passed 1 3", "skipped 99 2"]


def test_odds_are_drawn_as_a_chart_and_as_a_map(site):
    chart = site.scenario(RIVER, "A novice lands ten times in thirty-six").table
    assert [*map(site.words, chart.select("tr"))] == ["aground 72.2% 13 in 18", "safe 27.8% 5 in 18"]
    figure = site.pages[RIVER].select_one(".aw-figure")
    assert site.words(figure.b) == "Landing: the chance of “safe”"
    # On two dice, 9 or more comes 10 times in 36, and this table's 10 or more comes 6 times.
    assert [cell.text for cell in figure.select("td")][:3] == ["27.8% 16.7%", "41.7% 27.8%", "58.3% 41.7%"]


def test_a_page_gives_what_is_played_then_the_rule_then_answers_then_the_proof(site):
    text = site.text(RIVER)
    order = ["At this table: Safe total: 10", "Nine lands the ferry", "A fair hand lands", "and the proof", "passed"]
    assert [*map(text.index, order)] == sorted(map(text.index, order))
    assert "A fair hand lands safe 41.7% without our house rules: safe 58.3%" in text
    assert "A couple's fare 6 pennies" in site.text(FARES)


def test_home_opens_with_the_rules_and_not_with_counts(site):
    home = site.text("index.html")
    assert home.index("On the river") < home.index("Rough water") < home.index("scenarios passed")


@pytest.mark.parametrize("page", ["games/ferry/index.html", "topics/money.html", FARES, "books/ferry.html"])
def test_what_this_table_plays_differently_is_never_plainly_ticked(site, page):
    points = {each.a.text: each for each in site.pages[page].select(".aw-points > li:has(a)")}
    # Two house rules set the seats, so neither one's impact alone overturns this.
    assert points["Six is a full boat"].span["aria-label"] == "different at this table"
    assert "Seats: 4, instead of 6." in site.words(points["Six is a full boat"])
    assert points["Some fares are not in the book"].span["aria-label"] == "passed"


def test_a_page_links_to_those_whose_rules_it_uses_and_back(site):
    assert "See also Fares." in site.text("games/ferry/rules/index-page.html")
    assert "See also Odds and ends." in site.text(FARES)
    assert "See also" not in site.text(RIVER)


def test_the_code_of_a_rule_is_there_but_folded(site):
    fold = next(fold for fold in site.pages[FARES].select("details.aw-fold") if "def fare(" in fold.text)
    assert not fold.has_attr("open")


def test_each_sentence_of_the_book_has_a_status_and_a_quoted_one_leads_to_its_scenarios(site):
    tiles = site.pages["books/ferry.html"].select(".aw-tile")
    assert len(tiles) == 13
    assert tiles[0]["aria-label"] == "Sentence 1, flavour. Scenery."
    assert tiles[1]["href"] == f"../{FARES}#every-rider-pays"


def test_a_sentence_reaches_all_its_scenarios_and_each_quote_leads_back_to_it(site):
    book = site.pages["books/ferry.html"]
    (misprinted,) = book.select(".aw-tile.aw-misprinted")
    reached = [link.text for link in book.select(f"{misprinted['href']} li a")]
    assert sorted(reached) == ["Six is a full boat", "Six seats"]
    quote = site.pages[FARES].find(id="six-is-a-full-boat").find_next(class_="aw-attribution")
    assert quote.a["href"].endswith(f"books/ferry.html#{misprinted['id']}")
    assert book.select_one(".aw-tile[href$='#nine-lands-the-ferry']")["class"] == ["aw-tile", "aw-overruled"]


def test_a_ruling_shows_its_readings_and_where_they_part(site):
    text = site.text("games/ferry/rulings.html")
    assert "Down our reading An odd penny stays with the ferryman." in text
    assert "against the book’s example The ferryman keeps the odd penny" in text
    assert "Read the other way, the guild gets it Guild share: 1 rider" in text
    assert "Down 1 penny Up 2 pennies" in text
    assert site.pages["games/ferry/rulings.html"].select("a[href$='#read-the-other-way-the-guild-gets-it']")


def test_an_erratum_gives_the_print_the_correction_and_the_evidence(site):
    text = site.text("games/ferry/errata.html")
    assert "As printed “seats 6 riders at most”" in text
    assert "We use six riders besides the ferryman. Evidence the ferryman stands." in text


def test_a_topic_gathers_tagged_features_and_rules(site):
    assert [name.text for name in site.pages["topics/money.html"].select(".aw-heading a")] == ["Fares", "Six seats"]


def test_the_reference_has_values_origins_and_steps(site):
    text = site.text("games/ferry/reference.html")
    for words in ("Value 3", "Value not in the book", "barge 5", "the boatwright's ledger", "When it strikes a rock"):
        assert words in text


def test_a_house_rule_is_shown_before_and_after(site):
    text = site.text("house-rules/rough.html")
    landing = site.pages["house-rules/rough.html"].find("h3", string="Landing").find_next(class_="aw-grid")
    assert [*map(site.words, landing.select("td"))][:2] == ["27.8% 16.7%", "41.7% 27.8%"]
    assert "must be at most 20%. It is 16.7%. holds" in text
    assert "different at this table See Rough water" in site.words(
        site.scenario(RIVER, "Eight is short and nine is enough")
    )


def test_the_handout_gives_the_value_in_force_where_one_house_rule_overrides_another(site):
    handout = site.text("house-rules/handout.html")
    assert handout.count("Seats: 4, instead of 6.") == 2
    assert "It gives way to Tiny boats" in handout
    assert "The guild takes one penny." in handout


def test_a_house_rules_own_words_are_what_players_read_and_prose_is_marked_as_not_checked(site):
    handout = site.text("house-rules/handout.html")
    assert "Calm On a calm day, every landing is safe." in handout
    assert "Manners not checked Nobody rocks the boat." in handout
    assert "It is published, and not checked." in site.text("house-rules/manners.html")
    for words in ("Landing is true", "A penny a rider.", "It turns on calm: no or yes, and usually no."):
        assert words in site.text("house-rules/calm.html")


def test_search_knows_each_scenario(site):
    places = {entry["title"]: entry["location"] for entry in site.search_index}
    assert places["Two rocks sink a raft · The River Ferry"] == f"{RIVER}#two-rocks-sink-a-raft"


def test_a_search_excerpt_has_prose_and_no_steps_or_status(site):
    excerpts = {entry["title"]: entry["text"] for entry in site.search_index}
    assert "takes a penny off" in excerpts["Every rider pays · The River Ferry"]
    assert "it strikes a rock" not in excerpts["Two rocks sink a raft · The River Ferry"]
    assert [text for text in excerpts.values() if "passed" in text] == []


def test_a_game_with_no_python_has_a_site(site_of):
    def prepare(table):
        rule = '[[rule]]\nname = "lift"\ntext = "How high."\nis = \'roll("1d4") > sandbags\'\n'
        table.write("sky.toml", f'name = "sky"\ntitle = "Sky"\n[input]\nsandbags = "0..3"\n{rule}')
        table.write("aswritten.toml", 'systems = ["sky"]\nadapters = ["sky.toml"]\nignore = ["features/ferry", "*.py"]')
        steps = "Given the sandbags are 1\nThen the chance that the lift is true is 75%"
        table.write("features/sky/up.feature", f"Feature: Up\nScenario: One bag\n{steps}")

    site = site_of(prepare)
    assert (site.outcome.status, site.broken_links()) == (0, [])
    squares = site.pages["games/sky/rules/up.html"].select(".aw-grid td")
    assert [square.text for square in squares] == ["100%", "75%", "50%", "25%"]


def test_a_rebuild_from_kept_results_is_the_same_as_one_from_nothing(site):
    site.table.edit("house-rules/calm.toml", "every landing", "each landing")
    site.table.spawn("accept", "calm")
    site.table.edit("features/ferry/river.feature", "Two rocks sink a raft", "A raft takes two rocks")
    built = []
    for name, *options in (["kept"], ["fresh", "--no-cache"]):
        out = site.table.root.parent / name
        assert site.table.spawn("docs", "--out", out, *options).status == 0
        built.append({path.relative_to(out): path.read_bytes() for path in out.rglob("*") if path.is_file()})
    assert built[0] == built[1]
    assert b"A raft takes two rocks" in built[0][Path("search/search_index.json")]

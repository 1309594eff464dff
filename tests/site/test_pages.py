"""What each kind of page says, for a table where all holds."""

import pytest

FARES, RIVER = "games/ferry/rules/fares.html", "games/ferry/rules/river.html"


def a_full_table(table):
    table.write(
        "features/ferry/index.feature",
        """
        Feature: Odds and ends

          @erratum @topic-money
          Rule: Six seats
            > seats 6 riders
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
    assert "23 scenarios passed, 2 skipped." in home
    assert "Everything that was run holds." in home
    assert f"Checked at commit {site.table.git('rev-parse', 'HEAD')[:10]}." in home
    for figure in ("10 verified", "100% of 13 sentences", "1 ruling", "1 erratum", "2 proved 1 sampled"):
        assert figure in home


def test_proved_and_sampled_are_told_apart(site):
    assert "proved over" in site.scenario(FARES, "More riders never pay less").text
    sequence = site.scenario(RIVER, "Holes stop at the last plank").text
    assert "sampled" in sequence
    assert "proved" not in sequence


def test_a_claim_known_to_be_false_shows_its_counterexample_and_no_proof(site):
    text = site.words(site.scenario(FARES, "An empty ferry with a return ticket would be owed a penny"))
    assert "It breaks with riders 0, returning true" in text
    assert "proved" not in text


def test_an_outline_is_one_set_of_steps_and_a_result_for_each_row(site):
    outline = site.scenario(FARES, "The seventh rider is turned away")
    assert [*map(site.words, outline.select("li"))] == ["Given the riders are <riders>", "Then the fare is <fare>"]
    assert [*map(site.words, outline.select("tr"))] == ["Result riders fare", "passed 6 18", "passed 7 illegal"]


def test_what_was_skipped_never_shows_as_passed(site):
    page = "games/ferry/rules/index-page.html"
    assert not site.scenario(page, "Six fit!").select(".aw-passed")
    mixed = site.scenario(page, "Some rows wait")
    assert site.words(mixed.summary).endswith("partly skipped")
    assert [*map(site.words, mixed.select("tr"))][-2:] == ["Result fare riders", "skipped 99 2"]


def test_odds_are_drawn_as_a_chart_and_as_a_map(site):
    chart = site.scenario(RIVER, "A novice lands ten times in thirty-six").table
    assert [*map(site.words, chart.select("tr"))] == ["no 72.2% 13/18", "yes 27.8% 5/18"]
    by_skill = [cell.text for cell in site.pages[RIVER].select_one(".aw-grid").select("td")]
    assert by_skill == ["27.8%", "41.7%", "58.3%", "72.2%", "83.3%", "91.7%"]


def test_the_code_of_a_rule_is_there_but_folded(site):
    fold = next(fold for fold in site.pages[FARES].select("details.aw-fold") if "def fare(" in fold.text)
    assert not fold.has_attr("open")


def test_each_sentence_of_the_book_has_a_status_and_a_quoted_one_leads_to_its_scenarios(site):
    tiles = site.pages["books/ferry.html"].select(".aw-tile")
    assert len(tiles) == 13
    assert tiles[0]["aria-label"] == "Sentence 1, flavour. Scenery."
    assert tiles[1]["href"] == f"../{FARES}#every-rider-pays"


def test_a_ruling_shows_its_readings_and_where_they_part(site):
    text = site.text("games/ferry/rulings.html")
    assert "Down our reading An odd penny stays with the ferryman." in text
    assert "against the book’s example The ferryman keeps the odd penny" in text
    assert "Guild share, with riders 1" in text
    assert "down 1 up 2" in text


def test_an_erratum_gives_the_print_the_correction_and_the_evidence(site):
    text = site.text("games/ferry/errata.html")
    assert "As printed “seats 6 riders”" in text
    assert "We use six riders besides the ferryman. Evidence the ferryman stands." in text


def test_a_topic_gathers_tagged_features_and_rules(site):
    assert [name.text for name in site.pages["topics/money.html"].select(".aw-entry b")] == ["Fares", "Six seats"]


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
    rows = [row.select("td") for row in site.pages["house-rules/handout.html"].select(".aw-settings tr:has(td)")]
    assert [played.b.text for what, _, played in rows if what.a.text == "Seats"] == ["4", "4"]
    assert "It gives way to Tiny boats" in site.text("house-rules/handout.html")
    assert "The guild takes one penny." in site.text("house-rules/handout.html")


def test_search_knows_each_scenario(site):
    places = {entry["title"]: entry["location"] for entry in site.search_index}
    assert places["Two rocks sink a raft"] == f"{RIVER}#two-rocks-sink-a-raft"

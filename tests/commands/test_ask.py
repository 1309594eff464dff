import pytest

from table import Table


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("fare riders=2", {"kind": "value", "value": 6}),
        ("Guild-Share Riders=1 --ruling odd_penny=UP", {"kind": "value", "value": 2}),
        ("fare riders=7", {"kind": "illegal", "reason": "there are not enough seats"}),
        ("livestock_fare", {"kind": "gm"}),
        ("night_fare riders=1", {"kind": "unspecified"}),
        ("night_fare riders=1 --set night_surcharge=2", {"value": 5}),
        ("strike_rock boat.hull=RF", {"value": {"hull": "raft", "holes": 1}}),
        ("landing skill=0", {"kind": "odds", "odds": {"false": "13/18", "true": "5/18"}}),
        ("race lead=1", {"odds": {"won": "1/7", "lost": "6/7"}, "expected_rounds": "12/7", "never_ends": "0/1"}),
    ],
)
def test_answers(table, question, expected):
    answer = table.json("ask", "ferry", *question.split())
    assert {key: answer[key] for key in expected} == expected
    assert answer["schema"] == 1


def test_the_tree_has_quotes_rulings_and_origins(table):
    shown = table.run("ask", "ferry", "guild_share", "riders=3").out
    assert "├─ fare(riders 3, not returning) = 9" in shown
    assert "odd penny = down  [ruling]" in shown
    assert "“Half of the fare goes to the guild” (ferry, Fares) [verified]" in shown
    assert (
        "the boatwright's ledger (confidence: one source)" in table.run("ask", "ferry", "is_sunk", "boat=hull raft").out
    )


def test_an_edited_quote_is_shown_as_it_is_now(table):
    question = "ask", "ferry", "guild_share", "riders=3"
    assert "Half of the fare goes" in table.spawn(*question).out
    table.edit("features/ferry/fares.feature", "Half of the fare goes", "the fare goes")
    assert "“the fare goes to the guild” (ferry, Fares) [verified]" in table.spawn(*question).out


@pytest.mark.parametrize("command", ["ask fate most_aspects", "list fate", "rulings fate"])
def test_only_the_game_that_is_named_is_loaded(tmp_path, command):
    imported = Table(tmp_path).spawn(*command.split(), PYTHONVERBOSE="1").err
    assert ("aswritten_fate" in imported, "import 'aswritten_icons'" in imported) == (True, False)


def test_a_quote_from_another_games_book_is_still_vouched_for(table):
    table.edit("aswritten.toml", '["ferry"]', '["ferry", "faserip"]')
    table.write(
        "features/ferry/borrowed.feature",
        """
        Feature: Borrowed
          Scenario: Seats
            > Control FEAT … refers to … character's Agility, or … vehicle's Control, whichever is less
            > -- faserip, Control
            Then the seats are 6
        """,
    )
    assert "(faserip, Control) [locked]" in table.run("ask", "ferry", "seats").out


def test_dice_get_a_bar_chart(table):
    assert " yes  " + "█" * 10 + " " in table.run("ask", "ferry", "landing", "skill=0").out


def test_sweeps(table):
    grid = table.run("ask", "ferry", "fare", "--over", "riders=6..7", "--over", "returning").out
    assert [row.split() for row in grid.splitlines()[-2:]] == [["6", "18", "17"], ["7", "illegal", "illegal"]]
    rows = table.run("ask", "ferry", "landing", "--over", "skill=0,5", "--format", "csv").out.splitlines()
    assert rows[0] == "skill,false,false_exact,true,true_exact"
    assert [row.split(",")[-1] for row in rows[1:]] == ["5/18", "11/12"]
    assert [row["kind"] for row in table.json("ask", "ferry", "planks", "--over", "row=barge..galley")["rows"]] == [
        "value",
        "unspecified",
    ]


def test_text_in_a_csv_cannot_become_a_formula(table):
    table.write("ferry.py", table.read("ferry.py") + "\n@ferry.rule\ndef sign(up: bool) -> str:\n    return '=1+1'\n")
    assert "true,'=1+1" in table.run("ask", "ferry", "sign", "--over", "up", "--format", "csv").out


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("fery fare", "Did you mean ferry?"),
        ("ferry faer", "Did you mean fare?"),
        ("ferry fare rider=2", "Did you mean riders?"),
        ("ferry fare riders=12", "from 0 to 9"),
        ("ferry fare", "fare needs riders"),
        ("ferry fare 2", "name=value"),
        ("ferry fare riders=1 riders=2", "given twice"),
        ("ferry fare riders=1 --ruling seats=2", "has no ruling"),
        ("ferry fare --over riders=5..1", "backwards"),
        ("ferry fare riders=1 --format csv", "--over"),
    ],
)
def test_a_wrong_question_gets_the_nearest_right_one(table, question, advice):
    outcome = table.run("ask", *question.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert advice in outcome.err


def test_list_with_a_word_shows_only_what_mentions_it(table):
    shown = table.run("list", "ferry", "Rock").out
    for part in (
        "boat: the record Boat",
        "uses is_sunk",
        "holes: a whole number from 0 to 5",
        "played by: When it strikes a rock",
        "  When it strikes a rock",
    ):
        assert shown.count(part) == 1
    assert "riders" not in shown
    (found,) = table.json("list", "ferry", "guild share")["systems"]
    assert [(rule["name"], rule["uses"]) for rule in found["rules"]] == [("guild_share", ["fare", "odd_penny"])]
    assert "Nothing in it has that word" in table.run("list", "ferry", "zebra").out


def test_list(table):
    shown = table.run("list").out
    for part in ("riders: a whole number from 0 to 9", "planks.raft = 2", "down (default)", "When it strikes a rock"):
        assert part in shown
    assert table.json("list", "ferry")["systems"][0]["rulings"][0]["name"] == "odd_penny"


def test_a_house_rule_is_named_on_the_answers_line(bare):
    bare.write("house-rules/dear.toml", 'system = "ferry"\nset = { pennies_each = 4 }')
    first = bare.run("ask", "ferry", "fare", "riders=2").out.splitlines()[0]
    assert first.endswith(": 8  [house rule dear; by the book, 6]")
    assert bare.json("ask", "ferry", "fare", "riders=2")["changed_by"] == ["house rule dear"]
    assert "[" not in bare.run("ask", "ferry", "landing", "skill=2").out.splitlines()[0]


def test_a_false_then_in_a_story_is_marked(bare):
    steps = ["the riders are 2", "Then the fare is 99", "Then the fare is 6", "Then the guild share is never 3"]
    question = ["ask", "ferry", *(word for step in steps for word in ("--step", step))]
    assert "Then the fare is 99\n    FALSE: expected 99, but got 6\n" in bare.run(*question).out
    assert [step.get("holds") for step in bare.json(*question)["story"]] == [None, False, True, False]


@pytest.mark.parametrize("game", ["etherole", "faserip", "fate", "icons"])
def test_the_list_of_a_big_game_fits_two_screens_and_all_gives_the_rest(tmp_path, game):
    table = Table(tmp_path)
    table.write("aswritten.toml", f'systems = ["{game}"]')
    brief, whole = table.run("list", game).out, table.run("list", game, "--all").out
    assert brief.count("\n") <= 60
    assert ("What players ask" in brief, "Parameters" in brief, "Parameters" in whole) == (True, False, True)


def test_a_story_may_open_with_a_sentence_that_only_names_someone(tmp_path):
    outcome = Table(tmp_path).run("ask", "etherole", "--step", "a car called Foxfire")
    assert (outcome.status, outcome.out.strip()) == (0, "a car called Foxfire")

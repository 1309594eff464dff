"""`ask`, `diff` and `rulings` on averages, outcomes, rounds, choices and stories."""

import pytest


def test_averages_and_fractions(fair):
    assert fair.json("ask", "fair", "aces")["mean"] == "1/1"
    assert fair.json("ask", "fair", "half", "skill=3")["value"] == "3/2"
    assert "mean" not in fair.json("ask", "fair", "throw", "skill=0")
    assert "cut there" in fair.json("ask", "fair", "burst")["cut"]


def test_an_outcome_of_at_least(fair):
    rows = fair.json("ask", "fair", "throw", "--over", "skill=0..2", "--outcome", "At Least  success")["rows"]
    assert [row["chance"] for row in rows] == ["1/2", "2/3", "5/6"]
    assert "every outcome or none" in fair.run("ask", "fair", "throw", "skill=0", "--outcome", "at least failure").err


def test_within(fair):
    assert fair.json("ask", "fair", "first_six", "--within", 2)["odds"] == {"true": "11/36", "unfinished": "25/36"}


def test_a_sweep_of_a_parameter_and_of_a_field(fair):
    rows = fair.json("ask", "fair", "crossing", "stones=1", "--over", "safe_on=1..4")["rows"]
    assert [row["odds"]["true"] for row in rows] == ["1/1", "5/6", "2/3", "2/3"]
    rows = fair.json("ask", "fair", "top_speed", "cart.wheels=3", "--over", "cart.load=0..2")["rows"]
    assert [(row["inputs"]["cart.load"], row["value"]) for row in rows] == [(0, 3), (1, 2), (2, 1)]


def test_the_best_choice_and_what_the_others_cost(fair):
    shown = " ".join(fair.run("ask", "fair", "crossing", "stones=2").out.split())
    assert "state 2 leap 66.7% step 33.3% state 1 leap 66.7% step 16.7%" in shown
    first = fair.json("ask", "fair", "crossing", "stones=2")["choices"][0]
    assert (first["best"], first["worth"]) == (["leap"], {"step": "1/3", "leap": "2/3"})


def test_a_story(fair):
    steps = ["--step", "Given the cart is wheels 2", "--step", "it hits a rut"]
    assert fair.json("ask", "fair", "miles", "hours=3", *steps)["odds"] == {"3": "1/3", "6": "2/3"}
    assert fair.json("ask", "fair", "cart.wheels", *steps)["mean"] == "5/3"
    lines = ["Feature: F", "Scenario: S", "Given the cart is wheels 2", "And the dice show 1", "When it hits a rut"]
    fair.write("story.feature", "\n".join([*lines, "Then the top speed is ?", "And it has 4 wheels"]))
    told = fair.json("ask", "fair", "--story", "story.feature:2")["story"]
    assert [each.get("value") for each in told] == [None, None, {"wheels": 1, "load": 0}, 1, 1]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("aces --within 3", "not played in rounds"),
        ("first_six --within 0", "from 1 to the limit"),
        ("aces --over safe_on", "does not use safe_on"),
        ("top_speed --over cart.weels", "Did you mean wheels?"),
        ("--story missing.feature", "cannot be read"),
        ("", "name a rule"),
    ],
)
def test_refusals(fair, words, reason):
    outcome = fair.run("ask", "fair", *words.split())
    assert (outcome.status > 0, reason in outcome.err) == (True, True), outcome.text


def test_diff_and_rulings_say_when_the_best_choice_moves(fair):
    fair.write("house-rules/sure.toml", 'system = "fair"\n[set]\nsafe_on = 1')
    for shown in (fair.run("diff").out, fair.run("rulings").out):
        assert "step is now always worth taking for the runner." in shown
        assert "leap is now never worth taking for the runner." in shown
        assert "the runner's best choice moves in 2 situations, as with stones 1; state 1: leap → step." in shown


def test_a_limit_and_a_watch_on_at_least(fair):
    fair.edit("fair_game.py", 'roll("d6") + skill', 'roll("d6") + skill + 4 - safe_on()')
    table = 'rule = "throw"\ngiven = { skill = 0 }\noutcome = "at least success"'
    fair.write(
        "house-rules/a.toml",
        f'system = "fair"\n[set]\nsafe_on = 2\n[[watch]]\n{table}\n[[limit]]\n{table}\nat_most = "80%"',
    )
    shown = fair.run("diff").out
    assert "at least success 50% → 83.3%" in shown
    assert "must be at most 80%; it is 83.3%" in shown


def test_the_games_own_words_and_units(fair):
    assert fair.run("ask", "fair", "miles", "hours=2 hours").out.startswith("Miles, with 2 hours, speed 1: 2 miles\n")
    assert "Is pair: a pair 16.7%" in fair.run("ask", "fair", "is_pair", "--outcome", "true").out


def test_check_says_that_a_chance_rests_on_dice_that_were_cut(fair):
    fair.write(
        "features/fair/b.feature", "Feature: B\nScenario: S\nThen the chance that the burst is at least 7 is 1/6"
    )
    assert "1 scenario passed with exploding dice cut at one chance in a billion" in fair.run("check").out
    assert ["cut" in each for each in fair.json("check")["scenarios"]] == [False, True]

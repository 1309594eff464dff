"""New inputs that move in play. In the ferry's race the lead rises 1 time in 3, else falls, and is lost at 0."""

import pytest

TURN = 'turn = "min(turn + 1, 2)"'
RACES = """
from functools import cache


@ferry.rule
def remembering_race() -> Finish:
    @cache
    def arrive(lead):
        return Finished(Finish.WON) if lead >= winning_lead() else lead or Finished(Finish.LOST)

    return play_out(lambda lead: arrive(lead + (1 if roll(d(6)) >= 5 else -1)), arrive(1))


@ferry.rule
def settled_race() -> bool:
    target = winning_lead()
    return play_out(lambda lead: Finished(roll(d(6)) >= target), 1)


@ferry.rule
def is_afloat(boat: Boat) -> bool:
    return not is_sunk(boat)
"""
KNOCKS = """[input]
knocks = "0..2"
[after]
strike_rock.knocks = "knocks + 1"
[[change]]
rule = "fare"
to = "as_written - knocks"
"""


@pytest.fixture
def ferry(bare):
    # An impact also tries a lead of 0, which would fall until the limit of states, once for each value of the count.
    bare.edit("ferry.py", "else lead or Finished", "else max(lead, 0) or Finished")
    bare.write("ferry.py", bare.read("ferry.py") + RACES)
    return bare


def house(table, text):
    table.write("house-rules/ours.toml", f'system = "ferry"\n{text}')


def tiring(each_round=TURN, rule="race", more=""):
    """Once turn is 2, a lead of 2 wins."""
    return f"""[input]
turn = "0..2"
{more}
[[change]]
rule = "{rule}"
each_round = {{ {each_round} }}
[[change]]
rule = "winning_lead"
when = "turn == 2"
to = "2"
"""


def story(table, steps):
    assert table.run("accept").status == 0
    table.write("house-rules/ours.feature", f"Feature: F\nScenario: S\n{steps}")
    return table.run("check")


@pytest.mark.parametrize(
    ("text", "question", "won"),
    [
        # Up, and then either up, or down and up: 1/3 × (1/3 + 2/9).
        (tiring(), "race lead=1", "5/27"),
        (tiring(), "race lead=1 turn=1", "1/3"),
        (tiring(rule="remembering_race"), "remembering_race", "5/27"),
        (tiring('tally = "min(tally + 1, 2)", turn = "tally"', more='tally = "0..2"'), "race lead=1", "5/27"),
        # p = 1/3 × (1/2 + 1/2 × (1/3 + 2p/3))
        (tiring("""turn = 'roll("d2")'"""), "race lead=1", "1/4"),
        (tiring(), "race lead=1 --within 2", "1/9"),
    ],
)
def test_the_odds_follow_a_count(ferry, text, question, won):
    house(ferry, text)
    assert ferry.json("ask", "ferry", *question.split())["odds"]["won"] == won


def test_fixed_dice_follow_a_count(ferry):
    house(ferry, tiring())
    assert story(ferry, "Given the lead is 1\nAnd the dice show 5, 1, 5\nThen the race is won").status == 0


def test_a_count_is_told_in_the_impact(ferry):
    house(ferry, tiring())
    said = " ".join(ferry.run("diff").out.split())
    assert "as each round starts, turn becomes turn plus 1, but at most 2" in said


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (tiring('turn = "turn + 1"'), 7, "turn comes to 3, but can only be"),
        (tiring('turn = "lead"'), 7, "each_round cannot use lead"),
        (tiring('lead = "1"'), 7, "Only a house rule's own input"),
        (tiring('turn = "won"'), 7, "needs a whole number"),
        (tiring(""), 7, "each_round is empty"),
        (tiring(rule="landing"), 7, "landing has no rounds of its own"),
        (tiring(rule="settled_race"), 7, "asks winning_lead only once"),
        (KNOCKS.replace("strike_rock", "strike_rok"), 5, "Did you mean strike_rock?"),
        (KNOCKS.replace("strike_rock", "is_sunk"), 5, "Name the move: strike_rock"),
        (KNOCKS.replace("strike_rock", "race"), 5, 'with rule = "race" and each_round'),
        (KNOCKS.replace("rock.knocks", "rock.boat"), 5, "write a [[change]]"),
        (KNOCKS.replace("knocks + 1", "knocks > 1"), 5, "needs a whole number"),
        (KNOCKS.replace('"knocks + 1"', "[1]"), 5, "knocks must be a formula"),
        (
            KNOCKS + '[works_out]\nknocks = "dents"\n[[rule]]\nname = "dents"\nis = "boat.holes"',
            5,
            "also under [works_out]",
        ),
    ],
)
def test_a_mistake_has_its_line_and_its_fix(ferry, text, line, words):
    house(ferry, text)
    outcome = ferry.run("diff")
    assert outcome.status != 0
    assert f"ours.toml:{line}" in outcome.text
    assert words in " ".join(outcome.text.split())


@pytest.mark.parametrize(
    ("formula", "steps", "words"),
    [
        ("knocks + 1", "When it strikes a rock\nAnd it strikes a rock\nThen they pay 4 pennies", "All holds"),
        ("knocks + 1", "When it strikes a rock\nThen they pay 6 pennies", "expected: 6"),
        ("knocks + 1", "And the knocks are 1\nWhen it strikes a rock\nThen they pay 4 pennies", "All holds"),
        ("2 * boat.holes", "When it strikes a rock\nThen they pay 4 pennies", "All holds"),
        ("knocks + 1", "Then they pay 6 pennies\nWhen it strikes a rock\nThen it has 1 hole", "All holds"),
        ("boat.holes", "Then they pay 6 pennies\nWhen it strikes a rock", "nothing checks this step"),
        ("knocks + 2", "When it strikes a rock\nAnd it strikes a rock\nThen they pay 2 pennies", "knocks comes to 4"),
        ('gm("ask") if boat.holes > 0 else 0', "When it strikes a rock\nThen they pay 6 pennies", "no next value"),
        ('roll("d2")', "When it strikes a rock\nThen the chance that the fare is 4 is 1/2", "All holds"),
    ],
)
def test_a_move_moves_an_input(ferry, formula, steps, words):
    house(ferry, KNOCKS.replace('"knocks + 1"', f"'{formula}'"))
    outcome = story(ferry, f"Given 2 riders come aboard\nAnd a sound barge\n{steps}")
    assert words in outcome.out
    assert (outcome.status == 0) == (words == "All holds")


@pytest.mark.parametrize(("formula", "is_said"), [("landing(skill=0) + 0", True), ("knocks + 1", False)])
def test_a_roll_after_a_move_is_said_to_be_a_separate_one(ferry, formula, is_said):
    house(ferry, KNOCKS.replace("knocks + 1", formula))
    assert ("That makes a separate roll" in " ".join(ferry.run("diff").out.split())) == is_said


def test_list_names_the_move_and_owns_up_to_a_faulty_house_rule(ferry):
    house(ferry, KNOCKS)
    assert "has a fault" not in ferry.run("list", "ferry").out
    house(ferry, KNOCKS.replace("strike_rock", "strike_rok"))
    shown = ferry.run("list", "ferry", "strikes a rock").out
    assert "strike_rock" in shown
    assert "played by: When it strikes a rock" in shown
    assert "A house rule has a fault" in shown


def test_a_step_that_is_partly_used_names_the_idle_part(ferry):
    ferry.write("ferry.py", ferry.read("ferry.py") + 'ferry.given("an old hand with {riders} riders", skill=5)')
    ferry.write(
        "features/ferry/a.feature", "Feature: F\nScenario: S\nGiven an old hand with 2 riders\nThen they pay 6 pennies"
    )
    assert "No Then after it uses the skill" in ferry.run("check").out


def test_a_refused_move_moves_nothing(ferry):
    house(ferry, KNOCKS)
    steps = "Given a sound raft\nWhen it strikes a rock\nAnd it strikes a rock\nAnd it strikes a rock\n"
    assert story(ferry, f"{steps}Then that is illegal\nAnd the knocks are 2").status == 0


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (KNOCKS, "knocks + 1", "knocks + 2"),
        (KNOCKS, "strike_rock.", "landing."),
        (tiring(), "turn + 1", "turn + 2"),
        (
            '[input]\nwet = [false, true]\n[works_out]\nwet = "is_sunk"\n[[change]]\nrule = "seats"\nto = "6 - wet"',
            "is_sunk",
            "is_afloat",
        ),
    ],
)
def test_the_gate_sees_an_edit(ferry, text, old, new):
    house(ferry, text)
    assert (ferry.run("accept").status, ferry.run("check").status) == (0, 0)
    ferry.edit("house-rules/ours.toml", old, new)
    assert "no longer what was accepted" in ferry.run("check").out

import pytest

from feature_cases import scenario
from table import Table


def said(table, step, game="ferry"):
    table.write(f"features/{game}/a.feature", scenario(step))
    [problem] = table.json("check", f"features/{game}/a.feature")["problems"]
    assert "has no step" in problem["message"]
    return problem["message"]


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("Then the nigth fare is 5", 'Did you mean "the night fare is 5"?'),
        ("Given the ridders are 2", 'Did you mean "the riders are 2"?'),
        ("When it strikes a rok", 'Did you mean "it strikes a rock"?'),
        ("Given the dice shows 3", 'Did you mean "the dice show <total>'),
        ("Then the share is 1", 'Did you mean "the guild share"?'),
        ("Then the night fare comes to 5", "write `Given the riders are …`, then `Then the night fare is …`."),
        ("Given a party of 2 riders", "write `Given the riders are …`."),
    ],
)
def test_what_is_near_is_offered(bare, step, advice):
    assert advice in said(bare, step)


@pytest.mark.parametrize(
    ("step", "form"),
    [
        ("Then the dragon breathes fire", "Then the <rule> is <value>"),
        ("Then the wind speed is 3", "Then the <rule> is <value>"),
        ("Given the weather is stormy", "Given the <input> is <value>"),
        ("When the old pilot takes the lead over lunch", "When the <input> becomes the <rule>"),
    ],
)
def test_nothing_unrelated_is_offered(bare, step, form):
    assert (
        said(bare, step).partition("\n")[2]
        == f"Every game has `{form}`. `aswritten list ferry` shows every name and step."
    )


@pytest.mark.parametrize(
    "step", ["Then the raft has not sunk", "Then the fare for 2 comes to 6", "Then a fare falls due"]
)
def test_no_python_is_offered_that_would_say_something_else(bare, step):
    assert "paste" not in said(bare, step)


def test_the_python_for_an_unknown_step_defines_it(bare):
    bare.write("features/ferry/a.feature", scenario("Given a party of 2 riders\nThen the fare comes to 6"))
    outcome = bare.run("check")
    code = [line.partition("adapter: ")[2] for line in outcome.out.split("\n")]
    bare.write("ferry.py", "\n".join([bare.read("ferry.py"), *code]))
    assert (outcome.status, bare.run("check").status) == (1, 0)


def test_a_table_that_only_plays_a_game_is_offered_no_python(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["etherole"]')
    advice = said(table, "Then the bail opposition comes to 10", "etherole")
    assert ("`Then the bail opposition is …`" in advice, "paste" in advice) == (True, False)

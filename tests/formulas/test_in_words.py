import ast

import pytest

from aswritten.formulas.in_words import in_words

SAID = {
    "max(as_written, 10)": "the usual answer, but at least 10",
    "min(10, as_written + 1)": "the usual answer plus 1, but at most 10",
    "max(as_written, -1)": "the usual answer, but at least -1",
    "max(as_written, again)": "the higher of the usual answer and a second roll",
    "min(a, b, 3)": "the lowest of a, b and 3",
    "min(a, 3) + 1": "(a, but at most 3) plus 1",
    "a - b - c": "a minus b minus c",
    "a - (b - c)": "a minus (b minus c)",
    "a + b * c": "a plus (b times c)",
    "(a + b) * c": "(a plus b) times c",
    "floor(top_speed / 2)": "top speed divided by 2, rounded down",
    "a or b and not c": "a or (b and not c)",
    "not (a or b)": "not (a or b)",
    "1 <= speed < 3": "1 is at most speed and speed is less than 3",
    "kind in [car, van]": "kind is among (car, van)",
    "3 if icy else 2 if wet else 0": "3 if icy, and otherwise 2 if wet, and otherwise 0",
    "roll('2d6') + van.speed": "a roll of 2d6 plus van's speed",
    "jolt() + jolt": "a fresh jolt plus jolt",
    "lift(sandbags=3) + drift[weather]": "(lift with sandbags 3) plus (drift for weather)",
    "sum(foe.hp for foe in foes if foe.armed)": "the total of foe's hp for each foe among foes where foe's armed",
    "gm('it depends')": "up to the GM (it depends)",
}


@pytest.mark.parametrize(("formula", "words"), SAID.items())
def test_a_formula_is_said_in_words(formula, words):
    assert in_words(ast.parse(formula, mode="eval").body) == words


def tried(table, rule, formula):
    table.write("house-rules/x.toml", f'system = "ferry"\n[[change]]\nrule = "{rule}"\nto = "{formula}"')
    return " ".join(table.run("diff").text.split())


def test_diff_says_that_max_sets_a_floor(table):
    assert "Fare is the usual answer, but at least 10." in tried(table, "fare", "max(as_written, 10)")


@pytest.mark.parametrize("typed", ["as written - 1", "As-Written - 1", "min(as  written, 3)"])
def test_as_written_in_two_words_gets_its_spelling(table, typed):
    assert "Write as_written, with an underscore." in tried(table, "fare", typed)


def test_an_answer_that_newly_goes_below_zero_is_pointed_out(table):
    line = "Guild share now goes below 0, such as to -3. To stop it at 0, put its formula inside max(…, 0)."
    assert line in tried(table, "guild_share", "as_written - 3")
    assert "below 0" not in tried(table, "guild_share", "max(as_written - 3, 0)")
    # An empty ferry with a return ticket is owed a penny by the book too.
    assert "below 0" not in tried(table, "fare", "as_written - 3")

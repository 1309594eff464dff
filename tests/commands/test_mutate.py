RIVER = "features/ferry/river.feature"


def test_no_mutant_survives_a_game_that_is_pinned(table):
    # Four parameters and two rows, each nudged both ways, and one other reading.
    outcome = table.run("mutate", "--format", "json")
    assert (outcome.status, outcome.json["mutants"], outcome.json["survivors"]) == (0, 13, [])


def test_a_boundary_that_is_tested_on_one_side_leaves_a_survivor(table):
    table.edit(RIVER, "        | barge  | 5     | yes         |\n", "")
    outcome = table.run("mutate")
    assert outcome.status == 1
    assert "no scenario notices planks.barge going from 5 to 6" in outcome.out
    assert " 1 survived" in outcome.out


def test_a_rule_that_nothing_exercises_is_reported(table):
    table.write("ferry.py", table.read("ferry.py") + "\n@ferry.rule\ndef idle() -> bool:\n    return True\n")
    assert table.json("mutate")["unexercised"] == [{"system": "ferry", "rule": "idle"}]


def test_failing_scenarios_are_not_counted_as_noticing(table):
    table.edit(RIVER, "it has 2 holes", "it has 3 holes")
    outcome = table.run("mutate")
    assert (outcome.status, "needs passing scenarios" in outcome.err) == (1, True)

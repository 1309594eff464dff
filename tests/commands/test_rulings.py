def test_everything_about_a_ruling_is_computed(table):
    [ruling] = table.json("rulings")["rulings"]
    assert (ruling["name"], ruling["default"], ruling["readings"]) == ("odd_penny", "down", ["down", "up"])
    assert ruling["smallest"] == {"rule": "guild_share", "inputs": {"riders": 1}, "answers": {"down": 1, "up": 2}}
    # The fare is odd for 1, 3 and 5 riders, out of 0 to 9.
    found = ruling["details"]["up"]["against_default"]
    assert (found["differing"], found["cases"]) == (3, 10)
    assert ruling["details"]["up"]["contradicts"] == ["The ferryman keeps the odd penny"]
    assert ruling["details"]["down"]["contradicts"] == []
    assert ruling["quotes"][0]["text"] == "Half of the fare goes to the guild"


def test_an_example_that_needs_another_reading_contradicts_the_default(table):
    table.edit("features/ferry/fares.feature", "    Scenario: Read the", "    @worked-example\n    Scenario: Read the")
    under_the_default, _ = table.run("rulings").out.split("• up")
    assert "Contradicts the book's example: Read the other way" in under_the_default


def test_the_odds_under_each_reading(table):
    table.edit("ferry.py", "+ skill >= safe_total()", "+ skill + (odd_penny() is Half.UP) >= safe_total()")
    odds = table.json("rulings")["rulings"][0]["odds"]
    assert (odds["answers"]["down"]["true"], odds["answers"]["up"]["true"]) == ("5/18", "5/12")


def test_a_ruling_whose_readings_never_differ_fails_the_check(bare):
    bare.edit("ferry.py", "(odd_penny() is Half.UP)", "(odd_penny() is None)")
    outcome = bare.run("check")
    assert outcome.status == 1
    assert '"down" and "up" of odd_penny never differ' in outcome.out


def test_a_feature_that_cannot_be_read_stops_the_study(table):
    table.write("features/ferry/fares.feature", table.read("features/ferry/fares.feature") + "no step at all\n")
    outcome = table.run("rulings")
    assert outcome.status == 1
    assert "features/ferry/fares.feature:" in outcome.err

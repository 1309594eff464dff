"""A file that is plainly ours is never passed over, and nobody else's is reported."""

import pytest

from feature_cases import GOOD, OUTLINE, scenario

OURS = scenario(GOOD)
THEIRS = scenario("Given a till\nWhen I pay\nThen the drawer opens")
HOUSE_RULE = 'system = "ferry"\n[set]\nseats = 7\n'
CODE = "from aswritten import replaces\n@replaces(fare)\ndef _(riders): ...\n"


def unread(table, *paths):
    return {problem["file"]: problem["message"] for problem in table.json("check", *paths)["problems"]}


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("a.feature", OURS, "into features/ferry/."),
        ("tests/deep/a.feature", OURS, "into features/ferry/."),
        ("feature/a.FEATURE", f"{OUTLINE}Examples:\n| n | fare |\n| 2 | 6 |\n", "into features/ferry/."),
        ("tests/a.feature", scenario("Given 2 riders come aboard\nThen they pay 6 pennies"), "into features/ferry/."),
        ("tests/a.feature", "Feature: F\n> seats 6\n> -- ferry, Fares\n", "into features/ferry/."),
        (
            "a.feature",
            "# language: de\nFunktionalität: F\nSzenario: S\nDann the seats are 6\n",
            "into features/ferry/.",
        ),
        ("tests/a.feature", scenario("Given the riders are 2\nThen the nigth fare is 6"), "into features/ferry/."),
        ("notes/a.txt", OURS.encode("utf-16"), "and end its name with .feature"),
        ("features/a.feature", scenario("Then the wind is 3"), "into features/<system>/"),
        ("features/fery/a.feature", THEIRS, "Did you mean ferry?"),
        ("features/icons/a.feature", THEIRS, "lists it under systems"),
        ("rules/a.toml", HOUSE_RULE, "into house-rules/."),
        ("rules/a.toml", "[set]\nseats = 7", "into house-rules/."),
        ("features/ferry/a.toml", HOUSE_RULE, "into house-rules/."),
        ("features/ferry/a.py", CODE, "into house-rules/."),
        ("House Rules/a.toml", 'title = "A"', "into house-rules/."),
        ("house-rules/old/a.toml", HOUSE_RULE, "up into house-rules/."),
    ],
)
def test_a_misplaced_file_is_an_error_until_it_is_ignored(bare, name, text, advice):
    bare.write(name, text)
    found = unread(bare)
    assert [*found] == [name]
    assert advice in found[name]
    bare.write("aswritten.toml", bare.read("aswritten.toml") + f'ignore = ["{name}"]')
    assert bare.run("check").status == 0


def test_the_other_files_of_a_house_rule_are_sent_to_it(bare):
    bare.write("house-rules/big.toml", HOUSE_RULE)
    bare.write("old/big.py", CODE)
    bare.write("old/big.feature", OURS)
    found = unread(bare)
    assert "into house-rules/." in found["old/big.py"]
    assert "into house-rules/." in found["old/big.feature"]


@pytest.mark.parametrize("paths", [(), (".",)])
def test_what_is_not_ours_is_left_alone(bare, paths):
    for folder in ("node_modules/x", ".git", "env", "site", "nested/features/ferry", "features/node_modules"):
        bare.write(f"{folder}/a.feature", scenario("Then the seats are 99"))
        bare.write(f"{folder}/a.toml", HOUSE_RULE)
    for mark in ("env/pyvenv.cfg", "site/.aswritten-site", "nested/aswritten.toml"):
        bare.write(mark, "")
    for name in ("a.feature", "tests/a.feature", "features/till.feature", "features/shop/till.feature"):
        bare.write(name, THEIRS)
    bare.write("tests/shared_word.feature", scenario("Given the riders are 2\nThen the bus leaves"))
    bare.write("features/ferry/big.house.toml", HOUSE_RULE)
    bare.write("nix.toml", 'system = "x86_64-linux"\n[set]\ncolour = true')
    bare.write("docs/guide.md", OURS)
    outcome = bare.run("check", *paths)
    assert outcome.status == 0, outcome.text


def test_beside_another_tools_step_definitions_only_our_steps_count(bare):
    bare.write("features/steps/till.py", "")
    bare.write("features/till.feature", scenario("Then the total is 3"))
    bare.write("features/ours.feature", OURS)
    assert [*unread(bare)] == ["features/ours.feature"]


def test_a_file_that_is_read_through_a_link_is_not_reported(bare):
    (bare.root / "features/ferry/more").symlink_to(bare.write("shared/a.feature", OURS).parent)
    report = bare.json("check")
    assert (report["ok"], len(report["scenarios"])) == (True, 2)


@pytest.mark.parametrize("entry", ["drafts", "./drafts/", "drafts/*/a.feature", "*.feature", "drafts\\\\old"])
def test_ignore_takes_folders_and_patterns_and_never_stops_a_feature_from_running(bare, entry):
    bare.write("drafts/old/a.feature", OURS)
    bare.write("aswritten.toml", bare.read("aswritten.toml") + f'ignore = ["{entry}"]')
    report = bare.json("check")
    assert (report["ok"], len(report["scenarios"])) == (True, 1)


@pytest.mark.parametrize("entry", ["", ".", "../other"])
def test_ignore_must_name_something_inside(bare, entry):
    bare.write("aswritten.toml", bare.read("aswritten.toml") + f'ignore = ["{entry}"]')
    outcome = bare.run("check")
    assert (outcome.status, "aswritten.toml:3" in outcome.err, "not a path inside" in outcome.err) == (2, True, True)


def test_a_check_of_some_paths_reports_only_those(bare):
    bare.write("one/a.feature", OURS)
    bare.write("two/a.feature", OURS)
    assert [*unread(bare, "one", "features")] == ["one/a.feature"]
    assert len(bare.json("check", "one/a.feature")["problems"]) == 1

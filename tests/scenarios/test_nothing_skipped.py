"""Cases, fields and columns that a scenario seems to cover."""

import pytest

RULES = """
from dataclasses import field

@dataclass(frozen=True)
class Cargo:
    crates: Riders
    wet: bool = False
    label: Riders = field(default=0, compare=False)

@ferry.rule
def toll(riders: Riders = None) -> int:
    return 1 if riders is None else 0

@ferry.rule
def spoilage(cargo: Cargo) -> int:
    return int(cargo.wet)

@ferry.rule
def packed(riders: Riders) -> Cargo:
    return Cargo(1, label=riders)
"""


@pytest.mark.parametrize(
    ("steps", "actual"),
    [
        ("Then the toll is always 0", "one: riders none"),
        ("Then the toll is always at most 1", ""),
        ("Then the toll never falls as the riders rise", ""),
        ("Given the cargo's crates are 1\nThen the spoilage is always 0", "one: cargo (crates 1, wet true, label 0)"),
        ("Given the cargo's crates are 1\nAnd the cargo's wet is false\nThen the spoilage is always 0", ""),
        ("Given the riders are 2\nThen the packed is crates 1, label 3", "crates 1, wet false, label 2"),
        ("Given the riders are 2\nThen the packed is crates 1, label 2", ""),
        ("Given the riders are 2\nThen the packed is crates 1", ""),
    ],
)
def test_defaults_and_uncompared_fields_count(bare, steps, actual):
    bare.write("ferry.py", bare.read("ferry.py") + RULES)
    bare.write("features/ferry/a.feature", f"Feature: F\nScenario: S\n{steps}")
    outcome = bare.run("check", "--verbose")
    assert (outcome.status, outcome.out.partition("actual: ")[2].partition("\n")[0]) == (int(bool(actual)), actual)
    assert not (actual and "proved over" in outcome.out)


@pytest.mark.parametrize(("column", "is_noted"), [("fare", True), ("note", False)])
def test_a_column_that_only_the_title_uses_is_noted(bare, column, is_noted):
    outline = f"Scenario Outline: <{column}>\nThen the seats are <n>\nExamples:\n| n | {column} |\n| 6 | 99 |"
    bare.write("features/ferry/a.feature", f"Feature: F\n{outline}")
    outcome = bare.run("check")
    assert (outcome.status, "a.feature:2  note: only the title uses the column" in outcome.out) == (0, is_noted)


def test_the_features_of_a_broken_adapter_are_not_to_be_ignored(bare):
    bare.write("ferry.py", "import nothing_such")
    said = bare.run("check").out
    assert ("this feature cannot run" in said, "ignore =" in said) == (True, False)


def test_pytest_on_the_features_reports_an_unread_file_among_the_house_rules(bare):
    bare.write("house-rules/old/a.feature", "Feature: F\nScenario: S\nThen the seats are 9")
    outcome = bare.spawn("features", module="pytest")
    assert (outcome.status, "this file is never read" in outcome.out) == (1, True)

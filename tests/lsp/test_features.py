import pytest

from aswritten.lsp import feature_checks, step_help
from editing import Editing

NEW = "features/ferry/new.feature"
HEAD = "Feature: F\n  Scenario: S\n"
# Two riders at 3 pennies each pay 6.
WRONG = HEAD + "    Given the riders are 2\n    Then the fare is 7\n"
RIGHT = WRONG.replace("7", "6")
QUOTED = "Feature: F\n  > {}\n  > -- {}\n  Scenario: S\n    Then the seats are 6\n"


@pytest.fixture
def editing(bare):
    return Editing(bare)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (WRONG, 4, "expected 7, but got 6"),
        (HEAD + "    Then the moon is blue\n", 3, "moon"),
        (HEAD + "    Gven the riders are 2\n    Then the seats are 6\n", 3, "read as description"),
        (RIGHT + "    An", 5, "not a step"),
        (QUOTED.format("costs 4 pennies", "ferry, Fares"), 2, "this quote is not in ferry"),
        ("", 1, "no feature"),
        (RIGHT + "<<<<<<< HEAD\n", 5, "conflict markers"),
    ],
)
def test_unsaved_text_has_the_errors_of_check(editing, text, line, words):
    [(found, message)] = editing.errors(NEW, text)
    assert (found, words in message) == (line, True)
    assert not (editing.table.root / NEW).exists()


def test_a_failed_row_is_named(editing):
    rows = "    Examples:\n      | n | p |\n      | 1 | 3 |\n      | 2 | 7 |\n"
    text = f"Feature: F\n  Scenario Outline: S\n    Given the riders are <n>\n    Then the fare is <p>\n{rows}"
    assert editing.errors(NEW, text) == [(4, "with 2, 7: expected 7, but got 6")]


def test_only_an_edited_scenario_is_run_again(editing, monkeypatch):
    assert editing.errors(NEW, RIGHT) == []
    ran, real = [], feature_checks.Run
    monkeypatch.setattr(feature_checks, "Run", lambda example, *rest: ran.append(example.name) or real(example, *rest))
    moved = RIGHT.replace("  Scenario: S", "  Scenario: T\n    Then the seats are 5\n  Scenario: S")
    assert (editing.errors(NEW, moved), ran) == ([(3, "expected 5, but got 6")], ["T"])
    assert editing.errors(NEW, WRONG) == [(4, "expected 7, but got 6")]


def test_every_half_typed_start_of_a_file_gets_an_answer(editing, capsys):
    text = QUOTED.format("seats 6", "ferry, Fares")
    for end in range(len(text)):
        for task in ("check", "complete", "hover", "define"):
            assert editing.ask(task, NEW, text[:end] + "‸") is not None, (task, text[:end])
    assert capsys.readouterr().err == ""


def test_a_fault_in_the_game_is_shown_with_its_place(bare):
    bare.write("ferry.py", b"\n1 / 0\n")
    [(line, message)] = Editing(bare).errors(NEW, RIGHT)
    assert (line, message.startswith("ferry.py:2: "), "ZeroDivisionError" in message) == (1, True, True)


def test_a_house_rules_feature_runs_at_the_table(bare):
    bare.write("house-rules/dear.toml", 'system = "ferry"\n[set]\npennies_each = 4\n')
    editing, text = Editing(bare), WRONG.replace("7", "8")
    assert editing.errors("house-rules/dear.feature", text) == []
    assert "without the house rule dear" in editing.ask("check", NEW, text).notes[0].message
    assert editing.errors("house-rules/other.feature", text) == [(1, "this file belongs to no house rule")]


def test_another_tools_feature_is_left_alone(editing):
    assert editing.errors("e2e/login.feature", HEAD + "    Given I log in\n    Then I see my name\n") == []


def test_without_trust_no_python_runs_but_the_lint_and_quotes_work(bare):
    bare.write("ferry.py", "open(__file__ + '.ran', 'w').close()")
    editing = Editing(bare, trusted=False)
    assert editing.errors(NEW, WRONG) == []
    assert editing.errors(NEW, QUOTED.format("costs 3 pennies", "ferry, Fares")) == []
    assert [line for line, _ in editing.errors(NEW, QUOTED.format("costs 4", "ferry, Fares") + "  Scenario: T")] == [
        6,
        2,
    ]
    assert "not trusted" in editing.ask("hover", NEW, RIGHT.replace("fare", "fa‸re"))
    assert editing.errors("aswritten.toml", bare.read("aswritten.toml")) == []
    assert [path.name for path in editing.workspace.not_run] == ["ferry.py"]
    assert not (bare.root / "ferry.py.ran").exists()


def test_without_trust_a_toml_game_runs_but_not_under_a_house_rule_in_python(fight):
    fight.write("house-rules/h.toml", 'system = "barrow"\n')
    fight.write("house-rules/h.py", "open(__file__ + '.ran', 'w').close()")
    editing, text = Editing(fight, trusted=False), HEAD + "    Then the moon is blue\n"
    assert [line for line, _ in editing.errors("features/barrow/new.feature", text)] == [3]
    assert editing.errors("house-rules/h.feature", text) == []
    assert editing.ask("check", "house-rules/h.toml", 'system = "barrow"\n') == ([], (), False)
    assert not (fight.root / "house-rules/h.py.ran").exists()


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        (
            "Feature: F\n  Background:\n    Given a\n  Scenario: S\n    Then b\n    oops\n    And the fa‸re\n  | x",
            (["a", "b"], "then", "the fa"),
        ),
        ("Feature: F\n  Background:\n    Given a\n    When ‸", (["a"], "when", "")),
        ("# language: de\nFunktionalität: F\n  Szenario: S\n    Wenn a\n    Und b‸\n", (["a"], "when", "b")),
        (HEAD + "    Given <n> a\n    * b‸\n    Examples:\n      | n |\n      | 2 |\n", (["2 a"], "", "b")),
    ],
)
def test_completion_is_told_the_story_so_far(editing, monkeypatch, text, asked):
    heard = []

    def hear(system, ruleset, earlier, kind, typed):
        heard.append(([step.text for step in earlier], kind, typed))
        return []

    monkeypatch.setattr(step_help, "completions", hear)
    editing.offered(NEW, text)
    assert heard == [asked]


def test_a_step_is_completed_from_just_after_its_keyword(editing):
    offered = editing.ask("complete", NEW, HEAD + "    Then the guild sh‸")
    assert (offered[0].text.startswith("the guild share is"), offered[0].start) == (True, 9)


def test_hover_has_the_value_the_state_and_the_rule(editing):
    shown = editing.ask("hover", NEW, WRONG.replace("fare", "fa‸re"))
    for words in ("**fare**: 6", "This is false: expected 7, but got 6", "- riders: 2", "What a crossing costs."):
        assert words in shown


def test_hover_shows_the_state_at_its_own_step(editing):
    text = (
        HEAD
        + "    Given a sound barge\n    When it strikes‸ a rock\n    And it strikes a rock\n    Then it has 2 holes"
    )
    assert "- boat: hull barge, holes 1" in editing.ask("hover", NEW, text)
    assert "stops at line 3" in editing.ask("hover", NEW, text.replace("a sound barge", "no such thing at all"))


@pytest.mark.parametrize(
    ("step", "line"),
    [
        ("Then they pay 6 pennies", '@ferry.rule(cites="Fares")'),
        ("Given the table sets the seats to 2", 'seats = ferry.parameter("seats"'),
        ("Then it is always true that no boat ever sinks", '@ferry.claim("no boat ever sinks"'),
    ],
)
def test_a_step_leads_to_its_rule(editing, step, line):
    [found] = editing.defined(NEW, f"{HEAD}    {step}‸")
    assert found.startswith(line)


def test_headings_come_with_the_quotes_own_first(editing):
    assert editing.offered(NEW, QUOTED.format("A raft has 2 planks", "‸")) == ["ferry"]
    headings = editing.offered(NEW, QUOTED.format("A raft has 2 planks", "ferry, ‸"))
    assert headings == ["Boats", "The River Ferry", "Fares", "Crossing", "Racing"]


def test_a_book_with_pages_is_cited_and_completed_by_page(bare):
    bare.write("sources/crew.txt", "Monks row well.\fMonks pay nothing.")
    editing = Editing(bare)
    assert editing.offered(NEW, QUOTED.format("pay nothing", "crew, ‸")) == ["p. 2"]
    assert editing.offered(NEW, QUOTED.format("Monks ‸", "crew, p. 2")) == ["Monks pay nothing."]
    assert editing.ask("hover", NEW, QUOTED.format("pay‸", "crew, p. 2")) == "> Monks **pay** nothing.\n\ncrew, p. 2"


@pytest.mark.parametrize(
    ("typed", "cited", "offered"),
    [
        ("a crossing co‸", "ferry, Fares", ["A crossing costs 3 pennies for each rider, less 1 for a"]),
        ("the ferryman's ‸", "ferry, Fares", ["The ferryman’s goat watches every crossing."]),
        ("the ferryman's ‸", "ferry, Crossing", ["the ferryman’s skill"]),
        ("A boat … sinks w‸", "ferry, Boats", ["sinks when none is left."]),
        ("a dragon‸", "ferry, Boats", []),
    ],
)
def test_a_quote_goes_on_in_the_books_words_up_to_twelve(editing, typed, cited, offered):
    assert editing.offered(NEW, QUOTED.format(typed, cited)) == offered


def test_a_quote_with_no_attribution_yet_says_where_it_stands(editing):
    [found] = editing.ask("complete", NEW, "Feature: F\n  > A lead‸")
    assert (found.text, found.start, found.detail) == ("A lead of 3 lengths wins the race.", 4, "ferry, Racing")


def test_hover_on_a_quote_has_its_whole_passage(editing):
    shown = editing.ask("hover", NEW, QUOTED.format("seats 6 riders at most", "ferry,‸ Fares"))
    assert shown == "> A ferry **seats 6 riders at most**.\n\nferry, Fares"


def test_without_the_book_there_are_headings_but_no_words(bare):
    (bare.root / "sources/ferry.txt").unlink()
    editing = Editing(bare)
    assert "Boats" in editing.offered(NEW, QUOTED.format("seats", "ferry, ‸"))
    assert editing.offered(NEW, QUOTED.format("seats‸", "ferry, Fares")) == []
    assert "lock vouches" in editing.ask("hover", NEW, QUOTED.format("seats 6 riders at most‸", "ferry, Fares"))

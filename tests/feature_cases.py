"""Feature files that must fail, each with its line and cause, and ones that must just work."""

GOOD = "Given the riders are 2\nThen the fare is 6\n"
LANDS = "Given the skill is 0\nThen the chance that the landing is true is"
OUTLINE = "Feature: F\nScenario Outline: S\nGiven the riders are <n>\nThen the fare is <fare>\n"


def scenario(steps):
    return f"Feature: F\nScenario: S\n{steps}\n"


MUST_FAIL = {
    "same_name": (f"Feature: F\nRule: A\nScenario: S\n{GOOD}Rule: B\nScenario: S\n{GOOD}", 7, "also called"),
    "no_steps": ("Feature: F\nScenario: S\n", 2, "no steps"),
    "only_background": (f"Feature: F\nBackground:\n{GOOD}Scenario: S\n", 5, "no steps"),
    "asserts_nothing": (scenario("Given the riders are 2"), 2, "asserts nothing"),
    "misspelt_step": (scenario("Gven the riders are 2\nThen the seats are 6"), 3, "read as description"),
    "lower_case_step": (scenario("given the riders are 2\nThen the seats are 6"), 3, "read as description"),
    "misspelt_with_stop": (scenario("Thn the fare is 7.\nThen the seats are 6"), 3, "read as description"),
    "misspelt_above_prose": (scenario("Gven who knows what\nThis is prose.\nThen the seats are 6"), 3, "description"),
    "twice_misspelt": (scenario("Than the fares is 99\nThen the seats are 6"), 3, "read as description"),
    "step_outside": (f"Feature: F\nThen the pig flies\nScenario: S\n{GOOD}", 2, "read as description"),
    "lower_case_joiner": (scenario(f"and the pig flies\n{GOOD}"), 3, "read as description"),
    "second_feature": (f"Feature: F\nFeature: G\nScenario: S\n{GOOD}", 2, "only one feature"),
    "listed_step": (scenario("1. Then the fare is 99\nThen the seats are 6"), 3, "read as description"),
    "open_row": (f"{OUTLINE}Examples:\n| n | fare |\n| 2 | 6 | 99\n", 7, "outside the table"),
    "bare_row": (f"{OUTLINE}Examples:\n2 | 99\n| n | fare |\n| 2 | 6 |\n", 6, "belongs to no table"),
    "outline_of_nothing": (f"Feature: F\nScenario Outline: S\n{GOOD}", 2, "has no Examples"),
    "inline_attribution": (f"Feature: F\nseats 7 — ferry, Fares\nScenario: S\n{GOOD}", 2, "outside a quote"),
    "sign_alone": (f"Feature: F\n> seats 6 … +\n> -- ferry, Fares\nScenario: S\n{GOOD}", 2, "a sign alone"),
    "idle_background": (f"Feature: F\nBackground:\nGiven the lead is 1\nScenario: S\n{GOOD}", 3, "uses the lead"),
    "no_keyword": (scenario("the riders are 2\nThen the seats are 6"), 3, "read as description"),
    "misspelt_later_step": (scenario(f"{GOOD}Adn the fare is 7"), 5, "A step starts with `And `"),
    "misspelt_scenario": (f"Feature: F\nScenaro: A\n{GOOD}Scenario: B\n{GOOD}", 2, "Write `Scenario:`"),
    "no_colon": (f"Feature: F\nScenario A\n{GOOD}Scenario: B\n{GOOD}", 3, "read as description"),
    "no_rows": (f"{OUTLINE}Examples:\n| n | fare |\n", 5, "no rows"),
    "no_examples": (OUTLINE, 3, "nothing fills <n>"),
    "lacking_column": (f"{OUTLINE}Examples:\n| n | fair |\n| 2 | 6 |\n", 4, "no column for <fare>"),
    "unused_column": (f"{OUTLINE}Examples:\n| n | fare | share |\n| 2 | 6 | 99 |\n", 6, "nothing checks it"),
    "twin_columns": (f"{OUTLINE}Examples:\n| n | fare | fare |\n| 2 | 7 | 6 |\n", 6, "two columns"),
    "ragged_row": (f"{OUTLINE}Examples:\n| n | fare |\n| 2 |\n", 7, "more or fewer cells"),
    "empty_cell": (f"{OUTLINE}Examples:\n| n | fare |\n| 2 | |\n", 4, "has no step"),
    "two_meanings": (scenario("Given the skill is 3\nThen the seats are 6"), 3, "could mean"),
    "undefined": (scenario("Given the riders are 2\nThen the fair is 6"), 4, 'Did you mean "the fare is 6"'),
    "no_attribution": (f"Feature: F\n> seats 6 riders\nScenario: S\n{GOOD}", 2, "where it is from"),
    "no_heading": (f"Feature: F\n> seats 6 riders\n> -- ferry\nScenario: S\n{GOOD}", 2, "where it is from"),
    "no_quote": (f"Feature: F\n> …\n> -- ferry, Fares\nScenario: S\n{GOOD}", 3, "has no quote"),
    "wrong_quote": (f"Feature: F\n> seats 7 riders\n> -- ferry, Fares\nScenario: S\n{GOOD}", 2, "is not in ferry"),
    "wrong_book": (f"Feature: F\n> seats 6\n> -- fery, Fares\nScenario: S\n{GOOD}", 2, "Did you mean ferry"),
    "late_quote": (scenario(f"{GOOD}> seats 7\n> -- ferry, Fares"), 5, "cannot stand here"),
    "hidden_quote": (
        f"Feature: F\nBackground:\n> seats 7\n> -- ferry, Fares\nScenario: S\n{GOOD}",
        3,
        "not be checked",
    ),
    "empty": ("", 1, "no feature"),
    "only_comments": ("# Feature: F\n", 1, "no feature"),
    "no_scenario": ("Feature: F\n", 1, "no scenario"),
    "empty_rule": (f"Feature: F\nScenario: S\n{GOOD}Rule: R\n", 5, "no scenario"),
    "unknown_language": ("# language: xx\nFeature: F\n", 1, "does not know this language"),
    "wrong_answer": (scenario("Given the riders are 2\nThen the fare is 7"), 2, "expected: 7"),
    "lacking_input": (scenario("Then the fare is 0"), 3, "has not given"),
    "out_of_range": (scenario("Given the riders are 99\nThen the fare is illegal"), 3, "from 0 to 9"),
    "unused_given": (scenario(f"Given the lead is 1\n{GOOD}"), 3, "nothing checks this step"),
    "overwritten_given": (scenario(f"Given the riders are 5\n{GOOD}"), 3, "nothing checks this step"),
    "given_after_then": (scenario(f"{GOOD}Given the riders are 5"), 5, "nothing checks this step"),
    "unused_reading": (scenario(f"Given we read the odd penny as up\n{GOOD}"), 3, "nothing checks this step"),
    "overwritten_setting": (
        scenario(f"Given the table sets the seats to 1\nAnd the table sets the seats to 5\n{GOOD}"),
        3,
        "nothing checks this step",
    ),
    "unused_dice": (scenario(f"Given the dice show 3\n{GOOD}"), 3, "nothing checks this step"),
    "unchecked_move": (
        scenario("Given a sound raft\nWhen it strikes a rock\nThen the seats are 6"),
        4,
        "nothing checks",
    ),
    "echo": (scenario("Given the riders are 2\nThen the riders are 2"), 4, "no rule has worked out"),
    "echo_of_a_setting": (scenario("Given the table sets the seats to 2\nThen the seats are 2"), 4, "itself"),
    "echo_for_ever": (scenario("Given the table sets the seats to 2\nThen the seats are always 2"), 4, "itself"),
    "then_as_given": (scenario("Given the fare is 7\nThen the seats are 6"), 3, "cannot be a Given"),
    "unread_table": (scenario(f"{GOOD}| fare | 7 |"), 4, "does not read the table"),
    "text_block": (scenario(f'{GOOD}"""\nfare 7\n"""'), 4, "text block"),
    "loose_dice": (scenario("Given the skill is 0\nThen the landing is true"), 4, "has fixed none"),
    "impossible_dice": (scenario("Given the skill is 0\nAnd the dice show 13\nThen the landing is true"), 4, "2 to 12"),
    "too_few_dice": (scenario("Given the lead is 1\nAnd the dice show 5\nThen the race is won"), 5, "run out"),
    "ignored_refusal": (
        scenario("Given the boat is hull raft, holes 2\nWhen it strikes a rock\nThen it sinks"),
        2,
        "it has already sunk",
    ),
    "not_needs_a_value": (scenario("Given the riders are 7\nThen the fare is not 3"), 2, "actual: illegal"),
    "empty_invariant": (scenario("Given the riders are 7\nThen the fare is always 99"), 4, "no case had an answer"),
    "false_invariant": (scenario("Then the fare is never 9"), 2, "riders 3, returning false"),
    "true_after_all": (scenario("Then it is not always true that the fare is at most 18"), 2, "proved over 14 cases"),
    "wrong_counterexample": (
        scenario("Then it is not always true that the guild share is 0\nAnd the smallest counterexample is riders 2"),
        2,
        "actual: riders 1",
    ),
    "ruleless_claim": (scenario("Then it is always true that nothing is asked"), 3, "asked no rule"),
    "rounded_chance": (scenario("Given the skill is 0\nThen the chance that the landing is true is 27.8%"), 2, "5/18"),
    "unsettled_bound": (scenario("Then the chance that the omen is true is at most 50%"), 2, "50% more unsettled"),
    "crash": (
        scenario("Given the riders are 0\nThen the fare each is 3"),
        4,
        "(given riders 0) failed: ZeroDivisionError",
    ),
    "lost_sign": (scenario("Given the riders are 1\nThen the shove is -1d4"), 2, "actual: 1d4"),
    "lost_sign_in_a_phrase": (scenario("Given a mark of A-\nThen the prize is 2"), 2, "actual: 1"),
    "two_spellings": (scenario("Given the mark is BB\nThen the prize is 4"), 3, "could mean Bb or bB"),
    "lost_sign_in_a_claim": (scenario("Then it is always true that a fare can be 1"), 3, "has no claim"),
    "lost_sign_in_a_reason": (scenario("Then the toll is illegal because 12 pennies"), 2, "actual: illegal"),
    "part_of_a_number": (scenario("Then the toll is illegal because owes -1"), 2, "actual: illegal"),
    "part_of_a_word": (scenario("Then the toll is illegal because paid"), 2, "actual: illegal"),
    "empty_reason": (scenario('Then the toll is illegal because ""'), 3, "any reason would do"),
    "true_is_not_one": (scenario("Then the oars are true"), 2, "actual: 1"),
    "value_named_like_a_verdict": (scenario("Then the cargo is never illegal"), 2, "expected: no counterexample"),
    "signed_column": (
        "Feature: F\nScenario Outline: S\nThen the seats are <n -1>\nExamples:\n| n 1 |\n| 6 |\n",
        3,
        "no column for <n -1>",
    ),
    "two_columns_fit": (
        "Feature: F\nScenario Outline: S\nThen the seats are <NN>\nExamples:\n| Nn | nN |\n| 6 | 7 |\n",
        3,
        "could mean the column Nn or nN",
    ),
    "backwards": (scenario("Then the fare is never between 8 and 2"), 3, "between 2 and 8"),
    "about_nothing": (scenario(f"{LANDS} about 0"), 4, "any chance from 0% to 50%"),
    "unsettled_exception": (scenario("Then the chance that the omen is true is not 75%"), 2, "50% more unsettled"),
    "bare_brackets": (scenario("Given the label is <go>\nThen the sign length is 4"), 3, "in quotation marks"),
    "quoted_in_an_outline": (
        'Feature: F\nScenario Outline: S\nGiven the label is "<lable>"\nThen the sign length is 7\n'
        "Examples:\n| label |\n| go |\n",
        3,
        "no column for <lable>",
    ),
    "xfail_tag": ("Feature: F\n@xfail\nScenario: S\nThen the seats are 7\n", 3, "expected: 7"),
    "half_an_erratum": (f"Feature: F\n@erratum\nScenario: S\n{GOOD}", 3, "erratum is incomplete"),
}

MUST_WORK = {
    "byte_order_mark": "\ufeff" + scenario(GOOD),
    "crlf": scenario(GOOD).replace("\n", "\r\n"),
    "tabs": "Feature:\tF\n\tScenario:\tS\n\t\tGiven\tthe riders\tare 2\n\t\tThen the fare is 6\n",
    "no_break_space": scenario(GOOD).replace("Given ", "Given\xa0").replace(": ", ":\xa0"),
    "comment_in_prose": f"Feature: F\nSome prose.\n# A comment.\nMore prose.\nScenario: S\n{GOOD}",
    "german": "# language: de\nFunktionalität: F\nSzenario: S\nAngenommen the riders are 2\nDann the fare is 6\n",
    "case_and_spacing": scenario("Given The  Riders are 2.\nThen the FARE is 6"),
    "asterisks": scenario("* the riders are 2\n* the fare is 6"),
    "tagged_examples": (
        f"{OUTLINE}@cheap\nExamples:\n| n | fare |\n| 1 | 3 |\n@skip\nExamples:\n| n | fare |\n| 2 | 0 |\n"
    ),
    "odd_cells": f"{OUTLINE}Examples:\n| n | fare | note |\n| 1 | 3 | a \\| b # c https://example.org/#x <y> |\n",
    "twin_rows": f"{OUTLINE}Examples:\n| n | fare |\n| 1 | 3 |\n| 1 | 3 |\n",
    "table_with_placeholders": (
        "Feature: F\nScenario Outline: S\nGiven these inputs:\n| riders | <n> |\n| returning | yes |\n"
        "Then the fare is <fare>\nExamples:\n| n | fare |\n| 2 | 5 |\n"
    ),
    "odd_titles": f"Feature: Café [1]\nScenario: Für [zwei] (a::b) 100%\n{GOOD}",
    "skipped": f"Feature: F\n@skip\nScenario: Later\nGiven who knows\nScenario: S\n{GOOD}",
    "background": (
        "Feature: F\nBackground:\nGiven the riders are 2\nAnd the lead is 1\nScenario: S\nThen the fare is 6\n"
        "Scenario: T\nThen the chance that the race is won is 1/7\n"
    ),
    "prose": (
        f"Feature: F\nThe fare is by the head\n\nWhen it rains nothing changes,\nand that is that.\nScenario: S\n{GOOD}"
    ),
    "prose_without_stops": scenario(f"Any rider may board\n\nAdd the fares\n\nTen at most\n\nRole: pilot\n{GOOD}"),
    "wrapped_prose": scenario(f"It costs more\nwhen the boat is full\nand less when it is not.\n{GOOD}"),
    "french_story": "# language: fr\nFonctionnalité: F\nEn tant que MJ\nScénario: S\nAlors the seats are 6\n",
    "keywords_in_a_quote": (
        "Feature: F\n> When the bell rings\n> But * not @ # so\n> Example: pay 3\n> -- notes, Bells\n"
        f"# a comment\nScenario: S\n{GOOD}"
    ),
    "plain_move": scenario(
        "Given the boat's hull is rf\nWhen the boat becomes the strike rock\nThen the boat's holes are 1"
    ),
    "bounds": scenario(
        "Given the skill is 0\nThen the chance that the landing is true is about 27.8%\n"
        "And the chance that the landing is false is between 70% and 3/4"
    ),
    "chance_of_a_phrase": scenario("Given a sound raft\nThen the chance that it sinks is 0"),
    "table_cell": scenario(
        "Given the table sets the planks.galley to 1\nAnd the boat is hull galley, holes 1\nThen it sinks"
    ),
    "signs": scenario("Given the riders are 0\nAnd a mark of A\nThen the shove is −1D4\nAnd the prize is 2"),
    "signed_reason": scenario("Then the toll is illegal because Owes −12 pennies"),
    "columns_by_case": (
        "Feature: F\nScenario Outline: S\nGiven the riders are <n>\nThen the fare is <N>\n"
        "Examples:\n| n | N |\n| 2 | 6 |\n"
    ),
    "quoted_brackets": scenario('Given the label is "<go>"\nThen the sign length is 4'),
    "table_lookup": scenario("Given the row is barge\nThen the planks are 5"),
}

MORE_RULES = """
from typing import Literal


@ferry.rule
def shove(riders: Riders) -> Literal["-1d4", "1d4"]:
    return "1d4" if riders else "-1d4"


@ferry.rule
def prize(mark: Literal["A", "A-", "Bb", "bB"]) -> int:
    return {"A": 2, "A-": 1}.get(mark, 4)


@ferry.rule
def sign_length(label: str) -> int:
    return len(label)


@ferry.rule
def toll() -> int:
    raise Illegal("the ferry owes -12 pennies, unpaid")


@ferry.rule
def oars() -> bool | int:
    return 1


@ferry.rule
def cargo() -> Literal["legal", "illegal"]:
    return "illegal"


@ferry.claim("a fare can be -1")
def _() -> bool:
    return fare(0, True) == -1


@ferry.rule
def fare_each(riders: Riders) -> int:
    return fare(riders) // riders


@ferry.rule
def omen() -> bool:
    if roll(d(2)) == 1:
        raise GmDecides("the GM reads it")
    return True


@ferry.claim("nothing is asked")
def _(riders: Riders) -> bool:
    return True


ferry.given("a mark of {mark}")
ferry.given("the skill is 3", skill=3)
"""
NOTES = "# Bells\n\nWhen the bell rings But \\* not @ # so Example: pay 3.\n"

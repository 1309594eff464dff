"""Runs what the manual shows. On each page a titled block is a file to save, and a console block is a session."""

import re
import runpy
import shlex
import shutil
import subprocess

import pytest

from table import REPOSITORY, Table

BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md")))
    if "```console" in page.read_text(encoding="utf-8")
]


def squeezed(text):
    return " ".join(text.split())


def play(table, command, shown):
    words = shlex.split(command)
    if '--run "node ' in command and not shutil.which("node"):
        pytest.skip("Node is not installed")
    if words[0] == "cd":
        if words[1].startswith("examples/"):
            shutil.copytree(REPOSITORY / words[1], table.root / words[1])
        table.root /= words[1]
    elif words[0] == "git":
        table.git(*words[1:])
    elif words[0] != "aswritten":
        subprocess.run(words, cwd=table.root, check=True)
    elif ">" in words:
        outcome = table.spawn(*words[1:-2])
        assert outcome.status == 0, outcome.text
        table.write(words[-1], outcome.out.encode())
    else:
        outcome = table.spawn(*words[1:])
        assert outcome.status == ("The check failed" in shown), outcome.text
        for piece in (piece for line in shown.split("\n") for piece in line.split("…")):
            assert squeezed(piece) in squeezed(outcome.text), outcome.text


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_commands_do_what_the_page_says(page, tmp_path):
    table = Table(tmp_path)
    for language, name, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name.endswith(", continued"):
            name = name.partition(",")[0]
            table.write(name, f"{table.read(name)}\n\n{text}".encode())
        elif name:
            table.write(name, text.encode())
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                play(table, command, shown)


# For each limit, the words that the page has round its figure.
LIMITS = {
    "TEXT_BYTES": "impact file | {mb} MB |",
    "TOML_BYTES": "A TOML file | {mb} MB |",
    "BOOK_CHARACTERS": "A book | {mb} MB of text",
    "BOOK_BYTES": "a PDF of {mb} MB and",
    "BOOK_PAGES": "MB and {n} pages",
    "EXAMPLE_ROWS": "rows in one file | {n} |",
    "STEP_CHARACTERS": "A step | {n} characters",
    "NUMBER_BITS": "A whole number | {n} binary digits",
    "FORMULA_CHARACTERS": "A formula | {n} characters",
    "FORMULA_DEPTH": "each need the next | {n} |",
    "FORMULA_NUMBER": "in a formula | {n} |",
    "FORMULA_CALLS": "formulas in one answer | {n} |",
    "FORMULA_ROWS": "list of values in TOML | {n} |",
    "LIST_ITEMS": "fields in a record | {n} |",
    "RECORD_DEPTH": "Records inside one another | {n} |",
    "SHEET_BYTES": "A spreadsheet | {mb} MB |",
    "POOL_DICE": "A pool | {n} dice",
    "POOL_TOTALS": "and {n} different totals",
    "KEEP_WORK": "and {n} steps to keep",
    "HANDS": "hands of cards | {n} |",
    "EXPLOSION_ODDS": "less than 1 chance in {n} is left",
    "ROUNDS_WITHIN": "`--within` | {n} rounds",
    "FEWEST_PLAYS": "`--plays` | From {n} to",
    "MOST_PLAYS": " to {n} plays |",
    "STORY_BRANCHES": "Branches of a story | {n} |",
    "ROLLS_IN_A_PLAY": "Exact | {n} rolls in one play",
    "ROLLS_IN_ALL": "and {n} over all the ways",
    "PROCESS_STATES": "to fall. {n} states",
    "PROCESS_WORK": "and {n} steps to solve",
    "BOUNDED_STATES": "Bounded | {n} states",
    "EXPLORING_WORK": "states, {n} steps to find",
    "SOLVING_WORK": "and {n} to solve",
    "PICTURE_WORK": "left out past {n} steps",
    "USUAL_PLAYS": "Estimated | {n} plays",
    "ESTIMATING_WORK": "as many as {n} steps",
    "STEPS_IN_A_PLAY": "cut off after {n} moves",
    "HOLES_WORK": "holes has {n} steps",
    "QUICK_HOLES_WORK": "and {n} in `check`",
    "ENDLESS_SHARE": "one part in {n} of",
    "BIG_CASES": "The first {n} of those",
    "BIG_CASE_PLAYS": "estimated from {n} plays",
    "BIG_CASE_WORK": "at most {n} steps each",
    "SWEEP_CELLS": "in a sweep | {n} |",
    "PLAY_SECONDS": "play of a rule, or loading a file | {n} seconds",
    "QUESTION_SECONDS": "plays of one question | {n} seconds",
    "IMPACT_WORK": "a further {n} calls",
    "NAMED_CASES": "up to {n} for each rule",
    "PAST_RANGE_CASES": "if there are at most {n}, and otherwise",
    "PROOF_CASES": "there are at most {n} and",
    "PROOF_WORK": "take at most {n} calls",
    "SAMPLE_CASES": "tries up to {n}:",
    "SAMPLE_WORK": "take over {n} calls",
    "FEWEST_SAMPLES": "but at least {n}.",
    "CASE_PLAYS": "a case has at most {n} plays",
    "SAMPLE_PLAYS": "share {n} sampled plays",
    "LONGEST_PLAY": "more than {n} rolls and choices",
    "OFFERED_CASES": "first offered in up to {n} cases",
    "ANSWER_BYTES": "an answer of {n} bytes",
    "ANSWER_SECONDS": "has {n} seconds for each answer",
    "RUNTIME_FETCH_SECONDS": "runtime | {n} seconds",
    "TYPED_CHARACTERS": "live site | {n} characters",
    "SITE_WAIT_SECONDS": "same folder | {n} seconds",
    "SCENE_PROOF_PLAYS": "at most {n} moves and falls",
    "SAMPLED_SCENE_STATES": "has over {n} states",
    "MOVE_OPTIONS": "picks of one move | {n} |",
    "SEQUENCES": "tries {n} sequences",
    "SEQUENCE_MOVES": "of up to {n} moves",
}


def misstated(values):
    page = squeezed((REPOSITORY / "docs/reference/limits.md").read_text(encoding="utf-8"))
    return [name for name, n in values.items() if LIMITS[name].format(n=f"{n:,}", mb=f"{n / 10**6:g}") not in page]


def test_the_limits_page_has_every_limit_and_would_miss_no_change():
    from aswritten.basics import limits

    # Read afresh, since conftest.py stretches the timed limits.
    values = {name: value for name, value in runpy.run_path(limits.__file__).items() if name.isupper()}
    assert misstated(values) == []
    assert misstated({name: value + value // 10 + 1 for name, value in values.items()}) == [*values]


@pytest.mark.parametrize("page", ["README.md", "docs/architecture.md"])
def test_the_files_that_a_page_names_exist(page):
    named = re.findall(r"`(\w+/\w+\.py)`", (REPOSITORY / page).read_text(encoding="utf-8"))
    assert named
    assert [
        name for name in named if not any((REPOSITORY / top / name).exists() for top in ("src/aswritten", ""))
    ] == []

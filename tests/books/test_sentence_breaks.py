"""Where sentences end, and what becomes of a lock that was made when they ended elsewhere."""

import io
import shutil
import subprocess
import tarfile

import pytest

from aswritten.books.book import Book
from aswritten.books.lines import Line
from table import REPOSITORY, Table

BOOK = "sources/ferry.txt"
RELEASE = "dfdf6d7"
# A long line sets the margin, so that the short ones after it are not taken for wrapped text.
LONG_LINE = "Row " * 30


def sentences(text):
    book = Book(map(Line, f"{LONG_LINE}\n\n{text}".split("\n")))
    return [sentence.words for sentence in book.sentences[1:]]


@pytest.mark.parametrize(
    ("first", "between", "second"),
    [
        ("Row on.", " ", "d6 planks are lost."),
        ("Row on.", "\n", "pH falls by 1."),
        ("Row on.", " ", "oars break."),
        ("Row on!", " ", "d% decides."),
        ("row on!", " ", "oars break."),
        ("row on.", " ", "with a sail, add 1."),
        ("Go 10 ft.", " ", "d6 planks are lost."),
        ("Bring oars, etc.", " ", "iRoll does the rest."),
        ("Pay 5 pp.", " ", "2 riders may board."),
        ("Pay in pp.", " ", "Then board."),
        ("Subtract the hull's DR.", " ", "Then roll."),
        ("Row on…", " ", "Oars break."),
        ("**Row on.**", " ", "Oars break."),
        ("Row on.[2]", " ", "Oars break."),
        ("Row on.", "", "Oars break."),
        ("漕ぐ。", "", "沈む。"),
        ("d4 raft", "\n", "d8 barge"),
    ],
)
def test_two_sentences_are_not_taken_for_one(first, between, second):
    assert sentences(first + between + second) == [first, second]


@pytest.mark.parametrize(
    "text",
    [
        "Roll (i.e. One die).",
        "Roll a die, e.g. d6.",
        "See p. 12 for oars.",
        "Ask Dr. Oar.",
        "Go 10 ft. at most.",
        "Bring oars, rope, etc. to the boat.",
        "The aspect Soaked Through! lasts a scene.",
        "Wait... then row.",
        "Go 1.5 miles to example.org.",
        "Row on. and land.",
        "Row to the\nfar bank.",
    ],
)
def test_one_sentence_is_not_taken_for_two(text):
    assert sentences(text) == [text.replace("\n", " ")]


def test_each_item_of_a_list_is_a_sentence():
    lines = ["Then add 2:", "- first this", "- then that", "1. Last of all."]
    assert sentences("\n".join(lines)) == lines


def test_each_row_of_a_table_is_a_sentence_even_if_it_fills_the_line():
    rows = ["| raft | 2 |", "| barge | 5 |"]
    book = Book(map(Line, rows))
    assert [sentence.words for sentence in book.sentences] == rows


def test_a_sentence_without_a_capital_is_not_verified_with_the_one_before(table):
    table.edit(BOOK, "6 riders at most.", "6 riders at most. d6 of them get wet.")
    outcome = table.run("check", "--fail-under", "100", "--untouched")
    assert (outcome.status, "Fares: d6 of them get wet." in outcome.out) == (1, True)


@pytest.fixture
def locked_by_the_release(table, tmp_path):
    """The release took the d6 sentence, and the quoted one before it, for a single sentence."""
    if not shutil.which("git"):
        pytest.skip(f"git is not installed, so the code of {RELEASE} cannot be had")
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=REPOSITORY, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history lacks the commit {RELEASE}; `git fetch --unshallow` brings it")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(tmp_path, filter="data")
    table.edit(BOOK, "6 riders at most.", "6 riders at most. d6 of them get wet.")
    (table.root / "features/ferry/quotes.lock").unlink()
    assert table.spawn("lock", PYTHONPATH=str(tmp_path / "src")).status == 0
    return table


def summary(table: Table):
    report = table.json("check")
    return report["ok"], {quote["status"] for quote in report["quotes"]}, report["coverage"]["ferry"]["untouched"]


def test_a_released_lock_passes_with_the_book_and_without_it(locked_by_the_release):
    table = locked_by_the_release
    assert summary(table) == (True, {"verified"}, 1)
    shutil.rmtree(table.root / "sources")
    assert summary(table) == (True, {"locked"}, 0)


def test_a_released_lock_still_tells_a_change_to_the_quoted_sentence_from_one_nearby(locked_by_the_release):
    table = locked_by_the_release
    table.edit(BOOK, "watches every", "watches each")
    assert summary(table)[:2] == (True, {"verified"})
    table.edit(BOOK, "riders at most.", "riders at most, or 8 at dawn.")
    assert "the sentence around this quote has changed" in table.run("check").out

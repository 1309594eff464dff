"""Citing by the number that is printed on a page."""

import json
import shutil

import pytest

from aswritten.books.book import Book
from aswritten.books.headings import falls_under
from aswritten.books.lines import Line
from aswritten.books.plain_text import read_plain
from typesetting import pdf

DECLARATION, QUOTES = "features/ferry/crew.book.toml", "features/ferry/crew.feature"
PAGES = [
    ("iv", ["Welcome aboard."]),
    ("11", ["#Fares", "A monk pays nothing. A horse is un-"]),
    ("12", ["safe on a raft.", "", "#Boats", "| Raft | | two |", "", "A barge has six seats."]),
    ("13", ["A punt has one pole."]),
    ("a-1", ["A monk pays nothing."]),
]
BOOK = Book(
    Line(text.removeprefix("#"), int(text.startswith("#")), printed_page=page)
    for page, texts in PAGES
    for text in texts
)


@pytest.mark.parametrize(
    ("quote", "citation", "is_found"),
    [
        ("six seats", "p. 12", True),
        ("six seats", "P.12", True),
        ("six seats", "page 12", True),
        ("six seats", "pp. 9 – 13", True),
        ("six seats", "Boats, p. 12", True),
        ("six seats", "p. 11", False),
        ("six seats", "p. 3", False),
        ("six seats", "pp. 13-12", False),
        ("six seats", "Fares, p. 12", False),
        ("six seats", "Boats, p. 13", False),
        ("Welcome aboard", "p. IV", True),
        ("Welcome aboard", "pp. ii-11", True),
        ("Welcome aboard", "pp. v-11", False),
        ("A monk pays", "p. A-1", True),
        ("A horse is unsafe", "pp. 11-12", True),
        ("A horse is unsafe", "p. 11", False),
        ("A horse is unsafe", "p. 12", False),
        ("safe on a raft", "p. 12", False),
        ("A barge has six seats. … A punt has one pole.", "p. 12", False),
        ("| Raft | | two |", "p. 12", True),
        ("| Raft | two | |", "p. 12", False),
    ],
)
def test_all_of_a_quote_must_be_on_the_pages_that_it_cites(quote, citation, is_found):
    assert bool(BOOK.find(quote, citation)) == is_found


def test_a_heading_that_reads_like_a_page_is_still_a_heading():
    assert Book([Line("Page 12", 1), Line("Row.")]).find("Row", "Page 12")


def test_plain_text_has_the_numbers_in_its_running_feet():
    feet = ["", "", "Ferry 1", "Ferry 2", "", "Ferry 4"]
    text = "\f".join(f"Row {letter}.\n{foot}" for letter, foot in zip("abcdef", feet, strict=True))
    assert [line.printed_page for line in read_plain(text).lines] == [None, None, "1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("quoted", "cited", "falls"),
    [
        ("p. 12", "pp. 9-14", True),
        ("pp. 12-13", "p. 13", True),
        ("p. 15", "pp. 9-14", False),
        ("pp. 12-13", "p. 1213", False),
        ("p. 12", "Fares", False),
        ("Boats > Rafts, p. 12", "Boats", True),
        ("Boats, p. 12", "Fares, p. 12", False),
        ("Fares", "II-1) Fares", True),
        ("2 Fares", "1 Fares", False),
    ],
)
def test_which_quotes_a_rule_can_earn(quoted, cited, falls):
    assert falls_under(quoted, cited) == falls


def quoting(table, *quotes):
    lines = "".join(f"> {words}\n> -- crew, {citation}\n\n" for citation, words in quotes)
    table.write(QUOTES, f"Feature: Crew\n{lines}Scenario: A\nThen the seats are 6\n")


def a_pdf(*headings):
    texts = ["A monk pays nothing.", "A ferry has 6 seats.", "The goat is called Ned."]
    pages = [[(40, 70, text), (200, 420, str(number))] for number, text in enumerate(texts, 11)]
    return pdf(*([(40, 50, heading, 14)] * bool(heading) + page for heading, page in zip(headings, pages, strict=True)))


@pytest.fixture
def crew(bare):
    """Pages 11 to 13, with no heading."""
    bare.write("sources/crew.pdf", a_pdf("", "", ""))
    quoting(bare, ("p. 12", "has 6 seats"))
    return bare


def test_a_book_with_pages_needs_no_heading(crew):
    report = crew.json("check")
    assert (report["ok"], report["coverage"]["crew"]["verified"]) == (True, 1)
    assert crew.run("book", "crew", "p.", "12").out.split("\n")[1:3] == ["  A ferry has 6 seats.", ""]
    assert crew.run("skeleton", "crew", "pp. 12-13").out.count("> -- crew, p. 13\n") == 1


@pytest.mark.parametrize(
    ("citation", "message"),
    [
        ("p. 11", "this quote is not in crew, on p. 11"),
        ("p. 2", "crew has no text on p. 2"),
        ("pp. 12-130", "crew has no text on pp. 12-130"),
        ("Fares", 'this quote is not in crew, under "Fares"'),
        ("Seating", 'crew has no heading "Seating"'),
        ("Fares, p. 12", 'crew has nothing under "Fares" on p. 12'),
        ("12", 'write "p. 12"'),
    ],
)
def test_a_quote_that_is_elsewhere_is_told_where(crew, citation, message):
    crew.write("sources/crew.pdf", a_pdf("Fares", "Boats", ""))
    quoting(crew, (citation, "has 6 seats"))
    outcome = crew.run("check")
    assert (outcome.status, message in outcome.out, 'stands under "Boats", on p. 12.' in outcome.out) == (1, True, True)


def test_a_book_with_no_pages_says_so_and_gives_the_heading(crew):
    (crew.root / "sources/crew.pdf").unlink()
    crew.write("sources/crew.md", "# Boats\n\nA ferry has 6 seats.")
    shown = crew.run("check").out
    assert ("this copy of crew has no pages" in shown, 'stands under "Boats".' in shown) == (True, True)


def test_marks_and_covers_may_give_pages(crew):
    mark = '[[mark]]\nkind = "flavour"\nheading = "p. 13"\nwhy = "A goat."'
    crew.write(DECLARATION, f'title = "Crew"\ncovers = ["pp. 12-13"]\n{mark}')
    counts = crew.json("check")["coverage"]["crew"]
    assert (counts["flavour"], sum(counts.values())) == (1, 2)


def test_the_lock_vouches_only_for_the_pages_that_were_cited(crew):
    quoting(crew, ("pp. 11-12", "has 6 seats"))
    assert crew.run("lock").status == 0
    shutil.rmtree(crew.root / "sources")
    quoting(crew, ("pp. 11–12", "has 6 seats"), ("pp. 1-112", "has 6 seats"), ("p. 11", "has 6 seats"))
    assert [quote["status"] for quote in crew.json("check")["quotes"]] == ["locked", "failed", "failed"]


@pytest.mark.parametrize(("headings", "earned"), [(("Fares", "Boats", ""), 1), (("Boats", "Fares", ""), 0)])
def test_a_rule_that_cites_a_heading_earns_a_quote_by_page_with_or_without_the_book(crew, headings, earned):
    crew.write("sources/crew.pdf", a_pdf(*headings))
    scenario = "Scenario: A\nGiven the riders are 2\nThen the fare is 6"
    crew.write(QUOTES, f"Feature: Crew\n> A monk pays nothing\n> -- crew, p. 11\n{scenario}")
    crew.write(DECLARATION, 'title = "Crew"')
    assert crew.json("check")["coverage"]["crew"]["verified"] == earned
    crew.run("lock")
    shutil.rmtree(crew.root / "sources")
    assert crew.json("check")["coverage"]["crew"]["verified"] == earned


def test_the_lock_of_a_book_with_no_pages_has_no_places(table):
    table.run("lock")
    assert "places" not in json.loads(table.read("features/ferry/quotes.lock"))["books"]["ferry"]

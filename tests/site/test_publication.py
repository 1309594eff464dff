"""How much of a book reaches the site."""

import re
import shutil

import pytest

BOOK, FARES = "books/ferry.html", "games/ferry/rules/fares.html"
DECLARATION = "features/ferry/ferry.book.toml"
# From a sentence that is not quoted, one that is quoted in part, and one that a failing quote is near to.
UNQUOTED = ("watches every crossing", "for a return ticket", "A boat that strikes", "lost in a flood", "wins the race")


def misquote(table):
    table.edit("features/ferry/river.feature", "A lead of 3 lengths", "A lead of 4 lengths")


def republish(table):
    licence = 'licence = "CC BY 4.0"\ncredit = "By Ann Oar."\nurl = "https://example.org/ferry"\nrepublish = true\n'
    table.write(DECLARATION, licence + table.read(DECLARATION))


@pytest.fixture(scope="module")
def private(site_of):
    return site_of(misquote, "--private")


def test_a_public_site_holds_nothing_of_a_book_but_its_quotes(site_of):
    site = site_of(misquote)
    assert "wins the race" in site.outcome.out
    assert "costs 3 pennies for each rider, less 1" in site.text(FARES)
    assert [words for words in UNQUOTED if words in site.everything] == []


def test_a_private_site_holds_it_all_with_the_quoted_words_marked(private):
    assert [words for words in UNQUOTED if words not in private.text(BOOK)] == []
    passage = private.pages[FARES].select_one(".aw-quoted")
    assert private.words(passage) == "A crossing costs 3 pennies for each rider, less 1 for a return ticket."
    assert passage.mark.text == "costs 3 pennies for each rider, less 1"


def test_every_page_of_a_private_site_says_that_it_is(private):
    assert [name for name in private.pages if not private.text(name).startswith("Private copy.")] == []


def test_a_book_that_may_be_republished_appears_always_with_its_credit(site_of):
    site = site_of(lambda table: (republish(table), misquote(table)))
    with_prose = {name for name in site.pages if any(words in site.text(name) for words in UNQUOTED)}
    assert {BOOK, FARES, "index.html"} <= with_prose
    assert [name for name in with_prose if not re.search("By Ann Oar.*CC BY 4.0", site.text(name))] == []
    assert site.pages[FARES].cite.a["href"] == "https://example.org/ferry"
    assert "Private copy" not in site.everything


def test_without_the_book_the_site_is_whole_and_says_locked(site_of):
    site = site_of(lambda table: shutil.rmtree(table.root / "sources"))
    assert site.outcome.status == 0
    assert "9 quotes locked" in site.text("index.html")
    assert len(site.pages[BOOK].select("a.aw-tile.aw-locked")) == 10
    assert [name for name, page in site.pages.items() if "verified" in str(page)] == []

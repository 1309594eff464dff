import shutil

import pytest

BOOK, LOCK, FARES = "sources/ferry.txt", "features/ferry/quotes.lock", "features/ferry/fares.feature"


def statuses(report):
    return {quote["status"] for quote in report["quotes"]}


def test_without_the_book_nothing_is_called_verified(table):
    shutil.rmtree(table.root / "sources")
    report = table.json("check")
    assert (report["ok"], statuses(report), report["coverage_basis"]) == (True, {"locked"}, {"ferry": "lock"})
    assert report["coverage"]["ferry"]["verified"] == 10
    for form in ("text", "junit", "markdown"):
        shown = table.run("check", "--format", form).out
        assert "locked" in shown
        assert "verified" not in shown


def test_with_the_book_nothing_is_called_locked(table):
    shown = table.run("check").out
    assert "9 verified" in shown
    assert "locked" not in shown


@pytest.mark.parametrize(("old", "new"), [("seats 6 riders", "seats 7 riders"), ("ferry, Fares", "ferry, Boats")])
def test_the_lock_does_not_vouch_for_an_edited_quote(table, old, new):
    shutil.rmtree(table.root / "sources")
    table.edit(FARES, old, new)
    outcome = table.run("check", FARES)
    assert outcome.status == 1
    assert "the lock does not vouch" in outcome.out


def test_the_lock_still_vouches_for_a_rewrapped_quote(table):
    shutil.rmtree(table.root / "sources")
    table.edit(FARES, "seats 6 riders", "Seats  6\n    > RIDERS")
    assert statuses(table.json("check", FARES)) == {"locked"}


def test_a_changed_number_shows_the_nearest_passage_and_the_difference(table):
    table.edit(BOOK, "costs 3 pennies", "costs 4 pennies")
    outcome = table.run("check")
    assert outcome.status == 1
    assert f"{FARES}:5" in outcome.out
    assert "costs 4 pennies for each rider" in outcome.out
    assert 'The quote has "3" where the book has "4".' in outcome.out


def test_a_sentence_that_changed_around_a_quote_fails_until_it_is_locked_again(table):
    table.edit(BOOK, "6 riders at most.", "6 riders at most, or 8 at dawn.")
    assert "the sentence around this quote has changed" in table.run("check").out
    assert table.run("lock").status == 0
    assert table.run("check").status == 0


@pytest.mark.parametrize(
    "new", ["Except at dawn,\nA ferry seats 6 riders at most.", "A ferry seats 6 riders at most\nOr 8."]
)
def test_words_added_on_a_line_of_their_own_still_change_the_sentence(table, new):
    table.edit(BOOK, " A ferry seats 6 riders at most. ", f"\n{new}\n")
    assert [quote["status"] for quote in table.json("check")["quotes"]].count("failed") == 1


def test_a_table_can_lock_its_own_edition_of_a_games_book(table, tmp_path):
    game = shutil.copytree(table.root, tmp_path / "game")
    (game / "features/ferry").rename(game / "bundled")
    (game / "features").rmdir()
    (game / "bundled").rename(game / "features")
    shutil.rmtree(table.root / "features")
    table.write("aswritten.toml", 'systems = ["ferry"]\nadapters = ["../game/ferry.py"]')
    table.edit(BOOK, "6 riders at most.", "6 riders at most, goats aside.")
    assert [table.run(command).status for command in ("check", "lock", "check")] == [1, 0, 0]
    assert (game / "features/quotes.lock").read_bytes() != (table.root / LOCK).read_bytes()


def test_a_like_sentence_elsewhere_does_not_take_over_a_quote(table):
    table.edit(
        BOOK, "A ferry seats 6 riders at most.", "A ferry seats 9 riders at most. A coach seats 6 riders at most."
    )
    report = table.json("check")
    assert [quote["status"] for quote in report["quotes"] if "seats" in quote["text"]] == ["failed"]


def test_a_quote_under_the_wrong_heading_is_told_the_right_one(table):
    table.edit(FARES, "at most\n    > -- ferry, Fares", "at most\n    > -- ferry, Boats")
    assert 'It stands under "Fares"' in table.run("check", FARES).out


def test_locking_again_gives_the_same_bytes_and_no_prose(table):
    before = table.read(LOCK)
    (table.root / LOCK).unlink()
    assert table.run("lock").status == 0
    assert table.read(LOCK) == before
    assert "pennies" not in before


def test_a_failed_quote_leaves_the_lock_alone(table):
    before = table.read(LOCK)
    table.edit(FARES, "seats 6", "seats 7")
    assert (table.run("lock").status, table.read(LOCK)) == (1, before)


def test_locking_without_a_book_is_refused(table):
    shutil.rmtree(table.root / "sources")
    assert table.run("lock").status == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<<<<<<< ours", "conflict markers"), ("{", "damaged"), ('{"format": 2, "books": {}}', "later format")],
)
def test_a_lock_that_cannot_be_read_says_why(table, text, cause):
    table.write(LOCK, text)
    outcome = table.run("check", FARES)
    assert (outcome.status, cause in outcome.out) == (1, True)


def test_a_folder_of_books_that_is_not_there_is_not_taken_for_an_empty_one(table):
    assert table.run("check", "--sources", "nowhere").status == 2

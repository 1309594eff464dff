"""Layouts that designers use, each cut down to what makes it hard."""

from pathlib import Path

import pytest

from aswritten.books.book import Book
from aswritten.books.formats import read_file
from reading_pdfs import read, sentences, words
from typesetting import pdf

RAFT = "A raft floats for as long as all of the goats keep still and nobody sneezes."
BARGE = "A barge is pulled along the bank by a team of horses, which rest at noon."


def test_a_large_step_number_goes_before_its_paragraph():
    page = [(40, 50, "Boarding", 14)]
    for n, (first, second) in enumerate([("Pick a load: hay, tar,", "goats or timber."), ("Pay 3", "coins.")]):
        page += [(40, 81 + 30 * n, str(n + 1), 26, "B"), (58, 70 + 30 * n, first), (58, 81 + 30 * n, second)]
    assert words(read(pdf(page))) == ["1 Pick a load: hay, tar, goats or timber.", "2 Pay 3 coins."]


def test_a_numbered_heading_straight_under_another_is_no_table():
    page = [(40, 50, "2", 14, "B"), (70, 50, "Boats", 14, "B"), (40, 75, "2.1", 11, "B"), (70, 75, "Rafts", 11, "B")]
    (section,) = read(pdf([*page, (40, 95, RAFT)])).outline.named("Rafts")
    assert [each.heading for each in section.path()] == ["2 Boats", "2.1 Rafts"]


@pytest.mark.parametrize(
    ("line", "y", "is_heading", "is_counted"),
    [
        ("Never carry more than 6 sacks", 108, False, True),
        ("Goats ride free", 95, True, True),
        ("Goats ride free", 108, True, True),
        ("Loading the goats", 108, True, False),
        ("2) Load the goats.", 108, True, True),
        ("Goats and Wolves.", 108, True, True),
        ("Goats ride free.", 108, False, True),
        ("Goats on board", 108, True, False),
        ("Goats and Wolves", 95, True, False),
        ("When you may not board", 108, True, False),
    ],
)
def test_a_bold_line_is_counted_unless_it_is_plainly_a_heading(line, y, is_heading, is_counted):
    book = read(pdf([(40, 50, "Rafts", 14), (40, 70, RAFT), (40, y, line, 9, "B"), (40, 120, BARGE)]))
    assert (bool(book.outline.named(line)), line in words(book)) == (is_heading, is_counted)


def test_the_type_of_other_headings_makes_one_even_under_a_picture():
    page = [item for n in range(3) for item in [(40, 50 + 40 * n, f"Raft {n}", 9, "I"), (40, 64 + 40 * n, RAFT)]]
    assert sentences(read(pdf([*page, (40, 300, "Barges", 9, "I"), (40, 314, BARGE)])))[-1] == ("Barges", BARGE)


@pytest.mark.parametrize("dots", ["as text", "one by one"])
def test_contents_are_left_out_and_a_list_of_prices_is_kept(dots):
    def led(entries, top):
        for n, (name, figure) in enumerate(entries):
            y = top + 11 * n
            leader = [(70, y, ". " * 20)] if dots == "as text" else [(70 + 7 * step, y, ".") for step in range(13)]
            yield from [(40, y, name), *leader, (163, y, figure)]

    first = [(40, 50, "Contents", 14), *led([("Rafts", "2"), ("Barges", "2"), ("Prices", "2")], 70)]
    second = [(40, 50, "Rafts", 14), (40, 70, RAFT), (40, 100, "Barges", 14), (40, 120, BARGE), (40, 150, "Prices", 14)]
    book = read(pdf(first, [*second, *led([("Rafts", "12"), ("Barges", "40")], 170)]))
    assert words(book) == [RAFT, BARGE, "| Rafts | 12 |", "| Barges | 40 |"]
    assert [text for _, text in book.left_out] == ["| Rafts | 2 |", "| Barges | 2 |", "| Prices | 2 |"]


def column(x, y, *lines):
    return [(x, y + 11 * n, line) for n, line in enumerate(lines)]


NARROW = column(40, 70, "A skiff holds two goats and one rower,", "who must not stand up in it or turn round.")
NOTE = [(260, 66, "Thanks", 14), *column(260, 80, "The ferrymen of the river read this", "book and found its faults.")]


def test_a_heading_beside_the_text_does_not_capture_what_goes_on_below_it():
    book = read(pdf([(40, 45, "Skiffs", 14), *NARROW, (40, 110, RAFT), *NOTE]))
    assert {text[:6]: heading for heading, text in sentences(book)} == {
        "A skif": "Skiffs",
        "The fe": "Thanks",
        "A raft": "Skiffs",
    }


def test_a_short_heading_under_two_columns_belongs_to_the_wide_text_below():
    book = read(pdf([(40, 45, "Skiffs", 14), *NARROW, *NOTE, (40, 120, "Rafts", 14), (40, 136, RAFT)]))
    assert [heading for heading, _ in sentences(book)] == ["Skiffs", "Thanks", "Rafts"]


def test_a_heading_that_is_drawn_last_still_heads_its_text():
    book = read(pdf([(40, 70, RAFT), (40, 120, BARGE), (40, 50, "Rafts", 14), (40, 100, "Barges", 14)]))
    assert sentences(book) == [("Rafts", RAFT), ("Barges", BARGE)]


@pytest.mark.parametrize("labels", [[(20, 72, "bow"), (25, 90, "stern")], [(300, 81, "oar")]])
def test_a_pictures_labels_stay_out_of_the_prose_beside_them(labels):
    lines = [
        "A skiff holds two goats and one rower,",
        "who must not stand up in it or turn",
        "round while it is afloat.",
    ]
    book = read(pdf([(80, 45, "Skiffs", 14), *column(80, 70, *lines), *labels]))
    assert " ".join(lines) in words(book)


def test_a_cell_that_wraps_onto_a_capital_stays_in_its_row():
    page = [(40, 50, "Boats", 14)]
    for n, boat in enumerate(["Raft", "Barge", "Skiff"]):
        page += [*column(40, 70 + 22 * n, "Old", boat), *column(120, 70 + 22 * n, "Ask the", "Guild")]
    assert words(read(pdf(page))) == [f"| Old {boat} | Ask the Guild |" for boat in ["Raft", "Barge", "Skiff"]]


def test_a_centred_header_is_in_the_column_of_its_cells():
    page = [(40, 50, "Boats", 14), (90, 70, "Boat"), (200, 70, "Oars")]
    page += [(40, 84, "Raft"), (200, 84, "2"), (40, 98, "Skiff"), (200, 98, "4")]
    assert words(read(pdf(page))) == ["| Boat | Oars |", "| Raft | 2 |", "| Skiff | 4 |"]


def test_a_bold_lead_with_a_wide_space_after_it_is_a_heading():
    # "Rafts" is 21 points wide in bold.
    page = [
        (40, 70, "Rafts", 9, "B"),
        (71, 70, "A raft floats for as long as all of the goats"),
        (40, 81, "keep very still."),
    ]
    assert sentences(read(pdf(page))) == [("Rafts", "A raft floats for as long as all of the goats keep very still.")]


def test_wide_spaces_in_two_justified_lines_make_no_table():
    page = [(40, 70, "A raft floats."), (98, 70, "It holds two goats, which have to keep")]
    page += [(40, 81, "still as long as they are on board."), (170, 81, "Wolves swim.")]
    assert words(read(pdf(page)))[1] == "It holds two goats, which have to keep still as long as they are on board."


def test_columns_end_above_two_headings_that_are_drawn_after_them():
    page = [
        (40, 45, "Boats", 14),
        *column(40, 70, "Every boat on the river is made of wood,", "and so it must be tarred again in"),
    ]
    page += column(240, 70, "the spring and kept under a roof in winter.")
    for x, boat in [(40, "Raft"), (240, "Skiff")]:
        page += [(x, 115, boat, 14), (x, 130, f"A {boat} takes a whole barrel of tar.")]
    assert words(read(pdf(page)))[0].endswith("tarred again in the spring and kept under a roof in winter.")


def test_a_ruled_line_parts_rows_that_are_as_close_as_wrapped_ones():
    page = [(40, 70, "Raft"), (120, 70, "two"), (200, 70, "slow"), (40, 81, "skiff"), (120, 81, "one")]
    assert words(read(pdf(page, frames=[(1, 35, 73.5, 200, 0.2)]))) == ["| Raft | two | slow |", "| skiff | one | |"]


def test_a_step_in_bold_does_not_end_the_section_whose_heading_is_as_bold():
    page = [(40, 50, "Boarding", 9, "B"), (40, 62, RAFT), (40, 90, "1) Load the goats.", 9, "B"), (40, 102, BARGE)]
    assert read(pdf(page)).find(BARGE, "Boarding > Load the goats")


@pytest.mark.parametrize(
    ("heading", "cited", "is_found"),
    [
        ("I-1-C Rafts", "Rafts", True),
        ("2 Rafts (optional)", "Rafts", True),
        ("Rafts (small) 6 cards", "Rafts (small)", True),
        ("Rafts: a summary", "Rafts", True),
        ("Rafts of the North", "Rafts", False),
        ("Raft 2", "Raft", False),
    ],
)
def test_a_headings_number_and_tail_may_be_left_off(heading, cited, is_found):
    assert bool(read(pdf([(40, 50, heading, 14), (40, 70, RAFT)])).find(RAFT, cited)) == is_found


def test_a_heading_with_a_tail_does_not_answer_for_one_without():
    book = read(pdf([(40, 50, "Rafts", 14), (40, 70, RAFT), (40, 100, "Rafts (old rules)", 14), (40, 120, BARGE)]))
    assert (bool(book.find(RAFT, "Rafts")), book.find(BARGE, "Rafts")) == (True, [])


def listing(heading, page):
    return Book(read_file(Path("book.pdf"), pdf(page)).lines, [heading])


def test_listing_a_heading_does_not_hide_the_numbered_one():
    page = [(40, 50, "1 Rafts", 14), (40, 70, RAFT), (40, 100, "2 Tales", 14), (40, 120, "Rafts:"), (40, 140, BARGE)]
    assert listing("Rafts", page).find(RAFT, "Rafts")


def test_a_tables_title_can_be_listed_but_not_one_of_its_rows():
    rows = [("Fleet", "", "new"), ("Raft", "2", "slow"), ("Skiff", "4", "fast")]
    page = [(40 + 80 * x, 70 + 14 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell]
    assert listing("Fleet", page).find("| Skiff | 4 | fast |", "Fleet")
    assert not listing("Raft", page).outline.named("Raft")


def test_tall_rows_are_still_a_table():
    rows = [("Raft", "2", "slow"), ("Skiff", "4", "fast")]
    page = [(40 + 80 * x, 70 + 45 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    assert words(read(pdf(page))) == ["| Raft | 2 | slow |", "| Skiff | 4 | fast |"]


def test_a_list_that_is_drawn_after_a_paragraph_and_level_with_its_lines_is_another_column():
    lines = ["A skiff holds two goats and one rower,", "who must not stand up in it or turn", "round while afloat."]
    assert words(read(pdf([*column(40, 70, *lines), *column(260, 70, "Oars", "Tar", "Rope")])))[0] == " ".join(lines)


def test_the_bold_end_of_a_sentence_at_the_top_of_a_page_is_no_heading():
    first = [(40, 50, "Rafts", 14), (40, 70, "A raft floats for as long as it is kept clear of")]
    book = read(pdf(first, [(40, 70, "Goats and Wolves.", 9, "B"), (40, 81, BARGE)]))
    assert book.find("kept clear of Goats and Wolves.", "Rafts")

import io
import itertools
import re

import pytest
from fpdf import FPDF
from PIL import Image

from aswritten.basics.errors import Mistake
from aswritten.books.lines import table_row
from reading_pdfs import read, sentences, words
from typesetting import AFTER_A_TABLE, BEFORE_A_TABLE, FINDS, LAYOUTS, SIDEBAR, pdf, rulebook, typeset, typeset_table

PASSAGES = rulebook()


def altered(quote):
    first, second, third, *rest = quote.split()
    yield re.sub(r"\d+", lambda number: str(int(number[0]) + 1), quote, count=1)
    yield re.sub(r"(\d)\d+", r"\1", quote, count=1)
    yield " ".join([first, second, *rest])
    yield " ".join([first, second, "never", third, *rest])


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_true_quote_verifies_and_no_altered_one(name):
    book = read(typeset(PASSAGES, LAYOUTS[name]))
    assert book.sentences[-1].page > 1
    for passage, other in zip(PASSAGES, PASSAGES[4:] + PASSAGES[:4], strict=True):
        for paragraph in passage.paragraphs:
            for quote in map(" ".join, itertools.pairwise(paragraph)):
                assert book.find(quote, passage.heading), quote
            for quote in paragraph:
                assert not book.find(quote, other.heading)
                assert not any(book.find(wrong, passage.heading) for wrong in altered(quote))

    outline = [(len(s.path()), s.heading) for s in book.outline.sections if s.heading != SIDEBAR[0]]
    assert outline == [(passage.depth, passage.heading) for passage in PASSAGES]
    written = [(passage.heading, each) for passage in PASSAGES for text in passage.paragraphs for each in text]
    assert [s for s in sentences(book) if s[0] != SIDEBAR[0] and "goats swim" not in s[1]] == written
    if LAYOUTS[name].sidebars:
        assert (SIDEBAR[0], "A wolf must never ride a raft.") in sentences(book)
        assert "* 2 goats swim across free of charge." in words(book)


def test_a_short_heading_over_both_columns_ends_the_columns_above_it():
    page = [
        (40, 50, "Rafts", 14),
        (40, 70, "A raft floats for as long as all of the goats"),
        (240, 70, "keep still and nobody on board sneezes."),
        (40, 110, "Barges", 14),
        (40, 130, "A barge is pulled along the bank by a team"),
        (240, 130, "of 4 horses, which must rest at noon."),
    ]
    assert sentences(read(pdf(page))) == [
        ("Rafts", "A raft floats for as long as all of the goats keep still and nobody on board sneezes."),
        ("Barges", "A barge is pulled along the bank by a team of 4 horses, which must rest at noon."),
    ]


def test_a_sidebar_across_the_gutter_does_not_break_the_columns_that_flow_round_it():
    left = [
        "A raft floats for as long as all of the goats keep",
        "still and nobody on board",
        "sneezes or sings or makes",
    ]
    right = [
        "A barge is pulled along the bank by a team of",
        "horses, which must all rest",
        "in the shade of a tree when",
    ]
    page = [(40, 50, "Boats", 14), *((40, 70 + 11 * n, text) for n, text in enumerate([*left, "a fuss about it."]))]
    page += [
        (x, 70 + 11 * n, t) for n, (x, t) in enumerate(zip([240, 300, 300, 240], [*right, "it is noon."], strict=True))
    ]
    page += [(175, 81, "A wolf must never ride on"), (175, 92, "either kind of boat.")]
    assert sorted(words(read(pdf(page, frames=[(1, 170, 72, 120, 25)])))) == [
        "A barge is pulled along the bank by a team of horses, which must all rest in the shade of a tree when"
        " it is noon.",
        "A raft floats for as long as all of the goats keep still and nobody on board sneezes or sings or makes a fuss"
        " about it.",
        "A wolf must never ride on either kind of boat.",
    ]


HEADER = [(40, 50, "Boats", 14), (40, 70, "Boat"), (120, 70, "Oars"), (200, 70, "Sails")]


def test_a_cell_keeps_its_column_even_on_the_next_page():
    first = [*HEADER, (40, 84, "Raft"), (200, 84, "two"), (40, 98, "Barge"), (120, 98, "six")]
    book = read(pdf(first, [(40, 50, "Skiff"), (200, 50, "one"), (40, 80, "No other boat is for sale.")]))
    assert words(book)[:4] == ["| Boat | Oars | Sails |", "| Raft | | two |", "| Barge | six | |", "| Skiff | | one |"]
    assert (bool(book.find("| Raft | | two |", "Boats")), book.find("| Raft | two | |", "Boats")) == (True, [])


def misquoted(row, later):
    roll, find, worth = row
    yield from ([roll, worth, find], [roll, f"{find} {worth}"] if worth else [roll, "", find])
    yield from ([f"{roll} {find or worth}", worth], [roll, "…", later[2] or later[1]])


@pytest.mark.parametrize("borders", ["none", "lines", "boxes"])
@pytest.mark.parametrize("align", ["left", "centre", "right"])
@pytest.mark.parametrize("padding", [1, 2.5, 5])
def test_a_tight_table_keeps_its_rows_and_columns(padding, align, borders):
    book = read(typeset_table(FINDS, padding, align, borders))
    assert sentences(book) == [("Finds", text) for text in (BEFORE_A_TABLE, *map(table_row, FINDS), AFTER_A_TABLE)]
    assert all(book.find(table_row(row), "Finds") for row in FINDS)
    wrong = [table_row(cells) for row, later in itertools.pairwise(FINDS[1:]) for cells in misquoted(row, later)]
    assert [quote for quote in wrong if book.find(quote, "Finds")] == []


def test_cells_are_not_taken_on_trust_where_a_pdf_was_read_as_prose():
    book = read(pdf([(40, 50, "Boats", 14), (40, 70, "Skiff"), (200, 70, "4"), (40, 100, "No other boat floats.")]))
    assert (bool(book.find("Skiff 4", "Boats")), book.find("| Skiff | 4 |", "Boats")) == (True, [])


def test_justified_lines_that_end_in_the_same_word_are_no_table():
    lines = ["Rafts always carry the", "goats before even the", "wolves, unless all the"]
    ruler, page = FPDF(unit="pt"), [(40, 50, "Rafts", 14), (40, 103, "monks object.")]
    ruler.set_font("times", size=9)
    for row, line in enumerate(map(str.split, lines)):
        space = (90 - ruler.get_string_width("".join(line))) / 3
        starts = [40 + ruler.get_string_width("".join(line[:n])) + n * space for n in range(4)]
        page += [(x, 70 + 11 * row, word) for x, word in zip(starts, line, strict=True)]
    assert words(read(pdf(page))) == [" ".join([*lines, "monks object."])]


def test_a_list_whose_items_line_up_is_no_table():
    items = [("a)", "Pay the fare."), ("b)", "Load the goat."), ("c)", "Push off.")]
    page = [(x, 70 + 11 * n, text) for n, item in enumerate(items) for x, text in zip((40, 53), item, strict=True)]
    assert "|" not in read(pdf([(40, 50, "Boats", 14), *page])).text


@pytest.mark.parametrize(("section", "style", "indent"), [("2", "B", 20), ("2.1", "B", 29), ("2.1", "", 29)])
def test_numbered_headings_that_line_up_are_no_table(section, style, indent):
    page = [(40, 50, "Boats", 16), (40, 140, "A skiff holds 2 goats, and it may not be rowed after dark.")]
    for n, title in enumerate(["Rafts", "Barges", "Skiffs"], 1):
        page += [(40, 60 + 20 * n, f"{section}.{n}", 12, style), (40 + indent, 60 + 20 * n, title, 12, style)]
    book = read(pdf(page))
    assert "|" not in book.text
    assert book.find("A skiff holds 2 goats", "Skiffs")


def test_a_tight_table_may_open_its_rows_with_decimals():
    rows = [["Tons", "Boat"], ["1.5", "raft"], ["2.5", "skiff"], ["4.5", "barge"]]
    book = read(typeset_table(rows, 2.5, "right", "none"))
    assert words(book)[1:-1] == [*map(table_row, rows)]


def test_a_table_of_long_cells_is_read_by_rows():
    page = [(40, 50, "Mishaps", 14)]
    for row, (mishap, cure) in enumerate([("raft", "tar"), ("barge", "rope"), ("skiff", "wax"), ("punt", "moss")]):
        y = 70 + 28 * row
        page += [(40, y, f"The {mishap} springs a leak and is"), (40, y + 11, "slowed")]
        page += [(200, y, f"Mend it with {cure} before the sun"), (200, y + 11, "goes down")]
    assert (
        words(read(pdf(page)))[1]
        == "| The barge springs a leak and is slowed | Mend it with rope before the sun goes down |"
    )


def test_a_raised_figure_is_not_part_of_a_number_and_a_footnote_mark_is_not_part_of_a_sentence():
    # The x of each piece is where the one before it ends, from Times's widths at 9 points.
    page = [(40, 50, "Rafts", 14), (40, 70, "10"), (49, 66.5, "2", 6), (54.3, 70, "goats is too many.")]
    page += [(40, 90, "Monks"), (65, 86.5, "1", 6), (70.3, 90, "ride free."), (40, 200, "1 Nuns too.", 7)]
    book = read(pdf(page))
    assert words(book) == ["10^2 goats is too many.", "Monks ride free.", "1 Nuns too."]
    assert book.find("102 goats", "Rafts") == []


def test_a_number_drawn_in_two_styles_or_twice_over_is_one_number():
    page = [(40, 50, "Rafts", 14), (40.5, 50.5, "Rafts", 14), (44.5, 70, "2 goats fit.", 9), (40, 70, "1", 9, "B")]
    assert sentences(read(pdf(page))) == [("Rafts", "12 goats fit.")]


@pytest.mark.parametrize("look", [(14, ""), (9, "B")])
def test_a_heading_that_opens_every_page_is_no_running_head(look):
    boats = ["Raft", "Barge", "Skiff", "Punt"]
    pages = [[(40, 50, boat, *look), (40, 68, f"It seats {n}."), (230, 420, str(n))] for n, boat in enumerate(boats, 1)]
    book = read(pdf(*pages))
    assert sentences(book) == [(boat, f"It seats {n}.") for n, boat in enumerate(boats, 1)]
    assert [text for _, text in book.left_out] == ["1", "2", "3", "4"]


def test_bold_lines_that_state_rules_are_counted_as_sentences():
    page = [(40, 50, "Rafts", 14), (40, 70, "A raft is the cheapest boat on the river, and the slowest of them all.")]
    page += [(40, 90, "Speed: 4", 9, "B"), (40, 110, "Never carry a wolf.", 9, "B"), (40, 130, "Goats are fine.")]
    assert words(read(pdf(page)))[1:] == ["Speed: 4", "Never carry a wolf.", "Goats are fine."]


def test_a_numbered_heading_is_cited_with_or_without_its_number():
    book = read(pdf([(40, 50, "2.1 Rafts", 14), (40, 70, "A raft floats.")], bookmarks=[(1, "Rafts", 1)]))
    assert [bool(book.find("A raft floats", name)) for name in ("Rafts", "2.1 Rafts", "2.2 Rafts")] == [
        True,
        True,
        False,
    ]


def scanned(*, typed_page=False, stamp="", password=None):
    document, picture = FPDF(unit="pt"), io.BytesIO()
    Image.new("L", (4, 4)).save(picture, "png")
    if password:
        document.set_encryption(owner_password="owner", user_password=password)
    for number in range(3):
        document.add_page()
        document.set_font("times", size=9)
        if typed_page and not number:
            document.text(40, 70, "A raft floats.")
            document.set_font("times", size=14)
            document.text(40, 50, "Rafts")
        else:
            document.image(picture, 0, 0, 500, 700)
            document.text(40, 820, stamp)
    return bytes(document.output())


@pytest.mark.parametrize("stamp", ["", "Bought by A. Ferryman"])
def test_a_scan_says_so_even_if_a_shop_has_stamped_it(stamp):
    with pytest.raises(Mistake, match="no text layer"):
        read(scanned(stamp=stamp))


def test_a_password_is_named_as_the_cause():
    with pytest.raises(Mistake, match="without its password"):
        read(scanned(password="goat"))


def test_scanned_pages_among_typed_ones_are_noted(bare):
    bare.write("sources/notes.pdf", scanned(typed_page=True))
    steps = "Scenario: A\nThen the seats are 6"
    bare.write("features/ferry/a.feature", f"Feature: A\n> A raft floats\n> -- notes, Rafts\n{steps}")
    assert "notes has 2 pages with only a picture" in bare.run("check").out
    assert bare.json("book", "notes")["picture_pages"] == [2, 3]


def test_a_watermark_is_left_out_and_a_page_on_its_side_is_read():
    document = FPDF(unit="pt")
    for text, angle in [("A raft floats on the river all day long.", 0), ("A barge is towed by a team of horses.", 90)]:
        document.add_page()
        document.set_font("times", size=9)
        with document.rotation(angle, 300, 300):
            document.text(300, 300, text)
        with document.rotation(45, 200, 400):
            document.text(200, 400, "DRAFT")
    book = read(bytes(document.output()))
    assert words(book) == ["A raft floats on the river all day long.", "A barge is towed by a team of horses."]
    assert book.left_out == [("watermark or side tab", "DRAFT")]


def test_columns_whose_paragraphs_happen_to_be_level_are_still_columns():
    page = [(40, 50, "Rafts", 14)]
    for kind in range(8):
        x, y = 40 + 200 * (kind // 4), 70 + 28 * (kind % 4)
        page += [(x, y, f"A raft of kind {kind} floats for as long as"), (x, y + 11, "the goats keep still.")]
    assert words(read(pdf(page))) == [
        f"A raft of kind {n} floats for as long as the goats keep still." for n in range(8)
    ]


def test_two_short_sections_side_by_side_are_no_table():
    page = [(40, 50, "Axles", 14), (240, 50, "Wheels", 14), (40, 70, "Pay 3."), (240, 70, "Pay 5.")]
    assert sentences(read(pdf(page))) == [("Axles", "Pay 3."), ("Wheels", "Pay 5.")]


def test_a_chapters_banner_is_no_sidebar():
    page = [(50, 60, "Rafts", 24), (50, 80, "Slow and cheap."), (40, 120, "A raft floats on the river all day long.")]
    assert sentences(read(pdf(page, frames=[(1, 40, 30, 300, 60)])))[-1][0] == "Rafts"


def test_recognised_text_is_read_though_its_sizes_and_spaces_are_guessed():
    document = FPDF(unit="pt")
    document.add_page()
    document.image(Image.linear_gradient("L"), 0, 0, 300, 200)
    document.text_mode = "INVISIBLE"
    lines = [("Rafts", 16), ("A raft floats while the", 10), ("Goats Of The Guild", 11.5), ("Keep very still.", 10)]
    for row, (text, size) in enumerate(lines):
        document.set_font("times", size=size)
        x = 40
        for index, word in enumerate(text.split()):
            document.set_xy(x, 50 + 13 * row)
            document.cell(h=13, text=word)
            x += document.get_string_width(word) + [4, 18, 11][index % 3]
    book = read(bytes(document.output()))
    assert sentences(book) == [("Rafts", "A raft floats while the Goats Of The Guild Keep very still.")]


def test_a_line_in_italics_is_a_heading_over_text_and_a_caption_under_a_picture():
    text = "A raft floats on the river all day long."
    page = [(40, 50, "Rafts", 9, "I"), (40, 64, text), (40, 200, "Goats Aboard", 9, "I"), (40, 220, text)]
    assert sentences(read(pdf(page))) == [("Rafts", text), ("Rafts", "Goats Aboard"), ("Rafts", text)]

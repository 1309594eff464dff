"""What is read is what a reader sees."""

import pypdfium2
import pytest

from aswritten.basics.errors import Mistake
from reading_pdfs import drawn, read, text, words

SHOWN = "A raft carries at most 4 goats."
PAGE = text(40, 350, "Rafts", 16) + text(40, 320, SHOWN)
OLD = "A raft carries 6 goats."
BELOW = text(40, 100, OLD)


@pytest.mark.parametrize(
    ("operators", "page"),
    [
        pytest.param(f"/OC /Off BDC {BELOW} EMC", "", id="in a layer that is off"),
        pytest.param(f"/OC /Off BDC {text(41, 320, OLD)} EMC", "", id="in such a layer, under its correction"),
        pytest.param("/OffForm Do", "", id="in a form in such a layer"),
        pytest.param(BELOW, "/CropBox[0 200 400 400]", id="cropped"),
        pytest.param(BELOW, "/CropBox[0 200 400 400]/Rotate 90", id="cropped from a turned page"),
        pytest.param(text(440, 100, OLD), "", id="beside the page"),
        pytest.param(f"0 0 20 20 re W n {BELOW}", "", id="clipped"),
        pytest.param(f"1 g {BELOW}", "", id="white on white"),
        pytest.param(f"/Clear gs {BELOW}", "", id="transparent"),
        pytest.param(f"3 Tr {BELOW}", "", id="not painted"),
        pytest.param(f"7 Tr {BELOW}", "", id="a stencil for nothing"),
        pytest.param(f"{BELOW} 0.8 g 30 90 200 30 re f", "", id="painted over"),
        pytest.param(f"{BELOW} 1 g 30 90 200 30 re f", "", id="painted over in white"),
        pytest.param(f"30 90 200 30 re f {BELOW}", "", id="black on black"),
        pytest.param(f"30 w 30 104 m 230 104 l S {BELOW}", "", id="on a thick black line"),
        pytest.param(f"q 200 0 0 30 30 90 cm BI /W 1/H 1/BPC 8/CS/G ID \0 EI Q {BELOW}", "", id="on a black picture"),
        pytest.param(f"1 g 30 90 200 30 re f 0 g /Lighten gs {BELOW}", "", id="blended away"),
        pytest.param(BELOW, "/Annots[<</Subtype/Square/Rect[30 90 230 120]/IC[1 1 1]>>]", id="under an annotation"),
    ],
)
def test_hidden_text_is_left_out_and_listed(operators, page):
    book = read(drawn(PAGE + operators, page, form=BELOW))
    assert (words(book), book.left_out) == ([SHOWN], [("hidden text", OLD)])


@pytest.mark.parametrize(
    "operators",
    [
        pytest.param(f"/OC /On BDC {BELOW} EMC", id="in a layer that is on"),
        pytest.param("/Form Do", id="in a form"),
        pytest.param(f"30 90 200 30 re f 1 g {BELOW}", id="white on black"),
        pytest.param(f"7 Tr {BELOW} 1 0 0 rg 30 90 200 30 re f", id="a stencil for a colour"),
        pytest.param(f"{BELOW} 40 98.5 138 0.5 re f", id="underlined"),
        pytest.param(f"{BELOW} 60 64 m 120 144 l S", id="crossed by a long slanting line"),
        pytest.param(f"0 103 400 0.5 re f 1 g 38 95 142 15 re f 0 g {BELOW}", id="in front of a long rule"),
    ],
)
def test_text_that_shows_is_read(operators):
    book = read(drawn(PAGE + operators, form=BELOW))
    assert (words(book), book.left_out) == ([SHOWN, OLD], [])


@pytest.mark.parametrize("key", ["TR", "TR2"])
def test_text_that_a_transfer_function_turns_white_is_not_read(key):
    whiten = f"/Whiten<</{key}<</FunctionType 2/Domain[0 1]/C0[1]/C1[1]/N 1>>>>"
    book = read(drawn(f"{PAGE} /Whiten gs {BELOW}", settings=whiten))
    assert (words(book), book.left_out) == ([SHOWN], [("hidden text", OLD)])


@pytest.mark.parametrize(("grey", "expected"), [(1, [SHOWN]), (0, [SHOWN, "aaa"])])
def test_a_font_that_paints_itself_is_read_only_if_it_shows(grey, expected):
    font = (
        "/Own<</Type/Font/Subtype/Type3/FontBBox[0 0 600 700]/FontMatrix[.001 0 0 .001 0 0]/CharProcs<</a 10 0 R>>"
        "/Encoding<</Differences[97/a]>>/FirstChar 97/LastChar 97/Widths[600]/ToUnicode 9 0 R>>"
    )
    glyph = f"600 0 d0 {grey} g 50 0 500 700 re f"
    assert words(read(drawn(PAGE + text(40, 100, "aaa", font="Own"), form=glyph, more_fonts=font))) == expected


def test_a_page_on_which_nothing_could_hide_a_letter_is_not_drawn(monkeypatch):
    monkeypatch.delattr(pypdfium2.PdfPage, "render")
    assert words(read(drawn(f"0.9 g 0 0 400 400 re f 0 g 30 90 200 30 re f {PAGE}"))) == [SHOWN]


def test_a_blank_letter_among_others_that_show_is_not_read():
    assert words(read(drawn(text(40, 320, "Row to the sea", font="Blank")))) == ["Row to the se"]


@pytest.mark.parametrize(("x", "expected"), [(57.7, "Row home."), (58, "Rowhome."), (-800, "Rowhome.")])
def test_a_space_that_is_drawn_by_itself_is_read_if_it_takes_up_room_between_the_words(x, expected):
    # "Row" ends at 40 + 3 * 6 = 58.
    assert words(read(drawn(text(40, 320, "Row") + text(x, 320, " ") + text(58, 320, "home.")))) == [expected]


def test_text_that_is_too_small_to_see_is_not_read():
    assert words(read(drawn(PAGE + text(40, 100, OLD, 0.04)))) == [SHOWN]


def test_a_figure_pasted_over_another_takes_its_place():
    # The 4 is the 24th letter, from 40 + 23 * 6 = 178 to 184.
    book = read(drawn(f"{PAGE} 1 g 178 317 6 12 re f 0 g {text(178, 320, '7')}"))
    assert words(book) == ["A raft carries at most 7 goats."]


STRIPES = "".join(f"{x} 0 1 400 re " for x in range(0, 400, 2)) + "f"


def test_a_scans_text_is_read_though_its_font_is_blank():
    assert words(read(drawn(f"{STRIPES} 3 Tr {text(40, 320, 'aaa aa', font='Blank')}"))) == ["aaa aa"]


def test_a_hidden_layer_over_a_picture_is_not_taken_for_a_scans_text():
    with pytest.raises(Mistake, match="no text layer"):
        read(drawn(f"{STRIPES} /OC /Off BDC {PAGE} EMC"))


# The 3 is the 11th letter, from 100 to 106.
FARE = PAGE + text(40, 300, "A fare is 35 coins.")


@pytest.mark.parametrize(
    ("operators", "page"),
    [
        ("0.5 w 100 303 m 106 303 l S", ""),
        ("100 302.7 6 0.6 re f", ""),
        ("0.5 w 99.5 299 m 106.5 308 l S", ""),
        ("0.5 w 99.5 308 m 106.5 299 l S", ""),
        ("1 0 0 1 90 293 cm /Form Do", ""),
        ("", "/Annots[<</Subtype/StrikeOut/Rect[0 0 400 400]/QuadPoints[100 309 106 309 100 297 106 297]>>]"),
        ("", "/Annots[<</Subtype/StrikeOut/Rect[100 297 106 309]>>]"),
    ],
)
def test_a_struck_out_figure_is_no_part_of_the_next(operators, page):
    book = read(drawn(FARE + operators, page, form="10 9.7 6 0.6 re f"))
    assert (words(book)[1:], book.left_out) == (["A fare is 5 coins."], [("struck-out text", "3")])


def test_a_line_goes_on_across_words_that_are_struck_out_with_their_commas():
    book = read(drawn(PAGE + text(40, 300, "Goats never, ever, ride free.") + "76 302 72 0.6 re f"))
    assert words(book)[1:] == ["Goats ride free."]


@pytest.mark.parametrize(
    ("before", "top", "bottom", "bar", "expected"),
    [
        ("Pay   ", "1", "3", True, "Pay 1/3 coins."),
        ("Pay   ", "1", "3", False, "Pay 1/3 coins."),
        ("Pay 2", "1", "3", True, "Pay 2 1/3 coins."),
        ("Pay   ", "n+1", "100", True, "Pay (n+1)/100 coins."),
    ],
)
def test_a_stacked_fraction_keeps_its_bar(before, top, bottom, bar, expected):
    x, width = 40.5 + 6 * len(before.replace("   ", " ")), 4.2 * len(top)
    operators = text(40, 300, before) + text(x, 304.5, top, 7) + text(x, 296.5, bottom, 7)
    operators += text(x + width + 4, 300, "coins.") + f"{x} 302.4 {width} 0.4 re f" * bar
    assert words(read(drawn(PAGE + operators)))[1:] == [expected]


def test_a_lowered_figure_is_no_part_of_the_number_before_it():
    operators = text(40, 300, "Roll 3") + text(76, 297.5, "2", 7) + text(86, 300, "times.")
    assert words(read(drawn(PAGE + operators)))[1:] == ["Roll 3 2 times."]


def test_ligatures_are_spelt_by_their_names():
    book = read(drawn(text(40, 320, '#e o"cer sets o! at dawn.', font="Subset")))
    assert words(book) == ["The officer sets off at dawn."]


def test_a_soft_hyphen_that_is_printed_is_a_minus():
    book = read(drawn(PAGE + text(40, 300, "Wolves roll at \xad2 on rafts.", font="Win")))
    assert (words(book)[1:], book.find("roll at 2", "Rafts")) == (["Wolves roll at -2 on rafts."], [])


def test_a_soft_hyphen_that_is_not_printed_is_nothing():
    line = text(40, 300, "Every pas") + f"/Span <</ActualText <FEFF00AD>>> BDC {text(94, 300, ' ')} EMC "
    assert words(read(drawn(PAGE + line + text(94, 300, "senger pays."))))[1:] == ["Every passenger pays."]


def test_a_symbol_fonts_bullet_is_no_letter():
    items = "".join(text(40, y, "u", font="Dingbats") + text(52, y, item) for y, item in [(300, "Pay"), (288, "Row")])
    assert words(read(drawn(PAGE + items)))[1:] == ["• Pay", "• Row"]


def test_a_space_that_an_f_overhangs_is_still_a_space():
    operators = "BT /Italic 10 Tf 40 300 Td [(Row) -250 (if) -220 (you) -250 (can.)] TJ ET"
    assert words(read(drawn(operators))) == ["Row if you can."]


def test_dots_that_lead_nowhere_are_no_table_and_no_sentences():
    blanks = text(40, 300, "Name: . . . . . . .") + text(40, 260, "........")
    assert words(read(drawn(PAGE + blanks)))[1:] == ["Name:…"]


def test_a_page_that_is_cropped_to_nothing_shows_nothing():
    with pytest.raises(Mistake, match="no text layer"):
        read(drawn(PAGE, "/CropBox[500 500 600 600]"))

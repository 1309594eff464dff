from pathlib import Path

import pytest
from fpdf import FPDF

from aswritten.books.formats import read_file
from typesetting import pdf

BOATS = ["raft", "barge", "skiff", "punt", "galley", "coracle", "canoe", "ferry"]


def printed_pages(content):
    return [line.printed_page for line in read_file(Path("book.pdf"), content).lines if line.text]


def with_feet(feet):
    return pdf(*([(40, 70, f"A {boat} floats."), (200, 420, foot)] for boat, foot in zip(BOATS, feet, strict=False)))


@pytest.mark.parametrize(
    ("feet", "expected"),
    [
        (["", "", ""], "1 2 3"),
        (["12", "13", "", "15"], "12 13 14 15"),
        (["", "Page 8 of 20", "Page 9 of 20", "Page 10 of 20"], "7 8 9 10"),
        (["4 River Rules", "River Rules 5", "6 River Rules", "River Rules 7"], "4 5 6 7"),
        (["", "", "1", "2", "3"], "i ii 1 2 3"),
        (["", "II", "III", "IV", "", "2", "3", "4"], "i ii iii iv 1 2 3 4"),
    ],
)
def test_a_page_has_the_number_that_is_printed_on_it_or_that_its_neighbours_imply(feet, expected):
    assert printed_pages(with_feet(feet)) == expected.split()


def test_chapters_of_one_page_each_do_not_number_the_pages():
    pages = [[(40, 50, f"Chapter {n}", 14), (40, 70, f"A {boat} floats.")] for n, boat in enumerate(BOATS[:3], 4)]
    assert printed_pages(pdf(*pages)) == ["1", "1", "2", "2", "3", "3"]


def test_each_half_of_a_spread_has_its_own_number():
    spreads = [
        [
            (40, 70, f"A {BOATS[n]} floats."),
            (40, 420, str(n + 6)),
            (270, 70, f"A {BOATS[n + 1]} sinks."),
            (410, 420, str(n + 7)),
        ]
        for n in (0, 2, 4)
    ]
    assert printed_pages(pdf(*spreads)) == ["6", "7", "8", "9", "10", "11"]


def test_a_page_with_no_number_has_the_files_label():
    document = FPDF(unit="pt")
    document.set_font("times", size=9)
    for boat in BOATS[:2]:
        document.add_page(**({"label_style": "D", "label_start": 31} if boat == "raft" else {}))
        document.text(40, 70, f"A {boat} floats.")
    assert printed_pages(bytes(document.output())) == ["31", "32"]

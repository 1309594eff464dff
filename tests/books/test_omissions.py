"""A quote whose words are all in the book, but which leaves out what gives them their meaning."""

import pytest

from aswritten.books.book import Book
from aswritten.books.formats import read_file
from aswritten.books.lines import Line

BOOK, LOCK = "sources/ferry.txt", "features/ferry/quotes.lock"


def book(text):
    return Book(map(Line, f"Rules\n\n{text}".split("\n")), ["Rules"])


def left_out(quote, text):
    rules = book(text)
    assert rules.find(quote, "Rules") == []
    omission = rules.omission(quote, "Rules")
    return omission.kind, rules.text[slice(*omission.span)]


@pytest.mark.parametrize(
    ("quote", "text", "word"),
    [
        ("monks may … row", "Monks may not row.", "not"),
        ("monks may ... row", "Monks may **NOT** row.", "NOT"),
        ("monks may […] row", "Monks may _never_ row.", "never"),
        ("monks … row", "Monks can’t row.", "can’t"),
        ("monks … row", "Monks can-\nnot row.", "can-\nnot"),
        ("monks pay … toll", "Monks pay no river toll.", "no"),
        ("monks pay … toll", "Monks pay no other toll.", "no"),
        ("monks row … it rains", "Monks row, unless it rains.", "unless"),
        ("all boats … barges race", "All boats except barges race.", "except"),
        ("cross … a ticket", "Cross without a ticket.", "without"),
        ("monks are … to row", "Monks are forbidden to row.", "forbidden"),
        ("roll … paying", "Roll instead of paying.", "instead of"),
        ("monks may … row", "Monks may not, in a storm, row.", "not"),
        ("monks … may … row", "Monks of the hill may not row.", "not"),
        ("monks … row twice", "Monks cannot row twice. Nuns row twice.", "cannot"),
        ("monks are poor … an oar", "Monks are poor. They do not get to hold an oar.", "not"),
        ("deal … lethal damage", "Deal non lethal damage.", "non"),
        ("monks … swim", "Monks cannot:\n- row\n- swim", "cannot"),
        ("row twice", "Monks may not row twice.", "not"),
        ("… row twice", "Monks are not allowed to row twice.", "not"),
        ("row twice", "Monks no longer row twice.", "no"),
        ("more than 3 ride", "At dusk no more than 3 ride.", "no"),
        ("monk may row", "No monk may row.", "No"),
        ("may row", "At dusk, no hill monk may row.", "no"),
        ("barges may race", "All boats except barges may race.", "except"),
        ("monks may", "Monks may not row.", "not"),
        ("a monk can …", "A monk can\nnever row.", "never"),
        ("may a cook steer", "Never under any circumstances may a cook steer.", "Never"),
        ("may carry a torch", "No one who was hurt and tired in the last fight may carry a torch.", "No"),
        ("sail at night", "Barges may not carry horses, race or sail at night.", "not"),
        ("sail at night", "Barges may not:\n- carry horses\n- sail at night", "not"),
        (
            "sail at night",
            "A barge must never do any of the following in a flood or a storm:\n1. Race.\n2. Sail at night.",
            "never",
        ),
        ("sail at night", "Monks do not, ever, use the following table:\n- sail at night", "not"),
        ("horses", "Loads that cannot, by law, cross are the following:\n- horses", "cannot"),
        ("nuns", "Only these may steer:\n\nMonks\n\nNuns", "Only"),
        ("a captain may steer", "Only a captain may steer.", "Only"),
        ("may steer", "Only the captain of a barge may steer.", "Only"),
        ("six sacks", "A barge carries at most six sacks.", "at most"),
        ("a barge carries … six sacks", "A barge carries up to six sacks.", "up to"),
        ("may go ashore … at night", "A prisoner may go ashore only at night.", "only"),
        ("the wind is fair", "If the wind is fair, the barge moves.", "If"),
        ("a barge moves … twice", "A barge moves, when the wind is fair, twice.", "when"),
        ("monks land on 9 … in a calm", "Monks land on 9 or more in a calm.", "or more"),
    ],
)
def test_a_quote_cannot_leave_out_a_qualifier(quote, text, word):
    assert left_out(quote, text) == ("qualifier", word)


@pytest.mark.parametrize(
    ("quote", "text"),
    [
        ("monks may not … twice", "Monks may not row twice."),
        ("| 1 | Sink |", "Boats that do not, such as rafts, roll on the following table:\n\n| 1 | Sink |"),
        ("monks row … nuns steer", "Monks row. Goats do not. Nuns steer."),
        ("monks row. … steer", "Monks row. Nuns steer."),
        ("unless it rains", "Monks may not row unless it rains."),
        ("barges may: … sail at night", "Barges may:\n- carry horses\n- sail at night"),
        ("barges may not: … sail at night", "Barges may not:\n- carry horses\n- sail at night"),
        ("rafts sail at night", "Barges may not:\n- carry horses\n\nRafts sail at night."),
        ("oars", "This is not meant to be a whole or final list of all the gear:\n- oars"),
        ("monks row … tired", "Monks row even if tired."),
        ("monks may … row", "Monks may not only row but steer."),
        ("monks … row", "Monks, whether or not they pay, row."),
        ("monks … row", "Monks, no matter how old, row."),
        ("a monk with an oar … rows", "A monk with an oar and no other gear rows."),
        ("monks … row", "Monks who note a knot row."),
        ("deal … damage", "Deal non-lethal damage to the boat."),
        ("monks row", "Nuns do not. Monks row."),
        ("monks row", "If nuns do not, monks row."),
        ("may still row", "A monk with no oar may still row."),
        ("monks row", "No nun steers and monks row."),
        ("monks row", "Monks row, not nuns."),
        ("monks row", "Monks row unless it rains."),
        ("row twice", "Monks may not row twice. Nuns row twice."),
    ],
)
def test_a_negation_of_something_else_does_not_fail_a_quote(quote, text):
    assert book(text).find(quote, "Rules")


@pytest.mark.parametrize(
    ("quote", "text", "kind"),
    [
        ("a thief may … pray at dawn", "A thief may hide. A monk may pray at dawn.", "splice"),
        ("a thief may … pray at dawn", "A thief may hide. Pray at dawn.", "splice"),
        ("a thief may hide … at dawn", "A thief may hide. A monk may pray at dawn.", "splice"),
        ("monks pay … 3 pennies", "Monks pay nothing. Nuns pay 3 pennies.", "splice"),
        ("raft … 9", "Boat\tCrew\tCargo\nRaft\t1\t2\nSkiff\t5\t9", "column"),
        ("ein Mönch darf … rudern", "Ein Mönch darf nicht rudern.", "language"),
        ("munkki … soutaa", "Munkki ei saa soutaa.", "language"),
        ("biksu … mendayung", "Biksu tak boleh mendayung.", "language"),
        ("een monnik is … welkom", "The monks and the nuns row. Een monnik is niet welkom.", "language"),
    ],
)
def test_an_ellipsis_cannot_make_a_new_meaning(quote, text, kind):
    assert left_out(quote, text)[0] == kind


def test_a_book_in_another_language_can_be_quoted_unbroken_or_by_whole_sentences():
    rules = book("Ein Mönch darf nicht rudern. Er betet. Eine Nonne steuert.")
    assert rules.find("darf nicht rudern", "Rules")
    assert rules.find("nicht rudern … Eine Nonne steuert", "Rules")


@pytest.mark.parametrize(
    ("quote", "text", "number"),
    [
        ("2 to row", "Take - 2 to row.", "- 2"),
        ("2 to row", "Take −\n2 to row.", "−\n2"),
        ("2 to row", "Take\n- 2 to row.", "- 2"),
        ("2 to row", "Take -**2** to row.", "-**2"),
        ("2 to row", "Take + 2 to row.", "+ 2"),
        ("2 to row", "Take Skill-2 to row.", "-2"),
        ("2 to row", "Take minus 2 to row.", "minus 2"),
        ("take … 2 to row", "Take – 2 to row.", "– 2"),
        ("d4 to row", "Take -d4 to row.", "-d4"),
        ("5 wins", "So >= 5 wins.", ">= 5"),
        ("5 miles", "Go .5 miles.", ".5"),
        ("pay 1", "Pay 1 000 pennies.", "1 000"),
        ("500 pennies", "Pay 1\u202f500 pennies.", "1\u202f500"),
        ("pay 1", "Pay 1,\n000 pennies.", "1,\n000"),
        ("pay 1", "Pay 1\n000.", "1\n000"),
        ("pay 1", "Pay 1\n500 pennies.", "1\n500"),
        ("pay 1,", "Pay 1,500 pennies.", "1,500"),
        ("go 1.", "Go 1.5 miles.", "1.5"),
        ("go 1", "Go 1.\n5 miles.", "1.\n5"),
        ("5 miles", "Go 1.\n5 miles.", "1.\n5"),
        ("go 1", "Go 1 / 2 mile.", "1 / 2"),
        ("2 mile", "Go 1/\n2 mile.", "1/\n2"),
        ("go 1", "Go 1 1/2 miles.", "1 1/2"),
        ("go 1", "Go 1 ½ miles.", "1 ½"),
        ("go 1", "Go 1 – 3 miles.", "1 – 3"),
        ("roll 2", "Roll 2 d6 now.", "2 d6"),
        ("d6 now", "Roll 2\nd6 now.", "2\nd6"),
        ("6 now", "Roll 2d\n6 now.", "2d\n6"),
        ("roll 2d6", "Roll 2d6+3 now.", "2d6+3"),
        ("roll 2d6", "Roll 2d6 x 10 now.", "2d6 x 10"),
        ("roll 2d6", "Roll 2d6 +3 now.", "2d6 +3"),
        ("lose 50", "Lose 50 % of it.", "50 %"),
        ("lose 50", "Lose 50\npercent of it.", "50\npercent"),
        ("land on 9", "Land on 9 +.", "9 +"),
        ("pay 2", "Pay 2 thousand.", "2 thousand"),
        ("five pennies", "Pay twenty-five pennies.", "twenty-five"),
        ("lose one", "Lose one-third of it.", "one-third"),
    ],
)
def test_a_quote_cannot_take_a_piece_of_a_number(quote, text, number):
    assert left_out(quote, text) == ("number", number)


@pytest.mark.parametrize(
    ("quote", "text"),
    [("use skill 2", "Use Skill\n- 2 to row."), ("use skill\n- 2", "Use Skill\n2 times."), ("go 1.5", "Go 1. 5 stay.")],
)
def test_a_number_cannot_change_inside_a_quote(quote, text):
    assert book(text).find(quote, "Rules") == []


@pytest.mark.parametrize(
    ("quote", "text"),
    [
        ("-2 to row", "Take −\n2 to row."),
        ("- 2 to row", "Take - 2 to row."),
        ("skill - 2", "Use Skill\n- 2 to row."),
        ("use skill\n- 2", "Use Skill - 2 to row."),
        ("pay 1,000", "Pay 1,\n000 pennies."),
        ("roll 2d6", "Roll 2 d6 now."),
        ("lose 50%", "Lose 50 % of it."),
        ("2 oars", "Bring:\n- 2 oars"),
        ("2 oars", "Gear\n- rope 1\n- 2 oars"),
        ("rope 1", "Gear\n- rope 1\n- 2 oars"),
        ("2 oars", "Gear\n----\n2 oars"),
        ("pay 1.", "Pay 1. 5 riders fit."),
        ("5 riders fit", "Pay 1.\n\n5 riders fit."),
        ("pay 1", "1. Pay 1.\n2. Row."),
        ("pay 10", "Pay 10, 100 or 200."),
        ("raft 2", "Raft 2 +3"),
        ("raft 2", "Raft 2\n100\nBarge"),
        ("roll 1d6", "Roll 1d6 – or pass."),
        ("roll 2", "Roll 2 dice."),
        ("take … 2 planks", "Take -2 planks, then 2 planks."),
    ],
)
def test_a_whole_number_is_found_however_it_is_spaced(quote, text):
    assert book(text).find(quote, "Rules")


def test_two_cells_of_a_table_are_not_one_number(tmp_path):
    page = tmp_path / "book.html"
    page.write_text("<h1>Rules</h1><table><tr><td>Raft</td><td>2</td><td>500</td></tr></table>")
    assert Book(read_file(page, page.read_bytes()).lines).find("Raft 2", "Rules")


@pytest.mark.parametrize(
    ("quote", "message", "excerpt"),
    [
        ("Monks may … haggle", "a word that denies", 'The quote leaves out "never".'),
        ("4 to bargain", "the sign or another part of a number", 'The quote has only part of "- 4".'),
    ],
)
def test_the_error_shows_what_is_left_out_and_the_quote_cannot_be_locked(bare, quote, message, excerpt):
    sentence = "Monks may never haggle, and take - 4 to bargain."
    bare.edit(BOOK, "for livestock.", f"for livestock. {sentence}")
    bare.write(
        "features/ferry/a.feature", f"Feature: A\n> {quote}\n> -- ferry, Fares\nScenario: A\nThen the seats are 6"
    )
    outcome, before = bare.run("check"), bare.read(LOCK)
    assert outcome.status == 1
    assert [words for words in ("a.feature:2", message, sentence, excerpt) if words not in outcome.out] == []
    assert (bare.run("lock").status, bare.read(LOCK)) == (1, before)
    bare.run("docs")
    home = bare.read("site/index.html")
    assert (message in home, "never haggle" in home) == (True, False)

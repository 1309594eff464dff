import textwrap

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from aswritten.books.book import Book
from aswritten.books.lines import Line
from aswritten.books.typography import quote_key


def book(text, *headings):
    return Book(map(Line, f"Rules\n\n{text}".split("\n")), ["Rules", *headings])


def found(quote, text):
    return bool(book(text).find(quote, "Rules"))


@pytest.mark.parametrize(
    ("quote", "text"),
    [
        ("the pilot's turn", "On the pilot’s\xa0turn."),
        ('a "zone"', "It is a “zone” of sorts."),
        ("Speed - 2", "Use Speed – 2 here."),
        ("speed-2", "Use Speed − 2 here."),
        ("difficult flight", "A diﬃcult ﬂight."),
        ("the maneuverability rating", "Use the maneu-\nverability rating."),
        ("the maneuverability rating", "Use the maneu\xadverability rating."),
        ("non-lethal damage", "Take non-\nlethal damage."),
        ("must roll", "You **must** _roll_ it."),
        ("**must** *roll*", "You must roll it."),
        ("“must [roll](https://example.org)”", "You must <b>roll</b> it."),
        ('a "zone".', "It is a “zone”."),
        ("2 * speed", "Take 2*Speed."),
        ("one seat one plank", "Pay:\n- one seat\n- one plank"),
        ("- one seat\n- one plank", "Pay:\n• one seat\n• one plank"),
        ("• one seat • one plank", "Pay:\n* one seat\n* one plank"),
        ("- one seat\n- one plank", "Pay:\none seat\none plank"),
        ("| Raft | 2 |", "Hull Planks\nRaft 2"),
        ("roll … add 2", "You roll a die, then add 2."),
        ("roll... add 2", "You roll a die, then add 2."),
        ("3 or fewer", "A small boat—3 or fewer—floats."),
        ("X5", "Multiply X 5."),
        ("café", "The cafe\u0301 opens."),
    ],
)
def test_typography_is_forgiven(quote, text):
    assert found(quote, text)


@pytest.mark.parametrize(
    ("quote", "text"),
    [
        ("1 zones", "Go 11 zones."),
        ("go 1", "Go 11 zones."),
        ("go 1 1 zones", "Go 11 zones."),
        ("5 zones", "Go 1.5 zones."),
        ("pay 1", "Pay 1,500."),
        ("2 speed", "Take -2 speed."),
        ("2 speed", "Take +2 speed."),
        ("-2 speed", "Take +2 speed."),
        ("-2 speed", "Take 2 speed."),
        ("costs 10", "It costs 10+ points."),
        ("speed + 2", "Use speed – 2."),
        ("speed size", "Use speed – size."),
        ("speed size", "Use speed * size."),
        ("speed - size", "Use speed\nsize."),
        ("6 and add", "Roll d6 and add."),
        ("2 now", "Roll 1d6-2 now."),
        ("roll 1d6", "Roll 1d6-2 now."),
        ("5 wins", "So ≥5 wins."),
        ("lethal damage", "Take non-lethal damage."),
        ("you can", "You can’t fly."),
        ("legal move", "An illegal move."),
        ("a part", "Take it apart."),
        ("(a + b) x 2", "Use a + (b x 2)."),
        ("add 2 … roll", "You roll a die, then add 2."),
    ],
)
def test_a_different_digit_sign_or_word_is_not(quote, text):
    assert not found(quote, text)


def test_a_quote_must_stand_under_its_own_heading_which_may_repeat():
    twice = book("Add 1.\n\nCosts\n\nAdd 2.\n\nRules\n\nAdd 3.", "Costs")
    assert [bool(twice.find(f"add {n}", "rules")) for n in (1, 2, 3)] == [True, False, True]


def test_a_split_word_is_mended_for_showing():
    split = book("It is non-\nlethal, and can‐\nnot kill. All non-lethal harm heals.")
    assert split.sentences[0].words == "It is non-lethal, and cannot kill."


def test_a_heading_may_wrap():
    assert book("Add 1.\n\nRules of the\nopen road\n\nAdd 2.", "Rules of the Open Road").find(
        "add 2", "Rules of the open road"
    )


def test_a_section_holds_its_subsections():
    nested = Book([Line("Combat", 1), Line("Dodging", 2), Line("Add 2."), Line("Travel", 1), Line("Add 3.")])
    assert nested.find("add 2", "Combat")
    assert not nested.find("add 3", "Combat")


WORDS = st.lists(
    st.sampled_from(
        ["pilot's", "fly", "difficult", "speed", "3", "12", "+", "-", "(size)", '"zone"', "non-lethal", "a,"]
    ),
    min_size=3,
    max_size=25,
).map(lambda words: ["start", *words, "end"])
TYPOGRAPHY = st.lists(
    st.sampled_from(
        [
            str.upper,
            lambda text: text.replace("'", "’"),
            lambda text: text.replace('"zone"', "“zone”"),
            lambda text: text.replace("-", "–"),
            lambda text: text.replace("fl", "ﬂ").replace("ffi", "ﬃ"),
            lambda text: text.replace(" ", "\xa0"),
            lambda text: text.replace(" ", "  "),
            lambda text: text.replace("speed", "**speed**"),
            lambda text: text.replace("difficult", "diffi-\ncult"),
            lambda text: textwrap.fill(text, 17, break_long_words=False) if "\n" not in text else text,
        ]
    ),
    max_size=4,
)


def restyled(words, changes):
    text = " ".join(words)
    for change in changes:
        text = change(text)
    return text


@given(WORDS, TYPOGRAPHY, TYPOGRAPHY)
def test_no_change_of_typography_fails_a_quote(words, in_book, in_quote):
    assert found(restyled(words, in_quote), restyled(words, in_book))


@given(WORDS, TYPOGRAPHY, st.data())
def test_no_change_of_a_digit_or_word_passes_one(words, changes, data):
    place = data.draw(st.integers(1, len(words) - 2))
    other = data.draw(st.sampled_from(["4", "13", "1", "slow", "speeds", "+", "not fly"]))
    assume(other != words[place])
    changed = [*words[:place], other, *words[place + 1 :]]
    assert not found(" ".join(changed), restyled(words, changes))
    assert quote_key(" ".join(changed)) != quote_key(" ".join(words))


@given(st.text(), st.text())
def test_any_text_can_be_searched_and_what_is_found_lies_inside_it(quote, text):
    anything = book(f"Start here. {text}")
    places = [span for words in (quote, text, "start") for spans in anything.find(words, "Rules") for span in spans]
    assert places
    assert anything.sentences
    assert all(0 <= start < end <= len(anything.text) for start, end in places)
    assert all(sentence.start < sentence.end for sentence in anything.sentences)

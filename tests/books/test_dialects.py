"""Markdown as Obsidian and the Homebrewery show it."""

import pytest

from aswritten.books.book import Book
from aswritten.books.markdown import read_markdown


def words(text):
    return [sentence.words for sentence in Book(read_markdown(text).lines).sentences]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Go by [[Boats/Raft|raft]] or [[Barge]].", ["Go by raft or Barge."]),
        ("See [[Boats#Oars]] and [[#Tar]].", ["See Boats > Oars and Tar."]),
        ("|Boat|Oars|\n|-|-|\n|[[Boats/Raft\\|Raft]]|2|", ["| Boat | Oars |", "| Raft | 2 |"]),
        ("![[map.png|300]]\n\nPay ==**5** coins==. ^a1b2c3", ["Pay 5 coins."]),
        ("Pay %%3%%5 coins.\n\n%%\nOr 4.\n\nOr 2.\n%%\n\nRow.\n\n%% Swim.\n\nSink.", ["Pay 5 coins.", "Row."]),
        ("> [!warning]- Deep **water**\n> it is cold.", ["Deep water", "it is cold."]),
        ("> [!NOTE]\n> Row.\n> > [!tip|wide] Hard.", ["Row.", "Hard."]),
        ("---\nDate Made: 2020\ntags:\n  - boats\n---\nRow.", ["Row."]),
        ("Type `[[Raft]]` or `%%a%%`.", ["Type [[Raft]] or %%a%%."]),
        ("```\n%% a %%\n```", ["%% a %%"]),
        ("Roll d%% and d%% if a==b or c==d, up to 10 ^2", ["Roll d%% and d%% if a==b or c==d, up to 10 ^2"]),
        ("It floats [[1]](https://example.org).", ["It floats [1]."]),
    ],
)
def test_obsidian(written, shown):
    assert words(written) == shown


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{note,wide\n**Crew** :: 2 rowers\n**Fare** :: 3 coins\n}}", ["Crew 2 rowers", "Fare 3 coins"]),
        ('Pay {{pen,font-family:"a b" {{red 5}} coins}}.\n:\n::\nRow.', ["Pay 5 coins.", "Row."]),
        ("Pay {{text-decoration:line-through 3}}5 coins.", ["Pay 5 coins."]),
        ("Pay *3*{display:none}5 coins.", ["Pay 5 coins."]),
        ("Sink.\n{display:none}\n\nRow {fast}.", ["Row {fast}."]),
        ("![map](a.png) {width:100px}\n\nPay 10^2^ coins.", ["Pay 10^2 coins."]),
        ("Monks may not\n\n\\column\n\nrow.", ["Monks may not row."]),
        ("{{toc\n- Fares 1\n}}\nRow.\n{{pageNumber 2}}\n{{footnote PART 1 | BOATS}}", ["Row."]),
        ("<div class='descriptive'>\nRow *hard*.\n</div>\n<div class='pageNumber'>2</div>", ["Row hard."]),
        ("|Boat|Oars|\n|-|-|\n|Raft|2|\n|^|4|", ["| Boat | Oars |", "| Raft | 2 |", "| | 4 |"]),
        ("Type `{{a b}}`.", ["Type {{a b}}."]),
    ],
)
def test_the_homebrewery(written, shown):
    assert words(f"{written}\n\n\\page\n") == shown


def test_a_brews_own_style_sheet_is_applied():
    brew = "```metadata \ntitle: Ferry\n```\n\n```css\n.page .old { display: none }\n```\n\nPay {{old 3}}5 coins."
    assert words(brew) == ["Pay 5 coins."]


def test_other_markdown_keeps_its_colons_and_brackets():
    assert words("Odds of 2 :: 1 pay {{prize}}.") == ["Odds of 2 :: 1 pay {{prize}}."]


@pytest.mark.parametrize("box", ["> [!note]\n> # Wolves\n> They bite.", "{{note\n# Wolves\nThey bite.\n}}"])
def test_a_heading_in_a_box_ends_with_the_box(box):
    found = Book(read_markdown(f"## Rafts\n\n{box}\n\nIt floats.").lines)
    assert [(each.heading, each.words) for each in found.sentences] == [
        ("Wolves", "They bite."),
        ("Rafts", "It floats."),
    ]

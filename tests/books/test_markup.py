"""Markdown and HTML: what belongs to the book, what is a heading, and where a table's cells stand."""

import pytest

from aswritten.books.book import Book
from aswritten.books.markdown import read_markdown
from aswritten.books.plain_text import read_plain
from aswritten.books.web_pages import read_html

WOLF = "A raft must never carry a wolf."


def book(text, read=read_markdown, headings=()):
    reading = read(text)
    return Book(reading.lines, headings, reading.left_out)


def sentences(book):
    return [(sentence.heading, sentence.words) for sentence in book.sentences]


@pytest.mark.parametrize("read", [read_markdown, read_html])
@pytest.mark.parametrize(
    "page",
    [
        "<h1>Rafts</h1><p>It floats</p>{}",
        "<main><h1>Rafts</h1>It floats{}</main>",
        "<main><h1>Rafts</h1>It floats</main>{}",
    ],
)
@pytest.mark.parametrize(
    "box",
    [
        "<aside>{}</aside>",
        '<div class="sidebar">{}</div>',
        "<figure><img src=a.png><figcaption>{}</figcaption></figure>",
        '<footer><p class="footnote">{}</p></footer>',
        "<aside><header>{}</header></aside>",
    ],
)
def test_sidebars_captions_and_notes_belong_to_the_book(read, page, box):
    assert sentences(book(page.format(box.format(WOLF)), read)) == [("Rafts", "It floats"), ("Rafts", WOLF)]


@pytest.mark.parametrize(
    ("markdown", "kept"),
    [
        ("It floats.[^1]\n\n[^1]: Usually.", "Usually."),
        ("| Boat |\n|---|\n| Raft | 2 oars |", "| Raft | 2 oars |"),
        ("<details><summary>Wolves</summary>Never.</details>", "Never."),
        ("<footer>Never.</footer>", "Never."),
    ],
)
def test_markdown_drops_nothing(markdown, kept):
    assert book(f"# Rafts\n\n{markdown}").sentences[-1].words.endswith(kept)


@pytest.mark.parametrize(
    "text",
    [
        "Roll <skill> dice.",
        "Dive if speed<limit or depth>3 fathoms.",
        "Dive if a<b or c>3.",
        "Wait <time> turns, then name a <title> and a <style> of play.",
        "Roll d6*10+d6*2 for gold.",
        "Damage is 2*3*4 points.",
    ],
)
@pytest.mark.parametrize("around", ["{}", "<div>{}</div>", "- {}"])
def test_text_that_only_looks_like_markup_is_kept(around, text):
    assert [words.removeprefix("• ") for _, words in sentences(book(around.format(text)))] == [text]


def test_real_tags_and_emphasis_are_still_markup():
    text = 'Roll <a name=x><kbd>*2*</kbd> <my-dice size="2">dice</my-dice><img src=a.png> un*tir*ingly.'
    assert sentences(book(text)) == [("", "Roll 2 dice untiringly.")]


def test_words_that_markdown_does_not_show_are_listed_as_left_out():
    text = f'![{WOLF}](raft.png "Figure 1")\n\n<!-- Roll 5 -->\n\n[Note]: Unsinkable\n[site]: https://example.org'
    assert book(text).left_out == [
        ("a picture's description or title", WOLF),
        ("a picture's description or title", "Figure 1"),
        ("a comment", "Roll 5"),
        ("a link's definition", "[Note]: Unsinkable"),
    ]


def test_the_site_around_a_page_is_left_out_and_listed():
    page = "<header>Sign in</header><aside><h3>See</h3><a href=x>Barges</a></aside>"
    page += "We use cookies<main><h1>Rafts</h1>Yes.</main>"
    found = book(page, read_html)
    assert sentences(found) == [("Rafts", "Yes.")]
    assert [text for _, text in found.left_out] == ["Sign in", "See Barges", "We use cookies"]


def test_a_sidebars_heading_ends_with_the_sidebar():
    found = book("<h2>Rafts</h2><aside><h1>Wolves</h1>They bite.</aside><p>It floats.</p>", read_html)
    assert sentences(found) == [("Wolves", "They bite."), ("Rafts", "It floats.")]
    assert found.find("They bite", "Rafts > Wolves")


@pytest.mark.parametrize("read", [read_markdown, read_plain])
@pytest.mark.parametrize(
    "heading",
    [
        "      ##>REPAIRS</h2>",
        "    <h3 id='x'>Repairs<br /></h3>",
        "##Repairs",
        "**Repairs**",
        "== Repairs ==",
        "## Repairs {#mending}",
        "[b]Repairs[/b]",
        "\\section*{Repairs}",
        "> *Repairs:*",
        "- **Repairs**",
        "4.2 Repairs",
    ],
)
def test_a_listed_heading_is_found_whatever_markup_is_round_it(read, heading):
    found = book(f"It floats.\n\n{heading}\n\nTar costs 2.", read, ["Repairs"])
    assert sentences(found) == [("", "It floats."), ("Repairs", "Tar costs 2.")]


def test_an_entry_in_a_list_of_contents_is_not_the_heading():
    assert book("- Fares\n- Repairs\n\nTar costs 2.", read_plain, ["Repairs"]).outline.sections == []


def test_half_converted_headings_keep_their_ranks_without_being_listed():
    found = book(
        "    ##>Boats</h2>\n\n      <hr />\n\n    ###>Rafts<br /></h3>\n\nIt floats.\n\n    ##>Fares</h2>\n\nPay."
    )
    assert [[s.heading for s in section.path()] for section in found.outline.sections] == [
        ["Boats"],
        ["Boats", "Rafts"],
        ["Fares"],
    ]
    assert sentences(found) == [("Rafts", "It floats."), ("Fares", "Pay.")]


def test_front_matter_gives_its_title_and_no_sentence():
    assert sentences(book("---\ntitle: Rafts\nweight: 3\n---\nIt floats.")) == [("Rafts", "It floats.")]


TABLES = {
    "markdown": (read_markdown, "# Boats\n\n|Boat|Oars|Sails|\n|-|-|-|\n|Big raft||two|\n|Barge|six||\n||one|ten|"),
    "pipes": (read_plain, "Boats\n\n|Boat|Oars|Sails|\n|-|-|-|\n|Big raft||two|\n|Barge|six||\n||one|ten|"),
    "tabs": (read_plain, "Boats\n\nBoat\tOars\tSails\nBig raft\t\ttwo\nBarge\tsix\t\n\tone\tten"),
    "html": (
        read_html,
        "<h1>Boats</h1><table><tr><th>Boat<th>Oars<th>Sails<tr><td colspan=2><p>Big raft</p><td>two"
        "<tr><td rowspan=2>Barge<td>six<td>&nbsp;<tr><td>one<td>ten</table>",
    ),
}
ROWS = {
    "| Big raft | | two |": True,
    "Big raft two": True,
    "| Barge | six | |": True,
    "| | one | ten |": True,
    "| Boat | Oars | Sails |\n|---|---|---|\n| Big raft | | two |\n| Barge | six | |": True,
    "| Big raft | two | |": False,
    "| Big raft | two |": False,
    "| Big | raft | two |": False,
    "| Barge | | six |": False,
    "| | Barge | six |": False,
    "| one | ten | |": False,
    "| Barge | six | |\n| one | ten |": False,
}


@pytest.mark.parametrize("form", TABLES)
def test_a_cell_keeps_its_column(form):
    read, text = TABLES[form]
    found = book(text, read, ["Boats"])
    assert {quote: bool(found.find(quote, "Boats")) for quote in ROWS} == ROWS


def test_an_empty_cell_is_not_taken_on_trust_where_the_book_shows_no_cells():
    assert book("Boats\n\nRaft      two", read_plain, ["Boats"]).find("| Raft | two | |", "Boats") == []


@pytest.mark.parametrize(
    ("read", "text", "whole", "piece"),
    [
        (read_html, "Pay <b>1</b><i>2</i> coins.", "Pay 12 coins", "2 coins"),
        (read_html, "Pay 1<!-- x -->2<wbr>0 coins.", "Pay 120 coins", "Pay 12"),
        (read_html, "It is <span class=drop>un</span>safe.", "It is unsafe", "safe"),
        (read_html, "On the 1<sup>st</sup> turn.", "the 1st turn", "the 1 turn"),
        (read_markdown, "Pay 1**2** coins.", "Pay 12 coins", "Pay 1"),
        (read_plain, "Pay 1**2** coins.", "Pay 12 coins", "Pay 1"),
        (read_plain, "It is **un**safe.", "It is unsafe", "safe"),
    ],
)
def test_what_a_reader_sees_as_one_word_or_number_is_one(read, text, whole, piece):
    found = book(("<h1>Rafts</h1>" if read is read_html else "Rafts\n\n") + text, read, ["Rafts"])
    assert (bool(found.find(whole, "Rafts")), found.find(piece, "Rafts")) == (True, [])


def test_a_headings_last_sign_is_not_part_of_the_text_below():
    assert book("Speed -\n2 zones a turn.", read_plain, ["Speed"]).find("-2 zones", "Speed") == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", ['<?xml version="1.0"?><body>Yes.</body>', "https://example.org/rules", "rules.html"])
def test_no_librarys_warning_is_shown(text):
    assert book(text, read_html).sentences


def test_a_header_that_is_only_a_heading_belongs_to_the_book():
    assert sentences(book("<div><header><h2>Rafts</h2></header>It floats.</div>", read_html)) == [
        ("Rafts", "It floats.")
    ]


@pytest.mark.parametrize(
    ("css", "attributes", "price"),
    [
        (".c3{text-decoration:line-through}", "class='c1 c3'", "5"),
        ("h1, p > #old { TEXT-DECORATION-LINE: underline line-through }", "id=old", "5"),
        ("", "style='color:red; display : NONE'", "5"),
        ("@media screen { span[data-old] { visibility: hidden } }", "data-old", "5"),
        ("a::before, .a { opacity: 0 }", "class=a", "5"),
        (".a { display: none !important }", "class=a style='display:inline'", "5"),
        ("p .a { display: none } .a { display: inline }", "class=a", "5"),
        (".a { display: none } .a { display: inline }", "class=a", "35"),
        (".a.b { text-decoration: none } .a { text-decoration: line-through }", "class='a b'", "35"),
        ("@media print { .a { display: none } } @media (max-width: 9em) { .a { display: none } }", "class=a", "35"),
        (".a::after { display: none } .a:hover { display: none } li .a { display: none }", "class=a", "35"),
        ("/* .a { display: none } */ body { display: none } .a { opacity: 0.5 } } {", "class=a", "35"),
    ],
)
def test_a_style_sheet_decides_what_is_seen(css, attributes, price):
    page = f"<style>{css}</style><body><p>Pay <span {attributes}>3</span>5 coins.</p></body>"
    assert sentences(book(page, read_html)) == [("", f"Pay {price} coins.")]


def test_a_power_that_a_style_sheet_raises_is_not_a_digit_of_its_number():
    page = "<style>.c5{vertical-align:super}</style><span>Pay 10</span><span class=c5>2</span> coins."
    assert sentences(book(page, read_html)) == [("", "Pay 10^2 coins.")]


def test_a_struck_cell_keeps_its_column():
    page = "<style>.x{text-decoration:line-through}</style><table><tr><td>Raft</td><td class=x>1</td><td>2</td></tr>"
    assert sentences(book(page, read_html)) == [("", "| Raft | | 2 |")]


def test_the_comments_in_a_page_from_google_docs_are_not_the_book():
    page = '<p>Pay 5<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup> coins.</p>'
    page += '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>Make it 3.</p></div>'
    assert sentences(book(page, read_html)) == [("", "Pay 5 coins.")]


@pytest.mark.parametrize(
    "number", ["II-1)", "IV", "iv.", "(a)", "A.3", "1a.", "§ 3", "4.2.1", "Book II:", "Part One –"]
)
def test_any_numbering_may_be_left_off_a_heading(number):
    assert book(f"# {number} Fares\n\nPay.").find("Pay", "Fares")


@pytest.mark.parametrize("word", ["A", "Civil", "Mix", "Book of", "2d6"])
def test_a_word_is_not_numbering(word):
    assert not book(f"# {word} Fares\n\nPay.").find("Pay", "Fares")


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("Repairs. Tar costs 2.", "Repairs"),
        ("**Repairs:** Tar costs 2.", "Repairs"),
        ("Repairs – Tar costs 2.", "Repairs"),
        ("II) REPAIRS Tar costs 2.", "Repairs"),
        ("Repairs.\nTar costs 2.", "Repairs"),
        ("4. Repairs\n- Tar costs 2.", "Repairs"),
        ("Repairs\nTar costs 2.", "4.2 Repairs"),
    ],
)
def test_a_listed_heading_is_honoured_though_it_does_not_stand_alone(text, listed):
    found = book(f"It floats.\n\n{text}", read_plain, [listed])
    assert [(heading, words.removeprefix("- ")) for heading, words in sentences(found)] == [
        ("", "It floats."),
        (listed, "Tar costs 2."),
    ]


@pytest.mark.parametrize("text", ["Repairs cost 2.", "Repairs Guild members pay 2.", "Pay for\nRepairs. Tar costs 2."])
def test_a_sentence_that_only_has_a_listed_headings_words_is_left_whole(text):
    assert book(text, read_plain, ["Repairs"]).outline.sections == []


def test_a_heading_with_another_number_is_not_the_listed_one():
    assert sentences(book("# 1 Fares\n\nPay.", headings=["2 Fares"])) == [("1 Fares", "Pay.")]

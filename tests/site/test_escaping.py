"""People's words stay words."""

import json

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown import markdown

from aswritten.site.addresses import Addresses, safe_slug
from aswritten.site.escaping import as_text, fenced

ODD = """</title></script><img id=x src=x> "a' {{ 7*7 }} *b* `c` [d](javascript:e) &amp; | {: onclick=f }"""


def odd_words_everywhere(table):
    word = json.dumps(ODD)
    table.write("aswritten.toml", f"title = {word}\n" + table.read("aswritten.toml"))
    table.edit("ferry.py", '"The River Ferry"', word)
    table.edit("ferry.py", '"""What a crossing costs."""', f'"""{ODD}\n\n```\n</details><img id=x>\n"""')
    table.edit("ferry.py", '"Who gets the odd penny?"', word)
    table.write("sources/notes.txt", f"{ODD}\n\nOars {ODD} are long.\n")
    about = f'title = {word}\ncredit = {word}\nlicence = {word}\nurl = "javascript:e"\nrepublish = true\n'
    table.write("features/ferry/notes.book.toml", f"{about}headings = [{word}]\n")
    table.write("house-rules/odd.toml", f'title = {word}\nwhy = {word}\nsystem = "ferry"\n[set]\nseats = 5\n')
    cell = ODD.replace("|", "\\|")
    table.write(
        "features/ferry/odd (1) #2.feature",
        f"""
        @topic-../<img/id=x>
        Feature: {ODD}
          {ODD}.

          @erratum
          Rule: {ODD}
            > Oars {ODD}
            > -- notes, {ODD}

            We use: {ODD}.
            Evidence: {ODD}.

            Scenario: {ODD}
              Then {ODD}

            Scenario Outline: Cells
              Given the riders are <riders>
              Then the fare is 3

              Examples:
                | riders | note   |
                | 1      | {cell} |
        """,
    )


@pytest.fixture(scope="module")
def site(site_of):
    return site_of(odd_words_everywhere)


def test_no_page_gains_an_element_an_attribute_or_a_link(site):
    for page in site.pages.values():
        assert not page.select("img, [onclick], [href^=javascript], article script, article em")
    assert site.broken_links() == []


def test_the_words_read_as_written_wherever_they_stand(site):
    page = site.pages["games/ferry/rules/odd-1-2.html"]
    assert page.title.text == f"{ODD} · {ODD}"
    for place in ("h1", "h2", "h3", "cite", ".md-nav__link--active", ".md-nav--secondary a", "td:last-child"):
        assert site.words(page.select_one(place)) == ODD, place
    for name in ("books/notes.html", "house-rules/handout.html", "games/ferry/errata.html", "credits.html"):
        assert ODD in site.text(name)


def test_search_results_hold_them_as_text(site):
    entries = [BeautifulSoup(f"{entry['title']} {entry['text']}", "html.parser") for entry in site.search_index]
    assert {tag.name for entry in entries for tag in entry.find_all()} <= {"p", "ul", "li", "code", "pre"}
    assert any(entry.text.startswith(ODD) for entry in entries)


@given(st.text("ab1 _*`~\\<>&#;[](){}:!|\"'-=\n").filter(str.strip))
def test_any_heading_survives_markdown(text):
    html = markdown(f"## {as_text(text)} {{: #here }}", extensions=["attr_list"])
    heading = BeautifulSoup(html, "html.parser").h2
    assert (heading.text.split(), heading.attrs, heading.find_all()) == (text.split(), {"id": "here"}, [])


def test_code_cannot_close_its_fence():
    html = markdown(fenced("a\n```\n<b>"), extensions=["fenced_code"])
    assert BeautifulSoup(html, "html.parser").code.text == "a\n```\n<b>\n"


@pytest.mark.parametrize(
    ("name", "slug"),
    [("../Über Boats!", "uber-boats"), ("渡し", "untitled"), ("README", "readme-page"), ("a" * 300, "a" * 60)],
)
def test_a_slug_is_safe_as_a_file_name(name, slug):
    assert safe_slug(name) == slug


def test_no_two_things_share_an_address():
    addresses = Addresses()
    given_out = [addresses.put(thing, wanted) for thing, wanted in enumerate(["a", "a-2", "a", "a", "a-3"])]
    assert given_out == ["a", "a-2", "a-3", "a-4", "a-3-2"]

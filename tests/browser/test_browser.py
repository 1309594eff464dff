"""The example table's site, without its books, in headless Chromium."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from phones import PHONE
from table import REPOSITORY, Table

CHASES = "games/icons/rules/chases.html"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out, no_books = tmp_path_factory.mktemp("host") / "our-table", tmp_path_factory.mktemp("no-books")
    outcome = Table(REPOSITORY / "examples/friday-table").spawn("docs", "--out", out, "--sources", no_books)
    assert outcome.status == 0, outcome.text
    return out


def search(page, words):
    page.get_by_role("textbox", name="Search").press_sequentially(words)
    return page.locator(".md-search-result__link")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("bailing", "bailing out"),
        ("repairing", "repair"),
        ("crashing", "crash"),
        ("color", "colour"),
        ("tanks", "tank"),
    ],
)
def test_search_finds_other_forms_and_spellings_of_a_word(visit, typed, found):
    hits = search(visit(), typed).filter(has_text=re.compile(found, re.IGNORECASE))
    expect(hits.first).to_be_visible(timeout=20_000)


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("icons chase", "icons/rules/"),
        ("fate consequence", "fate/rules/consequence"),
        ("etherole bail", "rules/bailing"),
    ],
)
def test_naming_the_game_puts_its_rule_first_and_the_result_says_whose_it_is(visit, typed, page):
    first = search(visit(), typed).first
    expect(first).to_have_attribute("href", re.compile(page), timeout=20_000)
    expect(first.locator("h1")).to_contain_text(typed.split()[0], ignore_case=True)


def test_only_the_rules_that_a_house_rule_changes_are_marked(visit):
    def mark(page, title):
        return page.locator(".aw-points > li", has=page.get_by_role("link", name=title)).first.locator(".aw-sign")

    icons = visit("games/icons/index.html")
    expect(mark(icons, "Attacking costs two points of Speed")).to_have_attribute("aria-label", "passed")
    expect(mark(icons, "The Escapee is away at eleven zones")).to_have_attribute(
        "aria-label", "different at this table"
    )
    opening = visit("games/faserip/rules/control-feats.html").locator(".aw-opening p").first
    expect(opening).to_contain_text("At this table: A Control FEAT is rolled on the better")


def test_on_a_phone_a_hit_on_the_open_page_is_brought_into_view(visit):
    page = visit(CHASES, **PHONE)
    heading = page.locator(".aw-scenario h3").nth(12)
    page.get_by_role("button", name="Open search").click()
    search(page, heading.text_content()).and_(page.locator(f"[href$='#{heading.get_attribute('id')}']")).click()
    expect(page.locator("#__search")).not_to_be_checked()
    page.wait_for_timeout(1000)
    assert 40 < heading.bounding_box()["y"] < 200


def test_on_a_phone_the_menu_works_by_keyboard(visit):
    page = visit(CHASES, **PHONE)

    def tab_to(words):
        for _ in range(25):
            if words in page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText"):
                return expect(page.locator(":focus")).to_be_in_viewport()
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {words}")

    page.keyboard.press("Tab")
    tab_to("Menu")
    page.keyboard.press("Enter")
    expect(page.locator(".md-nav--primary :focus")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    page.keyboard.press("Space")
    tab_to("Maneuvers")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("maneuvers"))


@pytest.mark.parametrize("java_script_enabled", [True, False])
def test_a_sentence_leads_to_its_quote_and_the_quote_back_to_it(visit, java_script_enabled):
    page = visit("books/icons.html", java_script_enabled=java_script_enabled)
    sentence = page.locator("a.aw-tile[href*='/rules/'][href*='#']").last
    name = sentence.get_attribute("id")
    sentence.click()
    expect(page.locator(":target ~ .aw-quote").first).to_be_in_viewport()
    page.locator(f":target ~ .aw-quote a[href$='#{name}']").first.click()
    expect(page.locator(f"#{name}:target")).to_be_in_viewport()
    expect(page.locator(":target")).to_have_css("outline-style", "solid")


def test_on_a_phone_no_page_is_too_wide_and_no_table_is_cut(visit, built, home):
    page, cut = visit(**PHONE, java_script_enabled=False), []
    for address in (path.relative_to(built).as_posix() for path in built.rglob("*.html")):
        page.goto(home + address)
        cut += page.evaluate(
            """address => [document.documentElement, ...document.querySelectorAll(".aw-scroll, .aw-card, .aw-scenario")]
                .filter(each => each.scrollWidth > each.clientWidth + 1)
                .map(each => [address, each.innerText.slice(0, 60)])""",
            address,
        )
    assert cut == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_handout_for_ten_house_rules_is_one_sheet(visit, paper):
    page = visit("house-rules/handout.html")
    expect(page.locator(".aw-handout h3")).to_have_count(10)
    assert len(pypdfium2.PdfDocument(page.pdf(format=paper))) == 1


def test_the_handout_prints_on_white_from_dark_mode_and_has_no_notes_for_editors(visit):
    page = visit("house-rules/handout.html", color_scheme="dark")
    expect(page.locator(".aw-handout")).not_to_contain_text("?")
    sheet = pypdfium2.PdfDocument(page.pdf(print_background=True))[0].render(scale=0.2)
    assert {*bytes(sheet.buffer)[: sheet.stride - 4]} == {255}


@pytest.mark.parametrize(("preference", "scheme"), [("light", "default"), ("dark", "slate")])
def test_the_colours_follow_the_readers_setting(visit, preference, scheme):
    expect(visit(color_scheme=preference).locator("body")).to_have_attribute("data-md-color-scheme", scheme)

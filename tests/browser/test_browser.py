"""The bundled site, without its books, in headless Chromium. ASWRITTEN_CHROMIUM names a browser that is not on PATH."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from aswritten.site.serving import listen, serving
from table import REPOSITORY, Table

KINDS_OF_PAGE = [
    "index.html",
    "games/faserip/index.html",
    "games/icons/rules/chases.html",
    "games/etherole/rulings.html",
    "games/etherole/errata.html",
    "games/etherole/reference.html",
    "books/etherole.html",
    "topics/chases.html",
    "credits.html",
]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Served under a path, as GitHub Pages does it."""
    host, no_books = tmp_path_factory.mktemp("host"), tmp_path_factory.mktemp("no-books")
    outcome = Table(REPOSITORY).spawn("docs", "--out", host / "our-table", "--sources", no_books)
    assert outcome.status == 0, outcome.text
    with serving(listen(host, 0)) as address:
        yield f"{address}our-table/"


@pytest.fixture(scope="module")
def browser():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    executable = os.environ.get("ASWRITTEN_CHROMIUM") or next(filter(None, found), None)
    assert executable, "Install Chromium, or set ASWRITTEN_CHROMIUM."
    # Chromium's sandbox refuses to start as root.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, chromium_sandbox=not is_root)


@pytest.fixture
def visit(browser, home):
    """Opens a page. The test fails if any page asks for something from elsewhere, misses a file or throws."""
    faults, contexts = [], []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def open_page(address="", **options):
        contexts.append(context := browser.new_context(**options))
        context.route(lambda url: not url.startswith(home), refuse)
        context.on("response", lambda response: response.ok or faults.append(response.url))
        context.on("weberror", lambda error: faults.append(error.error.message))
        page = context.new_page()
        page.goto(home + address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def test_search_finds_a_rule(visit):
    page = visit()
    page.get_by_role("textbox", name="Search").press_sequentially("bailing")
    page.locator(".md-search-result__link[href*='games/etherole/rules/bailing-out']").first.click()
    expect(page.locator("h1").last).to_contain_text(re.compile("bailing out", re.IGNORECASE))


@pytest.mark.parametrize("java_script_enabled", [True, False])
def test_a_sentence_leads_to_its_quote_and_scenario(visit, java_script_enabled):
    page = visit(java_script_enabled=java_script_enabled)
    page.get_by_role("link", name="accounted for").first.click()
    page.get_by_role("link", name=re.compile(r"Sentence \d+, locked")).and_(page.locator("[href*='#']")).first.click()
    expect(page).to_have_url(re.compile("/rules/"))
    # The quote may stand under a scenario's own heading, or over several scenarios.
    expect(page.locator(".aw-scenario:has(:target) .aw-quote, :target ~ .aw-quote").first).to_contain_text("locked")
    scenario = page.locator(".aw-scenario:has(:target), :target ~ .aw-scenario").first
    expect(scenario).to_be_in_viewport()
    expect(scenario).to_contain_text("passed")


@pytest.mark.parametrize("address", KINDS_OF_PAGE)
def test_no_page_is_wider_than_a_phone(visit, address):
    page = visit(address, viewport={"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(("preference", "scheme"), [("light", "default"), ("dark", "slate")])
def test_the_colours_follow_the_readers_setting(visit, preference, scheme):
    expect(visit(color_scheme=preference).locator("body")).to_have_attribute("data-md-color-scheme", scheme)

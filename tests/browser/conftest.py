"""Headless Chromium, on the site that a test module's `built` gives.

ASWRITTEN_CHROMIUM names a browser that is not on PATH.
"""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from aswritten.site.serving import listen, serving
from duel import write_duel
from table import FERRY, Table


@pytest.fixture(scope="module")
def home(built):
    """Served under a path, as GitHub Pages does it."""
    with serving(listen(built.parent, 0)) as address:
        yield f"{address}our-table/"


@pytest.fixture(scope="session")
def duel_site(tmp_path_factory):
    """A small game's live site, which is quick to build."""
    write_duel(table := Table(shutil.copytree(FERRY, tmp_path_factory.mktemp("duel") / "table")))
    outcome = table.spawn("docs", "--live", "--out", out := table.root.parent / "our-table", ASWRITTEN_SOURCES="")
    assert outcome.status == 0, outcome.text
    return out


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

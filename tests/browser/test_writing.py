"""What an open page does under `docs --serve` while its project is edited."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from duel import write_duel
from phones import PHONE
from table import FERRY, Table

PAGE = "games/duel/rules/fighting.html"
PATIENTLY = {"timeout": 120_000}
TYPED = "Scenario: Half written\n  Given the hero"


@pytest.fixture
def served(tmp_path, browser, monkeypatch):
    """The project, and a phone that has one of its pages open and has typed into it."""
    monkeypatch.delenv("ASWRITTEN_SOURCES", raising=False)
    write_duel(table := Table(shutil.copytree(FERRY, tmp_path / "table")))
    command = [sys.executable, "-m", "aswritten", "docs", "--live", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=table.root, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as run:
        try:
            address = next(line for line in run.stderr if line.startswith("Serving ")).split()[1]
            with browser.new_context(**PHONE) as context:
                (page := context.new_page()).goto(address + PAGE)
                page.get_by_text("Edit and run").tap()
                page.locator("textarea").fill(TYPED)
                yield table, page
        finally:
            run.terminate()


def in_view_throughout(page, words):
    expect(alert := page.get_by_role("alert")).to_contain_text(words, **PATIENTLY)
    for place in (0, 0.5):
        page.evaluate("place => scrollTo(0, place * (document.body.scrollHeight - innerHeight))", place)
        expect(alert.locator("summary")).to_be_in_viewport()


def test_each_kind_of_fault_is_pinned_in_view_and_the_typing_outlasts_them_all(served):
    table, page = served
    table.edit("house-rules/keen-blades.toml", "hit_on", "hit_no")
    in_view_throughout(page, 'duel has no parameter "hit_no"')
    expect(page.locator("textarea")).to_have_value(TYPED)

    table.edit("house-rules/keen-blades.toml", "hit_no", "hit_on")
    table.edit("duel.toml", 'hero = "0..3"', 'hero = "0..3')
    in_view_throughout(page, "duel.toml:")
    expect(page.get_by_text("The last build did not make this page.")).to_be_visible()

    table.edit("duel.toml", 'hero = "0..3', 'hero = "0..3"')
    expect(page.locator("textarea")).to_have_value(TYPED, **PATIENTLY)
    expect(page.locator(".aw-badge.aw-passed").first).to_be_visible()

    table.write("docs/notes.md", "[<b>](gone.md)")
    in_view_throughout(page, "gone.md")
    expect(page.locator(":is(.aw-badge, .aw-sign)")).to_have_count(0)
    expect(page.locator("textarea")).to_have_value(TYPED)

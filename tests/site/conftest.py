import json
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from table import FERRY, Outcome, Table


@dataclass
class Site:
    """What one run of `aswritten docs` left behind."""

    table: Table
    outcome: Outcome
    root: Path

    @cached_property
    def pages(self):
        return {
            path.relative_to(self.root).as_posix(): BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
            for path in self.root.rglob("*.html")
        }

    @cached_property
    def search_index(self):
        return json.loads((self.root / "search/search_index.json").read_bytes())["docs"]

    @cached_property
    def everything(self):
        """Each file as it is stored, and each page and search entry as it reads."""
        stored = [path.read_text("utf-8", "replace") for path in self.root.rglob("*") if path.is_file()]
        read = [self.words(page) for page in self.pages.values()]
        return "\n".join([*stored, *read, *(entry["text"] for entry in self.search_index)])

    @staticmethod
    def words(element):
        return " ".join(element.get_text().split())

    def text(self, page):
        return self.words(self.pages[page].article)

    def scenario(self, page, name):
        return self.pages[page].find("h3", string=name).find_parent("section")

    def rows(self, element):
        """Each row of examples, after its result."""
        return [f"{row.span['aria-label']} {self.words(row)}" for row in element.select(".aw-examples tr:has(td)")]

    def broken_links(self):
        broken = []
        for name, page in self.pages.items():
            for element in page.select("[href], [src]"):
                link = urlsplit(element.get("href") or element["src"])
                if link.scheme in ("http", "https") and element.name == "a":
                    continue
                target = ((self.root / name).parent / unquote(link.path) if link.path else self.root / name).resolve()
                inside = not (link.scheme or link.netloc) and target.is_relative_to(self.root) and target.is_file()
                if not inside or (link.fragment and not self._has_anchor(target, link.fragment)):
                    broken.append((name, link.geturl()))
        return broken

    def _has_anchor(self, path, anchor):
        page = self.pages[path.relative_to(self.root).as_posix()]
        if form := parse_qs(anchor).get("live"):
            return page.find("form", attrs={"data-name": form[0]})
        return page.find(id=unquote(anchor))


@pytest.fixture(scope="session")
def site_of(tmp_path_factory):
    """Builds the site of a copy of the ferry game, once `prepare` has changed it."""

    def build(prepare=lambda table: None, *options):
        table = Table(shutil.copytree(FERRY, tmp_path_factory.mktemp("site").resolve() / "table"))
        prepare(table)
        site = Site(table, table.spawn("docs", *options, ASWRITTEN_SOURCES=""), table.root / "site")
        # With no pages, every check that no page holds something would pass.
        assert "index.html" in site.pages, site.outcome.text
        return site

    return build

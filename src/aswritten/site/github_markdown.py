"""A page written for GitHub or Obsidian, read as they read it and handed on in a form that MkDocs leaves alone."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any

import pygments
from bs4 import BeautifulSoup, Comment, Tag
from bs4.formatter import HTMLFormatter
from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from aswritten.books import obsidian
from aswritten.site.escaping import as_text
from aswritten.site.tables import is_wide

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_FRONT_MATTER = re.compile(r"(?s)---\n\w[\w-]*:.*?\n---\n")
_CODE_BLOCK = re.compile(r"(?s)<pre\b.*?</pre>")
# GitHub shows these tags as text.
_DISALLOWED = re.compile(r"(?i)<(?=/?(?:script|style|iframe|textarea|title|xmp|noembed|noframes|plaintext)\b)")


@dataclass(frozen=True)
class Document:
    """A page of the manual. `body` is changed in place when its links are pointed at the site."""

    front_matter: str
    body: BeautifulSoup

    @property
    def title(self) -> str:
        return self.body.h1.get_text().strip() if self.body.h1 else ""

    @property
    def anchors(self) -> list[str]:
        return [str(tag.get("id") or tag["name"]) for tag in self.body.select("[id], a[name]")]

    def for_mkdocs(self) -> str:
        """Headings stay Markdown, for the table of contents. The rest is HTML on one line, which MkDocs skips."""
        blocks = []
        for node in self.body.contents:
            html = _on_one_line(node.decode() if isinstance(node, Tag) else as_text(node))
            if isinstance(node, Tag) and node.name in _HEADINGS and re.fullmatch(r"[\w-]+", str(node["id"])):
                words = node.decode_contents(
                    formatter=HTMLFormatter(entity_substitution=lambda text: str(as_text(text)))
                )
                blocks.append(f"{'#' * int(node.name[1])} {words} {{: #{node['id']} }}")
            elif html.strip():
                blocks.append(f"<div>{html}</div>")
        return self.front_matter + "\n\n".join(blocks) + "\n"


def read(text: str) -> Document:
    front_matter = found[0] if (found := _FRONT_MATTER.match(text)) else ""
    text, _ = obsidian.without_comments(text[len(front_matter) :])
    body = BeautifulSoup(_DISALLOWED.sub("&lt;", _parser().render(text)), "html.parser")
    for comment in body.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()
    for tag in body.find_all():
        tag.attrs = {name: value for name, value in tag.attrs.items() if not name.startswith("on")}
    _name_headings(body)
    for callout in obsidian.callouts(body):
        _show_callout(callout)
    for table in body.find_all("table"):
        _fit_table(table, body)
    return Document(front_matter, body)


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("gfm-like", {"highlight": _highlighted}).use(tasklists_plugin).use(footnote_plugin)
    parser.use(obsidian.obsidian_plugin)
    assert parser.linkify
    # Do not link bare names: notes.md would be taken for a web address in Moldova's domain, .md.
    parser.linkify.set({"fuzzy_link": False})
    address = re.compile(r"^[\w-]+(\.[\w-]+)+(/([^\s<]*[^\s<?!.,:*_~)])?)?")
    parser.linkify.add("www.", {"validate": address, "normalize": _with_a_scheme})
    return parser


def _with_a_scheme(_: object, link: Any) -> None:
    link.url = f"http://{link.url}"


def _highlighted(code: str, language: str, attributes: str) -> str:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        return ""
    return f'<pre class="highlight"><code>{pygments.highlight(code, lexer, HtmlFormatter(nowrap=True))}</code></pre>'


def _on_one_line(html: str) -> str:
    code_kept = _CODE_BLOCK.sub(lambda code: code[0].replace("\n", "&#10;").replace("\t", "&#9;"), html)
    return code_kept.replace("\n", " ")


def _name_headings(body: BeautifulSoup) -> None:
    times = Counter[str]()
    for heading in body.find_all(_HEADINGS):
        anchor = re.sub(r"[^\w -]", "", heading.get_text().strip().lower()).replace(" ", "-")
        heading["id"] = heading.get("id") or (f"{anchor}-{times[anchor]}" if times[anchor] else anchor)
        times[anchor] += 1


def _show_callout(callout: obsidian.Callout) -> None:
    box, title = callout.box, callout.title
    if not title.get_text().strip():
        title.append(callout.kind)
    box.name, title.name = ("details", "summary") if callout.is_folded else ("div", "p")
    box["class"], title["class"] = "aw-callout aw-note", "aw-label"


def _fit_table(table: Tag, body: BeautifulSoup) -> None:
    rows = [row.find_all(["th", "td"]) for row in table.find_all("tr")]
    is_stacked = table.thead and is_wide([[cell.get_text() for cell in row] for row in rows])
    table["class"] = "aw-table aw-stacked" if is_stacked else "aw-table"
    for row in rows[1:] if is_stacked else ():
        for heading, cell in zip(rows[0], row, strict=False):
            cell["data-label"] = heading.get_text()
    table.wrap(body.new_tag("div", attrs={"class": "aw-scroll"}))

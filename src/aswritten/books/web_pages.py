"""HTML: a book's own, or a page saved with the site around it."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence

from bs4 import BeautifulSoup, UnusualUsageWarning
from bs4.element import Comment, NavigableString, Tag

from aswritten.books.lines import LeftOut, Line, Reading, table_row
from aswritten.books.style_sheets import apply_styles

# Why text is left out. Word, OpenDocument and EPUB are read by way of HTML, and give the same reasons.
UNSEEN, DELETED = "hidden, struck out or in a drawing", "deleted by a tracked change"
COMMENT, CONTENTS, FORMULA = "a comment", "a table of contents or an index", "a formula or an embedded object"
# With nothing in its place, the words on each side of a formula would read as a sentence of their own.
IN_PLACE_OF_A_FORMULA = "[formula]"
_NEVER_TEXT = "script, noscript, style, template, head, .headerlink, svg title, svg desc"
_UNSEEN = "del, s, strike, svg, [hidden]"
_MENUS = "nav, [role=navigation]"
_SITE = ", ".join(
    ["header, footer, [role=banner], [role=contentinfo]"]
    + [f"#{name}, .{name}" for name in ("menu", "nav", "navbar", "header", "footer", "breadcrumbs")]
)
_SIDEBARS = "aside, [role=complementary], [role=note], #sidebar, .sidebar, .callout, .admonition"
_NOTES = "figure, .box, .note, .notes, #notes, [class*=footnote], [id*=footnote], [role=doc-endnotes]"
_PARTS_OF_A_TEXT = ["main", "article", "section", "aside", "blockquote", "figure"]
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_BLOCKS = {
    *_HEADINGS,
    *_PARTS_OF_A_TEXT,
    *("p", "div", "li", "tr", "dl", "dt", "dd", "pre", "caption", "figcaption", "ul", "ol", "table", "hr"),
    *("header", "footer", "details", "summary", "address", "center", "fieldset", "legend"),
}
_SHARE_OF_LINKS_IN_A_MENU = 0.6
_WIDEST_CELL = 100
# Markers that we put into the text while flattening the HTML. Each has a NUL, which real text never does. A NUL and
# then a digit marks a heading of that level.
_BULLET, _OPEN_SIDEBAR, _CLOSE_SIDEBAR = "•\0", "\0(", "\0)"


def read_html(html: str, *, is_web_page: bool = True, sheets: Sequence[str] = ()) -> Reading:
    return read_parsed(parse_html(html), is_web_page=is_web_page, sheets=sheets)


def parse_html(html: str) -> BeautifulSoup:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UnusualUsageWarning)
        return BeautifulSoup(html, "html.parser")


def read_parsed(
    soup: BeautifulSoup, *, is_web_page: bool, sheets: Sequence[str] = (), also_left_out: Mapping[str, str] = {}
) -> Reading:
    """`sheets` are the style sheets that the page links to. `also_left_out` has a selector for each further reason."""
    reading = Reading()
    apply_styles(soup, sheets)
    for tag in soup.select(_NEVER_TEXT):
        tag.extract()
    for what, node in _not_the_book(soup, is_web_page, also_left_out):
        if words := " ".join(node.get_text(" ").split()):
            reading.left_out.append(LeftOut(what, words))
        # Empty a cell and do not remove it, or the cells after it would move into other columns.
        if isinstance(node, Tag) and node.name in ("td", "th") and not node.find(["td", "th"]):
            node.clear()
        else:
            node.extract()
    reading.left_out += _unprinted(soup, is_web_page)
    for table in soup.find_all("table"):
        _write_rows(table)
    sidebars = 0
    for line in _text(soup, {id(tag) for tag in soup.select(_SIDEBARS)}).split("\n"):
        if line in (_OPEN_SIDEBAR, _CLOSE_SIDEBAR):
            sidebars += 1 if line == _OPEN_SIDEBAR else -1
        elif heading := re.match(r"\0([1-6])(.*)", line):
            reading.lines.append(Line(heading[2].strip(), int(heading[1]), in_sidebar=sidebars > 0))
        else:
            reading.lines.append(Line(line.strip(), in_sidebar=sidebars > 0))
    return reading


def _not_the_book(
    soup: BeautifulSoup, is_web_page: bool, others: Mapping[str, str]
) -> Iterator[tuple[str, Tag | NavigableString]]:
    for what, selector in {UNSEEN: _UNSEEN, "menu": _MENUS, **others}.items():
        yield from ((what, tag) for tag in soup.select(selector))
    if not is_web_page:
        return
    # Google Docs exports each comment as a raised letter in the text, and a box at the end that links back to it.
    for link in soup.select("a[id^=cmnt]"):
        yield COMMENT, link.find_parent("sup" if str(link["id"]).startswith("cmnt_ref") else "div") or link
    for tag in soup.select(_SITE):
        holds_the_text = tag.name in ("html", "body") or tag.find(["main", "article"]) or tag.select_one(_NOTES)
        if not (holds_the_text or _is_only_a_heading(tag) or tag.find_parent(_PARTS_OF_A_TEXT)):
            yield "the site's header or footer", tag
    for tag in soup.select(_SIDEBARS):
        if _is_mostly_links(tag) and not (tag.find_parent(["main", "article"]) or tag.find(["main", "article"])):
            yield "menu", tag
    articles = soup.select("article")
    if main := soup.select_one("main, [role=main]") or (articles[0] if len(articles) == 1 else None):
        kept = [main, *soup.select(f"{_SIDEBARS}, {_NOTES}")]
        yield from (("outside the page's main text", node) for node in _all_but(soup, kept))


def _unprinted(soup: BeautifulSoup, is_web_page: bool) -> Iterator[LeftOut]:
    """Alt text, tooltips and HTML comments. A saved web page's comments are skipped, as they are about its code."""
    for node in soup.descendants:
        if isinstance(node, Tag):
            what = "a picture's description or title" if node.name == "img" else "a tooltip"
            texts = [str(node.get(attribute, "")) for attribute in ("alt", "title")]
        else:
            what, texts = COMMENT, [str(node)] if isinstance(node, Comment) and not is_web_page else []
        yield from (LeftOut(what, " ".join(text.split())) for text in texts if text.strip())


def _is_only_a_heading(tag: Tag) -> bool:
    heading = tag.find(_HEADINGS)
    return heading is not None and heading.get_text(strip=True) == tag.get_text(strip=True) and not tag.find("a")


def _is_mostly_links(tag: Tag) -> bool:
    """Whether a tag is a menu. Its headings are left out of the count, since a short menu may be mostly its title."""
    linked = sum(len(link.get_text(strip=True)) for link in tag.find_all("a"))
    titles = sum(len(heading.get_text(strip=True)) for heading in tag.find_all(_HEADINGS))
    return linked > _SHARE_OF_LINKS_IN_A_MENU * (len(tag.get_text(strip=True)) - titles)


def _all_but(root: Tag, kept: list[Tag]) -> Iterator[Tag | NavigableString]:
    whole, around = {*map(id, kept)}, {id(parent) for tag in kept for parent in tag.parents}
    waiting = [*reversed(root.contents)]
    while waiting:
        node = waiting.pop()
        if id(node) in whole:
            continue
        if isinstance(node, Tag) and id(node) in around:
            waiting += reversed(node.contents)
        elif isinstance(node, Tag) or type(node) is NavigableString:
            yield node


def _write_rows(table: Tag) -> None:
    """Put each row on a line, with every cell in its column. A table that only lays out the page is left as it is."""
    if table.find(["table", *_HEADINGS]):
        return
    # Without closing tags, the parser nests each row inside the one before.
    # Take them last first, so that none is read twice.
    rows = []
    for row in reversed(table.find_all("tr")):
        rows.append((row.extract(), [cell.extract() for cell in reversed(row.find_all(["td", "th"]))][::-1]))
    rows_left: dict[int, int] = {}
    for row, cells in reversed(rows):
        table.append(row)
        if len(cells) == 1 and not rows_left:
            row.insert(0, cells[0])
            continue
        texts: list[str] = []
        for cell in cells:
            while len(texts) in rows_left:
                texts.append("")
            columns = range(len(texts), len(texts) + _span(cell, "colspan"))
            rows_left |= dict.fromkeys(columns, _span(cell, "rowspan"))
            texts += [" ".join(_text(cell, set()).split()), *[""] * (len(columns) - 1)]
        rows_left = {column: count - 1 for column, count in rows_left.items() if count > 1}
        row.insert(0, table_row(texts) if any(texts) else "")


def _span(cell: Tag, attribute: str) -> int:
    written = re.match(r"\s*([1-9][0-9]{0,5})", str(cell.get(attribute)))
    return min(int(written[1]), _WIDEST_CELL) if written else 1


def _text(root: Tag, sidebars: set[int]) -> str:
    pieces: list[str] = []
    # A stack, since unclosed tags can nest deeper than Python recurses.
    waiting: list[object] = [root]
    while waiting:
        node = waiting.pop()
        if type(node) is str:
            pieces.append(node)
        elif type(node) is NavigableString:
            parent = node.parent
            keeps_lines = parent is not None and "pre" in (parent.name, getattr(parent.parent, "name", ""))
            pieces.append(str(node) if keeps_lines else re.sub(r"\s+", " ", node))
        elif isinstance(node, Tag) and node.name in _HEADINGS and not node.find(_BLOCKS):
            pieces.append(f"\n\n\0{node.name[1]}{' '.join(_heading_words(node).split())}\n\n")
        elif isinstance(node, Tag):
            before, after = _separators(node.name)
            if id(node) in sidebars:
                before, after = f"\n\n{_OPEN_SIDEBAR}\n{before}", f"\n\n{_CLOSE_SIDEBAR}\n\n"
            waiting += [after, *reversed(node.contents), before]
    return re.sub(rf"{_BULLET}\s*", "• ", "".join(pieces))


def _heading_words(heading: Tag) -> str:
    """A heading's text on one line, even if it has a line break in it."""
    parts = (node for node in heading.descendants if type(node) is NavigableString or getattr(node, "name", "") == "br")
    return "".join(" " if isinstance(node, Tag) else str(node) for node in parts)


def _separators(tag: str) -> tuple[str, str]:
    """What goes before and after a tag's text."""
    if tag not in _BLOCKS:
        return {"br": "\n", "td": "\t", "th": "\t", "sup": "^"}.get(tag, ""), ""
    return "\n\n" + (_BULLET if tag == "li" else f"\0{tag[1]}" if tag in _HEADINGS else ""), "\n\n"

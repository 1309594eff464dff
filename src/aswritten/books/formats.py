"""Plain text, Markdown, HTML and PDF, each read into lines."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from aswritten.core import limits
from aswritten.core.errors import Mistake
from aswritten.project.text_files import read_bytes, read_text

_NOT_CONTENT = "script, style, template, noscript, svg, nav, head, [role=navigation], [hidden], .headerlink"
_STRUCK_OUT = "del, s, strike, [style*='display:none'], [style*='display: none']"
_PAGE_LAYOUT = ", ".join(
    ["header, footer, aside, [role=banner], [role=contentinfo]"]
    + [f"#{name}, .{name}" for name in ("menu", "nav", "navbar", "sidebar", "header", "footer", "breadcrumbs")]
)
_BLOCKS = re.compile(r"p|div|li|tr|dt|dd|pre|blockquote|section|article|caption|figcaption|ul|ol|table|hr|h[1-6]")
# "Page 3", and what a browser prints in the margins: the address with the page, and the date with the title.
_PAGE_MARK = re.compile(r"(?i)(?:page |\w+://\S+ )\d+(?: ?(?:of|/) ?\d+)?|\d+[/.]\d+[/.]\d+, \d+:\d\d.*")
_PAGE_NUMBER = re.compile(r"^\d{1,5}\b|(?<!: )(?<!of )(?<!/)(?<!/ )\b\d{1,5}(?=$| ?(?:of|/) ?\d+$)")
_MARGIN_LINES = 2


class Line(NamedTuple):
    """`level` is 1 to 6 where the format itself marks a heading."""

    text: str
    level: int = 0
    page: int | None = None


def read_lines(path: Path) -> list[Line]:
    return READERS[path.suffix.lower()](path)


def _plain(path: Path) -> list[Line]:
    pages = read_text(path, limits.BOOK_CHARACTERS).split("\f")
    return _join_pages(pages) if len(pages) > 1 else [Line(text) for text in pages[0].split("\n")]


def _markdown(path: Path) -> list[Line]:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    return _from_html(parser.render(read_text(path, limits.BOOK_CHARACTERS)))


def _html(path: Path) -> list[Line]:
    return _from_html(read_text(path, limits.BOOK_CHARACTERS))


def _from_html(html: str) -> list[Line]:
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString, Tag

    soup = BeautifulSoup(html, "html.parser")
    for tag in soup.select(f"{_NOT_CONTENT}, {_STRUCK_OUT}"):
        tag.extract()
    for tag in soup.select(_PAGE_LAYOUT):
        if not (tag.name in ("html", "body") or tag.find_parent(["main", "article"]) or tag.find(["main", "article"])):
            tag.extract()
    articles = soup.select("article")
    pieces: list[str] = []
    # A stack, since unclosed tags can nest deeper than Python recurses.
    waiting: list[object] = [soup.select_one("main, [role=main]") or (articles[0] if len(articles) == 1 else soup)]
    while waiting:
        node = waiting.pop()
        if type(node) is str:
            pieces.append(node)
        elif type(node) is NavigableString:
            parent = node.parent
            keeps_lines = parent is not None and "pre" in (parent.name, getattr(parent.parent, "name", ""))
            pieces.append(str(node) if keeps_lines else re.sub(r"\s+", " ", node))
        elif isinstance(node, Tag):
            before, after = _separators(node.name)
            waiting += [after, *reversed(node.contents), before]
    text = re.sub(r"•\0\s*", "• ", "".join(pieces))
    headings = (re.match(r"\0([1-6])(.*)", line) or line for line in text.split("\n"))
    return [Line(line.strip()) if isinstance(line, str) else Line(line[2].strip(), int(line[1])) for line in headings]


def _separators(tag: str) -> tuple[str, str]:
    """What goes before and after a tag's text. NUL, which no text holds, marks headings and bullets."""
    if not _BLOCKS.fullmatch(tag):
        return {"br": "\n", "td": "\t", "th": "\t", "sup": "^"}.get(tag, ""), ""
    return "\n\n" + ("•\0" if tag == "li" else f"\0{tag[1]}" if tag[-1].isdigit() else ""), "\n\n"


def _pdf(path: Path) -> list[Line]:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(read_bytes(path, limits.BOOK_BYTES)) as document:
            if len(document) > limits.BOOK_PAGES:
                raise Mistake(f"this book is past the limit of {limits.BOOK_PAGES:,} pages", file=path)
            pages = [page.get_textpage().get_text_range() for page in document]
            outline = {" ".join(entry.get_title().casefold().split()): entry.level + 1 for entry in document.get_toc()}
    except pypdfium2.PdfiumError as error:
        advice = "If it has a password, save a copy without one."
        raise Mistake(f"this PDF cannot be opened: {error}", advice, file=path) from None
    if not any(re.search(r"\w", page) for page in pages):
        advice = "Run it through a text-recognition (OCR) program, or use a text edition."
        raise Mistake("this PDF has no text layer: it is a scan, made of pictures of the pages", advice, file=path)
    # PDFium joins a word that was hyphenated at a line's end, and leaves one of these in the hyphen's place.
    lines = _join_pages([re.sub("[\x02\ufffe]", "-\n", page.replace("\r\n", "\n")) for page in pages])
    return [line._replace(level=outline.get(" ".join(line.text.casefold().split()), 0)) for line in lines]


def _join_pages(pages: list[str]) -> list[Line]:
    """The lines of all the pages, without page numbers, headers and footers."""
    split = [page.strip().split("\n") for page in pages]
    margins = [_top_and_bottom_lines(lines) for lines in split]
    patterns = [
        {index: _header_pattern(text, page) for index, text in margin.items()} for page, margin in enumerate(margins, 1)
    ]
    seen = Counter(pattern for on_page in patterns for pattern in set(on_page.values()))
    enough = max(2, min(6, len(pages) // 2))
    kept = []
    for page, (lines, on_page) in enumerate(zip(split, patterns, strict=True), 1):
        for index, text in enumerate(lines):
            repeats = index in on_page and seen[on_page[index]] >= enough and not text.rstrip().endswith(".")
            if not (repeats or (index in on_page and _is_page_mark(text, page))):
                kept.append(Line(text, page=page))
    return kept


def _is_page_mark(text: str, page: int) -> bool:
    return bool(_PAGE_MARK.fullmatch(text.strip())) or text.strip("-–— ") == str(page)


def _top_and_bottom_lines(lines: list[str]) -> dict[int, str]:
    filled = [(index, text) for index, text in enumerate(lines) if text.strip()]
    return dict(filled[:_MARGIN_LINES] + filled[-_MARGIN_LINES:])


def _header_pattern(text: str, page: int) -> str:
    """A line with its number made relative to the page, so that a header or footer is equal on every page."""
    return _PAGE_NUMBER.sub(lambda number: f"#{int(number[0]) - page}", text.strip("-–—| ").casefold())


READERS: dict[str, Callable[[Path], list[Line]]] = {
    ".txt": _plain,
    ".md": _markdown,
    ".markdown": _markdown,
    ".html": _html,
    ".htm": _html,
    ".pdf": _pdf,
}

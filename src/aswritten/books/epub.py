"""EPUB: pages of HTML in an archive, with a list that gives their order."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import fromstring

from aswritten.basics.errors import Mistake
from aswritten.books.archives import Archive
from aswritten.books.lines import Line, Reading
from aswritten.books.linked_sheets import linked_sheets, resolved
from aswritten.books.typography import heading_key
from aswritten.books.web_pages import parse_html, read_parsed
from aswritten.project.text_files import text_of

# Footnote marks and printed page numbers. They are removed, or they would run into the number or word before them.
_MARKS = ", ".join(rf"[epub\:type~={kind}], [role=doc-{kind}]" for kind in ("noteref", "backlink", "pagebreak"))


def read_epub(archive: Archive) -> Reading:
    [package_name, *_] = (
        each.attrib["full-path"]
        for each in fromstring(archive.read("META-INF/container.xml")).iterfind(".//{*}rootfile")
    )
    package = fromstring(archive.read(package_name))
    items = {item.attrib["id"]: item.attrib for item in package.iterfind("{*}manifest/{*}item")}
    names = {key: resolved(item["href"], package_name) for key, item in items.items()}
    order = [each.attrib["idref"] for each in package.iterfind("{*}spine/{*}itemref")]
    chapters = [names[key] for key in order if "html" in items[key]["media-type"]]
    _refuse_if_encrypted(archive, chapters)
    titles: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for key, item in items.items():
        if "nav" in item.get("properties", "").split() or "dtbncx" in item["media-type"]:
            for name, title, level in _contents(archive, names[key]):
                titles[name].setdefault(heading_key(title), level)
    whole, sheets = Reading(), {}

    def sheet(name: str) -> bytes:
        """Every chapter links to the same sheets, which count towards the size limit only once."""
        if name not in sheets:
            sheets[name] = archive.read_if_there(name)
        return sheets[name]

    for name in chapters:
        soup = parse_html(text := text_of(archive.read(name), archive.path))
        for mark in soup.select(_MARKS):
            (mark.parent if mark.parent and mark.parent.name == "sup" else mark).extract()
        chapter = read_parsed(soup, is_web_page=False, sheets=linked_sheets(text, name, sheet))
        whole.lines += [*_with_titles(chapter.lines, titles[name]), Line("")]
        whole.left_out += chapter.left_out
    return whole


def _refuse_if_encrypted(archive: Archive, chapters: list[str]) -> None:
    """Fonts are often encrypted in a book that is free to read, so only the chapters matter."""
    listing = fromstring(archive.read_if_there("META-INF/encryption.xml") or "<none/>")
    if {resolved(each.get("URI", ""), "") for each in listing.iterfind(".//{*}CipherReference")} & {*chapters}:
        raise Mistake("this EPUB is locked by DRM", "Use a copy that has none, or the book's PDF.", file=archive.path)


def _contents(archive: Archive, name: str) -> Iterator[tuple[str, str, int]]:
    """The chapter, title and depth of each entry in the table of contents, in the form of EPUB 3 or of EPUB 2."""
    soup = parse_html(text_of(archive.read_if_there(name), archive.path))
    for link in soup.select(r"nav[epub\:type~=toc] a[href]"):
        yield resolved(str(link["href"]), name), link.get_text(), len(link.find_parents("li"))
    for link in soup.select("navpoint > content[src]"):
        if title := link.find_previous("navlabel"):
            yield resolved(str(link["src"]), name), title.get_text(), len(link.find_parents("navpoint"))


def _with_titles(lines: list[Line], titles: dict[str, int]) -> list[Line]:
    """Some programs write headings as styled paragraphs. The table of contents then says which they are."""
    if any(line.level for line in lines):
        return lines
    left = dict(titles)
    return [line._replace(level=left.pop(heading_key(line.text), 0)) if line.text else line for line in lines]

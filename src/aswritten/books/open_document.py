"""OpenDocument text, as LibreOffice writes it. odfdo opens it, and each of its tags is given the HTML that reads alike.

odfdo's own export to Markdown is not used, since it shows hidden text and reads a raised 2 after 10 as 102.
"""

import html
import re

from odfdo import Document, Element

from aswritten.books.archives import Archive, packed
from aswritten.books.lines import RUNNING, LeftOut, Reading
from aswritten.books.web_pages import COMMENT, CONTENTS, DELETED, FORMULA, IN_PLACE_OF_A_FORMULA, UNSEEN, read_html

_PARTS = "mimetype", "content.xml", "styles.xml"
_AS_HTML = {"text:p": "p", "text:list": "ul", "text:list-item": "li", "table:table": "table", "table:table-row": "tr"}
_SPACES = {"text:s": " ", "text:tab": " ", "text:line-break": "<br>"}
_BOXES = "draw:text-box", "text:note-body"
_NOT_THE_BOOK = {
    "text:tracked-changes": DELETED,
    "office:annotation": COMMENT,
    "draw:object": FORMULA,
    **dict.fromkeys(("text:table-of-content", "text:alphabetical-index"), CONTENTS),
    **dict.fromkeys(("svg:title", "svg:desc"), "a picture's description or title"),
}
_NO_WORDS = "text:note-citation", "text:number", "office:binary-data", "office:forms", "table:covered-table-cell"
_DEEPEST_HEADING = 6
_MOST_REPEATS = 100


def read_open_document(archive: Archive) -> Reading:
    document = Document(packed({name: archive.read(name) for name in _PARTS}))
    writer = _Writer(document)
    reading = read_html(writer.with_boxes(document.body), is_web_page=False)
    reading.left_out += writer.left_out
    margins = document.styles.get_elements("//style:master-page//text:p")
    reading.left_out += [LeftOut(RUNNING, words) for each in margins if (words := _words(each))]
    return reading


def _words(element: Element) -> str:
    pieces = element.xpath("descendant::text()[not(ancestor::dc:creator or ancestor::dc:date)]")
    return " ".join(" ".join(map(str, pieces)).split())


class _Writer:
    def __init__(self, document: Document) -> None:
        self.left_out: list[LeftOut] = []
        self._boxes: list[str] = []
        self._deleting: set[str | None] = set()
        # Styles in content.xml come last and so win, since styles.xml may use the same names for the page's header.
        styles = [*document.styles.get_elements("//style:style"), *document.content.get_elements("//style:style")]
        self._styles = {
            (style.get_attribute_string("style:family"), style.get_attribute_string("style:name")): (
                style.get_attribute_string("style:parent-style-name"),
                {
                    name: value
                    for group in style.get_elements("style:text-properties")
                    for name, value in group.attributes.items()
                },
            )
            for style in styles
        }
        # Deleted text is usually kept apart from the rest, but may also stand in its place between two marks.
        regions = document.body.get_elements("descendant::text:changed-region[text:deletion]")
        self._deletions = {each.get_attribute_string(name) for each in regions for name in ("text:id", "xml:id")}

    def with_boxes(self, element: Element) -> str:
        """An element as HTML. Frames and notes move to their section's end, so that they split no sentence."""
        outer, self._boxes = self._boxes, []
        written = self._contents(element, {}) + self._waiting_boxes()
        self._boxes = outer
        return written

    def _waiting_boxes(self) -> str:
        boxes, self._boxes = self._boxes, []
        return "".join(f"<aside>{box}</aside>" for box in boxes)

    def _contents(self, element: Element, look: dict[str, str]) -> str:
        pieces = [self._text(element.text, look)]
        for child in element.children:
            pieces += self._html(child, look), self._text(child.tail, look)
        return "".join(pieces)

    def _text(self, text: str | None, look: dict[str, str]) -> str:
        if not text or not (self._deleting or _is_unseen(look)):
            is_raised = text and re.match(r"super|[1-9]", look.get("style:text-position", ""))
            return ("<sup>{}</sup>" if is_raised else "{}").format(html.escape(text or ""))
        self.left_out += [LeftOut(DELETED if self._deleting else UNSEEN, text.strip())] if text.strip() else []
        return ""

    def _html(self, element: Element, look: dict[str, str]) -> str:
        tag, attributes = element.tag, element.attributes
        if why := _NOT_THE_BOOK.get(tag) or (_is_hidden(tag, attributes, element) and UNSEEN):
            self.left_out += [LeftOut(why, words)] if (words := _words(element)) else []
            return IN_PLACE_OF_A_FORMULA if why == FORMULA else ""
        if tag == "text:change-start" and attributes["text:change-id"] in self._deletions:
            self._deleting.add(attributes["text:change-id"])
        elif tag == "text:change-end":
            self._deleting.discard(attributes["text:change-id"])
        if tag in _NO_WORDS or tag in _SPACES:
            return "<td></td>" * _repeats(attributes) if tag.startswith("table:") else self._space(tag, look)
        if tag in _BOXES or (tag.startswith("draw:") and any(each.tag == "text:p" for each in element.children)):
            box = "" if self._deleting or _is_unseen(look) else self.with_boxes(element)
            self._boxes.append(box)
            return ""
        family = "paragraph" if tag in ("text:p", "text:h") else "text"
        look = look | self._look(family, style := attributes.get("text:style-name"))
        if tag == "text:h" or (tag == "text:p" and "Title" in self._lineage(family, style)[:2]):
            level = max(1, min(int(attributes.get("text:outline-level", 1)), _DEEPEST_HEADING))
            return f"{self._waiting_boxes()}<h{level}>{self._contents(element, look)}</h{level}>"
        inside = self._contents(element, look)
        if tag == "table:table-cell":
            return f"<td>{inside}</td>" * _repeats(attributes)
        is_empty_item = tag == "text:list-item" and not re.sub("<[^>]*>", "", inside).strip()
        return f"<{name}>{inside}</{name}>" if (name := _AS_HTML.get(tag)) and not is_empty_item else inside

    def _space(self, tag: str, look: dict[str, str]) -> str:
        return "" if self._deleting or _is_unseen(look) else _SPACES.get(tag, "")

    def _lineage(self, family: str, name: str | None) -> list[str]:
        """A style, then the one that it is based on, and so on."""
        names: list[str] = []
        while name and name not in names and (family, name) in self._styles:
            names.append(name)
            name = self._styles[family, name][0]
        return names

    def _look(self, family: str, name: str | None) -> dict[str, str]:
        styles = reversed(self._lineage(family, name))
        return {key: value for style in styles for key, value in self._styles[family, style][1].items()}


def _is_unseen(look: dict[str, str]) -> bool:
    line = look.get("style:text-line-through-style", "none"), look.get("style:text-line-through-type")
    return "none" not in line or look.get("text:display", "true") != "true"


def _is_hidden(tag: str, attributes: dict[str, str], element: Element) -> bool:
    """Sections, paragraphs and fields can be hidden outright, or by a condition whose last result is recorded."""
    if tag in ("text:p", "text:h"):
        return bool(element.xpath("text:hidden-paragraph[@text:is-hidden='true']"))
    return attributes.get("text:display") == "none" or attributes.get("text:is-hidden") == "true"


def _repeats(attributes: dict[str, str]) -> int:
    return min(int(attributes.get("table:number-columns-repeated", 1)), _MOST_REPEATS)

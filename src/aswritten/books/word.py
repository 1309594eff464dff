"""Word documents, which mammoth turns into HTML.

Mammoth shows hidden text, does not follow one style to the style that it is based on, and drops some text without a
word. So the document is first rewritten in the few forms that it reads rightly.
"""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import mammoth

from aswritten.books.archives import Archive, packed
from aswritten.books.lines import RUNNING, LeftOut, Reading
from aswritten.books.web_pages import COMMENT, CONTENTS, DELETED, FORMULA, IN_PLACE_OF_A_FORMULA, UNSEEN, read_html

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_STYLE_MAP = "p.OpensBox => p.opens:fresh\np.ClosesBox => p.closes:fresh"
# Tags that mammoth would drop, each mapped to an equivalent that it reads. It treats a smartTag as a plain wrapper.
_SAME_AS = {"cr": "br", "ptab": "tab"} | dict.fromkeys(("fldSimple", "hyperlink", "dir", "bdo"), "smartTag")
_NOT_THE_BOOK = {"comments": COMMENT, "header": RUNNING, "footer": RUNNING}
_DEEPEST_HEADING = 6


def read_word(archive: Archive) -> Reading:
    main = next(name for kind, name in _related(archive, "") if kind == "officeDocument")
    parts = [(kind, name) for kind, name in _related(archive, main) if name in archive.names]
    xml = {
        kind: _xml(archive, name) for kind, name in parts if kind in ("styles", "numbering", "footnotes", "endnotes")
    }
    document = _xml(archive, main)
    rewriter = _Rewriter(xml)
    for body in document.findall(f"{_W}body"):
        body[:] = rewriter.blocks(body)
    kept = {"document": document} | {kind: xml[kind] for kind in ("styles", "numbering") if kind in xml}
    file = packed({f"word/{kind}.xml": tostring(root) for kind, root in kept.items()})
    html = mammoth.convert_to_html(file, style_map=_STYLE_MAP).value
    html = html.replace('<p class="opens">.</p>', "<aside>").replace('<p class="closes">.</p>', "</aside>")
    reading = read_html(html, is_web_page=False)
    reading.left_out += rewriter.left_out
    for kind, name in (part for part in parts if part[0] in _NOT_THE_BOOK):
        texts = map(_words, _xml(archive, name).iter(f"{_W}p"))
        reading.left_out += [LeftOut(_NOT_THE_BOOK[kind], text) for text in texts if text]
    return reading


def _related(archive: Archive, name: str) -> Iterator[tuple[str, str]]:
    """The kind and the name of each part that a part refers to."""
    folder, file = posixpath.split(name)
    for link in fromstring(archive.read_if_there(posixpath.join(folder, "_rels", f"{file}.rels")) or "<none/>"):
        target = posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))
        yield posixpath.basename(link.attrib["Type"]), target.lstrip("/")


def _xml(archive: Archive, name: str) -> Element:
    return fromstring(archive.read(name).replace(_STRICT, _W[1:-1].encode()))


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _value(element: Element, path: str) -> str | None:
    """The setting at a path such as "rPr/strike". One that is there with no value is on."""
    found = element.find("/".join(_W + step for step in path.split("/")))
    return None if found is None else found.get(f"{_W}val", "on")


def _words(element: Element) -> str:
    pieces = (each.text or " " for each in element.iter() if _tag(each) in ("t", "delText", "tab", "br", "p"))
    return " ".join("".join(pieces).split())


def _set(element: Element, group: str, name: str, value: str) -> None:
    if (settings := element.find(_W + group)) is None:
        element.insert(0, settings := Element(_W + group))
    # Of two settings with one name, mammoth takes the first.
    settings.insert(0, Element(_W + name, {f"{_W}val": value}))


def _with_text(run: Element, text: str) -> Element:
    SubElement(run, f"{_W}t").text = text
    return run


def _marker(style: str) -> Element:
    paragraph = Element(f"{_W}p")
    _set(paragraph, "pPr", "pStyle", style)
    _with_text(SubElement(paragraph, f"{_W}r"), ".")
    return paragraph


class _Rewriter:
    def __init__(self, parts: dict[str, Element]) -> None:
        self.left_out: list[LeftOut] = []
        self._styles = {each.get(f"{_W}styleId"): each for each in parts.get("styles", ())}
        self._notes = {
            (f"{_tag(note)}Reference", note.get(f"{_W}id")): note
            for kind in ("footnotes", "endnotes")
            for note in parts.get(kind, ())
        }

    def blocks(self, parent: Element) -> list[Element]:
        """The rewritten blocks. Text boxes and notes move to their section's end, so as not to split a sentence."""
        blocks: list[Element] = []
        boxes: list[Element] = []
        waiting = parent[::-1]
        while waiting:
            block = waiting.pop()
            if _tag(block) in ("sdt", "sdtContent", "customXml") and not self._why_left_out(block, []):
                waiting += [child for child in block[::-1] if not _tag(child).endswith("Pr")]
                continue
            if _tag(block) == "p" and self._level(block):
                blocks, boxes = blocks + boxes, []
            blocks += self._rewritten(block, [], boxes)
        return blocks + boxes

    def _rewritten(self, element: Element, styles: list[Element], boxes: list[Element]) -> list[Element]:
        """What takes an element's place. `styles` are those that it inherits, nearest first."""
        tag = _tag(element)
        if tag.endswith("Pr"):
            return [element]
        if tag in ("r", "p", "tbl"):
            styles = [*self._styles_of(element), *styles]
        if why := self._why_left_out(element, styles):
            self.left_out += [LeftOut(why, words)] if (words := _words(element)) else []
            return [_with_text(Element(f"{_W}r"), IN_PLACE_OF_A_FORMULA)] if why == FORMULA else []
        if tag == "AlternateContent":
            # Its children are the same content for different versions of Word, so read only the first.
            return [new for child in element[:1] for old in child for new in self._rewritten(old, styles, boxes)]
        if tag in ("drawing", "pict", "object", "footnoteReference", "endnoteReference", "commentReference"):
            note = self._notes.pop((tag, element.get(f"{_W}id")), None)
            for box in self._text_boxes(element) if note is None else [note]:
                boxes += [_marker("OpensBox"), *self.blocks(box), _marker("ClosesBox")]
            return []
        element[:] = [new for child in element for new in self._rewritten(child, styles, boxes)]
        self._spell_out(element, styles)
        return [element]

    def _text_boxes(self, drawing: Element) -> Iterator[Element]:
        for child in drawing:
            if _tag(child) == "txbxContent":
                yield child
            elif child.get("hidden") not in ("1", "true") and "visibility:hidden" not in child.get("style", ""):
                yield from self._text_boxes(child)
            if _tag(child) == "docPr" and child.get("hidden") in ("1", "true"):
                return

    def _spell_out(self, element: Element, styles: list[Element]) -> None:
        tag = _tag(element)
        if tag == "p" and (level := self._level(element)):
            _set(element, "pPr", "pStyle", f"Heading{min(level, _DEEPEST_HEADING)}")
        elif tag == "r" and _inherited([element, *styles], "rPr/vertAlign") == "superscript":
            _set(element, "rPr", "vertAlign", "superscript")
        elif tag == "tr":
            element[:0] = [Element(f"{_W}tc") for _ in range(min(int(_value(element, "trPr/gridBefore") or 0), 63))]
        elif tag == "br":
            # A break of the page or column would otherwise join the words on each side of it.
            element.attrib.clear()
        elif tag in _SAME_AS:
            element.tag = _W + _SAME_AS[tag]

    def _why_left_out(self, element: Element, styles: list[Element]) -> str:
        match _tag(element):
            case "del" | "moveFrom":
                return DELETED
            case "tr" | "tc" if _value(element, "trPr/del") or _value(element, "tcPr/cellDel"):
                return DELETED
            case "oMath" | "oMathPara":
                return FORMULA
            case "sdt" if _value(element, "sdtPr/docPartObj/docPartGallery") == "Table of Contents":
                return CONTENTS
            case "p" if re.fullmatch(r"(?i)toc \d", _inherited(styles, "name") or ""):
                return CONTENTS
            case "r":
                settings = (_inherited([element, *styles], f"rPr/{name}") for name in ("vanish", "strike", "dstrike"))
                return UNSEEN if any(value in ("on", "1", "true") for value in settings) else ""
        return ""

    def _styles_of(self, element: Element) -> list[Element]:
        """An element's style, then the one that it is based on, and so on."""
        styles: list[Element] = []
        name = _value(element, f"{_tag(element)}Pr/{_tag(element)}Style")
        while name and (style := self._styles.get(name)) is not None and style not in styles:
            styles.append(style)
            name = _value(style, "basedOn")
        return styles

    def _level(self, paragraph: Element) -> int:
        """A heading's rank, or 0. Word counts its outline levels from 0, and keeps 9 for ordinary text."""
        styles = self._styles_of(paragraph)
        if level := _inherited([paragraph, *styles], "pPr/outlineLvl"):
            return (int(level) + 1) % 10
        name = _inherited(styles, "name") or _value(paragraph, "pPr/pStyle") or ""
        return int(named[1] or 1) if (named := re.fullmatch(r"(?i)heading ?(\d)|title", name)) else 0


def _inherited(elements: list[Element], path: str) -> str | None:
    return next(filter(None, (_value(element, path) for element in elements)), None)

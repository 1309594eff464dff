"""What the Homebrewery adds to Markdown, rewritten as the HTML that it stands for."""

import html
import re
from collections.abc import Iterator

from bs4 import BeautifulSoup
from bs4.element import AttributeValueList

from aswritten.books.lines import RUNNING
from aswritten.books.web_pages import CONTENTS

NOT_THE_BOOK = {RUNNING: ".pageNumber, .footnote, .watermark", CONTENTS: ".toc"}
# A "look" is a list of classes, an #id and CSS settings, such as `wide,color:red`. It has spaces only inside quotes.
_LOOK = r"""(?:"[^"\n]*"|[^\s"'{}])*+"""
_BREAK = r"\\(?:page|column)(?:break)?(?: *\{[^{}\n]*\})?[ \t]*$"
_SIGNS = re.compile(rf"(?m)^(?:{_BREAK}|```metadata *$| *\{{\{{(?=[\w#]){_LOOK} *$|\*\*[^*\n]+\*\* +:: )")
_HEADER = re.compile(r"(?s)\A\s*(?:```metadata *\n.*?\n```\s*)?(?:```css *\n(.*?)\n```)?")
_BLOCK = re.compile(rf" *\{{\{{({_LOOK}) *")
_SPAN = re.compile(rf"\{{\{{({_LOOK}) *((?:(?!\{{\{{|\}}\}}).)*+)\}}\}}")
# A look in single braces, as in `*word*{color:red}`, styles the element before it. After plain words it is only text.
_INJECTION = re.compile(rf"(^|[*_~>]|\]\([^()]*\)) *\{{(?!\{{)({_LOOK})\}}")
_SIDEBARS = {"note", "descriptive", "monster"}
_REWRITTEN = [
    (re.compile(r"^ *:+ *$|^(?::-:|:-|-:) "), ""),
    (re.compile(r":>+"), " "),
    (re.compile(r"^(?!\|)(.*?) *:: *(.*)"), r"\1 \2<br><br>"),
    (re.compile(r"\^\^(?=\S)([^^]+)(?<=\S)\^\^"), r"<sub>\1</sub>"),
    (re.compile(r"\^(?=[^\s|])([^^|]+)(?<=\S)\^(?!\d)"), r"<sup>\1</sup>"),
    # A "^" at the end of a table cell merges that cell with the one above. It is not text, so drop it.
    (re.compile(r"\^(?=\|)"), ""),
    # The Homebrewery's older renderer accepts "##Title" with no space. Both its renderers read Markdown in a <div>.
    (re.compile(r"^([> ]*#{2,6})(?=\w)"), r"\1 "),
    (re.compile(r"^ *(</?div\b[^<>]*>) *$"), r"\n\1\n"),
]


def is_a_brew(text: str) -> bool:
    """Whether a file has syntax that only the Homebrewery uses. Others may mean something else by `::` or braces."""
    return bool(_SIGNS.search(text))


def as_markdown(brew: str) -> str:
    header = _HEADER.match(brew)
    assert header
    # Remove a \page or \column break that is followed by a lower-case letter, so that it does not split a sentence.
    text = re.sub(rf"(?m)(?<=\S)[ \t]*\n\s*{_BREAK}\s*(?=[a-z])", "\n", brew[header.end() :])
    pages = re.split(rf"(?m)^(?=\\page){_BREAK}", text)
    wrapped = (
        f'<div class="page phb" id="p{number}">\n\n' + "\n".join(_lines(page)) + "\n\n</div>"
        for number, page in enumerate(pages, 1)
    )
    return "\n\n".join([f"<style>{header[1] or ''}</style>", *wrapped])


def _lines(page: str) -> Iterator[str]:
    open_blocks, in_code = 0, False
    for line in page.split("\n"):
        in_code ^= line.startswith("```")
        if in_code:
            yield line
        elif block := _BLOCK.fullmatch(line):
            open_blocks += 1
            yield f"\n<div {_attributes(block[1])}>\n"
        elif line.strip() == "}}" and open_blocks:
            open_blocks -= 1
            yield "\n</div>\n"
        else:
            yield "" if re.match(_BREAK, line) else _inline(line)
    yield "\n" + "</div>" * open_blocks


def _inline(line: str) -> str:
    code = re.findall(r"`[^`]+`", line)
    line, count = re.sub(r"`[^`]+`", "\0", line), 1
    for pattern, replacement in _REWRITTEN:
        line = pattern.sub(replacement, line)
    while count:
        line, count = _SPAN.subn(lambda span: f"<span {_attributes(span[1])}>{span[2]}</span>", line)
    line = _INJECTION.sub(lambda found: f"{found[1]}<span data-injected {_attributes(found[2])}></span>", line)
    return re.sub("\0", lambda _: code.pop(0), line)


def _attributes(look: str) -> str:
    parts = [part.replace('"', "") for part in re.findall(r'(?:"[^"]*"|[^,"])+', look)]
    classes = [part for part in parts if not re.search("[:=#]", part)]
    values = {
        "class": " ".join(classes + ["sidebar"] * bool(_SIDEBARS.intersection(classes))),
        "id": next((part[1:] for part in parts if part.startswith("#")), ""),
        "style": ";".join(part for part in parts if ":" in part),
    }
    return " ".join(f'{name}="{html.escape(value)}"' for name, value in values.items() if value)


def inject(soup: BeautifulSoup) -> None:
    """Apply each `{color:red}` to the element before it, or to the whole block if it is on a line of its own."""
    for look in soup.select("[data-injected]"):
        before, parent = look.find_previous_sibling(), look.parent
        if parent and before is None:
            before = parent.find_previous_sibling()
        elif parent and before and before.name == "br":
            before = parent.find_parent("ul") or parent
        if before:
            before["style"] = f"{before.get('style', '')};{look.get('style', '')}"
            before["class"] = AttributeValueList(
                [*before.get_attribute_list("class"), *look.get_attribute_list("class")]
            )
        look.extract()

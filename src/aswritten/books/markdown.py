"""Markdown, which is rendered and then read as HTML."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from aswritten.books import homebrewery, obsidian
from aswritten.books.html_tags import with_false_tags_escaped
from aswritten.books.lines import LeftOut, Reading
from aswritten.books.web_pages import COMMENT, parse_html, read_parsed

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n((?:\w[\w -]*:.*\n(?:(?:[ \t]|- ).*\n)*)+)---[ \t]*\n")
# Front matter needs a lower-case key. Without one, lines between two `---` are more likely a table, as in "Speed: 4".
_PLAIN_KEY = re.compile(r"(?m)^[a-z_][\w-]*:")
_TITLE = re.compile(r"""(?m)^title:[ \t]*["']?(.+?)["']?[ \t]*$""")
# What a converter leaves when it has replaced only the opening tag: "##>Boats</h2>".
_HALF_CONVERTED_HEADING = re.compile(r"(?m)^[ \t]*#{1,6}>?(.*)</h([1-6])>[ \t]*$")
_ANCHOR = re.compile(r"(?m)^(#{1,6} .*?) *\{:? *[#.][^{}\n]*\}[ \t]*$")
# Finds footnote definitions. CommonMark has none, and would take a short one for the address of a link and hide it.
_FOOTNOTE = re.compile(r"(?m)^( {0,3})(?=\[\^[^]\n]+\]:)")
_TAG = re.compile(r"(?i)</(?:p|div|li|ul|ol|td|tr|table|em|strong|a|aside|h[1-6])>|<[bh]r ?/?>")
# Tells multiplication from *emphasis*. It is matched against the four characters that touch a pair of asterisks:
# "2d63" for 2*d6*3. At least one must be a digit.
_FACTORS = re.compile(r"(?=.*\d)(?:[\w)][\w(]){2}")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def read_markdown(text: str) -> Reading:
    is_a_brew = homebrewery.is_a_brew(text)
    text = _without_front_matter(text)
    text, comments = (homebrewery.as_markdown(text), []) if is_a_brew else obsidian.without_comments(text)
    text = _HALF_CONVERTED_HEADING.sub(r"\n<h\2>\1</h\2>\n", text)
    text = _FOOTNOTE.sub(r"\1\\", _ANCHOR.sub(r"\1", text))
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).use(obsidian.obsidian_plugin)
    found: dict[str, Any] = {}
    tokens, lines = parser.parse(text, found), text.split("\n")
    _keep_extra_cells(tokens, lines)
    for token in tokens:
        _keep_multiplication(token.children or [])
        # HTML is often indented, which makes it code by accident.
        if token.type == "code_block" and _TAG.search(token.content):
            token.type, token.content = "html_block", parser.render(re.sub(r"(?m)^[ \t]+", "", token.content))
    soup = parse_html(with_false_tags_escaped(parser.renderer.render(tokens, parser.options, {})))
    homebrewery.inject(soup)
    for callout in obsidian.callouts(soup):
        callout.box.name = "aside"
    reading = read_parsed(soup, is_web_page=False, also_left_out=homebrewery.NOT_THE_BOOK if is_a_brew else {})
    reading.left_out += [*_worded_definitions(found, lines), *(LeftOut(COMMENT, comment) for comment in comments)]
    return reading


def _worded_definitions(found: dict[str, Any], lines: Sequence[str]) -> Iterator[LeftOut]:
    """The lines that Markdown hides as link definitions but that hold words, such as "[Note]: Unsinkable"."""
    for definition in (*found.get("references", {}).values(), *found.get("duplicate_refs", ())):
        if definition["title"] or not re.search(r"[/#]|\.\w", definition["href"]):
            yield LeftOut("a link's definition", " ".join(lines[slice(*definition["map"])]).strip())


def _keep_multiplication(inline: Sequence[Token]) -> None:
    """The parser takes the asterisks of 2*3*4 for emphasis, which would leave 234."""
    opened = []
    for index, token in enumerate(inline):
        if token.type == "em_open":
            opened.append(index)
        elif token.type == "em_close":
            pair = opened.pop(), index
            sides = [
                inline[at - 1].content[-1:] + inline[at + 1].content[:1] for at in pair if 0 < at < len(inline) - 1
            ]
            if token.markup == "*" and _FACTORS.fullmatch("".join(sides)):
                for at in pair:
                    inline[at].type, inline[at].content = "text", "*"


def _without_front_matter(text: str) -> str:
    """Remove YAML front matter. Its `title` becomes the top heading, unless the text already opens with one."""
    if not (front := _FRONT_MATTER.match(text)) or not _PLAIN_KEY.search(front[1]):
        return text
    title, rest = _TITLE.search(front[1]), text[front.end() :]
    return f"# {title[1]}\n\n{rest}" if title and not rest.lstrip().startswith("# ") else rest


def _keep_extra_cells(tokens: Sequence[Token], lines: Sequence[str]) -> None:
    """Put back the cells that the parser drops from a row that has more cells than its table's header."""
    written: list[str] = []
    for token in tokens:
        if token.type == "tr_open" and token.map:
            written = _CELL_BORDER.split(lines[token.map[0]].strip("> \t").removeprefix("|").removesuffix("|"))
        elif token.type in ("td_open", "th_open"):
            written = written[1:]
        elif token.type == "tr_close" and any(map(str.strip, written)):
            token.type = "html_block"
            token.content = "".join(f"<td>{html.escape(cell)}</td>" for cell in written) + "</tr>"

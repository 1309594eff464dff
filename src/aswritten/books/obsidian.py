"""What Obsidian adds to Markdown. Books and the pages of a site's manual are both read with it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

# The attribute that holds a link's target, as it was written, on an <a> or on the <img> of something embedded.
TARGET = "data-note"
# The attribute that holds what follows the `|` in an embed: the "300" of ![[map.png|300]].
SHOWN = "data-shown"
# Obsidian's [[note]], [[note|label]] and ![[embed]]. It does not match "[[1]](address)", which is an ordinary
# Markdown link, or "[[# name]]", which is an anchor in some wikis.
_LINK = re.compile(r"(!?)\[\[(?!# )([^][|\n]+)(?:\|([^][\n]*))?\]\](?!\()")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])([^\n]{1,2000}?)(?<=[^\s=])==(?!=)")
_CODE = r"(?P<code>^[ \t>]*(?P<fence>```+|~~~+)[^`\n]*\n.*?(?:^[ \t>]*(?P=fence)|\Z)|`[^`\n]+`)"
# Obsidian's %%comments%%. The "%%" of the die "d%%" does not open one. A comment that starts a line and is
# never closed runs to the end of the text.
_COMMENT = re.compile(rf"(?ms){_CODE}|(?<!\bd)%%(?P<closed>.*?)%%|^%%(?P<open>.*)")
# Obsidian's block ids, such as "^a1b2c3" at a line's end. One under four characters, as in "10 ^2", is likely a power.
_BLOCK_NAME = re.compile(rf"(?ms){_CODE}|(?<!\S)\^[a-zA-Z0-9-]{{4,}}[^\S\n]*$")
_CALLOUT = re.compile(r"\s*\[!([\w -]+)(?:\|[^]]*)?\]([+-]?)[ \t]*")


class Callout(NamedTuple):
    """`title` is a paragraph at the top of `box`, and is empty if the callout has only its `kind` for a title."""

    box: Tag
    title: Tag
    kind: str
    is_folded: bool


def without_comments(text: str) -> tuple[str, list[str]]:
    """Two things: the text without its %%comments%% and ^block-ids, and the comments that were removed."""
    found = (each["closed"] or each["open"] or "" for each in _COMMENT.finditer(text))
    comments = [" ".join(comment.split()) for comment in found if comment.strip()]
    for pattern in (_COMMENT, _BLOCK_NAME):
        text = pattern.sub(lambda each: each["code"] or "", text)
    return text, comments


def obsidian_plugin(parser: MarkdownIt) -> None:
    """[[Links]], ![[embedded files]] and ==highlights==."""
    parser.inline.ruler.before("link", "note_link", _link)
    parser.inline.ruler.before("link", "highlight", _highlight)


def _link(state: StateInline, silent: bool) -> bool:
    if not (found := _LINK.match(state.src, state.pos, state.posMax)):
        return False
    target = found[2].strip().removesuffix("\\")
    if found[1] and not silent:
        state.push("embedded", "img", 0).attrs = {TARGET: target, SHOWN: found[3] or ""}
    elif not silent:
        state.push("note_link_open", "a", 1).attrs = {TARGET: target}
        state.push("text", "", 0).content = (found[3] or " > ".join(filter(None, target.split("#")))).strip()
        state.push("note_link_close", "a", -1)
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    if not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        limit = state.posMax
        state.pos, state.posMax = found.span(1)
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = limit
    state.pos = found.end()
    return True


def callouts(soup: BeautifulSoup) -> Iterator[Callout]:
    """Each blockquote that opens with "[!kind] Title", as GitHub's alerts also do. That line becomes its title."""
    for box in soup.find_all("blockquote"):
        paragraph = box.find(True)
        opening = paragraph.contents[0] if paragraph and paragraph.name == "p" and paragraph.contents else None
        if paragraph and isinstance(opening, NavigableString) and (found := _CALLOUT.match(opening)):
            opening.replace_with(opening[found.end() :])
            box.insert(0, title := soup.new_tag("p"))
            for node in [*paragraph.contents]:
                if isinstance(node, NavigableString) and "\n" in node:
                    first, _, rest = node.partition("\n")
                    title.append(first)
                    node.replace_with(rest)
                    break
                title.append(node)
            yield Callout(box, title, found[1], found[2] == "-")

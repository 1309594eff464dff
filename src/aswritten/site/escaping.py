"""Formatting names, values and people's prose for a page, so that none of it turns into markup."""

import re
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from aswritten.basics.markdown import printable
from aswritten.basics.names import headline
from aswritten.scenarios.features import EVIDENCE, WE_USE
from aswritten.site.elements import Element

# The characters to escape for HTML and Markdown. An underscore inside a word (`hit_points`) is left alone: Markdown
# ignores it, and the page's source is easier to read.
_SPECIAL = re.compile(r"""[&<>"'\\`*~\[\]{}|#]|(?<![^\W_])_|_(?![^\W_])""")
_NAMED = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def as_text(value: object) -> Markup:
    """One line that reads as exactly these words in HTML, in an attribute and in a Markdown heading alike."""
    return value if isinstance(value, Markup) else _escaped(str(value))


@lru_cache(maxsize=8192)
def _escaped(text: str) -> Markup:
    line = re.sub(r"\s+", " ", printable(text))
    return Markup(_SPECIAL.sub(lambda special: _NAMED.get(special[0]) or f"&#{ord(special[0])};", line))


def with_code(text: str) -> Markup:
    """As text, except that what stands between backticks is set as code, which is how a message names a command."""
    pieces = map(as_text, re.split("`([^`]+)`", text))
    return Markup().join(Markup(f"<code>{piece}</code>") if odd % 2 else piece for odd, piece in enumerate(pieces))


def fenced(code: str, language: str = "text") -> Markup:
    """A block of code, behind a fence that nothing in it can close."""
    fence = "`" * (3 + max(map(len, re.findall("`+", code)), default=0))
    return Markup(f"\n{fence}{language}\n{printable(code).rstrip()}\n{fence}\n")


def is_web_address(url: str) -> bool:
    return bool(re.fullmatch(r"(?i)https?://\S+", url))


def as_title(name: str) -> str:
    return headline(name.replace("-", " ").strip()) or "Untitled"


def paragraphs(prose: str) -> list[str]:
    """Split at blank lines, and before an erratum's "We use:" and "Evidence:"."""
    return [text for text in re.split(rf"\n\n|\n(?={WE_USE}|{EVIDENCE})", prose) if text.strip()]


def around_placeholders(step: str) -> list[str]:
    """Split a step around its `<placeholders>`, which end up at the odd indexes."""
    return re.split("(<[^<>]+>)", step)


def html(elements: Iterable[Element]) -> Markup:
    """Elements as HTML. They are kept out of the site's search index, since numbers are of no use there."""
    return Markup("").join(
        _drawn([tag, {**attributes, "data-search-exclude": "true"}, *rest]) for tag, attributes, *rest in elements
    )


def _drawn(node: Element | str) -> Markup:
    if isinstance(node, str):
        return as_text(node)
    tag, attributes, *children = node
    said = Markup("").join(Markup(' {}="{}"').format(*each) for each in attributes.items() if each != ("class", ""))
    if tag == "input":
        return Markup("<input{}>").format(said)
    return Markup("<{0}{1}>{2}</{0}>").format(
        tag, said, Markup(" " * (tag in ("table", "tr"))).join(map(_drawn, children))
    )

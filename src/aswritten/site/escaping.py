"""People's words on a page, where they must stay words."""

import re

from markupsafe import Markup

from aswritten.files.markdown import printable

# An underscore inside a word means nothing to Markdown, so names stay legible in the page's source.
_SPECIAL = re.compile(r"""[&<>"'\\`*~\[\]{}|#]|(?<![^\W_])_|_(?![^\W_])""")
_NAMED = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def as_text(value: object) -> Markup:
    """One line that reads as exactly these words in HTML, in an attribute and in a Markdown heading alike."""
    if isinstance(value, Markup):
        return value
    line = re.sub(r"\s+", " ", printable(str(value)))
    return Markup(_SPECIAL.sub(lambda special: _NAMED.get(special[0]) or f"&#{ord(special[0])};", line))


def fenced(code: str, language: str = "text") -> Markup:
    """A block of code, behind a fence that nothing in it can close."""
    fence = "`" * (3 + max(map(len, re.findall("`+", code)), default=0))
    return Markup(f"\n{fence}{language}\n{printable(code).rstrip()}\n{fence}\n")


def is_web_address(url: str) -> bool:
    return bool(re.fullmatch(r"(?i)https?://\S+", url))

"""Names, values and prose, as a page words them."""

import re

from aswritten.core.names import headline
from aswritten.core.wording import show
from aswritten.scenarios.model import EVIDENCE, WE_USE


def as_title(name: str) -> str:
    return headline(name.replace("-", " ").strip()) or "Untitled"


def in_words(value: object) -> str:
    """As a scenario would type it, but for the yes and no that people say at a table."""
    return ("yes" if value else "no") if isinstance(value, bool) else show(value)


def paragraphs(prose: str) -> list[str]:
    """An erratum's labels each start one, even with no blank line before them."""
    return [text for text in re.split(rf"\n\n|\n(?={WE_USE}|{EVIDENCE})", prose) if text.strip()]


def around_placeholders(step: str) -> list[str]:
    """Every second piece is a `<placeholder>`."""
    return re.split("(<[^<>]+>)", step)

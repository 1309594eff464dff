"""The menu."""

from collections.abc import Sequence
from dataclasses import dataclass

from aswritten.site.escaping import as_text


@dataclass(frozen=True)
class Link:
    title: str
    file: str


@dataclass(frozen=True)
class Section:
    title: str
    entries: Sequence["Entry"]


Entry = Link | Section


def for_mkdocs(entries: Sequence[Entry]) -> list[dict[str, object]]:
    """MkDocs puts a title into its pages as it is, so it is escaped here. An empty section is left out."""
    return [
        {str(as_text(entry.title)): entry.file if isinstance(entry, Link) else for_mkdocs(entry.entries)}
        for entry in entries
        if isinstance(entry, Link) or entry.entries
    ]

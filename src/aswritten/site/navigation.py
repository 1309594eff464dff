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
    shown = (entry for entry in entries if isinstance(entry, Link) or entry.entries)
    return [{str(as_text(e.title)): e.file if isinstance(e, Link) else for_mkdocs(e.entries)} for e in shown]

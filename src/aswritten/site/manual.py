"""The project's own docs/ folder, which joins the site as its manual."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from aswritten.books.folders import natural_order
from aswritten.project.project import Project, files_in
from aswritten.project.repository import repository_root
from aswritten.project.text_files import read_text
from aswritten.site import github_markdown
from aswritten.site.addresses import Addresses
from aswritten.site.folder import is_site
from aswritten.site.github_markdown import Document
from aswritten.site.navigation import Entry, Link, Section

FOLDER = "manual"
SOURCE_FOLDER = "docs"
_MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
# Looser than the pattern in `github_markdown`, since a draft with untidy front matter must stay unpublished too.
_FRONT_MATTER = re.compile(r"(?s)\s*(?:---|\+\+\+).*?\n\s*(?:---|\+\+\+|\.\.\.)")
_NOT_FOR_READERS = re.compile(r"(?im)^\W*(?:draft\W+(?:true|yes|on|1)|publish(?:ed)?\W+(?:false|no|off|0))\b")
_READING_ORDER = ("index", "readme", "tutorial", "how-to", None, "reference", "architecture")


@dataclass(frozen=True)
class Manual:
    """`addresses` has the place on the site of every file, though a file that is not a page is copied only if linked.

    On GitHub, a link that starts with a slash starts from the `repository`.
    """

    root: Path
    repository: Path
    pages: Mapping[Path, Document]
    addresses: Mapping[Path, str]

    def navigation(self) -> list[Entry]:
        return [Section("Manual", self._entries(self.root))] if self.pages else []

    def _entries(self, folder: Path) -> list[Entry]:
        children = {folder / path.relative_to(folder).parts[0] for path in self.pages if path.is_relative_to(folder)}
        return [
            Link(self.pages[child].title or child.stem, self.addresses[child])
            if child in self.pages
            else Section(child.name.replace("_", " ").capitalize(), self._entries(child))
            for child in sorted(children, key=reading_order)
        ]


def read_manual(project: Project, out: Path) -> Manual:
    """Everything under docs/, except a draft, what the project ignores, and a book or built site that is kept there."""
    root = project.root / SOURCE_FOLDER
    files = [
        path
        for path in files_in(root)
        if not (project.ignores(path) or _is_a_draft(path))
        and not any(path.resolve().is_relative_to(other) for other in (out, project.sources))
        and not any(is_site(above) for above in path.parents if above.is_relative_to(root))
    ]
    written = [path for path in files if path.suffix.lower() in _MARKDOWN]
    addresses = {path: f"{FOLDER}/{path.relative_to(root).as_posix()}" for path in files if path not in written}
    pages, taken = {}, Addresses()
    for path in (path for path in written if not _is_second_index(path, written)):
        pages[path] = github_markdown.read(read_text(path))
        name = path.with_name("index") if path.stem.lower() in ("index", "readme") else path.with_suffix("")
        addresses[path] = taken.put(path, f"{FOLDER}/{name.relative_to(root).as_posix()}") + ".md"
    return Manual(root, repository_root(project.root) or project.root, pages, addresses)


def _is_a_draft(path: Path) -> bool:
    front_matter = _FRONT_MATTER.match(read_text(path)) if path.suffix.lower() in _MARKDOWN else None
    return bool(front_matter and _NOT_FOR_READERS.search(front_matter[0]))


def _is_second_index(path: Path, pages: Sequence[Path]) -> bool:
    """A README is the index of its folder, and a folder can have only one."""
    return path.stem.lower() == "readme" and any(p.parent == path.parent and p.stem.lower() == "index" for p in pages)


def reading_order(path: Path) -> tuple[int, object]:
    """A sort key for the manual's menu: by `_READING_ORDER`, then by name, with "part 2" before "part 10"."""
    name = path.stem.lower()
    return _READING_ORDER.index(name if name in _READING_ORDER else None), natural_order(name)

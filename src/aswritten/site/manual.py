"""The project's own docs/ folder, which joins the site as its manual."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from markdown_it import MarkdownIt

from aswritten.core.errors import Problem
from aswritten.project.project import Project, files_in
from aswritten.project.text_files import read_text
from aswritten.site.folder import is_site
from aswritten.site.navigation import Entry, Link, Section

FOLDER = "manual"
_READING_ORDER = ("index", "readme", "tutorial", "how-to", None, "reference", "architecture")


@dataclass(frozen=True)
class Manual:
    """`pages` has the text of each Markdown file, and `attachments` are the other files that those mention."""

    root: Path
    pages: Mapping[Path, str]
    attachments: Sequence[Path]

    def address(self, path: Path) -> str:
        return f"{FOLDER}/{path.relative_to(self.root).as_posix()}"

    def navigation(self) -> list[Entry]:
        return [Section("Manual", self._entries(self.root))] if self.pages else []

    def _entries(self, folder: Path) -> list[Entry]:
        children = {folder / path.relative_to(folder).parts[0] for path in self.pages if path.is_relative_to(folder)}
        return [
            Link(_title(self.pages[child]) or child.stem, self.address(child))
            if child in self.pages
            else Section(child.name.replace("_", " ").capitalize(), self._entries(child))
            for child in sorted(children, key=_reading_order)
        ]

    def broken_link(self, address: str, link: str) -> Problem | None:
        """None if the page at that address is not one of the manual's."""
        for path, text in self.pages.items():
            if self.address(path) == address:
                line = text[: max(0, text.find(f"({link}"), text.find(f": {link}"))].count("\n") + 1
                advice = f"Link to a file or heading that exists under {self.root.name}/, or give a full https address."
                return Problem(path, line, f'the link "{link}" leads nowhere on the site', advice)
        return None


def read_manual(project: Project, out: Path) -> Manual:
    """Everything under docs/, except a book or a built site that is kept there."""
    root = project.root / "docs"
    files = [
        path
        for path in files_in(root)
        if not any(path.resolve().is_relative_to(other) for other in (out, project.sources))
        and not any(is_site(above) for above in path.parents if above.is_relative_to(root))
    ]
    pages = {path: read_text(path) for path in files if path.suffix == ".md" and not _is_second_index(path)}
    everything = "\n".join(pages.values())
    mentioned = [path for path in files if path.name in everything or quote(path.name) in everything]
    return Manual(root, pages, [path for path in mentioned if path.suffix != ".md"])


def _is_second_index(path: Path) -> bool:
    """MkDocs makes a README the index of its folder, and a folder can have only one."""
    return path.name == "README.md" and path.with_name("index.md").exists()


def _reading_order(path: Path) -> tuple[int, str]:
    name = path.stem.lower()
    return _READING_ORDER.index(name if name in _READING_ORDER else None), name


def _title(text: str) -> str:
    tokens = MarkdownIt().parse(text)
    heading = next((tokens[index + 1] for index, token in enumerate(tokens) if token.tag == "h1"), None)
    return "".join(part.content for part in heading.children or ()) if heading else ""

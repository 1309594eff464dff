"""Git keeps a book only if its declaration says `republish = true`. Some lines in .gitignore see to that."""

import re
from collections.abc import Iterator
from pathlib import Path

from aswritten.basics.errors import Problem
from aswritten.books.copies import source_named_by
from aswritten.books.formats import BOOK_SUFFIXES
from aswritten.books.shelf import Shelf
from aswritten.project.layout import SOURCES
from aswritten.project.project import Project, files_in
from aswritten.project.repository import git, repository_root
from aswritten.project.text_files import read_text, write_text

IGNORE_FILE = ".gitignore"
_FIRST = "# aswritten rewrites these lines: git keeps a book only if its declaration says republish = true."
_LAST = "# The end of aswritten's lines."
_TO_BE_ADDED = "-o", "--exclude-standard"
_OUR_LINES = re.compile(rf"(?s){re.escape(_FIRST)}.*?{re.escape(_LAST)}\n?")


def update_ignore_file(project: Project, shelf: Shelf) -> Path | None:
    """Update our block in .gitignore, and return the file's path if it changed.

    The block is first added only when git and the books' `republish` settings would otherwise disagree.
    """
    path = project.root / IGNORE_FILE
    if not project.is_declared or project.problems or shelf.problems:
        return None
    old, copies = read_text(path) if path.is_file() else "", _copies(project, shelf)
    permitted = [copy for copy, book in copies.items() if book]
    is_exposed = bool(
        (_listed_by_git(project, *_TO_BE_ADDED) or set()) & {c.name for c in copies if c not in permitted}
    )
    kept = [f"!/{SOURCES}/" + re.sub(r"[\\*?\[]", r"\\\g<0>", copy.name) for copy in permitted]
    # Un-ignore the folder first. An earlier line may ignore it whole, and git would then never read our exceptions.
    ours = "\n".join([_FIRST, f"!/{SOURCES}/", f"/{SOURCES}/*", *kept, _LAST, ""])
    if _OUR_LINES.search(old):
        new = _OUR_LINES.sub(lambda _: ours, old)
    elif is_exposed or (re.search(rf"(?m)^/?{SOURCES}\b", old) and (permitted or f"!{SOURCES}/" in old)):
        new = f"{old.rstrip()}\n\n{ours}".lstrip()
    else:
        return None
    if new == old:
        return None
    write_text(path, new)
    return path


def git_notes(project: Project, shelf: Shelf) -> Iterator[Problem]:
    """A note for each book that git ignores despite `republish = true`, or keeps without it."""
    path, copies = project.root / IGNORE_FILE, _copies(project, shelf)
    if not copies or shelf.problems or not repository_root(project.root):
        return
    tracked, to_be_added = _listed_by_git(project, "-c"), _listed_by_git(project, *_TO_BE_ADDED)
    if tracked is None or to_be_added is None:
        return
    for copy, is_permitted in copies.items():
        name = f"{SOURCES}/{copy.name}"
        if is_permitted and copy.name not in tracked | to_be_added:
            message = f"git ignores {name}, so a site built from a clone will lack its passages"
            yield Problem(path, 1, message, "Run `aswritten lock`, which lets git keep it, and commit both.")
        elif not is_permitted and copy.name in tracked | to_be_added:
            removal = (
                f' and `git rm -r --cached "{name}"`. Earlier commits still hold it' if copy.name in tracked else ""
            )
            advice = f"Unless it is yours to share, run `aswritten lock`{removal}."
            yield Problem(path, 1, f"git keeps {name}, though no declaration says republish = true of it", advice)


def _copies(project: Project, shelf: Shelf) -> dict[Path, bool]:
    """Each book in the project's own folder, and whether it may be republished."""
    folder = project.root / SOURCES
    files = (path.relative_to(folder) for path in files_in(folder) if path.suffix.lower() in BOOK_SUFFIXES)
    copies = sorted({folder / path.parts[0] for path in files})
    return {copy: shelf.declaration(source_named_by(copy)).about.republish for copy in copies}


def _listed_by_git(project: Project, *which: str) -> set[str] | None:
    """The names in the folder of books that `git ls-files` lists, or None outside a repository."""
    if (names := git(project.root, "ls-files", "-z", *which, "--", SOURCES)) is None:
        return None
    return {name.split("/")[1] for name in names.decode(errors="replace").split("\0") if "/" in name}

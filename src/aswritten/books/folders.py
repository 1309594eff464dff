"""A book that is a folder: the order of its files, and which of them a heading reaches into."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePath

from aswritten.books.formats import MARKDOWN
from aswritten.books.lines import Line
from aswritten.books.outline import FileStart
from aswritten.books.typography import heading_key
from aswritten.project.project import files_in
from aswritten.project.text_files import is_editor_file

_OPENING_FILES = ("index", "_index", "readme")
_LINK_TO_A_NOTE = re.compile(rb"\[\[(?![#/]|\d*d\d)[^][\n]+\]\](?!\()")


def files_of(copy: Path) -> list[Path]:
    if not copy.is_dir():
        return [copy]
    files = files_in(copy, lambda folder: is_editor_file(folder) or _belongs_to_a_saved_page(folder))
    return sorted(files, key=lambda path: [*map(natural_order, path.relative_to(copy).with_suffix("").parts)])


def _belongs_to_a_saved_page(folder: Path) -> bool:
    """A browser saves the pictures and frames of `x.html` in `x_files`."""
    page = folder.name.removesuffix("_files")
    return page != folder.name and any((folder.parent / f"{page}{suffix}").is_file() for suffix in (".html", ".htm"))


def natural_order(name: str) -> tuple[bool, list[str | int]]:
    """An index comes first, and chapter 2 before chapter 10."""
    parts = re.split(r"(\d+)", name.casefold())
    words = [int(part) if index % 2 else re.sub(r"[\W_]+", " ", part).strip() for index, part in enumerate(parts)]
    return name.casefold() not in _OPENING_FILES, words


def is_a_vault(copy: Path, contents: Mapping[Path, bytes]) -> bool:
    """Whether this folder is an Obsidian vault. `.obsidian` is often left out of git, so [[links]] count too."""
    notes = (content for path, content in contents.items() if path.suffix.lower() in MARKDOWN)
    return copy.is_dir() and ((copy / ".obsidian").is_dir() or any(map(_LINK_TO_A_NOTE.search, notes)))


def joined(files: Mapping[PurePath, list[Line]], *, as_notes: bool) -> Iterator[Line]:
    """The lines of the files, whose paths start from the book's folder. With `as_notes`, each file stands alone.

    A note gets its file name as a heading, as in Obsidian, unless it has a title. So does a later Markdown file that
    opens with no heading, if it starts a new folder or the file before it was named this way.
    """
    previous, was_named = None, False
    for path, lines in files.items():
        is_index = path.stem.casefold() in _OPENING_FILES
        opening = next((line for line in lines if line.text), Line(""))
        if as_notes:
            is_named = opening.level != 1 and not (
                opening.level and heading_key(opening.text) == heading_key(path.stem)
            )
        else:
            is_named = not opening.level and previous is not None and (was_named or previous.parent != path.parent)
        is_named = is_named and path.suffix.lower() in MARKDOWN
        start = FileStart("")
        start.folder, start.stands_alone = path.parent, as_notes
        start.introduces = path.parent if is_index else path.with_suffix("")
        yield start
        if is_named:
            yield Line(path.parent.name or path.stem if is_index else path.stem, level=1)
        yield from lines
        previous, was_named = path, is_named

"""The reader's copy of a book: a file, or a folder of files. It is read once, and then cached by its content."""

from collections.abc import Container, Sequence
from functools import partial
from pathlib import Path, PurePath

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, slug
from aswritten.books.book import Book
from aswritten.books.folders import files_of, is_a_vault, joined
from aswritten.books.formats import ARCHIVES, BOOK_SUFFIXES, USUAL_SUFFIXES, cache_key, read_file
from aswritten.books.lines import LeftOut, Line, Reading
from aswritten.project.cache import Cache
from aswritten.project.text_files import is_editor_file, read_bytes

_OTHER_DOCUMENTS = (".doc", ".rtf", ".pages", ".mobi", ".rst", ".adoc", ".tex", ".mdx")


def find_copy(sources: Path, source: str, other_books: Container[str]) -> Path | None:
    present = _files_in(sources)
    named = [path for path in present if source_named_by(path) == source and path.exists()]
    copies = [path for path in named if any(map(_is_readable, files_of(path)))]
    # Ignore a .docx, .odt or .epub beside a copy in another format, since people keep a document beside its export.
    copies = [path for path in copies if path.suffix.lower() not in ARCHIVES] or copies
    if copies[1:]:
        message = f"there is more than one copy of {source}: {listed(copy.name for copy in copies)}"
        raise Mistake(message, "Keep one of them in this folder.", file=copies[0])
    if copies:
        return copies[0]
    # Refuse a file that is named like this book but cannot be read as it. Otherwise the book would count as absent,
    # and its quotes would be checked only against the digests in quotes.lock, without the user knowing why.
    for path in filter(Path.exists, present):
        words = slug(path.name).replace(".", "_")
        if path.is_dir() and source_named_by(path) == source:
            advice = f"Put the book in it as {USUAL_SUFFIXES} files, or remove the folder."
            raise Mistake(f"this folder has no file that can be read as the book {source}", advice, file=path)
        if f"_{source}_" in f"_{words}_" and source_named_by(path) not in other_books:
            kind, name = ("folder", source) if path.is_dir() else ("file", source + USUAL_SUFFIXES)
            advice = f"Save it as {name}, or move it out of this folder."
            raise Mistake(f"this {kind} is not read as the book {source}", advice, file=path)
    return None


def unread_copies(sources: Path, books: Container[str]) -> list[str]:
    """The names of entries in the books' folder that are not read as any book, such as a broken symlink."""
    return [
        path.name
        for path in _files_in(sources)
        if not (source_named_by(path) in books and path.exists()) and source_named_by(path) != "readme"
    ]


def _files_in(sources: Path) -> list[Path]:
    return sorted(path for path in sources.glob("*") if not is_editor_file(path))


def read_copy(copy: Path, headings: Sequence[str], kept: Cache) -> Book:
    files = files_of(copy)
    if unreadable := next((path for path in files if path.suffix.lower() in _OTHER_DOCUMENTS), None):
        advice = f"Save it as {USUAL_SUFFIXES}, or move it out of the book's folder."
        raise Mistake("this part of the book is in a format that cannot be read", advice, file=unreadable)
    parts = [*filter(_is_readable, files)]
    others = [path.relative_to(copy).as_posix() for path in files if not _is_readable(path)]
    for limit in {*map(_limit, parts)} if copy.is_dir() else ():
        _refuse_past(limit, sum(path.stat().st_size for path in parts if _limit(path) == limit and path.exists()), copy)
    # Each file is cached by itself too, so that editing one chapter or the headings does not mean reading a PDF again.
    contents = {path: read_bytes(path, _limit(path)) for path in parts}
    keys = {path: cache_key(path, content) for path, content in contents.items()}
    as_notes = is_a_vault(copy, contents)

    def whole_book() -> Book:
        whole = Reading(left_out=[LeftOut("a file that is not text", name) for name in others])
        lines: dict[PurePath, list[Line]] = {}
        characters = 0
        for path in parts:
            part = kept.through(keys[path], partial(read_file, path, contents[path]))
            lines[path.relative_to(copy)] = part.lines
            whole.left_out += part.left_out
            whole.picture_pages += part.picture_pages
            characters += sum(len(line.text) for line in part.lines) if copy.is_dir() else 0
            _refuse_past(limits.BOOK_CHARACTERS, characters, copy)
        whole.lines += joined(lines, as_notes=as_notes) if copy.is_dir() else part.lines
        return Book(whole.lines, headings, whole.left_out, whole.picture_pages)

    names = [path.relative_to(copy).as_posix() for path in parts]
    return kept.through(([*keys.values()], names, as_notes, others, [*headings]), whole_book)


def source_named_by(path: Path) -> str:
    return slug(path.name if path.is_dir() else path.stem)


def _is_readable(path: Path) -> bool:
    return path.suffix.lower() in BOOK_SUFFIXES


def _limit(path: Path) -> int:
    return limits.BOOK_BYTES if path.suffix.lower() in (".pdf", *ARCHIVES) else limits.BOOK_CHARACTERS


def _refuse_past(limit: int, size: int, folder: Path) -> None:
    if size > limit:
        message = f"the files in this folder are together past the size limit of {limit // 1_000_000} MB"
        raise Mistake(message, "Split it into several books.", file=folder)

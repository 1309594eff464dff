"""The books of a run: their declarations, the reader's copies and the locks."""

from collections.abc import Iterable
from pathlib import Path

from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.basics.names import listed
from aswritten.books.book import Book
from aswritten.books.copies import find_copy, read_copy, unread_copies
from aswritten.books.declaration import SUFFIX, BookFile, Declaration, read_declaration, source_of
from aswritten.books.headings import path_keys
from aswritten.books.lock import LOCK_NAME, Lock, LockedBook, read_lock
from aswritten.books.missing_headings import missing_heading
from aswritten.project.cache import Cache, users_cache
from aswritten.project.layout import SOURCES
from aswritten.project.project import Project
from aswritten.project.text_files import is_editor_file

_NAMES_SHOWN = 5


class Shelf:
    """The books of a project: their declarations, locks and copies. `problems` lists the files that are faulty.

    It also looks in the folders of `extra_files`. `without_headings` has the copies that were read but cannot be
    quoted. `copies_folder` says where copies are looked for, without a full path, since messages reach the site.
    """

    def __init__(self, project: Project, extra_files: Iterable[Path] = (), cache: Cache | None = None) -> None:
        folders = {path.parent: "" for path in extra_files} | project.folders()
        folders |= {project.house_folder: ""} if project.house_folder.is_dir() else {}
        self.problems: list[Problem] = []
        self.declarations: dict[str, Declaration] = {}
        self.locks: dict[Path, Lock] = {}
        self.without_headings: dict[str, Book] = {}
        is_usual = project.sources.resolve() == (project.root / SOURCES).resolve()
        self.copies_folder = f"{SOURCES}/" if is_usual else "the folder that --sources or ASWRITTEN_SOURCES names"
        self._sources, self._cache = project.sources, (cache or users_cache()).beside("books")
        self._old_lock_entry = project.old_lock_entry
        self._missing: dict[tuple[str, ...], Problem] = {}
        self._books: dict[str, Book | None] = {}
        self._faults: dict[str, Problem] = {}
        for folder, system in folders.items():
            for path in sorted(folder.iterdir()):
                try:
                    self._read(path, system)
                except FaultyFile as faulty:
                    self.problems += faulty.problems
                    self._faults[source_of(path)] = faulty.problems[0]
                except Mistake as mistake:
                    self.problems.append(mistake.at(path))

    def _read(self, path: Path, system: str) -> None:
        if path.name == LOCK_NAME:
            self.locks[path.parent] = read_lock(path, self._old_lock_entry)
        elif system and path.name.lower().endswith(SUFFIX) and not is_editor_file(path):
            declaration = read_declaration(path, system)
            # A project may have its own .book.toml for a book that its game already declares, and the project's wins.
            # Two different games may not declare the same book.
            if self.declarations.get(declaration.source, declaration).system != system:
                message = f"the book {declaration.source} is already declared by another game"
                raise Mistake(message, "Remove this file, or rename it.")
            games_own = self.declarations.get(declaration.source)
            self.declarations[declaration.source] = declaration.nested_like(games_own) if games_own else declaration

    def declaration(self, source: str) -> Declaration:
        return self.declarations.get(source) or Declaration(source, BookFile(title=source))

    def unread(self) -> str:
        """A sentence that names what else is in the folder of books, since an absent book may be one of those."""
        names = unread_copies(self._sources, {*self.declarations, *self.opened()})
        shown = [*names[:_NAMES_SHOWN], *([f"{len(names) - _NAMES_SHOWN} more"] if names[_NAMES_SHOWN:] else [])]
        return f"Not read as any book: {listed(shown)}." if names else ""

    def opened(self) -> list[str]:
        return [source for source, book in self._books.items() if book]

    def fault(self, source: str) -> Problem | None:
        """Why a book cannot be used at all. Every quote from that book fails with this problem."""
        self.book(source)
        return self._faults.get(source)

    def book(self, source: str) -> Book | None:
        """The reader's copy, if there is one that can be read."""
        if source not in self._books:
            try:
                self._books[source] = None if source in self._faults else self._open(source)
            except Mistake as mistake:
                self._books[source], self._faults[source] = None, mistake.at(None)
                self.problems.append(self._faults[source])
        return self._books[source]

    def _open(self, source: str) -> Book | None:
        copy = find_copy(self._sources, source, self.declarations)
        if copy is None:
            return None
        declaration = self.declaration(source)
        book = read_copy(copy, declaration.about.headings, self._cache)
        if not (book.outline.sections or book.pagination.whole):
            self.without_headings[source] = book
            advice = (
                f"Is it the right book? Its headings must be listed in {source}{SUFFIX}, and stand on their own lines."
                f" It has no pages to cite either. `aswritten book {source}` shows its text."
            )
            raise Mistake(f"no heading was found in this copy of {source}", advice, file=copy)
        for heading in declaration.about.covers:
            if declaration.file and not book.spans(heading):
                where = declaration.file.path, declaration.file.line_of("covers")
                self.problems.append(self.missing_heading(book, source, heading, where))
        return book

    def missing_heading(
        self, book: Book, source: str, heading: str, where: tuple[Path | None, int], quote: str = ""
    ) -> Problem:
        """The problem for a heading or page that the book lacks. It is made once for each, so it is reported once."""
        key = source, *path_keys(heading)
        if key not in self._missing:
            self._missing[key] = missing_heading(book, self.declaration(source), heading, where, quote)
        return self._missing[key]

    def locked(self, source: str) -> list[LockedBook]:
        """The book's entry in each lock. The project's own lock comes before the one that a game ships."""
        return [lock.books[source] for lock in reversed(self.locks.values()) if source in lock.books]

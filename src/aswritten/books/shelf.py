"""The books of a run: their declarations, the reader's copies and the locks."""

from collections.abc import Iterable
from pathlib import Path

from aswritten.books.book import Book
from aswritten.books.declaration import SUFFIX, BookFile, Declaration, read_declaration, source_of
from aswritten.books.formats import READERS, read_lines
from aswritten.books.lock import LOCK_NAME, Lock, LockedBook, read_lock
from aswritten.core.errors import FaultyFile, Mistake, Problem
from aswritten.core.names import listed, slug
from aswritten.project.project import Project
from aswritten.project.text_files import is_editor_file


class Shelf:
    """Looks in the project's folders, and in those of `extra_files`. `problems` lists their faulty files."""

    def __init__(self, project: Project, extra_files: Iterable[Path] = ()) -> None:
        folders = {path.parent: "" for path in extra_files} | project.folders()
        folders |= {project.house_folder: ""} if project.house_folder.is_dir() else {}
        self.problems: list[Problem] = []
        self.declarations: dict[str, Declaration] = {}
        self.locks: dict[Path, Lock] = {}
        self._files = sorted(p for p in project.sources.glob("*") if p.is_file() and not is_editor_file(p))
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
            self.locks[path.parent] = read_lock(path)
        elif system and path.name.lower().endswith(SUFFIX) and not is_editor_file(path):
            declaration = read_declaration(path, system)
            # The project's own declaration of a game's book takes the place of the game's.
            if self.declarations.get(declaration.source, declaration).system != system:
                message = f"the book {declaration.source} is already declared by another game"
                raise Mistake(message, "Remove this file, or rename it.")
            self.declarations[declaration.source] = declaration

    def declaration(self, source: str) -> Declaration:
        return self.declarations.get(source) or Declaration(source, BookFile(title=source))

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
        copies = [path for path in self._files if slug(path.stem) == source and path.suffix.lower() in READERS]
        if not copies:
            # Falling back on the lock would hide that the reader's own copy was never looked at.
            for path in self._files:
                words = slug(path.name).replace(".", "_")
                if f"_{source}_" in f"_{words}_" and slug(path.stem) not in self.declarations:
                    advice = f"Save it as {source}.txt, .md, .html or .pdf, or move it out of this folder."
                    raise Mistake(f"this file is not read as the book {source}", advice, file=path)
            return None
        if copies[1:]:
            message = f"there is more than one copy of {source}: {listed(copy.name for copy in copies)}"
            raise Mistake(message, "Keep one of them in this folder.", file=copies[0])
        book = Book(read_lines(copies[0]), self.declaration(source).about.headings)
        if not book.sections:
            advice = (
                f"Is it the right book? Its headings must be listed in {source}{SUFFIX}, and stand on their own lines."
            )
            raise Mistake(f"no heading was found in this copy of {source}", advice, file=copies[0])
        return book

    def locked(self, source: str) -> list[LockedBook]:
        """The book's entry in each lock. The project's own lock comes before the one that a game ships."""
        return [lock.books[source] for lock in reversed(self.locks.values()) if source in lock.books]

"""`SOURCE.book.toml`: a book's title, licence and headings, and the sentences that need no scenario."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from aswritten.books.book import Book
from aswritten.books.typography import digest, heading_key
from aswritten.core.errors import FaultyFile, Problem
from aswritten.core.names import slug
from aswritten.core.toml_lines import TomlFile
from aswritten.project.toml_files import Model, read_toml

_MECHANIC = re.compile(
    r"(?i)\d|\b(?:must|rolls?|dice|cannot|can[’']t|may not|"
    r"half|twice|double|bonus|penalty|two|three|four|five|six|ten)\b"
)
SUFFIX = ".book.toml"
MarkKind = Annotated[
    Literal["discretion", "flavour", "missing"],
    BeforeValidator(lambda kind: slug(str(kind)).replace("flavor", "flavour")),
]


class Mark(Model):
    """Marks the sentences that start with one of `opening`, or with none given, all under the heading."""

    kind: MarkKind
    heading: str
    opening: list[str] = Field(default=[])
    why: str = Field(min_length=1)


class BookFile(Model):
    title: str
    url: str = ""
    licence: str = ""
    credit: str = ""
    republish: bool = False
    headings: list[str] = Field(default=[])
    mark: list[Mark] = Field(default=[])


@dataclass(frozen=True)
class Declaration:
    """`file` is None for a Markdown or HTML book that nobody declared."""

    source: str
    about: BookFile
    system: str = ""
    file: TomlFile | None = field(default=None, repr=False)

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None


def source_of(path: Path) -> str:
    """The name by which quotes know the book that a file declares."""
    return slug(path.name[: -len(SUFFIX)])


def read_declaration(path: Path, system: str) -> Declaration:
    about, file = read_toml(path, BookFile)
    if about.republish and not (about.licence and about.credit):
        advice = 'Add licence = "..." and credit = "...", or remove republish.'
        problem = Problem(path, file.line_of("republish"), "republishing needs a licence and a credit", advice)
        raise FaultyFile([problem])
    return Declaration(source_of(path), about, system, file)


def marks_digest(declaration: Declaration) -> str:
    """Changes whenever the marks could apply to other sentences. Rewording a reason does not change it."""
    return digest(*(f"{m.kind} {heading_key(m.heading)} {m.opening}" for m in declaration.about.mark))


def apply_marks(book: Book, declaration: Declaration) -> tuple[dict[str, int], list[Problem]]:
    """For each marked sentence the number of its mark, and a note for each mark that finds nothing."""
    under = defaultdict(list)
    for sentence in book.sentences if declaration.about.mark else ():
        words = book.words(sentence)
        under[heading_key(sentence.heading)].append((sentence.id, words, heading_key(words)))
    marked: dict[str, int] = {}
    notes = []
    # Opening words are more exact than a whole heading, so they are applied last and win.
    for number, mark in sorted(enumerate(declaration.about.mark), key=lambda entry: bool(entry[1].opening)):
        sentences = under[heading_key(mark.heading)]
        for opening in mark.opening or [""]:
            if opening:
                start = heading_key(opening)
                found = [name for name, _, letters in sentences if letters.startswith(start)]
            else:
                # A sentence that looks like a rule is flavour only if `opening` names it.
                found = [name for name, words, _ in sentences if mark.kind != "flavour" or not _MECHANIC.search(words)]
            marked |= dict.fromkeys(found, number)
            if not found and declaration.file:
                what = f'starts with "{opening}"' if opening else "takes this mark"
                line = declaration.file.line_of("mark", number)
                notes.append(Problem(declaration.file.path, line, f'no sentence under "{mark.heading}" {what}'))
    return marked, notes

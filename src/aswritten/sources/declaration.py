"""`SOURCE.book.toml`: a book's title, licence and headings, and the sentences that need no scenario."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from aswritten.core.mistakes import Problem
from aswritten.core.names import slug
from aswritten.files.toml import FaultyFile, Model, TomlFile, read_toml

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

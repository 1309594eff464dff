"""`SOURCE.book.toml`: a book's title, licence and headings, what is covered, and what needs no scenario."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from aswritten.basics.errors import FaultyFile, Problem
from aswritten.basics.names import slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.books.book import Book, Sentence
from aswritten.books.headings import path_keys
from aswritten.books.places import range_mark
from aswritten.books.typography import digest, heading_key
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
    """Marks the sentences that start with a text in `opening` or, if that is empty, all directly under `heading`.

    `heading` may cite pages, and the mark then reaches all that is on them.
    """

    kind: MarkKind
    heading: str
    opening: list[str] = Field(default=[])
    why: str = Field(min_length=1)


class BookFile(Model):
    title: str
    url: str = ""
    licence: str = ""
    credit: str = ""
    keep_quotes: bool = False
    republish: bool = False
    headings: list[str] = Field(default=[])
    covers: list[str] = Field(default=[])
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

    def nested_like(self, other: "Declaration") -> "Declaration":
        """This declaration, with its headings nested as the game's own declaration nests them.

        A project that declares a game's book again needs that, since the game's quotes cite paths such as "Boats >
        Rafts".
        """
        paths = {path_keys(heading)[-1]: heading for heading in other.about.headings}
        headings = [paths.get(">".join(path_keys(heading)), heading) for heading in self.about.headings]
        return replace(self, about=self.about.model_copy(update={"headings": headings}))

    @property
    def covers(self) -> list[str]:
        """The covered headings in a standard order and spelling, as the lock records them."""
        return sorted({">".join(path_keys(heading)) for heading in self.about.covers})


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
    return digest(
        *(f"{m.kind} {heading_key(m.heading)}{range_mark(m.heading)} {m.opening}" for m in declaration.about.mark)
    )


def covered_sentences(book: Book, declaration: Declaration) -> list[Sentence]:
    """The whole book, unless `covers` names sections that it has."""
    covers = declaration.about.covers
    return book.sentences_under(*covers) if covers and all(map(book.spans, covers)) else book.sentences


def apply_marks(book: Book, declaration: Declaration) -> tuple[dict[str, int], list[Problem]]:
    """For each marked sentence the index of its [[mark]], and a note for each mark that finds nothing."""
    marked: dict[str, int] = {}
    notes: dict[str, Problem] = {}
    # Apply marks that give a sentence's opening words last, so that they win over marks for a whole heading.
    for number, mark in sorted(enumerate(declaration.about.mark), key=lambda entry: bool(entry[1].opening)):
        own, all_under = _sentences_for(book, mark.heading)
        for opening in mark.opening or [""]:
            if opening:
                found = _starting_with(opening, own) or _starting_with(opening, all_under)
            else:
                # Marking a whole heading as flavour skips any sentence that looks like a rule. To mark such a sentence,
                # name it in `opening`.
                found = [s for s in own if mark.kind != "flavour" or not _MECHANIC.search(s.words)]
            marked |= {sentence.id: number for sentence in found}
            if not found and declaration.file:
                what = f'starts with "{opening}"' if opening and all_under else "takes this mark"
                message = f"no sentence {book.place(mark.heading).in_words} {what}"
                advice = "Give each subsection a mark of its own." if all_under and not (own or opening) else ""
                line = declaration.file.line_of("mark", number)
                notes.setdefault(message, Problem(declaration.file.path, line, message, advice))
    return marked, [*notes.values()]


def _sentences_for(book: Book, heading: str) -> tuple[list[Sentence], list[Sentence]]:
    """Two lists: the sentences directly under a heading, and the same with those of its subsections.

    An empty heading stands for text that is under no heading, such as a preface.
    """
    if not heading_key(heading):
        opening = [sentence for sentence in book.sentences if not sentence.heading]
        return opening, opening
    all_under, place = book.sentences_under(heading), book.place(heading)
    names = {section.heading for section in book.outline.named(place.heading)}
    return [sentence for sentence in all_under if sentence.heading in names or not place.heading], all_under


def _starting_with(opening: str, sentences: list[Sentence]) -> list[Sentence]:
    start = heading_key(opening)
    return [sentence for sentence in sentences if heading_key(sentence.words).startswith(start)]

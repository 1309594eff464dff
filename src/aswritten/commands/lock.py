"""`lock`: record, for each of the project's folders of features, that its quotes were found in the books."""

import itertools
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from rich.text import Text

from aswritten.basics.errors import CONFLICT, FaultyFile, Mistake, Problem
from aswritten.basics.names import counted, listed
from aswritten.books.book import Book
from aswritten.books.declaration import Declaration, apply_marks, covered_sentences, marks_digest
from aswritten.books.in_git import update_ignore_file
from aswritten.books.lock import (
    FORMAT,
    LOCK_NAME,
    SAME_SENTENCES_SINCE,
    LockedBook,
    LockedSection,
    quote_digest,
    write_lock,
)
from aswritten.books.quote_checks import check_quotes
from aswritten.books.quotes import QuoteResult
from aswritten.books.shelf import Shelf
from aswritten.commands.options import Format, OneSystem, PlainFormat, Sources, current_project
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.house_rules.files import read_house_rules
from aswritten.project.layout import FEATURES
from aswritten.project.project import Project
from aswritten.report.console import line
from aswritten.report.paths import shown_path
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.features import Feature
from aswritten.values.plain_data import grouped


@dataclass(frozen=True)
class Locked:
    """`kept` names the books that were absent, whose entries stand as they were.

    `not_found` counts the quotes of an installed game that the reader's copy does not have.
    """

    path: Path
    quotes: int
    kept: tuple[str, ...]
    not_found: int


def command(system: OneSystem = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """Record that the quotes were found in the books, so that they can be checked without them."""
    with reporting_errors(form):
        project = current_project(sources)
        written = lock(project, system)
        ignore_file = update_ignore_file(project, Shelf(project))
    if form == "json":
        return say_json({"ok": True, "locks": [{"file": shown_path(w.path), "quotes": w.quotes} for w in written]})
    for each in written:
        kept = f"; {listed(each.kept)} was absent, so its entries stand as they were" if each.kept else ""
        say([line(f"Wrote {shown_path(each.path)}: {counted(each.quotes, 'quote')}{kept}")])
        if each.not_found:
            missing = f"{counted(each.not_found, 'quote')} of the game's own"
            say([line(f"  It lacks {missing} that failed against your copy. `aswritten check` says why.")])
    say(ignore_file_lines(ignore_file))
    return say([] if written else [line(f"No lock was written: {_why_nothing(project, system)}")])


def _why_nothing(project: Project, system: str | None) -> str:
    if not project.is_declared:
        return "there is nothing to lock outside a project. Each game brings its own lock."
    return f"no feature of {system or 'this project'} quotes a book that is at hand."


def ignore_file_lines(path: Path | None) -> list[Text]:
    return (
        [line(f"Wrote {shown_path(path)}, so that git keeps just the books that may be republished.")] if path else []
    )


def lock(project: Project, system: str | None = None) -> list[Locked]:
    """Write a lock for each folder of features. If any has a problem, none is written."""
    features = read_features(project.feature_files(project.chosen(system)))
    problems: list[Problem] = []
    if not system:
        features += read_house_rules(project).checked().features()
        problems += project.problems
    shelf = Shelf(project)
    checked: defaultdict[Path, list[QuoteResult]] = defaultdict(list)
    failed: defaultdict[Path, list[Problem]] = defaultdict(list)
    for feature in features:
        folder = _folder_for(project, feature)
        results = [*check_quotes(shelf, feature.all_quotes(), relocking=True).values()]
        if folder in feature.path.parents:
            problems += [*feature.problems, *(result.problem for result in results if result.problem)]
            checked[folder] += results
        elif project.is_declared:
            # This feature comes with an installed game. Record its quotes in this project's own lock file too,
            # since the user's edition of the book may word the sentences differently.
            checked[folder] += [result for result in results if result.status == "verified"]
            failed[folder] += [result.problem for result in results if result.problem]
    books = {folder: _books(shelf, folder, results) for folder, results in checked.items()}
    # Do not report a damaged lock: it is about to be replaced, and every quote has been checked without it.
    damaged = ("this lock is damaged", CONFLICT)
    problems += [p for p in shelf.problems if not (p.file and p.file.name == LOCK_NAME and p.message in damaged)]
    if not any(books.values()):
        problems += [problem for in_folder in failed.values() for problem in in_folder]
    if problems:
        raise FaultyFile([*dict.fromkeys(problems)])
    if not shelf.opened() and any(feature.all_quotes() for feature in features):
        advice = f"Put your copies in {shelf.copies_folder}, or name their own folder with --sources. {shelf.unread()}"
        raise Mistake("none of the books is at hand, so there is nothing to lock against", advice.strip())
    written = []
    for folder in (folder for folder in checked if books[folder]):
        folder.mkdir(parents=True, exist_ok=True)
        write_lock(folder / LOCK_NAME, books[folder])
        absent = sorted(source for source in books[folder] if not shelf.book(source))
        written.append(Locked(folder / LOCK_NAME, len(checked[folder]), tuple(absent), len(failed[folder])))
    return written


def _folder_for(project: Project, feature: Feature) -> Path:
    own = {name: folder for folder, name in project.own_folders().items()}
    usual = project.root / FEATURES / feature.system.name
    return project.house_folder if feature.house_rule else own.get(feature.system.name, usual)


def _books(shelf: Shelf, folder: Path, results: list[QuoteResult]) -> dict[str, LockedBook]:
    by_source = grouped((result.quote.source, result) for result in results)
    declared = [name for name, book in shelf.declarations.items() if book.path and book.path.parent == folder]
    books = dict(shelf.locks[folder].books) if folder in shelf.locks else {}
    for source in {*by_source, *declared, *books}:
        if book := shelf.book(source):
            books[source] = _outline(book, shelf.declaration(source), by_source[source], books.get(source))
    return books


def _outline(
    book: Book, declaration: Declaration, results: list[QuoteResult], earlier: LockedBook | None
) -> LockedBook:
    marked = apply_marks(book, declaration)[0]
    sections = [
        LockedSection(heading=heading, sentences={sentence.id: marked.get(sentence.id) for sentence in sentences})
        for heading, sentences in itertools.groupby(covered_sentences(book, declaration), lambda each: each.heading)
    ]
    quotes = {quote_digest(result.quote): " ".join(result.sentences) for result in results}
    held = {quote_digest(result.quote): " ".join(result.conditions) for result in results if result.conditions}
    cut_off = {quote_digest(result.quote): result.cut_off for result in results if result.cut_off}
    places = {quote_digest(result.quote): result.place for result in results if result.place}
    if declaration.about.keep_quotes and earlier and earlier.format >= SAME_SENTENCES_SINCE:
        sentences = {sentence.id for sentence in book.sentences}
        kept = {key for key, ids in earlier.quotes.items() if key not in quotes and sentences.issuperset(ids.split())}
        before = earlier.quotes, earlier.held, earlier.cut_off, earlier.places
        for now, then in zip((quotes, held, cut_off, places), before, strict=True):
            now |= {key: then[key] for key in kept & then.keys()}
    return LockedBook(
        format=FORMAT,
        covers=declaration.covers,
        quotes=dict(sorted(quotes.items())),
        marks=marks_digest(declaration),
        wordings=book.wordings,
        sections=sections,
        conditions=[name for each in covered_sentences(book, declaration) for name in book.conditions_in(each)],
        held=dict(sorted(held.items())),
        cut_off=dict(sorted(cut_off.items())),
        places=dict(sorted(places.items())),
    )

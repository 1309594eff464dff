"""`lock`: record, for each of the project's folders of features, that its quotes were found in the books."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from aswritten.core.mistakes import Mistake, Problem
from aswritten.files.toml import FaultyFile
from aswritten.house.reading import read_house
from aswritten.project.project import Project
from aswritten.sources.lock import LOCK_NAME, LockedBook, write_lock
from aswritten.sources.quotes import Quote, QuoteResult
from aswritten.sources.shelf import Shelf


@dataclass(frozen=True)
class Locked:
    """`kept` names the books that were absent, whose entries stand as they were."""

    path: Path
    quotes: int
    kept: tuple[str, ...]


def lock(project: Project, system: str | None = None) -> list[Locked]:
    """All of the locks are written, or none."""
    systems = project.chosen(system)
    folders = [folder for folder, name in project.own_folders().items() if project.systems[name] in systems]
    features = project.features(systems)
    if project.house_folder.is_dir() and system is None:
        folders.append(project.house_folder)
        features += read_house(project).sound().features()
    shelf = project.shelf()
    problems: list[Problem] = [*project.problems] if system is None else []
    found: dict[Path, list[Quote]] = {folder: [] for folder in folders}
    for feature in features:
        for folder in (folder for folder in folders if folder in feature.path.parents):
            problems += feature.problems
            found[folder] += feature.all_quotes()
    checked = {folder: [shelf.check(quote, relocking=True) for quote in quotes] for folder, quotes in found.items()}
    problems += [result.problem for results in checked.values() for result in results if result.problem]
    books = {folder: _books(shelf, folder, results) for folder, results in checked.items()}
    # A damaged lock is about to be replaced, and every quote has been vouched for without it.
    problems += [p for p in shelf.problems if not (p.file and p.file.name == LOCK_NAME and "damaged" in p.message)]
    if problems:
        raise FaultyFile([*dict.fromkeys(problems)])
    if any(checked.values()) and not any(result.status == "verified" for each in checked.values() for result in each):
        advice = "Put your copies in sources/, or name their folder with --sources."
        raise Mistake("none of the books is at hand, so there is nothing to lock against", advice)
    written = []
    for folder, results in checked.items():
        if books[folder] or (folder / LOCK_NAME).exists():
            write_lock(folder / LOCK_NAME, books[folder])
            absent = {result.quote.source for result in results if result.status == "locked"}
            written.append(Locked(folder / LOCK_NAME, len(results), tuple(sorted(absent))))
    return written


def _books(shelf: Shelf, folder: Path, results: list[QuoteResult]) -> dict[str, LockedBook]:
    by_source = defaultdict(list)
    for result in results:
        by_source[result.quote.source].append(result)
    declared = [name for name, book in shelf.declarations.items() if book.file and book.file.path.parent == folder]
    old = shelf.locks[folder].books if folder in shelf.locks else {}
    return {
        source: shelf.outline(source, by_source[source]) if shelf.book(source) else old[source]
        for source in {*by_source, *declared}
        if shelf.book(source) or source in old
    }

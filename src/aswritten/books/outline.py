"""A book's sections, each inside the one above it."""

import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from aswritten.books.headings import LISTED_LEVEL, ListedHeadings, in_order, path_keys, unnumbered, without_tail
from aswritten.books.lines import Line
from aswritten.books.typography import Span, heading_key
from aswritten.values.plain_data import grouped


class FileStart(Line):
    """The empty line before each file of a folder.

    A heading reaches into the later files of its own `folder`, unless they stand alone. The first heading of a file
    also reaches into all of the folder that the file `introduces`, as an index does, or `Spells.md` beside `Spells/`.
    """

    folder: PurePath
    introduces: PurePath
    stands_alone: bool


@dataclass(eq=False)
class Section:
    """From just after a heading to the next heading of its rank, so a section holds its subsections."""

    heading: str
    key: str
    line: Line
    parent: "Section | None"
    start: int
    end: int

    def path(self) -> list["Section"]:
        """From the outermost section down to this one."""
        path = [self]
        while path[-1].parent:
            path.append(path[-1].parent)
        return path[::-1]


class Outline:
    def __init__(self, lines: Sequence[Line], line_starts: Sequence[int], listed: ListedHeadings) -> None:
        self.sections: list[Section] = []
        still_open: list[Section] = []
        file, is_first = None, False
        homes: dict[Section, tuple[FileStart, bool]] = {}
        for number, line in enumerate(lines):
            if isinstance(line, FileStart):
                file, is_first = line, True
                while still_open and not _reaches(*homes[still_open[-1]], file):
                    still_open.pop().end = line_starts[number]
            key = heading_key(line.text) if line.level else ""
            while still_open and _ends(still_open[-1], line, listed.above.get(key, set())):
                still_open.pop().end = line_starts[number]
            if line.level:
                parent = still_open[-1] if still_open else None
                still_open.append(Section(line.text, key, line, parent, line_starts[number + 1], line_starts[-1]))
                self.sections.append(still_open[-1])
                if file:
                    homes[still_open[-1]], is_first = (file, is_first), False
        self._by_key = dict(grouped((section.key, section) for section in self.sections))
        self._by_words = dict(grouped((unnumbered(section.heading), section) for section in self.sections))
        self._by_lead = dict(grouped((key, each) for each in self.sections for key in without_tail(each.heading)))

    def named(self, heading: str) -> list[Section]:
        """Every section with this heading, or at the end of this path. A path may skip levels.

        A heading's number or ending may be left out: "Rafts" finds "4 Rafts (optional)", unless the book also has a
        heading that is just "Rafts".
        """
        *above, last = path_keys(heading) or [""]
        candidates = self._with_words(last) if last else []
        found = [s for s in candidates if not above or in_order(above, _keys_above(s, above))]
        # If no path matched, the > may be part of the heading's own words, so look for that.
        return found or [s for s in self._by_key.get(heading_key(heading), []) if len(path_keys(s.heading)) > 1]

    def _with_words(self, key: str) -> list[Section]:
        choices = [found[key] for found in (self._by_key, self._by_words, self._by_lead) if key in found]
        # Take the closest matches, and also the closest among headings that the book itself marks up. Otherwise a plain
        # line "Fares", made a heading only by being listed in the .book.toml, would hide the real heading "1 Fares".
        own = ([section for section in choice if section.line.level != LISTED_LEVEL] for choice in choices)
        return sorted({*next(iter(choices), ()), *next(filter(None, own), ())}, key=lambda section: section.start)

    def spans(self, *headings: str) -> Iterator[Span]:
        """All that is under these headings, once each and in the book's order."""
        reached = 0
        for start, end in sorted((s.start, s.end) for heading in headings for s in self.named(heading)):
            if start >= reached:
                yield start, end
                reached = end

    def last_before(self, offset: int) -> Section | None:
        index = bisect.bisect_right(self.sections, offset, key=lambda section: section.start)
        return self.sections[index - 1] if index else None

    def around(self, span: Span) -> Section | None:
        """The smallest section that holds all of a span."""
        section = self.last_before(span[0])
        while section and section.end < span[1]:
            section = section.parent
        return section

    def name_of(self, section: Section) -> str:
        """The shortest path that tells a section from the others with its heading."""
        path = [each.heading for each in section.path()]
        names = [" > ".join(path[-length:]) for length in range(1, len(path) + 1)]
        return min(names, key=lambda name: len(self.named(name)) or len(self.sections))


def _keys_above(section: Section, wanted: list[str]) -> Iterator[str]:
    return (each.key if each.key in wanted else unnumbered(each.heading) for each in section.path()[:-1])


def _reaches(home: FileStart, is_first: bool, file: FileStart) -> bool:
    is_beside = home.folder == file.folder and not file.stands_alone
    return is_beside or (is_first and file.folder.is_relative_to(home.introduces))


def _ends(section: Section, line: Line, listed_above: set[str]) -> bool:
    if section.line.in_sidebar != line.in_sidebar:
        return section.line.in_sidebar
    return 0 < line.level <= section.line.level and section.key not in listed_above

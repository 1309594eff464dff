"""A book: its text, cut into sections and sentences."""

import bisect
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from aswritten.books.formats import Line
from aswritten.books.matching import SearchableText, fragments, occurrences
from aswritten.books.negations import hidden_negation
from aswritten.books.sentence_breaks import STOP, sentence_spans, starts_in_lower_case
from aswritten.books.typography import BULLETS, WORD, Span, cleaned, digest, heading_key, sentence_key
from aswritten.core.plain_data import grouped

_LIST_ITEM = re.compile(rf"\s*(?:[-*]\s|[{BULLETS}|]|\d{{1,2}}[.)]\s)")
_SPLIT_WORD = re.compile(r"\b([^\W\d]+)[-‐‑]\n\s*([^\W\d]+)")
_LONGEST_HEADING = 200
_SHARE_OF_A_FULL_LINE = 0.75
# Below the six levels of HTML, so that a declared heading has no subsections.
_DECLARED_HEADING_LEVEL = 7
_MOST_NEIGHBOURS_JOINED = 4


@dataclass(frozen=True, slots=True)
class Sentence:
    """`id` is a digest of the heading and the words, which the lock can hold in place of them."""

    id: str
    heading: str
    start: int
    end: int
    opens_paragraph: bool


@dataclass
class Section:
    """From just after a heading to the next heading of its rank, so a section holds its subsections."""

    heading: str
    level: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Omission:
    """Why a quote whose words are all in the book still misquotes it. `span` is the negation, or the whole number."""

    kind: Literal["negation", "number"]
    span: Span


def _unwrap_headings(lines: list[Line], declared: Iterable[str]) -> Iterator[Line]:
    """Put a heading that a narrow column broke back on one line."""
    openings = {key[:length] for key in declared for length in range(1, len(key))}
    index = 0
    while index < len(lines):
        run = [lines[index]]
        if openings and len(run[0].text) < _LONGEST_HEADING and heading_key(run[0].text) in openings:
            runs = (lines[index : index + length] for length in (3, 2))
            whole = (r for r in runs if all(e.text for e in r) and heading_key("".join(e.text for e in r)) in declared)
            run = next(whole, run)
        yield run[0]._replace(text=" ".join(line.text for line in run)) if run[1:] else run[0]
        index += len(run)


class Book:
    def __init__(self, lines: Iterable[Line], headings: Sequence[str] = ()) -> None:
        declared = {heading_key(heading): heading for heading in headings}
        self.lines = [*_unwrap_headings([line._replace(text=cleaned(line.text).rstrip()) for line in lines], declared)]
        self.text = "\n".join(line.text for line in self.lines) + "\n"
        self._line_starts = [0, *itertools.accumulate(len(line.text) + 1 for line in self.lines)]
        self._headings = self._find_headings(declared)
        self.sections = self._cut_sections()
        self._searchable: dict[int, SearchableText] = {}

    def _find_headings(self, declared: dict[str, str]) -> dict[int, tuple[str, int]]:
        found = {}
        for number, (text, level, _) in enumerate(self.lines):
            if level and WORD.search(text):
                found[number] = declared.get(heading_key(text), text.strip()), level
            elif declared and len(text) < _LONGEST_HEADING and heading_key(text) in declared:
                heading = declared[heading_key(text)]
                above = self.lines[number - 1].text if number else ""
                wrapped = text.lstrip()[0].islower() and above[-1:].isalnum() and number - 1 not in found
                listed = _LIST_ITEM.match(text) and not _LIST_ITEM.match(heading)
                punctuated = text[-1] in ".,;)" and text[-1] != heading[-1]
                if not (wrapped or listed or punctuated):
                    found[number] = heading, _DECLARED_HEADING_LEVEL
        return found

    def _cut_sections(self) -> dict[str, list[Section]]:
        sections = defaultdict(list)
        still_open: list[Section] = []
        for number, (heading, level) in self._headings.items():
            while still_open and still_open[-1].level >= level:
                still_open.pop().end = self._line_starts[number]
            still_open.append(Section(heading, level, self._line_starts[number + 1], len(self.text)))
            sections[heading_key(heading)].append(still_open[-1])
        return dict(sections)

    @cached_property
    def sentences(self) -> list[Sentence]:
        sentences = []
        repeats: Counter[str] = Counter()
        for heading, start, end in self._paragraphs():
            for index, (first, last) in enumerate(sentence_spans(self.text, start, end)):
                name = self._digest(heading, first, last)
                repeats[name] += 1
                name += f"-{repeats[name]}" if repeats[name] > 1 else ""
                sentences.append(Sentence(name, heading, first, last, not index))
        return sentences

    def _digest(self, heading: str, start: int, end: int) -> str:
        return digest(heading_key(heading), sentence_key(self.text[start:end]))

    def possible_ids(self, sentence: Sentence) -> set[str]:
        """The ids that a lock may have for a sentence: its own, and those of it joined to its neighbours."""
        index = self._index_of(sentence)
        before = self.sentences[max(0, index - _MOST_NEIGHBOURS_JOINED) : index + 1]
        after = self.sentences[index : index + _MOST_NEIGHBOURS_JOINED + 1]
        return {self._digest(sentence.heading, first.start, last.end) for first in before for last in after}

    @cached_property
    def wordings(self) -> dict[str, str]:
        """For each heading, a digest of its text that does not depend on where the sentences break."""
        keys = grouped((heading_key(s.heading), sentence_key(self.text[s.start : s.end])) for s in self.sentences)
        return {heading: digest("".join(parts).replace("|", "")) for heading, parts in keys.items()}

    def _paragraphs(self) -> Iterator[tuple[str, int, int]]:
        lengths = sorted(len(line.text) for line in self.lines)
        # In hard-wrapped text most lines reach the margin; one that stops well short of it ends its paragraph.
        margin = lengths[-1 - len(lengths) // 200] * _SHARE_OF_A_FULL_LINE if lengths else 0
        heading, start = "", None
        for number, line in enumerate([*self.lines, Line("")]):
            text = line.text.lstrip()
            outside = not text or number in self._headings
            if start is not None:
                above = self.lines[number - 1].text
                word_would_fit_above = len(above) + 1 + len(text.split(" ")[0]) <= margin
                # "…the lesser of the⏎2. Then…" is a sentence wrapped, not the second item of a list.
                wrapped = text[:1].isdigit() and above[-1].isalpha() and not _LIST_ITEM.match(self.text, start)
                new_item = _LIST_ITEM.match(text) and not wrapped
                if outside or new_item or (word_would_fit_above and not starts_in_lower_case(text)):
                    yield heading, start, self._line_starts[number] - 1
                    start = None
            if number in self._headings:
                heading = self._headings[number][0]
            elif text and start is None:
                start = self._line_starts[number]

    def words(self, sentence: Sentence) -> str:
        return " ".join(self.excerpt(sentence.start, sentence.end).split())

    def excerpt(self, start: int, end: int) -> str:
        """The text, with words rejoined across lines. A word keeps its hyphen if the book hyphenates it elsewhere."""

        def rejoined(split: re.Match[str]) -> str:
            hyphenated = f"{split[1]}-{split[2]}"
            return hyphenated if hyphenated.lower() in self._hyphenated else split[1] + split[2]

        return _SPLIT_WORD.sub(rejoined, self.text[start:end])

    @cached_property
    def _hyphenated(self) -> set[str]:
        return set(re.findall(r"\b\w+-\w+", self.text.lower().replace("‐", "-")))

    def find(self, quote: str, heading: str) -> list[list[Span]]:
        """Every match of the quote under a heading, starting with the one that spans the fewest sentences."""
        parts = fragments(quote)
        sections = self.sections.get(heading_key(heading), ())
        found = [spans for section in sections for spans in occurrences(self._searchable_text(section), parts)]
        faithful = (spans for spans in found if not self._hidden_negation(spans))
        return sorted(faithful, key=lambda spans: len(self.sentences_at([(spans[0][0], spans[-1][1])])))

    def omission(self, quote: str, heading: str) -> Omission | None:
        """For a quote that `find` refuses: what it leaves out, if its own words are all there."""
        parts = fragments(quote)
        for text in map(self._searchable_text, self.sections.get(heading_key(heading), ())):
            for spans in occurrences(text, parts, whole_numbers=False):
                if number := next(filter(None, map(text.cut_number, parts, spans)), None):
                    return Omission("number", number)
                if negation := self._hidden_negation(spans):
                    return Omission("negation", negation)
        return None

    def _hidden_negation(self, spans: list[Span]) -> Span | None:
        around = [self.sentences_at([span]) for span in spans]
        # Words in a subheading are in no sentence.
        bounds = [(s[0].start, s[-1].end) if s else span for span, s in zip(spans, around, strict=True)]
        return hidden_negation(self.text, spans, bounds)

    def _searchable_text(self, section: Section) -> SearchableText:
        if section.start not in self._searchable:
            self._searchable[section.start] = SearchableText(self.text[section.start : section.end], section.start)
        return self._searchable[section.start]

    def sentences_at(self, spans: Iterable[Span]) -> list[Sentence]:
        found: dict[str, Sentence] = {}
        for start, end in spans:
            first = bisect.bisect_right(self.sentences, start, key=lambda sentence: sentence.end)
            after = bisect.bisect_left(self.sentences, end, key=lambda sentence: sentence.start)
            found |= {sentence.id: sentence for sentence in self.sentences[first:after]}
        return [*found.values()]

    def with_continuations(self, sentences: list[Sentence]) -> list[Sentence]:
        """These sentences, plus a neighbour with only a line break between, since the two may be one sentence."""
        if not sentences:
            return []
        first, last = self._index_of(sentences[0]), self._index_of(sentences[-1])
        before = [self.sentences[first - 1]] if self._continues_previous(first) else []
        after = [self.sentences[last + 1]] if self._continues_previous(last + 1) else []
        return before + sentences + after

    def _index_of(self, sentence: Sentence) -> int:
        return bisect.bisect_left(self.sentences, sentence.start, key=lambda other: other.start)

    def _continues_previous(self, index: int) -> bool:
        if not 0 < index < len(self.sentences):
            return False
        end, start = self.sentences[index - 1].end, self.sentences[index].start
        stopped = STOP.search(self.text, max(0, end - 3), end + 1)
        return self.text[end:start] == "\n" and not stopped and not _LIST_ITEM.match(self.text, start)

    def page_at(self, offset: int) -> int | None:
        return self.lines[bisect.bisect_right(self._line_starts, offset) - 1].page

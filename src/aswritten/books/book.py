"""A book: its text, cut into sections and sentences."""

import bisect
import itertools
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from aswritten.books.distortions import Omission, Part, distortion
from aswritten.books.headings import ListedHeadings, with_headings
from aswritten.books.language import is_english
from aswritten.books.lines import LeftOut, Line
from aswritten.books.matching import SearchableText, SplitQuote, occurrences
from aswritten.books.outline import Outline
from aswritten.books.pagination import Pagination
from aswritten.books.places import Place, for_readers, place_in
from aswritten.books.qualifiers import Condition, conditions, just_after
from aswritten.books.sentence_breaks import STOP, sentence_spans, starts_in_lower_case
from aswritten.books.typography import LIST_ITEM, Span, cleaned, digest, heading_key, sentence_key
from aswritten.values.plain_data import grouped

_SPLIT_WORD = re.compile(r"\b([^\W\d]+)[-‐‑]\n\s*([^\W\d]+)")
_SHARE_OF_A_FULL_LINE = 0.75
_MOST_NEIGHBOURS_JOINED = 4
_LONGEST_LIST = 200
# When a quote cites page numbers, search this many characters before and after those pages too, so that a word
# which a page break has split is seen whole.
_PAST_A_PAGE = 100
_STOPS = ".", "!", "?"


class Sentence(NamedTuple):
    """`id` is a digest of the heading and the words, which the lock can hold in place of them."""

    id: str
    heading: str
    start: int
    end: int
    words: str
    page: int | str | None
    opens_paragraph: bool


class Book:
    """All work that scans the whole text is done in `__init__`, since the cache stores the finished Book.

    `wordings` has, for each heading, a digest of its text that does not depend on where the sentences break.
    """

    def __init__(
        self,
        lines: Iterable[Line],
        headings: Sequence[str] = (),
        left_out: Iterable[LeftOut] = (),
        picture_pages: Iterable[int] = (),
    ) -> None:
        listed = ListedHeadings(headings)
        lines = [line._replace(text=_tidied(line.text)) if line.text else line for line in lines]
        tidied = [*_spaced(with_headings(lines, listed))]
        self.text = "".join(line.text + "\n" for line in tidied)
        self.left_out, self.picture_pages = [*dict.fromkeys(left_out)], [*picture_pages]
        self._line_starts = array("i", itertools.accumulate((len(line.text) + 1 for line in tidied), initial=0))
        self._hyphenated = set(re.findall(r"\b\w+-\w+", self.text.lower().replace("‐", "-")))
        is_typeset = any(line.wrapped is not None for line in tidied)
        self._searchable = SearchableText(self.text, shows_all_cells=is_typeset)
        self._is_english = is_english(self.text)
        self.outline = Outline(tidied, self._line_starts, listed)
        self.pagination = Pagination(tidied, self._line_starts)
        self.sentences: list[Sentence] = []
        self.wordings: dict[str, str] = {}
        self._cut_sentences(tidied)

    def _cut_sentences(self, lines: list[Line]) -> None:
        repeats: Counter[str] = Counter()
        keys = []
        for paragraph in self._paragraphs(lines):
            section = self.outline.around(paragraph)
            heading, under = (section.heading, section.key) if section else ("", "")
            for index, (start, end) in enumerate(sentence_spans(self.text, *paragraph)):
                keys.append((under, sentence_key(self.text[start:end])))
                name = digest(*keys[-1])
                repeats[name] += 1
                name += f"-{repeats[name]}" if repeats[name] > 1 else ""
                words = " ".join(self.excerpt(start, end).split())
                pages = self.pagination.of([(start, end)])
                page = for_readers(pages.first) if pages else None
                self.sentences.append(Sentence(name, heading, start, end, words, page, not index))
        self.wordings = {under: digest("".join(parts).replace("|", "")) for under, parts in grouped(keys).items()}

    def _paragraphs(self, lines: list[Line]) -> Iterator[Span]:
        lengths = sorted(len(line.text) for line in lines)
        # In hard-wrapped text most lines reach the margin; one that stops well short of it ends its paragraph.
        margin = lengths[-1 - len(lengths) // 200] * _SHARE_OF_A_FULL_LINE if lengths else 0
        start = None
        for number, line in enumerate([*lines, Line("")]):
            text = "" if line.level else line.text.lstrip()
            if start is not None:
                above = lines[number - 1].text
                is_full = len(above) + 1 + len(text.split(" ")[0]) > margin if line.wrapped is None else line.wrapped
                # "…the lesser of the⏎2. Then…" is a sentence wrapped, not the second item of a list.
                wrapped = text[:1].isdigit() and above[-1].isalpha() and not LIST_ITEM.match(self.text, start)
                new_item = LIST_ITEM.match(text) and not wrapped
                if not text or new_item or not (is_full or starts_in_lower_case(text)):
                    yield start, self._line_starts[number] - 1
                    start = None
            if text and start is None:
                start = self._line_starts[number]

    def possible_ids(self, sentence: Sentence, headings: Iterable[str]) -> set[str]:
        """The ids that a lock may have for a sentence: alone or joined to its neighbours, under any of `headings`."""
        index = self._index_of(sentence)
        before = self.sentences[max(0, index - _MOST_NEIGHBOURS_JOINED) : index + 1]
        after = self.sentences[index : index + _MOST_NEIGHBOURS_JOINED + 1]
        keys = [sentence_key(self.text[first.start : last.end]) for first in before for last in after]
        return {digest(under, key) for under in map(heading_key, headings) for key in keys}

    def excerpt(self, start: int, end: int) -> str:
        """The text, with words rejoined across lines. A word keeps its hyphen if the book hyphenates it elsewhere."""

        def rejoined(split: re.Match[str]) -> str:
            hyphenated = f"{split[1]}-{split[2]}"
            return hyphenated if hyphenated.lower() in self._hyphenated else split[1] + split[2]

        text = self.text[start:end]
        return _SPLIT_WORD.sub(rejoined, text) if "\n" in text else text

    def place(self, citation: str) -> Place:
        """A citation as a heading and pages. "Page 12" counts as a heading if the book has a heading of that name."""
        is_a_heading = any(place_in(section.heading).pages for section in self.outline.named(citation))
        return Place(citation, None) if is_a_heading else place_in(citation)

    def spans(self, citation: str) -> list[Span]:
        """All that is under a heading, or on some pages, or both. There are none if the book has no such place."""
        heading, pages = self.place(citation)
        under = [*self.outline.spans(heading)] if heading or not pages else [(0, len(self.text))]
        on = self.pagination.spans(pages) if pages else [(0, len(self.text))]
        return [(max(a, c), min(b, d)) for a, b in under for c, d in on if max(a, c) < min(b, d) or not pages]

    def place_of(self, spans: Sequence[Span]) -> Place:
        """How to cite these spans: by the smallest section that holds them, and by their pages."""
        section = self.outline.around((spans[0][0], spans[-1][1]))
        return Place(self.outline.name_of(section) if section else "", self.pagination.of(spans))

    def find(self, quote: str, citation: str) -> list[list[Span]]:
        """Every match of the quote at a place, starting with the one that spans the fewest sentences."""
        return self._find(quote, self.place(citation))

    def where_is(self, quote: str) -> Place | None:
        """Where the quote stands, anywhere in the book."""
        found = self._find(quote, None)
        return next(filter(any, map(self.place_of, found)), None)

    def _find(self, quote: str, place: Place | None) -> list[list[Span]]:
        split = SplitQuote(quote)
        faithful = (spans for _, spans in self._occurrences(split, place) if not self._distortion(split, spans))
        return sorted(faithful, key=lambda spans: len(self._indexes((spans[0][0], spans[-1][1]))))

    def _occurrences(
        self, quote: SplitQuote, place: Place | None, *, loosely: bool = False
    ) -> Iterator[tuple[SearchableText, list[Span]]]:
        if place is None:
            stretches = [(0, len(self.text))]
        elif place.heading or not place.pages:
            stretches = [*self.outline.spans(place.heading)]
        else:
            on = self.pagination.spans(place.pages)
            stretches = [(max(0, on[0][0] - _PAST_A_PAGE), on[-1][1] + _PAST_A_PAGE)] if on else []
        cited = place.pages if place else None
        for text in map(self._searchable.within, stretches):
            for spans in occurrences(text, quote, loosely=loosely):
                if not cited or ((pages := self.pagination.of(spans)) and all(map(cited.holds, pages))):
                    yield text, spans

    def omission(self, quote: str, citation: str) -> Omission | None:
        """Why `find` refused a quote whose words are all in the book: a dropped "not", say, or a cut number."""
        split = SplitQuote(quote)
        for text, spans in self._occurrences(split, self.place(citation), loosely=True):
            if number := next(filter(None, map(text.cut_number, split.parts, spans)), None):
                return Omission("number", number)
            if cells := next(filter(None, map(text.moved_cell, split.parts, spans)), None):
                return Omission("column", cells)
            if split.moves_a_cell(text, spans):
                return Omission("column", (spans[0][0], spans[-1][1]))
            if distorted := self._distortion(split, spans):
                return distorted
        return None

    def _distortion(self, quote: SplitQuote, spans: list[Span]) -> Omission | None:
        parts = []
        for span, words in zip(spans, quote.parts, strict=True):
            # A match that lies in a subheading has no sentences around it, so its own span stands in for them.
            around = self.sentences_at([span])
            bounds, lead_in = ((around[0].start, around[-1].end), self._lead_in(around[0])) if around else (span, None)
            parts.append(Part(span, bounds, lead_in, words.text.rstrip().endswith(_STOPS)))
        return distortion(self.text, parts, in_english=self._is_english)

    def _lead_in(self, sentence: Sentence) -> Span | None:
        """For a sentence in a list, the earlier sentence that introduces the list and ends in a colon."""
        first = self._index_of(sentence) - 1
        for earlier in map(self.sentences.__getitem__, range(first, max(-1, first - _LONGEST_LIST), -1)):
            if earlier.heading != sentence.heading:
                break
            if earlier.words.rstrip("*_").endswith(":"):
                return earlier.start, earlier.end
            # Stop at a paragraph that is not a list item. An item has a bullet or number or, in a list without those,
            # follows a line that has no bullet or number and does not end in ".", "!" or "?".
            follows_an_item = not (earlier.words.endswith(_STOPS) or LIST_ITEM.match(self.text, earlier.start))
            if sentence.opens_paragraph and not (LIST_ITEM.match(self.text, sentence.start) or follows_an_item):
                break
            sentence = earlier
        return None

    def conditions_in(self, sentence: Sentence) -> dict[str, Condition]:
        """A sentence's conditions, each under an id that the lock can hold."""
        found = conditions(self.text, (sentence.start, sentence.end))
        return {f"{sentence.id}:{number}": each for number, each in enumerate(found, 1)}

    def conditions_at(self, spans: list[Span]) -> tuple[list[str], str]:
        """The ids of the conditions ("if…", "at most…") inside a match, and the id of one right after it, or ""."""
        sentences = self.sentences_at(spans)
        found = {name: each for sentence in sentences for name, each in self.conditions_in(sentence).items()}
        held = [name for name, each in found.items() if any(a <= each.start and each.gist <= b for a, b in spans)]
        after = just_after(self.text, spans[-1], sentences[-1].end) if sentences else None
        return held, next((name for name, each in found.items() if after and each.start == after.start), "")

    def sentences_at(self, spans: Iterable[Span]) -> list[Sentence]:
        return [self.sentences[index] for index in dict.fromkeys(i for span in spans for i in self._indexes(span))]

    def sentences_under(self, *citations: str) -> list[Sentence]:
        """The sentences under these headings or in their subsections, and those that are even partly on these pages."""
        return self.sentences_at(sorted(span for citation in citations for span in self.spans(citation)))

    def _indexes(self, span: Span) -> range:
        first = bisect.bisect_right(self.sentences, span[0], key=lambda sentence: sentence.end)
        return range(first, bisect.bisect_left(self.sentences, span[1], key=lambda sentence: sentence.start))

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
        return self.text[end:start] == "\n" and not stopped and not LIST_ITEM.match(self.text, start)


def _tidied(text: str) -> str:
    """A line without invisible characters or trailing space. Trailing tabs stay, since they are a row's empty cells."""
    text = cleaned(text)
    return text if text.endswith("\t") and text.strip() else text.rstrip()


def _spaced(lines: Iterable[Line]) -> Iterator[Line]:
    """Put an empty line after each heading, so that its end is not read as part of a number or word below."""
    for line in lines:
        yield line
        if line.level:
            yield Line("", page=line.page, in_sidebar=line.in_sidebar)

"""Finding a quote in a stretch of text."""

import bisect
import itertools
from array import array
from collections.abc import Iterator
from functools import cached_property

from aswritten.books.numbers import number_spans, with_minus_signs
from aswritten.books.typography import ELLIPSIS, WORD, Span, cleaned, edge_marks, gap_meanings, is_split_word, marks

# A hyphen cannot always be told from a dash, but after these it is surely inside a word.
_PREFIXES = {"non", "un", "anti", "semi", "half"}


class SearchableText:
    """A text as its letters and digits alone. The spaces and punctuation between its words are its gaps.

    Searching the letters finds a quote however it was wrapped or hyphenated; the gaps then rule out false matches.
    """

    def __init__(self, text: str, offset: int = 0) -> None:
        self.text, self.offset = with_minus_signs(text), offset
        self.word_starts, self.word_ends = array("l"), array("l")
        words = []
        for word in WORD.finditer(text):
            self.word_starts.append(word.start())
            self.word_ends.append(word.end())
            words.append(word[0].casefold())
        self.letters = "".join(words)
        self.letter_offsets = array("l", itertools.accumulate(map(len, words), initial=0))

    def gap(self, word: int) -> str:
        """The spaces and punctuation before the word with this index. One past the last gives the end of the text."""
        start = self.word_ends[word - 1] if word else 0
        return self.text[start : self.word_starts[word] if word < len(self.word_starts) else None]

    def find(self, part: "SearchableText") -> Iterator[Span]:
        """Each match of `part`, in whole words. It may still take only a piece of a number."""
        at = self.letters.find(part.letters)
        while at >= 0:
            first, after = (bisect.bisect_left(self.letter_offsets, edge) for edge in (at, at + len(part.letters)))
            on_words = (self.letter_offsets[first], self.letter_offsets[after]) == (at, at + len(part.letters))
            if on_words and self._same_inside(part, first, after) and self._same_edges(part, first, after):
                yield self.offset + self.word_starts[first], self.offset + self.word_ends[after - 1]
            at = self.letters.find(part.letters, at + 1)

    def cut_number(self, part: "SearchableText", span: Span) -> Span | None:
        """The number of which `part`, found at `span`, takes only a piece."""
        start, end = span[0] - self.offset, span[1] - self.offset
        first, after = bisect.bisect_left(self.word_starts, start), bisect.bisect_left(self.word_starts, end)
        # A span holds only words, but the quote may also have the signs on either side of them.
        quoted_from = start - len(self.gap(first)) if edge_marks(part.gap(0)) else start
        quoted_to = end + len(self.gap(after)) if edge_marks(part.gap(len(part.word_starts))) else end
        for edge in (start, end - 1):
            index = bisect.bisect_right(self._numbers, edge, key=lambda number: number[0])
            opens, closes = self._numbers[index - 1] if index else (0, 0)
            if edge < closes and (opens < quoted_from or quoted_to < closes):
                return self.offset + opens, self.offset + closes
        return None

    @cached_property
    def _numbers(self) -> list[Span]:
        return number_spans(self.text)

    def _same_inside(self, part: "SearchableText", first: int, after: int) -> bool:
        book_gaps = {
            self.letter_offsets[word] - self.letter_offsets[first]: self.gap(word) for word in range(first + 1, after)
        }
        quote_gaps = {part.letter_offsets[word]: part.gap(word) for word in range(1, len(part.word_starts))}
        for index in book_gaps.keys() | quote_gaps.keys():
            book, quote = book_gaps.get(index, ""), quote_gaps.get(index, "")
            left, right = part.letters[index - 1], part.letters[index]
            if book == quote:
                continue
            # "1.5" is one number, and "1. 5" is the end of one sentence and the start of the next.
            if left.isdigit() and right.isdigit() and {book, quote} in ({".", ". "}, {".", ".  "}):
                return False
            if gap_meanings(book, left, right, in_book=True).isdisjoint(
                gap_meanings(quote, left, right, in_book=False)
            ):
                return False
        return True

    def _same_edges(self, part: "SearchableText", first: int, after: int) -> bool:
        before, behind = ("" if first else "\n") + self.gap(first), self.gap(after)
        listed = part.gap(0) == "- " and before.rstrip(" ").endswith("\n")
        if lead := "" if listed else edge_marks(part.gap(0)):
            opens = any(gap.rstrip('"').endswith(lead) for gap in gap_meanings(before, "", "", in_book=True))
        else:
            opens = not self._is_inside_word(first)
        if trail := edge_marks(part.gap(len(part.word_starts))):
            return opens and marks(behind).lstrip('"').startswith(trail)
        return opens and not self._is_inside_word(after)

    def _is_inside_word(self, word: int) -> bool:
        """Whether the gap before a word lies inside a larger word: d6, can't, non-lethal."""
        if word in (0, len(self.word_starts)):
            return False
        gap = self.gap(word)
        left, right = self.letters[self.letter_offsets[word] - 1], self.letters[self.letter_offsets[word]]
        earlier = self.text[self.word_starts[word - 1] : self.word_ends[word - 1]]
        prefixed = gap in ("-", "‐", "‑") and earlier.lower() in _PREFIXES
        return prefixed or not gap or gap in ("'", "’") or is_split_word(gap, left, right)


def fragments(quote: str) -> list[SearchableText]:
    """The parts of a quote between its ellipses."""
    return [part for part in map(SearchableText, ELLIPSIS.split(cleaned(quote))) if part.letters]


def occurrences(
    text: SearchableText, parts: list[SearchableText], *, whole_numbers: bool = True
) -> Iterator[list[Span]]:
    """Each match of all the parts in order, taking the nearest match of each part after the first."""
    found = [[s for s in text.find(part) if not (whole_numbers and text.cut_number(part, s))] for part in parts]
    for opening in found[0] if found else ():
        spans = [opening]
        for candidates in found[1:]:
            following = bisect.bisect_left(candidates, (spans[-1][1], 0))
            if following == len(candidates):
                return
            spans.append(candidates[following])
        yield spans

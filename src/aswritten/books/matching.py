"""Finding a quote in a stretch of text."""

import bisect
import itertools
from array import array
from collections.abc import Iterator
from functools import cached_property

from aswritten.books.numbers import number_spans, with_minus_signs
from aswritten.books.typography import ELLIPSIS, WORD, Span, cleaned, edge_marks, is_split_word, marks, readings

# A hyphen cannot always be told from a dash, but after these it is surely inside a word.
_PREFIXES = {"non", "un", "anti", "semi", "half"}


class Wording:
    """A text as its letters and digits alone, with the gaps between words kept for a second look.

    Searching the letters finds a quote however it was wrapped or hyphenated; the gaps then rule out false finds.
    """

    def __init__(self, text: str, offset: int = 0) -> None:
        self.text, self.offset = with_minus_signs(text), offset
        self.opens, self.closes = array("l"), array("l")
        words = []
        for word in WORD.finditer(text):
            self.opens.append(word.start())
            self.closes.append(word.end())
            words.append(word[0].casefold())
        self.letters = "".join(words)
        self.starts = array("l", itertools.accumulate(map(len, words), initial=0))

    def gap(self, word: int) -> str:
        """What stands before a word, or after the last."""
        start = self.closes[word - 1] if word else 0
        return self.text[start : self.opens[word] if word < len(self.opens) else None]

    def find(self, part: "Wording") -> Iterator[Span]:
        """Each place where `part` stands, in whole words. It may still take only a piece of a number."""
        at = self.letters.find(part.letters)
        while at >= 0:
            first, after = (bisect.bisect_left(self.starts, edge) for edge in (at, at + len(part.letters)))
            on_words = (self.starts[first], self.starts[after]) == (at, at + len(part.letters))
            if on_words and self._same_inside(part, first, after) and self._same_edges(part, first, after):
                yield self.offset + self.opens[first], self.offset + self.closes[after - 1]
            at = self.letters.find(part.letters, at + 1)

    def cut_number(self, part: "Wording", span: Span) -> Span | None:
        """The number of which `part`, found at `span`, takes only a piece."""
        start, end = span[0] - self.offset, span[1] - self.offset
        first, after = bisect.bisect_left(self.opens, start), bisect.bisect_left(self.opens, end)
        # A span holds only words, but the quote may also have the signs on either side of them.
        quoted_from = start - len(self.gap(first)) if edge_marks(part.gap(0)) else start
        quoted_to = end + len(self.gap(after)) if edge_marks(part.gap(len(part.opens))) else end
        for edge in (start, end - 1):
            index = bisect.bisect_right(self._numbers, edge, key=lambda number: number[0])
            opens, closes = self._numbers[index - 1] if index else (0, 0)
            if edge < closes and (opens < quoted_from or quoted_to < closes):
                return self.offset + opens, self.offset + closes
        return None

    @cached_property
    def _numbers(self) -> list[Span]:
        return number_spans(self.text)

    def _same_inside(self, part: "Wording", first: int, after: int) -> bool:
        ours = {self.starts[word] - self.starts[first]: self.gap(word) for word in range(first + 1, after)}
        theirs = {part.starts[word]: part.gap(word) for word in range(1, len(part.opens))}
        for index in ours.keys() | theirs.keys():
            book, quote = ours.get(index, ""), theirs.get(index, "")
            left, right = part.letters[index - 1], part.letters[index]
            if book == quote:
                continue
            # "1.5" is one number, and "1. 5" is the end of one sentence and the start of the next.
            if left.isdigit() and right.isdigit() and {book, quote} in ({".", ". "}, {".", ".  "}):
                return False
            if readings(book, left, right, in_book=True).isdisjoint(readings(quote, left, right, in_book=False)):
                return False
        return True

    def _same_edges(self, part: "Wording", first: int, after: int) -> bool:
        before, behind = ("" if first else "\n") + self.gap(first), self.gap(after)
        listed = part.gap(0) == "- " and before.rstrip(" ").endswith("\n")
        if lead := "" if listed else edge_marks(part.gap(0)):
            opens = any(gap.rstrip('"').endswith(lead) for gap in readings(before, "", "", in_book=True))
        else:
            opens = not self._joins(first)
        if trail := edge_marks(part.gap(len(part.opens))):
            return opens and marks(behind).lstrip('"').startswith(trail)
        return opens and not self._joins(after)

    def _joins(self, word: int) -> bool:
        """Whether the gap before a word lies inside a larger word: d6, can't, non-lethal."""
        if word in (0, len(self.opens)):
            return False
        gap = self.gap(word)
        left, right = self.letters[self.starts[word] - 1], self.letters[self.starts[word]]
        earlier = self.text[self.opens[word - 1] : self.closes[word - 1]]
        prefixed = gap in ("-", "‐", "‑") and earlier.lower() in _PREFIXES
        return prefixed or not gap or gap in ("'", "’") or is_split_word(gap, left, right)


def fragments(quote: str) -> list[Wording]:
    """The parts of a quote between its ellipses."""
    return [part for part in map(Wording, ELLIPSIS.split(cleaned(quote))) if part.letters]


def occurrences(text: Wording, parts: list[Wording], *, whole_numbers: bool = True) -> Iterator[list[Span]]:
    """Each place where the parts stand in order, as close together as they can."""
    found = [[s for s in text.find(part) if not (whole_numbers and text.cut_number(part, s))] for part in parts]
    for opening in found[0] if found else ():
        spans = [opening]
        for candidates in found[1:]:
            following = bisect.bisect_left(candidates, (spans[-1][1], 0))
            if following == len(candidates):
                return
            spans.append(candidates[following])
        yield spans

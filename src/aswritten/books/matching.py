"""Finding a quote in a stretch of text."""

import bisect
import itertools
import re
from array import array
from collections.abc import Iterator

from aswritten.books.typography import ELLIPSIS, WORD, cleaned, edge_marks, is_split_word, marks, readings

Span = tuple[int, int]
_SIGN_BEFORE = re.compile(r"(?:[+<>≤≥±^]|[\s(\[=:][-−–]|[-−–\s]\.)$")
_SIGN_AFTER = re.compile(r"%|\+[\s).,]")
_TENS = {"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
# A hyphen cannot always be told from a dash, but after these it is surely inside a word.
_PREFIXES = {"non", "un", "anti", "semi", "half", *_TENS}


class Wording:
    """A text as its letters and digits alone, with the gaps between words kept for a second look.

    Searching the letters finds a quote however it was wrapped or hyphenated; the gaps then rule out false finds.
    """

    def __init__(self, text: str, offset: int = 0) -> None:
        self.text, self.offset = text, offset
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
        """Each place where `part` stands whole."""
        at = self.letters.find(part.letters)
        while at >= 0:
            first, after = (bisect.bisect_left(self.starts, edge) for edge in (at, at + len(part.letters)))
            on_words = (self.starts[first], self.starts[after]) == (at, at + len(part.letters))
            if on_words and self._same_inside(part, first, after) and self._same_edges(part, first, after):
                yield self.offset + self.opens[first], self.offset + self.closes[after - 1]
            at = self.letters.find(part.letters, at + 1)

    def _same_inside(self, part: "Wording", first: int, after: int) -> bool:
        ours = {self.starts[word] - self.starts[first]: self.gap(word) for word in range(first + 1, after)}
        theirs = {part.starts[word]: part.gap(word) for word in range(1, len(part.opens))}
        for index in ours.keys() | theirs.keys():
            book, quote = ours.get(index, ""), theirs.get(index, "")
            left, right = part.letters[index - 1], part.letters[index]
            if book == quote:
                continue
            if readings(book, left, right, in_book=True).isdisjoint(readings(quote, left, right, in_book=False)):
                return False
        return True

    def _same_edges(self, part: "Wording", first: int, after: int) -> bool:
        before, behind = ("" if first else "\n") + self.gap(first), self.gap(after)
        listed = part.gap(0) == "- " and before.rstrip(" ").endswith("\n")
        if lead := "" if listed else edge_marks(part.gap(0)):
            opens = any(gap.rstrip('"').endswith(lead) for gap in readings(before, "", "", in_book=True))
        else:
            opens = not self._joins(first) and not (part.letters[0].isdigit() and _SIGN_BEFORE.search(before))
        if trail := edge_marks(part.gap(len(part.opens))):
            return opens and marks(behind).lstrip('"').startswith(trail)
        return opens and not self._joins(after) and not (part.letters[-1].isdigit() and _SIGN_AFTER.match(behind + " "))

    def _joins(self, word: int) -> bool:
        """Whether the gap before a word lies inside something larger: d6, can't, 1.5, 1-5, non-lethal."""
        if word in (0, len(self.opens)):
            return False
        gap = self.gap(word)
        left, right = self.letters[self.starts[word] - 1], self.letters[self.starts[word]]
        inside = (".", ",", "/", "-", "−", "–") if left.isdigit() and right.isdigit() else ("'", "’")
        earlier = self.text[self.opens[word - 1] : self.closes[word - 1]]
        prefixed = gap in ("-", "‐", "‑") and earlier.lower() in _PREFIXES
        return prefixed or not gap or gap in inside or is_split_word(gap, left, right)


def fragments(quote: str) -> list[Wording]:
    """The parts of a quote between its ellipses."""
    return [part for part in map(Wording, ELLIPSIS.split(cleaned(quote))) if part.letters]


def occurrences(text: Wording, parts: list[Wording]) -> Iterator[list[Span]]:
    """Each place where the parts stand in order, as close together as they can."""
    found = [list(text.find(part)) for part in parts]
    for opening in found[0] if found else ():
        spans = [opening]
        for candidates in found[1:]:
            following = bisect.bisect_left(candidates, (spans[-1][1], 0))
            if following == len(candidates):
                return
            spans.append(candidates[following])
        yield spans

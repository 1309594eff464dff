"""Finding a quote in a stretch of text."""

import bisect
import copy
import itertools
import re
from array import array
from collections.abc import Iterator

from aswritten.books.cells import has_an_empty_cell, is_row, same_borders, same_empty_edges
from aswritten.books.numbers import number_spans, with_minus_signs
from aswritten.books.quoted_rows import QuotedWord, joins_two_rows, keeps_its_place
from aswritten.books.typography import ELLIPSIS, WORD, Span, cleaned, edge_marks, gap_meanings, is_split_word, marks

# After one of these prefixes, a "-" is surely a hyphen inside a word, and not a dash between two.
_PREFIXES = {"non", "un", "anti", "semi", "half"}
# Stop after this many tries, so that a misquote of a long table whose cells repeat still fails quickly.
_MOST_MATCHES_TRIED = 50


class SearchableText:
    """A text as its letters and digits alone. The spaces and punctuation between its words are its gaps.

    Searching the letters finds a quote however it was wrapped or hyphenated; the gaps then rule out false matches.
    `shows_all_cells` is set for a PDF, where a line with no `|` is prose, or a row whose columns were not found.
    """

    def __init__(self, text: str, *, shows_all_cells: bool = False) -> None:
        self.text, self._shows_all_cells = with_minus_signs(text), shows_all_cells
        self.word_starts, self.word_ends = array("i"), array("i")
        words = []
        for word in WORD.finditer(text):
            self.word_starts.append(word.start())
            self.word_ends.append(word.end())
            words.append(word[0].casefold())
        self.letters = "".join(words)
        self.letter_offsets = array("i", itertools.accumulate(map(len, words), initial=0))
        self._number_edges = array("i", itertools.chain.from_iterable(number_spans(self.text)))
        self._span, self._words = (0, len(text)), range(len(words))

    def within(self, span: Span) -> "SearchableText":
        """A stretch of this text, with the same offsets. It shares the index, so it costs nothing to make."""
        stretch = copy.copy(self)
        stretch._span, stretch._words = span, range(*(bisect.bisect_left(self.word_starts, edge) for edge in span))
        return stretch

    def gap(self, word: int) -> str:
        """The spaces and punctuation before word number `word`. One past the last gives those at the end."""
        start = self.word_ends[word - 1] if word > self._words.start else self._span[0]
        return self.text[start : self.word_starts[word] if word < self._words.stop else self._span[1]]

    def find(self, part: "SearchableText") -> Iterator[Span]:
        """Each place where `part` matches whole words. `cut_number` then checks that it does not split a number."""
        end = self.letter_offsets[self._words.stop]
        at = self.letters.find(part.letters, self.letter_offsets[self._words.start], end)
        while at >= 0:
            first, after = (bisect.bisect_left(self.letter_offsets, edge) for edge in (at, at + len(part.letters)))
            on_words = (self.letter_offsets[first], self.letter_offsets[after]) == (at, at + len(part.letters))
            if on_words and self._same_inside(part, first, after) and self._same_edges(part, first, after):
                yield self.word_starts[first], self.word_ends[after - 1]
            at = self.letters.find(part.letters, at + 1, end)

    def cut_number(self, part: "SearchableText", span: Span) -> Span | None:
        """The span of a number that the match at `span` takes only a piece of, such as the "2" of "-2". Else None."""
        start, end = span
        first, after = (bisect.bisect_left(self.word_starts, edge) for edge in span)
        # The match starts at a word, but the quote may also include a sign just before it, such as the minus of -2.
        quoted_from = start - len(self.gap(first)) if edge_marks(part.gap(0)) else start
        quoted_to = end + len(self.gap(after)) if edge_marks(part.gap(len(part.word_starts))) else end
        for edge in (start, end - 1):
            index = bisect.bisect_right(self._number_edges, edge)
            # The list has each number's start and then its end,
            # so an odd index means that this position is inside a number.
            if index % 2:
                opens, closes = self._number_edges[index - 1], self._number_edges[index]
                if opens < quoted_from or quoted_to < closes:
                    return opens, closes
        return None

    def moved_cell(self, part: "SearchableText", span: Span) -> Span | None:
        """Return `span` if `part` is written as a table row and puts a cell in another column than the book does."""
        if "|" not in part.text:
            return None
        first, after = (bisect.bisect_left(self.word_starts, edge) for edge in span)
        quote_gaps = part._gaps(0, len(part.word_starts))
        for word in range(first + 1, after):
            quote = quote_gaps.get(self.letter_offsets[word] - self.letter_offsets[first], "")
            if self._is_in_a_row(word - 1) and self._is_in_a_row(word) and not same_borders(self.gap(word), quote):
                return span
            if self._shows_all_cells and "|" in quote and "|" not in self.gap(word):
                return span
        if not self._is_in_a_row(first):
            # The book's text has no cell borders here,
            # so it cannot confirm which of the quote's cells is the empty one.
            return span if has_an_empty_cell(part.text) else None
        edges = (self.gap(first), self.gap(after)), (part.gap(0), part.gap(len(part.word_starts)))
        return None if same_empty_edges(*edges) else span

    def _is_in_a_row(self, word: int) -> bool:
        at = self.word_starts[word]
        return is_row(self.text[self.text.rfind("\n", 0, at) + 1 : self.text.find("\n", at)])

    def _gaps(self, first: int, after: int) -> dict[int, str]:
        """The punctuation and spaces between these words, each keyed by the number of letters before it."""
        origin = self.letter_offsets[first]
        return {self.letter_offsets[word] - origin: self.gap(word) for word in range(first + 1, after)}

    def _same_inside(self, part: "SearchableText", first: int, after: int) -> bool:
        book_gaps, quote_gaps = self._gaps(first, after), part._gaps(0, len(part.word_starts))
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
        before, behind = ("" if first > self._words.start else "\n") + self.gap(first), self.gap(after)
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
        if word in (self._words.start, self._words.stop):
            return False
        gap = self.gap(word)
        left, right = self.letters[self.letter_offsets[word] - 1], self.letters[self.letter_offsets[word]]
        earlier = self.text[self.word_starts[word - 1] : self.word_ends[word - 1]]
        prefixed = gap in ("-", "‐", "‑") and earlier.lower() in _PREFIXES
        # Emphasis marks with no space round them are inside a word, as in "un_lucky_". A lone "*" is not: it is
        # read as multiplication, as in "speed*2".
        unspaced = gap != "*" and not gap.strip("*_`")
        return prefixed or unspaced or gap in ("'", "’") or is_split_word(gap, left, right)


class SplitQuote:
    """`parts` are the stretches of a quote between its ellipses."""

    def __init__(self, quote: str) -> None:
        self.parts = fragments(quote)
        self._whole = SearchableText("\n" + ELLIPSIS.sub("…", cleaned(quote)))

    def moves_a_cell(self, text: SearchableText, spans: list[Span]) -> bool:
        """Whether the first parts, found at `spans`, show a table's cell in another row or column than `text` does."""
        whole = self._whole
        if "|" not in whole.text:
            return any(joins_two_rows(text.text, end, start) for (_, end), (start, _) in itertools.pairwise(spans))
        in_quote = {offset: word for word, offset in enumerate(whole.letter_offsets)}
        words, letters = [], 0
        for span in spans:
            for word in range(*(bisect.bisect_left(text.word_starts, edge) for edge in span)):
                gap = rest = ""
                if (quoted := in_quote.get(letters)) is not None:
                    gap, rest = whole.gap(quoted), re.split("[…\n]", whole.text[whole.word_ends[quoted] :])[0]
                words.append(QuotedWord(text.word_starts[word], text.word_ends[word], gap, rest))
                letters += text.letter_offsets[word + 1] - text.letter_offsets[word]
        return not keeps_its_place(text.text, words)


def fragments(quote: str) -> list[SearchableText]:
    """The parts of a quote between its ellipses."""
    return [part for part in map(SearchableText, ELLIPSIS.split(cleaned(quote))) if part.letters]


def occurrences(text: SearchableText, quote: SplitQuote, *, loosely: bool = False) -> Iterator[list[Span]]:
    """Each match of all the parts in order. Each later part takes the nearest match that keeps cells in their place.

    With `loosely`, matches that cut a number or put a table's cell in the wrong place are given too.
    """
    found = [
        [
            span
            for span in text.find(part)
            if loosely or not (text.cut_number(part, span) or text.moved_cell(part, span))
        ]
        for part in quote.parts
    ]

    def will_do(spans: list[Span]) -> bool:
        return loosely or not quote.moves_a_cell(text, spans)

    for spans in filter(will_do, ([opening] for opening in found[0])) if found else ():
        for candidates in found[1:]:
            nearest = bisect.bisect_left(candidates, (spans[-1][1], 0))
            longer = ([*spans, span] for span in candidates[nearest : nearest + _MOST_MATCHES_TRIED])
            if not (spans := next(filter(will_do, longer), [])):
                break
        if spans:
            yield spans

"""Where the sentences of a paragraph end.

Two sentences taken for one would let a quote of the first vouch for the second, while one sentence taken for two only
asks for another quote. So a stop ends a sentence unless there is a clear sign that it does not.
"""

import re
from collections.abc import Iterator

from aswritten.books.typography import WORD, Span

_CLOSERS = r"""["”’'»)\]*_]*"""
_FOOTNOTE = r"(?:\[\d{1,3}\]|\^\d{1,3}|[¹²³⁰⁴-⁹†‡]+)?"
STOP = re.compile(
    rf"(?P<mark>[.!?…]){_CLOSERS}{_FOOTNOTE}\s+"
    # The space after a stop is often lost in copying, and Chinese and Japanese have none.
    rf"|(?<=[a-z\d)]{{2}})[.!?](?=[A-Z][a-z ])|[。！？][」』）]*\s*"
)
_NEVER_LAST = re.compile(r"\b(?:(?i:e\.g|i\.e|vs|cf)|Mrs?|Ms|Dr)$")
_PAGE = re.compile(r"(?i)(?<!\d )(?<!\d)\b(?:p|pp|pg)$")
_ABBREVIATION = re.compile(
    r"(?i)(?:\b(?:etc|approx|max|min|incl|esp|sq|cu|ft|yds?|lbs?|oz|hrs?|pts?|lvl|[a-z]\.[a-z])"
    r"|\d ?(?:in|mi|sec|[csegp]p)|\.\.)$"
)
_LIST_NUMBER = re.compile(r"\W*\d{1,2}")
# A word of letters only. With `islower`, this rules out d6, pH and iRoll, which start a sentence without a capital.
_LOWER_CASE_WORD = re.compile(r"[*_]*([^\W\d_]+)(?![^\W_]|%)")
_JOINING_WORD = re.compile(r"(?:and|or|with)\s")
_LONGEST_ABBREVIATION = 8


def starts_in_lower_case(text: str, at: int = 0) -> bool:
    word = _LOWER_CASE_WORD.match(text, at)
    return word is not None and word[1].islower()


def sentence_spans(text: str, start: int, end: int) -> Iterator[Span]:
    for stop in STOP.finditer(text, start, end):
        if _ends_sentence(text, start, stop):
            yield start, stop.start() + len(stop[0].rstrip())
            start = stop.end()
    if WORD.search(text, start, end):
        yield start, end


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    before = text[max(start, stop.start() - _LONGEST_ABBREVIATION) : stop.start()]
    lower_case_next = starts_in_lower_case(text, stop.end())
    # A lower-case word after the stop means that the sentence goes on,
    # unless this writer starts sentences in lower case too.
    goes_on = lower_case_next and not starts_in_lower_case(text, start)
    if stop["mark"] != ".":
        # "!", "?" or "…" may fall inside a sentence, as when a name ends in one: "Soaked Through! lasts a scene."
        return not (goes_on and stop["mark"])
    if _NEVER_LAST.search(before) or _LIST_NUMBER.fullmatch(text, start, stop.start()):
        return False
    if _PAGE.search(before):
        return not text[stop.end()].isdigit()
    mistyped_comma = goes_on and _JOINING_WORD.match(text, stop.end())
    return not (mistyped_comma or (lower_case_next and _ABBREVIATION.search(before)))

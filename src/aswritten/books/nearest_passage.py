"""For a quote that is not in the book: the passage most like it, and the words that differ."""

import difflib
import re

from aswritten.books.book import Book
from aswritten.books.typography import ELLIPSIS, WORD, heading_key, marks

_TOKEN = re.compile(rf"{WORD.pattern}|[^\w\s]")
_ALIKE = 50
_DIFFERENCES_SHOWN = 4
_SPARE_CHARACTERS = 12


def nearest_passage(book: Book, quote: str, heading: str) -> str:
    from rapidfuzz import fuzz

    sections = book.sections[heading_key(heading)]
    text = " ".join(word for section in sections for word in book.text[section.start : section.end].split())
    passages, differences = [], []
    for part in filter(WORD.search, ELLIPSIS.split(" ".join(quote.split()))):
        # Casing letter by letter keeps the offsets, which str.lower does not for every script.
        match = fuzz.partial_ratio_alignment(part.lower(), "".join(letter.lower()[0] for letter in text))
        if match is None or match.score < _ALIKE:
            return "Nothing under that heading is close to it."
        start = text.rfind(" ", 0, max(0, match.dest_start - _SPARE_CHARACTERS)) + 1
        end = (text + " " * (_SPARE_CHARACTERS + 1)).index(" ", match.dest_end + _SPARE_CHARACTERS)
        passages.append(text[start:end])
        differences += _differences(part, passages[-1])
    shown = [*dict.fromkeys(differences)][:_DIFFERENCES_SHOWN]
    return "\n".join([f"The nearest passage: {' … '.join(passages)}", *shown])


def _differences(quote: str, passage: str) -> list[str]:
    ours, theirs = _TOKEN.findall(quote), _TOKEN.findall(passage)
    keys = [[token.casefold() if token.isalnum() else marks(token) for token in tokens] for tokens in (ours, theirs)]
    matcher = difflib.SequenceMatcher(None, keys[0], keys[1], autojunk=False)
    found = []
    for change, first, after, start, end in matcher.get_opcodes():
        if change == "equal":
            continue
        # The passage runs on past both ends of the quote, and that is no difference.
        if first == 0:
            start = max(start, end - after)
        elif after == len(ours):
            end = min(end, start + after - first)
        quoted, printed = " ".join(ours[first:after]), " ".join(theirs[start:end])
        if quoted or printed:
            found.append(f"The quote has {_cited(quoted)} where the book has {_cited(printed)}.")
    return found


def _cited(words: str) -> str:
    return f'"{words}"' if words else "nothing"

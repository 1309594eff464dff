"""For a quote that is not in the book: the passage most like it, and the words that differ."""

import difflib
import re

from aswritten.books.book import Book
from aswritten.books.typography import ELLIPSIS, WORD, marks

_TOKEN = re.compile(rf"{WORD.pattern}|[^\w\s]")
_LEAST_SIMILARITY = 50
_DIFFERENCES_SHOWN = 4
_CONTEXT_CHARACTERS = 12


def nearest_passage(book: Book, quote: str, heading: str) -> str:
    from rapidfuzz import fuzz

    text = " ".join(word for span in book.spans(heading) for word in book.excerpt(*span).split())
    # "İ" is the one letter that gets longer in lower case, which would shift every later offset.
    lowered = text.replace("İ", "i").lower()
    passages, differences = [], []
    for part in filter(WORD.search, ELLIPSIS.split(" ".join(quote.split()))):
        match = fuzz.partial_ratio_alignment(part.lower(), lowered)
        if match is None or match.score < _LEAST_SIMILARITY:
            return f"Nothing {'there' if book.place(heading).pages else 'under that heading'} is close to it."
        start = text.rfind(" ", 0, max(0, match.dest_start - _CONTEXT_CHARACTERS)) + 1
        end = (text + " " * (_CONTEXT_CHARACTERS + 1)).index(" ", match.dest_end + _CONTEXT_CHARACTERS)
        passages.append(text[start:end])
        differences += _differences(part, passages[-1])
    shown = [*dict.fromkeys(differences)][:_DIFFERENCES_SHOWN]
    return "\n".join([f"The nearest passage: {' … '.join(passages)}", *shown])


def _differences(quote: str, passage: str) -> list[str]:
    quote_tokens, book_tokens = _TOKEN.findall(quote), _TOKEN.findall(passage)
    keys = [
        [token.casefold() if token.isalnum() else marks(token) for token in tokens]
        for tokens in (quote_tokens, book_tokens)
    ]
    matcher = difflib.SequenceMatcher(None, keys[0], keys[1], autojunk=False)
    found = []
    for change, first, after, start, end in matcher.get_opcodes():
        if change == "equal":
            continue
        # The passage is longer than the quote at both ends. Those extra words are not differences.
        if first == 0:
            start = max(start, end - after)
        elif after == len(quote_tokens):
            end = min(end, start + after - first)
        quoted, printed = " ".join(quote_tokens[first:after]), " ".join(book_tokens[start:end])
        if quoted or printed:
            found.append(
                f"The quote has {_in_quotation_marks(quoted)} where the book has {_in_quotation_marks(printed)}."
            )
    return found


def _in_quotation_marks(words: str) -> str:
    return f'"{words}"' if words else "nothing"

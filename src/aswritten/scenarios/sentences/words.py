"""A step as a row of words, without the differences that change no meaning: "a" or "the", "has" or "have"."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple


class Word(NamedTuple):
    """`key` is the same for every spelling and synonym. `article` is the one that stood before it, if any."""

    key: str
    typed: str
    article: str = ""


Words = tuple[Word, ...]
Keys = tuple[str, ...]

# The last alternative matches any unknown sign, so that a step with such a sign is refused and not misread.
_WORD = re.compile(
    r"(?i)(?:(?<!\w)[-+−–])?\d+(?:[.,/]\d+)*|'s\b|(?<=s)'(?= )|can(?=not\b|'t\b)|n?'t\b|[^\W\d_]+?(?=n't\b)|[^\W\d_]+"
    r"|(?<!\w)-|-(?!\w)|[^\s\w\"“”-]"
)
_NUMBER = re.compile(r"[-+−–]?\d[\d.,/]*")
_ONLY = re.compile(r"(?i)\b(?:only|just) (?=\d)")
_ARTICLES = {"a", "an", "the"}
_FILLERS = {"now", "still", "also", "already", "then", "again", "yet", "should", "will", "currently", "exactly", "per"}
_COUNTS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_FORMS = {
    "be": ("is", "are", "am", "was", "were"),
    "have": ("has",),
    "do": ("does",),
    "not": ("n't", "'t"),
    "'s": ("'",),
    "it 's": ("its",),
    "we": ("i", "us", "me", "you"),
    "we 's": ("my", "our", "your"),
    "he": ("she", "him"),
    "he 's": ("his", "her"),
    "they": ("them",),
    "they 's": ("their",),
    "2 time": ("twice",),
    "die": ("dice",),
} | {str(number): (word,) for number, word in enumerate(_COUNTS)}
_KEYS = {form: keys.split() for keys, forms in _FORMS.items() for form in forms}
_ENGLISH = {
    "not": ["no longer"],
    "must": ["has to", "needs to"],
    "tries to": ["attempts to", "wants to"],
    "and": [", and"],
}


class Dialect:
    """English, and one game's synonyms."""

    def __init__(self, synonyms: Mapping[str, Sequence[str]]) -> None:
        pairs = [(other, word) for word, others in (*_ENGLISH.items(), *synonyms.items()) for other in others]
        self._synonyms = {keys_of(_words_in(other)): keys_of(_words_in(word)) for other, word in pairs}
        self._longest = max(map(len, self._synonyms))
        self.words = lru_cache(maxsize=4096)(self._words)

    def _words(self, text: str) -> Words:
        words, found, at = tuple(_words_in(text)), list[Word](), 0
        while at < len(words):
            spans = (words[at : at + length] for length in range(self._longest, 0, -1))
            span = next((each for each in spans if keys_of(each) in self._synonyms), words[at : at + 1])
            first, *others = self._synonyms.get(keys_of(span)) or keys_of(span)
            found += [Word(first, as_typed(span), span[0].article), *(Word(key, "") for key in others)]
            at += len(span)
        return tuple(found)

    def keys(self, text: str) -> Keys:
        return keys_of(self.words(text))


def _words_in(text: str) -> Iterator[Word]:
    article = ""
    for typed in _WORD.findall(_ONLY.sub("", text)):
        plain = typed.casefold()
        if plain in _ARTICLES:
            article = plain
        elif plain not in _FILLERS:
            first, *others = _KEYS.get(plain) or [_stem(plain)]
            yield from (Word(first, typed, article), *(Word(key, "") for key in others))
            article = ""


def _stem(word: str) -> str:
    """A noun in the singular, or a verb as it follows "they"."""
    if len(word) <= 3:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return re.sub(r"(?:(?<=ch)|(?<=sh)|(?<=ss)|(?<=[xo]))es$|(?<![siu])s$", "", word)


def verbs_in_ing(key: str) -> list[str]:
    """The verbs that a word could be made from, if it ends in -ing: "stand", "brake" or "stop"."""
    stem = key.removesuffix("ing")
    return [] if stem == key else [stem, f"{stem}e", *[stem[:-1]] * (stem[-1:] == stem[-2:-1])]


def keys_of(words: Iterable[Word]) -> Keys:
    return tuple(word.key for word in words)


def as_typed(words: Words) -> str:
    return " ".join(word.typed for word in words if word.typed)


def is_number(word: Word) -> bool:
    return bool(_NUMBER.fullmatch(word.key))


def after(words: Words, *starts: Keys) -> Words | None:
    """What follows the longest of these starts that the words have, or None if they have none."""
    keys = keys_of(words)
    lengths = [len(start) for start in starts if keys[: len(start)] == start]
    return words[max(lengths) :] if lengths else None


def before(words: Words, *ends: Keys) -> list[Words]:
    """The words that come before each of these endings that they have."""
    return [words[: -len(end)] for end in ends if keys_of(words[1:][-len(end) :]) == end]


def cuts(words: Words, *at: str) -> Iterator[tuple[Words, Words]]:
    """The words on either side of each of these keys."""
    return ((words[:n], words[n + 1 :]) for n in range(1, len(words) - 1) if words[n].key in at)


def halves(words: Words) -> Iterator[tuple[Words, Words]]:
    return ((words[:n], words[n:]) for n in range(1, len(words)))

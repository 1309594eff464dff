"""The free text under a Feature, Rule or Scenario line: its quotes, its prose, and misspelt steps.

Gherkin takes any line that it does not recognise for description, so a misspelt step would never run.
"""

import itertools
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from gherkin.dialect import Dialect

from aswritten.basics.errors import Problem
from aswritten.basics.names import slug
from aswritten.books.quotes import Quote
from aswritten.books.typography import ELLIPSIS, WORD
from aswritten.scenarios.features import Described, Feature, Group
from aswritten.scenarios.vocabulary import Vocabulary

_GIVEN_WHEN_THEN, _AND_BUT = ("given", "when", "then"), ("and", "but")
_HEADINGS_WITH_STEPS = ("background", "scenario", "scenarioOutline", "examples")
_ORDINARY_WORDS = {"the", "they", "them", "than", "thin", "ten", "hen", "even", "give", "gives"}
_MIN_KEYWORD_LENGTH = 4
_SENTENCE_END = re.compile(r"""[.!?:;,][)"”’'*_`]*$""")
_LIST_MARKER = re.compile(r"^(?:[-–•]|\d{1,2}[.)]) +")
_ATTRIBUTION = re.compile(r"(?:--|[—–]) *([\w.-]+) *, *(\S.*)")
_SIGN = re.compile(r"[^\s.,;:!?'\"“”‘’*_]")


def read_description(
    described: Described, lines: Iterable[tuple[int, str]], feature: Feature, known: Vocabulary, language: str
) -> list[Problem]:
    problems, paragraphs = [], []
    for opening, run in itertools.groupby(lines, lambda line: line[1][:1] == ">" if line[1] else None):
        if opening:
            problems += _read_quotes(described, list(run), feature)
        elif opening is not None:
            paragraph = list(run)
            above_steps = not isinstance(described, Feature | Group)
            problems += _misread_lines(paragraph, feature, known, language, above_steps=above_steps)
            paragraphs.append("\n".join(text for _, text in paragraph))
    described.prose = "\n\n".join(paragraphs)
    return problems


def _read_quotes(described: Described, run: list[tuple[int, str]], feature: Feature) -> list[Problem]:
    problems = []
    quoted: list[tuple[int, str]] = []
    for number, line in run:
        text = line[1:].strip()
        if attribution := _ATTRIBUTION.fullmatch(text):
            words = "\n".join(text for _, text in quoted)
            if any(_SIGN.search(part) and not WORD.search(part) for part in ELLIPSIS.split(words)):
                advice = "Quote a word or number on each side of the dots."
                problems.append(Problem(feature.path, number - 1, "a sign alone cannot be looked up", advice))
            elif WORD.search(words):
                heading = " ".join(attribution[2].split())
                described.quotes.append(Quote(feature.path, quoted[0][0], words, slug(attribution[1]), heading))
            else:
                advice = "Put the book's words on a `> ` line just above it."
                problems.append(Problem(feature.path, number, "this attribution has no quote", advice))
            quoted = []
        elif text:
            quoted.append((number, text))
    if quoted:
        advice = f"Close it with `> -- {feature.system.name}, Heading`: the book, a comma and the heading or page."
        problems.append(Problem(feature.path, quoted[0][0], "this quote does not say where it is from", advice))
    return problems


@cache
def keywords(language: str, kinds: tuple[str, ...]) -> list[str]:
    dialect: Any = Dialect.for_name(language)
    return [word.strip() for kind in kinds for word in dialect.spec[kind] if word.strip() != "*"]


def _intended_keyword(word: str, language: str, kinds: tuple[str, ...]) -> str | None:
    """The keyword that a word is a misspelling of: any letter case, and one typo (two, in a long keyword)."""
    for typos in range(3):
        for keyword in keywords(language, kinds):
            if typos <= 1 + len(keyword) // 10 and _within(word.casefold(), keyword.casefold(), typos):
                return keyword
    return None


def _within(one: str, other: str, typos: int) -> bool:
    """Whether two words are at most `typos` apart. A typo is a letter added, dropped or changed, or two swapped."""
    if one == other or not typos or abs(len(one) - len(other)) > typos:
        return one == other
    while one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    mended = [(one[1:], other), (one, other[1:]), (one[1:], other[1:]), (one[1::-1] + one[2:], other)]
    return any(_within(*pair, typos - 1) for pair in mended)


def header_advice(
    text: str, language: str, kinds: tuple[str, ...] = ("feature", "rule", *_HEADINGS_WITH_STEPS)
) -> str | None:
    label, colon, _ = text.partition(":")
    header = colon and _intended_keyword(" ".join(label.split()), language, kinds)
    return f"Write `{header}:` exactly so, in its proper place." if header else None


def step_advice(text: str, language: str) -> str | None:
    keyword = _intended_keyword(text.split(" ")[0].rstrip(":,"), language, _GIVEN_WHEN_THEN + _AND_BUT)
    return keyword and f"A step starts with `{keyword} `, exactly so, and stands under a Scenario line."


def _misread_lines(
    paragraph: list[tuple[int, str]], feature: Feature, known: Vocabulary, language: str, *, above_steps: bool
) -> Iterator[Problem]:
    is_prose = bool(_SENTENCE_END.search(paragraph[-1][1]))
    attribution = re.compile(rf"(?i)^-- *[\w.-]+ *,|(?:--|[—–]) *{feature.system.name} *,[^.]*$")
    for index, (line, written) in enumerate(paragraph):
        text = _LIST_MARKER.sub("", written)
        word, _, rest = text.partition(" ")
        # A line that continues a sentence may start with any word at all.
        continues_sentence = index > 0 and text[:1].islower()
        no_end_mark = not (continues_sentence or _SENTENCE_END.search(text))
        if keyword := step_advice(text, language):
            is_step = known.recognises(rest) or (
                not (continues_sentence and is_prose) and known.nearly_recognises(rest)
            )
            is_step |= no_end_mark and _starts_like_a_step(word, language, above_steps=above_steps, is_prose=is_prose)
        else:
            is_step = not is_prose and (known.recognises(text) or known.recognises(rest))
        header = header_advice(text, language, _HEADINGS_WITH_STEPS) if no_end_mark else None
        if text.startswith("|") or (above_steps and " | " in text and not is_prose):
            advice = "Start and end each row with |, under a step or an Examples line."
            yield Problem(feature.path, line, "this row belongs to no table", advice)
        elif attribution.search(written):
            advice = "Put the quote on a line that starts with `> `, and this on another: `> -- book, heading`."
            yield Problem(feature.path, line, "this attribution is outside a quote", advice)
        elif text.partition(":")[0] in keywords(language, ("feature",)) and ":" in text:
            yield Problem(feature.path, line, "a file holds only one feature", "Start a new file, or make this a Rule.")
        elif header or is_step:
            advice = header or keyword or "A step starts with Given, When, Then or And."
            message = "this line would be read as description, and never run"
            yield Problem(feature.path, line, message, f"{advice} If it is prose, start it with other words.")


def _starts_like_a_step(word: str, language: str, *, above_steps: bool, is_prose: bool) -> bool:
    """Whether a line's first word looks like a step's keyword. And and But must be exact, being so short."""
    word = word.rstrip(":,")
    if not above_steps:
        return not is_prose and word in keywords(language, _GIVEN_WHEN_THEN) and len(word) >= _MIN_KEYWORD_LENGTH
    if word.islower() and word.capitalize() in keywords(language, _AND_BUT):
        return True
    keyword = _intended_keyword(word, language, _GIVEN_WHEN_THEN)
    return keyword is not None and len(keyword) >= _MIN_KEYWORD_LENGTH and word.casefold() not in _ORDINARY_WORDS

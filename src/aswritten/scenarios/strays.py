"""Gherkin takes any line that it does not recognise for description, and drops it. This tells those from prose."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from gherkin.dialect import Dialect

from aswritten.core.mistakes import Problem
from aswritten.scenarios.model import Feature
from aswritten.scenarios.vocabulary import vocabulary

_OPENERS, _JOINERS = ("given", "when", "then"), ("and", "but")
_HOLD_STEPS = ("background", "scenario", "scenarioOutline", "examples")
_ORDINARY_WORDS = {"the", "they", "them", "than", "thin", "ten", "hen", "even", "give", "gives"}
_SHORTEST_TELLING = 4
_SENTENCE_END = re.compile(r"""[.!?:;,][)"”’'*_`]*$""")
_LIST_MARKER = re.compile(r"^(?:[-–•]|\d{1,2}[.)]) +")


@cache
def keywords(language: str, kinds: tuple[str, ...]) -> list[str]:
    dialect: Any = Dialect.for_name(language)
    return [word.strip() for kind in kinds for word in dialect.spec[kind] if word.strip() != "*"]


def _meant(word: str, language: str, kinds: tuple[str, ...]) -> str | None:
    """The keyword that a word is, but for letter case or one slip of the fingers."""
    from rapidfuzz.distance import OSA

    slips = {keyword: OSA.distance(word.casefold(), keyword.casefold()) for keyword in keywords(language, kinds)}
    closest = min(slips, key=slips.__getitem__)
    return closest if slips[closest] <= 1 + len(closest) // 10 else None


def header_advice(text: str, language: str, kinds: tuple[str, ...] = ("feature", "rule", *_HOLD_STEPS)) -> str | None:
    label, colon, _ = text.partition(":")
    header = colon and _meant(" ".join(label.split()), language, kinds)
    return f"Write `{header}:` exactly so, in its proper place." if header else None


def step_advice(text: str, language: str) -> str | None:
    keyword = _meant(text.split(" ")[0].rstrip(":,"), language, _OPENERS + _JOINERS)
    return keyword and f"A step starts with `{keyword} `, exactly so, and stands under a Scenario line."


def strays(
    paragraph: list[tuple[int, str]], feature: Feature, language: str, *, above_steps: bool
) -> Iterator[Problem]:
    is_prose = bool(_SENTENCE_END.search(paragraph[-1][1]))
    attribution = re.compile(rf"(?i)^-- *[\w.-]+ *,|(?:--|[—–]) *{feature.system.name} *,[^.]*$")
    known = vocabulary(feature.system)
    for place, (line, written) in enumerate(paragraph):
        text = _LIST_MARKER.sub("", written)
        word, _, rest = text.partition(" ")
        # A line that carries a sentence on may start with any word at all.
        carries_on = place > 0 and text[:1].islower()
        bare = not (carries_on or _SENTENCE_END.search(text))
        if keyword := step_advice(text, language):
            is_step = known.recognises(rest) or (not (carries_on and is_prose) and known.nearly_recognises(rest))
            is_step |= bare and _gives_a_step_away(word, language, above_steps=above_steps, is_prose=is_prose)
        else:
            is_step = not is_prose and (known.recognises(text) or known.recognises(rest))
        header = header_advice(text, language, _HOLD_STEPS) if bare else None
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


def _gives_a_step_away(word: str, language: str, *, above_steps: bool, is_prose: bool) -> bool:
    """Whether a first word is enough. Any short word is one slip from some short keyword, so those must be exact."""
    word = word.rstrip(":,")
    if not above_steps:
        return not is_prose and word in keywords(language, _OPENERS) and len(word) >= _SHORTEST_TELLING
    if word.islower() and word.capitalize() in keywords(language, _JOINERS):
        return True
    keyword = _meant(word, language, _OPENERS)
    return keyword is not None and len(keyword) >= _SHORTEST_TELLING and word.casefold() not in _ORDINARY_WORDS

"""The free text under a Feature, Rule or Scenario line: its quotes, its prose, and what has strayed into it."""

import itertools
import re
from collections.abc import Iterable

from aswritten.core.mistakes import Problem
from aswritten.core.names import slug
from aswritten.scenarios.model import Described, Feature, Group
from aswritten.scenarios.strays import strays
from aswritten.sources.quotes import Quote
from aswritten.sources.typography import ELLIPSIS, WORD

_ATTRIBUTION = re.compile(r"(?:--|[—–]) *([\w.-]+) *, *(\S.*)")
_SIGN = re.compile(r"[^\s.,;:!?'\"“”‘’*_]")


def read_description(
    described: Described, lines: Iterable[tuple[int, str]], feature: Feature, language: str
) -> list[Problem]:
    problems, paragraphs = [], []
    for opening, run in itertools.groupby(lines, lambda line: line[1][:1] == ">" if line[1] else None):
        if opening:
            problems += _read_quotes(described, list(run), feature)
        elif opening is not None:
            paragraph = list(run)
            problems += strays(paragraph, feature, language, above_steps=not isinstance(described, Feature | Group))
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
        advice = f"Close it with `> -- {feature.system.name}, Heading`: the book, a comma and the heading."
        problems.append(Problem(feature.path, quoted[0][0], "this quote does not say where it is from", advice))
    return problems

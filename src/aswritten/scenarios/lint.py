"""Faults in the shape of a feature file, by which a scenario could vanish or pass unchecked."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from gherkin.dialect import Dialect

from aswritten.core.mistakes import Problem
from aswritten.scenarios.model import ERRATUM, EVIDENCE, SKIP, WE_USE, Feature
from aswritten.scenarios.vocabulary import vocabulary

_STEP_WORDS = ("given", "when", "then", "and", "but")
_HEADER_WORDS = ("feature", "rule", "background", "scenario", "scenarioOutline", "examples")
_ORDINARY_WORDS = {"the", "they", "them", "than", "an", "even", "give"}
_SENTENCE_END = re.compile(r"""[.!?:][)"”’'*_`]*$""")


@cache
def _keywords(language: str, kinds: tuple[str, ...]) -> list[str]:
    dialect: Any = Dialect.for_name(language)
    return [word.strip() for kind in kinds for word in dialect.spec[kind] if word.strip() != "*"]


def _meant(word: str, keywords: list[str]) -> str | None:
    """The keyword that a word is, but for letter case or one slip of the fingers."""
    from rapidfuzz.distance import OSA

    if word.casefold() in _ORDINARY_WORDS:
        return None
    closest = min(keywords, key=lambda keyword: OSA.distance(word.casefold(), keyword.casefold()))
    return closest if OSA.distance(word.casefold(), closest.casefold()) <= 1 + len(closest) // 10 else None


def _misspelling(text: str, language: str) -> str | None:
    """Advice, if a line opens with what was surely meant as a keyword."""
    label, colon, _ = text.partition(":")
    if colon and (header := _meant(" ".join(label.split()), _keywords(language, _HEADER_WORDS))):
        return f"Write `{header}:` exactly so, in its proper place."
    if step := _meant(text.split(" ")[0].rstrip(":,"), _keywords(language, _STEP_WORDS)):
        return f"A step starts with `{step} `, exactly so, and stands under a Scenario line."
    return None


def strays(paragraph: list[tuple[int, str]], feature: Feature, language: str) -> Iterator[Problem]:
    """Gherkin takes any line that it does not recognise for description, and drops it."""
    is_prose = bool(_SENTENCE_END.search(paragraph[-1][1]))
    known = vocabulary(feature.system)
    for place, (line, text) in enumerate(paragraph):
        advice = _misspelling(text, language)
        is_header = bool(advice and advice.startswith("Write")) and (
            place == 0 or not text[0].islower() or not is_prose
        )
        if is_prose:
            is_step = bool(advice) and known.recognises(text.partition(" ")[2])
        else:
            is_step = bool(advice) or known.recognises(text) or known.recognises(text.partition(" ")[2])
        if text.startswith("|") and text.endswith("|"):
            yield Problem(
                feature.path, line, "this table belongs to nothing", "Put it under a step or an Examples line."
            )
        elif re.match(r"-- *[\w.-]+ *,", text):
            yield Problem(
                feature.path, line, "this attribution is outside a quote", "Start it and its quote with `> `."
            )
        elif is_header or is_step:
            advice = advice or "A step starts with Given, When, Then or And, and stands under a Scenario line."
            message = "this line would be read as description, and never run"
            yield Problem(
                feature.path, line, message, f"{advice} If it is prose, reword it or end it with a full stop."
            )


def unreadable(path: Path, text: str, fault: Any) -> Problem:
    """The parser's complaint, in a GM's words."""
    lines = text.rstrip().split("\n")
    number = max(1, min(fault.location["line"], len(lines)))
    line, complaint = lines[number - 1].strip(), str(fault).partition(": ")[2]
    language = re.search(r"(?m)^\s*#\s*language\s*:\s*([\w-]+)", text)
    if "Language not supported" in complaint:
        return Problem(path, number, "Gherkin does not know this language", "Use a code such as en, de or fr.")
    if "inconsistent cell count" in complaint:
        return Problem(path, number, "this row has more or fewer cells than the first", r"Write a | in a cell as \|.")
    if "unexpected end of file" in complaint:
        return Problem(path, number, "the file stops part-way", "Finish or remove the tag or text block at its end.")
    if "tag may not contain whitespace" in complaint:
        return Problem(
            path, number, "a tag cannot hold a space", "Join its words with hyphens. Prose cannot start with @."
        )
    if line.startswith(">"):
        return Problem(
            path, number, "a quote cannot stand here", "Put it straight under a Feature, Rule or Scenario line."
        )
    code = language[1] if language and Dialect.for_name(language[1]) else "en"
    advice = _misspelling(line, code) or "A file opens with `Feature:`, and prose goes before a scenario's steps."
    return Problem(path, number, "this line is not a step, a table row or a heading that can stand here", advice)


def check_structure(feature: Feature) -> None:
    seen: dict[str, int] = {}
    for _, scenario in feature.scenarios():
        first = seen.setdefault(scenario.name.casefold(), scenario.line)
        if first != scenario.line:
            message = f'the scenario at line {first} is also called "{scenario.name}"'
            scenario.problems.append(Problem(feature.path, scenario.line, message, "Give each a name of its own."))
        if all(step.in_background for step in scenario.steps) and SKIP not in scenario.examples[0].tags:
            advice = "Add steps that end with a Then, or tag it @skip."
            scenario.problems.append(Problem(feature.path, scenario.line, "this scenario has no steps", advice))
    for scope, scenarios in feature.scopes():
        if not scenarios and not (scope is feature and feature.groups):
            message = f'"{scope.name}" has no scenario, so nothing checks it'
            feature.problems.append(Problem(feature.path, scope.line, message, "Add a Scenario under it."))
        if ERRATUM in scope.tags and not (scope.quotes and scope.labelled(WE_USE) and scope.labelled(EVIDENCE)):
            advice = f"Quote what is printed, then add lines that start with `{WE_USE}` and `{EVIDENCE}`."
            feature.problems.append(Problem(feature.path, scope.line, "this erratum is incomplete", advice))

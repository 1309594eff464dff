"""Faults in the shape of a feature file, by which a scenario could vanish or pass unchecked."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gherkin.dialect import Dialect

from aswritten.basics.errors import Problem
from aswritten.basics.names import spoken
from aswritten.core.following import inputs_behind
from aswritten.scenarios.actions import Action, Give
from aswritten.scenarios.descriptions import header_advice, step_advice
from aswritten.scenarios.features import ERRATUM, EVIDENCE, SKIP, WE_USE, Feature
from aswritten.scenarios.vocabulary import Vocabulary


def unreadable(path: Path, text: str, fault: Any) -> Problem:
    """Reword an error of the Gherkin parser for someone who writes no code."""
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
        advice = "Join its words with hyphens. Prose cannot start with @."
        return Problem(path, number, "a tag cannot hold a space", advice)
    if line.startswith(">"):
        advice = "Put it straight under a Feature, Rule or Scenario line."
        return Problem(path, number, "a quote cannot stand here", advice)
    code = language[1] if language and Dialect.for_name(language[1]) else "en"
    usual = "A file opens with `Feature:`, and prose goes before a scenario's steps."
    advice = header_advice(line, code) or step_advice(line, code) or usual
    return Problem(path, number, "this line is not a step, a table row or a heading that can stand here", advice)


def check_structure(feature: Feature, known: Vocabulary) -> None:
    seen: dict[str, int] = {}
    for scenario in feature.scenarios():
        first = seen.setdefault(scenario.name.casefold(), scenario.line)
        if first != scenario.line:
            message = f'the scenario at line {first} is also called "{scenario.name}"'
            scenario.problems.append(Problem(feature.path, scenario.line, message, "Give each a name of its own."))
        if all(step.in_background for step in scenario.steps) and SKIP not in scenario.examples[0].tags:
            advice = "Add steps that end with a Then, or tag it @skip."
            advice += " Prose cannot start with `Example:`." if scenario.name.endswith(".") else ""
            scenario.problems.append(Problem(feature.path, scenario.line, "this scenario has no steps", advice))
    feature.problems += _unused_background(feature, known)
    for scope, scenarios in feature.scopes():
        if not scenarios and not (scope is feature and feature.groups):
            message = f'"{scope.name}" has no scenario, so nothing checks it'
            feature.problems.append(Problem(feature.path, scope.line, message, "Add a Scenario under it."))
        if ERRATUM in scope.tags and not (scope.quotes and scope.labelled(WE_USE) and scope.labelled(EVIDENCE)):
            advice = f"Quote what is printed, then add lines that start with `{WE_USE}` and `{EVIDENCE}`."
            feature.problems.append(Problem(feature.path, scope.line, "this erratum is incomplete", advice))


def _unused_background(feature: Feature, known: Vocabulary) -> Iterator[Problem]:
    """Each input that a Background gives must be used by at least one of its scenarios."""
    given: dict[int, set[str]] = {}
    wanted: defaultdict[int, set[str]] = defaultdict(set)
    for scenario in feature.scenarios():
        shared = [step for step in scenario.steps if step.in_background]
        for example in scenario.examples if shared else ():
            actions = known.read(example.steps)
            if not all(isinstance(action, Action) for action in actions):
                return
            names = {name for action in actions if isinstance(action, Action) for name in action.reads}
            names = inputs_behind(known.system.worked_out, names)
            for step, action in zip(shared, actions, strict=False):
                parts = action.parts if isinstance(action, Action) else ()
                given[step.line] = {path[0] for part in parts if isinstance(part, Give) for path in part.inputs}
                wanted[step.line] |= names
    for line, names in given.items():
        for name in sorted(names - wanted[line]):
            yield Problem(feature.path, line, f"no scenario here uses the {spoken(name)}", "Correct or remove it.")

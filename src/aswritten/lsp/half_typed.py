"""Reading a feature around the cursor, when other lines of it do not parse yet."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from gherkin.dialect import Dialect

from aswritten.lsp.messages import Cursor
from aswritten.lsp.workspace import Rules
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Example, Feature, examples_in

_LANGUAGE = re.compile(r"(?m)^\s*#\s*language\s*:\s*([\w-]+)")
_MOST_TRIES = 5


class StepInStory(NamedTuple):
    """The step at `place` in an example. For an outline, that is its first row."""

    example: Example
    place: int


def _keywords(text: str, *kinds: str) -> list[str]:
    language = _LANGUAGE.search(text)
    dialect: Any = (language and Dialect.for_name(language[1])) or Dialect.for_name("en")
    return [keyword for kind in kinds for keyword in dialect.spec[kind]]


def end_of_keyword(cursor: Cursor) -> int | None:
    """The column at which a step's words start, if the cursor is there or past it."""
    keywords = sorted(_keywords(cursor.text, "given", "when", "then", "and", "but"), key=len, reverse=True)
    found = re.match(rf" *(?:{'|'.join(map(re.escape, keywords))}) *", re.sub(r"\s", " ", cursor.before))
    return found.end() if found else None


def readable_feature(cursor: Cursor, rules: Rules, lines: Sequence[str]) -> Feature:
    """Parse a feature, blanking the lines that stop the parser and trying again, a few times at most."""
    kept = [*lines]
    for _ in range(_MOST_TRIES):
        feature = read_feature(cursor.path, rules.system, rules.house_rule, text="\n".join(kept))
        if feature.groups or feature.quotes or not feature.problems:
            break
        faulty = {problem.line for problem in feature.problems}
        kept = ["" if number in faulty else line for number, line in enumerate(kept, 1)]
    return feature


def step_at(cursor: Cursor, rules: Rules, lines: Sequence[str]) -> StepInStory | None:
    # A Background's steps are found only through a scenario that follows it. If there is none yet, the second attempt
    # cuts the file after the cursor's line and adds an empty `Scenario:`.
    for attempt in (lines, [*lines[: cursor.line], f"{_keywords(cursor.text, 'scenario')[0]}: "]):
        for example in examples_in(readable_feature(cursor, rules, attempt)):
            for place, step in enumerate(example.steps):
                if step.line == cursor.line:
                    return StepInStory(example, place)
    return None

"""Playing a story step by step and showing each result, so that its writer need not guess a value for a Then."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from aswritten.basics.errors import FaultyFile, Mismatch, Mistake
from aswritten.basics.names import spoken, suggestion
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.dice.past_the_cut import NO_TOP, RestsOnTheCut
from aswritten.scenarios.actions import Action, Move
from aswritten.scenarios.advice import with_advice
from aswritten.scenarios.assertions import Assertion, Expect, Looking
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Step, examples_in, tidy
from aswritten.scenarios.playing import PlayMove
from aswritten.scenarios.state import State
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.values.domains import Domain
from aswritten.values.plain_data import as_data

_KEYWORD = re.compile(r"(?i)\s*(?:(given|when|then|and|but) )?(.*)", re.DOTALL)
_QUESTION = re.compile(r"(?i)(.+) (?:is|are) ?\?")


class Told(NamedTuple):
    """A step's words, and what the thing called `name` is after it. A Given has no name, and a question no words.

    For a Then, `holds` says whether it is true. It stays None for one that cannot be judged, and `fault` then says why.
    """

    words: str
    name: str = ""
    verdict: object = None
    holds: bool | None = None
    fault: str = ""


def steps_in_file(where: str, system: System) -> tuple[Path, Sequence[Step]]:
    """The scenario at `FILE:LINE`, or a file's only one."""
    name, line = found.groups() if (found := re.fullmatch(r"(.+):(\d{1,9})", where)) else (where, None)
    feature = read_feature(path := Path(name).resolve(), system)
    examples = [each for each in examples_in(feature) if line is None or each.scenario.line <= int(line)]
    if problems := feature.problems + (examples[-1].scenario.problems if examples else []):
        raise FaultyFile(problems)
    if not examples or (line is None and examples[1:]):
        choices = "\n".join(f"{name}:{each.line}  {each.title}" for each in examples_in(feature)[:12])
        raise Mistake("say which scenario is the story, by its line", choices)
    same = [each for each in examples if each.scenario is examples[-1].scenario]
    return path, next((each for each in same if str(each.line) == line), same[0]).steps


def typed_steps(texts: Sequence[str], first_line: int) -> list[Step]:
    steps = []
    for number, text in enumerate(texts, first_line):
        keyword, words = _KEYWORD.findall(text)[0]
        steps.append(
            Step(number, keyword.title(), keyword.lower() if keyword.lower() in ("when", "then") else "given", words)
        )
    return steps


class Story:
    def __init__(self, system: System, ruleset: Ruleset) -> None:
        self.state, self._known, self._ruleset = State(system, ruleset), vocabulary(system), ruleset
        self.told: list[Told] = []
        self._steps: list[Step] = []

    def tell(self, step: Step) -> None:
        """Play one step. A Then shows the value it looks at, and whether it holds. `… is ?` shows only the value."""
        state, words = self.state, f"{step.keyword} {step.text}".strip()
        state.step = step
        if question := _QUESTION.fullmatch(tidy(step.text)):
            self.told.append(Told(words, *self._seen(self.subject(question[1])[0], odds=False)))
            return
        # A sentence that only names someone has no parts.
        if not (parts := self._read(step).parts):
            self.told.append(Told(words))
        for number, action in enumerate(parts, 1):
            earlier = state.refusal
            self._do(action, words)
            if state.refusal and state.refusal is not earlier:
                return
            # Of the things that one sentence does, only the last is shown.
            if not action.asserts and number < len(parts):
                self.told.pop()

    def _read(self, step: Step) -> Action:
        self._steps.append(step)
        bound = self._known.read(self._steps)
        if isinstance(bound[-1], Mistake):
            bound = with_advice(self._known, self._ruleset, self._steps, bound, None)
        if isinstance(action := bound[-1], Mistake):
            raise Mistake(action.problem.message, action.problem.advice)
        return action

    def _do(self, action: Action, words: str) -> None:
        state = self.state
        if isinstance(action, Assertion):
            name, verdict = self._seen(action.looking, odds=not isinstance(action, Expect))
            self.told.append(Told(words, name, verdict, *self._judged(action)))
        elif isinstance(action, Move):
            action.run(state)
            verdict = state.refusal.raw if state.refusal else state.played(action.into)[1]
            self.told.append(Told(words, Looking(action.into).name, as_data(verdict)))
        elif isinstance(action, PlayMove):
            action.run(state)
            if state.refusal:
                refused = replace(state.refusal.raw, reason=state.refusal.raw.reason + state.instead())
                self.told.append(Told(words, spoken(action.move.name), refused))
            else:
                self.told.append(Told(words, *action.seen(state)))
        elif action.asserts:
            self.told.append(Told(words, "", None, *self._judged(action)))
        else:
            action.run(state)
            self.told.append(Told(words))

    def _judged(self, action: Action) -> tuple[bool | None, str]:
        try:
            action.run(self.state)
        except Mismatch as mismatch:
            return False, f"expected {mismatch.expected}, but got {mismatch.actual}"
        except Mistake as mistake:
            return None, mistake.problem.message
        except RestsOnTheCut:
            return None, f"{NO_TOP}, so this is left to `aswritten check`"
        return True, ""

    def subject(self, words: str) -> tuple[Looking, Domain]:
        nouns = self._known.nouns
        if not (found := nouns.looking(" of ".join(reversed(words.split("."))))):
            advice = suggestion(words, [*nouns.rules, *nouns.inputs])
            raise Mistake(f'{nouns.system.name} has no rule or input "{words}"', advice)
        return found

    def ask(self, looking: Looking, within: int | None) -> None:
        self.told.append(Told("", *self._seen(looking, odds=within is not None, within=within)))

    def _seen(self, looking: Looking, *, odds: bool, within: int | None = None) -> tuple[str, object]:
        odds = odds or not self.state.fixed.settles_the_play
        return looking.name, as_data(looking.at(self.state, odds=odds, within=within)[1])

"""What a step does. Every step, plain or in a game's own words, is one of these."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar

from aswritten.core.errors import Mismatch, Mistake
from aswritten.core.names import spoken
from aswritten.core.rules import AnyRule
from aswritten.core.settings import Setting
from aswritten.core.verdicts import NoValue, Odds, outcomes_of
from aswritten.core.wording import explain, fraction, percent
from aswritten.scenarios.expectations import Expectation
from aswritten.scenarios.state import Inputs, State, value_of


class Action:
    asserts: ClassVar[bool] = False

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        """The rules and claims that it asks directly."""
        return ()

    @property
    def reads(self) -> Iterable[str]:
        """The inputs that it would use, if given."""
        return ()

    def run(self, state: State) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Give(Action):
    inputs: Inputs

    def run(self, state: State) -> None:
        for path, raw in self.inputs.items():
            state.give(path, raw)


@dataclass(frozen=True)
class FixDice(Action):
    totals: tuple[object, ...]

    def run(self, state: State) -> None:
        state.dice = [state.note(total) for total in self.totals]


@dataclass(frozen=True)
class SetValues(Action):
    settings: tuple[Setting, ...]

    def run(self, state: State) -> None:
        for setting in self.settings:
            state.set(setting)


@dataclass(frozen=True)
class Asking(Action):
    rule: AnyRule

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        return (self.rule,)

    @property
    def reads(self) -> Iterable[str]:
        return self.rule.inputs.fields


@dataclass(frozen=True)
class Play(Asking):
    into: str
    inputs: Inputs = field(default_factory=dict)

    def run(self, state: State) -> None:
        verdict = state.ask(self.rule, self.inputs, spend_dice=True)
        if isinstance(verdict, NoValue):
            state.refusal = state.note(verdict)
        else:
            state.refusal = None
            state.give((self.into,), verdict, self.rule)


@dataclass(frozen=True)
class Expect(Asking):
    part: tuple[str, ...]
    expected: Expectation
    inputs: Inputs = field(default_factory=dict)
    asserts = True

    def run(self, state: State) -> None:
        actual = value_of(state.ask(self.rule, self.inputs), self.part)
        if not self.expected.met_by(actual):
            raise Mismatch(self.expected.words, self.expected.explain(actual))


@dataclass(frozen=True)
class ExpectPlayed(Action):
    """A Then about the result of an earlier When.

    The result's type depends on which rule the When played, so `expecting` parses the expected value at run time.
    """

    name: str
    part: tuple[str, ...]
    expecting: Callable[[AnyRule], Expectation]
    asserts = True

    def run(self, state: State) -> None:
        rule, value = state.played(self.name)
        expected = self.expecting(rule)
        if not expected.met_by(actual := value_of(value, self.part)):
            raise Mismatch(expected.words, expected.explain(actual))


@dataclass(frozen=True)
class ExpectRefusal(Action):
    expected: Expectation
    asserts = True

    def run(self, state: State) -> None:
        if state.refusal is None:
            if not any(fact.played for fact in state.given):
                raise Mistake("nothing has been tried yet", "Put a When before this step.")
            raise Mismatch(self.expected.words, "a move that went ahead")
        refusal, state.refusal = state.refusal, None
        refusal.used = True
        if not self.expected.met_by(refusal.raw):
            raise Mismatch(self.expected.words, explain(refusal.raw))


@dataclass(frozen=True)
class ExpectChance(Asking):
    part: tuple[str, ...]
    outcome: Expectation
    expected: Expectation
    inputs: Inputs = field(default_factory=dict)
    asserts = True

    def run(self, state: State) -> None:
        verdict = state.ask(self.rule, self.inputs, odds=True)
        if isinstance(verdict, NoValue):
            raise Mismatch(f"a chance of {self.expected.words}", explain(verdict))
        chances = outcomes_of(verdict).items()
        chance = sum((p for outcome, p in chances if self.outcome.met_by(value_of(outcome, self.part))), Fraction(0))
        if not self.expected.met_by(chance):
            exact = fraction(chance)
            actual = percent(chance) + (f" ({exact})" if len(exact) < 40 else "")
            raise Mismatch(_with_percent(self.expected.words), actual)
        # A bound must hold even if any of the unspecified or GM outcomes turned out to be the one asked about.
        unknown = verdict.unknown if isinstance(verdict, Odds) and not self.outcome.of_verdict else Fraction(0)
        reachable = [chance + unknown, *(bound for bound in self.expected.bounds if chance < bound < chance + unknown)]
        if self.expected.bounds and not all(map(self.expected.met_by, reachable)):
            raise Mismatch(self.expected.words, f"{percent(chance)}, with {percent(unknown)} more unsettled")


def _with_percent(words: str) -> str:
    return f"{percent(Fraction(words))} ({words})" if re.fullmatch(r"\d+/\d+", words) else words


@dataclass(frozen=True)
class ExpectRounds(Asking):
    expected: Expectation
    asserts = True

    def run(self, state: State) -> None:
        verdict = state.ask(self.rule, {}, odds=True)
        rounds = verdict.rounds if isinstance(verdict, Odds) else None
        if rounds is None:
            actual = f"no average: the {spoken(self.rule.name)} is {explain(verdict)}"
            raise Mismatch(f"{self.expected.words} rounds", actual)
        if not self.expected.met_by(rounds):
            raise Mismatch(f"{self.expected.words} rounds", f"about {float(rounds):.3f} rounds")

"""What a step does. Every step, plain or in a game's own words, is one of these."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar

from aswritten.core.mistakes import Mistake
from aswritten.core.names import spoken
from aswritten.core.rules import AnyRule
from aswritten.core.settings import Setting
from aswritten.core.verdicts import NoValue, Odds, outcomes_of
from aswritten.core.wording import explain, fraction, percent
from aswritten.scenarios.expectations import Expectation
from aswritten.scenarios.scene import Inputs, Scene, value_of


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

    def run(self, scene: Scene) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Give(Action):
    inputs: Inputs

    def run(self, scene: Scene) -> None:
        for path, raw in self.inputs.items():
            scene.give(path, raw)


@dataclass(frozen=True)
class FixDice(Action):
    totals: tuple[object, ...]

    def run(self, scene: Scene) -> None:
        scene.dice = [scene.note(total) for total in self.totals]


@dataclass(frozen=True)
class SetValues(Action):
    settings: tuple[Setting, ...]

    def run(self, scene: Scene) -> None:
        for setting in self.settings:
            scene.set(setting)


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

    def run(self, scene: Scene) -> None:
        verdict = scene.ask(self.rule, self.inputs, spend_dice=True)
        if isinstance(verdict, NoValue):
            scene.refusal = scene.note(verdict)
        else:
            scene.refusal = None
            scene.give((self.into,), verdict, self.rule)


@dataclass(frozen=True)
class Expect(Asking):
    part: tuple[str, ...]
    expected: Expectation
    inputs: Inputs = field(default_factory=dict)
    asserts = True

    def run(self, scene: Scene) -> None:
        actual = value_of(scene.ask(self.rule, self.inputs), self.part)
        if not self.expected.met_by(actual):
            raise scene.mismatch(self.expected.words, self.expected.explain(actual))


@dataclass(frozen=True)
class ExpectPlayed(Action):
    """About what a When left. Its type is known only then, so `expecting` reads the expectation late."""

    name: str
    part: tuple[str, ...]
    expecting: Callable[[AnyRule], Expectation]
    asserts = True

    def run(self, scene: Scene) -> None:
        rule, value = scene.played(self.name)
        expected = self.expecting(rule)
        if not expected.met_by(actual := value_of(value, self.part)):
            raise scene.mismatch(expected.words, expected.explain(actual))


@dataclass(frozen=True)
class ExpectRefusal(Action):
    expected: Expectation
    asserts = True

    def run(self, scene: Scene) -> None:
        if scene.refusal is None:
            if not any(fact.played for fact in scene.given):
                raise Mistake("nothing has been tried yet", "Put a When before this step.")
            raise scene.mismatch(self.expected.words, "a move that went ahead")
        refusal, scene.refusal = scene.refusal, None
        refusal.used = True
        if not self.expected.met_by(refusal.raw):
            raise scene.mismatch(self.expected.words, explain(refusal.raw))


@dataclass(frozen=True)
class ExpectChance(Asking):
    part: tuple[str, ...]
    outcome: Expectation
    expected: Expectation
    inputs: Inputs = field(default_factory=dict)
    asserts = True

    def run(self, scene: Scene) -> None:
        verdict = scene.ask(self.rule, self.inputs, odds=True)
        if isinstance(verdict, NoValue):
            raise scene.mismatch(f"a chance of {self.expected.words}", explain(verdict))
        chances = outcomes_of(verdict).items()
        chance = sum((p for outcome, p in chances if self.outcome.met_by(value_of(outcome, self.part))), Fraction(0))
        if not self.expected.met_by(chance):
            exact = fraction(chance)
            actual = percent(chance) + (f" ({exact})" if len(exact) < 40 else "")
            raise scene.mismatch(_with_percent(self.expected.words), actual)
        # A bound is a promise, and what the book leaves open could yet break it.
        unknown = verdict.unknown if isinstance(verdict, Odds) and not self.outcome.of_verdict else Fraction(0)
        if self.expected.is_bound and not self.expected.met_by(chance + unknown):
            raise scene.mismatch(self.expected.words, f"{percent(chance)}, with {percent(unknown)} more unsettled")


def _with_percent(words: str) -> str:
    numerator, slash, denominator = words.partition("/")
    if slash and numerator.isdigit() and denominator.isdigit():
        return f"{percent(Fraction(words))} ({words})"
    return words


@dataclass(frozen=True)
class ExpectRounds(Asking):
    expected: Expectation
    asserts = True

    def run(self, scene: Scene) -> None:
        verdict = scene.ask(self.rule, {}, odds=True)
        rounds = verdict.rounds if isinstance(verdict, Odds) else None
        if rounds is None:
            actual = f"no average: the {spoken(self.rule.name)} is {explain(verdict)}"
            raise scene.mismatch(f"{self.expected.words} rounds", actual)
        if not self.expected.met_by(rounds):
            raise scene.mismatch(f"{self.expected.words} rounds", f"about {float(rounds):.3f} rounds")

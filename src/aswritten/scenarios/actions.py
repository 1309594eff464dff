"""What a Given or a When does, whether it is plain or in a game's own words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from aswritten.core.rules import AnyRule
from aswritten.core.settings import Setting
from aswritten.formulas.tactics import with_tactic
from aswritten.scenarios.facts import Inputs
from aswritten.scenarios.state import State


class Action:
    asserts: ClassVar[bool] = False

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        """The rules and claims that this step asks directly."""
        return ()

    @property
    def reads(self) -> Iterable[str]:
        """The names of the inputs that this step would use, if the story gave them."""
        return ()

    @property
    def parts(self) -> tuple["Action", ...]:
        return (self,)

    def run(self, state: State) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Sentence(Action):
    """An ordinary sentence. It does each of the steps that it was read as, whose words are in `read_as`."""

    actions: tuple[Action, ...]
    read_as: tuple[str, ...]

    @property
    def parts(self) -> tuple[Action, ...]:
        return self.actions

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        return tuple(subject for action in self.actions for subject in action.subjects)

    @property
    def reads(self) -> Iterable[str]:
        return [name for action in self.actions for name in action.reads]

    def run(self, state: State) -> None:
        before = state.refusal
        for action in self.actions:
            action.run(state)
            # A later move must not hide that this one was refused.
            if state.refusal and state.refusal is not before:
                return


@dataclass(frozen=True)
class Imply(Action):
    """Inputs that a noun implies, as "a jet" implies an air vehicle. A Given overrides them, and they may go unused."""

    inputs: Inputs

    def run(self, state: State) -> None:
        for path, raw in self.inputs.items():
            if not any(path[1:][: len(fact.path)] == fact.path for fact in state.facts.get(path[0], ())):
                state.given.remove(state.give(path, raw))


@dataclass(frozen=True)
class Premise(Action):
    """A figure that a Given quotes. It is checked as in a Then, but the scenario still needs a Then of its own."""

    check: Action

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        return self.check.subjects

    @property
    def reads(self) -> Iterable[str]:
        return self.check.reads

    def run(self, state: State) -> None:
        self.check.run(state)


@dataclass(frozen=True)
class Give(Action):
    inputs: Inputs

    def run(self, state: State) -> None:
        for path, raw in self.inputs.items():
            state.give(path, raw)


@dataclass(frozen=True)
class Fix(Action):
    """Fixes what chance will give. `what` names the list of `Fixed` to fill: "totals", "faces" or "cards"."""

    what: str
    values: tuple[object, ...]

    def run(self, state: State) -> None:
        setattr(state.to_fix(), self.what, [state.note(value) for value in self.values])


@dataclass(frozen=True)
class FixChoices(Action):
    who: str
    options: tuple[str, ...]

    def run(self, state: State) -> None:
        state.to_fix().choices[self.who] = [state.note(option) for option in self.options]


@dataclass(frozen=True)
class FixTactic(Action):
    who: str
    formula: str

    def run(self, state: State) -> None:
        state.ruleset = with_tactic(state.ruleset, state.system, self.who, self.formula)
        state.tactics.append(state.note(self.formula))


@dataclass(frozen=True)
class SetValues(Action):
    settings: tuple[Setting, ...]

    def run(self, state: State) -> None:
        for setting in self.settings:
            state.set(setting)


@dataclass(frozen=True)
class Move(Action):
    rule: AnyRule
    into: str
    inputs: Inputs = field(default_factory=dict)
    keeps: str = ""

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        return (self.rule,)

    @property
    def reads(self) -> Iterable[str]:
        return self.rule.inputs.fields

    def run(self, state: State) -> None:
        state.play(self.rule, self.into, self.inputs)
        if self.keeps and not state.refusal:
            state.give((self.keeps,), self.inputs[self.keeps,]).used = True

"""How a rule rolls dice. What they show is up to the roller in force: a scenario's totals, or every outcome in turn."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar, cast

from aswritten.core import limits
from aswritten.core.errors import Mistake, TooBig
from aswritten.core.ruleset import Holding
from aswritten.core.verdicts import NoAnswer
from aswritten.core.watchdog import watched
from aswritten.dice.pools import Pool

S = TypeVar("S")
R = TypeVar("R")


class Roller(Protocol):
    def roll(self, pool: Pool) -> int: ...

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any: ...


roller_in_force: ContextVar[Roller | None] = ContextVar("roller", default=None)


def roller() -> Roller:
    if (current := roller_in_force.get()) is None:
        raise Mistake("this rule rolls dice", "Ask for its odds(...) in place of calling it.")
    return current


def roll(pool: Pool) -> int:
    """The pool's total: the one that a scenario fixed, or each in turn when odds are worked out."""
    return (roller_in_force.get() or roller()).roll(pool)


@dataclass(frozen=True, slots=True)
class Finished(Generic[R]):
    """What a round gives, in place of the next state, when the process is over."""

    outcome: R


def play_out(one_round: Callable[[S], S | Finished[R]], start: S) -> R:
    """Play rounds from `start` until one gives `Finished`. States must be hashable."""
    return cast(R, roller().play_out(one_round, start))


@watched
def verdict_of(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except NoAnswer as no_answer:
        return no_answer.verdict


class FixedDice:
    """Dice whose totals someone else chooses: a scenario, or a search for a sequence of play."""

    def __init__(self, next_total: Callable[[Pool], int]) -> None:
        self.next_total = next_total

    def roll(self, pool: Pool) -> int:
        return self.next_total(pool)

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        state = start
        for _ in range(limits.PROCESS_STATES):
            if isinstance(state := one_round(state), Finished):
                return state.outcome
        raise TooBig(f"this process is still going after the limit of {limits.PROCESS_STATES:,} rounds")

    def verdict(self, function: Callable[..., object], arguments: tuple[object, ...]) -> object:
        with Holding(roller_in_force, self):
            return verdict_of(function, arguments)

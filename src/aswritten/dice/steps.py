"""A process that is solved a move at a time, and not a round at a time. That is how a scene is played."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from aswritten.dice.plays import Plays
from aswritten.dice.work import Work

# Takes a rule and its inputs, and gives the tree of every way that the call's dice can fall, with the result of each.
EveryFall = Callable[..., Plays]
# The chances, as floats, and what each leads to.
Falls = tuple[Sequence[float], Sequence[Any]]
CERTAIN = (1.0,)
# When a choice in a scene is reported, the state in which it is made (a `Moment`) is shown as a record with this name.
STATE = "state of play"


class Moment(tuple[Any, ...]):
    """A state of a scene: whose turn it is, or None between rounds, and then a value for each of `names`."""

    __slots__ = ()
    names: ClassVar[tuple[str, ...]] = ()


def moment_of(names: tuple[str, ...]) -> type[Moment]:
    return type("Moment", (Moment,), {"__slots__": (), "names": names})


def is_mid_round(state: object) -> bool:
    return isinstance(state, Moment) and state[0] is not None


class Choice(NamedTuple):
    who: object
    wants: object
    names: Sequence[object]


class Stepper(ABC):
    """A process in the form that is quickest for many states. It adds what each step costs to its `work`."""

    start: Any
    work: Work

    @abstractmethod
    def step(self, state: Any) -> tuple[Choice | None, Sequence[Falls]]:
        """The choice in this state, if any, and each option's chances and next states. No choice means one option."""

    def ending(self, state: Any) -> object:
        """What play has come to, if it is over in this state."""
        return None

    @abstractmethod
    def starts_a_round(self, state: Any) -> bool: ...

    @abstractmethod
    def shown(self, state: Any) -> tuple[object, tuple[object, ...]]:
        """The state as the game has it, and the rolls and choices that have been made in it so far."""


class Steps(ABC):
    """A process that is played a move at a time. Equal instances must play alike, since they share cached solutions."""

    # How many outcomes of moves `plays` has gone through so far.
    work: int

    @abstractmethod
    def __call__(self, state: Any) -> Any:
        """One step, with the roller in force."""

    @abstractmethod
    def plays(self, state: Any, every_fall: EveryFall, shared: dict[object, Any]) -> Plays:
        """Every way that one step can go. This is quicker than replaying the step for each.

        `shared` is where it may keep work that other processes of the same question can use.
        """

    @abstractmethod
    def compiled(self, start: Any, work: Work, dice: Any = None) -> Stepper | None:
        """The process as a fast `Stepper`, or None if it cannot be compiled.

        With `dice`, a `RandomDice`, each step gives one random outcome in place of them all.
        """

"""Any process as a `Stepper`, from the tree of its round's plays."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from aswritten.dice.plays import Plays, Roll, falls_of
from aswritten.dice.steps import Choice, Falls, Stepper, is_mid_round
from aswritten.dice.work import Work
from aswritten.values.verdicts import NoValue

_ILLEGAL = NoValue("illegal", "")
# The work charged for each roll or result in the tree of a round's plays. The unit is roughly the time that one step
# of a compiled scene takes.
_STEPS_IN_A_PLAY = 2


@dataclass(frozen=True, eq=False, slots=True)
class _Midway:
    """A choice in the middle of a round, made into a state. `after` has the round's rolls and choices so far."""

    state: Any
    after: tuple[object, ...]
    choice: Choice
    options: Sequence[Falls]


class RoundSteps(Stepper):
    def __init__(self, start: Any, play: Callable[[Any], Plays], work: Work) -> None:
        self.start, self._play, self.work = start, play, work

    def step(self, state: Any) -> tuple[Choice | None, Sequence[Falls]]:
        if type(state) is not _Midway:
            self.work.add(_STEPS_IN_A_PLAY * len(plays := self._play(state)))
            if any(type(node) is Roll and node.chooser for node in plays):
                plays = _up_to_choices(iter(plays), state, ())
            if type(state := plays[0]) is not _Midway:
                return None, [falls_of(plays)]
        return state.choice, state.options

    def starts_a_round(self, state: Any) -> bool:
        return type(state) is not _Midway and not is_mid_round(state)

    def shown(self, state: Any) -> tuple[object, tuple[object, ...]]:
        return (state.state, state.after) if type(state) is _Midway else (state, ())


def _up_to_choices(rest: Iterator[object], state: Any, after: tuple[object, ...]) -> Plays:
    """The next branch of some plays, with a `_Midway` standing for each choice and all that follows it."""
    if type(roll := next(rest)) is not Roll:
        return (roll,)
    branches = [_up_to_choices(rest, state, (*after, shown)) for shown in roll.outcomes]
    if not roll.chooser:
        return roll, *(node for branch in branches for node in branch)
    options = dict(zip(roll.outcomes, map(falls_of, branches), strict=True))
    # Drop an option that is illegal however the dice fall, unless they all are.
    legal = {name: falls for name, falls in options.items() if any(each != _ILLEGAL for each in falls[1])} or options
    return (_Midway(state, after, Choice(*roll.chooser, (*legal,)), (*legal.values(),)),)

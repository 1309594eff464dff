"""A big process as a graph: its states numbered, and its chances as floats."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import TooBigToSolve
from aswritten.basics.progress import with_progress
from aswritten.dice.rolling import Finished
from aswritten.dice.steps import Choice, Stepper
from aswritten.values.verdicts import NEVER_ENDS, NoValue

# The chances, and the node that each leads to.
Row = tuple[Sequence[Any], Sequence[int]]
TRAPPED = -1
_STATES_AT_A_TIME = 100
# A large state costs one more step of work for each this many numbers that it holds.
_NUMBERS_IN_A_STEP = 20


class Graph(dict[Any, int]):
    """Gives each state's number, and numbers a new one when it is first asked for. The start is 0.

    Endings are numbered below 0, so that they index the end of a list.
    `options` has a row for each option of each expanded state. `choices` says who chooses, in states with a choice.
    """

    def __init__(self, stepper: Stepper) -> None:
        super().__init__({stepper.start: 0, NEVER_ENDS: TRAPPED})
        self.stepper, self.states, self.endings = stepper, [stepper.start], list[Any]([NEVER_ENDS])
        self.options: list[Sequence[Row]] = [()]
        self.choices: dict[int, Choice] = {}
        self.work, self._next, self.is_sized = stepper.work, 0, False

    def __missing__(self, state: Any) -> int:
        if type(state) is Finished or type(state) is NoValue:
            self.endings.append(state)
            number = -len(self.endings)
        elif ending := self.stepper.ending(state):
            number = self[ending]
        else:
            number = len(self.states)
            self.states.append(state)
            self.options.append(())
        self[state] = number
        return number

    @property
    def is_complete(self) -> bool:
        return self._next == len(self.states)

    def expand(self, node: int) -> Sequence[Row]:
        if not self.options[node]:
            self._expand(range(node, node + 1))
        return self.options[node]

    def explore(self, most_states: int, most_work: int) -> bool:
        """Expand states, nearest first. True once all are expanded, or False if either limit is passed before that."""
        for node in with_progress(self._batches(most_states, most_work), "Finding states", _STATES_AT_A_TIME):
            before = len(self.states)
            self._next = min(node + _STATES_AT_A_TIME, before)
            self._expand(range(node, self._next))
            # Charge work for large states: a growing list or number would fill the memory before the limit on states.
            self.work.add((len(self.states) - before) * (_numbers_in(self.states[-1]) // _NUMBERS_IN_A_STEP))
        return self.is_complete

    def _batches(self, most_states: int, most_work: int) -> Iterator[int]:
        while self._next < len(self.states) <= most_states and self.work.done <= most_work:
            yield self._next

    def _expand(self, nodes: range) -> None:
        stepper, options, number = self.stepper, self.options, self.__getitem__
        for node in nodes:
            if options[node]:
                continue
            choice, falls = stepper.step(self.states[node])
            if choice:
                self.choices[node] = choice
                options[node] = [(chances, (*map(number, afters),)) for chances, afters in falls]
            else:
                options[node] = ((falls[0][0], (*map(number, falls[0][1]),)),)
        if len(self.states) > limits.BOUNDED_STATES:
            raise too_many_states()

    def targets(self) -> Callable[[int], Any]:
        options = self.options
        return lambda node: rows[0][1] if len(rows := options[node]) == 1 else chain(*[row[1] for row in rows])


def too_many_states() -> TooBigToSolve:
    return TooBigToSolve(f"this process is past the limit of {limits.BOUNDED_STATES:,} states")


def _numbers_in(value: Any) -> int:
    if isinstance(value, tuple | frozenset):
        return 1 + sum(map(_numbers_in, value))
    if dataclasses.is_dataclass(value):
        return sum(_numbers_in(getattr(value, field.name)) for field in dataclasses.fields(value))
    return 1 + (value.bit_length() // 64 if isinstance(value, int) else len(value) // 8 if type(value) is str else 0)

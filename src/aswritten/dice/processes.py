"""An absorbing Markov chain, solved exactly by removing one state at a time."""

import math
from dataclasses import dataclass
from fractions import Fraction

from aswritten.core import limits
from aswritten.core.errors import TooBig

TRAPPED = -1


@dataclass(slots=True)
class Exits:
    """Whole-number weights of the ways out of a state. `rounds` is on the same scale.

    States are numbered from 0, and endings below TRAPPED.
    """

    weights: dict[int, int]
    rounds: int


def solve(states: list[Exits]) -> tuple[dict[int, int], Fraction]:
    """The weight of each ending from state 0, and the average number of rounds to reach one."""
    entrances: list[set[int]] = [set() for _ in states]
    for number, state in enumerate(states):
        for target in state.weights:
            if target >= 0:
                entrances[target].add(number)
    work = 0
    for number in reversed(range(len(states))):
        gone = states[number]
        # Staying put only takes time, which `rounds` keeps; the other exits share its weight.
        gone.weights.pop(number, None)
        gone.weights = gone.weights or {TRAPPED: 1}
        total = sum(gone.weights.values())
        for source in entrances[number]:
            if source < number:
                _bypass(states[source], number, gone, total)
                work += len(states[source].weights) * (1 + total.bit_length() // 256) ** 2
                for target in gone.weights:
                    if target >= 0:
                        entrances[target].add(source)
        if work > limits.PROCESS_WORK:
            raise TooBig(f"solving this process is past the limit of {limits.PROCESS_WORK:,} steps")
    return states[0].weights, Fraction(states[0].rounds, sum(states[0].weights.values()))


def _bypass(state: Exits, number: int, gone: Exits, total: int) -> None:
    through = state.weights.pop(number)
    weights = {target: weight * total for target, weight in state.weights.items()}
    for target, weight in gone.weights.items():
        weights[target] = weights.get(target, 0) + through * weight
    rounds = state.rounds * total + through * gone.rounds
    common = math.gcd(rounds, *weights.values())
    state.weights = {target: weight // common for target, weight in weights.items()}
    state.rounds = rounds // common

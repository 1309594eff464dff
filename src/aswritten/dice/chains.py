"""An absorbing Markov chain, solved exactly by removing one state at a time."""

import math
from dataclasses import dataclass

from aswritten.basics import limits
from aswritten.basics.errors import TooBigToSolve

# The number of the ending "never ends", for a state from which no real ending can be reached.
TRAPPED = -1


@dataclass(slots=True)
class Exits:
    """Where a state can lead: the number of ways to each state (numbered from 0) and ending (numbered below 0).

    `rounds`, divided by the sum of the ways, is the average number of rounds played before leaving this state.
    """

    ways: dict[int, int]
    rounds: int


def solve(states: list[Exits]) -> None:
    """Reroute exits until each state leads only to endings and to earlier states. State 0 is then solved."""
    entrances: list[set[int]] = [set() for _ in states]
    for number, state in enumerate(states):
        for target in state.ways:
            if target >= 0:
                entrances[target].add(number)
    work = 0
    for number in reversed(range(len(states))):
        gone = states[number]
        # Drop an exit back to the same state, which changes no odds. `rounds` is then shared among fewer ways, which
        # adds the time spent looping to the average.
        gone.ways.pop(number, None)
        gone.ways = gone.ways or {TRAPPED: 1}
        for source in entrances[number]:
            if source < number:
                work = _bypass(states[source], number, gone, work)
                for target in gone.ways:
                    if target >= 0:
                        entrances[target].add(source)


def solve_the_rest(states: list[Exits]) -> None:
    """After `solve`, make every state lead straight to the endings."""
    work = 0
    for state in states:
        for earlier in [target for target in state.ways if target >= 0]:
            work = _bypass(state, earlier, states[earlier], work)


def _bypass(state: Exits, number: int, gone: Exits, work: int) -> int:
    """Replace a state's exit to `gone` with the exits of `gone`. Gives the work done so far."""
    through, total = state.ways.pop(number), sum(gone.ways.values())
    ways = {target: count * total for target, count in state.ways.items()}
    for target, count in gone.ways.items():
        ways[target] = ways.get(target, 0) + through * count
    rounds = state.rounds * total + through * gone.rounds
    common = math.gcd(rounds, *ways.values())
    state.ways = {target: count // common for target, count in ways.items()}
    state.rounds = rounds // common
    work += len(ways) * (1 + total.bit_length() // 256) ** 2
    if work > limits.PROCESS_WORK:
        raise TooBigToSolve(f"solving this process is past the limit of {limits.PROCESS_WORK:,} steps")
    return work

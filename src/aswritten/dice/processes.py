"""A process of many rounds: its states are explored once, and solved once for all the starts among them."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from types import FunctionType
from typing import Any

from aswritten.core import limits
from aswritten.core.errors import TooBig
from aswritten.core.ruleset import CACHED_FUNCTION
from aswritten.core.verdicts import NEVER_ENDS, NoValue
from aswritten.core.wording import short_digest
from aswritten.dice import chains
from aswritten.dice.plays import Plays, Roll, roll_by_roll, ways_to
from aswritten.dice.rolling import Finished

OneRound = Callable[[Any], Any]
_DEEPEST_CLOSURE = 8


class _Round:
    """What can come of one state's round."""

    def __init__(self, plays: Plays) -> None:
        self.plays = plays
        self.ways = ways_to(plays)[0]
        self.next_states = [after for after in self.ways if not _is_ending(after)]


class Processes:
    """What is known of the processes met so far. It is good for one ruleset only."""

    def __init__(self) -> None:
        self._explored: dict[object, tuple[dict[Any, _Round], dict[Any, _Solution], OneRound]] = {}
        # Different inputs often come to the same rounds, as when only the gap between two speeds counts.
        self._rounds: dict[Plays, _Round] = {}
        self._solutions: dict[tuple[tuple[Any, _Round], ...], _Solution] = {}

    def endings(self, one_round: OneRound, start: Any, play: Callable[[OneRound, Any], Plays]) -> Roll:
        try:
            key = _identity(one_round, _DEEPEST_CLOSURE)
            known = self._explored.get(key) or self._explored.setdefault(key, ({}, {}, one_round))
        except (TypeError, ValueError):
            known = {}, {}, one_round
        rounds, solutions, _ = known
        if start not in solutions:
            states, seen = [start], {start}
            for state in states:
                if state not in rounds:
                    plays = play(one_round, state)
                    rounds[state] = self._rounds.get(plays) or self._rounds.setdefault(plays, _Round(plays))
                if not seen.issuperset(following := rounds[state].next_states):
                    states += [after for after in following if after not in seen]
                    seen.update(following)
                if len(states) > limits.PROCESS_STATES:
                    raise TooBig(f"this process is past the limit of {limits.PROCESS_STATES:,} states")
            table = tuple((state, rounds[state]) for state in states)
            solution = self._solutions.get(table) or self._solutions.setdefault(table, _Solution(dict(table)))
            solutions.update(dict.fromkeys(states, solution))
        return solutions[start].endings(start)


def _identity(thing: Any, depth: int) -> object:
    """Equal for two functions that have the same code and close over the same values, and so play the same rounds.

    A rule makes its round afresh for each start. Raises if it holds something, such as a list, that has no hash.
    """
    kind = type(thing)
    if not depth:
        raise ValueError("this function holds itself")
    if kind is FunctionType:
        held = [cell.cell_contents for cell in thing.__closure__ or ()]
        code = thing.__code__
        held += (thing.__defaults__ or ()) if code.co_argcount else ()
        held += (thing.__kwdefaults__ or {}).values() if code.co_kwonlyargcount else ()
        # The code's address stands for it, since hashing all of it is slow. `Processes` keeps it from being reused.
        return object.__hash__(code), *[v if type(v) is int else _identity(v, depth - 1) for v in held]
    if kind is CACHED_FUNCTION:
        return _identity(thing.__wrapped__, depth - 1)
    if kind is partial:
        parts = (thing.func, *thing.args, *thing.keywords.values())
        return kind, tuple(thing.keywords), *[_identity(part, depth - 1) for part in parts]
    return kind, thing


def _is_ending(after: object) -> bool:
    return isinstance(after, Finished | NoValue)


class _Solution:
    def __init__(self, rounds: dict[Any, _Round]) -> None:
        self._rounds = rounds
        self._numbers: dict[Any, int] = {NEVER_ENDS: chains.TRAPPED} | {state: n for n, state in enumerate(rounds)}
        for after in (after for each in rounds.values() for after in each.ways):
            self._numbers.setdefault(after, -len(self._numbers))
        self._exits = [
            chains.Exits({self._numbers[after]: ways for after, ways in each.ways.items()}, sum(each.ways.values()))
            for each in rounds.values()
        ]
        chains.solve(self._exits)
        self._endings: dict[Any, Roll] = {}

    def endings(self, start: Any) -> Roll:
        if start not in self._endings:
            exits = self._exits[self._numbers[start]]
            if max(exits.ways) >= 0:
                chains.solve_the_rest(self._exits)
            found = [after for after in (NEVER_ENDS, *self._in_order_from(start)) if self._numbers[after] in exits.ways]
            endings = [*dict.fromkeys(found)]
            ways = [exits.ways[self._numbers[ending]] for ending in endings]
            spelling = cache(partial(self._spelling, start))
            self._endings[start] = Roll(endings, ways, spelling, Fraction(exits.rounds, sum(ways)))
        return self._endings[start]

    def _in_order_from(self, start: Any) -> dict[Any, int]:
        """States and endings, numbered as play from this start meets them, whichever start was solved first."""
        met, order = [start], {start: 0}
        for state in met:
            for after in self._rounds[state].ways if state in self._rounds else ():
                if after not in order:
                    order[after] = len(met)
                    met.append(after)
        return order

    def _spelling(self, start: Any) -> str:
        order = self._in_order_from(start)
        rounds = (self._rounds[state].plays if state in self._rounds else () for state in order)
        return short_digest(str([plays and roll_by_roll(plays, lambda after: str(order[after])) for plays in rounds]))

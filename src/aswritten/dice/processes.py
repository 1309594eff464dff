"""A process of many rounds: its states are explored once, and solved once for all the starts among them."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache, cached_property, partial
from types import FunctionType
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import TooBigToSample, TooBigToSolve
from aswritten.core.ruleset import ruleset_in_force, tracing
from aswritten.dice import chains
from aswritten.dice.by_round import Chain, lengths_of
from aswritten.dice.graph import Graph
from aswritten.dice.plays import Plays, Roll, falls_of, spelt_by_number, ways_to
from aswritten.dice.pure_rounds import OneRound, guarded
from aswritten.dice.rolling import Finished, terms_in_force
from aswritten.dice.steps import Steps, is_mid_round
from aswritten.dice.work import Work
from aswritten.inspection.objects import CACHED_FUNCTION
from aswritten.values.plain_data import as_data
from aswritten.values.verdicts import NEVER_ENDS, UNFINISHED, Decision, NoValue
from aswritten.values.wording import short_digest

Play = Callable[[OneRound, Any], Plays]
_DEEPEST_CLOSURE = 8
_OUTCOMES_IN_A_STATE = 12
# Exact odds explore this many states of a scene without checking its size. Past that, the states are first counted on
# the scene's compiled form, which is much faster, to see whether exact odds are worth going on with.
FEW_STATES = 100


class _Round:
    """What can come of one state's round."""

    def __init__(self, plays: Plays) -> None:
        self.plays = plays
        self.ways = ways_to(plays)[0]
        self.has_a_choice = any(type(node) is Roll and node.chooser for node in plays)
        self.next_states = [after for after in self.ways if not _is_ending(after)]

    @cached_property
    def spelling(self) -> str:
        """A digest of which roll leads where. It is cached, since many starts pass through one round."""
        return spelt_by_number(self.plays, self.ways)


class Processes:
    """What is known of the processes met so far."""

    def __init__(self) -> None:
        self._explored: dict[object, tuple[dict[Any, _Round], dict[Any, _Solution], OneRound]] = {}
        # Identical rounds are stored once. Different inputs often give them,
        # as when only the gap between two speeds counts.
        self._rounds: dict[Plays, _Round] = {}
        self._solutions: dict[tuple[tuple[Any, _Round], ...], _Solution] = {}

    def endings(self, one_round: OneRound, start: Any, play: Play) -> Roll:
        return self.solution(one_round, start, play).endings(start)

    def solution(self, one_round: OneRound, start: Any, play: Play) -> "_Solution":
        try:
            key: object = ruleset_in_force.get(), _identity(one_round, _DEEPEST_CLOSURE)
            known = self._explored.get(key)
        except (TypeError, ValueError):
            key = known = None
        if known is None:
            known = {}, {}, guarded(one_round, None)
            self._explored |= {key: known} if key else {}
        rounds, solutions, first = known
        if start not in solutions:
            # `guarded` wraps a round to catch it mutating its closure or the start state. `first` already watches the
            # closure, and an int cannot be mutated, so an int start needs no new wrapper.
            one_round = first if type(start) is int or isinstance(first, Steps) else guarded(one_round, start)
            size = _Size(first, start) if isinstance(first, Steps) and terms_in_force.get().most_states else None
            states, seen = [start], {start}
            for state in states:
                if state not in rounds:
                    rounds[state] = self._round(play(one_round, state))
                if not seen.issuperset(following := rounds[state].next_states):
                    states += [after for after in following if after not in seen]
                    seen.update(following)
                if size:
                    size.refuse_if_too_big(len(states))
                if len(states) > limits.PROCESS_STATES:
                    raise _too_many_states()
            table = tuple((state, rounds[state]) for state in states)
            solution = self._solutions.get(table) or self._solutions.setdefault(table, _Solution(dict(table)))
            # An "up to the GM" or "unspecified" result is stored for this start alone. From another of the states,
            # play may never reach the point that the book leaves open.
            solutions.update(dict.fromkeys([start] if solution.unsettled else states, solution))
        return solutions[start]

    def _round(self, plays: Plays) -> _Round:
        # Two NoValues of one kind, such as two "illegal" verdicts, are equal whatever their reasons. So put the reason
        # in the key, or a round could be replaced by a cached one that gives a different reason.
        key = tuple([n.shape if type(n) is Roll else (n, n.reason) if type(n) is NoValue else n for n in plays])
        known = self._rounds.get(key) or self._rounds.setdefault(key, _Round(plays))
        # Rounds with a choice are shared only if their rolls show the same numbers,
        # since the report of a choice names them.
        if known.has_a_choice and known.plays != plays:
            return self._rounds.get(plays) or self._rounds.setdefault(plays, _Round(plays))
        return known


class _Size:
    """Refuses a scene with more states than the terms' `most_states`. Heavy work is counted as extra states."""

    def __init__(self, scene: Steps, start: Any) -> None:
        self._scene, self._start, self._work, self._is_counted = scene, start, scene.work, False

    def refuse_if_too_big(self, states: int) -> None:
        if (size := max(states, (self._scene.work - self._work) // _OUTCOMES_IN_A_STATE)) <= FEW_STATES:
            return
        most = terms_in_force.get().most_states or 0
        if size > most or not (self._is_counted or self._has_room(most)):
            raise TooBigToSample(f"this case has over {most:,} states, or as much work")

    def _has_room(self, most: int) -> bool:
        """Whether the scene may fit in `most` states, judged by its compiled form, which finds states much faster."""
        self._is_counted, work = True, 2 * most * _OUTCOMES_IN_A_STATE
        with tracing(None):
            compiled = self._scene.compiled(self._start, Work(work, "counting the states of this case"))
            return not compiled or Graph(compiled).explore(2 * most, work)


def _identity(thing: Any, depth: int) -> object:
    """Equal for two functions that have the same code and close over the same values, and so play the same rounds.

    A rule makes a new round function for each start, so `is` would not do. The key is unhashable if it holds a list.
    """
    kind = type(thing)
    if not depth:
        raise ValueError("this function holds itself")
    if kind is FunctionType:
        held = [cell.cell_contents for cell in thing.__closure__ or ()]
        code = thing.__code__
        held += (thing.__defaults__ or ()) if code.co_argcount else ()
        held += (thing.__kwdefaults__ or {}).values() if code.co_kwonlyargcount else ()
        # Identify the code by its address, which is quicker than hashing it.
        # `Processes` keeps it alive, so the address stays its own.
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
        self._with_choices, self._decisions, self.unsettled = rounds, dict[Any, list[Decision]](), None
        if any(each.has_a_choice for each in rounds.values()):
            # If play can end as "up to the GM" or "unspecified", options cannot be ranked: that verdict is the answer.
            results = (after for each in rounds.values() for after in each.ways if isinstance(after, NoValue))
            self.unsettled = next((after for after in results if after.kind in ("gm", "unspecified")), None)
            if self.unsettled:
                return
            # Imported here to keep start-up quick, since few games have choices.
            from aswritten.dice.best_play import best_play

            plays, self._decisions = best_play({state: each.plays for state, each in rounds.items()})
            rounds = {state: _Round(plays[state]) if each.has_a_choice else each for state, each in rounds.items()}
        self.rounds = rounds
        self._numbers: dict[Any, int] = {NEVER_ENDS: chains.TRAPPED} | {state: n for n, state in enumerate(rounds)}
        for after in (after for each in rounds.values() for after in each.ways):
            self._numbers.setdefault(after, -len(self._numbers))
        self._exits = [
            chains.Exits(
                {self._numbers[after]: ways for after, ways in each.ways.items()},
                0 if is_mid_round(state) else sum(each.ways.values()),
            )
            for state, each in rounds.items()
        ]
        chains.solve(self._exits)
        self._endings: dict[Any, Roll] = {}

    def endings(self, start: Any) -> Roll:
        if self.unsettled:
            return Roll([self.unsettled], [1])
        if start not in self._endings:
            exits = self._exits[self._numbers[start]]
            if max(exits.ways) >= 0:
                chains.solve_the_rest(self._exits)
            found = [
                after
                for after in (NEVER_ENDS, *_in_order_from(start, self.rounds))
                if self._numbers[after] in exits.ways
            ]
            endings = [*dict.fromkeys(found)]
            ways = [exits.ways[self._numbers[ending]] for ending in endings]
            spelling = cache(partial(self._spelling, start))
            # If play starts in the middle of a round, add 1 for that round: `exits.rounds` counts only those begun.
            length = Fraction(exits.rounds, sum(ways)) + is_mid_round(start)
            lengths = partial(self._lengths, start)
            self._endings[start] = Roll(endings, ways, spelling, length, self.decisions(start), lengths=lengths)
        return self._endings[start]

    def _lengths(self, start: Any) -> tuple[float, ...]:
        falls = cache(lambda state: falls_of(self.rounds[state].plays))
        return lengths_of(Chain(start, falls, _is_ending, lambda state: not is_mid_round(state)))

    def decisions(self, start: Any) -> tuple[Decision, ...]:
        """Every decision that play from this start could meet, whatever is chosen on the way."""
        if not self._decisions:
            return ()
        first = _first_round(start, self._with_choices)
        early = (
            each._replace(in_first_round=True, after=(*as_data(before), *each.after))
            for state, before in first.items()
            for each in self._decisions.get(state, ())
        )
        later = (state for state in _in_order_from(start, self._with_choices) if state not in first)
        return *early, *(each for state in later for each in self._decisions.get(state, ()))

    def _spelling(self, start: Any) -> str:
        order = _in_order_from(start, self.rounds)
        rounds = map(self.rounds.get, order)
        return short_digest(str([each and (each.spelling, *map(order.get, each.ways)) for each in rounds]))


def _first_round(start: Any, rounds: Mapping[Any, _Round]) -> dict[Any, tuple[object, ...]]:
    """Each state that play can reach before a new round starts, with the first choices found to lead there."""
    states, found = [start], {start: tuple[object, ...]()}
    for state in states:
        for choices, after in _with_choices(iter(rounds[state].plays), found[state]):
            if is_mid_round(after) and after not in found:
                found[after] = choices
                states.append(after)
    return found


def _with_choices(rest: Iterator[object], so_far: tuple[object, ...]) -> Iterator[tuple[tuple[object, ...], object]]:
    if type(node := next(rest)) is not Roll:
        yield so_far, node
        return
    for outcome in node.outcomes:
        yield from _with_choices(rest, (*so_far, outcome) if node.chooser else so_far)


def _in_order_from(start: Any, rounds: Mapping[Any, _Round]) -> dict[Any, int]:
    """States and endings, numbered as play from this start meets them, whichever start was solved first."""
    met, order = [start], {start: 0}
    for state in met:
        for after in rounds[state].ways if state in rounds else ():
            if after not in order:
                order[after] = len(met)
                met.append(after)
    return order


def _too_many_states() -> TooBigToSolve:
    advice = "Keep in the state only what bears on the ending, and cap any count that can grow for ever."
    return TooBigToSolve(f"exact odds of this process are past the limit of {limits.PROCESS_STATES:,} states", advice)


def _steps_of_round(start: Any, known: dict[Any, _Round], play: Callable[[Any], Plays]) -> dict[Any, _Round]:
    """The steps from a state until the next round starts. `known` has those met so far, and gains the new ones."""
    states, found = [start], {}
    for state in states:
        if state not in found:
            found[state] = known[state] = known.get(state) or _Round(play(state))
            states += filter(is_mid_round, found[state].next_states)
        if len(known) > limits.PROCESS_STATES:
            raise _too_many_states()
    return found


def _whole_round(start: Any, steps: Mapping[Any, _Round]) -> Mapping[Any, int]:
    """The ways to each ending, and to each state in which the next round starts."""
    if not any(map(is_mid_round, steps[start].next_states)):
        return steps[start].ways
    inside = {state: number for number, state in enumerate(steps) if is_mid_round(state)}
    outside = dict.fromkeys([NEVER_ENDS, *(to for each in steps.values() for to in each.ways if to not in inside)])
    numbers = inside | {to: chains.TRAPPED - number for number, to in enumerate(outside)}
    exits = [chains.Exits({numbers[to]: ways for to, ways in each.ways.items()}, 0) for each in steps.values()]
    chains.solve(exits)
    return {to: exits[0].ways[numbers[to]] for to in outside if numbers[to] in exits[0].ways}


def endings_within(limit: int, one_round: OneRound, start: Any, play: Play) -> Roll:
    """How things stand after `limit` rounds. Each side chooses as if the process were to be played to its end."""
    steps, rounds = dict[Any, _Round](), dict[Any, Mapping[Any, int]]()
    checked = guarded(one_round, start)
    going, ended = {start: Fraction(1)}, defaultdict[Any, Fraction](Fraction)
    length, work = Fraction(0), 0
    decisions: tuple[Decision, ...] = ()
    for _ in range(limit):
        length += sum(going.values())
        following = defaultdict[Any, Fraction](Fraction)
        for state, chance in going.items():
            if state not in rounds:
                if any(each.has_a_choice for each in _steps_of_round(state, steps, partial(play, checked)).values()):
                    solution = Processes().solution(one_round, start, play)
                    if solution.unsettled:
                        return solution.endings(start)
                    steps, decisions = dict(solution.rounds), solution.decisions(start)
                rounds[state] = _whole_round(state, _steps_of_round(state, steps, partial(play, checked)))
            ways = rounds[state]
            share = chance / sum(ways.values())
            for after, count in ways.items():
                (ended if _is_ending(after) else following)[after] += share * count
            work += len(ways) * (5 + share.denominator.bit_length() // 64)
            if work > limits.PROCESS_WORK:
                raise TooBigToSolve(f"so many rounds are past the limit of {limits.PROCESS_WORK:,} steps")
        going = following
    chances = {**ended, UNFINISHED: sum(going.values(), Fraction(0))} if going else ended
    scale = math.lcm(*(chance.denominator for chance in chances.values()))
    return Roll([*chances], [int(chance * scale) for chance in chances.values()], rounds=length, decisions=decisions)

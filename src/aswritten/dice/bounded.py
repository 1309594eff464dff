"""The odds of a process that is too big for fractions, in decimals with a guaranteed error.

All the probability begins at the start state, and flows on one strongly connected component at a time. Nothing is
subtracted, so each step of work changes a result by at most a few units of rounding, in proportion to its size.

No numeric library is used, since the browser has none and an impact must have the same bytes on every machine.
"""

import decimal
import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from itertools import islice
from operator import getitem, mul
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import TooBigToSolve
from aswritten.basics.progress import with_progress
from aswritten.dice.best_play import decision
from aswritten.dice.bounded_play import Arithmetic, BestPlay
from aswritten.dice.by_round import Chain, by_round, lengths_of
from aswritten.dice.components import components
from aswritten.dice.graph import TRAPPED, Graph, Row
from aswritten.dice.loops import Loop, NeedsMoreDigits, Trapped
from aswritten.dice.plays import LEAST_CHANCE, Roll
from aswritten.dice.sizing import refuse_if_far_too_big
from aswritten.dice.work import Work
from aswritten.values.verdicts import UNFINISHED, UNSETTLED, Decision, Rough

_FLOATS = Arithmetic(float, math.fsum, 2**-53, 1e-9)
_DIGITS = 50, 400, 4000
# The most relative error that one counted step of work can add to a result, in units of rounding (2**-53 for floats).
_UNITS_IN_A_STEP = 8
# These odds are promised to be within 1e-6 of the truth, and one solution may use half of that. The rest is kept for
# rounding when they are printed, and for a rule that plays two processes (two fights, say), whose errors add up.
_MOST_ERROR = 5e-7
_MOST_STEPS_IN_FLOATS = 1e100
_WAYS = 2**80
_NEGLIGIBLE = 1e-18
_FIRST_CHOICES, _LATER_CHOICES = 2000, 200


def bounded_endings(graph: Graph, within: int | None) -> Roll:
    """A process's endings, or how it stands after `within` rounds, which needs every state only if someone chooses."""
    if within is not None and not graph.choices and (found := _within(graph, within, None)):
        return found
    refuse_if_far_too_big(graph)
    graph.explore(limits.BOUNDED_STATES, limits.EXPLORING_WORK)
    # If play can end as "up to the GM" or "unspecified", options cannot be ranked, so that verdict is the answer.
    unsettled = [each for each in graph.endings if each in UNSETTLED]
    if graph.choices and unsettled:
        return Roll(unsettled[:1], [1])
    solution = _solved(graph)
    return (within is not None and _within(graph, within, solution)) or solution.as_a_roll()


def _solved(graph: Graph) -> "_Solution":
    """Solve in floats, which nearly always serve. If they are too coarse, use Decimals of more and more digits."""
    parts, work = (
        components(range(len(graph.states)), graph.targets()),
        Work(limits.SOLVING_WORK, "solving this process"),
    )
    try:
        return _Solution(graph, graph.options, parts, _FLOATS, work)
    except NeedsMoreDigits:
        # A chance too small for a float was rounded up to LEAST_CHANCE, and more digits cannot recover its true value.
        is_known = all(min(chances) > LEAST_CHANCE for rows in graph.options for chances, _ in rows)
    for digits in _DIGITS if is_known else ():
        with decimal.localcontext(decimal.Context(digits, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)):
            arithmetic = Arithmetic(_decimal, sum, Decimal(10) ** (2 - digits), Decimal(10) ** (-digits // 2))
            work.weight, exactly = 2 + digits**2 // 40_000, cache(_in_decimals)
            options = [[(exactly(chances), targets) for chances, targets in rows] for rows in graph.options]
            try:
                return _Solution(graph, options, parts, arithmetic, work)
            except NeedsMoreDigits:
                continue
    raise TooBigToSolve(f"this process is too slow to solve within the limit of {_DIGITS[-1]:,} digits")


def _decimal(number: Fraction | int) -> Decimal:
    return Decimal(number.numerator) / number.denominator


def _in_decimals(chances: Sequence[float]) -> list[Decimal]:
    total = sum(map(Decimal, chances))
    return [Decimal(chance) / total for chance in chances]


class _Solution:
    """A solved graph. `visits` has how often play is at each node on average, which for an ending is its chance."""

    def __init__(
        self, graph: Graph, options: Sequence[Sequence[Row]], parts: list[list[int]], arithmetic: Arithmetic, work: Work
    ) -> None:
        self.graph, self._arithmetic, self._work, before = graph, arithmetic, work, work.done
        self._best = best = BestPlay(graph, options, arithmetic, work) if graph.choices else None
        if best:
            best.solve(parts)
        self.chosen = best.chosen if best else [0] * len(options)
        self._rows = [*map(getitem, options, self.chosen)]
        self._reached = bytearray(len(options) + len(graph.endings))
        self.visits: list[Any] = [0] * len(self._reached)
        left_over = self._flow(parts)
        # The graph holds its chances as floats, so their rounding counts even when the solving is done in Decimals.
        rounding = graph.work.done * _FLOATS.unit + (work.done - before) * float(arithmetic.unit)
        self.error = _UNITS_IN_A_STEP * rounding + left_over
        starts = map(graph.stepper.starts_a_round, graph.states)
        self._rounds = arithmetic.add(map(mul, self.visits, starts))
        if arithmetic is _FLOATS and not max(self.visits) < _MOST_STEPS_IN_FLOATS:
            raise NeedsMoreDigits
        self._rounds_error = Fraction(self._rounds) * Fraction(self.error)
        self._rounds_error += Fraction(2 * left_over) * Fraction(self._most_steps(parts)) if left_over else 0
        if best:
            # Options treated as tied may differ slightly, so add the gap between the predicted and the played value.
            ends = slice(len(options), None)
            as_played = arithmetic.add(map(mul, self.visits[ends], best.values[ends]))
            self.error += float(best.error + abs(as_played - best.values[0]))
        if not self.error <= _MOST_ERROR:
            raise NeedsMoreDigits

    def _flow(self, parts: Sequence[list[int]]) -> float:
        """Fill in `visits`, from the start onwards. Returns the probability that iteration in loops left unassigned."""
        rows, visits, reached, left_over = self._rows, self.visits, self._reached, 0.0
        visits[0], reached[0] = self._arithmetic.number(1), 1
        for part in with_progress(parts[::-1], "Solving"):
            chances, targets = rows[node := part[0]]
            if len(part) > 1 or node in targets:
                left_over += self._through_a_loop(part)
            elif reached[node]:
                here = visits[node]
                for chance, to in zip(chances, targets):  # noqa: B905
                    visits[to] += here * chance
                    reached[to] = 1
        return left_over

    def _through_a_loop(self, part: Sequence[int]) -> float:
        rows, visits, reached, inside = self._rows, self.visits, self._reached, set(part)
        # Under best play, only some of a loop may be used.
        for node in (used := [node for node in part if reached[node]]):
            for to in rows[node][1]:
                if not reached[to]:
                    reached[to] = 1
                    used += [to] * (to in inside)
        if not used:
            return 0.0
        entering = {node: visits[node] for node in part if reached[node]}
        try:
            found = (loop := Loop({node: rows[node] for node in entering}, self._work)).visits(entering)
        except Trapped:
            visits[TRAPPED], reached[TRAPPED] = visits[TRAPPED] + self._arithmetic.add(entering.values()), 1
            for node in entering:
                rows[node] = (self._arithmetic.number(1),), (TRAPPED,)
            return 0.0
        for node, here in found.items():
            visits[node] = here
            for chance, to in zip(*rows[node]):  # noqa: B905
                if to not in inside:
                    visits[to] += here * chance
        return loop.left_over

    def _most_steps(self, parts: Sequence[list[int]]) -> float:
        """The most steps that play lasts on average from any state. It bounds the rounds that `_flow` left out."""
        rows, steps = self._rows, [0.0] * len(self.visits)
        for part in parts:
            own = {node: rows[node] for node in part if self._reached[node]}
            gains = {node: 1 + math.fsum(map(mul, row[0], map(steps.__getitem__, row[1]))) for node, row in own.items()}
            for node, total in Loop(own, self._work).totals(gains).items() if own else ():
                steps[node] = total
        return max(steps)

    def as_a_roll(self) -> Roll:
        graph = self.graph
        chances = {each: self.visits[graph[each]] for each in graph.endings if self._reached[graph[each]]}
        # If play starts in the middle of a round, add 1 for that round: `_rounds` counts only the rounds that begin.
        rounds = max(Fraction(1), Fraction(self._rounds) + (not graph.stepper.starts_a_round(graph.states[0])))
        rough = Rough("bounded", Fraction(self.error), self._rounds_error, len(graph.states), not graph.choices)
        return _roll(chances, rounds, rough, self.decisions(), partial(lengths_of, _chain(graph, self.chosen)))

    def decisions(self) -> tuple[Decision, ...]:
        """The decisions to report: the first round's, in whole layers up to `_FIRST_CHOICES`, then some later ones."""
        first: dict[int, tuple[object, ...]] = {}
        for layer in self._first_round() if self._best else ():
            if len(first) + len(layer) > _FIRST_CHOICES:
                break
            first |= layer
        early = (self._decision(node, before)._replace(in_first_round=True) for node, before in first.items())
        later = islice((node for node in sorted(self.graph.choices) if node not in first), _LATER_CHOICES)
        return tuple(each for each in (*early, *map(self._decision, later)) if each.worth[1:])

    def _first_round(self) -> Iterator[dict[int, tuple[object, ...]]]:
        """The first round's choices in layers: those with no earlier choice, then those with one, and so on.

        A layer maps each choice's node to the options that were taken on the way to it.
        """
        graph, layer, seen = self.graph, {0: tuple[object, ...]()}, {0}

        def onward(row: Row) -> list[int]:
            fresh = [to for to in dict.fromkeys(row[1]) if to >= 0 and to not in seen]
            seen.update(fresh)
            return [to for to in fresh if not graph.stepper.starts_a_round(graph.states[to])]

        while layer:
            for node in (nodes := [*layer]):
                if node not in graph.choices:
                    nodes += (fresh := onward(graph.options[node][0]))
                    layer |= dict.fromkeys(fresh, layer[node])
            yield (layer := {node: made for node, made in layer.items() if node in graph.choices})
            layer = {
                to: (*made, name)
                for node, made in layer.items()
                for name, row in zip(graph.choices[node].names, graph.options[node], strict=True)
                for to in onward(row)
            }

    def _decision(self, node: int, before: tuple[object, ...] = ()) -> Decision:
        best, choice = self._best, self.graph.choices[node]
        assert best
        state, after = self.graph.stepper.shown(self.graph.states[node])
        values = [*map(float, best.worths(node))]
        top = max(values) if best.sides[node] > 0 else min(values)
        # An option within the error bound of the best is reported as tied with the best.
        values = [top if abs(each - top) <= 2 * float(best.error) else each for each in values]
        worths = [Fraction(each) * best.scale for each in values]
        return decision(choice, state, after or before, worths, best.wishes)


def _chain(graph: Graph, chosen: Sequence[int] | None) -> Chain:
    def falls(node: int) -> Row:
        rows = graph.expand(node)
        if chosen is None and graph.choices:
            raise _MetAChoice
        return rows[chosen[node] if chosen else 0]

    return Chain(0, falls, lambda node: node < 0, lambda node: graph.stepper.starts_a_round(graph.states[node]))


class _MetAChoice(Exception):
    pass


def _within(graph: Graph, limit: int, solution: _Solution | None) -> Roll | None:
    """How play stands after `limit` rounds. None if play meets a choice and no `solution` says which option is best."""
    chances, rounds, going = dict[Any, float](), 0.0, 1.0
    work, chain = (
        Work(limits.EXPLORING_WORK, "following so many rounds"),
        _chain(graph, solution.chosen if solution else None),
    )
    try:
        for ended, left in with_progress(islice(by_round(chain, _NEGLIGIBLE, work), limit), "Playing rounds"):
            rounds, going = rounds + going, left
            for node, chance in ended.items():
                chances[graph.endings[-node - 1]] = chances.get(graph.endings[-node - 1], 0.0) + chance
    except _MetAChoice:
        return None
    error = (graph.work.done + work.done) * (_UNITS_IN_A_STEP * _FLOATS.unit + _NEGLIGIBLE)
    error += solution.error if solution else 0
    rough = Rough("bounded", Fraction(error), Fraction(error * limit), len(graph.states), has_every_outcome=False)
    chances |= {UNFINISHED: going} if going else {}
    return _roll(chances, Fraction(rounds), rough, solution.decisions() if solution else (), tuple)


def _roll(
    chances: dict[Any, Any], rounds: Fraction, rough: Rough, decisions: tuple[Decision, ...], lengths: Any
) -> Roll:
    # A Roll holds whole-number weights, not chances. Give each ending at least 1, so that a rare one stays possible.
    ways = [max(1, int(float(chance) * _WAYS)) for chance in chances.values()]
    return Roll([*chances], ways, rounds=rounds, decisions=decisions, rough=rough, lengths=lengths)

"""Best play in a big process, with a guaranteed bound on its error.

Each loop is solved by policy iteration, as in `best_play.py`, but in floats or Decimals. The result is then checked: if
no option gains more than `slack` in one step, and play with nearly best options lasts at most `steps` steps on average,
then the error in the values is bounded by a small multiple of `slack * steps`.
"""

from collections.abc import Iterable, Mapping, Sequence
from operator import mul
from typing import Any, NamedTuple

from aswritten.basics.progress import with_progress
from aswritten.dice.graph import Graph, Row
from aswritten.dice.loops import Loop, NeedsMoreDigits, Trapped
from aswritten.dice.stalling import refuse_a_stand_off, stalls, ways_out
from aswritten.dice.wishes import Wishes
from aswritten.dice.work import Work
from aswritten.values.verdicts import NEVER_ENDS

# Both are multiples of `Arithmetic.unit`, the relative error of one rounding. _ROUNDING is the error of one weighted
# sum. Two options whose values differ by no more than _TIE, relative to the better one, count as equally good.
_ROUNDING, _TIE = 4, 100
# For this many passes of policy iteration both sides switch options at once, which is quicker but might never settle.
_HASTY_ROUNDS = 4
_SMALL_LOOP, _FEW_STEPS = 50, 1000


class Arithmetic(NamedTuple):
    """`number` turns a fraction into a float or a Decimal, and `add` sums them. `unit` is their relative rounding.

    An option counts as nearly best if it is within `near` of the best.
    """

    number: Any
    add: Any
    unit: Any
    near: Any


class BestPlay:
    """`chosen` has the option to take at each node, and `values` its worth, to within `error`.

    Values are divided by `scale`, so that none is above 1 in size.
    """

    def __init__(self, graph: Graph, options: Sequence[Sequence[Row]], arithmetic: Arithmetic, work: Work) -> None:
        self._graph, self._options, self._arithmetic, self._work = graph, options, arithmetic, work
        self.wishes = wishes = Wishes(dict.fromkeys(choice[:2] for choice in graph.choices.values()))
        wishes.refuse_unless_among(graph.endings[1:])
        worths = [*map(wishes.value_of, graph.endings[1:])]
        self.scale, zero = max(map(abs, worths), default=1) or 1, arithmetic.number(0)
        self.values = (
            [zero] * len(options) + [arithmetic.number(each / self.scale) for each in reversed(worths)] + [zero]
        )
        self.chosen, self.sides, self.error = [0] * len(options), [0] * len(options), zero
        for node, choice in graph.choices.items():
            self.sides[node] = wishes.side_of(choice.who)
        self._staying = [0] * len(self.values)

    def solve(self, parts: Sequence[list[int]]) -> None:
        options, values, guess = self._options, self.values, 0
        for part in with_progress(parts, "Finding the best play"):
            node = part[0]
            if len(part) > 1 or any(node in targets for _, targets in options[node]):
                for each in part:
                    values[each] = guess
                self._solve_loop(part)
            elif side := self.sides[node]:
                values[node] = (max if side > 0 else min)(worths := self.worths(node))
                self.chosen[node] = self._ties(node, worths)[0]
            else:
                values[node] = self.worths(node)[0]
            guess = values[node]
        self.error += len(parts) * _ROUNDING * self._arithmetic.unit

    def worths(self, node: int, values: Any = None) -> list[Any]:
        add, value_of = self._arithmetic.add, (values or self.values).__getitem__
        return [add(map(mul, chances, map(value_of, targets))) for chances, targets in self._options[node]]

    def _ties(self, node: int, worths: Sequence[Any]) -> list[int]:
        top = max(worths) if self.sides[node] > 0 else min(worths)
        gap = abs(top) * _TIE * self._arithmetic.unit
        return [index for index, worth in enumerate(worths) if -gap <= worth - top <= gap]

    def _solve_loop(self, part: list[int]) -> None:
        values, sides, chosen, rounds = self.values, self.sides, self.chosen, 0
        tie = _TIE * self._arithmetic.unit
        self._sweep(part, (1, -1), tie)
        while True:
            if not (loop := self._evaluate(part)):
                for node in part:
                    values[node] = self._arithmetic.number(self.wishes.value_of(NEVER_ENDS) / self.scale)
                return
            worths = {node: self.worths(node) for node in part}
            slack, gaining = 0, set()
            for node, own in worths.items():
                top = max(own) if sides[node] > 0 else min(own)
                slack = max(slack, abs(top - values[node]), abs(own[chosen[node]] - values[node]))
                if abs(top - own[chosen[node]]) > tie * (1 if loop.left_over else abs(top)):
                    gaining.add(sides[node])
            if not gaining:
                break
            self._sweep(part, gaining if (rounds := rounds + 1) <= _HASTY_ROUNDS else [min(gaining)], tie)
            # Rounding can make two equal options each look better in turn, so slowly raise the gain needed to switch.
            tie += tie / 10
        self._settle(loop, worths, slack + _ROUNDING * self._arithmetic.unit)

    def _sweep(self, part: Sequence[int], switching: Any, tie: Any) -> None:
        """One sweep of value iteration, in which the sides in `switching` take any option that is strictly better."""
        values, chosen = self.values, self.chosen
        for node in part:
            worths, side = self.worths(node), self.sides[node]
            if side:
                top = max(worths) if side > 0 else min(worths)
                if side in switching and abs(top - worths[chosen[node]]) > tie * abs(top):
                    chosen[node] = worths.index(top)
            # While the maximiser switches, assume the minimiser's best reply, or the switches could go in a circle.
            values[node] = top if side < 0 and 1 in switching else worths[chosen[node]]

    def _evaluate(self, part: Sequence[int]) -> Loop | None:
        """Value each node under the chosen options, changing any that trap play in the loop. None if it has no exit."""
        values, options, chosen, add = self.values, self._options, self.chosen, self._arithmetic.add
        for node in part:
            values[node] = 0
        rows = {node: options[node][chosen[node]] for node in part}
        gains = {node: add(map(mul, row[0], map(values.__getitem__, row[1]))) for node, row in rows.items()}
        self._work.add(10 * len(part))
        try:
            for node, value in (loop := Loop(rows, self._work)).totals(gains).items():
                values[node] = value
        except Trapped:
            allowed = {node: [chosen[node], *range(len(options[node]))] for node in part}
            return self._evaluate(part) if self._head_out(self._targets(part), allowed) else None
        return loop

    def _targets(self, part: Iterable[int]) -> dict[int, list[Sequence[int]]]:
        return {node: [targets for _, targets in self._options[node]] for node in part}

    def _head_out(self, targets: Mapping[int, Sequence[Sequence[int]]], allowed: Mapping[int, Sequence[int]]) -> bool:
        found = ways_out(targets, allowed)
        for node, index in (found or {}).items():
            self.chosen[node] = index
        return found is not None

    def _settle(self, loop: Loop, worths: Mapping[int, Sequence[Any]], slack: Any) -> None:
        """Add the loop's error, and take the first of any options that are equally good."""
        if steps := len(worths) <= _SMALL_LOOP and self._steps_of_any_play(worths):
            for node, own in worths.items():
                self.chosen[node] = self._ties(node, own)[0] if self.sides[node] else 0
            self.error += slack * steps
            return
        values, width = self.values, self._arithmetic.near
        near = {node: [i for i, w in enumerate(own) if abs(w - values[node]) <= width] for node, own in worths.items()}
        if all(each == [self.chosen[node]] for node, each in near.items()):
            steps = max(loop.totals(dict.fromkeys(worths, 1)).values())
        elif all(self.chosen[node] in each for node, each in near.items()):
            targets = self._targets(worths)
            stalling = [*stalls(targets, near)]
            slack += max((max(found := [values[n] for n in stall]) - min(found) for stall in stalling), default=0)
            steps = self._steps_of_near_play(near, stalling)
            best = {node: sorted({*self._ties(node, own), self.chosen[node]}) for node, own in worths.items()}
            if stalling and 2 * slack * steps <= width:
                refuse_a_stand_off(targets, best, self.sides.__getitem__, self._state_at)
            self._head_out(targets, best)
        # The error bound, `2 * slack * steps`, assumes that play takes only options within `width` of the best.
        # If the bound is larger than `width`, an option that was left out might be the true best.
        if not (steps and 2 * slack * steps <= width):
            raise NeedsMoreDigits
        self.error += 2 * slack * steps

    def _state_at(self, node: int) -> object:
        return self._graph.stepper.shown(self._graph.states[node])[0]

    def _steps_of_any_play(self, part: Mapping[int, object]) -> Any:
        """A bound on the average steps spent in this loop, whatever is chosen. 0 if two quick sweeps find no bound."""
        staying, steps = self._staying, 0.0
        for node in part:
            staying[node] = 1
        for sweeps in (1, 2):
            for node in part:
                staying[node] = max(self.worths(node, staying))
            if (leaving := 1 - max(map(staying.__getitem__, part))) * _FEW_STEPS > sweeps * len(part):
                steps = sweeps * len(part) / leaving
                break
        for node in part:
            staying[node] = 0
        return steps

    def _steps_of_near_play(self, near: Mapping[int, Sequence[int]], stalling: Sequence[Sequence[int]]) -> Any:
        """The most steps that play with nearly best options lasts on average. The true figure is at most twice this.

        Each group in `stalling`, a set of nodes among which play could stay for ever, counts as one node.
        """
        heads = {node: node for node in near} | {node: stall[0] for stall in stalling for node in stall}
        options: dict[int, list[Row]] = {head: [] for head in heads.values()}
        for node, indexes in near.items():
            for chances, targets in map(self._options[node].__getitem__, indexes):
                if {*(merged := [heads.get(to, -1) for to in targets])} != {heads[node]}:
                    options[heads[node]].append((chances, merged))
        rows, add = {head: own[0] for head, own in options.items()}, self._arithmetic.add
        while True:
            steps, is_settled = Loop(rows, self._work).totals(dict.fromkeys(rows, 1)) | {-1: 0}, True
            if (most := max(steps.values())) * _TIE * self._arithmetic.unit > self._arithmetic.near:
                raise NeedsMoreDigits
            for head in (*options, *reversed(options)):
                after = [add(map(mul, chances, map(steps.__getitem__, targets))) for chances, targets in options[head]]
                if 2 * (max(after) - steps[head]) > -1:
                    rows[head], steps[head], is_settled = options[head][after.index(max(after))], 1 + max(after), False
            self._work.add(10 * len(near))
            if is_settled:
                return most

"""The linear equations of one loop of a Markov chain, in floats or Decimals.

States are removed one at a time, as in `chains.py`. Nothing is ever subtracted (the method of Grassmann, Taksar and
Heyman), so rounding stays tiny however slow the chain. Removal is costly in a tangled loop, so there the states that
are left are solved by iteration, if that converges quickly.
"""

from collections.abc import Mapping
from typing import Any

from aswritten.dice.graph import Row
from aswritten.dice.work import Work

Amounts = dict[int, Any]
_CHEAP, _FEW_STATES = 64, 60
# Iteration is done once the amount still to be passed between states is down to _NOTHING times what it was at first.
# It gives up unless that amount falls, on average, to _SHRINKS_TO times its size every _SWEEPS passes over the states.
_SWEEPS, _SHRINKS_TO, _NOTHING = 50, 0.3, 1e-17
_SMALLEST_FLOAT = 1e-150


class Trapped(Exception):
    """Play cannot leave some part of the loop."""


class NeedsMoreDigits(Exception):
    """The numbers in use are too coarse, or too narrow in range, to guarantee the answer."""


class Loop:
    """`rows` has each state's chances and targets. After a solve, `left_over` bounds what iteration left unassigned."""

    def __init__(self, rows: Mapping[int, Row], work: Work) -> None:
        self._work, self.left_over = work, 0.0
        self._onward: dict[int, Amounts] = {node: {} for node in rows}
        self._sources: dict[int, dict[int, None]] = {node: {} for node in rows}
        self._leaving: Amounts = {}
        # For each removed state: the chance of moving on from it, its links onward, and the links into it.
        self._removed: list[tuple[int, Any, Amounts, Amounts]] = []
        for node, (chances, targets) in rows.items():
            onward, leaving = self._onward[node], 0
            for chance, to in zip(chances, targets):  # noqa: B905
                if to not in rows:
                    leaving += chance
                elif to != node:
                    onward[to] = onward.get(to, 0) + chance
                    self._sources[to][node] = None
            self._leaving[node] = leaving
        self._is_in_floats = type(chance) is float
        self._remove(only_cheap=self._is_in_floats)

    def _remove(self, *, only_cheap: bool) -> None:
        """Remove first the states whose removal adds the fewest links."""
        onward, sources, most = self._onward, self._sources, 16
        while onward and not (only_cheap and most > _CHEAP and len(onward) > _FEW_STATES):
            for node in [*onward]:
                if len(onward[node]) * len(sources[node]) <= most:
                    self._bypass(node)
            most += most // 2

    def _bypass(self, node: int) -> None:
        onward, leaving, sources, inward = self._onward.pop(node), self._leaving[node], self._sources, {}
        if not (moving := self._moving(node, onward)):
            raise Trapped
        for to, chance in onward.items():
            onward[to] = share = chance / moving
            del sources[to][node]
            if share < _SMALLEST_FLOAT and self._is_in_floats:
                raise NeedsMoreDigits
        if self._is_in_floats and 0 < leaving < _SMALLEST_FLOAT:
            raise NeedsMoreDigits
        for source in sources.pop(node):
            row = self._onward[source]
            chance = row.pop(node)
            inward[source] = chance / moving
            self._leaving[source] += inward[source] * leaving
            for to, share in onward.items():
                if to in row:
                    row[to] += chance * share
                elif to != source:
                    row[to], sources[to][source] = chance * share, None
        self._removed.append((node, moving, onward, inward))
        self._work.add((1 + len(inward)) * (1 + len(onward)))

    def _moving(self, node: int, onward: Amounts) -> Any:
        # Not `sum`, which rounds floats in another way from Python 3.12 on.
        total = self._leaving[node]
        for chance in onward.values():
            total += chance
        return total

    def visits(self, entering: Amounts) -> Amounts:
        """How often play is in each state on average, given the chance that it enters the loop there."""
        return self._solve(entering, forwards=True)

    def totals(self, gains: Amounts) -> Amounts:
        """What is gained on average before play leaves, from each state, given the gain of one step there."""
        return self._solve(gains, forwards=False)

    def _solve(self, given: Amounts, *, forwards: bool) -> Amounts:
        amounts = dict(given)
        for node, _, onward, inward in self._removed:
            amount = amounts[node]
            for other, share in (onward if forwards else inward).items():
                amounts[other] += share * amount
        self.left_over = 0.0
        if self._onward and not self._iterate(amounts, forwards=forwards):
            self._remove(only_cheap=False)
            return self._solve(given, forwards=forwards)
        for node, moving, onward, inward in reversed(self._removed):
            amount = amounts[node] / moving
            for other, share in (inward if forwards else onward).items():
                amount += share * amounts[other]
            amounts[node] = amount
        return amounts

    def _iterate(self, amounts: Amounts, *, forwards: bool) -> bool:
        """Gauss-Seidel: each state in turn passes its pending amount along its links. False if it converges slowly."""
        nodes = [*reversed(self._onward)] if forwards else [*self._onward]
        places = {node: place for place, node in enumerate(nodes)}
        moving = [self._moving(node, self._onward[node]) for node in nodes]
        links = [
            [(places[to], chance) for to, chance in self._onward[node].items()]
            if forwards
            else [(places[source], self._onward[source][node]) for source in self._sources[node]]
            for node in nodes
        ]
        waiting, found, steps = [amounts[node] for node in nodes], [0.0] * len(nodes), sum(map(len, links))
        first = allowed = max(map(abs, waiting)) * len(nodes)
        while all(moving):
            for _ in range(_SWEEPS):
                for place, own in enumerate(links):
                    passed, waiting[place] = waiting[place] / moving[place], 0.0
                    found[place] += passed
                    for other, chance in own:
                        waiting[other] += chance * passed
                self._work.add(steps // 2)
                if (left := max(map(abs, waiting)) * len(nodes)) <= first * _NOTHING:
                    amounts.update(zip(nodes, found, strict=True))
                    self.left_over = left
                    return True
            if left > (allowed := allowed * _SHRINKS_TO):
                break
        return False

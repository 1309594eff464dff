"""Predicting that a process has too many states, so that it is refused without the long wait to reach the limit.

Random walks sample the states. If most of those met are met by one walk alone, many more were never met. Chao's
estimator turns that into a count of states, which errs on the low side.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from aswritten.basics import limits
from aswritten.dice.graph import Graph, too_many_states

# The random walks get _FIRST_WORK steps of work. That grows by half, up to _MOST_WORK, for as long as the estimated
# number of states is at least _MOSTLY_UNMET times the number that the walks have met.
_FIRST_WORK, _MOST_WORK, _MOSTLY_UNMET = 40_000, 3_000_000, 4
_FEWEST_WALKS = 30
# The first states cost more than later ones, since no rule's answers are cached yet. So work is not predicted sooner.
_WARMING_UP = 200_000
# Each walk is cut into this many equal stages, and the states never met are estimated for each stage separately,
# since states early in a walk are met far more often than late ones.
_STAGES = 4
# Refuse only if the estimate is this many times the limit, so that sampling noise does not refuse a process that fits.
# No margin is needed while most states are unmet, since the estimate is then far too low.
_MARGIN = 1.5


def refuse_if_far_too_big(graph: Graph) -> None:
    """Raise if random walks suggest that the graph is far past the limits. The graph keeps the states they expand."""
    if graph.is_sized or graph.explore(limits.BOUNDED_STATES, _FIRST_WORK):
        return
    graph.is_sized = True
    dice, walks, met_by = random.Random(0), list[list[int]](), Counter[int]()
    work, before, steps = _FIRST_WORK, graph.work.done, 0
    while work <= _MOST_WORK:
        while steps + graph.work.done - before < work:
            walks.append(_walk(graph, dice, work // _FEWEST_WALKS))
            met_by.update(walks[-1])
            steps += len(walks[-1]) + 1
        states = len(met_by) + _unmet(walks, met_by)
        is_mostly_unmet = states >= _MOSTLY_UNMET * len(met_by)
        margin = 1 if is_mostly_unmet else _MARGIN
        if states > margin * limits.BOUNDED_STATES:
            raise too_many_states()
        work_in_all = states * graph.work.done / sum(map(bool, graph.options))
        if graph.work.done >= _WARMING_UP and work_in_all > margin * limits.EXPLORING_WORK:
            raise graph.work.refusal()
        if not is_mostly_unmet:
            return
        work += work // 2


def _unmet(walks: Sequence[list[int]], met_by: Counter[int]) -> float:
    unmet = 0.0
    for stage in range(_STAGES):
        parts = (walk[len(walk) * stage // _STAGES : len(walk) * (stage + 1) // _STAGES] for walk in walks)
        counts = Counter(map(met_by.__getitem__, chain(*parts)))
        # Chao's estimate grows with (states met by one walk)² / (states met by two). That divisor is noisy, since two
        # walks that cross share many states at once. So add the states per walk to it, to keep the estimate low.
        unmet += counts[1] ** 2 / (counts[2] + len(met_by) / len(walks) + 1)
    return unmet


def _walk(graph: Graph, dice: random.Random, most_steps: int) -> list[int]:
    """The states that one walk could step to. Rare outcomes are taken as often as any, to reach more states."""
    node, met, steps = 0, dict[int, None](), 0
    while steps < most_steps:
        if not (onward := [to for _, targets in graph.expand(node) for to in targets if to >= 0]):
            break
        met |= dict.fromkeys(onward)
        node, steps = onward[int(dice.random() * len(onward))], steps + len(onward)
    return [*met]

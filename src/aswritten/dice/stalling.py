"""Loops in which play can be kept going for ever. Exact and bounded best play both have to mind them.

A node's options are given by their targets alone, since chances make no difference here.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from aswritten.dice.components import components
from aswritten.dice.rolling import Stalemate
from aswritten.values.plain_data import as_data, grouped
from aswritten.values.wording import show

N = TypeVar("N")
Options = Mapping[N, Sequence[Collection[Any]]]
_SMALL_STALL = 12


def ways_out(options: Options[N], allowed: Mapping[N, Sequence[int]]) -> dict[N, int] | None:
    """An allowed option for each node, such that play is sure to leave this loop. None if that cannot be done.

    Each node's first allowed option is preferred.
    """
    stuck, chosen = set(options), dict[N, int]()
    for usable in ({node: each[:1] for node, each in allowed.items()}, allowed):
        leading_to = grouped((to, (node, i)) for node in options for i in usable[node] for to in options[node][i])
        reached = [to for to in leading_to if to not in stuck]
        while reached:
            nearer = grouped(pair for to in reached for pair in leading_to[to] if pair[0] in stuck)
            chosen |= {node: min(indexes) for node, indexes in nearer.items()}
            stuck -= nearer.keys()
            reached = [*nearer]
        if not stuck:
            return chosen
    return None


def stalls(options: Options[N], allowed: Mapping[N, Sequence[int]]) -> Iterator[list[N]]:
    """The end components: each largest set of nodes among which the allowed options can keep play for ever."""
    sources = grouped((to, node) for node in options for index in allowed[node] for to in options[node][index])

    def staying(node: N) -> list[N]:
        return [to for i in allowed[node] if inside.issuperset(options[node][i]) for to in options[node][i]]

    loops = [[*options]]
    while loops:
        inside = set(loop := loops.pop())
        # For speed, first split off each small set of nodes that `staying` never leads out of. Otherwise, in a long
        # chain of such sets, each pass of the `while` loop would split off only the sets at the chain's ends.
        for node in (loose := [*loop] * (len(loop) > _SMALL_STALL)):
            if node in inside and len(inside) > _SMALL_STALL and (small := _closed_around(node, staying)):
                inside -= {*small}
                loops.append(small)
                loose += [source for each in small for source in sources[each]]
        onward = {node: staying(node) for node in loop if node in inside}
        smaller = components([node for node in onward if onward[node]], onward.__getitem__)
        if [*map(len, smaller)] == [len(loop)]:
            yield loop
        else:
            loops += [each for each in smaller if each[1:] or each[0] in onward[each[0]]]


def _closed_around(node: N, onward: Callable[[N], list[N]]) -> list[N]:
    """All the nodes that this node can reach, itself included. Empty if there are more than `_SMALL_STALL`."""
    for each in (reached := [node]):
        reached += [to for to in dict.fromkeys(onward(each)) if to not in reached]
        if len(reached) > _SMALL_STALL:
            return []
    return reached


def refuse_a_stand_off(
    options: Options[N], best: Mapping[N, Sequence[int]], side_of: Callable[[N], int], state_of: Callable[[N], object]
) -> None:
    """Raise Stalemate if each side does best to wait for the other to leave a loop. No rule says who gives way."""
    if len({*map(side_of, options)} - {0}) < 2:
        return
    for loop in stalls(options, best):
        inside = set(loop)
        exits = [
            (side_of(node), index in best[node])
            for node in loop
            for index, targets in enumerate(options[node])
            if not inside.issuperset(targets)
        ]
        if len({side for side, _ in exits}) == 2 and len({side for side, is_best in exits if is_best}) == 1:
            state = state_of(next(node for node in options if node in inside))
            message = f"in the state {show(as_data(state))}, each side does best to wait for the other"
            raise Stalemate(message, "Give waiting a cost or a limit, so that the rules say who gives way.")

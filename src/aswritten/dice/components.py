"""The parts of a graph within which every node can reach every other, by Tarjan's method."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

N = TypeVar("N")
_DONE = sys.maxsize


def components(nodes: Sequence[N], targets: Callable[[N], Iterable[Any]]) -> list[list[N]]:
    """The strongly connected components, each after all those that it leads to. Unknown targets are ignored.

    Within a component too, a node comes after those that it leads to, as far as the loops allow.
    """
    found: list[list[N]] = []
    # Nodes are numbered as they are met. Each then takes the lowest number that it can get back to.
    lowest, waiting, count = dict.fromkeys(nodes, 0), list[N](), 0
    # Later nodes mostly lead to nodes that are later still, so starting from the last keeps the stack short.
    for root in reversed(nodes):
        if lowest[root]:
            continue
        lowest[root] = count = count + 1
        # A stack in place of recursion, since a process may be thousands of states long.
        stack = [(root, count, iter(targets(root)))]
        while stack:
            node, number, rest = stack[-1]
            for target in rest:
                if not (theirs := lowest.get(target, _DONE)):
                    lowest[target] = count = count + 1
                    stack.append((target, count, iter(targets(target))))
                    break
                if theirs < lowest[node]:
                    lowest[node] = theirs
            else:
                stack.pop()
                if lowest[node] < number:
                    waiting.append(node)
                    lowest[stack[-1][0]] = min(lowest[stack[-1][0]], lowest[node])
                    continue
                found.append(part := [node])
                lowest[node] = _DONE
                while waiting and lowest[waiting[-1]] >= number:
                    part.append(waiting.pop())
                    lowest[part[-1]] = _DONE
                part.reverse()
    return found

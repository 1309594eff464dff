"""The best option at every choice in a process, for one side or two opposed, in exact fractions.

The process becomes a graph of states and choices, each worth a number that one side wants high and the other low. Parts
of the graph are solved from the end backwards. Where play can loop, each side in turn switches to any option that is
strictly better, starting from play that is sure to leave the loop. A strict gain never closes a loop, so nobody stalls.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter, mul
from typing import Any

from aswritten.core.ruleset import trace_in_force
from aswritten.dice import chains
from aswritten.dice.components import components
from aswritten.dice.plays import Plays, Roll, ways_to
from aswritten.dice.stalling import refuse_a_stand_off, ways_out
from aswritten.dice.steps import STATE, Choice, Moment
from aswritten.dice.wishes import Wishes
from aswritten.values.plain_data import Fields, as_data, grouped
from aswritten.values.verdicts import NEVER_ENDS, Decision, NoValue
from aswritten.values.wording import show

# The number of a made-up ending in the Markov chain, which stands for leaving the loop by any exit.
_LEFT = -2
_SWEEPS = 6
# A search over a rule's inputs budgets its work in rule calls. Solving one `_Node` is charged as this many calls.
_CALLS_FOR_A_NODE = 50


@dataclass(eq=False)
class _Node:
    """A node of the game's graph: either the start of a round, which has one option, or someone's choice.

    `side` is 1 if the chooser wants the value high, and -1 if low.
    """

    state: Any
    choice: Roll | None = None
    after: tuple[object, ...] = ()
    names: Sequence[object] = ()
    plays: Sequence[Plays] = ()
    options: list[dict[Any, int]] = field(default_factory=list)
    side: int = 0
    chosen: int = 0
    worth: list[Fraction] = field(default_factory=list)


def best_play(rounds: Mapping[Any, Plays]) -> tuple[dict[Any, Plays], dict[Any, list[Decision]]]:
    """Each state's plays with the best choices made, and those choices."""
    states, nodes = {state: _Node(state) for state in rounds}, list[_Node]()
    for state, node in states.items():
        nodes.append(node)
        node.plays = [tuple(_up_to_choices(iter(rounds[state]), state, (), nodes))]
    for node in nodes:
        node.options = [{states.get(to, to): n for to, n in ways_to(plays)[0].items()} for plays in node.plays]
    if trace := trace_in_force.get():
        trace.calls += _CALLS_FOR_A_NODE * len(nodes)
    wishes = Wishes(node.choice.chooser for node in nodes if node.choice and node.choice.chooser)
    endings = {to: None for node in nodes for ways in node.options for to in ways if type(to) is not _Node}
    wishes.refuse_unless_among(endings)
    values: dict[Any, Fraction] = {ending: wishes.value_of(ending) for ending in endings}
    for node in nodes:
        node.side = wishes.side_of(node.choice.chooser[0]) if node.choice and node.choice.chooser else 0
    # Solving a chain is quickest with its states in the order that play meets them.
    order = {node: number for number, node in enumerate(nodes)}
    for part in components(nodes, _targets):
        _solve(sorted(part, key=order.__getitem__), values, wishes)
    decisions = grouped((node.state, _decision(node, wishes)) for node in nodes if node.choice and node.names[1:])
    return {state: tuple(_as_chosen(node)) for state, node in states.items()}, decisions


def _up_to_choices(rest: Iterator[object], state: Any, after: tuple[object, ...], nodes: list[_Node]) -> list[object]:
    """The next branch of some plays, with a node standing for each choice and all that follows it."""
    if type(roll := next(rest)) is not Roll:
        return [roll]
    if not roll.chooser:
        return [
            roll,
            *(each for shown in roll.outcomes for each in _up_to_choices(rest, state, (*after, shown), nodes)),
        ]
    nodes.append(node := _Node(state, roll, after))
    options = {name: tuple(_up_to_choices(rest, state, (*after, name), nodes)) for name in roll.outcomes}
    # Drop an option that is illegal however the dice fall, unless they all are.
    legal = {
        name: plays for name, plays in options.items() if [*ways_to(plays)[0]] != [NoValue("illegal", "")]
    } or options
    node.names, node.plays = [*legal], [*legal.values()]
    return [node]


def _as_chosen(node: _Node) -> Iterator[object]:
    for each in node.plays[node.chosen]:
        yield from _as_chosen(each) if type(each) is _Node else [each]


def _targets(node: _Node) -> Iterator[Any]:
    return (to for ways in node.options for to in ways)


def _solve(part: list[_Node], values: dict[Any, Fraction], wishes: Wishes) -> None:
    """Find the value and best option of nodes that can all reach one another. What they exit to is already solved."""
    inside = set(part)
    if not part[1:] and inside.isdisjoint(_targets(node := part[0])):
        _weigh(part, values)
        node.chosen = _best(node)[0]
        values[node] = node.worth[node.chosen]
        return
    if not _head_for_the_exits(part, lambda node: range(len(node.options))):
        values.update(dict.fromkeys(part, wishes.value_of(NEVER_ENDS)))
        _weigh(part, values)
        return
    _guess(part, values)
    while True:
        values.update(_values_as_chosen(part, values))
        _weigh([node for node in part if node.side], values)
        gaining = [node for node in part if node.side and node.chosen not in _best(node)]
        if not gaining:
            break
        # Improve only one side's choices at a time. If both switched at once, policy iteration might never settle.
        side = min(node.side for node in gaining)
        for node in (node for node in gaining if node.side == side):
            node.chosen = _best(node)[0]
    options, best = {node: node.options for node in part}, {node: _best(node) for node in part}
    refuse_a_stand_off(options, best, attrgetter("side"), attrgetter("state"))
    _head_for_the_exits(part, best.__getitem__)


def _weigh(nodes: Iterable[_Node], values: Mapping[Any, Fraction]) -> None:
    for node in nodes:
        node.worth = [_average(ways, values) for ways in node.options]


def _average(ways: Mapping[Any, int], values: Mapping[Any, Fraction]) -> Fraction:
    # Adding fractions one by one would reduce each sum, which is slow once they are long.
    scale = math.lcm(*(values[to].denominator for to in ways))
    total = sum(count * values[to].numerator * (scale // values[to].denominator) for to, count in ways.items())
    return Fraction(total, scale * sum(ways.values()))


def _best(node: _Node) -> list[int]:
    if not node.side:
        return [0]
    top = max(node.worth) if node.side > 0 else min(node.worth)
    return [index for index, worth in enumerate(node.worth) if worth == top]


def _head_for_the_exits(part: Sequence[_Node], allowed: Callable[[_Node], Sequence[int]]) -> bool:
    found = ways_out({node: node.options for node in part}, {node: allowed(node) for node in part})
    for node, index in (found or {}).items():
        node.chosen = index
    return found is not None


def _guess(part: Sequence[_Node], values: Mapping[Any, Fraction]) -> None:
    """Pick starting choices by a few sweeps of value iteration in floats. That only speeds up the exact solution."""
    rough = {to: float(values.get(to, 0)) for node in part for to in (node, *_targets(node))}
    chances = {node: [(ways, _as_chances(ways)) for ways in node.options] for node in part}
    worth, value_of = {}, rough.__getitem__
    for sweep in range(_SWEEPS):
        for node in part if sweep % 2 else reversed(part):
            worth[node] = each = [sum(map(mul, map(value_of, targets), odds)) for targets, odds in chances[node]]
            rough[node] = min(each) if node.side < 0 else max(each)
    _head_for_the_exits(part, lambda node: sorted(range(len(node.options)), key=lambda i: -node.side * worth[node][i]))


def _as_chances(ways: Mapping[Any, int]) -> list[float]:
    total = sum(ways.values())
    return [count / total for count in ways.values()]


def _values_as_chosen(part: Sequence[_Node], values: Mapping[Any, Fraction]) -> dict[_Node, Fraction]:
    """Each node's value under the current choices.

    This reuses the Markov chain solver, which sums expected rounds, by putting each exit's value in place of its
    rounds.
    """
    numbers, exits = {node: number for number, node in enumerate(part)}, []
    for node in part:
        ways = node.options[node.chosen]
        leaving = {to: count for to, count in ways.items() if to not in numbers}
        gain = _average(leaving, values) * sum(leaving.values()) if leaving else Fraction(0)
        scaled = {numbers[to]: count * gain.denominator for to, count in ways.items() if to in numbers}
        scaled |= {_LEFT: sum(leaving.values()) * gain.denominator} if leaving else {}
        exits.append(chains.Exits(scaled, gain.numerator))
    chains.solve(exits)
    chains.solve_the_rest(exits)
    return {node: Fraction(each.rounds, each.ways[_LEFT]) for node, each in zip(part, exits, strict=True)}


def _decision(node: _Node, wishes: Wishes) -> Decision:
    assert node.choice and node.choice.chooser
    return decision(Choice(*node.choice.chooser, node.names), node.state, node.after, node.worth, wishes)


# Many states hold the same few records.
_as_data_once = lru_cache(maxsize=4096, typed=True)(as_data)


def decision(
    choice: Choice, state: object, after: tuple[object, ...], values: Sequence[Fraction], wishes: Wishes
) -> Decision:
    """A choice as plain data. `values` has each option's score, which side 1 wants high and side -1 wants low."""
    who, wants, names = choice.who, choice.wants, as_data(tuple(choice.names))
    side = wishes.side_of(who)
    top = max(values) if side > 0 else min(values)
    if isinstance(state, Moment):
        state = Fields(STATE, (*zip(state.names, map(_as_data_once, state[1:]), strict=True),))
    return Decision(
        show(who),
        as_data(state),
        as_data(after),
        wants.__name__ if wants is max or wants is min else as_data(wants),
        wishes.for_an_average,
        tuple((name, wishes.worth_to(side, value)) for name, value in zip(names, values, strict=True)),
        tuple(name for name, value in zip(names, values, strict=True) if value == top),
    )

"""Choosing, by counted work, whether a process gets exact odds or bounded ones."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, TooBigToSolve
from aswritten.core.ruleset import Trace, ruleset_in_force, trace_in_force, tracing
from aswritten.dice.graph import Graph
from aswritten.dice.plays import Roll
from aswritten.dice.processes import FEW_STATES, Play
from aswritten.dice.pure_rounds import OneRound, guarded
from aswritten.dice.rolling import on_terms, terms_in_force
from aswritten.dice.steps import Steps
from aswritten.dice.work import Work

# A scene's size is first measured on its fast, compiled form. Exact odds are tried if that takes no more than this many
# states, and this many steps of work, for each state that exact odds allow (`limits.PROCESS_STATES`).
_STATES_IN_ONE, _WORK_IN_A_STATE = 3, 100


@contextmanager
def unless_too_big() -> Iterator[None]:
    """Swallow TooBigToSolve. `Mistake.latest` is put back, so that no rule is blamed for catching the error."""
    latest = Mistake.latest
    try:
        yield
    except TooBigToSolve:
        Mistake.latest = latest


@contextmanager
def lightly_traced() -> Iterator[None]:
    """Swap the trace for a cheap one during long work. It notes only whose rulings and house rules were used."""
    outer = trace_in_force.get()
    with tracing(light := Trace() if outer and ruleset_in_force.get().authors else None):
        yield
    if outer and light:
        outer.touched |= light.touched


def by_any_method(exactly: Callable[[], Roll], one_round: OneRound, start: Any, play: Play) -> Roll:
    """The endings of a process: exact if it is small enough, and otherwise bounded."""
    found = None
    with unless_too_big(), on_terms(most_states=FEW_STATES):
        found = exactly()
    if found:
        return found
    # Imported here to keep start-up quick, since few questions need bounded odds.
    from aswritten.dice.bounded import bounded_endings
    from aswritten.dice.round_steps import RoundSteps
    from aswritten.dice.sizing import refuse_if_far_too_big

    work, within = Work(limits.EXPLORING_WORK, "finding the states of this process"), terms_in_force.get().within
    is_a_scene = isinstance(one_round, Steps)
    with lightly_traced():
        compiled = one_round.compiled(start, work) if isinstance(one_round, Steps) else None
        graph = Graph(compiled or RoundSteps(start, partial(play, guarded(one_round, start)), work))
        # A question about the first few rounds may not need every state.
        if within is None:
            refuse_if_far_too_big(graph)
        most = limits.PROCESS_STATES
        is_small = is_a_scene and graph.explore(most * _STATES_IN_ONE, most * _WORK_IN_A_STATE)
    if is_small:
        with unless_too_big():
            return exactly()
    with lightly_traced():
        return bounded_endings(graph, within)

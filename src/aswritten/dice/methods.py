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

# The compiled form may count one exact state as several, and takes this much work for an ordinary one.
_STATES_IN_ONE, _WORK_IN_A_STATE = 3, 100


@contextmanager
def unless_too_big() -> Iterator[None]:
    """Carry on after the block if it is too big to solve. That must not count as an error that a rule has hidden."""
    latest = Mistake.latest
    try:
        yield
    except TooBigToSolve:
        Mistake.latest = latest


@contextmanager
def lightly_traced() -> Iterator[None]:
    """For long work, which a full trace would slow down. It notes only whether someone's changes were used."""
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
    # Few questions come this far, and every command would wait for these imports.
    from aswritten.dice.bounded import bounded_endings
    from aswritten.dice.round_steps import RoundSteps

    work, within = Work(limits.EXPLORING_WORK, "finding the states of this process"), terms_in_force.get().within
    is_a_scene = isinstance(one_round, Steps)
    with lightly_traced():
        compiled = one_round.compiled(start, work) if isinstance(one_round, Steps) else None
        graph = Graph(compiled or RoundSteps(start, partial(play, guarded(one_round, start)), work))
        most = limits.PROCESS_STATES
        is_small = is_a_scene and graph.explore(most * _STATES_IN_ONE, most * _WORK_IN_A_STATE)
    if is_small:
        with unless_too_big():
            return exactly()
    with lightly_traced():
        return bounded_endings(graph, within)

"""Remembering answers and sharing a process must change no answer: each is checked against asking plainly."""

from functools import cache, partial
from typing import Annotated

import pytest
from annotated_types import Interval

import aswritten
from aswritten import Finished, System, d, play_out, roll
from aswritten.core.ruleset import AS_WRITTEN, Trace, tracing
from aswritten.search.answer_lists import answer_list
from aswritten.search.answers import answer
from aswritten.search.cases import Cases

game = System("game", "Game")
Few = Annotated[int, Interval(ge=1, le=4)]


@game.rule
def step(at: int, luck: int) -> int:
    return at + (1 if aswritten.roll(d(6)) <= luck else -1)


@game.rule
def total(parts: tuple[int, ...]) -> int:
    return sum(parts)


def one_round(at, luck, goal=5):
    at = step(at, luck)
    return Finished(at > 0) if at in (0, goal) else at


@game.rule
def by_closure(start: Few, luck: Few) -> bool:
    return play_out(lambda at: one_round(at, luck), start)


@game.rule
def by_default(start: Few, luck: Few) -> bool:
    return play_out(lambda at, luck=luck: one_round(at, luck), start)


@game.rule
def by_partial(luck: Few, start: Few) -> bool:
    return play_out(partial(one_round, luck=luck), start)


@game.rule
def by_list(start: Few, luck: Few) -> bool:
    held = [luck]
    return play_out(lambda at: one_round(at, total(held)), start)


@game.rule
def by_cached_helper(start: Few, luck: Few) -> bool:
    lucky = cache(lambda: luck)
    return play_out(lambda at: one_round(at, lucky()), start)


@game.rule
def with_the_start_in_the_round(start: Few, luck: Few) -> bool:
    return play_out(lambda at: one_round(at, luck, start + 2), start)


@game.rule
def one_way(start: Few, luck: Few) -> int:
    return play_out(lambda at: Finished(at) if at > 4 else at + roll(d(luck)) - 1, 5 - start) + roll(d(2))


@pytest.mark.parametrize("rule", [*game.rules.values()][2:], ids=lambda rule: rule.name)
def test_the_answers_are_those_of_asking_plainly(rule):
    found = answer_list(game, rule, AS_WRITTEN, Cases(rule.inputs))
    shared = [found.different[position].verdict for position in found.positions]
    plain = [answer(rule, case) for case in rule.inputs.values()]
    assert [(odds, odds.rounds) for odds in shared] == [(odds, odds.rounds) for odds in plain]


@pytest.mark.parametrize("rule", [by_closure, by_default, by_partial, by_cached_helper], ids=lambda rule: rule.name)
def test_a_process_is_played_once_for_all_of_its_starts(rule):
    with tracing(trace := Trace()):
        answer_list(game, rule, AS_WRITTEN, Cases(rule.inputs))
    # Four values of luck, four states, and the two different results of a step.
    assert trace.calls == 4 * 4 * 2

"""The Givens of a story must fit its moves, or they could make it do what play could not."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from aswritten.basics.errors import Mistake, NotGiven
from aswritten.basics.names import spoken
from aswritten.core.following import inputs_behind
from aswritten.core.ruleset import Trace, tracing, under
from aswritten.core.system import System
from aswritten.scenarios.facts import Fact, Inputs
from aswritten.scenarios.features import Step
from aswritten.scenarios.in_play import InPlay
from aswritten.scenarios.state import State
from aswritten.scenarios.story_walk import exact_walk_of
from aswritten.scenes.plans import Move, Plan
from aswritten.scenes.scene import Playable
from aswritten.values.verdicts import NoAnswer, NoValue
from aswritten.values.wording import explain

_ASK_APART = "ask about it in a scenario of its own"


def refuse_givens_before(move: Move, state: State, scene: Playable, plan: Plan) -> None:
    """Refuse to make a move on top of Givens that tell of other things than the state that it starts from."""
    for name, fact in _since_the_last_move(state, scene):
        if name in plan.described_moves and name not in move.own:
            message = f'"{fact.step.text}", at line {fact.step.line}, describes a move that is never played'
            raise Mistake(message, f"Play it with a When, or {_ASK_APART}.")
        if name in state.system.worked_out and fact.step is not state.step:
            _refuse_if_it_does_not_follow(state, name)
    if scene not in state.in_play.scenes:
        _refuse_a_second_start(state, plan)


def refuse_a_barred_description(state: State, inline: Inputs) -> None:
    """A Given that describes the next move cannot describe one that the scene forbids. Nor, in play, can a Then."""
    said = {path[0] for path in inline}
    if describing_inputs(state.system).isdisjoint((*state.facts, *said)):
        return
    for scene in state.system.scenes.values():
        steps = {name: fact.step for name, fact in _since_the_last_move(state, scene)}
        steps |= dict.fromkeys(said if scene in state.in_play.scenes else (), state.step)
        for name, moves in (plan := scene.as_written()).described_moves.items():
            for aside in _each_branch_aside(state) if name in steps else ():
                _forget_its_result(aside, steps[name], {each for move in moves for each in plan.set_by[move]})
                with under(state.ruleset), tracing(None):
                    verdicts = [*map(exact_walk_of(aside, scene).barring, moves)]
                if all(each and each.kind == "illegal" for each in verdicts):
                    message = f'"{steps[name].text}" describes a move that is {explain(verdicts[0])}'
                    advice = f"To check that, play it with a When and say `Then that is illegal`. Or {_ASK_APART}."
                    raise Mistake(message, advice, line=steps[name].line)


def _forget_its_result(state: State, description: Step, could_set: set[str]) -> None:
    """A later Given of only some fields of a record that the move sets tells how it came out, and so cannot bar it."""
    later = [fact for fact in state.given if fact.gives and fact.step.line > description.line]
    set_up = {fact.step for fact in later if not (fact.path and fact.gives[0] in could_set)}
    results = {fact.step for fact in later} - set_up
    kept = {name: [fact for fact in facts if fact.step not in results] for name, facts in state.facts.items()}
    state.facts = {name: facts for name, facts in kept.items() if facts}


@cache
def describing_inputs(system: System) -> frozenset[str]:
    return frozenset(name for scene in system.scenes.values() for name in scene.as_written().described_moves)


def _since_the_last_move(state: State, scene: Playable) -> list[tuple[str, Fact]]:
    """What has been given since the story last made a move in this scene, with the name of each input."""
    so_far = state.in_play.scenes.get(scene)
    line = so_far.turn.step.line if so_far else 0
    return [(name, fact) for name, (*_, fact) in state.facts.items() if not fact.played and fact.step.line > line]


def _refuse_if_it_does_not_follow(state: State, name: str) -> None:
    """Reading an input compares what was given with what follows, and no move need ever read this one."""
    if rule := state.inputs({}).rule_for(name):
        for aside in _each_branch_aside(state):
            with suppress(NotGiven, NoAnswer):
                aside.inputs({}).value(name, state.system.widened(name, rule.result))


def _refuse_a_second_start(state: State, plan: Plan) -> None:
    """Givens may try one value after another, but not of what play then starts from."""
    for fact in (each for each in state.given if each.gives and not (each.played or each.step.in_background)):
        name, again = fact.gives[0], state.facts[fact.gives[0]][-1]
        is_changed = fact not in state.facts[name] and not again.played and str(again.raw) != str(fact.raw)
        if is_changed and fact.used and name in _what_play_starts_from(state.system, plan):
            message = f"the {spoken(fact.gives[-1])} was given at line {fact.step.line}, so only a move can change it"
            raise Mistake(message, "Play a move that does, or make this two scenarios.", line=again.step.line)


def _what_play_starts_from(system: System, plan: Plan) -> set[str]:
    return inputs_behind(system.worked_out, plan.ranges) - {name for move in plan.moves for name in move.own}


def _each_branch_aside(state: State) -> Iterator[State]:
    """A copy of the story for each branch that is still going. What is read from a copy does not count as checked."""
    for _ in (each for each in state.visit() if not isinstance(each, NoValue)):
        facts = {name: [replace(fact) for fact in layers] for name, layers in state.facts.items()}
        yield replace(state, facts=facts, trace=Trace(), in_play=InPlay(), branches=None)

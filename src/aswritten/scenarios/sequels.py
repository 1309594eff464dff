"""Givens that follow a Then can read as a story going on, though only a When plays. Those that do are refused."""

from collections.abc import Iterator, Sequence

from aswritten.basics.errors import Mistake
from aswritten.core.following import inputs_behind
from aswritten.core.rules import AnyRule, Rule
from aswritten.core.system import System
from aswritten.scenarios.actions import Action, Give, Imply, Move
from aswritten.scenarios.facts import Inputs
from aswritten.scenarios.features import Step
from aswritten.scenarios.one_story import describing_inputs
from aswritten.scenarios.playing import PlayMove
from aswritten.scenes.plans import Plan
from aswritten.scenes.scene import moves_in

Parts = Sequence[tuple[Step, Action]]
_PLAY_IT = "Only a When plays. Tell it with moves, which `aswritten list` shows, or make this two scenarios."


def false_sequels(system: System, steps: Sequence[Step], plan: Sequence[Action]) -> Iterator[Mistake]:
    parts = [(step, part) for step, action in zip(steps, plan, strict=True) for part in action.parts]
    last_move = max((place for place, (_, part) in enumerate(parts) if isinstance(part, PlayMove | Move)), default=-1)
    after = parts[last_move + 1 :]
    for scene in system.scenes.values():
        yield from _moves_told_twice(scene.as_written(), after)
        yield from _second_descriptions(scene.as_written(), after)
    # A Then that asks how a move comes out, as in "the theft fails", reads as making it.
    moves = {move.rule for _, move in moves_in(system).values()}
    told = [place for place, (_, part) in enumerate(parts) if not moves.isdisjoint(_rules_asked_by(part))]
    if told:
        cut = max(last_move, told[-1]) + 1
        yield from _questions_apart(system, parts[:cut], parts[cut:])


def _moves_told_twice(plan: Plan, parts: Parts) -> Iterator[Mistake]:
    """To describe a move again, just as a Then has seen it, can only mean that the move is made again."""
    given: dict[tuple[str, ...], object] = {}
    seen: Inputs = {}
    for step, part in parts:
        if part.asserts:
            seen = dict(given)
        elif isinstance(part, Give):
            if part.inputs.items() <= seen.items() and any(name in plan.described_moves for name, *_ in part.inputs):
                message = "this is given already, and saying it again does not make it happen twice"
                yield Mistake(message, _PLAY_IT, line=step.line)
            given |= part.inputs


def _second_descriptions(plan: Plan, parts: Parts) -> Iterator[Mistake]:
    """Givens may describe the next move, and vary it from Then to Then, but not go on to a move of another kind."""
    described: dict[str, Step] = {}
    seen: dict[str, Step] = {}
    for step, part in parts:
        if part.asserts:
            seen = dict(described)
        elif isinstance(part, Give):
            moves = [move for name, *_ in part.inputs for move in plan.described_moves.get(name, ())]
            if moves and seen and seen.keys().isdisjoint(moves):
                line = max(each.line for each in seen.values())
                message = f"this describes a second move, and the one at line {line} was never played"
                yield Mistake(message, _PLAY_IT, line=step.line)
            described |= dict.fromkeys(moves, step)


def _questions_apart(system: System, story: Parts, after: Parts) -> Iterator[Mistake]:
    """A Then that rests only on what was given after the last move seems to end the story, but is not about it.

    One that asks about the next move is, since the story's state may bar that move.
    """
    of_the_story = {name for _, part in story for name in _names_set_by(part)}
    since: set[str] = set()
    for step, part in after:
        if isinstance(part, Give):
            since |= _names_set_by(part)
            of_the_story -= {name for name, *fields in part.inputs if not fields}
        elif part.asserts:
            behind = inputs_behind(system.worked_out, [*part.reads])
            if behind & since and not behind & (of_the_story | (since & describing_inputs(system))):
                message = "this asks only about what was given after the last move, so it says nothing of the story"
                yield Mistake(message, _PLAY_IT, line=step.line)


def _rules_asked_by(action: Action) -> Iterator[AnyRule]:
    return (each.stands_for for each in action.subjects if isinstance(each, Rule))


def _names_set_by(action: Action) -> set[str]:
    match action:
        case PlayMove():
            set_by = action.plan.set_by
            return {*set_by[action.move.name], *set_by[""], *action.move.own, *(path[0] for path in action.inputs)}
        case Move():
            return {action.into, action.keeps}
        case Give() | Imply():
            return {path[0] for path in action.inputs}
    return set()

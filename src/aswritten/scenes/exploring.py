"""Every state that legal moves can reach, nearest first, with the shortest story to each."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.core.rules import AnyRule
from aswritten.dice.odometer import Odometer
from aswritten.dice.plays import roll_of
from aswritten.dice.pools import Chance, Faces, Hand
from aswritten.dice.rolling import FixedDice
from aswritten.scenes.faults import DeadEnd
from aswritten.scenes.plans import Option, Plan
from aswritten.scenes.process import exact_walk
from aswritten.scenes.walking import SceneFault, Standing, Walk, is_illegal, leaves, one_fall
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import show


class Reached(NamedTuple):
    """A state, and the move by which play came to it from another. `at` is None if that move met a `fault`.

    For the last move of a story, `at` may be the verdict that it comes to.
    """

    at: Any
    option: Option | None = None
    earlier: "Reached | None" = None
    fault: SceneFault | None = None

    @property
    def start(self) -> Standing:
        start: Standing = self.earlier.start if self.earlier else self.at
        return start


class Explorer:
    """`is_complete` is set once every state has been seen. `stuck` is the first state found where nobody can move."""

    def __init__(self, scene: AnyRule, plan: Plan) -> None:
        self.walk, self.is_complete = exact_walk(scene, plan), False
        self.stuck: Reached | None = None

    def explore(self, starts: Iterable[Standing]) -> Iterator[Reached]:
        """The starts, and then every move that can be made, until the limit on work."""
        waiting = [Reached(start) for start in dict.fromkeys(starts)]
        yield from waiting
        seen, work = {each.at for each in waiting}, 0
        for earlier in waiting:
            assert earlier.at
            can_move = bool(self.walk.ending(earlier.at.values))
            for option in () if can_move else self.walk.every_option(earlier.at.values):
                try:
                    plays = self.walk.tell(option, earlier.at)
                    after = [leaf for leaf in dict.fromkeys(leaves(plays)) if type(leaf) is Standing]
                    for each in (each for each in after if each not in seen):
                        self.walk.ending(each.values)
                except SceneFault as fault:
                    yield Reached(None, option, earlier, fault)
                    return
                can_move |= not is_illegal(plays)
                for reached in (Reached(each, option, earlier) for each in after):
                    yield reached
                    waiting += [reached] * (reached.at not in seen)
                    seen.add(reached.at)
                if (work := work + len(plays)) > limits.SCENE_PROOF_PLAYS:
                    return
            self.stuck = self.stuck or (None if can_move else earlier)
        self.is_complete = True

    def story(self, reached: Reached) -> list[str]:
        """The Gherkin steps that lead to `reached`, with a Given for the dice that each move needs."""
        steps: list[str] = []
        while reached.earlier and reached.earlier.at and reached.option:
            steps[:0] = [*self._dice_for(reached.option, reached.earlier.at, reached.at), f"When {reached.option.step}"]
            reached = reached.earlier
        return steps

    def _dice_for(self, option: Option, at: Standing, wanted: Standing | NoValue | None) -> list[str]:
        odometer, rolled = Odometer(), list[tuple[Chance, Any]]()
        walk = Walk(self.walk.scene, self.walk.plan, one_fall, self.walk)

        def roll(chance: Chance) -> object:
            rolled.append((chance, odometer.fall(roll_of(chance))))
            return rolled[-1][1]

        def play() -> None:
            rolled.clear()
            try:
                plays: Any = FixedDice(roll, lambda who, options: options[0]).verdict(walk.tell, (option, at))
                if wanted is None and isinstance(plays[0], Standing):
                    self.walk.ending(plays[0].values)
                is_found = _is_the_same(plays[0], wanted)
            except SceneFault:
                is_found = wanted is None
            if is_found:
                raise _Found

        with suppress(_Found):
            play()
            odometer.every_play(None, play, ())
            return []
        return dice_steps(rolled)


def _is_the_same(after: object, wanted: object) -> bool:
    """Whether a move's result is the wanted one. A wanted state may leave out values that no rule reads."""
    if isinstance(after, Standing) and isinstance(wanted, Standing):
        return after.turn == wanted.turn and after.values.items() >= wanted.values.items()
    return isinstance(after, NoValue) and isinstance(wanted, NoValue) and after.reason == wanted.reason


class _Found(Exception):
    pass


def dice_steps(rolled: Iterable[tuple[Chance, Any]]) -> list[str]:
    """The Givens that fix these rolls."""
    said: dict[str, list[str]] = {}
    for chance, shown in rolled:
        words = (
            "cards drawn are" if isinstance(chance, Hand) else "faces are" if isinstance(chance, Faces) else "dice show"
        )
        said.setdefault(words, []).append(show(shown))
    return [f"Given the {words} {', '.join(values)}" for words, values in said.items()]


def shortest_story(
    scene: AnyRule, plan: Plan, start: Standing, fault: SceneFault
) -> tuple[SceneFault, list[str] | None]:
    """The fault nearest to the start, with the story that reaches it. If the search finds none, `fault` and None."""
    explorer = Explorer(scene, plan)
    try:
        explorer.walk.ending(start.values)
    except SceneFault:
        return fault, []
    with suppress(Mistake):
        for reached in explorer.explore([start]):
            if reached.fault:
                return reached.fault, explorer.story(reached)
            if explorer.stuck and isinstance(fault, DeadEnd):
                break
    return fault, explorer.story(explorer.stuck) if explorer.stuck and isinstance(fault, DeadEnd) else None


def with_story(fault: SceneFault, story: list[str] | None, *, is_shortest: bool = True) -> SceneFault:
    problem = fault.problem
    told = (
        [f"{'The shortest' if is_shortest else 'A'} story that reaches this:", *(f"  {step}" for step in story)]
        if story
        else []
    )
    told = ["That is so from the start."] if story == [] else told
    return SceneFault(problem.message, "\n".join([problem.advice, *told]), file=problem.file, line=problem.line)

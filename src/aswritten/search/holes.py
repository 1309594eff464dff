"""The holes in a scene: where the book runs out, where the scene is at fault, and what in it is of no use."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from aswritten.basics import limits
from aswritten.basics.errors import Problem
from aswritten.basics.names import counted, spoken
from aswritten.core.following import asked_from
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, ruleset_in_force, under
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.dice.methods import unless_too_big
from aswritten.dice.rolling import on_terms
from aswritten.scenes.scene import Playable, opening_of
from aswritten.scenes.starts import givens_for
from aswritten.scenes.surveying import FAULTS, Survey
from aswritten.search.answer_lists import KeptAnswer
from aswritten.search.answers import Case, answer, located
from aswritten.search.choices import certainties
from aswritten.values.domains import Choice
from aswritten.values.wording import VERDICT_WORDS, show

GAPS = "unspecified", "gm"
HEADINGS = {
    "dead_end": "Nobody can move",
    "never_ends": "Play can never end",
    "two_endings": "Two endings at once",
    "out_of_range": "Out of range",
    "unspecified": "The book gives no answer",
    "gm": "Left to the GM",
    "unreachable_ending": "An ending that cannot happen",
    "unused_move": "A move that is never legal",
    "never_best": "A move that is never worth choosing",
}


class Hole(NamedTuple):
    """`story` has the steps that reach it, Givens included. Holes with the same kind, scene and `place` are one."""

    kind: str
    scene: str
    place: object
    problem: Problem
    story: tuple[str, ...] = ()

    @property
    def key(self) -> object:
        return self.kind, self.scene, self.place

    @property
    def is_a_fault(self) -> bool:
        return self.kind in FAULTS

    @property
    def words(self) -> str:
        return f"{self.problem.message[:1].upper()}{self.problem.message[1:]}."

    @property
    def brief(self) -> str:
        """The hole in words, for mid-sentence. A gap's message is only a reason, so its verdict is put in front."""
        return f"{VERDICT_WORDS[self.kind]} ({self.problem.message})" if self.kind in GAPS else self.problem.message

    @property
    def with_story(self) -> Problem:
        told = ["The shortest story that was found to reach this:", *(f"  {step}" for step in self.story)]
        return replace(self.problem, advice="\n".join([self.problem.advice, *told]))


@dataclass(frozen=True)
class SceneSearch:
    """The holes found in a scene from `starts` starting situations. Unless it `is_complete`, there may be more.

    `lacking` has a message for each input that a move needed and the starts did not give.
    """

    scene: str
    starts: int
    holes: Sequence[Hole] = ()
    states: int = 0
    is_complete: bool = False
    lacking: tuple[str, ...] = ()

    @property
    def extent(self) -> str:
        if not self.starts:
            return "It was not searched, since it has no usual situation to start from."
        searched = f"{counted(self.states, 'state')}, from {counted(self.starts, 'start')}"
        return f"All {searched}." if self.is_complete else f"Searched in part: {searched}. There may be more holes."


def search_for_holes(
    system: System, scene: Playable, ruleset: Ruleset, starts: Sequence[Watch], *, at_length: bool = False
) -> SceneSearch:
    """A quick search, as in `check` and `diff`. `at_length` does more work, and finds moves that are never best."""
    with under(ruleset):
        plan = scene.plan()
        # A scene with no endings can seldom be searched completely, so it gets a smaller budget.
        work = limits.HOLES_WORK if at_length else limits.QUICK_HOLES_WORK
        work //= max(1, len(starts)) * (1 if plan.ends else limits.ENDLESS_SHARE)
        surveys = [_survey(system, scene, start, work) for start in starts]
        holes: dict[object, Hole] = {}
        for survey, givens in surveys:
            for found in survey.holes.values():
                hole = Hole(found.kind, scene.name, found.place, found.problem, (*givens, *found.steps))
                holes[hole.key] = min(holes.get(hole.key, hole), hole, key=_moves_in)
        is_complete = bool(starts) and all(survey.is_complete for survey, _ in surveys)
        found_so_far = [*holes.values()]
        if is_complete:
            found_so_far += _of_no_use(system, scene, [survey for survey, _ in surveys])
        if is_complete and at_length and plan.wants and not holes:
            found_so_far += _never_best(system, scene, starts)
    made = {name for survey, _ in surveys for name in survey.moves}
    lacking = {name: why for survey, _ in surveys for name, why in survey.lacking.items() if name not in made}
    states, ordered = (
        sum(survey.states for survey, _ in surveys),
        sorted(found_so_far, key=lambda h: [*HEADINGS].index(h.kind)),
    )
    return SceneSearch(scene.name, len(starts), ordered, states, is_complete, tuple(dict.fromkeys(lacking.values())))


def _moves_in(hole: Hole) -> int:
    return sum(step.startswith("When") for step in hole.story)


def _survey(system: System, scene: Playable, start: Watch, work: int) -> tuple[Survey, list[str]]:
    """The search from one start, and the Givens that set that up."""
    plan, domains = scene.plan(), opening_of(system, scene).inputs.fields
    given = {name: value for name, value in start.inputs.items() if value is not ...}
    new_inputs = [new for new in getattr(opening_of(system, scene), "new_inputs", ()) if new.name in given]
    try:
        values = {**plan.signature.defaults, **{new.name: new() for new in plan.new_inputs if new.name in plan.sets}}
        values = {
            name: domains[name].with_rows(each) if name in domains else each for name, each in (values | given).items()
        }
        with under(ruleset_in_force.get().given(tuple(new_inputs), tuple(given[new.name] for new in new_inputs))):
            return Survey(scene, plan, values, work), givens_for(system, scene, given)
    except BaseException as error:
        raise located(error, scene, ()) from None


def _of_no_use(system: System, scene: Playable, surveys: Sequence[Survey]) -> Iterator[Hole]:
    plan, rule = scene.plan(), system.rules.get(scene.name)
    for ending in rule.result.options if rule and isinstance(rule.result, Choice) else ():
        if not any(ending in survey.endings for survey in surveys):
            problem = Problem(*scene.about.location, f"play never ends as {show(ending)}")
            yield Hole("unreachable_ending", scene.name, show(ending), problem)
    for move in plan.moves:
        if not any(move.name in survey.moves for survey in surveys):
            problem = Problem(*move.rule.about.location, f"{spoken(move.name)} is never legal")
            yield Hole("unused_move", scene.name, move.name, problem)


def _never_best(system: System, scene: Playable, starts: Sequence[Watch]) -> list[Hole]:
    """The moves that are never the best choice. That takes exact odds, so a scene too big for those gives none."""
    holes, moves = [], {spoken(name): move for name, move in scene.plan().named.items()}
    with unless_too_big(), on_terms(roughest="exact"):
        answers = [KeptAnswer(answer(*_as_a_question(system, scene, start))) for start in starts]
        for who, move, _ in (each for each in certainties(answers) if not each.always):
            problem = Problem(*moves[show(move)].rule.about.location, f"{move} is never the best move for the {who}")
            holes.append(Hole("never_best", scene.name, (who, move), problem))
    return holes


def _as_a_question(system: System, scene: Playable, start: Watch) -> tuple[AnyRule, Case]:
    given: Mapping[str, object] = {name: value for name, value in start.inputs.items() if value is not ...}
    rule = asked_from(system.worked_out, system.askable(scene.name), given)
    return rule, tuple({**rule.signature.defaults, **given}[name] for name in rule.inputs.fields)

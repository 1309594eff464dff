"""The scenes in which a story has made a move. Once a scene has used an input, only a move can change that input."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import spoken
from aswritten.core.following import WorkedOut, inputs_behind, rule_for
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, may_use
from aswritten.scenarios.facts import Fact, Inputs
from aswritten.scenarios.features import Step
from aswritten.scenes.plans import Plan
from aswritten.scenes.scene import Playable
from aswritten.scenes.walking import Standing

Facts = Mapping[str, Sequence[Fact]]


class SceneSoFar(NamedTuple):
    """`turn` is the fact, left by the last move, that says whose turn it is.

    `changed` are the inputs that moves have set. `ruleset` is the one under which the last move was made.
    """

    turn: Fact
    plan: Plan
    changed: frozenset[str]
    ruleset: Ruleset


@dataclass(slots=True)
class InPlay:
    """`since` has each input that only a move may now change, with the step that first used it."""

    scenes: dict[Playable, SceneSoFar] = field(default_factory=dict)
    since: dict[str, Step] = field(default_factory=dict)

    def after_a_move(
        self, scene: Playable, plan: Plan, ruleset: Ruleset, turn: Fact, changed: Iterable[str], used: Iterable[str]
    ) -> None:
        earlier = self.scenes[scene].changed if scene in self.scenes else frozenset()
        self.scenes[scene] = SceneSoFar(turn, plan, earlier.union(changed), ruleset)
        self.since = dict.fromkeys(used, turn.step) | self.since

    def reading(self, name: str) -> None:
        """Mark a scene's last move as used when a step reads its state, even a part that the move left alone."""
        for so_far in self.scenes.values():
            so_far.turn.used |= name in so_far.changed or name in so_far.plan.sets

    def holding(self, name: str) -> tuple[Playable, Plan] | None:
        """The scene whose state this input is part of."""
        return next(((scene, each.plan) for scene, each in self.scenes.items() if name in each.plan.sets), None)

    def standing_for(self, rule: AnyRule, ruleset: Ruleset, facts: Facts, inline: Inputs) -> dict[Playable, Standing]:
        """The story's state in each scene that a rule may play, without the inputs that the step gives `inline`."""
        standing = {}
        for scene, so_far in self.scenes.items():
            if rule is scene or may_use(scene, rule, ruleset):
                so_far.turn.used = True
                kept = so_far.changed - {path[0] for path in inline}
                standing[scene] = Standing({name: facts[name][-1].raw for name in kept}, so_far.turn.raw)
        return standing

    def refuse_to_give(self, given: str, worked_out: WorkedOut, facts: Facts) -> None:
        """Refuse to give an input that a move has used, or one that would alter an input that a move has used.

        The second happens where the used input was left at its default, but can be worked out from the one being given.
        """
        with_it = {*facts, given}
        altered = (
            name
            for name in self.since
            if name in worked_out and name not in facts
            if rule_for(worked_out, name, with_it.__contains__) is not rule_for(worked_out, name, facts.__contains__)
        )
        if name := given if given in self.since else next(altered, ""):
            message = f"the {spoken(name)} has been in play since line {self.since[name].line}"
            advice = f"Give the {spoken(given)} before the first move, or play a move that changes it."
            raise Mistake(f"{message}, so only a move can change it", advice)

    def refuse_to_overwrite(self, name: str, worked_out: WorkedOut, facts: Facts) -> None:
        """Refuse a When that is not a scene's move, if it would overwrite an input worked out from a scene's state."""
        if not (rule := rule_for(worked_out, name, facts.__contains__)):
            return
        sources = inputs_behind(worked_out, rule.inputs.fields)
        for plan in (each.plan for each in self.scenes.values()):
            is_a_pick = any(name in move.own for move in plan.moves)
            if (state := [each for each in plan.sets if each in sources]) and not is_a_pick:
                message = f"the {spoken(name)} follows from the {spoken(state[0])}, which only a move can change"
                raise Mistake(message, "Play a move, or ask about the rule with a Then.")

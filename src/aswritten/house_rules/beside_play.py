"""A house rule that reaches less of play than its author may think."""

from collections.abc import Iterator

from aswritten.basics.names import listed, spoken
from aswritten.core.following import rules_behind
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, may_use
from aswritten.core.system import System
from aswritten.house_rules.house_rule import HouseRule
from aswritten.inspection.mentions import PROCESS, mentions
from aswritten.search.dependencies import reach


def rules_in_play(system: System) -> set[AnyRule]:
    """Every rule that a move of the game's own scenes could ask."""
    roots = []
    for plan in (scene.as_written() for scene in system.scenes.values()):
        inputs = [*plan.ranges, *(name for move in plan.moves for name in move.own)]
        roots += [*(rule for rule, _ in plan.parts), *rules_behind(system.worked_out, inputs)]
    return {*reach(system, roots)}


def beside_play(house_rule: HouseRule) -> Iterator[str]:
    """Where play can go round a house rule: by giving an input that it works out, or by never asking its rules."""
    system = house_rule.system
    usually_given = {name for watch in system.usual_situations for name in watch.inputs}
    for name in sorted(usually_given & system.worked_out.keys()):
        for rule in (each for each in system.worked_out[name] if each in house_rule.changed):
            yield (
                f"A question or story that gives the {spoken(name)} itself does not ask {rule.name}, "
                f"so {house_rule.name} does not reach it there."
            )
    if any(rule.kind != "rule" for rule in house_rule.changed):
        return
    if not (played := rules_in_play(system)).isdisjoint(house_rule.changed):
        return
    for rule in house_rule.changed:
        shared = sorted(each.name for each in played & mentions(rule.as_written) if each.kind == "rule")
        if shared and not may_use(PROCESS, rule, AS_WRITTEN):
            yield (
                f"No move asks the {spoken(rule.name)}, so {house_rule.name} changes that question and not play. "
                f"To change both, change {listed(shared, 'or')}."
            )

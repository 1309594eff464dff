"""A house rule on a rule that only answers a question, where its author may think that it changes play."""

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
    """For a house rule that leaves play as it was, the rules that play has in common with those that it changes."""
    played = rules_in_play(house_rule.system)
    if any(rule in played or rule.kind != "rule" for rule in house_rule.changed):
        return
    for rule in house_rule.changed:
        shared = sorted(each.name for each in played & mentions(rule.as_written) if each.kind == "rule")
        if shared and not may_use(PROCESS, rule, AS_WRITTEN):
            yield (
                f"No move asks the {spoken(rule.name)}, so {house_rule.name} changes that question and not play. "
                f"To change both, change {listed(shared, 'or')}."
            )

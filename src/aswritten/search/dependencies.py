"""Which rules a rule could ever call, however rare the branch.

A trace sees only the branches taken, so this follows the names in each rule's bytecode instead. A function that uses
`eval`, `globals` or an import is assumed to call every rule.
"""

from collections.abc import Iterable

from aswritten.core.rules import AnyRule, Rule
from aswritten.core.ruleset import AS_WRITTEN, AnyFunction, Ruleset
from aswritten.core.system import System
from aswritten.inspection.mentions import ANYTHING, mentions


def reach(system: System, roots: Iterable[AnyFunction], *rulesets: Ruleset) -> dict[AnyRule, int]:
    """Every rule that the roots could call under the book or any of the rulesets, with the depth of the call."""
    found: dict[AnyRule, int] = {}
    functions, depth = list(roots), 0
    while functions:
        named = {rule for function in functions for rule in mentions(function)}
        rules = [rule for rule in system.rules.values() if rule in named or ANYTHING in named]
        rules += sorted((rule for rule in named - {*rules} if isinstance(rule, Rule)), key=lambda rule: rule.ref)
        rules = [rule for rule in rules if rule not in found]
        found |= dict.fromkeys(rules, depth)
        functions = [ruleset.function_for(rule) for rule in rules for ruleset in (AS_WRITTEN, *rulesets)]
        depth += 1
    return found


def dependants(system: System, changed: Iterable[AnyRule], *rulesets: Ruleset) -> list[AnyRule]:
    """The rules whose answers could depend on the changed ones, those that call them most directly first."""
    changed = set(changed)
    nearness = {}
    for rule in (rule for rule in system.rules.values() if rule.kind == "rule"):
        if depths := [depth for other, depth in reach(system, [rule], *rulesets).items() if other in changed]:
            nearness[rule] = (min(depths), rule.inputs.size, rule.name)
    return sorted(nearness, key=nearness.__getitem__)

"""What house rules change: in the rules' answers, and in the book's scenarios."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from aswritten.analysis.comparing import Comparison, Difference, compare, first_difference
from aswritten.analysis.dependencies import dependants, reach
from aswritten.analysis.progress import tracked
from aswritten.core.answers import Case
from aswritten.core.mistakes import Defect
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset
from aswritten.core.settings import Cell
from aswritten.core.system import System
from aswritten.house.rule import HouseRule
from aswritten.house.stacking import beaten_by, stacked
from aswritten.scenarios.invariants import ExpectInvariant
from aswritten.scenarios.running import Placed, Result, Run

Side = Sequence[HouseRule]


@dataclass(frozen=True)
class Shared:
    """A rule that other house rules move too. The comparison is of the book with all of them in force."""

    others: Sequence[HouseRule]
    comparison: Comparison


@dataclass(frozen=True)
class Impact:
    """`comparisons` has every rule that could be affected, changed or not.

    `broken` and `lost` are the book's scenarios and invariants that held before and do not now. `examples`
    has, for a rule, a situation that people named in a limit or a scenario and whose answer changes.
    """

    system: System
    house_rules: Sequence[HouseRule]
    values: Sequence[tuple[Cell, object, object]]
    replaced: Sequence[AnyRule]
    comparisons: Sequence[Comparison]
    broken: Sequence[Result]
    lost: Sequence[Result]
    examples: Mapping[AnyRule, Difference]
    shared: Sequence[Shared] = ()
    overridden_by: Sequence[HouseRule] = ()

    @property
    def changes(self) -> list[Comparison]:
        """Replaced rules first, then odds, which is what a table asks about, then the rest from the nearest."""
        changes = [comparison for comparison in self.comparisons if comparison.differing]
        return sorted(changes, key=lambda change: (change.rule not in self.replaced, change.swing is None))

    @property
    def changes_nothing(self) -> bool:
        return not (self.changes or self.broken or self.lost or self.shared)


class Assessor:
    """Works out impacts for one system, comparing each rule at most once under the house rules that reach it."""

    def __init__(self, system: System, house_rules: Side, examples: Sequence[Placed]) -> None:
        self.system = system
        self.house_rules = [rule for rule in house_rules if rule.system is system]
        ours = [placed for placed in examples if placed.feature.system is system]
        self.examples = [placed for placed in ours if not placed.feature.house_rule]
        self._demonstrations = [placed for placed in ours if placed.feature.house_rule]
        self._alone = [stacked([rule]) for rule in self.house_rules]
        self._compared: dict[tuple[AnyRule, frozenset[HouseRule], frozenset[HouseRule]], Comparison] = {}

    @cached_property
    def _suspects(self) -> dict[AnyRule, list[Case]]:
        """The situations that the house rules' own features and limits name, which a sample could pass over."""
        suspects = defaultdict(list)
        for house_rule in self.house_rules:
            for limit in house_rule.limits:
                suspects[limit.rule].append(tuple(limit.inputs.values()))
            for placed in (placed for placed in self._demonstrations if placed.feature.house_rule == house_rule.name):
                for asked in Run(placed, self._ruleset([house_rule]), rerun=True).finish().asked:
                    suspects[asked.rule].append(asked.case)
        return dict(suspects)

    def _ruleset(self, side: Side) -> Ruleset:
        return stacked(side, self.house_rules)

    def _reaching(self, rule: AnyRule, side: Side) -> list[HouseRule]:
        used = reach(self.system, [rule], *self._alone)
        return [house_rule for house_rule in side if not used.keys().isdisjoint(house_rule.changed)]

    def _compare(self, rule: AnyRule, before: Side, after: Side) -> Comparison:
        key = rule, frozenset(self._reaching(rule, before)), frozenset(self._reaching(rule, after))
        if key not in self._compared:
            suspects = self._suspects.get(rule, ())
            self._compared[key] = compare(rule, self._ruleset(before), self._ruleset(after), suspects)
        return self._compared[key]

    def between(self, before: Side, after: Side) -> Impact:
        """From one set of house rules to another. A house rule on both sides is the same object."""
        moved = [rule for rule in (*after, *before) if (rule in before) != (rule in after)]
        changed = {rule for house_rule in moved for rule in house_rule.changed}
        old, new = self._ruleset(before), self._ruleset(after)
        cells = dict.fromkeys(setting.cell for house_rule in moved for setting in house_rule.settings)
        rules = tracked(dependants(self.system, changed, old, new), "Comparing")
        comparisons = [self._compare(rule, before, after) for rule in rules]
        suspects = [placed for placed in self.examples if placed.could_use(changed, old, new)]
        failures = [result for placed in tracked(suspects, "Rerunning") if (result := _newly_failing(placed, old, new))]
        return Impact(
            self.system,
            [rule for rule in after if rule in moved],
            sorted(((cell, cell.value_in(old), cell.value_in(new)) for cell in cells), key=lambda value: value[0].name),
            sorted((rule for rule in changed if rule.kind == "rule"), key=lambda rule: rule.name),
            comparisons,
            [result for result in failures if not _is_lost_invariant(result)],
            [result for result in failures if _is_lost_invariant(result)],
            self._examples(comparisons, failures, old, new),
        )

    def _examples(
        self, comparisons: Sequence[Comparison], failures: Sequence[Result], old: Ruleset, new: Ruleset
    ) -> dict[AnyRule, Difference]:
        asked = [each for result in failures for each in result.asked]
        examples = {}
        for rule in (comparison.rule for comparison in comparisons if comparison.differing):
            named = [*self._suspects.get(rule, ()), *(each.case for each in asked if each.rule is rule)]
            if difference := first_difference(rule, named, old, new):
                examples[rule] = difference
        return examples

    def of(self, house_rule: HouseRule) -> Impact:
        """One house rule against the book, and where the others in force bear on it."""
        alone, everything = self.between([], [house_rule]), self.house_rules
        rest = [other for other in everything if other is not house_rule]
        shared = []
        for rule in dependants(self.system, house_rule.changed, *self._alone):
            if not (reaching := self._reaching(rule, rest)):
                continue
            matters = self._compare(rule, [], [house_rule]).differing or self._compare(rule, rest, everything).differing
            movers = [other for other in reaching if self._compare(rule, [], [other]).differing] if matters else []
            # Two house rules may change a rule only when they are both in force.
            if movers or (matters and self._compare(rule, [house_rule], everything).differing):
                shared.append(Shared(movers or reaching, self._compare(rule, [], everything)))
        winners = [other for other in rest if house_rule in beaten_by(other, everything)]
        return replace(alone, shared=shared, overridden_by=winners)


def _newly_failing(placed: Placed, before: Ruleset, after: Ruleset) -> Result | None:
    result = Run(placed, after, rerun=True).finish()
    if result.status != "failed" or Run(placed, before, rerun=True).finish().status != "passed":
        return None
    for problem in result.problems:
        if problem.file != placed.feature.path:
            raise Defect(problem.message, problem.advice, file=problem.file, line=problem.line)
    return result


def _is_lost_invariant(result: Result) -> bool:
    action = result.placed.actions()[result.steps_passed]
    return isinstance(action, ExpectInvariant) and action.holds

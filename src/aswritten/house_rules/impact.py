"""What house rules change: in the rules' answers, and in the book's scenarios."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from aswritten.core.errors import Defect
from aswritten.core.plain_data import RuleRef, SystemRef, as_data
from aswritten.core.progress import with_progress
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.house_rules.house_rule import HouseRule, HouseRuleRef
from aswritten.house_rules.stacking import beaten_by, stacked
from aswritten.scenarios.features import Example
from aswritten.scenarios.invariants import ExpectInvariant
from aswritten.scenarios.results import Result
from aswritten.scenarios.runner import Run
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.answers import Case
from aswritten.search.comparison import Comparison, Difference, compare, first_difference
from aswritten.search.dependencies import dependants, reach

Side = Sequence[HouseRule]


class ValueChange(NamedTuple):
    """A parameter, or the cell of it at `path`. `name` is the dotted name that a house rule sets."""

    name: str
    parameter: RuleRef
    path: tuple[object, ...]
    before: object
    after: object


@dataclass(frozen=True)
class Shared:
    """A rule that other house rules move too. The comparison is of the book with all of them in force."""

    others: Sequence[HouseRuleRef]
    comparison: Comparison


@dataclass(frozen=True)
class Impact:
    """`comparisons` has every rule that could be affected, changed or not.

    `broken` and `lost` are the book's scenarios and invariants that held before and do not now. `examples`
    has, for a rule, a situation that people named in a limit or a scenario and whose answer changes.
    """

    system: SystemRef
    house_rules: Sequence[HouseRuleRef]
    values: Sequence[ValueChange]
    replaced: Sequence[RuleRef]
    comparisons: Sequence[Comparison]
    broken: Sequence[Result]
    lost: Sequence[Result]
    examples: Mapping[RuleRef, Difference]
    shared: Sequence[Shared] = ()
    overridden_by: Sequence[HouseRuleRef] = ()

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

    def __init__(self, system: System, house_rules: Side, examples: Sequence[Example]) -> None:
        self.system = system
        self.house_rules = [rule for rule in house_rules if rule.system is system]
        ours = [example for example in examples if example.feature.system == system.ref]
        self.examples = [example for example in ours if not example.feature.house_rule]
        self._demonstrations = [example for example in ours if example.feature.house_rule]
        self._alone = [stacked([rule]) for rule in self.house_rules]
        self._compared: dict[tuple[AnyRule, frozenset[HouseRule], frozenset[HouseRule]], Comparison] = {}

    @cached_property
    def _named_cases(self) -> dict[AnyRule, list[Case]]:
        """The situations that the house rules' own features and limits name, which a sample could pass over."""
        named_cases = defaultdict(list)
        for house_rule in self.house_rules:
            for limit in house_rule.limits:
                named_cases[limit.rule].append(tuple(limit.inputs.values()))
            for example in (
                example for example in self._demonstrations if example.feature.house_rule == house_rule.name
            ):
                for asked in self._run(example, self._ruleset([house_rule])).asked:
                    rule = self.system.askable(asked.rule.name)
                    named_cases[rule].append(rule.case_of(asked.case))
        return dict(named_cases)

    def _run(self, example: Example, ruleset: Ruleset) -> Result:
        return Run(example, self.system, ruleset, under_other_rules=True).finish()

    def _ruleset(self, side: Side) -> Ruleset:
        return stacked(side, self.house_rules)

    def _reaching(self, rule: AnyRule, side: Side) -> list[HouseRule]:
        used = reach(self.system, [rule], *self._alone)
        return [house_rule for house_rule in side if not used.keys().isdisjoint(house_rule.changed)]

    def _compare(self, rule: AnyRule, before: Side, after: Side) -> Comparison:
        key = rule, frozenset(self._reaching(rule, before)), frozenset(self._reaching(rule, after))
        if key not in self._compared:
            named_cases = self._named_cases.get(rule, ())
            self._compared[key] = compare(rule, self._ruleset(before), self._ruleset(after), named_cases)
        return self._compared[key]

    def between(self, before: Side, after: Side) -> Impact:
        """From one set of house rules to another. A house rule on both sides is the same object."""
        moved = [rule for rule in (*after, *before) if (rule in before) != (rule in after)]
        changed = {rule for house_rule in moved for rule in house_rule.changed}
        old, new = self._ruleset(before), self._ruleset(after)
        cells = sorted({setting.cell for rule in moved for setting in rule.settings}, key=lambda cell: cell.name)
        rules = with_progress(dependants(self.system, changed, old, new), "Comparing")
        comparisons = [self._compare(rule, before, after) for rule in rules]
        affected = [each for each in self.examples if vocabulary(self.system).could_use(each, changed, old, new)]
        failures = [r for each in with_progress(affected, "Rerunning") if (r := self._newly_failing(each, old, new))]
        return Impact(
            self.system.ref,
            [rule.ref for rule in after if rule in moved],
            [ValueChange(c.name, c.parameter.ref, *as_data((c.path, c.value_in(old), c.value_in(new)))) for c in cells],
            sorted(rule.ref for rule in changed if rule.kind == "rule"),
            comparisons,
            [result for result in failures if not self._is_lost_invariant(result)],
            [result for result in failures if self._is_lost_invariant(result)],
            self._examples(comparisons, failures, old, new),
        )

    def _examples(
        self, comparisons: Sequence[Comparison], failures: Sequence[Result], old: Ruleset, new: Ruleset
    ) -> dict[RuleRef, Difference]:
        asked = [each for result in failures for each in result.asked]
        examples = {}
        for rule in (self.system.rules[each.rule.name] for each in comparisons if each.differing):
            named = [*self._named_cases.get(rule, ()), *(rule.case_of(a.case) for a in asked if a.rule == rule.ref)]
            if difference := first_difference(rule, named, old, new):
                examples[rule.ref] = difference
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
                shared.append(Shared([other.ref for other in movers or reaching], self._compare(rule, [], everything)))
        winners = [other.ref for other in rest if house_rule in beaten_by(other, everything)]
        return replace(alone, shared=shared, overridden_by=winners)

    def _newly_failing(self, example: Example, before: Ruleset, after: Ruleset) -> Result | None:
        result = self._run(example, after)
        if result.status != "failed" or self._run(example, before).status != "passed":
            return None
        for problem in result.problems:
            if problem.file != example.feature.path:
                raise Defect(problem.message, problem.advice, file=problem.file, line=problem.line)
        return result

    def _is_lost_invariant(self, result: Result) -> bool:
        action = vocabulary(self.system).actions(result.example)[result.steps_passed]
        return isinstance(action, ExpectInvariant) and action.holds

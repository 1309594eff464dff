"""Working out an Impact."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from aswritten.basics import limits
from aswritten.basics.errors import Defect
from aswritten.basics.progress import with_progress
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, may_use
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.house_rules.comparing import Comparer, Request
from aswritten.house_rules.holes import HoleChange, hole_changes
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import Impact, SituationChange, ValueChange
from aswritten.house_rules.in_play import additions_in_words, words_of_moves
from aswritten.house_rules.named_cases import named_cases
from aswritten.house_rules.stacking import beaten_by
from aswritten.inspection.mentions import PROCESS
from aswritten.scenarios.features import Example
from aswritten.scenarios.invariants import ExpectInvariant
from aswritten.scenarios.results import Result
from aswritten.scenarios.runner import Run
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.answer_lists import DEFECT
from aswritten.search.answers import Case
from aswritten.search.cases import Cases, widened
from aswritten.search.comparison import Comparison
from aswritten.values.plain_data import RuleRef, as_data

_EXAMPLES_SHOWN = 3


class Change:
    """From one set of a game's house rules to another. A house rule that is on both sides is the same object.

    Making one decides which cases to try. Give its `requests` to `Comparer.prepare`, and then ask for its `impact`.
    """

    def __init__(
        self,
        comparer: Comparer,
        system: System,
        before: Iterable[HouseRule],
        after: Iterable[HouseRule],
        examples: Sequence[Example],
    ) -> None:
        self.comparer, self.system = comparer, (system := comparer.systems[system.name])
        self.before, self.after = (
            frozenset(r for r in side if r.system is system.as_published) for side in (before, after)
        )
        self.moved = [rule for rule in comparer.house_rules if rule in self.before ^ self.after]
        self._new_scenes = {scene for rule in self.moved for scene in rule.additions.scenes}
        self.old, self.new = comparer.ruleset(self.before), comparer.ruleset(self.after)
        self.affected = comparer.affected(system, self.moved)
        self.replaced = [
            system.askable(name) for name in sorted({e.rule.name for r in self.moved for e in r.replacements})
        ]
        self.examples = [example for example in examples if example.feature.system == system.ref]

    @cached_property
    def holes(self) -> list[HoleChange]:
        scenes, comparer = self.system.scenes.values(), self.comparer
        reached = [scene for scene in scenes if scene in self._new_scenes or comparer.reaching(scene, self.moved)]
        sides = ([comparer.holes(self.system, scene, side) for side in (self.before, self.after)] for scene in reached)
        return [change for before, after in sides for change in hole_changes(before, after)]

    @cached_property
    def stops_play(self) -> bool:
        """Whether the change opens a fault that leaves a scene with no odds to compare."""
        return any(each.is_a_new_fault and each.hole.kind != "never_ends" for each in self.holes)

    @cached_property
    def rules(self) -> list[AnyRule]:
        """The rules to compare."""
        return [rule for rule in self.affected if not (may_use(PROCESS, rule, self.new) and self.stops_play)]

    def alone(self) -> "Change":
        """The same change, with no other house rule in force."""
        return Change(self.comparer, self.system, (), self.moved, self.examples) if self.before else self

    def request(self, rule: AnyRule, cases: Cases) -> Request:
        return Request(rule, self.before, self.after, cases)

    @cached_property
    def named(self) -> dict[AnyRule, list[Case]]:
        """The cases that the house rules' own files reach."""
        found = []
        for house_rule in () if self.stops_play else self.moved:
            own = [example for example in self.examples if example.feature.house_rule == house_rule.name]
            ruleset = self.new if house_rule in self.after else self.old
            found.append(named_cases(house_rule, self.system, self.rules, ruleset, own))
        return {rule: [*dict.fromkeys(case for each in found for case in each[rule])] for rule in self.rules}

    @cached_property
    def failures(self) -> list[Result]:
        """The book's scenarios that held before and do not now."""
        changed, known = {rule for each in self.moved for rule in each.changed}, vocabulary(self.system.as_published)
        of_the_book = (example for example in self.examples if not (example.feature.house_rule or self.stops_play))
        affected = [example for example in of_the_book if known.could_use(example, changed, self.old, self.new)]
        return [*filter(None, map(self.newly_failing, with_progress(affected, "Rerunning")))]

    def newly_failing(self, example: Example) -> Result | None:
        result = Run(example, self.system.as_published, self.new, under_other_rules=True).finish()
        if result.status != "failed":
            return None
        if Run(example, self.system.as_published, self.old, under_other_rules=True).finish().status != "passed":
            return None
        for problem in result.problems:
            if problem.file != example.feature.path:
                raise Defect(problem.message, problem.advice, file=problem.file, line=problem.line)
        return result

    def _asked_by_failures(self, rule: AnyRule) -> list[Case]:
        return [rule.case_of(each.case) for result in self.failures for each in result.asked if each.rule == rule.ref]

    def requests_for(self, rules: Sequence[AnyRule], *, with_failures: bool = True) -> list[Request]:
        """The comparisons to make for these rules.

        The budget for proofs goes first to rules that are replaced, and then to those that players ask about.
        """
        watched = self._watches(self.moved)
        first = [*self.replaced, *(each.rule for each in (*watched, *self.system.usual_situations))]
        in_turn = [*dict.fromkeys(rule for rule in (*first, *self.rules) if rule.kind == "rule")]
        requests = []
        for rule in rules:
            cases = self.comparer.affordable(rule, self.before, self.after, in_turn[: in_turn.index(rule)])
            named = [*self.named[rule], *(self._asked_by_failures(rule) if with_failures else ())]
            extra = [case for case in dict.fromkeys(named) if cases.sample or not cases.domain.holds(case)]
            # For a rule that plays rounds, a case with very many states is worked out in full only if it is in `named`.
            # So add the situations that the house rules watch, and those that the game lists as usual.
            if may_use(PROCESS, rule, self.new):
                situations = (*watched, *self.system.usual_situations)
                extra = [*dict.fromkeys([*(each.case for each in situations if each.rule is rule), *extra])]
            requests.append(self.request(rule, replace(cases, named=tuple(extra[: limits.NAMED_CASES]))))
        return requests

    @cached_property
    def in_range(self) -> list[Request]:
        return self.requests_for(self.rules)

    @cached_property
    def past_range(self) -> list[Request]:
        # A new scene never starts past its ranges, and a move that leaves them is reported as a hole.
        new_scenes = {scene.name for scene in self._new_scenes}
        rules = [rule for rule in self.replaced if rule.name not in new_scenes]
        wider = {rule: widened(rule.inputs) for rule in rules if widened(rule.inputs).size > rule.inputs.size}
        sizes = {
            rule: None if domain.size <= limits.PAST_RANGE_CASES else limits.SAMPLE_CASES
            for rule, domain in wider.items()
        }
        return [self.request(rule, Cases(wider[rule], sizes[rule], may_crash=True)) for rule in wider]

    @property
    def requests(self) -> list[Request]:
        return self.in_range + self.past_range

    @property
    def values(self) -> list[ValueChange]:
        cells = sorted({setting.cell for rule in self.moved for setting in rule.settings}, key=lambda cell: cell.name)
        rulesets = (AS_WRITTEN, self.old, self.new)
        return [ValueChange(c.name, c.parameter.ref, *as_data((c.path, *map(c.value_in, rulesets)))) for c in cells]

    @cached_property
    def impact(self) -> Impact:
        comparisons = [*map(self.comparer.compare, self.in_range)]
        stayed = [rule for rule in self.comparer.house_rules if rule in self.before & self.after]
        changed = [self.system.askable(each.rule.name) for each in comparisons if each.changed] or self.rules
        meets = frozenset().union(*(self.comparer.reaching(rule, stayed) for rule in changed))
        lost = [*filter(self._is_lost_invariant, self.failures)]
        return Impact(
            self.system.ref,
            [rule.ref for rule in self.moved if rule in self.after],
            self.values,
            [rule.ref for rule in self.replaced],
            comparisons,
            [*map(self.comparer.compare, self.past_range)],
            [] if self.stops_play else self._situations(comparisons),
            [result for result in self.failures if all(result is not other for other in lost)],
            lost,
            frozenset(each.rule.ref for each in self.system.usual_situations),
            self.system.lexicon,
            sentences={e.rule.ref: e.sentences for r in self.moved if r in self.after for e in r.replacements},
            meets=[rule.ref for rule in stayed if rule in meets],
            overridden_by=[
                rule.ref for rule in stayed if set(beaten_by(rule, self.comparer.house_rules)) & set(self.moved)
            ],
            additions=[words for rule in self.moved if rule in self.after for words in additions_in_words(rule)],
            moves=words_of_moves(self.system),
            holes=self.holes,
        )

    def _is_lost_invariant(self, result: Result) -> bool:
        action = vocabulary(self.system.as_published).actions(result.example)[result.steps_passed]
        return isinstance(action, ExpectInvariant) and action.holds

    def _watches(self, house_rules: Iterable[HouseRule]) -> list[Watch]:
        return [watch.asked_as(self.system.to_ask(watch.rule)) for rule in house_rules for watch in rule.watches]

    def _with_new_inputs(self, usual: Watch) -> list[Watch]:
        """A usual situation, and a variant of it for each new input of these house rules, set off its default."""
        found = [usual]
        for new in (new for rule in self.moved for new in rule.additions.inputs if new.name in usual.inputs):
            last = new.domain.size - 1
            values = dict.fromkeys(new.domain.nth(n) for n in (0, min(1, last), last))
            watches = []
            for given in [{new.name: value} for value in values if value != new.as_written()]:
                title = f"{usual.title}, with {self.system.lexicon.inputs(given)}"
                watches.append(Watch(usual.rule, {**usual.inputs, **given}, title, usual.outcome))
            # Show a low value of the new input if one changes the answer, since low values are the likeliest in play.
            # Otherwise show its highest value. The input's default is never shown as a variant.
            tried = watches[:-1] if usual.rule in self.rules else []
            found += [each for each in tried if self._answered(each, watched=False).changed][:1] or watches[-1:]
        return found

    def usual_situations(self) -> list[SituationChange]:
        """The game's usual situations that could change, answered at once, with no search."""
        usual = (each for watch in self.system.usual_situations for each in self._with_new_inputs(watch))
        return [self._answered(watch, watched=False) for watch in usual if watch.rule in self.rules]

    def _situations(self, comparisons: Sequence[Comparison]) -> list[SituationChange]:
        """A house rule's own watches are shown even if they do not change. Other situations are shown if they do."""
        own = self._watches(rule for rule in self.moved if rule in self.after)
        others = self._watches(rule for rule in self.comparer.house_rules if rule in self.before & self.after)
        changed = {each.rule for each in comparisons if each.changed}
        usual = [each for watch in self.system.usual_situations for each in self._with_new_inputs(watch)]
        shown: dict[tuple[RuleRef, Case], SituationChange] = {}
        for watch in (*own, *(watch for watch in (*others, *usual) if watch.rule.ref in changed)):
            # If a watch has no title or outcome, borrow those of the game's usual situation for the same rule.
            alike = [each for each in usual if each.rule is watch.rule]
            title = watch.title or next((each.title for each in alike if each.case == watch.case), "")
            outcome = watch.outcome or next((each.outcome for each in alike), ())
            found = self._answered(
                Watch(watch.rule, watch.inputs, title, outcome), watched=all(watch is not each for each in usual)
            )
            if found.changed or watch in own:
                shown.setdefault((watch.rule.ref, watch.case), found)
        if any(each.changed for each in shown.values()):
            return [*shown.values()]
        added = {new.ref for rule in self.moved for new in rule.additions.rules}
        nearest = sorted(comparisons, key=lambda each: (each.rule in added, each.swing_in_play is None))
        examples = [self._example(each) for each in nearest if each.changed][:_EXAMPLES_SHOWN]
        return [*shown.values(), *examples]

    def _example(self, comparison: Comparison) -> SituationChange:
        """One situation that shows this change.

        A case that someone wrote is preferred, then one with dice, then the simplest.
        """
        rule, found = self.system.askable(comparison.rule.name), comparison.swing_in_play or comparison.smallest
        assert found
        written = [*self.named[rule], *self._asked_by_failures(rule)][: limits.FEWEST_SAMPLES]
        cases = [*written, rule.case_of(found.inputs.values())]
        answered = (self._answered(Watch(rule, rule.inputs.named(case)), watched=False) for case in cases)
        changed = [*itertools.islice((each for each in answered if each.changed), _EXAMPLES_SHOWN)]
        # `_answered` makes a longer estimate than the comparison did, and so may find no change. Show the case anyway.
        changed = changed or [self._answered(Watch(rule, rule.inputs.named(cases[-1])), watched=False)]
        return next((each for each in changed if not each.is_illegal_throughout), changed[0])

    def _answered(self, watch: Watch, *, watched: bool) -> SituationChange:
        was, now = (self.comparer.one_answer(watch.rule, watch.case, side) for side in (self.before, self.after))
        inputs, outcome = as_data((watch.inputs, watch.outcome))
        changed = DEFECT not in (was.verdict, now.verdict) and not was.is_same(now)
        return SituationChange(watch.title, watch.rule.ref, inputs, outcome, was.verdict, now.verdict, changed, watched)


def at_the_table(
    comparer: Comparer, named: Sequence[HouseRule], table: Sequence[HouseRule], examples: Sequence[Example]
) -> Change:
    """The table without some house rules of one game, against the table with them."""
    return Change(comparer, named[0].system, [rule for rule in table if rule not in named], table, examples)

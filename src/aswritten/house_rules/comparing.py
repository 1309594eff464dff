"""Comparing rules between sets of house rules, with no answer worked out twice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.core.additions import with_additions
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AnyFunction, Ruleset
from aswritten.core.system import System
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.stacking import beneath, stacked
from aswritten.project.cache import Cache
from aswritten.scenes.scene import Playable
from aswritten.scenes.starts import usual_starts
from aswritten.search.answer_lists import AnswerList, KeptAnswer, answer_list
from aswritten.search.answers import Case
from aswritten.search.cases import Cases
from aswritten.search.comparison import Comparison, affordable, summarise, with_simplest, work_to_prove
from aswritten.search.dependencies import reach
from aswritten.search.holes import SceneSearch, search_for_holes
from aswritten.search.parallel import run_all
from aswritten.search.stored_cases import describe
from aswritten.values.intervals import rough_of
from aswritten.values.plain_data import as_data
from aswritten.values.wording import short_digest

T = TypeVar("T")
InForce = frozenset[HouseRule]
# Do not cache a list of fewer answers than this: it is about as quick to work out as to read back.
_WORTH_KEEPING = 200
_WORTH_KEEPING_A_SUMMARY = 2_000


class Request(NamedTuple):
    """One rule, to be compared over these cases with two sets of house rules in force."""

    rule: AnyRule
    before: InForce
    after: InForce
    cases: Cases


class Comparer:
    """Compares rules. `house_rules` has all that will be in force on either side of a comparison, in any game."""

    def __init__(self, systems: Mapping[str, System], house_rules: Sequence[HouseRule], cache: Cache) -> None:
        self.house_rules, self._cache = house_rules, cache
        self.systems = {
            name: with_additions(
                system, tuple(rule.additions for rule in house_rules if rule.system is system), to_compare=True
            )
            for name, system in systems.items()
        }
        self._each_alone = [stacked([rule]) for rule in house_rules if rule.replacements or rule.additions.extensions]
        # If A overrides B and B overrides C, then A beats C even while B is not in force.
        self._ranks = {rule: len(beneath(rule, house_rules)) for rule in house_rules}
        self._uses: dict[AnyRule, dict[AnyRule, int]] = {}
        self._rulesets: dict[InForce, Ruleset] = {}
        self._answers: dict[object, AnswerList | Mistake] = {}
        self._compared: dict[object, Comparison] = {}
        self._estimates: dict[object, tuple[Cases, int]] = {}
        self._named: dict[object, KeptAnswer] = {}
        self._holes: dict[object, SceneSearch] = {}
        self._keys: dict[Cases, str] = {}

    def ruleset(self, in_force: InForce) -> Ruleset:
        if in_force not in self._rulesets:
            self._rulesets[in_force] = stacked(
                [rule for rule in self.house_rules if rule in in_force], self.house_rules
            )
            # With `diff --base`, a rule that the old house rule added is a different object from today's rule of that
            # name. Make calls of today's rule go to the old one.
            for added in (each for rule in in_force for each in rule.additions.rules):
                today = self.systems[added.ref.system].rules[added.name]
                if today is not added and added.inputs.fields.keys() <= today.inputs.fields.keys():
                    self._rulesets[in_force] = self._rulesets[in_force].replacing(today, _passing_on(today, added))
        return self._rulesets[in_force]

    def uses(self, rule: AnyRule) -> dict[AnyRule, int]:
        """What a rule could call under any of the house rules, with the depth of the call."""
        if rule not in self._uses:
            self._uses[rule] = reach(self.systems[rule.ref.system], [rule], *self._each_alone)
        return self._uses[rule]

    def reaching(self, rule: AnyRule, house_rules: Iterable[HouseRule]) -> InForce:
        used = {each.ref for each in self.uses(rule)}
        return frozenset(each for each in house_rules if any(changed.ref in used for changed in each.changed))

    def affected(self, system: System, house_rules: Iterable[HouseRule]) -> list[AnyRule]:
        """The rules whose answers these house rules could change. The nearer to a changed rule, the earlier."""
        today = {rule.ref: rule for rule in (*system.rules.values(), *system.scenes.values())}
        changed = {today.get(rule.ref, rule) for house_rule in house_rules for rule in house_rule.changed}
        rules = (system.to_ask(rule) for rule in system.rules.values() if rule.kind == "rule")
        depths = {rule: [self.uses(rule)[other] for other in changed & self.uses(rule).keys()] for rule in rules}
        return sorted(filter(depths.get, depths), key=lambda rule: (min(depths[rule]), rule.inputs.size, rule.name))

    def affordable(self, rule: AnyRule, before: InForce, after: InForce, ahead: Iterable[AnyRule]) -> Cases:
        """The cases to try for a rule: all of them if a budget allows, and otherwise a sample.

        Rules too large for an ordinary proof share one extra budget, which the rules `ahead` of this one draw on first.
        """
        cases, work = self._estimate(rule, before, after)
        budget = limits.IMPACT_WORK
        for other in (each for each in ahead if work and self.reaching(each, after)):
            spent = self._estimate(other, frozenset(), after)[1]
            budget -= spent if spent <= budget else 0
        return Cases(rule.signature.reachable) if 0 < work <= budget else cases

    def _estimate(self, rule: AnyRule, *sides: InForce) -> tuple[Cases, int]:
        """The cases of an ordinary search. If they are a sample, also the cost of trying all, or 0 if impossible."""
        key = rule, frozenset(self.reaching(rule, side) for side in sides)
        if key not in self._estimates:
            whole = Request(rule, frozenset(), frozenset(), Cases(rule.signature.reachable))
            kept_as = "estimate", frozenset(self._key(whole, side) for side in key[1])
            sample, work = self._through_cache(whole.cases, kept_as, partial(self._try_some, rule, key[1]))
            self._estimates[key] = Cases(rule.signature.reachable, sample), work
        return self._estimates[key]

    def _try_some(self, rule: AnyRule, sides: Iterable[InForce]) -> tuple[int | None, int]:
        rulesets, system = [*map(self.ruleset, sides)], self.systems[rule.ref.system]
        sample = affordable(rule, rulesets).sample
        provable = sample and rule.inputs.complete and rule.inputs.size <= limits.PROOF_CASES
        return sample, max(work_to_prove(system, rule, each) for each in rulesets) if provable else 0

    def _through_cache(self, cases: Cases, key: object, work_out: Callable[[], T]) -> T:
        return self._cache.through(key, work_out) if cases.effort >= _WORTH_KEEPING_A_SUMMARY else work_out()

    def prepare(self, requests: Iterable[Request], meanwhile: Callable[[], object] = lambda: None) -> None:
        """Work out the answers behind all of these at once, which lets the cores share them."""
        wanted = {self._key(r, side): (r, side) for r in requests for side in (r.before, r.after)}
        for key in wanted.keys() - self._answers.keys():
            if kept := self._cache.get(key):
                self._answers[key] = kept
        # The longest lists go first, so that the short ones can fill the cores' idle time at the end.
        sizes = {key: request.cases.sample or request.cases.effort for key, (request, _) in wanted.items()}
        missing = sorted((key for key in wanted if key not in self._answers), key=lambda key: -sizes[key])
        jobs = [partial(self._work_out, key, *wanted[key]) for key in missing]
        effort = sum(wanted[key][0].cases.effort for key in missing)
        self._answers.update(zip(missing, run_all(jobs, effort, "Comparing", meanwhile), strict=True))

    def _work_out(self, key: object, request: Request, side: InForce) -> AnswerList:
        rule = request.rule
        answers = answer_list(
            self.systems[rule.ref.system], rule, self.ruleset(self.reaching(rule, side)), request.cases
        )
        if len(request.cases) >= _WORTH_KEEPING or any(rough_of(each.verdict) for each in answers.different):
            self._cache.put(key, answers)
        return answers

    def answers(self, request: Request) -> tuple[AnswerList, AnswerList]:
        self.prepare([request])
        before, after = (self._answers[self._key(request, side)] for side in (request.before, request.after))
        if isinstance(after, Mistake):
            raise after
        if isinstance(before, Mistake):
            raise before
        self._note_big_answers(request, request.before, before)
        self._note_big_answers(request, request.after, after)
        return before, after

    def one_answer(self, rule: AnyRule, case: Case, side: InForce) -> KeptAnswer:
        """A rule's answer in one case. A big case is slow, so reuse the answer of any comparison that named it."""
        key = rule, case, self.reaching(rule, side)
        if key not in self._named:
            cases = Cases(rule.inputs, 0, named=(case,))
            self._named[key] = answer_list(self.systems[rule.ref.system], rule, self.ruleset(side), cases).different[0]
        return self._named[key]

    def holes(self, system: System, scene: Playable, side: InForce, *, at_length: bool = False) -> SceneSearch | None:
        """A search of a scene from its usual situations, or None if the scene is not on this side."""
        own = [rule for rule in side if scene in rule.additions.scenes]
        if not own and scene.name not in system.as_published.scenes:
            return None
        watches = [watch for rule in self.house_rules if rule.system is system.as_published for watch in rule.watches]
        starts, reaching = usual_starts(system, scene, watches), self.reaching(scene, side) | {*own}
        key = "holes", at_length, scene.ref, repr([as_data(each.inputs) for each in starts]), self.ranked(reaching)
        if key not in self._holes:
            search = partial(search_for_holes, system, scene, self.ruleset(reaching), starts, at_length=at_length)
            self._holes[key] = self._cache.through(key, search)
        return self._holes[key]

    def _note_big_answers(self, request: Request, side: InForce, answers: AnswerList) -> None:
        if not request.cases.may_crash and any(rough_of(each.verdict) for each in answers.different):
            named = set(request.cases.named)
            for case, position in zip(request.cases, answers.positions, strict=True):
                if case in named and rough_of((kept := answers.different[position]).verdict):
                    self._named[request.rule, case, self.reaching(request.rule, side)] = kept

    def compare(self, request: Request) -> Comparison:
        key = self._key(request, request.before), self._key(request, request.after)
        if key not in self._compared:
            self._compared[key] = self._through_cache(request.cases, key, partial(self._summarise, request))
        return self._compared[key]

    def _summarise(self, request: Request) -> Comparison:
        found = summarise(request.rule, request.cases, *self.answers(request))
        if request.cases.may_crash:
            return found
        system = self.systems[request.rule.ref.system]
        return with_simplest(found, system, self.ruleset(request.before), self.ruleset(request.after))

    def _key(self, request: Request, side: InForce) -> object:
        """All that a list of answers depends on, besides the game itself."""
        rule, cases = request.rule, request.cases
        if cases not in self._keys:
            spelt = describe(cases.domain), cases.sample, cases.edges, cases.may_crash, repr(as_data(cases.named))
            self._keys[cases] = short_digest(str(spelt))
        return rule.ref, self._keys[cases], self.ranked(self.reaching(rule, side))

    def ranked(self, in_force: InForce) -> frozenset[tuple[HouseRule, int]]:
        """These house rules with their order of precedence, for use in a cache's key."""
        return frozenset((rule, self._ranks[rule]) for rule in in_force)


def _passing_on(today: AnyRule, earlier: AnyRule) -> AnyFunction:
    return lambda *case: earlier(*(today.inputs.named(case)[name] for name in earlier.inputs.fields))

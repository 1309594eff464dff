"""The steps that say "always" and "never". They try every value of each input that the scenario has not given."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mismatch, Mistake
from aswritten.basics.names import spoken
from aswritten.core.claims import Claim
from aswritten.core.rules import AnyRule, Rule
from aswritten.core.ruleset import Trace, tracing, under
from aswritten.core.system import System
from aswritten.dice.past_the_cut import look_past_the_cut, possible
from aswritten.dice.rolling import on_terms
from aswritten.scenarios.actions import Action
from aswritten.scenarios.assertions import can_be_compared
from aswritten.scenarios.expectations import Expectation
from aswritten.scenarios.features import tidy
from aswritten.scenarios.nouns import Subject
from aswritten.scenarios.state import State
from aswritten.scenes.scene import Playable, plan_at
from aswritten.search.answers import Case, answer, claim_holds
from aswritten.search.in_scenes import SceneClaim, claim_in_scene, search_scene
from aswritten.search.proof import Judge, SearchResult, search
from aswritten.values.added_fields import field_in
from aswritten.values.annotations import Signature
from aswritten.values.domains import Domain, Numbers, Product, Record, from_data, only
from aswritten.values.parsing import means_only, parse_fields, spelt
from aswritten.values.paths import value_of
from aswritten.values.plain_data import as_data
from aswritten.values.verdicts import NoValue, Odds, outcomes_of
from aswritten.values.wording import explain, in_order, show


@dataclass(frozen=True)
class Invariant:
    """A claim ready for a search. `judge` tests one case. A claim about a scene's states has `in_scene` instead."""

    sentence: str
    signature: Signature
    subjects: tuple[Callable[..., object], ...]
    judge: Judge | None
    in_scene: SceneClaim | None = None


def stated(claim: Claim, system: System) -> Invariant:
    subjects = tuple(each for each in (claim.scene, claim.holds, claim.start, *claim.moves) if each is not None)
    if claim.scene is None and not claim.moves:
        return Invariant(claim.sentence, claim.signature, subjects, lambda case: claim_holds(claim, case))
    found = claim_in_scene(claim, system.name)
    signature = claim.signature if claim.start else _openings(system, claim.scene, found.takes)
    return Invariant(claim.sentence, signature, subjects, None, found)


def _openings(system: System, scene: Playable, also: Signature) -> Signature:
    """What play starts from: a scene's inputs, those that house rules keep in it, and any others that a claim takes."""
    plan = plan_at(system, scene)
    kept = {new.name: new.domain for new in plan.new_inputs if new.name in plan.sets}
    others = {
        name: of for name, of in also.inputs.fields.items() if name not in plan.ranges and name not in plan.worked_out
    }
    inputs = system.widen(Product({**plan.signature.inputs.fields, **kept, **others}))
    assert isinstance(inputs, Product)
    return Signature(inputs, also.defaults | plan.signature.defaults, {})


def throughout(
    sentence: str, system: System, scene: Playable, asked: Subject, expected: Expectation, *, never: bool
) -> Invariant:
    """The claim that a rule or an input always (or never) meets `expected`, in every state that a scene can reach."""

    def holds(verdict: object) -> bool | None:
        outcomes = [
            each
            for each in outcomes_of(value_of(verdict, asked.part))
            if expected.of_verdict or type(each) is not NoValue
        ]
        return all(expected.met_by(each) != never for each in outcomes) if outcomes else None

    found = SceneClaim(scene, asked.rule, asked.rule.signature, holds)
    subjects = (scene, asked.rule) if asked.rule.name in system.rules else (scene,)
    return Invariant(sentence, _openings(system, scene, found.takes), subjects, None, in_scene=found)


def always(sentence: str, rule: AnyRule, part: tuple[str, ...], expected: Expectation, *, never: bool) -> Invariant:
    def judge(case: Case) -> bool | None:
        verdict = value_of(answer(rule, case), part) if part else answer(rule, case)
        holds = None
        for outcome in possible(verdict, expected.words) if type(verdict) is Odds else (verdict,):
            if expected.of_verdict or type(outcome) is not NoValue:
                if expected.met_by(outcome) == never:
                    return False
                holds = True
        return holds

    return Invariant(sentence, rule.signature, (rule,), judge)


def monotone(sentence: str, rule: AnyRule, part: tuple[str, ...], name: str, *, rising: bool) -> Invariant:
    """The claim that a rule never falls (or rises) as one input grows. Each case is compared with the next one up."""
    index, domain = [*rule.inputs.fields].index(name), rule.inputs.fields[name]

    def value(case: Case) -> Any:
        verdict = answer(rule, case)
        if isinstance(verdict, Odds):
            raise Mistake(f"the {spoken(rule.name)} rolls dice, so it has no one value to rise or fall")
        return None if isinstance(verdict, NoValue) else value_of(verdict, part)

    def judge(case: Case) -> bool | None:
        # Skip a case in which this input is at a default such as None,
        # which is neither above nor below its other values.
        here = value(case) if isinstance(case[index], type(domain.nth(0))) or domain.holds(case[index]) else None
        for higher in _above(domain, case[index]) if here is not None else ():
            if (there := value((*case[:index], higher, *case[index + 1 :]))) is not None:
                return bool(there >= here if rising else there <= here)
        return None

    return Invariant(sentence, rule.signature, (rule,), judge)


def related(sentence: str, one: Subject, other: Subject, test: Callable[[Any, Any], bool]) -> Invariant:
    """The claim that `test` holds between two rules' answers. An input that both take has one value in both."""
    fields = dict(other.rule.inputs.fields) | dict(one.rule.inputs.fields)
    inputs = Product({name: fields[name] for name in (*one.rule.inputs.fields, *fields)})
    shared = one.rule.inputs.fields.keys() & other.rule.inputs.fields.keys()
    defaults = {name: value for name, value in other.rule.signature.defaults.items() if name not in shared}
    defaults |= one.rule.signature.defaults
    theirs = other.rule.signature.reachable.fields

    def value(subject: Subject, given: dict[str, object]) -> object:
        verdict = answer(subject.rule, tuple(given[name] for name in subject.rule.inputs.fields))
        if isinstance(verdict, Odds):
            raise Mistake(f"the {spoken(subject.rule.name)} rolls dice, so it has no one value to compare")
        return value_of(verdict, subject.part)

    def judge(case: Case) -> bool | None:
        given = inputs.named(case)
        if not all(theirs[name].holds(given[name]) for name in shared):
            return None
        values = value(one, given), value(other, given)
        return test(*values) if can_be_compared(*values) else None

    return Invariant(sentence, Signature(inputs, defaults, {}), (one.rule, other.rule), judge)


def _above(domain: Domain, value: Any) -> Any:
    if isinstance(domain, Numbers):
        return range(value + 1, domain.span.stop)
    ordered = in_order(domain.values())
    return ordered[ordered.index(value) + 1 :]


@dataclass(frozen=True)
class ExpectInvariant(Action):
    invariant: Invariant
    holds: bool
    asserts = True

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        return self.invariant.subjects

    @property
    def reads(self) -> Iterable[str]:
        return self.invariant.signature.inputs.fields

    def run(self, state: State) -> None:
        invariant = self.invariant
        for subject in invariant.subjects:
            if isinstance(subject, Rule):
                state.refuse_if_set_here(subject)
        declared, every = invariant.signature.inputs, invariant.signature.reachable.fields
        domain = Product({name: _pinned(state, name, of, every[name]) for name, of in declared.fields.items()})
        asked = next((each for each in invariant.subjects if isinstance(each, Rule)), None)
        # A scene too big for exact odds can get upper and lower bounds, which still show which outcomes can happen.
        # That is slow, so allow it only if there are few cases to search.
        roughest = "bounded" if domain.size <= limits.BIG_CASES else "exact"
        with (
            under(state.ruleset),
            tracing(trace := Trace()),
            state.terms_for(asked, {}) if asked else nullcontext(),
            on_terms(fixed_choice=state.for_odds().left_open, any_start=True, roughest=roughest),
        ):
            if invariant.judge:
                usual = (each.case for each in state.system.usual_situations if each.rule in invariant.subjects)
                finding = search(domain, invariant.judge, fixed_sample=state.fixed_sample, usual=usual)
            else:
                assert invariant.in_scene
                finding = search_scene(invariant.in_scene, domain, fixed_sample=state.fixed_sample)
        if finding.cut and finding.counterexample is None:
            look_past_the_cut()
        state.retrace = lambda: None
        state.trace.touched |= trace.touched
        state.trace.rolled |= trace.rolled
        state.trace.calls += trace.calls
        state.evidence[state.step] = _ready_to_pin(finding, invariant.signature.inputs, state)
        state.searched = None if self.holds else (invariant.signature.inputs, finding)
        if not trace.touched:
            raise Mistake(f'the claim "{invariant.sentence}" asked no rule, so it checks nothing')
        if not finding.cases:
            raise Mistake("no case had an answer to judge, so this checks nothing", "Loosen what the scenario gives.")
        if self.holds and finding.counterexample is not None:
            found = f"one: {counterexample(finding)}" if finding.counterexample or finding.moves else "that it can fail"
            raise Mismatch("no counterexample", found)
        if not self.holds and finding.counterexample is None:
            raise Mismatch("a counterexample", f"none ({finding.strength})")


def _pinned(state: State, name: str, domain: Domain, every: Domain) -> Domain:
    """The values of an input to search: the one that the story has given, or `every` value if it has given none."""
    if not state.inputs({}).has(name):
        return every
    if isinstance(value := state.value(name, domain), Odds | NoValue):
        advice = "Put this step before the When, or fix that step's dice."
        raise Mistake(f"the {spoken(name)} has no one value here: it is {explain(value)}", advice)
    facts = state.facts.get(name, ())
    is_worked_out = state.inputs({}).rule_for(name) or any(fact.played for fact in facts)
    return only(value) if is_worked_out else _partly_pinned(every, value, [fact.path for fact in facts])


def _partly_pinned(domain: Domain, value: object, given: list[tuple[str, ...]]) -> Domain:
    """`given` has the path of each field that a step named. An empty path is the whole value."""
    if not given:
        return domain
    if () in given or not isinstance(domain, Record):
        return only(value)
    fields = {
        name: _partly_pinned(part, field_in(value, name), [path[1:] for path in given if path[0] == name])
        for name, part in domain.parts.fields.items()
    }
    return Record(domain.cls, Product(fields))


def _ready_to_pin(finding: SearchResult, inputs: Product, state: State) -> SearchResult:
    if finding.counterexample is None or finding.method != "sampled":
        return finding
    typed = {}
    for name, domain in inputs.fields.items():
        value = from_data(domain, finding.counterexample[name])
        text = spelt(domain, value)
        # Offer the value as a step only if typing it would give it back. It may have a line break, or be out of range.
        if text.isprintable() and means_only(domain, tidy(text), value):
            typed[name] = text
    settings = dict.fromkeys(step for step, _ in state.settings)
    return replace(finding, typed_inputs=typed, settings=tuple(step.text for step in settings))


def counterexample(finding: SearchResult) -> str:
    return "; ".join([show(finding.counterexample), *finding.moves])


@dataclass(frozen=True)
class ExpectCounterexample(Action):
    text: str
    asserts = True

    def run(self, state: State) -> None:
        if state.searched is None:
            raise Mistake("there is no counterexample yet", "Put `Then it is not always true that …` before this step.")
        inputs, finding = state.searched
        found = dict(finding.counterexample or {})
        pinned = {name: value for name, value in found.items() if state.inputs({}).has(name)}
        if as_data(parse_fields(inputs, self.text, "counterexample", pinned)) != found:
            raise Mismatch(self.text, show(found))

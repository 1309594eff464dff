"""The state of one scenario as it runs.

Everything that a scenario gives is a Fact, which something must use. A When uses facts and leaves a new one, and only
a Then uses facts for good. So a scenario that passes has carried all that it gave into an assertion about a rule.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from aswritten.basics.errors import Mistake, NothingToCheck
from aswritten.basics.holding import Holding
from aswritten.basics.names import listed, spoken, subject_of_step
from aswritten.core.rules import AnyRule, NewInput
from aswritten.core.ruleset import Ruleset, Trace, Tree, may_use, tracing, under
from aswritten.core.settings import Setting
from aswritten.core.system import System
from aswritten.dice.rolling import USUAL_TERMS, on_terms, terms_in_force, verdict_of
from aswritten.inspection.mentions import PROCESS
from aswritten.scenarios.branches import Branches
from aswritten.scenarios.facts import Fact, Inputs
from aswritten.scenarios.features import Step
from aswritten.scenarios.fixed import Fixed
from aswritten.scenarios.in_play import InPlay
from aswritten.scenarios.inputs import InputsAt
from aswritten.scenarios.results import Asked
from aswritten.scenes.plans import Plan
from aswritten.scenes.scene import Playable, holder_of
from aswritten.search.answers import Case, answer
from aswritten.search.proof import SearchResult
from aswritten.values.domains import Domain, Product
from aswritten.values.paths import out_of_range
from aswritten.values.plain_data import RuleRef, as_data
from aswritten.values.verdicts import NoAnswer, NoValue, Odds
from aswritten.values.wording import explain, show

# Most scenarios dictate no dice, cards or choices. They all share this empty record, to save making and copying one.
_NOTHING_FIXED = Fixed()
_THENS_SHOWN = 3


@dataclass(slots=True)
class State:
    """`retrace` asks the last rule again, to show its working if a Then fails. `retrace_of` has such a function for
    each input that a When has set.

    `branches` is None until a When rolls dice that were not fixed. `instead` says which moves were legal, when one has
    been refused.
    """

    system: System
    ruleset: Ruleset
    fixed_sample: bool = False
    forced_ruling: AnyRule | None = None
    trace: Trace = field(default_factory=Trace)
    earlier: list[Trace] = field(default_factory=list)
    step: Any = None
    facts: dict[str, list[Fact]] = field(default_factory=dict)
    given: list[Fact] = field(default_factory=list)
    settings: list[tuple[Step, Setting]] = field(default_factory=list)
    fixed: Fixed = field(default_factory=lambda: _NOTHING_FIXED)
    branches: Branches | None = None
    refusal: Fact | None = None
    searched: tuple[Product, SearchResult] | None = None
    evidence: dict[Step, Asked | SearchResult] = field(default_factory=dict)
    retrace: Callable[[], Tree | None] = lambda: None
    in_play: InPlay = field(default_factory=InPlay)
    instead: Callable[[], str] = str
    past_range: dict[RuleRef, tuple[int, str]] = field(default_factory=dict)
    tactics: list[Fact] = field(default_factory=list)
    retrace_of: dict[str, Callable[[], Tree | None]] = field(default_factory=dict)
    _resting_on: list[tuple[Fact, list[Fact]]] = field(default_factory=list)

    def note(self, raw: object, gives: tuple[str, ...] = (), played: AnyRule | None = None) -> Fact:
        self.given.append(fact := Fact(self.step, raw, gives[1:], played, gives))
        return fact

    def give(self, path: tuple[str, ...], raw: object, played: AnyRule | None = None) -> Fact:
        name, fields = path[0], path[1:]
        if self.in_play.since:
            self.in_play.refuse_to_give(name, self.system.worked_out, self.facts)
        kept = [fact for fact in self.facts.get(name, ()) if fact.path[: len(fields)] != fields] if fields else []
        self.facts[name] = [*kept, new := self.note(raw, path, played)]
        return new

    def set(self, setting: Setting) -> None:
        if setting.cell.parameter is self.forced_ruling:
            return
        # Start a new trace, so that only rules consulted after this step count as having used the new value.
        self.earlier.append(self.trace)
        self.trace = Trace()
        self.settings.append((self.step, setting))
        self.ruleset = setting.applied_to(self.ruleset, "this scenario")

    def to_fix(self) -> Fixed:
        if self.fixed is _NOTHING_FIXED:
            self.fixed = Fixed()
        return self.fixed

    def inputs(self, inline: Inputs) -> InputsAt:
        worked_out = self.system.worked_out
        return InputsAt(self.step, self.facts, inline, worked_out, self.answer, self.in_play.reading, self.read_rows)

    def read_rows(self, domain: Domain, value: object) -> object:
        with under(self.ruleset), tracing(self.trace):
            return domain.with_rows(value)

    def terms_for(self, rule: AnyRule, inline: Inputs) -> Holding:
        """The terms on which to ask a rule: any scene that the rule plays starts from where the story has got to."""
        for fact in self.tactics:
            fact.used |= may_use(PROCESS, rule, self.ruleset)
        return on_terms(under_way=self.in_play.standing_for(rule, self.ruleset, self.facts, inline))

    def value(self, name: str, domain: Domain) -> object:
        """An input that the story has, over all the branches."""
        return self.together([stopped or verdict_of(self.inputs({}).value, (name, domain)) for stopped in self.visit()])

    def ask(self, rule: AnyRule, inline: Inputs, *, odds: bool = False, within: int | None = None) -> object:
        """A rule's verdict, over all the branches. The fixed dice are not used up, so the next step sees them too."""
        fixed = self.for_odds() if odds else self.fixed
        with on_terms(roughest="estimated") if odds else nullcontext():
            verdicts = [verdict for verdict, _ in self._in_each_branch(rule, inline, fixed, within)]
        if not odds and Odds in map(type, verdicts):
            advice = "Fix them with `Given the dice show …`, or ask `Then the chance that …`."
            if fixed.rolled:
                message = f"this asks for a new roll of the {spoken(rule.name)}, and moves have used up the fixed dice"
                # A name with a space is no input: it holds whose turn it is.
                names = (name for name, (*_, fact) in self.facts.items() if fact.played and " " not in name)
                left = listed([f"`Then {subject_of_step(name)} …`" for name in names][-_THENS_SHOWN:], "or")
                raise Mistake(message, f"Ask about what the moves left{left and f', with {left}'}, or fix more dice.")
            raise Mistake(f"the {spoken(rule.name)} rolls dice, and this scenario has fixed none", advice)
        return self.together(verdicts)

    def for_odds(self) -> Fixed:
        """What stays fixed when a step asks for odds: the choices, but not the dice."""
        if self.fixed.has_choices_in_turn:
            advice = "Fix one choice for the whole of play, or fix the dice too and ask for the result."
            raise Mistake("choices that are made in turn have no odds", advice)
        return Fixed(choices=self.fixed.choices, offered=self.fixed.offered)

    def play(self, rule: AnyRule, into: str, inline: Inputs) -> None:
        """Play a rule that is not a scene's move, and then update the inputs that house rules set [after] it."""
        if self.in_play.scenes:
            self.in_play.refuse_to_overwrite(into, self.system.worked_out, self.facts)
        self._move(rule, into, inline)
        if not self.refusal:
            for new, next_value in self.system.moved_by.get(rule.name, ()):
                self._move_on(new, next_value, self.facts[into][-1], {p: v for p, v in inline.items() if p[0] != into})

    def _move_on(self, new: NewInput[Any], rule: AnyRule, move: Fact, inline: Inputs) -> None:
        """After a move, give a house rule's input its next value, as its [after] table says.

        No step asked for the new value, so it is never reported as unused. The facts that it was worked out from count
        as used only if the new value is used.
        """
        unused = [fact for fact in (*self.given, *chain(*self.facts.values())) if not fact.used]
        evidence, count = self.evidence.get(self.step), len(self.given)
        self._move(rule, new.name, inline)
        if self.refusal:
            message = f"{new.name} has no next value, since that is {show(self.refusal.raw)}"
            raise Mistake(message, "To forbid a move or leave it to the GM, write a [[change]] to it.")
        fact = self.facts[new.name][-1]
        for value in (fact.raw for stopped in self.visit() if not stopped):
            new.held(value)
        read = [each for each in unused if each.used]
        for each in read:
            each.used = False
        self._resting_on.append((fact, [move, *read]))
        del self.given[count:]
        self.evidence |= {self.step: evidence} if evidence else {}

    def _move(self, rule: AnyRule, into: str, inline: Inputs) -> None:
        """Make a move, and spend the dice that it rolls. If none were fixed, the story branches."""
        verdicts, left = zip(*self._in_each_branch(rule, inline, self.fixed, None), strict=True)
        self.spend(left)
        verdict = self.together(verdicts)
        if isinstance(verdict, NoValue):
            self.refusal, self.instead = self.note(verdict), str
            return
        self.refusal, fact = None, self.give((into,), verdict, rule)
        self.retrace_of[into] = self.retrace
        if self.branches or isinstance(verdict, Odds):
            self.branches = self.branches or Branches()
            self.branches.go_on(verdicts, lambda value: [(fact, value)], chain(*self.facts.values()))

    def spend(self, left: Sequence[Fixed | None]) -> None:
        """Keep the fixed dice that a move has not rolled. `left` has them for each branch in which it was tried."""
        spent = [each for each in left if each is not None] or [self.fixed]
        if any(each != spent[0] for each in spent[1:]):
            advice = "Fix the dice of every move in this story, or of none."
            raise Mistake("the ways that this story can have gone roll different numbers of the fixed dice", advice)
        self.fixed = spent[0]

    def _in_each_branch(
        self, rule: AnyRule, inline: Inputs, fixed: Fixed, within: int | None
    ) -> Iterator[tuple[object, Fixed | None]]:
        """Ask a rule in each branch. Gives each verdict with the fixed dice left over, or None if it was not asked."""
        self.refuse_if_set_here(rule)
        verdicts, case = [], None
        for stopped in self.visit():
            try:
                if stopped:
                    raise NoAnswer.of(stopped)
                case, left = self.inputs(inline).case(rule), fixed if fixed is _NOTHING_FIXED else fixed.copy()
                if self.retrace_of:
                    self._note_if_past_its_range(rule, case)
                with self.terms_for(rule, inline) if self.in_play.scenes or self.tactics else nullcontext():
                    verdicts.append(self.answer(rule, case, left, within))
                yield verdicts[-1], left
            except NoAnswer as no_answer:
                verdicts.append(no_answer.verdict)
                yield no_answer.verdict, None
        if case is not None:
            self.evidence[self.step] = Asked(rule.ref, as_data(case), as_data(self.together(verdicts)))

    def _note_if_past_its_range(self, rule: AnyRule, case: Case) -> None:
        for (name, domain), value in zip(rule.signature.reachable.fields.items(), case, strict=True):
            if name in self.retrace_of and (fault := out_of_range(domain, value, spoken(name))):
                self.past_range.setdefault(rule.ref, (self.step.line, str(fault)))

    def visit(self) -> Iterator[NoValue | None]:
        """Gives, for each branch, the verdict that stopped it, if any."""
        return (branch.stopped for branch in self.branches.visit()) if self.branches else iter([None])

    def together(self, verdicts: Sequence[object]) -> object:
        return self.branches.together(verdicts) if self.branches else verdicts[0]

    def answer(self, rule: AnyRule, case: Case, fixed: Fixed = _NOTHING_FIXED, within: int | None = None) -> object:
        ruleset, unspent = self.ruleset, fixed if fixed is _NOTHING_FIXED else fixed.copy()
        terms = terms_in_force.get()

        def run(trace: Trace, left: Fixed) -> object:
            with under(ruleset), tracing(trace):
                if left is _NOTHING_FIXED and terms is USUAL_TERMS:
                    return answer(rule, case)
                with Holding(terms_in_force, terms._replace(within=within, fixed_choice=left.left_open)):
                    return answer(rule, case, left.player)

        def retrace() -> Tree:
            run(tree := Tree(), unspent.copy())
            return tree

        verdict = run(self.trace, fixed)
        self.retrace = retrace
        return verdict

    def refuse_if_set_here(self, rule: AnyRule) -> None:
        if any(setting.cell.parameter.name == rule.name for _, setting in self.settings):
            raise Mistake(f"this scenario set the {spoken(rule.name)} itself", "Ask about a rule that uses it.")

    def played(self, name: str) -> tuple[AnyRule, object]:
        """What the last When left under a name, or else what follows from the state of play."""
        facts = self.facts.get(name, [])
        self.in_play.reading(name)
        if len(facts) == 1 and facts[0].played:
            facts[0].used, self.retrace = True, self.retrace_of[name]
            return facts[0].played, self.together([stopped or facts[0].raw for stopped in self.visit()])
        if (holding := self.in_play.holding(name)) and (facts or not self.inputs({}).rule_for(name)):
            return self._as_it_began(name, *holding)
        if not (rule := self.inputs({}).rule_for(name)):
            message = f"no rule has worked out the {spoken(name)}, so this would check nothing"
            raise NothingToCheck(message, self._how_to_check(name))
        return rule, self.together([stopped or self.inputs({}).follows(name, rule) for stopped in self.visit()])

    def _how_to_check(self, name: str) -> str:
        if refused := next((fact for fact in reversed(self.given) if isinstance(fact.raw, NoValue)), None):
            said = f"The move at line {refused.step.line} was refused, and so changed nothing"
            return f"{said}: it is {explain(refused.raw)}. Leave this step out."
        alike = [f"`Then {subject_of_step(each)} …`" for each in self.system.rules if each.endswith(f"_{name}")]
        is_state = any(name in scene.as_written().sets for scene in self.system.scenes.values())
        such_as = f", as in {listed(alike[:_THENS_SHOWN], 'or')}" if alike and not is_state else ""
        return f"Ask about a rule{such_as}, or play one first with a When."

    def _as_it_began(self, name: str, scene: Playable, plan: Plan) -> tuple[AnyRule, object]:
        """The starting value of a part of a scene's state that no move has changed, with a rule that stands for it."""
        domain = plan.widest(name)
        usual = plan.signature.defaults | {new.name: new.as_written() for new in plan.new_inputs}
        if not (domain and (self.inputs({}).has(name) or name in usual)):
            raise Mistake(f"this scenario has not given the {spoken(name)}, and no move has set it")
        rule, self.retrace = holder_of(self.system, scene, name, domain), lambda: None
        value = self.value(name, rule.inputs.fields[name]) if self.inputs({}).has(name) else usual[name]
        return rule, value if isinstance(value, Odds | NoValue) else self.read_rows(rule.inputs.fields[name], value)

    def unused_steps(self) -> dict[Step, str]:
        """The steps that no assertion depended on, with advice. A Background's are left out, as it serves many
        scenarios.
        """
        if not self.settings and all(fact.used for fact in self.given):
            return {}
        advice = "No Then after it uses what it gives. Add one that does, or remove the step."
        for fact, sources in reversed(self._resting_on):
            for source in sources:
                source.used |= fact.used
        idle = [fact for fact in self.given if not fact.used]
        unused = {fact.step: advice for fact in idle}
        for fact in (fact for fact in idle if fact.gives and any(o.used and o.step is fact.step for o in self.given)):
            unused[fact.step] = (
                f"No Then after it uses the {spoken(fact.gives[-1])}. Add one that does, or give only the rest."
            )
        met = [f"the {who} chooses {listed(options, 'or')}" for who, options in self.fixed.offered.items()]
        for facts in self.fixed.choices.values() if met else ():
            unused |= {
                fact.step: f"No such choice came up. In this play, {listed(met)}." for fact in facts if not fact.used
            }
        traces = [*self.earlier[1:], self.trace]
        for index, (step, setting) in enumerate(self.settings):
            later = enumerate(self.settings[index + 1 :], index + 1)
            until = next((end for end, (_, other) in later if other.cell.overlaps(setting.cell)), None)
            names = {setting.cell.ref, setting.cell.parameter.ref}
            if not any(names & trace.touched for trace in traces[index:until]):
                unused[step] = advice
        return {step: unused[step] for step in sorted(unused, key=lambda step: step.line) if not step.in_background}

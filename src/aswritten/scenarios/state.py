"""The state of one scenario as it runs.

Everything that a scenario gives is a Fact, which something must use. A When uses facts and leaves a new one, and only
a Then uses facts for good. So a scenario that passes has carried all that it gave into an assertion about a rule.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from aswritten.core.annotations import Signature
from aswritten.core.domains import Domain, Product
from aswritten.core.errors import Mistake, WrongDice
from aswritten.core.names import listed, spoken
from aswritten.core.parsing import assemble
from aswritten.core.plain_data import as_data
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Call, Ruleset, Trace, Tree, tracing, under
from aswritten.core.settings import Setting
from aswritten.core.verdicts import NoValue, Odds
from aswritten.dice.odds import replay
from aswritten.dice.pools import Pool, distribution
from aswritten.dice.rolling import FixedDice
from aswritten.scenarios.features import Step
from aswritten.scenarios.results import Asked
from aswritten.search.answers import Case, answer
from aswritten.search.proof import SearchResult

Inputs = Mapping[tuple[str, ...], object]


@dataclass(slots=True)
class Fact:
    """`raw` is what was typed or, with `played`, what a rule gave. `path` is the field it sets, if not the whole."""

    step: Step
    raw: Any
    path: tuple[str, ...] = ()
    played: AnyRule | None = None
    used: bool = False


@dataclass(slots=True)
class State:
    """`retrace` asks the last rule again, to show its working if a Then fails."""

    ruleset: Ruleset
    fixed_sample: bool = False
    forced_ruling: AnyRule | None = None
    trace: Trace = field(default_factory=Trace)
    earlier: list[Trace] = field(default_factory=list)
    step: Any = None
    facts: dict[str, list[Fact]] = field(default_factory=dict)
    given: list[Fact] = field(default_factory=list)
    settings: list[tuple[Step, Setting]] = field(default_factory=list)
    dice: list[Fact] = field(default_factory=list)
    refusal: Fact | None = None
    searched: tuple[Product, SearchResult] | None = None
    evidence: dict[Step, Asked | SearchResult] = field(default_factory=dict)
    retrace: Callable[[], Call | None] = lambda: None

    def note(self, raw: object, path: tuple[str, ...] = (), played: AnyRule | None = None) -> Fact:
        self.given.append(fact := Fact(self.step, raw, path, played))
        return fact

    def give(self, path: tuple[str, ...], raw: object, played: AnyRule | None = None) -> None:
        name, fields = path[0], path[1:]
        kept = [fact for fact in self.facts.get(name, ()) if fact.path[: len(fields)] != fields]
        self.facts[name] = [*kept, self.note(raw, fields, played)]

    def set(self, setting: Setting) -> None:
        if setting.cell.parameter is self.forced_ruling:
            return
        # What was consulted before this step cannot have used it, so the trace starts afresh.
        self.earlier.append(self.trace)
        self.trace = Trace()
        self.settings.append((self.step, setting))
        self.ruleset = setting.applied_to(self.ruleset, "this scenario")

    def value(self, name: str, domain: Domain, inline: Inputs) -> object:
        """An input's value, from the facts and from what the step itself says."""
        layers = []
        for fact in () if (name,) in inline else self.facts.get(name, ()):
            fact.used = True
            layers.append((fact.path, fact.raw, bool(fact.played)))
        if inline:
            layers += [(path[1:], raw, False) for path, raw in inline.items() if path[0] == name]
        return assemble(domain, layers, name)

    def has(self, name: str, inline: Inputs) -> bool:
        return name in self.facts or any(path[0] == name for path in inline)

    def case(self, name: str, signature: Signature, inline: Inputs) -> Case:
        fields = signature.inputs.fields
        if missing := [key for key in fields if not self.has(key, inline) and key not in signature.defaults]:
            message = f"the {spoken(name)} needs the {listed(map(spoken, missing))}, which this scenario has not given"
            raise Mistake(message, f"Add `Given the {spoken(missing[0])} is …`, with {fields[missing[0]]}.")
        given = {key: self.value(key, domain, inline) for key, domain in fields.items() if self.has(key, inline)}
        return tuple(given[key] if key in given else signature.defaults[key] for key in fields)

    def ask(self, rule: AnyRule, inline: Inputs, *, odds: bool = False, spend_dice: bool = False) -> object:
        """A rule's verdict. A Then only looks at the dice, so the next step sees them too; a When spends them."""
        case, dice, ruleset = self.case(rule.name, rule.signature, inline), [] if odds else [*self.dice], self.ruleset
        self.refuse_if_set_here(rule)

        def run(trace: Trace, left: list[Fact]) -> object:
            with under(ruleset), tracing(trace):
                return answer(rule, case, FixedDice(lambda pool: _next_total(pool, left)).verdict if dice else replay)

        def retrace() -> Call | None:
            run(tree := Tree(), [*dice])
            return tree.top

        verdict = run(self.trace, self.dice if spend_dice else [*dice])
        if isinstance(verdict, Odds) and not odds:
            advice = "Fix them with `Given the dice show …`, or ask `Then the chance that …`."
            raise Mistake(f"the {spoken(rule.name)} rolls dice, and this scenario has fixed none", advice)
        self.retrace = retrace
        self.evidence[self.step] = Asked(rule.ref, as_data(case), as_data(verdict))
        return verdict

    def refuse_if_set_here(self, rule: AnyRule) -> None:
        if any(setting.cell.parameter.name == rule.name for _, setting in self.settings):
            raise Mistake(f"this scenario set the {spoken(rule.name)} itself", "Ask about a rule that uses it.")

    def played(self, name: str) -> tuple[AnyRule, object]:
        """What the last When left under a name."""
        facts = self.facts.get(name, [])
        if len(facts) != 1 or facts[0].played is None:
            message = f"no rule has worked out the {spoken(name)}, so this would check nothing"
            raise Mistake(message, "Ask about a rule, or play one first with a When.")
        facts[0].used = True
        return facts[0].played, facts[0].raw

    def unused_steps(self) -> list[Step]:
        """The steps that made no difference to any assertion. A Background serves many scenarios, so it is excused."""
        unused = [fact.step for fact in self.given if not fact.used]
        traces = [*self.earlier[1:], self.trace]
        for index, (step, setting) in enumerate(self.settings):
            later = enumerate(self.settings[index + 1 :], index + 1)
            until = next((end for end, (_, other) in later if other.cell.overlaps(setting.cell)), None)
            names = {setting.cell.ref, setting.cell.parameter.ref}
            if not any(names & trace.touched for trace in traces[index:until]):
                unused.append(step)
        return sorted({step for step in unused if not step.in_background}, key=lambda step: step.line)


def _next_total(pool: Pool, dice: list[Fact]) -> int:
    if not dice:
        raise WrongDice(f"the rule rolls {pool}, but the fixed dice have run out", "Add a total: `the dice show 3, 5`.")
    fact = dice.pop(0)
    totals = [total for total, _ in distribution(pool)[0]]
    if fact.raw not in totals:
        advice = f"It shows {totals[0]} to {totals[-1]}."
        raise WrongDice(f"{pool} cannot show {fact.raw}", advice, line=fact.step.line)
    fact.used = True
    return int(fact.raw)


def value_of(verdict: object, path: tuple[str, ...]) -> object:
    for name in path:
        verdict = verdict if isinstance(verdict, NoValue) or verdict is None else getattr(verdict, name)
    return verdict

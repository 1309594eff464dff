"""What a Then does: it looks at a value, its odds or a choice, and compares that with what it expects."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from aswritten.basics.errors import Mismatch, Mistake
from aswritten.basics.names import folded, listed, spoken
from aswritten.core.rules import AnyRule
from aswritten.dice.past_the_cut import look_past_the_cut, possible, share_of
from aswritten.scenarios.actions import Action
from aswritten.scenarios.expectations import Expectation
from aswritten.scenarios.facts import Inputs
from aswritten.scenarios.fixed import named_among, person
from aswritten.scenarios.one_story import refuse_a_barred_description
from aswritten.scenarios.state import State
from aswritten.search.answers import refuse_without_rounds
from aswritten.search.choices import moment_of
from aswritten.values.intervals import Interval, chance_within, mean_within, rough_of, rounds_within
from aswritten.values.paths import as_declared, value_of
from aswritten.values.verdicts import UNSETTLED, Decision, NoValue, Odds, mean_of
from aswritten.values.wording import average, explain, fraction, in_doubt, percent, show

# Builds a Then's expectation once the rule that gave the value is known. For a value that a When worked out, that rule,
# and so the type to parse the expected value as, is known only when the scenario runs.
Expecting = Callable[[AnyRule], Expectation]


@dataclass(frozen=True)
class Looking:
    """What a Then looks at. `source` is a rule to ask, or the name of an input that a When has worked out.

    `part` is the path of a field in that value, if only the field is meant.
    """

    source: AnyRule | str
    part: tuple[str, ...] = ()
    inputs: Inputs = field(default_factory=dict)

    @property
    def name(self) -> str:
        return spoken(self.part[-1] if self.part else self.source if isinstance(self.source, str) else self.source.name)

    def at(self, state: State, *, odds: bool = False, within: int | None = None) -> tuple[AnyRule, object]:
        if isinstance(self.source, str):
            if within is not None:
                raise Mistake(f"the {self.name} has been played already", "Ask about the rule of many rounds itself.")
            rule, verdict = state.played(self.source)
        else:
            if within is not None:
                refuse_without_rounds(self.source, state.ruleset, within)
            rule, verdict = self.source, state.ask(self.source, self.inputs, odds=odds, within=within)
            if not isinstance(verdict, NoValue):
                refuse_a_barred_description(state, self.inputs)
        return rule, value_of(verdict, as_declared(rule.result, self.part))


@dataclass(frozen=True)
class Assertion(Action):
    looking: Looking
    asserts = True

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        return () if isinstance(self.looking.source, str) else (self.looking.source,)

    @property
    def reads(self) -> Iterable[str]:
        source = self.looking.source
        return [source] if isinstance(source, str) else source.inputs.fields


@dataclass(frozen=True)
class Expect(Assertion):
    """A Then that compares a value. In a story that has branched, it must hold in every branch."""

    expecting: Expecting

    def run(self, state: State) -> None:
        rule, actual = self.looking.at(state)
        expected = self.expecting(rule)
        if not isinstance(actual, Odds):
            if not expected.met_by(actual):
                raise Mismatch(expected.words, expected.explain(actual))
        elif not all(map(expected.met_by, possible(actual, expected.words))):
            raise Mismatch(expected.words, f"{show(actual)}, since a When rolled dice that were not fixed")
        elif actual.cut:
            look_past_the_cut()


@dataclass(frozen=True)
class ExpectRelation(Assertion):
    """Compares two rules."""

    words: str
    test: Callable[[Any, Any], bool]
    other: Looking

    @property
    def subjects(self) -> tuple[Callable[..., object], ...]:
        return (*super().subjects, *Assertion(self.other).subjects)

    @property
    def reads(self) -> Iterable[str]:
        return (*super().reads, *Assertion(self.other).reads)

    def run(self, state: State) -> None:
        (_, theirs), (_, ours) = self.other.at(state), self.looking.at(state)
        if Odds in (type(ours), type(theirs)):
            raise Mistake("these differ with the dice of an earlier When, so cannot be compared", "Fix those dice.")
        if not (can_be_compared(ours, theirs) and self.test(ours, theirs)):
            raise Mismatch(f"{self.words} the {self.other.name}, which is {explain(theirs)}", explain(ours))


def can_be_compared(*values: object) -> bool:
    return not any(value is None or isinstance(value, NoValue) for value in values)


@dataclass(frozen=True)
class ExpectRefusal(Action):
    expected: Expectation
    asserts = True

    def run(self, state: State) -> None:
        if state.refusal is None:
            if not any(fact.played for fact in state.given):
                raise Mistake("nothing has been tried yet", "Put a When before this step.")
            some = state.branches and any(branch.stopped for branch in state.branches.chances)
            raise Mismatch(
                self.expected.words, "a move that went ahead" + (" for some falls of the dice" if some else "")
            )
        refusal, state.refusal = state.refusal, None
        refusal.used = True
        if not self.expected.met_by(refusal.raw):
            raise Mismatch(self.expected.words, explain(refusal.raw))


@dataclass(frozen=True)
class ExpectChance(Assertion):
    """With no `expecting`, the chance is that of any ending at all `within` so many rounds."""

    expecting: Expecting | None
    expected: Expectation
    within: int | None = None

    def run(self, state: State) -> None:
        rule, verdict = self.looking.at(state, odds=True, within=self.within)
        if isinstance(verdict, NoValue):
            raise Mismatch(f"a chance of {self.expected.words}", explain(verdict))
        outcome = self.expecting(rule) if self.expecting else Expectation("an ending", lambda _: True)
        if rough_of(verdict):
            interval = chance_within(verdict, outcome.met_by)
            if self.expected.bounds and not outcome.of_verdict:
                with_unsettled = chance_within(verdict, lambda each: outcome.met_by(each) or each in UNSETTLED)
                interval = interval._replace(high=with_unsettled.high)
            return _expect_throughout(self.expected, interval, verdict)
        chances = possible(verdict, outcome.words)
        chance = share_of(chances, [*filter(outcome.met_by, chances)])
        if chance in (0, 1) and isinstance(verdict, Odds) and verdict.cut:
            look_past_the_cut()
        if not self.expected.met_by(chance):
            raise Mismatch(_with_percent(self.expected.words), _with_exact(percent(chance), chance))
        # Rolls that end as unspecified or up to the GM might turn out to be the outcome asked about. So a bound such as
        # "at most 30%" must hold whether none, some or all of their chance is added.
        unknown = verdict.unknown if isinstance(verdict, Odds) and not outcome.of_verdict else Fraction(0)
        if self.expected.bounds and not self.expected.met_from(chance, chance + unknown):
            raise Mismatch(self.expected.words, f"{percent(chance)}, with {percent(unknown)} more unsettled")
        return None


def _expect_throughout(expected: Expectation, interval: Interval, verdict: object, unit: str | None = None) -> None:
    """Check a figure that is known only to lie in `interval`: every value in that range must meet the expectation.

    With no `unit`, the figure is a chance.
    """
    if (rough := rough_of(verdict)) and not expected.met_from(interval.low, interval.high):
        actual = in_doubt(interval, rough, of_a_chance=unit is None)
        doubt = ", and all of that must hold" * expected.met_by(interval.found)
        raise Mismatch(expected.words + (unit or ""), actual + doubt)


def _with_percent(words: str) -> str:
    return f"{percent(Fraction(words))} ({words})" if re.fullmatch(r"\d+/\d+", words) else words


def _with_exact(words: str, amount: Fraction) -> str:
    return words + (f" ({fraction(amount)})" if len(fraction(amount)) < 40 else "")


@dataclass(frozen=True)
class ExpectAverage(Assertion):
    expected: Expectation

    def run(self, state: State) -> None:
        _, verdict = self.looking.at(state, odds=True)
        if (mean := mean_of(verdict)) is None:
            raise Mismatch(self.expected.words, f"no average: the {self.looking.name} is {explain(verdict)}")
        if rough_of(verdict) and (interval := mean_within(verdict)):
            _expect_throughout(self.expected, interval, verdict, "")
        elif not self.expected.met_by(mean):
            cut = (
                ", with exploding dice cut short, so write `about`" if isinstance(verdict, Odds) and verdict.cut else ""
            )
            raise Mismatch(self.expected.words, _with_exact(average(mean), mean) + cut)


@dataclass(frozen=True)
class ExpectRounds(Assertion):
    expected: Expectation

    def run(self, state: State) -> None:
        _, verdict = self.looking.at(state, odds=True)
        rounds = verdict.rounds if isinstance(verdict, Odds) else None
        if rounds is None:
            actual = f"no average: the {self.looking.name} is {explain(verdict)}"
            raise Mismatch(f"{self.expected.words} rounds", actual)
        if rough_of(verdict) and (interval := rounds_within(verdict)):
            _expect_throughout(self.expected, interval, verdict, " rounds")
        elif not self.expected.met_by(rounds):
            raise Mismatch(f"{self.expected.words} rounds", f"about {float(rounds):.3f} rounds")


@dataclass(frozen=True)
class ExpectBest(Assertion):
    """A Then about best play: `options` must be the best at the first choice, or at the one `after` some rolls.

    If `when` is "always" or "never", the one option must be best always or never, at every choice that offers it.
    Choices in which all options are equally good are skipped.
    """

    options: str
    who: str = ""
    after: str = ""
    when: str = ""

    def run(self, state: State) -> None:
        _, verdict = self.looking.at(state, odds=True)
        every = verdict.decisions if isinstance(verdict, Odds) else ()
        if not every:
            raise Mismatch(
                f"a best choice of {self.options}", f"no choice: the {self.looking.name} is {explain(verdict)}"
            )
        if rough_of(verdict) and self.when:
            message = f'the {self.looking.name} has too many states to say "{self.when}" of a choice'
            raise Mistake(message, "Ask which choice is best in the first round, or start from a smaller situation.")
        for decision in self._meant(every):
            offered = tuple(option for option, _ in decision.worth)
            names = [self.options] if named_among(self.options, offered) else re.split(r",? or |, ", self.options)
            named = [option for name in names for option in named_among(name, offered)]
            if self.when:
                holds = set(named).isdisjoint(decision.best) == (self.when == "never")
            else:
                # A move may be named without its picks, such as its target. It is then best if any choice of picks is
                # best.
                best = (set(named_among(name, offered)) & set(decision.best) for name in names)
                holds = all(best) and set(decision.best) <= set(named)
            if holds and rough_of(verdict) and not all(set(decision.best) <= {*named_among(n, offered)} for n in names):
                message = f"{listed(map(show, decision.best))} are too close to tell apart in so many states"
                raise Mistake(message, "Start from a smaller situation, whose odds are exact.")
            if not holds:
                word = average if decision.for_an_average else percent
                worth = ", ".join(f"{show(option)} {word(value)}" for option, value in decision.worth)
                moment = moment_of(decision, state.system.lexicon)
                actual = f"{listed(map(show, decision.best), 'or')}, with {moment} ({worth})"
                raise Mismatch(f"{self.when} {self.options}".strip(), actual)

    def _meant(self, every: Iterable[Decision]) -> list[Decision]:
        found = [each for each in every if person(each.who) == person(self.who) or not self.who]
        if self.after:
            found = [each for each in found if folded(show(each.after)) == folded(self.after)]
        if self.when:
            found = [each for each in found if named_among(self.options, tuple(dict(each.worth)))]
            found = [each for each in found if len(each.best) < len(each.worth)]
        else:
            found = [each for each in found if each.in_first_round]
            found = [each for each in found if len(each.after) == min(len(other.after) for other in found)]
        if not found:
            offers = {f"the {each.who} chooses {listed(map(show, dict(each.worth)), 'or')}": 0 for each in every}
            where = "where it makes a difference" if self.when else "in the first round"
            raise Mistake(f"no such choice comes up {where}", f"In this play, {listed([*offers][:4])}.")
        return found

"""One rule under two rulesets: where the answers differ."""

import itertools
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, partial

from aswritten.basics import limits
from aswritten.basics.errors import Defect, TooBigToSolve
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, Trace, may_use, tracing
from aswritten.core.system import System
from aswritten.dice.rolling import on_terms
from aswritten.inspection.mentions import CHOICE
from aswritten.search.answer_lists import DEFECT, AnswerList, answer_list
from aswritten.search.answers import Case, answer_under
from aswritten.search.cases import Cases, Method, even_sample, sample_size, simplest_nearby
from aswritten.search.choices import ChoiceChanges, choice_changes
from aswritten.values.intervals import lists_every_outcome, rough_of, surely_differ
from aswritten.values.plain_data import RuleRef, as_data
from aswritten.values.verdicts import Illegal, NoValue, Odds, outcomes_of
from aswritten.values.wording import in_order, short_digest

# The positions of a case's answers in two AnswerLists.
Pair = tuple[int, int]
_ILLEGAL = NoValue(Illegal.kind, "")
_QUICK_CASES = 40
_TRIALS_OF_SHARING = 4


@dataclass(frozen=True)
class Difference:
    inputs: Mapping[str, object]
    before: object
    after: object


@dataclass(frozen=True)
class Swing:
    """The outcome whose chance moves most."""

    inputs: Mapping[str, object]
    outcome: object
    before: Fraction
    after: Fraction


@dataclass(frozen=True)
class Comparison:
    """`differing` counts the cases with another value or other odds. Of the rest, `other_length` counts those that
    take more or fewer rounds, and `other_rolls` those where only some roll's result is different.

    `swing_in_play` is the biggest swing among cases that roll dice under both rulesets, called the two sides.
    `newly` has, for illegal, gm, unspecified and never_ends, how many cases became so and the first of them.
    `illegal` counts the cases that are illegal on both sides. They are left out of the share of cases that changed.
    `unanswered` counts the cases not compared: too big, or outside the declared ranges and crashing on either side.
    `rough` counts the cases whose odds are bounded or estimated, in which only a change beyond the error counts.
    `new_crash` has the inputs of the first case that the first side can answer and the second cannot.
    `below_zero` is the first case whose new answer is a negative number, if the first side never gives one.
    """

    rule: RuleRef
    method: Method
    cases: int
    differing: int = 0
    other_length: int = 0
    other_rolls: int = 0
    smallest: Difference | None = None
    swing: Swing | None = None
    swing_in_play: Swing | None = None
    newly: Mapping[str, tuple[int, Difference]] = field(default_factory=dict)
    choices: ChoiceChanges = field(default_factory=ChoiceChanges)
    cut: bool = False
    illegal: int = 0
    unanswered: int = 0
    rough: int = 0
    new_crash: Mapping[str, object] | None = None
    below_zero: Difference | None = None

    @property
    def changed(self) -> int:
        return self.differing + self.other_length + self.other_rolls


def affordable(rule: AnyRule, rulesets: Iterable[Ruleset]) -> Cases:
    """Every case, if a proof's budget allows that under each ruleset. Otherwise a sample."""
    sizes = []
    for ruleset in rulesets:
        sizes.append(sample_size(rule.signature.reachable, partial(_answer_if_small, ruleset, rule)))
    return Cases(rule.signature.reachable, min(filter(None, sizes), default=None))


def _answer_if_small(ruleset: Ruleset, rule: AnyRule, case: Case) -> object:
    try:
        with on_terms(any_start=True, most_states=limits.SAMPLED_SCENE_STATES, roughest="exact"):
            return answer_under(ruleset, rule, case)
    except TooBigToSolve:
        return DEFECT


def work_to_prove(system: System, rule: AnyRule, ruleset: Ruleset) -> int:
    """An estimate of how many calls of rules it takes to answer every case, when the cases share cached work.

    Cases that differ only in a process's start share its solution, so vary each input in turn and take the cheapest.
    """
    domain, estimates = rule.inputs, []
    # Try a few cases, including the last, which is likely to be the biggest. If any is too big to solve, then not every
    # case can be answered, so return a cost that is over the budget.
    probes = [*even_sample(domain, _TRIALS_OF_SHARING), domain.nth(domain.size - 1)]
    with suppress(Defect):
        if any(_answer_if_small(ruleset, rule, case) == DEFECT for case in probes):
            return limits.IMPACT_WORK + 1
    trials = [*map(domain.named, even_sample(domain, _TRIALS_OF_SHARING))]
    for name, values in domain.fields.items():
        tried = [*itertools.islice(values.values(), _QUICK_CASES)]
        cases = tuple(tuple((trial | {name: value}).values()) for trial in trials for value in tried)
        with tracing(trace := Trace()):
            answer_list(system, rule, ruleset, Cases(domain, 0, named=cases, may_crash=True))
        estimates.append(domain.size * (1 + trace.calls // len(cases)))
    return min(estimates)


def compare(system: System, rule: AnyRule, before: Ruleset, after: Ruleset, cases: Cases | None = None) -> Comparison:
    """Without `cases`, as many as a proof's budget allows. A sample's edges are tried only if the rest agree."""
    if cases is None:
        cases = affordable(rule, (before, after))
        found = compare(system, rule, before, after, replace(cases, edges=False))
        if found.changed or cases.sample is None:
            return found
    lists = [answer_list(system, rule, ruleset, cases) for ruleset in (before, after)]
    return with_simplest(summarise(rule, cases, *lists), system, before, after)


def _differing_pairs(before: AnswerList, after: AnswerList) -> tuple[list[Pair], dict[Pair, list[tuple[str, ...]]]]:
    """Each case's two answers, and the spelling of each pair that differs. Many cases have the same pair."""
    pairs = [*zip(before.positions, after.positions, strict=True)]
    spell_before, spell_after = (cache(lambda n, side=side: side.different[n].spelt()) for side in (before, after))
    differing = (p for p in dict.fromkeys(pairs) if not before.different[p[0]].is_same(after.different[p[1]]))

    def spelt(pair: Pair) -> list[tuple[str, ...]]:
        was, now = before.different[pair[0]].verdict, after.different[pair[1]].verdict
        if not (rough_of(was) or rough_of(now)):
            return [spell_before(pair[0]), spell_after(pair[1])]
        # Bounded or estimated figures are noisy, so record only what differs: the odds, or the length.
        return [("", "", ""), ("odds", "", "") if surely_differ(was, now) else ("", "length", "")]

    return pairs, {pair: spelt(pair) for pair in differing}


def differences(before: AnswerList, after: AnswerList, apart: Container[int] = ()) -> tuple[int, str]:
    """How many cases differ in any way, and a digest of which they are, with both of their answers.

    The digest leaves out the cases at the indexes that are kept `apart`.
    """
    pairs, spelt = _differing_pairs(before, after)
    digests = {pair: short_digest(" ".join(was + now)) for pair, (was, now) in spelt.items()}
    found = {index: digests[pair] for index, pair in enumerate(pairs) if pair in digests}
    listed = " ".join(f"{index}:{digest}" for index, digest in found.items() if index not in apart)
    return len(found), listed and short_digest(listed)


def summarise(rule: AnyRule, cases: Cases, before: AnswerList, after: AnswerList) -> Comparison:
    pairs, changed = _differing_pairs(before, after)
    times = Counter(pairs)
    verdicts = {pair: (before.different[pair[0]].verdict, after.different[pair[1]].verdict) for pair in times}
    new_crash = next((pairs.index(pair) for pair, (was, now) in verdicts.items() if was != now == DEFECT), None)
    unanswered = sum(times[pair] for pair in times if DEFECT in verdicts[pair])
    rough = sum(times[pair] for pair in times if DEFECT not in verdicts[pair] and any(map(rough_of, verdicts[pair])))
    tried = Comparison(
        rule.ref,
        "sampled" if (unanswered and not cases.may_crash) or rough else cases.method,
        len(pairs),
        cut=before.cut or after.cut,
        illegal=sum(times[pair] for pair, (was, now) in verdicts.items() if was == now == _ILLEGAL),
        unanswered=unanswered,
        rough=rough,
        new_crash=None if new_crash is None else as_data(cases.domain.named(cases[new_crash])),
    )
    if not (changed := {pair: spelt for pair, spelt in changed.items() if DEFECT not in verdicts[pair]}):
        return tried
    first = {pair: index for index, pair in reversed([*enumerate(pairs)])}

    def difference(pair: Pair) -> Difference:
        return Difference(as_data(cases.domain.named(cases[first[pair]])), *verdicts[pair])

    def swing(among: Iterable[Pair]) -> Swing | None:
        widest = max(among, key=lambda pair: abs(moves[pair][2] - moves[pair][1]), default=None)
        return widest and Swing(difference(widest).inputs, *moves[widest])

    odds = [pair for pair, (was, now) in changed.items() if was[0] != now[0]]
    length = [pair for pair, (was, now) in changed.items() if was[0] == now[0] and was[1] != now[1]]
    counts = [sum(times[pair] for pair in group) for group in (odds, length, changed)]
    newly = {}
    for kind in ("illegal", "unspecified", "gm", "never_ends"):
        fresh = [p for p in odds if _can_be(verdicts[p][1], kind) and not _can_be(verdicts[p][0], kind)]
        if fresh := [pair for pair in fresh if lists_every_outcome(verdicts[pair][0])]:
            newly[kind] = sum(times[pair] for pair in fresh), difference(fresh[0])
    moves = {p: move for p in odds if Odds in map(type, verdicts[p]) and (move := biggest_move(*verdicts[p]))}
    negative = [pair for pair in odds if _is_negative(verdicts[pair][1])]
    is_new = not any(_is_negative(each.verdict) for each in before.different)
    return replace(
        tried,
        below_zero=difference(negative[0]) if negative and is_new else None,
        differing=counts[0],
        other_length=counts[1],
        other_rolls=counts[2] - counts[1] - counts[0],
        smallest=difference((odds or [*changed])[0]),
        swing=swing(moves),
        swing_in_play=swing(pair for pair in moves if type(verdicts[pair][0]) is type(verdicts[pair][1])),
        newly=newly,
        choices=choice_changes(before, after, {pair: times[pair] for pair in changed}, lambda p: difference(p).inputs),
    )


def with_simplest(found: Comparison, system: System, before: Ruleset, after: Ruleset) -> Comparison:
    """Replace a sampled comparison's first difference with a simpler one near it, which makes a better example."""
    if not (found.smallest and found.differing and found.method == "sampled"):
        return found
    rule = system.askable(found.rule.name)
    # Solving best play for every nearby case would take longer than the whole sample did.
    if may_use(CHOICE, rule, after):
        return found
    simplest = _simplest(rule, rule.case_of(found.smallest.inputs.values()), before, after)
    return replace(found, smallest=simplest or found.smallest)


def difference_at(rule: AnyRule, case: Case, before: Ruleset, after: Ruleset) -> Difference | None:
    """None if the value or the odds are the same."""
    was, now = _answer_if_small(before, rule, case), _answer_if_small(after, rule, case)
    return (
        None
        if DEFECT in (was, now) or outcomes_of(was) == outcomes_of(now)
        else Difference(*as_data((rule.inputs.named(case), was, now)))
    )


def quick_difference(rule: AnyRule, before: Ruleset, after: Ruleset) -> Difference | None:
    """A simple difference, if a few cases are enough to find one. Finding none proves nothing."""
    found = (case for case in even_sample(rule.inputs, _QUICK_CASES) if difference_at(rule, case, before, after))
    return next((_simplest(rule, case, before, after) for case in found), None)


def differ_anywhere(system: System, rules: list[AnyRule], before: Ruleset, after: Ruleset) -> bool:
    """Whether any of these rules answers differently. A few cases are tried first, since they nearly always show it."""
    few = ((rule, case) for rule in rules for case in even_sample(rule.inputs, _QUICK_CASES))
    at_once = any(difference_at(rule, case, before, after) for rule, case in few)
    return at_once or any(compare(system, rule, before, after).changed for rule in rules)


def _simplest(rule: AnyRule, case: Case, before: Ruleset, after: Ruleset) -> Difference | None:
    case = simplest_nearby(rule.inputs, case, lambda other: bool(difference_at(rule, other, before, after)))
    return difference_at(rule, case, before, after)


def _is_negative(verdict: object) -> bool:
    return type(verdict) is int and verdict < 0


def _can_be(verdict: object, kind: str) -> bool:
    return NoValue(kind, "") in verdict.chances if type(verdict) is Odds else verdict == NoValue(kind, "")


def biggest_move(before: object, after: object) -> tuple[object, Fraction, Fraction] | None:
    """The outcome whose chance moves most, with both chances. None if either side has no value."""
    if isinstance(before, NoValue) or isinstance(after, NoValue):
        return None
    old, new = outcomes_of(before), outcomes_of(after)
    moves = {o: (old.get(o, Fraction(0)), new.get(o, Fraction(0))) for o in in_order(old.keys() | new.keys())}
    # If two outcomes move by the same amount, report True (success), or else the one that becomes likelier.
    outcome = max(moves, key=lambda o: (abs(moves[o][1] - moves[o][0]), o is True, moves[o][1] > moves[o][0]))
    return outcome, *moves[outcome]

"""One rule under two rulesets: where the answers differ."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import islice

from aswritten.core.plain_data import RuleRef, as_data
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, under
from aswritten.core.verdicts import NoValue, Odds, outcomes_of
from aswritten.core.wording import exact, in_order
from aswritten.search.answers import Case, answer
from aswritten.search.cases import Method, edge_sample, even_sample, sample_size, simplest_nearby

_BATCH = 200
_QUICK_CASES = 40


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
    """`newly` has, for illegal, gm and unspecified, how many cases became so and the first of them.

    `fingerprint` is a digest of every differing case, with both of its answers.
    """

    rule: RuleRef
    method: Method
    cases: int
    differing: int
    smallest: Difference | None = None
    swing: Swing | None = None
    newly: Mapping[str, tuple[int, Difference]] = field(default_factory=dict)
    fingerprint: str = ""


_CaseAndAnswers = tuple[Case, object, object]


def compare(rule: AnyRule, before: Ruleset, after: Ruleset, named_cases: Sequence[Case] = ()) -> Comparison:
    """The same on any machine: a sample here is the fixed one, since a share needs an even spread.

    If that sample shows nothing, the `named_cases` and the ends of the ranges are tried too.
    """
    domain, count = rule.inputs, _affordable(rule, before, after)
    sample = [] if count is None else even_sample(domain, count)
    differing = list(_differing(rule, domain.values() if count is None else sample, before, after))
    if count is not None and not differing:
        edges = [*dict.fromkeys([*named_cases, *edge_sample(domain, count)])]
        differing = list(_differing(rule, edges, before, after))
        sample = [*{*sample, *edges}]
    method: Method = "exhaustive" if count is None else "sampled"
    cases = domain.size if count is None else len(sample)
    if not differing:
        return Comparison(rule.ref, method, cases, 0)
    smallest = differing[0]
    if count is not None:
        smallest = _shrink(rule, smallest[0], before, after)

    named, newly = partial(_difference, rule), {}
    for kind in ("illegal", "unspecified", "gm", "never_ends"):
        if fresh := [found for found in differing if _can_be(found[2], kind) and not _can_be(found[1], kind)]:
            newly[kind] = len(fresh), named(fresh[0])
    swing = _biggest_swing(map(named, (p for p in (smallest, *differing) if Odds in (type(p[1]), type(p[2])))))
    return Comparison(rule.ref, method, cases, len(differing), named(smallest), swing, newly, _fingerprint(differing))


def _difference(rule: AnyRule, found: _CaseAndAnswers) -> Difference:
    return Difference(*as_data((rule.inputs.named(found[0]), *found[1:])))


def first_difference(rule: AnyRule, cases: Iterable[Case], before: Ruleset, after: Ruleset) -> Difference | None:
    return next((_difference(rule, found) for found in _differing(rule, cases, before, after)), None)


def quick_difference(rule: AnyRule, before: Ruleset, after: Ruleset) -> Difference | None:
    """A small difference, if a few cases are enough to find one. Finding none shows nothing."""
    found = next(_differing(rule, even_sample(rule.inputs, _QUICK_CASES), before, after), None)
    return _difference(rule, _shrink(rule, found[0], before, after)) if found else None


def differ_anywhere(rules: list[AnyRule], before: Ruleset, after: Ruleset) -> bool:
    """A few cases of each rule nearly always settle it, and a full comparison settles the rest."""
    at_once = any(any(_differing(rule, even_sample(rule.inputs, _QUICK_CASES), before, after)) for rule in rules)
    return at_once or any(compare(rule, before, after).differing for rule in rules)


def _shrink(rule: AnyRule, case: Case, before: Ruleset, after: Ruleset) -> _CaseAndAnswers:
    case = simplest_nearby(rule.inputs, case, lambda case: any(_differing(rule, [case], before, after)))
    return next(_differing(rule, [case], before, after))


def _affordable(rule: AnyRule, *rulesets: Ruleset) -> int | None:
    sizes = []
    for ruleset in rulesets:
        with under(ruleset):
            sizes.append(sample_size(rule.inputs, lambda case: answer(rule, case)))
    return min((size for size in sizes if size is not None), default=None)


def _differing(rule: AnyRule, cases: Iterable[Case], before: Ruleset, after: Ruleset) -> Iterator[_CaseAndAnswers]:
    remaining = iter(cases)
    while batch := list(islice(remaining, _BATCH)):
        with under(before):
            old = [answer(rule, case) for case in batch]
        with under(after):
            new = [answer(rule, case) for case in batch]
        for case, was, now in zip(batch, old, new, strict=True):
            # A roll that can end only one way is the same answer as no roll at all.
            if was != now and (type(was) is type(now) or outcomes_of(was) != outcomes_of(now)):
                yield case, was, now


def _can_be(verdict: object, kind: str) -> bool:
    if type(verdict) is Odds:
        return NoValue(kind, "") in verdict.chances
    return type(verdict) is NoValue and verdict.kind == kind


def _biggest_swing(differences: Iterable[Difference]) -> Swing | None:
    biggest, size = None, Fraction(0)
    for difference in differences:
        if isinstance(difference.before, NoValue) or isinstance(difference.after, NoValue):
            continue
        old, new = outcomes_of(difference.before), outcomes_of(difference.after)
        moves = {o: (old.get(o, Fraction(0)), new.get(o, Fraction(0))) for o in old.keys() | new.keys()}
        if (widest := max(abs(now - was) for was, now in moves.values())) > size:
            ties = in_order(outcome for outcome, (was, now) in moves.items() if abs(now - was) == widest)
            # Of two sides of one coin, people ask about success, or else about the one that gains.
            outcome = max(ties, key=lambda tie: (tie is True, moves[tie][1] > moves[tie][0]))
            biggest, size = Swing(difference.inputs, outcome, *moves[outcome]), widest
    return biggest


def _fingerprint(differing: list[_CaseAndAnswers]) -> str:
    spelt: dict[tuple[type, object], str] = {}

    def spell(value: object) -> str:
        if isinstance(value, Odds):
            return exact(value)
        if (key := (type(value), value)) not in spelt:
            spelt[key] = exact(value)
        return spelt[key]

    lines = ("|".join(map(spell, (*case, was, now))) for case, was, now in differing)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]

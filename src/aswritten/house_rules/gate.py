"""The gate: a house rule passes when what it changes at this table is what the table accepted."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from aswritten.basics.errors import Mistake, Problem
from aswritten.house_rules.acceptance import Acceptance, Review
from aswritten.house_rules.assessing import Change, at_the_table
from aswritten.house_rules.balance import LimitResult, check_limits
from aswritten.house_rules.comparing import Comparer, Request
from aswritten.house_rules.house_rule import HouseRule, HouseRuleRef
from aswritten.house_rules.impact import Impact
from aswritten.house_rules.impact_files import ImpactRecord, read_impact
from aswritten.project.cache import Cache
from aswritten.scenarios.features import Feature, examples_in

_LINES_SHOWN = 6


@dataclass(frozen=True)
class GateResult:
    """`accepted` names the house rules that pass. `impacts` has one for each, if they were asked for."""

    house_rules: Sequence[HouseRuleRef] = ()
    accepted: frozenset[str] = frozenset()
    impacts: Sequence[Impact] = ()
    limits: Sequence[LimitResult] = ()
    problems: Sequence[Problem] = ()


def run_gate(
    comparer: Comparer,
    features: Sequence[Feature],
    cache: Cache,
    *,
    with_impacts: bool = False,
    meanwhile: Callable[[], object] = lambda: None,
    only: Sequence[HouseRule] = (),
) -> GateResult:
    """Check the house rules against their limits and what was accepted. `meanwhile` runs while other cores compare.

    With `only`, just those are checked against what was accepted, though all are in force.
    """
    rules, examples = comparer.house_rules, examples_in(*features)
    checked = [*check_limits(rules)]
    results = [each for each in checked if isinstance(each, LimitResult)]
    problems = [each for each in checked if isinstance(each, Problem)] + [r.problem for r in results if not r.holds]
    weighings, requests = [], []
    for rule in filter(needs_accepting, only or rules):
        weighings.append(each := _Weighing(at_the_table(comparer, [rule], rules, examples), features, cache))
        with _blaming(rule, problems):
            requests += each.change.requests if with_impacts and not each.impact else []
            requests += each.start_review()
    comparer.prepare(requests, meanwhile)
    accepted, impacts = set[str](), list[Impact]()
    for each in weighings:
        with _blaming(each.rule, problems):
            impacts += [each.todays_impact()] if with_impacts else []
            if each.is_readable:
                problems += filter(None, [problem := each.problem()])
                accepted |= set() if problem else {each.rule.name}
    return GateResult([rule.ref for rule in rules], frozenset(accepted), impacts, results, problems)


class _Weighing:
    """One house rule at the gate. Its `impact` and `review` come from the cache where they can."""

    def __init__(self, change: Change, features: Sequence[Feature], cache: Cache) -> None:
        self.change, self._cache, (self.rule,) = change, cache, change.moved
        own = [f for f in features if f.system == self.rule.system.ref and f.house_rule in ("", self.rule.name)]
        self._key = self.rule, change.after, own
        self.impact: Impact | None = cache.get(("impact", self._key))
        self.is_readable = False
        self._record: ImpactRecord | None = None
        self._review: Review | Acceptance | None = None

    def start_review(self) -> list[Request]:
        """Read the impact file, if there is one. Gives the comparisons that `problem` will need."""
        path, requests = self.rule.ref.impact_path, []
        if not path.exists():
            requests = self.change.requests
        else:
            self._record = read_impact(path)
            self._review = self._cache.get((self._record, self._key)) or Acceptance(self.change, self._record)
            requests = self._review.requests if isinstance(self._review, Acceptance) else []
        self.is_readable = True
        return requests

    def todays_impact(self) -> Impact:
        if self.impact is None:
            self._cache.put(("impact", self._key), self.change.impact)
            return self.change.impact
        # A cached impact may have outdated titles, and has its own copies of the scenarios. Swap in today's.
        refs = {rule.name: rule.ref for rule in self.change.after}
        examples = {(each.feature.path, each.line): each for each in self.change.examples}
        today: dict[str, Any] = {
            field: [refs[ref.name] for ref in getattr(self.impact, field)]
            for field in ("house_rules", "meets", "overridden_by")
        }
        for field in ("broken", "lost"):
            today[field] = [r.of(examples[r.example.feature.path, r.example.line]) for r in getattr(self.impact, field)]
        return replace(self.impact, **today)

    def problem(self) -> Problem | None:
        """Why the house rule fails the gate, or None if it passes."""
        rule, review = self.rule, self._review
        if review is None or self._record is None:
            unaccepted = Problem(rule.path, 1, f"nobody has accepted what {rule.name} changes", _advice(rule))
            return pointless(self.change) or unaccepted
        if isinstance(review, Acceptance):
            self._cache.put((self._record, self._key), review := review.review())
        # Compare the house rule's `text` here: the review is cached under a key that does not include the text.
        reworded = [] if self._record.has_words_of(rule) else ["Its text has been changed."]
        lines = [*dict.fromkeys([*review.differences, *review.promises, *reworded, *review.uncompared])]
        if review.differences or review.promises:
            message = f"what {rule.name} changes is no longer what was accepted"
        elif reworded:
            message = f"the words of {rule.name} are not those that were accepted"
        else:
            message = f"not all that {rule.name} changes could be compared with what was accepted"
        return Problem(rule.path, rule.ref.line, message, _with_advice(lines, _advice(rule))) if lines else None


def needs_accepting(rule: HouseRule) -> bool:
    """Whether a house rule must pass the gate. One that is only words need not, unless it has an impact file."""
    return not rule.is_prose or rule.ref.impact_path.exists()


@contextmanager
def _blaming(rule: HouseRule, problems: list[Problem]) -> Iterator[None]:
    """Turn a Mistake in the block into a problem of this house rule, so that the others are still checked."""
    try:
        yield
    except Mistake as mistake:
        problem = mistake.at(rule.path)
        is_of_its_file = problem.file == rule.ref.impact_path and not problem.advice
        problems.append(replace(problem, advice=_advice(rule)) if is_of_its_file else problem)


def _advice(rule: HouseRule) -> str:
    name = shlex.quote(rule.name)
    return f"Read `aswritten diff {name}`. If that is what you want, run `aswritten accept {name}` and commit."


def _with_advice(lines: list[str], advice: str) -> str:
    more = [f"… and {len(lines) - _LINES_SHOWN} more."] if lines[_LINES_SHOWN:] else []
    return "\n".join([*lines[:_LINES_SHOWN], *more, advice])


def pointless(change: Change) -> Problem | None:
    """A problem if the house rule changes nothing. One that is only cancelled by another house rule is allowed."""
    (rule,), impact = change.moved, change.impact
    # Allow a house rule that is only prose, or that only sets rulings (choices between readings of an unclear passage).
    # Choosing the default reading still records the players' choice, and keeps it if the default changes.
    if rule.is_prose or {each.kind for each in rule.changed} == {"ruling"}:
        return None
    # Allow a house rule that only adds fields, values, names or step phrases. These change no existing answer, but they
    # let scenarios ask new questions.
    if not rule.changed and (rule.additions.wider or rule.additions.names or rule.additions.phrases):
        return None
    if not impact.changes_nothing or (change.before and not change.alone().impact.changes_nothing):
        return None
    sampled = " in the situations sampled" if any(c.method == "sampled" for c in impact.comparisons) else ""
    advice = "Give it a value that differs from the book's and that a rule uses, or delete it."
    advice += f" If it changes only rare situations, show one in {rule.name}.feature." if sampled else ""
    return Problem(rule.path, rule.ref.line, f"{rule.name} changes nothing{sampled}", advice)

"""The gate: a house rule passes when what it changes at this table is what the table accepted."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from aswritten.core.errors import Mistake, Problem
from aswritten.core.names import counted
from aswritten.house_rules.acceptance import Acceptance
from aswritten.house_rules.assessing import Change, at_the_table
from aswritten.house_rules.balance import LimitResult, check_limits
from aswritten.house_rules.comparing import Comparer
from aswritten.house_rules.format_1 import NOT_RECORDED, OldAcceptance
from aswritten.house_rules.house_rule import HouseRule, HouseRuleRef
from aswritten.house_rules.impact import Impact
from aswritten.house_rules.impact_files import read_impact
from aswritten.scenarios.features import Example

_LINES_SHOWN = 6


@dataclass(frozen=True)
class GateResult:
    """`accepted` names the house rules that pass. `impacts` has one for each, if they were asked for."""

    house_rules: Sequence[HouseRuleRef] = ()
    accepted: frozenset[str] = frozenset()
    impacts: Sequence[Impact] = ()
    limits: Sequence[LimitResult] = ()
    problems: Sequence[Problem] = ()
    notes: Sequence[Problem] = ()


def run_gate(
    comparer: Comparer,
    examples: Sequence[Example],
    *,
    with_impacts: bool,
    meanwhile: Callable[[], object] = lambda: None,
) -> GateResult:
    """`meanwhile` is other work to do while the rules are being compared on other cores."""
    rules = comparer.house_rules
    checked = [*check_limits(rules)]
    results = [each for each in checked if isinstance(each, LimitResult)]
    problems = [each for each in checked if isinstance(each, Problem)] + [r.problem for r in results if not r.holds]
    changes = {rule: at_the_table(comparer, [rule], rules, examples) for rule in rules if needs_accepting(rule)}
    acceptances, requests = {}, []
    for rule, change in changes.items():
        with _blaming(rule, problems):
            requests += change.requests if with_impacts or not rule.ref.impact_path.exists() else []
            acceptances[rule] = acceptance = _acceptance(rule, change)
            requests += acceptance.requests if acceptance else []
    comparer.prepare(requests, meanwhile)
    accepted, impacts, notes = set[str](), list[Impact](), list[Problem]()
    for rule, change in changes.items():
        with _blaming(rule, problems):
            impacts += [change.impact()] if with_impacts else []
            if rule in acceptances:
                problem, note = _verdict(rule, change, acceptances[rule])
                problems += filter(None, [problem])
                notes += filter(None, [note])
                accepted |= set() if problem else {rule.name}
    if old := [rule for rule in rules if rule.name in accepted and isinstance(acceptances[rule], OldAcceptance)]:
        message = f"{counted(len(old), 'acceptance')} in format 1 could be compared only with the book, one at a time"
        notes.append(Problem(old[0].ref.impact_path, 1, message, f"{NOT_RECORDED}\n`aswritten accept` renews it."))
    return GateResult([rule.ref for rule in rules], frozenset(accepted), impacts, results, problems, notes)


def needs_accepting(rule: HouseRule) -> bool:
    """Prose has nothing to accept, unless it did more when it was last accepted."""
    return not rule.is_prose or rule.ref.impact_path.exists()


@contextmanager
def _blaming(rule: HouseRule, problems: list[Problem]) -> Iterator[None]:
    """A mistake in one house rule does not stop the others from being checked."""
    try:
        yield
    except Mistake as mistake:
        problem = mistake.at(rule.path)
        is_of_its_file = problem.file == rule.ref.impact_path and not problem.advice
        problems.append(replace(problem, advice=_advice(rule)) if is_of_its_file else problem)


def _acceptance(rule: HouseRule, change: Change) -> Acceptance | OldAcceptance | None:
    if not rule.ref.impact_path.exists():
        return None
    file = read_impact(rule.ref.impact_path)
    return Acceptance(change, file.record) if file.record else OldAcceptance(change.alone(), change.after, file)


def _verdict(
    rule: HouseRule, change: Change, acceptance: Acceptance | OldAcceptance | None
) -> tuple[Problem | None, Problem | None]:
    """A problem if it fails the gate, or else any note."""
    if acceptance is None:
        unaccepted = Problem(rule.path, 1, f"nobody has accepted what {rule.name} changes", _advice(rule))
        return pointless(change) or unaccepted, None
    differences, notices = ([*dict.fromkeys(lines)] for lines in acceptance.review())
    if differences:
        message = f"what {rule.name} changes is no longer what was accepted"
        return Problem(rule.path, rule.ref.line, message, _with_advice(differences, _advice(rule))), None
    advice = _with_advice(notices, f"`aswritten accept {shlex.quote(rule.name)}` renews the acceptance.")
    message = f"only part of what {rule.name} changes could be compared with what was accepted"
    return None, Problem(rule.path, rule.ref.line, message, advice) if notices else None


def _advice(rule: HouseRule) -> str:
    name = shlex.quote(rule.name)
    return f"Read `aswritten diff {name}`. If that is what you want, run `aswritten accept {name}` and commit."


def _with_advice(lines: list[str], advice: str) -> str:
    more = [f"… and {len(lines) - _LINES_SHOWN} more."] if lines[_LINES_SHOWN:] else []
    return "\n".join([*lines[:_LINES_SHOWN], *more, advice])


def pointless(change: Change) -> Problem | None:
    """One that another house rule cancels still changes the book, so a table may keep it, knowingly."""
    (rule,), impact = change.moved, change.impact()
    # Pinning a ruling to its default records the table's choice, and holds it if the default ever changes.
    if rule.is_prose or {each.kind for each in rule.changed} == {"ruling"}:
        return None
    if not impact.changes_nothing or (change.before and not change.alone().impact().changes_nothing):
        return None
    sampled = " in the situations sampled" if any(c.method == "sampled" for c in impact.comparisons) else ""
    advice = "Give it a value that differs from the book's and that a rule uses, or delete it."
    advice += f" If it changes only rare situations, show one in {rule.name}.feature." if sampled else ""
    return Problem(rule.path, rule.ref.line, f"{rule.name} changes nothing{sampled}", advice)

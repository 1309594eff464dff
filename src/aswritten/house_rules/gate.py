"""The gate: a house rule passes when its real impact is the one that the table accepted.

An impact file ends with two digests. The fingerprint covers what differs, case by case, and none of our wording, so a
later release may word things better and still pass. The seal covers the text, so that reviewers read what was accepted.
"""

import hashlib
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from aswritten.core.errors import Mistake, Problem
from aswritten.core.markdown import escaped
from aswritten.core.wording import exact
from aswritten.house_rules.balance import LimitResult, check_limit
from aswritten.house_rules.house_rule import HouseRule, HouseRuleRef
from aswritten.house_rules.impact import Assessor, Impact
from aswritten.house_rules.stacking import stacked
from aswritten.house_rules.summary import as_markdown, outline
from aswritten.project.text_files import read_text
from aswritten.scenarios.features import Example
from aswritten.scenarios.results import Result
from aswritten.search.proof import SearchResult

FORMAT = 1
_STAMP = re.compile(r"<!-- aswritten impact, format (\d{1,9}),(?: fingerprint (\w+), seal (\w+))?")
_LINES_SHOWN = 3


@dataclass(frozen=True)
class GateResult:
    """`impacts` has one for each house rule, and `accepted` names those whose impact is the accepted one."""

    house_rules: Sequence[HouseRuleRef] = ()
    impacts: Sequence[Impact] = ()
    accepted: frozenset[str] = frozenset()
    limits: Sequence[LimitResult] = ()


def run_gate(rules: Sequence[HouseRule], examples: Sequence[Example]) -> tuple[GateResult, list[Problem]]:
    assessors = {system: Assessor(system, rules, examples) for system in {rule.system for rule in rules}}
    impacts, accepted, limits, problems = [], set(), [], []
    for rule in rules:
        try:
            limits += (checked := [check_limit(rule, limit, stacked(rules)) for limit in rule.limits])
            problems += [limit.problem for limit in checked if not limit.holds]
            impacts.append(impact := assessors[rule.system].of(rule))
            if problem := pointless(impact) or unaccepted(impact):
                problems.append(problem)
            else:
                accepted.add(rule.name)
        except Mistake as mistake:
            problems.append(mistake.at(rule.path))
    return GateResult([rule.ref for rule in rules], impacts, frozenset(accepted), limits), problems


def impact_text(impact: Impact) -> str:
    text = f"# What {escaped(impact.house_rules[0].name)} changes in {escaped(impact.system.title)}\n"
    text += as_markdown(outline(impact))
    fingerprint = _fingerprint(impact)
    stamp = f"format {FORMAT}, fingerprint {fingerprint}, seal {_digest([fingerprint, *_lines(text)])}"
    return f"{text}\n<!-- aswritten impact, {stamp}. `aswritten accept` writes this file. -->\n"


def _fingerprint(impact: Impact) -> str:
    facts = {f"sets {value.name} {exact(value.before)} {exact(value.after)}" for value in impact.values}
    facts |= {f"alone {change.rule.name} {change.fingerprint}" for change in impact.changes}
    facts |= {f"together {entry.comparison.rule.name} {entry.comparison.fingerprint}" for entry in impact.shared}
    facts |= {f"breaks {_last_examined(result)}" for result in (*impact.broken, *impact.lost)}
    return _digest(sorted(facts))


def _last_examined(result: Result) -> str:
    """A scenario may examine a case that a sample passed over."""
    last = next(reversed([*result.evidence.values()]), None)
    if isinstance(last, SearchResult):
        return exact(last.counterexample)
    return f"{last.rule.name} {exact(last.case)} {exact(last.verdict)}" if last else ""


def _digest(lines: list[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:24]


def _lines(text: str) -> list[str]:
    """What a reader sees, whatever an editor did to the spacing."""
    return [" ".join(line.split()) for line in text.split("\n") if line.strip() and not _STAMP.match(line.strip())]


def pointless(impact: Impact) -> Problem | None:
    if not impact.changes_nothing:
        return None
    rule = impact.house_rules[0]
    sampled = " in the situations sampled" if any(c.method == "sampled" for c in impact.comparisons) else ""
    advice = "Give it a value that differs from the book's and that a rule uses, or delete it."
    advice += f" If it changes only rare situations, show one in {rule.name}.feature." if sampled else ""
    return Problem(rule.path, rule.line, f"{rule.name} changes nothing{sampled}", advice)


def unaccepted(impact: Impact) -> Problem | None:
    rule = impact.house_rules[0]
    name = shlex.quote(rule.name)
    advice = f"Read `aswritten diff {name}`. If that is what you want, run `aswritten accept {name}` and commit."
    if not rule.impact_path.exists():
        return Problem(rule.path, 1, f"nobody has accepted what {rule.name} changes", advice)
    try:
        accepted = read_text(rule.impact_path)
    except Mistake as mistake:
        return mistake.at(rule.impact_path)
    stamp = _STAMP.search(accepted)
    if stamp and int(stamp[1]) > FORMAT:
        return Problem(rule.impact_path, 1, "this impact is in a later format", "Upgrade aswritten.")
    if not stamp or stamp[3] != _digest([stamp[2] or "", *_lines(accepted)]):
        return Problem(rule.impact_path, 1, "this file has been edited since `aswritten accept` wrote it", advice)
    if stamp[2] == _fingerprint(impact):
        return None
    was, now = _lines(accepted), _lines(impact_text(impact))
    shown = [*_only_in(was, now, "accepted"), *_only_in(now, was, "now")]
    shown = shown or ["The summary reads the same, but some of the situations behind it differ."]
    message = f"what {rule.name} changes is no longer what was accepted"
    return Problem(rule.path, rule.line, message, "\n".join([*shown, advice]))


def _only_in(lines: list[str], others: list[str], label: str) -> list[str]:
    own = [f"{label:>8}: {line.removeprefix('- ')}" for line in lines if line not in others]
    if len(own) <= _LINES_SHOWN:
        return own
    return [*own[:_LINES_SHOWN], f"{label:>8}: … and {len(own) - _LINES_SHOWN} more"]

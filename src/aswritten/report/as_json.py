"""Every command's JSON. Keys are only ever added."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from aswritten.analysis.comparing import Comparison, Difference
from aswritten.analysis.sweeps import Sweep
from aswritten.core.mistakes import Problem
from aswritten.core.rules import AnyRule, Parameter, Ruling, Table, whole
from aswritten.core.ruleset import AS_WRITTEN, Call
from aswritten.core.system import System
from aswritten.core.verdicts import NEVER_ENDS, NoValue, Odds, kind_of
from aswritten.core.wording import fraction, outcome_key, plain
from aswritten.house.impact import Impact
from aswritten.house.limits import LimitResult
from aswritten.report.model import Answer, Diff, Report, shown_path
from aswritten.scenarios.running import Result
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.sources.quotes import Quote, QuoteResult
from aswritten.studies.mutation import Mutation
from aswritten.studies.rulings import RulingStudy, Situation

SCHEMA = 1
Json = dict[str, Any]


def document(body: Json) -> str:
    return json.dumps({"schema": SCHEMA, **body})


def full_message(problem: Problem) -> str:
    return "\n".join(filter(None, (problem.message, problem.excerpt, problem.advice)))


def problems(found: Iterable[Problem]) -> list[Json]:
    return [{"file": shown_path(p.file), "line": p.line or 1, "message": full_message(p)} for p in found]


def check(report: Report, *, untouched: bool = False) -> Json:
    body = {
        "ok": report.ok,
        "scenarios": [*map(_scenario, report.results)],
        "quotes": [_quote(quote, result) for quote, result in report.quotes.items()],
        "problems": problems(report.problems),
        "notes": problems(report.notes),
        "coverage": {source: coverage.counts for source, coverage in report.coverage.items()},
        "coverage_basis": {source: coverage.basis for source, coverage in report.coverage.items()},
        "house_rules": [
            {"name": rule.name, "system": rule.system.name, "accepted": rule.name in report.accepted}
            for rule in report.house_rules
        ],
        "limits": [*map(_limit, report.limits)],
    }
    if untouched:
        body["untouched"] = [
            {"source": source, "heading": sentence.heading, "text": sentence.text or None}
            for source, coverage in report.coverage.items()
            for sentence in coverage.sentences
            if sentence.status == "untouched"
        ]
    return body


def _scenario(result: Result) -> Json:
    placed = result.placed
    body = {
        "system": placed.feature.system.name,
        "file": shown_path(placed.feature.path),
        "line": placed.example.line,
        "name": placed.example.name,
        "status": result.status,
        "tags": sorted(placed.example.tags),
        "row": placed.example.row,
        "rules": sorted({whole(touched).name for touched in result.touched}),
    }
    if failure := result.failure:
        trace = _call(failure.trace) if failure.trace else None
        body["failure"] = {
            "line": failure.step.line,
            "expected": failure.expected,
            "actual": failure.actual,
            "trace": trace,
        }
    if findings := result.findings:
        body["searches"] = [
            {"method": f.method, "cases": f.cases, "set_aside": f.set_aside, "counterexample": plain(f.counterexample)}
            for f in findings
        ]
    return body


def _quote(quote: Quote, result: QuoteResult | None = None) -> Json:
    body = {"file": shown_path(quote.file), "line": quote.line, "text": quote.words}
    found = {"status": result.status, "page": result.page} if result else {}
    return body | found | {"source": quote.source, "heading": quote.heading}


def _limit(limit: LimitResult) -> Json:
    return {
        "house_rule": limit.house_rule.name,
        "promise": limit.promise,
        "actual": limit.actual,
        "as_written": limit.as_written,
        "holds": limit.holds,
    }


def _call(call: Call, answer: Answer | None = None) -> Json:
    body = {"rule": call.rule.name, "kind": whole(call.rule).kind, "times": call.times}
    if not call.varies:
        body |= {"inputs": plain(call.inputs), "result": plain(call.verdict)}
    if answer:
        body["changed_by"] = answer.authors.get(call.rule)
        body["origin"] = plain(whole(call.rule).about.origin)
    return body | {"calls": [_call(child, answer) for child in call.children.values()]}


def verdict(found: object) -> Json:
    if isinstance(found, NoValue):
        return dict(plain(found))
    body = {"kind": kind_of(found), kind_of(found): plain(found)}
    if isinstance(found, Odds) and (found.rounds is not None or NEVER_ENDS in found.chances):
        body["expected_rounds"] = None if found.rounds is None else fraction(found.rounds)
        body["never_ends"] = fraction(found.chances[NEVER_ENDS]) if NEVER_ENDS in found.chances else "0/1"
    return body


def ask(answer: Answer) -> Json:
    quotes = [{"rule": rule.name} | _quote(r.quote, r) for rule, results in answer.quotes.items() for r in results]
    question = {"system": answer.system.name, "rule": answer.rule.name, "inputs": plain(answer.inputs)}
    return question | verdict(answer.verdict) | {"trace": _call(answer.tree, answer), "quotes": quotes}


def sweep(swept: Sweep) -> Json:
    rows = [
        {"inputs": plain({**swept.held, **dict(zip(swept.axes, point, strict=True))})} | verdict(found)
        for point, found in swept.verdicts.items()
    ]
    return {
        "kind": "sweep",
        "rule": swept.rule.name,
        "over": [*swept.axes],
        "changed_by": swept.changed_by,
        "rows": rows,
    }


def listing(systems: Iterable[System]) -> Json:
    def described(system: System) -> Json:
        return {
            "name": system.name,
            "title": system.title,
            "rules": [_rule(rule) for rule in system.rules.values() if rule.kind == "rule"],
            "parameters": [_rule(rule) for rule in system.parameters.values() if rule.kind != "ruling"],
            "rulings": [*map(_rule, system.rulings.values())],
            "claims": [claim.sentence for claim in system.claims.values()],
            "steps": [f"{keyword.title()} {form}" for keyword, form in vocabulary(system).forms()],
        }

    return {"systems": [*map(described, systems)]}


def _rule(rule: AnyRule) -> Json:
    body = {"name": rule.name, "doc": rule.about.doc, "origin": plain(rule.about.origin)}
    if isinstance(rule, Ruling):
        return body | {"default": plain(rule.default), "readings": plain(rule.readings), "why": rule.why}
    if isinstance(rule, Table | Parameter):
        return body | {"value": plain(rule.rows if isinstance(rule, Table) else rule.value), "range": str(rule.domain)}
    return body | {
        "inputs": {name: str(domain) for name, domain in rule.inputs.fields.items()},
        "gives": str(rule.result),
    }


def rulings(studies: Iterable[RulingStudy]) -> Json:
    def described(study: RulingStudy) -> Json:
        details = {
            outcome_key(reading): {
                "means": reading.value,
                "against_default": _change(c) if (c := study.against_default.get(reading)) else None,
                "contradicts": [*dict.fromkeys(placed.scenario.name for placed in study.contradicted[reading])],
            }
            for reading in study.ruling.readings
        }
        found = {"smallest": _situation(study.smallest), "odds": _situation(study.odds), "details": details}
        return {"system": study.system.name} | _rule(study.ruling) | {"quotes": [*map(_quote, study.quotes)]} | found

    return {"rulings": [*map(described, studies)]}


def _situation(situation: Situation | None) -> Json | None:
    if situation is None:
        return None
    return {"rule": situation.rule.name, "inputs": plain(situation.inputs), "answers": plain(situation.verdicts)}


def _difference(difference: Difference | None) -> Json | None:
    return None if difference is None else dict(plain(difference))


def _change(comparison: Comparison) -> Json:
    swing = comparison.swing
    return {
        "system": comparison.rule.about.system,
        "rule": comparison.rule.name,
        "method": comparison.method,
        "cases": comparison.cases,
        "differing": comparison.differing,
        "smallest": _difference(comparison.smallest),
        "biggest_swing": swing and plain(swing) | {"before": fraction(swing.before), "after": fraction(swing.after)},
        "newly": {kind: {"cases": n, "first": _difference(first)} for kind, (n, first) in comparison.newly.items()},
    }


def _impacts(impacts: Sequence[Impact]) -> Json:
    def broken(result: Result) -> Json:
        return _scenario(result) | {"quotes": [*map(_quote, result.placed.quotes)]}

    return {
        "changes": [_change(change) for impact in impacts for change in impact.changes],
        "unchanged": [_change(same) for impact in impacts for same in impact.comparisons if not same.differing],
        "values": [
            {"system": impact.system.name, "name": cell.name, "before": plain(before), "after": plain(after)}
            for impact in impacts
            for cell, before, after in impact.values
        ],
        "broken_scenarios": [broken(result) for impact in impacts for result in impact.broken],
        "lost_invariants": [broken(result) for impact in impacts for result in impact.lost],
    }


def diff(found: Diff) -> Json:
    each = [
        {"name": impact.house_rules[0].name}
        | _impacts([impact])
        | {"shared": [_change(e.comparison) | {"with": [other.name for other in e.others]} for e in impact.shared]}
        for impact in found.each
    ]
    return _impacts(found.together) | {
        "base": found.base or None,
        "house_rules": each,
        "limits": [*map(_limit, found.limits)],
    }


def mutation(mutations: Sequence[Mutation]) -> Json:
    survivors = [
        {
            "system": m.system.name,
            "name": s.cell.name,
            "before": plain(s.cell.value_in(AS_WRITTEN)),
            "after": plain(s.value),
        }
        for m in mutations
        for s in m.survivors
    ]
    idle = [{"system": m.system.name, "rule": rule.name} for m in mutations for rule in m.unexercised]
    return {
        "ok": all(m.ok for m in mutations),
        "mutants": sum(m.mutants for m in mutations),
        "survivors": survivors,
        "unexercised": idle,
    }

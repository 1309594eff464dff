"""The Report, a Diff and an Answer as JSON. Keys may be added, but never removed or renamed."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from aswritten.basics.errors import Problem
from aswritten.basics.names import slug
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.core.rules import AnyRule, Parameter, Ruling, Table
from aswritten.core.ruleset import Call
from aswritten.house_rules.balance import LimitResult
from aswritten.house_rules.impact import Impact, SituationChange
from aswritten.house_rules.summary import summary
from aswritten.report.paths import shown_path
from aswritten.report.report import Answer, Diff, Report, StoryAnswer
from aswritten.scenarios.results import Result
from aswritten.scenarios.stories import Told
from aswritten.search.comparison import Comparison, Difference, Swing
from aswritten.search.holes import Hole, SceneSearch
from aswritten.search.sweeps import Sweep
from aswritten.values.intervals import mean_within, rounds_within
from aswritten.values.outcomes import chance_of
from aswritten.values.verdicts import CUT, NEVER_ENDS, Decision, NoValue, Odds, kind_of, mean_of
from aswritten.values.wording import decimal, figure_in, outcome_key, places_for, plain, printed_error, show

SCHEMA = 1
Json = dict[str, Any]


def full_message(problem: Problem) -> str:
    return "\n".join(filter(None, (problem.message, problem.excerpt, problem.advice)))


def problems(found: Iterable[Problem]) -> list[Json]:
    return [{"file": shown_path(p.file), "line": p.line or 1, "message": full_message(p)} for p in found]


def check(report: Report, *, untouched: bool = False) -> Json:
    body = {
        "ok": report.ok,
        "scenarios": [*map(_scenario, report.results)],
        "quotes": [quote(*found) for found in report.quotes.items()],
        "problems": problems(report.problems),
        "notes": problems(report.notes),
        "coverage": {source: coverage.counts for source, coverage in report.coverage.items()},
        "coverage_basis": {source: coverage.basis for source, coverage in report.coverage.items()},
        "house_rules": [
            {"name": rule.name, "system": rule.system.name, "accepted": rule.name in report.gate.accepted}
            | {"text": rule.text, "checked": not rule.is_prose}
            for rule in report.gate.house_rules
        ],
        "limits": [*map(_limit, report.gate.limits)],
        "gate_skipped": report.gate_skipped,
        "scenes": [{"system": name} | _searched(each) for name, found in report.scenes.items() for each in found],
    }
    if untouched:
        body["untouched"] = [
            {"source": source, "heading": sentence.heading, "text": sentence.text or None}
            | ({"unquoted": [*filter(None, sentence.unquoted)]} if sentence.unquoted else {})
            for source, coverage in report.coverage.items()
            for sentence in coverage.sentences
            if sentence.status == "untouched"
        ]
    return body


def _scenario(result: Result) -> Json:
    example = result.example
    body = {
        "system": example.feature.system.name,
        "file": shown_path(example.feature.path),
        "line": example.line,
        "name": example.name,
        "status": result.status,
        "tags": sorted(example.tags),
        "row": example.row,
        "rules": sorted({touched.name for touched in result.touched}),
    }
    if failure := result.failure:
        trace = _call(failure.trace) if failure.trace else None
        words = {"expected": failure.expected, "actual": failure.actual}
        body["failure"] = {"line": failure.step.line, **words, "trace": trace}
    if result.rests_on_a_cut:
        body["cut"] = CUT
    if result.methods:
        body["method"] = max(result.methods)
    if findings := result.findings:
        body["searches"] = [
            {"method": f.method, "cases": f.cases, "set_aside": f.set_aside, "counterexample": plain(f.counterexample)}
            | {"cut": f.cut}
            for f in findings
        ]
    return body


def quote(quote: Quote, result: QuoteResult | None = None) -> Json:
    body = {"file": shown_path(quote.file), "line": quote.line, "text": quote.words}
    found = {"status": result.status, "page": result.page} if result else {}
    return body | found | {"source": quote.source, "heading": quote.heading}


def _limit(limit: LimitResult) -> Json:
    words = {"promise": limit.promise, "actual": limit.actual, "as_written": limit.as_written}
    return {"house_rule": limit.house_rule.name, **words, "holds": limit.holds}


def _call(call: Call, answer: Answer | None = None) -> Json:
    body = {"rule": call.rule.dotted, "kind": call.rule.kind, "times": call.times}
    if not call.varies:
        body |= {"inputs": plain(call.inputs), "result": plain(call.verdict)}
    if answer:
        body["changed_by"] = answer.authors.get(call.rule)
        body["origin"] = plain(answer.rules[call.rule.without_row].origin)
    return body | {"calls": [_call(child, answer) for child in call.children.values()]}


def verdict(found: object) -> Json:
    if isinstance(found, NoValue):
        return dict(plain(found))
    body: Json = {"kind": kind_of(found), kind_of(found): plain(found)}
    if not isinstance(found, Odds):
        return body | {"method": "exact"}
    body |= _method(found)
    if found.rounds is not None or NEVER_ENDS in found.chances:
        body["expected_rounds"] = None if found.rounds is None else figure_in(found, found.rounds)
        body["never_ends"] = figure_in(found, found.chances.get(NEVER_ENDS, Fraction(0)))
    body |= {} if (mean := mean_of(found)) is None else {"mean": figure_in(found, mean)}
    body |= {"choices": [_decision(each, found) for each in found.decisions]} if found.decisions else {}
    body |= {"lengths": [f"{chance:.6f}" for chance in found.lengths]} if found.lengths else {}
    return body | ({"cut": CUT} if found.cut else {})


def _method(odds: Odds) -> Json:
    if not (rough := odds.rough):
        return {"method": "exact"}
    body = {"method": rough.method, "error": printed_error(rough)}
    rounding = Fraction(1, 2 * 10 ** (places := places_for(rough)))
    for key, interval in (("expected_rounds_error", rounds_within(odds)), ("mean_error", mean_within(odds))):
        body |= {key: decimal(interval.error + rounding, places, up=True)} if interval else {}
    return body | {"plays" if rough.method == "estimated" else "states": rough.size}


def _decision(decision: Decision, odds: object = None) -> Json:
    worth = {outcome_key(option): figure_in(odds, value) for option, value in decision.worth}
    moment = {"state": plain(decision.state), "after": plain(decision.after)}
    return {"who": decision.who, "wants": plain(decision.wants), **moment, "best": plain(decision.best), "worth": worth}


def _chance(found: object, wanted: Sequence[object]) -> Json:
    if not wanted or isinstance(found, NoValue):
        return {}
    return {"outcome": show(wanted[0]), "chance": figure_in(found, chance_of(found, wanted[0]))}


def story(answer: StoryAnswer) -> Json:
    def step(told: Told) -> Json:
        body = {"step": told.words} | ({"name": told.name} | verdict(told.verdict) if told.name else {})
        return body | ({"holds": told.holds, "fault": told.fault or None} if told.holds or told.fault else {})

    steps = [step(told) for told in answer.told if told.words]
    body = {"system": answer.system.name, "kind": "story", "story": steps, "changed_by": answer.changed_by}
    for told in (told for told in answer.told if not told.words):
        body |= {"rule": slug(told.name)} | verdict(told.verdict) | _chance(told.verdict, answer.wanted)
    return body


def ask(answer: Answer) -> Json:
    quotes = [{"rule": rule.name} | quote(r.quote, r) for rule, results in answer.quotes.items() for r in results]
    question = {"system": answer.tree.rule.system, "rule": answer.tree.rule.name, "inputs": plain(answer.inputs)}
    found = verdict(answer.verdict) | _chance(answer.verdict, answer.wanted)
    return question | found | {"changed_by": answer.changed_by, "trace": _call(answer.tree, answer), "quotes": quotes}


def sweep(swept: Sweep) -> Json:
    inputs = ({**swept.held, **dict(zip(swept.axes, point, strict=True))} for point in swept.verdicts)
    rows = [
        {"inputs": plain(row)} | verdict(found) | _chance(found, swept.wanted)
        for row, found in zip(inputs, swept.verdicts.values(), strict=True)
    ]
    question = {"kind": "sweep", "rule": swept.rule.name, "over": [*swept.axes]}
    crossing = {"crossing": plain(swept.crossing)} if swept.is_a_line else {}
    return question | {"changed_by": swept.changed_by, "rows": rows} | crossing


def _hole(hole: Hole) -> Json:
    place = {"file": shown_path(hole.problem.file), "line": hole.problem.line}
    return {"kind": hole.kind, "scene": hole.scene, "message": hole.problem.message, **place, "story": [*hole.story]}


def _searched(search: SceneSearch) -> Json:
    extent = {"starts": search.starts, "states": search.states, "complete": search.is_complete}
    return {"scene": search.scene, **extent, "not_tried": [*search.lacking]}


def holes(system: str, searches: Sequence[SceneSearch]) -> Json:
    found = [hole for search in searches for hole in search.holes]
    body = {"ok": not any(hole.is_a_fault for hole in found), "system": system}
    return body | {"holes": [*map(_hole, found)], "scenes": [*map(_searched, searches)]}


def rule(rule: AnyRule) -> Json:
    body = {"name": rule.name, "doc": rule.about.doc, "origin": plain(rule.about.origin)}
    if isinstance(rule, Ruling):
        return body | {"default": plain(rule.default), "readings": plain(rule.readings), "why": rule.why}
    if isinstance(rule, Table | Parameter):
        return body | {"value": plain(rule.rows if isinstance(rule, Table) else rule.value), "range": str(rule.domain)}
    inputs = {name: str(domain) for name, domain in rule.inputs.fields.items()}
    return body | {"inputs": inputs, "gives": str(rule.result)}


def _difference(difference: Difference | None) -> Json | None:
    return None if difference is None else dict(plain(difference))


def comparison(comparison: Comparison) -> Json:

    def swing(found: Swing | None) -> Json | None:
        return dict(plain(found)) if found else None

    return {
        "system": comparison.rule.system,
        "rule": comparison.rule.name,
        "method": comparison.method,
        "cases": comparison.cases,
        "illegal": comparison.illegal,
        "unanswered": comparison.unanswered,
        "not_exact": comparison.rough,
        "differing": comparison.differing,
        "smallest": _difference(comparison.smallest),
        "biggest_swing": swing(comparison.swing),
        "biggest_swing_in_play": swing(comparison.swing_in_play),
        "other_length": comparison.other_length,
        "other_rolls": comparison.other_rolls,
        "cut": comparison.cut,
        "best_choice_moves": [
            {"who": who, "cases": cases, "inputs": plain(inputs), "before": _decision(was), "after": _decision(now)}
            for who, cases, inputs, was, now in comparison.choices.moves
        ],
        "now_worth_taking": [
            {"who": who, "option": plain(option), "when": "always" if always else "never"}
            for who, option, always in comparison.choices.now_certain
        ],
        "newly": {kind: {"cases": n, "first": _difference(first)} for kind, (n, first) in comparison.newly.items()},
    }


def _impacts(impacts: Sequence[Impact]) -> Json:
    def broken(result: Result) -> Json:
        return _scenario(result) | {"quotes": [*map(quote, result.example.quotes)]}

    return {
        "changes": [comparison(change) for impact in impacts for change in impact.changes],
        "unchanged": [comparison(same) for impact in impacts for same in impact.unchanged],
        "values": [
            {
                "system": impact.system.name,
                "name": value.name,
                "before": plain(value.before),
                "after": plain(value.after),
            }
            for impact in impacts
            for value in impact.values
        ],
        "broken_scenarios": [broken(result) for impact in impacts for result in impact.broken],
        "lost_invariants": [broken(result) for impact in impacts for result in impact.lost],
        "situations": [_situation(each) for impact in impacts for each in impact.situations],
        "past_range": [comparison(each) for impact in impacts for each in impact.past_range],
        "holes": [
            _hole(each.hole) | {"change": "opened" if each.is_opened else "closed", "sure": each.is_sure}
            for impact in impacts
            for each in impact.holes
        ],
        "summary": [words for impact in impacts for paragraph in summary(impact) for words in paragraph],
    }


def _situation(situation: SituationChange) -> Json:
    asked = {"system": situation.rule.system, "rule": situation.rule.name, "inputs": plain(situation.inputs)}
    answers = {"before": verdict(situation.before), "after": verdict(situation.after), "changed": situation.changed}
    return {"title": situation.title, "watched": situation.watched} | asked | answers


def diff(found: Diff) -> Json:
    each = [
        {"name": alone.house_rules[0].name}
        | _impacts([alone])
        | {"shared": [comparison(change) | {"with": others} for change, others in shared]}
        | {"at_this_table": _impacts([at_this_table])}
        for (alone, shared), at_this_table in zip(found.alone, found.shown, strict=False)
    ]
    promises = [words for impact in found.together for words in (*impact.promises, *impact.circumstances)]
    rest = {"base": found.base or None, "house_rules": each, "limits": [*map(_limit, found.limits)]}
    return (
        _impacts(found.together)
        | rest
        | {"promises": promises, "moved_by_the_game": found.moved_by_the_game, "not_compared": [*found.not_compared]}
    )

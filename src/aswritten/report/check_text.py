"""`check` on a terminal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rich.text import Text

from aswritten.basics.names import counted, listed
from aswritten.books.coverage import STATUSES, Coverage
from aswritten.report.console import file_and_line, line, problem_lines, tally
from aswritten.report.failure_text import failure_lines
from aswritten.report.report import Report
from aswritten.search.cases import CUT_SHORT
from aswritten.values.wording import percent

_SCENARIOS = ("passed", "failed", "skipped")
_QUOTES = ("verified", "locked", "failed")

_PASSED_ON = {
    "bounded": "on bounded odds, whose error is guaranteed",
    "estimated": "on estimated odds, whose interval misses 1 time in 100",
}


def check_lines(report: Report, *, untouched: bool = False, verbose: bool = False) -> Iterator[Text]:
    if verbose:
        yield from _every_scenario(report)
    for result in report.results:
        yield from failure_lines(result)
    for problem in report.problems:
        yield from problem_lines(problem)
    for note in report.notes:
        yield from problem_lines(replace(note, message=f"note: {note.message}"), "yellow")
    for coverage in report.coverage.values() if untouched else ():
        yield from _untouched(coverage)
    yield from _summary(report)


def _every_scenario(report: Report) -> Iterator[Text]:
    for result in report.results:
        found = [finding.strength for finding in result.findings if not result.problems] + sorted(result.methods)
        where = file_and_line(result.example.feature.path, result.example.line)
        yield line(f"{result.status:8}", (f"{where}  ", "dim"), result.example.title, *(f" ({s})" for s in found))
        for place, step in enumerate(result.example.steps if result.read_as else ()):
            yield line(f"{'':10}{step.keyword} {step.text}")
            yield from (line((f"{'':14}read as: {text}", "dim")) for text in result.read_as.get(place, ()))
    yield line()


def _untouched(coverage: Coverage) -> Iterator[Text]:
    sentences = [sentence for sentence in coverage.sentences if sentence.status == "untouched"]
    if sentences:
        yield line((f"Untouched in {coverage.source}", "bold"))
        for sentence in sentences:
            words = sentence.text or "(a sentence that only the book itself can show)"
            yield line((f"  {sentence.heading or 'Before the first heading'}: ", "dim"), words)
            yield from (line(("    No passing quote holds: ", "dim"), clause) for clause in sentence.unquoted if clause)
        yield line()


def _summary(report: Report) -> Iterator[Text]:
    width = max((len(system.title) for system in report.systems), default=0)
    for system in report.systems:
        if report.whole or any(feature.system == system for feature in report.features):
            scenarios = tally(report.scenario_counts(system), _SCENARIOS)
            quotes = tally(report.quote_counts(system), _QUOTES)
            yield line((system.title.ljust(width), "bold"), "  scenarios: ", *scenarios, "; quotes: ", *quotes)
    if report.whole and report.coverage:
        yield line()
        width = max(map(len, report.coverage))
        for source, coverage in report.coverage.items():
            counts = {coverage.word_for(status): count for status, count in coverage.counts.items()}
            share = f"  {percent(coverage.accounted_for)} of {counted(len(coverage.sentences), 'sentence')}"
            statuses = tally(counts, map(coverage.word_for, STATUSES))
            yield line((source.ljust(width), "bold"), share, " accounted for: ", *statuses)
    findings = [found for result in report.results if not result.problems for found in result.findings]
    if methods := Counter(found.method for found in findings if found.counterexample is None):
        yield line()
        counts = {"proved": methods["exhaustive"], "only sampled": methods["sampled"]}
        cut = sum(found.cut for found in findings if found.counterexample is None)
        yield line(("Invariants", "bold"), "  ", *tally(counts, counts), f"; {cut:,} {CUT_SHORT}" if cut else "")
    if searches := [each for found in report.scenes.values() for each in found]:
        extents = "searched in full", "searched in part", "with no usual situation to search from"
        counts = Counter(extents[0 if each.is_complete else 1 if each.starts else 2] for each in searches)
        yield from [line()] * (not methods)
        yield line(("Scenes", "bold"), "  ", *tally(counts, extents))
    if report.gate.house_rules:
        held = sum(limit.holds for limit in report.gate.limits)
        limits = f"; {held} of {counted(len(report.gate.limits), 'limit')} held" if report.gate.limits else ""
        prose = {rule.name for rule in report.gate.house_rules if rule.is_prose}
        accepted = f"  {len(report.gate.accepted - prose)} of {len(report.gate.house_rules) - len(prose)} as accepted"
        accepted += f"; {len(prose):,} in prose, not checked" if prose else ""
        yield line()
        yield line(("House rules", "bold"), accepted + limits)
    elif report.gate_skipped and not report.ok:
        yield line()
        yield line(("House rules", "bold"), "  not checked")
    yield line()
    if not report.in_project:
        yield line(("There is no aswritten.toml here or above, so this checked the installed games.", "yellow"))
    if report.quote_counts()["locked"]:
        yield line(("A locked quote was not looked up: its book is absent, and the lock vouches for it.", "dim"))
    if cut := sum(result.status == "passed" and result.rests_on_a_cut for result in report.results):
        yield line((f"{counted(cut, 'scenario')} passed {CUT_SHORT}.", "dim"))
    for method, count in Counter(m for r in report.results if r.status == "passed" for m in sorted(r.methods)).items():
        yield line((f"{counted(count, 'scenario')} passed {_PASSED_ON[method]}.", "dim"))
    if report.ok:
        yield line((report.verdict, "bold yellow" if report.gate_skipped else "bold green"))
    else:
        # Count only scenarios whose expectation was not met. One that failed because of a problem, such as an unknown
        # step, is counted under problems, and should not be counted twice.
        failed = sum(result.failure is not None for result in report.results)
        counts = {"failed scenario": failed, "problem": len(report.problems)}
        faults = [counted(count, noun) for noun, count in counts.items() if count]
        yield line((f"The check failed: {listed(faults)}.", "bold red"))

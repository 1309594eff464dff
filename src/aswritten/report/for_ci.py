"""JUnit XML, Markdown for a pull request, and GitHub's line annotations."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from aswritten.basics.errors import Problem
from aswritten.basics.markdown import escaped, printable
from aswritten.house_rules.details import as_markdown
from aswritten.house_rules.summary import summary
from aswritten.report.as_json import full_message
from aswritten.report.console import as_plain_text, file_and_line
from aswritten.report.failure_text import failure_lines
from aswritten.report.paths import shown_path
from aswritten.report.report import Diff, Report, path_in_repository

# How many annotations of each level GitHub shows for one step of a workflow.
_GITHUB_SHOWS = 10


class JunitCase(NamedTuple):
    suite: str
    name: str
    file: Path | None
    line: int
    fault: str = ""
    skip: str = ""
    output: str = ""


def junit(report: Report) -> str:
    return junit_of(_junit_cases(report))


def _junit_cases(report: Report) -> Iterator[JunitCase]:
    for result in report.results:
        example = result.example
        fault = as_plain_text([*failure_lines(result), *map(full_message, result.problems)])
        skip = "tagged @skip" if result.status == "skipped" else ""
        yield JunitCase(example.feature.system.name, example.title, example.feature.path, example.line, fault, skip)
    for quote, found in report.quotes.items():
        fault = full_message(found.problem) if found.problem else ""
        skip = "locked: the book is absent, and the lock vouches for it" if found.status == "locked" else ""
        yield JunitCase("quotes", f"{found.status}: {quote.words}", quote.file, quote.line, fault, skip)
    told = {found.problem for found in report.quotes.values()}.union(*(result.problems for result in report.results))
    for problem in report.problems:
        if problem not in told:
            yield JunitCase("problems", problem.message, problem.file, problem.line, full_message(problem))
    if report.gate_skipped:
        yield JunitCase("house rules", "the gate", None, 1, skip="the house rules were not checked")


def junit_of(cases: Iterable[JunitCase]) -> str:
    suites: dict[str, ElementTree.Element] = {}
    for suite, name, file, line, fault, skip, output in cases:
        parent = suites.setdefault(suite, ElementTree.Element("testsuite", name=suite))
        path = printable(shown_path(file))
        where = {"classname": path or printable(suite), "file": path, "line": str(line)}
        case = ElementTree.SubElement(parent, "testcase", where, name=printable(name))
        if fault:
            ElementTree.SubElement(case, "failure", message=printable(fault.partition("\n")[0])).text = printable(fault)
        elif skip:
            ElementTree.SubElement(case, "skipped", message=skip)
        if output:
            ElementTree.SubElement(case, "system-out").text = printable(output)
    root = ElementTree.Element("testsuites", name="aswritten")
    root.extend(suites.values())
    for element in (root, *suites.values()):
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            element.set(count, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, encoding="unicode")


def problems_markdown(problems: Iterable[Problem]) -> str:
    """Problems as a Markdown list, without excerpts from the book, since a pull request may be public."""
    items = ((file_and_line(p.file, p.line) or "aswritten", f"{p.message}. {p.advice}") for p in problems)
    return "".join(f"- **{escaped(where)}** {escaped(what)}\n" for where, what in items)


def check_markdown(report: Report) -> str:
    def tally(counts: dict[str, int]) -> str:
        return ", ".join(f"{count:,} {status}" for status, count in sorted(counts.items())) or "none"

    rows = [
        f"| {escaped(game.title)} | {tally(report.scenario_counts(game))} | {tally(report.quote_counts(game))} |\n"
        for game in report.systems
    ]
    heading = f"## aswritten: {report.verdict[0].lower()}{report.verdict[1:-1]}\n\n"
    table = "| Game | Scenarios | Quotes |\n|---|---|---|\n" + "".join(rows)
    impacts = diff_markdown(Diff(report.gate.impacts, report.gate.limits)) if report.gate.impacts else ""
    return f"{heading}{table}\n{problems_markdown(report.faults())}{impacts}"


def diff_markdown(diff: Diff, *, verbose: bool = False) -> str:
    parts = [as_markdown(impact, title, 2, folded=verbose) for title, impact in diff.parts()]
    limits = [
        escaped(words) if holds else f"**{escaped(words)}**" for holds, words in diff.limit_lines(verbose=verbose)
    ]
    caveats = [*map(escaped, diff.caveat.splitlines())]
    return "".join(f"\n{part.strip()}\n" for part in [*(parts or [escaped(diff.nothing_to_show)]), *caveats, *limits])


def annotations(level: str, problems: Iterable[Problem]) -> Iterator[str]:
    """Problems as GitHub annotations. GitHub silently drops those past its limit, so the last shown counts them."""
    every = [*problems]
    if every[_GITHUB_SHOWS:]:
        more = (
            f"GitHub shows only {_GITHUB_SHOWS} of these. The other {len(every) - _GITHUB_SHOWS + 1:,} are in the log."
        )
        every.insert(_GITHUB_SHOWS - 1, Problem(None, 1, more))
    for problem in every:
        file = _encoded(path_in_repository(problem.file)).replace(":", "%3A").replace(",", "%2C")
        where = f" file={file},line={problem.line or 1}" if file else ""
        text = "\n".join(filter(None, (problem.message, problem.advice)))
        yield f"::{level}{where}::{_encoded(text)}"


def diff_annotations(diff: Diff) -> Iterator[str]:
    notices = list[Problem]()
    for title, impact in diff.parts():
        text = "\n".join(words for paragraph in summary(impact) for words in paragraph)
        places: list[tuple[Path | None, int]] = [(rule.path, rule.line) for rule in impact.house_rules] or [(None, 1)]
        notices += [Problem(path, line, title, text) for path, line in places]
    yield from annotations("notice", notices)
    yield from annotations("warning", [Problem(None, 1, diff.caveat)] if diff.caveat else [])
    yield from annotations("error", [limit.problem for limit in diff.limits if not limit.holds])


def _encoded(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\n", "%0A")

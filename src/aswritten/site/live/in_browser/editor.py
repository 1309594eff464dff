"""An edited scenario, put back in its file and run as `check` runs it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.names import counted
from aswritten.core.ruleset import AS_WRITTEN, Ruleset
from aswritten.core.system import System
from aswritten.house_rules.wrong_folder import crediting_house_rules, meant_for_a_house_rule
from aswritten.report.console import problem_lines
from aswritten.report.failure_text import failure_lines
from aswritten.scenarios.completion import completions
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Feature, examples_in
from aswritten.scenarios.results import Result
from aswritten.scenarios.runner import Run
from aswritten.site.elements import (
    Element,
    Show,
    as_on_a_terminal,
    badge,
    bullets,
    callout,
    element,
    small_print,
    without_commands,
)
from aswritten.site.live.in_browser.table import Game, PackedProject
from aswritten.values.wording import short_digest

_FAILURES_SHOWN, _STEPS_SHOWN = 5, 12


def run_scenario(table: PackedProject, fixed: Mapping[str, str], typed: Mapping[str, str], show: Show) -> None:
    about, path = table.contents["features"].get(fixed["file"]), table.root / fixed["file"]
    if not about or short_digest(original := path.read_text(encoding="utf-8")) != fixed["version"]:
        raise Mistake("the site has changed since this page was opened", "Reload the page.")
    game = table.game(about["game"])
    system, ruleset = (game.at_table, game.ruleset) if about["house_rule"] else (game.book, AS_WRITTEN)
    if "box" in fixed:
        show([_suggestions(path, original, typed, fixed, system, ruleset)])
        return
    text, edited = _with_edits(original, typed)
    try:
        # Write the edit to the file, since error messages read the faulty line from there.
        path.write_text(text, encoding="utf-8", errors="replace")
        feature = read_feature(path, system, about["house_rule"])
        examples = [example for example in examples_in(feature) if example.scenario.line in edited]
        results = [Run(example, system, ruleset, fixed_sample=True).finish() for example in examples]
        problems = [
            *_brought_in(feature, edited, original, system),
            *(problem for result in results for problem in result.problems),
        ]
        if not (results or problems):
            raise Mistake("there is no scenario here, so nothing was checked", "Start with `Scenario:` and a title.")
        show([_verdict(results, problems, game)])
    finally:
        path.write_text(original, encoding="utf-8")


def _suggestions(
    path: Path, original: str, boxes: Mapping[str, str], fixed: Mapping[str, str], system: System, ruleset: Ruleset
) -> Element:
    """Steps for one `line` of one `box`. The lines below it are left out, since they may be half typed."""
    *above, typed = boxes[fixed["box"]].split("\n")[: int(fixed["line"]) + 1]
    text, edited = _with_edits(original, {**boxes, fixed["box"]: "\n".join([*above, typed + " …"])})
    examples = examples_in(read_feature(path, system, text=text))
    stories = (each.steps[: n + 1] for each in examples for n, step in enumerate(each.steps) if step.line in edited)
    if not (steps := next((story for story in stories if story[-1].text.endswith("…")), ())):
        raise Mistake("this line is not a step yet", "Start it with Given, When or Then, and ask again.")
    *earlier, step = steps
    found = completions(system, ruleset, earlier, step.kind, step.text.removesuffix("…"))
    if not found:
        raise Mistake("no step has those words", "Try fewer, or run the scenario to see the nearest steps.")
    buttons = (element("button", "aw-live-step", f"{step.keyword} {each.text}", type="button") for each in found)
    offers = [element("span", "", b, " ", element("small", "", f.detail)) for b, f in zip(buttons, found, strict=True)]
    more = small_print(f"And {len(found) - _STEPS_SHOWN:,} more. Type a word to narrow them.")
    return element("div", "aw-live-steps", bullets(offers[:_STEPS_SHOWN]), more if found[_STEPS_SHOWN:] else None)


def _with_edits(original: str, boxes: Mapping[str, str]) -> tuple[str, set[int]]:
    """The file's text with the edits in, and the edited lines' numbers. A box named "3-7" replaces lines 3 to 7."""
    lines, moved, edited = original.split("\n"), 0, set[int]()
    for first, last in sorted(tuple(map(int, name.split("-"))) for name in boxes):
        new = re.split(r"\r\r?\n|\r|\n", boxes[f"{first}-{last}"])
        lines[first - 1 + moved : last + moved] = new
        edited.update(range(first + moved, first + moved + len(new)))
        moved += len(new) - (last - first + 1)
    return "\n".join(lines), edited


def _brought_in(feature: Feature, edited: set[int], original: str, system: System) -> list[Problem]:
    """The problems that the reader's edit has caused, leaving out those that the file had already."""
    before = read_feature(feature.path, system, text=original).problems if feature.problems else []
    known = {problem.message for problem in before}
    return [problem for problem in feature.problems if problem.line in edited or problem.message not in known]


def _verdict(results: Sequence[Result], problems: Sequence[Problem], game: Game) -> Element:
    counts = Counter(result.status for result in results)
    status = "failed" if problems or counts["failed"] else "passed" if counts["passed"] else "skipped"
    tally = ", ".join(f"{count:,} {word}" for word, count in counts.items())
    heading = element("p", "", badge(status), f" {len(results):,} examples: {tally}" if results[1:] else "")
    messages = [*_messages(results, problems, game)]
    return callout(status, heading, as_on_a_terminal(messages) if messages else None, *_small_print(results))


def _messages(results: Sequence[Result], problems: Sequence[Problem], game: Game) -> Iterator[object]:
    failed = [crediting_house_rules(result, game.house_rules) for result in results if result.failure]
    for result in failed[:_FAILURES_SHOWN]:
        yield from failure_lines(result)
    if more := len(failed[_FAILURES_SHOWN:]):
        yield f"And {counted(more, 'more failure')}.\n"
    for problem in dict.fromkeys(sorted(problems, key=lambda problem: problem.line)):
        yield from problem_lines(replace(problem, advice=without_commands(problem.advice)))
    for note in dict.fromkeys(meant_for_a_house_rule(results, game.house_rules)):
        yield from problem_lines(replace(note, message=f"note: {note.message}"))


def _small_print(results: Sequence[Result]) -> Iterator[Element]:
    findings = [found for result in results for found in result.findings]
    yield from map(small_print, dict.fromkeys(f"{f.strength}." for f in findings if f.counterexample is None))
    if any(found.method == "sampled" for found in findings):
        yield small_print("There are too many cases to try. A browser takes a fixed sample, so `check` may find more.")
    if any(result.example.scenario.quotes for result in results):
        yield small_print("Its quotes were not looked up, since the book is not here.")

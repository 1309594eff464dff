"""`accept`: record what house rules change as intended."""

from collections.abc import Sequence
from pathlib import Path

from aswritten.commands.diff import diff
from aswritten.commands.options import Format, HouseRules, PlainFormat, Sources, current_project
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.core.errors import FaultyFile, Problem
from aswritten.house_rules.gate import impact_text, pointless
from aswritten.project.project import Project
from aswritten.project.text_files import write_text
from aswritten.report.console import line
from aswritten.report.report import shown_path


def command(names: HouseRules = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """Record what house rules change as intended, in NAME.impact.md."""
    with reporting_errors(form):
        written = [*map(shown_path, accept(current_project(sources), names or ()))]
    if form == "json":
        return say_json({"ok": True, "written": written})
    said = [f"Wrote {path}. Commit it with the house rule." for path in written]
    return say(map(line, said or ["There are no house rules."]))


def accept(project: Project, names: Sequence[str]) -> list[Path]:
    """Write the impact of each house rule, or if any is faulty, pointless or past a limit, of none."""
    found = diff(project, names, together=False)
    problems: list[Problem] = [*filter(None, map(pointless, found.each))]
    problems += [limit.problem for limit in found.limits if not limit.holds]
    if problems:
        raise FaultyFile(problems)
    for impact in found.each:
        write_text(impact.house_rules[0].impact_path, impact_text(impact))
    return [impact.house_rules[0].impact_path for impact in found.each]

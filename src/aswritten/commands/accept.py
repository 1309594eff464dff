"""`accept`: record what house rules change as intended."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from aswritten.basics.errors import FaultyFile
from aswritten.commands.diff import blaming, changes_of
from aswritten.commands.options import Format, HouseRules, NoCache, PlainFormat, Sources, current_project
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.house_rules.gate import needs_accepting, pointless
from aswritten.house_rules.house_rule import IMPACT_SUFFIX
from aswritten.house_rules.impact_files import added_lines, impact_text
from aswritten.house_rules.stale_words import stale_words
from aswritten.project.cache import Cache, users_cache
from aswritten.project.project import Project
from aswritten.project.text_files import read_text, write_text
from aswritten.report.console import line
from aswritten.report.paths import shown_path

NOTES_SUFFIX = ".notes.md"


def command(
    names: HouseRules = None,
    keep_text: Annotated[
        bool, typer.Option("--keep-text", help="Confirm that a house rule's text is still true of its new effect.")
    ] = False,
    form: Format = PlainFormat.text,
    sources: Sources = None,
    no_cache: NoCache = False,
) -> None:
    """Record what house rules change as intended, in NAME.impact.md."""
    with reporting_errors(form):
        project = current_project(sources)
        cache = users_cache(project.loaded, wanted=not no_cache)
        written = [*map(shown_path, accept(project, names or (), cache, keep_text=keep_text))]
    if form == "json":
        return say_json({"ok": True, "written": written})
    said = [
        f"The impact file had been edited, so those lines are now in {path}."
        if path.endswith(NOTES_SUFFIX)
        else f"Wrote {path}. Commit it with the house rule."
        for path in written
    ]
    return say(map(line, said or ["There are no house rules to accept."]))


def accept(project: Project, names: Sequence[str], cache: Cache, *, keep_text: bool = False) -> list[Path]:
    """Write each house rule's impact file. If any is faulty, pointless, over a limit or wrongly worded, write none."""
    changes, limits = changes_of(project, names, cache)
    changes = [change for change in changes if needs_accepting(change.moved[0])]
    with blaming([rule for change in changes for rule in change.moved]):
        if faults := [each.hole.with_story for change in changes for each in change.holes if each.is_a_new_fault]:
            raise FaultyFile(faults)
        problems = [*filter(None, map(pointless, changes)), *(limit.problem for limit in limits if not limit.holds)]
        problems = problems or [*filter(None, (stale_words(change, confirmed=keep_text) for change in changes))]
        texts = {change.moved[0].ref.impact_path: impact_text(change, change.impact) for change in changes}
    if problems:
        raise FaultyFile(problems)
    # Lines that a person added to an impact file are moved to a notes file. Write the notes files first, so that
    # an interruption cannot leave those lines overwritten and not yet saved.
    texts = {**{notes: text for each in texts.items() for notes, text in _notes_in(*each).items()}, **texts}
    for path, text in texts.items():
        write_text(path, text)
    return [*texts]


def _notes_in(impact: Path, new_text: str) -> dict[Path, str]:
    """The file of notes, with whatever a person wrote in the impact file added to it. Empty if they wrote nothing."""
    if not (lines := added_lines(read_text(impact), new_text) if impact.is_file() else []):
        return {}
    path = impact.with_name(impact.name.removesuffix(IMPACT_SUFFIX) + NOTES_SUFFIX)
    earlier = [read_text(path).rstrip(), ""] if path.exists() else []
    return {path: "\n".join([*earlier, *lines, ""])}

"""The commands that hold features to the book: check, lock and mutate."""

import math
import sys
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from aswritten.cli.options import FORMAT, CheckFormat, Format, OneSystem, PlainFormat, Sources, here
from aswritten.cli.output import FAILED, say, say_json, working


def check(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="PATH", help="Only these features or folders.")] = None,
    form: Annotated[CheckFormat, FORMAT] = CheckFormat.text,
    sources: Sources = None,
    fail_under: Annotated[
        float | None, typer.Option(min=0, max=100, metavar="PERCENT", help="Fail if less of any book is accounted for.")
    ] = None,
    untouched: Annotated[
        bool, typer.Option("--untouched", help="List the sentences that nothing accounts for.")
    ] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="List every scenario.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file is saved.")] = False,
) -> None:
    """Check the quotes, run the scenarios and gate the house rules."""
    from aswritten.report import as_json, for_ci, terminal
    from aswritten.runs import checking

    with working(form):
        if fail_under is not None and math.isnan(fail_under):
            raise typer.BadParameter("--fail-under takes a number from 0 to 100")
        project = here(sources)
        threshold = None if fail_under is None else Fraction(str(fail_under)) / 100
        report = None if watch else checking.check(project, paths or (), threshold)
    if report is None:
        from aswritten.cli.watching import rerun_on_change

        return rerun_on_change(project, [word for word in sys.argv[1:] if word != "--watch"], paths or ())
    match form:
        case "json":
            say_json(as_json.check(report, untouched=untouched))
        case "junit":
            print(for_ci.junit(report))
        case "markdown":
            print(for_ci.check_markdown(report))
        case "github":
            notes = [*for_ci.annotations("error", report.faults()), *for_ci.annotations("warning", report.notes)]
            print("\n".join([*notes, "All holds." if report.ok else "The check failed."]))
        case _:
            say(terminal.check_lines(report, untouched=untouched, verbose=verbose))
    raise typer.Exit(0 if report.ok else FAILED)


def lock(system: OneSystem = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """Record that the quotes were found in the books, so that they can be checked without them."""
    from aswritten.core.names import counted, listed
    from aswritten.report.console import line
    from aswritten.report.model import shown_path
    from aswritten.runs import locking

    with working(form):
        written = locking.lock(here(sources), system)
    if form == "json":
        return say_json({"ok": True, "locks": [{"file": shown_path(w.path), "quotes": w.quotes} for w in written]})
    for each in written:
        kept = f"; {listed(each.kept)} was absent, so its entries stand as they were" if each.kept else ""
        say([line(f"Wrote {shown_path(each.path)}: {counted(each.quotes, 'quote')}{kept}")])
    return say([] if written else [line("There is nothing to lock outside a project. Each game brings its own lock.")])


def mutate(system: OneSystem = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """Nudge every number and switch every ruling, and report those that no scenario notices."""
    from aswritten.report import as_json, terminal
    from aswritten.runs.studying import mutate_systems

    with working(form):
        project = here(sources, every_adapter=system is None)
        mutations = mutate_systems(project, project.chosen(system))
    if form == "json":
        say_json(as_json.mutation(mutations))
    else:
        say(terminal.mutation_lines(mutations))
    raise typer.Exit(0 if all(mutation.ok for mutation in mutations) else FAILED)

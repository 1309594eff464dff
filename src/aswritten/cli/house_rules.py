"""The commands for house rules: diff, accept and schema."""

import json
from typing import Annotated

import typer

from aswritten.cli.options import FORMAT, DiffFormat, Format, HouseRules, PlainFormat, Sources, here
from aswritten.cli.output import say, say_json, working


def diff(
    names: HouseRules = None,
    base: Annotated[
        str, typer.Option(metavar="REF", help="Compare with the house rules at a git ref, not the book.")
    ] = "",
    form: Annotated[DiffFormat, FORMAT] = DiffFormat.text,
    sources: Sources = None,
) -> None:
    """Show exactly what house rules change."""
    from aswritten.report import as_json, for_ci, terminal
    from aswritten.runs import diffing

    with working(form):
        found = diffing.diff(here(sources), names or (), base, together=form == "json")
    match form:
        case "json":
            say_json(as_json.diff(found))
        case "markdown":
            print(for_ci.diff_markdown(found).strip())
        case "github":
            print("\n".join(for_ci.diff_annotations(found)))
        case _:
            say(terminal.diff_lines(found))


def accept(names: HouseRules = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """Record what house rules change as intended, in NAME.impact.md."""
    from aswritten.report.console import line
    from aswritten.report.model import shown_path
    from aswritten.runs import diffing

    with working(form):
        written = [*map(shown_path, diffing.accept(here(sources), names or ()))]
    if form == "json":
        say_json({"ok": True, "written": written})
    elif written:
        say(line(f"Wrote {path}. Commit it with the house rule.") for path in written)
    else:
        say([line("There are no house rules.")])


def schema() -> None:
    """Print a JSON Schema of house-rule files, for your editor."""
    from aswritten.house.schema import house_schema

    with working():
        found = house_schema(here(every_adapter=True).systems.values())
    print(json.dumps(found, indent=1))

"""The commands for the first hour: init and skeleton."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from aswritten.cli.options import Format, PlainFormat, Sources, here
from aswritten.cli.output import say, say_json, working
from aswritten.core.mistakes import Mistake


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to start. Nothing in it is overwritten.")],
    game: Annotated[str | None, typer.Option(metavar="NAME", help="Start a new game, not a table's project.")] = None,
    system: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A game that your table plays.")] = None,
    form: Format = PlainFormat.text,
) -> None:
    """Start a table's project, or a new game's."""
    from aswritten.report.console import line
    from aswritten.report.model import shown_path
    from aswritten.runs import starting

    with working(form):
        if game is not None and system:
            raise Mistake("--game starts a new game, and --system picks an installed one", "Use one of them.")
        started = starting.start_table(folder, system or ()) if game is None else starting.start_game(folder, game)
    written, kept = [*map(shown_path, started.written)], [*map(shown_path, started.kept)]
    if form == "json":
        return say_json({"ok": True, "written": written, "kept": kept})
    say(line(f"Wrote {path}") for path in written)
    say(line((f"Kept your {path}. Add sources/ and site/ to it, to keep them out of git.", "yellow")) for path in kept)
    return say([line(), line(f"Next: cd {shlex.quote(str(folder))} && aswritten check")])


def skeleton(
    book: Annotated[str, typer.Argument(metavar="BOOK", help="The book's name, as quotes give it.")],
    heading: Annotated[list[str], typer.Argument(metavar="HEADING", help="A heading of that book.")],
    sources: Sources = None,
) -> None:
    """Print a feature with a quote for each untouched sentence under a heading."""
    from aswritten.report import skeleton
    from aswritten.runs.checking import coverage_of

    with working():
        text = skeleton.skeleton(coverage_of(here(sources), book), " ".join(heading))
    print(text, end="")

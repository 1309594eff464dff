"""The command that builds the site: docs."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aswritten.cli.options import Format, PlainFormat, Sources, here
from aswritten.cli.output import FAILED, say, say_json, working

if TYPE_CHECKING:
    from aswritten.project.project import Project


def docs(
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to put the site. Without it, site/ in the project.")
    ] = None,
    private: Annotated[
        bool, typer.Option("--private", help="Show the books' own passages. For your eyes only: do not publish it.")
    ] = False,
    serve: Annotated[
        bool, typer.Option("--serve", help="Serve it to this computer, and rebuild whenever a file is saved.")
    ] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to serve on. 0 takes any free one.")] = 8000,
    sources: Sources = None,
    form: Format = PlainFormat.text,
) -> None:
    """Check everything, and build a site that shows each rule beside its source and its proof."""
    from aswritten.core.names import counted
    from aswritten.report import as_json, terminal
    from aswritten.report.console import line
    from aswritten.report.model import shown_path
    from aswritten.runs.publishing import publish
    from aswritten.site import building, folder, manual

    with working(form):
        project = here(sources)
        out = (out or project.root / "site").resolve()
        folder.refuse_unless_ours(out)
    if serve:
        options = ["--out", str(out), "--format", form]
        if private:
            options.append("--private")
        if sources:
            options += ["--sources", str(sources)]
        return _serve(project, out, port, options, form)
    with working(form):
        publication = publish(project)
        pages = building.build(publication, manual.read_manual(project, out), out, private=private)
    report = publication.report
    if form == "json":
        say_json(as_json.check(report) | {"site": shown_path(out), "pages": pages, "private": private})
    else:
        say(terminal.check_lines(report))
        home = shown_path(out / "index.html")
        say([line(f"Wrote {counted(pages, 'page')}, starting at {home}. Search works under --serve.")])
        if private:
            say([line(("This is a private copy, with the books' own text. Do not publish it.", "yellow"))])
    raise typer.Exit(0 if report.ok else FAILED)


def _serve(project: "Project", out: Path, port: int, options: list[str], form: str) -> None:
    from aswritten.cli.watching import changes, run_afresh
    from aswritten.site.serving import listen, serving

    with working(form):
        server = listen(out, port)
    with suppress(KeyboardInterrupt), serving(server) as address:
        for _ in changes(project, ignore=[out]):
            run_afresh(["docs", *options])
            print(f"Serving {address} and watching for changes. Ctrl-C stops.\n", file=sys.stderr)

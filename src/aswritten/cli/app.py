"""The `aswritten` command. Each command imports what it needs when it runs, so `--help` is instant."""

import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from aswritten.cli import house_rules, publishing, questions, starting, verifying
from aswritten.cli.options import examples

app = typer.Typer(
    help="Check tabletop rules against the rulebook, and see exactly what a house rule changes.",
    epilog="Exit status: 0 all holds, 1 a check failed, 2 the command could not run.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> bool:
    if asked:
        from importlib.metadata import version

        print(f"aswritten {version('aswritten')}")
        raise typer.Exit
    return asked


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


app.command(epilog=examples("check", "check features/icons --verbose", "check --sources ~/books --fail-under 100"))(
    verifying.check
)
app.command(
    epilog=examples(
        "ask etherole bail_opposition vehicle_speed=3 character_speed=1",
        "ask faserip control_feat control=Rm colour=green --over agility=Pr..Am",
    )
)(questions.ask)
app.command("list", epilog=examples("list icons"))(questions.list_)
app.command(epilog=examples("rulings icons"))(questions.rulings)
app.command(epilog=examples("diff short-chases", "diff --base origin/main --format markdown"))(house_rules.diff)
app.command(epilog=examples("accept short-chases"))(house_rules.accept)
app.command(epilog=examples("schema > house-rule.schema.json"))(house_rules.schema)
app.command(epilog=examples("mutate fate"))(verifying.mutate)
app.command(epilog=examples("lock --sources ~/books"))(verifying.lock)
app.command(epilog=examples("docs --serve", "docs --private --sources ~/books --out ~/my-copy"))(publishing.docs)
app.command(epilog=examples("init our-table --system icons", "init my-game --game 'Cart Race'"))(starting.init)
app.command(epilog=examples("skeleton cart_race Corners > features/cart_race/corners.feature"))(starting.skeleton)


def main() -> None:
    # Hypothesis would otherwise leave a cache in whatever folder the command is run from.
    cache = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "aswritten")  # noqa: PTH111
    os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(cache))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # A run builds many small objects and keeps them, so the usual collections would find nothing, slowly.
    gc.set_threshold(100_000, 50, 100)
    app(prog_name="aswritten")

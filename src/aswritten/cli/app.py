"""The `aswritten` command. Each command imports what it needs when it runs, so `--help` is instant."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from aswritten.cli import house_rules, publishing, questions, starting, verifying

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


def _add(command: Callable[..., None], summary: str, *examples: str) -> None:
    # The backspace tells Click not to rewrap the paragraph.
    epilog = "\b\nExamples:\n" + "\n".join(f"  aswritten {example}" for example in examples)
    if "cart_race" in epilog:
        epilog += "\n\n`init --game 'Cart Race'` writes that game. `list` shows yours."
    app.command(command.__name__.rstrip("_"), short_help=summary, epilog=epilog)(command)


_add(starting.init, "Start a table's project, or a new game's.", "init our-table", "init carts --game 'Cart Race'")
_add(
    verifying.check, "Check the quotes, scenarios and house rules.", "check", "check --sources ~/books --fail-under 100"
)
_add(
    questions.ask,
    "Answer one question exactly.",
    "ask cart_race corner crates=2 skill=1",
    "ask cart_race corner --over crates=0..6 --over skill",
)
_add(questions.list_, "List a game's rules, parameters, rulings and steps.", "list cart_race")
_add(questions.rulings, "Show where the book is unclear, and what turns on it.", "rulings cart_race")
_add(house_rules.diff, "Show what house rules change.", "diff big-carts", "diff --base origin/main --format markdown")
_add(house_rules.accept, "Record that those changes are intended.", "accept big-carts")
_add(publishing.docs, "Build the site.", "docs --serve", "docs --private --sources ~/books --out ~/my-copy")
_add(starting.skeleton, "Print a feature to start from.", "skeleton cart_race Corners > features/cart_race/new.feature")
_add(verifying.mutate, "Find the numbers that no scenario pins.", "mutate cart_race")
_add(verifying.lock, "Let the quotes be checked without the books.", "lock --sources ~/books")
_add(house_rules.schema, "Print a JSON Schema of house-rule files.", "schema > house-rule.schema.json")


def main() -> None:
    # Hypothesis would otherwise leave a cache in whatever folder the command is run from.
    cache = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "aswritten")  # noqa: PTH111
    os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(cache))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # A run builds many small objects and keeps them, so the usual collections would find nothing, slowly.
    gc.set_threshold(1_000_000, 50, 100)
    atexit.register(gc.freeze)
    app(prog_name="aswritten")

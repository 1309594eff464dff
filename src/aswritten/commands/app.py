"""The `aswritten` command."""

import atexit
import gc
import os
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from aswritten.commands.streams import guarded_output

# Each command's summary, and then its examples.
COMMANDS = {
    "init": ["Start a table's project, or a new game's.", "our-table", "carts --game 'Cart Race'"],
    "check": ["Check the quotes, scenarios and house rules.", "", "--sources ~/books --fail-under 100"],
    "ask": [
        "Answer one question.",
        "cart_race corner crates=2 skill=1",
        "cart_race corner --over crates=0..6 --over skill",
    ],
    "list": ["List a game's rules, parameters, rulings and steps.", "cart_race"],
    "rulings": ["Show where the book is unclear, and what turns on it.", "cart_race"],
    "holes": ["Find where play runs out of rules.", "cart_race"],
    "diff": ["Show what house rules change.", "big-carts", "--base origin/main --format markdown"],
    "accept": ["Record that those changes are intended.", "big-carts"],
    "conform": [
        "Check another program against the book.",
        'cart_race --run "node bridge.mjs"',
        "cart_race corner --export cases.jsonl",
    ],
    "docs": ["Build the site.", "--serve", "--private --sources ~/books --out ~/my-copy"],
    "book": ["Show a book as it was read.", "cart_race", "cart_race Corners"],
    "skeleton": ["Make a feature to start from.", "cart_race Corners --out features/cart_race/new.feature"],
    "mutate": ["Find the numbers that no scenario pins.", "cart_race"],
    "lock": ["Let the quotes be checked without the books.", "--sources ~/books"],
    "upgrade": ["Bring the files of an earlier release up to date.", ""],
    "schema": [
        "Print a JSON Schema of house rules, or of games.",
        "> house-rule.schema.json",
        "--games > game.schema.json",
    ],
    "lsp": ["Run the language server, for an editor.", ""],
}


class _ImportedOnUse(TyperGroup):
    """Until it is run, a command is only a name and a summary. That keeps `aswritten --help` instant."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if (name := args[0] if args else "") in COMMANDS:
            summary, *examples = COMMANDS[name]
            # The backspace tells Click not to rewrap the paragraph.
            epilog = "\b\nExamples:" + "".join(f"\n  aswritten {name} {example}".rstrip() for example in examples)
            if "cart_race" in epilog:
                epilog += "\n\n`init --game 'Cart Race'` writes that game. `list` shows yours."
            alone = typer.Typer(add_completion=False, rich_markup_mode=None)
            alone.command(name, short_help=summary, epilog=epilog)(import_module(f"aswritten.commands.{name}").command)
            self.commands[name] = typer.main.get_command(alone)
        return super().resolve_command(ctx, args)


app = typer.Typer(
    cls=_ImportedOnUse,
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


for _name, (_summary, *_) in COMMANDS.items():
    app.command(_name, short_help=_summary)(lambda: None)


def main() -> None:
    # Hypothesis would otherwise leave a cache in whatever folder the command is run from.
    cache = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "aswritten")  # noqa: PTH111
    os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(cache))
    # A run keeps nearly every object that it makes, so frequent garbage collection would only waste time.
    gc.set_threshold(2_000_000, 50, 100)
    atexit.register(gc.freeze)
    with guarded_output():
        app(prog_name="aswritten")

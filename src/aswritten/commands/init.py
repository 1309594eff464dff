"""`init`: a table's project or a new game's, ready to pass `check`."""

import json
import re
import shlex
from collections.abc import Iterable, Sequence
from importlib.metadata import EntryPoint, distribution
from pathlib import Path
from typing import Annotated

import typer

from aswritten.basics.errors import Mistake
from aswritten.basics.names import pick, slug, spoken
from aswritten.books.lock import LOCK_NAME
from aswritten.commands.accept import accept
from aswritten.commands.lock import lock
from aswritten.commands.options import Format, PlainFormat
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.house_rules.house_rule import IMPACT_SUFFIX
from aswritten.project import adapters
from aswritten.project.cache import Cache
from aswritten.project.installed_from import requirement_for
from aswritten.project.layout import FEATURES, HOUSE_RULES, SOURCES
from aswritten.project.project import open_project
from aswritten.project.starters import Started, filled_templates, other_pages_workflow, write_new
from aswritten.project.text_files import read_text
from aswritten.report.console import line
from aswritten.report.paths import shown_path

SAMPLE_SUFFIX = ".house.toml"


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to start. Nothing in it is overwritten.")],
    game: Annotated[str | None, typer.Option(metavar="NAME", help="Start a new game, not a table's project.")] = None,
    system: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A game that your table plays.")] = None,
    no_python: Annotated[bool, typer.Option("--no-python", help="With --game, write the game in TOML.")] = False,
    form: Format = PlainFormat.text,
) -> None:
    """Start a table's project, or a new game's."""
    with reporting_errors(form):
        if game is not None and system:
            raise Mistake("--game starts a new game, and --system picks an installed one", "Use one of them.")
        if no_python and game is None:
            raise Mistake("--no-python is for a new game", "Add --game and its name. A table's project has no Python.")
        installed = adapters.installed() if game is None else {}
        points = [pick(name, installed, "there is no system called") for name in system or ()] or [*installed.values()]
        packages = _packages(points)
        started = (
            _start_table(folder, points, packages) if game is None else _start_game(folder, game, packages, no_python)
        )
    written, kept = [*map(shown_path, started.written)], [*map(shown_path, started.kept)]
    if form == "json":
        return say_json({"ok": True, "written": written, "kept": kept, "installs": packages.split()})
    say(line(f"Wrote {path}") for path in written)
    say(line(f"Added to your {path}, to keep your books and the site out of git.") for path in kept)
    if other := other_pages_workflow(folder):
        say([line(f"{shown_path(other)} publishes this repository's one Pages site, so the new workflow only checks.")])
    if not packages:
        unknown = "The workflow cannot tell where this copy was installed from, so set the repository variable"
        say([line((f"{unknown} ASWRITTEN_PACKAGE to git+ and the address of aswritten.", "yellow"))])
    return say([line(), line(f"Next: cd {shlex.quote(str(folder))} && aswritten check")])


def _packages(points: Iterable[EntryPoint]) -> str:
    """What CI must install: aswritten, and any game that is a separate package. Empty if any source is unknown."""
    needed = {each.name: each for each in (distribution("aswritten"), *(point.dist for point in points)) if each}
    found = [*map(requirement_for, needed.values())]
    return " ".join(found) if all(found) else ""


def _start_table(folder: Path, points: Sequence[EntryPoint], packages: str) -> Started:
    systems = [*dict.fromkeys(map(adapters.load_installed, points))]
    files = filled_templates("table", folder, {"SYSTEMS": json.dumps([s.name for s in systems]), "PACKAGE": packages})
    # A game may ship a sample house rule beside its features.
    bundled = filter(None, map(adapters.bundled_features, systems))
    sample = next((path for features in bundled for path in sorted(features.glob(f"*{SAMPLE_SUFFIX}"))), None)
    if sample is None:
        started = write_new(folder, files, [])
    else:
        name = sample.name.removesuffix(SAMPLE_SUFFIX)
        files[Path(HOUSE_RULES, f"{name}.toml")] = read_text(sample)
        started = write_new(folder, files, [Path(HOUSE_RULES, name + IMPACT_SUFFIX)])
        started.written.extend(accept(open_project(folder), [name], Cache()))
    (folder / SOURCES).mkdir(exist_ok=True)
    return started


def _start_game(folder: Path, title: str, packages: str, no_python: bool) -> Started:
    name = slug(title)
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", name):
        advice = "Start with a letter, and use a to z, digits, spaces and hyphens."
        raise Mistake(f'"{title}" cannot name a game', advice)
    if name in adapters.installed():
        raise Mistake(f"a game called {name} is already installed", "Choose another name.")
    words = " ".join(title.split()) if title != title.lower() else spoken(name).title()
    blanks = {"GAME": name, "TITLE": words, "PACKAGE": packages}
    files = filled_templates("game", folder, blanks)
    if no_python:
        files = {path: text for path, text in files.items() if path.parts[0] not in ("adapters", "pyproject.toml")}
        files |= filled_templates("game-in-toml", folder, blanks)
    started = write_new(folder, files, [Path(FEATURES, name, LOCK_NAME)])
    started.written.extend(locked.path for locked in lock(open_project(folder, folder / SOURCES), name))
    return started

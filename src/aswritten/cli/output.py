"""How a command speaks: text, JSON, progress, and errors without a traceback."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

import typer

from aswritten.analysis.progress import listener
from aswritten.core.mistakes import Defect, Mistake, Problem, crash
from aswritten.project.layout import HOUSE_RULES, PROJECT_FILE

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

FAILED, COULD_NOT_RUN = 1, 2
_UNDER_A_BRANCH = str.maketrans("├└─•", "│   ")


def _console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    colours: Any = None if os.environ.get("NO_COLOR") else "auto"
    return Console(stderr=stderr, soft_wrap=True, highlight=False, color_system=colours)


def say(lines: Iterable["Text"], *, stderr: bool = False) -> None:
    console = _console(stderr=stderr)
    for text in lines:
        for piece in _wrapped(text, console) if console.file.isatty() else [text]:
            if console.color_system:
                console.print(piece)
            else:
                print(piece.plain, file=console.file)


def _wrapped(text: "Text", console: "Console") -> Iterator["Text"]:
    """Broken between words, with each further line hanging clear of the bullets and the tree's branches."""
    gutter = len(text.plain) - len(text.plain.lstrip(" │├└─•"))
    if text.cell_len <= console.width or gutter > console.width // 2:
        yield text
        return
    margin = text[:gutter]
    for piece in text[gutter:].wrap(console, console.width - gutter - 2):
        piece.rstrip()
        yield margin + piece
        margin = text[:gutter]
        margin.plain = margin.plain.translate(_UNDER_A_BRANCH) + "  "


def say_json(body: dict[str, Any]) -> None:
    from aswritten.report.as_json import document

    print(document(body))


def _show_progress(items: Sequence[Any], label: str) -> Iterable[Any]:
    from rich.progress import Progress

    token = listener.set(None)
    try:
        with Progress(console=_console(stderr=True), transient=True, redirect_stdout=False) as progress:
            yield from progress.track(items, description=label.replace("[", "\\["))
    finally:
        listener.reset(token)


@contextmanager
def working(form: str = "text") -> Iterator[None]:
    """Do a command's work. What an adapter prints goes to standard error, so that it cannot spoil the output."""
    from aswritten.files.toml import FaultyFile

    output, sys.stdout = sys.stdout, sys.stderr
    token = listener.set(_show_progress if output.isatty() and sys.stderr.isatty() else None)
    try:
        try:
            yield
        finally:
            sys.stdout = output
            listener.reset(token)
    except FaultyFile as faulty:
        in_project_file = all(p.file and p.file.name == PROJECT_FILE for p in faulty.problems)
        give_up(faulty.problems, form, COULD_NOT_RUN if in_project_file else FAILED)
    except Defect as defect:
        give_up([defect.problem], form, FAILED)
    except Mistake as mistake:
        give_up([mistake.problem], form, COULD_NOT_RUN)
    except KeyboardInterrupt as interrupt:
        stopped = crash(interrupt, "aswritten").problem
        if stopped.file is None or HOUSE_RULES not in stopped.file.parts:
            raise
        give_up([stopped], form, COULD_NOT_RUN)
    except OSError as error:
        problem = Problem(None, 1, f"{error.filename or 'a file'} cannot be used: {error.strerror}")
        give_up([problem], form, COULD_NOT_RUN)


def give_up(problems: Sequence[Problem], form: str, status: int) -> NoReturn:
    from aswritten.report import as_json, console, for_ci
    from aswritten.report.model import Report

    if form == "json":
        say_json({"ok": False, "problems": as_json.problems(problems)})
    elif form == "github":
        print("\n".join(for_ci.annotations("error", problems)))
    elif form == "markdown":
        print(for_ci.problems_markdown(problems))
    elif form == "junit":
        print(for_ci.junit(Report([], problems=[*problems])))
    say((text for problem in problems for text in console.problem_lines(problem)), stderr=True)
    raise typer.Exit(status)

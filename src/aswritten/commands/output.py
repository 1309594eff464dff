"""What commands print: text, JSON, progress, and errors without a traceback."""

import json
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager, redirect_stdout
from typing import Any, NoReturn

import typer
from rich.console import Console
from rich.text import Text

from aswritten.basics.errors import Defect, FaultyFile, Mistake, Problem, described
from aswritten.basics.holding import Holding
from aswritten.basics.progress import listener
from aswritten.basics.watchdog import watchdog
from aswritten.project.layout import HOUSE_RULES, PROJECT_FILE
from aswritten.report.console import problem_lines

FAILED, COULD_NOT_RUN = 1, 2
_QUIET_SECONDS = 0.2
_UNDER_A_BRANCH = str.maketrans("├└─•", "│   ")


def _console(*, stderr: bool = False) -> Console:
    colours: Any = None if os.environ.get("NO_COLOR") else "auto"
    return Console(stderr=stderr, soft_wrap=True, highlight=False, color_system=colours)


def say(lines: Iterable[Text], *, stderr: bool = False) -> None:
    console = _console(stderr=stderr)
    for text in lines:
        for piece in _wrapped(text, console) if console.file.isatty() else [text]:
            if console.color_system:
                console.print(piece)
            else:
                print(piece.plain, file=console.file)


def _wrapped(text: Text, console: Console) -> Iterator[Text]:
    """Wrap a line between words, indenting the rest so that it stays to the right of any bullet or tree branch."""
    gutter = len(text.plain) - len(text.plain.lstrip(" │├└─•"))
    if text.no_wrap or text.cell_len <= console.width or gutter > console.width // 2:
        yield text
        return
    margin = text[:gutter]
    for piece in text[gutter:].wrap(console, console.width - gutter - 2):
        piece.rstrip()
        yield margin + piece
        margin = text[:gutter]
        margin.plain = margin.plain.translate(_UNDER_A_BRANCH) + "  "


def say_json(body: dict[str, Any]) -> None:
    # Imported here: the Report's views import most of the engine, which would slow down a plain `list`.
    from aswritten.report.as_json import SCHEMA

    print(json.dumps({"schema": SCHEMA, **body}))


def _show_progress(items: Iterable[Any], label: str, each: int) -> Iterator[Any]:
    """A bar appears only once the work has taken a moment, since drawing one takes longer than most work does."""
    rest, start = iter(items), time.monotonic()
    for done, item in enumerate(rest, 1):
        yield item
        if time.monotonic() - start > _QUIET_SECONDS:
            yield from _with_a_bar(rest, label, each, done, len(items) if isinstance(items, Sized) else None)


def _with_a_bar(rest: Iterator[Any], label: str, each: int, done: int, total: int | None) -> Iterator[Any]:
    from rich.progress import Progress, TextColumn

    columns = *Progress.get_default_columns(), *[TextColumn("{task.completed:,.0f}")] * bool(each)
    progress = Progress(*columns, console=_console(stderr=True), transient=True, redirect_stdout=False)
    with Holding(listener, None), progress:
        task, shown = progress.add_task(label.replace("[", "\\["), total=total), 0.0
        for number, item in enumerate(rest, done):
            if (now := time.monotonic()) - shown > _QUIET_SECONDS:
                progress.update(task, completed=number * (each or 1))
                shown = now
            yield item


@contextmanager
def reporting_errors(form: str = "text") -> Iterator[None]:
    """Do a command's work. What an adapter prints goes to standard error, so that it cannot spoil the output."""
    on_a_terminal = sys.stdout.isatty() and sys.stderr.isatty()
    try:
        with redirect_stdout(sys.stderr), Holding(listener, _show_progress if on_a_terminal else None), watchdog:
            yield
    except FaultyFile as faulty:
        in_project_file = all(p.file and p.file.name == PROJECT_FILE for p in faulty.problems)
        give_up(faulty.problems, form, COULD_NOT_RUN if in_project_file else FAILED)
    except Defect as defect:
        give_up([defect.problem], form, FAILED)
    except Mistake as mistake:
        give_up([mistake.problem], form, COULD_NOT_RUN)
    except KeyboardInterrupt as interrupt:
        stopped = described(interrupt, "aswritten").problem
        if stopped.file is None or HOUSE_RULES not in stopped.file.parts:
            raise
        give_up([stopped], form, COULD_NOT_RUN)
    except OSError as error:
        problem = Problem(None, 1, f"{error.filename or 'a file'} cannot be used: {error.strerror}")
        give_up([problem], form, COULD_NOT_RUN)


def give_up(problems: Sequence[Problem], form: str, status: int) -> NoReturn:
    from aswritten.report import as_json, for_ci
    from aswritten.report.report import Report

    if form == "json":
        say_json({"ok": False, "problems": as_json.problems(problems)})
    elif form == "github":
        print("\n".join(for_ci.annotations("error", problems)))
    elif form == "markdown":
        print(for_ci.problems_markdown(problems))
    elif form == "junit":
        print(for_ci.junit(Report(problems=[*problems])))
    say((text for problem in problems for text in problem_lines(problem)), stderr=True)
    raise typer.Exit(status)

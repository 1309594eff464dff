"""A worker: it reads requests from standard input, and answers each on its main thread, where the watchdog works."""

import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aswritten.basics.errors import FaultyFile, Mistake, Problem, described
from aswritten.basics.watchdog import watchdog
from aswritten.lsp import feature_checks, quote_help, step_help, toml_checks, toml_help
from aswritten.lsp.messages import Cursor, Findings, Reply, Request, Task
from aswritten.lsp.opened_files import report_opened_files
from aswritten.lsp.workers import SECONDS
from aswritten.lsp.workspace import Workspace
from aswritten.project.layout import SOURCES, is_feature

_Answer = Callable[[Workspace, Cursor], object]
_IN_TOML: dict[Task, _Answer] = {
    "check": toml_checks.check,
    "gate": toml_checks.gate,
    "complete": toml_help.complete,
    "hover": toml_help.hover,
    "define": toml_help.define,
}
_IN_A_FEATURE: dict[Task, _Answer] = {
    "lint": feature_checks.lint,
    "check": feature_checks.check,
    "complete": step_help.complete,
    "hover": step_help.hover,
    "define": step_help.define,
}
_IN_A_QUOTE: dict[Task, _Answer] = _IN_A_FEATURE | {"complete": quote_help.complete, "hover": quote_help.hover}


def answer(workspace: Workspace, request: Request) -> object:
    """Answer one request. An error becomes a finding for lint, check and gate, and None for any other task."""
    task, cursor = request.task, request.cursor
    if request.reload:
        workspace.reload()
    in_a_quote = cursor.lines[cursor.line - 1].lstrip().startswith(">")
    answers = (_IN_A_QUOTE if in_a_quote else _IN_A_FEATURE) if is_feature(cursor.path) else _IN_TOML
    try:
        with watchdog:
            if task == "load":
                workspace.project()
                return None
            return answers[task](workspace, cursor)
    except FaultyFile as faulty:
        problems = faulty.problems
    except Mistake as mistake:
        problems = [mistake.at(cursor.path)]
    except OSError as error:
        problems = [Problem(cursor.path, 1, f"{error.filename or 'a file'} cannot be used: {error.strerror}")]
    except BaseException as error:
        # Editors log standard error, so the traceback is there for a bug report.
        traceback.print_exc()
        problems = [described(error, "checking this file").at(cursor.path)]
    return Findings(workspace.shown_in(cursor.path, problems)) if task in ("lint", "check", "gate") else None


def main(trust: str, sources: str) -> None:
    # Move the pipes aside, so that nothing which a game prints or reads can touch them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    gc.set_threshold(100_000)

    def send(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    root = Path.cwd()
    books = root / Path(sources).expanduser() if sources else None
    workspace = Workspace(root, trusted=trust == "trusted", sources=books)
    report_opened_files((root, (books or root / os.environ.get("ASWRITTEN_SOURCES", SOURCES)).resolve()), send)
    alarm = getattr(signal, "alarm", int)
    with suppress(EOFError, BrokenPipeError):
        while request := pickle.load(requests):
            # The alarm ends this worker if it is stuck and the server, which would kill it, has died.
            alarm(int(SECONDS[request.task]) + 5)
            send(Reply(answer(workspace, request), sorted(workspace.not_run)))
            alarm(0)


if __name__ == "__main__":
    main(*sys.argv[1:])

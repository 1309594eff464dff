"""Which files a worker has read, so that the server can tell when one is saved, in whatever program."""

import os
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

import platformdirs

from aswritten.core.roller_in_force import roller_in_force
from aswritten.core.ruleset import trace_in_force
from aswritten.lsp.messages import Opened
from aswritten.project.text_files import is_editor_file


def stamp_of(path: Path) -> object:
    """Something that differs once the file is saved again, or the folder gains or loses a file."""
    try:
        if path.is_dir():
            return sorted(each.name for each in path.iterdir() if not is_editor_file(each))
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def report_opened_files(folders: tuple[Path, ...], tell: Callable[[Opened], None]) -> None:
    """Call `tell` for each path that this process reads in `folders`, and each file that a game's code reads."""
    libraries = [Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib")]
    not_theirs = [*libraries, Path(__file__).parents[1], platformdirs.user_cache_path("aswritten")]
    told, process = set[tuple[str, bool]](), os.getpid()

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("open", "os.scandir", "os.listdir") or not isinstance(arguments[0], str | bytes | Path):
            return
        # A forked process shares this one's pipe, and must not write into the middle of a message.
        if os.getpid() != process or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            return
        name, trace = os.fsdecode(arguments[0]), trace_in_force.get()
        with suppress(ValueError):
            name = source_from_cache(name) if name.endswith(".pyc") else name
        in_a_game = bool(roller_in_force.get() or (trace and trace.loading))
        by_python = event == "open" and (in_a_game or name.endswith(".py"))
        if (name, by_python) not in told:
            told.add((name, by_python))
            path = Path(name).absolute()
            is_theirs = (by_python and in_a_game) or any(map(path.is_relative_to, folders))
            if is_theirs and not any(map(path.is_relative_to, not_theirs)):
                tell(Opened(path, stamp_of(path), by_python))

    sys.addaudithook(hear)

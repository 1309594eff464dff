"""The processes that work on one project. Any can be killed, so no game can hang or crash the server.

A worker reports each file that it opens, and the server polls those, since editors differ in which saves they report.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.lsp.messages import Cursor, Opened, Reply, Request, Task
from aswritten.lsp.opened_files import stamp_of
from aswritten.project.layout import is_feature

SECONDS: dict[Task, float] = {"load": 30, "lint": 10, "check": 120, "gate": 600}
SECONDS |= {"complete": 10, "hover": 10, "define": 10}
# How long a cancelled request may run before its worker is replaced. Starting a new process takes about as long.
_PATIENCE_SECONDS = 2
# A worker is replaced after this many requests, since the engine's caches grow with each version of a game it builds.
_MOST_REQUESTS = 500


class Settings(NamedTuple):
    """`sources` is the folder of books, from the project's root."""

    trusted: bool = False
    sources: str = ""


class _Job(NamedTuple):
    task: Task
    start: float
    reply: "asyncio.Future[Reply | None]"


class Worker:
    """One process, which answers one request at a time. It is started when it is needed."""

    def __init__(self, root: Path, settings: Settings, on_opened: Callable[[Opened], None]) -> None:
        self._root, self._settings, self._on_opened = root, settings, on_opened
        self._process: subprocess.Popen[bytes] | None = None
        self._job: _Job | None = None
        self._turn, self._thread = asyncio.Lock(), ThreadPoolExecutor(1)
        self._requests = 0
        self.must_reload = self.must_restart = self.is_dismissed = False

    async def ask(self, task: Task, cursor: Cursor) -> Reply:
        """Raises Mistake if the process dies or takes too long. If the caller is cancelled, the work goes on."""
        async with self._turn:
            if self._job and not (self.must_restart or self._job.reply.done()):
                seconds = SECONDS["load"] if self._job.task == "load" else _PATIENCE_SECONDS
                await asyncio.wait([self._job.reply], timeout=max(0, self._job.start + seconds - time.monotonic()))
            is_idle = self._job and self._job.reply.done() and self._process and self._process.poll() is None
            if self.must_restart or self._requests > _MOST_REQUESTS or not is_idle:
                self._start()
                await self._exchange(Request("load", cursor))
            reload, self.must_reload = self.must_reload, False
            return await self._exchange(Request(task, cursor, reload))

    def _start(self) -> None:
        self.stop()
        # A change of settings dismisses this worker, but a request may still be queued for it. Do not start a process
        # with the old settings: the user may no longer trust the project to run its Python.
        if self.is_dismissed:
            raise Mistake("the settings have changed")
        self.must_reload = self.must_restart = False
        self._requests = 0
        trust = "trusted" if self._settings.trusted else "untrusted"
        # Without -P, Python would import from the working folder, and so run a project's files.
        command = [sys.executable, "-P", "-m", "aswritten.lsp.answering", trust, self._settings.sources]
        try:
            self._process = subprocess.Popen(
                command, cwd=self._root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise Mistake(f"the process that runs the rules cannot be started: {error}") from None

    async def _exchange(self, request: Request) -> Reply:
        loop, seconds = asyncio.get_running_loop(), SECONDS[request.task]
        reply = loop.run_in_executor(self._thread, self._converse, self._process, request)
        self._job, self._requests = _Job(request.task, time.monotonic(), reply), self._requests + 1
        await asyncio.wait([reply], timeout=seconds)
        if reply.done() and (found := reply.result()):
            return found
        what = "ended without an answer" if reply.done() else f"was stopped after {seconds:g} seconds"
        self.stop()
        raise Mistake(f"the process that runs the rules {what}", "`aswritten check` in a terminal may say more.")

    def _converse(self, process: Any, request: Request) -> Reply | None:
        """None if the process has died."""
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            while isinstance(message := pickle.load(process.stdout), Opened):
                self._on_opened(message)
            return message if isinstance(message, Reply) else None
        return None

    def stop(self) -> None:
        process, self._process, self._job = self._process, None, None
        if process:
            # The gate forks processes of its own, which are in the same group.
            if hasattr(os, "killpg") and process.returncode is None:
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            self._thread.submit(_close, process)


def _close(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        pass


class ProjectWorkers:
    """A project's three workers, so that scenarios, completions and the gate never wait for one another."""

    def __init__(self, root: Path, settings: Settings) -> None:
        self._stamps: dict[Path, object] = {}
        self._read_by_python: set[Path] = set()
        self._all = [Worker(root, settings, self._note) for _ in range(3)]
        self.checks, self.questions, self.gate = self._all

    def _note(self, opened: Opened) -> None:
        self._stamps.setdefault(opened.path, opened.stamp)
        if opened.by_python:
            self._read_by_python.add(opened.path)

    def notice_saves(self) -> bool:
        """Whether anything that a worker has read has changed since the last call."""
        now = {path: stamp_of(path) for path in self._stamps.copy()}
        saved = [path for path, stamp in now.items() if stamp != self._stamps[path]]
        self._stamps.update(now)
        for worker in self._all:
            worker.must_restart |= not self._read_by_python.isdisjoint(saved)
            worker.must_reload |= not all(map(is_feature, saved))
        return bool(saved)

    def stop(self) -> None:
        for worker in self._all:
            worker.is_dismissed = True
            worker.stop()

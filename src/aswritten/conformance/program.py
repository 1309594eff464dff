"""The other program, as a process. Whatever it does wrong ends in an error that shows its last output."""

import json
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import counted
from aswritten.conformance.protocol import FORMS, Reply, read_reply

_CHUNK = 65536
_LINES_SHOWN, _ERROR_LINES_SHOWN, _ERROR_BYTES_KEPT, _WIDEST = 5, 20, 8000, 200
# In seconds: how often to check whether the program has died, and how long it may take to end once its input is closed.
_POLL, _GRACE = 0.1, 2
_ONE_LINE_EACH = f"Write one line for each request, in order: {FORMS}. Send anything else to standard error."


def words_of(command: str) -> list[str]:
    try:
        # shlex takes a backslash for an escape, but on Windows it separates folders, so there it is doubled first.
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError:
        raise Mistake("--run has an unclosed quotation mark, or ends in a backslash") from None
    if not words:
        raise Mistake("--run names no program", 'Write it like --run "node bridge.mjs".')
    return words


@contextmanager
def running(words: Sequence[str], timeout: float) -> Iterator["Program"]:
    """Start the program. However the block ends, neither it nor anything that it started is left running."""
    pipe = subprocess.PIPE
    # On Windows, Popen does not find npx.cmd by the name npx, but `which` does.
    command = [shutil.which(words[0]) or words[0], *words[1:]]
    try:
        process = subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
    except OSError as error:
        advice = 'Name a program and its arguments, as in --run "node bridge.mjs". No shell reads them.'
        raise Mistake(f'the program "{words[0]}" cannot be started: {error.strerror}', advice) from None
    program = Program(process, timeout)
    try:
        with _stopping_on_signals(program):
            yield program
            program.finish()
    finally:
        program.stop()


@contextmanager
def _stopping_on_signals(program: "Program") -> Iterator[None]:
    """Kill the program if a signal ends this process. It has its own session, so the signal would not reach it."""

    def stop_both(number: int, frame: object) -> None:
        program.kill()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    ending = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]
    caught = [number for number in ending if signal.getsignal(number) is signal.SIG_DFL]
    for number in caught:
        signal.signal(number, stop_both)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


class Program:
    """The program being checked. Each of its pipes has a thread, so that a full pipe never blocks either side."""

    def __init__(self, process: "subprocess.Popen[bytes]", timeout: float) -> None:
        self._process, self._timeout = process, timeout
        self._sent = self._answered = 0
        self._killed = False
        # Putting None in a queue tells its reader that there is no more.
        self._to_write = queue.SimpleQueue[bytes | None]()
        self._arriving = queue.SimpleQueue[list[bytes] | None]()
        self._unread = deque[bytes]()
        self._last_lines = deque[bytes](maxlen=_LINES_SHOWN)
        self._unended = self._last_errors = b""
        self._excess = ""
        jobs = (self._write, process.stdin), (self._read, process.stdout), (self._read_errors, process.stderr)
        self._threads = [threading.Thread(target=job, args=[pipe], daemon=True) for job, pipe in jobs]
        for thread in self._threads:
            thread.start()

    def _write(self, pipe: IO[bytes]) -> None:
        # Ignore a failed write. If the program has stopped reading, its missing answer is reported instead.
        with suppress(OSError), pipe:
            for data in iter(self._to_write.get, None):
                while data:
                    data = data[pipe.write(data) :]

    def _read(self, pipe: IO[bytes]) -> None:
        """Read the program's output. Stop at the first line too many or too long, so that it cannot fill the memory."""
        count = 0
        while not self._excess and (chunk := _next_chunk(pipe)):
            *lines, self._unended = (self._unended + chunk).split(b"\n")
            count += len(lines)
            if max(map(len, [*lines[:1], self._unended])) > limits.ANSWER_BYTES:
                self._excess = f"wrote a line that is past the limit of {limits.ANSWER_BYTES:,} bytes"
            elif count > self._sent:
                self._excess = f"answered out of turn: it wrote more lines than the {self._sent:,} asked for"
            self._arriving.put(lines)
        # Accept a last answer that has no line break after it.
        if self._unended and not self._excess:
            lines, self._unended = [self._unended], b""
            self._arriving.put(lines)
        self._arriving.put(None)

    def _read_errors(self, pipe: IO[bytes]) -> None:
        while chunk := _next_chunk(pipe):
            self._last_errors = (self._last_errors + chunk)[-_ERROR_BYTES_KEPT:]

    def send(self, requests: Sequence[str]) -> None:
        self._sent += len(requests)
        self._to_write.put("\n".join([*requests, ""]).encode())

    def receive(self, requests: Sequence[str]) -> list[Reply]:
        """The replies to `requests`, which must be the oldest ones sent that have no reply yet."""
        replies = []
        for request in requests:
            if not self._unread:
                self._wait_for_answer(request)
            self._last_lines.append(line := self._unread.popleft())
            if (reply := read_reply(line)) is None:
                raise self.fault("wrote a line that is not an answer", _ONE_LINE_EACH, request)
            if reply.echo and not reply.echo.items() <= ({"choices": []} | json.loads(request)).items():
                raise self.fault("answered out of turn: its answer names another request", _ONE_LINE_EACH, request)
            replies.append(reply)
            self._answered += 1
        if self._excess and replies:
            raise self._excess_fault()
        return replies

    def ask(self, requests: Sequence[str]) -> list[Reply]:
        self.send(requests)
        return self.receive(requests)

    def _listen(self, deadline: float) -> bool:
        """Wait for a line, or for the deadline. False if the program's output has ended."""
        while not self._unread and (left := deadline - time.monotonic()) > 0:
            try:
                lines = self._arriving.get(timeout=min(left, _POLL))
            except queue.Empty:
                # Check whether the program has ended, since a process that it started may be keeping its output open.
                if self._process.poll() is not None:
                    self.kill()
                continue
            if lines is None:
                return False
            self._unread.extend(lines)
        return True

    def _wait_for_answer(self, request: str) -> None:
        is_open = self._listen(time.monotonic() + self._timeout)
        if self._unread:
            return
        if self._excess:
            raise self._excess_fault()
        answers = counted(self._answered, "answer")
        if is_open:
            advice = "It must answer each line as it comes, end the answer with a line break, and flush its output. "
            advice += "If it is only slow, raise --timeout."
            raise self.fault(f"gave no answer for {self._timeout:g} s, after {answers}", advice, request)
        ending = self._ending() or "closed its output"
        raise self.fault(f"{ending} after {answers}", "It must go on answering until its input ends.", request)

    def _ending(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            status = self._process.wait(_GRACE)
            return f"was ended by signal {-status}" if status < 0 else f"ended with status {status}"
        return ""

    def finish(self) -> None:
        """Close the program's input, and fail if it then writes more or exits with an error."""
        self._to_write.put(None)
        is_open = self._listen(time.monotonic() + _GRACE)
        if self._unread or self._unended or self._excess:
            raise self._excess_fault()
        # A program that is still running has given every answer, so its exit status does not matter.
        if not is_open:
            self._ending()
        if self._process.poll():
            advice = "It must end with status 0 when its input ends."
            raise self.fault(f"{self._ending()} after its last answer", advice)

    def _excess_fault(self) -> Mistake:
        self._listen(time.monotonic() + _POLL)
        self._last_lines.extend([*self._unread][:2])
        return self.fault(self._excess or "answered out of turn: it wrote more after its last answer", _ONE_LINE_EACH)

    def fault(self, what: str, advice: str, request: str = "") -> Mistake:
        self.stop()
        output = [*self._last_lines, *([self._unended] if self._unended and not self._unread else [])]
        errors = [line for line in self._last_errors.splitlines() if line.strip()][-_ERROR_LINES_SHOWN:]
        told = [f"The request: {request}"] if request else []
        for title, lines in (("Its last output:", output), ("Its last output on standard error:", errors)):
            told += [title, *(f"  | {_clipped(line)}" for line in lines)] if lines else []
        told += [] if output or errors else ["It wrote nothing."]
        return Mistake(f"the program {what}", "\n".join([*told, advice]))

    def kill(self) -> None:
        """Kill the program's process group. A child that left the group survives, as do all children on Windows."""
        if not self._killed:
            with suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._killed = True

    def stop(self) -> None:
        self.kill()
        self._process.wait()
        self._to_write.put(None)
        while self._threads:
            self._threads.pop().join(_GRACE)
        # Close the pipes last. Any sooner, and the program's final output would be a complaint about a closed pipe.
        for pipe in filter(None, (self._process.stdout, self._process.stderr)):
            pipe.close()


def _next_chunk(pipe: IO[bytes]) -> bytes:
    """Read what there is. The pipe may be closed under us while one of the program's own children still writes."""
    return b"" if pipe.closed else pipe.read(_CHUNK)


def _clipped(line: bytes) -> str:
    text = line.decode(errors="replace").rstrip()
    return text if len(text) <= _WIDEST else text[:_WIDEST] + "…"

"""Standard output and error that never raise, whichever library writes to them."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO


class _File(io.FileIO):
    """Keeps the first error and drops all that follows, so that no output has a hole in its middle."""

    error: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            if self.error is None:
                return super().write(data)
        except OSError as error:
            self.error = error
        return len(data)


def _guarded(stream: TextIO | None) -> tuple[TextIO, _File | None]:
    if stream is None:
        # It was closed before the command started. Writing to a file opened only for reading fails in the same way.
        file = _File(os.open(os.devnull, os.O_RDONLY), "w")
    elif isinstance(stream, io.TextIOWrapper) and not stream.isatty():
        file = _File(stream.fileno(), "w", closefd=False)
    else:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
        return stream, None
    at_once = stream is None or stream.line_buffering or stream.write_through
    return io.TextIOWrapper(io.BufferedWriter(file), "utf-8", "replace", line_buffering=at_once), file


@contextmanager
def guarded_output() -> Iterator[None]:
    """Output that is lost ends in exit status 2. A reader that stops early, as `head` does, changes nothing."""
    (sys.stdout, output), (sys.stderr, _) = _guarded(sys.stdout), _guarded(sys.stderr)
    try:
        yield
    finally:
        sys.stdout.flush()
        if output and output.error and not isinstance(output.error, BrokenPipeError):
            advice = "What was written is incomplete. Make room, or send it somewhere else, and run the command again."
            print(f"the output cannot be written: {output.error.strerror}\n  {advice}", file=sys.stderr)
            sys.exit(2)

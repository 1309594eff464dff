"""Standard output that is UTF-8 everywhere, and that cannot end a command in a traceback."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

# Windows reports a closed pipe as an invalid argument.
_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)
_ADVICE = "What was written is incomplete. Make room, or send it somewhere else, and run the command again."


@contextmanager
def guarded_output() -> Iterator[None]:
    """Output that is lost ends in exit status 2. A reader that stops early, as `head` does, changes nothing.

    Output for a file or a pipe is written only at the end, so that there is just one place where it can fail.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    real = sys.stdout
    if real and real.isatty():
        yield
        return
    try:
        with redirect_stdout(held := io.StringIO()):
            yield
    finally:
        try:
            if not real:
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
            print(held.getvalue(), end="", file=real, flush=True)
        except OSError as error:
            # Drop the stream, or Python would try to flush it again on exit, and print an error of its own.
            sys.stdout = None
            if error.errno not in _READER_HAS_GONE:
                print(f"the output cannot be written: {error.strerror}\n  {_ADVICE}", file=sys.stderr)
                sys.exit(2)

"""`lsp`: the language server, over standard input and output."""

import os
import sys
from typing import Annotated

import typer

from aswritten.lsp.server import serve


def command(
    # Many editors add this to any server's command.
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = False,
) -> None:
    """Run the language server for features and TOML files. An editor starts it, and talks to it on standard input."""
    if sys.stdin.isatty():
        print('This is for an editor to start. The manual\'s page "Use an editor" says how.', file=sys.stderr)
        raise typer.Exit(2)
    # `guarded_output` holds back sys.stdout until the command ends, so write straight to descriptor 1.
    serve(sys.stdin.buffer, os.fdopen(os.dup(1), "wb"))

"""The language server's errors after a keystroke, beside a cached `check` of the same file."""

import asyncio
import os
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from benchmarks.measuring import ROOT, Figure, cost

EDITS = 9


def against_a_cached_check() -> Iterator[Figure]:
    longest = max(ROOT.glob("features/*/*.feature"), key=lambda path: path.stat().st_size)
    with TemporaryDirectory() as cache:
        cached = cost(ROOT, "aswritten", "check", str(longest), repeats=4, XDG_CACHE_HOME=cache).seconds
        typing = asyncio.run(_seconds_to_errors(longest, cache))
    yield Figure("errors after an edit over a cached `check` of that feature", typing, cached, "s", at_most=1)


async def _seconds_to_errors(path: Path, cache: str) -> float:
    """The median time from an edit to its errors. Each edit adds a scenario with another unknown step."""
    client, uri, text = LanguageClient("benchmark", "1"), path.as_uri(), path.read_text(encoding="utf-8")
    published = asyncio.Queue[types.PublishDiagnosticsParams]()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
    await client.start_io(sys.executable, "-m", "aswritten", "lsp", env=os.environ | {"XDG_CACHE_HOME": cache})
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "gherkin", 0, text)))
    await published.get()
    # A second worker may start as the file is opened, and would take a core from the first edits.
    await asyncio.sleep(3)
    times = []
    for version in range(1, EDITS + 1):
        typed = f"{text}\n  Scenario: Half typed\n    Given the {'weatherproofing'[:version]}\n"
        edit = types.TextDocumentContentChangeWholeDocument(typed)
        start = time.perf_counter()
        client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version, uri), [edit])
        )
        while (errors := await published.get()).version != version:
            pass
        times.append(time.perf_counter() - start)
        if [each.range.start.line for each in errors.diagnostics] != [typed.count("\n") - 1]:
            sys.exit(f"the server did not report just the unknown step: {errors.diagnostics}")
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return statistics.median(times)

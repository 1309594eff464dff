"""The server: it keeps the open files, decides what to check and when, and passes all work on to workers."""

import asyncio
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed
from aswritten.lsp.documents import Document
from aswritten.lsp.messages import Cursor, Findings, Task
from aswritten.lsp.workers import ProjectWorkers, Settings, Worker
from aswritten.project.layout import is_feature

# A burst of keystrokes is checked once.
_KEYSTROKE_SECONDS = 0.05
# How long typing must pause before the other open files are checked, and before the slow checks of TOML files (the
# "gate" task) start. Files on disk are also polled for changes this often.
_PAUSE_SECONDS = 1


class Server:
    """`_unchecked` has the URI of each file that awaits a check, the most urgent last.

    `_ungated` has those that passed it and await the gate.
    """

    def __init__(self) -> None:
        # Ask the editor for the whole text on each edit, since pygls would misplace a partial edit after a form feed.
        self.editor = LanguageServer("aswritten", version("aswritten"), types.TextDocumentSyncKind.Full)
        self._settings, self._told_of_trust = Settings(), False
        self._projects: dict[Path, ProjectWorkers] = {}
        self._documents: dict[str, Document] = {}
        self._unchecked: dict[str, None] = {}
        self._ungated: dict[str, Document] = {}
        self._checking: asyncio.Task[None] | None = None
        self._watching: asyncio.Task[None] | None = None

    def configure(self, options: object) -> None:
        """Apply the editor's settings. Only the boolean `true` grants trust. An omitted setting is unchanged."""
        given = options if isinstance(options, Mapping) else {}
        trusted, sources = given.get("trusted", self._settings.trusted), given.get("sources", self._settings.sources)
        if (settings := Settings(trusted is True, sources if isinstance(sources, str) else "")) != self._settings:
            self._settings, self._told_of_trust = settings, False
            self.stop()
            self._check_soon(*self._documents)

    def stop(self) -> None:
        while self._projects:
            self._projects.popitem()[1].stop()

    def edited(self, uri: str) -> None:
        workspace = self.editor.workspace
        self._ungated.pop(uri, None)
        if document := Document.of(uri, workspace.get_text_document(uri).source, workspace.position_codec):
            self._documents[uri] = document
            self._watching = self._watching or asyncio.ensure_future(self._watch())
            self._notice_saves()
            self._check_soon(uri)

    def closed(self, uri: str) -> None:
        if self._documents.pop(uri, None):
            self._unchecked.pop(uri, None)
            self._ungated.pop(uri, None)
            self.editor.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
            self._check_soon()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_PAUSE_SECONDS)
            self._notice_saves()

    def _notice_saves(self) -> None:
        roots = [root for root, workers in self._projects.items() if workers.notice_saves()]
        if affected := [uri for uri, document in self._documents.items() if document.root in roots]:
            self._check_soon(*affected)

    def _check_soon(self, *uris: str) -> None:
        self._unchecked = {uri: None for uri in self._unchecked if uri not in uris} | dict.fromkeys(uris)
        if self._checking:
            self._checking.cancel()
        if self._unchecked or self._ungated:
            self._checking = asyncio.ensure_future(self._check_all())

    async def _check_all(self) -> None:
        """Check the waiting files, then gate them. Any edit restarts this, so a file stays listed until it is done."""
        await asyncio.sleep(_KEYSTROKE_SECONDS)
        for number, uri in enumerate(reversed([*self._unchecked])):
            await asyncio.sleep(_PAUSE_SECONDS if number == 1 else 0)
            await self._check(uri, self._documents[uri])
            del self._unchecked[uri]
        await asyncio.sleep(_PAUSE_SECONDS)
        for uri, document in reversed([*self._ungated.items()]):
            gate = self._workers(document).gate
            try:
                self._publish(uri, await self._findings(gate, "gate", document))
            except asyncio.CancelledError:
                # Kill the gate's worker, or it could use every core for minutes on text that is out of date.
                gate.stop()
                raise
            del self._ungated[uri]

    async def _check(self, uri: str, document: Document) -> None:
        workers = self._workers(document)
        lint = asyncio.ensure_future(self._lint_meanwhile(uri, document))
        try:
            findings = await self._findings(workers.checks, "check", document)
        finally:
            lint.cancel()
        self._publish(uri, findings)
        self._ungated.pop(uri, None)
        if findings.gate_is_due:
            self._ungated[uri] = document

    async def _lint_meanwhile(self, uri: str, document: Document) -> None:
        """While a slow scenario runs, show what can be found without it."""
        await asyncio.sleep(_PAUSE_SECONDS)
        if is_feature(document.path):
            findings = await self._findings(self._workers(document).questions, "lint", document)
            self._publish(uri, findings)

    async def _findings(self, worker: Worker, task: Task, document: Document) -> Findings:
        try:
            findings: Findings = await self._ask(worker, task, document.cursor())
        except Mistake as mistake:
            return Findings([mistake.at(document.path)])
        return findings

    def _publish(self, uri: str, findings: Findings) -> None:
        diagnostics, edition = self._documents[uri].diagnostics(findings), self.editor.workspace.get_text_document(uri)
        self.editor.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, edition.version))

    def _workers(self, document: Document) -> ProjectWorkers:
        if document.root not in self._projects:
            self._projects[document.root] = ProjectWorkers(document.root, self._settings)
        return self._projects[document.root]

    async def _ask(self, worker: Worker, task: Task, cursor: Cursor) -> Any:
        reply = await worker.ask(task, cursor)
        if reply.not_run and not self._told_of_trust:
            self._told_of_trust = True
            message = (
                f"This project is not trusted, so aswritten has not run {listed(path.name for path in reply.not_run)}, "
                "or any scenario that needs Python of the project's own. Trust the workspace in VS Code, or in another "
                'editor set the server\'s option "trusted" to true.'
            )
            self.editor.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))
        return reply.answer

    async def _question(self, task: Task, uri: str, position: types.Position) -> Any:
        """Ask a worker for a completion, hover or definition. None if it fails, and the next check reports why."""
        if not (document := self._documents.get(uri)):
            return None
        self._notice_saves()
        try:
            return await self._ask(self._workers(document).questions, task, document.cursor(position))
        except Mistake:
            return None

    async def complete(self, params: types.CompletionParams) -> types.CompletionList | None:
        if not (document := self._documents.get(params.text_document.uri)):
            return None
        offered = await self._question("complete", params.text_document.uri, params.position)
        can: object = self.editor.client_capabilities
        for part in ("text_document", "completion", "completion_item", "snippet_support"):
            can = getattr(can, part, None)
        return document.completions(document.cursor(params.position), offered or [], snippets=bool(can))

    async def hover(self, params: types.HoverParams) -> types.Hover | None:
        text = await self._question("hover", params.text_document.uri, params.position)
        return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text)) if text else None

    async def define(self, params: types.DefinitionParams) -> list[types.Location]:
        found = await self._question("define", params.text_document.uri, params.position)
        starts = ((path, types.Position(max(line - 1, 0), 0)) for path, line in found or ())
        return [types.Location(path.resolve().as_uri(), types.Range(start, start)) for path, start in starts]


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    server = Server()
    on = server.editor.feature

    # pygls marks each handler with an attribute, which a bound method cannot take.
    on(types.INITIALIZE)(lambda params: server.configure(params.initialization_options))
    on(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(
        lambda params: server.configure(isinstance(params.settings, Mapping) and params.settings.get("aswritten"))
    )
    on(types.TEXT_DOCUMENT_DID_OPEN)(lambda params: server.edited(params.text_document.uri))
    on(types.TEXT_DOCUMENT_DID_CHANGE)(lambda params: server.edited(params.text_document.uri))
    on(types.TEXT_DOCUMENT_DID_CLOSE)(lambda params: server.closed(params.text_document.uri))

    @on(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[" ", ".", ",", '"', "["]))
    async def complete(params: types.CompletionParams) -> types.CompletionList | None:
        return await server.complete(params)

    @on(types.TEXT_DOCUMENT_HOVER)
    async def hover(params: types.HoverParams) -> types.Hover | None:
        return await server.hover(params)

    @on(types.TEXT_DOCUMENT_DEFINITION)
    async def define(params: types.DefinitionParams) -> list[types.Location]:
        return await server.define(params)

    try:
        server.editor.start_io(requests, replies)
    finally:
        server.stop()

"""Serving the built site, to this computer alone. An open page reloads after each build, and says if it failed."""

import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from html import escape
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from aswritten.basics.errors import Mistake

LOOPBACK = "127.0.0.1"
_BUILD_ADDRESS = "/.aswritten-build"
_RELOAD = """<script>
setInterval(() => fetch("%s").then(answer => answer.text()).then(build => {
  if (build !== "%s") location.reload()
}, () => {}), 500)
</script>"""
# The banner added to each page after a failed build. It carries its own CSS, since the site's stylesheets do not exist
# if the very first build failed.
_NOTICE = """<style>body { --aw-green: gray !important; --aw-blue: gray !important }
.aw-pinned { display: none !important } :is(.aw-tile, .aw-prose)::before { visibility: hidden }</style>
<details role="alert" open style="position: sticky; bottom: 0; z-index: 5; max-height: 40vh; overflow: auto;
background: #fdeceb; border: 2px solid #b3261e; color: #1f2a2e; font: 15px system-ui; padding: .6em 1em">
<summary><strong>The last build stopped, so this page is out of date and nothing on it is checked.</strong></summary>
<pre style="font-size: 13px; overflow-wrap: anywhere; white-space: pre-wrap">%s</pre>
</details>"""
_MISSING = """<p role="status"><strong>The last build did not make this page.</strong>
It will come back here once that is mended. Until then, this is the home page.</p>"""
_NO_SITE = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>No page</title>
<meta name="viewport" content="width=device-width"></head><body>
<p>This page has not been built. It will appear here when it is.</p>
</body></html>"""
_VERDICTS = re.compile(
    r"(?s)<!--verdict-->.*?<!--/verdict-->"
    r'|<span class="aw-(?:badge|sign) [^>]*>[^<]*</span>|<div class="aw-stack".*?</div>'
)
# Python would otherwise ask the system, and Windows may call a script plain text, which a browser will not run.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class Server(ThreadingHTTPServer):
    """Serves plain files until `announce` is called. Then `build` is the last build's id, and `error` why it failed."""

    build = error = ""

    def announce(self, error: str) -> None:
        self.error, self.build = error, uuid.uuid4().hex


class _Handler(SimpleHTTPRequestHandler):
    server: Server
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES

    def do_GET(self) -> None:
        address = urlsplit(self.path).path
        file = Path(self.translate_path(address + "index.html" * address.endswith("/")))
        # A browser that reloads a page drops its open requests, which is no error.
        with suppress(ConnectionError):
            if address == _BUILD_ADDRESS:
                self._send(HTTPStatus.OK, "text/plain", self.server.build)
            elif self.server.build and file.suffix == ".html":
                self._send_page(file)
            else:
                super().do_GET()

    def _send_page(self, file: Path) -> None:
        """Send a page with its build's id. The id is read first, so a build that ends meanwhile causes a reload."""
        build, error = self.server.build, self.server.error
        status, page = HTTPStatus.OK, _text_of(file)
        if not page:
            # The page is missing, perhaps because its game has an error. Serve the home page, which lists what fails.
            home = _text_of(Path(self.directory, "index.html")).replace("<head>", '<head><base href="/">', 1)
            status, page = (
                HTTPStatus.NOT_FOUND,
                re.sub("<article[^>]*>", lambda tag: tag[0] + _MISSING, home) or _NO_SITE,
            )
        page = _VERDICTS.sub("", page) if error else page
        added = (_NOTICE % escape(error) if error else "") + _RELOAD % (_BUILD_ADDRESS, build)
        self._send(status, "text/html", page.replace("</body>", f"{added}</body>"))

    def _send(self, status: HTTPStatus, kind: str, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def end_headers(self) -> None:
        # A browser's cache compares times to the second, so it could miss a rebuild within the same second.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, since a line for each request would hide the check's output."""


def _text_of(page: Path) -> str:
    """Empty if there is no such page."""
    try:
        return page.read_text(encoding="utf-8", errors="replace")
    except (OSError, ValueError):
        return ""


def listen(folder: Path, port: int) -> Server:
    try:
        return Server((LOOPBACK, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise Mistake(f"port {port} cannot be used: {error.strerror}", "Choose another with --port.") from None


@contextmanager
def serving(server: Server) -> Iterator[str]:
    """Answer requests in the background, and give the address to open."""
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()

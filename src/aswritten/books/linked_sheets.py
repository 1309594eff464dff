"""Finding the style sheets that a page links to. This must be quick, since the page's cache key includes them."""

import html
import posixpath
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from aswritten.basics import limits
from aswritten.project.text_files import read_bytes

_LINK = re.compile(r"""(?i)<link\b(?=[^<>]*\brel=["']?stylesheet)(?![^<>]*\bmedia=["']?print["'\s>])[^<>]*>""")
_ADDRESS = re.compile(r"""(?i)\bhref=(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_IMPORT = re.compile(r"""(?i)@import\s+(?:url\(\s*)?["']?([^"'();\n]+)["')\s]*;""")


def linked_sheets(page: str, name: str, read: Callable[[str], bytes]) -> list[str]:
    """The sheets of the page called `name`, each after any that it imports. `read` gives b"" for one that is absent."""
    links = ("".join(found) for link in _LINK.findall(page) for found in _ADDRESS.findall(link))
    waiting = [resolved(html.unescape(address), name) for address in (*links, *_IMPORT.findall(page))]
    sheets: dict[str, str] = {}
    while waiting:
        if (sheet := waiting.pop()) and sheet not in sheets:
            sheets[sheet] = read(sheet).decode("utf-8-sig", errors="replace")
            waiting += [resolved(address, sheet) for address in _IMPORT.findall(sheets[sheet])]
    return [*reversed(sheets.values())]


def sheets_beside(path: Path, content: bytes) -> list[str]:
    """The linked style sheets that were saved on disk with a page. Nothing is fetched from the web."""

    def read(name: str) -> bytes:
        try:
            return read_bytes(path.parent / name, limits.TEXT_BYTES) if (path.parent / name).is_file() else b""
        except OSError:
            return b""

    return linked_sheets(content.replace(b"\0", b"").decode(errors="replace"), path.name, read)


def resolved(address: str, name: str) -> str:
    """The file that a link in the file `name` leads to, or "" if it leads to a site."""
    path = unquote(re.split("[?#]", address)[0])
    return "" if re.match(r"[/\\]|\w+:|$", path) else posixpath.normpath(posixpath.join(posixpath.dirname(name), path))

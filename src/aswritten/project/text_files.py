"""Reading and writing text files."""

import logging
import os
import re
import shutil
import stat
import unicodedata
from contextvars import ContextVar
from pathlib import Path

from aswritten.basics import limits
from aswritten.basics.errors import CONFLICT, CONFLICT_ADVICE, Mistake

# Only these are checked for git's conflict markers, which a manual or a book may show on purpose.
_MERGED_BY_GIT = (".toml", ".feature", ".py", ".lock", ".impact.md", ".csv", ".tsv")
_CONFLICT = re.compile(r"(?m)^(?:<{7}|>{7})(?: |$)")
# Beautiful Soup logs that it could not decode a file that is merely empty.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
# A file's resolved path, and the text that an editor has for it. That text is read in place of what is on the disk.
unsaved: ContextVar[tuple[Path, str] | None] = ContextVar("unsaved", default=None)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        typed = (
            edited[1].encode(errors="replace") if (edited := unsaved.get()) and edited[0] == path.resolve() else None
        )
        if (path.stat().st_size if typed is None else len(typed)) > limit:
            raise Mistake(f"this file is past the size limit of {limit // 1_000_000} MB", "Split it up.", file=path)
        return path.read_bytes() if typed is None else typed
    except OSError as error:
        raise Mistake(f"this file cannot be read: {error.strerror}", file=path) from None


def read_text(path: Path, limit: int = limits.TEXT_BYTES) -> str:
    return text_of(read_bytes(path, limit), path)


def text_of(data: bytes, path: Path) -> str:
    """The text of a UTF-8, UTF-16 or Windows-1252 file, with every line ending in a line feed."""
    text = decoded(data)
    if "\0" in text:
        raise Mistake("this is not a text file, or is UTF-16 without its mark", "Save it as UTF-8.", file=path)
    text = unicodedata.normalize("NFC", re.sub(r"\r\r?\n|\r", "\n", text))
    if path.name.lower().endswith(_MERGED_BY_GIT) and (marker := _CONFLICT.search(text)):
        raise Mistake(CONFLICT, CONFLICT_ADVICE, file=path, line=text.count("\n", 0, marker.start()) + 1)
    return text


def decoded(data: bytes) -> str:
    # Imported here, since the pytest plugin loads this module in other people's projects too.
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step, so that an interruption leaves the old one whole. A link stays a link."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
            raise Mistake("this file is read-only", "Make it writable, and try again.", file=path)
        draft.write_bytes(text.encode())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise Mistake(f"this file cannot be written: {error.strerror}", file=path) from None
    finally:
        draft.unlink(missing_ok=True)


def is_editor_file(path: Path) -> bool:
    """What editors and operating systems leave beside people's files."""
    return path.name.startswith((".", "~$", "__pycache__")) or path.name.endswith(("~", "#", ".bak", ".orig", ".swp"))

"""Word, OpenDocument and EPUB files are zip archives, which may unpack to far more than their size."""

import io
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.books.lines import Reading

# Word, OpenDocument and EPUB allow only these two compression methods. Others, such as bzip2, are refused, since
# `zipfile` cannot stop unpacking them at a size limit.
_METHODS = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED


class Archive:
    """Only the parts that are asked for are unpacked, so pictures cost nothing."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path = path
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._parts = {part.filename: part for part in self._zip.infolist()}
        self._text_read = 0
        self._refuse_past(limits.BOOK_BYTES, sum(part.file_size for part in self._zip.infolist()), "this file")

    @property
    def names(self) -> list[str]:
        return [*self._parts]

    def read(self, name: str) -> bytes:
        part = self._parts[name]
        self._text_read += part.file_size
        self._refuse_past(limits.BOOK_CHARACTERS, self._text_read, "this file's text")
        if part.compress_type not in _METHODS:
            raise zipfile.BadZipFile(name)
        with self._zip.open(part) as file:
            # The stated size may be false, so read at most one byte more. That still lets `zipfile` test the checksum.
            return file.read(part.file_size + 1)

    def read_if_there(self, name: str) -> bytes:
        return self.read(name) if name in self._parts else b""

    def _refuse_past(self, limit: int, size: int, what: str) -> None:
        if size > limit:
            message = f"{what} unpacks to more than the size limit of {limit // 1_000_000} MB"
            raise Mistake(message, "Split it into several books.", file=self.path)


def read_archive(path: Path, content: bytes, kind: str, read: Callable[[Archive], Reading]) -> Reading:
    try:
        return read(Archive(path, content))
    except Mistake:
        raise
    # The libraries have no error of their own for a damaged file, and fail in whatever way the damage leads to.
    except Exception:
        advice = "It may be damaged, have a password, or be another kind of file. Open it, and save a new copy."
        raise Mistake(f"this file cannot be opened as {kind}", advice, file=path) from None


def packed(parts: Mapping[str, bytes]) -> io.BytesIO:
    """Zip up parts that have passed the size limits, so that a library given the result can unpack nothing else."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    file.seek(0)
    return file

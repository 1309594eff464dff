"""Results kept in the user's cache folder, each under a digest of all that it was worked out from."""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs

from aswritten.basics import limits
from aswritten.project.loaded_code import LoadedCode

T = TypeVar("T")
_MOST_ENTRIES = 5_000


class Cache:
    """With no `folder`, nothing is kept. With `loaded`, every entry also depends on those games and that Python.

    A key is plain data. It may hold a feature or a house rule, which stands for the text that it was loaded from.
    """

    def __init__(self, folder: Path | None = None, loaded: LoadedCode | None = None) -> None:
        self._folder, self._loaded = folder, loaded

    def beside(self, name: str) -> "Cache":
        """A cache in a sibling folder, for results that do not depend on any game's code."""
        return Cache(self._folder and self._folder.with_name(f"{name}-1"))

    def through(self, key: object, work_out: Callable[[], T]) -> T:
        if (value := self.get(key)) is None:
            self.put(key, value := work_out())
        return cast(T, value)

    def get(self, key: object) -> Any:
        """None if there is no entry, or it is damaged."""
        with suppress(OSError):
            if path := self._path(key):
                checksum, _, body = path.read_bytes().partition(b"\n")
                return pickle.loads(body) if checksum == _checksum(path, body) else None
        return None

    def put(self, key: object, value: object) -> None:
        """Store a value. A failure to write is ignored, since it costs only time."""
        with suppress(OSError):
            if (path := self._path(key)) and self._made_room:
                body, draft = pickle.dumps(value), path.with_suffix(f".{os.getpid()}")
                draft.write_bytes(_checksum(path, body) + b"\n" + body)
                draft.replace(path)

    def _path(self, key: object) -> Path | None:
        if self._folder is None or (self._loaded and not self._loaded.is_whole):
            return None
        loaded = self._loaded and self._loaded.digests
        return self._folder / hashlib.sha256(_engine() + _spelt((loaded, key)).encode(errors="replace")).hexdigest()

    @cached_property
    def _made_room(self) -> bool:
        assert self._folder
        self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if len(entries := [*self._folder.iterdir()]) > _MOST_ENTRIES:
            for path in sorted(entries, key=os.path.getmtime)[: -_MOST_ENTRIES // 2]:
                path.unlink(missing_ok=True)
        return True


def users_cache(loaded: LoadedCode | None = None, *, wanted: bool = True) -> Cache:
    return Cache(platformdirs.user_cache_path("aswritten") / "results-1" if wanted else None, loaded)


def _spelt(key: object) -> str:
    if type(key) in (tuple, list):
        return f"({','.join(map(_spelt, cast(list[object], key)))})"
    if isinstance(key, frozenset):
        return f"{{{','.join(sorted(map(_spelt, key)))}}}"
    if isinstance(key, bytes):
        return hashlib.sha256(key).hexdigest()
    return repr(getattr(key, "fingerprint", key))


def _checksum(path: Path, body: bytes) -> bytes:
    """A checksum of an entry's content and name, so that neither a damaged nor a renamed one is used."""
    return hashlib.sha256(path.name.encode() + body).hexdigest().encode()


@cache
def _engine() -> bytes:
    """A digest of aswritten itself, its limits, and the versions of Python and of every installed library."""
    stated = {name: value for name, value in vars(limits).items() if name.isupper()}
    installed = sorted(path.name for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    digest = hashlib.sha256(repr((sys.version, installed, stated)).encode())
    for folder, _, names in sorted(os.walk(Path(__file__).parents[1])):
        for name in sorted(name for name in names if name.endswith((".py", ".html"))):
            digest.update(Path(folder, name).read_bytes())
    return digest.digest()

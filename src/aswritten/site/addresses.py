"""The address of each thing on the site, and how local file paths are shown there."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Hashable, Mapping
from pathlib import Path

_LONGEST_SLUG = 60
# MkDocs treats "index" and "readme" as a folder's front page, and Windows refuses the rest as file names.
_RESERVED = re.compile(r"index|readme|con|prn|aux|nul|com\d|lpt\d")


def safe_slug(name: str) -> str:
    unaccented = unicodedata.normalize("NFKD", name.replace("'", "")).encode("ascii", "ignore").decode()
    slug = re.sub("[^a-z0-9]+", "-", unaccented.lower())[:_LONGEST_SLUG].strip("-") or "untitled"
    return f"{slug}-page" if _RESERVED.fullmatch(slug) else slug


class Addresses:
    """An address is a page's path from the top of the site, without a suffix, and perhaps `#anchor`."""

    def __init__(self) -> None:
        self._of: dict[Hashable, str] = {}
        self._times_taken: dict[str, int] = {}

    def __getitem__(self, thing: Hashable) -> str:
        return self._of[_key(thing)]

    def __contains__(self, thing: Hashable) -> bool:
        return _key(thing) in self._of

    def put(self, thing: Hashable, address: str) -> str:
        """Give a thing this address, with a number after it if it is taken."""
        wanted = address
        while address in self._times_taken:
            self._times_taken[wanted] += 1
            address = f"{wanted}-{self._times_taken[wanted]}"
        self._times_taken[address] = 1
        self._of[_key(thing)] = address
        return address

    def anchor(self, thing: Hashable) -> str:
        return self[thing].partition("#")[2]

    def link(self, thing: Hashable, start: str) -> str:
        """The relative URL of a thing, from the page at `start`."""
        page, sign, anchor = self[thing].partition("#")
        if anchor and page == start:
            return sign + anchor
        return posixpath.relpath(f"/{page}.html", posixpath.dirname(f"/{start}")) + sign + anchor


def _key(thing: Hashable) -> Hashable:
    """What an address is filed under. A game, rule or house rule goes by its `ref`, as it does in the Report."""
    return getattr(thing, "ref", thing)


def shown_file(path: Path, folders: Mapping[Path, str]) -> str:
    for above in path.parents:
        if above in folders:
            return Path(folders[above], path.relative_to(above)).as_posix()
    return path.name


def without_folders(message: str, folders: Mapping[Path, str]) -> str:
    """Shorten the paths in a message, since an adapter's error may name any local file."""
    known = {Path.home(): "~", **folders}
    for folder in sorted((folder for folder in known if folder.name), key=lambda folder: -len(folder.parts)):
        message = message.replace(f"{folder}{os.sep}", f"{known[folder]}/".lstrip("/"))
    return message

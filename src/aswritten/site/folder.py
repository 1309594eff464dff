"""The folder that the site goes into. A marker in it lists the files that we wrote, and no other is ever touched."""

import filecmp
import json
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.project.text_files import write_text

MARKER = ".aswritten-site"
FORMAT = 2
_DRAFT, _LOCK = ".aswritten-draft", ".aswritten-lock"
_USE_ANOTHER_FOLDER = "Give --out a new or empty folder."


def is_site(folder: Path) -> bool:
    return (folder / MARKER).is_file()


def last_installed(out: Path) -> tuple[int, int] | None:
    """A value that changes whenever a build finishes, or None if there is no site."""
    status = (out / MARKER).stat() if is_site(out) else None
    return status and (status.st_ino, status.st_mtime_ns)


def refuse_unless_ours(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise Mistake(f"{out} is a file, so the site cannot go there", _USE_ANOTHER_FOLDER)
    # Look for files before the marker. Another run may be writing here, and it writes its marker before any page.
    has_files = out.is_dir() and any(not _is_bookkeeping(entry.name) for entry in out.iterdir())
    if is_site(out):
        _our_files(out)
    elif has_files:
        raise Mistake(
            f"{out} holds files that `aswritten docs` did not write, so it is left alone", _USE_ANOTHER_FOLDER
        )


def install(built: Path, out: Path) -> list[str]:
    """Replace the old site with a finished one, one run at a time. Gives the files there that are not ours."""
    refuse_unless_ours(out)
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / _LOCK, timeout=limits.SITE_WAIT_SECONDS):
            _replace(built, out)
            return sorted(files_under(out) - files_under(built))
    except Timeout:
        advice = "Let it finish or stop it, and try again."
        raise Mistake(f"another `aswritten docs` is still writing to {out}", advice) from None


def _replace(built: Path, out: Path) -> None:
    """Swap the new site in. Files are first copied to a draft folder, so a full disk leaves the old site whole."""
    fresh, old = files_under(built), _our_files(out) if is_site(out) else set()
    stale = old - fresh
    # On Windows and macOS, Map.png and map.png are one file, so removing the stale name would remove the fresh one.
    going = {_identity(out / name) for name in stale}
    renamed = {name for name in fresh - old if (out / name).is_file() and _identity(out / name) in going}
    changed = sorted(name for name in fresh if name in renamed or not _is_same(built / name, out / name))
    for name in changed:
        _refuse_if_in_the_way(out, name, old | renamed)
    shutil.rmtree(out / _DRAFT, ignore_errors=True)
    try:
        (out / _DRAFT).mkdir()
        for number, name in enumerate(changed):
            shutil.copyfile(built / name, out / _DRAFT / str(number))
        write_marker(out, old | fresh)
        for name in stale:
            (out / name).unlink()
            for folder in Path(name).parents[:-1]:
                with suppress(OSError):
                    (out / folder).rmdir()
        for number, name in enumerate(changed):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / _DRAFT / str(number)).replace(out / name)
        write_marker(out, fresh)
    finally:
        shutil.rmtree(out / _DRAFT, ignore_errors=True)


def _identity(path: Path) -> tuple[int, int]:
    status = path.lstat()
    return status.st_dev, status.st_ino


def _is_same(built: Path, installed: Path) -> bool:
    return installed.is_file() and filecmp.cmp(built, installed, shallow=False)


def _refuse_if_in_the_way(out: Path, name: str, ours: set[str]) -> None:
    folders = (each for each in Path(name).parents[:-1] if (out / each).is_symlink() or not (out / each).is_dir())
    for path in (Path(name), *folders):
        if os.path.lexists(out / path) and path.as_posix() not in ours:
            message = "the site needs this name, but `aswritten docs` did not write what is there"
            raise Mistake(message, "Move it or rename it. The site is left as it was.", file=out / path)


def _is_bookkeeping(name: str) -> bool:
    return name.lstrip(".").startswith("aswritten-") and name.startswith(".")


def files_under(folder: Path) -> set[str]:
    """The files in a site's folder. Links are not followed, so that nothing outside it can be removed."""
    found = set()
    for above, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != ".git" and not _is_bookkeeping(name)]
        found |= {Path(above, name).relative_to(folder).as_posix() for name in names if not _is_bookkeeping(name)}
    return found


def write_marker(out: Path, files: Iterable[str]) -> None:
    write_text(out / MARKER, json.dumps({"format": FORMAT, "files": sorted(files)}) + "\n")


def _our_files(out: Path) -> set[str]:
    try:
        marker = json.loads((out / MARKER).read_bytes())
        if marker["format"] > FORMAT:
            raise Mistake("this site was built in a later format", "Upgrade aswritten.", file=out / MARKER)
        return files_under(out) & set(marker["files"])
    except (ValueError, KeyError, TypeError):
        advice = f"Delete the folder if it holds only an old site. Otherwise: {_USE_ANOTHER_FOLDER}"
        raise Mistake("this marker cannot be read, so its folder is left alone", advice, file=out / MARKER) from None

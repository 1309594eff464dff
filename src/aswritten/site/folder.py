"""The folder that the site goes into. A marker in it lists what we wrote, and nothing else is ever removed."""

import json
import shutil
from pathlib import Path

from aswritten.core.errors import Mistake
from aswritten.project.text_files import write_text

MARKER = ".aswritten-site"
FORMAT = 1
_DRAFT, _OLD = ".aswritten-draft", ".aswritten-old"
_USE_ANOTHER_FOLDER = "Give --out a new or empty folder."


def is_site(folder: Path) -> bool:
    return (folder / MARKER).is_file()


def refuse_unless_ours(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise Mistake(f"{out} is a file, so the site cannot go there", _USE_ANOTHER_FOLDER)
    if is_site(out):
        _read_marker(out)
    elif out.is_dir() and any(out.iterdir()):
        raise Mistake(
            f"{out} holds files that `aswritten docs` did not write, so it is left alone", _USE_ANOTHER_FOLDER
        )


def install(built: Path, out: Path) -> None:
    """Replace the old site with a finished one. All the copying comes first, so a full disk leaves the old one."""
    refuse_unless_ours(out)
    out.mkdir(parents=True, exist_ok=True)
    fresh = {entry.name for entry in built.iterdir()}
    ours = fresh | (_read_marker(out) if is_site(out) else set())
    _write_marker(out, ours)
    _remove_temporary_folders(out)
    try:
        shutil.copytree(built, out / _DRAFT, copy_function=shutil.copyfile)
        (out / _OLD).mkdir()
        for entry in [entry for entry in out.iterdir() if entry.name in ours]:
            entry.rename(out / _OLD / entry.name)
        for name in fresh:
            (out / _DRAFT / name).rename(out / name)
        _write_marker(out, fresh)
    finally:
        _remove_temporary_folders(out)


def _remove_temporary_folders(out: Path) -> None:
    for name in (_DRAFT, _OLD):
        shutil.rmtree(out / name, ignore_errors=True)


def _write_marker(out: Path, entries: set[str]) -> None:
    write_text(out / MARKER, json.dumps({"format": FORMAT, "entries": sorted(entries)}) + "\n")


def _read_marker(out: Path) -> set[str]:
    try:
        marker = json.loads((out / MARKER).read_bytes())
        if marker["format"] > FORMAT:
            raise Mistake("this site was built in a later format", "Upgrade aswritten.", file=out / MARKER)
        return set(map(str, marker["entries"]))
    except (ValueError, KeyError, TypeError):
        advice = f"Delete the folder if it holds only an old site. Otherwise: {_USE_ANOTHER_FOLDER}"
        raise Mistake("this marker cannot be read, so its folder is left alone", advice, file=out / MARKER) from None

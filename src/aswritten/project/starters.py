"""The files that a new project starts with, from `templates/`."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed
from aswritten.project.repository import repository_root
from aswritten.project.text_files import read_text, write_text

TEMPLATES = Path(__file__).parent / "templates"
_IGNORE_FILE, _WORKFLOWS = Path(".gitignore"), Path(".github", "workflows")


@dataclass(frozen=True)
class Started:
    """`kept` has the .gitignore, if there was one already. Our lines have been added to its end."""

    written: list[Path]
    kept: list[Path]


def _in_repository(folder: Path) -> tuple[Path, Path, str]:
    """The repository's root, the folder's path from there, and the name of its workflow.

    GitHub reads workflows only at the root of a repository, so each project inside one has its own there.
    """
    root = repository_root(folder.resolve()) or folder.resolve()
    inside = folder.resolve().relative_to(root)
    return root, inside, "-".join(["aswritten", *(re.sub(r"[^\w.-]+", "-", part) for part in inside.parts)])


def other_pages_workflow(folder: Path) -> Path | None:
    """Another workflow that publishes to GitHub Pages, if any. A repository has one site, so ours would replace it."""
    root, _, name = _in_repository(folder)
    others = (path for path in sorted((root / _WORKFLOWS).glob("*.y*ml")) if path.name != f"{name}.yml")
    return next((path for path in others if b"deploy-pages" in path.read_bytes()), None)


def filled_templates(kind: str, folder: Path, blanks: dict[str, str]) -> dict[Path, str]:
    """Each file's text, by its path from the project's folder."""
    _, inside, name = _in_repository(folder)
    blanks = blanks | {"NAME": name, "FOLDER": json.dumps(inside.as_posix(), ensure_ascii=False)}
    blanks["SITE"] = json.dumps((inside / "site").as_posix(), ensure_ascii=False)

    def filled(template: Path) -> str:
        return re.sub(r"%([A-Z]+)%", lambda blank: blanks[blank[1]], read_text(template))

    workflow = filled(TEMPLATES / "workflow.yml.tmpl")
    workflow += "" if other_pages_workflow(folder) else filled(TEMPLATES / "workflow-pages.yml.tmpl")
    files = {Path(*[".."] * len(inside.parts), _WORKFLOWS, f"{name}.yml"): workflow}
    for template in sorted((TEMPLATES / kind).rglob("*.tmpl")):
        path = template.relative_to(TEMPLATES / kind).with_suffix("").as_posix().replace("dot-", ".")
        files[Path(path.replace("GAME", blanks.get("GAME", "")))] = filled(template)
    return files


def write_new(folder: Path, files: dict[Path, str], to_follow: list[Path]) -> Started:
    """Write the files, or none if any of them, or of those that the caller will write (`to_follow`), exists.

    A file that already has the right text is passed over, so that an interrupted run can be finished.
    """
    paths = {path: Path(os.path.normpath(folder.resolve() / path)) for path in (*files, *to_follow)}
    there = [path for path, whole in paths.items() if os.path.lexists(whole)]
    done = [path for path in there if path in files and _has(paths[path], files[path])]
    if set(there) - {*done, _IGNORE_FILE} or (not to_follow and len(there) == len(paths)):
        names = listed(path.as_posix() for path in there if path != _IGNORE_FILE)
        raise Mistake(f"{folder} already has {names}, so nothing was written", "Choose a new folder.")
    fresh, added_to = {path: text for path, text in files.items() if path not in done}, []
    if _IGNORE_FILE in there and _IGNORE_FILE in fresh:
        theirs = read_text(paths[_IGNORE_FILE])
        fresh[_IGNORE_FILE] = theirs if files[_IGNORE_FILE] in theirs else f"{theirs.rstrip()}\n\n{files[_IGNORE_FILE]}"
        added_to.append(paths[_IGNORE_FILE])
    # .gitignore is written first, so that git never sees a book without it.
    for path in sorted(fresh, key=lambda path: path != _IGNORE_FILE):
        paths[path].parent.mkdir(parents=True, exist_ok=True)
        write_text(paths[path], fresh[path])
    return Started([paths[path] for path in fresh if paths[path] not in added_to], added_to)


def _has(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()

"""The files that a new project starts with, from `templates/`."""

import json
import re
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from aswritten.core.errors import Mistake
from aswritten.core.names import listed
from aswritten.project.text_files import read_text, write_text

TEMPLATES = Path(__file__).parent / "templates"
_MAY_EXIST = Path(".gitignore")


@dataclass(frozen=True)
class Started:
    written: list[Path]
    kept: list[Path]


def filled_templates(kind: str, blanks: dict[str, str]) -> dict[Path, str]:
    blanks = blanks | {"PACKAGE": _where_to_install_from()}
    files = {}
    for top in (TEMPLATES / "both", TEMPLATES / kind):
        for template in sorted(top.rglob("*.tmpl")):
            name = template.relative_to(top).with_suffix("").as_posix().replace("dot-", ".")
            text = re.sub(r"%([A-Z]+)%", lambda blank: blanks[blank[1]], read_text(template))
            files[Path(name.replace("GAME", blanks.get("GAME", "")))] = text
    return files


def _where_to_install_from() -> str:
    """The public git address that this copy came from, if it did. A bare name could fetch a stranger's package."""
    origin = json.loads(distribution("aswritten").read_text("direct_url.json") or "{}")
    public = "vcs_info" in origin and re.fullmatch(r"https://[\w./-]+", origin["url"])
    return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}" if public else ""


def write_new(folder: Path, files: dict[Path, str], to_follow: list[Path]) -> Started:
    """Writes nothing if any file is there already, counting those that the caller will write next."""
    there = [path for path in (*files, *to_follow) if (folder / path).exists() or (folder / path).is_symlink()]
    if clashes := [path.as_posix() for path in there if path != _MAY_EXIST]:
        raise Mistake(f"{folder} already has {listed(clashes)}, so nothing was written", "Choose a new folder.")
    fresh = {folder.resolve() / path: text for path, text in files.items() if path not in there}
    for path, text in fresh.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, text)
    return Started([*fresh], [folder.resolve() / path for path in there])

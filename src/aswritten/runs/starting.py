"""`init`: a table's project or a new game's, ready to pass `check`."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from aswritten.core.mistakes import Mistake
from aswritten.core.names import listed, pick, slug, spoken
from aswritten.files.text import read_text, write_text
from aswritten.house.rule import IMPACT_SUFFIX
from aswritten.project import adapters
from aswritten.project.layout import FEATURES, HOUSE_RULES, SOURCES
from aswritten.project.project import open_project
from aswritten.runs import diffing, locking
from aswritten.sources.lock import LOCK_NAME

TEMPLATES = Path(adapters.__file__).parent / "templates"
SAMPLE_SUFFIX = ".house.toml"
_MAY_EXIST = Path(".gitignore")


@dataclass(frozen=True)
class Started:
    written: list[Path]
    kept: list[Path]


def start_table(folder: Path, names: Sequence[str]) -> Started:
    installed = adapters.installed()
    points = [pick(name, installed, "there is no system called") for name in names] or [*installed.values()]
    systems = [*dict.fromkeys(map(adapters.load_installed, points))]
    files = _filled("table", {"SYSTEMS": json.dumps([system.name for system in systems])})
    # A game may ship a house rule beside its features, for this purpose.
    bundled = filter(None, map(adapters.bundled_features, systems))
    sample = next((path for features in bundled for path in sorted(features.glob(f"*{SAMPLE_SUFFIX}"))), None)
    if sample is None:
        started = _write(folder, files, [])
    else:
        name = sample.name.removesuffix(SAMPLE_SUFFIX)
        files[Path(HOUSE_RULES, f"{name}.toml")] = read_text(sample)
        started = _write(folder, files, [Path(HOUSE_RULES, name + IMPACT_SUFFIX)])
        started.written.extend(diffing.accept(open_project(folder), [name]))
    (folder / SOURCES).mkdir(exist_ok=True)
    return started


def start_game(folder: Path, title: str) -> Started:
    name = slug(title)
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", name):
        advice = "Start with a letter, and use a to z, digits, spaces and hyphens."
        raise Mistake(f'"{title}" cannot name a game', advice)
    if name in adapters.installed():
        raise Mistake(f"a game called {name} is already installed", "Choose another name.")
    words = " ".join(title.split()) if title != title.lower() else spoken(name).title()
    started = _write(folder, _filled("game", {"GAME": name, "TITLE": words}), [Path(FEATURES, name, LOCK_NAME)])
    started.written.extend(locked.path for locked in locking.lock(open_project(folder, folder / SOURCES), name))
    return started


def _filled(kind: str, blanks: dict[str, str]) -> dict[Path, str]:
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


def _write(folder: Path, files: dict[Path, str], to_follow: list[Path]) -> Started:
    there = [path for path in (*files, *to_follow) if (folder / path).exists() or (folder / path).is_symlink()]
    if clashes := [path.as_posix() for path in there if path != _MAY_EXIST]:
        raise Mistake(f"{folder} already has {listed(clashes)}, so nothing was written", "Choose a new folder.")
    fresh = {folder.resolve() / path: text for path, text in files.items() if path not in there}
    for path, text in fresh.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, text)
    return Started([*fresh], [folder.resolve() / path for path in there])

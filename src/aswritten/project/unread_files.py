"""Files and folders that look as if they are checked, and are not."""

import re
from collections.abc import Iterator
from pathlib import Path

from aswritten.core import limits
from aswritten.core.errors import Mistake, Problem
from aswritten.core.names import slug
from aswritten.project.layout import FEATURES, HOUSE_RULES, is_feature, is_named_like_a_feature
from aswritten.project.project import Project, files_in
from aswritten.project.text_files import is_editor_file, read_text

_NEAR_MISSES = {"houserules": HOUSE_RULES, "houserule": HOUSE_RULES, "features": FEATURES, "feature": FEATURES}
_FEATURE = re.compile(r"(?m)^[ \t]*Feature:")
_HOUSE_RULE = re.compile(r"""(?im)^[ \t]*(?:system *= *["']|\[set\]|\{? *"system" *:)""")


def unread_files(project: Project) -> Iterator[Problem]:
    # Outside a project, a features/ folder with no game in it is someone else's.
    for path in files_in(project.root / FEATURES) if project.is_declared or project.own_folders() else ():
        if is_feature(path):
            try:
                project.system_of(path)
            except Mistake as mistake:
                yield mistake.at(path)
        elif is_named_like_a_feature(path) or (path.suffix != ".md" and _holds(path, _FEATURE)):
            yield Problem(path, 1, "this file is never run", "End its name with .feature.")
    for path in sorted(project.root.iterdir()) if project.is_declared else ():
        meant = _NEAR_MISSES.get(slug(path.name).replace("_", ""))
        if is_editor_file(path):
            continue
        if meant and path.is_dir() and not ((project.root / meant).is_dir() and path.samefile(project.root / meant)):
            yield Problem(path, 1, "this folder is never read", f"Name it {meant}.")
        elif is_feature(path):
            yield Problem(path, 1, "this file is never run", f"Move it into {FEATURES}/<system>/.")
        elif path.suffix.lower() == ".toml" and reads_like_a_house_rule(path):
            yield Problem(path, 1, "this file is never read", f"Move it into {HOUSE_RULES}/.")


def reads_like_a_house_rule(path: Path) -> bool:
    return _holds(path, _HOUSE_RULE)


def _holds(path: Path, pattern: re.Pattern[str]) -> bool:
    try:
        return bool(pattern.search(read_text(path, limits.TOML_BYTES)))
    except Mistake:
        return False

"""The git repository that a folder is in, and what git says of it."""

import os
import subprocess
from pathlib import Path

from aswritten.project.layout import PROJECT_FILE


def repository_root(folder: Path) -> Path | None:
    """The root of the repository, found without git, which a CI job may lack. In a worktree, `.git` is a file."""
    return next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)


def git(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes | None:
    """What git prints, or None if it is not installed or says no."""
    try:
        return subprocess.run(["git", *arguments], cwd=folder, input=stdin, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None


def projects_below(folder: Path) -> list[Path]:
    """The folders under this one that hold a project and that git does not ignore."""
    listing = git(folder, "ls-files", "-z", "-co", "--exclude-standard", "--", f"*/{PROJECT_FILE}") or b""
    files = (folder / os.fsdecode(name) for name in listing.split(b"\0") if name)
    return sorted({file.parent for file in files if file.is_file()})

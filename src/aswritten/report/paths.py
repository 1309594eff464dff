"""How a file is named in a message."""

from pathlib import Path


def shown_path(path: Path | None) -> str:
    """A path as someone in the working folder would type it."""
    if path is None:
        return ""
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()

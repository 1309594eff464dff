"""Where things live in a project. The pytest plugin imports this in every pytest run, so it stays light."""

from pathlib import Path

PROJECT_FILE = "aswritten.toml"
FEATURES = "features"
HOUSE_RULES = "house-rules"
SOURCES = "sources"


def find_root(start: Path) -> Path | None:
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if (folder / PROJECT_FILE).is_file()), None)


def is_named_like_a_feature(path: Path) -> bool:
    """Also `x.feature.txt` and `x.features`."""
    return any(suffix.lower().startswith(".fea") for suffix in path.suffixes)


def is_feature(path: Path) -> bool:
    return path.suffix.lower() == ".feature"

"""The pytest plugin: `pytest features/` runs the same scenarios as `aswritten check`, with no glue files.

pytest loads this in every project on the machine, so it imports little and claims only what is ours.
"""

from pathlib import Path

import pytest

from aswritten.project.layout import FEATURES, HOUSE_RULES, find_home, find_root, is_named_like_a_feature


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not is_named_like_a_feature(file_path):
        return None
    if (home := _home_of(file_path.resolve())) is None:
        return None
    from aswritten.project.text_files import is_editor_file
    from aswritten.pytest_plugin.collecting import FeatureFile

    return None if is_editor_file(file_path) else FeatureFile.from_parent(parent, path=file_path, home=home)


def _home_of(path: Path) -> Path | None:
    """None for a feature of some other project."""
    root = find_root(path.parent)
    if root and path.relative_to(root).parts[0] in (FEATURES, HOUSE_RULES):
        return root
    return find_home(path.parent)

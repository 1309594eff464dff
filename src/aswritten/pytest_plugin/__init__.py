"""The pytest plugin: `pytest features/` runs the same scenarios as `aswritten check`, with no glue files.

pytest loads this in every project on the machine, so it imports little and claims only what is ours.
"""

from collections.abc import Generator
from fnmatch import fnmatch
from pathlib import Path

import pytest

from aswritten.project.layout import FEATURES, HOUSE_RULES, PROJECT_FILE, find_home, is_named_like_a_feature
from aswritten.pytest_plugin.options import is_unwanted


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_named_text = file_path.suffix == ".txt" and FEATURES in file_path.parts and parent.session.isinitpath(file_path)
    if not (is_named_text or is_named_like_a_feature(file_path)) or (home := _home_of(file_path.parent)) is None:
        return None
    from aswritten.project.text_files import is_editor_file
    from aswritten.pytest_plugin.collecting import FeatureFile

    return None if is_editor_file(file_path) else FeatureFile.from_parent(parent, path=file_path, home=home)


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """`check` reads a folder of features that is called `build` or `dist`, so `norecursedirs` must not hide it."""
    path = collection_path
    if FEATURES not in path.parts or path.name.startswith("."):
        return None
    loops = path.is_symlink() and any(path.resolve() == above.resolve() for above in path.parents)
    hidden = any(fnmatch(path.name, glob) or fnmatch(str(path), f"*/{glob}") for glob in config.getini("norecursedirs"))
    if not ((loops or hidden) and path.is_dir() and _home_of(path)):
        return None
    if loops:
        return True
    return False if not is_unwanted(path, config) and any(map(is_named_like_a_feature, path.rglob("*"))) else None


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    """When a whole folder is run, add an item for all that `aswritten check` would check there besides scenarios."""
    report = yield
    folder, is_named = collector.path, collector.session.isinitpath
    if isinstance(collector, pytest.Directory) and report.passed:
        holds_house_rules = folder.name == HOUSE_RULES and (folder.parent / PROJECT_FILE).is_file()
        is_whole = (folder.name == FEATURES or holds_house_rules) and any(map(is_named, folder.parents))
        is_ours = FEATURES in folder.parts or holds_house_rules
        if is_ours and (is_named(folder) or is_whole) and (home := _home_of(folder)):
            from aswritten.pytest_plugin.collecting import the_rest_of

            report.result += the_rest_of(collector, home)
    return report


def _home_of(folder: Path) -> Path | None:
    """The root of the project that holds a folder, or None. A link in features/ belongs to the link's project."""
    for seen_as in (folder, folder.resolve()):
        for above in (seen_as, *seen_as.parents):
            if above.name in (FEATURES, HOUSE_RULES) and (above.parent / PROJECT_FILE).is_file():
                return above.parent
    return find_home(folder)

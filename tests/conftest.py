import os
import shutil
import sys

import pytest
import typeguard
from hypothesis import settings

# The nox session `typeguard` sets this, to check every annotation in the package as the tests run.
CHECKING_TYPES = bool(os.environ.get("ASWRITTEN_TYPEGUARD"))
if CHECKING_TYPES:
    # pytest has already imported the plugin. Forget it, so that typeguard sees the whole package.
    for name in [name for name in sys.modules if name.partition(".")[0] == "aswritten"]:
        del sys.modules[name]
    typeguard.install_import_hook("aswritten")

from aswritten.basics import limits  # noqa: E402
from fair import fair_at  # noqa: E402
from fights import barrow_at  # noqa: E402
from table import FERRY, Table  # noqa: E402

if CHECKING_TYPES:
    # The hook makes a play up to forty times slower, so sound rules would meet the two timed limits.
    limits.PLAY_SECONDS *= 40
    limits.QUESTION_SECONDS *= 40

# Tables with nothing accepted. test_house_rules_in_toml.py and the nox session `pythons` use them.
collect_ignore = ["games/scene_table", "big_table"]
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# The tests bring their own book.
os.environ.pop("ASWRITTEN_SOURCES", None)


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """The tests neither read nor fill the user's own cache."""
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def table(tmp_path):
    """A copy of the tiny ferry game, to change at will."""
    return Table(shutil.copytree(FERRY, tmp_path / "table"))


@pytest.fixture
def bare(table):
    """The ferry game with its book and one small feature, for tests that bring their own."""
    for path in (table.root / "features/ferry").glob("*.feature"):
        path.unlink()
    table.write("features/ferry/base.feature", "Feature: Base\n  Scenario: Seats\n    Then the seats are 6\n")
    return table


@pytest.fixture
def fair(tmp_path):
    return fair_at(tmp_path / "fair")


@pytest.fixture
def fight(tmp_path):
    return barrow_at(tmp_path / "barrow")

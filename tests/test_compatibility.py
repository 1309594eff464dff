"""What the first release shipped, taken from git history and used as a user's own files."""

import io
import shutil
import subprocess
import tarfile

import pytest

from table import REPOSITORY, Table

RELEASE = "dfdf6d7"
# As that release's own `check` counts them.
SCENARIOS = 710


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    if not shutil.which("git"):
        pytest.skip(f"git is not installed, so the files of {RELEASE} cannot be had")
    command = ["git", "archive", RELEASE, "features", "tests/ferry", "examples/friday-table"]
    archive = subprocess.run(command, cwd=REPOSITORY, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history lacks the commit {RELEASE}; `git fetch --unshallow` brings it")
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
    return folder


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("left_out", [(), ("*.lock", "*.toml")])
def test_the_released_scenarios_pass_as_a_users_own(released, tmp_path, left_out):
    table = Table(tmp_path)
    # With no book and no lock of their own, the games' locks have to vouch for the quotes as they were then worded.
    shutil.copytree(released / "features", tmp_path / "features", ignore=shutil.ignore_patterns(*left_out))
    table.write("aswritten.toml", 'systems = ["etherole", "faserip", "fate", "icons"]')
    report = table.spawn("check", "features", "--format", "json").json
    assert report["problems"] == []
    own = [scenario["status"] for scenario in report["scenarios"] if scenario["file"].startswith("features/")]
    assert own == ["passed"] * SCENARIOS


def test_the_released_game_passes_under_both_runners_and_is_left_unchanged(released):
    table = Table(released / "tests/ferry")
    before = files(table.root)
    report = table.spawn("check", "--fail-under", "100", "--format", "json").json
    assert (report["ok"], len(report["scenarios"])) == (True, 20)
    assert files(table.root) == before
    assert table.spawn("-p", "no:cacheprovider", "features", module="pytest").status == 0


def test_the_released_lock_stands_in_for_the_book(released, tmp_path):
    table = Table(
        shutil.copytree(released / "tests/ferry", tmp_path / "ferry", ignore=shutil.ignore_patterns("sources"))
    )
    report = table.spawn("check", "--fail-under", "100", "--format", "json").json
    assert (report["ok"], {quote["status"] for quote in report["quotes"]}) == (True, {"locked"})


def test_the_released_table_is_still_as_accepted(released):
    outcome = Table(released / "examples/friday-table").spawn("check")
    assert (outcome.status, "10 of 10 as accepted" in outcome.out) == (0, True), outcome.text


@pytest.mark.parametrize(
    ("game", "name", "old", "new"),
    [
        ("fate", "tricked-out-rides.toml", "most_aspects = 7", "most_aspects = 8"),
        # This case differed from the book before and still does, so no count changes.
        (
            "faserip",
            "ace-pilots.py",
            "return max",
            "return Rank.GOOD if (agility, control) == (Rank.BEYOND, Rank.POOR) else max",
        ),
    ],
)
def test_an_edit_to_the_released_table_fails(released, tmp_path, game, name, old, new):
    table = Table(tmp_path)
    table.write("aswritten.toml", f'systems = ["{game}"]')
    for path in (released / "examples/friday-table/house-rules").glob(f"{name.partition('.')[0]}.*"):
        table.write(f"house-rules/{path.name}", path.read_bytes())
    assert table.spawn("check", "house-rules").status == 0
    table.edit(f"house-rules/{name}", old, new)
    assert "is no longer what was accepted" in table.spawn("check", "house-rules").out

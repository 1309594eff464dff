import json
from importlib.metadata import PathDistribution

import pytest
import yaml

from aswritten.project.installed_from import requirement_for
from table import Table

COMMIT = "a" * 40


@pytest.mark.parametrize(("folder", "name"), [(".", "aswritten"), ("camp/our table", "aswritten-camp-our-table")])
def test_the_workflow_is_at_the_repositorys_root_and_works_in_the_project(tmp_path, folder, name):
    table = Table(tmp_path)
    table.git("init")
    assert table.spawn("init", folder, "--game", "Carts").status == 0
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.yml")] == [
        f".github/workflows/{name}.yml"
    ]
    job = yaml.safe_load(table.read(f".github/workflows/{name}.yml"))["jobs"]["check"]
    assert job["defaults"]["run"]["working-directory"] == folder
    assert job["steps"][-1]["with"]["path"] == f"{folder}/site".removeprefix("./")


def installed(tmp_path, origin):
    (folder := tmp_path / "aswritten-1.dist-info").mkdir(exist_ok=True)
    (folder / "direct_url.json").write_text(json.dumps(origin))
    return requirement_for(PathDistribution(folder))


@pytest.mark.parametrize(
    ("url", "more", "requirement"),
    [
        (
            "https://me:secret@example.org/a.git",
            {"vcs_info": {"commit_id": COMMIT}},
            f"git+https://example.org/a.git@{COMMIT}",
        ),
        ("ssh://git@example.org/a.git", {"vcs_info": {"commit_id": COMMIT}}, f"git+https://example.org/a.git@{COMMIT}"),
        (
            "https://example.org/a.whl",
            {"archive_info": {"hashes": {"sha256": "ff"}}},
            "https://example.org/a.whl#sha256=ff",
        ),
        ("https://example.org/a'b.git", {"vcs_info": {"commit_id": COMMIT}}, ""),
        ("file:///nowhere/a.whl", {"archive_info": {}}, ""),
        ("", {}, ""),
    ],
)
def test_ci_installs_what_was_installed_here(tmp_path, url, more, requirement):
    assert installed(tmp_path, {"url": url, **more}) == requirement


def test_a_clone_stands_for_its_origin_only_while_that_has_the_same_code(tmp_path):
    clone = Table(tmp_path / "clone")
    clone.write("a.py", "one")
    for command in (
        ["init"],
        ["add", "."],
        ["commit", "-m", "One"],
        ["remote", "add", "origin", "git@example.org:a.git"],
    ):
        clone.git(*command)
    origin = {"url": clone.root.as_uri(), "dir_info": {"editable": True}}
    assert installed(tmp_path, origin) == ""
    clone.git("update-ref", "refs/remotes/origin/main", "HEAD")
    assert installed(tmp_path, origin) == f"git+https://example.org/a.git@{clone.git('rev-parse', 'HEAD').strip()}"
    clone.write("a.py", "two")
    assert installed(tmp_path, origin) == ""


def test_a_gitignore_that_is_there_keeps_its_lines_and_gains_ours(tmp_path):
    table = Table(tmp_path)
    table.git("init")
    table.write(".gitignore", "node_modules")
    assert table.run("init", ".", "--game", "Carts", "--no-python").status == 0
    table.git("add", ".")
    assert (table.read(".gitignore").split()[0], table.git("ls-files", "sources")) == ("node_modules", "")


def test_a_book_that_git_would_add_is_told_of_and_then_kept_out(table):
    table.git("init")
    assert "git keeps sources/ferry.txt" in table.run("check").out
    table.run("lock")
    table.git("add", ".")
    assert (table.git("ls-files", "sources"), "git keeps" in table.run("check").out) == ("", False)


@pytest.mark.parametrize("kind", [("--system", "fate"), ("--game", "Carts", "--no-python")])
def test_an_interrupted_init_can_be_finished_and_a_finished_one_is_left_alone(tmp_path, kind):
    table = Table(tmp_path)
    written = table.json("init", "new", *kind)["written"]
    whole = {name: table.read(name) for name in written}
    for name in written[len(written) // 2 :]:
        (tmp_path / name).unlink()
    assert table.run("init", "new", *kind).status == 0
    assert {name: table.read(name) for name in written} == whole
    assert table.run("init", "new", *kind).status == 2


def test_only_one_project_in_a_repository_publishes_its_pages_site(tmp_path):
    table = Table(tmp_path)
    table.git("init")
    said = [table.spawn("init", folder, "--game", "Carts", "--no-python", COLUMNS="200").out for folder in "ab"]
    first, second = (yaml.safe_load(table.read(f".github/workflows/aswritten-{name}.yml"))["jobs"] for name in "ab")
    assert first["publish"]["concurrency"] == {"group": "pages", "cancel-in-progress": False}
    assert [*second] == ["check"]
    assert ["aswritten-a.yml publishes this repository's one Pages site" in each for each in said] == [False, True]

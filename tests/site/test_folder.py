"""The site's folder is only ever replaced by a whole site, and only if it is ours."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.site.folder import MARKER, install
from aswritten.upgrading.site_format_1 import renew_marker


@pytest.fixture
def built(tmp_path):
    def build(*names):
        folder = tmp_path / "-".join(names).replace("/", "_")
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(folder.name)
        return folder

    return build


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")} - {".aswritten-lock"}


@pytest.mark.parametrize("out", [".", "features", "ferry.py"])
def test_what_is_not_our_site_is_refused_and_left_alone(table, out):
    before = sorted(table.root.rglob("*"))
    outcome = table.run("docs", "--out", out)
    assert outcome.status == 2
    assert "Give --out a new or empty folder." in outcome.err
    assert sorted(table.root.rglob("*")) == before


def test_a_new_site_replaces_our_files_and_keeps_other_peoples(built, tmp_path):
    out = tmp_path / "deep/site"
    install(built("index", "assets/stale", "gone/stale"), out)
    (out / "CNAME").touch()
    (out / "assets/map.png").touch()
    assert install(built("index", "fresh"), out) == ["CNAME", "assets/map.png"]
    assert names_in(out) == {MARKER, "CNAME", "index", "fresh", "assets", "assets/map.png"}
    assert (out / "index").read_text() == "index-fresh"


@pytest.mark.parametrize("wanted", ["mine", "mine/page"])
def test_someone_elses_file_is_never_written_over(built, tmp_path, wanted):
    install(built("index"), out := tmp_path / "site")
    (out / "mine").write_text("my words")
    with pytest.raises(Mistake, match="did not write what is there"):
        install(built("index", wanted), out)
    assert [(out / name).read_text() for name in ("mine", "index")] == ["my words", "index"]


def test_a_marker_cannot_lead_outside_its_folder(built, tmp_path):
    install(built("index"), out := tmp_path / "site")
    (tmp_path / "notes").touch()
    (out / "link").symlink_to(tmp_path)
    (out / MARKER).write_text(json.dumps({"format": 2, "files": ["../notes", "link/notes", "index"]}))
    install(built("other"), out)
    assert (tmp_path / "notes").exists()


def test_a_site_in_format_1_loses_its_old_pages_and_keeps_the_users_files(built, tmp_path):
    out = built("index.html", "books/private.html", "books/mine.html", "styles/base.css", "styles/mine.css", "CNAME")
    (out / "books/private.html").write_text('<meta name="generator" content="mkdocs-1.6.1">')
    (out / MARKER).write_text('{"format": 1, "entries": ["index.html", "books", "styles"]}')
    renew_marker(out)
    assert install(built("index.html"), out) == ["CNAME", "books/mine.html", "styles/mine.css"]


def test_runs_at_the_same_time_leave_one_whole_site(built, tmp_path):
    sites = [built("index", *(f"{run}/{page}" for page in range(20))) for run in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(install, sites, [tmp_path / "site"] * 4)] == [[]] * 4
    winner = tmp_path / (tmp_path / "site/index").read_text()
    assert names_in(tmp_path / "site") == names_in(winner) | {MARKER}


def test_a_site_that_another_run_writes_just_after_the_look_for_a_marker_is_ours(built, tmp_path, monkeypatch):
    def look_and_be_overtaken(out):
        monkeypatch.undo()
        install(built("first"), out)
        return False

    monkeypatch.setattr("aswritten.site.folder.is_site", look_and_be_overtaken)
    assert install(built("second"), out := tmp_path / "site") == []
    assert names_in(out) == {MARKER, "second"}


def test_a_run_that_cannot_have_its_turn_says_so(built, tmp_path, monkeypatch):
    install(built("index"), out := tmp_path / "site")
    monkeypatch.setattr(limits, "SITE_WAIT_SECONDS", 0)
    with FileLock(out / ".aswritten-lock"), pytest.raises(Mistake, match="is still writing"):
        install(built("other"), out)


def test_a_copy_that_fails_leaves_the_old_site(built, tmp_path, monkeypatch):
    def full_disk(source, target):
        raise OSError("No space left on device")

    install(built("index"), out := tmp_path / "site")
    monkeypatch.setattr(shutil, "copyfile", full_disk)
    with pytest.raises(OSError, match="No space"):
        install(built("index", "more"), out)
    assert names_in(out) == {MARKER, "index"}
    assert (out / "index").read_text() == "index"


@pytest.mark.parametrize(("marker", "complaint"), [('{"format": 3}', "later format"), ("[]", "cannot be read")])
def test_a_marker_that_we_do_not_understand_is_refused(built, tmp_path, marker, complaint):
    install(built("index"), out := tmp_path / "site")
    (out / MARKER).write_text(marker)
    with pytest.raises(Mistake, match=complaint):
        install(built("other"), out)


def test_a_file_that_is_renamed_only_in_case_stays(built, tmp_path):
    out, new = tmp_path / "site", built("map.png")
    install(built("Map.png"), out)
    (new / "map.png").write_bytes((out / "Map.png").read_bytes())
    # Where a disk tells the two names apart, a hard link makes them one file.
    if not (out / "map.png").exists():
        (out / "map.png").hardlink_to(out / "Map.png")
    copied = (out / "map.png").stat().st_ino
    install(new, out)
    assert names_in(out) == {MARKER, "map.png"}
    assert (out / "map.png").stat().st_ino != copied

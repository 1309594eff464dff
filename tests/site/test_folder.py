"""The site's folder is only ever replaced by a whole site, and only if it is ours."""

import shutil

import pytest

from aswritten.core.errors import Mistake
from aswritten.site.folder import MARKER, install


@pytest.fixture
def built(tmp_path):
    def build(*names):
        folder = tmp_path / "-".join(names)
        folder.mkdir()
        for name in names:
            (folder / name).write_text(folder.name)
        return folder

    return build


def names_in(folder):
    return {entry.name for entry in folder.iterdir()}


@pytest.mark.parametrize("out", [".", "features", "ferry.py"])
def test_what_is_not_our_site_is_refused_and_left_alone(table, out):
    before = sorted(table.root.rglob("*"))
    outcome = table.run("docs", "--out", out)
    assert outcome.status == 2
    assert "Give --out a new or empty folder." in outcome.err
    assert sorted(table.root.rglob("*")) == before


def test_a_new_site_replaces_our_files_and_keeps_other_peoples(built, tmp_path):
    out = tmp_path / "deep/site"
    install(built("index", "stale"), out)
    (out / "CNAME").touch()
    install(built("index", "fresh"), out)
    assert names_in(out) == {MARKER, "CNAME", "index", "fresh"}
    assert (out / "index").read_text() == "index-fresh"


def test_a_copy_that_fails_leaves_the_old_site(built, tmp_path, monkeypatch):
    def full_disk(source, target):
        raise OSError("No space left on device")

    install(built("index"), out := tmp_path / "site")
    monkeypatch.setattr(shutil, "copyfile", full_disk)
    with pytest.raises(OSError, match="No space"):
        install(built("index", "more"), out)
    assert names_in(out) == {MARKER, "index"}
    assert (out / "index").read_text() == "index"


@pytest.mark.parametrize(("marker", "complaint"), [('{"format": 2}', "later format"), ("[]", "cannot be read")])
def test_a_marker_that_we_do_not_understand_is_refused(built, tmp_path, marker, complaint):
    install(built("index"), out := tmp_path / "site")
    (out / MARKER).write_text(marker)
    with pytest.raises(Mistake, match=complaint):
        install(built("other"), out)

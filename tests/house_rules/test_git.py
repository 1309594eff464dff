import pytest

DEAR = "house-rules/dear.toml"
TEXT = 'system = "ferry"\n[set]\npennies_each = 4\nseats = 5\n'
LIMIT = '[[limit]]\nrule = "seats"\nat_most = 8\n'


def commit(table):
    table.git("init")
    table.git("add", ".")
    table.git("commit", "-m", "Start")


def test_only_what_differs_is_listed(bare):
    bare.write(DEAR, TEXT + LIMIT)
    commit(bare)
    bare.write(DEAR, f'why = "Reworded."\n{TEXT}{LIMIT}')
    assert bare.run("diff", "--base", "HEAD").out == "The house rules do what they did at HEAD.\n"
    bare.write(DEAR, TEXT.replace("= 4", "= 5"))
    shown = bare.run("diff", "--base", "HEAD").out
    assert "Pennies each is 5, not 4.\nRemoved: the limit that the seats must be at most 8.\n" in shown
    assert "Seats" not in shown


@pytest.mark.parametrize(("link", "target"), [(DEAR, "../.shared/dear.toml"), ("house-rules", ".shared")])
def test_a_linked_file_is_read_as_it_was(bare, link, target):
    bare.write(".shared/dear.toml", TEXT)
    (bare.root / link).parent.mkdir(exist_ok=True)
    (bare.root / link).symlink_to(target)
    commit(bare)
    bare.edit(".shared/dear.toml", "= 4", "= 5")
    assert "Pennies each is 5, not 4." in bare.run("diff", "--base", "HEAD").out


def test_a_link_out_of_the_repository_is_refused(bare, tmp_path):
    (tmp_path / "dear.toml").write_text(TEXT)
    (bare.root / "house-rules").mkdir()
    (bare.root / DEAR).symlink_to(tmp_path / "dear.toml")
    commit(bare)
    outcome = bare.run("diff", "--base", "HEAD")
    assert (outcome.status, "whose content git does not have" in outcome.err) == (2, True)


def test_a_project_in_a_subfolder(bare):
    bare.write(DEAR, TEXT)
    commit(type(bare)(bare.root.parent))
    bare.edit(DEAR, "= 4", "= 5")
    assert "Pennies each is 5, not 4." in bare.run("diff", "--base", "HEAD").out


@pytest.mark.parametrize(
    ("ref", "path", "cause"),
    [
        ("", None, "is empty"),
        ("0" * 40, None, "names no commit"),
        ("HEAD", None, "a git repository"),
        ("HEAD", "", "not installed"),
    ],
)
def test_a_base_that_cannot_be_had_says_why(bare, monkeypatch, ref, path, cause):
    if path is not None:
        monkeypatch.setenv("PATH", path)
    outcome = bare.run("diff", "--base", ref)
    assert (outcome.status, cause in outcome.err) == (2, True)


@pytest.mark.parametrize(
    "code",
    [
        "from ours import SURE\n@replaces(landing)\ndef sure(skill): return SURE",
        "TEXT = (ROOT / 'ours.py').read_text()\n@replaces(landing)\ndef sure(skill): return 'True' in TEXT",
        "@replaces(landing)\ndef sure(skill): return 'True' in (ROOT / 'ours.py').read_text()",
    ],
)
def test_a_changed_file_that_a_house_rule_reads_is_named(bare, code):
    imports = "from pathlib import Path\nfrom aswritten import replaces\nfrom ferry import landing"
    bare.write("house-rules/a.py", f"{imports}\nROOT = Path(__file__).parents[1]\n{code}")
    bare.write("house-rules/a.toml", 'system = "ferry"')
    bare.write("ours.py", "SURE = True")
    for words in (["init"], ["add", "."], ["commit", "-m", "a"]):
        bare.git(*words)
    assert bare.spawn("diff", "--base", "HEAD").out == "The house rules do what they did at HEAD.\n"
    bare.write("ours.py", "SURE = False")
    said = bare.spawn("diff", "--base", "HEAD").out
    assert ("since HEAD in ours.py" in said, "do what they did" in said) == (True, False)

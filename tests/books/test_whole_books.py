"""Folders, heading paths, `covers` and the cache."""

import shutil

import pytest

from aswritten.books import copies
from aswritten.books.headings import falls_under

DECLARATION, QUOTES = "features/ferry/crew.book.toml", "features/ferry/crew.feature"
CREW = """
# Knight

A knight rows.

## Stamina

You start with twelve stamina.

# Scribe

## Stamina

You start with six stamina. You tire quickly.
"""


def quoting(table, *quotes):
    lines = "".join(f"> {words}\n> -- crew, {heading}\n\n" for heading, words in quotes)
    table.write(QUOTES, f"Feature: Crew\n{lines}Scenario: A\nThen the seats are 6\n")


def messages(table):
    return [problem["message"].split("\n")[0] for problem in table.json("check")["problems"]]


def sentences(table):
    return sum(table.json("check")["coverage"]["crew"].values())


@pytest.fixture
def crew(bare):
    bare.write("sources/crew.md", CREW)
    quoting(bare, ("Knight > Stamina", "twelve stamina"))
    return bare


def test_a_path_tells_apart_two_sections_of_one_name(crew):
    quoting(crew, ("knight>STAMINA", "twelve"), ("Stamina", "six"), ("Scribe", "six"), ("Knight > Stamina", "six"))
    report = crew.json("check")
    assert [quote["status"] for quote in report["quotes"]] == ["verified"] * 3 + ["failed"]
    assert 'It stands under "Scribe > Stamina"' in crew.run("check").out


def test_plain_text_has_paths_where_the_declaration_lists_them(crew):
    (crew.root / "sources/crew.md").unlink()
    crew.write("sources/crew.txt", CREW.replace("#", ""))
    crew.write(DECLARATION, 'title = "Crew"\nheadings = ["Knight", "Scribe", "Stamina"]')
    assert "List it by its path" in crew.run("check").out
    crew.edit(DECLARATION, '"Stamina"', '"Knight > Stamina", "Scribe > Stamina"')
    quoting(crew, ("Knight > Stamina", "twelve"), ("Knight > Stamina", "six"))
    assert [quote["status"] for quote in crew.json("check")["quotes"]] == ["verified", "failed"]


def test_a_mark_may_name_a_path(crew):
    crew.write(DECLARATION, 'title = "Crew"\n[[mark]]\nkind = "missing"\nheading = "Scribe > Stamina"\nwhy = "Lost."')
    assert crew.json("check")["coverage"]["crew"]["missing"] == 2


@pytest.mark.parametrize(
    ("quoted", "cited", "falls"),
    [
        ("Knight > Stamina", "Stamina", True),
        ("Knight > Stamina", "Knight", True),
        ("Stamina", "Knight > Stamina", True),
        ("Scribe > Stamina", "Knight > Stamina", False),
        ("Knight", "Knight > Stamina", False),
    ],
)
def test_which_quotes_a_rule_that_cites_a_heading_can_earn(quoted, cited, falls):
    assert falls_under(quoted, cited) == falls


def test_a_missing_heading_is_one_problem_with_the_nearest_lines(crew):
    crew.edit("sources/crew.md", "A knight rows.", "A knight rows.\n\nArmor Class. It is 4.")
    quoting(crew, ("Armour Class", "It is 4"), ("armour class", "is 4"), ("Armour Class", "It is"))
    assert messages(crew) == ['crew has no heading "Armour Class"']
    shown = crew.run("check").out
    assert ('"Armor Class. It is 4."' in shown, "3 failed" in shown) == (True, True)


def test_covers_counts_only_its_sections_with_all_that_is_under_them(crew):
    assert sentences(crew) == 4
    crew.write(DECLARATION, 'title = "Crew"\ncovers = ["Knight"]')
    assert sentences(crew) == 2
    crew.edit(DECLARATION, '"Knight"', '"Knight", "Stamina", "Knight > Stamina"')
    assert sentences(crew) == 4


def test_covers_of_a_heading_that_is_not_there_fails(crew):
    crew.write(DECLARATION, 'title = "Crew"\ncovers = ["Knight", "Scribes"]')
    [problem] = crew.json("check")["problems"]
    assert (problem["file"], problem["line"]) == (DECLARATION, 2)
    assert problem["message"].startswith('crew has no heading "Scribes"')
    assert crew.run("lock").status == 1


def test_a_lock_counts_what_is_covered_and_nothing_once_that_has_changed(crew):
    crew.write(DECLARATION, 'title = "Crew"\ncovers = ["Knight > Stamina"]')
    assert crew.run("lock").status == 0
    shutil.rmtree(crew.root / "sources")
    assert sentences(crew) == 1
    crew.edit(DECLARATION, "Knight > Stamina", "Knight")
    assert "only 0% of crew" in crew.run("check", "--fail-under", "100").out


def test_a_folder_is_read_in_natural_order(crew):
    (crew.root / "sources/crew.md").unlink()
    crew.write("sources/Crew/part 10.md", "# Scribe")
    crew.write("sources/Crew/Part 2/b.html", "<h2>Stamina</h2>You start with twelve stamina.")
    crew.write("sources/Crew/part 1.md", "# Knight")
    crew.write("sources/Crew/README.md", "# Welcome")
    crew.write("sources/Crew/map.png", b"\0")
    crew.write("sources/Crew/.notes.md", "# Private")
    quoting(crew, ("Stamina", "twelve stamina"))
    shown = crew.json("book", "crew")
    assert [section["path"] for section in shown["sections"]] == [
        ["Welcome"],
        ["Knight"],
        ["Stamina"],
        ["Scribe"],
    ]
    assert shown["left_out"] == [{"what": "a file that is not text", "text": "map.png"}]
    assert messages(crew) == []


@pytest.mark.parametrize(
    ("files", "paths"),
    [
        ({"a.md": "# Otter", "b.md": "## Fur"}, ["Otter", "Otter > Fur"]),
        ({"Races/a.md": "# Otter", "Spells/b.md": "### Fog"}, ["Otter", "Fog"]),
        ({"a.md": "# Otter", "Spells/b.md": "### Fog", "z.md": "#### Tar"}, ["Otter", "Fog", "Tar"]),
        ({"index.md": "# Game\n## Licence", "Spells/b.md": "### Fog"}, ["Game", "Game > Licence", "Game > Fog"]),
        ({"Spells.md": "# Spells", "Spells/b.md": "## Fog", "Tools/c.md": "## Tar"}, ["Spells", "Spells > Fog", "Tar"]),
        ({"a.md": "# Otter", "b.md": "It swims."}, ["Otter"]),
        ({"a.md": "# Otter", "Spells/Fog.md": "It hides.", "Spells/Ice.md": "It slips."}, ["Otter", "Fog", "Ice"]),
        (
            {"a.md": "# Otter\nSee [[Fog]].", "Fog.md": "## Cost", "Ice.md": "## Ice"},
            ["Otter", "Fog", "Fog > Cost", "Ice"],
        ),
        ({".obsidian/app.json": "{}", "a.md": "# Otter", "Fog.md": "It hides."}, ["Otter", "Fog"]),
    ],
)
def test_which_files_a_heading_reaches_into(crew, files, paths):
    (crew.root / "sources/crew.md").unlink()
    for name, text in files.items():
        crew.write(f"sources/crew/{name}", text)
    assert [" > ".join(section["path"]) for section in crew.json("book", "crew")["sections"]] == paths


def test_text_with_no_heading_is_not_under_one_from_another_folder(crew):
    (crew.root / "sources/crew.md").unlink()
    crew.write("sources/crew/Races/otter.md", "# Otter\n\nIt swims.")
    crew.write("sources/crew/Spells/fog.txt", "Fog hides the ferry.")
    quoting(crew, ("Otter", "It swims"), ("Otter", "Fog hides"))
    assert [quote["status"] for quote in crew.json("check")["quotes"]] == ["verified", "failed"]


def test_a_document_beside_the_copy_that_was_exported_from_it_is_no_second_copy(crew):
    crew.write("sources/crew.docx", "Never opened.")
    assert messages(crew) == []


def test_a_file_that_is_not_read_is_named_where_its_book_would_be_called_absent(crew):
    crew.write(DECLARATION, 'title = "Crew"')
    (crew.root / "sources/crew.md").rename(crew.root / "sources/Our Rules.pages")
    shown = crew.run("check").out
    assert ("Not read as any book: Our Rules.pages." in shown, "absent" in shown) == (True, False)
    assert "Our Rules.pages" in crew.run("book", "crew").text


def test_a_style_sheet_that_was_saved_with_a_page_is_applied_and_may_change(crew, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (crew.root / "sources/crew.md").unlink()
    link = '<link href="crew_files/a%20b.css?v=2" rel="stylesheet">'
    crew.write("sources/crew.html", f"{link}<h1>Knight</h1>Pay <i class=old>3</i>5 coins.")
    crew.write("sources/crew_files/a b.css", '@import url("c.css");')
    crew.write("sources/crew_files/c.css", '@import "a b.css"; .old { color: red }')
    assert crew.json("book", "crew", "Knight")["sections"][0]["text"] == ["Pay 35 coins."]
    crew.edit("sources/crew_files/c.css", "color: red", "display: none")
    assert crew.json("book", "crew", "Knight")["sections"][0]["text"] == ["Pay 5 coins."]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["crew/1.md", "crew/2.rtf"], "in a format that cannot be read"),
        (["crew/1.md", "crew/2.docx"], "cannot be opened as a Word document"),
        (["crew/1.png"], "no file that can be read"),
        (["crew/1.md", "crew.md"], "more than one copy"),
        (["crew (1)/1.md"], "this folder is not read as the book crew"),
    ],
)
def test_a_folder_that_cannot_be_read_whole_fails(crew, names, cause):
    (crew.root / "sources/crew.md").unlink()
    for name in names:
        crew.write(f"sources/{name}", CREW)
    [message] = messages(crew)
    assert cause in message


def test_the_size_limit_is_for_a_whole_folder(crew, monkeypatch):
    (crew.root / "sources/crew.md").unlink()
    for number in range(10):
        crew.write(f"sources/crew/{number}.md", CREW)
    monkeypatch.setattr("aswritten.basics.limits.BOOK_CHARACTERS", 1000)
    assert "together past the size limit" in crew.run("check").out


def test_text_that_was_left_out_is_noted_if_it_reads_like_a_rule(crew):
    (crew.root / "sources/crew.md").unlink()
    crew.write("sources/crew.html", "<h1>Knight</h1><p>A knight rows.</p><footer>A knight must never swim.</footer>")
    quoting(crew, ("Knight", "must never swim"))
    shown = crew.run("check").out
    assert "text that may be a rule was left out of crew" in shown
    assert "only in text that was left out (the site's header or footer)" in shown


def test_a_book_is_read_again_only_when_its_content_changes(crew, monkeypatch, tmp_path):
    read, real = [], copies.read_file
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(copies, "read_file", lambda path, content: read.append(path.name) or real(path, content))

    def reads(*options):
        read.clear()
        crew.run("check", *options)
        return read.count("crew.md")

    assert [reads(), reads(), reads("--no-cache")] == [1, 0, 1]
    crew.write("ferry.py", crew.read("ferry.py") + "\n# An edit to the game.\n")
    crew.write(DECLARATION, 'title = "Crew"\nheadings = ["Oars"]')
    assert reads() == 0
    crew.edit("sources/crew.md", "twelve", "eleven")
    assert (reads(), len(messages(crew))) == (1, 1)


def test_a_skeleton_takes_in_subsections_and_cites_each_by_its_path(crew):
    skeleton = crew.run("skeleton", "crew", "Scribe").out
    assert skeleton.count("> -- crew, Scribe > Stamina\n") == 2
    assert crew.run("skeleton", "crew", "Knight").out.count("> -- crew, ") == 1


def test_a_tables_own_declaration_keeps_the_paths_that_the_game_lists():
    from aswritten.books.declaration import BookFile, Declaration

    games = Declaration("ferry", BookFile(title="F", headings=["Boats", "Boats > Rafts", "Boats > Punts"]))
    ours = Declaration("ferry", BookFile(title="Ours", headings=["Boats", "RAFTS", "Fares > Punts", "Fares"]))
    assert ours.nested_like(games).about.headings == ["Boats", "Boats > Rafts", "Fares > Punts", "Fares"]

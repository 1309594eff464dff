"""A project's docs/ folder joins the site."""

import pytest

AS_ON_GITHUB = """
# Tenth

Bring:
* dice
  - red
- [x] snacks

## Loot & Debts

<img src="player-map.png" srcset="player-map.png 1x, ../images/oar.svg 2x">

~~Gone~~ https://example.org, www.example.org/a. And map.png is secret. <!-- ![](map.png) treasure is -->

## Loot & Debts

> [!NOTE]
> Owed.[^1]

[1](#Loot--Debts) [2](#loot-debts) [3](../../games/ferry/rules/fares.html#every-rider-pays) [4](../../games/ferry/)
[5](../../house-rules/manners.toml) [6](/features/ferry/river.feature) [7](../reference)

````text
```
# not a heading

![](map.png)
````

## Épée *and* `a<b` [link](../index.md)

<script>alert(1)</script>

[^1]: To Ann.
"""
AS_IN_OBSIDIAN = """
## Plans

[[Row]], [[reference/FILES#Tables|the tables]], [[#Plans]], [[session 10#Loot & Debts]], [[Unwritten|<b>]], [[Plot]].

![[oar.svg|An oar|30]] ![[tutorial]] ==Soon== %% ![[map.png]] The treasure is here. %% `[[code]]` ^a1b2c3

> [!question]- Who *rows*?
> Ann does.
"""
TENTH = "manual/sessions/Session 10.html"


def a_manual(table):
    table.write("docs/architecture.md", "# Inside\n")
    table.write("docs/reference/files.md", "# The `files` & <more\n\n## Tables\n\n| a | b |\n|---|---|\n| 1 | 2 |\n")
    table.write("docs/how-to/row.md", "```sh\n# Not the title\n```\n\n# Row\n\n![An oar](../images/oar.svg)\n")
    table.write("docs/tutorial.md", "# First steps\n\nSee [tables](reference/files.md#tables).\n")
    table.write("docs/index.md", "# Welcome\n")
    table.write("docs/README.md", "# A second front page\n")
    table.write("docs/images/oar.svg", "<svg/>")
    table.write("docs/my-copy.pdf", "A book that nothing links to.")
    table.write("docs/sessions/Session 10.MD", AS_ON_GITHUB)
    table.write("docs/sessions/session 2.markdown", "# Second\n\n[On](Session%2010.MD#loot--debts-1)\n")
    table.write("docs/sessions/vault/Next.md", AS_IN_OBSIDIAN)
    table.write("docs/sessions/vault/Plot.md", "---\ndraft: true\n---\nThe treasure is here.")
    table.write("docs/sessions/player-map.png", "For the players.")
    table.write("docs/sessions/map.png", "Where the treasure is.")
    table.write("house-rules/manners.toml", 'system = "ferry"\ntext = "Sit still."\n')
    table.write("docs/old/.aswritten-site", "{}")
    table.write("docs/old/page.md", "# From an old site\n")


@pytest.fixture(scope="module")
def site(site_of):
    return site_of(a_manual)


def test_its_pages_follow_one_another_in_reading_order(site):
    pages = ["index", "tutorial", "how-to/row", "sessions/session 2", "sessions/Session 10", "sessions/vault/Next"]
    following = [site.words(site.pages[f"manual/{name}.html"].select(".md-footer__title div")[-1]) for name in pages]
    assert following == ["First steps", "Row", "Second", "Tenth", "Next", "The files & <more"]


def test_its_links_images_tables_and_code_work(site):
    assert site.broken_links() == []
    assert site.pages["manual/reference/files.html"].td.text == "1"
    assert "# Not the title" in site.pages["manual/how-to/row.html"].code.text


def test_what_no_page_mentions_is_not_published(site):
    assert "nothing links to" not in site.everything
    assert "From an old site" not in site.everything


def test_only_a_file_that_is_linked_is_published(site):
    assert "For the players." in site.everything
    assert "treasure is" not in site.everything


def test_a_page_reads_as_it_does_on_github(site):
    page = site.pages[TENTH].article
    assert page.select_one("li li").text == "red"
    assert page.select_one("input[type=checkbox]").has_attr("checked")
    assert [heading["id"] for heading in page.select("h2")] == ["loot--debts", "loot--debts-1", "épée-and-ab-link"]
    assert page.select("h2")[-1].text == "Épée and a<b link"
    assert (page.s.text, page.find("a", string="https://example.org")["href"]) == ("Gone", "https://example.org")
    assert page.find("a", string="www.example.org/a")["href"] == "http://www.example.org/a"
    assert page.img["srcset"] == "player-map.png 1x,../images/oar.svg 2x"
    assert site.words(page.select_one(".aw-callout")) == "NOTE Owed.[1]"
    assert page.pre.text == "```\n# not a heading\n\n![](map.png)\n"
    assert page.script is None


def test_a_link_may_name_a_page_by_its_address_or_by_its_file(site):
    assert [site.pages[TENTH].article.find("a", string=number)["href"] for number in "1234567"] == [
        "#loot--debts",
        "#loot--debts",
        "../../games/ferry/rules/fares.html#every-rider-pays",
        "../../games/ferry/index.html",
        "../../house-rules/manners.html",
        "../../games/ferry/rules/river.html",
        "../reference/files.html",
    ]


def test_a_page_reads_as_it_does_in_obsidian(site):
    page = site.pages["manual/sessions/vault/Next.html"].article
    assert [(link.text, link["href"]) for link in page.select("p a")] == [
        ("Row", "../../how-to/row.html"),
        ("the tables", "../../reference/files.html#tables"),
        ("Plans", "Next.html#plans"),
        ("session 10 > Loot & Debts", "../Session%2010.html#loot--debts"),
        ("tutorial", "../../tutorial.html"),
    ]
    assert page.p.text.endswith(", <b>, Plot.")
    assert (page.img["src"], page.img["alt"], page.img["width"]) == ("../../images/oar.svg", "An oar", "30")
    assert page.mark.parent.text.split() == ["tutorial", "Soon", "[[code]]"]
    assert (page.details.summary.text, page.details.p.text) == ("Who rows?", "Ann does.")


def test_a_broken_link_is_located_and_the_old_site_stays(site):
    before = (site.root / "manual/index.html").read_bytes()
    site.table.write("docs/index.md", "# Changed\n\nSee [this](gone.md),\nand [that](tutorial.md#gone).\n")
    outcome = site.table.spawn("docs")
    assert outcome.status == 2
    assert 'docs/index.md:3  the link "gone.md" leads nowhere' in outcome.err
    assert 'index.md:4, the link "tutorial.md#gone"' in outcome.err
    assert (site.root / "manual/index.html").read_bytes() == before


def test_drafts_ignored_pages_and_comments_stay_off_the_site(bare):
    bare.write("aswritten.toml", bare.read("aswritten.toml") + '\nignore = ["docs/gm.md", "docs/plots"]')
    for name, front in {
        "gm": "",
        "plots/one": "",
        "next": "---\ndraft: true\n---\n",
        "later": "\n--- \n# a remark\nDraft: 'yes'\n...\n",
        "hidden": "---\npublished: false\n---\n",
    }.items():
        bare.write(f"docs/{name}.md", f"{front}# A page\n\nThe ferryman is the murderer.\n".encode())
    bare.write("docs/open.md", "---\ndraft: false\n---\n# Open\n\nBring snacks.\n")
    bare.edit("ferry.py", "    if riders > seats():", "    # The murderer rides free.\n    if riders > seats():")
    bare.write("features/ferry/a.feature", "Feature: A\nScenario: A\nGiven the riders are 2\nThen the fare is 6")
    assert bare.run("docs").status == 0
    published = b"".join(path.read_bytes() for path in (bare.root / "site").rglob("*") if path.is_file())
    assert [words in published for words in (b"murderer", b"Bring snacks", b"not enough seats")] == [False, True, True]
    bare.write("docs/open.md", "[The plot](gm.md)")
    assert "leads to a file that is not published" in bare.run("docs").err

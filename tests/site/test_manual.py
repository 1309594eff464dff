"""A project's docs/ folder joins the site."""

import pytest


def a_manual(table):
    table.write("docs/architecture.md", "# Inside\n")
    table.write("docs/reference/files.md", "# The `files` & <more\n\n## Tables\n\n| a | b |\n|---|---|\n| 1 | 2 |\n")
    table.write("docs/how-to/row.md", "```sh\n# Not the title\n```\n\n# Row\n\n![An oar](../images/oar.svg)\n")
    table.write("docs/tutorial.md", "# First steps\n\nSee [tables](reference/files.md#tables).\n")
    table.write("docs/index.md", "# Welcome\n")
    table.write("docs/README.md", "# A second front page\n")
    table.write("docs/images/oar.svg", "<svg/>")
    table.write("docs/my-copy.pdf", "A book that nothing links to.")
    table.write("docs/old/.aswritten-site", "{}")
    table.write("docs/old/page.md", "# From an old site\n")


@pytest.fixture(scope="module")
def site(site_of):
    return site_of(a_manual)


def test_its_pages_follow_one_another_in_reading_order(site):
    pages = ["index", "tutorial", "how-to/row", "reference/files"]
    following = [site.words(site.pages[f"manual/{name}.html"].select(".md-footer__title div")[-1]) for name in pages]
    assert following == ["First steps", "Row", "The files & <more", "Inside"]


def test_its_links_images_tables_and_code_work(site):
    assert site.broken_links() == []
    assert site.pages["manual/reference/files.html"].td.text == "1"
    assert "# Not the title" in site.pages["manual/how-to/row.html"].code.text


def test_what_no_page_mentions_is_not_published(site):
    assert "nothing links to" not in site.everything
    assert "From an old site" not in site.everything


def test_a_broken_link_is_located_and_the_old_site_stays(site):
    before = (site.root / "manual/index.html").read_bytes()
    site.table.write("docs/index.md", "# Changed\n\nSee [this](gone.md),\nand [that](tutorial.md#gone).\n")
    outcome = site.table.spawn("docs")
    assert outcome.status == 2
    assert 'docs/index.md:3  the link "gone.md" leads nowhere' in outcome.err
    assert 'index.md:4, the link "tutorial.md#gone"' in outcome.err
    assert (site.root / "manual/index.html").read_bytes() == before

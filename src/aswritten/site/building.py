"""From a Publication and a manual to a finished site in its folder."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.project.cache import Cache
from aswritten.site import folder
from aswritten.site.manual import Manual
from aswritten.site.manual_links import link_up
from aswritten.site.pages import write_pages
from aswritten.site.publication import Publication, fit_to_publish
from aswritten.site.theming import settings_for, with_folder_created, write_html


class Built(NamedTuple):
    """`kept` are the files in the site's folder that someone else put there."""

    pages: int
    kept: list[str]


def build(publication: Publication, manual: Manual, out: Path, cache: Cache, *, private: bool) -> Built:
    """Build in a temporary folder, so that `out` changes only on success."""
    # A private site has passages of the books, so its pages are not cached.
    cache = Cache() if private else cache.beside("pages")
    ours = write_pages(publication if private else fit_to_publish(publication), cache)
    attachments = link_up(manual, ours)
    pages = {**ours.markdown, **{manual.addresses[path]: page.for_mkdocs() for path, page in manual.pages.items()}}
    settings = settings_for(publication.title, [*ours.menu, *manual.navigation()], private=private)
    if publication.live_files:
        settings["extra_css"].append("live/live.css")
        settings["extra_javascript"].append({"path": "live/live.js", "type": "module"})
    with TemporaryDirectory() as scratch:
        write_html(pages, ours.games, settings, built := Path(scratch), cache)
        for address, content in publication.live_files.items():
            with_folder_created(built / address).write_bytes(content)
        for path in attachments:
            if (built / manual.addresses[path]).exists():
                raise Mistake("a page of the manual has the same address as this file", "Rename one.", file=path)
            shutil.copyfile(path, with_folder_created(built / manual.addresses[path]))
        # Without this, GitHub Pages would pass the site through Jekyll.
        (built / ".nojekyll").touch()
        if private:
            # A private site has passages of the books, so keep `git add .` from picking it up, wherever it is built.
            (built / ".gitignore").write_text("*\n")
        return Built(len(pages), folder.install(built, out))

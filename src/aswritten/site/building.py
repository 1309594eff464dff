"""From Markdown pages to a finished site, through MkDocs Material."""

import logging
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.commands import build as mkdocs
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort

from aswritten.core.errors import Mistake
from aswritten.site import folder
from aswritten.site.escaping import as_text
from aswritten.site.manual import Manual
from aswritten.site.navigation import Entry, for_mkdocs
from aswritten.site.pages import write_pages
from aswritten.site.publication import Publication, fit_to_publish

_THEME = Path(__file__).with_name("theme")
_BROKEN_LINK = re.compile(r"Doc file '(.+?)' contains an? (?:\w+ )*link '(.*?)'[,.]")


def build(publication: Publication, manual: Manual, out: Path, *, private: bool) -> int:
    """Build in a temporary folder, so that `out` changes only on success. Returns the number of pages."""
    pages, menu = write_pages(publication if private else fit_to_publish(publication))
    pages |= {manual.address(path): text for path, text in manual.pages.items()}
    with TemporaryDirectory() as scratch:
        markdown, built = Path(scratch, "markdown"), Path(scratch, "built")
        for address, text in pages.items():
            _with_folder_created(markdown / address).write_text(text, encoding="utf-8")
        for path in manual.attachments:
            shutil.copyfile(path, _with_folder_created(markdown / manual.address(path)))
        settings = _settings(publication.title, [*menu, *manual.navigation()], private=private)
        if messages := _run_mkdocs(settings | {"docs_dir": str(markdown), "site_dir": str(built)}):
            raise _as_mistake(messages, manual)
        # Without this, GitHub Pages would pass the site through Jekyll.
        (built / ".nojekyll").touch()
        if private:
            # Wherever it is put, `git add .` must not publish the books.
            (built / ".gitignore").write_text("*\n")
        folder.install(built, out)
    return len(pages)


def _with_folder_created(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _settings(title: str, menu: Sequence[Entry], *, private: bool) -> dict[str, Any]:
    def palette(scheme: str, preference: str, icon: str, label: str) -> dict[str, object]:
        colours = {"scheme": scheme, "primary": "custom", "accent": "custom"}
        return {**colours, "media": f"(prefers-color-scheme: {preference})", "toggle": {"icon": icon, "name": label}}

    return {
        "site_name": str(as_text(title)),
        "nav": for_mkdocs(menu),
        "strict": True,
        # Pages that end in .html open straight from a folder, as well as from any path of a server.
        "use_directory_urls": False,
        "validation": {"links": dict.fromkeys(("anchors", "absolute_links", "unrecognized_links"), "warn")},
        "exclude_docs": "/sitemap.xml\n/assets/**/*.map\n/assets/javascripts/lunr/",
        "plugins": [{"search": {"separator": r"[\s\-_,.:;!?()“”\"/]+"}}],
        "markdown_extensions": ["attr_list", "pymdownx.highlight", "pymdownx.superfences"],
        "extra_css": [f"styles/{sheet.name}" for sheet in sorted((_THEME / "styles").glob("*.css"))],
        "extra": {"private": private, "generator": False},
        "theme": {
            "name": "material",
            "custom_dir": str(_THEME),
            "font": False,
            "favicon": "favicon.svg",
            "icon": {"logo": "material/dice-d20-outline"},
            "features": ["navigation.prune", "navigation.indexes", "navigation.footer", "content.code.copy"],
            "palette": [
                palette("default", "light", "material/weather-night", "Switch to dark"),
                palette("slate", "dark", "material/weather-sunny", "Switch to light"),
            ],
        },
    }


def _run_mkdocs(settings: dict[str, Any]) -> list[str]:
    """Build the site, and return MkDocs' warnings and errors."""
    log, warnings = logging.getLogger("mkdocs"), BufferingHandler(capacity=sys.maxsize)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    try:
        config = MkDocsConfig()
        config.load_dict(settings)
        if faults := [f"{key}: {fault}" for found in config.validate() for key, fault in found]:
            return faults
        # The sitemap and the 404 page would need to know where the site is hosted.
        config.theme.static_templates.clear()
        with suppress(Abort):
            mkdocs.build(config)
    finally:
        log.removeHandler(warnings)
    return [record.getMessage() for record in warnings.buffer]


def _as_mistake(messages: Sequence[str], manual: Manual) -> Mistake:
    matches = filter(None, map(_BROKEN_LINK.match, messages))
    links = [problem for match in matches if (problem := manual.broken_link(match[1], match[2]))]
    if not links:
        return Mistake("the site could not be built, and is left as it was", "\n".join(messages))
    first, *others = links
    also = [f"Also at {other.file.name}:{other.line}, {other.message}." for other in others if other.file]
    advice = "\n".join([first.advice, *also, "The site is left as it was."])
    return Mistake(first.message, advice, file=first.file, line=first.line)

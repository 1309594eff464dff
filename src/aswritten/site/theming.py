"""From Markdown pages to HTML, through MkDocs Material. A page that has not changed is taken from the last build."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import unquote

from aswritten.basics.errors import Mistake
from aswritten.project.cache import Cache
from aswritten.site.escaping import as_text
from aswritten.site.navigation import Entry, for_mkdocs
from aswritten.values.plain_data import grouped
from aswritten.values.wording import short_digest

_THEME = Path(__file__).with_name("theme")
_SEARCH_INDEX = "search/search_index.json"
# MkDocs writes these, but they work only if the site's URL is known, so they are deleted.
_NEED_THE_HOST = "404.html", "sitemap.xml", "sitemap.xml.gz"
# Given to MkDocs in place of a cached page, so that the page stays in the menu but is not built again.
_STAND_IN = "---\ntemplate: blank.html\nsearch: {exclude: true}\n---\n"


class _Themed(NamedTuple):
    html: bytes
    search_entries: list[dict[str, Any]]


def write_html(
    pages: Mapping[str, str], games: Mapping[str, str], settings: dict[str, Any], built: Path, cache: Cache
) -> None:
    """Build the pages into `built`. Each is cached by its Markdown and the settings, which hold the whole menu.

    `games` has the title of the game that a page is about.
    """
    shared = short_digest(repr(settings))
    kept = {address: cache.get((shared, address, text)) for address, text in pages.items()}
    with TemporaryDirectory() as scratch:
        for address, text in pages.items():
            path = with_folder_created(Path(scratch, "docs", address))
            path.write_bytes((_STAND_IN if kept[address] else text).encode())
        _run_mkdocs(settings | {"site_dir": str(built)}, Path(scratch))
    for name in _NEED_THE_HOST:
        (built / name).unlink(missing_ok=True)
    index = json.loads((built / _SEARCH_INDEX).read_bytes())
    entries = grouped((unquote(entry["location"].partition("#")[0]), entry) for entry in index["docs"])
    index["docs"] = []
    for address, text in pages.items():
        name = address.removesuffix(".md") + ".html"
        page = kept[address] or _Themed((built / name).read_bytes(), entries[name])
        if not kept[address]:
            cache.put((shared, address, text), page)
        with_folder_created(built / name).write_bytes(page.html)
        index["docs"] += (_naming(games.get(address, ""), entry) for entry in page.search_entries)
    (built / _SEARCH_INDEX).write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")


def _naming(game: str, entry: dict[str, Any]) -> dict[str, Any]:
    """Add the game to a search entry's title, so that a result shows its game and a search can name the game."""
    return (
        entry
        if escape(game, quote=False) in entry["title"]
        else {**entry, "title": f"{entry['title']} · {escape(game)}"}
    )


def with_folder_created(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def settings_for(title: str, menu: Sequence[Entry], *, private: bool) -> dict[str, Any]:
    def palette(scheme: str, preference: str, icon: str, label: str) -> dict[str, object]:
        colours = {"scheme": scheme, "primary": "custom", "accent": "custom"}
        return {**colours, "media": f"(prefers-color-scheme: {preference})", "toggle": {"icon": icon, "name": label}}

    return {
        "site_name": str(as_text(title)),
        "nav": for_mkdocs(menu),
        "strict": True,
        # Pages that end in .html open straight from a folder, as well as from any path of a server.
        "use_directory_urls": False,
        "exclude_docs": "/sitemap.xml\n/assets/**/*.map\n/assets/javascripts/lunr/",
        "plugins": [{"search": {"separator": r"(?:&[lg]t;|[\s\-_,.:;!?()“”\"/])+"}}],
        "markdown_extensions": ["attr_list", "pymdownx.highlight", "pymdownx.superfences"],
        "extra_css": [f"styles/{sheet.name}" for sheet in sorted((_THEME / "styles").glob("*.css"))],
        "extra_javascript": [f"scripts/{script.name}" for script in sorted((_THEME / "scripts").glob("*.js"))],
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


def _run_mkdocs(settings: dict[str, Any], folder: Path) -> None:
    """Run MkDocs through its settings file and command line only, so that another builder could replace it."""
    # JSON is YAML, as long as nothing in it is written as an escaped pair of surrogates.
    (file := folder / "mkdocs.yml").write_text(json.dumps(settings, ensure_ascii=False), encoding="utf-8")
    command = [sys.executable, "-m", "mkdocs", "build", "--config-file", str(file)]
    plain = os.environ | {"NO_COLOR": "1", "NO_MKDOCS_2_WARNING": "1", "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(command, cwd=folder, env=plain, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        # Progress is marked INFO, and the lines of a traceback are indented.
        said = (line for line in done.stderr.splitlines() if not line.startswith(("INFO", " ", "Traceback")))
        raise Mistake("the site could not be built, and is left as it was", "\n".join(said).strip())

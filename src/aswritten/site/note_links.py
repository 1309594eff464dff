"""Obsidian's [[links]] in the manual's pages, turned into ordinary ones."""

import os
import re
from pathlib import Path
from urllib.parse import quote

from bs4 import Tag

from aswritten.books.obsidian import SHOWN, TARGET
from aswritten.books.typography import heading_key
from aswritten.site.manual import Manual

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp")


def link_notes(manual: Manual) -> None:
    """A link to nothing that is published stays as plain words, since people link to notes before they write them."""
    for path, page in manual.pages.items():
        for tag in page.body.select(f"[{TARGET}]"):
            name, *headings = str(tag.attrs.pop(TARGET)).split("#")
            shown = str(tag.attrs.pop(SHOWN, ""))
            file = _file_called(name.strip(), path, manual) if name else path
            address = quote(Path(os.path.relpath(file, path.parent)).as_posix()) if file else ""
            if tag.name == "img" and file and file.suffix.lower() in _PICTURES:
                _show_picture(tag, address, shown)
                continue
            if tag.name == "img":
                # An embedded note or file is linked to, and not copied in.
                tag.replace_with(tag := page.body.new_tag("a", string=shown or name or " > ".join(headings)))
            if file:
                tag["href"] = address + _anchor(manual, file, headings)
            else:
                tag.unwrap()


def _file_called(name: str, page: Path, manual: Manual) -> Path | None:
    """Any file whose path ends with the name, in any case. One beside the page comes first, then the least deep."""
    wanted = Path(os.path.normpath(page.parent / name)).as_posix() if name.startswith(".") else "/" + name.lstrip("/")
    endings = wanted.casefold(), f"{wanted.casefold()}.md"
    found = (file for file in manual.addresses if file.as_posix().casefold().endswith(endings))
    return min(found, key=lambda file: (file.parent != page.parent, len(file.parts), file), default=None)


def _anchor(manual: Manual, file: Path, headings: list[str]) -> str:
    """The #anchor of the last heading that a link names. It is "" for a block, or a heading that does not exist."""
    tags = manual.pages[file].body.select("h1, h2, h3, h4, h5, h6") if headings and file in manual.pages else []
    return next((f"#{tag['id']}" for tag in tags if heading_key(tag.get_text()) == heading_key(headings[-1])), "")


def _show_picture(tag: Tag, address: str, shown: str) -> None:
    """Embed a picture. `shown` follows the `|` in `![[map.png|A map|300]]`: a description, a size, or both."""
    description, _, last = shown.rpartition("|")
    size = re.fullmatch(r"([0-9]+)(?:x[0-9]+)?", last.strip())
    tag.attrs = {"src": address, "alt": description if size else shown} | ({"width": size[1]} if size else {})

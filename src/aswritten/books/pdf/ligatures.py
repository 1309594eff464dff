"""Ligatures that a subset font only names, such as `f_f`. PDFium gives their bare codes, so "effect" reads "e!ect"."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from aswritten.books.pdf.resources import Resources, entry, listed
from aswritten.values.plain_data import grouped

# A glyph name that spells out its letters, such as "/f_f_i", perhaps with a variant's suffix, as in "/f_i.alt".
_NAME = re.compile(r"/([A-Za-z](?:_[A-Za-z])*)(?:\..*)?")
# TeX's bitmap fonts name each glyph by its place in one of two fixed encodings.
_TEX = {f"/a{first + n}": text for first in (11, 27) for n, text in enumerate(["ff", "fi", "fl", "ffi", "ffl"])}
_DEEPEST_FORM = 3


class Ligatures:
    def __init__(self, resources: Resources, page: int) -> None:
        self._resources, self._page = resources, page

    @cached_property
    def _by_code(self) -> dict[tuple[str, int], list[str]]:
        try:
            return grouped(_names(self._resources.pages[self._page], _DEEPEST_FORM))
        except Exception:  # pypdf raises many error types for a damaged font. Its page's ligatures stay unread.
            return {}

    def spelling(self, font: str, code: int) -> str | None:
        # Two subsets of one font may use a code for different glyphs, and PDFium does not say which this is.
        names = {*self._by_code.get((font, code), ())}
        name = names.pop() if len(names) == 1 else ""
        return found[1].replace("_", "") if (found := _NAME.fullmatch(name)) else _TEX.get(name)


def _names(holder: Any, depth: int) -> Iterator[tuple[tuple[str, int], str]]:
    for font in listed(holder, "/Font"):
        code = 0
        for item in entry(entry(font, "/Encoding"), "/Differences"):
            if isinstance(item, str):
                yield (font.get("/BaseFont", "/")[1:].rpartition("+")[2], code), item
            code = code + 1 if isinstance(item, str) else int(item)
    for form in listed(holder, "/XObject") if depth else ():
        yield from _names(form, depth - 1)

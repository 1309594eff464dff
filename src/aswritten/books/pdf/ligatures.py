"""Ligatures that a subset font only names, such as `f_f`. PDFium gives their bare codes, so "effect" reads "e!ect"."""

import io
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pypdfium2 import raw

from aswritten.values.plain_data import grouped

# Letters joined by underscores, perhaps with a suffix for the variant.
_NAME = re.compile(r"/([A-Za-z](?:_[A-Za-z])*)(?:\..*)?")
# TeX's bitmap fonts name each glyph by its place in one of two fixed encodings.
_TEX = {f"/a{first + n}": text for first in (11, 27) for n, text in enumerate(["ff", "fi", "fl", "ffi", "ffl"])}
_DEEPEST_FORM = 3


class Ligatures:
    """Reads the fonts' lists of names with pypdf, which most books never need."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._by_page: dict[int, dict[tuple[str, int], list[str]]] = {}

    def spelling(self, page: int, font: str, code: int) -> str | None:
        if page not in self._by_page:
            try:
                self._by_page[page] = grouped(_names(self._pages[page], _DEEPEST_FORM))
            except Exception:  # pypdf raises all kinds for a damaged font. Its quotes then fail.
                self._by_page[page] = {}
        # Two subsets of one font may use a code for different glyphs, and PDFium does not say which this is.
        names = {*self._by_page[page].get((font, code), ())}
        name = names.pop() if len(names) == 1 else ""
        return found[1].replace("_", "") if (found := _NAME.fullmatch(name)) else _TEX.get(name)

    @cached_property
    def _pages(self) -> Any:
        import pypdf

        # PDFium's copy is repaired and decrypted.
        self._document.save(copy := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
        return pypdf.PdfReader(copy).pages


def _names(holder: Any, depth: int) -> Iterator[tuple[tuple[str, int], str]]:
    resources = _entry(holder, "/Resources")
    for font in (font.get_object() for font in _entry(resources, "/Font").values()):
        code = 0
        for item in _entry(_entry(font, "/Encoding"), "/Differences"):
            if isinstance(item, str):
                yield (font.get("/BaseFont", "/")[1:].rpartition("+")[2], code), item
            code = code + 1 if isinstance(item, str) else int(item)
    for form in _entry(resources, "/XObject").values() if depth else ():
        yield from _names(form.get_object(), depth - 1)


def _entry(holder: Any, key: str) -> Any:
    return holder[key] if isinstance(holder, dict) and key in holder else {}

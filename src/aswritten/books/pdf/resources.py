"""A page's fonts and graphics settings, of which PDFium tells too little. They are read with pypdf."""

import io
from functools import cached_property
from typing import Any

from pypdfium2 import raw


class Resources:
    def __init__(self, document: Any) -> None:
        self._document = document

    @cached_property
    def pages(self) -> Any:
        import pypdf

        # Give pypdf a copy saved by PDFium and not the original file, since that copy is repaired and decrypted.
        self._document.save(copy := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
        return pypdf.PdfReader(copy).pages

    def may_recolour(self, page: int) -> bool:
        """Whether ink could differ from the colour that PDFium reports for it.

        A transfer function changes every colour as it is drawn, and a Type 3 font can paint itself in any.
        """
        try:
            settings, fonts = (listed(self.pages[page], kind) for kind in ("/ExtGState", "/Font"))
            transfers = (each[key] for each in settings for key in ("/TR", "/TR2") if key in each)
            is_transferred = any(transfer not in ("/Identity", "/Default") for transfer in transfers)
            return is_transferred or any(entry(font, "/Subtype") == "/Type3" for font in fonts)
        except Exception:  # pypdf raises many error types for a damaged page. True gets it checked by rendering.
            return True


def listed(holder: Any, kind: str) -> list[Any]:
    """The resources of one kind that a page or a form lists."""
    return [each.get_object() for each in entry(entry(holder, "/Resources"), kind).values()]


def entry(holder: Any, key: str) -> Any:
    return holder[key] if isinstance(holder, dict) and key in holder else {}

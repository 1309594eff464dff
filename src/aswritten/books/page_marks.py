"""Recognising page numbers and running heads from their text alone."""

import re

# "Page 3", and what a browser prints in the margins: the address with the page, and the date with the title.
_PAGE_MARK = re.compile(r"(?i)(?:page |\w+://\S+ )\d+(?: ?(?:of|/) ?\d+)?|\d+[/.]\d+[/.]\d+, \d+:\d\d.*")
_PAGE_NUMBER = re.compile(r"^\d{1,5}\b|(?<!: )(?<!of )(?<!/)(?<!/ )\b\d{1,5}(?=$| ?(?:of|/) ?\d+$)")


def is_page_mark(text: str, page: int) -> bool:
    return bool(_PAGE_MARK.fullmatch(text.strip())) or text.strip("-–— ") == str(page)


def running_pattern(text: str, page: int) -> str:
    """A line with its number made relative to the page, so that a header or footer is equal on every page."""
    return _PAGE_NUMBER.sub(lambda number: f"#{int(number[0]) - page}", text.strip("-–—| ").casefold())

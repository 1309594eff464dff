"""Plain text. Form feeds, if it has any, end its pages."""

import re
from collections import Counter
from collections.abc import Iterable

from aswritten.books.lines import RUNNING, LeftOut, Line, Reading
from aswritten.books.page_marks import is_page_mark, running_pattern

_MARGIN_LINES = 2


def read_plain(text: str) -> Reading:
    if "\f" not in text:
        return Reading([Line(line) for line in text.split("\n")])
    pages = [page.strip().split("\n") for page in text.split("\f")]
    patterns = [
        {index: running_pattern(line, page) for index, line in _top_and_bottom(lines)}
        for page, lines in enumerate(pages, 1)
    ]
    seen = Counter(pattern for on_page in patterns for pattern in set(on_page.values()))
    enough = max(2, min(6, len(pages) // 2))
    reading = Reading()
    offsets = [_offset(each for each in on_page.values() if seen[each] >= enough) for on_page in patterns]
    offset = next((each for each in offsets if each is not None), 0)
    for page, (lines, on_page) in enumerate(zip(pages, patterns, strict=True), 1):
        # A page with no printed number continues the count of the page before. Pages before page 1 get no number.
        offset = offset if (own := offsets[page - 1]) is None else own
        printed = str(page + offset) if page + offset > 0 else None
        for index, line in enumerate(lines):
            repeats = index in on_page and seen[on_page[index]] >= enough and not line.rstrip().endswith(".")
            if repeats or (index in on_page and is_page_mark(line, page)):
                reading.left_out.append(LeftOut(RUNNING, line.strip()))
            else:
                reading.lines.append(Line(line, page=page, printed_page=printed))
    return reading


def _offset(patterns: Iterable[str]) -> int | None:
    """What a page's printed number adds to its place in the file, going by its running heads and feet."""
    return next((int(found[1]) for pattern in patterns if (found := re.search(r"#(-?\d+)", pattern))), None)


def _top_and_bottom(lines: list[str]) -> list[tuple[int, str]]:
    filled = [(index, line) for index, line in enumerate(lines) if line.strip()]
    return filled[:_MARGIN_LINES] + filled[-_MARGIN_LINES:]

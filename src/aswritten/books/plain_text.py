"""Plain text. Form feeds, if it has any, end its pages."""

from collections import Counter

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
    for page, (lines, on_page) in enumerate(zip(pages, patterns, strict=True), 1):
        for index, line in enumerate(lines):
            repeats = index in on_page and seen[on_page[index]] >= enough and not line.rstrip().endswith(".")
            if repeats or (index in on_page and is_page_mark(line, page)):
                reading.left_out.append(LeftOut(RUNNING, line.strip()))
            else:
                reading.lines.append(Line(line, page=page))
    return reading


def _top_and_bottom(lines: list[str]) -> list[tuple[int, str]]:
    filled = [(index, line) for index, line in enumerate(lines) if line.strip()]
    return filled[:_MARGIN_LINES] + filled[-_MARGIN_LINES:]

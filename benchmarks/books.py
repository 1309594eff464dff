"""Whole books: a second `check` costs about what it does for a page, and a first grows no faster than the book."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF

from benchmarks.measuring import Cost, Figure, cost
from benchmarks.size import SENTENCES_ON_A_PAGE, generate, sentence

QUOTES = 30
TURNS = 5


def _project(root: Path, form: str, pages: int) -> Path:
    generate(root, QUOTES, pages, QUOTES)
    if form == "PDF":
        (root / "sources/book.md").unlink()
        _typeset(pages).output(str(root / "sources/book.pdf"))
    return root


def _typeset(pages: int) -> FPDF:
    """The generated book in two columns, with a running head, page numbers and no bookmarks."""
    document = FPDF(unit="pt", format="letter")
    for page in range(pages):
        document.add_page()
        document.set_font("times", "B", 16)
        document.text(60, 90, f"Page {page}")
        document.set_font("times", size=10)
        document.text(60, 40, "The Book of Wagons")
        document.text(300, 760, str(page + 1))
        numbers = range(page * SENTENCES_ON_A_PAGE, (page + 1) * SENTENCES_ON_A_PAGE)
        for index, line in enumerate(textwrap.wrap(" ".join(map(sentence, numbers)), 50)):
            document.text(60 + 260 * (index // 40), 110 + 12 * (index % 40), line)
    return document


def _check(root: Path) -> Cost:
    return cost(root, "aswritten", "check", repeats=1, XDG_CACHE_HOME=str(root / ".cache"))


def whole_books() -> Iterator[Figure]:
    for form, pages in {"PDF": 300, "Markdown": 20_000 // SENTENCES_ON_A_PAGE}.items():
        with TemporaryDirectory() as scratch:
            page, tenth, whole = (_project(Path(scratch, str(n)), form, n) for n in (1, pages // 10, pages))
            small, large = _check(tenth), _check(whole)
            _check(page)
            # Turn about, so that a slow spell of the machine falls on both.
            turns = [[_check(root).seconds for root in (whole, page)] for _ in range(TURNS)]
        again = [*map(min, zip(*turns, strict=True))]
        name = f"{pages} pages of {form}"
        yield Figure(f"a second check, {name} over one", *again, "s", at_most=1.5)
        yield Figure(f"a first check, {name} over {pages // 10}, time", large.seconds, small.seconds, "s", at_most=10)
        yield Figure("the same, memory", large.megabytes, small.megabytes, "MB", at_most=10)

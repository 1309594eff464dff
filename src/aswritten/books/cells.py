"""A quote that is written as a table's row, with `|` between its cells, must have each cell in its column.

These functions compare gaps: the text between two words. The book's cells are parted by `|`, or in plain text by tabs.
"""

import re

_RULE_UNDER_A_HEADER = re.compile(r"\n[ |:]*\|[ |:]*-[-|: ]*(?=\n)")


def without_header_rule(gap: str) -> str:
    return _RULE_UNDER_A_HEADER.sub("", gap)


def is_row(line: str) -> bool:
    """Whether a line is a row of a table. A tab that only indents it, or follows a bullet, does not make it one."""
    return "|" in line or bool(re.search(r"\w[^\t]*\t.*\w", line))


def has_an_empty_cell(quote: str) -> bool:
    return bool(re.search(r"\|[^\S\n]*\|", quote))


def same_borders(book: str, quote: str) -> bool:
    """Whether the text between two words has the same cell borders in the book as in the quote."""
    book, quote = without_header_rule(book), without_header_rule(quote)
    if "\n" not in book:
        return _borders(book) == quote.count("|")
    if "\n" not in quote:
        return (
            quote.count("|") in (book.count("|"), _empty_at_end(book) + _empty_at_start(book) + 2) or "|" not in quote
        )
    return _empty_at_end(quote) <= _empty_at_end(book) and _empty_at_start(quote) == _empty_at_start(book)


def same_empty_edges(book: tuple[str, str], quote: tuple[str, str]) -> bool:
    """Whether the book has the empty cells that the quote shows before its first word and after its last."""
    return _empty_at_start(quote[0]) <= _empty_at_start(book[0]) and _empty_at_end(quote[1]) <= _empty_at_end(book[1])


def _borders(gap: str) -> int:
    return gap.count("|") or gap.count("\t")


def _empty_at_start(gap: str) -> int:
    return _empty(gap.rpartition("\n")[2], "\n" in gap)


def _empty_at_end(gap: str) -> int:
    return _empty(gap.partition("\n")[0], "\n" in gap)


def _empty(gap: str, at_edge_of_row: bool) -> int:
    """How many empty cells this text stands for. Unlike a row with `|`, a row with tabs has no border at its edges."""
    return gap.count("\t") if at_edge_of_row and "|" not in gap else max(0, _borders(gap) - 1)

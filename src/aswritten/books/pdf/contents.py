"""A contents page only repeats the headings, so it has no sentences to test."""

from aswritten.books.lines import LeftOut
from aswritten.books.pdf.printed_lines import PrintedLine
from aswritten.books.typography import heading_key
from aswritten.values.plain_data import grouped

# One or two may match by chance, as "Round 2" does if "Round" is on page 2.
_FEWEST_ENTRIES = 3


def without_contents(lines: list[PrintedLine]) -> tuple[list[PrintedLine], list[LeftOut]]:
    """Leave out each line that is a heading and then its page's number. Any other may be from a list of prices."""
    headings = {heading_key(line.text + line.page.printed) for line in lines if line.level}
    on_page = grouped((line.page, line) for line in lines if heading_key(line.text) in headings)
    entries = {line: None for found in on_page.values() if len(found) >= _FEWEST_ENTRIES for line in found}
    kept = [line for line in lines if line not in entries]
    return kept, [LeftOut("a line of the contents", line.text) for line in entries]

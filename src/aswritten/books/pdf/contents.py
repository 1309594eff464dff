"""A contents page only repeats the headings, so it has no sentences to test."""

from aswritten.books.lines import LeftOut
from aswritten.books.pdf.printed_lines import PrintedLine
from aswritten.books.typography import heading_key
from aswritten.values.plain_data import grouped

# A page needs this many entries to be a contents page. "Round 2" matches by chance if "Round" is on page 2.
_FEWEST_ENTRIES = 3


def without_contents(lines: list[PrintedLine]) -> tuple[list[PrintedLine], list[LeftOut]]:
    """Leave out lines that are a heading plus its page number. Other lines that end in a number may be prices."""
    headings = {heading_key(line.text + line.page.printed) for line in lines if line.level}
    on_page = grouped((line.page, line) for line in lines if heading_key(line.text) in headings)
    entries = {line: None for found in on_page.values() if len(found) >= _FEWEST_ENTRIES for line in found}
    kept = [line for line in lines if line not in entries]
    return kept, [LeftOut("a line of the contents", line.text) for line in entries]

"""Printed lines as paragraphs. A sidebar, caption, table or footnote that breaks into one is put after it."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from aswritten.books.lines import Line
from aswritten.books.pdf.pieces import Style, ends_in_a_stop
from aswritten.books.pdf.printed_lines import PrintedLine
from aswritten.books.sentence_breaks import starts_in_lower_case
from aswritten.values.plain_data import grouped

_AFTER_A_WORD = r"(?:(?<=[^\W\d_]{3})|(?<=[.,;:”]))"
_LONGEST_INTERRUPTION = 150


def paragraphs(lines: list[PrintedLine], body: Style) -> Iterator[Line]:
    """The book's lines, with an empty line put between paragraphs."""
    _remove_footnote_marks(lines, body)
    leading = _leading(lines, body)
    above = None
    for line in _interruptions_put_after(lines, body):
        if above and _starts_paragraph(above, line, leading):
            yield Line("", page=above.page.number, in_sidebar=above.in_sidebar, printed_page=above.page.printed)
        wrapped = above is not None and _is_full(above, line)
        for part in line.text.split("\n"):
            yield Line(part, line.level, line.page.number, line.in_sidebar, wrapped, line.page.printed)
        above = line


def _leading(lines: Sequence[PrintedLine], body: Style) -> float:
    """The usual step from one line of a paragraph to the next, in ems."""
    pairs = itertools.pairwise(line.piece for line in lines)
    steps = Counter(round(low.baseline - high.baseline) for high, low in pairs if high.style == low.style == body)
    common = [step for step, count in steps.items() if step > 0 and count > steps.total() / 5]
    return min(common) / body.size if common else 1.2


def _remove_footnote_marks(lines: Sequence[PrintedLine], body: Style) -> None:
    """A raised number after a word is no part of the sentence, if a note on that page starts with it."""
    for on_page in grouped((line.page, line) for line in lines).values():
        small = (line.text for line in on_page if line.piece.size < body.size)
        notes = {found[0] for text in small if (found := re.match(r"\d+", text))}
        for line in on_page:
            for number in notes.intersection(re.findall(r"\^(\d+)", line.text)):
                line.text = re.sub(rf"{_AFTER_A_WORD}\^{number}(?!\d)", "", line.text)


def _is_main_text(line: PrintedLine, body: Style) -> bool:
    style = line.piece.style
    is_like_body = abs(style.size / body.size - 1) < 0.04 and (style.family == body.family or line.piece.is_mixed)
    return is_like_body and not (line.level or line.in_sidebar or line.is_table_row)


def _interruptions_put_after(lines: list[PrintedLine], body: Style) -> Iterator[PrintedLine]:
    held: list[PrintedLine] = []
    runs = [(is_main, [*run]) for is_main, run in itertools.groupby(lines, lambda line: _is_main_text(line, body))]
    for index, (is_main, run) in enumerate(runs):
        if is_main:
            for line, following in itertools.zip_longest(run, run[1:]):
                yield line
                if held and following and ends_in_a_stop(line.text) and not _is_full(line, following):
                    yield from held
                    held = []
        elif 0 < index < len(runs) - 1 and _interrupts(runs[index - 1][1][-1], run, runs[index + 1][1][0]):
            for line in run:
                line.in_sidebar = True
            held += run
        else:
            yield from held + run
            held = []
    yield from held


def _interrupts(before: PrintedLine, run: list[PrintedLine], after: PrintedLine) -> bool:
    if before.text.endswith(":") or len(run) > _LONGEST_INTERRUPTION:
        return False
    if ends_in_a_stop(before.text):
        # Smaller type that comes between two lines, such as a footnote, need not end the paragraph.
        is_smaller = all(line.piece.size < before.piece.size and not line.level for line in run if not line.in_sidebar)
        return is_smaller and before.room < before.piece.size and not any(line.is_table_row for line in run)
    # A line in another font still belongs to the paragraph if it is spaced like the other lines.
    step = run[0].piece.baseline - before.piece.baseline
    if 0 < step < 1.5 * before.piece.size and not (run[0].in_sidebar or run[0].level or run[0].is_table_row):
        return False
    opens_section = run[-1].level and not run[-1].in_sidebar
    has_heading = any(line.level and not line.in_sidebar for line in run)
    return not opens_section and (starts_in_lower_case(after.text) or (_is_full(before, after) and not has_heading))


def _is_full(above: PrintedLine, line: PrintedLine) -> bool:
    """Whether the next word had no room on the line above. Some programs break a line early to even out the edge."""
    word = (len(line.text.split(" ")[0]) + 1) * line.piece.width / len(line.text)
    return above.room - word < 0.2 * (above.piece.width + above.room)


def _starts_paragraph(above: PrintedLine, line: PrintedLine, leading: float) -> bool:
    if above.is_table_row or line.is_table_row or above.in_sidebar != line.in_sidebar:
        return True
    step = line.piece.baseline - above.piece.baseline
    if abs(line.piece.size - above.piece.size) > 0.12 * above.piece.size:
        return not (starts_in_lower_case(line.text) and 0 < step < 1.5 * above.piece.size)
    if starts_in_lower_case(line.text) and not ends_in_a_stop(above.text):
        return False
    is_below = above.page == line.page and line.piece.left < above.piece.right and above.piece.left < line.piece.right
    is_indented = is_below and line.piece.left - above.piece.left > 0.6 * line.piece.size and ends_in_a_stop(above.text)
    # Extra space above a line starts a paragraph. But a gap of four times the type size or more, under a full line,
    # is taken for a picture or a sidebar in the middle of one paragraph.
    is_spaced = is_below and step > (leading + 0.25) * line.piece.size
    return is_indented or (is_spaced and (step < 4 * line.piece.size or not _is_full(above, line)))

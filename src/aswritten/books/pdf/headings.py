"""Which lines of a PDF are headings: those that its bookmarks name, and those that their type sets apart."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from aswritten.books.headings import LONGEST_HEADING, unnumbered
from aswritten.books.pdf.pdfium import Bookmark
from aswritten.books.pdf.pieces import LARGER, Style, chains, ends_in_a_stop
from aswritten.books.pdf.printed_lines import PrintedLine
from aswritten.books.sentence_breaks import starts_in_lower_case
from aswritten.books.typography import BULLETS, heading_key
from aswritten.values.plain_data import grouped

Look = tuple[float, bool, bool, bool]
_MOST_LINES = 4
_MOST_WORDS, _MOST_WORDS_AT_TEXT_SIZE = 20, 10
_PICTURE = 6
# A bookmarked heading's level is its depth in the PDF's bookmarks times this. That leaves levels in between for
# headings that have no bookmark and are recognised only by their font.
_LEVELS_IN_A_DEPTH = 100
_RULE = re.compile(
    r"(?i)(?!(?:wh\w+|how)\b).*?\b"
    r"(?:must|may|never|always|cannot|can[’']t|do not|don[’']t|at (?:most|least)|(?:more|less|fewer) than)\b"
)
# "Loading a raft", "How to row" and "End of the game" have no verb that could make them a rule.
_TITLE = re.compile(r"(?i)[\W\d]*(?:\w+ing |wh\w+ |how |(?:the )?\w+ (?:of|on|and|or|in|for) (?:the |an? )?\w+$)")
_CAPTION = re.compile(r"(?i)(?:figure|fig\.|map) \d")


def with_headings(lines: list[PrintedLine], bookmarks: Sequence[Bookmark], body: Style) -> list[PrintedLine]:
    """The lines, with each heading given its level. A heading that wraps is joined into one line."""
    by_type = dict(_by_type(lines, body))
    marked = _by_bookmark(lines, bookmarks, by_type)
    looks = {index: _look(lines[index], body) for index in (*by_type, *marked)}
    levels = _levels(looks, marked)
    result, index = [], 0
    while index < len(lines):
        line, length = lines[index], 1
        if index in marked:
            length, bookmark = marked[index]
            printed = _text(lines[index : index + length])
            # Of the bookmark and the printed heading, keep the longer, since only one may have the section's number.
            line.text = max(bookmark.title, printed, key=lambda title: len(heading_key(title)))
            line.level = bookmark.depth * _LEVELS_IN_A_DEPTH
        elif index in by_type:
            length = next((n for n in range(1, by_type[index]) if index + n in marked), by_type[index])
            line.text, line.level = _text(lines[index : index + length]), levels[looks[index]]
        result.append(line)
        if line.level and index not in marked and _may_be_a_rule(lines, index, length, body):
            result.append(replace(line, level=0))
        index += length
    return result


def _text(lines: Sequence[PrintedLine]) -> str:
    return re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", "\n".join(line.text for line in lines)).replace("\n", " ")


def _look(line: PrintedLine, body: Style) -> Look:
    """A sort key for how prominent a line's type is. Larger headings sort later, and plain capitals come first.

    A line with a stop may be only a step or a rule, so it does not end a section whose heading has the same type.
    """
    style = line.piece.style
    is_title = style.size > LARGER * body.size or not line.text.endswith(".")
    return 0 if style == body else round(style.size * 2) / 2, style.bold, not style.italic, is_title


def _by_type(lines: list[PrintedLine], body: Style) -> Iterator[tuple[int, int]]:
    """The headings that their font gives away: for each, the index of its first line and its number of lines."""
    runs = []
    for first, *rest in chains(range(len(lines)), lambda run, index: _wraps(lines[run[-1]], lines[index], body)):
        end = first + 1 + len(rest)
        run, before = lines[first:end], lines[first - 1] if first else None
        after = lines[end] if end < len(lines) else None
        if len(run) <= _MOST_LINES and _reads_as_a_heading(run, before, after, body):
            runs.append((run[0].piece.style, (first, len(run), _is_surely_a_heading(run, before, body))))
    for style, found in grouped(runs).items():
        # If most candidates in a font are surely headings, accept the others in that font too. They may be in doubt
        # only because a picture or a page break hides the spacing above them.
        is_known = style != body and sum(is_sure for *_, is_sure in found) >= max(3, 0.6 * len(found))
        yield from ((index, length) for index, length, is_sure in found if is_sure or is_known)


def _stands_out(line: PrintedLine, body: Style) -> bool:
    style = line.piece.style
    if line.is_table_row or style.size < 0.65 * body.size:
        return False
    in_capitals = line.text.isupper() and sum(map(str.isalpha, line.text)) > 2
    differs = in_capitals or (style.bold and not body.bold) or (style[1:] != body[1:] and style.size >= body.size)
    return style.size > LARGER * body.size or (differs and not line.piece.is_mixed)


def _wraps(above: PrintedLine, line: PrintedLine, body: Style) -> bool:
    would_have_fitted = line.piece.width < above.room
    is_close = 0 < _step(above, line) < (1.5 if would_have_fitted else 1.7) * line.piece.size
    return is_close and above.piece.style == line.piece.style and _stands_out(above, body) and _stands_out(line, body)


def _reads_as_a_heading(
    run: list[PrintedLine], before: PrintedLine | None, after: PrintedLine | None, body: Style
) -> bool:
    text, piece = _text(run), run[0].piece
    words = len(text.split())
    # Some books end headings in a full stop. Allow that for a line set apart that is numbered or in Title Case.
    is_named = unnumbered(text) != heading_key(text) or not (text.isupper() or _is_in_sentence_case(text))
    is_apart = before is None or ends_in_a_stop(before.text) or _step(before, run[0]) > 1.55 * piece.size
    stops = (",", ";") if is_named and is_apart and not run[1:] else (".", ",", ";")
    is_sentence = (text.rstrip('"”’)').endswith(stops) and words > 2) or text[0] in BULLETS + "—–"
    if not _stands_out(run[0], body) or is_sentence or len(text) > LONGEST_HEADING or sum(map(str.isalpha, text)) < 2:
        return False
    if piece.size > LARGER * body.size:
        goes_on = after and after.piece.style == piece.style and starts_in_lower_case(after.text)
        return words <= _MOST_WORDS and not goes_on
    # A line in the body's own size may be just emphasis or a caption, so to be a heading it must read like a title.
    is_title = words <= _MOST_WORDS and not (text.endswith(stops) or starts_in_lower_case(text))
    is_a_rule = _states_a_value(text) or _is_worded_as_a_rule(text)
    return is_title and not (is_a_rule or _CAPTION.match(text)) and after is not None and _leads(run[-1], after, body)


def _is_surely_a_heading(run: list[PrintedLine], before: PrintedLine | None, body: Style) -> bool:
    piece, is_short = run[0].piece, len(_text(run).split()) <= _MOST_WORDS_AT_TEXT_SIZE
    is_under_a_picture = before is not None and _step(before, run[0]) > _PICTURE * body.size and not piece.style.bold
    return piece.size > LARGER * body.size or (is_short and not is_under_a_picture and _opens(before, run[0], body))


def _step(above: PrintedLine, line: PrintedLine) -> float:
    """How far a line is below the one above it. This is 0 at the top of a new column or page."""
    return max(0, line.piece.baseline - above.piece.baseline) if above.page == line.page else 0


def _opens(before: PrintedLine | None, line: PrintedLine, body: Style) -> bool:
    if before is None or _step(before, line) > 1.55 * line.piece.size or before.piece.size > LARGER * body.size:
        return True
    is_bold = line.piece.style.bold
    if _step(before, line):
        return (ends_in_a_stop(before.text) or before.is_table_row) and (is_bold or line.text.isupper())
    return is_bold or ends_in_a_stop(before.text) or before.room > line.piece.width / 2


def _leads(line: PrintedLine, after: PrintedLine, body: Style) -> bool:
    goes_on = after.piece.style == line.piece.style != body and 0 < _step(line, after) < 1.5 * line.piece.size
    return not (goes_on or starts_in_lower_case(after.text))


def _is_worded_as_a_rule(text: str) -> bool:
    return len(text.split()) > 3 and bool(_RULE.match(text)) and not text.endswith("?")


def _may_be_a_rule(lines: list[PrintedLine], index: int, length: int, body: Style) -> bool:
    """Whether a heading might really be a rule in bold. It is then kept as a sentence too, so coverage counts it.

    A line of body size is taken for no rule if it is in Title Case, or if it is both worded like a title and nearer to
    the text below than to the text above.
    """
    line = lines[index]
    has_a_stop = line.text.endswith(".") and len(line.text.split()) > 2
    if has_a_stop or line.piece.size > LARGER * body.size:
        return has_a_stop or _is_worded_as_a_rule(line.text)
    is_a_clause = len(line.text.split()) > 2 and _is_in_sentence_case(line.text) and not line.text.endswith("?")
    above, below = _step(lines[index - 1], line), _step(*lines[index + length - 1 : index + length + 1])
    return is_a_clause and (not _TITLE.match(line.text) or (index > 0 and 0 < above < 1.1 * below))


def _is_in_sentence_case(text: str) -> bool:
    return any(word.islower() and len(word) > 3 for word in text.split())


def _states_a_value(text: str) -> bool:
    """Whether a line is like "Speed: 4" or "Damage = 2d6". That is a rule, and must not be taken for a heading."""
    return bool(re.search(r"[={}<>]|: *[-+]?\d|\w \d+d\d|[+±]\d|:$", text))


def _by_bookmark(
    lines: list[PrintedLine], bookmarks: Sequence[Bookmark], by_type: dict[int, int]
) -> dict[int, tuple[int, Bookmark]]:
    """The headings that bookmarks point to: by the index of each one's first line, its length and its bookmark."""
    on_page = grouped((line.page.number, index) for index, line in enumerate(lines))
    keys = [heading_key(line.text) for line in lines] if bookmarks else []
    found: dict[int, tuple[int, Bookmark]] = {}
    page = 1
    for bookmark in (bookmark for bookmark in bookmarks if heading_key(bookmark.title)):
        title, page = heading_key(bookmark.title), bookmark.page or page
        # A bookmark that was set just before a page break points to the page before its heading.
        near = [index for number in (page, page + 1) for index in on_page[number] if index not in found]
        exact = {index: length for index in near if (length := _lines_spelling(title, keys, index))}
        exact = {i: n for i, n in exact.items() if i in by_type or _stands_alone(lines, i, n)}
        bare = unnumbered(bookmark.title)
        reworded = {i: n for i in near if (n := by_type.get(i)) and bare == unnumbered(_text(lines[i : i + n]))}
        if lengths := exact or (reworded if bare else {}):
            index = min(lengths, key=lambda i: (i not in by_type, lines[i].page.number, -lines[i].piece.size))
            found[index] = lengths[index], bookmark
    return found


def _lines_spelling(title: str, keys: list[str], start: int) -> int:
    spelt = ""
    for length, key in enumerate(keys[start : start + _MOST_LINES], 1):
        spelt += key
        if not key or not title.startswith(spelt):
            break
        if spelt == title:
            return length
    return 0


def _stands_alone(lines: list[PrintedLine], index: int, length: int) -> bool:
    """Whether these lines stand by themselves, and are not the end of a paragraph that has the heading's words."""
    first, last = lines[index], lines[index + length - 1]
    return not (first.is_table_row or starts_in_lower_case(first.text) or last.text.endswith((".", ",", ";")))


def _levels(looks: dict[int, Look], marked: dict[int, tuple[int, Bookmark]]) -> dict[Look, int]:
    """The heading level for each font. One that bookmarked headings use gets their level, and the rest rank by size."""
    depths = grouped((looks[index], bookmark.depth) for index, (_, bookmark) in marked.items())
    levels, lowest = {}, 0
    for look in sorted({*looks.values()}, reverse=True):
        if look in depths:
            levels[look] = Counter(depths[look]).most_common(1)[0][0] * _LEVELS_IN_A_DEPTH
            lowest = max(lowest, max(depths[look]) * _LEVELS_IN_A_DEPTH)
        else:
            levels[look] = lowest = lowest + 2
    return levels

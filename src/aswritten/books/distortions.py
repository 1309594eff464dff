"""How a quote whose words are all in the book can still say something else."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from aswritten.books.cells import is_row
from aswritten.books.language import has_a_foreign_denial
from aswritten.books.qualifiers import Qualifier, bearing_on, just_after, qualifiers
from aswritten.books.typography import WORD, Span

_LIST_NUMBER = re.compile(r"\W*(?:\d{1,2}[.)]\s)?\W*")
_POINTS_AHEAD = re.compile(r"(?i)\b(?:following|follows|these|below)\b")
_NEAR_THE_COLON = 7
_OPENS_A_RELATIVE_CLAUSE = re.compile(r"(?i)\b(?:that|who|which)\s+(?:\w+\s+)?$")
_SENDS_TO_A_TABLE = re.compile(r"(?is),.*\b(?:on|use|see|consult)\s+(?:the|this)\s+(?:\w+\s+){0,2}(?:table|chart)\b")


class Omission(NamedTuple):
    """`span` is the qualifier, the whole number, the cells that the quote has in other columns, or the skipped words.

    A `splice` joins pieces of two sentences. `language` is a `…` inside a sentence that is not in English, where we
    cannot tell whether it skips a negation.
    """

    kind: Literal["qualifier", "number", "column", "splice", "language"]
    span: Span


class Part(NamedTuple):
    """Where one stretch of a quote between its ellipses was found, and the sentences around it.

    `lead_in` is the sentence that introduces the list that this part starts in, if any. `has_a_stop` says that the
    part, as quoted, ends in ".", "!" or "?".
    """

    span: Span
    sentences: Span
    lead_in: Span | None
    has_a_stop: bool


def distortion(text: str, parts: Sequence[Part], *, in_english: bool) -> Omission | None:
    if left_out := next(_qualifiers_left_out(text, parts), None):
        return Omission("qualifier", (left_out.start, left_out.end))
    for one, other in itertools.pairwise(parts):
        start, end = skipped = one.span[1], other.span[0]
        # A `…` from one table cell to another is checked in `quoted_rows.py`.
        if _is_in_a_table(text, start) and _is_in_a_table(text, end):
            continue
        if other.sentences[0] < one.sentences[1]:
            if not in_english or has_a_foreign_denial(text[start:end]):
                return Omission("language", skipped)
            continue
        finishes_one = _is_in_a_table(text, start) or not WORD.search(text, start, one.sentences[1])
        if not (finishes_one and (one.has_a_stop or _LIST_NUMBER.fullmatch(text, other.sentences[0], end))):
            return Omission("splice", skipped)
    return None


def _qualifiers_left_out(text: str, parts: Sequence[Part]) -> Iterator[Qualifier]:
    """The qualifiers ("not", "only", "unless") that the quote drops, though they govern its words.

    Those in a wholly skipped sentence do not count, unless that sentence introduces a list that is quoted.
    """
    for earlier, part in itertools.pairwise([None, *parts]):
        assert part
        if earlier and part.sentences[0] < earlier.sentences[1]:
            yield from qualifiers(text, earlier.span[1], part.span[0])
            continue
        yield from bearing_on(text, part.sentences[0], part.span[0])
        if not part.lead_in:
            continue
        for each in bearing_on(text, part.lead_in[0], part.lead_in[1] - 1):
            is_quoted = any(start <= each.start < end for (start, end), *_ in parts)
            if not is_quoted and each.kind != "condition" and _reaches_the_list(text, each, part.lead_in):
                yield each
    if (after := just_after(text, parts[-1].span, parts[-1].sentences[1])) and after.kind == "denial":
        yield after


def _reaches_the_list(text: str, qualifier: Qualifier, lead_in: Span) -> bool:
    """Whether a qualifier in a list's introduction governs the items, as in "Barges may not:".

    It does in "No barge may do the following:" too, but not in "This is not meant as a full…:".
    """
    opens_it, rest = not WORD.search(text, lead_in[0], qualifier.start), text[qualifier.end : lead_in[1]]
    # In "Those that do not, roll on the following table:", the "not" says who rolls. It does not negate the rows.
    if _OPENS_A_RELATIVE_CLAUSE.search(text, lead_in[0], qualifier.start) and _SENDS_TO_A_TABLE.search(rest):
        return False
    return opens_it or len(rest.split()) <= _NEAR_THE_COLON or bool(_POINTS_AHEAD.search(rest))


def _is_in_a_table(text: str, at: int) -> bool:
    return is_row(text[text.rfind("\n", 0, at) + 1 : text.find("\n", at)])

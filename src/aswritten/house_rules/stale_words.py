"""Keeping a house rule's `text` true. Players read it, so it must be updated when the rule's effect changes."""

import shlex
from collections.abc import Iterable, Mapping, Sequence

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.figures import in_digits, in_words
from aswritten.basics.names import listed
from aswritten.house_rules.acceptance import Acceptance
from aswritten.house_rules.assessing import Change
from aswritten.house_rules.impact_files import intentions, read_impact

_LINES_SHOWN = 4


def stale_words(change: Change, *, confirmed: bool) -> Problem | None:
    """A problem if the text may describe what was accepted before. `confirmed` says that a person has reread it."""
    (rule,) = change.moved
    try:
        record = read_impact(rule.ref.impact_path, even_if_edited=True)
    except Mistake:
        return None
    if not rule.words or not (differences := Acceptance(change, record).review().differences):
        return None
    today = intentions(change)
    was, now = _numbers(record.sets, record.numbers), _numbers(today["sets"], today["numbers"])
    said, is_unchanged = in_digits(rule.words) | in_words(rule.words), record.has_words_of(rule)
    both = [f"The text: “{rule.words}”", *(f"The effect: {each}" for each in differences[:_LINES_SHOWN])]
    # Words that were rewritten may name the old number beside the new, as in "9 pennies, up from 4".
    if (left := said & (was - now)) and (is_unchanged or not said & (now - was)):
        message = f"the text of {rule.name} still says {listed(map(str, sorted(left)))}, and the rule no longer does"
        return Problem(rule.path, rule.text_line, message, "\n".join([*both, "Mend the text, and accept again."]))
    if is_unchanged and not confirmed:
        advice = f"Mend the text. If it is still true, run `aswritten accept {shlex.quote(rule.name)} --keep-text`."
        message = f"what {rule.name} does has changed, and its text has not"
        return Problem(rule.path, rule.text_line, message, "\n".join([*both, advice]))
    return None


def _numbers(sets: Mapping[str, Sequence[str]], in_logic: Iterable[int]) -> set[int]:
    return {*in_logic}.union(*(in_digits(after.replace(",", ", ")) for _, after in sets.values()))

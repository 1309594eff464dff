"""The gate: a house rule passes when its real impact is the one that the table accepted."""

import difflib
import hashlib
import re
import shlex

from aswritten.core.mistakes import Mistake, Problem
from aswritten.files.markdown import escaped
from aswritten.files.text import read_text
from aswritten.house.impact import Impact
from aswritten.house.summary import as_markdown, outline

FORMAT = 1
_STAMP = re.compile(r"<!-- aswritten impact, format (\d{1,9}),")
_LINES_SHOWN = 6


def impact_text(impact: Impact) -> str:
    """The accepted file. Its fingerprint covers every differing case, of which the words show only a few."""
    comparisons = [*impact.changes, *(entry.comparison for entry in impact.shared)]
    cases = [f"{comparison.rule.name} {comparison.fingerprint}" for comparison in comparisons]
    cases += [f"{r.placed.title} {r.failure and r.failure.actual}" for r in (*impact.broken, *impact.lost)]
    fingerprint = hashlib.sha256("\n".join(cases).encode()).hexdigest()[:32]
    return (
        f"# What {escaped(impact.house_rules[0].name)} changes in {escaped(impact.system.title)}\n"
        f"{as_markdown(outline(impact))}\n"
        f"<!-- aswritten impact, format {FORMAT}, fingerprint {fingerprint}. `aswritten accept` writes this file. -->\n"
    )


def pointless(impact: Impact) -> Problem | None:
    if not impact.changes_nothing:
        return None
    rule = impact.house_rules[0]
    sampled = " in the situations sampled" if any(c.method == "sampled" for c in impact.comparisons) else ""
    advice = "Give it a value that differs from the book's and that a rule uses, or delete it."
    return Problem(rule.path, min(rule.settings.values(), default=1), f"{rule.name} changes nothing{sampled}", advice)


def unaccepted(impact: Impact) -> Problem | None:
    rule = impact.house_rules[0]
    name = shlex.quote(rule.name)
    advice = (
        f"Read `aswritten diff {name}`. If that is what you want, run `aswritten accept {name}` and commit the result."
    )
    if not rule.impact_path.exists():
        return Problem(rule.path, 1, f"nobody has accepted what {rule.name} changes", advice)
    try:
        accepted = read_text(rule.impact_path)
    except Mistake as mistake:
        return mistake.at(rule.impact_path)
    if (stamp := _STAMP.search(accepted)) and int(stamp[1]) > FORMAT:
        return Problem(rule.impact_path, 1, "this impact is in a later format", "Upgrade aswritten.")
    was, now = (
        [" ".join(line.split()) for line in text.split("\n") if line.strip()]
        for text in (accepted, impact_text(impact))
    )
    if was == now:
        return None
    differences = [
        f"{'accepted' if line[0] == '-' else '     now'}: {line[1:].removeprefix('- ')}"
        for line in [*difflib.unified_diff(was, now, n=0)][2:]
        if line[0] in "+-" and not _STAMP.search(line)
    ]
    shown = differences[:_LINES_SHOWN] or ["The summary reads the same, but some of the situations behind it differ."]
    message = f"what {rule.name} changes is no longer what was accepted"
    return Problem(rule.path, min(rule.settings.values(), default=1), message, "\n".join([*shown, advice]))

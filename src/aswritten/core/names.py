"""Names as people type them, and the nearest one when they slip."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeVar

from aswritten.core.errors import Mistake

T = TypeVar("T")


def slug(name: str) -> str:
    """`Vehicle Speed` and `vehicle-speed` are both `vehicle_speed`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip().casefold())


def spoken(name: str) -> str:
    return name.replace("_", " ")


def headline(name: str) -> str:
    """A rule's name at the start of a line. With an article, `is_sunk` and `customise` would read badly."""
    return spoken(name).capitalize()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def nearest(typed: str, choices: Iterable[str], cutoff: int = 55) -> str | None:
    """The choice most like what was typed, in any order of words, if it scores `cutoff` out of 100."""

    def score(choice: str) -> float:
        pair = spoken(typed).casefold(), spoken(choice).casefold()
        return max(likeness(*pair), likeness(*(" ".join(sorted(text.split())) for text in pair)) - 1)

    best = max(choices, key=score, default=None)
    return best if best is not None and score(best) >= cutoff else None


def likeness(one: str, other: str) -> float:
    """The percentage of their letters that two texts share in order. rapidfuzz has this, but is compiled."""
    positions: defaultdict[str, int] = defaultdict(int)
    for index, letter in enumerate(one):
        positions[letter] |= 1 << index
    # Hyyrö's longest common subsequence: one bit for each letter of `one`, cleared when it is matched.
    unmatched = everything = (1 << len(one)) - 1
    for letter in other:
        matches = unmatched & positions[letter]
        unmatched = ((unmatched + matches) | (unmatched - matches)) & everything
    return 200 * (len(one) - unmatched.bit_count()) / len(one + other) if one or other else 100


def suggestion(typed: str, choices: Iterable[str]) -> str:
    options = list(choices)
    if close := nearest(typed, options):
        return f"Did you mean {close}?"
    return f"Choose from {listed(options, 'or')}." if 0 < len(options) <= 12 else ""


def pick(typed: str, choices: Mapping[str, T], lacking: str, advice: str = "") -> T:
    """Look up a name, or say `<lacking> "<typed>"` with the nearest one."""
    if (name := slug(typed)) in choices:
        return choices[name]
    raise Mistake(f'{lacking} "{typed}"', f"{suggestion(typed, choices)} {advice}".strip())

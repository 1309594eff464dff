"""Names as people type them, and the nearest one when they slip."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from aswritten.core.mistakes import Mistake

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
    from rapidfuzz import fuzz

    def likeness(choice: str) -> float:
        ours, theirs = spoken(typed).casefold(), spoken(choice).casefold()
        return max(fuzz.ratio(ours, theirs), fuzz.token_sort_ratio(ours, theirs) - 1)

    best = max(choices, key=likeness, default=None)
    return best if best is not None and likeness(best) >= cutoff else None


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

"""Names as people type them, and the nearest known name to a misspelt one."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from typing import TypeVar

from aswritten.basics.errors import Mistake

T = TypeVar("T")
_TYPOGRAPHY = str.maketrans("−–‐’", "---'")
# A hyphen that joins words, as in "hit-points". In "-1", "A-" or "1-3" it is a sign instead.
_JOINING_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=\w)|(?<=\w)-(?=[^\W\d])")


def slug(name: str) -> str:
    """`Vehicle Speed` and `vehicle-speed` are both `vehicle_speed`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip().casefold())


def folded(text: str) -> str:
    """Text without its letter case, spacing and joining hyphens. Unlike `slug`, it keeps the sign of `-1` and `A-`."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_TYPOGRAPHY)
    return " ".join(spoken(_JOINING_HYPHEN.sub(" ", text)).split())


def spoken(name: str) -> str:
    return name.replace("_", " ")


def subject_of_step(name: str) -> str:
    """Such as "the speed is" or "the riders are". Steps accept either verb, so a wrong guess does no harm."""
    return f"the {spoken(name)} {'are' if re.search('[^isu]s$', spoken(name).partition(' of ')[0]) else 'is'}"


def who_plays(side: str) -> str:
    """The start of a move's plain step: "the thief plays", "the guards play" or, with no side, "we play"."""
    return f"the {side} play{'s' * (not side.endswith('s'))}" if side else "we play"


def stems(text: str) -> set[str]:
    """The first four letters of each word of four or more: a rough way to find the words that two texts share."""
    return {word[:4] for word in re.findall(r"[^\W\d_]{4,}", text.lower())}


def headline(name: str) -> str:
    """A rule's name for the start of a line. It gets no "The", which would read badly before a name like `is_sunk`."""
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
    """From 0 for two texts with no letter in common, to 100 for the same text."""
    return 100 * SequenceMatcher(None, one, other, autojunk=False).ratio()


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

"""A game's own wording for a step. A phrase holds no code, so it cannot pass without asking a rule."""

from collections.abc import Mapping
from dataclasses import dataclass

from aswritten.core.rules import AnyRule, Place


@dataclass(frozen=True, eq=False)
class Phrase:
    """`subject` is the rule that a When plays or a Then asks, or the name of what a When left behind.

    `part` is where a When leaves its result, or the field of the result that a Then compares.
    """

    keyword: str
    pattern: str
    fixed: Mapping[str, object]
    place: Place
    subject: AnyRule | str | None = None
    part: str = ""

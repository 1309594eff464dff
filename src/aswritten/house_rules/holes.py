"""The holes that house rules open in a game's scenes, and those that they close."""

from collections.abc import Iterator
from typing import NamedTuple

from aswritten.basics.names import spoken
from aswritten.search.holes import GAPS, Hole, SceneSearch


class HoleChange(NamedTuple):
    """A hole that is opened or closed. `is_sure` if the ruleset that lacks the hole was searched in full."""

    hole: Hole
    is_opened: bool
    is_sure: bool

    @property
    def is_a_new_fault(self) -> bool:
        return self.is_opened and self.hole.is_a_fault

    @property
    def words(self) -> str:
        verb, hole = "open" if self.is_opened else "close", self.hole
        what = "a fault" if hole.is_a_fault else "a hole"
        return (
            f"It {f'{verb}s' if self.is_sure else f'seems to {verb}'} {what} in the {spoken(hole.scene)}: {hole.brief}."
        )


def hole_changes(before: SceneSearch | None, after: SceneSearch | None) -> Iterator[HoleChange]:
    """The holes that only one of two searches found. A search is None if its ruleset has no such scene."""
    for having, lacking, is_opened in ((after, before, True), (before, after, False)):
        known, is_sure = {hole.key for hole in lacking.holes} if lacking else set(), not lacking or lacking.is_complete
        for hole in (hole for hole in having.holes if hole.key not in known) if having else ():
            # A hole that is neither a fault nor a gap (no answer, or left to the GM) says that something never happens,
            # as in "a move that is never legal". An incomplete search cannot find those, so lacking one proves nothing.
            if is_sure or hole.is_a_fault or hole.kind in GAPS:
                yield HoleChange(hole, is_opened, is_sure)

"""An ordered ladder of named steps, such as ranks or tiers."""

from enum import IntEnum
from typing import Self


class Ladder(IntEnum):
    """An ordered list of ranks, each a "rung". Number them in order. An alias of a rung serves as its abbreviation."""

    def shifted(self, rungs: int) -> Self:
        """The rung this many places up (or down), stopping at either end."""
        ladder = list(type(self))
        return ladder[max(0, min(len(ladder) - 1, ladder.index(self) + rungs))]

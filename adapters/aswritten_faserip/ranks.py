"""The ladder of ranks and the Universal Table, which the page takes as known."""

from dataclasses import dataclass
from typing import Annotated

from aswritten import Interval, Ladder, d, roll
from aswritten_faserip import origins
from aswritten_faserip.system import faserip


class Rank(Ladder):
    SHIFT_0 = SH0 = 0
    FEEBLE = FE = FB = 1
    POOR = PR = 2
    TYPICAL = TY = 3
    GOOD = GD = 4
    EXCELLENT = EX = 5
    REMARKABLE = RM = 6
    INCREDIBLE = IN = 7
    AMAZING = AM = 8
    MONSTROUS = MN = 9
    UNEARTHLY = UN = 10
    SHIFT_X = SHX = SX = 11
    SHIFT_Y = SHY = SY = 12
    SHIFT_Z = SHZ = SZ = 13
    CLASS_1000 = CL1000 = 14
    CLASS_3000 = CL3000 = 15
    CLASS_5000 = CL5000 = 16
    BEYOND = B = BY = 17


class Colour(Ladder):
    """How hard a FEAT is, easiest first."""

    GREEN = 1
    YELLOW = 2
    RED = 3


Ranks = Annotated[int, Interval(ge=0, le=len(Rank) - 1)]
# 101 lets a house rule put a colour out of reach.
Threshold = Annotated[int, Interval(ge=1, le=101)]
PERCENTILE_DICE = d(100)


@dataclass(frozen=True)
class Thresholds:
    green: Threshold
    yellow: Threshold
    red: Threshold


universal_table = faserip.table(
    "universal_table",
    {
        Rank.SHIFT_0: Thresholds(66, 95, 100),
        Rank.FEEBLE: Thresholds(61, 91, 100),
        Rank.POOR: Thresholds(56, 86, 100),
        Rank.TYPICAL: Thresholds(51, 81, 98),
        Rank.GOOD: Thresholds(46, 76, 98),
        Rank.EXCELLENT: Thresholds(41, 71, 95),
        Rank.REMARKABLE: Thresholds(36, 66, 95),
        Rank.INCREDIBLE: Thresholds(31, 61, 91),
        Rank.AMAZING: Thresholds(26, 56, 91),
        Rank.MONSTROUS: Thresholds(21, 51, 86),
        Rank.UNEARTHLY: Thresholds(16, 46, 86),
        Rank.SHIFT_X: Thresholds(11, 41, 81),
        Rank.SHIFT_Y: Thresholds(7, 41, 81),
        Rank.SHIFT_Z: Thresholds(4, 36, 76),
        Rank.CLASS_1000: Thresholds(2, 36, 76),
        Rank.CLASS_3000: Thresholds(2, 31, 71),
        Rank.CLASS_5000: Thresholds(2, 26, 66),
        Rank.BEYOND: Thresholds(2, 21, 61),
    },
    "For each rank, the lowest percentile roll that gives each colour.",
    keys=Rank,
    values=Thresholds,
    origin=origins.UNIVERSAL_TABLE,
)


@faserip.rule(cites="Control")
def lowest_roll(rank: Rank, colour: Colour) -> int:
    """The lowest roll that reaches a colour on a rank's column of the Universal Table."""
    column = universal_table[rank]
    return {Colour.GREEN: column.green, Colour.YELLOW: column.yellow, Colour.RED: column.red}[colour]


@faserip.rule(cites="Control", origin=origins.UNIVERSAL_TABLE)
def feat(rank: Rank, colour: Colour) -> bool:
    """Whether percentile dice give the colour that was asked for, or a better one."""
    return roll(PERCENTILE_DICE) >= lowest_roll(rank, colour)


@faserip.claim("a harder colour always takes a higher roll")
def _colours_rise(rank: Rank) -> bool:
    return lowest_roll(rank, Colour.GREEN) < lowest_roll(rank, Colour.YELLOW) < lowest_roll(rank, Colour.RED)


faserip.then("a {colour} result takes {answer} or more", lowest_roll)
faserip.then("the roll reaches that colour", feat, answer=True)

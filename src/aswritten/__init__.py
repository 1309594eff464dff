"""Everything that an adapter or a house rule may import."""

from aswritten.core.claims import suppose
from aswritten.core.dice import FATE_DIE, Pool, d, hits, roll
from aswritten.core.ladder import Ladder
from aswritten.core.odds import Finished, odds, play_out
from aswritten.core.replacements import replaces
from aswritten.core.rules import Origin
from aswritten.core.system import System
from aswritten.core.verdicts import GmDecides, Illegal, Unspecified

__all__ = [
    "FATE_DIE",
    "Finished",
    "GmDecides",
    "Illegal",
    "Ladder",
    "Origin",
    "Pool",
    "System",
    "Unspecified",
    "d",
    "hits",
    "odds",
    "play_out",
    "replaces",
    "roll",
    "suppose",
]

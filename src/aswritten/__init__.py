"""Everything that an adapter or a house rule may import."""

from annotated_types import Interval, Len

from aswritten.core.claims import suppose
from aswritten.core.replacements import replaces
from aswritten.core.rules import Origin, we_read
from aswritten.core.system import System
from aswritten.dice.odds import odds
from aswritten.dice.pools import FATE_DIE, Pool, d, hits
from aswritten.dice.rolling import Finished, choose, draw, faces, play_out, roll
from aswritten.scenes.scene import Scene
from aswritten.values.annotations import AlsoTakes
from aswritten.values.ladder import Ladder
from aswritten.values.verdicts import GmDecides, Illegal, Unspecified

__all__ = [
    "FATE_DIE",
    "AlsoTakes",
    "Finished",
    "GmDecides",
    "Illegal",
    "Interval",
    "Ladder",
    "Len",
    "Origin",
    "Pool",
    "Scene",
    "System",
    "Unspecified",
    "choose",
    "d",
    "draw",
    "faces",
    "hits",
    "odds",
    "play_out",
    "replaces",
    "roll",
    "suppose",
    "we_read",
]

"""The vehicle rules of FASERIP."""

from aswritten_faserip import (
    acceleration,
    braking,
    climbing,
    control,
    control_feats,
    falling,
    flight,
    landing,
    manoeuvres,
    movement,
    out_of_control,
    planes,
    ranks,
    speeding,
    takeoff,
    words,
)
from aswritten_faserip.ranks import Colour, Rank
from aswritten_faserip.system import faserip

# isort: split
from aswritten_faserip import usual

__all__ = [
    "Colour",
    "Rank",
    "acceleration",
    "braking",
    "climbing",
    "control",
    "control_feats",
    "falling",
    "faserip",
    "flight",
    "landing",
    "manoeuvres",
    "movement",
    "out_of_control",
    "planes",
    "ranks",
    "speeding",
    "takeoff",
    "usual",
    "words",
]

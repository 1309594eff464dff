"""The vehicle rules of FASERIP."""

from aswritten_faserip import (
    acceleration,
    braking,
    climbing,
    control,
    flight,
    landing,
    manoeuvres,
    movement,
    out_of_control,
    ranks,
    speeding,
    takeoff,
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
    "faserip",
    "flight",
    "landing",
    "manoeuvres",
    "movement",
    "out_of_control",
    "ranks",
    "speeding",
    "takeoff",
    "usual",
]

"""The vehicle rules of Etherole."""

from aswritten_etherole import (
    bailing_out,
    boarding,
    buying,
    characters,
    classes,
    consoles,
    crew,
    damage,
    defences,
    dice,
    energy,
    mods,
    passengers,
    repairs,
    sabotage,
    speed,
    state_of_play,
    terrain,
    weapons,
)
from aswritten_etherole.system import etherole

# isort: split
from aswritten_etherole import usual, words

__all__ = [
    "bailing_out",
    "boarding",
    "buying",
    "characters",
    "classes",
    "consoles",
    "crew",
    "damage",
    "defences",
    "dice",
    "energy",
    "etherole",
    "mods",
    "passengers",
    "repairs",
    "sabotage",
    "speed",
    "state_of_play",
    "terrain",
    "usual",
    "weapons",
    "words",
]

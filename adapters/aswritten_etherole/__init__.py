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
    terrain,
    weapons,
)
from aswritten_etherole.system import etherole

# isort: split
from aswritten_etherole import usual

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
    "terrain",
    "usual",
    "weapons",
]

"""The vehicle rules of the Fate System Toolkit."""

from aswritten_fate import (
    customising,
    damage,
    group,
    incidental,
    mismatches,
    overcome,
    play,
    repair,
    stealing,
    usual,
    vehicles,
    words,
)
from aswritten_fate.system import fate

__all__ = [
    "customising",
    "damage",
    "fate",
    "group",
    "incidental",
    "mismatches",
    "overcome",
    "play",
    "repair",
    "stealing",
    "usual",
    "vehicles",
    "words",
]

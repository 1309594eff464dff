"""The vehicle rules of the Fate System Toolkit."""

from aswritten_fate import (
    chase,
    customising,
    damage,
    group,
    incidental,
    mismatches,
    overcome,
    repair,
    stealing,
    vehicles,
)
from aswritten_fate.system import fate

# isort: split
from aswritten_fate import usual

__all__ = [
    "chase",
    "customising",
    "damage",
    "fate",
    "group",
    "incidental",
    "mismatches",
    "overcome",
    "repair",
    "stealing",
    "usual",
    "vehicles",
]

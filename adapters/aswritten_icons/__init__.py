"""The vehicle rules of ICONS."""

# Rulings are listed in the order of import, and those of the chase matter most.
from aswritten_icons import chases, drivers, usual, words
from aswritten_icons.system import icons

__all__ = ["chases", "drivers", "icons", "usual", "words"]

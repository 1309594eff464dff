"""The vehicle rules of ICONS."""

from aswritten_icons import chases, outcomes, pursuit
from aswritten_icons.system import icons

__all__ = ["chases", "icons", "outcomes", "pursuit"]

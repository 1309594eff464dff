"""The vehicle rules of ICONS."""

from aswritten_icons.system import icons

__all__ = ["icons"]

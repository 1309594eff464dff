"""The vehicle rules of Fate."""

from aswritten_fate.system import fate

__all__ = ["fate"]

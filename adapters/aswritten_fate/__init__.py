"""The vehicle rules of the Fate System Toolkit."""

from aswritten_fate import usual, words
from aswritten_fate.system import fate

__all__ = ["fate", "usual", "words"]

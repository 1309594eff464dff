"""The vehicle rules of Etherole. Importing a module registers its rules."""

from aswritten_etherole import crew, usual, words
from aswritten_etherole.system import etherole

__all__ = ["crew", "etherole", "usual", "words"]

"""The vehicle rules of Etherole."""

from aswritten_etherole import bailing_out
from aswritten_etherole.system import etherole

__all__ = ["bailing_out", "etherole"]

"""The vehicle rules of Etherole."""

from aswritten_etherole.system import etherole

__all__ = ["etherole"]

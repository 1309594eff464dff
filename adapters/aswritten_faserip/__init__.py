"""The vehicle rules of FASERIP."""

from aswritten_faserip.system import faserip

__all__ = ["faserip"]

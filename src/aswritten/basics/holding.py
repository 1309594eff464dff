"""Setting a context variable for the length of a `with` block."""

from contextvars import ContextVar
from typing import Any


class Holding:
    """Sets a context variable in a `with` block. It is a class since `contextmanager` is several times slower."""

    def __init__(self, variable: ContextVar[Any], value: object) -> None:
        self.variable, self.value = variable, value

    def __enter__(self) -> None:
        self.token = self.variable.set(self.value)

    def __exit__(self, *error: object) -> None:
        self.variable.reset(self.token)

"""Long work reports here. The command line listens when it is on a terminal."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
Listener = Callable[[Iterable[Any], str, int], Iterable[Any]]
listener: ContextVar[Listener | None] = ContextVar("progress", default=None)


def with_progress(items: Iterable[T], label: str, each: int = 0) -> Iterable[T]:
    """Items whose number is not known can be shown as a count, of so many for `each`."""
    listen = listener.get()
    return items if listen is None or not items else listen(items, label, each)

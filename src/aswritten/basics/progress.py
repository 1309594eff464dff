"""Long work reports here. The command line listens when it is on a terminal."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
Listener = Callable[[Iterable[Any], str, int], Iterable[Any]]
listener: ContextVar[Listener | None] = ContextVar("progress", default=None)


def with_progress(items: Iterable[T], label: str, each: int = 0) -> Iterable[T]:
    """The items, with progress shown. If their number is unknown, a running count grows by `each` for every item."""
    listen = listener.get()
    return items if listen is None or not items else listen(items, label, each)

"""The ruleset in force, and the trace that watches it. Every call of a rule passes through here."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from aswritten.core.verdicts import Withheld

T = TypeVar("T")
AnyFunction = Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Ruleset:
    """The book, with some rules answered by other functions. `authors` names who replaced a rule or a cell."""

    replacements: Mapping[Any, AnyFunction] = field(default_factory=dict)
    authors: Mapping[Any, str] = field(default_factory=dict)

    def replacing(self, rule: object, function: AnyFunction, author: str = "", part: object = None) -> "Ruleset":
        credit = {rule if part is None else part: author} if author else {}
        return Ruleset({**self.replacements, rule: function}, {**self.authors, **credit})


AS_WRITTEN = Ruleset()


class Trace:
    """Which rules and table cells were consulted, and how much work that was."""

    def __init__(self) -> None:
        self.touched: set[Any] = set()
        self.calls = 0

    def call(self, rule: Any, function: AnyFunction, args: tuple[object, ...], kwargs: dict[str, object]) -> Any:
        self.touched.add(rule)
        self.calls += 1
        return function(*args, **kwargs)


@dataclass
class Call:
    """A rule in the tree of an answer. Repeated calls from one parent share a node, which shows the first."""

    rule: Any
    inputs: dict[str, object]
    verdict: object = None
    times: int = 0
    varies: bool = False
    children: dict[Any, "Call"] = field(default_factory=dict)


class Tree(Trace):
    """A trace that also keeps who called whom, with what."""

    def __init__(self) -> None:
        super().__init__()
        self.root = self._current = Call(None, {})

    def call(self, rule: Any, function: AnyFunction, args: tuple[object, ...], kwargs: dict[str, object]) -> Any:
        parent, inputs = self._current, rule.bound(args, kwargs)
        node = self._current = parent.children.setdefault(rule, Call(rule, inputs))
        verdict = None
        try:
            verdict = super().call(rule, function, args, kwargs)
            return verdict
        except Withheld as withheld:
            verdict = withheld.verdict
            raise
        finally:
            self._current = parent
            node.verdict = node.verdict if node.times else verdict
            node.varies |= (inputs, verdict) != (node.inputs, node.verdict)
            node.times += 1


ruleset_in_force: ContextVar[Ruleset] = ContextVar("ruleset", default=AS_WRITTEN)
trace_in_force: ContextVar[Trace | None] = ContextVar("trace", default=None)


@contextmanager
def _holding(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def under(ruleset: Ruleset) -> AbstractContextManager[None]:
    return _holding(ruleset_in_force, ruleset)


def tracing(trace: Trace | None) -> AbstractContextManager[None]:
    return _holding(trace_in_force, trace)

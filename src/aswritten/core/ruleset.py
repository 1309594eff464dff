"""The ruleset in force, and the trace that watches it. Every call of a rule passes through here."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from aswritten.core.verdicts import Withheld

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
    same_inputs: bool = True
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
            node.same_inputs &= inputs == node.inputs
            node.times += 1


ruleset_in_force: ContextVar[Ruleset] = ContextVar("ruleset", default=AS_WRITTEN)
trace_in_force: ContextVar[Trace | None] = ContextVar("trace", default=None)


class _Holding:
    """Sets a context variable for a block. Every step enters two, and `contextmanager` is several times slower."""

    def __init__(self, variable: ContextVar[Any], value: object) -> None:
        self.variable, self.value = variable, value

    def __enter__(self) -> None:
        self.token = self.variable.set(self.value)

    def __exit__(self, *error: object) -> None:
        self.variable.reset(self.token)


def under(ruleset: Ruleset) -> AbstractContextManager[None]:
    return _Holding(ruleset_in_force, ruleset)


def tracing(trace: Trace | None) -> AbstractContextManager[None]:
    return _Holding(trace_in_force, trace)

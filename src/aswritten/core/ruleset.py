"""The ruleset in force, and the trace that watches it. Every call of a rule passes through here."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, partial
from types import FunctionType
from typing import Any, NoReturn, cast

from aswritten.basics.holding import Holding
from aswritten.core.folds import folding
from aswritten.core.roller_in_force import roller_in_force
from aswritten.inspection.mentions import ANYTHING, CHOICE, DICE, mentions
from aswritten.inspection.objects import Registered
from aswritten.values.plain_data import RuleRef, as_data
from aswritten.values.verdicts import NoAnswer, NoValue

AnyFunction = Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Ruleset:
    """The book, with some rules answered by other functions. `authors` names who changed each rule or row.

    A ruleset made by `given` also has the ruleset that it came from in `given_to`, and the inputs' values in `values`.
    `tables` has a copy of each game with the additions of the house rules in force (see `additions.py`).
    """

    replacements: Mapping[Any, AnyFunction] = field(default_factory=dict)
    authors: Mapping[RuleRef, str] = field(default_factory=dict)
    given_to: "Ruleset | None" = None
    values: Mapping[Any, object] = field(default_factory=dict)
    tables: tuple[Any, ...] = ()

    @cached_property
    def functions(self) -> Mapping[Any, AnyFunction]:
        """What a call of each rule runs."""
        return _Functions(self)

    @cached_property
    def rolls(self) -> Mapping[Any, bool]:
        """Whether each rule may roll."""
        return _Rolling(self)

    def function_for(self, rule: Any) -> AnyFunction:
        return self.replacements.get(rule) or cast(AnyFunction, rule.as_written)

    def to_run(self, rule: Any) -> AnyFunction:
        """The rule's function, sped up by `folding` if it rolls. Not if it makes a choice, which cannot be merged."""
        function = self.function_for(rule)
        if type(function) is not FunctionType or (quicker := folding(function)) is function:
            return function
        return quicker if may_use(DICE, rule, self) and not may_use(CHOICE, rule, self) else function

    @cached_property
    def _variants(self) -> dict[object, "Ruleset"]:
        return {}

    def variant(self, key: object, replacements: Callable[[], Mapping[Any, AnyFunction]]) -> "Ruleset":
        """This ruleset with more replacements. It is memoised by `key`, so that its cached answers stay usable."""
        if (variant := self._variants.get(key)) is None:
            variant = self._variants[key] = Ruleset(
                {**self.replacements, **replacements()}, self.authors, tables=self.tables
            )
        return variant

    def given(self, inputs: tuple[Any, ...], values: tuple[object, ...]) -> "Ruleset":
        """This ruleset with values fixed for some of the house rules' new inputs.

        The same values always give the same object, in whatever order they were fixed, so that cached answers are
        reused. An input whose value is a verdict has that verdict wherever it is read.
        """
        if (found := self._variants.get((inputs, values))) is None:
            base, held = self.given_to or self, {**self.values, **dict(zip(inputs, values, strict=True))}
            if (found := base._variants.get(key := frozenset(held.items()))) is None:
                fixed = {each: _giving(value) for each, value in held.items()}
                found = base._variants[key] = Ruleset(
                    {**base.replacements, **fixed}, base.authors, base, held, base.tables
                )
            self._variants[inputs, values] = found
        return found

    def authors_of(self, traces: Sequence["Trace"]) -> list[str]:
        """The names of whoever changed any rule or row that these traces consulted."""
        return sorted({name for part, name in self.authors.items() if any(part in each.touched for each in traces)})

    def replacing(self, rule: Any, function: AnyFunction, author: str = "", row: RuleRef | None = None) -> "Ruleset":
        credit = {row or rule.ref: author} if author else {}
        return Ruleset({**self.replacements, rule: function}, {**self.authors, **credit}, tables=self.tables)


def _giving(value: object) -> AnyFunction:
    def refuse() -> NoReturn:
        raise NoAnswer.of(cast(NoValue, value))

    return refuse if type(value) is NoValue else lambda: value


class _Rolling(dict[Any, bool]):
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset

    def __missing__(self, rule: Any) -> bool:
        return self.setdefault(rule, rule.kind == "rule" and may_use(DICE, rule, self._ruleset))


class _Functions(dict[Any, AnyFunction]):
    """The function to run for each rule. One that may roll is wrapped, so that the roller can merge its outcomes."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset

    def __missing__(self, rule: Any) -> AnyFunction:
        function = self._ruleset.to_run(rule)
        # The roller, which works out the odds, caches a call's outcomes by function object. This `partial` is a new
        # object for each ruleset, so one ruleset never gets the outcomes that were cached for another.
        own = partial(function)

        def through_the_roller(*args: Any, **kwargs: Any) -> Any:
            roller = roller_in_force.get()
            return roller.call(own, args, kwargs) if roller else function(*args, **kwargs)

        return self.setdefault(rule, through_the_roller if self._ruleset.rolls[rule] else function)


AS_WRITTEN = Ruleset()


def may_use(what: object, rule: Registered, ruleset: Ruleset) -> bool:
    """Whether a rule, or any that it calls, could use another rule or a marker such as DICE."""
    rules, seen = [rule.stands_for], {rule.stands_for}
    for each in rules:
        used = mentions(ruleset.function_for(each))
        if what in used or ANYTHING in used:
            return True
        fresh = [
            other
            for other in used - seen
            if isinstance(other, Registered) and (other.kind in ("rule", "scene") or other in ruleset.replacements)
        ]
        seen.update(fresh)
        rules += fresh
    return False


class Trace:
    """Which rules and table rows were consulted, and how much work that was.

    `rolled` has each pool of dice that was rolled, with how many times one play had then rolled it.
    """

    loading = False

    def __init__(self) -> None:
        self.touched: set[RuleRef] = set()
        self.rolled: set[tuple[Any, int]] = set()
        self.calls = 0

    def call(self, rule: Any, ref: RuleRef, function: AnyFunction, args: tuple[Any, ...], kwargs: Any) -> Any:
        self.touched.add(ref)
        self.calls += 1
        return function(*args, **kwargs)


@dataclass
class Call:
    """A rule in the tree of an answer. Repeated calls from one parent share a node, which shows the first."""

    rule: RuleRef
    inputs: dict[str, object]
    verdict: object = None
    times: int = 0
    varies: bool = False
    same_inputs: bool = True
    children: dict[RuleRef, "Call"] = field(default_factory=dict)


class Tree(Trace):
    """A trace that also keeps who called whom, with what. `rules` has each one's `about`."""

    def __init__(self) -> None:
        super().__init__()
        self.rules: dict[RuleRef, Any] = {}
        self.root = self._current = Call(RuleRef("", "", ""), {})

    @property
    def top(self) -> Call:
        """The rule that was asked."""
        return next(iter(self.root.children.values()))

    def call(self, rule: Any, ref: RuleRef, function: AnyFunction, args: tuple[Any, ...], kwargs: Any) -> Any:
        parent = self._current
        if (node := parent.children.get(ref)) and not node.same_inputs:
            # The inputs differ from call to call, so only the number of calls is shown. Skip recording the rest.
            self._current, node.times = node, node.times + 1
            try:
                return super().call(rule, ref, function, args, kwargs)
            finally:
                self._current = parent
        inputs = as_data(rule.bound(args, kwargs))
        node = self._current = parent.children.setdefault(ref, Call(ref, inputs))
        self.rules[rule.ref], verdict = rule.about, None
        try:
            verdict = as_data(result := super().call(rule, ref, function, args, kwargs))
            return result
        except NoAnswer as no_answer:
            verdict = no_answer.verdict
            raise
        finally:
            self._current = parent
            node.verdict = node.verdict if node.times else verdict
            node.varies |= (inputs, verdict) != (node.inputs, node.verdict)
            node.same_inputs &= inputs == node.inputs
            node.times += 1


ruleset_in_force: ContextVar[Ruleset] = ContextVar("ruleset", default=AS_WRITTEN)
trace_in_force: ContextVar[Trace | None] = ContextVar("trace", default=None)


def under(ruleset: Ruleset) -> Holding:
    return Holding(ruleset_in_force, ruleset)


def tracing(trace: Trace | None) -> Holding:
    return Holding(trace_in_force, trace)

"""`@replaces`, with which a house rule's Python takes the place of a rule."""

import inspect
import typing
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from aswritten.basics.errors import Location, Mistake
from aswritten.core.folds import folding
from aswritten.core.rules import AnyRule, Rule, defined_at
from aswritten.core.ruleset import AS_WRITTEN, AnyFunction, may_use
from aswritten.core.system import Probe
from aswritten.inspection.mentions import CHOICE, mentions

F = TypeVar("F", bound=AnyFunction)


class Asked(NamedTuple):
    """A call in a formula: the `rule` called (None for `as_written`), and the new inputs that the call gives values.

    `times` is how often the call may be made, which is more than 1 in a loop.
    """

    rule: AnyRule | None
    line: int
    given: tuple[AnyRule, ...] = ()
    times: int = 1


@dataclass(frozen=True)
class Replacement:
    """A function that takes a rule's place.

    If it was compiled from formulas, `sentences` describe it, `probes` test its conditions and `calls` lists its calls.
    `over(other)` rebuilds the function on top of another house rule's, so that its `as_written` calls `other`.
    """

    rule: AnyRule
    function: AnyFunction
    sentences: tuple[str, ...] = ()
    probes: tuple[Probe, ...] = ()
    calls: Sequence[Asked] = ()
    over: Callable[[AnyFunction], AnyFunction] | None = None

    @property
    def location(self) -> Location:
        return defined_at(self.function)

    def passes_on(self, new_input: AnyRule) -> Iterable[object]:
        """The rules that it calls without setting `new_input` itself, so that they see the question's value."""
        if not self.sentences:
            return mentions(self.function)
        return (each.rule for each in self.calls if new_input not in each.given)

    def checked(self) -> AnyFunction:
        """The function, with the rule's defaults and a check on each result."""
        rule, function, location = self.rule, self.function, self.location
        # A replacement made from formulas needs no check here: its type of result was checked when it was compiled.
        if self.sentences:
            return function
        used = mentions(function)
        if CHOICE not in used and not any(may_use(CHOICE, each, AS_WRITTEN) for each in used if isinstance(each, Rule)):
            function = folding(function)
        taken, has_rows = len(inspect.signature(function).parameters), rule.inputs.has_rows

        def call(*args: object, **kwargs: object) -> object:
            if len(args) != len(rule.inputs.fields):
                args = tuple(rule.bound(args, kwargs).values())
            result = function(*(rule.inputs.with_rows(args) if has_rows else args)[:taken])
            rule.check_result(result, location)
            return result

        return call


collected: ContextVar[list[Replacement] | None] = ContextVar("replacements", default=None)


def replaces(rule: AnyRule) -> Callable[[F], F]:
    """Put the decorated function in the place of `rule` wherever this house rule is in force."""
    if not isinstance(rule, Rule):
        raise Mistake("@replaces needs a rule", "Import it from the game's adapter and write @replaces(the_rule).")
    if rule.kind != "rule":
        raise Mistake(f"{rule.name} is a {rule.kind}", "Give it a value under [set] in the house rule's TOML file.")

    def register(function: F) -> F:
        _match_signatures(rule, function)
        if (found := collected.get()) is not None:
            found.append(Replacement(rule, function))
        return function

    return register


def _match_signatures(rule: AnyRule, function: AnyFunction) -> None:
    wanted = {name: _type_name(hint) for name, hint in typing.get_type_hints(rule.as_written).items()}
    # A rule that is a formula has no annotations to hold the function to. Its results are still checked.
    inputs = ", ".join(f"{name}: {wanted[name]}" if wanted else name for name in rule.inputs.fields)
    advice = f"Write it as def {function.__name__}({inputs}){' -> ' + wanted['return'] if wanted else ''}."
    parameters = inspect.signature(function).parameters.values()
    taken = [p.name if p.kind is p.POSITIONAL_OR_KEYWORD else "*" for p in parameters]
    # A game may add optional inputs to a rule, and a house rule that was written before them must still load.
    names = [*rule.inputs.fields]
    if taken != names[: len(taken)] or any(name not in rule.signature.defaults for name in names[len(taken) :]):
        raise Mistake(f"{function.__name__} does not take the inputs of {rule.name}", advice)
    for name, hint in typing.get_type_hints(function).items():
        if wanted and _type_name(hint) != wanted[name]:
            what = "result" if name == "return" else name
            raise Mistake(f"the {what} of {rule.name} is {wanted[name]}, not {_type_name(hint)}", advice)


def _type_name(hint: Any) -> str:
    return hint.__name__ if type(hint) is not type(list[int]) and isinstance(hint, type) else str(hint)

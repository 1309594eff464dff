"""Code that would make a rule's answer depend on more than its inputs and the ruleset, found by reading it."""

import builtins
import importlib.util
import io
import os
import sys
import typing
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import cache, cached_property
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType
from typing import Any

from aswritten.basics.errors import Defect, Location, Mistake, crash
from aswritten.core.rules import Table, defined_at
from aswritten.core.ruleset import AnyFunction, Trace
from aswritten.core.system import System
from aswritten.inspection.bytecode import dotted_names, imports_in, names_in
from aswritten.inspection.mentions import ANYTHING, mentions
from aswritten.inspection.objects import (
    CACHED_FUNCTION,
    CONTAINERS,
    HOLDERS,
    Registered,
    has_attributes,
    is_games_file,
    is_games_own,
    walk,
)
from aswritten.values.plain_data import RuleRef

_ROLL = "Roll with aswritten's roll(...), so that every result is tried."
_INPUT = "Make it an input of the rule, or a parameter."
# Each module or function that a rule may not use, with what to do instead.
_FORBIDDEN = dict.fromkeys(["random", "_random", "secrets", "uuid", "numpy.random", "os.urandom"], _ROLL)
_FORBIDDEN |= dict.fromkeys(["time", "os.environ", "os.getenv", "os.getpid", "builtins.input", "sys.stdin"], _INPUT)
_FORBIDDEN |= dict.fromkeys(["datetime.now", "datetime.utcnow", "datetime.today", "date.today"], _INPUT)
_FORBIDDEN["os._exit"] = "Raise Illegal, GmDecides or Unspecified."
_LAST_WORDS = {name.rpartition(".")[2] for name in _FORBIDDEN}


def game_objects(roots: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """Each object that these functions reach, with the function that uses it. Stops at other rules and libraries."""
    packages, functions, namespaces = _packages_of(roots), [*dict.fromkeys(roots)], set[int]()
    known = set(functions)

    def used_by(user: Any, things: Iterable[object]) -> Iterator[object]:
        def enters(thing: Any) -> bool:
            if isinstance(thing, type | ModuleType):
                is_new = id(thing) not in namespaces
                namespaces.add(id(thing))
                return is_new
            if isinstance(thing, FunctionType | Enum):
                return thing is user
            is_data = isinstance(thing, (*CONTAINERS, *HOLDERS, CACHED_FUNCTION)) or has_attributes(thing, packages)
            return is_data or bool(typing.get_args(thing))

        for _, thing in walk(things, enters, lambda each: is_games_own(each, packages)):
            if thing is user or not isinstance(thing, FunctionType):
                yield thing
            elif thing not in known:
                known.add(thing)
                functions.append(thing)
            if isinstance(thing, Registered):
                # A game may keep data in attributes that it adds to a rule.
                added = (vars(thing).keys() & names_in(user.__code__)) - _attributes_of_ours(type(thing).__mro__)
                data = (vars(thing)[name] for name in sorted(added))
                yield from used_by(user, [each for each in data if not isinstance(each, Registered)])

    for user in functions:
        modules = _imported_by(user, packages) if is_games_own(user, packages) else ()
        imported = [vars(each).get(name) for each in modules for name in sorted(names_in(user.__code__))]
        yield from ((thing, user) for thing in used_by(user, [user, *imported]))


def _packages_of(functions: Sequence[AnyFunction]) -> set[str]:
    return {getattr(each, "__module__", "").partition(".")[0] for each in functions} - {"aswritten"}


@cache
def _attributes_of_ours(classes: tuple[type, ...]) -> frozenset[str]:
    makers = [vars(each)["__init__"] for each in classes[:-1] if "__init__" in vars(each)]
    return frozenset(dir(classes[0])).union(*(names_in(each.__code__) for each in makers))


def _imported_by(function: FunctionType, packages: set[str]) -> Iterator[ModuleType]:
    """Import the game's own modules that a function would import when run, so that they are checked at load time."""
    for module, names, dots in imports_in(function.__code__):
        if dots or _is_games_package(module, packages):
            try:
                yield __import__(module, function.__globals__, None, names or ["_"], dots)
            except ImportError:
                # The function may catch this itself. If it does not, the error is reported when it runs.
                continue
            except BaseException as error:
                raise crash(error, f"a module that {function.__name__} imports", defined_at(function)) from None


def _is_games_package(module: str, packages: set[str]) -> bool:
    name = module.partition(".")[0]
    if name in sys.modules:
        return is_games_own(sys.modules[name], packages)
    spec = importlib.util.find_spec(name)
    return bool(spec and spec.has_location and is_games_file(str(spec.origin)))


def refuse_impure(system: System, roots: Sequence[AnyFunction], objects: Iterable[tuple[Any, Any]]) -> None:
    """`objects` are the `game_objects` of the roots."""
    tables = {id(each.source): each for each in system.parameters.values() if isinstance(each, Table) and each.source}
    packages = _packages_of(roots)
    for thing, user in objects:
        if isinstance(thing, FunctionType) and is_games_own(thing, packages):
            _refuse_forbidden(thing)
        elif isinstance(thing, CACHED_FUNCTION | cached_property):
            inner: Any = thing.func if isinstance(thing, cached_property) else thing.__wrapped__
            if used := rules_used_by(inner):
                if isinstance(inner, Registered):
                    raise cached_rule(f"a helper of {user.__name__}", used, defined_at(user))
                raise cached_rule(inner.__name__, used, defined_at(inner))
        elif id(thing) in tables:
            name = tables[id(thing)].name
            message = f"{user.__name__} reads the dict that the table {name} was made from, so no house rule reaches it"
            raise _defect(message, f"Read the table itself: {name}[key].", defined_at(user))
        elif isinstance(thing, Iterator) and not isinstance(thing, io.IOBase):
            message = f"{user.__name__} uses an iterator that carries on from one answer to the next"
            raise _defect(message, "Make it inside the rule, or use a tuple.", defined_at(user))


def cached_rule(helper: str, used: str, location: Location) -> Defect:
    advice = "Remove the cache, or pass in only the value that it needs. aswritten remembers answers itself."
    return _defect(f"{helper} is cached, but it uses {used}, which a house rule could change", advice, location)


def rules_used_by(function: Any) -> str:
    """The name of some rule that a function uses, or "the dice", or "" if it uses neither."""
    used = mentions(function) - {ANYTHING}
    return min((each.name if isinstance(each, Registered) else "the dice" for each in used), default="")


def _refuse_forbidden(function: FunctionType) -> None:
    def origin(name: str) -> str:
        """`randint`, taken from `random`, gives "random.randint"."""
        value = function.__globals__.get(name, getattr(builtins, name, None))
        if value is os.environ or value is sys.stdin:
            return "os.environ" if value is os.environ else "sys.stdin"
        if isinstance(value, ModuleType):
            return value.__name__
        owner = getattr(value, "__self__", value) if isinstance(value, MethodType | BuiltinMethodType) else value
        named = isinstance(owner, ModuleType | FunctionType | type)
        module = (value if named else type(owner)).__module__
        return f"{'os' if module in ('posix', 'nt') else module}.{getattr(value, '__name__', name) if named else name}"

    names = names_in(function.__code__)
    # A quick test on the names first, since few functions use anything that could be forbidden.
    if names & _LAST_WORDS or any(_advice_for(origin(name)) for name in names):
        for line, first, *attributes in dotted_names(function.__code__):
            if advice := _advice_for(".".join([origin(first) if first else "", *attributes]).strip(".")):
                used = ".".join(filter(None, [first, *attributes]))
                message = f"{function.__name__} uses {used}, so the same inputs could give another answer"
                raise _defect(message, advice, (defined_at(function)[0], line))


def _advice_for(dotted: str) -> str:
    dotted = dotted.replace("datetime.date", "date")
    return next((advice for name, advice in _FORBIDDEN.items() if f"{dotted}.".startswith(f"{name}.")), "")


def _defect(message: str, advice: str, location: Location) -> Defect:
    return Defect(message, advice, file=location[0], line=location[1])


class TooEarly(Trace):
    """A trace that refuses every call of a rule. It is in force while Python files load, before any ruleset is."""

    loading = True

    def call(self, rule: Any, ref: RuleRef, function: AnyFunction, args: tuple[Any, ...], kwargs: Any) -> Any:
        message = f"it reads {ref.name} as it loads, and would keep that value whatever a house rule says"
        raise Mistake(message, f"Read {ref.name} inside each rule that needs it.")

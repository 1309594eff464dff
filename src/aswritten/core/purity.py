"""Code that would make a rule's answer depend on more than its inputs and the ruleset, found by reading it."""

import builtins
import dis
import gc
import importlib.util
import io
import os
import sys
import threading
import typing
from collections import ChainMap, UserDict, UserList, deque
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import cache, cached_property, partial
from types import (
    BuiltinMethodType,
    CellType,
    CodeType,
    FunctionType,
    MappingProxyType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

from aswritten.core.errors import Defect, Location, Mistake, crash, is_authored
from aswritten.core.plain_data import RuleRef
from aswritten.core.reading_code import ANYTHING, mentions
from aswritten.core.rules import Rule, Table, defined_at
from aswritten.core.ruleset import CACHED_FUNCTION, AnyFunction, Trace
from aswritten.core.system import System

_ROLL = "Roll with aswritten's roll(...), so that every result is tried."
_INPUT = "Make it an input of the rule, or a parameter."
# Each module or function that a rule may not use, with what to do instead.
_FORBIDDEN = dict.fromkeys(["random", "_random", "secrets", "uuid", "numpy.random", "os.urandom"], _ROLL)
_FORBIDDEN |= dict.fromkeys(["time", "os.environ", "os.getenv", "os.getpid", "builtins.input", "sys.stdin"], _INPUT)
_FORBIDDEN |= dict.fromkeys(["datetime.now", "datetime.utcnow", "datetime.today", "date.today"], _INPUT)
_FORBIDDEN["os._exit"] = "Raise Illegal, GmDecides or Unspecified."
_LAST_WORDS = {name.rpartition(".")[2] for name in _FORBIDDEN}
CONTAINERS = dict, list, set, deque, bytearray
# Other objects of a library keep private notes of their own, which change without changing an answer.
_PLAIN_OBJECTS = SimpleNamespace, UserDict, UserList, ChainMap, threading.local


def game_objects(roots: Sequence[AnyFunction]) -> Iterator[tuple[Any, Any]]:
    """All that these functions can reach without going through a rule or into a library, each with its user."""
    packages = {getattr(root, "__module__", "").partition(".")[0] for root in roots} - {"aswritten"}
    seen: dict[tuple[int, int], object] = {}
    waiting: list[tuple[Any, Any]] = [(root, root) for root in roots]
    while waiting:
        thing, user = waiting.pop()
        user = thing if isinstance(thing, FunctionType) else user
        # Data is visited once for each function that uses it.
        key = id(thing), 0 if isinstance(thing, type | Enum | ModuleType) else id(user)
        if type(thing) not in (int, str, bool, type(None)) and key not in seen:
            seen[key] = thing
            yield thing, user
            waiting += [(part, user) for part in _parts(thing, user, packages)]


def _parts(thing: Any, user: Any, packages: set[str]) -> Iterable[object]:
    if isinstance(thing, Rule | System):
        added = vars(thing).keys() - _attributes_of_ours(type(thing).__mro__)
        return [vars(thing)[name] for name in sorted(added) if name in names_in(user.__code__)]
    if isinstance(thing, Enum):
        return ()
    if isinstance(thing, FunctionType):
        cells = [cell.cell_contents for cell in thing.__closure__ or () if cell != CellType()]
        if not is_games_own(thing, packages):
            return cells
        named = [thing.__globals__.get(name) for name in names_in(thing.__code__)]
        named += [vars(each).get(name) for each in _imported_by(thing, packages) for name in names_in(thing.__code__)]
        return [*cells, *named, thing.__defaults__, thing.__kwdefaults__, vars(thing), *thing.__annotations__.values()]
    if isinstance(thing, type | ModuleType):
        own = is_games_own(thing, packages)
        return [value for name, value in vars(thing).items() if own and (callable(value) or not name.endswith("_"))]
    if isinstance(thing, CACHED_FUNCTION):
        return [thing.__wrapped__]
    if has_attributes(thing, packages):
        return [getattr(thing, "__dict__", None), *gc.get_referents(thing)]
    holders = dict, list, tuple, set, frozenset, deque, MappingProxyType, partial, property, cached_property, MethodType
    return (
        gc.get_referents(thing) if isinstance(thing, (*holders, staticmethod, classmethod)) else typing.get_args(thing)
    )


@cache
def _attributes_of_ours(classes: tuple[type, ...]) -> frozenset[str]:
    makers = [vars(each)["__init__"] for each in classes[:-1] if "__init__" in vars(each)]
    return frozenset(dir(classes[0])).union(*(names_in(each.__code__) for each in makers))


def _imported_by(function: FunctionType, packages: set[str]) -> Iterator[ModuleType]:
    """The game's own modules that a function imports, loaded now, while reading a rule is refused."""
    for code in _code_with(function.__code__, "IMPORT_NAME"):
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME" and (level.argval or _is_games_package(step.argval, packages)):
                try:
                    yield __import__(step.argval, function.__globals__, None, names.argval or ["_"], level.argval)
                except ImportError:
                    # The function may be ready for that, and is reported when it runs if it is not.
                    continue
                except BaseException as error:
                    raise crash(error, f"a module that {function.__name__} imports", defined_at(function)) from None


def _is_games_package(module: str, packages: set[str]) -> bool:
    name = module.partition(".")[0]
    if name in sys.modules:
        return is_games_own(sys.modules[name], packages)
    spec = importlib.util.find_spec(name)
    return bool(spec and spec.has_location and _is_games_file(str(spec.origin)))


def _code_with(code: CodeType, operation: str) -> Iterator[CodeType]:
    """Taking code apart is slow, so look at its bytes first."""
    yield from [code] * (dis.opmap[operation] in code.co_code[::2])
    for inner in (each for each in code.co_consts if isinstance(each, CodeType)):
        yield from _code_with(inner, operation)


@cache
def names_stored(code: CodeType, operation: str) -> frozenset[str]:
    steps = (step for each in _code_with(code, operation) for step in dis.get_instructions(each))
    return frozenset(step.argval for step in steps if step.opname == operation)


def has_attributes(thing: object, packages: Iterable[str] = ()) -> bool:
    """Whether it is an object in whose attributes a game could keep things."""
    return isinstance(thing, _PLAIN_OBJECTS) or is_games_own(type(thing), packages)


def is_frozen(thing: object) -> bool:
    return isinstance(thing, Enum) or getattr(getattr(type(thing), "__dataclass_params__", None), "frozen", False)


def is_games_own(thing: Any, packages: Iterable[str] = ()) -> bool:
    name = thing.__name__ if isinstance(thing, ModuleType) else str(thing.__module__)
    file = getattr(sys.modules.get(name), "__file__", None) or "<built in>"
    return name.partition(".")[0] in packages or _is_games_file(file)


@cache
def _is_games_file(file: str) -> bool:
    return is_authored(file) and "site-packages" not in file


@cache
def names_in(code: CodeType) -> frozenset[str]:
    return frozenset(code.co_names).union(*(names_in(each) for each in code.co_consts if isinstance(each, CodeType)))


def refuse_impure(system: System, roots: Sequence[AnyFunction], objects: Iterable[tuple[Any, Any]]) -> None:
    """`objects` are the `game_objects` of the roots."""
    tables = {id(each.source): each for each in system.parameters.values() if isinstance(each, Table) and each.source}
    packages = {getattr(root, "__module__", "").partition(".")[0] for root in roots} - {"aswritten"}
    for thing, user in objects:
        if isinstance(thing, FunctionType) and is_games_own(thing, packages):
            _refuse_forbidden(thing)
        elif isinstance(thing, CACHED_FUNCTION | cached_property):
            inner: Any = thing.func if isinstance(thing, cached_property) else thing.__wrapped__
            if used := rules_used_by(inner):
                if isinstance(inner, Rule):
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
    """The name of one, or "" if it uses no rule and no dice."""
    used = mentions(function) - {ANYTHING}
    return min((each.name if isinstance(each, Rule | System) else "the dice" for each in used), default="")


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
    # Taking the code apart is slow, and few functions need it.
    if names & _LAST_WORDS or any(_advice_for(origin(name)) for name in names):
        for line, first, *attributes in _dotted_names(function.__code__):
            if advice := _advice_for(".".join([origin(first) if first else "", *attributes]).strip(".")):
                used = ".".join(filter(None, [first, *attributes]))
                message = f"{function.__name__} uses {used}, so the same inputs could give another answer"
                raise _defect(message, advice, (defined_at(function)[0], line))


def _advice_for(dotted: str) -> str:
    dotted = dotted.replace("datetime.date", "date")
    return next((advice for name, advice in _FORBIDDEN.items() if f"{dotted}.".startswith(f"{name}.")), "")


def _dotted_names(code: CodeType) -> Iterator[list[Any]]:
    """For each use of a global, its line, its name and the attributes taken from it. An import has no first name."""
    current: list[Any] = []
    for instruction in dis.get_instructions(code):
        if current and instruction.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
            current.append(instruction.argval)
            continue
        yield from filter(None, [current])
        line = instruction.positions and instruction.positions.lineno
        starts = {"LOAD_GLOBAL": [line, instruction.argval], "IMPORT_NAME": [line, "", instruction.argval]}
        current = starts.get(instruction.opname, [])
    for inner in (each for each in code.co_consts if isinstance(each, CodeType)):
        yield from _dotted_names(inner)


def _defect(message: str, advice: str, location: Location) -> Defect:
    return Defect(message, advice, file=location[0], line=location[1])


class TooEarly(Trace):
    """In force while a game's or a house rule's Python is loaded, when no ruleset has been chosen yet."""

    loading = True

    def call(self, rule: Any, ref: RuleRef, function: AnyFunction, args: tuple[Any, ...], kwargs: Any) -> Any:
        message = f"it reads {ref.name} as it loads, and would keep that value whatever a house rule says"
        raise Mistake(message, f"Read {ref.name} inside each rule that needs it.")

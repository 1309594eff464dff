"""Which rules a rule could ever call, read from its code.

Running a rule shows only the branches taken. Reading errs the other way: it may name a rule that is never called,
but it misses none, however rare the branch.
"""

import dis
import gc
import sys
import types
import typing
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from aswritten.core.rules import AnyRule, Rule
from aswritten.core.ruleset import AS_WRITTEN, AnyFunction, Ruleset
from aswritten.core.system import System

_HOLD_NO_RULES = sys.stdlib_module_names | {"aswritten", "annotated_types", "typeguard", "typing_extensions"}
_FIND_ANYTHING = {"globals", "eval", "exec", "__import__", "sys", "importlib", "import_module"}
_ANYTHING = object()


def reach(system: System, roots: Iterable[AnyFunction], *rulesets: Ruleset) -> dict[AnyRule, int]:
    """Every rule that the roots could call under the book or any of the rulesets, with the depth of the call."""
    found: dict[AnyRule, int] = {}
    functions, depth = list(roots), 0
    while functions:
        named = {rule for function in functions for rule in _mentions(function)}
        rules = [rule for rule in system.rules.values() if (rule in named or _ANYTHING in named) and rule not in found]
        found |= dict.fromkeys(rules, depth)
        functions = [ruleset.function_for(rule) for rule in rules for ruleset in (AS_WRITTEN, *rulesets)]
        depth += 1
    return found


def dependants(system: System, changed: Iterable[AnyRule], *rulesets: Ruleset) -> list[AnyRule]:
    """The rules proper whose answers could turn on the changed ones, the most direct and smallest first."""
    changed = set(changed)
    nearness = {}
    for rule in (rule for rule in system.rules.values() if rule.kind == "rule"):
        if depths := [depth for other, depth in reach(system, [rule], *rulesets).items() if other in changed]:
            nearness[rule] = (min(depths), rule.inputs.size, rule.name)
    return sorted(nearness, key=nearness.__getitem__)


@cache
def _mentions(function: AnyFunction) -> frozenset[object]:
    found: set[object] = set()
    seen: dict[int, object] = {}
    waiting: list[object] = [function]
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, Rule):
            # A table's `lookup` stands for the table.
            found.add(getattr(thing.as_written, "__self__", thing))
        elif thing is _ANYTHING or isinstance(thing, System):
            found.add(_ANYTHING)
        else:
            waiting.extend(_held_by(thing))
    return frozenset(found)


def _held_by(thing: object) -> Iterator[object]:
    if isinstance(thing, types.FunctionType):
        for cell in thing.__closure__ or ():
            with suppress(ValueError):
                yield cell.cell_contents
        if _is_authored(thing.__globals__.get("__name__")):
            yield from (thing.__defaults__, thing.__kwdefaults__, vars(thing), _annotations(thing))
            for name in _global_names(thing.__code__):
                yield _ANYTHING if name in _FIND_ANYTHING else thing.__globals__.get(name)
    elif isinstance(thing, type):
        if _is_authored(thing.__module__):
            yield from (*vars(thing).values(), thing.__bases__, _annotations(thing))
    elif isinstance(thing, types.ModuleType):
        if _is_authored(thing.__name__):
            yield from (value for name, value in vars(thing).items() if not name.startswith("__"))
    else:
        yield from gc.get_referents(thing)


def _is_authored(module: object) -> bool:
    return str(module).partition(".")[0] not in _HOLD_NO_RULES


def _annotations(owner: object) -> object:
    """An input's class may have methods that call rules."""
    try:
        return typing.get_type_hints(owner)
    except (NameError, TypeError):
        return None


@cache
def _global_names(code: types.CodeType) -> frozenset[str]:
    names = set()
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            names.add(instruction.argval)
        elif instruction.opname == "IMPORT_NAME":
            names.add("__import__")
    return frozenset(names.union(*(_global_names(c) for c in code.co_consts if isinstance(c, types.CodeType))))

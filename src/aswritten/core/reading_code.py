"""What a function could use, read from its code.

Running it shows only the branches taken. Reading errs the other way: it may name a rule that is never called, but it
misses none.
"""

import dis
import gc
import sys
import types
import typing
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from aswritten.core.rules import AnyRule, Rule
from aswritten.core.ruleset import CACHED_FUNCTION, AnyFunction, Ruleset
from aswritten.core.system import System

_HOLD_NO_RULES = sys.stdlib_module_names | {"aswritten", "annotated_types", "typeguard", "typing_extensions"}
_FIND_ANYTHING = {"globals", "eval", "exec", "__import__", "sys", "importlib", "import_module"}
# What `mentions` gives for code that could find any rule, roll, play a process, choose, or read a house rule's input.
ANYTHING, DICE, PROCESS, CHOICE, NEW_INPUT = object(), object(), object(), object(), object()
# DICE stands for all that needs a roller, and this for real dice.
POOL = object()
_MORE_THAN_DICE = {"play_out": [PROCESS], "choose": [CHOICE], "roll": [POOL], "faces": [POOL]}
_MORE_THAN_DICE["aswritten"] = [PROCESS, CHOICE, POOL]


def mentions(function: AnyFunction) -> frozenset[object]:
    """The rules that a function or its helpers could call directly."""
    # Each comparison wraps the same rules in new caches, and their code need not be read again.
    return _mentions(function.__wrapped__ if isinstance(function, CACHED_FUNCTION) else function)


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
            found.update((thing.stands_for, NEW_INPUT) if thing.kind == "input" else (thing.stands_for,))
        elif _could_roll(thing):
            found.update((DICE, *_MORE_THAN_DICE.get(getattr(thing, "__name__", ""), ())))
        elif thing is ANYTHING or isinstance(thing, System):
            found.update((ANYTHING, thing))
        else:
            waiting.extend(held_by(thing))
    return frozenset(found)


def may_use(what: object, rule: AnyRule, ruleset: Ruleset) -> bool:
    """Whether a rule, or any that it calls, could use one of the things above."""
    rules, seen = [rule.stands_for], {rule.stands_for}
    for each in rules:
        used = mentions(ruleset.function_for(each))
        if what in used or ANYTHING in used:
            return True
        fresh = [o for o in used - seen if isinstance(o, Rule) and (o.kind == "rule" or o in ruleset.replacements)]
        seen.update(fresh)
        rules += fresh
    return False


def _could_roll(thing: object) -> bool:
    """`roll`, `choose` and their like, or a module of ours from which code could take them."""
    if isinstance(thing, types.ModuleType):
        return thing.__name__.partition(".")[0] == "aswritten"
    return isinstance(thing, types.FunctionType) and thing.__module__ == "aswritten.dice.rolling"


def held_by(thing: object) -> Iterator[object]:
    if isinstance(thing, types.FunctionType):
        for cell in thing.__closure__ or ():
            with suppress(ValueError):
                yield cell.cell_contents
        if _is_authored(thing.__globals__.get("__name__")):
            yield from (thing.__defaults__, thing.__kwdefaults__, vars(thing), _annotations(thing))
            for name in _global_names(thing.__code__):
                yield ANYTHING if name in _FIND_ANYTHING else thing.__globals__.get(name)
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
    # A library's annotations may name things that exist only for a type checker.
    except (NameError, TypeError, AttributeError, SyntaxError):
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

"""A snapshot of a game's data as loaded. A change to that data would bypass the ruleset and leak between answers."""

import inspect
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, partial
from types import CellType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from aswritten.basics.errors import Defect, is_authored
from aswritten.core.rules import Rule, defined_at
from aswritten.core.ruleset import AnyFunction
from aswritten.core.system import System
from aswritten.inspection.bytecode import names_given_to, names_in
from aswritten.inspection.objects import (
    CACHED_FUNCTION,
    CONTAINERS,
    has_attributes,
    is_frozen,
    is_games_own,
    written_attributes,
)
from aswritten.purity.game_caches import GameCache
from aswritten.purity.impure_code import game_objects, refuse_impure, rules_used_by

_ABSENT = object()


class _Slots:
    """Gives an object with `__slots__` a `get`, so that its attributes can be read like a dict's items."""

    def __init__(self, owner: object) -> None:
        self.get = partial(getattr, owner)


class GameData:
    def __init__(self, system: System) -> None:
        self._system = system
        # What each variable held: its namespace, its name, its value, and the functions that use it.
        self._variables: dict[tuple[int, str], tuple[Any, str, object, list[Any]]] = {}
        self._containers: dict[int, tuple[Any, Any, list[Any]]] = {}
        self._cells: list[tuple[CellType, object, list[Any]]] = []
        self._caches: dict[int, GameCache] = {}
        self._of_house_rules: set[object] = set()
        functions = [rule.as_written for rule in system.rules.values()]
        functions += system.tactics
        functions += [each for claim in system.claims.values() for each in (claim.holds, claim.start) if each]
        # Skip a claim's `start` if it is a rule, since that rule's function is in the list already.
        self._take_in([each for each in functions if not isinstance(each, Rule)])
        for rule in system.rules.values():
            self._note(rule, ["as_written"], rule.as_written)
            self._note(system.rules, [rule.name], rule.as_written)

    def add_house_rule(self, functions: Sequence[AnyFunction]) -> None:
        self._of_house_rules.update(functions)
        self._take_in(functions)

    def _take_in(self, functions: Sequence[AnyFunction]) -> None:
        objects = [*game_objects(functions)]
        refuse_impure(self._system, functions, objects)
        package = [self._system.namespace["__name__"].partition(".")[0]]
        for thing, user in objects:
            if isinstance(thing, Rule | System):
                self._note(thing, names_given_to(user.__code__, "STORE_ATTR"), user)
            elif isinstance(thing, CACHED_FUNCTION) and isinstance(inspect.unwrap(thing), FunctionType):
                self._caches.setdefault(id(thing), GameCache(thing)).users.append(user)
            elif isinstance(thing, FunctionType) and is_authored(thing.__code__.co_filename):
                self._note(thing.__globals__, names_in(thing.__code__), user)
                filled = (cell for cell in thing.__closure__ or () if cell != CellType())
                self._cells += [(cell, cell.cell_contents, [user]) for cell in filled]
            elif isinstance(thing, type | ModuleType) and is_games_own(thing, package):
                self._note(thing, written_attributes(thing), user)
            else:
                self._watch(thing, user, package)

    def _watch(self, thing: Any, user: object, packages: Sequence[str] = ()) -> bool:
        """Take a snapshot of an object, to compare with later. Gives whether it is mutable."""
        if isinstance(thing, CONTAINERS):
            self._containers.setdefault(id(thing), (thing, copy(thing), []))[2].append(user)
            return True
        if not has_attributes(thing, packages) or is_frozen(thing):
            return False
        members = (each for cls in type(thing).__mro__ for each in vars(cls).items())
        slots = [name for name, member in members if isinstance(member, MemberDescriptorType) and name[-1] != "_"]
        self._note(thing, slots, user, _Slots(thing))
        return bool(slots)

    def _look_in_caches(self) -> tuple[Any, bool]:
        """Take snapshots of any new results of cached helpers. Gives the same pair as `altered`."""
        culprit, grown = None, False
        for each in self._caches.values():
            contents = each.new_contents()
            if sum(self._watch(thing, user) for thing in contents for user in each.users):
                grown = True
                if not self._use_no_rule(each.users) and each.was_altered_at_once():
                    culprit = f"the result of {each.helper.__name__}", each.users[-1]
                    each.forget()
        return culprit, grown

    def _note(self, owner: Any, names: Iterable[str], user: object, namespace: Any = None) -> None:
        namespace = namespace or (owner if isinstance(owner, dict) else vars(owner))
        for name in names:
            unused: Any = namespace, name, namespace.get(name, _ABSENT), []
            *_, users = self._variables.setdefault((id(owner), name), unused)
            users.append(user)

    def altered(self, *, loading: bool = False) -> tuple[Any, bool]:
        """Compare the game's data with its snapshot, and undo any change. Gives a pair.

        The first item is (the name of what changed, a function that uses it), or None. The second is whether a memo (a
        cache kept by code that calls no rule) has grown. That is allowed, except while a house rule is `loading`.
        """
        culprit, grown = self._look_in_caches()
        for key, (namespace, name, was, users) in self._variables.items():
            if (now := namespace.get(name, _ABSENT)) is not was:
                if not loading and (was is None or was is _ABSENT) and self._use_no_rule(users):
                    self._variables[key], grown = (namespace, name, now, users), True
                elif not (loading and isinstance(now, ModuleType)):
                    culprit = name, users[-1]
                    self._variables[key] = namespace, name, _put_back(namespace, name, was), users
        for container, was, users in self._containers.values():
            if container != was:
                kept = isinstance(container, dict) and all(
                    old is None or container.get(key, _ABSENT) is old for key, old in was.items()
                )
                if kept and not loading and self._use_no_rule(users):
                    was.update(container)
                    grown = True
                else:
                    culprit = _name_of(container, users), users[-1]
                    container.clear()
                    (container.update if isinstance(container, dict | set) else container.extend)(was)
        for cell, was, users in self._cells:
            if cell.cell_contents is not was:
                culprit, cell.cell_contents = ("a variable", users[-1]), was
        return culprit, grown

    def _use_no_rule(self, users: Sequence[Any]) -> bool:
        shared = len({user in self._of_house_rules for user in users}) > 1
        return not (shared or any(map(rules_used_by, users)))

    def refuse_if_altered(self) -> bool:
        """Raise if the game's data has changed. Gives True if only a memo has grown.

        The caller should then ask its question again, to see that the answer is the same.
        """
        culprit, grown = self.altered()
        if culprit:
            name, user = culprit
            advice = "A rule may keep nothing from one answer to the next. Work on a copy, or remove it."
            file, line = defined_at(user)
            raise Defect(f"{name}, which {user.__name__} uses, is changed as rules run", advice, file=file, line=line)
        return grown

    def unrepeatable(self) -> Defect:
        file, line = self._system.location
        advice = "A rule may keep nothing from one answer to the next. Look for a dict or variable that one fills."
        return Defect(
            f"a rule of {self._system.name} answers differently when it is asked again", advice, file=file, line=line
        )


def _put_back(namespace: Any, name: str, was: object) -> object:
    """Restore a variable, and give its value afterwards. One in a class cannot be restored, so it stays as it is."""
    if isinstance(namespace, dict):
        namespace.pop(name, None)
        namespace.update({} if was is _ABSENT else {name: was})
    return namespace.get(name, _ABSENT)


def _name_of(container: object, users: Sequence[Any]) -> str:
    variables = (each for user in users for each in user.__globals__.items())
    names = (name for name, value in variables if any(each is container for each in _and_attributes(value)))
    return next(names, f"a {type(container).__name__}")


def _and_attributes(thing: object) -> list[object]:
    attributes = getattr(thing, "__dict__", {}) if has_attributes(thing) else {}
    return [thing, attributes, *attributes.values()]


_of_the_book = cache(GameData)


def game_data(system: System) -> GameData:
    """The game's snapshot, taken on the first call, as it loads. Raises a Defect if its code is plainly impure."""
    return _of_the_book(system.as_published)

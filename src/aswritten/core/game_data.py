"""A game's own data as it was loaded. Whatever alters it goes round the ruleset, and carries over between answers."""

from collections import deque
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from types import CellType, FunctionType, ModuleType
from typing import Any

from aswritten.core.errors import Defect, is_authored
from aswritten.core.purity import game_objects, is_games_own, names_in, refuse_impure, rules_used_by
from aswritten.core.rules import defined_at
from aswritten.core.ruleset import AnyFunction
from aswritten.core.system import System

_ABSENT = object()


class GameData:
    def __init__(self, system: System) -> None:
        self._system = system
        # What each variable held: its namespace, its name, its value, and the functions that use it.
        self._variables: dict[tuple[int, str], tuple[Any, str, object, list[Any]]] = {}
        self._containers: dict[int, tuple[Any, Any, list[Any]]] = {}
        self._cells: list[tuple[CellType, object, list[Any]]] = []
        self._of_house_rules: set[object] = set()
        functions = [rule.as_written for rule in system.rules.values()]
        functions += [each for claim in system.claims.values() for each in (claim.holds, claim.start) if each]
        self._take_in(functions)
        for rule in system.rules.values():
            self._note(rule, ["as_written"], rule.as_written)
            self._note(system.rules, [rule.name], rule.as_written)

    def add_house_rule(self, functions: Sequence[AnyFunction]) -> None:
        self._of_house_rules.update(functions)
        self._take_in(functions)

    def _take_in(self, functions: Sequence[AnyFunction]) -> None:
        objects = [*game_objects(functions)]
        refuse_impure(self._system, functions, objects)
        for thing, user in objects:
            if isinstance(thing, dict | list | set | deque):
                self._containers.setdefault(id(thing), (thing, copy(thing), []))[2].append(user)
            elif isinstance(thing, FunctionType) and is_authored(thing.__code__.co_filename):
                self._note(thing.__globals__, names_in(thing.__code__), user)
                filled = (cell for cell in thing.__closure__ or () if cell != CellType())
                self._cells += [(cell, cell.cell_contents, [user]) for cell in filled]
            elif isinstance(thing, type | ModuleType) and is_games_own(
                thing, [self._system.namespace["__name__"].partition(".")[0]]
            ):
                self._note(
                    thing, [name for name, value in vars(thing).items() if callable(value) or name[-1] != "_"], user
                )

    def _note(self, owner: Any, names: Iterable[str], user: object) -> None:
        namespace = owner if isinstance(owner, dict) else vars(owner)
        for name in names:
            self._variables.setdefault((id(owner), name), (namespace, name, namespace.get(name, _ABSENT), []))[
                3
            ].append(user)

    def altered(self, *, loading: bool = False) -> tuple[Any, bool]:
        """A function whose data has been altered, if any, and whether a cache that uses no rule has grown.

        Such a cache is allowed, unless a house rule is `loading`. Other changes are undone, so that they spoil no more.
        """
        culprit, grown = None, False
        for key, (namespace, name, was, users) in self._variables.items():
            if (now := namespace.get(name, _ABSENT)) is not was:
                if not loading and (was is None or was is _ABSENT) and self._use_no_rule(users):
                    self._variables[key], grown = (namespace, name, now, users), True
                elif not (loading and isinstance(now, ModuleType)):
                    culprit = name, users[-1]
                    self._variables[key] = namespace, name, _put_back(namespace, name, was), users
        for container, was, users in self._containers.values():
            if container != was:
                kept = isinstance(container, dict) and all(container.get(key, _ABSENT) is was[key] for key in was)
                if kept and not loading and self._use_no_rule(users):
                    was.update(container)
                    grown = True
                else:
                    culprit = _name_of(container, users), users[-1]
                    container.clear()
                    (container.extend if isinstance(container, list | deque) else container.update)(was)
        for cell, was, users in self._cells:
            if cell.cell_contents is not was:
                culprit, cell.cell_contents = ("a variable", users[-1]), was
        return culprit, grown

    def _use_no_rule(self, users: Sequence[Any]) -> bool:
        shared = len({user in self._of_house_rules for user in users}) > 1
        return not (shared or any(map(rules_used_by, users)))

    def refuse_if_altered(self) -> bool:
        """Gives whether a cache has grown. If so, ask again, to see that it changes no answer."""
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
    """Gives what the variable then holds. A class's namespace cannot be written to, so that is left as it is."""
    if isinstance(namespace, dict):
        namespace.pop(name, None)
        namespace.update({} if was is _ABSENT else {name: was})
    return namespace.get(name, _ABSENT)


def _name_of(container: object, users: Sequence[Any]) -> str:
    names = (name for user in users for name, value in user.__globals__.items() if value is container)
    return next(names, f"a {type(container).__name__}")


_of_the_book = cache(GameData)


def game_data(system: System) -> GameData:
    """Made when a game is loaded. Raises a Defect if its code is plainly impure."""
    return _of_the_book(system.as_published)

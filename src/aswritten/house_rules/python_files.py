"""Running a house rule's .py file, to collect the rules that it replaces."""

import ast
import sys
import types
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from aswritten.basics.errors import Mistake, crash
from aswritten.basics.holding import Holding
from aswritten.basics.names import slug, suggestion
from aswritten.core.replacements import Replacement, collected
from aswritten.core.system import System
from aswritten.formulas.kinds import type_of
from aswritten.house_rules.idle_code import refuse_idle_code
from aswritten.project.adapters import load_code
from aswritten.project.loaded_code import LoadedCode
from aswritten.purity.game_data import game_data
from aswritten.values.annotations import domain_of


def run_code(source: str, path: Path, system: System, folder: Path, loaded: LoadedCode) -> list[Replacement]:
    """`__file__` is put in `folder`, even when `path` is a temporary copy of an earlier version from git."""
    module = types.ModuleType(f"house_rule_{slug(path.stem)}")
    module.__file__ = str(folder / path.name)
    # Dataclasses look their module up by name.
    sys.modules[module.__name__] = module
    found: list[Replacement] = []
    # `is_whole = False` turns off the cache of results. It is restored only if this file loads without fault, since
    # only then is the file's code added to `loaded`, which the cache relies on to notice edits.
    was_whole, loaded.is_whole = loaded.is_whole, False
    try:
        with Holding(collected, found), _importable(system):
            load_code(partial(exec, code := compile(source, path, "exec", dont_inherit=True), vars(module)))
    except BaseException as error:
        game_data(system).altered(loading=True)
        defect: Mistake = crash(error, "loading this house rule", (path, 1))
        if isinstance(error, ImportError) and (name := str(error).partition("import name '")[2].partition("'")[0]):
            defect = Mistake(defect.problem.message, suggestion(name, system.rules), line=defect.problem.line)
        if isinstance(error, NameError) and error.name == "replaces":
            advice = "Start the file with `from aswritten import replaces`."
            defect = Mistake(defect.problem.message, advice, line=defect.problem.line)
        raise defect from None
    if culprit := game_data(system).altered(loading=True)[0]:
        message = f"this file changes {culprit[0]}, which is the game's own, so it would change the book too"
        advice = "Use [set] in the TOML file, or put @replaces(the_rule) above a function."
        raise Mistake(message, advice, line=_line_that_alters(source, culprit[0]))
    if not found:
        raise Mistake("this file replaces no rule", "Put @replaces(the_rule) above a function, or delete the file.")
    for index, replacement in enumerate(found):
        rule, line = replacement.rule, replacement.location[1]
        if system.rules.get(rule.name) is not rule:
            raise Mistake(f"{rule.name} is a rule of {rule.about.system}, not of {system.name}", line=line)
        if any(earlier.rule is rule for earlier in found[:index]):
            raise Mistake(f"{rule.name} is replaced twice", "Keep one.", line=line)
    refuse_idle_code(source, vars(module), system)
    load_code(partial(game_data(system).add_house_rule, [replacement.function for replacement in found]))
    loaded.is_whole = was_whole
    loaded.add_code(code)
    return found


@contextmanager
def _importable(system: System) -> Iterator[None]:
    """A game in TOML has no module. While the block runs, it has one under its name, with its rules and types."""
    if system.location[0].suffix.lower() != ".toml" or system.name in sys.modules:
        yield
        return
    sys.modules[system.name] = module = types.ModuleType(system.name)
    vars(module).update({name: type_of(domain_of(each)) for name, each in system.types.items()} | system.rules)
    try:
        yield
    finally:
        del sys.modules[system.name]


def _line_that_alters(source: str, name: str) -> int:
    """The line to blame for altering the game's data `name`.

    It is the first statement that has the name, or else the last that does more than import or define.
    """
    acting = [
        each
        for each in ast.parse(source).body
        if isinstance(each, ast.Expr | ast.Assign | ast.AugAssign | ast.Delete | ast.For)
    ]
    naming = [each for each in acting if name in ast.unparse(each)]
    return (naming or acting[::-1])[0].lineno if acting else 1

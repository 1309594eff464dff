"""Finding a game's adapter, installed or in the project, and the features that it ships."""

import importlib.util
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TypeVar

from aswritten.basics.errors import Mistake, crash
from aswritten.basics.watchdog import watchdog, watched
from aswritten.core.ruleset import tracing
from aswritten.core.system import System
from aswritten.project.layout import ADAPTERS
from aswritten.project.loaded_code import KeepingLoader, keeping_code
from aswritten.purity.game_data import game_data
from aswritten.purity.impure_code import TooEarly

T = TypeVar("T")


def installed() -> dict[str, EntryPoint]:
    return dict(sorted((point.name, point) for point in entry_points(group=ADAPTERS)))


@watched
def load_code(load: Callable[[], T], *, from_source: bool = True) -> T:
    """Call `load`, which imports a game's or house rule's Python, with a time limit. It may not read a rule."""
    with watchdog, keeping_code(from_source=from_source), tracing(TooEarly()):
        return load()


def load_installed(point: EntryPoint) -> System:
    try:
        system = load_code(point.load, from_source=False)
    except BaseException as error:
        raise crash(error, f"loading the adapter {point.name}") from None
    if not isinstance(system, System) or system.name != point.name:
        raise Mistake(f'the adapter {point.name} failed to load: {point.value} is not a System called "{point.name}"')
    load_code(partial(game_data, system), from_source=False)
    return system


def load_local(path: Path) -> list[System]:
    """The systems of a package folder or a single .py file."""
    name, source = path.stem, path / "__init__.py" if path.is_dir() else path
    module = sys.modules.get(name)
    if module is None or Path(module.__file__ or "").resolve() != source.resolve():
        spec = importlib.util.spec_from_file_location(name, source, loader=(loader := KeepingLoader(name, str(source))))
        if spec is None or source.suffix != ".py" or not source.is_file():
            raise Mistake(
                f"there is no adapter at {path.name}", "Name a .toml or .py file, or a folder with an __init__.py."
            )
        if name in sys.stdlib_module_names or name == "aswritten":
            raise Mistake(f"an adapter cannot be called {name}, since Python uses that name", "Rename it.")
        _forget(name)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            load_code(partial(loader.exec_module, module))
        except BaseException as error:
            _forget(name)
            raise crash(error, f"loading the adapter {name}", (source, 1)) from None
    if systems := [value for value in vars(module).values() if isinstance(value, System)]:
        for system in systems:
            load_code(partial(game_data, system))
        return systems
    raise Mistake(f"the adapter {name} has no System in it", 'Add one: game = System("game", "My Game").', file=source)


def _forget(package: str) -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]


def bundled_features(system: System) -> Path | None:
    """The folder of features that a game ships: in its package, or in a checkout, `features/<system>` above it."""
    package = system.location[0].resolve().parent
    folders = [package / "features", *(above / "features" / system.name for above in package.parents[:2])]
    return next((folder for folder in folders if folder.is_dir() and not (folder / system.name).is_dir()), None)

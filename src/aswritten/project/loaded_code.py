"""A record of the games and the Python that a command has loaded. The cache is keyed on it.

The key is made from what was loaded, never from a second read of a file. If the loaded code could read anything else,
such as a data file, nothing is cached, since such reads cannot all be tracked.
"""

import hashlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType

from aswritten.basics.errors import is_authored
from aswritten.inspection.bytecode import contents_of, imports_in, names_given_to, names_in

# Code that imports only these cannot read a file, the clock or the environment.
_SEALED_MODULES = {
    *("aswritten", "annotated_types", "typing_extensions", "__future__", "abc", "bisect", "collections", "copy"),
    *("collections.abc", "dataclasses", "decimal", "enum", "fractions", "functools", "heapq", "itertools", "math"),
    *("numbers", "operator", "re", "statistics", "string", "textwrap", "types", "typing"),
}
_WAYS_OUT = {"open", "input", "eval", "exec", "__import__", "__builtins__", "__loader__", "__spec__"}


@dataclass
class LoadedCode:
    """`digests` are of what was actually loaded from each file, which may since have been saved again.

    `is_whole` turns false if any of the Python could read something else, such as a data file. Nothing is cached then.
    """

    digests: dict[Path, str] = field(default_factory=dict)
    is_whole: bool = True

    def add_file(self, path: Path, content: bytes) -> None:
        self.digests[path] = hashlib.sha256(content).hexdigest()

    def add_module(self, name: str) -> None:
        if name in _SEALED_MODULES:
            return
        if isinstance(loader := getattr(sys.modules.get(name), "__loader__", None), KeepingLoader):
            if Path(loader.code.co_filename) not in self.digests:
                self.add_code(loader.code, sys.modules[name].__package__)
        else:
            self.is_whole = False
        if "." in name:
            self.add_module(name.rpartition(".")[0])

    def add_code(self, code: CodeType, package: str | None = None) -> None:
        """Add the code of a module that has been run, and the modules that it imports."""
        self.add_file(Path(code.co_filename), repr(contents_of(code)).encode(errors="replace"))
        if names_in(code) & _WAYS_OUT and _WAYS_OUT.intersection(names_given_to(code, "LOAD_GLOBAL", "LOAD_NAME")):
            self.is_whole = False
        for module, names, dots in imports_in(code):
            if dots and not package:
                self.is_whole = False
                continue
            self.add_module(module := resolve_name("." * dots + module, package))
            for name in names:
                # In `from game import errata`, `errata` may be a module. If the name is missing, treat it as an unknown
                # module, which turns the cache off: such a file could be added later.
                if f"{module}.{name}" in sys.modules or not (name == "*" or hasattr(sys.modules.get(module), name)):
                    self.add_module(f"{module}.{name}")


class KeepingLoader(SourceFileLoader):
    """Keeps the code that it gave Python to run."""

    code: CodeType
    from_source = True

    def get_code(self, fullname: str) -> CodeType | None:
        # Python trusts its cached bytecode by file size and whole seconds, so it can miss an edit of one digit.
        code = (
            self.source_to_code(self.get_data(self.path), self.path) if self.from_source else super().get_code(fullname)
        )
        assert code
        self.code = code
        return code


@dataclass
class _Finder:
    from_source: bool

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and type(spec.loader) is SourceFileLoader and is_authored(spec.origin):
            spec.loader = loader = KeepingLoader(name, spec.origin)
            loader.from_source = self.from_source and "site-packages" not in spec.origin
        return spec


@contextmanager
def keeping_code(*, from_source: bool) -> Iterator[None]:
    """Modules that are imported in the block keep their code, so that `LoadedCode` can record it."""
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder := _Finder(from_source))
    try:
        yield
    finally:
        sys.meta_path.remove(finder)

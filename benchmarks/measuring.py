import os
import subprocess
import sys
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

REPEATS = 3
ROOT = Path(__file__).parents[1]
TABLE = ROOT / "examples/friday-table"


@dataclass(frozen=True)
class Figure:
    """`top / bottom` must be at least, or at most, a target."""

    name: str
    top: float
    bottom: float
    unit: str
    at_least: float = 0
    at_most: float = float("inf")

    @property
    def met(self) -> bool:
        return self.at_least <= self.top / self.bottom <= self.at_most

    def __str__(self) -> str:
        target = f"at least {self.at_least:g}" if self.at_least else f"at most {self.at_most:g}"
        working = f"{self.top:,.4g} / {self.bottom:,.4g} {self.unit}"
        return f"{'ok  ' if self.met else 'MISS'} {self.name}: {self.top / self.bottom:.2f} ({target}; {working})"


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    output: str


def milliseconds(function: Callable[[], object]) -> float:
    timer = timeit.Timer(function)
    runs = timer.autorange()[0]
    return min(timer.repeat(5, runs)) / runs * 1000


# A process's peak memory starts at its parent's, so each command is started by a small process of its own.
_LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=sys.stderr).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


def cost(
    folder: Path, *command: str, repeats: int = REPEATS, statuses: tuple[int, ...] = (0,), **variables: str
) -> Cost:
    """The best of a few runs of `python -m ...`, start-up included. A run that fails measures nothing.

    Each run has default settings and starts with an empty cache, unless it is given an XDG_CACHE_HOME.
    """
    # Installed programs start from cached bytecode, so every peer gets to.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    if (folder / "sources").is_dir():
        environment.pop("ASWRITTEN_SOURCES", None)
    costs = []
    for _ in range(repeats):
        launcher = [sys.executable, "-c", _LAUNCHER, sys.executable, "-m", *command]
        with TemporaryDirectory() as empty:
            settings = environment | {"XDG_CACHE_HOME": empty} | variables
            done = subprocess.run(launcher, cwd=folder, env=settings, capture_output=True, text=True, check=True)
        seconds, peak, status = map(float, done.stdout.split())
        if status not in statuses:
            sys.exit(f"{' '.join(command)} failed:\n{done.stderr[-2000:]}")
        costs.append(Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 1024), done.stderr))
    return min(costs, key=lambda each: each.seconds)

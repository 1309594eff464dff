"""The gate on the example table, beside the first release, and on ten times the house rules."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import REPEATS, Figure, cost

ROOT = Path(__file__).parents[1]
RELEASE = "dfdf6d7"
TABLE = "examples/friday-table"


def unpack_release(folder: Path) -> str:
    """Gives the PYTHONPATH that runs it."""
    folder.mkdir(exist_ok=True)
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    return os.pathsep.join(str(folder / part) for part in ("src", "adapters"))


def against_the_release() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        old = Path(scratch)
        its_code = unpack_release(old)

        def seconds(folder: Path, **variables: str) -> float:
            return cost(folder, "aswritten", "check", repeats=1, **variables).seconds

        # Turn about, so that a slow spell of the machine falls on all.
        turns = [
            (
                # Hypothesis keeps notes in the cache folder, so the release starts with an empty one too.
                seconds(old / TABLE, PYTHONPATH=its_code, XDG_CACHE_HOME=f"{scratch}/released{turn}"),
                seconds(ROOT / TABLE, XDG_CACHE_HOME=f"{scratch}/cache{turn}"),
                seconds(ROOT / TABLE, XDG_CACHE_HOME=f"{scratch}/cache{turn}"),
                seconds(old / TABLE, XDG_CACHE_HOME=f"{scratch}/other{turn}"),
            )
            for turn in range(REPEATS)
        ]
    released, cold, unchanged, in_format_1 = map(min, zip(*turns, strict=True))
    yield Figure("The example table, cold, over the first release", cold, released, "s", at_most=1.5)
    yield Figure("The example table, unchanged, over the first release", unchanged, released, "s", at_most=0.25)
    yield Figure("That release's own table, cold, over that release", in_format_1, released, "s", at_most=1.5)


def _meeting_in_one_rule(count: int) -> float:
    adapter = [
        "from typing import Annotated\nfrom annotated_types import Interval\nfrom aswritten import System",
        'game = System("game", "Game")\nLoad = Annotated[int, Interval(ge=0, le=10)]',
    ]
    files = {"aswritten.toml": 'systems = ["game"]\nadapters = ["game.py"]'}
    for n in range(count):
        adapter.append(
            f'p{n} = game.parameter("p{n}", 1, "")\n@game.rule\ndef r{n}(load: Load) -> int: return load + p{n}()'
        )
        files[f"house-rules/h{n}.toml"] = f'system = "game"\n[set]\np{n} = 2'
    total = " + ".join(f"r{n}(load)" for n in range(count))
    files["game.py"] = "\n".join([*adapter, f"@game.rule\ndef total(load: Load) -> int: return {total}"])
    files["features/game/a.feature"] = f"Feature: F\nScenario: S\nGiven the load is 0\nThen the total is {count}"
    with TemporaryDirectory() as scratch:
        for name, text in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_text(text, encoding="utf-8")
        return sum(cost(Path(scratch), "aswritten", command, "--no-cache").seconds for command in ("accept", "check"))


def growth() -> Iterator[Figure]:
    yield Figure("100 house rules over 10", _meeting_in_one_rule(100), _meeting_in_one_rule(10), "s", at_most=12)

"""A game in formulas against the same game in Python, as `init` writes them, and a change against a replacement."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from aswritten.core.ruleset import AS_WRITTEN, under
from aswritten.house_rules.files import read_house_rules
from aswritten.house_rules.stacking import stacked
from aswritten.project.project import open_project
from aswritten.search.answers import answer
from benchmarks.measuring import Figure, milliseconds

IN_TOML = '[[change]]\nrule = "cart_speed"\nwhen = "crates > 2"\nto = "max(as_written * 2, empty_speed)"'
IN_PYTHON = """
from aswritten import replaces
from aswritten_carts import cart_speed, empty_speed

@replaces(cart_speed)
def faster(crates: int) -> int:
    return max(cart_speed.as_written(crates) * 2, empty_speed()) if crates > 2 else cart_speed.as_written(crates)
"""


def against_python() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        for name, more in (("toml", ["--no-python"]), ("python", []), ("changed", [])):
            command = [sys.executable, "-m", "aswritten", "init", name, "--game", "carts", *more]
            subprocess.run(command, cwd=scratch, check=True, capture_output=True)
        for name, files in (("changed", {"toml": IN_TOML}), ("python", {"toml": "", "py": IN_PYTHON})):
            Path(scratch, name, "house-rules").mkdir()
            for suffix, text in files.items():
                Path(scratch, name, f"house-rules/a.{suffix}").write_text(
                    'system = "carts"\n' * (suffix == "toml") + text
                )

        def time_of(folder: str, name: str, *, at_table: bool = False) -> float:
            project = open_project(Path(scratch, folder))
            rule = project.systems["carts"].rules[name]
            cases = [*rule.inputs.values()]
            with under(stacked(read_house_rules(project).checked().rules) if at_table else AS_WRITTEN):
                return milliseconds(lambda: [answer(rule, case) for case in cases])

        for name in ("cart_speed", "corner", "crates_spilled"):
            yield Figure(
                f"{name}, a formula over Python", time_of("toml", name), time_of("python", name), "ms", at_most=1.5
            )
        times = (time_of(folder, "cart_speed", at_table=True) for folder in ("changed", "python"))
        yield Figure("A [[change]] over a replacement in Python", *times, "ms", at_most=1.5)

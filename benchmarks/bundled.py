"""The commands on the four games, each against a plain `check`."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Figure, cost

ROOT = Path(__file__).parents[1]


def commands() -> Iterator[Figure]:
    check = cost(ROOT, "aswritten", "check").seconds
    under_pytest = cost(ROOT, "pytest", "-q", "-p", "no:cacheprovider", "features").seconds
    yield Figure("check over pytest features/", check, under_pytest, "s", at_most=1)
    yield Figure("mutate over check", cost(ROOT, "aswritten", "mutate").seconds, check, "s", at_most=10)
    for rule in sorted(ROOT.glob("examples/*/house-rules/*.toml")):
        diff = cost(rule.parents[1], "aswritten", "diff", rule.stem, repeats=1).seconds
        yield Figure(f"diff {rule.stem} over check", diff, check, "s", at_most=2 if rule.stem == "nitro" else 3)

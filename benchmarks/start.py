"""Commands that roll nothing, beside the first release."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.gate import ROOT, unpack_release
from benchmarks.measuring import Figure, cost

COMMANDS = ["--version", "list icons", "ask faserip control_rank agility=good control=poor"]
# These are so short that one slow spell of the machine could spoil a few runs in a row.
TURNS = 15


def against_the_release() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        old = Path(scratch, "release")
        sides = [(ROOT, {"XDG_CACHE_HOME": f"{scratch}/cache"}), (old, {"PYTHONPATH": unpack_release(old)})]
        for command in COMMANDS:
            turns = [
                [cost(at, "aswritten", *command.split(), repeats=1, **variables).seconds for at, variables in sides]
                for _ in range(TURNS)
            ]
            ours, released = map(min, zip(*turns, strict=True))
            yield Figure(f"`{command}` over the first release", ours, released, "s", at_most=1)

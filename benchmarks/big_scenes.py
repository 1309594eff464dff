"""Scenes that are too big for exact odds, beside the model checker Storm and a plain simulation."""

import json
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.measuring import ROOT, Cost, Figure, cost

GAMES = ROOT / "benchmarks/big"


def _ask(question: str, outcome: str, repeats: int = 3) -> tuple[Cost, float, dict]:
    spent = cost(GAMES, "aswritten", "ask", *question.split(), "--format", "json", repeats=repeats)
    answer = json.loads(spent.output)
    return spent, float(answer["odds"][outcome]), answer


def against_storm() -> Iterator[Figure]:
    with TemporaryDirectory() as storm:
        # stormpy is under the GPL, so it is installed for this alone.
        install = ["uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", sys.executable]
        subprocess.run([*install, "--target", storm, "stormpy>=2,<3"], check=True)
        for name, model, question, outcome in (
            ("Risk, 700 against 700", "risk.prism", "risk battle attackers=700 defenders=700", "conquest"),
            ("A duel at best play, of 52,000 states", "duel.prism", "duel fight hero=60 ogre=110 potions=3", "won"),
        ):
            theirs, (ours, chance, _) = cost(GAMES, "by_storm", model, PYTHONPATH=storm), _ask(question, outcome)
            assert abs(chance - float(theirs.output.split()[0])) < 1e-6, name
            yield Figure(f"{name} ({chance:.6f}), our time over Storm's", ours.seconds, theirs.seconds, "s", at_most=10)


def growth() -> Iterator[Figure]:
    (small, _, few), (large, _, many) = (
        _ask(f"risk battle attackers={armies} defenders={armies}", "conquest", 2) for armies in (443, 1400)
    )
    name = f"Risk, {many['states']:,} states over {few['states']:,}"
    yield Figure(f"{name}, time", large.seconds, small.seconds, "s", at_most=12)
    yield Figure(f"{name}, memory", large.megabytes, small.megabytes, "MB", at_most=12)


def pig() -> Iterator[Figure]:
    spent, chance, _ = _ask("pig race goal=100", "first", 1)
    assert f"{chance:.6f}" == "0.530593"
    yield Figure(
        f"Pig to 100 ({chance:.6f}, in {spent.seconds:.0f} s), memory over 4 GB", spent.megabytes, 4096, "MB", at_most=1
    )


def against_a_simulation() -> Iterator[Figure]:
    question = "skirmish fight party=knight,ranger,witch band=goblin,goblin,goblin,goblin"
    for name, options in (("by default", ""), ("with --plays", " --plays 20000")):
        ours, chance, answer = _ask(question + options, "won")
        theirs = cost(GAMES, "by_hand", str(answer["plays"]))
        assert float(answer["error"]) <= 0.01 and abs(chance - float(theirs.output)) < 0.02
        yield Figure(
            f"Three against four {name}, over a plain simulation", ours.seconds, theirs.seconds, "s", at_most=10
        )

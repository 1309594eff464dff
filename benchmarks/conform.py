"""`conform` on 100,000 cases, beside the two things that it cannot avoid: making them, and piping them."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import REPEATS, Figure, cost

GAME = """
from typing import Annotated
from annotated_types import Interval
from aswritten import System, d, roll

game = System("game", "Game")
Score = Annotated[int, Interval(ge=1, le=100)]
Edge = Annotated[int, Interval(ge=0, le=9)]
D100 = d(100)

@game.rule
def margin(attack: Score, defence: Score, edge: Edge) -> int:
    return attack + edge - defence

@game.rule
def hit(attack: Score, edge: Edge) -> bool:
    return roll(D100) <= attack + edge
"""
# It answers a whole chunk with one write. A bridge that is slower would flatter the ratio.
BRIDGE = r"""
function answer(line) {
  const { rule, inputs: { attack, defence, edge }, dice } = JSON.parse(line);
  return JSON.stringify({ value: rule === "hit" ? dice[0] <= attack + edge : attack + edge - defence }) + "\n";
}
let rest = "";
for await (const chunk of process.stdin) {
  const lines = (rest + chunk).split("\n");
  rest = lines.pop();
  process.stdout.write(lines.map(answer).join(""));
}
"""
# The search that `diff` uses, on one side only. Its start-up is timed too, as that of `conform` is.
ENUMERATE = """
import sys
from pathlib import Path
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.project.project import open_project
from aswritten.search.answer_lists import answer_list
from aswritten.search.cases import Cases

game = open_project(Path.cwd()).system("game")
rule = game.askable(sys.argv[1])
answer_list(game, rule, AS_WRITTEN, Cases(rule.inputs))
"""


def _echo(folder: Path) -> float:
    requests, start = (folder / "cases.jsonl").read_bytes(), time.perf_counter()
    done = subprocess.run(["node", "bridge.mjs"], cwd=folder, input=requests, capture_output=True, check=True)
    if done.stdout.count(b"\n") != 100_000:
        sys.exit("the bridge did not give 100,000 answers")
    return time.perf_counter() - start


def against_an_echo() -> Iterator[Figure]:
    files = {"aswritten.toml": 'systems = ["game"]\nadapters = ["game.py"]', "game.py": GAME}
    files |= {"bridge.mjs": BRIDGE, "enumerating.py": ENUMERATE}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        for rule, what in (("margin", "100,000 cases"), ("hit", "1,000 cases of 100 rolls")):
            conform = "aswritten", "conform", "game", rule
            cost(folder, *conform, "--export", "cases.jsonl", repeats=1)
            # Turn about, so that a slow spell of the machine falls on all.
            turns = [
                (
                    cost(folder, *conform, "--run", "node bridge.mjs", repeats=1).seconds,
                    _echo(folder),
                    cost(folder, "enumerating", rule, repeats=1).seconds,
                )
                for _ in range(REPEATS)
            ]
            ours, echoing, enumerating = map(min, zip(*turns, strict=True))
            yield Figure(f"{what}, conform over echoing and enumerating", ours, echoing + enumerating, "s", at_most=3)

"""Each gap that a search finds in the four games is real, and has a scenario."""

import re

import pytest

from table import REPOSITORY, Table

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", ["etherole", "faserip", "fate", "icons"])
def test_every_gap_can_be_played_and_has_a_scenario(game):
    table = Table(REPOSITORY)
    found = table.json("holes", game)
    gaps = [hole for hole in found["holes"] if hole["kind"] in ("unspecified", "gm")]
    assert found["ok"] and gaps and all(scene["starts"] for scene in found["scenes"])
    text = "\n".join(path.read_text(encoding="utf-8") for path in (REPOSITORY / "features" / game).glob("*.feature"))
    reasons = re.findall(r"(?:unspecified|up to the GM) (?:because|until the table sets the) ([^.\n]+)", text)
    for hole in gaps:
        last = table.json("ask", game, *(word for step in hole["story"] for word in ("--step", step)))["story"][-1]
        assert last["kind"] == hole["kind"] and last["reason"].startswith(hole["message"]), hole["story"]
        assert any(reason in hole["message"] for reason in reasons), hole["message"]

import shutil

import pytest

from table import REPOSITORY, Table

EXAMPLE = REPOSITORY / "examples/faserip-module"


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_the_planted_mistake_is_the_only_one(tmp_path):
    module = Table(shutil.copytree(EXAMPLE, tmp_path / "module"))
    command = "conform", "faserip", "feat", "--run", "node bridge.mjs", "--format", "json"
    inputs = {"rank": "excellent", "colour": "green"}
    planted = {"rule": "feat", "inputs": inputs, "dice": [40], "expected": False, "got": True}
    assert module.spawn(*command).json["mismatches"] == [planted]
    module.edit("universal-table.mjs", "[40,", "[41,")
    mended = module.spawn(*command)
    assert (mended.status, mended.json["compared"]) == (0, 18 * 3 * 100)


def test_the_manual_shows_the_real_bridge():
    page = (REPOSITORY / "docs/how-to/check-another-program.md").read_text(encoding="utf-8")
    assert (EXAMPLE / "bridge.mjs").read_text(encoding="utf-8") in page

import asyncio

import pytest

from aswritten.basics.errors import Mistake
from aswritten.lsp import workers
from editing import cursor_in


@pytest.mark.slow
def test_a_check_past_its_limit_is_stopped_and_the_next_one_works(bare, monkeypatch):
    bare.edit("ferry.py", '    raise GmDecides("the GM sets it")', "    return sum(range(10**15))")
    text = "Feature: F\n  Scenario: S\n    Then the {} is 5\n"
    stuck, sound = (
        cursor_in(bare.root / "features/ferry/a.feature", text.format(n)) for n in ("livestock fare", "seats")
    )

    async def both(worker):
        with monkeypatch.context() as patch, pytest.raises(Mistake, match=r"was stopped after 0\.5 seconds"):
            patch.setitem(workers.SECONDS, "check", 0.5)
            await worker.ask("check", stuck)
        return (await worker.ask("check", sound)).answer

    project = workers.ProjectWorkers(bare.root, workers.Settings(trusted=True))
    try:
        assert [each.message for each in asyncio.run(both(project.checks)).errors] == ["expected 5, but got 6"]
    finally:
        project.stop()

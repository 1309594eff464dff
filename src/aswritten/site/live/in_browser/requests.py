"""The one way in from a page. A request is JSON, and what was typed stays a string in it."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from pathlib import Path
from typing import Any

from aswritten.basics import limits, progress
from aswritten.basics.errors import FaultyFile, Mistake, described
from aswritten.basics.holding import Holding
from aswritten.site.elements import Element, Show, complaint
from aswritten.site.live.in_browser.table import PackedProject


class Engine:
    """`send` takes each message for the page as JSON: a `view` to show, or a word on `progress`."""

    def __init__(self, root: str, send: Callable[[str], object]) -> None:
        self._root, self._send = Path(root), send
        self._table: PackedProject | None = None

    def handle(self, request: str) -> None:
        """`fixed` is the page's own part of a request, and `typed` the reader's."""
        fixed, typed = (json.loads(request)[part] for part in ("fixed", "typed"))
        try:
            if sum(map(len, typed.values())) > limits.TYPED_CHARACTERS:
                raise Mistake(f"this is past the limit of {limits.TYPED_CHARACTERS:,} characters", "Shorten it.")
            self._table = self._table or PackedProject(self._root)
            with Holding(progress.listener, self._report_progress):
                _job(fixed["job"])(self._table, fixed, typed, self._show)
        except Mistake as mistake:
            self._show([complaint(mistake.problem.message, mistake.problem.advice)])
        except FaultyFile as faulty:
            self._show([complaint(problem.message, problem.advice) for problem in faulty.problems])
        except Exception as error:
            self._show([complaint(described(error, "this").problem.message, "Reload the page and try again.")])

    def _show(self, view: list[Element], fill: Mapping[str, str] | None = None) -> None:
        self._send(json.dumps({"view": view, "fill": fill}))

    def _report_progress(self, items: Iterable[Any], label: str, each: int) -> Iterator[Any]:
        for number, item in enumerate(items, 1):
            done = f"{number} of {len(items)}" if isinstance(items, Sized) else f"{number * (each or 1):,}"
            self._send(json.dumps({"progress": f"{label}: {done}…"}))
            yield item


def _job(name: str) -> Callable[[PackedProject, Mapping[str, str], Mapping[str, str], Show], None]:
    """Importing is most of the wait for a first answer, so each job imports only its own part of the engine."""
    if name == "ask":
        from aswritten.site.live.in_browser.calculator import calculate

        return calculate
    if name == "scenario":
        from aswritten.site.live.in_browser.editor import run_scenario

        return run_scenario
    if name == "play":
        from aswritten.site.live.in_browser.play.panel import play

        return play
    from aswritten.site.live.in_browser.trial import try_house_rule

    return try_house_rule

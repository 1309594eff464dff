"""Stops a game's or a house rule's Python that never ends.

This limit is timed and not counted, since counting lines would slow every rule. It can only turn a run into an error.
"""

import signal
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from types import CodeType, FrameType
from typing import Any, NoReturn, TypeVar

from aswritten.basics import limits
from aswritten.basics.errors import NeverEnds, is_authored

F = TypeVar("F", bound=Callable[..., Any])
_TICK = 0.25
_WATCHED: set[CodeType] = set()


def watched(function: F) -> F:
    """Mark a function that runs someone's code once. Each call of it has the time limit to itself."""
    _WATCHED.add(function.__code__)
    return function


class _Watchdog:
    def __init__(self) -> None:
        self.depth = 0
        self._ticks: dict[FrameType, int] = {}
        self._own: dict[FrameType, int] = {}
        self._stuck_before: set[CodeType] = set()

    def __enter__(self) -> None:
        self.depth += 1
        if self.depth == 1 and _can_time():
            self._other_handler = signal.signal(signal.SIGVTALRM, self._tick)
            self.start_timer()

    def __exit__(self, *error: object) -> None:
        self.depth -= 1
        if not self.depth and _can_time():
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, self._other_handler)
            self._ticks, self._own = {}, {}

    def start_timer(self) -> None:
        """A forked process has to call this, since it inherits no timer."""
        if self.depth:
            signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)

    def note_progress(self) -> None:
        """Restart the clock. `Work` calls this as it counts steps, since counted work has a limit of its own."""
        self._ticks, self._own = {}, {}

    def _tick(self, _: int, innermost: FrameType | None) -> None:
        frames = [frame for frame, _ in traceback.walk_stack(innermost)] if innermost else []
        calls = [frame for frame in frames if frame.f_code in _WATCHED]
        self._ticks = {frame: self._ticks.get(frame, 0) + 1 for frame in frames}
        if not calls:
            return
        self._own = {frame: self._own.get(frame, 0) + (frame is calls[0]) for frame in calls}
        running = [frame for frame in frames[: frames.index(calls[0])] if is_authored(frame.f_code.co_filename)]
        # If this function has hung before, stop it at once, so that every scenario does not wait out the full limit.
        known = any(frame.f_code in self._stuck_before for frame in running)
        limit = _TICK if known else limits.PLAY_SECONDS
        # `_own` counts only the ticks in which a `@watched` call was the innermost one. So when a rule calls `play_out`
        # to repeat rounds, the time taken to work out their odds does not count towards that rule's PLAY_SECONDS.
        if (running and self._own[calls[0]] * _TICK > limit) or self._ticks[
            calls[-1]
        ] * _TICK > limits.QUESTION_SECONDS:
            # Remember only the innermost function that ran the whole time. The helpers that it calls may be sound.
            lasting = [frame.f_code for frame in running if self._ticks[frame] * _TICK > limits.PLAY_SECONDS]
            self._stuck_before.update(lasting[:1])
            _stop(running)


def _can_time() -> bool:
    # A browser delivers no signals. There the reader has a button to stop a run.
    has_timer = hasattr(signal, "setitimer") and sys.platform != "emscripten"
    return has_timer and threading.current_thread() is threading.main_thread()


def _stop(running: Sequence[FrameType]) -> NoReturn:
    def stop_again(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            raise NeverEnds
        if event == "return":
            sys.settrace(None)
        return stop_again

    # A bare `except:` in the loop would swallow the error, so trace that frame and raise it again on its next line.
    if sys.gettrace() is None and (catching := [frame for frame in running if frame.f_code.co_exceptiontable]):
        catching[0].f_trace = stop_again
        sys.settrace(lambda *_: None)
    raise NeverEnds


watchdog = _Watchdog()

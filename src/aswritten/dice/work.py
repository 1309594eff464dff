"""Counting the work on one big question, so that it stops at the same point on any machine."""

from aswritten.basics.errors import TooBigToSolve
from aswritten.basics.watchdog import watchdog

_BETWEEN_REPORTS = 20_000


class Work:
    """`doing` names the work in the error message. Each step counts `weight` times: more when numbers are long."""

    def __init__(self, limit: int, doing: str) -> None:
        self.done, self.weight, self._limit, self._doing, self._report_at = 0, 1, limit, doing, 0

    def add(self, steps: int) -> None:
        self.done += steps * self.weight
        if self.done >= self._report_at:
            self._report_at = min(self.done + _BETWEEN_REPORTS, self._limit + 1)
            watchdog.note_progress()
            if self.done > self._limit:
                raise self.refusal()

    def refusal(self) -> TooBigToSolve:
        return TooBigToSolve(f"{self._doing} is past the limit of {self._limit:,} steps")

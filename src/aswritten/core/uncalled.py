"""A rule whose brackets were forgotten. Python would take it as true, and as unequal to every value."""

import dis
import sys
from functools import cache
from types import CodeType, FrameType

from aswritten.core.errors import Mistake, is_authored
from aswritten.core.ruleset import roller_in_force, trace_in_force


class MustBeCalled:
    """Refuses to be a condition or a value in a game's code. To any other code it is an ordinary object."""

    name: str
    kind: str

    # Python puts the built-in hash itself in the slot, so looking a rule up stays as fast as it was.
    __hash__ = object.__hash__

    def __bool__(self) -> bool:
        self._refuse_in(sys._getframe(1), "is always true")
        return True

    def __eq__(self, other: object) -> bool:
        if not (other is None or callable(other)):
            self._refuse_in(sys._getframe(1), "equals no value")
        return True if self is other else NotImplemented

    def _refuse_in(self, frame: FrameType, effect: str) -> None:
        trace, code = trace_in_force.get(), frame.f_code
        if not ((roller_in_force.get() or (trace and trace.loading)) and _is_authored(code.co_filename)):
            return
        variables = {name for name, value in frame.f_locals.items() if value is self} - frame.f_globals.keys()
        # `bonus() if bonus else 0` asks whether a variable holds a rule at all, which is no mistake.
        if variables & _called_in(code):
            return
        if variables or any(name == self.name or frame.f_globals.get(name) is self for name in code.co_names):
            meant = self.name + {"table": "[…]", "rule": "(…)"}.get(self.kind, "()")
            raise Mistake(f"without its brackets, the {self.kind} {self.name} {effect}", f"Did you mean {meant}?")


_is_authored = cache(is_authored)


@cache
def _called_in(code: CodeType) -> frozenset[str]:
    """The variables that are called or indexed: in the source, such an expression starts where its variable does."""
    steps = [(step, (at.lineno, at.col_offset)) for step in dis.get_instructions(code) if (at := step.positions)]
    calls = {start for step, start in steps if step.opname.startswith(("CALL", "BINARY_SUBSCR"))}
    loads = (step.argval for step, start in steps if start in calls and "LOAD_" in step.opname)
    # Python 3.13 may load two variables in one step.
    return frozenset(name for load in loads for name in (load if type(load) is tuple else [load]) if type(name) is str)

"""What a rule can say: a value, illegal, gm or unspecified. A rule that rolls gives odds over those."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class NoValue:
    """A verdict without a value. Two are the same answer if they are of one kind, whatever the reason."""

    kind: str
    reason: str = field(compare=False)


NEVER_ENDS = NoValue("never_ends", "play goes on for ever")


@dataclass(frozen=True, slots=True)
class Odds:
    """The exact chance of each outcome. `rounds` is the average length of a process that is sure to end."""

    chances: Mapping[object, Fraction]
    rounds: Fraction | None = field(default=None, compare=False)

    @property
    def unknown(self) -> Fraction:
        """The chance of an outcome that the book does not settle."""
        return sum((self.chances.get(NoValue(kind, ""), Fraction(0)) for kind in ("gm", "unspecified")), Fraction(0))


class NoAnswer(Exception):
    """Raised in place of a value, so that the verdict passes up through every rule that needed one."""

    kind: ClassVar[str]

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.verdict = NoValue(self.kind, reason)

    @staticmethod
    def of(verdict: NoValue) -> "NoAnswer":
        return next(cls for cls in NoAnswer.__subclasses__() if cls.kind == verdict.kind)(verdict.reason)


class Illegal(NoAnswer):
    """The book forbids it."""

    kind = "illegal"


class GmDecides(NoAnswer):
    """The book leaves it to the GM."""

    kind = "gm"


class Unspecified(NoAnswer):
    """The book is silent, or its table is lost."""

    kind = "unspecified"


class Endless(NoAnswer):
    """A process that never finishes. Only `NoAnswer.of` makes one."""

    kind = NEVER_ENDS.kind


def kind_of(verdict: object) -> str:
    if isinstance(verdict, NoValue):
        return verdict.kind
    return "odds" if isinstance(verdict, Odds) else "value"


def outcomes_of(verdict: object) -> Mapping[object, Fraction]:
    return verdict.chances if isinstance(verdict, Odds) else {verdict: Fraction(1)}

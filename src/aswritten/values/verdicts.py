"""What a rule can say: a value, illegal, gm or unspecified. A rule that rolls gives odds over those."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class NoValue:
    """A verdict without a value. Two are the same answer if they are of one kind, whatever the reason."""

    kind: str
    reason: str = field(compare=False)


NEVER_ENDS = NoValue("never_ends", "play goes on for ever")
UNFINISHED = NoValue("unfinished", "play is still going when the rounds run out")
UNSETTLED = NoValue("gm", ""), NoValue("unspecified", "")
# In an option's name, this separates a scene's move from its picks: "strike with target 2".
WITH = " with "
CUT = "Exploding dice were followed until less than one chance in a billion was left, and cut there."


class Decision(NamedTuple):
    """A choice met in a process: in which state, and `after` which rolls and choices of that round.

    `worth` has, for each option, the chance of getting what is wanted, or else the average, with best play from there.
    `wants` is that outcome, or "max" or "min" if `for_an_average`.
    """

    who: str
    state: object
    after: tuple[object, ...]
    wants: object
    for_an_average: bool
    worth: tuple[tuple[object, Fraction], ...]
    best: tuple[object, ...]
    in_first_round: bool = False


class Rough(NamedTuple):
    """How odds that are not exact were reached, from `size` states or plays.

    The chance of any set of outcomes is within `error` of the truth: surely if bounded, and 99 times in 100 if
    estimated. The average length is likewise within `rounds_error`.
    With `has_every_outcome`, an outcome that is not listed cannot happen, and one that is listed can.
    """

    method: Literal["bounded", "estimated"]
    error: Fraction
    rounds_error: Fraction
    size: int
    has_every_outcome: bool


@dataclass(frozen=True, slots=True)
class Odds:
    """The chance of each outcome, exact unless `rough`. `rounds` is the average length of a process that surely ends.

    `decisions` are those that play could meet, the earliest first. `cut` says that exploding dice were cut short.
    `lengths` has the chance that play ends in each round, if that was asked for to draw a chart.
    """

    chances: Mapping[object, Fraction]
    rounds: Fraction | None = field(default=None, compare=False)
    decisions: tuple[Decision, ...] = field(default=(), compare=False)
    cut: bool = field(default=False, compare=False)
    rough: Rough | None = None
    lengths: tuple[float, ...] = field(default=(), compare=False)

    @property
    def unknown(self) -> Fraction:
        """The chance of an outcome that the book does not settle."""
        return sum((self.chances.get(each, Fraction(0)) for each in UNSETTLED), Fraction(0))


@dataclass(frozen=True, slots=True)
class Bound:
    """Several outcomes taken as one, such as "at least success"."""

    relation: str
    limit: object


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


class _Unfinished(NoAnswer):
    kind = UNFINISHED.kind


def move_of(option: object) -> object:
    """An option without its picks: "strike" for "strike with target 2"."""
    return option.partition(WITH)[0] if type(option) is str else option


def mean_of(verdict: object) -> Fraction | None:
    """None unless every outcome is a number."""
    chances: Mapping[Any, Fraction] = outcomes_of(verdict)
    if all(type(outcome) in (int, Fraction) for outcome in chances):
        return sum((outcome * chance for outcome, chance in chances.items()), Fraction(0))
    return None


def kind_of(verdict: object) -> str:
    if isinstance(verdict, NoValue):
        return verdict.kind
    return "odds" if isinstance(verdict, Odds) else "value"


def outcomes_of(verdict: object) -> Mapping[object, Fraction]:
    return verdict.chances if isinstance(verdict, Odds) else {verdict: Fraction(1)}

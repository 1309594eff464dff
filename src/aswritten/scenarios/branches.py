"""The ways that a story can have gone, once a When has rolled dice that were not fixed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from aswritten.basics import limits
from aswritten.basics.errors import TooBig
from aswritten.scenarios.facts import Fact
from aswritten.values.intervals import mixed
from aswritten.values.verdicts import NoValue, Odds, outcomes_of


class Branch(NamedTuple):
    """One way that a story's dice can have fallen, with the value that each When left in it.

    If a move had no value there, `stopped` has that verdict.
    """

    values: tuple[tuple[Fact, type, object], ...] = ()
    stopped: NoValue | None = None


class Branches:
    """Each branch of a story, with its chance. `cut` is set once those chances rest on exploding dice cut short."""

    def __init__(self) -> None:
        self.chances = {Branch(): Fraction(1)}
        self.cut = False

    def visit(self) -> Iterator[Branch]:
        """Iterate over the branches, setting the story's facts to each branch's values in turn."""
        for branch in self.chances:
            for fact, _, value in branch.values:
                fact.raw = value
            yield branch

    def together(self, verdicts: Sequence[object]) -> object:
        """Combine the verdicts of all branches into odds, or into one value if they agree and none rolled."""
        first = verdicts[0]
        if not (verdicts[1:] or self.cut) or all(type(v) is type(first) is not Odds and v == first for v in verdicts):
            return first
        found: dict[object, Fraction] = {}
        for chance, verdict in zip(self.chances.values(), verdicts, strict=True):
            for outcome, share in outcomes_of(verdict).items():
                found[outcome] = found.get(outcome, 0) + chance * share
        lengths = [verdict.rounds if isinstance(verdict, Odds) else None for verdict in verdicts]
        rounds = sum((c * (n or 0) for c, n in zip(self.chances.values(), lengths, strict=True)), Fraction(0))
        rolled = [verdict for verdict in verdicts if isinstance(verdict, Odds)]
        decisions = tuple(dict.fromkeys(each for verdict in rolled for each in verdict.decisions))
        cut = self.cut or any(verdict.cut for verdict in rolled)
        return Odds(
            found,
            rounds if all(lengths) else None,
            decisions,
            cut,
            mixed(zip(self.chances.values(), verdicts, strict=True)),
        )

    def go_on(
        self, verdicts: Sequence[object], left: Callable[[Any], Iterable[tuple[Fact, object]]], in_play: Iterable[Fact]
    ) -> None:
        """After a move, split each branch by the move's outcomes, and merge branches whose facts are then equal.

        `left` gives the value that an outcome leaves in each new fact.
        """
        kept, after = set(in_play), dict[Branch, Fraction]()
        for (branch, chance), verdict in zip(self.chances.items(), verdicts, strict=True):
            self.cut |= isinstance(verdict, Odds) and verdict.cut
            values = tuple(each for each in branch.values if each[0] in kept)
            for outcome, share in outcomes_of(verdict).items():
                if isinstance(outcome, NoValue):
                    new = Branch(stopped=outcome)
                else:
                    new = Branch((*values, *((fact, type(value), value) for fact, value in left(outcome))))
                after[new] = after.get(new, 0) + chance * share
            if len(after) > limits.STORY_BRANCHES:
                message = f"this story is past the limit of {limits.STORY_BRANCHES:,} different ways to have gone"
                raise TooBig(message, "Fix the dice of some of its steps.")
        self.chances = after

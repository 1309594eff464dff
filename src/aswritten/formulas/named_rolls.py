"""Counts how often one play of a formula names a rule that rolls, without brackets: `attack`, not `attack()`.

Twice is refused, since `attack + attack` is as often meant for one roll as for two.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from aswritten.basics.names import listed
from aswritten.core.rules import AnyRule
from aswritten.formulas.syntax import Formula


class _Naming(NamedTuple):
    formula: Formula
    span: tuple[int, int]
    rule: AnyRule

    @property
    def reached(self) -> frozenset[AnyRule]:
        return self.rule.rolls_named | {self.rule}


@dataclass
class NamedRolls:
    """`in_a_row` counts the named rolls in the part being translated, `once` those in kept values, such as a `let`.

    `made` counts every place that rolls, and `unnamed` those that are neither kept nor a call with brackets.
    """

    in_a_row: Counter[AnyRule] = field(default_factory=Counter)
    once: Counter[AnyRule] = field(default_factory=Counter)
    made: int = 0
    unnamed: int = 0
    _namings: list[_Naming] = field(default_factory=list)

    def name(self, formula: Formula, span: tuple[int, int], rule: AnyRule) -> None:
        self._namings.append(naming := _Naming(formula, span, rule))
        self.in_a_row.update(naming.reached)
        self.unnamed += 1

    @contextmanager
    def apart(self) -> Iterator[Counter[AnyRule]]:
        """Count the block's named rolls separately. The caller decides how to add that count to the rest."""
        outer, self.in_a_row = self.in_a_row, Counter()
        try:
            yield self.in_a_row
        finally:
            self.in_a_row = outer

    @property
    def reached(self) -> frozenset[AnyRule]:
        return frozenset(self.in_a_row + self.once)

    def refuse_twice(self, inside_as_written: Iterable[AnyRule] = ()) -> None:
        inside = Counter(inside_as_written)
        counts = self.in_a_row + self.once + inside
        if not (twice := next((rule for rule, count in counts.items() if count > 1), None)):
            return
        namings = [each for each in self._namings if twice in each.reached]
        for formula, (_, end), rule in namings:
            formula.respell(f"{rule.name}() is a fresh roll each time", (end, "()"))
        formula, span, _ = namings[-1]
        through = [*dict.fromkeys(each.rule.name for each in namings if each.rule is not twice)]
        through += ["as_written"] * (twice in inside)
        one = f'For one roll, write let = {{ rolled = "{twice.name}" }} and use rolled'
        one += f", in one formula that does the work of {listed(through)} too." if through else "."
        fresh = listed(dict.fromkeys(f"{each.rule.name}()" for each in namings))
        message = (
            f"{twice.name} rolls dice, and one play reaches it twice{f', through {listed(through)}' * bool(through)}"
        )
        raise formula.mistake(*span, message, f"{one}\nFor a fresh roll each time, write {fresh}.")

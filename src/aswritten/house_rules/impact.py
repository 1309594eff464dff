"""What house rules change, as plain data: the table without them against the table with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from aswritten.house_rules.holes import HoleChange
from aswritten.house_rules.house_rule import HouseRuleRef
from aswritten.scenarios.results import Result
from aswritten.search.comparison import Comparison
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import RuleRef, SystemRef
from aswritten.values.verdicts import NoValue


class ValueChange(NamedTuple):
    """A parameter, or the cell of it at `path`. `name` is the dotted name that a house rule sets."""

    name: str
    parameter: RuleRef
    path: tuple[object, ...]
    in_book: object
    before: object
    after: object


class SituationChange(NamedTuple):
    """One situation, with its answers before and after. `changed` can be true with equal odds, if rolls differ."""

    title: str
    rule: RuleRef
    inputs: Mapping[str, object]
    outcome: tuple[object, ...]
    before: object
    after: object
    changed: bool
    watched: bool

    @property
    def is_illegal_throughout(self) -> bool:
        """Whether the situation is illegal after, and had no value before. A new rule is unspecified before."""
        return self.after == NoValue("illegal", "") and isinstance(self.before, NoValue)


class MoveWords(NamedTuple):
    """How to describe a move: who makes it, its `own` inputs, and the `usual` values, which are left unsaid.

    `leaves` is the input that is set to the move's whole answer, if any. `phrases` are the game's own Whens for it.
    """

    by: str
    own: tuple[str, ...]
    usual: Mapping[str, object]
    leaves: str
    phrases: tuple[str, ...]


@dataclass(frozen=True)
class Impact:
    """`comparisons` has every rule that could be affected, changed or not.

    `past_range` has each replaced rule again, over wider ranges than it declares.
    `situations` lead: the watches, then the game's usual situations that change, or failing those, some examples.
    `broken` and `lost` are the book's scenarios and invariants that held before and do not now.
    `sentences` say what the formulas of each replaced rule do.
    `promises` tells of each limit or watch that came or went since a git ref, and `circumstances` of each
    house rule's input that has other values, or another usual one.
    `meets` are the other house rules that bear on the same rules, and `overridden_by` those that win a clash.
    `additions` tells of new fields, wider ranges, and other turns or tactics. `moves` has the words for each move.
    `holes` are those that they open or close in a scene.
    """

    system: SystemRef
    house_rules: Sequence[HouseRuleRef]
    values: Sequence[ValueChange]
    replaced: Sequence[RuleRef]
    comparisons: Sequence[Comparison]
    past_range: Sequence[Comparison]
    situations: Sequence[SituationChange]
    broken: Sequence[Result]
    lost: Sequence[Result]
    asked_about: frozenset[RuleRef]
    lexicon: Lexicon
    sentences: Mapping[RuleRef, Sequence[str]]
    promises: Sequence[str] = ()
    circumstances: Sequence[str] = ()
    meets: Sequence[HouseRuleRef] = ()
    overridden_by: Sequence[HouseRuleRef] = ()
    additions: Sequence[str] = ()
    moves: Mapping[str, MoveWords] = field(default_factory=dict)
    holes: Sequence[HoleChange] = ()

    @property
    def changes(self) -> list[Comparison]:
        """The comparisons that found a change: replaced rules first, then those with odds, then the rest."""
        changes = [comparison for comparison in self.comparisons if comparison.changed]
        return sorted(changes, key=lambda change: (change.rule not in self.replaced, change.swing is None))

    @property
    def unchanged(self) -> list[Comparison]:
        return [comparison for comparison in self.comparisons if not comparison.changed]

    @property
    def changes_nothing(self) -> bool:
        past_range = any(each.changed for each in self.past_range)
        in_play = any(each.is_sure or each.is_a_new_fault for each in self.holes)
        return not (self.changes or self.broken or self.lost or past_range or self.circumstances or in_play)

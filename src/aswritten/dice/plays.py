"""Every way that a rule's dice can fall, with the result of each: its odds, and which roll gives what."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any

from aswritten.dice.distributions import distribution, is_cut
from aswritten.dice.pools import Chance, Pool
from aswritten.values.verdicts import NEVER_ENDS, UNFINISHED, Decision, NoValue, Odds, Rough
from aswritten.values.wording import exact, short_digest

_NO_ROUNDS = Fraction(0)
# Expanding a called rule's rolls into its caller's can be very slow, so after this many the rest are left unexpanded.
_MOST_SPELT_OUT = 20_000
# Smaller chances are rounded up to this, so that a possible outcome never underflows to 0.
LEAST_CHANCE = 1e-300


@dataclass(eq=False)
class Roll:
    """A point at which play branches: a roll of dice, a whole process, a called rule, or a choice.

    `ways` has the number of ways to get each outcome, out of their sum. `rounds` is a process's average length.
    `merged` has a called rule's own plays. `spelling` gives a digest that is equal for rolls that behave alike.
    `dice` is what is rolled or, for a called rule, what it rolls first.
    `chooser` is set for a choice, to who makes it and what they want.
    `rough` is set if the ways are not exact. `lengths` gives the chance that a process ends in each round.
    """

    outcomes: Sequence[Any]
    ways: Sequence[int]
    spelling: Callable[[], str] = str
    rounds: Fraction = _NO_ROUNDS
    decisions: tuple[Decision, ...] = ()
    merged: "Plays" = ()
    chooser: tuple[object, object] | None = None
    cut: bool = False
    dice: Chance | None = None
    rough: Rough | None = None
    lengths: Callable[[], tuple[float, ...]] = tuple

    @cached_property
    def chances(self) -> tuple[float, ...]:
        return _as_chances(self.ways)

    @cached_property
    def shape(self) -> object:
        """A key that is equal for rolls which differ only in their results' values, such as 2d6+1 and 2d6+3."""
        if not self.merged:
            return self
        numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}
        # Wrapped in a frozenset since that caches its hash. A tuple would be hashed again in every round.
        return frozenset([tuple([node if type(node) is Roll else numbers[node] for node in self.merged])])


# A tree, written flat. Each Roll is followed by what comes of each of its outcomes: a result, or another Roll.
# Rolling a d2, and on a 1 another, reads (d2, d2, result, result, result).
Plays = tuple[object, ...]


@lru_cache(maxsize=4096)
def roll_of(chance: Chance) -> Roll:
    outcomes, ways = zip(*distribution(chance), strict=True)

    @cache
    def spelling() -> str:
        common = math.gcd(*ways)
        in_a_row = isinstance(chance, Pool) and outcomes[-1] - outcomes[0] == len(outcomes) - 1
        return short_digest(f"{outcomes[0] if in_a_row else exact(outcomes)} {[hex(each // common) for each in ways]}")

    return Roll(outcomes, ways, spelling, cut=is_cut(chance), dice=chance)


def merge(plays: Plays) -> Roll:
    """One roll that stands for all the plays of a called rule."""
    ways, rounds = ways_to(plays)
    common = math.gcd(*ways.values())
    spelling = cache(lambda: spelt_by_number(plays, ways))
    shares, dice = (
        [each // common for each in ways.values()],
        next((n.dice for n in plays if type(n) is Roll and n.dice), None),
    )
    roll = Roll([*ways], shares, spelling, rounds, decisions_in(plays), plays, dice=dice)
    if rounds:
        roll.rough, roll.lengths = _rough_in(plays), _lengths_in(plays)
    return roll


def _rough_in(plays: Plays) -> Rough | None:
    """The error bound of some plays, or None if they are exact. Errors add up along a play, so take the worst play."""
    if not (rough := [node.rough for node in plays if type(node) is Roll and node.rough]):
        return None

    def worst(rest: Iterator[object]) -> tuple[Fraction, Fraction]:
        if type(node := next(rest)) is not Roll:
            return Fraction(0), Fraction(0)
        error, in_rounds = map(max, zip(*[worst(rest) for _ in node.ways], strict=True))
        return (error + node.rough.error, in_rounds + node.rough.rounds_error) if node.rough else (error, in_rounds)

    error, in_rounds = worst(iter(plays))
    in_rounds += error * sum(roll.rounds for roll in {node for node in plays if type(node) is Roll})
    is_whole = all(each.has_every_outcome for each in rough)
    return Rough("bounded", error, in_rounds, max(each.size for each in rough), is_whole)


def _lengths_in(plays: Plays) -> Callable[[], tuple[float, ...]]:
    """A function for the chance of ending in each round. It gives () unless the first roll is the only process."""
    first, *others = (node for node in plays if type(node) is Roll)
    return tuple if any(roll.rounds for roll in others) else first.lengths


def falls_of(plays: Plays) -> tuple[tuple[float, ...], Plays]:
    """The chances, as floats, and the result of each."""
    if type(first := plays[0]) is not Roll:
        return (1.0,), plays
    if len(plays) == len(first.ways) + 1:
        return first.chances, plays[1:]
    ways = ways_to(plays)[0]
    return _as_chances([*ways.values()]), tuple(ways)


def _as_chances(ways: Sequence[int]) -> tuple[float, ...]:
    total = sum(ways)
    return tuple([max(count / total, LEAST_CHANCE) for count in ways])


def merged_if_alike(plays: Plays) -> Plays:
    """The same odds as a single roll, if some plays have the same result and none has a choice."""
    results = [node for node in plays if type(node) is not Roll]
    if len({*results}) == len(results) or any(type(node) is Roll and node.chooser for node in plays):
        return plays
    return (roll := merge(plays)), *roll.outcomes


def decisions_in(plays: Plays) -> tuple[Decision, ...]:
    rolls = dict.fromkeys(node for node in plays if type(node) is Roll and node.decisions)
    return tuple(dict.fromkeys(decision for roll in rolls for decision in roll.decisions))


def ways_to(plays: Plays) -> tuple[dict[object, int], Fraction]:
    """The number of ways to each result, and the average number of rounds played on the way."""
    return _ways_in_branch(plays, 0)[:2]


def _ways_in_branch(plays: Plays, at: int) -> tuple[dict[object, int], Fraction, int]:
    """As `ways_to`, for the subtree that starts at index `at`. Also gives the index just after that subtree."""
    node, at = plays[at], at + 1
    if type(node) is not Roll:
        return {node: 1}, _NO_ROUNDS, at
    found: dict[object, int] = {}
    if Roll not in map(type, results := plays[at : at + len(node.ways)]):
        # The usual case: every outcome of this roll is a final result, so the ways can simply be added up.
        for result, count in zip(results, node.ways, strict=True):
            found[result] = found.get(result, 0) + count
        return found, node.rounds, at + len(results)
    below, rounds = [], node.rounds
    for weight in node.ways:
        ways, later, at = _ways_in_branch(plays, at)
        below.append((ways, sum(ways.values()), weight))
        if later is not _NO_ROUNDS:
            rounds += later * Fraction(weight, sum(node.ways))
    scale = math.lcm(*[total for _, total, _ in below])
    for ways, total, weight in below:
        for result, count in ways.items():
            found[result] = found.get(result, 0) + count * weight * (scale // total)
    return found, rounds or _NO_ROUNDS, at


def verdict_from(plays: Plays, *, cut: bool = False, with_lengths: bool = False) -> object:
    if len(plays) == 1:
        return plays[0]
    ways, rounds = ways_to(plays)
    first, total, rough = next(iter(ways)), sum(ways.values()), _rough_in(plays) if rounds else None
    rough = rough._replace(has_every_outcome=False) if rough and cut else rough
    is_the_only_one = len(ways) == 1 and (not rough or rough.has_every_outcome)
    if is_the_only_one and isinstance(first, NoValue) and first not in (NEVER_ENDS, UNFINISHED):
        return first
    chances = {result: Fraction(count, total) for result, count in ways.items()}
    ends = bool(rounds) and ways.keys().isdisjoint((NEVER_ENDS, UNFINISHED))
    lengths = _lengths_in(plays)() if ends and with_lengths else ()
    return Odds(chances, rounds if ends else None, decisions_in(plays), cut, rough, lengths)


def spelt_by_number(plays: Plays, results: Iterable[object]) -> str:
    """As `roll_by_roll`, but with each result replaced by its position in `results`."""
    return roll_by_roll(plays, {result: str(number) for number, result in enumerate(results)}.__getitem__)


def roll_by_roll(plays: Plays, spell: Callable[[object], str]) -> str:
    """A text that is the same for two sets of plays when every fall of the dice gives the same result in both.

    A called rule's rolls are spelt as if its caller had made them, so moving dice between rules changes nothing.
    """
    return _spell_branch(iter(plays), spell, {})


def _spell_branch(rest: Iterator[object], spell: Callable[[object], str], spelt: dict[object, str]) -> str:
    if type(node := next(rest)) is not Roll:
        return spell(node)
    below = tuple([_spell_branch(rest, spell, spelt) for _ in node.ways])
    # Leave out a roll whose outcomes all lead to the same thing. A process is kept, since its length still counts.
    if len(set(below)) == 1 and not node.rounds:
        return below[0]
    if (node, below) not in spelt:
        if node.merged and len(spelt) < _MOST_SPELT_OUT:
            what_follows = dict(zip(node.outcomes, below, strict=True))
            spelt[node, below] = _spell_branch(iter(node.merged), what_follows.__getitem__, spelt)
        else:
            spelt[node, below] = short_digest(f"{node.spelling()} {[*below]}")
    return spelt[node, below]

"""A stage is one rule of a compiled scene. It reads some slots of a row, and caches its results by those slots.

A row is a tuple: the turn, the state, the inputs that do not change, and then a move's own inputs. A record stands in
it as a `Held`, so that rows are small and quick to compare.
"""

import copy
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from operator import itemgetter
from typing import Any

from aswritten.core.following import rules_behind
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import ruleset_in_force, trace_in_force
from aswritten.dice.estimates import RandomDice
from aswritten.dice.methods import unless_too_big
from aswritten.dice.odds import EveryRoll, Memory
from aswritten.dice.plays import LEAST_CHANCE, Plays, falls_of
from aswritten.dice.rolling import verdict_of
from aswritten.dice.steps import CERTAIN, Falls
from aswritten.dice.work import Work
from aswritten.scenes.walking import Values, Walk, one_fall
from aswritten.values.domains import Numbers
from aswritten.values.verdicts import NoValue

Row = tuple[Any, ...]
Slots = Mapping[str, int]
Put = Callable[[Row], Row]
_PLAIN = {int, bool, str, type(None)}
MOST_REMEMBERED = 100_000
# Once an estimate has rolled the same inputs this many times, it works out all their outcomes and draws from those.
_ROLLED_BEFORE_KEEPING = 30
# When a rule has more outcomes than this, equal ones are merged.
_FEW_FALLS = 12


class Held:
    """Stands for one value. Equal values have the very same `Held`."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value


def unpacked(slot: Any) -> Any:
    return slot.value if type(slot) is Held else (*map(unpacked, slot),) if type(slot) is tuple else slot


def picking(slots: Sequence[int]) -> Callable[[Row], Row]:
    """`itemgetter` gives no tuple for fewer than two items, but does for a slice."""
    return itemgetter(*slots) if slots[1:] else itemgetter(slice(slots[0], slots[0] + 1) if slots else slice(0))


def then(falls: Falls, go_on: Callable[[Any], Falls]) -> Falls:
    """Apply `go_on` to every outcome that is not a verdict, and add up the chances of equal results."""
    chances, rows = falls
    if len(rows) == 1:
        return falls if type(rows[0]) is NoValue else go_on(rows[0])
    found: dict[Any, float] = {}
    for chance, row in zip(chances, rows):  # noqa: B905
        shares, afters = (CERTAIN, (row,)) if type(row) is NoValue else go_on(row)
        for share, after in zip(shares, afters):  # noqa: B905
            found[after] = found.get(after, 0.0) + chance * share
    return as_falls(found)


def as_falls(found: Mapping[Any, float]) -> Falls:
    chances = (*found.values(),)
    return chances if min(chances) >= LEAST_CHANCE else (*(max(each, LEAST_CHANCE) for each in chances),), (*found,)


class Asker:
    """What the stages of one compiled scene share. With `dice`, a rule gives just the one fall that they roll."""

    def __init__(self, walk: Walk, work: Work, dice: RandomDice | None) -> None:
        self.walk, self.work, self.dice = walk, work, dice
        self.one_walk, self.roller = Walk(walk.scene, walk.plan, one_fall, walk), EveryRoll(Memory())
        self._held: dict[object, Held] = {}

    def without_dice(self) -> "Asker":
        """A copy that gives every fall of the dice. It shares this one's `Held` values, so rows work in both."""
        (twin := copy.copy(self)).dice = None
        return twin

    def packed(self, value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        if type(value) is tuple:
            return (*map(self.packed, value),)
        return self._held.get(key := (type(value), value)) or self._held.setdefault(key, Held(value))


def values_in(row: Row, slots: Slots) -> Values:
    return {name: unpacked(row[slot]) for name, slot in slots.items()}


class Stage:
    """`keep(result, row)` gives what to cache for each result that is not a verdict.

    `put` takes the row with that cached tuple appended, and gives the row from which play goes on. With no `put`, the
    cached tuple is itself that row.
    """

    def __init__(
        self, asker: Asker, rule: AnyRule, slots: Slots, keep: Callable[[Any, Row], Any], put: Put | None = tuple
    ) -> None:
        self._asker, self._rule, self._slots, self._keep = asker, rule, dict(slots), keep
        self._put: Any = put
        plan, ruleset, reads = asker.walk.plan, ruleset_in_force.get(), [*rule.inputs.fields]
        # Call the rule directly only if the row holds all its inputs and no house rule adds inputs to the scene.
        # Otherwise go through the slower `Walk`, which can work out the missing ones.
        self._is_plain = not plan.new_inputs and slots.keys() >= {*reads}
        if not self._is_plain:
            reads += [new.name for new in plan.new_inputs]
            reads += [name for each in rules_behind(plan.worked_out, reads) for name in each.inputs.fields]
        self.reads = [slots[name] for name in dict.fromkeys(reads) if name in slots]
        self.case = picking(self.reads)
        self._function = ruleset.to_run(rule) if rule.stands_for is rule else rule
        if trace_in_force.get():
            self._function = partial(_traced, rule, self._function)
        # Numbers are never `Held`, and `tuple` gives a tuple back as it is.
        takes_numbers = all(type(each) is Numbers for each in rule.inputs.fields.values())
        self._unpacked: Put = tuple if takes_numbers else _case_unpacked
        self._rolls = ruleset.rolls[rule]
        self._dice: Any = asker.dice
        self._known: dict[Row, Any] = {}
        self._times_rolled, self._is_worth_keeping = Counter[Row](), True
        self.falls: Callable[[Row], Falls] = self._one_fall if asker.dice else self._every_fall
        # Gives the row or the verdict after each fall.
        self.rows = self._rows if put else self.falls

    def _rows(self, row: Row) -> Falls:
        put, (chances, results) = self._put, self.falls(row)
        return chances, [each if type(each) is NoValue else put(row + each) for each in results]

    def row_as_rolled(self, row: Row) -> Any:
        """The one row or verdict that the dice give. An estimate spends most of its time here."""
        running, results = self._known.get(self.case(row)) or self._one_fall(row)
        each = results[self._dice.pick(running)] if len(results) > 1 else results[0]
        return each if type(each) is NoValue or not self._put else self._put(row + each)

    def _every_fall(self, row: Row) -> Falls:
        if falls := self._known.get(case := self.case(row)):
            return falls  # type: ignore[no-any-return]
        if not self._is_plain:
            plays = self._asker.walk.ask(self._rule, values_in(row, self._slots))
        elif self._rolls:
            plays = self._asker.roller.plays_of(self._function, self._unpacked(case))
        else:
            plays = (verdict_of(self._function, self._unpacked(case)),)
        self._asker.work.add(len(plays))
        chances, results = falls_of(plays)
        keep = self._keep
        falls = chances, [each if type(each) is NoValue else keep(each, row) for each in results]
        if len(results) > _FEW_FALLS:
            falls = then(falls, _as_it_is)
        # Each state is expanded only once, so a case that is all of the row but the turn is not likely to come again.
        if len(case) < len(row) - 1:
            if len(self._known) > MOST_REMEMBERED:
                self._known.clear()
            self._known[case] = falls
        return falls

    def _one_fall(self, row: Row) -> Falls:
        """One random outcome. `_known` has a case's only result, or its cumulative chances with all its results."""
        dice = self._dice
        if known := self._known.get(case := self.case(row)):
            return known if len(known[1]) == 1 else (CERTAIN, (known[1][dice.pick(known[0])],))
        rolls = dice.rolls
        plays: Plays = (
            (verdict_of(self._function, self._unpacked(case)),)
            if self._is_plain
            else self._asker.one_walk.ask(self._rule, values_in(row, self._slots))
        )
        self._asker.work.add(1 if self._is_plain else 10)
        falls = CERTAIN, (plays[0] if type(plays[0]) is NoValue else self._keep(plays[0], row),)
        if len(self._known) + len(self._times_rolled) > MOST_REMEMBERED:
            self._known.clear()
            self._times_rolled.clear()
        if dice.rolls == rolls:
            self._known[case] = falls
        elif self._is_worth_keeping:
            self._times_rolled[case] += 1
            if self._times_rolled[case] == _ROLLED_BEFORE_KEEPING:
                self._keep_every_fall(case, row)
        return falls

    def _keep_every_fall(self, case: Row, row: Row) -> None:
        # Cache all the outcomes of these inputs. Do the same for other inputs later only if this proves cheap: if these
        # have too many outcomes, others probably do too.
        self._is_worth_keeping, work = False, self._asker.work.done
        with unless_too_big():
            chances, results = self._every_fall(row)
            self._known[case] = [*accumulate(chances)], results
            self._is_worth_keeping = self._asker.work.done - work < _ROLLED_BEFORE_KEEPING**2


def _case_unpacked(case: Row) -> Row:
    return case if _PLAIN.issuperset(map(type, case)) else (*map(unpacked, case),)


def _as_it_is(result: object) -> Falls:
    return CERTAIN, (result,)


def _traced(rule: AnyRule, function: Callable[..., object], *case: object) -> object:
    trace = trace_in_force.get()
    return trace.call(rule, rule.ref, function, case, {}) if trace else function(*case)

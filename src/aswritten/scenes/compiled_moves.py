"""One move of a compiled scene, as one side makes it on its turn. It does to a row what `Walk.make` does to values."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from operator import attrgetter, getitem
from typing import Any

from aswritten.basics.names import spoken
from aswritten.core.rules import AnyRule
from aswritten.dice.steps import CERTAIN, Falls
from aswritten.scenes.plans import Move, Option
from aswritten.scenes.stages import (
    MOST_REMEMBERED,
    Asker,
    Row,
    Slots,
    Stage,
    as_falls,
    picking,
    then,
    unpacked,
    values_in,
)
from aswritten.values.added_fields import field_in
from aswritten.values.paths import with_value
from aswritten.values.verdicts import NoValue

ILLEGAL = NoValue("illegal", "")
# While a move is played for each item of a list, this replaces the turn at the start of the row until the move is legal
# for some item. If it is still there after the last item, the whole move is illegal.
_UNMOVED = object()


class CompiledMove:
    """`slots` has the scene's inputs. The first `width` slots of a row are its state.

    After the scene's inputs, a move's row has its picks, the mover, the position of the item that it is played for, the
    items, and its rolls. `is_over` tells whether play has ended in a row.
    """

    def __init__(
        self, asker: Asker, move: Move, turn: int, slots: Slots, width: int, is_over: Callable[[Row], object]
    ) -> None:
        self._asker, self.move, self._slots, self._width, self._is_over = asker, move, slots, width, is_over
        walk, plan = asker.walk, asker.walk.plan
        self._side, self._turns = plan.sides[turn], (walk.next_turn(turn), turn)
        self._bars = {
            bar: Stage(asker.without_dice(), bar, slots, lambda result, row: None) for bar in plan.bars_of[move]
        }
        self._given = 1 + len(slots) + len(move.picks) + bool(move.mover)
        own = {name: slot for slot, name in enumerate([*move.picks, *filter(None, [move.mover])], 1 + len(slots))}
        self._places = {name: own.get(name, self._given) for name in move.lists}
        self._lists = {name: walk.place_of(source) for name, source in move.lists.items()}
        self._sources = [(name, self._places[name], slots[of], path) for name, (of, path) in self._lists.items()]
        size = self._given + len(move.each)
        self._items = {name: slot for slot, name in enumerate(move.lists, size)}
        seen, size, self._stages = {**slots, **own, **self._items}, size + len(move.lists), []
        for name, rule in move.rolls.items():
            self._stages.append(Stage(asker, rule, seen, lambda shown, row: (asker.packed(shown),)))
            seen, size = seen | {name: size}, size + 1
        effects, kept = plan.effects_of[move.name], self._given if move.each else width
        names = [move.sets] if isinstance(move.sets, str) else [*move.sets]
        self._stages.append(self._setting(move.rule, names, seen, size, size if effects else kept))
        for effect in effects:
            self._stages.append(
                self._setting(effect.rule, [effect.name], seen, size, kept if effect is effects[-1] else size)
            )
        self._each = next(iter(move.each), "")
        self._no_items = NoValue("illegal", f"there are no {spoken(move.each.get(self._each, ''))}")
        self._options: dict[tuple[int, ...], list[tuple[Option, Row]]] = {}
        self._picked_lists = [name for name in move.picks if name in move.lists]
        # All that decides whether a move played for each item is legal: the list, and whatever its rules read.
        reads = {slot for stage in self._stages for slot in stage.reads if slot <= self._given + len(move.lists)}
        self._deciding = picking([*reads, *(slots[self._lists[name][0]] for name in move.each)])
        self._refused: dict[Row, Falls] = {}
        self._play = self._for_each_as_rolled if asker.dice else self._for_each
        if not move.each:
            self._play = self._once if move.lists or self._stages[1:] else self._stages[0].rows
        self.make = self._unless_barred if self._bars else self._play

    def options(self, row: Row) -> list[tuple[Option, Row]]:
        """Each way to pick, legal or not, with what it adds to the row."""
        lengths: Row = ()
        for name in self._picked_lists:
            lengths += (len(self.items(name, row)),)
        if (found := self._options.get(lengths)) is None:
            every = self._asker.walk.options([self.move], self._side, values_in(row, self._slots))
            mover = [self._side] * bool(self.move.mover)
            found = [(each, self._asker.packed((*(value for _, value in each.picked), *mover))) for each in every]
            self._options[lengths] = found
        return found

    def items(self, name: str, row: Sequence[Any]) -> Row:
        holder, path = self._lists[name]
        held = row[self._slots[holder]]
        items: Row = self._asker.packed(reduce(field_in, path, unpacked(held))) if path else held
        return items

    def _unless_barred(self, row: Row) -> Falls:
        for bar, stage in self._bars.items():
            if (verdicts := stage.falls(row)[1]) != [None]:
                is_a_verdict = len(verdicts) == 1
                return CERTAIN, verdicts if is_a_verdict else [
                    self._asker.walk.without_dice(bar, values_in(row, self._slots))
                ]
        return self._play(row)

    def _for_each_as_rolled(self, row: Row) -> Falls:
        """As `_for_each`, but several times quicker, since there is only one fall to follow.

        A tactic tries one pick after another, so a refusal that needed no dice is remembered.
        """
        dice: Any = self._asker.dice
        after = self._with_items((*row, 1))
        if refused := self._refused.get(case := () if type(after) is NoValue else self._deciding(after)):
            return refused
        refusal, has_moved, rolls, last = self._no_items, False, dice.rolls, len(self.items(self._each, row))
        for place in range(1, last + 1):
            if place > 1:
                after = self._with_items((*row, place))
            for stage in self._stages:
                if type(after) is not NoValue:
                    after = stage.row_as_rolled(after)
            if type(after) is not NoValue:
                row, has_moved = after, True
                if place < last and self._is_over(row):
                    break
            elif after.kind == "illegal":
                refusal = after
            else:
                return CERTAIN, (after,)
        if has_moved:
            return CERTAIN, (row[: self._width],)
        if case and dice.rolls == rolls and len(self._refused) < MOST_REMEMBERED:
            self._refused[case] = CERTAIN, (refusal,)
        return CERTAIN, (refusal,)

    def _for_each(self, first: Row) -> Falls:
        """Play the move for each item in turn. `going` has the chance of each unfinished row, `done` of each result."""
        going, done = {(_UNMOVED, *first[1:]): 1.0}, dict[Any, float]()
        refusal, work = self._no_items, 0
        for place in range(1, len(self.items(self._each, first)) + 1):
            rows, going = going, {}
            for row, chance in rows.items():
                shares, afters = self._once((*row, place))
                work += len(afters)
                for share, after in zip(shares, afters):  # noqa: B905
                    if type(after) is NoValue:
                        if after.kind != "illegal":
                            done[after] = done.get(after, 0.0) + chance * share
                            continue
                        # An item for which the move is illegal is passed over.
                        refusal, after = after, row
                    elif after not in going and self._is_over(after):
                        state = after[: self._width]
                        done[state] = done.get(state, 0.0) + chance * share
                        continue
                    going[after] = going.get(after, 0.0) + chance * share
        for row, chance in going.items():
            last = refusal if row[0] is _UNMOVED else row[: self._width]
            done[last] = done.get(last, 0.0) + chance
        self._asker.work.add(work)
        return as_falls(done)

    def _once(self, row: Row) -> Falls:
        if type(whole := self._with_items(row)) is NoValue:
            return CERTAIN, (whole,)
        falls = self._stages[0].rows(whole)
        for stage in self._stages[1:]:
            falls = then(falls, stage.rows)
        return falls

    def _with_items(self, row: Row) -> Any:
        """The row with the list items at its picked positions appended, or illegal if a list is too short."""
        try:
            for name, place, holder, path in self._sources:
                row += ((self.items(name, row) if path else row[holder])[row[place] - 1],)
        except IndexError:
            reason = f"there is no {spoken(name)} {row[place]} among the {spoken(self.move.lists[name])}"
            return NoValue("illegal", reason)
        return row

    def _setting(self, rule: AnyRule, names: Sequence[str], slots: Slots, size: int, kept: int) -> Stage:
        """The stage for a rule that sets these names. Its rows are cut down to their first `kept` slots."""
        move, is_the_move = self.move, rule is self.move.rule
        items = [name for name in names if name in self._items]
        # In this order, a move that sets the whole state gives the next state as it is.
        names = sorted(names, key=lambda name: self._slots.get(name, 0))
        # The stage appends the turn, and then the values set, to the row. `sources` maps each slot to its new value.
        targets = [0] * is_the_move + [self._items.get(name) or self._slots.get(name) for name in names]
        sources = {slot: size + n for n, slot in enumerate(targets)}
        pick = picking([sources.get(slot, slot) for slot in range(size if items else kept)])
        keep = setter(self._asker, rule, names, self._slots, self._turns if is_the_move else (), move, self._as_a_list)
        changed = [(self._items[source[0]], *source) for source in self._sources if source[0] in items]

        def put_items(row: Row) -> Row:
            after = list(pick(row))
            for item, name, place, holder, path in changed:
                new = list(self.items(name, after) if path else after[holder])
                new[after[place] - 1] = after[item]
                after[holder] = self._within(after[holder], path, tuple(new)) if path else tuple(new)
            return tuple(after[:kept])

        put = put_items if items else None if targets == [*range(kept)] else pick
        return Stage(self._asker, rule, slots, keep, put)

    def _within(self, holder: object, path: Sequence[str], items: Row) -> Any:
        return self._asker.packed(with_value(unpacked(holder), path, unpacked(items)))

    def _as_a_list(self, name: str, row: Row) -> dict[str, int]:
        """The place of an item in its list, or nothing for a name that is no item."""
        return {name: row[self._places[name]]} if name in self._places else {}


def setter(
    asker: Asker,
    rule: AnyRule,
    names: Sequence[str],
    slots: Slots,
    turns: tuple[int | None, ...] = (),
    move: Move | None = None,
    place_of: Callable[[str, Row], dict[str, int]] = lambda name, row: {},
) -> Callable[[Any, Row], Row]:
    """A `Stage`'s `keep` function: it gives the values that a result sets, each checked once against its range.

    For a move's own rule, `turns` is (the next turn, this turn), and whichever applies is put before the values.
    """
    is_one_value, keeps = not turns or isinstance(move and move.sets, str), move.keeps_turn if move and turns else False
    several: Callable[[Any], Row] = attrgetter(*names) if names[1:] else partial(_fields, names)
    checked: list[dict[object, object]] = [{} for _ in names]
    # The whole numbers that are in range for every one of the names. One look here is quicker than one for each name.
    fine_for_all: set[object] = set()
    lists, usual_turn = move.lists if move else {}, turns[keeps is True :][:1]

    def keep(result: Any, row: Row) -> Row:
        values: Row = (result,) if is_one_value else several(result)
        turn = usual_turn if type(keeps) is bool else turns[bool(getattr(result, keeps)) :][:1]
        if fine_for_all and fine_for_all.issuperset(values):
            return turn + values
        try:
            return (*turn, *map(getitem, checked, values))
        except KeyError:
            for name, value, known in zip(names, values, checked, strict=True):
                if value not in known:
                    asker.walk.set(rule, name, value, values_in(row, slots), {}, place_of(name, row), lists)
                    known[value] = asker.packed(value)
                    if type(value) is int and all(type(each.get(value)) is int for each in checked):
                        fine_for_all.add(value)
            return keep(result, row)

    return keep


def _fields(names: Sequence[str], result: object) -> Row:
    """`attrgetter` gives no tuple for fewer than two names."""
    return (getattr(result, names[0]),) if names else ()

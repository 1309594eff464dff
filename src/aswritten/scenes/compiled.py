"""A scene compiled for many states. It plays as `Process` does, and the tests hold the two to the same odds.

When the scene itself is faulty, the `Walk` is called on to raise the error, so that both forms give the same message.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from typing import Any

from aswritten.core.following import rules_behind
from aswritten.core.rules import Rule
from aswritten.core.ruleset import may_use, ruleset_in_force
from aswritten.dice.estimates import RandomDice
from aswritten.dice.rolling import terms_in_force
from aswritten.dice.steps import CERTAIN, Choice, Falls, Moment, Stepper
from aswritten.dice.work import Work
from aswritten.inspection.mentions import CHOICE
from aswritten.scenes.compiled_moves import ILLEGAL, CompiledMove, setter
from aswritten.scenes.faults import dead_end, no_such_move, thwarted, undecided
from aswritten.scenes.plans import Effect, End, Intent, Move, Option, Tactics
from aswritten.scenes.stages import MOST_REMEMBERED, Asker, Put, Row, Stage, picking, then, values_in
from aswritten.scenes.walking import Standing, Values, Walk
from aswritten.values.verdicts import NoValue

# A state's first item says whose turn it is. This value there means that the start-of-round effects have been played,
# but nobody has moved yet in the round.
_BEGUN = -1


def compile_scene(
    walk: Walk, tactics: Tactics, start: Moment, fixed: Values, work: Work, dice: RandomDice | None
) -> "CompiledScene | None":
    """None if one of the scene's rules calls `choose`, or if its rules need a list or state that the start lacks."""
    plan, known = walk.plan, {*start.names, *fixed}
    rules = [*(rule for rule, _ in plan.parts), *(each for each in tactics.values() if not isinstance(each, Intent))]
    sources = {name for rule in rules_behind(plan.worked_out, [*plan.worked_out]) for name in rule.inputs.fields}
    needed = {*(holder for move in plan.moves for holder in move.holders.values()), *sources.intersection(plan.sets)}
    needed |= {*plan.sets} & {name for rule, own in plan.parts for name in rule.inputs.fields if name not in own}
    if needed - known or any(may_use(CHOICE, rule, ruleset_in_force.get()) for rule in rules):
        return None
    return CompiledScene(Asker(walk, work, dice), tactics, start, fixed)


class CompiledScene(Stepper):
    """A state is the first slots of a row (see `stages.py`): the turn, and then the values that the moves change."""

    def __init__(self, asker: Asker, tactics: Tactics, start: Moment, fixed: Values) -> None:
        self._asker, self._plan, self._moment, self.work = asker, asker.walk.plan, type(start), asker.work
        self.start, self._fixed = asker.packed((*start,)), asker.packed((*fixed.values(),))
        self._slots = slots = {name: slot for slot, name in enumerate([*start.names, *fixed], 1)}
        plan, self._width = self._plan, len(start)
        # If dice are rolled at random, keep a second copy of the scene that lists every outcome. One random roll cannot
        # show that a move is illegal whatever the dice, or that an ending's rule has more than one result.
        self._exact = self if not asker.dice else CompiledScene(asker.without_dice(), tactics, start, fixed)
        # For each ending: how to pick its case from a row, the cases found to let play go on, its stage, and itself.
        self._ends: list[tuple[Put, set[Row], Stage, End]] = []
        for end in plan.ends:
            stage = Stage(self._exact._asker, end.rule, slots, lambda verdict, row: verdict)
            self._ends.append((stage.case, set(), stage, end))
        self._endings: dict[object, object] = {}
        self._round = [*map(self._each_round, plan.effects_of[""])]
        self._moves = [
            {
                move.name: CompiledMove(asker, move, turn, slots, len(start), self._is_over_after(move))
                for move in plan.moves_of[side]
            }
            for turn, side in enumerate(plan.sides)
        ]
        # For each side that has no tactic, just one move and nothing to pick: that move.
        sole = (
            next(iter(moves.values())) if len(moves) == 1 and side not in tactics else None
            for side, moves in zip(plan.sides, self._moves, strict=True)
        )
        self._only_move = [each if each and not (each.move.picks or each.move.mover) else None for each in sole]
        self._tactics = [
            Stage(asker, each, slots, lambda intent, row: intent) if isinstance(each, Rule) else each
            for each in map(tactics.get, plan.sides)
        ]
        self._choices: list[dict[tuple[str, ...], Choice]] = [{} for _ in plan.sides]
        self._fixed_choice, self._words = terms_in_force.get().fixed_choice, dict[int, str]()

    def _is_over_after(self, move: Move) -> Callable[[Row], object]:
        """Play was going on before the move, so only the endings that read what has been set since need a look."""
        changed = {self._slots.get(name) for each in (move.name, "") for name in self._plan.set_by[each]}
        return partial(self._ending_by, [each for each in self._ends if changed.intersection(each[2].reads)])

    def _each_round(self, effect: Effect) -> Callable[[Row], Falls]:
        slots, size = self._slots, len(self._slots) + 1
        pick = picking([size if slot == slots.get(effect.name) else slot for slot in range(size)])
        return Stage(self._asker, effect.rule, slots, setter(self._asker, effect.rule, [effect.name], slots), pick).rows

    def starts_a_round(self, state: Row) -> bool:
        return state[0] is None

    def shown(self, state: Row) -> tuple[object, tuple[object, ...]]:
        return self._moment([state[0], *values_in(state + self._fixed, self._slots).values()][: self._width]), ()

    def ending(self, state: Row) -> object:
        # Endings are not checked between the start-of-round effects and the round's first move.
        return self._ending_by(self._ends, state + self._fixed) if state[0] != _BEGUN else None

    def _ending_by(self, ends: Sequence[tuple[Put, set[Row], Stage, End]], row: Row) -> object:
        for case_of, going_on, stage, end in ends:
            if (case := case_of(row)) in going_on:
                continue
            verdicts = stage.falls(row)[1]
            if (verdicts[0] is not None if end.ending is None else verdicts[0]) or len(verdicts) > 1:
                # Play may be over. Ask the slower, uncompiled `Walk` how it ends, and cache the answer under the
                # results of all the ending rules.
                if (said := (*[(*each.falls(row)[1],) for _, _, each, _ in self._ends],)) not in self._endings:
                    self._endings[said] = self._asker.walk.ending(values_in(row, self._slots))
                return self._endings[said]
            if len(going_on) < MOST_REMEMBERED:
                going_on.add(case)
        return None

    def step(self, state: Row) -> tuple[Choice | None, Sequence[Falls]]:
        row, turn = state + self._fixed, state[0]
        if turn is None and self._round:
            begun = reduce(then, self._round[1:], self._round[0](row))
            return None, [then(begun, lambda row: (CERTAIN, ((_BEGUN, *row[1 : self._width]),)))]
        has_anyone_moved = turn is not None and turn != _BEGUN
        options: Sequence[Falls]
        # A side with no legal move passes.
        for side in range(turn if has_anyone_moved else 0, len(self._moves)):
            if only := self._only_move[side]:
                falls, is_legal = self._tried(side, only, row)
                choice, options = None, (falls,) if is_legal else ()
            elif (tactic := self._tactics[side]) is None:
                choice, options = self._choose(side, row)
            else:
                choice, options = None, self._by_tactic(side, tactic, row)
            if options:
                self.work.add(len(options) * len(options[0][1]))
                return choice, options
        if has_anyone_moved:
            return None, [(CERTAIN, ((None, *state[1:]),))]
        if ending := self._ending_by(self._ends, row):
            return None, [(CERTAIN, (ending,))]
        raise dead_end(self._asker.walk, Standing(values_in(row, self._slots)))

    def standing(self, state: Row) -> Standing:
        return Standing(values_in(state + self._fixed, self._slots), 0 if state[0] == _BEGUN else state[0])

    def ways_on(self, state: Row, attempt: Callable[..., Any]) -> Iterator[tuple[Option | None, Any]]:
        """Every legal move with what comes of it, whatever the tactics. A step that is nobody's move has no option.

        Moves are made through `attempt`, which may return an error as the result. At a dead end, nothing is yielded.
        """
        row, turn = state + self._fixed, state[0]
        if turn is None and self._round:
            yield None, attempt(lambda: self.step(state)[1][0][1])
            return

        def afters(turn: int, move: CompiledMove, own: Row) -> Sequence[Any] | None:
            falls, is_legal = self._tried(turn, move, row + own)
            return falls[1] if is_legal else None

        has_anyone_moved = turn is not None and turn != _BEGUN
        for side in range(turn if has_anyone_moved else 0, len(self._moves)):
            options = [(option, move, own) for move in self._moves[side].values() for option, own in move.options(row)]
            tried = [(option, attempt(partial(afters, side, move, own))) for option, move, own in options]
            if legal := [each for each in tried if each[1] is not None]:
                yield from legal
                return
        if after := (None, *state[1:]) if has_anyone_moved else self._ending_by(self._ends, row):
            yield None, [after]

    def _tried(self, turn: int, move: CompiledMove, row: Row) -> tuple[Falls, bool]:
        """The outcomes of a move, and whether it is legal. It is legal unless every fall of the dice is illegal."""
        dice = self._asker.dice
        rolls, falls = dice and dice.rolls, move.make(row)
        if type(last := falls[1][-1]) is not NoValue or last.kind != "illegal":
            return falls, True
        if dice and dice.rolls != rolls:
            return falls, self._exact._tried(turn, self._exact._moves[turn][move.move.name], row)[1]
        return falls, len(falls[1]) > 1 and any(each != ILLEGAL for each in falls[1])

    def _legal(self, turn: int, row: Row) -> Iterator[tuple[Option, Falls]]:
        for move in self._moves[turn].values():
            for option, own in move.options(row):
                falls, is_legal = self._tried(turn, move, row + own)
                if is_legal:
                    yield option, falls

    def _choose(self, turn: int, row: Row) -> tuple[Choice | None, Sequence[Falls]]:
        legal = [*self._legal(turn, row)]
        if len(legal) < 2:
            return None, [falls for _, falls in legal]
        side, words = self._plan.sides[turn], self._words
        # Cache each option's words by id. That is safe, since options live as long as this scene does.
        named = {words.get(id(each)) or words.setdefault(id(each), each.words): falls for each, falls in legal}
        offered = self._fixed_choice(side, (*named,))
        if len(offered) == 1:
            return None, [named[offered[0]]]
        if not (choice := self._choices[turn].get(offered)):
            if self._asker.dice:
                self._asker.dice.choose(side, offered, None)
            if (wants := self._plan.wants.get(side)) is None:
                raise undecided(self._asker.walk.scene, side, offered, legal[0][0])
            choice = self._choices[turn][offered] = Choice(side, wants, offered)
        return choice, [*map(named.__getitem__, offered)]

    def _by_tactic(self, turn: int, tactic: Stage | Intent, row: Row) -> Sequence[Falls]:
        """The outcomes of the move that the side's tactic asks for. Empty if the side has no legal move."""
        if isinstance(tactic, Stage):
            # A tactic's formula may take for granted that there is some move to make.
            return [then(tactic.falls(row), partial(self._follow, turn, row))] if any(self._legal(turn, row)) else []
        falls = self._follow(turn, row, tactic)
        is_thwarted = type(falls[1][-1]) is NoValue and all(each == ILLEGAL for each in falls[1])
        return [] if is_thwarted and not any(self._legal(turn, row)) else [falls]

    def _follow(self, turn: int, row: Row, intent: Intent) -> Falls:
        """The first legal way to do what a tactic asks."""
        if not (move := self._moves[turn].get(intent.move)):
            return CERTAIN, (no_such_move(intent.move),)
        reason = "there is no such pick"
        for option, own in move.options(row):
            if not intent.picked or all(self._is_meant(move, option, row, *wanted) for wanted in intent.picked):
                falls, is_legal = self._tried(turn, move, row + own)
                if is_legal:
                    return falls
                reason = falls[1][0].reason
        return CERTAIN, (thwarted(self._plan.sides[turn], intent.move, reason),)

    def _is_meant(self, move: CompiledMove, option: Option, row: Row, name: str, wanted: object) -> bool:
        """Whether an option's pick is what the tactic wants. A list's item is named by its position or by its value."""
        picked: Any = dict(option.picked)[name]
        if move.move.picks[name] and type(wanted) is not int:
            return bool(self._asker.packed(wanted) == move.items(name, row)[picked - 1])
        return bool(wanted == picked)

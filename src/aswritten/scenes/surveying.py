"""Searching all that legal moves can reach from one start, for the places where play runs out."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from aswritten.basics.errors import Mistake, NotKnown, Problem
from aswritten.basics.holding import Holding
from aswritten.basics.names import spoken
from aswritten.basics.progress import with_progress
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import trace_in_force
from aswritten.dice.rolling import Finished
from aswritten.dice.steps import moment_of
from aswritten.dice.work import Work
from aswritten.scenes.compiled import CompiledScene, compile_scene
from aswritten.scenes.exploring import Explorer, Reached
from aswritten.scenes.faults import dead_end
from aswritten.scenes.plans import Move, Option, Plan
from aswritten.scenes.walking import SceneFault, Standing, Values, is_illegal, leaves
from aswritten.values.plain_data import fields_of, grouped
from aswritten.values.verdicts import UNSETTLED, NoValue

FAULTS = "dead_end", "never_ends", "two_endings", "out_of_range"
# A move takes about this many times as long in an uncompiled scene, which a `Walk` plays, as in a compiled one.
_STEPS_IN_A_WALKED_MOVE = 15
_STATES_AT_A_TIME = 100
# The share of the work budget spent on trying every state, nearest first: in a compiled scene, and in an uncompiled
# one. After that the search "hurries": it follows only states that hold a value not seen before.
_IN_ORDER, _IN_ORDER_IF_WALKED = 0.8, 0.3
# In an uncompiled scene, the most variants of one move (such as its choice of target) to try in each state: before
# and after the search starts to hurry.
_PICKS, _PICKS_LATER = 100, 4
# What comes of a move: the states and verdicts, or the error that it raises. None is a move that is illegal.
Tried = Sequence[Any] | Mistake | None


class Found(NamedTuple):
    """A hole, and the steps that reach it. `place` is the same for two that differ only in their numbers."""

    kind: str
    place: object
    problem: Problem
    steps: tuple[str, ...]


class Survey:
    """The nearest states are searched first, so each story is a shortest one.

    If there are too many, the search hurries: it follows only states that hold a value not yet seen, to reach further.
    `lacking` has the moves that need an input which the start does not give.
    """

    def __init__(self, scene: AnyRule, plan: Plan, start: Values, most_work: int) -> None:
        self._scene, self._plan, self._explorer = scene, plan, Explorer(scene, plan)
        self._work, self._most_work = Work(2**62, "the search"), most_work
        self._compiled: CompiledScene | None = None
        if plan.ends and (plan.turns or not plan.sides[1:]):
            names = tuple(name for name in start if name in plan.sets)
            moment = moment_of(names)([None, *map(start.get, names)])
            fixed = {name: value for name, value in start.items() if name not in names}
            self._compiled = compile_scene(self._explorer.walk, {}, moment, fixed, self._work, None)
        self._start: Any = self._compiled.start if self._compiled else Standing(start)
        self._earlier: dict[Any, tuple[Any, Option | None] | None] = {self._start: None}
        self._onward: dict[Any, list[Any]] = {}
        self._new_values: set[object] = set()
        self.holes: dict[tuple[str, object], Found] = {}
        self.endings: set[object] = set()
        self.moves: set[str] = set()
        self.lacking: dict[str, str] = {}
        self.is_complete = True
        # The search catches errors on purpose, to list them. Restore `Mistake.latest` afterwards: if it stayed changed,
        # a rule would be reported for catching and hiding an error.
        latest = Mistake.latest
        with Holding(trace_in_force, None):
            self._search()
            self._look_for_a_trap()
        Mistake.latest = latest

    @property
    def states(self) -> int:
        return len(self._earlier)

    def _search(self) -> None:
        waiting = deque([self._start])
        for _ in with_progress(
            iter(waiting.__len__, 0), f"Searching the {spoken(self._scene.name)}", _STATES_AT_A_TIME
        ):
            for _ in range(min(len(waiting), _STATES_AT_A_TIME)):
                state = waiting.popleft()
                if self._work.done > self._most_work:
                    self.is_complete = False
                    return
                if self._is_over(state):
                    continue
                if self._is_hurried and not self._has_a_new_value(state):
                    self.is_complete = False
                else:
                    self._expand(state, waiting)

    def _standing(self, state: Any) -> Standing:
        return self._compiled.standing(state) if self._compiled else state

    def _is_over(self, state: Any) -> bool:
        try:
            ending = self._compiled.ending(state) if self._compiled else self._explorer.walk.ending(state.values)
        except SceneFault as fault:
            self._note(fault, state)
            return True
        if isinstance(ending, Finished):
            self.endings.add(ending.outcome)
        elif isinstance(ending, NoValue):
            self._note(ending, state)
        return bool(ending)

    def _expand(self, state: Any, waiting: deque[Any]) -> None:
        onward, has_a_way_out, can_move = [], False, False
        for option, tried in self._compiled.ways_on(state, _attempt) if self._compiled else self._ways_on(state):
            can_move = True
            if isinstance(tried, NotKnown):
                self.lacking[option.move.name if option else ""] = tried.problem.message
                self.is_complete = False
            elif option:
                self.moves.add(option.move.name)
            for after in [tried] if isinstance(tried, Mistake) else tried:
                if isinstance(after, Mistake | NoValue | Finished):
                    has_a_way_out = True
                    self._note(after, state, option or self._first_option(state))
                    continue
                onward.append(after)
                if after not in self._earlier:
                    self._earlier[after] = state, option
                    # Search in order of fewest moves. A state reached without a move (as when a round starts) is no
                    # further away than this one, so it goes to the front of the queue.
                    waiting.append(after) if option else waiting.appendleft(after)
        self._work.add(1 + len(onward))
        # A scene with no endings may simply come to a stop, as the life of a car does at its wreck.
        if not (can_move or self.lacking) and self._plan.ends:
            self._note(dead_end(self._explorer.walk, self._standing(state)), state)
        elif not (has_a_way_out or self.lacking):
            self._onward[state] = onward

    def _ways_on(self, at: Standing) -> Iterator[tuple[Option | None, Sequence[Any] | Mistake]]:
        walk = self._explorer.walk

        def told(option: Option) -> list[Any] | None:
            self._work.add(_STEPS_IN_A_WALKED_MOVE * len(plays := walk.tell(option, at)))
            # Keep duplicate outcomes: two NoValues of one kind compare equal, so merging them would lose a reason.
            return None if is_illegal(plays) else leaves(plays)

        for side, move in (each for each in walk.moves_by_side() if each[1].name not in self.lacking):
            options = _attempt(partial(self._some_options, move, side, at))
            if isinstance(options, Mistake):
                yield Option(move, side), options
                continue
            for option in options or ():
                if (tried := _attempt(partial(told, option))) is not None:
                    yield option, tried

    def _some_options(self, move: Move, side: object, at: Standing) -> list[Option]:
        """The move's options or, if there are too many, an evenly spaced sample that shifts from state to state."""
        picks, most = self._explorer.walk.picks(move, at.values), _PICKS_LATER if self._is_hurried else _PICKS
        self.is_complete &= picks.size <= most
        stride = -(-picks.size // most) or 1
        cases = map(picks.nth, range(len(self._onward) % stride, picks.size, stride))
        return [Option(move, side, (*picks.named(case).items(),)) for case in cases]

    @property
    def _is_hurried(self) -> bool:
        return self._work.done > self._most_work * (_IN_ORDER if self._compiled else _IN_ORDER_IF_WALKED)

    def _first_option(self, state: Any) -> Option | None:
        """Any move from this state. A story needs one to show a start-of-round effect, which only a move sets off."""
        return next(self._explorer.walk.every_option(self._standing(state).values), None)

    def _has_a_new_value(self, state: Any) -> bool:
        at, known = self._standing(state), len(self._new_values)
        # A value counts as new once for each move that can lead to it.
        way = at.turn, (earlier := self._earlier[state]) and earlier[1] and earlier[1].move
        self._new_values.update((way, *each) for name in at.values for each in _values_in(at.values[name], name))
        self._work.add(len(at.values))
        return len(self._new_values) > known

    def _note(self, met: object, state: Any, option: Option | None = None) -> None:
        if isinstance(met, Finished):
            self.endings.add(met.outcome)
        elif isinstance(met, SceneFault):
            if not met.kind:
                raise met
            self.is_complete &= met.kind != "out_of_range"
            self._keep(met.kind, met.subject, met.problem, state, option)
        elif isinstance(met, NoValue) and met in UNSETTLED:
            problem = Problem(*self._scene.about.location, met.reason)
            self._keep(
                met.kind, "".join(each for each in met.reason if not each.isdigit()), problem, state, option, met
            )

    def _keep(
        self,
        kind: str,
        place: object,
        problem: Problem,
        state: Any,
        option: Option | None,
        wanted: NoValue | None = None,
    ) -> None:
        if (kind, place) in self.holes:
            return
        path = [(state, option)]
        while earlier := self._earlier[path[-1][0]]:
            path.append(earlier)
        # Chain the moves from the start to here. Skip steps with no move (as when a round starts): the story lists only
        # moves.
        reached = Reached(self._standing(self._start))
        for (_, made), (after, _) in zip(path[:0:-1], path[-2::-1], strict=True):
            reached = Reached(self._standing(after), made, reached) if made else reached
        last = Reached(wanted, option, reached) if option else reached
        self.holes[kind, place] = Found(kind, place, problem, tuple(self._explorer.story(last)))

    def _look_for_a_trap(self) -> None:
        """`_onward` has the states whose every move leads to another state. A trap is a set of them with no exit."""
        trapped = dict(self._onward) if self._plan.ends else {}
        sources = grouped((after, state) for state, onward in trapped.items() for after in onward)
        free = [state for state in sources if state not in trapped]
        for state in free:
            free += [source for source in sources.get(state, ()) if trapped.pop(source, None) is not None]
        for state in [*trapped][:1]:
            message = f"the {spoken(self._scene.name)} comes to a point from which it can never end"
            advice = "Add an ending for this, such as a draw, or a move that can lead to one."
            self._keep("never_ends", None, Problem(*self._scene.about.location, message, advice), state, None)


def _attempt(move: Callable[[], Sequence[Any] | None]) -> Tried:
    try:
        return move()
    except (SceneFault, NotKnown) as error:
        return error


def _values_in(value: object, name: str) -> Iterator[tuple[str, object]]:
    """Each number or name in a value, with its path."""
    if (fields := dict(enumerate(value)) if isinstance(value, tuple) else fields_of(value)) is None:
        yield name, value
    for key, each in (fields or {}).items():
        yield from _values_in(each, f"{name}.{key}")

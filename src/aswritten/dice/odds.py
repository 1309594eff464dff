"""Exact odds, by replaying a rule once for each total of each pool that it rolls."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial, reduce
from typing import Any, ClassVar, NoReturn, ParamSpec, TypeVar, cast

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, TooBig, TooBigToSolve
from aswritten.basics.holding import Holding
from aswritten.basics.watchdog import watched
from aswritten.core.roller_in_force import roller_in_force
from aswritten.core.ruleset import AnyFunction, ruleset_in_force, trace_in_force
from aswritten.dice.methods import by_any_method
from aswritten.dice.odometer import Odometer
from aswritten.dice.past_the_cut import looking_past_the_cut, with_long_runs
from aswritten.dice.plays import Plays, Roll, merge, merged_if_alike, roll_of, verdict_from
from aswritten.dice.processes import Processes, endings_within
from aswritten.dice.rolling import FixedDice, as_chance, terms_in_force, verdict_of
from aswritten.dice.steps import Steps
from aswritten.values.intervals import rough_of
from aswritten.values.verdicts import NoAnswer, NoValue, Unspecified, outcomes_of
from aswritten.values.wording import show

P = ParamSpec("P")
R = TypeVar("R")
NO_PROCESS = "best play is known only inside a scene, or a round of play_out"
_FEWER_ROLLS = (
    'Roll dice together, as in roll("7d6kh1"). Or fold them, as in max(score() for _ in range(6)). Or make some of '
    "them a rule of its own, since the results of a rule are merged before its caller goes on."
)
# To merge a call is to work out the called rule's odds separately, and treat them as one roll. Calls nested deeper
# than this are not merged, since each merge takes several frames of Python's stack.
_DEEPEST = 60
_NEW: Any = object()


def odds(rule: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Mapping[R, Fraction]:
    """The exact chance of each outcome of a rule. An outcome that cannot happen is left out."""
    verdict = _solve(lambda: rule(*args, **kwargs), (), EveryRoll())
    if isinstance(verdict, NoValue):
        raise NoAnswer.of(verdict)
    return cast(Mapping[R, Fraction], outcomes_of(verdict))


def replay(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    """The verdict of a call: a value or a NoValue if it rolled nothing, else Odds, as exact as its size allows."""
    terms, dice, latest, too_big = terms_in_force.get(), EveryRoll(), Mistake.latest, None
    if terms.roughest == "exact":
        return _solve(function, arguments, dice)
    dice.may_bound = True
    try:
        if terms.plays is None:
            verdict = _solve(function, arguments, dice, with_lengths=terms.with_lengths)
            if terms.roughest == "bounded" and (rough := rough_of(verdict)) and not rough.has_every_outcome:
                raise TooBig(f"past the limit of {limits.PROCESS_STATES:,} states, not every outcome is known for sure")
            return verdict
    except TooBigToSolve as error:
        if terms.roughest != "estimated":
            raise
        # Keep only the message. The exception's traceback would keep every explored state in memory.
        too_big = error.problem.message
    # Imported here to keep start-up quick, since few questions need an estimate.
    from aswritten.dice.estimates import NeedsATactic, estimate

    del dice
    Mistake.latest = latest
    try:
        return estimate(function, arguments, terms.plays)
    except NeedsATactic as error:
        raise TooBig(", and ".join(filter(None, [too_big, error.problem.message])), error.problem.advice) from None


def _solve(
    function: Callable[..., object], arguments: tuple[object, ...], dice: "EveryRoll", *, with_lengths: bool = False
) -> object:
    cuts, token = EveryRoll.cuts, roller_in_force.set(dice)
    try:
        first = verdict_of(function, arguments)
        if not dice.shown:
            return first
        plays = dice.every_play(first, function, arguments)
        return verdict_from(plays, cut=EveryRoll.cuts != cuts, with_lengths=with_lengths)
    finally:
        roller_in_force.reset(token)


class _Rolls(BaseException):
    """Stops a trial run of a fold at its first roll. It is no Exception, so that no rule takes it for a crash."""


def _stop(*_: object) -> NoReturn:
    raise _Rolls


def _one_step(step: Callable[[Any, Any], Any], so_far: Roll, item: object) -> object:
    result = roller_in_force.get().fall(so_far)
    return result if type(result) is NoValue else step(result, item)


class Memory:
    """Solved processes and merged calls of rules, kept so that many questions can share them."""

    def __init__(self) -> None:
        self.processes = Processes()
        # For each call of a rule that may roll: a Roll of its outcomes, or `[result]` if it rolled nothing, or None if
        # it cannot be treated as one roll (it has a choice in it, say) and so must be run each time.
        self.calls: dict[object, Roll | list[object] | None] = {}
        self.outcomes: dict[object, Plays] = {}
        self.choices: dict[object, Roll] = {}
        self.shared_by_scenes: dict[object, Any] = {}


class EveryRoll(Odometer):
    """The roller for exact odds. It merges the results of each rule that is called, and solves each process whole.

    `cuts` counts the exploding rolls made by any instance. Compare it before and after some work, to learn whether
    that work used odds that were cut short. If it `may_bound`, a big process gets bounded odds.
    """

    cuts: ClassVar[int] = 0
    # Defaults on the class save time in `__init__`, which runs for every question.
    _nesting = rolls_made = 0
    _in_a_round = may_bound = False
    # The dice of each roll in the current play. They are recorded only while a trace is in force.
    _dice: tuple[object, ...] = ()

    def __init__(self, memory: Memory | None = None) -> None:
        self.shown = []
        self._memory = memory

    @property
    def memory(self) -> Memory:
        self._memory = self._memory or Memory()
        return self._memory

    def start_afresh(self) -> None:
        self.shown.clear()
        self._depth = self.rolls_made = 0

    def roll(self, chance: object) -> Any:
        depth = self._depth
        self._depth = depth + 1
        if depth < len(self.shown):
            return self.shown[depth]
        roll = roll_of(chance := as_chance(chance))
        return self._open(with_long_runs(chance) if roll.cut and looking_past_the_cut.get() else roll)

    def choose(self, who: object, options: tuple[Any, ...], wants: object) -> Any:
        if not self._in_a_round:
            raise Unspecified(f"the {show(who)} has a choice to make, and {NO_PROCESS}")
        if self._depth == len(self.shown):
            choice = Roll(options, [1] * len(options), chooser=(who, wants))
            self._open(self.memory.choices.setdefault((who, options, tuple(map(type, options)), wants), choice))
        return self._next()

    @watched
    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        if self._depth == len(self.shown):
            play: Any = self._every_step if isinstance(one_round, Steps) else self.every_fall
            within = None if self._in_a_round else terms_in_force.get().within
            solve: Any = self.memory.processes.endings if within is None else partial(endings_within, within)
            # A process inside a round must be exact: the round may repeat without limit, and so would its error.
            if self.may_bound and not self._in_a_round:
                self._open(by_any_method(partial(solve, one_round, start, play), one_round, start, play))
            else:
                self._open(solve(one_round, start, play))
        if isinstance(ending := self._next(), NoValue):
            raise NoAnswer.of(ending)
        return ending.outcome

    def call(self, function: AnyFunction, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Call a rule that may roll. Its odds are worked out once, and then treated as one roll by its caller."""
        calls = (self._memory or self.memory).calls
        key: object = function, self._in_a_round, args
        # True == 1, and a rung of a ladder == its number, so unless all are plain ints the key has their types too.
        for value in args:
            if type(value) is not int:
                key = key, *map(type, args)
                break
        if kwargs:
            key = key, *kwargs.items()
        try:
            known = calls.get(key, _NEW)
        except TypeError:
            known = None
        if known is _NEW:
            # If the rule calls itself with these same inputs, it finds None here and runs without being merged.
            calls[key] = None
            known = calls[key] = self._merged(partial(function, *args, **kwargs)) if self._nesting < _DEEPEST else None
        if type(known) is Roll:
            depth = self._depth
            self._depth = depth + 1
            result = self.shown[depth] if depth < len(self.shown) else self._open(known)
        elif type(known) is list:
            result = known[0]
        else:
            return function(*args, **kwargs)
        if type(result) is NoValue:
            raise NoAnswer.of(result)
        return result

    def fold(self, step: Callable[[Any, Any], Any], start: Any, items: Sequence[Any]) -> Any:
        """Like `reduce`, but plays with equal results are merged after each item, and the whole acts as one roll."""
        try:
            with Holding(roller_in_force, FixedDice(_stop, _stop)):
                return reduce(step, items, start)
        except _Rolls:
            pass
        if self._depth == len(self.shown):
            so_far = Roll([start], [1])
            for item in items:
                so_far = merge(self._apart(_one_step, step, so_far, item, in_a_round=self._in_a_round))
                if any(type(node) is Roll and node.chooser for node in so_far.merged):
                    raise Mistake("a choice cannot be made inside a fold of rolls", "Write the fold as a loop.")
            if (trace := trace_in_force.get()) and so_far.dice:
                trace.rolled.add((so_far.dice, len(items)))
            self._open(so_far)
        if type(result := self._next()) is NoValue:
            raise NoAnswer.of(result)
        return result

    def every_fall(self, function: Callable[..., object], *arguments: object) -> Plays:
        """All the plays of one call, with any choice in it left open."""
        return self._apart(function, *arguments, in_a_round=True)

    def plays_of(self, function: Callable[..., object], case: tuple[Any, ...]) -> Plays:
        """As `every_fall`, but quicker. It reuses this roller, which must not be in the middle of another play."""
        self._in_a_round, self._depth, self.rolls_made = True, 0, 0
        token = roller_in_force.set(self)
        try:
            first = verdict_of(function, case)
            return self.every_play(first, function, case) if self.shown else (first,)
        finally:
            roller_in_force.reset(token)
            self.shown.clear()

    def _every_step(self, steps: Steps, state: object) -> Plays:
        return steps.plays(state, self.outcomes, self.memory.shared_by_scenes)

    def outcomes(self, rule: Any, *case: object) -> Plays:
        """As `every_fall` of a rule, but quicker: its plays are merged, and are worked out once for each case."""
        ruleset = ruleset_in_force.get()
        if not ruleset.rolls[rule]:
            return (verdict_of(rule, case),)
        if (plays := self.memory.outcomes.get(key := (ruleset, rule, case))) is None:
            function, trace = ruleset.to_run(rule), trace_in_force.get()
            plays = (
                self.every_fall(trace.call, rule, rule.ref, function, case, {})
                if trace
                else self.every_fall(function, *case)
            )
            plays = self.memory.outcomes[key] = merged_if_alike(plays)
        return plays

    def _merged(self, call: Callable[[], object]) -> Roll | list[object] | None:
        plays = self._apart(call, in_a_round=self._in_a_round)
        if any(type(node) is Roll and node.chooser for node in plays):
            return None
        try:
            hash(plays)
        except TypeError:
            return None
        return merge(plays) if plays[1:] else [*plays]

    def _next(self) -> Any:
        self._depth += 1
        return self.shown[self._depth - 1]

    def _open(self, roll: Any) -> Any:
        if len(self.shown) >= limits.ROLLS_IN_A_PLAY:
            advice = 'Write a die that rolls again as "d6!" or "d6rr1", and give a process of many rounds to play_out.'
            raise TooBigToSolve(f"exact odds are past the limit of {limits.ROLLS_IN_A_PLAY} rolls in one play", advice)
        if roll.cut:
            EveryRoll.cuts += 1
        first = Odometer._open(self, roll)
        if trace := trace_in_force.get():
            self._dice = (*self._dice[: len(self.shown) - 1], roll.dice)
            trace.rolled.add((roll.dice, self._dice.count(roll.dice)))
        return first

    def _count(self, rolls: int) -> None:
        self.rolls_made += rolls
        if self.rolls_made > limits.ROLLS_IN_ALL:
            raise TooBigToSolve(f"exact odds are past the limit of {limits.ROLLS_IN_ALL:,} rolls in all", _FEWER_ROLLS)

    def _apart(self, function: Callable[..., object], *arguments: object, in_a_round: bool) -> Plays:
        """Enumerate all the plays of a round or a called rule, with a separate roller."""
        inner = EveryRoll(self._memory)
        inner.rolls_made, inner._in_a_round, inner._nesting = self.rolls_made, in_a_round, self._nesting + 1
        inner.may_bound, token = self.may_bound, roller_in_force.set(inner)
        try:
            return inner.every_play(verdict_of(function, arguments), function, arguments)
        finally:
            roller_in_force.reset(token)
            self.rolls_made = inner.rolls_made

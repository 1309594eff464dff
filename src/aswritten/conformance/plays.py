"""The plays of a rule: for each case, every way that its dice and choices can fall, or a sample of them.

Odds merge a called rule's results and solve a process whole. Another program needs the real rolls, so here they are
made one by one.
"""

import bisect
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from aswritten.core import limits
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, roller_in_force, trace_in_force, under
from aswritten.core.verdicts import NEVER_ENDS, UNFINISHED, NoAnswer, NoValue, Unspecified
from aswritten.dice.plays import Roll, roll_of
from aswritten.dice.pools import Chance
from aswritten.dice.rolling import Finished, FixedDice, as_chance, verdict_of
from aswritten.search.answers import Case, answer
from aswritten.search.cases import Cases, Draws, sample_size

OTHER_DICE = "other dice are rolled"


class Play(NamedTuple):
    """A case, what each roll showed, which option each choice took, and what the rule then said."""

    case: Case
    dice: tuple[object, ...]
    choices: tuple[object, ...]
    verdict: object


def is_settled(verdict: object) -> bool:
    """Whether a program can be held to it. What is left to the GM, unspecified or unfinished is set aside."""
    return type(verdict) is not NoValue or verdict.kind == "illegal"


class _Dice:
    """Dice that fall as they did in the last play, until that runs out. Then `pick` gives an outcome's position."""

    def __init__(self) -> None:
        self.pick: Callable[[Roll], int] = _first
        self.rolled: dict[Chance, Roll] = {}
        self.has_chosen = False
        self._rolls: list[Roll] = []
        self._positions: list[int] = []
        self._dice: list[object] = []
        self._choices: list[object] = []

    def roll(self, chance: object) -> Any:
        if (depth := len(self._dice) + len(self._choices)) == len(self._rolls):
            chance = as_chance(chance)
            self._open(self.rolled.get(chance) or self.rolled.setdefault(chance, roll_of(chance)))
        self._dice.append(shown := self._rolls[depth].outcomes[self._positions[depth]])
        return shown

    def choose(self, who: object, options: tuple[Any, ...], wants: object) -> Any:
        if (depth := len(self._dice) + len(self._choices)) == len(self._rolls):
            self._open(Roll(options, [1] * len(options)))
            self.has_chosen = True
        self._choices.append(chosen := options[self._positions[depth]])
        return chosen

    def _open(self, roll: Roll) -> None:
        if len(self._rolls) == limits.LONGEST_PLAY:
            raise NoAnswer.of(UNFINISHED)
        self._rolls.append(roll)
        self._positions.append(self.pick(roll))

    def call(self, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return function(*args, **kwargs)

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        state = start
        for _ in range(limits.PROCESS_STATES):
            if isinstance(state := one_round(state), Finished):
                return state.outcome
        raise NoAnswer.of(NEVER_ENDS)

    def play(self, rule: AnyRule, case: Case) -> Play:
        verdict = answer(rule, case, verdict_of)
        if not self._rolls:
            return Play(case, (), (), verdict)
        play = Play(case, tuple(self._dice), tuple(self._choices), verdict)
        self._dice, self._choices = [], []
        return play

    def turn(self) -> bool:
        """Move on to the next fall, the last roll changing fastest. False if that was the last."""
        while self._rolls:
            self._positions[-1] += 1
            if self._positions[-1] < len(self._rolls[-1].outcomes):
                return True
            del self._rolls[-1], self._positions[-1]
        return False

    def start_afresh(self, pick: Callable[[Roll], int]) -> None:
        self.pick, self._rolls, self._positions, self._dice, self._choices = pick, [], [], [], []


def _first(roll: Roll) -> int:
    return 0


class Player:
    """Plays one rule under the ruleset in force. `sampled` is set once some case has had too many plays to try."""

    def __init__(self, rule: AnyRule) -> None:
        self.rule, self.sampled = rule, False
        self._dice, self._draws = _Dice(), Draws()
        cases = rule.inputs.size
        self._most = max(limits.CASE_PLAYS, limits.PROOF_CASES // cases)
        self._sample = min(limits.CASE_PLAYS, max(limits.FEWEST_SAMPLES, limits.SAMPLE_PLAYS // cases))

    @property
    def rolled(self) -> list[Chance]:
        return [*self._dice.rolled]

    @property
    def has_chosen(self) -> bool:
        return self._dice.has_chosen

    def affordable(self, named: Iterable[Case]) -> Cases:
        """Every case, if a proof's budget allows all of their plays. Otherwise a sample."""

        def examine(case: Case) -> None:
            plays, trace = self.plays(case), trace_in_force.get()
            assert trace
            # A long process may call no other rule, and is work all the same.
            trace.calls += sum(len(play.dice[1:]) for play in plays)

        sample = sample_size(self.rule.inputs, examine)
        if sample and self.sampled:
            # These cases have few plays each, so there is room for more of them.
            sample = max(sample, limits.OFFERED_CASES)
        return Cases(self.rule.inputs, sample, named=tuple(named))

    def plays(self, case: Case) -> Sequence[Play]:
        token = roller_in_force.set(self._dice)
        try:
            return self._every_play(case) or self.some_plays(case, self._sample)
        finally:
            roller_in_force.reset(token)

    def _every_play(self, case: Case) -> list[Play] | None:
        dice = self._dice
        plays = [dice.play(self.rule, case)]
        while dice.turn():
            plays.append(play := dice.play(self.rule, case))
            if len(plays) > self._most or len(play.dice) + len(play.choices) == limits.LONGEST_PLAY:
                # The rule can no longer be proved, so later cases need not be followed as far.
                self.sampled, self._most = True, self._sample
                return None
        return plays

    def some_plays(self, case: Case, count: int) -> list[Play]:
        """Half fall as real dice do. In the rest every total is as likely, so that the rare ones come up."""
        plays, token = {}, roller_in_force.set(self._dice)
        try:
            for pick in itertools.islice(itertools.cycle((self._by_chance, self._evenly)), count):
                self._dice.start_afresh(pick)
                play = self._dice.play(self.rule, case)
                plays[play.dice, play.choices] = play
        finally:
            roller_in_force.reset(token)
            self._dice.start_afresh(_first)
        return [*plays.values()]

    def _by_chance(self, roll: Roll) -> int:
        running = [*itertools.accumulate(roll.ways)]
        return bisect.bisect(running, self._draws.below(running[-1]))

    def _evenly(self, roll: Roll) -> int:
        return self._draws.below(len(roll.outcomes))


def replayed(rule: AnyRule, play: Play, ruleset: Ruleset) -> object:
    """The verdict on the same dice and choices. It is unspecified if under this ruleset they do not fit."""
    dice, choices = [*reversed(play.dice)], [*reversed(play.choices)]

    def take(left: list[object], possible: Sequence[object]) -> object:
        if not left or left[-1] not in possible:
            raise Unspecified(OTHER_DICE)
        return left.pop()

    fixed = FixedDice(lambda chance: take(dice, roll_of(chance).outcomes), lambda who, options: take(choices, options))
    with under(ruleset):
        return answer(rule, play.case, fixed.verdict)

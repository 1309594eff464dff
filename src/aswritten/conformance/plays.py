"""The plays of a rule: for each case, every way that its dice and choices can fall, or a sample of them.

The code for odds skips single rolls: it merges a called rule's results, and solves all rounds at once. Another program
needs the real rolls, so here they are made one by one.
"""

import bisect
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from aswritten.basics import limits
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, trace_in_force, under
from aswritten.dice.odometer import Odometer
from aswritten.dice.plays import Roll, roll_of
from aswritten.dice.pools import Chance
from aswritten.dice.rolling import FixedDice, on_terms
from aswritten.search.answers import Case, answer
from aswritten.search.cases import Cases, Draws, sample_size
from aswritten.values.verdicts import UNFINISHED, NoAnswer, NoValue, Unspecified

OTHER_DICE = "other dice are rolled"


class Play(NamedTuple):
    """A case, what each roll showed, which option each choice took, and what the rule then said."""

    case: Case
    dice: tuple[object, ...]
    choices: tuple[object, ...]
    verdict: object


def is_settled(verdict: object) -> bool:
    """Whether the book gives an answer to compare. It does not if play is left to the GM, unspecified or unfinished."""
    return type(verdict) is not NoValue or verdict.kind == "illegal"


class _TooManyPlays(Exception):
    pass


class Player:
    """Plays one rule under the ruleset in force. `sampled` is set once some case has had too many plays to try."""

    def __init__(self, rule: AnyRule) -> None:
        self.rule, self.sampled = rule, False
        self.rolled: dict[Chance, Roll] = {}
        self.has_chosen, self._draws = False, Draws()
        cases = rule.inputs.size
        self._most = max(limits.CASE_PLAYS, limits.PROOF_CASES // cases)
        self._sample = min(limits.CASE_PLAYS, max(limits.FEWEST_SAMPLES, limits.SAMPLE_PLAYS // cases))

    def affordable(self, named: Iterable[Case]) -> Cases:
        """Every case, if a proof's budget allows all of their plays. Otherwise a sample."""

        def examine(case: Case) -> None:
            plays, trace = self.plays(case), trace_in_force.get()
            assert trace
            # `sample_size` measures work by `trace.calls`, the number of rule calls. Add each roll after a play's
            # first, since a rule of many rounds may roll many times and call no other rule.
            trace.calls += sum(len(play.dice[1:]) for play in plays)

        sample = sample_size(self.rule.inputs, examine)
        if sample and self.sampled:
            # Only a sample of each case's plays is tried, which leaves room in the budget for more cases.
            sample = max(sample, limits.OFFERED_CASES)
        return Cases(self.rule.inputs, sample, named=tuple(named))

    def plays(self, case: Case) -> Sequence[Play]:
        odometer, plays = Odometer(), list[Play]()

        def play_once() -> None:
            plays.append(play := self._play(case, odometer.fall))
            if len(plays) > self._most or len(play.dice) + len(play.choices) == limits.LONGEST_PLAY:
                raise _TooManyPlays

        try:
            play_once()
            odometer.every_play(None, play_once, ())
        except _TooManyPlays:
            # With this case only sampled, the rule cannot be proved (checked for every case and roll).
            # So lower the cap on plays for later cases too.
            self.sampled, self._most = True, self._sample
            return self.some_plays(case, self._sample)
        return plays

    def some_plays(self, case: Case, count: int) -> list[Play]:
        """A sample of plays.

        Half fall as real dice do. In the rest every total is as likely, so that rare ones come up.
        """
        falls = itertools.islice(itertools.cycle((self._by_chance, self._evenly)), count)
        return [*{(play.dice, play.choices): play for play in (self._play(case, fall) for fall in falls)}.values()]

    def _play(self, case: Case, fall: Callable[[Roll], object]) -> Play:
        dice, choices = list[object](), list[object]()

        def record(made: list[object], roll: Roll) -> object:
            if len(dice) + len(choices) == limits.LONGEST_PLAY:
                raise NoAnswer.of(UNFINISHED)
            made.append(shown := fall(roll))
            return shown

        def roll(chance: Chance) -> object:
            return record(dice, self.rolled.get(chance) or self.rolled.setdefault(chance, roll_of(chance)))

        def pick(who: object, options: tuple[Any, ...]) -> object:
            self.has_chosen = True
            return record(choices, Roll(options, [1] * len(options)))

        with on_terms(any_start=True):
            verdict = answer(self.rule, case, FixedDice(roll, pick, limits.PROCESS_STATES).verdict)
        return Play(case, tuple(dice), tuple(choices), verdict)

    def _by_chance(self, roll: Roll) -> object:
        running = [*itertools.accumulate(roll.ways)]
        return roll.outcomes[bisect.bisect(running, self._draws.below(running[-1]))]

    def _evenly(self, roll: Roll) -> object:
        return roll.outcomes[self._draws.below(len(roll.outcomes))]


def replayed(rule: AnyRule, play: Play, ruleset: Ruleset) -> object:
    """The verdict of the same play under `ruleset`, or unspecified if the play's dice or choices do not fit."""
    dice, choices = [*reversed(play.dice)], [*reversed(play.choices)]

    def take(left: list[object], possible: Sequence[object]) -> object:
        if not left or left[-1] not in possible:
            raise Unspecified(OTHER_DICE)
        return left.pop()

    fixed = FixedDice(lambda chance: take(dice, roll_of(chance).outcomes), lambda who, options: take(choices, options))
    with under(ruleset), on_terms(any_start=True):
        return answer(rule, play.case, fixed.verdict)

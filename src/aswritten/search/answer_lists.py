"""One rule's answers to many cases under one ruleset, worked out quickly and kept small."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, NeverEnds, TooBig, TooBigToSolve, swallowed
from aswritten.basics.holding import Holding
from aswritten.core.roller_in_force import roller_in_force
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, may_use, under
from aswritten.core.system import System
from aswritten.dice.odds import EveryRoll, Memory
from aswritten.dice.plays import Plays, roll_by_roll, verdict_from
from aswritten.dice.rolling import on_terms, terms_in_force, verdict_of
from aswritten.inspection.mentions import DICE, NEW_INPUT
from aswritten.purity.game_data import game_data
from aswritten.search.answers import Case, answer, located, refuse_loose_records
from aswritten.search.cases import Cases
from aswritten.search.dependencies import reach
from aswritten.values.intervals import lengths_surely_differ, rough_of, surely_differ
from aswritten.values.plain_data import as_data
from aswritten.values.verdicts import NoValue, Odds, outcomes_of
from aswritten.values.wording import exact, short_digest

_ANSWERS_REMEMBERED = 200_000
# The answer to a case that crashes, or that is too big to work out.
DEFECT = NoValue("defect", "the rule crashes here")


class KeptAnswer(NamedTuple):
    """An answer as plain data. If dice were rolled, `rolls` is a digest of each fall's result and each best choice."""

    verdict: object
    rolls: str = ""

    def spelt(self) -> tuple[str, str, str]:
        """A text for each way in which two answers can differ: in odds, in length, and roll by roll."""
        chances, rounds = outcomes_of(self.verdict), getattr(self.verdict, "rounds", None)
        # A roll that can end only one way has the same odds as no roll at all.
        odds = _spell(*chances) if len(chances) == 1 else exact(self.verdict)
        return odds, f"{rounds.numerator:x}/{rounds.denominator:x}" if rounds else "", self.rolls or odds

    def is_same(self, other: "KeptAnswer") -> bool:
        """Whether two answers are the same. Only those of different types need the slow comparison by `spelt`.

        Bounded or estimated answers count as the same unless they differ by more than their errors.
        """
        if rough_of(self.verdict) or rough_of(other.verdict):
            return not (
                surely_differ(self.verdict, other.verdict) or lengths_surely_differ(self.verdict, other.verdict)
            )
        if type(self.verdict) is not type(other.verdict):
            return self.spelt() == other.spelt()
        return self == other and getattr(self.verdict, "rounds", None) == getattr(other.verdict, "rounds", None)


@dataclass(frozen=True)
class AnswerList:
    """The answers to many cases. Each distinct answer is in `different` once, and `positions` has its index by case.

    `cut` says that exploding dice were cut short.
    """

    different: Sequence[KeptAnswer]
    positions: Sequence[int]
    cut: bool = False


def remembering(system: System, ruleset: Ruleset, asked: AnyRule) -> Ruleset:
    """The same ruleset, but each rule that `asked` calls and that rolls no dice works out an answer only once."""
    rules = [
        rule
        for rule in reach(system, [asked], ruleset)
        if rule.kind == "rule" and rule is not asked.stands_for
        if not (may_use(DICE, rule, ruleset) or may_use(NEW_INPUT, rule, ruleset))
    ]
    remembered = {rule: lru_cache(_ANSWERS_REMEMBERED, typed=True)(ruleset.function_for(rule)) for rule in rules}
    return replace(ruleset, replacements={**ruleset.replacements, **remembered})


def answer_list(system: System, rule: AnyRule, ruleset: Ruleset, cases: Cases) -> AnswerList:
    refuse_loose_records(rule, ruleset)
    answers, data = _answer_list(system, rule, ruleset, cases), game_data(system)
    if data.refuse_if_altered():
        if _answer_list(system, rule, ruleset, cases) != answers:
            raise data.unrepeatable()
        data.refuse_if_altered()
    return answers


def _answer_list(system: System, rule: AnyRule, ruleset: Ruleset, cases: Cases) -> AnswerList:
    different: list[KeptAnswer] = []
    positions, seen = array("l"), dict[object, int]()
    function, latest, cuts = ruleset.to_run(rule), Mistake.latest, EveryRoll.cuts
    with under(remembering(system, ruleset, rule)), Holding(roller_in_force, dice := EveryRoll(Memory())), on_terms():
        # Two limits on the states of a scene: the usual one for cases listed in `cases.named`, and a lower one for all
        # other cases, which count as too big to solve if they pass it.
        in_full, sampled = (
            terms_in_force.get()._replace(any_start=True, most_states=most, roughest="exact")
            for most in (None, limits.SAMPLED_SCENE_STATES)
        )
        named = set(cases.named) if may_use(DICE, rule, ruleset) else ()
        # A case in `cases.named` that is too big to solve is always estimated by random play. That is slow, so only a
        # few other cases get an estimate, and none do if the cases are a sample with some named.
        estimates_left = 0 if cases.sample and named else limits.BIG_CASES
        for case in cases:
            try:
                is_named = bool(named) and case in named
                terms_in_force.set(in_full if is_named else sampled)
                dice.may_bound = is_named and not cases.may_crash
                first = verdict_of(function, case)
                plays = dice.every_play(first, function, case) if dice.shown else (first,)
                if Mistake.latest is not latest:
                    raise swallowed()
                # The key has the answer's type, since True, 1 and an IntEnum member numbered 1 are all equal.
                # It has the reasons too, since two NoValues of one kind compare equal whatever their reasons.
                reasons = [each.reason for each in plays if type(each) is NoValue]
                if (position := seen.get(key := (type(first), plays, *reasons))) is None:
                    different.append(_kept(rule, plays))
                    position = seen[key] = len(different) - 1
                positions.append(position)
            except BaseException as error:
                mistake = located(error, rule, case)
                if not (cases.may_crash or isinstance(error, TooBigToSolve)):
                    raise mistake from None
                verdict: object = DEFECT
                if not cases.may_crash and (is_named or estimates_left):
                    verdict = _estimated(rule, case, in_full=is_named)
                    estimates_left = estimates_left if is_named else (estimates_left - 1) * (verdict != DEFECT)
                different.append(KeptAnswer(as_data(verdict)))
                # After a case that never ends, mark all the rest as crashes.
                # Each would take the full time limit to stop.
                positions.extend(
                    [len(different) - 1] * (len(cases) - len(positions) if type(error) is NeverEnds else 1)
                )
                if len(positions) == len(cases):
                    break
                latest = Mistake.latest
            dice.start_afresh()
    return AnswerList(different, positions, EveryRoll.cuts != cuts)


def _estimated(rule: AnyRule, case: Case, *, in_full: bool) -> object:
    # Imported here to keep start-up quick, since few comparisons need an estimate.
    from aswritten.dice.estimates import estimate

    effort = (None,) if in_full else (limits.BIG_CASE_PLAYS, limits.BIG_CASE_WORK)
    try:
        return answer(rule, case, lambda function, case: estimate(function, case, *effort))
    except TooBig as error:
        return NoValue(DEFECT.kind, error.problem.message.rpartition("): ")[2])


def _kept(rule: AnyRule, plays: Plays) -> KeptAnswer:
    verdict = verdict_from(plays)
    for outcome in verdict.chances if type(verdict) is Odds else (verdict,):
        if type(outcome) is not NoValue:
            rule.check_result(outcome)
    if type(verdict) is not Odds:
        return KeptAnswer(as_data(verdict))
    if verdict.rough:
        return KeptAnswer(as_data(replace(verdict, decisions=())))
    best = [exact((each.who, each.after, each.best)) for each in verdict.decisions]
    return KeptAnswer(as_data(verdict), roll_by_roll(plays, _spell) + (short_digest(str(best)) if best else ""))


@lru_cache(maxsize=4096, typed=True)
def _spell(result: object) -> str:
    if isinstance(result, NoValue):
        return result.kind
    return exact(int(result) if isinstance(result, Fraction) and result.denominator == 1 else result)

"""Asking a rule from outside: its verdict, type-checked, with any crash turned into a located defect."""

from collections.abc import Callable, Mapping
from typing import Any

from aswritten.core.claims import Claim
from aswritten.core.mistakes import Defect, Mistake, TooBig, crash
from aswritten.core.names import listed
from aswritten.core.odds import replay
from aswritten.core.rules import AnyRule, Place, whole
from aswritten.core.ruleset import Ruleset, ruleset_in_force, under
from aswritten.core.verdicts import NoValue, Odds, outcomes_of
from aswritten.core.wording import show

Case = tuple[Any, ...]
Player = Callable[[Callable[..., object], Case], object]


def answer(rule: AnyRule, case: Case, play: Player = replay) -> object:
    """The verdict of the ruleset in force on one case of a rule's inputs."""
    try:
        verdict = play(rule, case)
        for outcome in verdict.chances if type(verdict) is Odds else (verdict,):
            if type(outcome) is not NoValue:
                rule.check_result(outcome)
    except (Exception, SystemExit) as error:
        # The line at fault may be the book's, led astray by what someone changed.
        changes = ruleset_in_force.get().authors.items()
        authors = sorted({name for part, name in changes if whole(part).about.system == rule.about.system})
        subject = f"with changes by {listed(authors)}, {rule.name}" if authors else rule.name
        raise blame(error, subject, rule.inputs.named(case), rule.about.place) from None
    return verdict


def answer_under(ruleset: Ruleset, rule: AnyRule, inputs: Mapping[str, object]) -> object:
    """`inputs` has every input of the rule, in the rule's order."""
    with under(ruleset):
        return answer(rule, tuple(inputs.values()))


def truth(claim: Claim, case: Case, inputs: Mapping[str, object] | None = None) -> bool | None:
    """Whether a claim holds in a case however the dice fall, or None if the case has no answer."""
    try:
        verdict = replay(claim.holds, case)
        if type(verdict) is bool:
            return verdict
        answers = [outcome for outcome in outcomes_of(verdict) if not isinstance(outcome, NoValue)]
        if any(type(outcome) is not bool for outcome in answers):
            raise Mistake(f"it gave {answers[0]!r}", "A claim returns True or False.")
    except (Exception, SystemExit) as error:
        subject = f'the claim "{claim.sentence}"'
        raise blame(error, subject, inputs or claim.signature.inputs.named(case), claim.place) from None
    return all(answers) if answers else None


def blame(error: BaseException, name: str, inputs: Mapping[str, object], place: Place) -> Mistake:
    subject = f"{name} (given {show(inputs)})" if inputs else name
    if isinstance(error, TooBig | Defect):
        problem = error.problem
        return type(error)(f"{subject}: {problem.message}", problem.advice, file=problem.file, line=problem.line)
    return error if isinstance(error, OutOfTurn) else crash(error, subject, place)


class OutOfTurn(Mistake):
    """The dice that a scenario fixed do not fit what the rule rolled. The fault is not the rule's."""

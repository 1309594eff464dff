"""Asking a rule from outside: its verdict, type-checked, with any crash turned into a located defect."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Defect, Location, Mistake, TooBig, WrongDice, crash, swallowed
from aswritten.basics.names import listed, spoken
from aswritten.core.claims import Claim
from aswritten.core.rules import AnyRule, Rule
from aswritten.core.ruleset import Ruleset, may_use, ruleset_in_force, under
from aswritten.dice.odds import replay
from aswritten.inspection.mentions import PROCESS
from aswritten.values.verdicts import NoValue, Odds, outcomes_of
from aswritten.values.wording import show

Case = tuple[Any, ...]
Player = Callable[[Callable[..., object], Case], object]


def answer(rule: AnyRule, case: Case, play: Player = replay) -> object:
    """The verdict of the ruleset in force on one case of a rule's inputs."""
    latest = Mistake.latest
    try:
        verdict = play(rule, case)
        if Mistake.latest is not latest:
            raise swallowed()
        if type(verdict) is Odds:
            refuse_loose_records(rule, ruleset_in_force.get())
        for outcome in verdict.chances if type(verdict) is Odds else (verdict,):
            if type(outcome) is not NoValue:
                rule.check_result(outcome)
    except BaseException as error:
        raise located(error, rule, case) from None
    return verdict


def refuse_loose_records(rule: AnyRule, ruleset: Ruleset) -> None:
    """Refuse a rule that may use a record whose `==` ignores a field. Odds and comparisons would miss that field."""
    for other, record in Rule.with_loose_records.items():
        if other is rule.stands_for or may_use(other, rule, ruleset):
            message = (
                f"two of {record.__name__} can be equal though their fields differ, so odds and impacts could be wrong"
            )
            file, line = other.about.location
            raise Defect(message, "Remove compare=False, and any __eq__ of its own.", file=file, line=line)


def located(error: BaseException, rule: AnyRule, case: Case) -> Mistake:
    # Name the house rules and rulings in force too: a value that they set may be what crashed the book's own code.
    authors = sorted({name for ref, name in ruleset_in_force.get().authors.items() if ref.system == rule.ref.system})
    subject = f"with changes by {listed(authors)}, {rule.name}" if authors else rule.name
    return rule_failure(error, subject, rule.inputs.named(case), rule.about.location)


def answer_under(ruleset: Ruleset, rule: AnyRule, case: Iterable[object]) -> object:
    with under(ruleset):
        return answer(rule, tuple(case))


def claim_holds(claim: Claim, case: Case, inputs: Mapping[str, object] | None = None) -> bool | None:
    """Whether a claim holds in a case however the dice fall, or None if the case has no answer."""
    latest = Mistake.latest
    try:
        verdict = replay(claim.holds, case)
        if Mistake.latest is not latest:
            raise swallowed()
        if type(verdict) is bool:
            return verdict
        answers = [outcome for outcome in outcomes_of(verdict) if not isinstance(outcome, NoValue)]
        if any(type(outcome) is not bool for outcome in answers):
            raise Mistake(f"it gave {answers[0]!r}", "A claim returns True or False.")
    except BaseException as error:
        subject = f'the claim "{claim.sentence}"'
        raise rule_failure(error, subject, inputs or claim.signature.inputs.named(case), claim.location) from None
    return all(answers) if answers else None


def rule_failure(error: BaseException, name: str, inputs: Mapping[str, object], location: Location) -> Mistake:
    subject = f"{name} (given {show(inputs)})" if inputs else name
    if isinstance(error, TooBig | Defect):
        problem = error.problem
        return type(error)(f"{subject}: {problem.message}", problem.advice, file=problem.file, line=problem.line)
    return error if isinstance(error, WrongDice) else crash(error, subject, location)


def refuse_without_rounds(rule: AnyRule, ruleset: Ruleset, within: int) -> None:
    if not may_use(PROCESS, rule, ruleset):
        raise Mistake(f"the {spoken(rule.name)} is not played in rounds", "Leave out the number of rounds.")
    if not 0 < within <= limits.ROUNDS_WITHIN:
        raise TooBig(f"the number of rounds must be from 1 to the limit of {limits.ROUNDS_WITHIN:,}")

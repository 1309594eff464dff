"""What a Then expects: the part of the step after `is`."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from aswritten.core.domains import Domain, is_ordered
from aswritten.core.errors import Mistake
from aswritten.core.names import slug, spoken
from aswritten.core.parsing import parse, parse_chance
from aswritten.core.verdicts import NoValue
from aswritten.core.wording import VERDICT_WORDS, explain, show

STATEMENT = "this to be so"
_VERDICT = re.compile(r"(?i)(illegal|up to the gm|gm|unspecified)(?:,? (because|until the table sets)(?: the)? (.+))?")
_BOUND = re.compile(r"(?i)(at least|at most|more than|less than|not|a multiple of) (.+)")
_BETWEEN = re.compile(r"(?i)between (.+) and (.+)")
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "less than": operator.lt,
    "not": operator.ne,
    "a multiple of": lambda value, factor: value % factor == 0 if factor else value == 0,
}


@dataclass(frozen=True)
class Expectation:
    """Only an expectation `of_verdict` can be met by illegal, gm or unspecified: `not 3` needs a value."""

    words: str
    test: Callable[[Any], bool]
    of_verdict: bool = False
    explain: Callable[[object], str] = explain
    is_bound: bool = False

    def met_by(self, verdict: object) -> bool:
        return isinstance(verdict, NoValue) == self.of_verdict and self.test(verdict)


def expect_verdict(text: str) -> Expectation | None:
    if not (found := _VERDICT.fullmatch(text)):
        return None
    kind = found[1].lower().removeprefix("up to the ")
    mention = slug((found[3] or "").strip('"“”'))
    if (found[2] or "").lower().startswith("until"):
        return Expectation(text, lambda got: got.kind == kind and f"set_{mention}." in slug(got.reason) + ".", True)
    words = text if mention else VERDICT_WORDS[kind]
    return Expectation(words, lambda got: got.kind == kind and mention in slug(got.reason), True)


def expect_value(domain: Domain, raw: object, name: str) -> Expectation:
    try:
        value = parse(domain, raw, name)
    except Mistake:
        if isinstance(raw, str) and (other := expect_verdict(raw) or _comparison(domain, raw, name)):
            return other
        raise
    if isinstance(raw, bool):
        return _statement(raw)
    if isinstance(raw, str) and isinstance(value, str) and (verdict := expect_verdict(raw)):
        return verdict
    return Expectation(show(value), lambda got: bool(got == value))


def _statement(truth: bool) -> Expectation:
    """For a phrase such as `it still floats`, where "expected false" would read backwards."""
    return Expectation(
        STATEMENT,
        lambda got: got is truth,
        explain=lambda got: "the opposite" if got is (not truth) else explain(got),
    )


def _comparison(domain: Domain, text: str, name: str) -> Expectation | None:
    between, bound = _BETWEEN.fullmatch(text), _BOUND.fullmatch(text)
    if bound and bound[1].lower() == "not":
        other = parse(domain, bound[2], name)
        return Expectation(text, lambda got: bool(got != other))
    if (between or bound) and not is_ordered(domain):
        raise Mistake(f"the {spoken(name)} has no order to compare by", f"It is {domain}.")
    if between:
        low, high = (parse(domain, between[side], name) for side in (1, 2))
        return Expectation(text, lambda got: got is not None and low <= got <= high)
    if bound:
        limit, test = parse(domain, bound[2], name), _TESTS[bound[1].lower()]
        return Expectation(text, lambda got: None not in (got, limit) and test(got, limit))
    return None


def expect_amount(text: str, read: Callable[[str], tuple[Fraction, Fraction]] = parse_chance) -> Expectation:
    """A chance or an average: exact, within bounds, or after `about`, right to the digits given."""
    if between := _BETWEEN.fullmatch(text):
        low, high = read(between[1])[0], read(between[2])[0]
        return Expectation(text, lambda got: bool(low <= got <= high), is_bound=True)
    if (bound := _BOUND.fullmatch(text)) and bound[1].lower() != "a multiple of":
        limit = read(bound[2])[0]
        return Expectation(text, lambda got: _TESTS[bound[1].lower()](got, limit), is_bound=True)
    rounded = text.lower().startswith("about ")
    amount, rounding = read(text[len("about ") :] if rounded else text)
    return Expectation(text, lambda got: bool(abs(got - amount) <= (rounding if rounded else 0)))


def parse_average(text: str) -> tuple[Fraction, Fraction]:
    if not re.fullmatch(r"[0-9]{1,400}(\.[0-9]{1,30}|/[1-9][0-9]{0,400})?", text):
        raise Mistake(f'"{text}" is not a number of rounds', "Write it like 3, 7/2 or about 3.4.")
    return Fraction(text), Fraction(0) if "/" in text else Fraction(1, 2 * 10 ** len(text.partition(".")[2]))

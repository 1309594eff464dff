"""What a Then expects: the part of the step after `is`."""

import dataclasses
import itertools
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from aswritten.basics.errors import Mistake
from aswritten.basics.names import folded, spoken
from aswritten.values.domains import Choice, Domain, Either, Fractions, Numbers, Words, is_ordered
from aswritten.values.outcomes import RELATIONS
from aswritten.values.parsing import parse, parse_chance, read_fraction
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import VERDICT_WORDS, explain, percent, show

STATEMENT = "this to be so"
_VERDICT = re.compile(r"(?i)(illegal|up to the gm|gm|unspecified)(?:,? (because|until the table sets)(?: the)? (.+))?")
_BOUND = re.compile(r"(?i)(at least|at most|more than|less than|not|a multiple of) (.+)")
_NOT_THIS_TEXT = re.compile(r'(?i)not (none|["“].*["”])')
_BETWEEN = re.compile(r"(?i)between (.+) and (.+)")
# The most that `about …` may allow on each side of a chance: half a percentage point, as in `about 42%`. A rougher
# figure, such as `about 0.4`, is refused, since it could hide a real difference in the odds.
_WIDEST_ROUNDING = Fraction(1, 200)
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    **RELATIONS,
    "not": operator.ne,
    "a multiple of": lambda value, factor: value % factor == 0 if factor else value == 0,
}


@dataclass(frozen=True)
class Expectation:
    """A test that a Then applies to a value, with its words.

    Unless it is `of_verdict`, illegal, gm and unspecified all fail it, even for `not 3`. `bounds` are the figures in
    words such as "at least 30%".
    """

    words: str
    test: Callable[[Any], bool]
    of_verdict: bool = False
    explain: Callable[[object], str] = explain
    bounds: tuple[Fraction, ...] = ()

    def met_by(self, verdict: object) -> bool:
        return isinstance(verdict, NoValue) == self.of_verdict and self.test(verdict)

    def met_from(self, low: Fraction, high: Fraction) -> bool:
        """Whether every figure from `low` to `high` meets this expectation."""
        return all(map(self.met_by, [low, high, *(bound for bound in self.bounds if low < bound < high)]))


def expect_verdict(text: str) -> Expectation | None:
    if not (found := _VERDICT.fullmatch(text)):
        return None
    kind = found[1].lower().removeprefix("up to the ")
    if not found[2]:
        return Expectation(VERDICT_WORDS[kind], lambda got: got.kind == kind, of_verdict=True)
    if not (mention := re.escape(folded(found[3].strip('"“”')))):
        raise Mistake("this reason is empty, so any reason would do", "Give some words of the reason, or none of this.")
    # Whole words and numbers only: "1 zone" is not in "11 zones" or "-1 zone", and "legal" is not in "illegal".
    whole = rf"(?<![\w-])(?<!\d[.,/]){mention}(?![\w+-]|[.,/]\d)"
    reason = re.compile(whole if found[2].lower() == "because" else rf"\bset {mention}(?:\.|$)")
    return Expectation(text, lambda got: got.kind == kind and bool(reason.search(folded(got.reason))), of_verdict=True)


def expect_value(domain: Domain, raw: object, name: str, possible: Domain | None = None) -> Expectation:
    """`possible` is a narrower domain that the value is known to stay in, as a parameter does."""
    possible = possible or domain
    try:
        value = parse(possible, raw, name)
    except Mistake:
        if isinstance(raw, str) and (other := expect_verdict(raw) or _comparison(domain, possible, raw, name)):
            return other
        raise
    if isinstance(raw, bool):
        return _statement(raw)
    # If the rule can give any text, "illegal" parses as text, but the writer means the verdict that the rules forbid
    # it. If the game has its own named value called "illegal", that value is meant.
    is_free_text = isinstance(value, str) and any(isinstance(member, Words) for member in _members(domain))
    if is_free_text and (verdict := expect_verdict(str(raw))):
        return verdict
    if is_free_text and (negated := _NOT_THIS_TEXT.fullmatch(str(raw))):
        return _negation(possible, negated[1], name)
    return Expectation(show(value), lambda got: _same(got, value))


def _members(domain: Domain) -> tuple[Domain, ...]:
    return domain.members if isinstance(domain, Either) else (domain,)


def _same(got: object, value: object) -> bool:
    """Equality that also compares types, since in Python True, 1 and the first rung of a ladder are all equal."""
    is_whole_fraction = type(got) is int and type(value) is Fraction
    is_same_kind = type(got) is type(value) or not isinstance(got, int) or is_whole_fraction
    return got == value and is_same_kind and _same_inside(got, value)


def _same_inside(got: Any, value: Any) -> bool:
    """Compare records field by field, since `==` skips a field declared with `compare=False`.

    Such a field is compared unless the step left it at its default.
    """
    if isinstance(value, tuple):
        return all(map(_same_inside, got, value))
    if isinstance(value, frozenset):
        return all(any(each == wanted and _same_inside(each, wanted) for each in got) for wanted in value)
    for field in dataclasses.fields(value) if dataclasses.is_dataclass(value) else ():
        part, wanted = getattr(got, field.name), getattr(value, field.name)
        default = field.default_factory() if callable(field.default_factory) else field.default
        if (field.compare or wanted != default) and not (part == wanted and _same_inside(part, wanted)):
            return False
    return True


def _statement(truth: bool) -> Expectation:
    """For a phrase such as `it still floats`, where "expected false" would read backwards."""
    return Expectation(
        STATEMENT,
        lambda got: got is truth,
        explain=lambda got: "the opposite" if got is (not truth) else explain(got),
    )


def _comparison(domain: Domain, possible: Domain, text: str, name: str) -> Expectation | None:
    between, bound = _BETWEEN.fullmatch(text), _BOUND.fullmatch(text)
    if bound and bound[1].lower() == "not":
        return _negation(possible, bound[2], name)
    if not (between or bound):
        return None
    if not is_ordered(domain):
        raise Mistake(f"the {spoken(name)} has no order to compare by", f"It is {domain}.")
    test, limits = _bound_test(text, lambda limit: _limit(domain, limit, name))
    expected = Expectation(text, lambda got: got is not None and test(got))
    advice = f"It is {possible}. Give the value itself, or a bound that some of those break and some keep."
    _refuse_if_certain(expected, _values_to_try(possible, limits), f"the {spoken(name)}", advice)
    return expected


def _negation(possible: Domain, text: str, name: str) -> Expectation:
    other = parse(possible, text, name)
    refuse_if_one_value(possible, name)
    return Expectation(f"not {text}", lambda got: not _same(got, other))


def refuse_if_one_value(domain: Domain, name: str) -> None:
    if domain.complete and domain.size == 1:
        message = f"the {spoken(name)} has no other value than {show(domain.nth(0))}, so this checks nothing"
        raise Mistake(message, "To say that it always has that value, write `is never illegal`.")


def _limit(domain: Domain, text: str, name: str) -> Any:
    if (limit := parse(domain, text, name)) is None:
        raise Mistake(f'"{text}" has no place in the order of the {spoken(name)}', "Write `is none` or `is not none`.")
    return limit


def _bound_test(text: str, read: Callable[[str], Any]) -> tuple[Callable[[Any], bool], tuple[Any, ...]]:
    """The test that words such as `at least 3` or `between 1 and 3` stand for, and the limits that they name."""
    if bound := _BOUND.fullmatch(text):
        limit, test = read(bound[2]), _TESTS[bound[1].lower()]
        return lambda got: test(got, limit), (limit,)
    between = _BETWEEN.fullmatch(text)
    assert between
    low, high = read(between[1]), read(between[2])
    if low > high:
        raise Mistake(f'nothing is "{text}"', f"Put the lower end first: between {between[2]} and {between[1]}.")
    return lambda got: low <= got <= high, (low, high)


def _values_to_try(domain: Domain, limits: tuple[Any, ...]) -> Iterator[object]:
    """A few values of the domain: enough to show whether a comparison with these limits can be both true and false."""
    for member in _members(domain):
        if isinstance(member, Choice):
            yield from member.options
        elif isinstance(member, Fractions):
            yield from _and_halfway({Fraction(limit + step) for limit in limits for step in (-1, 0, 1)})
        elif isinstance(member, Numbers):
            first = member.nth(0)
            multiples = [first - first % limit + step * limit for limit in limits if limit for step in (0, 1)]
            near = (int(number) + step for number in (first, *limits, *multiples) for step in (-1, 0, 1))
            yield from filter((member.wider or member).holds, near)


def _refuse_if_certain(expected: Expectation, values: Iterable[object], subject: str, advice: str) -> None:
    """Refuse an expectation that every value meets, or that none does. Neither could ever check anything."""
    if len(results := {expected.test(value) for value in values}) == 1:
        how = "is bound to be" if True in results else "cannot be"
        raise Mistake(f'{subject} {how} "{expected.words}" whatever the rules say, so this checks nothing', advice)


def expect_chance(text: str) -> Expectation:
    expected = _expect_amount(text, _chance_and_rounding if _is_rounded(text) else parse_chance)
    if expected.bounds:
        advice = "Every chance is from 0% to 100%. Give the chance itself, or a tighter bound."
        _refuse_if_certain(expected, _and_halfway({Fraction(0), *expected.bounds, Fraction(1)}), "a chance", advice)
    return expected


def expect_average(text: str) -> Expectation:
    return _expect_amount(text, parse_average)


def expect_rounds(text: str) -> Expectation:
    expected = expect_average(text)
    if expected.bounds:
        averages = [
            each for each in _and_halfway({Fraction(0), *expected.bounds, abs(max(expected.bounds)) + 1}) if each > 0
        ]
        _refuse_if_certain(expected, averages, "an average", "Give the number of rounds itself, or a tighter bound.")
    return expected


def _and_halfway(amounts: set[Fraction]) -> list[Fraction]:
    return [*amounts, *((low + high) / 2 for low, high in itertools.pairwise(sorted(amounts)))]


def _is_rounded(text: str) -> bool:
    return text.lower().startswith("about ")


def _expect_amount(text: str, read: Callable[[str], tuple[Fraction, Fraction]]) -> Expectation:
    """Read an expected amount: exact (`7/2`), bounded (`at least 3`), or right to the digits given (`about 3.4`)."""
    if _BETWEEN.fullmatch(text) or ((bound := _BOUND.fullmatch(text)) and bound[1].lower() != "a multiple of"):
        test, limits = _bound_test(text, lambda limit: read(limit)[0])
        return Expectation(text, test, bounds=limits)
    amount, rounding = read(text[len("about ") :] if _is_rounded(text) else text)
    return Expectation(text, lambda got: bool(abs(got - amount) <= (rounding if _is_rounded(text) else 0)))


def _chance_and_rounding(text: str) -> tuple[Fraction, Fraction]:
    chance, rounding = parse_chance(text)
    if rounding > _WIDEST_ROUNDING:
        low, high = percent(max(chance - rounding, Fraction(0))), percent(min(chance + rounding, Fraction(1)))
        advice = f"Give a percentage, as in `about {percent(chance)}`, or bounds, as in `between 40% and 45%`."
        raise Mistake(f'"about {text}" would pass for any chance from {low} to {high}', advice)
    return chance, rounding


def parse_average(text: str) -> tuple[Fraction, Fraction]:
    if (amount := read_fraction(text)) is None:
        raise Mistake(f'"{text}" is not an average', "Write it like 3, 7/2 or about 3.4.")
    is_decimal = re.fullmatch(r"\W?[0-9.]+", text)
    return amount, Fraction(1, 2 * 10 ** len(text.partition(".")[2])) if is_decimal else Fraction(0)

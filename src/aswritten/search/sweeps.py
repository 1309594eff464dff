"""One rule asked across the values of one or two inputs."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, TooBig
from aswritten.basics.names import spoken
from aswritten.basics.progress import with_progress
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, under
from aswritten.search.answers import Case, answer, answer_under
from aswritten.values.domains import Choice, Domain, Numbers, Record
from aswritten.values.intervals import chance_within
from aswritten.values.lexicon import Lexicon
from aswritten.values.outcomes import is_among
from aswritten.values.parsing import parse
from aswritten.values.plain_data import Member, RuleRef, as_data
from aswritten.values.verdicts import NoValue, Odds, outcomes_of
from aswritten.values.wording import in_order, show

# How many values an axis of `swept_around` has: as many as fit across a page.
_NUMBERS_ON_AN_AXIS, _NAMES_ON_AN_AXIS = 10, 7


@dataclass(frozen=True)
class Crossing:
    """Where a sweep's odds cross `chance`: between the values `before` and `at`, or exactly at it if they are equal."""

    chance: Fraction
    before: object
    at: object
    rises: bool
    is_sure: bool
    crosses_again: bool = False


@dataclass(frozen=True)
class Sweep:
    """`verdicts` is keyed by a value from each axis; `held` has the inputs that stay as they are.

    `wanted` is the one outcome whose chance was asked for, if any. `crossing` finds where that chance is `sought`.
    """

    rule: RuleRef
    held: Mapping[str, object]
    axes: Mapping[str, Sequence[object]]
    verdicts: Mapping[Case, object]
    changed_by: Sequence[str] = ()
    wanted: tuple[object, ...] = ()
    lexicon: Lexicon = field(default_factory=Lexicon)
    sought: Fraction = Fraction(1, 2)

    @property
    def is_a_line(self) -> bool:
        """Whether the sweep can be drawn as a line: the chance of one outcome, along one axis of ordered values."""
        values, *others = self.axes.values()
        is_ordered = all(type(each) in (int, Fraction, Member) for each in values) and [*values] == in_order(values)
        return bool(self.wanted and values[1:] and is_ordered and not others)

    @property
    def crossing(self) -> Crossing | None:
        """The first place where the line meets the `sought` chance. A point with no answer breaks the line."""
        points = [
            (
                value,
                None if isinstance(each, NoValue) else chance_within(each, partial(is_among, wanted=self.wanted[0])),
            )
            for (value,), each in self.verdicts.items()
        ]
        found = []
        for (before, was), (at, now) in itertools.pairwise([(None, None), *points]):
            if now and now.found == self.sought and not (was and was.found == self.sought):
                found.append(Crossing(self.sought, at, at, bool(was and was.found < now.found), not now.error))
            elif was and now and (was.found - self.sought) * (now.found - self.sought) < 0:
                is_sure = not any(each.low <= self.sought <= each.high for each in (was, now))
                found.append(Crossing(self.sought, before, at, was.found < now.found, is_sure))
        return replace(found[0], crosses_again=bool(found[1:])) if found else None

    @property
    def outcomes(self) -> list[object]:
        """Every outcome of the dice, or none for a rule that rolled nothing."""
        if self.wanted:
            return [*self.wanted]
        if not any(isinstance(verdict, Odds) for verdict in self.verdicts.values()):
            return []
        answered = (verdict for verdict in self.verdicts.values() if not isinstance(verdict, NoValue))
        return self.lexicon.in_order(self.rule.name, {each for verdict in answered for each in outcomes_of(verdict)})


def sweep(
    rule: AnyRule,
    held: Mapping[str, object],
    axes: Mapping[str, Sequence[object]],
    ask: Callable[[Mapping[str, object]], object] | None = None,
) -> Sweep:
    """If an axis is not one of the rule's inputs, `ask` gives the verdict for a value from each axis."""
    _refuse_past_limit(math.prod(map(len, axes.values())))
    verdicts = {}
    for point in with_progress([*itertools.product(*axes.values())], "Sweeping"):
        at = dict(zip(axes, point, strict=True))
        verdicts[point] = ask(at) if ask else answer(rule, tuple({**held, **at}[name] for name in rule.inputs.fields))
    return Sweep(rule.ref, *as_data((held, {name: tuple(axis) for name, axis in axes.items()}, verdicts)))


def read_axis(domain: Domain, text: str, name: str) -> Sequence[object]:
    """The values in `1..10`, `poor..good` or `2,4,8`. With no text, the whole domain."""
    domain = domain.names if isinstance(domain, Record) and domain.by_name else domain
    if text and ".." not in text:
        return [*dict.fromkeys(parse(domain, item, name) for item in text.split(","))]
    if not text and not domain.complete:
        raise Mistake(f"the {spoken(name)} has no end to sweep to", f"Give a range, as in {name}=1..10.")
    ends: list[Any] = [parse(domain, end, name) for end in text.split("..", 1) if text]
    values: Sequence[object]
    if isinstance(domain, Numbers) and ends:
        values = range(ends[0], ends[1] + 1)
        _refuse_past_limit(values.stop - values.start)
    else:
        _refuse_past_limit(domain.size)
        values = _as_declared(domain)
        values = values[values.index(ends[0]) : values.index(ends[1]) + 1] if ends else values
    if not values:
        raise Mistake(f"{text} runs backwards", "Put the lower end first.")
    return values


def _as_declared(domain: Domain) -> Sequence[object]:
    is_of_names = isinstance(domain, Choice) and all(type(option) is str for option in domain.options)
    return [*domain.values()] if is_of_names else in_order(domain.values())


def _refuse_past_limit(cells: int) -> None:
    if cells > limits.SWEEP_CELLS:
        raise TooBig(f"{cells:,} answers are past the limit of {limits.SWEEP_CELLS:,} in a sweep", "Narrow the range.")


def swept_around(rule: AnyRule, inputs: Mapping[str, object], rulesets: Sequence[Ruleset]) -> list[Sweep]:
    """A sweep under each ruleset, across the two inputs that move the answer most."""
    axes = {name: _nearby(domain, inputs[name]) for name, domain in rule.inputs.fields.items()}

    def variety(name: str) -> int:
        situations = ({**inputs, name: value} for value in axes[name])
        return len(
            {tuple(show(answer_under(ruleset, rule, case.values())) for ruleset in rulesets) for case in situations}
        )

    varieties = {name: variety(name) for name in axes}
    chosen = sorted((name for name in axes if varieties[name] > 1), key=lambda name: -varieties[name])[:2]
    held = {name: value for name, value in inputs.items() if name not in chosen}
    sweeps = []
    for ruleset in rulesets:
        with under(ruleset):
            sweeps.append(sweep(rule, held, {name: axes[name] for name in chosen}))
    return sweeps


def _nearby(domain: Domain, value: object) -> Sequence[object]:
    """The values on either side of `value`, and itself. Empty unless the input is a number or a name."""
    if not isinstance(domain, Numbers | Choice):
        return ()
    values: Sequence[object] = domain.span if isinstance(domain, Numbers) else _as_declared(domain)
    if value not in values:
        return ()
    length = _NUMBERS_ON_AN_AXIS if isinstance(domain, Numbers) else _NAMES_ON_AN_AXIS
    start = max(0, min(values.index(value) - length // 2, domain.size - length))
    return values[start : start + length]

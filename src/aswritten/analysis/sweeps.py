"""One rule asked across the values of one or two inputs."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from aswritten.analysis.progress import tracked
from aswritten.core import limits
from aswritten.core.answers import Case, answer
from aswritten.core.domains import Domain, Numbers
from aswritten.core.mistakes import Mistake, TooBig
from aswritten.core.names import spoken
from aswritten.core.parsing import parse
from aswritten.core.rules import AnyRule
from aswritten.core.verdicts import NoValue, Odds, outcomes_of
from aswritten.core.wording import in_order


@dataclass(frozen=True)
class Sweep:
    """`verdicts` is keyed by a value from each axis; `held` has the inputs that stay as they are."""

    rule: AnyRule
    held: Mapping[str, object]
    axes: Mapping[str, Sequence[object]]
    verdicts: Mapping[Case, object]
    changed_by: Sequence[str] = ()

    @property
    def outcomes(self) -> list[object]:
        """Every outcome of the dice, or none for a rule that rolled nothing."""
        if not any(isinstance(verdict, Odds) for verdict in self.verdicts.values()):
            return []
        answered = (verdict for verdict in self.verdicts.values() if not isinstance(verdict, NoValue))
        return in_order({outcome for verdict in answered for outcome in outcomes_of(verdict)})


def sweep(rule: AnyRule, held: Mapping[str, object], axes: Mapping[str, Sequence[object]]) -> Sweep:
    _refuse_past_limit(math.prod(map(len, axes.values())))
    verdicts = {}
    for point in tracked([*itertools.product(*axes.values())], "Sweeping"):
        inputs = {**held, **dict(zip(axes, point, strict=True))}
        verdicts[point] = answer(rule, tuple(inputs[name] for name in rule.inputs.fields))
    return Sweep(rule, held, axes, verdicts)


def read_axis(domain: Domain, text: str, name: str) -> Sequence[object]:
    """The values in `1..10`, `poor..good` or `2,4,8`. With no text, the whole domain."""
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
        values = in_order(domain.values())
        values = values[values.index(ends[0]) : values.index(ends[1]) + 1] if ends else values
    if not values:
        raise Mistake(f"{text} runs backwards", "Put the lower end first.")
    return values


def _refuse_past_limit(cells: int) -> None:
    if cells > limits.SWEEP_CELLS:
        raise TooBig(f"{cells:,} answers are past the limit of {limits.SWEEP_CELLS:,} in a sweep", "Narrow the range.")

"""The cases of an impact whose odds are not exact. Their figures are recorded, and may vary within their errors.

A digest would not do: it would change whenever the dice of an estimate came in another order.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from aswritten.project.toml_files import Model
from aswritten.search.answer_lists import DEFECT, AnswerList
from aswritten.values.intervals import lengths_surely_differ, rough_of, rounds_within, surely_differ
from aswritten.values.verdicts import Odds, Rough, outcomes_of
from aswritten.values.wording import decimal, exact

_PLACES = 9
_ROUNDING = Fraction(1, 10**_PLACES)
_Decimal = Annotated[str, Field(pattern=r"^[0-9]+\.[0-9]+$", max_length=4000)]


class Figures(Model):
    """One answer. `odds` has each outcome's chance."""

    odds: dict[str, _Decimal]
    error: _Decimal
    rounds: _Decimal | None
    rounds_error: _Decimal

    @classmethod
    def of(cls, verdict: object) -> "Figures":
        rough, rounds = rough_of(verdict), rounds_within(verdict)
        return cls(
            odds=dict(sorted((exact(each), decimal(chance, _PLACES)) for each, chance in outcomes_of(verdict).items())),
            error=decimal((rough.error if rough else 0) + _ROUNDING, _PLACES, up=True),
            rounds=decimal(rounds.found, _PLACES) if rounds else None,
            rounds_error=decimal((rounds.error if rounds else 0) + _ROUNDING, _PLACES, up=True),
        )

    def differ_from(self, other: "Figures") -> bool:
        pair = self._as_odds(), other._as_odds()
        return surely_differ(*pair) or lengths_surely_differ(*pair)

    def _as_odds(self) -> Odds:
        rough = Rough("bounded", Fraction(self.error), Fraction(self.rounds_error), 0, has_every_outcome=False)
        chances: dict[object, Fraction] = {outcome: Fraction(chance) for outcome, chance in self.odds.items()}
        return Odds(chances, Fraction(self.rounds) if self.rounds else None, rough=rough)


def _answers_at(index: int, *lists: AnswerList) -> list[object]:
    return [each.different[each.positions[index]].verdict for each in lists]


def rough_cases(before: AnswerList, after: AnswerList) -> dict[int, list[Figures]]:
    """The answers before and after, by the case's index, for each case in which either answer is not exact."""
    if not any(rough_of(each.verdict) for each in (*before.different, *after.different)):
        return {}
    pairs = {index: _answers_at(index, before, after) for index in range(len(before.positions))}
    return {
        index: [*map(Figures.of, pair)]
        for index, pair in pairs.items()
        if DEFECT not in pair and any(map(rough_of, pair))
    }


def have_moved(recorded: Mapping[int, Sequence[Figures]], before: AnswerList, after: AnswerList) -> bool:
    """Whether a case that the house rule changes, or changed, now surely has another answer on either side."""
    for index, then in recorded.items():
        if index >= len(before.positions) or len(then) != 2:
            return True
        now = [*map(Figures.of, _answers_at(index, before, after))]
        is_changed = then[0].differ_from(then[1]) or now[0].differ_from(now[1])
        if is_changed and any(map(Figures.differ_from, then, now)):
            return True
    return False

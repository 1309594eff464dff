"""An answer in words and figures. The terminal prints it as text, and the pages and calculators as HTML."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple, TypeVar

from aswritten.basics.names import counted, listed, spoken
from aswritten.core.ruleset import Call
from aswritten.search.choices import moment_of, unchanging_in
from aswritten.search.sweeps import Sweep
from aswritten.values.intervals import rough_of
from aswritten.values.lexicon import Lexicon
from aswritten.values.outcomes import chance_of
from aswritten.values.plain_data import Fields, grouped
from aswritten.values.verdicts import CUT, Decision, NoValue, Odds, mean_of, outcomes_of
from aswritten.values.wording import average, explain, fraction, how_reached, percent, percent_in, show

K = TypeVar("K")
LONGEST_FRACTION = 44
_TAIL = Fraction(1, 500)
_OUTCOMES_IN_A_LINE = 4
_BARS_ON_A_PAGE = 20
_BARS_OF_LENGTH, _RARE_LENGTH = 8, Fraction(1, 100)
LENGTHS = "How many rounds it lasts"


class Bar(NamedTuple):
    """One outcome, with its chance under each verdict of a chart."""

    outcome: str
    chances: Sequence[Fraction]


class BestChoice(NamedTuple):
    """`costs` says what each other option loses, and is empty if all are as good."""

    moment: str
    best: str
    worth: str
    costs: str


class Chooser(NamedTuple):
    """One side's best choices. `measure` says whether their worth is a "chance" or an "average"."""

    heading: str
    measure: str
    choices: Sequence[BestChoice]


@dataclass(frozen=True)
class AnswerView:
    """The verdict of the rule called `name`. `wanted` has the outcome whose chance was asked for, if any."""

    verdict: object
    lexicon: Lexicon
    name: str
    wanted: tuple[object, ...] = ()

    @property
    def chance(self) -> Fraction | None:
        return (
            chance_of(self.verdict, self.wanted[0]) if self.wanted and not isinstance(self.verdict, NoValue) else None
        )

    @property
    def is_exact(self) -> bool:
        return not rough_of(self.verdict)

    @property
    def _about(self) -> str:
        return "about " if (rough := rough_of(self.verdict)) and rough.method == "estimated" else ""

    def percent(self, chance: Fraction) -> str:
        return percent_in(self.verdict, chance)

    @property
    def in_brief(self) -> str:
        """The chance that was asked for, or the average of many numbers, or the answer as it is."""
        verdict, lexicon, name = self.verdict, self.lexicon, self.name
        if self.chance is not None:
            floor = " or more" if isinstance(verdict, Odds) and verdict.unknown else ""
            return f"{lexicon.value(name, self.wanted[0])} {self.percent(self.chance)}{floor}"
        if isinstance(verdict, Odds) and len(verdict.chances) > _OUTCOMES_IN_A_LINE and (mean := mean_of(verdict)):
            return " ".join(filter(None, [self._about + average(mean), lexicon.unit(name, 2), "on average"]))
        if isinstance(verdict, Odds) and any(isinstance(each, Fields) for each in verdict.chances):
            return "; ".join(f"{bar.outcome}: {self.percent(bar.chances[0])}" for bar in self.bars(narrow=True))
        return lexicon.verdict(name, verdict)

    def bars(self, *others: object, narrow: bool = False) -> list[Bar]:
        """A bar for each outcome of this verdict and any `others`. If `narrow`, they are cut down to fit a phone."""
        sides = [outcomes_of(verdict) for verdict in (self.verdict, *others)]
        outcomes = self.lexicon.in_order(self.name, {outcome for side in sides for outcome in side})
        named = only_differences({each: each for each in outcomes}) if narrow else {each: each for each in outcomes}
        bars = [
            Bar(self.lexicon.value(self.name, named[each]), [side.get(each, Fraction(0)) for side in sides])
            for each in outcomes
        ]
        # Exploding dice have a long tail of totals that nobody will see.
        if any(isinstance(v, Odds) and v.cut and mean_of(v) is not None for v in (self.verdict, *others)):
            while bars[2:] and max((tail := _joined(f"{bars[-2].outcome} or more", bars[-2:])).chances) < _TAIL:
                bars[-2:] = [tail]
        rare = sorted(bars, key=lambda bar: -max(bar.chances))[_BARS_ON_A_PAGE:] if narrow else []
        return [bar for bar in bars if bar not in rare] + ([_joined(counted(len(rare), "other"), rare)] if rare else [])

    @property
    def remarks(self) -> Iterator[str]:
        """The sentences under a chart of odds, such as the average and how the odds were reached."""
        if not isinstance(odds := self.verdict, Odds):
            return
        yield from (explain(outcome) for outcome in odds.chances if isinstance(outcome, NoValue))
        if odds.rounds is not None:
            ends = "Every play ended" if self._about else "It always ends"
            yield f"{ends}, after {self._about}{average(odds.rounds)} round{'s' * (odds.rounds != 1)} on average."
        if (mean := mean_of(odds)) is not None:
            in_full = exactly(mean) if self.is_exact and not odds.cut else ""
            yield f"The average is {self._about}{average(mean)}{in_full}."
        if odds.rough:
            yield how_reached(odds.rough)
        if odds.cut:
            yield CUT

    @property
    def lengths(self) -> list[Bar]:
        """How long play lasts, with rounds taken together so that the bars are few. Empty if it hardly varies."""
        chances = self.verdict.lengths if isinstance(self.verdict, Odds) else ()
        so_far = [Fraction(0), *accumulate(Fraction(round(chance * 10**9), 10**9) for chance in chances)]
        first = next((n for n, chance in enumerate(so_far) if chance >= _RARE_LENGTH), 0)
        last = next((n for n, chance in enumerate(so_far) if 1 - chance <= _RARE_LENGTH), len(chances))
        if first >= last:
            return []
        width = -((first - last - 1) // _BARS_OF_LENGTH)
        *starts, final = range(first, last + 1, width)
        bars = []
        for start in starts:
            end, below = start + width - 1, so_far[start - 1] if start > first else 0
            is_open = start == first and so_far[start - 1] > 0
            label = f"up to {end}" if is_open else f"{start} to {end}" if width > 1 else str(start)
            bars.append(Bar(label, [so_far[end] - below]))
        is_the_longest = final == len(chances) and so_far[-1] > 1 - Fraction(1, 10**6)
        return [*bars, Bar(f"{final}{' or more' * (not is_the_longest)}", [1 - so_far[final - 1]])]

    @property
    def choosers(self) -> Iterator[Chooser]:
        decisions = self.verdict.decisions if isinstance(self.verdict, Odds) else ()
        for who, own in grouped((each.who, each) for each in decisions).items():
            wants, by_average = own[0].wants, own[0].for_an_average
            aim = f"the {'highest' if wants == 'max' else 'lowest'} average" if by_average else show(wants)
            same = unchanging_in(own)
            heading = f"The best choice for the {who}, who wants {aim}"
            yield Chooser(
                heading, "average" if by_average else "chance", [self._best_choice(each, same) for each in own]
            )

    def _best_choice(self, decision: Decision, unchanging: set[str]) -> BestChoice:
        word, top = average if decision.for_an_average else percent, dict(decision.worth)[decision.best[0]]
        costs = [f"{show(option)} {word(abs(top - worth))}" for option, worth in decision.worth if worth != top]
        best = listed(map(show, decision.best), "or") if costs else "any"
        return BestChoice(moment_of(decision, self.lexicon, unchanging), best, word(top), ", ".join(costs))


def _joined(outcome: str, bars: Sequence[Bar]) -> Bar:
    return Bar(outcome, [sum(side, Fraction(0)) for side in zip(*(bar.chances for bar in bars), strict=True)])


def crossing_in_words(sweep: Sweep) -> str:
    """A sentence on where a sweep's chance crosses the level that is sought, such as 50%."""
    (name,), found = sweep.axes, sweep.crossing
    outcome, sought = sweep.lexicon.value(sweep.rule.name, sweep.outcomes[0]), percent(sweep.sought)

    def at(value: object) -> str:
        verdict = sweep.verdicts[value,]
        return f"{sweep.lexicon.inputs({name: value})} ({percent_in(verdict, chance_of(verdict, sweep.outcomes[0]))})"

    if not found:
        return f"The chance of {outcome} does not cross {sought} in this range."
    doubt = "" if found.is_sure else " That is too close to be sure of."
    again = " It crosses again later." * found.crosses_again
    if found.before == found.at:
        return f"The chance of {outcome} is {sought} at {sweep.lexicon.inputs({name: found.at})}.{doubt}{again}"
    way = "rises" if found.rises else "falls"
    return f"The chance of {outcome} {way} past {sought} between {at(found.before)} and {at(found.at)}.{doubt}{again}"


def exactly(amount: Fraction) -> str:
    """Such as " (7/20)", or nothing for a whole number or a very long fraction."""
    return f" ({fraction(amount)})" if amount.denominator > 1 and len(fraction(amount)) <= LONGEST_FRACTION else ""


def only_differences(verdicts: Mapping[K, object]) -> Mapping[K, object]:
    """Of several answers that are records, just the fields on which they disagree."""
    records = {key: dict(each.items) for key, each in verdicts.items() if isinstance(each, Fields)}
    agreed = set.intersection(*({*record.items()} for record in records.values())) if len(records) > 1 else set()
    brief = {key: dict(item for item in record.items() if item not in agreed) for key, record in records.items()}
    return {key: brief.get(key) or verdict for key, verdict in verdicts.items()}


class Working(NamedTuple):
    """One line of an answer's working. A rule that was asked more than once may have a `remark` and no `answer`."""

    name: str
    inputs: str
    answer: str
    remark: str


def working(call: Call, lexicon: Lexicon) -> Working:
    name, inputs = spoken(call.rule.dotted), lexicon.inputs(call.inputs)
    if not call.varies:
        return Working(name, inputs, lexicon.verdict(call.rule.name, call.verdict), "")
    if call.same_inputs:
        return Working(name, inputs, "", "for each fall of the dice")
    return Working(name, "", "", f"asked {call.times:,} times")

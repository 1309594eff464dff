"""The figures behind bar charts and grids. Templates draw them in plain HTML."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from aswritten.core.names import counted, spoken
from aswritten.core.verdicts import NoValue, Odds, outcomes_of
from aswritten.core.wording import in_order, percent
from aswritten.search.answers import Case
from aswritten.search.sweeps import Sweep
from aswritten.site.escaping import as_title, in_words
from aswritten.site.publication import BeforeAndAfter

_MOST_BARS = 20
_MOST_MAPS = 4
_LONGEST_SQUARE = 24


@dataclass(frozen=True)
class Bar:
    """One outcome, with its chance under each verdict of the chart."""

    outcome: str
    chances: Sequence[Fraction]


@dataclass(frozen=True)
class Square:
    """`heat` runs from 0 to 1. `was` is the book's answer, where a house rule has changed it."""

    text: str
    heat: float = 0
    was: str = ""


@dataclass(frozen=True)
class Grid:
    """The input `across` heads the columns. With an input `down` as well, each row has a label."""

    title: str
    held: str
    across: str
    columns: Sequence[str]
    down: str
    rows: Sequence[tuple[str, Sequence[Square]]]


def bars(*verdicts: object) -> list[Bar]:
    """A long tail of unlikely outcomes shares one bar, so the chances still add up."""
    odds = [outcomes_of(verdict) for verdict in verdicts]
    chances = {o: [each.get(o, Fraction(0)) for each in odds] for o in in_order({o for each in odds for o in each})}
    rare = sorted(chances, key=lambda outcome: -max(chances[outcome]))[_MOST_BARS:]
    drawn = [Bar(in_words(outcome), chances[outcome]) for outcome in chances if outcome not in rare]
    if rare:
        rest = [sum((chances[outcome][index] for outcome in rare), Fraction(0)) for index in range(len(odds))]
        drawn.append(Bar(counted(len(rare), "other"), rest))
    return drawn


def heat_maps(sweep: Sweep) -> list[Grid]:
    """A map for each outcome, or one of the average where the outcomes are many numbers."""
    outcomes = sweep.outcomes
    if not (sweep.axes and outcomes):
        return []
    if len(outcomes) > _MOST_MAPS and all(type(outcome) is int for outcome in outcomes):
        return [_averages(sweep)]
    if len(outcomes) == 2:
        # Either one tells the whole story, and people ask about success.
        outcomes = [max(outcomes, key=lambda outcome: outcome is True)]

    def heat_map(outcome: object) -> Grid:
        return _grid(_chance_of(sweep, outcome), sweep, lambda point: _chance(sweep.verdicts[point], outcome))

    return [heat_map(outcome) for outcome in outcomes[:_MOST_MAPS]]


def before_and_after(picture: BeforeAndAfter, before: Sweep) -> Grid | None:
    """None where the answers would not fit in a grid, or none in it has changed."""
    swing, after = picture.change.swing, picture.together

    def plain(verdict: object) -> Square:
        return _chance(verdict, swing.outcome) if swing else Square(in_words(verdict))

    def square(point: Case) -> Square:
        was, now = plain(before.verdicts[point]), plain(after.verdicts[point])
        return Square(now.text, was="" if was.text == now.text else was.text)

    squares = {point: square(point) for point in after.verdicts}
    too_wordy = any(max(len(each.text), len(each.was)) > _LONGEST_SQUARE for each in squares.values())
    if too_wordy or not after.axes or not any(each.was for each in squares.values()):
        return None
    title = _chance_of(after, swing.outcome) if swing else as_title(after.rule.name)
    return _grid(title, after, squares.__getitem__)


def _chance_of(sweep: Sweep, outcome: object) -> str:
    return f"{as_title(sweep.rule.name)}: the chance of “{in_words(outcome)}”"


def _chance(verdict: object, outcome: object) -> Square:
    """Where the book leaves some rolls unsettled, the chance of an outcome is only a floor."""
    if isinstance(verdict, NoValue):
        return Square(in_words(verdict))
    chance = outcomes_of(verdict).get(outcome, Fraction(0))
    unsettled = isinstance(verdict, Odds) and verdict.unknown and not isinstance(outcome, NoValue)
    figure = percent(chance).replace("under ", "<").replace("over ", ">")
    return Square(f"{figure} or more" if unsettled else figure, float(chance))


def _averages(sweep: Sweep) -> Grid:
    means = {
        point: sum(outcome * chance for outcome, chance in outcomes_of(verdict).items() if isinstance(outcome, int))
        for point, verdict in sweep.verdicts.items()
        if not isinstance(verdict, NoValue)
    }
    low, high = min(means.values()), max(means.values())

    def square(point: Case) -> Square:
        if point not in means:
            return Square(in_words(sweep.verdicts[point]))
        return Square(f"{float(means[point]):.1f}", float((means[point] - low) / (high - low or 1)))

    return _grid(f"{as_title(sweep.rule.name)}, on average", sweep, square)


def _grid(title: str, sweep: Sweep, square: Callable[[Case], Square]) -> Grid:
    *others, (across, columns) = sweep.axes.items()
    down, starts = (others[0][0], [(value,) for value in others[0][1]]) if others else ("", [()])
    rows = [("".join(map(in_words, start)), [square((*start, column)) for column in columns]) for start in starts]
    held = in_words(sweep.held) if sweep.held else ""
    return Grid(title, held, spoken(across), [*map(in_words, columns)], spoken(down), rows)
